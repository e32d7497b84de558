#include "content/texture.h"

#include <string.h>

#include "content/mosaic.h"

// ---- Smaller copies -----------------------------------------------------------------------------

// A colour's channels, 16 bits apart so that they can be summed.
static uint64_t spread_out(Color color)
{
    return (color & 0xff00ff) | (uint64_t)(color & 0xff00) << 24;
}

// The share is in 4096ths.
static Color channel_of(uint64_t sum, unsigned share)
{
    return ((uint16_t)sum * share + 2048) >> 12;
}

// What is under a hole counts only where there is nothing else. In place of an alpha, the mean has
// the number of solid colours.
static Color mean_of_four(const Color *colors)
{
    uint64_t all = 0, solid = 0;
    unsigned count = 0;
    for (int i = 0; i < 4; i++) {
        all += spread_out(colors[i]);
        solid += color_is_solid(colors[i]) ? spread_out(colors[i]) : 0;
        count += color_is_solid(colors[i]);
    }
    uint64_t sum = count ? solid : all;
    unsigned share = count ? 4096 / count : 1024;
    return count << 24 | channel_of(sum >> 16, share) << 16 | channel_of(sum >> 32, share) << 8 |
           channel_of(sum, share);
}

// The means for a whole column at once, as most can have them. False if it has a hole.
static bool halve_solid(const Color *first, const Color *second, Color *pixels, int height)
{
    Color all = OPAQUE;
    for (int y = 0; y < height; y++, first += 2, second += 2) {
        Color a = first[0], b = first[1], c = second[0], d = second[1];
        Color blue_red = (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff) + (d & 0xff00ff);
        Color green = (a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00);
        pixels[y] =
            OPAQUE | ((blue_red + 0x20002) >> 2 & 0xff00ff) | ((green + 0x200) >> 2 & 0xff00);
        all &= a & b & c & d;
    }
    return color_is_solid(all);
}

// A texel is there or not, so each row hands on what it has rounded away. A far grating then hides
// as much as a near one does, where a majority would make it a wall or nothing.
static void halve(const Image *image, Color *pixels, int width, int height, uint8_t *owed)
{
    memset(owed, 2, height);
    for (int x = 0; x < width; x++, pixels += height) {
        int left = x * image->width / width;
        const Color *first = image->pixels + (size_t)left * image->stride;
        const Color *second = left + 1 < image->width ? first + image->stride : first;
        if (image->height % 2 == 0 && halve_solid(first, second, pixels, height))
            continue;
        for (int y = 0; y < height; y++) {
            int top = image->height % 2 ? y * image->height / height : 2 * y;
            int bottom = min_int(top + 1, image->height - 1);
            Color mean =
                mean_of_four((Color[]){first[top], first[bottom], second[top], second[bottom]});
            unsigned quarters = owed[y] + (mean >> 24);
            owed[y] = quarters % 4;
            pixels[y] = (mean & ~OPAQUE) | (quarters >= 4 ? OPAQUE : 0);
        }
    }
}

Image image_with_smaller_copies(const Image *image, Arena *arena)
{
    Image copy = image->mosaic ? image_copy(image, arena) : *image;
    if (copy.width <= 1 && copy.height <= 1)
        return copy;
    int width = max_int(image->width / 2, 1), height = max_int(image->height / 2, 1);
    Color *pixels = ARENA_NEW(arena, Color, (size_t)width * height);
    if (!pixels || !image->width)
        return copy;
    uint8_t owed[MAX_IMAGE_SIDE / 2];
    halve(&copy, pixels, width, height, owed);
    Image half = image_with_smaller_copies(&(Image){pixels, width, height, height}, arena);
    copy.smaller = arena_copy(arena, &half, sizeof half);
    return copy;
}

// ---- Skies --------------------------------------------------------------------------------------

Image image_on_its_side(const Image *image, Arena *arena)
{
    enum { STRETCH = 256, PADDING = 16 };
    int width = image->width, height = image->height;
    int stride = width + PADDING; // or else all its rows would compete for one place in the cache
    int stretch = image->mosaic ? width : STRETCH; // columns at a time, which stay in the cache
    Color *pixels = width ? ARENA_NEW(arena, Color, (size_t)stride * height) : NULL;
    Mosaic *mosaic = image->mosaic;
    if (pixels && mosaic && mosaic->width == width && mosaic->height == height &&
        mosaic_decode_aside(mosaic, pixels, stride))
        return (Image){pixels, height, width, stride};
    for (int left = 0; pixels && left < width; left += stretch) {
        Image part = image_part(image, left, 0, min_int(stretch, width - left), height);
        for (int y = 0; y < height; y++)
            image_read_row(&part, y, pixels + (size_t)y * stride + left);
    }
    return pixels ? (Image){pixels, height, width, stride} : (Image){0};
}

// ---- Making each once ---------------------------------------------------------------------------

static uintptr_t store_of(const Image *image)
{
    return image->mosaic ? (uintptr_t)image->mosaic : (uintptr_t)image->pixels;
}

static int compare(const Texture *known, const Image *source, TextureUse use)
{
    const Image *own = &known->source;
    if (store_of(own) != store_of(source))
        return store_of(own) < store_of(source) ? -1 : 1;
    if (own->left != source->left || own->top != source->top)
        return own->left != source->left ? own->left - source->left : own->top - source->top;
    return own->width != source->width     ? own->width - source->width
           : own->height != source->height ? own->height - source->height
                                           : (int)known->use - (int)use;
}

// Where it is among those known, or belongs.
static int place_of(const Textures *textures, const Image *source, TextureUse use)
{
    int low = 0, high = textures->known.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (compare(&textures->known.items[middle], source, use) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Image textures_get(Textures *textures, const Image *source, TextureUse use)
{
    if (source->width <= 1 && source->height <= 1 && !source->mosaic && use == TEXTURE_SURFACE)
        return *source;
    int place = place_of(textures, source, use), after = textures->known.count - place;
    if (after && compare(&textures->known.items[place], source, use) == 0)
        return textures->known.items[place].made;
    Arena *arena = textures->arena;
    Image made = *source;
    if (source->mosaic)
        made.surface = ++textures->surface_count;
    else
        made = (use == TEXTURE_SKY ? image_on_its_side : image_with_smaller_copies)(source, arena);
    if (!arena->failed && LIST_ADD(arena, textures->known)) {
        Texture *slot = &textures->known.items[place];
        memmove(slot + 1, slot, after * sizeof *slot);
        *slot = (Texture){*source, made, use};
    }
    return made;
}
