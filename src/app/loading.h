// The steps from a pack to a game that need no files, and so serve the browser too.
//
// rc_game_close frees a game at any stage.
#pragma once

#include "content/link/link.h"
#include "wolf3d/wolf3d.h"

#define LAB_YARD "ray-lab-yard" // the second of the lab's two maps

typedef LIST(const char *) GameTitles;

// With an empty pack.
Game *game_new(RcProblems *problems);
// Whether its pack has only definitions, which name what is in the player's own files.
bool game_awaits_original(const Game *game);
// Says what the assets are from, and settles each <include> that was kept for any edition.
void game_set_edition(Game *game, WolfEdition edition);
// Links it, and gives it an identity if it has none.
bool game_finish(Game *game, LinkOptions options, RcProblems *problems);
// Describes a finished game's maps, if it is the original, as installed at `place`: any text, such
// as a path. NULL there means that memory ran out.
bool game_locate_maps(Game *game, const char *place, RcProblems *problems);
// Keeps a finished game's saves apart from those without the mod. False if memory ran out.
bool game_add_mod_to_identity(Game *game, const char *mod);

// What its `was` lists.
GameTitles game_former_titles(const Game *game, Arena *arena);
// Where play starts: the first map that the player's files have.
int game_first_map(const Game *game);
// Whether the map was made for the ray lab: a game that starts there opens in the lab, whose tour
// knows where to stand in it.
bool map_is_for_lab(const MapDef *map);

// A game that is ready to play, of a pack that awaits no files. A module that calls only this one
// links no reader of the original's files.
Game *game_from_whole_pack(Bytes pack, const char *name, RcProblems *problems);
// The same for any pack. `files` count only if it awaits them.
Game *game_from_pack(Bytes pack, const char *name, const WolfFile *files, int file_count,
                     RcProblems *problems);
