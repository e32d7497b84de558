#include "world/world.h"

#include <stdlib.h>

#include "world/trail.h"

enum { LONGEST_LEVEL = 1 << 30, SHARPEST_TURN = 180000, GREATEST_EFFORT = 128 };

const TileDef *world_tile(const World *world, int x, int y)
{
    return site_tile(world, (Site){x, y});
}

Cause world_cause(const World *world, Player *player, Actor *actor, Position position)
{
    return (Cause){player, actor, position, grid_space_at(&world->grid, position).site.storey};
}

// With heights, whatever is solid beside the middle of the plane will do.
static int supports(const World *world, Site site, Side side)
{
    Site beside = site_beside(site, side);
    const TileDef *tile = site_tile(world, beside);
    if (!tile || tile->shape != SHAPE_OPEN || !world->grid.heights)
        return !tile || tile->shape != SHAPE_OPEN;
    Stack stack;
    grid_stack(&world->grid, beside.x, beside.y, &stack);
    return !stack_is_open_at(&stack, grid_heights(&world->grid, site)->floor + FIXED_HALF);
}

// A door or thin wall spans the gap between the walls beside it.
static bool runs_north_south(const World *world, const TileDef *tile, Site site)
{
    if (tile->axis != AXIS_AUTO)
        return tile->axis == AXIS_NORTH_SOUTH;
    return supports(world, site, SIDE_NORTH) + supports(world, site, SIDE_SOUTH) >
           supports(world, site, SIDE_WEST) + supports(world, site, SIDE_EAST);
}

// A cell that has been a door before gets its old one back.
static bool hang_door(World *world, Cell *cell, Site site)
{
    Door *door = cell->door < world->doors.count ? &world->doors.items[cell->door] : NULL;
    if (!door || !sites_match(door_site(door), site)) {
        door = world->doors.count < MAX_DOORS ? LIST_ADD(&world->arena, world->doors) : NULL;
        if (!door)
            return false;
        *door = (Door){site.x, site.y, .storey = site.storey};
        cell->door = (uint16_t)(world->doors.count - 1);
    }
    door->north_south = cell->flags & CELL_NORTH_SOUTH;
    return true;
}

bool world_set_plane(World *world, Site site, const TileDef *tile)
{
    Cell *cell = world_edit(world, site);
    bool is_plane = tile->shape == SHAPE_DOOR || tile->shape == SHAPE_THIN;
    cell->flags &= CELL_EXPLORED;
    if (is_plane && runs_north_south(world, tile, site))
        cell->flags |= CELL_NORTH_SOUTH;
    return tile->shape != SHAPE_DOOR || hang_door(world, cell, site);
}

static bool hang_doors(World *world, RcProblems *problems)
{
    for (int i = 0; i < grid_size(&world->grid); i++) {
        const TileDef *tile = cell_tile(world, &world->grid.cells[i]);
        if (filling_of(tile->shape) != FILLED_WITH_FITTING ||
            world_set_plane(world, grid_site(&world->grid, i), tile))
            continue;
        if (world->arena.failed)
            return report_error(problems, in_file(NULL), "out of memory");
        return report_error(problems, node_place(world->map->id.node),
                            "the map is beyond the limit of %d doors", MAX_DOORS);
    }
    return true;
}

static bool lay_out(World *world)
{
    const MapDef *map = world->map;
    Grid *grid = &world->grid;
    *grid = (Grid){NULL, map->width, map->height, map_storeys(map)};
    grid->cells = ARENA_NEW(&world->tables, Cell, grid_size(grid));
    if (!grid->cells)
        return false;
    for (int i = 0; i < grid_size(grid); i++) {
        bool has_area = map->areas && i < map->width * map->height;
        grid->cells[i] = (Cell){map->tiles[i], map->grounds[i], has_area ? map->areas[i] : NO_AREA};
    }
    return areas_init(&world->areas, &world->arena, world->game, map, grid) &&
           (!map->heights || relief_init(world));
}

bool world_lay_map(World *world, RcProblems *problems)
{
    static const World bare;
    world->doors = bare.doors;
    world->push_walls = bare.push_walls;
    world->movers = bare.movers;
    return lay_out(world) ? hang_doors(world, problems)
                          : report_error(problems, in_file(NULL), "out of memory");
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
        world->state = arena_alloc(&world->arena, 1, rules->state_size);
        world->log.changes = ARENA_NEW(&world->tables, struct LoggedChange, LOGGED_CHANGES);
        world->actors = (Pool){&world->arena, rules->actor_size};
        world->controllers = (Pool){&world->arena, sizeof(Controller)};
    }
    if (!world || world_lacks_memory(world))
        report_error(problems, in_file(NULL), "out of memory");
    else if (world_lay_map(world, problems))
        return world;
    world_free(world);
    return NULL;
}

void world_free(World *world)
{
    if (!world)
        return;
    if (world->scripts)
        world->game->scripting->end(world);
    trail_free(world);
    arena_clear(&world->arena);
    arena_clear(&world->tables);
    arena_clear(&world->searches);
    arena_clear(&world->news);
    writer_free(&world->printed);
    problems_clear(&world->faults);
    free(world);
}

