// raycastle: a raycasting game engine. This header is its whole public interface.
//
// There are no globals and nothing exits. A game never changes, so threads may share one; anything
// else is for one thread at a time. What a function makes, the caller frees, and a game outlives
// all that was made from it; the texts that they give out are the game's. A function that can fail
// returns NULL or false, and adds the reason to its list of problems if it takes one. A
// pointer may be NULL only where that is said, and for the functions that free or close.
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

#ifdef __GNUC__
#pragma GCC visibility push(default)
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
// From 0. It lasts until the list is added to or freed.
const RcProblem *rc_problems_get(const RcProblems *problems, int index);
// Writes "file:line:column: message", or the like for a pixel or an offset.
void rc_problem_format(const RcProblem *problem, char *text, size_t size);

// ---- Games: definitions, maps, pictures and sounds ---------------------------------------------

typedef struct RcGame RcGame;

// Zeroed, it gives a game with no fonts or menus but its own.
typedef struct {
    const char *bundled; // the folder of the games that come with raycastle, and of their fonts
    const char *edition; // picks among several sets of original files
    const char *const *mods;
    int mod_count;
    const struct RcAction *actions; // see "Actions and controllers"
    int action_count;
    const struct RcController *controllers;
    int controller_count;
} RcOpenOptions;

// Pixels of 0xAARRGGBB, row by row, that definitions can name. The name has no dot in it.
typedef struct {
    const char *name;
    const uint32_t *pixels;
    int width, height;
} RcImage;

// What a game's folder could hold, such as "sounds/drip.wav".
typedef struct {
    const char *name;
    const void *data;
    size_t size;
} RcFile;

// A game with no folder. A map is an image with a pixel for each tile.
typedef struct {
    const char *xml; // what its game.xml would say
    const RcImage *images;
    int image_count;
    const RcFile *files;
    int file_count;
} RcParts;

// `name` is a game's folder, a pack, a folder of Wolfenstein's files, or a bundled game's name.
// Both copy what they need of their arguments.
RcGame *rc_game_open(const char *name, RcOpenOptions options, RcProblems *problems);
RcGame *rc_game_make(RcParts parts, RcOpenOptions options, RcProblems *problems);
void rc_game_close(RcGame *game);
const char *rc_game_title(const RcGame *game);
int rc_game_map_count(const RcGame *game);
// Maps are counted from 0. NULL for one that the player's files lack.
const char *rc_game_map_name(const RcGame *game, int map);
// By its name, or its number from 1. Returns its index from 0, or -1.
int rc_game_find_map(const RcGame *game, const char *name);
// A counter that the inventory lists, by its name. Returns its number for RC_ITEM, or -1.
int rc_game_find_item(const RcGame *game, const char *name);

// ---- Worlds: one level in play, the same bit for bit on every machine --------------------------

typedef struct RcWorld RcWorld;

enum { RC_TICS_PER_SECOND = 70, RC_MAX_TICS = 10, RC_WALK = 35, RC_RUN = 70 };
enum { RC_DEFAULT_SKILL = 2 }; // of those from 0 to 3

enum {
    RC_FIRE = 1 << 0,
    RC_USE = 1 << 1,
    RC_NEXT_WEAPON = 1 << 2,
    RC_PREVIOUS_WEAPON = 1 << 3,
    RC_AIM = 1 << 4,          // looks through the weapon's scope while it is held
    RC_POSSESS = 1 << 5,      // for debugging: takes control of the next actor
    RC_JUMP = 1 << 6,         // on a map with heights, if the actor can; a flyer rises
    RC_CROUCH = 1 << 7,       // the same, for as long as it is held; a flyer sinks
    RC_FIRST_WEAPON = 1 << 8, // shift it left by up to 9 for the others
    RC_RELOAD = 1 << 18,
    RC_FIRST_ACTION = 1 << 20, // the game's first <action>; shift it left for the others
};

enum { RC_MAX_ACTIONS = 8 };

// What a command's `buy` can ask for beside an offer.
enum {
    RC_SKIP = 1 << 28, // skips the cut scene
    RC_ITEM =
        1 << 29, // plus rc_game_find_item's number: uses that, takes it in hand, or puts it away
    // Plus a choice from 1; or for a keypad, its digits after a 1, as 10451 is for 0451; or else 0.
    RC_ANSWER = 1 << 30,
};

// All that a player does in one step.
typedef struct {
    int32_t turn, pitch;   // thousandths of a degree, to the left and up
    int16_t advance, side; // effort forwards and to the right, such as RC_WALK or -RC_RUN
    uint32_t buttons;
    int32_t buy; // the number of an offer to take, from 1; or one of those; or 0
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
    int tile_x, tile_y;
} RcHit;

