// Where a monster goes next: to a place, after an enemy, away from one, or about its own business.
#include "rules/free/minds.h"

#include "rules/free/body.h"
#include "rules/free/paths.h"
#include "rules/free/senses.h"

enum {
    WANDER_TRIES = 4,
    LONGEST_ERRAND = 200, // in steps, for a goal of its own
};

#define LONGEST_BEELINE FIXED(6)
#define ARRIVED FIXED(0.3)
#define DOOR_REACH FIXED(1.2)

static void set_off(Thing *thing, Point way, Pace pace)
{
    thing->intent.way = point_unit(way, point_length(way));
    thing->intent.facing = point_angle(way);
    thing->intent.pace = pace;
}

static void open_door_at(World *world, const Thing *thing, Point at)
{
    int x = fixed_floor(at.x), y = fixed_floor(at.y);
    if (paths_allow(world, footing_of(thing->actor.def) & FOOTING_DOOR, x, y) &&
        world_tile(world, x, y)->shape == SHAPE_DOOR &&
        point_is_within(point_between(thing->actor.pose.at, at),
                        DOOR_REACH + thing->actor.def->radius))
        door_open(&world->doors.items[grid_cell(&world->grid, x, y)->door]);
}

// False if there is no way.
static bool take_path(World *world, Thing *thing, Journey journey, bool away, Pace pace)
{
    Point at = thing->actor.pose.at, next;
    open_door_at(world, thing, at);
    if (!paths_next(world, journey, at, away, &next))
        return false;
    open_door_at(world, thing, next);
    set_off(thing, point_between(at, next), pace);
    return true;
}

void make_for(World *world, Thing *thing, Point goal, int limit)
{
    Journey journey = {goal, footing_of(thing->actor.def), limit};
    Point at = thing->actor.pose.at, way = point_between(at, goal);
    if ((point_is_within(way, LONGEST_BEELINE) &&
         paths_run_straight(world, journey.footing, at, goal)) ||
        !take_path(world, thing, journey, false, PACE_WALK))
        set_off(thing, way, PACE_WALK);
}

static int search_limit(World *world, const Thing *enemy)
{
    return world_player_of(world, &enemy->actor) ? 0 : LONGEST_ERRAND;
}

void chase(World *world, Thing *thing, const Thing *enemy)
{
    make_for(world, thing, enemy->actor.pose.at, search_limit(world, enemy));
}

void back_away(World *world, Thing *thing, const Thing *enemy, Pace pace)
{
    Journey journey = {enemy->actor.pose.at, footing_of(thing->actor.def),
                       search_limit(world, enemy)};
    take_path(world, thing, journey, true, pace);
}

static bool has_reached(const Thing *thing, Point goal)
{
    return point_is_within(point_between(thing->actor.pose.at, goal), ARRIVED);
}

// Ahead if it can, and otherwise left, right or back.
static void pace_about(World *world, Thing *thing)
{
    static const int turns[] = {0, 1, 3, 2};
    Point at = thing->actor.pose.at;
    int x = fixed_floor(at.x), y = fixed_floor(at.y);
    int ahead = angle_wrap(thing->actor.pose.angle + FIXED(45)) / FIXED(90);
    for (int i = 0; i < COUNT_OF(turns) && !thing->intent.has_goal; i++) {
        Side side = (ahead + turns[i]) % SIDES;
        thing->intent.goal = point_of_tile(x + side_dx(side), y + side_dy(side));
        thing->intent.has_goal =
            paths_allow(world, footing_of(thing->actor.def), x + side_dx(side), y + side_dy(side));
    }
}

static void next_waypoint(World *world, Thing *thing)
{
    Intent *intent = &thing->intent;
    const Spawn *spawn = intent->spawn;
    if (!spawn || !spawn->route.count) {
        pace_about(world, thing);
        return;
    }
    intent->waypoint %= spawn->route.count;
    Point at = spawn->route.items[intent->waypoint++].at;
    intent->goal =
        (Point){clamp_int(at.x, 0, FIXED(MAX_MAP_SIDE)), clamp_int(at.y, 0, FIXED(MAX_MAP_SIDE))};
    intent->has_goal = true;
}

static void pick_place(World *world, Thing *thing)
{
    Point at = thing->actor.pose.at;
    int roam = fixed_floor(thing->actor.def->mind.roam), footing = footing_of(thing->actor.def);
    for (int i = 0; i < WANDER_TRIES && !thing->intent.has_goal; i++) {
        int x = fixed_floor(at.x) + roll(world, (Range){-roam, roam});
        int y = fixed_floor(at.y) + roll(world, (Range){-roam, roam});
        thing->intent.goal = point_of_tile(x, y);
        thing->intent.has_goal =
            paths_allow(world, footing, x, y) &&
            paths_distance(world, (Journey){thing->intent.goal, footing, 3 * roam}, at) != NO_WAY;
    }
}

void pass_the_time(World *world, Thing *thing, Idling habit)
{
    const Mind *mind = &thing->actor.def->mind;
    Intent *intent = &thing->intent;
    const Thing *sought =
        mind->seeks ? thing_nearest(world, thing->actor.pose.at, mind->seeks) : NULL;
    if (sought && !bodies_touch(thing, sought))
        make_for(world, thing, sought->actor.pose.at, 0);
    if (sought || habit == IDLE_STAND)
        return;
    if (intent->has_goal && has_reached(thing, intent->goal)) {
        intent->has_goal = false;
        intent->waiting = mind->pause;
    }
    if (!intent->has_goal && !intent->waiting)
        (habit == IDLE_PATROL ? next_waypoint : pick_place)(world, thing);
    if (intent->has_goal)
        make_for(world, thing, intent->goal, LONGEST_ERRAND);
}
