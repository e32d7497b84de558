#include "rules/free/tiles.h"

#include <stdlib.h>

#include "rules/free/body.h"
#include "rules/free/crowd.h"
#include "rules/free/movers.h"
#include "rules/free/paths.h"

enum { CHANGING_SQUARES = 4 }; // as much work as changing a tile

#define PUSHING_STEP FIXED(0.25) // a push wall goes no further up or down than this

// Whether any of the actor is in the cell, between its floor and the top of what stands there.
static bool is_in_cell(const World *world, const Thing *thing, Site site)
{
    const Heights *own = world->grid.heights ? grid_heights(&world->grid, site) : NULL;
    return body_overlaps_tile(thing, site.x, site.y) &&
           (!own || (thing_top(thing) > own->floor &&
                     thing->actor.pose.z <
                         min_int(own->ceiling, max_int(own->top, own->floor + FIXED_ONE))));
}

static bool is_occupied(const World *world, Site site)
{
    Nearby near = crowd_near(world, site_middle(site), FIXED_HALF);
    for (const Thing *thing; (thing = crowd_next(&near));) {
        bool moves = thing->actor.def->controller && !thing->is_dead;
        if ((moves || thing_is_solid(thing)) && is_in_cell(world, thing, site))
            return true;
    }
    return false;
}

bool door_is_free(const World *world, Site site)
{
    return !site_tile(world, site)->is_remote &&
           !(grid_at(&world->grid, site)->flags & CELL_LOCKED);
}

bool door_is_occupied(World *world, const Door *door)
{
    return grid_at(&world->grid, door_site(door))->flags & CELL_HELD ||
           is_occupied(world, door_site(door));
}

// A door that has not begun to move has not joined its two areas yet. Closing it in the usual way
// would unlink them once too often.
void door_shut(World *world, Door *door)
{
    if (door->mode == DOOR_OPENING && !door->opening)
        door->mode = DOOR_CLOSED;
    else if (door->mode == DOOR_OPEN || door->mode == DOOR_OPENING)
        door_close(world, door);
}

void door_has_changed(World *world, const Door *door, bool relinked)
{
    (void)relinked;
    const Cell *cell = grid_at(&world->grid, door_site(door));
    if (cell->flags & CELL_LOCKED) // it is open only because somebody was in the way
        world->doors.items[cell->door].held = DOOR_HOLD;
    const TileDef *tile = site_tile(world, door_site(door));
    const WorldSounds *usual = &world->game->sounds;
    Point at = point_of_tile(door->x, door->y);
    if (tile->shape == SHAPE_DOOR && (door->mode == DOOR_OPENING || door->mode == DOOR_CLOSING))
        world_sound(world,
                    tile->sound.count            ? &tile->sound
                    : door->mode == DOOR_OPENING ? &usual->open
                                                 : &usual->close,
                    &at);
}

static bool is_level(const Grid *grid, Site from, Site to)
{
    const Heights *wall = grid_heights(grid, from), *room = grid_heights(grid, to);
    return room->filling == FILLED_WITH_ROOM && abs(room->floor - wall->floor) <= PUSHING_STEP &&
           room->floor < wall->top && room->floor < room->ceiling;
}

bool wall_has_room(World *world, Site from, Site site)
{
    const Cell *cell = grid_at(&world->grid, site);
    return cell && !(cell->flags & CELL_PUSHED) && site_tile(world, site)->shape == SHAPE_OPEN &&
           (!world->grid.heights || is_level(&world->grid, from, site)) &&
           !is_occupied(world, site);
}

// A gap in a wall joins the rooms round it for good.
static void join_areas(World *world, Site site)
{
    Cell *gap = world_edit(world, site);
    for (Side side = 0; side < SIDES; side++) {
        const Cell *beside = grid_at(&world->grid, site_beside(site, side));
        if (beside && gap->area == NO_AREA)
            gap->area = beside->area;
        else if (beside && beside->area != gap->area)
            areas_link(&world->areas, gap->area, beside->area, 1);
    }
}

// With heights, a floor that has risen lifts those who were on it, and others may have lost theirs.
static void refit(World *world, Thing *thing, Site site, int reach)
{
    const Heights *own = grid_heights(&world->grid, site);
    Position position = thing_position(thing);
    bool is_room = own->filling != FILLED_WITH_AIR && own->filling != FILLED_WITH_WALL;
    if (is_room && position.z >= own->base)
        position.z = max_int(position.z, own->floor);
    bool is_fixed = !thing->actor.def->controller && !thing->actor.def->gravity;
    Space space = grid_space_at(&world->grid, position);
    if (is_fixed && space.floor <= position.z && position.z < space.ceiling) {
        thing->actor.pose.z += space.floor - thing->floor;
        thing->floor = space.floor;
        thing->ceiling = space.ceiling;
    } else if (body_is_clear(world, thing) ||
               !(body_place(world, thing, position, min_int(reach, 4), false) ||
                 body_place(world, thing, (Position){position.at, max_int(position.z, own->top)},
                            reach, false))) {
        body_find_support(world, thing);
    }
}

