// The readers that are fuzzed. Each makes what it can of some bytes, and that is then played.
//
// The same targets serve libFuzzer, the test that runs the seeds, and the one that starves them of
// memory. There is one set of fixtures for the whole process.
#pragma once

#include "app/store/scores.h"
#include "app/store/settings.h"
#include "support/games.h"

// What an input has become. All but the game may be missing.
typedef struct {
    const Game *game;
    Game *own_game; // the same, if it was made from the input
    World *world;
    RcReplay *replay;
    const Settings *settings;
    const Scores *scores;
    const Sound *sound;
    Arena arena;
} Loaded;

typedef struct {
    Arena arena;
    LIST(Bytes) list;
} Seeds;

// Appends a changed copy of the input. False leaves the change to libFuzzer.
typedef bool Mutator(Bytes input, uint32_t *random, Writer *changed);

typedef struct {
    const char *name;
    // False with an error if the input is refused.
    bool (*load)(Bytes input, Loaded *loaded, RcProblems *problems);
    void (*make_seeds)(Seeds *seeds); // besides the files of seeds/NAME; may be NULL
    Mutator *mutate;                  // may be NULL
} Target;

extern const Target definitions_target, tiled_target, article_target, script_target, pack_target;
extern const Target save_target, replay_target, demo_target, scores_target, settings_target;
extern const Target wolfenstein_target, wav_target, zip_target, shops_target, program_target;
// Ends with NULL.
extern const Target *const targets[];

// The caller clears the arena.
Seeds target_seeds(const Target *target);
// Frees the writer.
void seeds_add(Seeds *seeds, Writer *seed);
// Loads and plays. Aborts if the input is refused with no message.
bool target_run(const Target *target, Bytes input, RcProblems *problems);
void loaded_free(Loaded *loaded);
