#!/bin/sh
# Runs the `sh` blocks of each page, in one shell to a page, as a reader would type them.
#
#     follow.sh PAGE...
#
# A command whose comment is "todo" must fail. The comment "needs: PROGRAM..." before a block lets it
# be skipped where those are missing. GRADE_OPTIONS is added to each `bonsai grade`.
set -eu

commands_of() {
    awk '/^<!-- needs: / { for (i = 3; i < NF; i++) needs = needs " && command -v " $i }
         /^```$/ && is_in_block { print "else echo \"Skipped a block of " FILENAME ".\" >&2; fi"; is_in_block = 0 }
         is_in_block {
             sub(/bonsai grade /, "&" ENVIRON["GRADE_OPTIONS"] " ")
             print /# todo$/ ? "if " $0 "\nthen false; fi" : $0
         }
         /^```sh$/ { print "if true" needs "; then"; needs = ""; is_in_block = 1 }' "$1"
}

for page in "$@"; do
    sh -e -c "$(commands_of "$page")" </dev/null || { echo "A command of $page failed." >&2 && exit 1; }
done
