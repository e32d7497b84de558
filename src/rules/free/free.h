// What the parts of the free rules share: their actors and their state.
//
// All of it belongs to the world's arenas. The crowd and the paths are worked out again from what
// is saved, so a restored world goes on exactly as the first would have.
#pragma once

#include "base/random.h"
#include "world/world.h"

enum { MOST_THINGS = MAX_SPAWNS + 10000, FASTEST = 1000 * FIXED_ONE };

typedef enum { PACE_STILL, PACE_WALK, PACE_RUN } Pace;

// What a monster's controller remembers from one thought to the next.
typedef struct {
    RcUid enemy;
    bool sees_enemy, has_goal;
    int next_thought, waiting, unseen, hindered, swerving; // in tics
    Position goal;                                         // where it is going when it has no enemy
    const Spawn *spawn; // that placed it, whose route it patrols; or NULL
    int waypoint;       // the next on that
    int pace;           // a Pace
    Point way;          // one tile long
    Angle facing;
    bool may_drop; // its way leads over a ledge
    Range opening; // the heights between which a flyer must pass next; or empty
    Point next;    // for one that goes from tile to tile: the spot that it makes for now
    bool has_next;
    RcUid carried; // an actor that it holds over its head
} Intent;

typedef struct Thing {
    Actor actor;
    struct Thing *next_in_cell, **link; // the second is what points to it
    int cell;                           // of the ground, under which the crowd lists it
    RcUid owner;                        // who launched it, made it, or killed it
    int faction;
    Point velocity; // of a shot or of knock-back, in tiles a second
    Fixed climb;
    Fixed floor, ceiling; // those that hold it; on a flat map, 0 and OPEN_SKY
    bool is_standing;     // on a map with heights: on a floor, a ladder or another body
    bool is_pinched;      // in this step, by a mover
    bool is_led;          // in this step, by a script instead of its controller
    int crushing;         // the damage that that is about to do to it
    bool is_shot, is_dead, blast_is_due, uses_close_weapon, has_teleported;
    int age;                           // in tics: since it came into play, or since it died
    int cooldown, windup, sting, burn; // tics until it can attack, strikes, hurts or is hurt again
    Site tile;                         // where its triggers last found it
    uint16_t fired[MAX_ACTOR_TRIGGERS];
    Intent intent;
} Thing;

typedef struct Paths Paths;
typedef struct Landmarks Landmarks;

typedef struct {
    Thing **cells;
    Fixed widest;      // radius
    uint32_t factions; // a bit for each that has a living member whom no player possesses
    uint32_t fixtures; // a hash of where solid scenery stands
    uint32_t shuffles; // changes whenever a search might find one whom it would not have before
} Crowd;

typedef struct {
    int fired, clock, pending;
    bool was_met;
    Position position; // and the storey, of the cause that is pending
    int storey;
} TriggerState;

typedef struct {
    Crowd crowd;
    Landmarks *landmarks;
    Paths *paths;
    void **kit_states;
    const char *lost_factions[MAX_FACTIONS]; // names of those that a save had and the game has not
    TriggerState *triggers;                  // like the map's
    int nesting, nested; // triggers within triggers: how deep now, and how many in this step
    int64_t turn_limit;  // the step's work at which the turn in progress must stop
    // Where each round of turns begins: at 0, unless the last step had no time for all.
    int first_controller, first_thing;
} Free;

static inline Free *free_of(const World *world)
{
    return world->state;
}

static inline Thing *thing_at(const World *world, int place)
{
    return pool_at(&world->actors, place);
}

static inline Thing *player_thing(const World *world, const Player *player)
{
    return (Thing *)player_actor(world, player);
}

static inline bool thing_is_alive(const Thing *thing)
{
    return thing && !thing->is_dead && !actor_is_gone(&thing->actor);
}

static inline bool thing_is_mortal(const Thing *thing)
{
    return thing->actor.def->health[SKILLS - 1] > 0;
}

static inline bool thing_is_solid(const Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    return !thing->is_dead && !thing->is_shot && !def->passable &&
           (def->solid || (def->controller && thing_is_mortal(thing)));
}

// Solid scenery, which paths go round.
static inline bool thing_is_fixture(const Thing *thing)
{
    return !thing->actor.def->controller && thing_is_solid(thing);
}

