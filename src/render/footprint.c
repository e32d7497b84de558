#include "render/footprint.h"

#include <string.h>

#include "render/shadow.h"

#define SAMPLE_SPACING (1.0F / LIGHT_SAMPLES)

// A soft lamp's light goes along several rays side by side. None strays halfway to the next sample,
// where a wall may be.
static const FloatPoint RAYS[] = {
    {0, 0}, {0.12F, 0.06F}, {-0.06F, 0.12F}, {-0.12F, -0.06F}, {0.06F, -0.12F}};

typedef struct {
    Shadows shadows;
    const Lamp *lamp;
    int rays;
    bool is_sent[COUNT_OF(
        RAYS)]; // those that would start in a wall are not, so that a lamp may hang on one
} Shining;

static float reach_of(float radius)
{
    return clamp_float(radius, 0, MAX_LAMP_RADIUS) + 0.5F;
}

int footprint_side(float radius)
{
    return (int)(2 * reach_of(radius)) + 2;
}

// False for a lamp outside the map, which gives no light.
static bool survey(Shining *shining, const Scene *scene, const Lamp *lamp, bool is_soft)
{
    if (!(lamp->x >= 0 && lamp->x < (float)scene->grid.width && lamp->y >= 0 &&
          lamp->y < (float)scene->grid.height))
        return false;
    shadows_survey(&shining->shadows, scene, (FloatPoint){lamp->x, lamp->y},
                   (int)reach_of(lamp->radius) + 2);
    shining->lamp = lamp;
    shining->rays = is_soft ? COUNT_OF(RAYS) : 1;
    for (int i = 0; i < shining->rays; i++)
        shining->is_sent[i] =
            is_in_the_open(scene, (Place3){{lamp->x + RAYS[i].x, lamp->y + RAYS[i].y}, lamp->z});
    return true;
}

// The place whose light a sample holds. One inside a solid takes that of the nearest open place, or
// the floor would darken wherever it is blended towards a wall. `round` is its square's perch and
// those of the squares round it, row by row.
static inline Place3 sample_place(Site site, const Perch *round, int sample)
{
    int column = sample % LIGHT_SAMPLES, row = sample / LIGHT_SAMPLES;
    FloatPoint off = {((float)column + 0.5F) * SAMPLE_SPACING - 0.5F,
                      ((float)row + 0.5F) * SAMPLE_SPACING - 0.5F};
    const Perch *perch = &round[4];
    if (perch->is_walled) {
        int dx = off.x < 0 ? -1 : 1, dy = off.y < 0 ? -1 : 1;
        bool open_x = !perch[dx].is_walled, open_y = !perch[3 * dy].is_walled;
        if (open_x && open_y) {
            open_x = fabsf(off.x) >= fabsf(off.y);
            open_y = !open_x;
        }
        float out = 0.5F + SAMPLE_SPACING / 2;
        off = (FloatPoint){open_y ? off.x : (float)dx * out, open_x ? off.y : (float)dy * out};
        perch += (open_y ? 0 : dx) + (open_x ? 0 : 3 * dy);
    }
    return (Place3){{(float)site.x + 0.5F + off.x, (float)site.y + 0.5F + off.y}, perch->z};
}

// From 1 at the lamp to 0 at its radius: an inverse square, rounded off at both ends.
static float falloff(const Shining *shining, Place3 place)
{
    const Lamp *lamp = shining->lamp;
    FloatPoint way = {place.at.x - lamp->x, place.at.y - lamp->y};
    float rise = shining->shadows.scene->grid.heights ? place.z - lamp->z : 0;
    float radius = clamp_float(lamp->radius, NEAREST, MAX_LAMP_RADIUS);
    float square = (dot(way, way) + rise * rise) / (radius * radius);
    return square < 1 ? (1 - square) * (1 - square) / (1 + 4 * square) : 0;
}

// The share of a lamp's first `count` rays that reach a place.
static float share_reaching(const Shining *shining, Place3 place, int count)
{
    const Lamp *lamp = shining->lamp;
    int sent = 0, reaching = 0;
    for (int i = 0; i < count; i++) {
        Place3 from = {{lamp->x + RAYS[i].x, lamp->y + RAYS[i].y}, lamp->z};
        Place3 to = {{place.at.x + RAYS[i].x, place.at.y + RAYS[i].y}, place.z};
        sent += shining->is_sent[i];
        reaching += shining->is_sent[i] && light_reaches(&shining->shadows, from, to);
    }
    return reaching ? (float)reaching / (float)sent : 0;
}

// Whether the light may get as far as any sample of a square, which lies so much higher.
static bool is_in_reach(const Lamp *lamp, Site site, float rise)
{
    FloatPoint way = {clamp_float(fabsf((float)site.x + 0.5F - lamp->x) - 0.7F, 0, FARTHEST),
                      clamp_float(fabsf((float)site.y + 0.5F - lamp->y) - 0.7F, 0, FARTHEST)};
    return dot(way, way) + rise * rise < lamp->radius * lamp->radius;
}

