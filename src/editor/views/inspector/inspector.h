// The side panel: the form of the tag that is being inspected, and the outline of the whole game.
#pragma once

#include "editor/state.h"

typedef struct Inspector Inspector;

Inspector *inspector_new(void);
void inspector_free(Inspector *inspector);
void inspector_run(Editor *editor, Box box);
