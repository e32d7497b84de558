// Sees that the open project gets stored, and settles clashes with changes from outside. The part
// of editor.h about projects is its other side.
#pragma once

#include "editor/state.h"

typedef struct Keeping Keeping;

Keeping *keeping_new(void);
void keeping_free(Keeping *keeping);
// Returns whether there is anything new to show. It sets the editor's wishes to stay and to quit.
bool keeping_update(Editor *editor, float seconds);
// Says in the box whether all is stored, and runs the dialogs that it has open.
void keeping_run(Editor *editor, Box box);
// As editor_close_project, but goes on to a new project, which it takes over and for which the host
// finds a place.
void keeping_start_project(Editor *editor, Project *project);
// Hands the host the project as a zip.
void keeping_deliver_zip(Editor *editor);
