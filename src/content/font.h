// A bitmap font, and the look that the fallback's glyphs take on when they stand in for its own.
// All that it points to belongs to its game.
#pragma once

#include "content/fallback.h"
#include "content/image.h"

enum { LATIN_1 = 256, SHADES = 32 };

// Its width includes its spacing, and is 0 if there is no such glyph.
typedef struct {
    uint32_t code;
    Image image;
} CodedGlyph;

// A face of the fallback, and how many of the font's pixels one of its dots takes.
typedef struct {
    const FontFace *face;
    float zoom;
} StandIn;

// The pixels from `left` and `top` to before `right` and `bottom`.
typedef struct {
    int left, top, right, bottom;
} InkBounds;

// It is measured from the font's own capitals.
typedef struct {
    int cap_top, baseline; // capitals take the rows from the first to before the second
    int before, after;     // the room on each side of a letter's ink
    bool is_bold;
    Color shades[SHADES]; // of the ink, from the top of a line to its foot
    Color trim;           // of its outline or shadow, or of the paper if its cells are opaque
    bool trimmed[3][3];   // the sides of the ink, by y and x, on which that lies
    int contrast;         // the least by which ink differs from it in brightness
} FontLook;

typedef struct {
    int height;
    Image glyphs[LATIN_1];  // by code, and otherwise as in a CodedGlyph
    const CodedGlyph *more; // those beyond, in order
    int more_count;
    FontLook look;
    const Fallback *fallback;      // NULL until it is fitted
    StandIn stand_ins[MOST_FACES]; // the best first
} Font;

// The font's own glyph, or NULL.
const Image *font_glyph(const Font *font, uint32_t code);
// Where a glyph's ink is, leaving out its trim. Zeroed if it has none.
InkBounds font_ink(const Font *font, const Image *glyph);
// Measures a font that has its glyphs, and picks the faces that suit it.
void font_fit(Font *font, const Fallback *fallback);
// A white font with no glyphs of its own, whose capitals are that many pixels high.
void font_make_smooth(Font *font, const Fallback *fallback, int capitals, bool is_bold);
// For qsort.
int compare_coded_glyphs(const void *a, const void *b);
