// All that the program asks of an operating system beyond SDL and the disk (author/disk.h). Each
// system has a folder here, with a system.c and a text_editor.c.
//
// Paths are UTF-8 and divided by slashes. Those that come back belong to the arena.
#pragma once

#include <time.h>

#include "author/file_system.h"

// ---- The process -------------------------------------------------------------------------------

// Runs the program with its arguments in UTF-8, and returns its status. If it fails where it has no
// terminal, what it has printed as errors is shown in a box.
int system_run(int (*program)(int count, char **arguments), int count, char **arguments);
// To standard output or standard error, at once.
void system_print(Bytes text, bool is_error);
// From now on, a signal that would have ended the program only sets `system_wants_end`.
void system_catch_end(void);
bool system_wants_end(void);
bool system_errors_go_to_terminal(void);
size_t system_peak_memory(void);
// From now on, large blocks of memory go back to the system as they are freed. That suits playing,
// which frees them seldom, and not editing.
void system_return_memory(void);
// Opens a file, by its absolute path, in the user's text editor, and does not wait for that. A line
// of 0 is any. Returns why it could not, or NULL.
const char *system_edit_text(const char *path, int line);

// ---- Time --------------------------------------------------------------------------------------

typedef enum {
    WALL_TIME,
    PROCESS_TIME, // on processors
    THREAD_TIME,  // the same, where that is counted finely; otherwise the wall's
} Clock;

// In milliseconds, from any start.
double clock_ms(Clock clock);
// For less than a second.
void system_sleep(double seconds);
struct tm system_local_time(void);

// ---- The user's folders ------------------------------------------------------------------------

// raycastle's own, for settings and for everything else. They may not exist yet, and are NULL if
// the user has no home.
const char *config_folder(Arena *arena);
const char *data_folder(Arena *arena);
// The same for the games that the user makes, in a place where they would look for them.
const char *projects_folder(Arena *arena);
// A path as it is best shown to the user.
const char *path_for_people(Arena *arena, const char *path);

// A zeroed Lock holds nothing.
typedef struct {
    bool is_held;
    intptr_t handle;
} Lock;

// Waits until no other process holds a lock on the folder. Where there can be none, it holds
// nothing.
Lock system_lock(const char *folder);
void system_unlock(Lock lock);

// Where the shops keep games, whether or not those places exist.
typedef struct {
    FileNames steam;   // Steam's own folders
    FileNames heroic;  // those of Heroic's settings
    FileNames shelves; // folders of games
    FileNames games;   // single games
} Shops;

Shops system_shops(Arena *arena);
