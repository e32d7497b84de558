// raycastle: a raycasting game engine. This header is its whole public interface.
//
// There are no globals and nothing exits. A game never changes, so threads may share one; a world,
// view or replay is for one thread at a time. What a function makes, the caller frees, and a game
// outlives all that was made from it. A function that can fail returns NULL or false and adds the
// reason to a list of problems.
//
// Units are tiles and degrees. x runs east and y south; angle 0 is east and 90 north.
#ifndef RAYCASTLE_H
#define RAYCASTLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define RC_VERSION "0.1.0"

// ---- Problems: what was wrong with the data ----------------------------------------------------

typedef struct RcProblems RcProblems;

typedef struct {
    bool is_error;    // otherwise a warning
    const char *file; // or NULL
    int line, column; // from 1, or 0
    bool has_pixel, has_offset;
    int pixel_x, pixel_y;
    size_t offset; // in bytes
    const char *message;
} RcProblem;

RcProblems *rc_problems_new(void);
void rc_problems_free(RcProblems *problems);
int rc_problems_count(const RcProblems *problems);
const RcProblem *rc_problems_get(const RcProblems *problems, int index);
// Writes "file:line:column: message", or the like for a pixel or an offset.
void rc_problem_format(const RcProblem *problem, char *text, size_t size);

// ---- Games: definitions, maps, pictures and sounds ---------------------------------------------

typedef struct RcGame RcGame;

typedef struct {
    const char *bundled; // the folder of the games that come with raycastle
    const char *edition; // picks among several sets of original files; may be NULL
    const char *const *mods;
    int mod_count;
} RcOpenOptions;

// `name` is a game's folder, a folder of Wolfenstein's files, or the name of a bundled game.
RcGame *rc_game_open(const char *name, RcOpenOptions options, RcProblems *problems);
void rc_game_close(RcGame *game);
const char *rc_game_title(const RcGame *game);
int rc_game_map_count(const RcGame *game);
// NULL for a map that the player's files lack.
const char *rc_game_map_name(const RcGame *game, int map);
// By its name, or its number from 1. Returns its index from 0, or -1.
int rc_game_find_map(const RcGame *game, const char *name);

// ---- Worlds: one level in play, the same bit for bit on every machine --------------------------

typedef struct RcWorld RcWorld;

enum { RC_TICS_PER_SECOND = 70, RC_MAX_TICS = 10, RC_WALK = 35, RC_RUN = 70 };

enum {
    RC_FIRE = 1 << 0,
    RC_USE = 1 << 1,
    RC_NEXT_WEAPON = 1 << 2,
    RC_PREVIOUS_WEAPON = 1 << 3,
    RC_AIM = 1 << 4,          // looks through the weapon's scope while it is held
    RC_POSSESS = 1 << 5,      // for debugging: takes control of the next actor
    RC_FIRST_WEAPON = 1 << 8, // shift it left by up to 9 for the others
};

// All that a player does in one step.
typedef struct {
    int32_t turn, pitch;   // thousandths of a degree, to the left and up
    int16_t advance, side; // effort forwards and to the right, such as RC_WALK or -RC_RUN
    uint32_t buttons;
    int32_t buy; // the number of an offer to take, from 1; or 0
} RcCommand;

typedef enum {
    RC_PLAYING,
    RC_COMPLETED,
    RC_SECRET, // completed by a secret exit
    RC_WARPED, // on to another map with no tally, at the same spot
    RC_VICTORIOUS,
    RC_DIED,
} RcOutcome;

// Names an actor for as long as it exists, and nothing after that. Zeroed, it names nothing.
typedef struct {
    uint32_t index, generation;
} RcUid;

typedef struct {
    RcUid uid;
    const char *kind, *state;
    double x, y, z, angle, pitch;
    int health;
} RcActor;

typedef struct {
    double distance, x, y;
    const char *tile; // NULL for the edge of the map
} RcHit;

// `skill` is from 0 to 3.
RcWorld *rc_world_new(const RcGame *game, int map, int skill, uint32_t seed, RcProblems *problems);
void rc_world_free(RcWorld *world);
// Takes one command for each player, and lets from 1 to RC_MAX_TICS tics pass.
void rc_world_step(RcWorld *world, const RcCommand *commands, int tics);
RcOutcome rc_world_outcome(const RcWorld *world);
// False, and nothing moves, if the spot is outside the map.
bool rc_world_place_player(RcWorld *world, double x, double y, double angle);

RcActor rc_world_player(const RcWorld *world);
int rc_world_actor_count(const RcWorld *world);
// In order of creation, from 0.
RcActor rc_world_actor(const RcWorld *world, int index);
// One of the player's counters, such as "score"; 0 if there is none of that name.
int rc_world_counter(const RcWorld *world, const char *name);
// Finds the first wall or door within `range`.
bool rc_world_cast_ray(const RcWorld *world, double x, double y, double angle, double range,
                       RcHit *hit);

// The whole state as portable bytes, which the caller frees with free(). NULL if memory ran out.
void *rc_world_snapshot(RcWorld *world, size_t *size);
RcWorld *rc_world_restore(const RcGame *game, const void *snapshot, size_t size,
                          RcProblems *problems);
uint64_t rc_world_hash(RcWorld *world);

// ---- Views: pictures of a world ----------------------------------------------------------------

typedef struct RcView RcView;

// The caller's pixels, 0xAARRGGBB, row by row. `stride` is counted in pixels.
typedef struct {
    uint32_t *pixels;
    int width, height, stride;
} RcFrame;

// The caller's threads. `run` calls job(argument, worker) at most once for each worker below
// `count`, always for worker 0, and returns when all the calls have.
typedef struct {
    int count;
    void (*run)(void *pool, void (*job)(void *argument, int worker), void *argument);
    void *pool;
} RcWorkers;

// Zeroed, it asks for the game's own view, with no HUD.
typedef struct {
    float fov; // across the frame
    int rays;  // fewer than the frame has columns give wide strips
    bool hud;  // the whole screen, with status bar and flashes
} RcLook;

// `kernel` is NULL for the fastest that the processor has, and `workers` for one thread.
RcView *rc_view_new(const char *kernel, const RcWorkers *workers);
void rc_view_free(RcView *view);
// What the player sees. False when memory ran out.
bool rc_view_draw(RcView *view, const RcWorld *world, RcLook look, RcFrame frame);

// ---- Replays: recorded play --------------------------------------------------------------------

typedef struct RcReplay RcReplay;

// An original demo holds neither its skill nor the length of its steps.
typedef struct {
    int skill, tics;
} RcDemoOptions;

#define RC_DEMO_DEFAULTS ((RcDemoOptions){3, 4})

// `data` is a replay or one of the original's demos; `name` is for messages.
RcReplay *rc_replay_open(const RcGame *game, const void *data, size_t size, const char *name,
                         RcDemoOptions options, RcProblems *problems);
// One of the demos in the original's files, from 0.
RcReplay *rc_replay_open_built_in(const RcGame *game, int number, RcDemoOptions options,
                                  RcProblems *problems);
void rc_replay_close(RcReplay *replay);
// False at its end, or with an error.
bool rc_replay_step(RcReplay *replay, RcProblems *problems);
// To the state after that many steps. False if it has fewer, or with an error.
bool rc_replay_seek(RcReplay *replay, int steps, RcProblems *problems);
int rc_replay_position(const RcReplay *replay);
// It belongs to the replay, and lasts until the next step or seek.
RcWorld *rc_replay_world(const RcReplay *replay);

#ifdef __cplusplus
}
#endif
#endif
