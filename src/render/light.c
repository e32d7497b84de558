#include "render/light.h"

#include <math.h>
#include <string.h>

#include "render/footprint.h"

// One row of a cell at a time.
typedef uint32_t Quad __attribute__((vector_size(4 * LIGHT_SAMPLES)));
typedef int32_t Scales __attribute__((vector_size(4 * LIGHT_SAMPLES)));
typedef float Amounts __attribute__((vector_size(4 * LIGHT_SAMPLES)));

// An amount of 1 adds all of the colour at full light.
static inline Quad brighten(Quad samples, Color color, Amounts amounts)
{
    Quad sum = {0};
    for (int shift = 0; shift < 24; shift += 8) {
        Amounts added = amounts * ((float)(color >> shift & 255) * (LIGHT_FULL / 255.0F)) + 0.5F;
        Scales channel = (Scales)(samples >> shift & 255) + __builtin_convertvector(added, Scales);
        sum |= (Quad)((channel | (channel > 255)) & 255) << shift;
    }
    return sum;
}

static Color *samples_of(const LightMap *map, Site site)
{
    return &map->samples[((size_t)site.storey * map->height + (size_t)site.y * LIGHT_SAMPLES) *
                             map->width +
                         (size_t)site.x * LIGHT_SAMPLES];
}

// A lamp's cone, by the cosines of the angles at which its edge starts and ends.
typedef struct {
    float ahead_x, ahead_y, inner, outer;
} Cone;

static Cone cone_of(const Lamp *lamp)
{
    const float degree = 0.017453292F;
    if (lamp->cone <= 0)
        return (Cone){0};
    return (Cone){cosf(lamp->angle * degree), -sinf(lamp->angle * degree),
                  cosf(lamp->cone * 0.25F * degree), cosf(fmaxf(lamp->cone * 0.6F, 2) * degree)};
}

// For a row of samples, of which the first is at x and y from the lamp. A little spills all round.
static Amounts within_cone(Cone cone, float x, float y)
{
    Amounts shares;
    for (int i = 0; i < LIGHT_SAMPLES; i++) {
        float along = x + (float)i / LIGHT_SAMPLES,
              distance = sqrtf(along * along + y * y) + 0.001F;
        float share =
            clamp_float(((along * cone.ahead_x + y * cone.ahead_y) / distance - cone.outer) /
                            (cone.inner - cone.outer),
                        0, 1);
        shares[i] = fmaxf(share * share * (3 - 2 * share), 0.4F - 0.3F * distance);
    }
    return shares;
}

static void shine_on(LightMap *map, const Footprint *print, const Lamp *lamp, Cone cone, int cell,
                     Color *samples)
{
    const uint16_t *strengths = &print->strengths.items[cell * CELL_SAMPLES];
    float scale = clamp_float(lamp->brightness, 0, 16) / FULL_STRENGTH;
    Site site = lamp->cone > 0 ? footprint_site(print, cell) : (Site){0};
    for (int y = 0; y < LIGHT_SAMPLES; y++, samples += map->width, strengths += LIGHT_SAMPLES) {
        Quad row;
        Scales strength = {strengths[0], strengths[1], strengths[2], strengths[3]};
        Amounts amounts = __builtin_convertvector(strength, Amounts) * scale;
        if (lamp->cone > 0)
            amounts *= within_cone(cone, (float)site.x + 0.5F / LIGHT_SAMPLES - lamp->x,
                                   (float)site.y + ((float)y + 0.5F) / LIGHT_SAMPLES - lamp->y);
        memcpy(&row, samples, sizeof row);
        row = brighten(row, lamp->color, amounts);
        memcpy(samples, &row, sizeof row);
    }
}

static void put_out_moving_lamps(LightMap *map)
{
    while (map->touches.count) {
        const Touch *touch = &map->touches.items[--map->touches.count];
        for (int y = 0; y < LIGHT_SAMPLES; y++)
            memcpy(touch->samples + y * map->width, touch->before[y], sizeof touch->before[y]);
    }
}

// ---- The light that stays -----------------------------------------------------------------------

