// Stacks the layers' tiles on each cell, and makes a <tile> of each different stack.
#include <string.h>

#include "author/tiled/reader.h"

enum { DEEPEST_LIKE = 32 };

// What a gid does to a cell. With an error it does nothing.
typedef struct {
    const char *actor;
    const Node *attributes; // of its spawns
    Spot offset;            // of those, from the middle of the cell
    uint16_t class, look;
    bool has_floor, has_ceiling; // its class has
} CellPaint;

typedef struct {
    NameTable layers, brushes, classes, overlays, codes;
    LIST(const char *) legend;
    int air; // its code, from 1
} Memory;

static bool has_room(Tiled *tiled, int count)
{
    return count < MAX_TILES || tiled_error(tiled, node_place(tiled->map),
                                            "beyond the limit of %d different tiles", MAX_TILES);
}

static uint16_t keep_look(Tiled *tiled, Look look)
{
    Look *slot = look.frames.count && has_room(tiled, tiled->looks.count)
                     ? LIST_ADD(&tiled->scratch, tiled->looks)
                     : NULL;
    if (!slot)
        return 0;
    *slot = look;
    return (uint16_t)tiled->looks.count;
}

// The attribute that a <tile> has or inherits, or "".
static const char *stated(const Tiled *tiled, const Node *tile, const char *attribute)
{
    for (int depth = 0; tile && depth < DEEPEST_LIKE; depth++) {
        if (node_get(tile, attribute))
            return node_get(tile, attribute);
        tile = node_get(tile, "like") ? name_table_get(tiled->tiles, node_get(tile, "like")) : NULL;
    }
    return "";
}

static bool states(const Tiled *tiled, const Node *tile, const char *attribute)
{
    return *stated(tiled, tile, attribute);
}

static bool has_faces(const Tiled *tiled, const Node *tile)
{
    static const char *const faces[] = {"wall", "north", "east", "south", "west"};
    bool has_any = false;
    for (int i = 0; i < COUNT_OF(faces); i++)
        has_any |= states(tiled, tile, faces[i]);
    return has_any;
}

bool cell_is_wall(const Tiled *tiled, int x, int y, int storey)
{
    Pile stack = tiled->piles[(storey * tiled->bounds.height + y) * tiled->bounds.width + x];
    const Node *class = stack.class ? tiled->classes.items[stack.class - 1] : NULL;
    return stack.wall || (has_faces(tiled, class) &&
                          !name_is_among(stated(tiled, class, "shape"), "door thin column"));
}

static CellPaint class_brush(Tiled *tiled, Memory *memory, const Node *tile)
{
    bool is_new = false;
    uint16_t *class = recall(tiled, &memory->classes, (uintptr_t)tile, sizeof *class, &is_new);
    const Node **slot = class && is_new && has_room(tiled, tiled->classes.count)
                            ? LIST_ADD(&tiled->scratch, tiled->classes)
                            : NULL;
    if (slot) {
        *slot = tile;
        *class = (uint16_t)tiled->classes.count;
        tiled->has_walls |= has_faces(tiled, tile);
    }
    return (CellPaint){.class = class ? *class : 0,
                       .has_floor = states(tiled, tile, "floor"),
                       .has_ceiling = states(tiled, tile, "ceiling")};
}

// A layer that has heights is known by its number among such layers, from 1; any other by 0.
static int number_layer(Tiled *tiled, Memory *memory, const Node *layer)
{
    bool is_new = false;
    int *number = heights_gather(tiled, &(TiledHeights){0}, properties_of(tiled, layer))
                      ? recall(tiled, &memory->layers, (uintptr_t)layer, sizeof *number, &is_new)
                      : NULL;
    if (number && is_new)
        *number = memory->layers.count;
    return number ? *number : 0;
}

static CellPaint look_brush(Tiled *tiled, Look look, int layer, TiledHeights heights)
{
    look.heights = heights;
    look.origin += 0x9e3779b1U * (uint32_t)layer;
    if (layer && look.name)
        look.name = arena_format(&tiled->scratch, "%s@%d", look.name, layer);
    return (CellPaint){.look = look.name ? keep_look(tiled, look) : 0};
}

