// Pictures as the engine holds them. Their pixels belong to the game's arena.
#pragma once

#include "base/arena.h"

enum { MAX_IMAGE_SIDE = 8192 };

typedef uint32_t Color; // 0xAARRGGBB, not premultiplied

#define OPAQUE 0xff000000U

typedef struct {
    uint16_t left, right; // its solid pixels lie from `left` to before `right`
} ImageRow;

// An image is plain, with its pixels column by column, or else part of a mosaic (content/mosaic.h).
// A cell of a sheet shares the sheet's pixels, a plain colour is an image of one pixel, and an
// image that the player's files lack has no width.
typedef struct Image {
    const Color *pixels; // NULL for part of a mosaic
    int width, height;
    int stride;                  // pixels from one column to the next
    uint16_t left, top;          // where it is in its mosaic
    struct Mosaic *mosaic;       // NULL for a plain one
    const ImageRow *outline;     // of a plain sprite, so that its air is not drawn; or NULL
    const struct Image *smaller; // of a plain wall or floor: a copy of half the size; or NULL
    int surface; // of a wall or floor that is part of a mosaic: its number in the game, from 1
} Image;

// Images that go together: the cells of a sheet, eight directions, or the frames of an animation.
typedef struct {
    const Image *items;
    int count;
} Images;

// Behind image_pixel.
Color image_pixel_in_mosaic(const Image *image, int x, int y);

static inline Color image_pixel(const Image *image, int x, int y)
{
    return image->mosaic ? image_pixel_in_mosaic(image, x, y)
                         : image->pixels[(size_t)x * image->stride + y];
}

// A rectangle within an image, which shares its pixels.
Image image_part(const Image *image, int left, int top, int width, int height);
// Whether they start at the very same pixel.
bool images_share_corner(const Image *a, const Image *b);
// Copies a row's pixels.
void image_read_row(const Image *image, int y, Color *row);
// A plain copy, which is empty if memory ran out.
Image image_copy(const Image *image, Arena *arena);

// In the 3D view a pixel is either there or not.
static inline bool color_is_solid(Color color)
{
    return color >> 31;
}

// Gives an image its outline, unless it is empty, is not plain or has one, or memory runs out.
void image_outline(Image *image, Arena *arena);

// Asks for pixels that will soon be painted. They need not exist.
static inline void prefetch(const Color *pixels, ptrdiff_t ahead)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not be moved past its array
    __builtin_prefetch((const void *)((uintptr_t)pixels + ahead * sizeof(Color)), 1);
}
