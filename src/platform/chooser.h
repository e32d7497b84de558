// The system's own dialog for choosing files. Each system has a chooser.c.
//
// A zeroed Chooser is closed. An open one may hold a process, which chooser_close ends.
#pragma once

#include "author/file_system.h"

typedef enum {
    CHOOSE_ASSETS, // any number of pictures and sounds
    CHOOSE_ZIP,
    CHOOSE_GAME, // its folder, or its game.xml
} Choosing;

typedef struct {
    bool is_open;
    int process, pipe;
    Writer answer; // paths so far, each ending a line
} Chooser;

// Not every desktop has such a dialog.
bool chooser_is_offered(void);
// It may return before the user has chosen. False if it cannot be shown.
bool chooser_open(Chooser *chooser, Choosing what);
// Returns whether the user is done. The answer is then whole, and empty if they have cancelled.
bool chooser_is_done(Chooser *chooser);
void chooser_close(Chooser *chooser);