// Moves actors out of a tile that has changed. One with a controller needs room for its whole body,
// and any other is only moved if its middle is in a wall.
static void clear_tile(World *world, Site site)
{
    int everywhere = max_int(world->grid.width, world->grid.height);
    bool is_open = site_tile(world, site)->shape == SHAPE_OPEN &&
                   !(grid_at(&world->grid, site)->flags & CELL_PUSHED);
    Muster near;
    muster_begin(&near, world, site_middle(site), FIXED_HALF + 1);
    for (Thing *thing; (thing = muster_next(&near));) {
        if (!body_overlaps_tile(thing, site.x, site.y))
            continue;
        Position at = thing_position(thing);
        if (world->grid.heights) {
            if (!thing->is_shot)
                refit(world, thing, site, thing->actor.def->controller ? everywhere : 4);
        } else if (thing->actor.def->controller)
            body_place(world, thing, at, everywhere, false);
        else if (!is_open && fixed_floor(at.at.x) == site.x && fixed_floor(at.at.y) == site.y)
            body_place(world, thing, at, 4, false);
    }
}

void wall_has_moved(World *world, Site site, WallChange change)
{
    paths_note(world, site);
    if (change == WALL_LEFT)
        join_areas(world, site);
    if (change == WALL_RESTED || (change == WALL_LEFT && world->grid.heights))
        clear_tile(world, site);
}

void tile_change(World *world, Site site, const TileDef *to)
{
    Cell *cell = grid_at(&world->grid, site);
    const TileDef *from = site_tile(world, site);
    if (from == to || cell->flags & CELL_PUSHED || (tile_has_heights(to) && !give_heights(world)))
        return;
    Cell before = *world_edit(world, site);
    bool stays_a_door = from->shape == SHAPE_DOOR && to->shape == SHAPE_DOOR;
    paths_note(world, site);
    work_add_squares(world, CHANGING_SQUARES);
    if (!stays_a_door && !world_set_plane(world, site, to))
        return;
    cell->tile = (uint16_t)to->id.index;
    if (to->shape == SHAPE_OPEN)
        cell->ground = cell->tile;
    if (world->grid.heights)
        relief_follow_tile(world, site, &before);
    world_note_change(world, site);
    if (to->shape != SHAPE_BLOCK && to->shape != SHAPE_DOOR)
        join_areas(world, site);
    clear_tile(world, site);
}

// What is left when a wall is taken away: the cell's ground. If that is the wall itself, because it
// has a floor of its own, the game's first open tile is used.
static const TileDef *tile_beneath(const World *world, const Cell *cell)
{
    const TileDef *ground = cell_ground(world, cell);
    FOR_EACH (const TileDef, tile, world->game->tiles) {
        if (ground->shape != SHAPE_OPEN || (ground->is_air && ground != cell_ground(world, cell)))
            ground = tile;
    }
    return ground;
}

static void set_latch(World *world, Site site, int flags)
{
    Cell *cell = grid_at(&world->grid, site);
    if ((cell->flags ^ flags) & CELL_LOCKED)
        paths_note(world, site);
    world_edit(world, site)->flags = (uint8_t)flags;
    work_add(world, CHANGING_SQUARES);
}

void tile_open(World *world, Site site)
{
    Cell *cell = grid_at(&world->grid, site);
    Shape shape = site_tile(world, site)->shape;
    if (shape == SHAPE_DOOR) {
        set_latch(world, site, (cell->flags & ~CELL_LOCKED) | CELL_HELD);
        door_open(&world->doors.items[cell->door]);
    } else if (shape != SHAPE_OPEN) {
        tile_change(world, site, tile_beneath(world, cell));
    }
}

void tile_close(World *world, Site site, bool locks)
{
    Cell *cell = grid_at(&world->grid, site);
    if (site_tile(world, site)->shape != SHAPE_DOOR)
        return;
    Door *door = &world->doors.items[cell->door];
    set_latch(world, site, (cell->flags & ~CELL_HELD) | (locks ? CELL_LOCKED : 0));
    door->held = DOOR_HOLD; // so that it tries again in every step
    door_shut(world, door);
}