// A <tile> that is like a class, but for its heights.
static const Node *raise_class(Tiled *tiled, const char *class, uint32_t gid, int layer,
                               const TiledHeights *heights)
{
    Node *tile = node_add(tiled, tiled->layer, "tile", tiled->map);
    node_set(tiled, tile, "name",
             arena_format(&tiled->scratch, "%s/%s/%u@%d", node_get(tiled->owner, "name"), class,
                          gid, layer));
    node_set(tiled, tile, "like", class);
    heights_state(tiled, heights, tile);
    return tile && node_get(tile, "name") ? tile : NULL;
}

static CellPaint actor_brush(Tiled *tiled, const Node *layer, TilesetTile tile, uint32_t gid)
{
    Node *attributes = ARENA_NEW(&tiled->scratch, Node, 1);
    Properties properties = properties_of(tiled, tile.node);
    const char *class = tiled_class(tile.node);
    properties_offer(tiled, attributes, &spawn_element,
                     properties.defaults ? properties.defaults
                                         : class_defaults(tiled, class, CLASS_OF_OBJECT));
    properties_offer(tiled, attributes, &spawn_element, properties.lists[0]);
    warn_of_attributes(tiled, properties.lists[0], &spawn_element);
    if (gid & FLIP_DIAGONAL || (gid & FLIP_ACROSS && gid & FLIP_DOWN))
        report_warning(tiled->problems, node_place(layer),
                       "a tile of \"%.100s\" is rotated, which does not turn the actor; give the "
                       "tile an \"angle\", or place it as an object",
                       class);
    return (CellPaint){attributes ? class : NULL, attributes, tile_offset_in_cell(tiled, tile)};
}

// A tile's own heights win over its layer's.
static CellPaint make_brush(Tiled *tiled, Memory *memory, const Node *layer, uint32_t gid)
{
    TilesetTile tile = tilesets_find(tiled, tiled->tilesets, gid);
    if (!tile.set && !tile.is_unreadable)
        tiled_error(tiled, node_place(layer), "no tileset has the tile %u", gid & GID_BITS);
    if (!tile.set)
        return (CellPaint){0};
    const char *class = tiled_class(tile.node);
    TiledHeights heights = {0};
    bool has_heights = heights_gather(tiled, &heights, properties_of(tiled, layer));
    has_heights |= heights_gather(tiled, &heights, properties_of(tiled, tile.node));
    int number = number_layer(tiled, memory, layer);
    const Node *named = class ? name_table_get(tiled->tiles, class) : NULL;
    bool is_tile = named && !node_says_yes(named, "abstract");
    if (class && !is_tile && name_table_get(tiled->actors, class))
        return actor_brush(tiled, layer, tile, gid);
    warn_of_tile(tiled, tile, !class && surface_named(layer) <= SURFACE_FLOOR);
    if (!class)
        return look_brush(tiled, tileset_look(tiled, tile, gid), number, heights);
    if (is_tile) {
        named = has_heights ? raise_class(tiled, class, gid, number, &heights) : named;
        return named ? class_brush(tiled, memory, named) : (CellPaint){0};
    }
    tiled_error(tiled, node_place(tile.node), "the class \"%.100s\" names no <tile>%s", class,
                suggest_class(tiled, "tile", class));
    return (CellPaint){0};
}

// The topmost wins, except where it is transparent.
static uint16_t cover(Tiled *tiled, Memory *memory, uint16_t bottom, uint16_t top)
{
    if (!bottom || !tiled->looks.items[top - 1].has_holes)
        return top;
    bool is_new = false;
    uint16_t *both =
        recall(tiled, &memory->overlays, (uint64_t)bottom << 16 | top, sizeof *both, &is_new);
    if (both && is_new && !tiled->failed)
        *both = keep_look(
            tiled, look_over(tiled, &tiled->looks.items[top - 1], &tiled->looks.items[bottom - 1]));
    return both ? *both : 0;
}

Surface surface_named(const Node *layer)
{
    static const char *const words[] = {
        [SURFACE_FLOOR] = "floor", [SURFACE_WALL] = "wall", [SURFACE_CEILING] = "ceiling"};
    const char *given = node_get(layer, "name");
    for (Surface surface = SURFACE_FLOOR; given && surface <= SURFACE_CEILING; surface++) {
        const char *name = given + strspn(given, " "), *word = words[surface];
        while (*word && lower_case(*name) == *word)
            name++, word++;
        if (!*word)
            return surface;
    }
    return SURFACE_NONE;
}

