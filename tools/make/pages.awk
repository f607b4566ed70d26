# Copies a Markdown page, with all that comes from the code made anew. See pages.sh.

function complain(message) {
    print FILENAME ":" FNR ": " message > "/dev/stderr"
    has_failed = 1
}

function emit_generated(line) {
    print line
    generated = generated " " line " "
}

function emit_output(command,    pipe, line) {
    pipe = "{ " command "; } </dev/null 2>&1 || echo \"(exit status $?)\""
    while ((pipe | getline line) > 0) {
        emit_generated(line)
    }
    close(pipe)
}

# Emits a whole file, or one function of it with the comment above.
function emit_listing(file, name,    line, comment, is_inside, line_count) {
    while ((getline line < file) > 0) {
        if (!is_inside && line ~ /^(\/\*\*| \*)/) {
            comment = comment line "\n"
            if (name != "") continue
        } else if (name != "" && line ~ ("^[a-z].*[ *]" name "\\(")) {
            printf "%s", comment
            is_inside = 1
        }
        if (name == "" || is_inside) {
            emit_generated(line)
            line_count++
        }
        if (line == "}") is_inside = 0
        comment = ""
    }
    close(file)
    if (!line_count) complain("there is no listing of " file " " name)
}

# Graphviz versions write different SVG, so a picture is stamped with the checksum of its DOT.
function keep_picture(arguments, path,    dot, pipe, stamp) {
    dot = "build/page-$$.dot"
    pipe = "build/bonsai " arguments " -o " dot " >/dev/null && cksum <" dot "; rm -f " dot
    if ((pipe | getline stamp) <= 0) complain("cannot draw: " arguments)
    close(pipe)
    sub(/[ \t].*/, "", stamp)
    stamp = "<!-- DOT checksum " stamp " -->"
    if (system("grep -qsF '" stamp "' " path) == 0) return
    if (mode != "renew") {
        complain(path " is stale; run: make lessons")
    } else if (system("build/bonsai " arguments " -o " path " >/dev/null && echo '" stamp "' >>" path)) {
        complain("cannot draw " path)
    }
}

function check_links(line,    target) {
    while (match(line, /\]\([^)]*\)/)) {
        target = substr(line, RSTART + 2, RLENGTH - 3)
        line = substr(line, RSTART + RLENGTH)
        if (picture != "") keep_picture(picture, folder "/" target)
        picture = ""
        sub(/#.*/, "", target)
        if (target !~ /^https?:/ && system("test -e '" folder "/" target "'")) {
            complain("broken link: " target)
        }
    }
}

function note_numbers(line) {
    gsub(/`[^`]*`|\]\([^)]*\)/, "", line)
    while (match(line, /[0-9][0-9,]*[0-9]/)) {
        if (RLENGTH >= 3) quoted_numbers[substr(line, RSTART, RLENGTH)] = FNR
        line = substr(line, RSTART + RLENGTH)
    }
}

fence != "" && /^```$/ { fence = ""; print; next }
fence == "console" { if (/^\$ /) { print; emit_output(substr($0, 3)) } next }
fence == "listing" { next }
fence == "sh" && /^build\/bonsai / { if (system($0 " >/dev/null")) complain("fails: " $0) }
fence != "" { print; next }

/^```/ {
    print
    fence = listed_file != "" ? "listing" : substr($0, 4)
    if (fence == "") complain("a code block needs a language")
    if (fence == "listing") emit_listing(listed_file, listed_function)
    listed_file = ""
    next
}

/^<!-- listing: / { listed_file = $3; listed_function = $4 == "-->" ? "" : $4; print; next }
/^<!-- picture: / { picture = substr($0, 15, length($0) - 18); print; next }
/^<!-- not from the code: / { generated = generated " " $0; print; next }

{
    print
    check_links($0)
    if (folder ~ /lessons$/) note_numbers($0)
}

END {
    for (number in quoted_numbers) {
        if (generated !~ ("[^0-9,]" number "[^0-9,]")) {
            FNR = quoted_numbers[number]
            complain(number " is in no output on this page; is it stale?")
        }
    }
    exit has_failed
}
