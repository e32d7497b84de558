// Gives each cell of a map its heights, from its tiles and the map's areas, and finds those that
// cannot be.
#include <stdio.h>
#include <stdlib.h>

#include "content/cell_plan.h"
#include "content/link/linker.h"

enum { MOST_REPORTED = 8, LEAST_GREY = 8 }; // a grey pixel's channels differ by less than that

// What the cells that are alike share, so that it is worked out once for them all.
typedef struct {
    CellPlan plan;
    Heights heights;
    bool is_shared;
    bool is_sound; // the heights have been worked out, and nothing is wrong with them
} Mould;

typedef struct {
    Linker *linker;
    MapDef *map;
    int storey;
    Mould **moulds; // for each cell of that storey
    Arena arena;    // has them
    Place reported[MOST_REPORTED];
    int report_count;
} Relief;

static double shown(Fixed height)
{
    return (double)((height * INT64_C(1000) + FIXED_HALF) >> 16) / 1000;
}

void check_stated_heights(Linker *linker, const Id *id, const StatedHeights *stated, Shape shape)
{
    if (shape == SHAPE_BLOCK)
        return;
    if (stated->has_floor && stated->has_ceiling && stated->floor > stated->ceiling)
        report_error(linker->problems, node_place(id->node),
                     "the floor at %g is above the ceiling at %g", shown(stated->floor),
                     shown(stated->ceiling));
    else if (shape == SHAPE_OPEN && stated->has_top && stated->has_ceiling &&
             stated->top < stated->ceiling && !node_get(id->node, "area") && *id->name)
        report_error(linker->problems, node_place(id->node),
                     "the roof at %g is below the ceiling at %g", shown(stated->top),
                     shown(stated->ceiling));
}

// ---- Which maps have heights, and which storeys -------------------------------------------------

static bool moves_anything(const Triggers *triggers)
{
    FOR_EACH (const Trigger, trigger, *triggers) {
        FOR_EACH (const Effect, effect, trigger->effects) {
            if (effect->id.kind == EFFECT_MOVE || (effect->to && tile_has_heights(effect->to)))
                return true;
        }
    }
    return false;
}

static bool states_heights(const Game *game, const MapDef *map)
{
    if (map->storeys.count || map->areas_of_height.count || map->lifts.count ||
        map->outside.count || moves_anything(&map->triggers))
        return true;
    for (int i = 0; i < map->width * map->height; i++) {
        const TileDef *tile = &game->tiles.items[map->tiles[i]];
        if (tile_has_heights(tile) || tile_has_heights(&game->tiles.items[map->grounds[i]]) ||
            moves_anything(&tile->triggers))
            return true;
    }
    return false;
}

// In a sketch, what is too high comes down to the highest.
static bool has_storey(Linker *linker, const MapDef *map, const Id *user, int *storey)
{
    if (*storey < map_storeys(map))
        return true;
    report_error(linker->problems, attribute_place(user->node, "storey"),
                 "the map \"%s\" has no storey %d; its highest is %d", map->id.name, *storey,
                 map_storeys(map) - 1);
    if (linker->options.sketched)
        *storey = map_storeys(map) - 1;
    return false;
}

static bool has_every_storey(Linker *linker, const MapDef *map)
{
    bool has = true;
    FOR_EACH (Spawn, spawn, map->spawns) {
        has &= has_storey(linker, map, &spawn->id, &spawn->storey);
        FOR_EACH (Waypoint, waypoint, spawn->route)
            has &= has_storey(linker, map, &waypoint->id, &waypoint->storey);
    }
    FOR_EACH (LightDef, light, map->lights)
        has &= has_storey(linker, map, &light->id, &light->storey);
    FOR_EACH (Entrance, entrance, map->entrances)
        has &= has_storey(linker, map, &entrance->id, &entrance->storey);
    FOR_EACH (LoopDef, loop, map->loops)
        has &= has_storey(linker, map, &loop->id, &loop->storey);
    FOR_EACH (HeightsDef, area, map->areas_of_height)
        has &= has_storey(linker, map, &area->id, &area->storey);
    FOR_EACH (LiftDef, lift, map->lifts)
        has &= has_storey(linker, map, &lift->id, &lift->storey);
    FOR_EACH (Trigger, trigger, map->triggers) {
        has &= has_storey(linker, map, &trigger->id, &trigger->storey);
        FOR_EACH (Effect, effect, trigger->effects)
            has &= has_storey(linker, map, &effect->id, &effect->storey);
    }
    return has;
}

