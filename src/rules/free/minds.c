// The controllers of monsters. Each is a habit for when there is no enemy, and a tactic for when
// there is. A monster thinks a few times a second, and in between keeps to what it decided.
#include <stdlib.h>

#include "rules/free/body.h"
#include "rules/free/paths.h"

enum {
    THOUGHT_TICS = 8,
    PATIENCE = 20, // tics of being hindered, before it tries a way round
    SWERVE_TICS = 24,
    SHORTEST_STRIDE = 16, // less is only rounding
    WANDER_TRIES = 4,
    LONGEST_ERRAND = 200, // in steps, for a goal of its own
};

#define LONGEST_BLIND_WALK FIXED(0.3) // between two thoughts
#define LONGEST_BEELINE FIXED(6)
#define ARRIVED FIXED(0.3)
#define FACING FIXED(30)
#define DOOR_REACH FIXED(1.2)

typedef void Tactic(World *world, Thing *thing, const Thing *enemy);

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

// With no way there, it gets as near as a straight line takes it.
static void make_for(World *world, Thing *thing, Point goal, int limit)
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

static Fixed wanted_distance(const Thing *thing, Fixed usual)
{
    return thing->actor.def->mind.distance ? thing->actor.def->mind.distance : usual;
}

static bool back_away(World *world, Thing *thing, const Thing *enemy, Pace pace)
{
    Journey journey = {enemy->actor.pose.at, footing_of(thing->actor.def),
                       search_limit(world, enemy)};
    return take_path(world, thing, journey, true, pace);
}

// ---- Tactics -----------------------------------------------------------------------------------

static void hold_ground(World *world, Thing *thing, const Thing *enemy)
{
    (void)world;
    thing->intent.facing = point_angle(thing_offset(thing, enemy));
}

static void chase(World *world, Thing *thing, const Thing *enemy)
{
    make_for(world, thing, enemy->actor.pose.at, search_limit(world, enemy));
}

static void keep_distance(World *world, Thing *thing, const Thing *enemy)
{
    Point way = thing_offset(thing, enemy);
    Fixed distance = wanted_distance(thing, FIXED(4));
    if (!thing->intent.sees_enemy || !point_is_within(way, distance + FIXED_HALF)) {
        chase(world, thing, enemy);
        return;
    }
    if (point_is_within(way, max_int(distance - FIXED_HALF, 0)))
        back_away(world, thing, enemy, PACE_WALK);
    hold_ground(world, thing, enemy);
}

static void flee(World *world, Thing *thing, const Thing *enemy)
{
    if (point_is_within(thing_offset(thing, enemy), wanted_distance(thing, FIXED(8))))
        back_away(world, thing, enemy, PACE_RUN);
    else if (!thing->intent.sees_enemy)
        thing->intent.enemy = (RcUid){0};
}

// ---- Habits ------------------------------------------------------------------------------------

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
    const MapDef *map = world->map;
    const Spawn *spawn = intent->spawn && intent->spawn <= map->spawns.count
                             ? &map->spawns.items[intent->spawn - 1]
                             : NULL;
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

static void pass_the_time(World *world, Thing *thing, Idling habit)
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

// ---- Thinking and acting -----------------------------------------------------------------------

static Fixed speed_of(const World *world, const Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    Fixed speed = thing->intent.pace == PACE_RUN ? def->run_speed : def->speed;
    if (def->moves == MOVES_WALK || def->moves == MOVES_WADE)
        speed = fixed_mul(speed, ground_under(world, thing)->pace);
    return (Fixed)((int64_t)speed * world->game->difficulty.speed[world->skill] / 100);
}

// An enemy in sight is better than one out of sight.
static void keep_watch(World *world, Thing *thing)
{
    Intent *intent = &thing->intent;
    const Thing *enemy = enemy_of(world, thing);
    int memory = thing->actor.def->mind.memory;
    intent->sees_enemy = enemy && thing_can_see(world, thing, enemy);
    const Thing *seen = intent->sees_enemy ? enemy : thing_look_round(world, thing);
    if (seen && enemy)
        intent->enemy = seen->actor.member.uid;
    else if (seen)
        thing_alert(world, thing, seen);
    else if (memory && intent->unseen >= memory)
        intent->enemy = (RcUid){0};
    intent->sees_enemy = seen;
    intent->unseen = seen ? 0 : intent->unseen;
}

// Steps aside for a while, which gets it round those who stand in its way.
static void swerve(World *world, Thing *thing)
{
    Intent *intent = &thing->intent;
    Angle turn = roll(world, (Range){FIXED(60), FIXED(120)});
    intent->way = point_facing(point_angle(intent->way) + (happens(world, 50) ? turn : -turn));
    intent->swerving = SWERVE_TICS;
    intent->hindered = 0;
    intent->has_goal = false;
}

