// The player's own files: settings, saves, scores and screenshots.
//
// A Home owns its paths and settings until home_close.
#pragma once

#include "app/host.h"
#include "app/store/settings.h"
#include "platform/system.h"

#define RECENT_GAMES "recent.txt"
#define PROJECTS "projects.txt"
#define MAP_SETS "map-sets.txt"

typedef struct {
    Arena arena;
    const char *config, *data; // NULL if there is no home folder
    Settings settings;
    Settings kept; // as they were when last read or kept, to tell what this window has changed
    Lock lock;     // on the data folder
} Home;

// Reads the settings, whose faults are only warnings, and clears away what killed writers have
// left.
void home_open(Home *home, RcProblems *problems);
void home_close(Home *home);
// Keeps an app's things here. Its context is the home.
Host home_host(Home *home);
// Returns the file's path, which belongs to the arena; or NULL.
const char *home_save_screenshot(const Home *home, RcFrame frame, Arena *arena,
                                 RcProblems *problems);
// Makes the folders that it needs, for their owner alone. The folder is NULL if there is no home.
bool write_private_file(const char *folder, const char *name, Bytes contents, RcProblems *problems);
