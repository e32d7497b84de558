// Opens a game again and again while it is being edited: quickly, since a file whose stamp is the
// same is not decoded again, and even if it has errors.
//
// A drafter's games share its pictures and sounds, so they are closed through it, and before it.
#pragma once

#include "author/file_system.h"
#include "content/game.h"

typedef struct Drafter Drafter;

// It borrows the bundled games' folder. NULL if memory ran out.
Drafter *drafter_new(Path bundled);
void drafter_free(Drafter *drafter);

// As much of the game as can be made out, to be looked at but not played. Of its maps, only the one
// of that name (or else the first) has tiles, and it has a width of 0 if it could not be built. Any
// pointer that a definition should have may be NULL, and a spawn may be outside its map, but every
// wall has a picture. NULL if not even the XML can be read.
Game *drafter_sketch(Drafter *drafter, Path folder, const char *map, RcProblems *problems);
// The game as rc_game_open would give it, or NULL with errors.
Game *drafter_open(Drafter *drafter, Path folder, RcProblems *problems);
// The game may be NULL.
void drafter_close(Drafter *drafter, Game *game);
