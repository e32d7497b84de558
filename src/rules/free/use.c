// What a player does with the use button.
#include "rules/free/player.h"

#include <stdlib.h>

#include "rules/free/crowd.h"
#include "rules/free/tiles.h"
#include "rules/free/trace.h"
#include "rules/free/triggers.h"
#include "rules/inventory.h"
#include "world/ray.h"

#define USE_ARC FIXED(40) // to either side

static void refuse(World *world, const TileDef *tile)
{
    world_sound(world, &world->game->sounds.locked, NULL);
    if (tile->locked_message)
        world_emit(world, (Event){EVENT_MESSAGE, .text = tile->locked_message});
}

static void push(World *world, Player *player, const TileDef *tile, const RayWalk *walk)
{
    Side away = (walk->side + 2) % SIDES;
    Point at = point_of_tile(walk->x, walk->y);
    if (wall_has_room(world, walk->x + side_dx(away), walk->y + side_dy(away)) &&
        push_wall_start(world, walk->x, walk->y, away, tile->push)) {
        world_sound(world, &world->game->sounds.push, &at);
        counter_add(world, player, COUNTER_SECRETS, 1);
    } else {
        world_sound(world, &world->game->sounds.locked, NULL);
    }
}

static void leave_level(World *world, const TileDef *tile, int x, int y)
{
    if (tile->becomes)
        tile_change(world, x, y, tile->becomes);
    world_sound(world, &world->game->sounds.exit, NULL);
    if (world->outcome == RC_PLAYING)
        world->outcome = RC_COMPLETED;
}

static void work_door(World *world, Door *door)
{
    if (door->mode == DOOR_CLOSED || door->mode == DOOR_CLOSING)
        door_open(door);
    else
        door_shut(world, door);
}

// False if there is nothing to use in the walk's cell.
static bool use_tile(World *world, Player *player, const RayWalk *walk)
{
    const Cell *cell = grid_cell(&world->grid, walk->x, walk->y);
    const TileDef *tile = world_tile(world, walk->x, walk->y);
    Door *door = tile->shape == SHAPE_DOOR ? &world->doors.items[cell->door] : NULL;
    bool is_ajar = door && (door->mode == DOOR_OPEN || door->mode == DOOR_OPENING);
    if (is_ajar && (walk->distance == 0 || cell->flags & CELL_HELD))
        return false; // from a doorway, one reaches for what lies beyond
    if (tile->key && counter_value(world, player, tile->key->id.index) <= 0) {
        refuse(world, tile);
        return true;
    }
    bool fired = triggers_use_tile(world, player, walk->x, walk->y);
    if (tile->is_exit)
        leave_level(world, tile, walk->x, walk->y);
    else if (tile != world_tile(world, walk->x, walk->y))
        return true;
    else if (door && door_is_free(world, walk->x, walk->y))
        work_door(world, &world->doors.items[cell->door]);
    else if (door && !fired)
        refuse(world, tile);
    else if (tile->push && tile->shape == SHAPE_BLOCK && !(cell->flags & CELL_SPENT))
        push(world, player, tile, walk);
    else
        return fired;
    return true;
}

// The nearest actor ahead that has a use.
static Thing *usable_actor(const World *world, const Thing *user)
{
    const Pose *pose = &user->actor.pose;
    Thing *best = NULL;
    Nearby near = crowd_near(world, pose->at, USE_REACH);
    for (Thing *other; (other = crowd_next(&near));) {
        Point way = thing_offset(user, other);
        if (other != user && !other->is_dead && triggers_await(other, &on_use) &&
            point_is_within(way, USE_REACH + other->actor.def->radius) &&
            abs(angle_between(pose->angle, point_angle(way))) <= USE_ARC &&
            line_is_clear(world, pose->at, other->actor.pose.at, TRACE_SHOT) &&
            (!best || point_square(way) < point_square(thing_offset(user, best))))
            best = other;
    }
    return best;
}

void use_what_is_ahead(World *world, Player *player)
{
    Thing *user = player_thing(world, player), *used = usable_actor(world, user);
    if (used) {
        triggers_notify(world, &on_use, used, user);
        return;
    }
    RayWalk walk = ray_walk(user->actor.pose.at, user->actor.pose.angle);
    for (; walk.distance <= USE_REACH && grid_contains(&world->grid, walk.x, walk.y);
         ray_advance(&walk)) {
        if (use_tile(world, player, &walk))
            return;
        if (ray_meet(world, &walk).hit)
            break;
    }
    world_sound(world, &world->game->sounds.nothing, NULL);
}
