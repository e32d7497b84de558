// Where things are on this machine.
#pragma once

#include "author/file_system.h"

// The folder of the bundled games, found from where the program is. It lasts until the program
// ends.
const char *bundled_games_folder(void);
// The same for the WebAssembly module and its page.
const char *web_folder(void);
// raycastle's own folders for settings and for everything else, which may not exist yet.
// NULL if there is no home folder.
const char *config_folder(Arena *arena);
const char *data_folder(Arena *arena);
// The folders with a likely name in the places where Steam, GOG and their like put Wolfenstein 3D
// and Spear of Destiny. They belong to the arena.
FileNames installed_originals(Arena *arena);
