// Turns each map's images or plan into a grid of tiles and a list of spawns.
#include <stdlib.h>
#include <string.h>

#include "content/identity.h"
#include "content/link/linker.h"

enum { NO_TILE = UINT16_MAX };

// What a colour stands for.
typedef struct {
    uint32_t key;
    const TileDef *tile;
    const ActorDef *actor;
} Meaning;

// The state of building maps. Its lists are in the linker's scratch.
typedef struct {
    Linker *linker;
    MapDef *map;
    bool has_heights;             // some tile of the game has
    int storey;                   // that is being built
    uint16_t *tiles, *grounds;    // that storey's
    LIST(Meaning) colors;         // sorted
    LIST(const Image *) drawn_on; // the layer of each spawn that is a pixel
} Builder;

static bool may_have_spawns(const Builder *builder, int count)
{
    const MapDef *map = builder->map;
    return count <= MAX_SPAWNS || report_error(builder->linker->problems, node_place(map->id.node),
                                               "the map \"%s\" is beyond the limit of %d actors",
                                               map->id.name, MAX_SPAWNS);
}

// In the middle of the tile. Like the readers below, it is false if the map cannot be built.
static bool add_spawn(Builder *builder, Spawn spawn, int x, int y)
{
    MapDef *map = builder->map;
    if (!may_have_spawns(builder, map->spawns.count + 1))
        return false;
    spawn.at = point_of_tile(x, y);
    spawn.storey = builder->storey;
    Spawn *slot = LIST_ADD(builder->linker->arena, map->spawns);
    return slot && (*slot = spawn, true);
}

// ---- Images, in which a colour stands for a tile or an actor ------------------------------------

enum { MOST_COLORS_REPORTED = 32 };

static int compare_meanings(const void *a, const void *b)
{
    uint32_t first = ((const Meaning *)a)->key, second = ((const Meaning *)b)->key;
    return (first > second) - (first < second);
}

static const Id *meaning_id(const Meaning *meaning)
{
    return meaning->tile ? &meaning->tile->id : &meaning->actor->id;
}

// A colour is not inherited, since two definitions cannot share one.
static void add_color(Builder *builder, Meaning meaning)
{
    bool is_own = meaning.key && node_get(meaning_id(&meaning)->node, "color");
    Meaning *slot = is_own ? LIST_ADD(&builder->linker->scratch, builder->colors) : NULL;
    if (slot)
        *slot = (Meaning){meaning.key | OPAQUE, meaning.tile, meaning.actor};
}

static void gather_colors(Builder *builder)
{
    const Game *game = builder->linker->game;
    FOR_EACH (const TileDef, tile, game->tiles)
        add_color(builder, (Meaning){tile->color, .tile = tile});
    FOR_EACH (const ActorDef, actor, game->actors)
        add_color(builder, (Meaning){actor->color, .actor = actor});
    Meaning *colors = builder->colors.items;
    if (!colors)
        return;
    qsort(colors, builder->colors.count, sizeof *colors, compare_meanings);
    for (int i = 1; i < builder->colors.count; i++) {
        if (colors[i].key == colors[i - 1].key)
            report_error(builder->linker->problems, node_place(meaning_id(&colors[i])->node),
                         "\"%s\" has the same colour as \"%s\"", meaning_id(&colors[i])->name,
                         meaning_id(&colors[i - 1])->name);
    }
}

static const char *file_of_layer(const Builder *builder, const Image *image)
{
    const char *file = assets_file_of(&builder->linker->game->pack.assets, image);
    return file ? file : builder->map->id.node->file;
}

static void refuse_color(const Builder *builder, Place place, Color color)
{
    const Meaning *nearest = NULL;
    int least = INT32_MAX;
    FOR_EACH (const Meaning, known, builder->colors) {
        int distance = 0;
        for (int shift = 0; shift < 24; shift += 8)
            distance += abs((int)(known->key >> shift & 255) - (int)(color >> shift & 255));
        if (distance < least)
            least = distance, nearest = known;
    }
    if (nearest)
        report_error(builder->linker->problems, place,
                     "no tile or actor has the colour #%06x; the nearest is \"%s\" (#%06x)",
                     color & ~OPAQUE, meaning_id(nearest)->name, nearest->key & ~OPAQUE);
    else
        report_error(builder->linker->problems, place, "no tile or actor has the colour #%06x",
                     color & ~OPAQUE);
}

