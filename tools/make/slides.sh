#!/bin/sh
# Draws every picture of the lessons into a folder, as PNG, PDF and SVG, with a page that shows them.
#
#     slides.sh FOLDER [THEME [LESSON...]]
set -eu
folder=$1
theme=${2:-light}
shift $(($# < 2 ? $# : 2))
[ $# -gt 0 ] || set -- lessons/[0-9]*.md
mkdir -p "$folder"

escape() {
    printf '%s' "$1" | sed 's/&/\&amp;/g; s/</\&lt;/g; s/>/\&gt;/g; s/"/\&quot;/g'
}

# Prints "name, caption, arguments" with tabs between, for each picture of a lesson.
list_pictures() {
    awk '/^<!-- picture: / { arguments = substr($0, 15, length($0) - 18) }
         /^!\[/ && arguments != "" {
             split(substr($0, 3), parts, /\]\(.*\/|\.svg\)/)
             print parts[2] "\t" parts[1] "\t" arguments
             arguments = ""
         }' "$1"
}

draw_figure() {
    links=
    for format in png pdf svg html; do
        # The arguments are quoted for a shell, as they stand in our own lessons.
        eval "build/bonsai $3"' --theme "$theme" -o "$folder/$1.$format"' >/dev/null 2>"$notices" ||
            { cat "$notices" >&2; exit 1; }
        links="$links <a href=\"$1.$format\">$format</a>"
    done
    echo "<figure><a href=\"$1.html\"><img src=\"$1.png\" alt=\"\"></a>"
    echo "<figcaption>$(escape "$2")<br><code>bonsai $(escape "$3")</code><br>$links</figcaption></figure>"
}

draw_lesson() {
    number=$(basename "$1" | cut -c 1-2)
    echo "<h2>$(escape "$(sed -n '1s/^# //p' "$1")")</h2>"
    list_pictures "$1" | while IFS=$(printf '\t') read -r name caption arguments; do
        draw_figure "${number}_$name" "$caption" "$arguments"
    done
}

notices=$(mktemp)
page=$(mktemp)
trap 'rm -f "$notices" "$page"' EXIT
cat >"$page" <<'END'
<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Bonsai: the slides of the lessons</title>
<style>
body { font: 16px/1.5 sans-serif; max-width: 80em; margin: 2em auto; padding: 0 1em; }
figure { display: inline-block; vertical-align: top; width: min(36em, 100%); margin: 0 1em 1em 0; }
img { width: 100%; border: 1px solid #ccc; }
</style>
<h1>The slides of the lessons</h1>
<p>Click the slide of a search to step through it.</p>
END
for lesson in "$@"; do
    if grep -q '^<!-- picture: ' "$lesson"; then
        draw_lesson "$lesson" >>"$page"
    fi
done
cat "$page" >"$folder/index.html"
echo "$folder/index.html"