RcWorld *rc_world_new(const RcGame *game, int map, int skill, uint32_t seed, RcProblems *problems);
// What follows a level that has ended: the next one, or the same after a death. NULL with no
// problem added if the game is over, or the level is not.
RcWorld *rc_world_next(const RcWorld *ended, RcProblems *problems);
void rc_world_free(RcWorld *world);
// Takes the player's command, and lets from 1 to RC_MAX_TICS tics pass.
void rc_world_step(RcWorld *world, const RcCommand *command, int tics);

RcOutcome rc_world_outcome(const RcWorld *world);
int rc_world_map(const RcWorld *world);
// In tics, since the level began.
int rc_world_time(const RcWorld *world);
// What the last step had to tell the player, or NULL. In a game with scripts it lasts only until
// the next step, as do the next two.
const char *rc_world_message(const RcWorld *world);
// The lines that scripts printed in the last step. They have no zero after them.
const char *rc_world_printed(const RcWorld *world, size_t *size);
// The errors that stopped scripts' functions in the last step, and a warning if that step was
// beyond the limit of work.
const RcProblems *rc_world_problems(const RcWorld *world);

// A line of a conversation, a note or a keypad. Its texts last until the next step.
typedef struct {
    const char *speaker, *text; // the first may be NULL
    const char *choices[9];
    int choice_count;
    int digits; // of its keypad, or 0
} RcDialog;

// Whether one waits for RC_ANSWER. Play is meant to stand still until the step that gives that.
bool rc_world_dialog(const RcWorld *world, RcDialog *dialog);

// One of the player's counters, such as "score"; 0 if there is none of that name.
int rc_world_counter(const RcWorld *world, const char *name);
// The name of a tile; NULL outside the map.
const char *rc_world_tile(const RcWorld *world, int x, int y);
// Finds the first wall or door within `range`.
bool rc_world_cast_ray(const RcWorld *world, double x, double y, double angle, double range,
                       RcHit *hit);

RcActor rc_world_player(const RcWorld *world);
int rc_world_actor_count(const RcWorld *world);
// In order of creation, from 0. Both give a zeroed actor for one that is not there.
RcActor rc_world_actor(const RcWorld *world, int index);
RcActor rc_world_find_actor(const RcWorld *world, RcUid uid);

// The whole state as bytes for any machine and any later release, which the caller frees with
// free(). NULL if memory ran out.
void *rc_world_snapshot(RcWorld *world, size_t *size);
// It refuses a snapshot that is damaged, or from a game of another title or with other mods.
RcWorld *rc_world_restore(const RcGame *game, const void *snapshot, size_t size,
                          RcProblems *problems);
// Equal for worlds in the same state, within one release.
uint64_t rc_world_hash(RcWorld *world);

// ---- Changing a world, between steps or in an action -------------------------------------------

// Each is false, and changes nothing, if what it names is not there.
bool rc_world_place_player(RcWorld *world, double x, double y, double angle);
// Adds to a counter, or takes from it.
bool rc_world_give(RcWorld *world, const char *counter, int amount);
bool rc_world_play_sound(RcWorld *world, const char *sound, double x, double y);
void rc_world_end(RcWorld *world, RcOutcome outcome);
// From `low` to `high`, both included. Snapshots hold the seed.
int rc_world_random(RcWorld *world, int low, int high);

// These fail under Wolfenstein's `classic` rules, and the first two also where there is no room.
RcUid rc_world_spawn(RcWorld *world, const char *kind, double x, double y, double angle);
bool rc_world_place(RcWorld *world, RcUid actor, double x, double y, double angle);
bool rc_world_hurt(RcWorld *world, RcUid actor, int damage);
// Any actor but the player.
bool rc_world_remove(RcWorld *world, RcUid actor);
bool rc_world_set_tile(RcWorld *world, int x, int y, const char *tile);

// ---- Heights and storeys -----------------------------------------------------------------------

// The functions above mean storey 0, the ground. Here z is a height in the map, as an actor's is.

// The air between a floor and what is over it.
typedef struct {
    double floor, ceiling; // the ceiling is at INFINITY under the open sky
    int storey;            // of that floor, wall's top or roof
} RcSpace;

typedef struct {
    int x, y, width, height, storey;
} RcArea;

typedef enum {
    RC_FLOOR, // or the top, where there is a wall
    RC_CEILING,
} RcPart;

