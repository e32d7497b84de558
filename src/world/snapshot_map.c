// The map in a snapshot. It is stored in full, so that a save still opens after its level has been
// redrawn, and a tile that the game has lost is replaced by one that plays alike.
#include <stdio.h>
#include <string.h>

#include "world/snapshot.h"

enum { MOST_LINKS = 1 << 20, LONGEST_PUSH = 1 << 24 };

typedef struct {
    Snapshot *snapshot;
    Archive *archive;
    World *world;
    const Legend *legend;
    Arena *scratch;
    uint32_t *behaviours; // of the legend's tiles, as they were; 0 if that is not known
    NameTable by_behaviour, by_origin; // the game's tiles, once any is looked for
} MapPart;

// ---- Tiles -------------------------------------------------------------------------------------

typedef struct {
    char text[9];
} Hex;

static Hex hex(uint32_t number)
{
    Hex digits;
    snprintf(digits.text, sizeof digits.text, "%08x", (unsigned)number);
    return digits;
}

static uint32_t origin_of(const TileDef *tile)
{
    return tile && tile->origin ? text_fingerprint(tile->origin) : 0;
}

static void index_tile(MapPart *s, NameTable *table, uint32_t key, const TileDef *tile)
{
    const char *name = arena_format(s->scratch, "%s", hex(key).text);
    if (name)
        name_table_set(table, s->scratch, name, (TileDef *)tile);
}

// Of tiles that play alike, the one that the map has most of wins, as the likeliest to be plain.
static void index_tiles(MapPart *s)
{
    const MapDef *map = s->world->map;
    int *uses =
        s->by_behaviour.count ? NULL : ARENA_NEW(s->scratch, int, s->world->game->tiles.count + 1);
    if (!uses)
        return;
    for (int i = 0; i < map->width * map->height * map_storeys(map); i++)
        uses[map->tiles[i]]++;
    FOR_EACH (const TileDef, tile, s->world->game->tiles) {
        const TileDef *rival = name_table_get(&s->by_behaviour, hex(tile->behaviour).text);
        if (!rival || uses[tile->id.index] > uses[rival->id.index])
            index_tile(s, &s->by_behaviour, tile->behaviour, tile);
        if (tile->origin)
            index_tile(s, &s->by_origin, origin_of(tile), tile);
    }
}

// A tile that was made from a Tiled map has a name such as "cave/wall-3", "cave/floor-2" or
// "cave/lava/floor-2", which says how it plays: as a plain wall, as plain ground, or as its class.
// Returns 0 for any other name.
static uint32_t behaviour_by_name(const Game *game, const char *name)
{
    const char *slash = strchr(name, '/'), *kind = slash ? slash + 1 : "";
    bool is_wall = strncmp(kind, "wall-", 5) == 0;
    bool is_ground = strncmp(kind, "floor-", 6) == 0 || strncmp(kind, "ceiling-", 8) == 0 ||
                     strcmp(kind, "empty") == 0;
    char class[LONGEST_NAME + 1];
    snprintf(class, sizeof class, "%.*s", (int)strcspn(kind, "/"), kind);
    const TileDef *tile = strchr(kind, '/') ? GAME_FIND(game->tiles, class) : NULL;
    if (tile || !(is_wall || is_ground))
        return tile ? tile->behaviour : 0;
    return tile_behaviour(
        &(TileDef){.shape = is_wall ? SHAPE_BLOCK : SHAPE_OPEN, .pace = FIXED_ONE});
}

// A Tiled map's tiles go by their pictures, since their names change with its gids.
static void archive_tile_traits(MapPart *s)
{
    const Game *game = s->world->game;
    const Legend *legend = s->legend;
    bool reads = archive_reads(s->archive), is_old = s->archive->version == 1;
    for (int i = 0; i < legend->count && archive_ok(s->archive); i++) {
        const TileDef *tile = reads ? legend->definitions[i] : &game->tiles.items[i];
        uint32_t behaviour = reads ? 0 : tile->behaviour, origin = reads ? 0 : origin_of(tile);
        if (!is_old) {
            archive_bits(s->archive, &behaviour);
            archive_bits(s->archive, &origin);
        }
        if (!reads)
            continue;
        if (origin && (!tile || (tile->origin && origin_of(tile) != origin))) {
            index_tiles(s);
            legend->definitions[i] = tile = name_table_get(&s->by_origin, hex(origin).text);
        }
        uint32_t by_name =
            !tile && (origin || is_old) ? behaviour_by_name(game, legend->names[i]) : 0;
        s->behaviours[i] = by_name ? by_name : behaviour;
    }
}

