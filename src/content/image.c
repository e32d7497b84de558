#include "content/image.h"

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
    bool wanted = image->width && !image->outline;
    ImageRow *rows = wanted ? ARENA_NEW(arena, ImageRow, image->height) : NULL;
    if (!rows)
        return;
    for (int y = 0; y < image->height; y++)
        rows[y] = solid_part(image, y);
    image->outline = rows;
}
