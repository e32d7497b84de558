#include "author/tiled/tiled.h"

#include "author/tiled/reader.h"

typedef struct {
    int left, top, right, bottom; // all included
} Extent;

static void widen(Tiled *tiled, LayerChunk patch, void *context)
{
    (void)tiled;
    Extent *extent = context;
    for (int i = 0; i < patch.area.width * patch.area.height; i++) {
        int x = patch.area.x + i % patch.area.width, y = patch.area.y + i / patch.area.width;
        if (patch.gids[i] & GID_BITS)
            *extent = (Extent){min_int(extent->left, x), min_int(extent->top, y),
                               max_int(extent->right, x), max_int(extent->bottom, y)};
    }
}

// An infinite map is the least rectangle that holds all its tiles.
static Rect find_bounds(Tiled *tiled)
{
    tiled->is_infinite = tiled_whole(tiled, tiled->map, "infinite", 0, 1, 0);
    if (!tiled->is_infinite)
        return (Rect){0, 0, (int)tiled_whole(tiled, tiled->map, "width", 1, INT32_MAX, 0),
                      (int)tiled_whole(tiled, tiled->map, "height", 1, INT32_MAX, 0)};
    Extent extent = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    patches_visit(tiled, widen, &extent);
    if (extent.left <= extent.right)
        return (Rect){extent.left, extent.top, extent.right - extent.left + 1,
                      extent.bottom - extent.top + 1};
    if (!tiled->failed)
        tiled_error(tiled, node_place(tiled->map), "the map is infinite, but has no tile");
    return (Rect){0};
}

static bool measure(Tiled *tiled)
{
    const char *orientation = node_get(tiled->map, "orientation");
    if (orientation && !names_match(orientation, "orthogonal"))
        return tiled_error(tiled, attribute_place(tiled->map, "orientation"),
                           "the map is %.100s, but must be orthogonal", orientation);
    Rect bounds = tiled->bounds = find_bounds(tiled);
    if (bounds.width > MAX_MAP_SIDE || bounds.height > MAX_MAP_SIDE)
        tiled_error(tiled, node_place(tiled->map), "%dx%d tiles is beyond the limit of %dx%d",
                    bounds.width, bounds.height, MAX_MAP_SIDE, MAX_MAP_SIDE);
    return !tiled->failed;
}

static void convert(Tiled *tiled)
{
    const char *name = node_get(tiled->owner, "plan");
    const Asset *made =
        name ? assets_find(&tiled->sources->game->pack.assets, ASSET_PLAN, name) : NULL;
    if (made && made->plan.legend) // before the game was packed
        return;
    if (node_get(tiled->owner, "image") || node_get(tiled->owner, "plan")) {
        tiled_error(tiled, node_place(tiled->owner),
                    "a <map> has only one of \"image\", \"tiled\" and \"plan\"");
        return;
    }
    tiled->map = tiled_map(tiled);
    if (!tiled->map || !measure(tiled))
        return;
    tiled->tilesets = tilesets_read(tiled, tiled->map);
    find_tiled_project(tiled);
    storeys_find(tiled);
    if (tiled->bounds.width * tiled->bounds.height * (tiled->storey_count + 1) > MAX_CELLS)
        tiled_error(tiled, node_place(tiled->map),
                    "its storeys are beyond the limit of %d tiles in all", MAX_CELLS);
    if (tiled->failed)
        return;
    cells_convert(tiled);
    objects_convert(tiled);
    if (tiled->failed || tiled->arena->failed)
        return;
    spawns_settle(tiled);
    warn_of_layers(tiled);
}

static bool is_wanted(const Pack *pack, const Node *node, const char *element)
{
    return names_match(node->name, element) && node_get(node, "name") && pack_wants(pack, node);
}

static NameTable index_elements(Sources *sources, const char *element)
{
    const Pack *pack = &sources->game->pack;
    NameTable names = {0};
    FOR_EACH (Node *const, layer, pack->layers) {
        FOR_EACH (Node *const, node, (*layer)->children) {
            if (is_wanted(pack, *node, element))
                name_table_set(&names, &sources->scratch, node_get(*node, "name"), *node);
        }
    }
    return names;
}

void tiled_convert_all(Sources *sources)
{
    Game *game = sources->game;
    NameTable tiles = index_elements(sources, "tile"), actors = index_elements(sources, "actor");
    NameTable maps = index_elements(sources, "map");
    TiledShelf shelf = {0};
    FOR_EACH (Node *const, layer, game->pack.layers) {
        for (int i = 0; i < (*layer)->children.count; i++) { // which grow meanwhile
            Node *node = (*layer)->children.items[i];
            if (!is_wanted(&game->pack, node, "map") || !node_get(node, "tiled") ||
                name_table_get(&maps, node_get(node, "name")) != node)
                continue;
            Tiled tiled = {sources,           sources->problems, &game->arena,    .tiles = &tiles,
                           .actors = &actors, .owner = node,     .layer = *layer, .shelf = &shelf};
            convert(&tiled);
            game->arena.failed |= tiled.scratch.failed;
            arena_clear(&tiled.scratch);
            sheets_trim(&shelf.sheets);
        }
    }
    game->arena.failed |= sources->scratch.failed || shelf.arena.failed;
    arena_clear(&shelf.arena);
    arena_clear(&shelf.sheets.arena);
}
