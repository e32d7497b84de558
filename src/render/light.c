#include "render/light.h"

#include <string.h>

#include "render/shadow.h"

#define SAMPLE_SPACING (1.0F / LIGHT_SAMPLES)

// A baked lamp's light goes along several rays side by side, which softens its shadows. None strays
// halfway to the next sample, where a wall may be.
static const FloatPoint RAYS[] = {
    {0, 0}, {0.12F, 0.06F}, {-0.06F, 0.12F}, {-0.12F, -0.06F}, {0.06F, -0.12F}};

// The place whose light a sample holds. One inside a block takes that of the nearest open place,
// or the floor would darken wherever it is blended towards a wall.
static FloatPoint sample_place(const Scene *scene, int column, int row)
{
    FloatPoint place = {((float)column + 0.5F) * SAMPLE_SPACING,
                        ((float)row + 0.5F) * SAMPLE_SPACING};
    int x = column / LIGHT_SAMPLES, y = row / LIGHT_SAMPLES;
    if (!is_block(scene, x, y))
        return place;
    FloatPoint off = {place.x - (float)x - 0.5F, place.y - (float)y - 0.5F};
    int dx = off.x < 0 ? -1 : 1, dy = off.y < 0 ? -1 : 1;
    bool open_x = !is_block(scene, x + dx, y), open_y = !is_block(scene, x, y + dy);
    if (open_x && open_y) {
        open_x = fabsf(off.x) >= fabsf(off.y);
        open_y = !open_x;
    }
    float out = 0.5F + SAMPLE_SPACING / 2;
    return (FloatPoint){open_y ? place.x : (float)x + 0.5F + (float)dx * out,
                        open_x ? place.y : (float)y + 0.5F + (float)dy * out};
}

// The share of a lamp's first `count` rays that reach a place. Those that would start inside a wall
// do not count, so that a lamp may hang on one.
static float share_reaching(const Shadows *shadows, const Lamp *lamp, FloatPoint place, int count)
{
    int sent = 0, reaching = 0;
    for (const FloatPoint *ray = RAYS; ray < RAYS + count; ray++) {
        FloatPoint from = {lamp->x + ray->x, lamp->y + ray->y};
        if (from.x < 0 || from.y < 0 || is_block(shadows->scene, (int)from.x, (int)from.y))
            continue;
        sent++;
        reaching += light_reaches(shadows, from, (FloatPoint){place.x + ray->x, place.y + ray->y});
    }
    return reaching ? (float)reaching / (float)sent : 0;
}

// From 1 at the lamp to 0 at its radius: an inverse square, rounded off at both ends.
static float falloff(const Lamp *lamp, FloatPoint place)
{
    FloatPoint way = {place.x - lamp->x, place.y - lamp->y};
    float radius = clamp_float(lamp->radius, NEAREST, MAX_LAMP_RADIUS);
    float square = dot(way, way) / (radius * radius);
    return square < 1 ? (1 - square) * (1 - square) / (1 + 4 * square) : 0;
}

static Color brighten(Color sample, Color color, float amount)
{
    int scale = (int)(clamp_float(amount, 0, 16) * LIGHT_FULL * 257);
    Color sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int added = ((int)(color >> shift & 255) * scale + (1 << 15)) >> 16;
        sum |= (Color)min_int((int)(sample >> shift & 255) + added, 255) << shift;
    }
    return sum;
}

static float reach_of(const Lamp *lamp)
{
    return clamp_float(lamp->radius, 0, MAX_LAMP_RADIUS) + 0.5F;
}

// False for a lamp outside the map, which gives no light.
static bool survey(Shadows *shadows, const Scene *scene, const Lamp *lamp)
{
    if (!(lamp->x >= 0 && lamp->x < (float)scene->grid.width && lamp->y >= 0 &&
          lamp->y < (float)scene->grid.height))
        return false;
    shadows_survey(shadows, scene, (FloatPoint){lamp->x, lamp->y}, (int)reach_of(lamp) + 2);
    return true;
}

static void trace(Footprint *print, LightMap *map, const Shadows *shadows, const Lamp *lamp,
                  int rays)
{
    float reach = reach_of(lamp);
    int left = first_pixel((lamp->x - reach) * LIGHT_SAMPLES, map->width);
    int right = first_pixel((lamp->x + reach) * LIGHT_SAMPLES, map->width);
    int top = first_pixel((lamp->y - reach) * LIGHT_SAMPLES, map->height);
    int bottom = first_pixel((lamp->y + reach) * LIGHT_SAMPLES, map->height);
    *print = (Footprint){lamp->x, lamp->y, lamp->radius, shadows->obstacles, print->touches};
    print->touches.count = 0;
    for (int row = top; row < bottom; row++) {
        for (int column = left; column < right; column++) {
            FloatPoint place = sample_place(shadows->scene, column, row);
            float strength = falloff(lamp, place);
            if (strength > 0)
                strength *= share_reaching(shadows, lamp, place, rays);
            Color *sample = &map->samples[row * map->width + column];
            Touch *touch = strength > 0 ? LIST_ADD(&map->arena, print->touches) : NULL;
            if (touch)
                *touch = (Touch){sample, *sample, strength};
        }
    }
}

