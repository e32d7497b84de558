// Pictures in the forms that the renderer paints walls, floors and skies from.
//
// A Textures remembers what it has made, so that a picture is prepared once however often it is
// named. All that it makes lives in its arena.
#pragma once

#include "content/image.h"

typedef enum {
    TEXTURE_SURFACE, // the picture with its smaller copies, down to one pixel
    TEXTURE_SKY,     // the picture on its side: each column is one of its rows
} TextureUse;

typedef struct {
    Image source, made;
    TextureUse use;
} Texture;

typedef struct {
    Arena *arena;
    LIST(Texture) known; // in the order of their sources
    int surface_count;
} Textures;

// These three give an empty image for an empty one. Running out of memory is told by the arena's
// `failed`. Part of a mosaic would take several times the room, so the first only gives that a
// number as a surface, and leaves the rest until a level needs it. The others give plain images.
Image textures_get(Textures *textures, const Image *source, TextureUse use);
Image image_with_smaller_copies(const Image *image, Arena *arena);
Image image_on_its_side(const Image *image, Arena *arena);
