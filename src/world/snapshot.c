#include "world/snapshot.h"

#include "world/legend.h"

enum { MOST_LINKS = 1 << 20, LONGEST_TIMER = 1 << 24 };

typedef struct {
    Archive archive;
    Arena scratch;
    const Game *game;
    World *world;
    Legend tiles, actors, counters, maps, sounds;
} Snapshot;

static int archive_tile(Snapshot *s, int index)
{
    const TileDef *tile =
        archive_definition(&s->archive, &s->tiles, &s->game->tiles.items[index], false);
    return tile ? tile->id.index : 0;
}

static bool cells_match(const Cell *a, const Cell *b)
{
    return a->tile == b->tile && a->ground == b->ground && a->area == b->area &&
           a->door == b->door && a->flags == b->flags;
}

// Runs of equal cells.
static void archive_cells(Snapshot *s, Cell *cells, int size)
{
    Archive *archive = &s->archive;
    for (int at = 0, run = 1; at < size && archive_ok(archive); at += run) {
        for (run = 1; !archive_reads(archive) && at + run < size; run++) {
            if (!cells_match(&cells[at], &cells[at + run]))
                break;
        }
        archive_int(archive, &run, 1, size - at);
        Cell cell = cells[at];
        cell.tile = (uint16_t)archive_tile(s, cell.tile);
        cell.ground = (uint16_t)archive_tile(s, cell.ground);
        cell.area = (uint16_t)archive_number(archive, cell.area, 0, UINT16_MAX);
        cell.door =
            (uint16_t)archive_number(archive, cell.door, 0, max_int(s->world->doors.count - 1, 0));
        cell.flags = (uint8_t)archive_number(archive, cell.flags, 0, UINT8_MAX);
        const TileDef *tiles = s->game->tiles.items;
        if (!s->world->doors.count &&
            (tiles[cell.tile].shape == SHAPE_DOOR || tiles[cell.ground].shape == SHAPE_DOOR))
            archive_fail(archive, "the tile \"%.60s\" has become a door", tiles[cell.tile].id.name);
        for (int i = 0; archive_reads(archive) && i < run; i++)
            cells[at + i] = cell;
    }
}

// Saves the length of a list, or makes a list of the length that was saved.
#define ARCHIVE_LENGTH(s, list, most)                                                              \
    ((list).items = archive_length(s, (list).items, &(list).count, &(list).capacity,               \
                                   sizeof *(list).items, most))

static void *archive_length(Snapshot *s, void *items, int *count, int *capacity, size_t size,
                            int most)
{
    archive_int(&s->archive, count, 0, most);
    if (!archive_reads(&s->archive))
        return items;
    items = arena_alloc(&s->world->arena, *count, size);
    if (!items)
        archive_fail(&s->archive, "out of memory");
    *capacity = *count = items ? *count : 0;
    return items;
}

static void archive_spot(Snapshot *s, int *x, int *y)
{
    archive_int(&s->archive, x, 0, s->world->grid.width - 1);
    archive_int(&s->archive, y, 0, s->world->grid.height - 1);
}

static void archive_doors(Snapshot *s)
{
    Archive *archive = &s->archive;
    ARCHIVE_LENGTH(s, s->world->doors, MAX_DOORS);
    FOR_EACH (Door, door, s->world->doors) {
        archive_spot(s, &door->x, &door->y);
        archive_flag(archive, &door->north_south);
        archive_int(archive, &door->mode, DOOR_CLOSED, DOOR_CLOSING);
        archive_int(archive, &door->opening, 0, DOOR_FULLY_OPEN);
        archive_int(archive, &door->held, INT16_MIN, INT16_MAX);
        if (archive_reads(archive))
            door->previous_opening = door->opening;
    }
}

static void archive_push_walls(Snapshot *s)
{
    Archive *archive = &s->archive;
    ARCHIVE_LENGTH(s, s->world->push_walls, UINT16_MAX);
    FOR_EACH (PushWall, wall, s->world->push_walls) {
        archive_spot(s, &wall->x, &wall->y);
        archive_int(archive, &wall->direction, 0, SIDES - 1);
        wall->tile = archive_tile(s, wall->tile);
        archive_int(archive, &wall->goal, 0, LONGEST_TIMER);
        archive_int(archive, &wall->progress, 0, wall->goal);
        if (s->game->tiles.items[wall->tile].shape == SHAPE_DOOR ||
            !grid_contains(&s->world->grid, wall->x + side_dx(wall->direction),
                           wall->y + side_dy(wall->direction)))
            archive_fail(archive, "a push wall in it is damaged");
    }
}

