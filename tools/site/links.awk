# Checks that every link, picture and script in some HTML files of one folder leads to a file, and to
# an anchor if it names one.

FNR == 1 {
    folder = page = FILENAME
    sub(/[^\/]*$/, "", folder)
    sub(/.*\//, "", page)
}

{
    for (line = $0; match(line, / (href|src|id|name)="[^"]*"/); line = substr(line, RSTART + RLENGTH)) {
        split(substr(line, RSTART + 1, RLENGTH - 1), attribute, "\"")
        value = attribute[2]
        if (attribute[1] ~ /^(id|name)/) {
            anchors[page "#" value] = 1
        } else if (value ~ /^#index_/) {
            continue # Doxygen 1.18 has a letter's heading link to itself, and forgets the anchor.
        } else if (value !~ /^[a-z]+:/ && value != "#") {
            linked_from[value ~ /^#/ ? page value : value] = page
        }
    }
}

function exists(path,    first_line, is_readable) {
    is_readable = (getline first_line < path) >= 0
    close(path)
    return is_readable
}

END {
    for (target in linked_from) {
        if (target ~ /#/ ? !(target in anchors) : !exists(folder target)) {
            print linked_from[target] ": broken link: " target > "/dev/stderr"
            has_failed = 1
        }
    }
    exit has_failed
}