// False after an error.
static bool paint_actor(Tiled *tiled, const CellPaint *brush, LayerChunk patch, int x, int y)
{
    Spot middle = {x + 0.5, y + 0.5};
    Standing standing = {
        {middle.x + brush->offset.x, middle.y + brush->offset.y}, middle, patch.storey};
    Node *spawn = spawn_add(tiled, patch.layer, brush->actor, standing);
    FOR_EACH (const Attribute, given, brush->attributes->attributes)
        node_set(tiled, spawn, given->name, given->value);
    return spawn;
}

static void paint_pile(Tiled *tiled, Memory *memory, const CellPaint *brush, Surface surface,
                       Pile *stack)
{
    if (brush->class)
        *stack = (Pile){brush->class, 0, brush->has_floor ? 0 : stack->floor,
                        brush->has_ceiling ? 0 : stack->ceiling};
    if (!brush->look)
        return;
    uint16_t *look = surface == SURFACE_WALL      ? &stack->wall
                     : surface == SURFACE_CEILING ? &stack->ceiling
                                                  : &stack->floor;
    *look = cover(tiled, memory, *look, brush->look);
    tiled->has_walls |= surface == SURFACE_WALL;
}

static void paint_patch(Tiled *tiled, LayerChunk patch, void *context)
{
    Memory *memory = context;
    Surface surface = surface_named(patch.layer);
    Rect bounds = tiled->bounds;
    uint64_t layer = (uint64_t)number_layer(tiled, memory, patch.layer) << 32;
    Pile *piles = &tiled->piles[patch.storey * bounds.width * bounds.height];
    bool overhangs = false;
    for (int i = 0; i < patch.area.width * patch.area.height; i++) {
        int x = patch.area.x + i % patch.area.width, y = patch.area.y + i / patch.area.width;
        if (!(patch.gids[i] & GID_BITS))
            continue;
        if (x < bounds.x || x >= bounds.x + bounds.width || y < bounds.y ||
            y >= bounds.y + bounds.height) {
            overhangs = true;
            continue;
        }
        bool is_new = false;
        CellPaint *brush =
            recall(tiled, &memory->brushes, layer | patch.gids[i], sizeof *brush, &is_new);
        if (!brush || !has_room(tiled, memory->brushes.count))
            return;
        if (is_new)
            *brush = make_brush(tiled, memory, patch.layer, patch.gids[i]);
        if (brush->actor && !paint_actor(tiled, brush, patch, x, y))
            return;
        paint_pile(tiled, memory, brush, surface,
                   &piles[(y - bounds.y) * bounds.width + x - bounds.x]);
    }
    if (overhangs)
        report_warning(tiled->problems, node_place(patch.layer),
                       "the layer's tiles that are outside the map are left out");
}

// Gives a <tile> one of its pictures, and returns its name with that added.
static const char *dress(Tiled *tiled, Node *tile, const char *name, const char *surface,
                         int number)
{
    if (!number || !name)
        return name;
    Look *look = &tiled->looks.items[number - 1];
    look->asset = look->asset ? look->asset : look_asset(tiled, look);
    node_set(tiled, tile, surface, look->asset);
    heights_state(tiled, &look->heights, tile);
    if (look->frames.count > 1)
        node_set(
            tiled, tile, "frame-time",
            arena_format(&tiled->scratch, "%d.%03d", look->frame_ms / 1000, look->frame_ms % 1000));
    return arena_format(&tiled->scratch, "%s/%s-%s", name, surface, look->name);
}

static uint32_t origin_of(const Tiled *tiled, int look)
{
    return look ? tiled->looks.items[look - 1].origin : 0;
}

// The name of a stack's <tile>. It says what is stacked, by gids, which change when a tileset is
// added; so the tile's origin says the same without them, for saves.
static const char *define(Tiled *tiled, Pile stack)
{
    const char *class =
        stack.class ? node_get(tiled->classes.items[stack.class - 1], "name") : NULL;
    if (class && !stack.floor && !stack.ceiling)
        return class;
    Node *tile = node_add(tiled, tiled->layer, "tile", tiled->map);
    const char *name = node_get(tiled->owner, "name");
    if (class || !(stack.wall || stack.floor || stack.ceiling))
        name = arena_format(&tiled->scratch, "%s/%s", name, class ? class : "empty");
    node_set(tiled, tile, "like", class);
    node_set(tiled, tile, "origin",
             arena_format(&tiled->scratch, "%s/%x/%x/%x", name ? name : "",
                          origin_of(tiled, stack.wall), origin_of(tiled, stack.floor),
                          origin_of(tiled, stack.ceiling)));
    name = dress(tiled, tile, name, "wall", stack.wall);
    name = dress(tiled, tile, name, "floor", stack.floor);
    name = dress(tiled, tile, name, "ceiling", stack.ceiling);
    node_set(tiled, tile, "name", name);
    return tile ? node_get(tile, "name") : NULL;
}

