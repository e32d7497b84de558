// Brings a maker's picture or sound into the game, and asks what it is to be.
#pragma once

#include "editor/state.h"

typedef struct Importer Importer;

Importer *importer_new(void);
void importer_free(Importer *importer);
// It copies the file, which waits for its turn.
void importer_take(Editor *editor, const char *name, Bytes contents);
// Its dialog, if it has one open.
void importer_run(Editor *editor);
// Whether that shows something that moves.
bool importer_is_moving(const Editor *editor);
