# Reads public headers for a page's script, which defines two functions:
#
#   header(name, comment)   a header begins, with its opening comment
#   entry(comment, code)    declarations that stand together, with the comment above them, if any
#
# Each line of `comment` has lost its slashes, and every line of both ends with a newline.

function flush() {
    if (opening) {
        header(name, comment)
    } else if (code != "") {
        entry(comment, code)
    }
    opening = 0
    comment = code = ""
}

function count(text, pattern) {
    return gsub(pattern, "", text)
}

# The links to every header's section, for the top of a page.
function contents(    i, file, text) {
    for (i = 1; i < ARGC; i++) {
        file = ARGV[i]
        gsub(/.*\/|\.h$/, "", file)
        text = text (i == 1 ? "" : i % 6 == 1 ? " ·\n" : " · ") "[" file "](#" file "h)"
    }
    return text
}

FNR == 1 {
    name = FILENAME
    sub(/.*\//, "", name)
    opening = 1
}

/^#ifndef COYOTE_/ { flush(); next }

# What is not API: guards, includes, and the tables that the macros rest on.
in_table || /^CY_(LAYOUT|SCALAR|FIELDS|NAMES)_/ { in_table = $0 !~ /;$/; next }
/^#(define COYOTE_|include|ifdef bool)|^CY_(BEGIN_API|END_API)/ { next }
/^#endif/ && code !~ /#if/ { next }

in_body { in_body = $0 != "}"; next }

depth == 0 && /^$/ { flush(); next }

depth == 0 && /^\/\// {
    if (code != "") {
        flush()
    }
    comment = comment substr($0, 4) "\n"
    next
}

/^static inline .* \{$/ {
    sub(/^static inline /, "")
    sub(/ \{$/, ";")
    in_body = 1
}

{
    sub(/ *\/\/$/, "") # it only keeps the formatter from joining lines
    code = code $0 "\n"
    sub(/\/\/.*/, "")
    depth += count($0, "[({]") - count($0, "[)}]")
}
