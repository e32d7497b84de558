// The games on this machine, for the launcher: recent ones, bundled ones, Wolfenstein's files in
// the usual places, and its sets of maps. A Library owns all that it lists, until library_free.
#pragma once

#include "app/app.h"
#include "platform/previews.h"

// A whole Wolfenstein, which a map set may be played over.
typedef struct {
    Whereabouts place;
    uint64_t fingerprint; // the same for two copies
    bool has_stock_maps;
} Original;

typedef struct {
    Arena arena;
    const char *bundled;
    LIST(Launchable) games;
    Places places; // of each; choosing one with no path forgets the map sets that are missing
    int first_tool, tool_count; // these open the editor, at their place if they have one
    LIST(Original) originals;
    Places map_sets; // that are remembered
    Previews *previews;
    int previewed; // so many games have had theirs
} Library;

// It opens no game, so it is quick, and the games have no pictures yet.
void library_find(Library *library, Home *home, const char *bundled);
// Gives them those that have been made since the last call, and returns whether there were any.
bool library_add_pictures(Library *library);
bool library_opens_editor(const Library *library, int index);
void library_free(Library *library);

// What plays a folder, zip or pack that the player has brought. A map set goes over the Wolfenstein
// that suits it, and any other file stands for its folder. The place belongs to the library.
bool library_place(Library *library, const char *path, Whereabouts *place, RcProblems *problems);
// From its game.xml alone. NULL if that names none, or is only for the player's own files.
const char *title_in_folder(Arena *arena, const char *folder);