// The legend has no name for it.
static uint16_t code_of_air(Tiled *tiled, Memory *memory)
{
    const char **slot = memory->air ? NULL : LIST_ADD(tiled->arena, memory->legend);
    if (slot) {
        *slot = "";
        memory->air = memory->legend.count;
    }
    tiled->failed |= !memory->air;
    return (uint16_t)max_int(memory->air - 1, 0);
}

static uint16_t code_of(Tiled *tiled, Memory *memory, Pile stack)
{
    uint64_t number = (uint64_t)stack.class << 48 | (uint64_t)stack.wall << 32 |
                      (uint64_t)stack.floor << 16 | stack.ceiling;
    bool is_new = false;
    uint16_t *code = recall(tiled, &memory->codes, number, sizeof *code, &is_new);
    const char *name =
        code && is_new && has_room(tiled, memory->legend.count) ? define(tiled, stack) : NULL;
    const char **slot = name ? LIST_ADD(tiled->arena, memory->legend) : NULL;
    if (slot) {
        *slot = name;
        *code = (uint16_t)(memory->legend.count - 1);
    }
    tiled->failed |= is_new && !slot;
    return code ? *code : 0;
}

// A door or wall stands on plain ground, which is what is left if it goes. Any other class stays
// itself under a new floor.
static Pile ground_of(const Tiled *tiled, Pile stack)
{
    const Node *class = stack.class ? tiled->classes.items[stack.class - 1] : NULL;
    if (!(stack.floor || stack.ceiling) || states(tiled, class, "floor") ||
        states(tiled, class, "ceiling"))
        return stack;
    stack.class = has_faces(tiled, class) ? 0 : stack.class;
    return stack;
}

// The storeys share one legend, which is only complete once all have their codes.
static Plan code_storey(Tiled *tiled, Memory *memory, int storey)
{
    int size = tiled->bounds.width * tiled->bounds.height;
    uint16_t *tiles = ARENA_NEW(tiled->arena, uint16_t, size);
    uint16_t *grounds = ARENA_NEW(tiled->arena, uint16_t, size);
    tiled->failed |= !tiles || !grounds;
    for (int i = 0; tiles && grounds && i < size && !tiled->failed; i++) {
        Pile stack = tiled->piles[storey * size + i];
        bool is_air = storey && !(stack.class || stack.wall || stack.floor || stack.ceiling);
        stack = stack.wall ? (Pile){.wall = stack.wall} : stack;
        grounds[i] =
            is_air ? code_of_air(tiled, memory) : code_of(tiled, memory, ground_of(tiled, stack));
        tiles[i] = stack.class ? code_of(tiled, memory, (Pile){stack.class}) : grounds[i];
    }
    return (Plan){tiled->bounds.width, tiled->bounds.height, tiles, .grounds = grounds};
}

void cells_convert(Tiled *tiled)
{
    int size = tiled->bounds.width * tiled->bounds.height, count = tiled->storey_count + 1;
    Memory memory = {0};
    Plan plans[MAX_STOREYS];
    tiled->piles = ARENA_NEW(&tiled->scratch, Pile, size * count);
    tiled->failed |= !tiled->piles;
    if (!tiled->piles)
        return;
    patches_visit(tiled, paint_patch, &memory);
    for (int storey = 0; storey < count; storey++)
        plans[storey] = code_storey(tiled, &memory, storey);
    for (int storey = 0; storey < count && !tiled->failed; storey++) {
        Asset *asset = tiled_asset(tiled, ASSET_PLAN);
        if (!asset)
            return;
        asset->plan = plans[storey];
        asset->plan.legend = memory.legend.items;
        asset->plan.legend_size = memory.legend.count;
        node_set(tiled, storey ? tiled->storeys[storey - 1].node : tiled->owner, "plan",
                 asset->name);
    }
}