// ---- Areas and grey images ----------------------------------------------------------------------

static Rect area_of(const MapDef *map, const HeightsDef *def)
{
    Rect area = def->has_area ? def->area : (Rect){0, 0, map->width, map->height};
    return (Rect){area.x, area.y, max_int(area.width, 1), max_int(area.height, 1)};
}

static bool is_on_the_map(Relief *relief, const Id *user, Rect area)
{
    const MapDef *map = relief->map;
    return (area.x >= 0 && area.y >= 0 && area.x <= map->width - max_int(area.width, 1) &&
            area.y <= map->height - max_int(area.height, 1)) ||
           report_error(relief->linker->problems, attribute_place(user->node, "area"),
                        "the area reaches beyond the map, which has %dx%d tiles", map->width,
                        map->height);
}

static const char *grey_file(const Relief *relief, const HeightsDef *def)
{
    const char *file = assets_file_of(&relief->linker->game->pack.assets, def->grey.items);
    return file ? file : def->id.node->file;
}

static bool apply_grey(Relief *relief, const HeightsDef *def, CellPlan *plan, int x, int y)
{
    Color color = image_pixel(def->grey.items, x, y);
    int red = (int)(color >> 16 & 255), green = (int)(color >> 8 & 255), blue = (int)(color & 255);
    if (color >> 24 == 0)
        return true;
    if (abs(red - green) >= LEAST_GREY || abs(blue - green) >= LEAST_GREY)
        return report_error(relief->linker->problems, at_pixel(grey_file(relief, def), x, y),
                            "#%06x is not grey, so it is no height", color & ~OPAQUE);
    Fixed z = def->black + (Fixed)((int64_t)(def->white - def->black) * green / 255);
    GreyUse use = def->grey_use;
    cell_plan_restate(plan, &(StatedHeights){z, z, z, .has_floor = use == GREY_FLOOR,
                                             .has_ceiling = use == GREY_CEILING,
                                             .has_top = use == GREY_TOP});
    plan->rise = use == GREY_ALL ? z : plan->rise;
    return true;
}

// Gives each of its cells a mould of its own.
static bool single_out(Relief *relief, Rect area)
{
    int shared = 0;
    Mould **first = &relief->moulds[area.y * relief->map->width + area.x];
    for (int i = 0; i < area.width * area.height; i++)
        shared += first[i / area.width * relief->map->width + i % area.width]->is_shared;
    Mould *own = ARENA_NEW(&relief->arena, Mould, shared);
    for (int i = 0; own && i < area.width * area.height; i++) {
        Mould **mould = &first[i / area.width * relief->map->width + i % area.width];
        if ((*mould)->is_shared) {
            own->plan = (*mould)->plan;
            *mould = own++;
        }
    }
    return own;
}

static bool apply_area(Relief *relief, const HeightsDef *def)
{
    Rect area = area_of(relief->map, def);
    const Image *grey = def->grey.count ? def->grey.items : NULL;
    if (!is_on_the_map(relief, &def->id, area) || !single_out(relief, area))
        return false;
    if (grey && (grey->width != area.width || grey->height != area.height))
        return report_error(relief->linker->problems, attribute_place(def->id.node, "image"),
                            "the image has %dx%d pixels, but it is for %dx%d tiles", grey->width,
                            grey->height, area.width, area.height);
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            CellPlan *plan = &relief->moulds[(area.y + y) * relief->map->width + area.x + x]->plan;
            cell_plan_restate(plan, &def->heights);
            if (grey && !apply_grey(relief, def, plan, x, y))
                return false;
        }
    }
    return true;
}