// The tile that an entry of the legend stands for now. For one that is lost, the best stand-in is
// what the map has at that cell now, which is given as `painted` unless it is -1.
static uint16_t tile_now(MapPart *s, int entry, int painted)
{
    if (entry < 0 && s->snapshot->has_heights)
        return (uint16_t)game_air(s->world->game)->id.index;
    const TileDef *tile = legend_definition(s->legend, entry);
    uint32_t behaviour = entry >= 0 && s->behaviours ? s->behaviours[entry] : 0;
    if (!tile && behaviour) {
        if (painted >= 0 && s->world->game->tiles.items[painted].behaviour == behaviour)
            return (uint16_t)painted;
        index_tiles(s);
        tile = name_table_get(&s->by_behaviour, hex(behaviour).text);
    }
    if (!tile && !s->snapshot->edited) // which is about to be redrawn
        legend_refuse(s->archive, s->legend, entry);
    return (uint16_t)(tile ? tile->id.index : 0);
}

static int archive_tile(MapPart *s, int index)
{
    const TileDef *tile = &s->world->game->tiles.items[index];
    return archive_entry(s->archive, s->legend, tile == game_air(s->world->game) ? NULL : tile);
}

// ---- The rest ----------------------------------------------------------------------------------

static bool cells_match(const Cell *a, const Cell *b)
{
    return a->tile == b->tile && a->ground == b->ground && a->area == b->area &&
           a->door == b->door && a->flags == b->flags;
}

// Runs of equal cells.
static void archive_cells(MapPart *s, Cell *cells, int size)
{
    Archive *archive = s->archive;
    const MapDef *map = s->world->map;
    bool is_same_size = map->width == s->world->grid.width &&
                        map->height == s->world->grid.height &&
                        map_storeys(map) >= s->world->grid.storeys;
    for (int at = 0, run = 1; at < size && archive_ok(archive); at += run) {
        for (run = 1; !archive_reads(archive) && at + run < size; run++) {
            if (!cells_match(&cells[at], &cells[at + run]))
                break;
        }
        archive_int(archive, &run, 1, size - at);
        Cell cell = cells[at];
        int tile = archive_tile(s, cell.tile), ground = archive_tile(s, cell.ground);
        cell.area = (uint16_t)archive_number(archive, cell.area, 0, UINT16_MAX);
        cell.door =
            (uint16_t)archive_number(archive, cell.door, 0, max_int(s->world->doors.count - 1, 0));
        cell.flags = (uint8_t)archive_number(archive, cell.flags, 0, UINT8_MAX);
        for (int i = at; archive_reads(archive) && archive_ok(archive) && i < at + run; i++) {
            cell.tile = tile_now(s, tile, is_same_size ? map->tiles[i] : -1);
            cell.ground = tile_now(s, ground, is_same_size ? map->grounds[i] : -1);
            cells[i] = cell;
        }
    }
}

// A tile may have been made a door since, and then has none hung yet.
static void hang_new_doors(MapPart *s)
{
    World *world = s->world;
    for (int i = 0; i < grid_size(&world->grid) && archive_ok(s->archive); i++) {
        const Cell *cell = &world->grid.cells[i];
        const TileDef *tile = cell_tile(world, cell), *ground = cell_ground(world, cell);
        if (!world->doors.count && tile->shape != SHAPE_DOOR && ground->shape == SHAPE_DOOR)
            archive_fail(s->archive, "the tile \"%.60s\" has become a door", ground->id.name);
        if (tile->shape != SHAPE_DOOR)
            continue;
        Site site = grid_site(&world->grid, i);
        const Door *door = world->doors.count ? &world->doors.items[cell->door] : NULL;
        if ((!door || !sites_match(door_site(door), site)) && !world_set_plane(world, site, tile))
            archive_fail(s->archive, "there is no room for its doors");
    }
}

// Saves the length of a list, or makes a list of the length that was saved.
#define ARCHIVE_LENGTH(s, list, most)                                                              \
    ((list).items = archive_length(s, (list).items, &(list).count, &(list).capacity,               \
                                   sizeof *(list).items, most))

