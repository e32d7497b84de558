// The games on this machine, for the launcher: recent ones, bundled ones, and Wolfenstein's files
// in the usual places. A Library owns all that it lists, until library_free.
#pragma once

#include "app/app.h"
#include "platform/home.h"

typedef struct {
    const char *path, *edition; // what opens it; the edition may be NULL
    uint64_t fingerprint;       // the same for two ways to the same game
} Whereabouts;

typedef struct {
    Arena arena;
    LIST(Launchable) games;
    LIST(Whereabouts) places; // of each
} Library;

// The view draws a picture for a game that has none.
void library_find(Library *library, Home *home, const char *bundled, RcView *view);
void library_free(Library *library);
// Puts a game first among the recent ones.
void library_remember(Home *home, const char *path, const char *edition);