static void archive_areas(Snapshot *s)
{
    Areas *areas = &s->world->areas;
    archive_int(&s->archive, &areas->count, 0, NO_AREA);
    if (archive_reads(&s->archive) &&
        !(areas->groups = ARENA_NEW(areas->arena, uint16_t, areas->count)))
        archive_fail(&s->archive, "out of memory");
    ARCHIVE_LENGTH(s, areas->links, MOST_LINKS);
    FOR_EACH (AreaLink, link, areas->links) {
        archive_int(&s->archive, &link->a, 0, areas->count - 1);
        archive_int(&s->archive, &link->b, 0, areas->count - 1);
        archive_int(&s->archive, &link->doors, 0, UINT8_MAX);
    }
}

// The map in full, so that a save still opens after its level has been redrawn.
static void archive_map(Snapshot *s)
{
    Grid *grid = &s->world->grid;
    archive_int(&s->archive, &grid->width, 1, s->world->rules->largest_map);
    archive_int(&s->archive, &grid->height, 1, s->world->rules->largest_map);
    int size = grid->width * grid->height;
    if (archive_reads(&s->archive) && !(grid->cells = ARENA_NEW(&s->world->arena, Cell, size))) {
        archive_fail(&s->archive, "out of memory");
        return;
    }
    archive_doors(s);
    archive_cells(s, grid->cells, size);
    archive_push_walls(s);
    archive_areas(s);
}

static void archive_actor(Snapshot *s, Actor *actor)
{
    Archive *archive = &s->archive;
    actor->def = archive_definition(&s->archive, &s->actors, actor->def, false);
    if (!actor->def)
        return;
    char buffer[LONGEST_NAME + 1];
    const char *state = archive_name(archive, actor->state ? actor->state->id.name : "", buffer);
    if (archive_reads(archive) && !(actor->state = GAME_FIND(actor->def->states, state)))
        actor->state = actor->def->states.items; // its chain has been rewritten since
    archive_int(archive, &actor->timer, 0, LONGEST_TIMER);
    archive_int(archive, &actor->health, -MAX_AMOUNT, MAX_AMOUNT);
    archive_int(archive, &actor->flash, 0, HIT_FLASH);
    archive_int(archive, &actor->muzzle, 0, MUZZLE_FLASH);
    archive_int(archive, &actor->walked, 0, LONGEST_WALK);
    archive_point(archive, &actor->pose.at);
    archive_int(archive, &actor->pose.z, -FIXED(64), FIXED(64));
    archive_int(archive, &actor->pose.angle, 0, FULL_TURN - 1);
    archive_int(archive, &actor->pose.pitch, -FIXED(80), FIXED(80));
    if (archive_reads(archive))
        actor->previous = actor->pose;
    if (s->world->rules->archive_actor)
        s->world->rules->archive_actor(s->world, actor, archive);
}

static void archive_controller(Snapshot *s, Controller *controller)
{
    char buffer[LONGEST_NAME + 1];
    const char *name =
        archive_name(&s->archive, controller->kind ? controller->kind->name : "", buffer);
    controller->kind = game_find_controller(s->game, name);
    if (!controller->kind)
        archive_fail(&s->archive, "the game has no controller \"%.60s\"", name);
    archive_uid(&s->archive, &controller->actor);
    archive_command(&s->archive, &controller->command);
    archive_bits(&s->archive, &controller->held);
}

// Counters that the game has lost are dropped, and those that it has gained start afresh.
static void archive_counters(Snapshot *s, int *values)
{
    bool reads = archive_reads(&s->archive);
    for (int i = 0; reads && i < s->game->counters.count; i++)
        values[i] = s->game->counters.items[i].start;
    for (int i = 0; i < s->counters.count && archive_ok(&s->archive); i++) {
        int value = archive_number(&s->archive, reads ? 0 : values[i], -MAX_AMOUNT, MAX_AMOUNT);
        if (reads && s->counters.definitions[i])
            values[((const Id *)s->counters.definitions[i])->index] = value;
    }
}

static const WeaponDef *archive_weapon(Snapshot *s, const WeaponDef *weapon)
{
    const CounterDef *counter =
        archive_definition(&s->archive, &s->counters, weapon ? weapon->counter : NULL, true);
    return counter ? counter->weapon : NULL;
}

