// Finds Wolfenstein 3D and Spear of Destiny in a player's folder, and loads them with their mods.
//
// The files may be in the folder or just below it, as the shops install them, in any letter case,
// and there may be several editions.
#pragma once

#include "author/file_system.h"
#include "wolf3d/wolf3d.h"

typedef struct {
    const char *id;   // what picks it in original_load
    const char *name; // judged from the files' names and sizes, without reading them
} OriginalEdition;

typedef LIST(OriginalEdition) OriginalEditions;

typedef struct {
    WolfEdition edition;
    const char *maps_folder; // with its links followed; in the assets' arena
} OriginalFound;

bool original_is_in(Path folder);

// The fullest game comes first. The list lives in the arena.
OriginalEditions original_editions(Arena *arena, Path folder);

// `edition` is an id, an extension or a sub-folder's name, in any case, or NULL for the fullest
// game. Each mod is a folder whose data files, if it has any, replace those before it.
bool original_load(Path folder, const char *edition, const Path *mods, int mod_count,
                   Assets *assets, OriginalFound *found, RcProblems *problems);
