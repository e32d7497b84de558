# Turns drawn glyphs (UTF-8, read as bytes) into a PBM sheet that is 16 cells wide. It holds the glyphs that the variable
# `only` names, between spaces, or else the codes 32 to 255.
# Variables: the cell's width and height, baseline (the rows above it) and margin (the columns left of the ink).
#
#   glyphs TOP NAME...           rows of # and . follow, one word a glyph; the first is TOP rows above the baseline
#   above ACCENT NAME BASE...    NAME is BASE with ACCENT over it
#   below ACCENT NAME BASE...    NAME is BASE with ACCENT under it
#
# A later drawing of a name replaces an earlier one.

function begin_glyph(name) {
    dots[name] = wide[name] = top[name] = 0
}

# x counts from the left, and y up from the baseline: the row that stands on it is 1.
function add_dot(name, x, y,    n) {
    n = ++dots[name]
    dot_x[name, n] = x
    dot_y[name, n] = y
    if (x >= wide[name]) wide[name] = x + 1
    if (y > top[name]) top[name] = y
}

function add_centred(name, part, span, lift,    n) {
    for (n = 1; n <= dots[part]; n++)
        add_dot(name, dot_x[part, n] + int((span - wide[part] + 1) / 2), dot_y[part, n] + lift)
}

function compose(name, base, accent, lift,    span) {
    span = wide[base] > wide[accent] ? wide[base] : wide[accent]
    begin_glyph(name)
    add_centred(name, base, span, 0)
    add_centred(name, accent, span, lift)
}

function fail(message) {
    print "font: " message > "/dev/stderr"
    exit 1
}

function latin_1(code) {
    if (code == 173) return "soft-hyphen"
    return code < 128 ? sprintf("%c", code) : sprintf("%c%c", 192 + int(code / 64), 128 + code % 64)
}

function stamp(name, cell,    n, x, y) {
    if (!dots[name]) fail(name " is not drawn")
    for (n = 1; n <= dots[name]; n++) {
        x = margin + dot_x[name, n]
        y = baseline - dot_y[name, n]
        if (x >= width - margin || y < margin || y >= height - margin) fail(name " overflows its cell")
        ink[cell % 16 * width + x, int(cell / 16) * height + y] = 1
    }
}

NF == 0 || $1 == "//" { next }

$1 == "glyphs" {
    row = $2
    for (i = 3; i <= NF; i++) begin_glyph(names[i - 2] = $i)
    next
}

$1 == "above" || $1 == "below" {
    for (i = 3; i < NF; i += 2) compose($i, $(i + 1), $2, $1 == "above" ? top[$(i + 1)] + 1 : 0)
    next
}

{
    for (i = 1; i <= NF; i++)
        for (x = 0; x < length($i); x++)
            if (substr($i, x + 1, 1) == "#") add_dot(names[i], x, row)
    row--
}

END {
    count = split(only, wanted, " ")
    for (i = 1; i <= count; i++) stamp(wanted[i], i - 1)
    for (code = 33; !count && code < 256; code++)
        if (code < 127 || code > 160) stamp(latin_1(code), code - 32)
    rows = count ? int((count + 15) / 16) : 14
    print "P1", 16 * width, rows * height
    for (y = 0; y < rows * height; y++)
        for (x = 0; x < 16 * width; x++) print ((x, y) in ink) ? 0 : 1
}
