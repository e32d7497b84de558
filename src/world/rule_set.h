// What a rule set gives a world: its step, and the operations by which anything else changes it.
//
// Rule sets are constant tables. The world calls them, and never asks which one it has.
#pragma once

#include "world/doors.h"
#include "world/legend.h"

typedef struct Player Player;
typedef struct Snapshot Snapshot;

typedef enum { WALL_ENTERED, WALL_LEFT, WALL_RESTED } WallChange;

// Who an effect is done for, and where.
typedef struct {
    Player *player;
    Actor *actor; // whose trigger it is, or NULL
    Position position;
    int storey;             // of the cell that it came from
    Actor *other;           // who hurt, killed, touched, used or alerted that actor; or NULL
    const Occasion *on;     // or NULL
    const CounterDef *item; // that is being used on it; or NULL
} Cause;

// Some cells of one storey. They are on the map.
typedef struct {
    Rect area;
    int storey;
    const TileDef *tile; // only those of this kind; or NULL
} Zone;

typedef enum {
    PLACE_IF_FREE, // only if there is room at that very spot
    PLACE_NEARBY,  // or as near as there is room, and at rest, as a teleporter does it
    PLACE_ANYWAY,
    PLACE_ARRIVING, // nearby or else anyway, and what it arrives on does not count as entered
} Placing;

// The one way to change a world from outside its rules: effects, the public interface, cheats and
// the lab all use it. Each keeps the rules' own records true. Places and cells are on the map,
// and an actor goes onto the floor at or below its position.
typedef struct {
    void (*give)(World *world, Player *player, int counter, int amount);
    void (*end)(World *world, RcOutcome outcome, const MapDef *destination);
    bool (*place)(World *world, Actor *actor, Position position, Angle angle, Placing placing);
    // False if the cell cannot take that tile now.
    bool (*set_tile)(World *world, Site site, const TileDef *tile);
    void (*toggle_door)(World *world, Door *door);

    // Rules that are `exact` lack the rest.
    // In the nearest place that has room; or NULL. `maker` may be NULL.
    Actor *(*spawn)(World *world, const ActorDef *def, Position position, Angle angle,
                    const Actor *maker);
    void (*hurt)(World *world, Actor *actor, int damage, Point from);
    // Without a death. False for an actor that a player possesses.
    bool (*remove)(World *world, Actor *actor);
    void (*become)(World *world, Actor *actor, const ActorDef *def);
    void (*alert)(World *world, Actor *actor, const Actor *enemy);
    // Takes an actor's turn as a player would. Only within a step.
    void (*steer)(World *world, Actor *actor, RcCommand command);
    // Takes the place of the actor's controller for this step. True once it is `near` the goal.
    bool (*lead)(World *world, Actor *actor, Position goal, Fixed near);
    void (*turn)(World *world, Actor *actor, Angle angle);
    // False if it has no weapon, or is not ready.
    bool (*attack)(World *world, Actor *actor);
    // Its enemies hear it, within the range and their own hearing.
    void (*make_noise)(World *world, Actor *actor, Fixed range);
    // Opens a door for good, or takes a wall away.
    void (*open)(World *world, Site site);
    void (*close)(World *world, Site site, bool locks);
    // Gives a flat map heights. False if that fails, or if there are too many movers.
    bool (*move)(World *world, Zone zone, const Motion *motion);
} Operations;

typedef struct {
    bool is_alive;
    const char *name; // of the spawn that placed it, or NULL
    Actor *enemy;
    Position feet, eye;
} ActorFacts;

typedef struct {
    Position from;
    Angle angle, pitch;
    Fixed range;
    const Actor *ignored;
} Aim;

typedef struct {
    bool is_hit;
    Fixed distance; // along the ground
    Position position;
    Actor *actor;
} ShotEnd;

// What only the rules know. Those that are `exact` answer none of it.
typedef struct {
    ActorFacts (*facts)(const World *world, const Actor *actor);
    // What a shot would strike.
    ShotEnd (*target)(const World *world, Aim aim);
    // How many tiles it would walk to get there; -1 if it cannot.
    int (*steps)(World *world, const Actor *actor, Position goal);
    // What using would do now, in the maker's words; or NULL.
    const char *(*prompt)(const World *world, const Player *player);
} Queries;

// A line from the weapon in hand to an actor.
typedef struct {
    const Actor *to; // NULL if there is no line
    Point from;      // in the pixels of the weapon's picture
    Color color;
    int sag; // how far it hangs down, in per cent of its length
} Tether;

// What the rules add to a player's view. Zeroed, it adds nothing.
typedef struct {
    Images hand; // shown in place of the weapon's own pictures
    int hand_frame_time;
    Tether tether;
    Images label; // lies over the whole view
} ViewExtras;

typedef struct {
    Vocabulary vocabulary; // first, so that a game's vocabulary leads back to its rule set
    size_t actor_size, state_size;
    int largest_map;
    int turn_grain; // a player turns by multiples of this many thousandths of a degree; 0 for any
    // They copy another game, so neither a game nor a program may change their maps and actors.
    bool is_exact;
    Operations operations;
    Queries queries;

    // Places the map's spawns, and gives each player a controller if there is a start.
    void (*begin)(World *world, bool is_demo);
    void (*step)(World *world);
    // Does what the end of a step would do, after operations between steps. May be NULL.
    void (*settle)(World *world);
    // Rewinding calls the first, the second for each cell that it changes, and then `settle`, so
    // that the rules can keep what they have in the world's tables true. Both may be NULL.
    void (*leave_present)(World *world);
    void (*cell_restored)(World *world, Site site);
    // Whether something keeps a door from starting to close, or makes a closing one turn back.
    bool (*door_is_blocked)(World *world, const Door *door);
    // The door has just taken up its mode; `relinked` if that changed which areas are joined.
    void (*door_changed)(World *world, const Door *door, bool relinked);
    bool (*wall_may_enter)(World *world, Site from, Site to);
    void (*wall_changed)(World *world, Site site, WallChange change);
    // Finds the tiles or actors that an effect is meant for, and operates on them. May be NULL.
    void (*apply)(World *world, const Effect *effect, Cause cause);
    void (*add_to_view)(const World *world, const Player *player, ViewExtras *extras);
    // Save or restore what the rule set keeps: the first within an actor's record, given the legend
    // of its triggers, and the second in sections of its own, after all else.
    void (*archive_actor)(Snapshot *snapshot, Actor *actor, const Legend *triggers);
    void (*archive_state)(Snapshot *snapshot);
    // Ends snapshot_carry, by showing an edit to the map and its spawns. May be NULL.
    void (*follow_edit)(Snapshot *snapshot);
    // Whether the world is a demo of the game that the rules copy, and that has ended. May be NULL.
    bool (*demo_is_over)(const World *world);
    // Adds its own columns to a line of a trace, or their names. May be NULL.
    void (*trace)(World *world, bool names, Writer *line);
} RuleSet;

static inline const RuleSet *rules_of(const Game *game)
{
    return (const RuleSet *)game->rules;
}
