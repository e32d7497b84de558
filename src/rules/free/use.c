// Doors, push walls and exits.
#include "rules/free/free.h"
#include "rules/inventory.h"
#include "world/ray.h"

#define REACH FIXED(1.25)

static bool is_occupied(const World *world, int x, int y)
{
    for (int i = 0; i < world->actors.order.count; i++) {
        const Actor *actor = pool_at(&world->actors, i);
        if (actor && body_is_solid(actor) && body_overlaps_tile(actor, x, y))
            return true;
    }
    return false;
}

bool door_is_occupied(World *world, const Door *door)
{
    return is_occupied(world, door->x, door->y);
}

void door_make_sound(World *world, const Door *door, bool relinked)
{
    (void)relinked;
    Point at = {tile_centre(door->x), tile_centre(door->y)};
    if (door->mode == DOOR_OPENING)
        world_sound(world, &world->game->sounds.open, &at);
    else if (door->mode == DOOR_CLOSING)
        world_sound(world, &world->game->sounds.close, &at);
}

bool wall_has_room(World *world, int x, int y)
{
    const Cell *cell = grid_cell(&world->grid, x, y);
    return cell && !(cell->flags & CELL_PUSHED) && world_tile(world, x, y)->shape == SHAPE_OPEN &&
           !is_occupied(world, x, y);
}

// The gap that a wall leaves joins the rooms round it for good.
void wall_join_area(World *world, int x, int y, WallChange change)
{
    Cell *gap = grid_cell(&world->grid, x, y);
    for (Side side = 0; change == WALL_LEFT && side < SIDES; side++) {
        const Cell *beside = grid_cell(&world->grid, x + side_dx(side), y + side_dy(side));
        if (beside && gap->area == NO_AREA)
            gap->area = beside->area;
        else if (beside && beside->area != gap->area)
            areas_link(&world->areas, gap->area, beside->area, 1);
    }
}

static void use_door(World *world, const Player *player, const TileDef *tile, Door *door)
{
    if (!tile->key || counter_value(world, player, tile->key->id.index) > 0) {
        door_toggle(world, door);
        return;
    }
    world_sound(world, &world->game->sounds.locked, NULL);
    if (tile->locked_message)
        world_emit(world, (Event){EVENT_MESSAGE, .text = tile->locked_message});
}

static void push(World *world, Player *player, const TileDef *tile, const RayWalk *walk)
{
    Side away = (walk->side + 2) % SIDES;
    Point at = {tile_centre(walk->x), tile_centre(walk->y)};
    if (wall_has_room(world, walk->x + side_dx(away), walk->y + side_dy(away)) &&
        push_wall_start(world, walk->x, walk->y, away, tile->push)) {
        world_sound(world, &world->game->sounds.push, &at);
        counter_add(world, player, COUNTER_SECRETS, 1);
    } else {
        world_sound(world, &world->game->sounds.locked, NULL);
    }
}

static void leave_level(World *world, const TileDef *tile, Cell *cell)
{
    if (tile->becomes && tile->becomes->shape != SHAPE_DOOR)
        cell->tile = (uint16_t)tile->becomes->id.index;
    world_sound(world, &world->game->sounds.exit, NULL);
    world->outcome = RC_COMPLETED;
}

void use_what_is_ahead(World *world, Player *player, const Actor *actor)
{
    RayWalk walk = ray_walk(actor->pose.at, actor->pose.angle);
    for (; walk.distance <= REACH; ray_advance(&walk)) {
        Cell *cell = grid_cell(&world->grid, walk.x, walk.y);
        const TileDef *tile = world_tile(world, walk.x, walk.y);
        if (!cell)
            break;
        if (tile->is_exit) {
            leave_level(world, tile, cell);
            return;
        }
        if (tile->shape == SHAPE_DOOR) {
            Door *door = &world->doors.items[cell->door];
            if (door->mode == DOOR_OPEN && walk.distance == 0)
                continue; // from a doorway, one reaches for what lies beyond
            use_door(world, player, tile, door);
            return;
        }
        if (tile->push && tile->shape == SHAPE_BLOCK && !(cell->flags & CELL_SPENT)) {
            push(world, player, tile, &walk);
            return;
        }
        if (ray_meet(world, &walk).hit)
            break;
    }
    world_sound(world, &world->game->sounds.nothing, NULL);
}
