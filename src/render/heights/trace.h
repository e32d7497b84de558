// What one column of the frame shows of a map with heights. This plain version defines what is
// right; the vector kernels do the same for several columns at once.
//
// The column starts as one open interval of rows. Its ray goes from square to square, and each
// floor, ceiling and solid that it meets takes some of those rows. A solid with air above and below
// it splits the interval, and each part goes on by itself until it has no rows left.
#pragma once

#include "base/arena.h"
#include "render/heights/profile.h"

enum { MAX_VEILS = MAX_FACES - 1 }; // see-through things behind so many others are not drawn

typedef enum { PIECE_SKY, PIECE_LEVEL, PIECE_UPRIGHT } PieceKind;

// Some rows of a column, and the one surface that they show.
typedef struct {
    PieceKind kind;
    int top, end;
    int veil; // 0 for what nothing shows through; otherwise the how-manieth veil it is, from the
              // eye
    Level level;
    Upright upright;
    Hit hit;  // of an upright. Of all else only the depth, by which the ray had found it
    int x, y; // its square
    bool is_fitting;
} Piece;

typedef LIST(Piece) Pieces;

// Empties the list first. Each row is in exactly one piece that is no veil. False when memory ran
// out.
bool trace_column(const View *view, int x, Pieces *pieces, Arena *arena);

// Whether a piece is in front of something upright at that depth, in one of its own rows.
static inline bool piece_hides(const View *view, const Piece *piece, int y, float depth)
{
    if (piece->kind != PIECE_LEVEL)
        return piece->kind == PIECE_UPRIGHT && piece->hit.depth < depth;
    return (view->eye_z >= piece->level.z) ==
           (y >= row_of(view, piece->level.z, view->focal_y / depth));
}
