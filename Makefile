# The front door; `make help` lists what is behind it. The rules that compile are in
# tools/make/build.mk, and run in a make of their own, so that `make setup demo` sees the
# packages that `setup` has just installed. Both files keep to GNU Make 3.81, which macOS has.

.PHONY: all setup demo check trees watch progress reset hint test lint format lessons slides bench clean help
.NOTPARALLEL:

# The user's own -j, if there is one, is handed down by make itself.
JOBS = $(if $(filter -j% --jobserver%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))
BUILD_OPTIONS = --no-print-directory $(JOBS) -f tools/make/build.mk

# Names and folders reach the shell through its environment, so spaces and quotes stay as typed.
export EX DIR SEED REFERENCE CHROMIUM THEME PART
SELECTION = $$EX $${DIR:+--dir "$$DIR"} $${SEED:+--seed "$$SEED"}

all: ## build build/bonsai and the library
	@$(MAKE) $(BUILD_OPTIONS) programs

setup: ## install what is missing, showing the command first
	@sh tools/make/setup.sh

demo: all ## grade the solutions, and make a page of their trees
	@build/bonsai check --dir solutions --pictures build/demo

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

test: ## test Bonsai itself; REFERENCE=folder adds published tables, CHROMIUM=program the viewer
	@$(MAKE) $(BUILD_OPTIONS) programs tests
	@build/sanitized/run_tests

lint: ## check format, clang-tidy, and strict warnings under gcc and clang
	@$(MAKE) $(BUILD_OPTIONS) lint

format: ## put all C into the house format
	@$(MAKE) $(BUILD_OPTIONS) format

lessons: all ## renew the listings, outputs and pictures in the lessons and the manual
	@sh tools/make/pages.sh renew

slides: all ## draw every lesson's figures into build/slides/; also THEME=dark or print
	@sh tools/make/slides.sh build/slides "$$THEME"

bench: ## measure speed; also PART=pictures or commands
	@$(MAKE) $(BUILD_OPTIONS) programs build/bench
	@build/bench $$PART

clean: ## remove build/, and nothing else
	rm -rf build

help: ## show this list
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-8s %s\n", $$1, $$2 }' Makefile
