// Pictures as the engine holds them. Their pixels belong to the game's arena.
#pragma once

#include "base/arena.h"

enum { MAX_IMAGE_SIDE = 8192 };

typedef uint32_t Color; // 0xAARRGGBB, not premultiplied

#define OPAQUE 0xff000000U

typedef struct {
    uint16_t left, right; // its solid pixels lie from `left` to before `right`
} ImageRow;

// Pixels lie column by column, since walls and sprites are drawn that way. A cell of a sheet
// shares the sheet's pixels, a plain colour is an image of one pixel, and an image that the
// player's files lack has no width.
typedef struct Image {
    const Color *pixels;
    int width, height;
    int stride;                  // pixels from one column to the next
    const ImageRow *outline;     // of a sprite, so that its air is not drawn; or NULL
    const struct Image *smaller; // of a wall or floor: a copy of half the size; or NULL
} Image;

// Images that go together: the cells of a sheet, eight directions, or the frames of an animation.
typedef struct {
    const Image *items;
    int count;
} Images;

static inline Color image_pixel(const Image *image, int x, int y)
{
    return image->pixels[(size_t)x * image->stride + y];
}

// In the 3D view a pixel is either there or not.
static inline bool color_is_solid(Color color)
{
    return color >> 31;
}

// Gives an image its outline, unless it is empty or has one, or memory runs out.
void image_outline(Image *image, Arena *arena);

// Asks for pixels that will soon be painted. They need not exist.
static inline void prefetch(const Color *pixels, ptrdiff_t ahead)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not be moved past its array
    __builtin_prefetch((const void *)((uintptr_t)pixels + ahead * sizeof(Color)), 1);
}