static void archive_player(Snapshot *s, Player *player)
{
    Archive *archive = &s->archive;
    archive_uid(archive, &player->controller);
    if (!player_actor(s->world, player))
        archive_fail(archive, "a player in it has no actor");
    else if (player_controller(s->world, player)->kind != game_find_controller(s->game, "player"))
        archive_fail(archive, "a player in it has a monster's controller");
    archive_counters(s, player->counters);
    archive_counters(s, player->checkpoint);
    player->weapon = archive_weapon(s, player->weapon);
    player->chosen = archive_weapon(s, player->chosen);
    player->drawn = archive_weapon(s, player->drawn);
    archive_int(archive, &player->raising, 0, LONGEST_TIMER);
    archive_flag(archive, &player->attacking);
    archive_flag(archive, &player->unarmed);
    archive_int(archive, &player->phase, 0, UINT16_MAX);
    archive_int(archive, &player->attack_timer, -RC_MAX_TICS, LONGEST_TIMER);
    archive_int(archive, &player->damage_flash, 0, LONGEST_TIMER);
    archive_int(archive, &player->bonus_flash, 0, LONGEST_TIMER);
    archive_point(archive, &player->hurt_from);
}

static void archive_world(Snapshot *s)
{
    Archive *archive = &s->archive;
    World *world = s->world;
    archive_int(archive, &world->skill, 0, SKILLS - 1);
    archive_flag(archive, &world->is_demo);
    archive_bits(archive, &world->random);
    archive_int(archive, &world->time, 0, 1 << 30);
    archive_int(archive, &world->outcome, RC_PLAYING, RC_DIED);
    world->destination = archive_definition(&s->archive, &s->maps, world->destination, true);
    world->music = archive_definition(&s->archive, &s->sounds, world->music, true);
    archive_bits(archive, &world->layout);
    archive_flag(archive, &world->cut_scene);
    archive_flag(archive, &world->death_cam);
    archive_map(s);
    pool_archive(&world->actors, archive);
    for (int i = 0; i < world->actors.order.count && archive_ok(archive); i++)
        archive_actor(s, pool_at(&world->actors, i));
    pool_archive(&world->controllers, archive);
    for (int i = 0; i < world->controllers.order.count && archive_ok(archive); i++)
        archive_controller(s, pool_at(&world->controllers, i));
    archive_int(archive, &world->player_count, 1, MAX_PLAYERS);
    for (int i = 0; i < world->player_count && archive_ok(archive); i++)
        archive_player(s, &world->players[i]);
    if (world->rules->archive_state && archive_ok(archive))
        world->rules->archive_state(world, archive);
}

// Returns the world's map.
static const MapDef *archive_legends(Snapshot *s, const MapDef *map)
{
    char buffer[LONGEST_NAME + 1];
    const char *rules = archive_name(&s->archive, s->game->rules->name, buffer);
    if (!names_match(rules, s->game->rules->name))
        archive_fail(&s->archive, "it was played by the %.60s rules", rules);
    s->tiles = ARCHIVE_LEGEND(&s->archive, &s->scratch, "tile", s->game->tiles);
    s->actors = ARCHIVE_LEGEND(&s->archive, &s->scratch, "actor", s->game->actors);
    s->counters = ARCHIVE_LEGEND(&s->archive, &s->scratch, "counter", s->game->counters);
    s->sounds = ARCHIVE_LEGEND(&s->archive, &s->scratch, "sound", s->game->sound_files);
    s->maps = ARCHIVE_LEGEND(&s->archive, &s->scratch, "map", s->game->maps);
    return archive_definition(&s->archive, &s->maps, map, false);
}

void snapshot_write(World *world, Writer *writer)
{
    Snapshot s = {{writer}, .game = world->game, .world = world};
    archive_legends(&s, world->map);
    archive_world(&s);
}

World *snapshot_read(const Game *game, Bytes snapshot, const char *file, RcProblems *problems)
{
    Snapshot s = {{.reader = reader_at(snapshot, 0)}, .game = game};
    const MapDef *map = archive_legends(&s, NULL);
    s.world = map ? world_new(game, map, problems) : NULL;
    if (s.world)
        archive_world(&s);
    arena_clear(&s.scratch);
    if (archive_ok(&s.archive))
        return s.world;
    report_error(problems, in_file(file), "%s", s.archive.fault);
    world_free(s.world);
    return NULL;
}

uint64_t snapshot_hash(World *world)
{
    Writer writer = {0};
    snapshot_write(world, &writer);
    uint64_t hash = hash_bytes(HASH_START, writer_bytes(&writer));
    writer_free(&writer);
    return hash;
}