static bool add_drawn_spawn(Builder *builder, const ActorDef *actor, const Image *layer, int x,
                            int y)
{
    const Image **slot = LIST_ADD(&builder->linker->scratch, builder->drawn_on);
    return slot && (*slot = layer, add_spawn(builder, (Spawn){.actor = actor}, x, y));
}

// Reports each of the first few unknown colours once.
static void note_unknown(Builder *builder, Color *seen, const Image *layer, int x, int y)
{
    Color color = image_pixel(layer, x, y) | OPAQUE;
    for (int i = 0; i < MOST_COLORS_REPORTED && seen[i] != color; i++) {
        if (!seen[i]) {
            seen[i] = color;
            refuse_color(builder, at_pixel(file_of_layer(builder, layer), x, y), color);
            break;
        }
    }
}

static const Meaning *meaning_of(const Builder *builder, Color color)
{
    return builder->colors.items ? bsearch(&(Meaning){color | OPAQUE}, builder->colors.items,
                                           builder->colors.count, sizeof(Meaning), compare_meanings)
                                 : NULL;
}

static bool read_layer(Builder *builder, const Image *layer)
{
    MapDef *map = builder->map;
    if (layer->width != map->width || layer->height != map->height)
        return goes_on(builder->linker,
                       report_error(builder->linker->problems,
                                    in_file(file_of_layer(builder, layer)),
                                    "%dx%d pixels, but the map's first image has %dx%d",
                                    layer->width, layer->height, map->width, map->height));
    Color unknown[MOST_COLORS_REPORTED] = {0};
    const Meaning *meaning = NULL; // of the pixel before, which the next one mostly shares
    int air = game_air(builder->linker->game)->id.index;
    uint16_t *tile = builder->tiles;
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++, tile++) {
            Color color = image_pixel(layer, x, y);
            if (color >> 24 == 0)
                continue;
            *tile = *tile == air ? NO_TILE : *tile;
            if (!meaning || meaning->key != (color | OPAQUE))
                meaning = meaning_of(builder, color);
            if (!meaning)
                note_unknown(builder, unknown, layer, x, y);
            else if (meaning->tile)
                *tile = (uint16_t)meaning->tile->id.index;
            else if (!add_drawn_spawn(builder, meaning->actor, layer, x, y))
                return false;
        }
    }
    return true;
}

// ---- Plans: the original's codes, or Tiled's legend ---------------------------------------------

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
    return true; // rules/original_maps.h warns of it, if a player can get there
}

// A tile with no name is air.
static bool read_by_legend(Builder *builder, const Asset *asset)
{
    const Plan *plan = &asset->plan;
    uint16_t *legend = ARENA_NEW(&builder->linker->scratch, uint16_t, plan->legend_size);
    for (int code = 0; legend && code < plan->legend_size; code++) {
        const TileDef *tile =
            map_storeys(builder->map) > 1 && !*plan->legend[code]
                ? game_air(builder->linker->game)
                : find_declared(builder->linker, &tile_element, plan->legend[code]);
        if (!tile)
            return report_error(builder->linker->problems, in_file(asset->file),
                                "there is no tile \"%s\"", plan->legend[code]);
        legend[code] = (uint16_t)tile->id.index;
    }
    for (int i = 0; legend && i < plan->width * plan->height; i++) {
        builder->tiles[i] = legend[plan->tiles[i]];
        if (plan->grounds[i] != plan->tiles[i])
            builder->grounds[i] = legend[plan->grounds[i]];
    }
    return legend;
}

