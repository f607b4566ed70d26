#!/bin/sh
# Keeps the listings, outputs and pictures of the Markdown pages true to the code.
#
#     pages.sh renew [PAGE...]    rewrites them
#     pages.sh verify [PAGE...]   fails if any is stale
#
# docs/architecture.md describes the marks that a page uses; pages.awk acts on them.
set -eu

mode=$1
shift
[ $# -gt 0 ] || set -- README.md lessons/*.md docs/*.md

fresh=$(mktemp)
trap 'rm -f "$fresh"' EXIT
# A page may show a make command, whose output must not depend on the make that started us.
unset MAKEFLAGS MAKELEVEL MFLAGS EX DIR SEED

status=0
for page in "$@"; do
    if ! awk -v mode="$mode" -v folder="$(dirname "$page")" -f tools/make/pages.awk "$page" >"$fresh"; then
        status=1
    elif [ "$mode" = renew ]; then
        cmp -s "$fresh" "$page" || cp "$fresh" "$page"
    elif ! diff -u "$page" "$fresh" >&2; then
        echo "$page is stale; run: make lessons" >&2
        status=1
    fi
done
exit $status
