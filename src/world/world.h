// One level in play: its map, actors, controllers and players. State and commands give the next
// state, bit for bit on every machine.
//
// The world stores things and moves doors and walls, but never asks which rules are running: a
// RuleSet does the stepping. Its two arenas own all that is in it; its game must outlive it.
#pragma once

#include "world/areas.h"
#include "world/push_walls.h"
#include "world/relief.h"
#include "world/story.h"

enum { MAX_PLAYERS = 4, MAX_EVENTS = 64, MOST_ADDED_TIME = 1 << 24, LOGGED_CHANGES = 4096 };

// Zeroed, for a player who has not cheated.
typedef struct {
    bool were_used; // at any time in this game
    bool no_harm, no_walls;
    int added_time; // tics that count towards the level's time, though they never passed
} Cheats;

struct Player {
    RcUid controller;
    int counters[MAX_COUNTERS];
    int checkpoint[MAX_COUNTERS];     // as they were when the level began
    const WeaponDef *weapon, *chosen; // in hand, and wanted when there is ammunition; or NULL
    const WeaponDef *drawn;           // the one that has been raised, or is being raised
    int raising;                      // tics left of that
    bool attacking, unarmed;
    int phase, attack_timer; // which of the weapon's states, and the tics left in it
    int damage_flash, bonus_flash;
    Point hurt_from;
    Cheats cheats;
    const CounterDef *item; // in hand, to use on things; or NULL
    int reloading;          // tics left of that
    Reply reply;
};

typedef enum { EVENT_SOUND, EVENT_MESSAGE, EVENT_SCREEN } EventKind;

// Something for the senses. Events never feed back into the rules.
typedef struct {
    EventKind kind;
    const SoundDef *sound;
    bool is_placed;
    Point at;
    const char *text;
    const ScreenDef *screen; // play waits until the player has left it
    bool shows_step_before;  // behind that screen, since this step has moved the view
} Event;

typedef struct {
    Point from, to;
} Hitscan;

// The last cells that were edited, for those who keep something up to date with the grid.
typedef struct {
    struct LoggedChange {
        int cell;
        uint64_t print; // of the edition before
    } * changes;        // a ring
    uint32_t count;     // ever
} ChangeLog;

typedef struct {
    uint64_t print; // a hash of the grid's tiles and heights
    uint32_t changes;
} GridEdition;

struct RcWorld {
    Arena arena;    // its state, which rewinding takes back byte for byte
    Arena tables;   // the grid, and whatever large is constant or is worked out from the state
    Arena searches; // like the tables, but the rules may empty it at any time
    Grid raised; // as it was when a flat map got heights, whose room serves again after rewinding
    ChangeLog log;
    struct Trail *trail; // see trail.h; or NULL
    const Game *game;
    const MapDef *map;
    const RuleSet *rules;
    void *state;             // the rule set's own
    struct Scripts *scripts; // the script layer's own; NULL in a game that has none
    Grid grid;
    Areas areas;
    LIST(Door) doors;
    LIST(PushWall) push_walls; // those that are moving
    LIST(Mover) movers;
    Pool actors, controllers;
    Player players[MAX_PLAYERS];
    int player_count;
    int skill;
    uint32_t random;
    int time, tics;            // since the level began, and in this step
    int outcome;               // an RcOutcome
    const MapDef *destination; // the next map, if something has chosen one
    const SoundDef *music;     // if something has changed it from the map's
    uint32_t layout;           // changes whenever a tile does
    uint32_t motions;          // changes whenever a mover starts or comes to rest; never saved
    int64_t actors_passed;     // in this step's searches, which scripts pay for; never saved
    int64_t work;              // all else that the rules have counted in this step; never saved
    bool cut_scene;            // the rules or a script have taken the view from the player
    bool is_stepping;
    Story story;
    Event events[MAX_EVENTS]; // of the last step
    int event_count;
    Arena news;           // the texts that were made for those
    Writer printed;       // by scripts in the last step
    RcProblems faults;    // their errors in that step, and in drawing it
    Hitscan last_hitscan; // for show, and never saved; of no length until there has been one
};

// The bare map with its doors shut, and nobody on it. NULL if it is beyond a limit.
World *world_new(const Game *game, const MapDef *map, RcProblems *problems);
// Makes its grid, doors, areas and lifts anew from its map. False with an error.
bool world_lay_map(World *world, RcProblems *problems);
void world_free(World *world);
// Cuts each of its numbers down to what a step can take.
RcCommand command_within_reason(RcCommand command);
// Forgets the last step's events and movement.
void world_begin_step(World *world);
// Takes one command for each player.
void world_step(World *world, const RcCommand *commands, int tics);

static inline const Operations *operations_of(const World *world)
{
    return &world->rules->operations;
}

// Where its actor is put.
Position world_spawn_position(const World *world, const Spawn *spawn);

// Call it after using operations between steps. Within a step it does nothing.
void world_settle(World *world);
// Ends the level. With no `destination`, play goes on to the usual map.
void world_end(World *world, RcOutcome outcome, const MapDef *destination);

static inline const TileDef *cell_tile(const World *world, const Cell *cell)
{
    return &world->game->tiles.items[cell->tile];
}

static inline const TileDef *cell_ground(const World *world, const Cell *cell)
{
    return &world->game->tiles.items[cell->ground];
}

// NULL outside the map.
static inline const TileDef *site_tile(const World *world, Site site)
{
    const Cell *cell = grid_at(&world->grid, site);
    return cell ? cell_tile(world, cell) : NULL;
}

// The same on the ground.
const TileDef *world_tile(const World *world, int x, int y);
// Where an actor is, as the cause of an effect.
Cause world_cause(const World *world, Player *player, Actor *actor, Position position);
Controller *player_controller(const World *world, const Player *player);
Actor *player_actor(const World *world, const Player *player);
// The player who possesses the actor, or NULL.
Player *world_player_of(World *world, const Actor *actor);

// What should be playing now; NULL for nothing.
const SoundDef *world_music(const World *world);
// Readies a cell for a new tile: turns its plane, if it has one, and hangs its door. False if there
// is no room for another door.
bool world_set_plane(World *world, Site site, const TileDef *tile);
// Call it before any change in play to a cell or its heights. Returns the cell.
Cell *world_edit(World *world, Site site);
void world_explore(World *world, Site site);
// Call it after changing a cell's tile.
void world_note_change(World *world, Site site);

GridEdition world_edition(const World *world);
// Whether the log has every change from an edition, which may be another world's, to the present.
bool world_has_log_since(const World *world, GridEdition edition);
Site world_changed_site(const World *world, uint32_t number);
// Behind world_edit.
void world_log_change(World *world, Site site);

static inline bool world_lacks_memory(const World *world)
{
    return world->arena.failed || world->tables.failed;
}

void world_emit(World *world, Event event);
// Shows a copy of the text, with its blanks filled in.
void world_tell(World *world, const Player *player, const char *text);
// Plays one of the sounds at a spot, or everywhere if that is NULL.
void world_sound(World *world, const Sounds *sounds, const Point *at);
