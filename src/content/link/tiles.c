// Completes tiles: their faces, and the shape that those imply.
#include <string.h>

#include "content/link/linker.h"

static bool has_holes(Images images)
{
    for (const Image *image = images.items; image && image < images.items + images.count; image++) {
        for (int i = 0; i < image->width * image->height; i++) {
            if (!color_is_solid(image_pixel(image, i / image->height, i % image->height)))
                return true;
        }
    }
    return false;
}

// False if it has none at all.
static bool fill_faces(TileDef *tile)
{
    const Images *any = NULL;
    for (Side side = 0; side < SIDES; side++) {
        if (!tile->faces[side].count)
            tile->faces[side] =
                side_dx(side) && tile->dark_side.count ? tile->dark_side : tile->wall;
        if (tile->faces[side].count)
            any = &tile->faces[side];
    }
    for (Side side = 0; side < SIDES; side++) {
        if (any && !tile->faces[side].count)
            tile->faces[side] = *any;
    }
    return any;
}

void finish_tile(Linker *linker, TileDef *tile)
{
    bool has_faces = fill_faces(tile);
    const char *wall = node_get(tile->id.node, "wall");
    bool named_a_wall = wall && wall[strspn(wall, " |")]; // even if it could not be read
    if ((has_faces || named_a_wall) && tile->shape == SHAPE_OPEN)
        tile->shape = SHAPE_BLOCK;
    if (!has_faces && !named_a_wall && tile->shape != SHAPE_OPEN)
        report_error(linker->problems, node_place(tile->id.node), "the tile \"%s\" needs a wall",
                     tile->id.name);
    tile->radius = min_int(tile->radius, FIXED_HALF);
    bool is_plane = tile->shape == SHAPE_DOOR || tile->shape == SHAPE_THIN;
    tile->see_through = is_plane && has_holes(tile->faces[SIDE_NORTH]);
}
