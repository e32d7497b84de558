// A game's own folder in the host's store, which holds its saves and high scores. What is read from
// it belongs to the arena that is passed in.
#pragma once

#include "app/app.h"
#include "world/archive.h"

typedef struct {
    char text[2 * LONGEST_NAME];
} StoredPath;

// Keeps letters and digits of any script, so that a name from a game cannot lead anywhere else.
StoredPath plain_path(const char *start, const char *name, const char *ending);

StoredNames locker_list(const App *app, Arena *arena);
// False with no problem added if there is no such file.
bool locker_read(const App *app, const char *file, Arena *arena, Bytes *contents,
                 RcProblems *problems);
// If these fail they say so on screen, starting with `failure`. The first frees the writer.
bool locker_write(App *app, const char *file, Writer *contents, const char *failure);
void locker_copy(App *app, const char *file, Bytes contents, const char *failure);
void locker_remove(App *app, const char *file, const char *failure);
