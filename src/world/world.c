#include "world/world.h"

#include <stdlib.h>

enum { LONGEST_LEVEL = 1 << 30, SHARPEST_TURN = 180000, GREATEST_EFFORT = 128 };

const TileDef *world_tile(const World *world, int x, int y)
{
    const Cell *cell = grid_cell(&world->grid, x, y);
    return cell ? cell_tile(world, cell) : NULL;
}

static int supports(const World *world, int x, int y)
{
    const TileDef *tile = world_tile(world, x, y);
    return !tile || tile->shape != SHAPE_OPEN;
}

// A door or thin wall spans the gap between the walls beside it.
static bool runs_north_south(const World *world, const TileDef *tile, int x, int y)
{
    if (tile->axis != AXIS_AUTO)
        return tile->axis == AXIS_NORTH_SOUTH;
    return supports(world, x, y - 1) + supports(world, x, y + 1) >
           supports(world, x - 1, y) + supports(world, x + 1, y);
}

// A cell that has been a door before gets its old one back.
static bool hang_door(World *world, Cell *cell, int x, int y)
{
    Door *door = cell->door < world->doors.count ? &world->doors.items[cell->door] : NULL;
    if (!door || door->x != x || door->y != y) {
        door = world->doors.count < MAX_DOORS ? LIST_ADD(&world->arena, world->doors) : NULL;
        if (!door)
            return false;
        *door = (Door){x, y};
        cell->door = (uint16_t)(world->doors.count - 1);
    }
    door->north_south = cell->flags & CELL_NORTH_SOUTH;
    return true;
}

bool world_set_plane(World *world, int x, int y, const TileDef *tile)
{
    Cell *cell = grid_cell(&world->grid, x, y);
    bool is_plane = tile->shape == SHAPE_DOOR || tile->shape == SHAPE_THIN;
    cell->flags &= CELL_EXPLORED;
    if (is_plane && runs_north_south(world, tile, x, y))
        cell->flags |= CELL_NORTH_SOUTH;
    return tile->shape != SHAPE_DOOR || hang_door(world, cell, x, y);
}

static bool hang_doors(World *world, RcProblems *problems)
{
    for (int y = 0; y < world->grid.height; y++) {
        for (int x = 0; x < world->grid.width; x++) {
            if (world_set_plane(world, x, y, world_tile(world, x, y)))
                continue;
            if (world->arena.failed)
                return report_error(problems, in_file(NULL), "out of memory");
            return report_error(problems, node_place(world->map->id.node),
                                "the map is beyond the limit of %d doors", MAX_DOORS);
        }
    }
    return true;
}

static bool lay_out(World *world)
{
    const MapDef *map = world->map;
    int size = map->width * map->height;
    world->grid = (Grid){ARENA_NEW(&world->arena, Cell, size), map->width, map->height};
    world->state = arena_alloc(&world->arena, 1, world->rules->state_size);
    if (!world->grid.cells || !world->state)
        return false;
    for (int i = 0; i < size; i++)
        world->grid.cells[i] =
            (Cell){map->tiles[i], map->grounds[i], map->areas ? map->areas[i] : NO_AREA};
    world->actors = (Pool){&world->arena, world->rules->actor_size};
    world->controllers = (Pool){&world->arena, sizeof(Controller)};
    return areas_init(&world->areas, &world->arena, world->game, map, &world->grid);
}

static bool check_size(const RuleSet *rules, const MapDef *map, RcProblems *problems)
{
    Place place =
        map->plan && map->plan->file ? in_file(map->plan->file) : node_place(map->id.node);
    if (!map->width)
        return report_error(problems, in_file(NULL), "the game's files have no map \"%s\"",
                            map->id.name);
    return max_int(map->width, map->height) <= rules->largest_map ||
           report_error(problems, place, "the map \"%s\" is beyond the %s rules' limit of %dx%d",
                        map->id.name, rules->vocabulary.name, rules->largest_map,
                        rules->largest_map);
}

