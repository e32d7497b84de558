#include "content/image.h"

#include <string.h>

#include "content/mosaic.h"

Color image_pixel_in_mosaic(const Image *image, int x, int y)
{
    mosaic_need_rows(image->mosaic, image->top + y + 1);
    return image->mosaic->palette[*mosaic_texel(image->mosaic, image->left + x, image->top + y)];
}

Image image_part(const Image *image, int left, int top, int width, int height)
{
    if (image->mosaic)
        return (Image){NULL,
                       width,
                       height,
                       0,
                       (uint16_t)(image->left + left),
                       (uint16_t)(image->top + top),
                       image->mosaic};
    return (Image){image->pixels + (size_t)left * image->stride + top, width, height,
                   image->stride};
}

bool images_share_corner(const Image *a, const Image *b)
{
    return a->pixels == b->pixels && a->mosaic == b->mosaic && a->left == b->left &&
           a->top == b->top;
}

// Copies a row of part of a mosaic to every `step`th colour.
static inline void expand_row(const Image *image, int y, Color *colors, size_t step)
{
    Mosaic *mosaic = image->mosaic;
    const Color *palette = mosaic->palette;
    mosaic_need_rows(mosaic, image->top + y + 1);
    for (int x = image->left, end = x + image->width, count = 0; x < end; x += count) {
        const uint8_t *texels = mosaic_texel(mosaic, x, image->top + y);
        count = min_int(BLOCK_SIDE - x % BLOCK_SIDE, end - x);
#pragma GCC unroll 16
        for (int i = 0; i < count; i++, colors += step)
            *colors = palette[texels[i]];
    }
}

void image_read_row(const Image *image, int y, Color *row)
{
    if (image->mosaic) {
        expand_row(image, y, row, 1);
        return;
    }
    const Color *pixels = image->pixels + y;
    for (size_t x = 0, width = image->width, stride = image->stride; x < width; x++)
        row[x] = pixels[x * stride];
}

Image image_copy(const Image *image, Arena *arena)
{
    enum { STRETCH = 8 }; // columns at a time, which stay in the cache
    int width = image->width, height = image->height;
    Color *pixels = ARENA_NEW(arena, Color, (size_t)width * height);
    for (int x = 0; pixels && !image->mosaic && x < width; x++)
        memcpy(pixels + (size_t)x * height, image->pixels + (size_t)x * image->stride,
               height * sizeof *pixels);
    for (int x = 0; pixels && image->mosaic && x < width; x += STRETCH) {
        Image part = image_part(image, x, 0, min_int(STRETCH, width - x), height);
        for (int y = 0; y < height; y++)
            expand_row(&part, y, pixels + (size_t)x * height + y, height);
    }
    return pixels ? (Image){pixels, width, height, height} : (Image){0};
}

// ---- Outlines -----------------------------------------------------------------------------------

static ImageRow solid_part(const Image *image, int y)
{
    int left = 0, right = image->width;
    while (left < right && !color_is_solid(image_pixel(image, left, y)))
        left++;
    if (left == right)
        return (ImageRow){(uint16_t)right, 0}; // which widens no other row's
    while (!color_is_solid(image_pixel(image, right - 1, y)))
        right--;
    return (ImageRow){(uint16_t)left, (uint16_t)right};
}

void image_outline(Image *image, Arena *arena)
{
    bool wanted = image->width && !image->mosaic && !image->outline;
    ImageRow *rows = wanted ? ARENA_NEW(arena, ImageRow, image->height) : NULL;
    if (!rows)
        return;
    for (int y = 0; y < image->height; y++)
        rows[y] = solid_part(image, y);
    image->outline = rows;
}
