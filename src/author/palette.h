// The colours that stand for tiles and actors in a map's image, as a palette for image editors.
#pragma once

#include "content/game.h"

typedef struct {
    const char *name;
    Color color;
} Swatch;

// They live in the arena, and borrow their names from the game.
typedef LIST(Swatch) Swatches;

// Of the first picture's solid pixels, with no alpha; or `otherwise` if there are none.
Color mean_color(Images images, Color otherwise);
// The colours that the definitions state.
Swatches palette_stated(const Game *game, Arena *arena);
// A different colour for every tile and then every actor, each close to how it looks.
Swatches palette_invent(const Game *game, Arena *arena);
// In GIMP's format, which Krita, Aseprite and Inkscape read too.
void palette_write(Writer *writer, const char *title, Swatches swatches);
