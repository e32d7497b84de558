// Playing the game from within the editor. A trial owns its game and its app, and what that saves
// is forgotten when it ends.
#pragma once

#include "editor/state.h"
#include "editor/views/preview/preview.h"

typedef struct Trial Trial;

// On the map that is being worked on, from the floor under the eye; or with NULL, from the game's
// own beginning. NULL with errors if the game cannot be played.
Trial *trial_start(Editor *editor, const Eye *eye, RcProblems *problems);
void trial_end(Trial *trial);
App *trial_app(const Trial *trial);
// Where the player is, and the name of that map. NULL if no map is being played.
const char *trial_whereabouts(const Trial *trial, Eye *eye);
