# Turns a level's plan into one layer of its map, as a list of pixels for ImageMagick.
#
#   awk -v layer=tile|actor [-v storey=N] [-v repeat=N] -f paint.awk GAME/*.xml PLAN
#
# A plan is a legend, with lines such as "tile # brick" and "actor i imp", then an empty line, and then
# the grid. A cell is two letters: its tile, and the actor on it. A second letter that is a space, or
# repeats the first, is no actor. The colours are those that the XML gives the names. A line "storey" starts
# the grid of the next storey, in which a space is air. `repeat` lays so many copies side by side, and as many rows of those.

function fail(message) {
    printf "%s:%d: %s\n", FILENAME, FNR, message > "/dev/stderr"
    failed = 1
    exit 1
}

# The two hexadecimal digits at a place in a colour such as #8b0000.
function channel(color, at,    digits) {
    digits = "123456789abcdef"
    return 16 * index(digits, substr(color, at, 1)) + index(digits, substr(color, at + 1, 1))
}

FILENAME ~ /\.xml$/ {
    split($0, quoted, "\"")
    if ($1 == "<" layer && quoted[3] == " color=")
        color_of[quoted[2]] = channel(quoted[4], 2) "," channel(quoted[4], 4) "," channel(quoted[4], 6)
    next
}

!in_grid {
    in_grid = NF == 0
    if ($1 == layer && !($3 in color_of))
        fail("the XML has no " layer " \"" $3 "\" with a color")
    if ($1 == layer)
        paint[$2] = color_of[$3]
    next
}

$0 == "storey" {
    grids++
    next
}

# The ground gives the size.
!grids {
    width = length($0) > 2 * width ? int((length($0) + 1) / 2) : width
    height++
}

grids == storey + 0 {
    for (x = 0; 2 * x < length($0); x++) {
        tile = substr($0, 2 * x + 1, 1)
        letter = layer == "tile" ? tile : substr($0, 2 * x + 2, 1)
        if (letter ~ /^ ?$/ || (layer == "actor" && letter == tile))
            continue
        if (!(letter in paint))
            fail("the legend has no " layer " \"" letter "\"")
        pixel[x, row + 0] = paint[letter]
    }
    row++
}

END {
    if (failed)
        exit 1
    copies = repeat ? repeat : 1
    printf "# ImageMagick pixel enumeration: %d,%d,255,srgba\n", width * copies, height * copies
    for (y = 0; y < height * copies; y++)
        for (x = 0; x < width * copies; x++)
            printf "%d,%d: (%s)\n", x, y, (x % width, y % height) in pixel ? pixel[x % width, y % height] ",255" : "0,0,0,0"
}