static void shine(const Footprint *print, const Lamp *lamp)
{
    FOR_EACH (const Touch, touch, print->touches)
        *touch->sample = brighten(*touch->sample, lamp->color, touch->strength * lamp->brightness);
}

// Floors and ceilings have no light but the map's, so one that glows is given full light there.
static void fill_cell(LightMap *map, const Scene *scene, int x, int y, Color ambient)
{
    const SceneTile *ground = &scene->tiles[grid_cell(&scene->grid, x, y)->ground];
    Color light = ground->glows && ground->shape == SHAPE_OPEN ? LIGHT_FULL * 0x010101 : ambient;
    Color *samples = &map->samples[(y * map->width + x) * LIGHT_SAMPLES];
    for (int row = 0; row < LIGHT_SAMPLES; row++)
        for (int column = 0; column < LIGHT_SAMPLES; column++)
            samples[row * map->width + column] = light;
}

bool light_map_bake(LightMap *map, const Scene *scene, Color ambient, const Lamp *lamps, int count)
{
    light_map_free(map);
    map->width = scene->grid.width * LIGHT_SAMPLES;
    map->height = scene->grid.height * LIGHT_SAMPLES;
    map->samples = ARENA_NEW(&map->arena, Color, (size_t)map->width * map->height);
    if (!map->samples)
        return false;
    Color dark = brighten(0, ambient, 1);
    for (int y = 0; y < scene->grid.height; y++)
        for (int x = 0; x < scene->grid.width; x++)
            fill_cell(map, scene, x, y, dark);
    Footprint print = {0};
    for (int i = 0; i < count; i++) {
        const Lamp *lamp = &lamps[i];
        Shadows shadows;
        if (survey(&shadows, scene, lamp)) {
            trace(&print, map, &shadows, lamp, COUNT_OF(RAYS));
            shine(&print, lamp);
        }
    }
    return !map->arena.failed;
}

static bool fits(const Footprint *print, const Lamp *lamp, const Shadows *shadows)
{
    return print->x == lamp->x && print->y == lamp->y && print->radius == lamp->radius &&
           print->obstacles == shadows->obstacles;
}

// Brings the lamp's footprint to a place in the list. With none, the one longest unused is redone.
static void find_footprint(LightMap *map, const Scene *scene, const Lamp *lamp, int place)
{
    Footprint *prints = map->footprints.items;
    Shadows shadows;
    bool is_inside = survey(&shadows, scene, lamp);
    int found = place;
    while (found < map->footprints.count - 1 &&
           !(is_inside && fits(&prints[found], lamp, &shadows)))
        found++;
    Footprint print = prints[found];
    memmove(prints + place + 1, prints + place, (found - place) * sizeof *prints);
    if (!is_inside)
        print.touches.count = 0, print.x = -1;
    else if (!fits(&print, lamp, &shadows))
        trace(&print, map, &shadows, lamp, 1);
    prints[place] = print;
}

// Twice as many as there are lamps, so that one that comes back still finds its own.
static void add_footprints(LightMap *map, int lamps)
{
    while (map->footprints.count < 2 * lamps && LIST_ADD(&map->arena, map->footprints))
        ;
}

bool light_map_reserve(LightMap *map, int count, float radius)
{
    int side = (int)(2 * reach_of(&(Lamp){.radius = radius}) * LIGHT_SAMPLES) + 1;
    add_footprints(map, count);
    FOR_EACH (Footprint, print, map->footprints)
        LIST_RESERVE(&map->arena, print->touches,
                     min_int(side, map->width) * min_int(side, map->height));
    return !map->arena.failed;
}

bool light_map_shine(LightMap *map, const Scene *scene, const Lamp *lamps, int count)
{
    for (; map->shining; map->shining--)
        FOR_EACH (const Touch, touch, map->footprints.items[map->shining - 1].touches)
            *touch->sample = touch->baked;
    add_footprints(map, count);
    for (int i = 0; i < count && !map->arena.failed; i++)
        find_footprint(map, scene, &lamps[i], i);
    if (map->arena.failed) { // a footprint may have been cut short
        map->arena.failed = false;
        map->footprints.count = 0;
        return false;
    }
    for (; map->shining < count; map->shining++)
        shine(&map->footprints.items[map->shining], &lamps[map->shining]);
    return true;
}

void light_map_free(LightMap *map)
{
    arena_clear(&map->arena);
    *map = (LightMap){0};
}
