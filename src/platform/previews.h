// Opens the launcher's games on a thread of its own for their pictures, so that the list need not
// wait for them.
#pragma once

#include "content/image.h"
#include "platform/remembered.h"

typedef struct Previews Previews;

// What only opening a game tells.
typedef struct {
    Image picture;
    const char *title; // NULL for Wolfenstein, whose sets of maps all have the same
    const char *fault; // why it does not open, or NULL
} GamePreview;

// Its `picture`, or else its first view. That is in the arena, and has no width if it fails.
Image game_picture(const RcGame *game, RcView *view, Arena *arena);

// It borrows the places and `bundled`, and passes over a place with no path. NULL if it cannot
// start.
Previews *previews_start(const Whereabouts *places, int count, const char *bundled);
// That of the place with this index, or NULL if it is not ready yet. They get ready in order, and
// last until previews_free.
const GamePreview *previews_get(Previews *previews, int index);
// Waits only for the game that is being opened.
void previews_free(Previews *previews);
