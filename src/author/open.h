// Opening games. rc_game_open, from disk, and rc_game_make, from memory, are the usual ways in.
#pragma once

#include "author/asset_cache.h"
#include "content/game.h"

// As rc_game_open, but `name` and the folders in the options are paths in that file system.
Game *game_open_in(const FileSystem *system, const char *name, RcOpenOptions options,
                   RcProblems *problems);
// For draft.h: the game's decoded files are added to the loan. With `sketched`, it is linked as
// LinkOptions has it, and is given back even with errors.
Game *game_open_on_loan(Path folder, Path bundled, Loan *loan, const char *sketched,
                        RcProblems *problems);

// The rest are for games on disk.

bool is_game_folder(const char *folder);
bool is_pack_file(const char *path);
// Where the maker's or the player's files of a game are: in the folder or zip `name`, or the
// bundled game of that name. It leads to nothing if it is neither.
Path game_folder(Arena *arena, const char *name, const char *bundled);
// Where Wolfenstein's data files are in a folder or zip. It leads to nothing if there are none.
Path game_original_folder(Arena *arena, const char *path);
// The standard definitions alone, for the screens that belong to no game.
Game *game_open_standard(const char *bundled, RcProblems *problems);
// Definitions that await the original's files, unlinked and for any edition: good only for packing.
// NULL if the game is not such a one.
Game *game_open_definitions(const char *name, const char *bundled);
