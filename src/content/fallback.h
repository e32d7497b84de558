// The glyphs that stand in for those that a font lacks, and how accents combine with letters.
//
// The build makes them from packaged fonts (author/fonts), and a page carries a part of them. They
// are used where they lie: a Fallback borrows its file. A zeroed one has nothing.
//
// The file is little-endian. A 16-bit count is followed by that many Compositions, as three 16-bit
// codes each, in order. Faces fill the rest: a byte for each field of FaceShape, a 16-bit count,
// and that many glyphs in order. A glyph is a 16-bit code and its rows, whose lowest bit is
// leftmost.
#pragma once

#include "base/bytes.h"

enum {
    FALLBACK_CODES = 0x10000, // it has none from here on
    MOST_FACES = 12,
    MOST_DOTS = 24, // across a glyph, and down
    MOST_ACCENTS = 3,
    MISSING_GLYPH = 0x25a1, // a box, which is drawn for a character that nothing has
};

typedef enum { FACE_PLAIN, FACE_BOLD, FACE_IDEOGRAPHS } FaceKind;

typedef struct {
    uint8_t kind;           // a FaceKind
    uint8_t size;           // the height of its capitals, or the side of its ideographs
    uint8_t baseline;       // how many rows are above the foot of those
    uint8_t rows, row_size; // the second in bytes
} FaceShape;

// The glyphs of one size and weight.
typedef struct {
    FaceShape shape;
    Bytes glyphs;
} FontFace;

typedef struct Fallback {
    Bytes file, compositions;
    FontFace faces[MOST_FACES];
    int face_count;
} Fallback;

// `whole` is `base` with `mark` on it.
typedef struct {
    uint32_t whole, base, mark;
} Composition;

// What a reader takes for one letter: a code, and the accents on it, the nearest first.
typedef struct {
    uint32_t code;
    uint32_t marks[MOST_ACCENTS];
    int mark_count;
} Character;

// One glyph, unpacked.
typedef struct {
    uint32_t rows[MOST_DOTS];
    int width;
    int top, bottom; // the rows from `top` to before `bottom` have its ink
} Dots;

// False if the file is damaged.
bool fallback_open(Fallback *fallback, Bytes file);
// False if the face lacks it.
bool face_glyph(const FontFace *face, uint32_t code, Dots *dots);
// Whether it has the glyph, or the parts to make it from.
bool fallback_has(const Fallback *fallback, uint32_t code);
// Writes a file with only the glyphs that are `wanted`, by code, and no face that is left empty.
void fallback_write_part(const Fallback *fallback, const bool wanted[FALLBACK_CODES], Writer *file);

// Takes a character off UTF-8 text. However its accents were typed, it comes as one code where
// Unicode has one. The code is 0 at the end.
Character next_character(const Fallback *fallback, const char **text);
// Takes an accent out of its code, and makes it the first of its marks. False if there is none.
bool character_split(const Fallback *fallback, Character *character);

// An accent that goes on the character before it.
bool is_mark(uint32_t code);
// A code that takes no room: a control, a soft hyphen, a joiner and the like.
bool is_invisible(uint32_t code);
// A space of any width, whether or not a line may break at it.
bool is_space(uint32_t code);
// Of a script that runs from right to left or joins its letters. These are not set properly.
bool needs_shaping(uint32_t code);

typedef struct {
    uint32_t first, last;
} CodeRange;

#define IS_AMONG(code, ranges) is_among(code, ranges, COUNT_OF(ranges))
// The ranges are in order.
bool is_among(uint32_t code, const CodeRange *ranges, int count);
