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

static void refuse(World *world, const Player *player, const TileDef *tile)
{
    world_sound(world, &world->game->sounds.locked, NULL);
    if (tile->locked_message)
        world_tell(world, player, tile->locked_message);
}

static void push(World *world, Player *player, const TileDef *tile, Site site, Side away)
{
    Point at = site_middle(site);
    if (wall_has_room(world, site, site_beside(site, away)) &&
        push_wall_start(world, site, away, tile->push)) {
        world_sound(world, &world->game->sounds.push, &at);
        counter_add(world, player, COUNTER_SECRETS, 1);
    } else {
        world_sound(world, &world->game->sounds.locked, NULL);
    }
}

static void leave_level(World *world, const TileDef *tile, Site site)
{
    if (tile->becomes)
        tile_change(world, site, tile->becomes);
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

bool site_at_hand(const Grid *grid, Fixed feet, Fixed eye, Site *site)
{
    if (!grid->heights)
        return true;
    Stack stack;
    grid_stack(grid, site->x, site->y, &stack);
    const Slab *slab = &stack.slabs[stack.count - 1];
    while (slab > stack.slabs && slab->low > eye)
        slab--;
    site->storey = slab->storey;
    return slab->high > eye || (!slab->is_ceiling && slab->high > feet - FIXED_ONE);
}

// False if there is nothing to use in the cell, to which the walk has come.
static bool use_tile(World *world, Player *player, Site site, const RayWalk *walk)
{
    const Cell *cell = grid_at(&world->grid, site);
    const TileDef *tile = site_tile(world, site);
    Door *door = tile->shape == SHAPE_DOOR ? &world->doors.items[cell->door] : NULL;
    if (tile->key && counter_value(world, player, tile->key->id.index) <= 0) {
        refuse(world, player, tile);
        return true;
    }
    bool fired = triggers_use_tile(world, player, site);
    if (tile->is_exit)
        leave_level(world, tile, site);
    else if (tile != site_tile(world, site))
        return true;
    else if (door && door_is_free(world, site))
        work_door(world, &world->doors.items[cell->door]);
    else if (door && !fired)
        refuse(world, player, tile);
    else if (tile->push && tile->shape == SHAPE_BLOCK && !(cell->flags & CELL_SPENT))
        push(world, player, tile, site, (walk->side + 2) % SIDES);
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
            things_are_within(world, user, other, USE_REACH + other->actor.def->radius) &&
            abs(angle_between(pose->angle, point_angle(way))) <= USE_ARC &&
            thing_is_exposed(world, thing_eye_position(user), other, RAY_SHOT) &&
            (!best || point_square(way) < point_square(thing_offset(user, best))))
            best = other;
    }
    return best;
}

static bool is_ajar(const World *world, Site site)
{
    if (site_tile(world, site)->shape != SHAPE_DOOR)
        return false;
    int mode = world->doors.items[grid_at(&world->grid, site)->door].mode;
    return mode == DOOR_OPEN || mode == DOOR_OPENING;
}

// The cells ahead of a player that are within reach, from the nearest.
typedef struct {
    RayWalk walk;
    Site site;
    bool has_begun;
} Reaching;

static Reaching start_reaching(const Thing *user)
{
    return (Reaching){ray_walk(user->actor.pose.at, user->actor.pose.angle)};
}

// From a doorway, one reaches for what lies beyond.
static bool reach_on(const World *world, const Thing *user, Reaching *reaching)
{
    for (RayWalk *walk = &reaching->walk;; reaching->has_begun = true) {
        if (reaching->has_begun &&
            ray_meet_solid(world, walk, (Ascent){thing_eye(user), 0, RAY_TOUCH}).hit)
            return false;
        if (reaching->has_begun)
            ray_advance(walk);
        if (walk->distance > USE_REACH || !grid_contains(&world->grid, walk->x, walk->y))
            return false;
        Site *site = &reaching->site;
        *site = (Site){walk->x, walk->y};
        if (site_at_hand(&world->grid, user->actor.pose.z, thing_eye(user), site) &&
            !(is_ajar(world, *site) &&
              (walk->distance == 0 || grid_at(&world->grid, *site)->flags & CELL_HELD)))
            return reaching->has_begun = true;
    }
}

void use_what_is_ahead(World *world, Player *player)
{
    Thing *user = player_thing(world, player), *used = usable_actor(world, user);
    if (used) {
        triggers_notify(world, &on_use, used, user);
        return;
    }
    for (Reaching reaching = start_reaching(user); reach_on(world, user, &reaching);) {
        if (use_tile(world, player, reaching.site, &reaching.walk))
            return;
    }
    world_sound(world, &world->game->sounds.nothing, NULL);
}

// A door that is open has none.
const char *prompt_for_use(const World *world, const Player *player)
{
    Thing *user = player_thing(world, player), *used = usable_actor(world, user);
    const Trigger *trigger = used ? trigger_for_using_actor(world, used, user) : NULL;
    for (Reaching reaching = start_reaching(user);
         !used && !trigger && reach_on(world, user, &reaching);) {
        const TileDef *tile = site_tile(world, reaching.site);
        trigger = trigger_for_using_tile(world, player, reaching.site);
        if ((tile->is_exit || tile->shape == SHAPE_DOOR) && !(trigger && trigger->prompt))
            return is_ajar(world, reaching.site) ? NULL : tile->prompt;
    }
    return trigger ? trigger->prompt : NULL;
}
