// The editor in a show's window. Only play.c and edit.c reach it, so exported games go without it.
#pragma once

#include "cli/show.h"

// Runs it until it is left. `game` may be NULL. With `can_go_back`, it offers a way out other than
// closing the window. Returns the status.
int show_edit(Show *show, const char *game, bool can_go_back);
