// A game as it is handed to players, for `raycastle export` and for the editor's Publish.
//
// Each function that makes one checks the game first, and returns false if there are any errors.
#pragma once

#include "author/file_system.h"
#include "content/game.h"

enum { LONGEST_TITLE = 120 }; // in bytes, where it names a file or a program

bool export_pack(const Game *game, Writer *pack, RcProblems *problems);
// `web` is the folder that holds the pages and modules as built.
bool export_page(const Game *game, bool opens_lab, Path web, Writer *html, RcProblems *problems);
// The title, less what Windows allows in no name. NULL if memory ran out.
const char *export_file_name(Arena *arena, const char *title, const char *extension);
