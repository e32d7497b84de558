# The lie of the basin, for land.sh. The colours are those of the game's basin-landscape.xml. By its colour, a pixel is
# water if it has no red; bare ground if it is grey with a trace of blue; laid on the ground if it is plain grey; and
# otherwise built, with a height of its own.

function clamp(value, low, high) { return value < low ? low : value > high ? high : value }
function min(a, b) { return a < b ? a : b }
function max(a, b) { return a > b ? a : b }
function ease(from, to, value) { value = clamp((value - from) / (to - from), 0, 1); return value * value * (3 - 2 * value) }
function away(x, y, from_x, from_y) { return sqrt((x - from_x) ^ 2 + (y - from_y) ^ 2) }

# From 0 to 1. It is whole-number arithmetic, so every awk gives the same.
function chance(x, y, salt,    n) {
    n = (x * 7919 + y * 104729 + salt * 1299709) % 65521
    n = (n * n + 12345) % 65521
    return (n * n + x * 31 + y * 17) % 65521 / 65521
}

# From -1 to 1, with hills about `size` tiles apart.
function noise(x, y, size, salt,    i, j, u, v, north, south) {
    i = int(x / size); j = int(y / size); u = ease(0, 1, x / size - i); v = ease(0, 1, y / size - j)
    north = chance(i, j, salt) * (1 - u) + chance(i + 1, j, salt) * u
    south = chance(i, j + 1, salt) * (1 - u) + chance(i + 1, j + 1, salt) * u
    return 2 * (north * (1 - v) + south * v) - 1
}

function is_water(x, y) { return (x, y) in red && red[x, y] == 0 }
function is_grey(x, y, tint) { return red[x, y] && red[x, y] == green[x, y] && blue[x, y] >= red[x, y] && blue[x, y] <= red[x, y] + tint }
function is_land(x, y) { return is_grey(x, y, 5) }
function is_bare(x, y) { return is_land(x, y) && !is_grey(x, y, 0) }

function to_water(x, y,    i, j, least) {
    least = 8
    for (j = y - 7; j <= y + 7; j++) for (i = x - 7; i <= x + 7; i++)
        if (is_water(i, j)) least = min(least, away(x, y, i, j))
    return least
}

# How many tiles beyond the edge of the basin's floor.
function outwards(x, y) {
    return 27 * (sqrt(((x - 39.5) / 29) ^ 2 + ((y - 35.5) / 25) ^ 2) - 1) + 1.7 * noise(x, y, 4, 1)
}

function crater(x, y, centre_x, centre_y, radius, depth,    r) {
    r = away(x, y, centre_x, centre_y) / radius
    return depth * (0.5 * exp(-((r - 1) * 2.6) ^ 2) - max(0, 1 - r * r))
}

# Gentle enough for raiders. It sinks towards the water, is level in the camp, and is heaped up under the Halibut.
function plain(x, y,    z, shore, mound) {
    z = 0.35 + 0.3 * noise(x, y, 8, 2) + 0.07 * noise(x, y, 3, 3)
    z += crater(x, y, 54, 20, 4.5, 1.1) + crater(x, y, 63, 28, 3, 0.7) + crater(x, y, 37, 55, 4, 0.45) + crater(x, y, 56, 54, 3, 0.7)
    z += crater(x, y, 20, 21, 2.6, 0.6) + crater(x, y, 16, 47, 2.5, 0.5)
    z += (0.2 - z) * ease(7, 5, away(x, y, 25.5, 32.5))
    shore = to_water(x, y)
    z = min(z, -0.3 + 0.16 * shore + 0.04 * max(shore - 3, 0) ^ 2 + 0.05 * noise(x, y, 2, 4))
    mound = away(x, y, clamp(x, 44, 48), clamp(y, 23, 33))
    mound = 1.2 - 0.21 * mound + 0.13 * noise(x, y, 2, 18) * ease(1, 3, mound)
    return shore < 1.5 ? max(z, -0.3) : max(z, mound > 0 ? mound : -0.4)
}

# It is highest where a leap from the peak would otherwise clear it.
function crest(x, y, out,    z) {
    z = CREST + 0.6 * ease(6, 11, out) * (1 + noise(x, y, 5, 6)) + 0.12 * (1 + noise(x, y, 2, 7))
    return z + 1.3 * ease(22, 16, away(x, y, 57, 43))
}

# Terraces to leap up, cut by gullies, and over them a crest that is out of reach.
function rim(x, y,    out, z) {
    out = outwards(x, y)
    if (out > 6.6 || min(min(x, width - 1 - x), min(y, height - 1 - y)) < 2)
        return crest(x, y, out)
    z = ground[x, y] + 0.17 * max(out + 2, 0) + 0.7 * ease(-0.6, 0.6, out) + 0.8 * ease(2.6, 4, out)
    return min(z, 3.4 + 0.1 * noise(x, y, 2, 11))
}