// ---- Cells --------------------------------------------------------------------------------------

static int cell_at(const MapDef *map, int storey, int x, int y)
{
    return (storey * map->height + y) * map->width + x;
}

static const TileDef *tile_at(const Relief *relief, const uint16_t *tiles, int x, int y)
{
    return &relief->linker->game->tiles.items[tiles[cell_at(relief->map, relief->storey, x, y)]];
}

// A wall keeps the ceiling of the tiles round it only if it is indoors, so that no house has eaves
// on some sides and none on others.
static bool is_outer_wall(const Relief *relief, int x, int y)
{
    const MapDef *map = relief->map;
    const TileDef *tile = tile_at(relief, map->tiles, x, y);
    if (tile->shape != SHAPE_BLOCK || tile->push || tile->ceiling.count || map->ceiling.count)
        return false;
    for (int row = max_int(y - 1, 0); row <= min_int(y + 1, map->height - 1); row++) {
        for (int column = max_int(x - 1, 0); column <= min_int(x + 1, map->width - 1); column++) {
            const CellPlan *beside = &relief->moulds[row * map->width + column]->plan;
            if (beside->filling <= FILLED_WITH_ROOM && !beside->is_roofed)
                return true;
        }
    }
    return false;
}

// The last thing that gave the cell its floor or ceiling, or with `top` its top.
static Place source_of(const Relief *relief, int x, int y, bool top)
{
    const MapDef *map = relief->map;
    for (int i = map->areas_of_height.count - 1; i >= 0; i--) {
        const HeightsDef *def = &map->areas_of_height.items[i];
        Rect area = area_of(map, def);
        if (def->storey != relief->storey || !area_contains(area, x, y))
            continue;
        if (def->grey.count && image_pixel(def->grey.items, x - area.x, y - area.y) >> 24)
            return at_pixel(grey_file(relief, def), x - area.x, y - area.y);
        if (def->heights.has_floor || def->heights.has_ceiling || (top && def->heights.has_top))
            return node_place(def->id.node);
    }
    const TileDef *tile = tile_at(relief, map->tiles, x, y);
    tile = heights_are_stated(&tile->heights) ? tile : tile_at(relief, map->grounds, x, y);
    return node_place(tile->id.node ? tile->id.node : map->id.node);
}

// One mistake spoils many cells, so each line is reported once, and only the first few places.
static bool is_news(Relief *relief, Place place)
{
    for (int i = 0; i < relief->report_count; i++) {
        if (relief->reported[i].file == place.file && relief->reported[i].line == place.line)
            return false;
    }
    if (relief->report_count == MOST_REPORTED)
        return false;
    relief->reported[relief->report_count++] = place;
    return true;
}

static bool check_cell(Relief *relief, const CellPlan *plan, const Heights *cell, int x, int y)
{
    bool is_room = cell->filling == FILLED_WITH_ROOM, is_wall = cell->filling == FILLED_WITH_WALL;
    bool is_sunk = !is_wall && cell->floor > cell->ceiling;
    bool is_beyond = heights_summit(cell) > MAX_HEIGHT || heights_tread(cell) < -MAX_HEIGHT;
    bool is_capless = !is_room && !is_wall && cell->top < cell->floor;
    bool is_roofless = is_room && plan->is_roofed && plan->stated.has_top &&
                       !plan->stated.has_ceiling && cell->top < cell->ceiling;
    if (!is_sunk && !is_beyond && !is_capless && !is_roofless)
        return true;
    Place place = is_beyond && !is_sunk && relief->storey
                      ? node_place(relief->map->storeys.items[relief->storey - 1].id.node)
                      : source_of(relief, x, y, !is_sunk);
    RcProblems *problems = relief->linker->problems;
    if (!is_news(relief, place))
        return false;
    char where[LONGEST_NAME + 40]; // since a tile's line does not say
    snprintf(where, sizeof where, "on storey %d of the map \"%s\"", relief->storey,
             relief->map->id.name);
    if (is_sunk)
        report_error(problems, place, "at %d,%d the floor at %g is above the ceiling at %g, %s", x,
                     y, shown(cell->floor), shown(cell->ceiling), where);
    else if (is_beyond)
        report_error(problems, place, "at %d,%d the storey's heights go beyond -64 to 64, %s", x, y,
                     where);
    else
        report_error(problems, place, "at %d,%d the top at %g is below the %s at %g, %s", x, y,
                     shown(cell->top), is_room ? "ceiling" : "floor",
                     shown(is_room ? cell->ceiling : cell->floor), where);
    return false;
}

