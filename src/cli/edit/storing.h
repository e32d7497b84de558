// The part of a keeper that writes: a project's files, and a copy of those that cannot be written.
#pragma once

#include "cli/edit/keeper.h"

// Makes it the project's folder, which need not exist yet. With NULL, the project has none.
void storing_use_folder(Keeper *keeper, const char *path);
// Gives a new project a folder of its own, and says where.
void storing_find_place(Keeper *keeper, const char *title);
// Stores the files that are due. Returns what went wrong, which belongs to the arena, or NULL.
const char *storing_run(Keeper *keeper, Arena *arena);

// Whether work that could not be stored in the folder is kept.
bool storing_has_rescue(const Keeper *keeper, const char *folder);
void storing_offer_rescue(Keeper *keeper);
// Writes a page or a zip where it will be found, and returns what to tell the maker.
const char *storing_deliver(Keeper *keeper, const char *name, Bytes contents);
