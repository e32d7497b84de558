// The editor's Publish.
#pragma once

#include "editor/state.h"

// Hands the host the page that `raycastle export` would write. False, with errors, if there can be
// none.
bool editor_publish(Editor *editor, RcProblems *problems);