static bool read_plan(Builder *builder, const Asset *asset)
{
    MapDef *map = builder->map;
    const Plan *plan = &asset->plan;
    if (plan->width != map->width || plan->height != map->height ||
        (builder->storey && !plan->legend))
        return report_error(builder->linker->problems, in_file(asset->file),
                            "the plan \"%s\" does not fit the map \"%s\"", asset->name,
                            map->id.name);
    if (plan->legend)
        return read_by_legend(builder, asset);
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

// ---- The whole map ------------------------------------------------------------------------------

// Lists the open cells of the storey, which are their own ground, and returns how many there are.
static int find_open_cells(Builder *builder, int *cells)
{
    const TileDef *tiles = builder->linker->game->tiles.items;
    int count = 0;
    for (int i = 0; i < builder->map->width * builder->map->height; i++) {
        const TileDef *tile = builder->tiles[i] == NO_TILE ? NULL : &tiles[builder->tiles[i]];
        if (builder->grounds[i] == NO_TILE && tile &&
            (tile->shape == SHAPE_OPEN || tile->floor.count))
            builder->grounds[i] = builder->tiles[i];
        if (tile && tile->shape == SHAPE_OPEN && !(builder->storey && tile->is_air))
            cells[count++] = i;
    }
    return count;
}

static bool lacks_ground(const Builder *builder, int cell)
{
    return builder->grounds[cell] == NO_TILE || builder->tiles[cell] == NO_TILE;
}

static void give_ground(Builder *builder, int cell, int ground)
{
    if (builder->grounds[cell] == NO_TILE)
        builder->grounds[cell] = (uint16_t)ground;
    if (builder->tiles[cell] == NO_TILE)
        builder->tiles[cell] = builder->grounds[cell];
}

// Where the open tiles beside a cell have heights, the nearest is not good enough: a door must not
// take the floor of the window next to it. It takes the commonest, then the one nearest to the
// storey's level, and then one with a ceiling.
static void choose_ground(Builder *builder, int x, int y)
{
    const MapDef *map = builder->map;
    const TileDef *tiles = builder->linker->game->tiles.items, *round[SIDES], *best = NULL;
    int count = 0;
    bool has_heights = false;
    for (Side side = 0; side < SIDES; side++) {
        int column = x + side_dx(side), row = y + side_dy(side), cell = row * map->width + column;
        bool is_drawn = column >= 0 && column < map->width && row >= 0 && row < map->height &&
                        builder->tiles[cell] != NO_TILE;
        if (is_drawn && tiles[builder->tiles[cell]].shape == SHAPE_OPEN &&
            !tiles[builder->tiles[cell]].is_air)
            has_heights |= tile_has_heights(round[count++] = &tiles[builder->grounds[cell]]);
    }
    for (int i = 0, most = INT32_MIN; has_heights && i < count; i++) {
        int score = !!round[i]->ceiling.count - 2 * abs(round[i]->heights.floor);
        for (int other = 0; other < count; other++)
            score += round[other] == round[i] ? 4 * MAX_HEIGHT : 0;
        if (score > most)
            most = score, best = round[i];
    }
    if (best)
        builder->grounds[y * map->width + x] = (uint16_t)best->id.index;
}

// The queue has the open cells. Spreading crosses walls that have a floor of their own, so
// `nearest` is kept apart from the grounds. It ends as soon as every cell has what it lacked.
static bool spread_from(Builder *builder, int *queue, int count)
{
    int width = builder->map->width, size = width * builder->map->height, lacking = 0;
    uint16_t *nearest = ARENA_NEW(&builder->linker->scratch, uint16_t, size);
    for (int i = 0; nearest && i < count; i++)
        nearest[queue[i]] = (uint16_t)(builder->grounds[queue[i]] + 1);
    for (int i = 0; i < size; i++)
        lacking += lacks_ground(builder, i);
    for (int next = 0; nearest && lacking && next < count; next++) {
        int at = queue[next], x = at % width;
        const int beside[SIDES] = {[SIDE_EAST] = x + 1 < width ? at + 1 : at,
                                   [SIDE_NORTH] = at >= width ? at - width : at,
                                   [SIDE_WEST] = x ? at - 1 : at,
                                   [SIDE_SOUTH] = at + width < size ? at + width : at};
        for (Side side = 0; side < SIDES; side++) {
            if (nearest[beside[side]])
                continue;
            nearest[queue[count++] = beside[side]] = nearest[at];
            lacking -= lacks_ground(builder, beside[side]);
            give_ground(builder, beside[side], nearest[at] - 1);
        }
    }
    return nearest;
}

// Doors, walls and the cells of actors take their floor and ceiling from the nearest tile that has
// its own. On a storey of nothing but walls, they have the map's.
static bool spread_grounds(Builder *builder)
{
    MapDef *map = builder->map;
    int size = map->width * map->height;
    int *queue = ARENA_NEW(&builder->linker->scratch, int, size);
    int count = queue ? find_open_cells(builder, queue) : 0;
    bool has_ground = !queue || count || map->storeys.count ||
                      report_error(builder->linker->problems, node_place(map->id.node),
                                   "the map \"%s\" has no open tile to stand on", map->id.name);
    if (!goes_on(builder->linker, has_ground))
        return false;
    for (int i = 0; queue && builder->has_heights && i < size; i++) {
        if (builder->grounds[i] == NO_TILE)
            choose_ground(builder, i % map->width, i / map->width);
    }
    for (int i = 0; queue && !count && i < size; i++)
        give_ground(builder, i, game_air(builder->linker->game)->id.index);
    return queue && (!count || spread_from(builder, queue, count));
}

static bool build_storey(Builder *builder, int storey, Images layers, const Asset *plan)
{
    MapDef *map = builder->map;
    int size = map->width * map->height;
    builder->storey = storey;
    builder->tiles = map->tiles + storey * size;
    builder->grounds = map->grounds + storey * size;
    for (int i = 0; i < size; i++) {
        builder->tiles[i] = storey ? (uint16_t)game_air(builder->linker->game)->id.index : NO_TILE;
        builder->grounds[i] = NO_TILE;
    }
    for (int i = 0; i < layers.count; i++) {
        if (!read_layer(builder, &layers.items[i]))
            return false;
    }
    return (layers.count || !plan || read_plan(builder, plan)) && spread_grounds(builder);
}

// What is wrong with where it would stand, as the end of a sentence; or NULL.
static const char *spawn_fault(const Builder *builder, const Spawn *spawn)
{
    const MapDef *map = builder->map;
    int storey = map->heights ? spawn->storey : 0;
    int row = storey * map->height + fixed_floor(spawn->at.y);
    int tile = map->tiles[row * map->width + fixed_floor(spawn->at.x)];
    if (builder->linker->game->tiles.items[tile].shape == SHAPE_BLOCK &&
        !(spawn->is_on_top && map->heights))
        return "is in a wall";
    return map->heights && spawn->actor ? spawn_height_fault(map, spawn) : NULL;
}

static void check_drawn_spawn(const Builder *builder, const Spawn *spawn, const Image *layer)
{
    const char *fault = spawn_fault(builder, spawn);
    if (fault)
        report_error(builder->linker->problems,
                     at_pixel(file_of_layer(builder, layer), fixed_floor(spawn->at.x),
                              fixed_floor(spawn->at.y)),
                     "\"%s\" %s", spawn->actor->id.name, fault);
}

static void check_spawn(const Builder *builder, const Spawn *spawn)
{
    const MapDef *map = builder->map;
    int x = fixed_floor(spawn->at.x), y = fixed_floor(spawn->at.y);
    const char *complaint = NULL;
    if (x < 0 || x >= map->width || y < 0 || y >= map->height)
        complaint = "is outside the map";
    else if (spawn->stance < STANCE_ARROW && !node_get(spawn->id.node, "actor"))
        complaint = "names no actor";
    else if (spawn->stance < STANCE_ARROW)
        complaint = spawn_fault(builder, spawn);
    if (complaint && node_get(spawn->id.node, "at"))
        report_error(builder->linker->problems, node_place(spawn->id.node), "the spawn at %s %s",
                     node_get(spawn->id.node, "at"), complaint);
}

// Whether it names an image or a plan, even one that could not be read.
static bool is_drawn(const Linker *linker, const Node *node)
{
    const char *image = node_get(node, "image");
    return (image && image[strspn(image, " |")]) || node_get(node, "plan") ||
           (node_get(node, "like") && linker->problems->errors);
}

static bool is_within_limits(Linker *linker, const MapDef *map)
{
    Place place = node_place(map->id.node);
    if (map->width > MAX_MAP_SIDE || map->height > MAX_MAP_SIDE)
        return report_error(linker->problems, place, "%dx%d tiles is beyond the limit of %dx%d",
                            map->width, map->height, MAX_MAP_SIDE, MAX_MAP_SIDE);
    if (map_storeys(map) > MAX_STOREYS)
        return report_error(linker->problems,
                            node_place(map->storeys.items[MAX_STOREYS - 1].id.node),
                            "beyond the limit of %d storeys, counting the ground", MAX_STOREYS);
    return map->width * map->height * map_storeys(map) <= MAX_CELLS ||
           report_error(linker->problems, place,
                        "%d storeys of %dx%d tiles are beyond the limit of %d tiles in all",
                        map_storeys(map), map->width, map->height, MAX_CELLS);
}

// False if it is beyond the limits.
static bool measure_map(Linker *linker, MapDef *map)
{
    const Node *node = map->id.node;
    if (!map->plan && !map->layers.count && !map->tiled && !is_drawn(linker, node))
        report_error(linker->problems, node_place(node),
                     "<map> needs the attribute \"image\" or \"tiled\"");
    if (map->layers.count) {
        map->width = map->layers.items->width;
        map->height = map->layers.items->height;
    } else if (map->plan) {
        map->width = map->plan->plan.width;
        map->height = map->plan->plan.height;
    }
    if (!linker->game->rules->has_heights)
        map->storeys.count = 0;
    return is_within_limits(linker, map);
}

static bool build_map(Builder *builder, MapDef *map)
{
    Linker *linker = builder->linker;
    builder->map = map;
    builder->drawn_on.count = 0;
    int size = map->width * map->height * map_storeys(map), written = map->spawns.count;
    map->tiles = ARENA_NEW(linker->arena, uint16_t, size);
    map->grounds = ARENA_NEW(linker->arena, uint16_t, size);
    bool built = size && map->tiles && map->grounds && may_have_spawns(builder, written) &&
                 build_storey(builder, 0, map->layers, map->plan);
    FOR_EACH (const StoreyDef, storey, map->storeys) {
        if (!is_drawn(linker, storey->id.node))
            report_error(linker->problems, node_place(storey->id.node),
                         "<storey> needs the attribute \"image\"");
        built = built && build_storey(builder, storey->id.index + 1, storey->layers, storey->plan);
    }
    built = built && (!linker->game->rules->has_heights || finish_heights(linker, map));
    for (int i = 0; built && i < written; i++)
        check_spawn(builder, &map->spawns.items[i]);
    for (int i = 0; built && i < builder->drawn_on.count; i++)
        check_drawn_spawn(builder, &map->spawns.items[written + i], builder->drawn_on.items[i]);
    return built;
}

static bool is_wanted(const Linker *linker, const MapDef *map)
{
    const char *name = linker->options.sketched;
    const MapDef *named = name ? find_declared(linker, &map_element, name) : map;
    return map == (named ? named : linker->game->maps.items);
}

// Tiled lets many objects share a name, and such a name says nothing about which spawn is meant.
// Only the first, `written` ones can have a name. The list must have stopped growing.
static void index_spawns(Linker *linker, MapDef *map, int written)
{
    NameTable first = {0};
    for (int i = 0; i < written; i++) {
        Spawn *spawn = &map->spawns.items[i];
        if (!spawn->id.name || !*spawn->id.name)
            continue;
        Spawn *namesake = name_table_get(&first, spawn->id.name);
        if (namesake)
            namesake->has_own_name = false;
        else
            spawn->has_own_name = name_table_set(&first, &linker->scratch, spawn->id.name, spawn);
    }
    FOR_EACH (Spawn, spawn, map->spawns) {
        if (!spawn->has_own_name)
            continue;
        name_table_set(&map->named_spawns, linker->arena, spawn->id.name, spawn);
        for (FormerNames was = {&spawn->id}; next_former_name(&was);) {
            const char *name = arena_format(linker->arena, "%s", was.name);
            if (name && !name_table_get(&first, name))
                name_table_set(&map->named_spawns, linker->arena, name, spawn);
        }
    }
}

void finish_maps(Linker *linker)
{
    Game *game = linker->game;
    Builder builder = {linker};
    game->tiles.items[game->tiles.count] =
        (TileDef){{"", .index = game->tiles.count}, .is_air = true, .pace = FIXED_ONE};
    FOR_EACH (const TileDef, tile, game->tiles)
        builder.has_heights |= game->rules->has_heights && tile_has_heights(tile);
    gather_colors(&builder);
    FOR_EACH (const Spawn, object, game->objects) {
        if (object->stance < STANCE_ARROW && !object->actor && !node_get(object->id.node, "actor"))
            report_error(linker->problems, node_place(object->id.node), "<object> names no actor");
    }
    FOR_EACH (MapDef, map, game->maps) {
        int written = map->spawns.count;
        bool is_sound =
            measure_map(linker, map) && (!is_wanted(linker, map) || build_map(&builder, map));
        index_spawns(linker, map, written);
        if (!is_sound && linker->options.sketched)
            map->width = map->height = 0, map->tiles = map->grounds = NULL, map->heights = NULL;
        bool has_follower = map->id.index + 1 < game->maps.count;
        map->next = map->is_last ? NULL : map->next ? map->next : has_follower ? map + 1 : NULL;
        map->secret = map->secret ? map->secret : map;
        map->level = map->has_level ? map->level : map->id.index + 1;
        map->title = map->title ? map->title : map->id.name;
        map->tally = map->tally ? map->tally : GAME_FIND(game->screens, "tally");
        map->ending = map->ending ? map->ending : GAME_FIND(game->screens, "victory");
    }
}
