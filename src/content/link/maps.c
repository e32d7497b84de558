// Turns each map's images or plan into a grid of tiles and a list of spawns.
#include <string.h>

#include "content/identity.h"
#include "content/link/map_builder.h"

enum { NO_TILE = UINT16_MAX };

static bool may_have_spawns(const Builder *builder, int count)
{
    const MapDef *map = builder->map;
    return count <= MAX_SPAWNS || report_error(builder->linker->problems, node_place(map->id.node),
                                               "the map \"%s\" is beyond the limit of %d actors",
                                               map->id.name, MAX_SPAWNS);
}

bool add_spawn(Builder *builder, Spawn spawn, int x, int y)
{
    MapDef *map = builder->map;
    if (!may_have_spawns(builder, map->spawns.count + 1))
        return false;
    spawn.at = point_of_tile(x, y);
    Spawn *slot = LIST_ADD(builder->linker->arena, map->spawns);
    return slot && (*slot = spawn, true);
}

// Doors, walls and the cells of actors take their floor and ceiling from the nearest tile that has
// its own.
static bool spread_grounds(Builder *builder)
{
    MapDef *map = builder->map;
    const TileDef *tiles = builder->linker->game->tiles.items;
    int size = map->width * map->height, count = 0;
    int *queue = ARENA_NEW(&builder->linker->scratch, int, size);
    for (int i = 0; queue && i < size; i++) {
        const TileDef *tile = map->tiles[i] == NO_TILE ? NULL : &tiles[map->tiles[i]];
        if (map->grounds[i] == NO_TILE && tile && (tile->shape == SHAPE_OPEN || tile->floor.count))
            map->grounds[i] = map->tiles[i];
        if (tile && tile->shape == SHAPE_OPEN)
            queue[count++] = i;
    }
    if (queue && !count)
        return report_error(builder->linker->problems, node_place(map->id.node),
                            "the map \"%s\" has no open tile to stand on", map->id.name);
    // Spreading crosses walls that have a floor of their own, so `nearest` is kept apart.
    uint16_t *nearest = ARENA_NEW(&builder->linker->scratch, uint16_t, size);
    for (int i = 0; nearest && i < count; i++)
        nearest[queue[i]] = (uint16_t)(map->grounds[queue[i]] + 1);
    for (int next = 0; nearest && next < count; next++) {
        int at = queue[next];
        for (Side side = 0; side < SIDES; side++) {
            int x = at % map->width + side_dx(side), y = at / map->width + side_dy(side);
            if (x >= 0 && x < map->width && y >= 0 && y < map->height &&
                !nearest[y * map->width + x])
                nearest[queue[count++] = y * map->width + x] = nearest[at];
        }
        if (map->grounds[at] == NO_TILE)
            map->grounds[at] = (uint16_t)(nearest[at] - 1);
        if (map->tiles[at] == NO_TILE)
            map->tiles[at] = map->grounds[at];
    }
    return queue && nearest;
}

static bool is_in_wall(const Builder *builder, const Spawn *spawn)
{
    const MapDef *map = builder->map;
    int cell = fixed_floor(spawn->at.y) * map->width + fixed_floor(spawn->at.x);
    return builder->linker->game->tiles.items[map->tiles[cell]].shape == SHAPE_BLOCK;
}

static void check_drawn_spawn(const Builder *builder, const Spawn *spawn, const Image *layer)
{
    if (is_in_wall(builder, spawn))
        report_error(builder->linker->problems,
                     at_pixel(file_of_layer(builder, layer), fixed_floor(spawn->at.x),
                              fixed_floor(spawn->at.y)),
                     "\"%s\" is in a wall", spawn->actor->id.name);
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
    else if (spawn->stance < STANCE_ARROW && is_in_wall(builder, spawn))
        complaint = "is in a wall";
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

static void build_map(Builder *builder, MapDef *map)
{
    Linker *linker = builder->linker;
    const Node *node = map->id.node;
    builder->map = map;
    builder->drawn_on.count = 0;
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
    if (map->width > MAX_MAP_SIDE || map->height > MAX_MAP_SIDE) {
        report_error(linker->problems, node_place(node), "%dx%d tiles is beyond the limit of %dx%d",
                     map->width, map->height, MAX_MAP_SIDE, MAX_MAP_SIDE);
        return;
    }
    int size = map->width * map->height, written = map->spawns.count;
    map->tiles = ARENA_NEW(linker->arena, uint16_t, size);
    map->grounds = ARENA_NEW(linker->arena, uint16_t, size);
    bool built = size && map->tiles && map->grounds && may_have_spawns(builder, written);
    for (int i = 0; built && i < size; i++)
        map->tiles[i] = map->grounds[i] = NO_TILE;
    for (int i = 0; built && i < map->layers.count; i++)
        built = read_layer(builder, &map->layers.items[i]);
    built = built && (map->layers.count || read_plan(builder, &map->plan->plan)) &&
            spread_grounds(builder);
    for (int i = 0; built && i < written; i++)
        check_spawn(builder, &map->spawns.items[i]);
    for (int i = 0; built && i < builder->drawn_on.count; i++)
        check_drawn_spawn(builder, &map->spawns.items[written + i], builder->drawn_on.items[i]);
}

// Tiled lets many objects share a name, and such a name says nothing about which spawn is meant.
static void index_spawns(Linker *linker, MapDef *map)
{
    NameTable first = {0};
    FOR_EACH (Spawn, spawn, map->spawns) {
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
    gather_colors(&builder);
    FOR_EACH (const Spawn, object, game->objects) {
        if (object->stance < STANCE_ARROW && !object->actor && !node_get(object->id.node, "actor"))
            report_error(linker->problems, node_place(object->id.node), "<object> names no actor");
    }
    FOR_EACH (MapDef, map, game->maps) {
        index_spawns(linker, map);
        build_map(&builder, map);
        bool has_follower = map->id.index + 1 < game->maps.count;
        map->next = map->is_last ? NULL : map->next ? map->next : has_follower ? map + 1 : NULL;
        map->secret = map->secret ? map->secret : map;
        map->level = map->has_level ? map->level : map->id.index + 1;
        map->title = map->title ? map->title : map->id.name;
        map->tally = map->tally ? map->tally : GAME_FIND(game->screens, "tally");
        map->ending = map->ending ? map->ending : GAME_FIND(game->screens, "victory");
    }
}
