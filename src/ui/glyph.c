#include "ui/glyph.h"

#include "ui/ink.h"

#define OVAL 0.57F // how far a quarter oval's control points are towards its corner

enum { CURVE_PIECES = 10, MARGIN = 2 };

typedef struct {
    Glyph glyph;
    float radius;             // of the pen
    float x_scale;            // pixels to a unit across
    float x_height, capitals; // how far the pen's centre rises to each, in pixels
    Vec at;                   // in units
} Nib;

static Vec nib_pixel(const Nib *nib, Vec at)
{
    float upper = (at.y - STROKE_X_HEIGHT) / (STROKE_CAP_HEIGHT - STROKE_X_HEIGHT);
    float rise = upper > 0 ? nib->x_height + upper * (nib->capitals - nib->x_height)
                           : at.y / STROKE_X_HEIGHT * nib->x_height;
    return (Vec){nib->radius + at.x * nib->x_scale - (float)nib->glyph.left,
                 -nib->radius - rise - (float)nib->glyph.top};
}

static void stamp(Nib *nib, Vec from, Vec to, float radius)
{
    Glyph *glyph = &nib->glyph;
    Vec a = nib_pixel(nib, from), b = nib_pixel(nib, to);
    int right = min_int((int)(fmaxf(a.x, b.x) + radius + 2), glyph->width);
    int bottom = min_int((int)(fmaxf(a.y, b.y) + radius + 2), glyph->height);
    for (int y = max_int((int)(fminf(a.y, b.y) - radius - 1), 0); y < bottom; y++) {
        for (int x = max_int((int)(fminf(a.x, b.x) - radius - 1), 0); x < right; x++) {
            float away = distance_to_line((Vec){(float)x + 0.5F, (float)y + 0.5F}, a, b);
            uint8_t *pixel = &glyph->coverage[y * glyph->width + x];
            *pixel = (uint8_t)fmaxf(*pixel, 255 * clamp_float(radius + 0.5F - away, 0, 1));
            if (*pixel) {
                glyph->inked.top = min_int(glyph->inked.top, y);
                glyph->inked.end = max_int(glyph->inked.end, y + 1);
            }
        }
    }
    nib->at = to;
}

static Vec part_way(Vec from, Vec to, float share)
{
    return vec_along(from, vec_between(from, to), share);
}

static void curve(Nib *nib, Vec first, Vec second, Vec to)
{
    Vec from = nib->at;
    for (int i = 1; i <= CURVE_PIECES; i++) {
        float t = (float)i / CURVE_PIECES;
        Vec middle = part_way(first, second, t);
        Vec early = part_way(part_way(from, first, t), middle, t);
        Vec late = part_way(middle, part_way(second, to, t), t);
        stamp(nib, nib->at, part_way(early, late, t), nib->radius);
    }
}

static void quarter_oval(Nib *nib, Vec corner, Vec to)
{
    curve(nib, part_way(nib->at, corner, OVAL), part_way(to, corner, OVAL), to);
}

static Vec read_point(const char **path)
{
    Point point = {0};
    *path = fixed_parse(*path + (**path == ' '), &point.x);
    *path = fixed_parse(*path + 1, &point.y);
    return vec_of(point);
}

static void trace(Nib *nib, const char *path)
{
    while (*path) {
        char command = *path++;
        Vec to = read_point(&path);
        switch (command) {
        case 'L': stamp(nib, nib->at, to, nib->radius); break;
        case 'D': stamp(nib, to, to, nib->radius * 1.3F); break;
        case 'H': quarter_oval(nib, (Vec){to.x, nib->at.y}, to); break;
        case 'V': quarter_oval(nib, (Vec){nib->at.x, to.y}, to); break;
        case 'C': {
            Vec second = read_point(&path);
            curve(nib, to, second, read_point(&path));
            break;
        }
        default: nib->at = to;
        }
    }
}

// In units.
static float room_beside(char side)
{
    return side == '_' ? 1.8F : side == '|' ? 1.4F : side == 'o' ? 0.95F : 0.45F;
}

Glyph glyph_make(Arena *arena, const Strokes *strokes, int cap_height, float pen)
{
    float capitals = (float)cap_height, unit = capitals / (STROKE_CAP_HEIGHT + 1);
    float body = fmaxf(roundf(strokes->width * unit + pen), 1);
    Nib nib = {{.left = -MARGIN,
                .top = -cap_height * 5 / 4 - MARGIN,
                .width = ((int)body + 2 * MARGIN + 2) / 4 * 4,
                .height = cap_height * 5 / 3 + 2 * MARGIN,
                .inked = {INT16_MAX, 0},
                .body = (int)body,
                .before = room_beside(strokes->sides[0]) * unit,
                .after = room_beside(strokes->sides[1]) * unit},
               .radius = pen / 2,
               .x_scale = strokes->width > 0 ? (body - pen) / strokes->width : 0,
               .x_height = roundf(capitals * 0.75F) - pen,
               .capitals = capitals - pen};
    nib.glyph.coverage = ARENA_NEW(arena, uint8_t, nib.glyph.width * nib.glyph.height);
    if (!nib.glyph.coverage)
        return (Glyph){0};
    trace(&nib, strokes->path);
    return nib.glyph;
}
