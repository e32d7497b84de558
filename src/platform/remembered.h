// What has been played, for the launcher: the last few games, and every set of Wolfenstein's maps.
// And what has been edited, for the editor.
//
// Each is a file in the home, with a line for a game, the latest first: its path, and after tabs
// any edition and mod. A bundled game goes by its name, so that it is not listed twice after
// raycastle has been installed elsewhere.
#pragma once

#include "platform/home.h"

// What opens a game. The edition and the mod may be NULL.
typedef struct {
    const char *path, *edition, *mod;
} Whereabouts;

typedef LIST(Whereabouts) Places;

// These lists belong to the arena.
Places remembered_games(Home *home, const char *bundled, Arena *arena);
Places remembered_map_sets(Home *home, Arena *arena);
Places remembered_projects(Home *home, Arena *arena);

// Puts it first. A map set takes the place of one of its name that has gone missing.
void remember_game(Home *home, const char *bundled, Whereabouts place, bool is_map_set);
void forget_missing_map_sets(Home *home);
// Puts a folder first, or takes it off the list.
void remember_project(Home *home, const char *folder, bool keeps);

// The folder or zip that it is named after.
const char *whereabouts_own_path(Whereabouts place);
// The same map set is the same whichever game it is played over.
bool whereabouts_match(Whereabouts a, Whereabouts b);
// NULL unless the real path is that of a bundled game.
const char *bundled_name(Arena *arena, const char *bundled, const char *path);