World *world_new(const Game *game, const MapDef *map, RcProblems *problems)
{
    const RuleSet *rules = rules_of(game);
    if (!check_size(rules, map, problems))
        return NULL;
    World *world = calloc(1, sizeof *world);
    if (world) {
        world->game = game;
        world->map = map;
        world->rules = rules;
    }
    if (!world || !lay_out(world))
        report_error(problems, in_file(NULL), "out of memory");
    else if (hang_doors(world, problems))
        return world;
    world_free(world);
    return NULL;
}

void world_free(World *world)
{
    if (world)
        arena_clear(&world->arena);
    free(world);
}

void world_begin_step(World *world)
{
    world->event_count = 0;
    FOR_EACH (Member *const, member, world->actors.order)
        ((Actor *)*member)->previous = ((Actor *)*member)->pose;
    FOR_EACH (Door, door, world->doors)
        door->previous_opening = door->opening;
}

RcCommand command_within_reason(RcCommand command)
{
    command.turn = clamp_int(command.turn, -SHARPEST_TURN, SHARPEST_TURN);
    command.pitch = clamp_int(command.pitch, -SHARPEST_TURN, SHARPEST_TURN);
    command.advance = (int16_t)clamp_int(command.advance, -GREATEST_EFFORT, GREATEST_EFFORT);
    command.side = (int16_t)clamp_int(command.side, -GREATEST_EFFORT, GREATEST_EFFORT);
    return command;
}

void world_step(World *world, const RcCommand *commands, int tics)
{
    world->tics = clamp_int(tics, 1, RC_MAX_TICS);
    world_begin_step(world);
    for (int i = 0; i < world->player_count; i++) {
        Controller *controller = player_controller(world, &world->players[i]);
        controller->held = controller->command.buttons;
        controller->command = command_within_reason(commands[i]);
    }
    world->is_stepping = true;
    world->rules->step(world);
    world->is_stepping = false;
    world->time = min_int(world->time + world->tics, LONGEST_LEVEL);
    pool_sweep(&world->actors);
    pool_sweep(&world->controllers);
}

void world_settle(World *world)
{
    if (world->is_stepping)
        return;
    if (world->rules->settle)
        world->rules->settle(world);
    pool_sweep(&world->actors);
    pool_sweep(&world->controllers);
}

void world_end(World *world, RcOutcome outcome, const MapDef *destination)
{
    world->outcome = outcome;
    world->destination = destination;
}

Controller *player_controller(const World *world, const Player *player)
{
    return pool_get(&world->controllers, player->controller);
}

Actor *player_actor(const World *world, const Player *player)
{
    const Controller *controller = player_controller(world, player);
    return controller ? pool_get(&world->actors, controller->actor) : NULL;
}

Player *world_player_of(World *world, const Actor *actor)
{
    for (int i = 0; i < world->player_count; i++) {
        if (player_actor(world, &world->players[i]) == actor)
            return &world->players[i];
    }
    return NULL;
}

const SoundDef *world_music(const World *world)
{
    return world->music ? world->music : world->map->music.items;
}

void world_note_change(World *world, int x, int y)
{
    const Cell *cell = grid_cell(&world->grid, x, y);
    world->layout =
        (world->layout * 31 + (uint32_t)(cell - world->grid.cells)) * 65599 + cell->tile + 1;
}

void world_emit(World *world, Event event)
{
    // The last places are kept for events that the screen must not miss.
    int kept = event.kind == EVENT_SOUND ? 8 : event.kind == EVENT_MESSAGE ? 2 : 0;
    if (world->event_count < MAX_EVENTS - kept)
        world->events[world->event_count++] = event;
}

void world_sound(World *world, const Sounds *sounds, const Point *at)
{
    if (sounds->count)
        world_emit(world, (Event){EVENT_SOUND, &sounds->items[world->time % sounds->count],
                                  at != NULL, at ? *at : (Point){0}});
}