static void check_overlap(Relief *relief, const Heights *cell, int x, int y)
{
    MapDef *map = relief->map;
    int lower = relief->storey - 1;
    while (map->heights[cell_at(map, lower, x, y)].filling == FILLED_WITH_AIR)
        lower--;
    Heights *below = &map->heights[cell_at(map, lower, x, y)];
    Fixed floor = min_int(cell->floor, heights_tread(cell));
    if (below->filling == FILLED_WITH_WALL && (below->ceiling > cell->base || below->roof > floor))
        below->ceiling = below->roof = OPEN_SKY; // it only had that ceiling from its neighbours
    if (!heights_overlap(below, cell))
        return;
    Place place = node_place(map->storeys.items[relief->storey - 1].id.node);
    if (is_news(relief, place))
        report_error(relief->linker->problems, place,
                     "at %d,%d storey %d overlaps storey %d: its underside is at %g, and that one "
                     "reaches up to %g; give the upper one a greater z, or lower what is under it",
                     x, y, relief->storey, lower, shown(cell->base), shown(heights_summit(below)));
}

// A map has few pairs of a tile and a ground, so the last ones are mostly those that are wanted.
static void mould_tiles(Relief *relief)
{
    enum { KEPT = 256 };
    const MapDef *map = relief->map;
    const TileDef *defs = relief->linker->game->tiles.items;
    int first = cell_at(map, relief->storey, 0, 0);
    uint32_t pairs[KEPT] = {0};
    Mould *kept[KEPT] = {0};
    for (int i = 0; i < map->width * map->height; i++) {
        uint32_t tile = map->tiles[first + i], ground = map->grounds[first + i];
        uint32_t pair = ~(tile << 16 | ground), slot = (tile + 22 * ground) % KEPT;
        if (pairs[slot] != pair && (kept[slot] = ARENA_NEW(&relief->arena, Mould, 1)))
            *kept[slot] =
                (Mould){cell_plan_new(map, &defs[tile], &defs[ground]), .is_shared = true};
        pairs[slot] = pair;
        relief->moulds[i] = kept[slot];
    }
}

static void raise_cell(Relief *relief, Heights *cell, int x, int y)
{
    const MapDef *map = relief->map;
    Mould *mould = relief->moulds[y * map->width + x], roofless;
    if (mould->plan.filling == FILLED_WITH_WALL && mould->plan.is_roofed &&
        is_outer_wall(relief, x, y)) {
        roofless = (Mould){mould->plan};
        roofless.plan.is_roofed = false;
        mould = &roofless;
    }
    if (!mould->is_sound) {
        mould->heights =
            cell_plan_heights(&mould->plan, map, relief->storey, map_level(map, relief->storey));
        mould->is_sound = mould->heights.filling == FILLED_WITH_AIR ||
                          check_cell(relief, &mould->plan, &mould->heights, x, y);
    }
    *cell = mould->heights;
    if (relief->storey && mould->heights.filling != FILLED_WITH_AIR)
        check_overlap(relief, &mould->heights, x, y);
}

