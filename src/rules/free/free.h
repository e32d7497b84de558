// What the parts of the free rules share: their actors, their state, and what can befall both.
//
// All of it belongs to the world's arena. The crowd and the paths are worked out again from what
// is saved, so a restored world goes on exactly as the first would have.
#pragma once

#include "base/random.h"
#include "world/world.h"

enum { MOST_THINGS = MAX_SPAWNS + 10000, SHARED_FIELDS = 5, FASTEST = 1000 * FIXED_ONE };

typedef enum { PACE_STILL, PACE_WALK, PACE_RUN } Pace;

// What a monster's controller remembers from one thought to the next.
typedef struct {
    RcUid enemy;
    bool sees_enemy, has_goal;
    int next_thought, waiting, unseen, hindered, swerving; // in tics
    Point goal;                                            // of a wanderer
    int spawn, waypoint;                                   // of a patrol; `spawn` counts from 1
    int pace;                                              // a Pace
    Point way;                                             // one tile long
    Angle facing;
    Point next; // of a fish: the spot in a neighbouring tile that it swims to
    bool has_next;
    RcUid loot; // of a thief
} Intent;

typedef struct Thing {
    Actor actor;
    RcUid owner; // who launched it, made it, or killed it
    int faction;
    Point velocity; // of a shot or of knock-back, in tiles a second
    Fixed climb;
    bool is_shot, is_dead, blast_is_due, uses_close_weapon, has_teleported;
    int age;                           // in tics: since it came into play, or since it died
    int cooldown, windup, sting, burn; // tics until it can attack, strikes, hurts or is hurt again
    int tile_x, tile_y;                // where its triggers last found it
    uint16_t fired[MAX_ACTOR_TRIGGERS];
    Intent intent;
    int cell; // under which the crowd lists it
    struct Thing *next_in_cell;
} Thing;

// The steps from each cell to one goal, worked out only as far as anybody has asked.
typedef struct {
    int goal, footing; // no footing if it is unused
    int *steps;        // plus one, or 0 where not reached yet
    int *queue;
    int done, queued;
} DistanceField;

typedef struct {
    uint8_t *footing; // by cell, with a border of one round the map
    int stride;
    bool is_charted;
    uint32_t layout, fixtures;               // what it was charted from
    DistanceField fields[SHARED_FIELDS + 1]; // the last is for goals that nobody shares
    int oldest;
} Paths;

typedef struct {
    Thing **cells;
    Fixed widest;      // radius
    uint32_t factions; // a bit for each that has a living member whom no player possesses
    uint32_t fixtures; // a hash of where solid scenery stands
} Crowd;

typedef struct {
    int fired, clock, pending;
    bool was_met;
    Point at;
} TriggerState;

typedef enum {
    ANGLER_IDLE,
    ANGLER_WINDING,
    ANGLER_CASTING,
    ANGLER_WAITING,
    ANGLER_APPROACHED, // from here on there is a fish
    ANGLER_NIBBLED,
    ANGLER_BITTEN,
    ANGLER_FIGHTING,
} AnglerStage;

// A player with a rod. The float is the player's tether.
typedef struct {
    int stage;             // an AnglerStage
    int elapsed, duration; // tics, of the stage or of a part of it
    Point from, to;        // of the cast
    int bait, appeal, nibbles;
    RcUid fish;
    bool is_running;
    Fixed tension; // in per cent
    int tiredness; // TIRING for each tic of plain reeling
    int slack;     // tics since the last reeling
} Angler;

enum { TIRING = 256 };