void world_begin_step(World *world)
{
    world->event_count = 0;
    world->printed.size = 0;
    arena_clear(&world->news);
    problems_clear(&world->faults);
    FOR_EACH (Member *const, member, world->actors.order)
        ((Actor *)*member)->previous = ((Actor *)*member)->pose;
    FOR_EACH (Door, door, world->doors)
        door->previous_opening = door->opening;
    FOR_EACH (Mover, mover, world->movers)
        mover->floor.last = mover->ceiling.last = 0;
}

RcCommand command_within_reason(RcCommand command)
{
    command.turn = clamp_int(command.turn, -SHARPEST_TURN, SHARPEST_TURN);
    command.pitch = clamp_int(command.pitch, -SHARPEST_TURN, SHARPEST_TURN);
    command.advance = (int16_t)clamp_int(command.advance, -GREATEST_EFFORT, GREATEST_EFFORT);
    command.side = (int16_t)clamp_int(command.side, -GREATEST_EFFORT, GREATEST_EFFORT);
    return command;
}

static void tidy_up(World *world)
{
    if (world->scripts)
        world->game->scripting->settle(world);
    pool_sweep(&world->actors);
    pool_sweep(&world->controllers);
}

void world_step(World *world, const RcCommand *commands, int tics)
{
    world->tics = clamp_int(tics, 1, RC_MAX_TICS);
    world_begin_step(world);
    for (int i = 0; i < world->player_count; i++) {
        Controller *controller = player_controller(world, &world->players[i]);
        controller->held = controller->command.buttons;
        controller->command = command_within_reason(commands[i]);
        if (world->story.cinema.director)
            controller->command = (RcCommand){.buy = commands[i].buy};
        world->players[i].reply = (Reply){0};
    }
    world->is_stepping = true;
    world->rules->step(world);
    world->is_stepping = false;
    world->time = min_int(world->time + world->tics, LONGEST_LEVEL);
    tidy_up(world);
}

Position world_spawn_position(const World *world, const Spawn *spawn)
{
    const Grid *grid = &world->grid;
    Site site = {fixed_floor(spawn->at.x), fixed_floor(spawn->at.y), spawn->storey};
    if (!spawn->is_on_top || !grid->heights || !grid_at(grid, site))
        return grid_position(grid, spawn->at, spawn->storey);
    return (Position){spawn->at,
                      heights_perch(heights_under_air(grid_heights(grid, site), site.storey,
                                                      grid->width * grid->height))};
}

void world_settle(World *world)
{
    if (world->is_stepping)
        return;
    if (world->rules->settle)
        world->rules->settle(world);
    tidy_up(world);
}

void world_end(World *world, RcOutcome outcome, const MapDef *destination)
{
    world->outcome = outcome;
    world->destination = destination;
    world->story.is_leaving = false;
    world->story.departure = NULL;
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

GridEdition world_edition(const World *world)
{
    return (GridEdition){(uint64_t)world->layout << 32 | world->grid.print_sum, world->log.count};
}

bool world_has_log_since(const World *world, GridEdition edition)
{
    return world->log.count > edition.changes &&
           world->log.count - edition.changes <= LOGGED_CHANGES &&
           world->log.changes[edition.changes % LOGGED_CHANGES].print == edition.print;
}

Site world_changed_site(const World *world, uint32_t number)
{
    return grid_site(&world->grid, world->log.changes[number % LOGGED_CHANGES].cell);
}

void world_log_change(World *world, Site site)
{
    struct LoggedChange change = {grid_index(&world->grid, site), world_edition(world).print};
    world->log.changes[world->log.count++ % LOGGED_CHANGES] = change;
}

Cell *world_edit(World *world, Site site)
{
    world_log_change(world, site);
    if (world->trail)
        trail_keep_cell(world, site);
    return grid_at(&world->grid, site);
}

void world_explore(World *world, Site site)
{
    if (!(grid_at(&world->grid, site)->flags & CELL_EXPLORED))
        world_edit(world, site)->flags |= CELL_EXPLORED;
}

void world_note_change(World *world, Site site)
{
    const Cell *cell = grid_at(&world->grid, site);
    if (world->grid.heights)
        relief_refill(world, site);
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

// Without scripts, every text is the game's own, and lasts as long as that.
void world_tell(World *world, const Player *player, const char *text)
{
    char buffer[FILLED_TEXT_SIZE];
    if (world->scripts && world->event_count < MAX_EVENTS)
        text = arena_format(&world->news, "%s", fill_blanks(world, player, text, buffer));
    if (text)
        world_emit(world, (Event){EVENT_MESSAGE, .text = text});
}

void world_sound(World *world, const Sounds *sounds, const Point *at)
{
    if (sounds->count)
        world_emit(world, (Event){EVENT_SOUND, &sounds->items[world->time % sounds->count],
                                  at != NULL, at ? *at : (Point){0}});
}