static void *archive_length(MapPart *s, void *items, int *count, int *capacity, size_t size,
                            int most)
{
    archive_int(s->archive, count, 0, most);
    if (!archive_reads(s->archive))
        return items;
    items = arena_alloc(&s->world->arena, *count, size);
    if (!items)
        archive_fail(s->archive, "out of memory");
    *capacity = *count = items ? *count : 0;
    return items;
}

static void archive_spot(MapPart *s, int *x, int *y, int *storey)
{
    Site site = {*x, *y, *storey};
    snapshot_site(s->snapshot, &site);
    *x = site.x;
    *y = site.y;
    *storey = site.storey;
}

static void archive_doors(MapPart *s)
{
    Archive *archive = s->archive;
    ARCHIVE_LENGTH(s, s->world->doors, MAX_DOORS);
    FOR_EACH (Door, door, s->world->doors) {
        archive_spot(s, &door->x, &door->y, &door->storey);
        archive_flag(archive, &door->north_south);
        archive_int(archive, &door->mode, DOOR_CLOSED, DOOR_CLOSING);
        archive_int(archive, &door->opening, 0, DOOR_FULLY_OPEN);
        archive_int(archive, &door->held, INT16_MIN, INT16_MAX);
        if (archive_reads(archive))
            door->previous_opening = door->opening;
    }
}

static void archive_push_walls(MapPart *s)
{
    Archive *archive = s->archive;
    ARCHIVE_LENGTH(s, s->world->push_walls, UINT16_MAX);
    FOR_EACH (PushWall, wall, s->world->push_walls) {
        archive_spot(s, &wall->x, &wall->y, &wall->storey);
        if (s->snapshot->has_heights)
            archive_int(archive, &wall->top, BEDROCK / 2, OPEN_SKY / 2);
        archive_int(archive, &wall->direction, 0, SIDES - 1);
        int tile = archive_tile(s, wall->tile);
        if (archive_reads(archive))
            wall->tile = tile_now(s, tile, -1);
        archive_int(archive, &wall->goal, 0, LONGEST_PUSH);
        archive_int(archive, &wall->progress, 0, wall->goal);
        if (s->world->game->tiles.items[wall->tile].shape == SHAPE_DOOR ||
            !grid_contains(&s->world->grid, wall->x + side_dx(wall->direction),
                           wall->y + side_dy(wall->direction)))
            archive_fail(archive, "a push wall in it is damaged");
    }
}

static void archive_areas(MapPart *s)
{
    Areas *areas = &s->world->areas;
    archive_int(s->archive, &areas->count, 0, NO_AREA);
    if (archive_reads(s->archive) && !areas_allocate(areas))
        archive_fail(s->archive, "out of memory");
    ARCHIVE_LENGTH(s, areas->links, MOST_LINKS);
    FOR_EACH (AreaLink, link, areas->links) {
        archive_int(s->archive, &link->a, 0, areas->count - 1);
        archive_int(s->archive, &link->b, 0, areas->count - 1);
        archive_int(s->archive, &link->doors, 0, UINT8_MAX);
    }
}

void snapshot_map(Snapshot *snapshot)
{
    Archive *archive = snapshot->archive;
    World *world = snapshot->world;
    MapPart part = {snapshot, archive, world, &snapshot->tiles, &snapshot->legends.arena};
    Grid *grid = &world->grid;
    archive_int(archive, &grid->width, 1, world->rules->largest_map);
    archive_int(archive, &grid->height, 1, world->rules->largest_map);
    int size = grid_size(grid);
    if (size > MAX_CELLS) {
        archive_fail(archive, "its map is too large");
        return;
    }
    if (archive_reads(archive)) {
        grid->cells = ARENA_NEW(&world->tables, Cell, size);
        part.behaviours = ARENA_NEW(part.scratch, uint32_t, snapshot->tiles.count);
        if (!grid->cells || !part.behaviours) {
            archive_fail(archive, "out of memory");
            return;
        }
    }
    archive_tile_traits(&part);
    archive_doors(&part);
    archive_cells(&part, grid->cells, size);
    archive_push_walls(&part);
    archive_areas(&part);
    if (archive_reads(archive))
        hang_new_doors(&part);
}
