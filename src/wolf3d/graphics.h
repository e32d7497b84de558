// VGAHEAD, VGADICT and VGAGRAPH: pictures, fonts, palettes, articles and demos, by chunk number.
//
// WolfGraphics borrows the files, and keeps its work in the scratch arena that it was opened with.
// Each reader returns false on damage or when memory ran out, and leaves its result as it was if
// the edition lacks the item.
#pragma once

#include "wolf3d/catalog.h"
#include "wolf3d/chunks.h"
#include "wolf3d/compression.h"
#include "wolf3d/palette.h"

enum { CHUNK_SMALL_FONT = 1, CHUNK_LARGE_FONT, CHUNK_FIRST_PICTURE };

typedef struct {
    Chunks chunks;
    Huffman tree;
    bool has_tree;
    Bytes picture_sizes;
    WolfLayout layout;
    Arena *scratch;
} WolfGraphics;

bool wolf_graphics_open(WolfGraphics *graphics, const WolfFile *head, const WolfFile *dictionary,
                        const WolfFile *file, Arena *scratch, RcProblems *problems);
// How VGAGRAPH fits VGAHEAD, and VGADICT. Both are also for graphics that did not open.
Fit wolf_graphics_fit_head(const WolfGraphics *graphics);
Fit wolf_graphics_fit_dictionary(const WolfGraphics *graphics);
// A chunk as it was before compression, which is all there is to an article.
bool wolf_graphics_expand(const WolfGraphics *graphics, int chunk, Arena *arena, Bytes *bytes);
bool wolf_graphics_picture(const WolfGraphics *graphics, int chunk, const Palette *palette,
                           Arena *arena, Image *image);
bool wolf_graphics_palette(const WolfGraphics *graphics, int chunk, Palette *palette);
bool wolf_graphics_font(const WolfGraphics *graphics, int chunk, Arena *arena, Font *font);
bool wolf_graphics_demo(const WolfGraphics *graphics, int chunk, Arena *arena, Demo *demo);