static inline bool factions_fight(int a, int b)
{
    return a != b && a != FACTION_NEUTRAL && b != FACTION_NEUTRAL;
}

// One of those that the level's kills count, alive or not.
static inline bool thing_is_monster(const Thing *thing)
{
    return thing->actor.def->controller && !thing->actor.def->is_player && thing_is_mortal(thing) &&
           factions_fight(thing->faction, FACTION_PLAYER);
}

// Its feet, or its floor if it is drawn sunk into that.
static inline Position thing_position(const Thing *thing)
{
    return (Position){thing->actor.pose.at, max_int(thing->actor.pose.z, thing->floor)};
}

// A body that is taller than the headroom it needs ends at the ceiling.
static inline Fixed thing_top(const Thing *thing)
{
    const Pose *pose = &thing->actor.pose;
    return min_int(pose->z + thing->actor.def->body_height - pose->stoop, thing->ceiling);
}

static inline Fixed thing_eye(const Thing *thing)
{
    const Pose *pose = &thing->actor.pose;
    return min_int(pose->z + actor_eye(thing->actor.def, pose->stoop),
                   thing->ceiling - FIXED(0.03));
}

static inline Fixed thing_middle(const Thing *thing)
{
    return thing->actor.pose.z + (thing_top(thing) - thing->actor.pose.z) / 2;
}

static inline Point thing_offset(const Thing *from, const Thing *to)
{
    return point_between(from->actor.pose.at, to->actor.pose.at);
}

// From centre to centre. With heights, the gap between one's top and the other's feet counts too.
static inline int64_t things_square(const World *world, const Thing *a, const Thing *b)
{
    Fixed gap = max_int(a->actor.pose.z - thing_top(b), b->actor.pose.z - thing_top(a));
    return point_square(thing_offset(a, b)) +
           (world->grid.heights && gap > 0 ? (int64_t)gap * gap : 0);
}

static inline bool things_are_within(const World *world, const Thing *a, const Thing *b,
                                     Fixed reach)
{
    return things_square(world, a, b) < (int64_t)reach * reach;
}

// The one that it is after, or NULL.
static inline Thing *enemy_of(const World *world, const Thing *thing)
{
    Thing *enemy = pool_get(&world->actors, thing->intent.enemy);
    return thing_is_alive(enemy) ? enemy : NULL;
}

// A roof or a wall's top is plain ground, as air is.
static inline const TileDef *ground_under(const World *world, const Thing *thing)
{
    if (!world->grid.heights)
        return cell_ground(world, &world->grid.cells[thing->cell]);
    Space space = grid_space_at(&world->grid, thing_position(thing));
    return space.is_floor ? cell_ground(world, grid_at(&world->grid, space.site))
                          : game_air(world->game);
}

static inline Point on_the_map(const World *world, Point at)
{
    return (Point){clamp_int(at.x, 0, world->grid.width * FIXED_ONE - 1),
                   clamp_int(at.y, 0, world->grid.height * FIXED_ONE - 1)};
}

// Moves `x` on to the next of the zone's cells in a row, unless it is on one. False if there is
// none.
static inline bool zone_finds_cell(const World *world, Zone zone, int *x, int y)
{
    const Cell *row = &world->grid.cells[grid_index(&world->grid, (Site){0, y, zone.storey})];
    int end = zone.area.x + zone.area.width;
    while (*x < end && zone.tile && row[*x].tile != zone.tile->id.index)
        ++*x;
    return *x < end;
}

static inline bool outcome_is_success(int outcome)
{
    return outcome != RC_PLAYING && outcome != RC_DIED;
}

// What a rate a second comes to in this step.
static inline Fixed in_this_step(const World *world, Fixed rate)
{
    return (Fixed)((int64_t)rate * world->tics / TICS_PER_SECOND);
}

static inline void count_down(const World *world, int *tics)
{
    *tics = max_int(*tics - world->tics, 0);
}

static inline int roll(World *world, Range range)
{
    return random_between(&world->random, range.low, range.high);
}

static inline bool happens(World *world, int per_cent)
{
    return per_cent >= 100 || roll(world, (Range){0, 99}) < per_cent;
}
