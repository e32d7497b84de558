// The sets of Wolfenstein's data files in a folder: games, missions and mods alike.
//
// All that comes back belongs to the arena.
#pragma once

#include "author/file_system.h"
#include "wolf3d/wolf3d.h"

// An edition, as far as the extension of its files tells.
typedef struct {
    const char *extension, *name;
    bool is_spear, is_free;
    size_t maps_size; // of Spear's missions, any of which an installer may have renamed to .SOD
} SetKind;

// The files of one folder that share an extension.
typedef struct {
    const char *below;             // the folder, from the one given; "" for that one itself
    const SetKind *named, *kind;   // by its extension, and what it really is
    const char *files[WOLF_ROLES]; // from the folder given
    const char *spare_maps;        // a MAPTEMP that lies beside GAMEMAPS; or NULL
    int count, newness;
    bool has_siblings; // other sets in its folder
} FileSet;

typedef LIST(FileSet) FileSets;

bool is_known_extension(const char *extension);
// Those in the folder itself, by their kind: the fullest game first.
FileSets file_sets_in(Arena *arena, Path folder);
// With those just below it, as the shops install them. The best to play comes first: the one with
// the most files, then the nearest, the fullest game, and the newest release.
FileSets file_sets_around(Arena *arena, Path folder);
