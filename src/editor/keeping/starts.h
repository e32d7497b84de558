// What a new game can start from: the templates, and the bundled games that can be remixed.
#pragma once

#include "editor/document/project.h"

typedef struct {
    const char *name, *about;
    const char *folder, *cover; // among the bundled games
    const char *title;          // to suggest for the new game
} Start;

enum { TEMPLATES = 3, REMIXES = 4, STARTS = TEMPLATES + REMIXES };

// The templates come first.
extern const Start starts[STARTS];

bool start_is_there(const Start *start, Path bundled);
// A copy under a title of its own, since saves go by that. With `adds_aids`, it has the files from
// which text editors learn the XML and the Lua. NULL with an error.
Project *start_copy(const Start *start, Path bundled, const char *title, bool adds_aids,
                    RcProblems *problems);