// Floors and ceilings have no light but the map's, so one that glows is given full light there.
static void fill_cell(LightMap *map, const Scene *scene, Site site)
{
    const Cell *cell = grid_at(&scene->grid, site);
    bool glows = cell && scene->tiles[cell->ground].glows &&
                 light_perch(scene, site.x, site.y, site.storey).glows;
    Color *first = samples_of(map, site);
    for (int y = 0; y < LIGHT_SAMPLES; y++)
        for (int x = 0; x < LIGHT_SAMPLES; x++)
            first[y * map->width + x] = glows ? LIGHT_FULL * 0x010101 : map->ambient;
}

// Puts the light of some squares together again from the footprints.
static void compose(LightMap *map, const Scene *scene, Rect squares)
{
    squares = squares_shared(squares, (Rect){0, 0, scene->grid.width, scene->grid.height});
    for (int layer = 0; layer < map->layers; layer++) {
        for (int y = squares.y; y < squares.y + squares.height; y++)
            for (int x = squares.x; x < squares.x + squares.width; x++)
                fill_cell(map, scene, (Site){x, y, layer});
    }
    for (const Footprint *print = map->baked.items;
         squares.width && print && print < map->baked.items + map->baked_count; print++) {
        for (int i = 0; squares_shared(print->squares, squares).width && i < print->lit.count;
             i++) {
            Site site = footprint_site(print, print->lit.items[i]);
            if (squares_shared((Rect){site.x, site.y, 1, 1}, squares).width)
                shine_on(map, print, &print->lamp, cone_of(&print->lamp), print->lit.items[i],
                         samples_of(map, site));
        }
    }
}

bool light_map_bake(LightMap *map, const Scene *scene, Color ambient, const Lamp *lamps, int count)
{
    const Grid *grid = &scene->grid;
    light_map_free(map);
    map->width = grid->width * LIGHT_SAMPLES;
    map->height = grid->height * LIGHT_SAMPLES;
    map->layers = light_layer_count(grid);
    map->ambient = brighten((Quad){0}, ambient, (Amounts){1})[0];
    map->samples = ARENA_NEW(&map->arena, Color, (size_t)map->width * map->height * map->layers);
    for (; map->baked_count < count && LIST_ADD(&map->arena, map->baked); map->baked_count++)
        footprint_trace(&map->baked.items[map->baked_count], &map->arena, scene,
                        &lamps[map->baked_count], true);
    if (!map->arena.failed)
        compose(map, scene, (Rect){0, 0, grid->width, grid->height});
    return !map->arena.failed;
}

static bool lamps_match(const Lamp *a, const Lamp *b)
{
    return a->x == b->x && a->y == b->y && a->z == b->z && a->radius == b->radius &&
           a->color == b->color && a->brightness == b->brightness && a->cone == b->cone &&
           a->angle == b->angle;
}

static bool is_in_place(const LightMap *map, int index, const Lamp *lamps, int count)
{
    return index < count && lamps_match(&map->baked.items[index].lamp, &lamps[index]);
}

// Gives each lamp its own footprint, if it has one anywhere in the list, and drops those that are
// left over at the end. Each search starts where the last one ended, since lamps move up together.
static void match_footprints(LightMap *map, const Scene *scene, const Lamp *lamps, int count)
{
    for (; map->baked_count < count &&
           (map->baked_count < map->baked.count || LIST_ADD(&map->arena, map->baked));
         map->baked_count++)
        footprint_trace(&map->baked.items[map->baked_count], &map->arena, scene, &(Lamp){-1}, true);
    Footprint *prints = map->baked.items;
    int all = map->baked_count;
    map->baked_count = min_int(all, count);
    for (int i = 0, at = 0; i < map->baked_count; i++) {
        for (int tries = 0; tries < all && !is_in_place(map, i, lamps, count); tries++) {
            if (!lamps_match(&prints[at].lamp, &lamps[i]) || is_in_place(map, at, lamps, count)) {
                at = (at + 1) % all;
                continue;
            }
            Footprint other = prints[i];
            prints[i] = prints[at];
            prints[at] = other;
        }
    }
    for (int i = map->baked_count; i < all; i++)
        compose(map, scene, prints[i].squares);
}

