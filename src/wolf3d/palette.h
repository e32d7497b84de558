// The 256 colours that the files' pixels index. The games keep theirs in the program, not the data.
#pragma once

#include "content/image.h"

enum { PALETTE_BYTES = 3 * 256 };

typedef struct {
    Color colors[256];
} Palette;

// From red, green and blue levels of 0 to 63.
Palette palette_from_vga(const uint8_t levels[PALETTE_BYTES]);
Palette palette_of_game(bool is_spear);
