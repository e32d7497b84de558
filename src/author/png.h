// PNG files in and out.
#pragma once

#include "base/bytes.h"
#include "base/problems.h"
#include "content/mosaic.h"

// Any flavour of PNG gives its stored colours; gamma is ignored. The pixels belong to the arena.
bool png_read(Bytes file, const char *name, Arena *arena, Image *image, RcProblems *problems);
// The same, but a large one with a palette becomes a mosaic, which is left on the backlog with a
// copy of the file. Its name must last as long as the arena.
bool png_open(Bytes file, const char *name, Arena *arena, Backlog **backlog, Image *image,
              RcProblems *problems);
// Its size, which is left alone if the file is not a PNG image.
void png_measure(Bytes file, uint32_t *width, uint32_t *height);

// False if memory ran out.
bool png_write_image(Writer *file, const Image *image);
// The same, but quicker for runs of flat colour, as a map has. If `former`, the file that it
// replaces, has a palette, that is kept, with any new colours after it for as long as they fit.
bool png_write_map(Writer *file, const Image *image, Bytes former);
// Both write a file, as file_write does. A frame is saved without alpha.
bool png_save_image(const char *path, const Image *image, RcProblems *problems);
bool png_save_frame(const char *path, RcFrame frame, RcProblems *problems);
