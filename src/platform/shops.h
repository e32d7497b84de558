// Finds Wolfenstein 3D and Spear of Destiny where Steam, GOG, Heroic and their like install them.
#pragma once

#include "author/file_system.h"

// The folders of the games with a likely name, which belong to the arena. Some may be named twice.
FileNames installed_originals(Arena *arena);
