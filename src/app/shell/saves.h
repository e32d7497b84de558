// A game's saves, in its locker. Failures are said on screen, and leave play as it was.
#pragma once

#include "app/app.h"
#include "app/store/save.h"

#define QUICK_SAVE "quick.save"

typedef struct {
    const char *file;
    const char *fault; // why it cannot be loaded, or NULL
    Save save;         // without its snapshot
} Shelved;

// The saves as a menu lists them, newest first. It owns all that they point to.
typedef struct {
    Arena arena;
    LIST(Shelved) saves;
} Shelf;

void saves_list(App *app);
// With no `file`, in a new one.
bool saves_store(App *app, const char *file, const char *name);
// Under the level's name, so that each level has one.
void saves_store_automatic(App *app);
void saves_load(App *app, const char *file);

// The level's name for players.
void map_title(const MapDef *map, char *text, size_t size);
