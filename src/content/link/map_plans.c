// Reads a map from a plan: the original's codes, or Tiled's legend.
#include "content/link/map_builder.h"

// How far into one of the runs the code is, or -1.
static int place_in(const Codes *codes, int code)
{
    FOR_EACH (const Range, run, *codes) {
        if (code >= run->low && code <= run->high)
            return code - run->low;
    }
    return -1;
}

// Later definitions win, so that a mod can take over a code.
static const TileDef *tile_for_code(const Game *game, int code)
{
    for (int i = game->tiles.count - 1; i >= 0; i--) {
        if (place_in(&game->tiles.items[i].codes, code) >= 0)
            return &game->tiles.items[i];
    }
    return NULL;
}

static bool place_object(Builder *builder, int code, int x, int y)
{
    const Game *game = builder->linker->game;
    for (int i = game->objects.count - 1; i >= 0; i--) {
        Spawn spawn = game->objects.items[i];
        int turns = place_in(&spawn.codes, code);
        if (turns < 0)
            continue;
        spawn.angle = (Angle)((spawn.angle + (int64_t)turns * spawn.turn) % FULL_TURN);
        spawn.has_angle |= spawn.angle != 0;
        return spawn.stance == STANCE_NOTHING || add_spawn(builder, spawn, x, y);
    }
    report_warning(builder->linker->problems, in_file(builder->map->plan->file),
                   "the map \"%s\" has the unknown object code %d, which is ignored",
                   builder->map->id.name, code);
    return true;
}

static bool read_by_legend(Builder *builder, const Plan *plan)
{
    uint16_t *legend = ARENA_NEW(&builder->linker->scratch, uint16_t, plan->legend_size);
    for (int code = 0; legend && code < plan->legend_size; code++) {
        const TileDef *tile = find_declared(builder->linker, &tile_element, plan->legend[code]);
        if (!tile)
            return report_error(builder->linker->problems, in_file(builder->map->plan->file),
                                "there is no tile \"%s\"", plan->legend[code]);
        legend[code] = (uint16_t)tile->id.index;
    }
    for (int i = 0; legend && i < plan->width * plan->height; i++) {
        builder->map->tiles[i] = legend[plan->tiles[i]];
        if (plan->grounds[i] != plan->tiles[i])
            builder->map->grounds[i] = legend[plan->grounds[i]];
    }
    return legend;
}

bool read_plan(Builder *builder, const Plan *plan)
{
    MapDef *map = builder->map;
    if (plan->legend)
        return read_by_legend(builder, plan);
    map->areas = ARENA_NEW(builder->linker->arena, uint16_t, map->width * map->height);
    const TileDef *found[256] = {0}; // a plan has few codes, and searching for each is slow
    for (int i = 0; map->areas && i < map->width * map->height; i++) {
        int code = plan->tiles[i];
        const TileDef *tile = code < COUNT_OF(found) ? found[code] : NULL;
        tile = tile ? tile : tile_for_code(builder->linker->game, code);
        if (code < COUNT_OF(found))
            found[code] = tile;
        if (!tile)
            return report_error(builder->linker->problems, in_file(map->plan->file),
                                "no tile has the code %d, which the map \"%s\" has at %d,%d", code,
                                map->id.name, i % map->width, i / map->width);
        map->tiles[i] = (uint16_t)tile->id.index;
        map->areas[i] = (uint16_t)(tile->role == ROLE_AREA ? place_in(&tile->codes, code) : -1);
        if (plan->objects[i] &&
            !place_object(builder, plan->objects[i], i % map->width, i / map->width))
            return false;
    }
    return map->areas;
}
