#include "render/light.h"

#include <string.h>

#include "render/baker.h"

enum {
    KEPT_PRINTS = 16,   // so that a lamp that comes back still finds its own
    USUAL_CELLS = 8192, // that passing light touches
    BAND_ROWS = 16,     // of squares, which are traced between looks at the work done
};

// The footprint of a lamp that moves.
typedef struct {
    Lamp lamp;
    uint64_t obstacles; // see Shadows; 0 if it is of no use
    LitCell *cells;
} PassingPrint;

// A cell's samples as they were before passing light fell on them.
typedef struct {
    Color *samples;
    Color before[LIGHT_SAMPLES][LIGHT_SAMPLES];
} Touch;

typedef struct Passing {
    PassingPrint prints[KEPT_PRINTS]; // those used last come first
    LIST(Touch) touches;
} Passing;

bool light_map_start(LightMap *map, const Scene *scene, Color ambient)
{
    const Grid *grid = &scene->grid;
    light_map_free(map);
    *map = (LightMap){NULL, grid->width * LIGHT_SAMPLES, grid->height * LIGHT_SAMPLES,
                      light_layer_count(grid), sample_of(ambient)};
    size_t count = (size_t)map->width * map->height * map->layers;
    map->samples = ARENA_NEW(&map->arena, Color, count);
    map->tracer = ARENA_NEW(&map->arena, Tracer, 1);
    map->passing = ARENA_NEW(&map->arena, Passing, 1);
    if (map->arena.failed || !baker_start(map))
        return false;
    for (int x = 0; x < map->width; x++)
        map->samples[x] = map->ambient;
    for (size_t at = map->width; at < count; at += map->width)
        memcpy(map->samples + at, map->samples, map->width * sizeof(Color));
    LIST_RESERVE(&map->arena, map->passing->touches, USUAL_CELLS);
    return !map->arena.failed;
}

void light_map_forget_tiles(LightMap *map)
{
    shadows_forget_outlines(&map->tracer->shadows);
    for (int i = 0; i < KEPT_PRINTS; i++)
        map->passing->prints[i].obstacles = 0;
}

void light_map_free(LightMap *map)
{
    arena_clear(&map->arena);
    *map = (LightMap){0};
}

// ---- The light that passes ----------------------------------------------------------------------

void light_map_put_out(LightMap *map)
{
    Passing *passing = map->passing;
    while (passing->touches.count) {
        const Touch *touch = &passing->touches.items[--passing->touches.count];
        for (int y = 0; y < LIGHT_SAMPLES; y++)
            memcpy(touch->samples + y * map->width, touch->before[y], sizeof touch->before[y]);
    }
}

static void shine_on(LightMap *map, const Glow *glow, const LitCell *cell)
{
    Passing *passing = map->passing;
    for (; cell; cell = cell->next) {
        if (passing->touches.count == passing->touches.capacity)
            LIST_RESERVE(&map->arena, passing->touches, passing->touches.count + 1);
        if (map->arena.failed)
            return;
        Touch *touch = &passing->touches.items[passing->touches.count++];
        touch->samples = samples_of(map, cell->x, cell->y, cell->layer);
        for (int y = 0; y < LIGHT_SAMPLES; y++)
            memcpy(touch->before[y], touch->samples + y * map->width, sizeof touch->before[y]);
        glow_add(glow, cell, touch->samples, map->width);
    }
}

// Brings the lamp's footprint to the front. With none, the one longest unused takes its place.
static PassingPrint *find_print(Passing *passing, const Lamp *lamp)
{
    int found = 0;
    while (found < KEPT_PRINTS - 1 && !lamps_cast_alike(&passing->prints[found].lamp, lamp))
        found++;
    PassingPrint print = passing->prints[found];
    memmove(passing->prints + 1, passing->prints, found * sizeof print);
    *passing->prints = print;
    return passing->prints;
}

// NULL if the tracer's work has reached `enough` before it is all traced.
static const LitCell *cells_of(LightMap *map, const Scene *scene, const Lamp *lamp, int64_t enough)
{
    Tracer *tracer = map->tracer;
    Rect squares = lamp_squares(lamp, scene->grid.width, scene->grid.height);
    if (!squares.width ||
        !shadows_survey(&tracer->shadows, &map->arena, scene, lamp, false, squares_round(squares)))
        return NULL;
    uint64_t obstacles = tracer->shadows.obstacles | 1;
    PassingPrint *print = find_print(map->passing, lamp);
    if (print->obstacles == obstacles && lamps_cast_alike(&print->lamp, lamp))
        return print->cells;
    footprint_erase(tracer, light_map_squares(map), &print->cells);
    *print = (PassingPrint){*lamp};
    for (int y = squares.y; y < squares.y + squares.height; y += BAND_ROWS) {
        if (tracer->shadows.work >= enough)
            return NULL;
        footprint_trace(tracer, &map->arena, scene, lamp, false,
                        squares_shared(squares, (Rect){squares.x, y, squares.width, BAND_ROWS}),
                        &print->cells);
    }
    print->obstacles = obstacles;
    return print->cells;
}

bool light_map_shine(LightMap *map, const Scene *scene, const Lamp *lamps, int count)
{
    int64_t enough = map->tracer->shadows.work + PATIENT_WORK;
    light_map_put_out(map);
    for (int i = 0; i < count; i++) {
        Glow glow = glow_of(&lamps[i], 1);
        shine_on(map, &glow, cells_of(map, scene, &lamps[i], enough));
    }
    return !map->arena.failed;
}

void light_map_flicker(LightMap *map, const BakedLamp *lamp, float share)
{
    Glow glow = glow_of(&lamp->lamp, lamp->lamp.flicker * share);
    for (const Footprint *print = lamp->footprints; print; print = print->next)
        shine_on(map, &glow, print->cells);
}
