// The app's saves and high scores, in its game's store. Failures are said on screen, and leave play
// as it was. A `file` is as the store names it.
#pragma once

#include "app/app.h"
#include "app/store/save.h"
#include "app/store/scores.h"

#define QUICK_SAVE "quick.save"

// Only the first is never replaced unasked. The last is in a folder that is only read.
typedef enum { SAVE_NAMED, SAVE_QUICK, SAVE_AUTOMATIC, SAVE_INHERITED } SaveKind;

typedef struct {
    SaveKind kind;
    const char *file;
    bool is_examined;  // until then it has only its labels, and no fault
    const char *fault; // why it cannot be loaded, or NULL
    Save save;         // without its snapshot
} ListedSave;

// The saves as a menu lists them, newest first. It owns all that they point to.
typedef struct {
    Arena arena;
    LIST(ListedSave) saves;
} SaveList;

void saves_list(App *app);
// Reads the picture of one on the list, and finds out whether it is damaged.
void saves_examine(const App *app, ListedSave *listed);
// Whether the level in play is still undecided; if not, says so.
bool saves_are_in_time(App *app);
// In a new file if `file` is NULL, or is not in the game's own folder.
bool saves_store(App *app, const char *file, const char *name);
// Under the level's name, so that each level has one.
void saves_store_automatic(App *app);
// If the game's own folder has none of that name, the newest in its other folders.
void saves_load(App *app, const char *file);
void saves_remove(App *app, const char *file);

// Both leave the app's table as it is stored now, with what other windows have added.
void high_scores_read(App *app);
void high_scores_add(App *app, Score score);

// The level's name for players.
void map_title(const MapDef *map, char *text, size_t size);