bool light_map_update(LightMap *map, const Scene *scene, const Rect *changes, int change_count,
                      const Lamp *lamps, int count)
{
    put_out_moving_lamps(map);
    match_footprints(map, scene, lamps, count);
    for (int i = 0; i < map->baked_count; i++) {
        Footprint *print = &map->baked.items[i];
        Rect different = {0};
        if (lamps_match(&print->lamp, &lamps[i])) {
            for (int change = 0; change < change_count; change++)
                different = squares_joined(
                    different, footprint_mend(print, &map->arena, scene, changes[change]));
        } else {
            Rect before = print->squares;
            footprint_trace(print, &map->arena, scene, &lamps[i], true);
            compose(map, scene, before);
            different = print->squares;
        }
        compose(map, scene, different);
    }
    for (int change = 0; change < change_count; change++)
        compose(map, scene, changes[change]);
    return !map->arena.failed;
}

// ---- Lamps that move ----------------------------------------------------------------------------

// Brings the lamp's footprint to a place in the list. With none, the one longest unused is redone.
static void find_footprint(LightMap *map, const Scene *scene, const Lamp *lamp, int place)
{
    Footprint *prints = map->moving.items;
    int found = place;
    while (found < map->moving.count && !footprint_fits(&prints[found], scene, lamp))
        found++;
    int taken = min_int(found, map->moving.count - 1);
    Footprint print = prints[taken];
    memmove(prints + place + 1, prints + place, (taken - place) * sizeof *prints);
    prints[place] = print;
    if (found == map->moving.count)
        footprint_trace(&prints[place], &map->arena, scene, lamp, false);
}

// Twice as many as there are lamps, so that one that comes back still finds its own.
static void add_footprints(LightMap *map, int lamps)
{
    while (map->moving.count < 2 * lamps && LIST_ADD(&map->arena, map->moving))
        ;
}

bool light_map_reserve(LightMap *map, int count, float radius)
{
    int side = footprint_side(radius);
    int cells = min_int(side, map->width / LIGHT_SAMPLES) *
                min_int(side, map->height / LIGHT_SAMPLES) * map->layers;
    add_footprints(map, count);
    FOR_EACH (Footprint, print, map->moving) {
        LIST_RESERVE(&map->arena, print->strengths, cells * CELL_SAMPLES);
        LIST_RESERVE(&map->arena, print->lit, cells);
    }
    LIST_RESERVE(&map->arena, map->touches, count * cells);
    return !map->arena.failed;
}

bool light_map_shine(LightMap *map, const Scene *scene, const Lamp *lamps, int count)
{
    int cells = 0;
    put_out_moving_lamps(map);
    add_footprints(map, count);
    for (int i = 0; i < count && !map->arena.failed; i++) {
        find_footprint(map, scene, &lamps[i], i);
        cells += map->moving.items[i].lit.count;
    }
    LIST_RESERVE(&map->arena, map->touches, cells);
    if (map->arena.failed) { // a footprint may have been cut short
        map->arena.failed = false;
        map->moving.count = 0;
        return false;
    }
    for (int i = 0; i < count; i++) {
        const Footprint *print = &map->moving.items[i];
        Cone cone = cone_of(&lamps[i]);
        FOR_EACH (const int, cell, print->lit) {
            Touch *touch = &map->touches.items[map->touches.count++];
            touch->samples = samples_of(map, footprint_site(print, *cell));
            for (int y = 0; y < LIGHT_SAMPLES; y++)
                memcpy(touch->before[y], touch->samples + y * map->width, sizeof touch->before[y]);
            shine_on(map, print, &lamps[i], cone, *cell, touch->samples);
        }
    }
    return true;
}

void light_map_forget_moving(LightMap *map)
{
    FOR_EACH (Footprint, print, map->moving)
        print->squares = (Rect){0};
}

void light_map_free(LightMap *map)
{
    arena_clear(&map->arena);
    *map = (LightMap){0};
}
