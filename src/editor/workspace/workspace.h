// The screen on which a game is built: the plan and the 3D view with their tools, and round them
// the bars, the tray and the inspector.
#pragma once

#include "editor/state.h"
#include "editor/views/preview/preview.h"

typedef struct Workspace Workspace;

// For the editor's document. NULL if memory ran out.
Workspace *workspace_new(Editor *editor);
void workspace_free(Workspace *workspace);
// Goes over to the document's newest game. Like the next, it returns whether the picture changes.
bool workspace_follow(Editor *editor);
bool workspace_update(Editor *editor, float seconds);
void workspace_run(Editor *editor, Box box);

Eye workspace_eye(const Editor *editor);
// After play, from where the player was. The map may be NULL.
void workspace_come_back(Editor *editor, const char *map, Eye eye);
// Says that something could not be done, and why, and opens the list of problems.
void workspace_refuse(Editor *editor, const char *what, const RcProblems *problems);
