# The front door; `make help` lists what is behind it. The rules that compile are in
# tools/make/build.mk, and run in a make of their own, so that `make setup demo` sees the
# packages that `setup` has just installed. Both files keep to GNU Make 3.81, which macOS has.

.PHONY: all setup check trees watch progress reset hint clean help
.NOTPARALLEL:

# The user's own -j, if there is one, is handed down by make itself.
JOBS = $(if $(filter -j% --jobserver%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))
BUILD_OPTIONS = --no-print-directory $(JOBS) -f tools/make/build.mk

# Names and folders reach the shell through its environment, so spaces and quotes stay as typed.
export EX DIR SEED
SELECTION = $$EX $${DIR:+--dir "$$DIR"} $${SEED:+--seed "$$SEED"}

ifneq ($(wildcard tools/make/build.mk),)
all: ## build build/bonsai and the library
	@$(MAKE) $(BUILD_OPTIONS) programs
else
# A folder from `bonsai init` builds nothing: its build/bonsai is a link to the installed command.
all:
	@[ -x build/bonsai ] || { mkdir -p build && installed=$$(command -v bonsai) && \
	    ln -sf "$$installed" build/bonsai; } || { echo "There is no bonsai on your PATH." >&2; exit 3; }
endif

setup: ## install what is missing, showing the command first
	@sh tools/make/setup.sh

check: all ## grade exercises/; also EX=name, DIR=folder, SEED=number
	@build/bonsai check $(SELECTION)

trees: all ## draw the trees of that code into build/trees/; also EX=name, DIR=folder
	@build/bonsai trees $(SELECTION)

watch: all ## grade each exercise as it is saved, and keep a page with its tree; also EX=name
	@build/bonsai watch $(SELECTION)

progress: all ## list what is done, and what is left
	@build/bonsai progress $${DIR:+--dir "$$DIR"}

reset: all ## bring the starter of EX=name back, keeping your work in exercises/saved/
	@build/bonsai reset $$EX $${DIR:+--dir "$$DIR"}

hint: all ## give one more hint for EX=name
	@build/bonsai hint $$EX

-include tools/make/teacher.mk

clean: ## remove build/, and nothing else
	rm -rf build

help: ## show this list
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)
