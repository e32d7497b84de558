// Where things are on this machine.
#pragma once

#include "base/arena.h"

// The folder of the bundled games, found from where the program is. It lasts until the program
// ends.
const char *bundled_games_folder(void);
// The same for the WebAssembly module and its page.
const char *web_folder(void);
// raycastle's own folders for settings and for everything else, which may not exist yet.
// NULL if there is no home folder.
const char *config_folder(Arena *arena);
const char *data_folder(Arena *arena);