// 1 for a map that has only the ground.
int rc_world_storeys(const RcWorld *world);
// NULL also where the storey has only air.
const char *rc_world_tile_on(const RcWorld *world, int x, int y, int storey);
// The one whose floor is at or below z, or else the lowest. False outside the map.
bool rc_world_space(const RcWorld *world, double x, double y, double z, RcSpace *space);
// Whether one place, given as x, y and z, can be seen from another.
bool rc_world_line_is_clear(const RcWorld *world, const double from[3], const double to[3]);

// These put the actor on the floor of that space.
bool rc_world_place_player_at(RcWorld *world, double x, double y, double z, double angle);
RcUid rc_world_spawn_at(RcWorld *world, const char *kind, double x, double y, double z,
                        double angle);
bool rc_world_place_at(RcWorld *world, RcUid actor, double x, double y, double z, double angle);
// Above the ground, NULL is air.
bool rc_world_set_tile_on(RcWorld *world, int x, int y, int storey, const char *tile);
// Sets floors or ceilings moving to z, at `speed` tiles a second; with 0, they get there in the
// next step. They carry what stands on them, and wait for whoever is in the way.
bool rc_world_move(RcWorld *world, RcArea area, RcPart part, double z, double speed);

// ---- Actions and controllers: the caller's own, for definitions to name ------------------------

// An actor's turn, within a step. The world may be read and changed, but not stepped, drawn, saved
// or freed.
typedef struct {
    RcWorld *world;
    RcActor actor;
    int tics;   // that pass in this step
    void *data; // as it was registered
} RcTurn;

// For a state's `each-step` or `at-end`.
typedef struct RcAction {
    const char *name;
    void (*run)(const RcTurn *turn);
    void *data;
} RcAction;

// For an actor's `controller`, under the `free` rules. The actor moves as a player would, and of
// the buttons heeds RC_FIRE, and RC_USE for doors.
typedef struct RcController {
    const char *name;
    RcCommand (*decide)(const RcTurn *turn);
    void *data;
} RcController;

// ---- Views: pictures of a world ----------------------------------------------------------------

typedef struct RcView RcView;

// The caller's pixels, 0xAARRGGBB, row by row. `stride` is counted in pixels.
typedef struct {
    uint32_t *pixels;
    int width, height, stride;
} RcFrame;

// The same for how far ahead each pixel is, along the view's axis. The sky is at INFINITY, and the
// weapon and a status bar at 0.
typedef struct {
    float *depths;
    int width, height, stride;
} RcDepthFrame;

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

// `kernel` is "avx512", "avx2", "sse4", "neon" or "reference" if the processor has that, or NULL
// for its fastest. `workers` must outlive the view, or be NULL for one thread.
RcView *rc_view_new(const char *kernel, const RcWorkers *workers);
void rc_view_free(RcView *view);
// What the player sees. False when memory ran out, or once a large picture has turned out to be
// damaged in spite of its checksums; `raycastle check` says which.
bool rc_view_draw(RcView *view, const RcWorld *world, RcLook look, RcFrame frame);
bool rc_view_draw_depth(RcView *view, const RcWorld *world, RcLook look, RcDepthFrame frame);

// ---- Mixers: the sound of a world --------------------------------------------------------------

typedef struct RcMixer RcMixer;

// `rate` is from 8,000 to 192,000 frames a second.
RcMixer *rc_mixer_new(int rate);
void rc_mixer_free(RcMixer *mixer);
// From 0 to 1, which is where both start.
void rc_mixer_set_volume(RcMixer *mixer, float effects, float music);
// Call it after each step: it follows the player, and starts the step's sounds and the music.
void rc_mixer_hear(RcMixer *mixer, const RcWorld *world);
// Writes 2 * `frames` samples, left and right in turn.
void rc_mixer_mix(RcMixer *mixer, int16_t *stereo, int frames);
// Silence. After this the mixer may outlive the game that it heard.
void rc_mixer_stop(RcMixer *mixer);

// ---- Replays: recorded play --------------------------------------------------------------------

typedef struct RcReplay RcReplay;

// An original demo holds neither its skill nor the length of its steps.
typedef struct {
    int skill, tics;
} RcDemoOptions;

#ifdef __cplusplus
#define RC_DEMO_DEFAULTS (RcDemoOptions{3, 4})
#else
#define RC_DEMO_DEFAULTS ((RcDemoOptions){3, 4})
#endif

// `data` is a replay or one of the original's demos, and is not kept. `name` is for messages.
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

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
#endif
