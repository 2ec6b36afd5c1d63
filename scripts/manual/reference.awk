# docs/reference.md: every declaration, under its whole comment. A function with none is an error.

BEGIN {
    print "# Reference\n"
    print "All of the public API, written from the headers by `scripts/write-reference`. The"
    print "[cheat sheet](cheatsheet.md) is the short form. Rules include `<coyote/sim.h>`, and a whole game"
    print "`<coyote/coyote.h>`. Names that end in an underscore are not API.\n"
    print contents()
}

# Marks names as code, outside what is marked already and outside indented samples.
function prose(comment,    lines, total, i, parts, pieces, k, text) {
    total = split(comment, lines, "\n")
    for (i = 1; i < total; i++) {
        if (lines[i] ~ /^    /) {
            text = text lines[i] "\n"
            continue
        }
        pieces = split(lines[i], parts, "`")
        for (k = 1; k <= pieces; k++) {
            if (k % 2 == 1) {
                gsub(/(cy|CY)_[A-Za-z0-9_]+|<coyote\/[a-z_]+\.h>|coyote::[a-z]+/, "`&`", parts[k])
                gsub(/\*/, "\\*", parts[k])
            }
            text = text (k > 1 ? "`" : "") parts[k]
        }
        text = text "\n"
    }
    return text
}

function header(name, comment) {
    is_plain = name == "math.h" # whose opening comment covers its smallest functions
    end_block()
    printf "\n## %s\n\n%s", name, prose(comment)
}

function end_block() {
    if (in_block) {
        print "```"
    }
    in_block = 0
}

# Declarations with no comment share a block, but never one that a comment stands over.
function entry(comment, code) {
    if (comment == "" && !is_plain && code ~ /^[a-z][a-z0-9_* ]* cy_[a-z0-9_]+\(/ && code !~ /\/\//) {
        printf "%s: this needs a comment:\n%s", FILENAME, code >"/dev/stderr"
        exit 1
    }
    if (comment != "") {
        end_block()
        printf "\n%s", prose(comment)
    }
    printf "%s%s", in_block ? "\n" : "\n```c\n", code
    in_block = 1
    if (comment != "") {
        end_block()
    }
}

END { end_block() }
