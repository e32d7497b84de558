// Where Steam, GOG and their like put Wolfenstein 3D and Spear of Destiny.
#pragma once

#include "author/files.h"

// The folders that exist there and have a likely name. They belong to the arena.
FileNames shop_folders(Arena *arena);
