# Reads EastAsianWidth.txt, emoji-data.txt and LineBreak.txt, and prints the runs of characters of one class.
function number(hex, i, value) {
  for (i = 1; i <= length(hex); i++) value = value * 16 + index("0123456789ABCDEF", substr(hex, i, 1)) - 1
  return value
}

# Rule LB1, and the classes that breaks.c tells apart or does not.
function resolve(class, code, note) {
  if (class == "SA") return note ~ /^ *M[nc]/ ? "CM" : "AL"
  if (class ~ /^(AI|SG|XX)$/) return "AL"
  if (class == "CJ") return "NS"
  if (class == "H3") return "H2"
  if (class == "OP" && code in wide) return "OW"
  if (class == "ID" && code in picture && note ~ /^ *Cn/) return "EB"
  return class
}

function run(code, class) {
  if (class == latest) return
  entry = sprintf(" R(%x, %s)", code, class)
  if (length(row entry) > 107) { print "   " row; row = "" }
  row = row entry
  latest = class
}

FNR == 1 && ++file == 3 {
  print "// Written by scripts/write-line-breaks from " $2 " of the Unicode Character Database,"
  print "// which is © Unicode, Inc. and under the licence at https://www.unicode.org/license.txt."
  print "#include \"gfx/text/breaks.h\"\n\n#define R(start, class) 0x##start << 8 | CY_BREAK_##class,\n"
  print "// clang-format off\nconst uint32_t cy_break_runs[] = {"
}

/^[0-9A-F]/ {
  split($0, parts, /[ ]*[;#][ ]*/)
  ends = split(parts[1], range, /\.\./)
  first = number(range[1])
  last = number(range[ends])
  if (file == 3 && first > next_code) run(next_code, "AL")
  for (code = first; code <= last; code++) {
    if (file == 1 && parts[2] ~ /^[FWH]$/ && code < 65536) wide[code]
    if (file == 2 && parts[2] == "Extended_Pictographic") picture[code]
    if (file == 3) run(code, resolve(parts[2], code, parts[3]))
  }
  next_code = file == 3 ? last + 1 : 0
}

END {
  run(next_code, "AL")
  print "   " row "\n};\n// clang-format on\n"
  print "const size_t cy_break_run_count = sizeof cy_break_runs / sizeof cy_break_runs[0];"
}
