#include "rules/free/tiles.h"

#include "rules/free/body.h"
#include "rules/free/crowd.h"

static bool is_occupied(const World *world, int x, int y)
{
    Nearby near = crowd_near(world, point_of_tile(x, y), FIXED_HALF);
    for (const Thing *thing; (thing = crowd_next(&near));) {
        bool moves = thing->actor.def->controller && !thing->is_dead;
        if ((moves || thing_is_solid(thing)) && body_overlaps_tile(thing, x, y))
            return true;
    }
    return false;
}

bool door_is_free(const World *world, int x, int y)
{
    return !world_tile(world, x, y)->is_remote &&
           !(grid_cell(&world->grid, x, y)->flags & CELL_LOCKED);
}

bool door_is_occupied(World *world, const Door *door)
{
    return grid_cell(&world->grid, door->x, door->y)->flags & CELL_HELD ||
           is_occupied(world, door->x, door->y);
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
    const Cell *cell = grid_cell(&world->grid, door->x, door->y);
    if (cell->flags & CELL_LOCKED) // it is open only because somebody was in the way
        world->doors.items[cell->door].held = DOOR_HOLD;
    const TileDef *tile = world_tile(world, door->x, door->y);
    const WorldSounds *usual = &world->game->sounds;
    Point at = point_of_tile(door->x, door->y);
    if (tile->shape == SHAPE_DOOR && (door->mode == DOOR_OPENING || door->mode == DOOR_CLOSING))
        world_sound(world,
                    tile->sound.count            ? &tile->sound
                    : door->mode == DOOR_OPENING ? &usual->open
                                                 : &usual->close,
                    &at);
}

bool wall_has_room(World *world, int x, int y)
{
    const Cell *cell = grid_cell(&world->grid, x, y);
    return cell && !(cell->flags & CELL_PUSHED) && world_tile(world, x, y)->shape == SHAPE_OPEN &&
           !is_occupied(world, x, y);
}

// A gap in a wall joins the rooms round it for good.
static void join_areas(World *world, int x, int y)
{
    Cell *gap = grid_cell(&world->grid, x, y);
    for (Side side = 0; side < SIDES; side++) {
        const Cell *beside = grid_cell(&world->grid, x + side_dx(side), y + side_dy(side));
        if (beside && gap->area == NO_AREA)
            gap->area = beside->area;
        else if (beside && beside->area != gap->area)
            areas_link(&world->areas, gap->area, beside->area, 1);
    }
}

// Moves actors out of a tile that has changed. One with a controller needs room for its whole body,
// and any other is only moved if its middle is in a wall.
static void clear_tile(World *world, int x, int y)
{
    int everywhere = max_int(world->grid.width, world->grid.height);
    bool is_open = world_tile(world, x, y)->shape == SHAPE_OPEN &&
                   !(grid_cell(&world->grid, x, y)->flags & CELL_PUSHED);
    for (int i = 0; i < world->actors.order.count; i++) {
        Thing *thing = thing_at(world, i);
        if (!thing || !body_overlaps_tile(thing, x, y))
            continue;
        Point at = thing->actor.pose.at;
        if (thing->actor.def->controller)
            body_place(world, thing, at, everywhere, false);
        else if (!is_open && fixed_floor(at.x) == x && fixed_floor(at.y) == y)
            body_place(world, thing, at, 4, false);
    }
}

void wall_has_moved(World *world, int x, int y, WallChange change)
{
    if (change == WALL_LEFT)
        join_areas(world, x, y);
    else if (change == WALL_RESTED)
        clear_tile(world, x, y);
}

void tile_change(World *world, int x, int y, const TileDef *to)
{
    Cell *cell = grid_cell(&world->grid, x, y);
    const TileDef *from = world_tile(world, x, y);
    if (from == to || cell->flags & CELL_PUSHED)
        return;
    bool stays_a_door = from->shape == SHAPE_DOOR && to->shape == SHAPE_DOOR;
    if (!stays_a_door && !world_set_plane(world, x, y, to))
        return;
    cell->tile = (uint16_t)to->id.index;
    if (to->shape == SHAPE_OPEN)
        cell->ground = cell->tile;
    world_note_change(world, x, y);
    if (to->shape != SHAPE_BLOCK && to->shape != SHAPE_DOOR)
        join_areas(world, x, y);
    clear_tile(world, x, y);
}

// What is left when a wall is taken away: the cell's ground. If that is the wall itself, because it
// has a floor of its own, the game's first open tile is used.
static const TileDef *tile_beneath(const World *world, const Cell *cell)
{
    const TileDef *ground = cell_ground(world, cell);
    FOR_EACH (const TileDef, tile, world->game->tiles) {
        if (ground->shape != SHAPE_OPEN)
            ground = tile;
    }
    return ground;
}

void tile_open(World *world, int x, int y)
{
    Cell *cell = grid_cell(&world->grid, x, y);
    Shape shape = world_tile(world, x, y)->shape;
    if (shape == SHAPE_DOOR) {
        cell->flags = (uint8_t)((cell->flags & ~CELL_LOCKED) | CELL_HELD);
        door_open(&world->doors.items[cell->door]);
    } else if (shape != SHAPE_OPEN) {
        tile_change(world, x, y, tile_beneath(world, cell));
    }
}

void tile_close(World *world, int x, int y, bool locks)
{
    Cell *cell = grid_cell(&world->grid, x, y);
    if (world_tile(world, x, y)->shape != SHAPE_DOOR)
        return;
    Door *door = &world->doors.items[cell->door];
    cell->flags = (uint8_t)((cell->flags & ~CELL_HELD) | (locks ? CELL_LOCKED : 0));
    door->held = DOOR_HOLD; // so that it tries again in every step
    door_shut(world, door);
}
