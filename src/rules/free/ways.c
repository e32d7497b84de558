// Where a monster goes next: to a place, after an enemy, away from one, or about its own business.
#include "rules/free/minds.h"

#include "rules/free/body.h"
#include "rules/free/landmarks.h"
#include "rules/free/paths.h"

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
    thing->intent.may_drop = false;
    thing->intent.opening = (Range){0};
}

static void open_door_at(World *world, const Thing *thing, Position position)
{
    if (!paths_allow(world, footing_of(thing->actor.def) & FOOTING_DOOR, position))
        return;
    const Cell *cell = grid_at(&world->grid, grid_space_at(&world->grid, position).site);
    if (cell_tile(world, cell)->shape == SHAPE_DOOR &&
        point_is_within(point_between(thing->actor.pose.at, position.at),
                        DOOR_REACH + thing->actor.def->radius))
        door_open(&world->doors.items[cell->door]);
}

static bool has_reached(const Thing *thing, Point goal)
{
    return point_is_within(point_between(thing->actor.pose.at, goal), ARRIVED);
}

// For a lift or a gate it waits in the middle of its tile, clear of what moves past.
static void wait_for(Thing *thing, const Crossing *next, Pace pace)
{
    Point at = thing->actor.pose.at, middle = point_of_tile(fixed_floor(at.x), fixed_floor(at.y));
    Fixed spare = clamp_int(FIXED_HALF - thing->actor.def->radius, FIXED(0.1), ARRIVED);
    if (point_is_within(point_between(at, middle), spare))
        thing->intent.facing = point_angle(point_between(at, next->to.at));
    else
        set_off(thing, point_between(at, middle), pace);
    thing->intent.may_drop = true; // off the edge that it may be standing on
}

// False if there is no way.
static bool take_path(World *world, Thing *thing, Journey journey, bool away, Pace pace)
{
    Position from = thing_position(thing);
    Crossing next;
    open_door_at(world, thing, from);
    if (!paths_next(world, journey, from, away, &next))
        return false;
    if (next.is_shut) {
        wait_for(thing, &next, pace);
        return true;
    }
    open_door_at(world, thing, next.to);
    set_off(thing, point_between(from.at, next.to.at), pace);
    if (world->grid.heights) {
        thing->intent.may_drop = next.rise < -journey.legs.step;
        thing->intent.opening = (Range){next.floor, next.ceiling};
    }
    return true;
}

static void travel(World *world, Thing *thing, Journey journey)
{
    Position from = thing_position(thing);
    Point way = point_between(from.at, journey.goal.at);
    bool goes_through = world->grid.heights && thing->actor.def->moves == MOVES_GHOST;
    if (goes_through ||
        (point_is_within(way, LONGEST_BEELINE) && paths_run_straight(world, journey, from)) ||
        !take_path(world, thing, journey, false, PACE_WALK))
        set_off(thing, way, PACE_WALK);
}

void make_for(World *world, Thing *thing, Position goal, int limit)
{
    travel(world, thing, journey_of(thing->actor.def, goal, limit));
}

// Where there are more of its kind than fields to share, those would only push each other out.
void seek(World *world, Thing *thing, const Thing *landmark)
{
    bool is_shared = landmarks_count(world, landmark->actor.def) < FLAT_SHARED_FIELDS;
    make_for(world, thing, thing_position(landmark), is_shared ? 0 : ANY_LENGTH);
}

// About its own business, it takes no drop: it might never get back.
static Journey stroll(const Thing *thing, Position goal, int limit)
{
    Journey journey = journey_of(thing->actor.def, goal, limit);
    journey.legs.drop = min_int(journey.legs.drop, journey.legs.step);
    return journey;
}

static int search_limit(World *world, const Thing *enemy)
{
    return world_player_of(world, &enemy->actor) ? 0 : LONGEST_ERRAND;
}

void chase(World *world, Thing *thing, const Thing *enemy)
{
    make_for(world, thing, thing_position(enemy), search_limit(world, enemy));
}

void back_away(World *world, Thing *thing, const Thing *enemy, Pace pace)
{
    take_path(world, thing,
              journey_of(thing->actor.def, thing_position(enemy), search_limit(world, enemy)), true,
              pace);
}

static bool is_at_goal(const World *world, const Thing *thing)
{
    Position goal = thing->intent.goal;
    return has_reached(thing, goal.at) &&
           grid_space_at(&world->grid, goal).floor ==
               grid_space_at(&world->grid,
                             (Position){goal.at, thing_position(thing).z + thing->actor.def->step})
                   .floor;
}

// The middle of a tile, on a floor that is at most a step and `rise` above its own.
static Position place_near(const World *world, const Thing *thing, int x, int y, Fixed rise)
{
    Position place = {point_of_tile(x, y), thing_position(thing).z + thing->actor.def->step + rise};
    return (Position){place.at, grid_space_at(&world->grid, place).floor};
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
        Journey journey =
            stroll(thing, place_near(world, thing, x + side_dx(side), y + side_dy(side), 0), 1);
        thing->intent.goal = journey.goal;
        thing->intent.has_goal = paths_allow(world, journey.footing, journey.goal) &&
                                 (!world->grid.heights ||
                                  paths_distance(world, journey, thing_position(thing)) != NO_WAY);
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
    const Waypoint *next = &spawn->route.items[intent->waypoint++];
    Point at = {clamp_int(next->at.x, 0, FIXED(MAX_MAP_SIDE)),
                clamp_int(next->at.y, 0, FIXED(MAX_MAP_SIDE))};
    intent->goal = grid_position(&world->grid, at, next->storey);
    intent->has_goal = true;
}

static void pick_place(World *world, Thing *thing)
{
    Point at = thing->actor.pose.at;
    int roam = fixed_floor(thing->actor.def->mind.roam), footing = footing_of(thing->actor.def);
    for (int i = 0; i < WANDER_TRIES && !thing->intent.has_goal; i++) {
        int x = fixed_floor(at.x) + roll(world, (Range){-roam, roam});
        int y = fixed_floor(at.y) + roll(world, (Range){-roam, roam});
        thing->intent.goal = place_near(world, thing, x, y, FIXED_HALF);
        thing->intent.has_goal = paths_allow(world, footing, thing->intent.goal) &&
                                 paths_distance(world, stroll(thing, thing->intent.goal, 3 * roam),
                                                thing_position(thing)) != NO_WAY;
    }
}

void pass_the_time(World *world, Thing *thing, Idling habit)
{
    const Mind *mind = &thing->actor.def->mind;
    Intent *intent = &thing->intent;
    const Thing *sought =
        mind->seeks ? landmarks_nearest(world, thing->actor.pose.at, mind->seeks) : NULL;
    if (sought && !bodies_touch(thing, sought))
        seek(world, thing, sought);
    if (sought || habit == IDLE_STAND)
        return;
    if (intent->has_goal && is_at_goal(world, thing)) {
        intent->has_goal = false;
        intent->waiting = mind->pause;
    }
    if (!intent->has_goal && !intent->waiting)
        (habit == IDLE_PATROL ? next_waypoint : pick_place)(world, thing);
    if (intent->has_goal)
        travel(world, thing, stroll(thing, intent->goal, LONGEST_ERRAND));
}
