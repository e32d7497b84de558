// The geometry of tiles, which definitions, the world and the renderer all speak of.
#pragma once

// What stands in a tile, from floor to ceiling.
typedef enum {
    SHAPE_OPEN,
    SHAPE_BLOCK,  // fills the tile
    SHAPE_DOOR,   // a plane through the middle that slides east or south
    SHAPE_THIN,   // a plane through the middle that stays; its texture may have holes
    SHAPE_COLUMN, // a cylinder round the middle
} Shape;

// The sides of a tile, anticlockwise like angles. x runs east and y south.
typedef enum { SIDE_EAST, SIDE_NORTH, SIDE_WEST, SIDE_SOUTH, SIDES } Side;

static inline int side_dx(Side side)
{
    return (side == SIDE_EAST) - (side == SIDE_WEST);
}

static inline int side_dy(Side side)
{
    return (side == SIDE_SOUTH) - (side == SIDE_NORTH);
}
