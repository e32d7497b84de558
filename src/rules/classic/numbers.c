#include "rules/classic/numbers.h"

Fixed classic_sin(int degrees)
{
    degrees = wrap_int(degrees, 360);
    Fixed size = classic_sines[min_int(degrees % 180, 180 - degrees % 180)];
    return degrees < 180 ? size : -size;
}

Fixed classic_cos(int degrees)
{
    return classic_sin(degrees + 90);
}

int classic_bearing(Point from, Point to)
{
    int64_t u = to.x - from.x, v = from.y - to.y;
    if (!u && !v)
        return 0;
    int quarters = 0;
    for (; u <= 0 || v < 0; quarters++) {
        int64_t turned = -u;
        u = v;
        v = turned;
    }
    int degrees = 0;
    while (degrees < COUNT_OF(classic_slopes) && (v << 32) / classic_slopes[degrees] >= u)
        degrees++;
    // The original's single-precision arctangent falls just short of two of the diagonals.
    return 90 * quarters + degrees - (quarters >= 2 && u == v);
}