typedef struct {
    Crowd crowd;
    Paths paths;
    Angler anglers[MAX_PLAYERS];
    TriggerState *triggers; // like the map's
    int nesting, nested;    // triggers within triggers: how deep now, and how many in this step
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

static inline Fixed thing_eye(const Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    return thing->actor.pose.z + min_int(def->eye, def->body_height);
}

static inline Fixed thing_middle(const Thing *thing)
{
    return thing->actor.pose.z + thing->actor.def->body_height / 2;
}

static inline Point thing_offset(const Thing *from, const Thing *to)
{
    return point_between(from->actor.pose.at, to->actor.pose.at);
}

// The one that it is after, or NULL.
static inline Thing *enemy_of(const World *world, const Thing *thing)
{
    Thing *enemy = pool_get(&world->actors, thing->intent.enemy);
    return thing_is_alive(enemy) ? enemy : NULL;
}

static inline const TileDef *ground_under(const World *world, const Thing *thing)
{
    return cell_ground(world, &world->grid.cells[thing->cell]);
}

static inline Point on_the_map(const World *world, Point at)
{
    return (Point){clamp_int(at.x, 0, world->grid.width * FIXED_ONE - 1),
                   clamp_int(at.y, 0, world->grid.height * FIXED_ONE - 1)};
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

// ---- things.c: coming, going, and the passing of time ------------------------------------------

// With its controller, unless that is a player's. NULL if there is no room.
Thing *thing_spawn(World *world, const ActorDef *def, Point at, Angle angle);
// An effect, such as a puff, centred on a spot. `def` may be NULL.
void thing_spawn_effect(World *world, const ActorDef *def, Point at, Fixed z);
void thing_become(World *world, Thing *thing, const ActorDef *def);
void thing_take_turn(World *world, Thing *thing);
// As far as it can in this step.
void thing_turn_to(const World *world, Thing *thing, Angle wanted);
// Counts the distance, for its animation and its footsteps.
void thing_note_walk(World *world, Thing *thing, Fixed distance);
// Shows it walking or standing, unless it is busy.
void thing_show_gait(Thing *thing, Entry gait);
// Attacking or in pain.
bool thing_is_busy(const Thing *thing);

// ---- harm.c ------------------------------------------------------------------------------------

typedef struct {
    int damage;
    Fixed push;
    Point from;
    Thing *attacker; // may be NULL
    int faction;     // whose members it spares, unless neutral
} Blow;

void thing_hurt(World *world, Thing *thing, Blow blow);
void thing_kill(World *world, Thing *thing, Thing *killer);
void thing_explode(World *world, Thing *thing);

// ---- weapons.c ---------------------------------------------------------------------------------

// From how far away it is worth attacking with it.
Fixed weapon_range(const WeaponDef *weapon);
bool weapon_is_loaded(const World *world, const Player *player, const WeaponDef *weapon);
// The one that it attacks with now, or NULL.
const WeaponDef *weapon_of(World *world, const Thing *thing);
void attack_begin(World *world, Thing *thing);
// The blow or the shot itself.
void attack_deliver(World *world, Thing *thing);
void shot_fly(World *world, Thing *shot);

// ---- senses.c and minds.c: the controllers of monsters -----------------------------------------

bool thing_can_see(const World *world, const Thing *thing, const Thing *other);
// The nearest enemy in its sight, or NULL.
Thing *thing_look_round(World *world, const Thing *thing);
// The nearest living actor of a kind, or NULL.
Thing *thing_nearest(const World *world, Point at, const ActorDef *kind);
// Gives it an enemy, if it has a mind and no enemy yet.
void thing_alert(World *world, Thing *thing, const Thing *enemy);
// Alerts all the maker's enemies who can hear it.
void thing_make_noise(World *world, const Thing *maker);

void control_stand(World *world, Actor *actor);
void control_patrol(World *world, Actor *actor);
void control_chase(World *world, Actor *actor);
void control_keep_distance(World *world, Actor *actor);
void control_flee(World *world, Actor *actor);
void control_wander(World *world, Actor *actor);

// ---- theft.c -----------------------------------------------------------------------------------

// Steals or delivers if it is there. Returns where it is bound, or NULL if it has no errand.
const Thing *theft_errand(World *world, Thing *thief, const Thing *enemy);
void theft_carry(World *world, const Thing *thief);

// ---- player.c ----------------------------------------------------------------------------------

// Turns and walks.
void thing_obey(World *world, Thing *thing, const RcCommand *command);
void control_player(World *world, Actor *actor);

// ---- puppet.c ----------------------------------------------------------------------------------

// The turn of an actor that takes commands from a registered controller.
void puppet_take_turn(World *world, Thing *thing, RcCommand command);

static inline bool thing_is_puppet(const Thing *thing)
{
    return thing->actor.def->controller && thing->actor.def->controller->relay;
}

// ---- triggers.c and effects.c ------------------------------------------------------------------

// Fires the actor's own triggers for the occasion, and the map's. `other` is who did it, or NULL.
void triggers_notify(World *world, Occasion occasion, Thing *thing, Thing *other);
// The same for ON_HURT.
void triggers_notify_hurt(World *world, Thing *thing, Thing *attacker, int health_before);
// Those of the tile and of the map's areas. True if there was one to fire.
bool triggers_use_tile(World *world, Player *player, int x, int y);
void triggers_follow_player(World *world, Player *player);
void triggers_run_actor(World *world, Thing *thing);
void triggers_run_map(World *world);
// Whether the actor has a trigger for the occasion that is not spent.
bool triggers_await(const Thing *thing, Occasion occasion);
bool trigger_is_spent(const Trigger *trigger, int fired);
// Whether one of the map's could fire now for the first player.
bool trigger_is_ready(const World *world, const Trigger *trigger);

void effect_apply(World *world, const Effect *effect, Cause cause);
// The first actor of the kind that it names as its marker, or NULL.
const Thing *effect_marker(const World *world, const Effect *effect);
// The part of the map in which an <open>, <close> or <change> looks for its tiles.
Rect effect_area(const World *world, const Effect *effect, Point at);

// ---- tiles.c and use.c: doors, push walls, switches and exits ----------------------------------

void tile_change(World *world, int x, int y, const TileDef *to);
void tile_open(World *world, int x, int y);
void tile_close(World *world, int x, int y, bool locks);
// Whether the door there opens to anyone who has its key.
bool door_is_free(const World *world, int x, int y);
bool door_is_occupied(World *world, const Door *door);
void door_has_changed(World *world, const Door *door, bool relinked);
bool wall_has_room(World *world, int x, int y);
void wall_has_moved(World *world, int x, int y, WallChange change);

#define USE_REACH FIXED(1.25)

// Opens, pushes or throws whatever is just ahead of the player.
void use_what_is_ahead(World *world, Player *player);

// ---- saving.c ----------------------------------------------------------------------------------

// Allocates the state's tables. False when memory ran out.
bool free_prepare(World *world);
// Brings the crowd and the paths up to date with the world.
void free_take_stock(World *world);
void free_archive_actor(World *world, Actor *actor, Archive *archive);
void free_archive_state(World *world, Archive *archive);
