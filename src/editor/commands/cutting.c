#include "editor/commands/cutting.h"

enum {
    SMALLEST_CELL = 8,  // pixels
    SHORTEST_STRIP = 3, // squares; two are more often one wide picture
    SLACK = 12,         // a cut may cross one in this many of the pixels that a usual line has
};

// A sheet as lines of pixels: its columns, or its rows.
typedef struct {
    const Color *pixels;
    int count, length;
    size_t across, along; // from a line to the next, and from a pixel of one to the next
} Lines;

bool image_has_pixel(const Image *image, bool is_solid)
{
    for (int x = 0; x < image->width; x++) {
        for (int y = 0; y < image->height; y++) {
            if (color_is_solid(image_pixel(image, x, y)) == is_solid)
                return true;
        }
    }
    return false;
}

// How many pixels are solid in both of two lines.
static int overlap(Lines lines, int first, int second)
{
    const Color *a = lines.pixels + first * lines.across, *b = lines.pixels + second * lines.across;
    int count = 0;
    for (size_t i = 0; i < (size_t)lines.length; i++)
        count += color_is_solid(a[i * lines.along] & b[i * lines.along]);
    return count;
}

// Each part has a picture that fills a fair share of it, and no cut goes through one.
static bool divides_into(Lines lines, int parts)
{
    int size = lines.count / parts;
    for (int part = 0; part < parts; part++) {
        int start = part * size, fullest = 0, filled = 0;
        for (int line = start; line < start + size; line += max_int(size / 32, 1)) {
            int solid = overlap(lines, line, line);
            fullest = max_int(fullest, solid);
            filled += solid > 0;
        }
        if (!filled || (part && overlap(lines, start - 1, start) * SLACK > fullest))
            return false;
    }
    return true;
}

static int count_parts(Lines lines)
{
    int parts = min_int(lines.count / SMALLEST_CELL, MOST_CUTS);
    while (parts > 1 && (lines.count % parts || !divides_into(lines, parts)))
        parts--;
    return max_int(parts, 1);
}

static int count_squares(int side, int other)
{
    int squares = side % other ? 1 : side / other;
    return squares >= SHORTEST_STRIP && squares <= MOST_CUTS && other >= SMALLEST_CELL ? squares
                                                                                       : 1;
}

Cutting cutting_guess(const Image *sheet)
{
    int width = sheet->width, height = sheet->height;
    Cutting gutters = {1, 1};
    if (image_has_pixel(sheet, false))
        gutters = (Cutting){count_parts((Lines){sheet->pixels, width, height, sheet->stride, 1}),
                            count_parts((Lines){sheet->pixels, height, width, 1, sheet->stride})};
    if (gutters.columns * gutters.rows > 1)
        return gutters;
    return (Cutting){count_squares(width, height), count_squares(height, width)};
}

int cutting_step(int side, int parts, int way)
{
    for (int next = parts + way; next >= 1 && next <= min_int(side, MOST_CUTS); next += way) {
        if (side % next == 0)
            return next;
    }
    return parts;
}

Image cutting_cell(const Image *sheet, Cutting cutting, int index)
{
    int width = sheet->width / cutting.columns, height = sheet->height / cutting.rows;
    return image_part(sheet, index % cutting.columns * width, index / cutting.columns * height,
                      width, height);
}

int cutting_count(const Image *sheet, Cutting cutting)
{
    int count = cutting.columns * cutting.rows;
    for (; count > 1; count--) {
        Image cell = cutting_cell(sheet, cutting, count - 1);
        if (image_has_pixel(&cell, true))
            break;
    }
    return count;
}
