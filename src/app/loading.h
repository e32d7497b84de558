// The steps from a pack to a game that need no files, and so serve the browser too.
//
// rc_game_close frees a game at any stage.
#pragma once

#include "content/link/link.h"
#include "wolf3d/wolf3d.h"

// With an empty pack.
Game *game_new(RcProblems *problems);
// Whether its pack has only definitions, which name what is in the player's own files.
bool game_awaits_original(const Game *game);
// Says what the assets are from, and settles each <include> that was kept for any edition.
void game_set_edition(Game *game, WolfEdition edition);
// Links it, and gives it an identity if it has none.
bool game_finish(Game *game, LinkOptions options, RcProblems *problems);

// Where play starts: the first map that the player's files have.
int game_first_map(const Game *game);

// A game that is ready to play. `files` count only if the pack awaits them.
Game *game_from_pack(Bytes pack, const char *name, const WolfFile *files, int file_count,
                     RcProblems *problems);
