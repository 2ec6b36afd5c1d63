# docs/cheatsheet.md: each call beside the first sentence of its comment, and each type as its members' names.

BEGIN {
    WIDTH = 120
    COLUMN = 52 # where comments start
    print "# Cheat sheet\n"
    print "Every call and type, written from the headers by `scripts/write-reference`. Structs are for designated"
    print "initialisers, in which zero means the default. The [reference](reference.md) has types, units and failures.\n"
    print contents()
}

function first_sentence(comment) {
    sub(/\n\n.*/, "", comment)
    gsub(/\n/, " ", comment)
    sub(/(; see |\. ).*/, "", comment)
    sub(/[.:]? *$/, "", comment)
    return comment
}

# `text` in lines, of which the first starts with `start` and the others with `indent`.
function wrapped(start, text, indent,    lines) {
    while (length(start text) > WIDTH && match(substr(text, 1, WIDTH - length(start) + 1), /.* /)) {
        lines = lines start substr(text, 1, RLENGTH - 1) "\n"
        text = substr(text, RLENGTH + 1)
        start = indent
    }
    return lines start text "\n"
}

# "float x, y; void (*start)(int tag); int data[4];" gives "x, y, start, data". Private names are left out.
function names(list,    items, total, i, text) {
    gsub(/\)\([^)]*\)|\[[^]]*\]| = [^,]*| *$/, "", list)
    total = split(list, items, /[;,]/)
    for (i = 1; i <= total; i++) {
        if (match(items[i], /([A-Za-z0-9_]*[A-Za-z0-9]|\.\.\.)$/)) {
            text = text (text == "" ? "" : ", ") substr(items[i], RSTART)
        }
    }
    return text
}

function add_type(name, members) {
    if (members != "" && name != "cy_result") {
        types = types wrapped("", name " {" members "}", "    ")
    }
}

function add_call(call, note,    margin) {
    margin = sprintf("%" COLUMN "s", "")
    if (note == "" || length(call) >= COLUMN) {
        calls = calls call "\n"
        call = ""
    }
    if (note != "") {
        calls = calls wrapped(substr(call margin, 1, COLUMN) "// ", note, margin "// ")
    }
}

# Files one declaration, and says whether it was a call.
function add(code, note,    name) {
    if (match(code, /^#define [A-Za-z0-9_]+(\([^)]*\))?/) && code !~ /^#define (cy_run|CY_RESULTS)/) {
        add_call(substr(code, 9, RLENGTH - 8), note)
        return 1
    }
    if (code ~ /^CY_(STRUCT|ENUM)/) {
        gsub(/^[A-Z_]*\(|\);$|\([a-z0-9_]*, |\)/, "", code)
        add_type(substr(code, 1, index(code, ",") - 1), substr(code, index(code, ",") + 2))
    } else if (match(code, /^(typedef )?(struct|enum) [a-z0-9_]+ \{/)) {
        name = substr(code, 1, RLENGTH - 2)
        sub(/.* /, "", name)
        gsub(/^[^{]*\{|\}.*/, "", code)
        add_type(name, names(code))
    } else if (code ~ /^extern/) {
        add_call("&" names(code), note)
        return 1
    } else if (code !~ /^(typedef|enum|#)/ && match(code, /\([^)]*\)/)) {
        name = substr(code, 1, RSTART)
        add_call(name names(substr(code, RSTART + 1, RLENGTH - 2)) ")", note)
        return 1
    }
    return 0
}

function end_section() {
    if (calls types != "") {
        printf "\n```c\n%s%s%s```\n", calls, calls != "" && types != "" ? "\n" : "", types
    }
    calls = types = ""
}

function header(name, comment) {
    end_section()
    printf "\n## %s\n\n%s", name, wrapped("", first_sentence(comment) ".", "")
}

# A comment over several calls goes beside the first, unless that has a remark of its own.
function entry(comment, code,    lines, total, i, line, remark, whole, open) {
    if (comment ~ /^What the macro/) {
        return
    }
    comment = first_sentence(comment)
    total = split(code, lines, "\n")
    for (i = 1; i < total; i++) {
        line = lines[i]
        remark = match(line, /\/\/ /) ? substr(line, RSTART + 3) : ""
        gsub(/^ +| *\/\/.*/, "", line)
        whole = whole (whole == "" || line == "" ? "" : " ") line
        open += count(line, "[({]") - count(line, "[)}]")
        if (open == 0 && line !~ /\\$/) {
            comment = add(whole, remark != "" ? remark : comment) ? "" : comment
            whole = ""
        }
    }
}

END { end_section() }