// With heights rays cost more, so a cell in plain view gets none, and only one that has the edge of
// a shadow in it gets them all.
static void trace_cell(const Shining *shining, Site site, uint16_t *strengths)
{
    const Scene *scene = shining->shadows.scene;
    const Lamp *lamp = shining->lamp;
    Perch round[9] = {[4] = light_perch(scene, site.x, site.y, site.storey)};
    memset(strengths, 0, CELL_SAMPLES * sizeof *strengths);
    if (!round[4].is_walled &&
        !is_in_reach(lamp, site, scene->grid.heights ? round[4].z - lamp->z : 0))
        return;
    for (int i = 0; round[4].is_walled && i < COUNT_OF(round); i++)
        round[i] = light_perch(scene, site.x + i % 3 - 1, site.y + i / 3 - 1, site.storey);
    bool is_brief = scene->grid.heights && shining->is_sent[0];
    bool is_plain =
        is_brief && !round[4].is_walled &&
        is_in_plain_view(scene, (Place3){{lamp->x, lamp->y}, lamp->z}, site.x, site.y, round[4].z);
    int rays = is_brief ? 1 : shining->rays, lit = 0, in_range = 0;
    Place3 places[CELL_SAMPLES];
    float fading[CELL_SAMPLES], shares[CELL_SAMPLES];
    for (int i = 0; i < CELL_SAMPLES; i++) {
        places[i] = sample_place(site, round, i);
        fading[i] = falloff(shining, places[i]);
        shares[i] = fading[i] <= 0 ? 0 : is_plain ? 1 : share_reaching(shining, places[i], rays);
        in_range += fading[i] > 0;
        lit += shares[i] > 0;
    }
    for (int i = 0; lit && i < CELL_SAMPLES; i++) {
        if (rays < shining->rays && lit < in_range && fading[i] > 0)
            shares[i] = share_reaching(shining, places[i], shining->rays);
        strengths[i] = (uint16_t)(fading[i] * shares[i] * FULL_STRENGTH);
    }
}

static void list_lit_cells(Footprint *print, Arena *arena)
{
    static const uint16_t dark[CELL_SAMPLES];
    print->lit.count = 0;
    for (int cell = 0; cell < print->strengths.count / CELL_SAMPLES; cell++) {
        bool is_lit = memcmp(&print->strengths.items[cell * CELL_SAMPLES], dark, sizeof dark) != 0;
        int *slot = is_lit ? LIST_ADD(arena, print->lit) : NULL;
        if (slot)
            *slot = cell;
    }
}

void footprint_trace(Footprint *print, Arena *arena, const Scene *scene, const Lamp *lamp,
                     bool is_soft)
{
    const Grid *grid = &scene->grid;
    Shining shining;
    print->lamp = *lamp;
    print->squares = (Rect){0};
    print->strengths.count = print->lit.count = 0;
    if (!survey(&shining, scene, lamp, is_soft))
        return;
    int side = footprint_side(lamp->radius);
    float reach = reach_of(lamp->radius);
    Rect squares = squares_shared(
        (Rect){(int)floorf(lamp->x - reach), (int)floorf(lamp->y - reach), side, side},
        (Rect){0, 0, grid->width, grid->height});
    int cells = squares.width * squares.height * light_layer_count(grid);
    LIST_RESERVE(arena, print->strengths, cells * CELL_SAMPLES);
    LIST_RESERVE(arena, print->lit, cells);
    if (arena->failed)
        return;
    print->squares = squares;
    print->obstacles = shining.shadows.obstacles;
    print->strengths.count = cells * CELL_SAMPLES;
    memset(print->strengths.items, 0, print->strengths.count * sizeof(uint16_t));
    for (int cell = 0; cell < cells; cell++) {
        if (is_in_reach(lamp, footprint_site(print, cell), 0))
            trace_cell(&shining, footprint_site(print, cell),
                       &print->strengths.items[cell * CELL_SAMPLES]);
    }
    list_lit_cells(print, arena);
}

// Whether any ray from the lamp to a square's samples may pass over some other squares. Those of a
// wall are a little outside it, and what is beside a wall decides where.
static bool may_pass(const Lamp *lamp, Site site, Rect squares)
{
    const float margin = 0.8F;
    FloatPoint way = {(float)site.x + 0.5F - lamp->x, (float)site.y + 0.5F - lamp->y};
    FloatPoint low = {((float)squares.x - margin - lamp->x) * inverse(way.x),
                      ((float)squares.y - margin - lamp->y) * inverse(way.y)};
    FloatPoint high = {((float)(squares.x + squares.width) + margin - lamp->x) * inverse(way.x),
                       ((float)(squares.y + squares.height) + margin - lamp->y) * inverse(way.y)};
    return fmaxf(fmaxf(fminf(low.x, high.x), fminf(low.y, high.y)), 0) <=
           fminf(fminf(fmaxf(low.x, high.x), fmaxf(low.y, high.y)), 1);
}

Rect footprint_mend(Footprint *print, Arena *arena, const Scene *scene, Rect changed)
{
    Rect round = {changed.x - 1, changed.y - 1, changed.width + 2, changed.height + 2},
         different = {0};
    Shining shining;
    if (!squares_shared(print->squares, round).width ||
        !survey(&shining, scene, &print->lamp, true))
        return different;
    for (int cell = 0; cell < print->strengths.count / CELL_SAMPLES; cell++) {
        Site site = footprint_site(print, cell);
        uint16_t now[CELL_SAMPLES], *known = &print->strengths.items[cell * CELL_SAMPLES];
        if (!is_in_reach(&print->lamp, site, 0) || !may_pass(&print->lamp, site, changed))
            continue;
        trace_cell(&shining, site, now);
        if (memcmp(now, known, sizeof now) != 0)
            different = squares_joined(different, (Rect){site.x, site.y, 1, 1});
        memcpy(known, now, sizeof now);
    }
    if (different.width)
        list_lit_cells(print, arena);
    return different;
}

bool footprint_fits(const Footprint *print, const Scene *scene, const Lamp *lamp)
{
    const Lamp *own = &print->lamp;
    Shining shining;
    return own->x == lamp->x && own->y == lamp->y && own->z == lamp->z &&
           own->radius == lamp->radius && print->squares.width &&
           survey(&shining, scene, lamp, false) && print->obstacles == shining.shadows.obstacles;
}
