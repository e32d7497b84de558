// Finds Wolfenstein 3D and Spear of Destiny in a player's folder, and loads them with their mods.
//
// The files may be in the folder or just below it, as the shops install them, in any letter case,
// and there may be several editions. The desktop and the page both choose by these functions.
#pragma once

#include "author/file_system.h"
#include "wolf3d/wolf3d.h"

#define ORIGINAL_LARGEST_FILE ((size_t)64 << 20)
#define ORIGINAL_NOT_HERE                                                                          \
    "there is no data file of Wolfenstein 3D here, such as VSWAP.WL6 or GAMEMAPS.WL6"

typedef struct {
    const char *id;   // what picks it in an OriginalGame
    const char *name; // judged from the files' names and sizes
    bool is_whole;
} OriginalEdition;

typedef LIST(OriginalEdition) OriginalEditions;

typedef struct {
    Path folder;
    // An id, an extension or a sub-folder's name, in any case, or NULL for the fullest game.
    const char *edition;
} OriginalGame;

typedef struct {
    LIST(WolfFile) list; // as wolf_read takes them
    Path maps_folder;
} OriginalFiles;

typedef struct {
    WolfEdition edition;
    const char *maps_folder; // with its links followed; in the assets' arena
} OriginalFound;

bool original_is_in(Path folder);
// The nearest folder of which that is true, at or below this one.
Path original_find(Arena *arena, Path folder);
// The fullest game comes first. The list lives in the arena.
OriginalEditions original_editions(Arena *arena, Path folder);

// For a folder in which there is none: reports a data file with an extension of its own, if it has
// any, and returns whether it has.
bool original_report_stray(Path folder, RcProblems *problems);

// Whether it has some data files, at any depth that is searched, but no whole game.
bool original_is_mod(Path folder);
// Which of the player's games suits a mod best; or -1, with an error under the mod's `name`.
int original_choose_for(Path mod, const char *name, const OriginalGame *games, int count,
                        RcProblems *problems);

// A mod's data files, if it has any, replace those before it. Where they are in a sub-folder, the
// mod's path is changed to that, and then lives in the arena like the files.
bool original_read(Arena *arena, OriginalGame game, Path *mods, int mod_count, OriginalFiles *files,
                   RcProblems *problems);
// The data files of every edition in a folder, named from it.
bool original_read_all(Arena *arena, Path folder, OriginalFiles *files, RcProblems *problems);
// As original_read, and turns the files into assets.
bool original_load(Arena *scratch, OriginalGame game, Path *mods, int mod_count, Assets *assets,
                   OriginalFound *found, RcProblems *problems);