static bool raise_storey(Relief *relief)
{
    MapDef *map = relief->map;
    bool is_planned = true;
    mould_tiles(relief);
    FOR_EACH (const HeightsDef, def, map->areas_of_height) {
        if (def->storey == relief->storey && is_planned && !relief->arena.failed)
            is_planned = goes_on(relief->linker, apply_area(relief, def));
    }
    is_planned &= !relief->arena.failed;
    Heights *cell = &map->heights[cell_at(map, relief->storey, 0, 0)];
    for (int y = 0; is_planned && y < map->height; y++) {
        for (int x = 0; x < map->width; x++)
            raise_cell(relief, cell++, x, y);
    }
    relief->linker->scratch.failed |= relief->arena.failed;
    arena_clear(&relief->arena);
    return is_planned;
}

// ---- What stands and moves on them --------------------------------------------------------------

static Stack stack_at(const MapDef *map, int x, int y)
{
    Stack stack;
    stack_build(&stack, &map->heights[cell_at(map, 0, x, y)], map->width * map->height,
                map_storeys(map), NULL);
    return stack;
}

static void check_lift(Relief *relief, LiftDef *lift)
{
    const MapDef *map = relief->map;
    Rect area = lift->area;
    Fixed stop = map_level(map, lift->storey) + lift->floor;
    if (!is_on_the_map(relief, &lift->id, area)) {
        lift->area = (Rect){0}; // so that a sketch of the map can be laid out
        return;
    }
    for (int y = area.y; y < area.y + max_int(area.height, 1); y++) {
        for (int x = area.x; x < area.x + max_int(area.width, 1); x++) {
            const Heights *cell = &map->heights[cell_at(map, lift->storey, x, y)];
            Stack stack = stack_at(map, x, y);
            Fixed ceiling = stack_ceiling(&stack, stack_space_at(&stack, heights_tread(cell)));
            if (cell->filling != FILLED_WITH_AIR && ceiling > stop)
                continue;
            report_error(relief->linker->problems, node_place(lift->id.node),
                         cell->filling == FILLED_WITH_AIR
                             ? "at %d,%d the lift has no floor to go to %g"
                             : "at %d,%d the lift cannot get to %g, for the ceiling over it",
                         x, y, shown(stop));
            return;
        }
    }
}

const char *spawn_height_fault(const MapDef *map, const Spawn *spawn)
{
    int x = fixed_floor(spawn->at.x), y = fixed_floor(spawn->at.y);
    Stack stack = stack_at(map, x, y);
    const Heights *cell = &map->heights[cell_at(map, spawn->storey, x, y)];
    Fixed z = spawn->is_on_top
                  ? heights_perch(heights_under_air(cell, spawn->storey, map->width * map->height))
                  : cell->floor;
    if (!stack_is_open_at(&stack, z))
        return "is in solid rock";
    const ActorDef *def = spawn->actor;
    bool fits = !def->controller || def->moves == MOVES_GHOST ||
                stack_headroom(&stack, stack_space_at(&stack, z)) >= def->headroom;
    return fits ? NULL : "has too little headroom";
}

bool finish_heights(Linker *linker, MapDef *map)
{
    if (!goes_on(linker, has_every_storey(linker, map)))
        return false;
    if (!states_heights(linker->game, map))
        return true;
    int size = map->width * map->height, errors = linker->problems->errors;
    Relief relief = {linker, map, .moulds = ARENA_NEW(&linker->scratch, Mould *, size)};
    map->heights = ARENA_NEW(linker->arena, Heights, (size_t)size * map_storeys(map));
    for (; relief.storey < map_storeys(map); relief.storey++) {
        if (!relief.moulds || !map->heights || !raise_storey(&relief))
            return false;
    }
    FOR_EACH (LiftDef, lift, map->lifts)
        check_lift(&relief, lift);
    return goes_on(linker, linker->problems->errors == errors);
}
