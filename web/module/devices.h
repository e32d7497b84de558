// What a game's module and the editor's have in common towards the page's devices.
#pragma once

#include "app/app.h"

enum { MOST_SOUND_FRAMES = 2048 };

// As module.js reads them.
enum {
    WISH_REDRAW = 1 << 0,
    WISH_MOUSE = 1 << 1,
    WISH_TEXT = 1 << 2,
    WISH_SCREENSHOT = 1 << 3,
    WISH_QUIT = 1 << 4,
    WISH_FULL_SCREEN = 1 << 5,
    WISH_BARE = 1 << 6,
    WISH_STAY = 1 << 7,
    WISH_TAB = 1 << 8,    // it has a use for that key, which otherwise leads to the page's buttons
    WISH_REWIND = 1 << 9, // the player has died, and could undo it
    WISH_PLAY = 1 << 10,  // play goes on, be the mouse captured or free over the map
};

int wish_bits(Wishes wishes);

// For a Host.
const char *key_label(void *context, Key key);
void console_print(void *context, Bytes lines, bool is_error);
void browser_date(void *context, char text[DATE_SIZE]);
