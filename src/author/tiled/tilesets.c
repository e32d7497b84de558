// Finds the tile that a gid stands for. A tileset is read only once one of its tiles is wanted,
// since maps often list some that they do not use, and that lie elsewhere on their maker's disk.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "author/tiled/reader.h"

enum { MOST_SETS = 1000 };

static Tilesets gather_sets(Tiled *tiled, const Node *owner)
{
    Tilesets sets = {0};
    FOR_EACH (Node *const, entry, owner->children) {
        if (!node_is(*entry, "tileset"))
            continue;
        if (sets.count == MOST_SETS) {
            tiled_error(tiled, node_place(*entry), "beyond the limit of %d tilesets", MOST_SETS);
            break;
        }
        TilesetEntry *slot = LIST_ADD(&tiled->scratch, sets);
        if (slot)
            *slot = (TilesetEntry){
                *entry, (uint32_t)tiled_whole(tiled, *entry, "firstgid", 1, GID_BITS, 1)};
    }
    return sets;
}

Tilesets tilesets_read(Tiled *tiled, const Node *owner)
{
    bool is_new = false;
    Tilesets *sets = recall(tiled, &tiled->indexes, (uintptr_t)owner, sizeof *sets, &is_new);
    if (sets && is_new)
        *sets = gather_sets(tiled, owner);
    return sets ? *sets : (Tilesets){0};
}

NameTable tiles_by_id(const Node *set, Arena *arena)
{
    NameTable tiles = {0};
    FOR_EACH (Node *const, tile, set->children) {
        if (node_is(*tile, "tile") && node_get(*tile, "id"))
            name_table_set(&tiles, arena, node_get(*tile, "id"), *tile);
    }
    return tiles;
}

static const Node *node_of(Tiled *tiled, const Node *entry)
{
    Mention source = node_mention(entry, "source");
    if (!source.path)
        return entry;
    if (strncmp(source.path, ":/", 2) != 0 && strncmp(source.path, "qrc:/", 5) != 0)
        return tiled_document(tiled, source, "tileset");
    tiled_error(tiled, attribute_place(entry, "source"),
                "the map has a tile of \"%.100s\", which is built into Tiled for automapping",
                source.path);
    return NULL;
}

// NULL after an error.
static const Tileset *open_set(Tiled *tiled, const Node *entry)
{
    const Node *node = node_of(tiled, entry);
    bool is_new = false;
    Tileset *set =
        node ? recall(tiled, &tiled->indexes, (uintptr_t)node, sizeof *set, &is_new) : NULL;
    if (!set || !is_new)
        return set;
    const Node *offset = node_child(node, "tileoffset");
    *set = (Tileset){node,
                     node_child(node, "image"),
                     tiles_by_id(node, &tiled->scratch),
                     {tiled_optional_number(tiled, offset, "x", 0),
                      tiled_optional_number(tiled, offset, "y", 0)}};
    warn_of_properties(tiled, node_child(node, "properties"), "", &tile_element);
    return set;
}

TilesetTile tileset_tile(const Tileset *set, int id)
{
    char key[16];
    snprintf(key, sizeof key, "%d", id);
    return (TilesetTile){set, id, name_table_get(&set->tiles, key)};
}

TilesetTile tilesets_find(Tiled *tiled, Tilesets sets, uint32_t gid)
{
    TilesetEntry *best = NULL;
    gid &= GID_BITS;
    FOR_EACH (TilesetEntry, entry, sets) {
        if (entry->first_gid <= gid && (!best || entry->first_gid > best->first_gid))
            best = entry;
    }
    if (best && !best->is_opened) {
        best->set = open_set(tiled, best->node);
        best->is_opened = true;
    }
    if (best && best->set)
        return tileset_tile(best->set, (int)(gid - best->first_gid));
    return (TilesetTile){.is_unreadable = best};
}

// A tile of a collection may be a part of its image, or the whole.
static double side_of(Tiled *tiled, TilesetTile tile, const char *own, const char *of_set)
{
    const Node *image = node_child(tile.node, "image");
    double side = tiled_optional_number(tiled, tile.set->node, of_set, 0);
    side = tiled_optional_number(tiled, image, own, side);
    return tiled_optional_number(tiled, image ? tile.node : NULL, own, side);
}

Spot tile_size(Tiled *tiled, TilesetTile tile)
{
    return (Spot){side_of(tiled, tile, "width", "tilewidth"),
                  side_of(tiled, tile, "height", "tileheight")};
}

static bool set_says(TilesetTile tile, const char *attribute, const char *value)
{
    const char *text = node_get(tile.set->node, attribute);
    return text && names_match(text, value);
}

Spot tile_offset(Tiled *tiled, TilesetTile tile, Spot size)
{
    Spot own = tile_size(tiled, tile);
    Spot scale = {own.x > 0 ? size.x / own.x : 1, own.y > 0 ? size.y / own.y : 1};
    if (set_says(tile, "fillmode", "preserve-aspect-fit"))
        scale.x = scale.y = fmin(scale.x, scale.y);
    return (Spot){tile.set->offset.x * scale.x, tile.set->offset.y * scale.y};
}

Spot tile_offset_in_cell(Tiled *tiled, TilesetTile tile)
{
    if (tile.set->offset.x == 0 && tile.set->offset.y == 0)
        return (Spot){0};
    Spot own = tile_size(tiled, tile);
    Spot cell = {tiled_optional_number(tiled, tiled->map, "tilewidth", 0),
                 tiled_optional_number(tiled, tiled->map, "tileheight", 0)};
    bool fills_cell =
        (own.x == cell.x && own.y == cell.y) || set_says(tile, "tilerendersize", "grid");
    if (!fills_cell || cell.x < 1 || cell.y < 1)
        return (Spot){0};
    Spot offset = tile_offset(tiled, tile, cell);
    return (Spot){offset.x / cell.x, offset.y / cell.y};
}