# A sheer crown round the spring, on a skirt that is too low to leap up from.
function peak(x, y,    r) {
    r = away(x, y, 57, 43) + 0.5 * noise(x, y, 2, 12)
    if (r < 4.9)
        return 4.24 + 0.1 * noise(x, y, 2, 13) + 0.5 * ease(59, 62, x)
    return r < 8.5 && to_water(x, y) > 1.5 ? 2.6 * ease(8.8, 3.8, r) + 0.15 * noise(x, y, 2, 14) : -1
}

function height_at(x, y) { return land[clamp(x, 0, width - 1), clamp(y, 0, height - 1)] }
function lowest_beside(x, y) { return min(min(height_at(x - 1, y), height_at(x + 1, y)), min(height_at(x, y - 1), height_at(x, y + 1))) }
function highest_beside(x, y) { return max(max(height_at(x - 1, y), height_at(x + 1, y)), max(height_at(x, y - 1), height_at(x, y + 1))) }

function is_in_shadow(x, y,    far) {
    for (far = 1; far < 12; far++)
        if (height_at(x - int(far / 3), y - far) > land[x, y] + 0.3 + 0.5 * far) return 1
    return 0
}

# From 0 to 5. The sun is low in the north, and a little to the west.
function sunlight(x, y,    east, south, facing) {
    east = (height_at(x + 1, y) - height_at(x - 1, y)) / 2
    south = (height_at(x, y + 1) - height_at(x, y - 1)) / 2
    facing = (0.3 * east + 0.95 * south) / sqrt(0.12 + east ^ 2 + south ^ 2)
    return int(clamp(3.5 + 2.7 * facing - 1.5 * is_in_shadow(x, y), 0, 5))
}

function shaded(x, y,    tone, kind) {
    tone = sunlight(x, y)
    if (to_water(x, y) == 1 && land[x, y] <= 0) { tone = 3; kind = SHORE }
    else if (land[x, y] - lowest_beside(x, y) > 0.4) kind = SCARP
    else if (tone == 3 && chance(x, y, 15) < 0.3) kind = chance(x, y, 16) < 0.3 ? PIT : GRAVEL
    else kind = DUST
    tone = 80 + 24 * tone
    return tone "," tone "," tone + kind ",255"
}

# Rocks lie along the scarps. None that can be stood on brings the crest within reach.
function rock(x, y,    z, luck, step) {
    z = land[x, y]; luck = chance(x, y, 17); step = max(highest_beside(x, y) - z, z - lowest_beside(x, y))
    if (z >= CREST) return luck < 0.3 && step > 1.5 ? SUMMIT : NOTHING
    if (z > 2.9) return luck < 0.22 && highest_beside(x, y) >= CREST ? TALUS : luck > 0.9 ? RUBBLE : NOTHING
    if (step > 0.5 && luck < 0.16 && (outwards(x, y) > -2 || z > 1.2)) return OUTCROP
    if (luck < (step > 0.25 ? 0.12 : 0.02) && to_water(x, y) > 5) return BLOCK
    return luck > 0.95 && to_water(x, y) > 2 ? RUBBLE : NOTHING
}

# A corner of the water, which a rock rounds off.
function is_cove(x, y) {
    return is_water(x, y) && is_bare(x - 1, y) + is_bare(x + 1, y) == 1 && is_bare(x, y - 1) + is_bare(x, y + 1) == 1
}

function put(layer, x, y, colour) {
    if (!x && !y) print "# ImageMagick pixel enumeration: " width "," height ",255,srgba" > (folder "/" layer)
    print x "," y ": (" colour ")" > (folder "/" layer)
}

BEGIN {
    CREST = 5.1; BLACK = -1; WHITE = 9.2
    DUST = 1; SCARP = 2; PIT = 3; GRAVEL = 4; SHORE = 5
    NOTHING = "0,0,0,0"; OUTCROP = "96,48,0,255"; BLOCK = "128,64,0,255"; RUBBLE = "160,80,0,255"; SUMMIT = "192,96,0,255"
    TALUS = "224,112,0,255"; REEF = "64,32,0,255"
}
NR == 1 { width = $5; height = $6; next }
{ red[$1, $2] = $3; green[$1, $2] = $4; blue[$1, $2] = $5 }
END {
    for (y = 0; y < height; y++) for (x = 0; x < width; x++) {
        ground[x, y] = plain(x, y)
        land[x, y] = is_water(x, y) ? -0.3 : max(rim(x, y), peak(x, y))
    }
    for (y = 0; y < height; y++) for (x = 0; x < width; x++) {
        grey = int(255 * (land[x, y] - BLACK) / (WHITE - BLACK) + 0.5)
        put("relief", x, y, is_land(x, y) ? grey "," grey "," grey ",255" : NOTHING)
        put("map", x, y, is_bare(x, y) ? shaded(x, y) : red[x, y] "," green[x, y] "," blue[x, y] ",255")
        put("rocks", x, y, is_bare(x, y) ? rock(x, y) : is_cove(x, y) && chance(x, y, 19) < 0.45 ? REEF : NOTHING)
    }
}
