// Works out how a sheet of pictures is cut into cells, which count row by row from 0.
#pragma once

#include "content/image.h"

enum { MOST_CUTS = 256 }; // columns or rows, as an <image> allows

typedef struct {
    int columns, rows;
} Cutting;

// By the transparent gutters between its pictures; or if it is opaque, a long strip into squares.
Cutting cutting_guess(const Image *sheet);
// The next number of parts, up (1) or down (-1), into which a side divides; or else the same.
int cutting_step(int side, int parts, int way);
// It shares the sheet's pixels.
Image cutting_cell(const Image *sheet, Cutting cutting, int index);
// How many cells there are, but for empty ones at the end. At least 1.
int cutting_count(const Image *sheet, Cutting cutting);
// Whether any pixel is solid, or with `is_solid` false, whether any is not.
bool image_has_pixel(const Image *image, bool is_solid);