static void think(World *world, Thing *thing, Idling habit, Tactic *tactic)
{
    Intent *intent = &thing->intent;
    keep_watch(world, thing);
    const Thing *enemy = enemy_of(world, thing);
    Idling own_habit = thing->actor.def->mind.idle;
    if (intent->hindered >= PATIENCE) {
        swerve(world, thing);
    } else if (!intent->swerving) {
        intent->pace = PACE_STILL;
        const Thing *place =
            thing->actor.def->theft.from ? theft_errand(world, thing, enemy) : NULL;
        if (place)
            make_for(world, thing, place->actor.pose.at, 0);
        else if (enemy)
            (intent->waiting ? hold_ground : tactic)(world, thing, enemy);
        else
            pass_the_time(world, thing, own_habit ? own_habit : habit);
    }
    Fixed a_tic = max_int(speed_of(world, thing) / TICS_PER_SECOND, 1);
    intent->next_thought = clamp_int(LONGEST_BLIND_WALK / a_tic, 1, THOUGHT_TICS);
}

static bool is_in_range(const WeaponDef *weapon, Point way)
{
    return weapon && point_is_within(way, weapon_range(weapon));
}

static void try_attack(World *world, Thing *thing, const Thing *enemy)
{
    const ActorDef *def = thing->actor.def;
    Point way = thing_offset(thing, enemy);
    thing->uses_close_weapon = is_in_range(def->close_weapon, way);
    if (!thing->uses_close_weapon && !is_in_range(def->weapon, way))
        return;
    thing->intent.facing = point_angle(way);
    if (abs(angle_between(thing->actor.pose.angle, thing->intent.facing)) <= FACING)
        attack_begin(world, thing);
}

// A flyer keeps its height above its enemy's feet, within the room.
static void hover(const World *world, Thing *thing, const Thing *enemy)
{
    const ActorDef *def = thing->actor.def;
    Pose *pose = &thing->actor.pose;
    Fixed highest = max_int(FIXED_ONE - def->body_height, def->z);
    Fixed wanted = min_int(def->z + (enemy ? enemy->actor.pose.z : 0), highest);
    Fixed most = in_this_step(world, def->speed / 2);
    pose->z += clamp_int(wanted - pose->z, -most, most);
}

// How far it may go in this step: a chaser stops at its distance from an enemy in sight.
static Fixed stride_of(const World *world, const Thing *thing, const Thing *quarry)
{
    Fixed stride = in_this_step(world, speed_of(world, thing));
    if (!quarry || !thing->intent.sees_enemy)
        return stride;
    Fixed nearest = max_int(wanted_distance(thing, FIXED(0.8)),
                            thing->actor.def->radius + quarry->actor.def->radius);
    Point way = thing_offset(thing, quarry);
    return point_is_within(way, nearest + stride) ? max_int(point_length(way) - nearest, 0)
                                                  : stride;
}

static void walk(World *world, Thing *thing, Fixed stride)
{
    Actor *actor = &thing->actor;
    Intent *intent = &thing->intent;
    Point from = actor->pose.at;
    body_move(world, thing, point_scale(intent->way, stride));
    bool hindered = point_is_within(point_between(from, actor->pose.at), stride / 3);
    const Cell *cell = &world->grid.cells[thing->cell];
    bool at_door = cell_tile(world, cell)->shape == SHAPE_DOOR &&
                   world->doors.items[cell->door].mode == DOOR_OPENING;
    intent->hindered = hindered && !at_door ? min_int(intent->hindered + world->tics, PATIENCE) : 0;
    if (!hindered)
        thing_note_walk(world, thing, stride);
}

static void steer(World *world, Actor *actor, Idling habit, Tactic *tactic)
{
    Thing *thing = (Thing *)actor;
    Intent *intent = &thing->intent;
    count_down(world, &intent->next_thought);
    count_down(world, &intent->waiting);
    count_down(world, &intent->swerving);
    intent->unseen = min_int(intent->unseen + world->tics, actor->def->mind.memory);
    if (!intent->next_thought)
        think(world, thing, habit, tactic);
    if (!thing_is_alive(thing))
        return;
    const Thing *enemy = enemy_of(world, thing);
    if (enemy && thing_is_busy(thing))
        hold_ground(world, thing, enemy);
    else if (enemy && intent->sees_enemy && !intent->waiting && !thing->cooldown)
        try_attack(world, thing, enemy);
    thing_turn_to(world, thing, intent->facing);
    if (actor->def->moves == MOVES_FLY)
        hover(world, thing, enemy);
    bool moves = intent->pace != PACE_STILL && !thing_is_busy(thing);
    Fixed stride = moves ? stride_of(world, thing, tactic == chase ? enemy : NULL) : 0;
    if (stride > SHORTEST_STRIDE)
        walk(world, thing, stride);
    theft_carry(world, thing);
    thing_show_gait(thing, stride <= SHORTEST_STRIDE ? ENTRY_STAND
                           : enemy                   ? ENTRY_CHASE
                                                     : ENTRY_PATROL);
}

void control_stand(World *world, Actor *actor)
{
    steer(world, actor, IDLE_STAND, hold_ground);
}

void control_patrol(World *world, Actor *actor)
{
    steer(world, actor, IDLE_PATROL, chase);
}

void control_chase(World *world, Actor *actor)
{
    steer(world, actor, IDLE_STAND, chase);
}

void control_keep_distance(World *world, Actor *actor)
{
    steer(world, actor, IDLE_STAND, keep_distance);
}

void control_flee(World *world, Actor *actor)
{
    steer(world, actor, IDLE_STAND, flee);
}

void control_wander(World *world, Actor *actor)
{
    steer(world, actor, IDLE_WANDER, chase);
}
