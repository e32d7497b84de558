#include "lab/method/impact.h"

Impact impact_on_cell(const Scene *scene, int x, int y, Side side)
{
    const Cell *cell = grid_cell(&scene->grid, x, y);
    Impact impact = {true, .x = x, .y = y, OUTSIDE, SHAPE_BLOCK, side, {(float)x, (float)y}};
    if (!cell)
        return impact;
    impact.tile = cell->tile;
    impact.shape = scene->tiles[cell->tile].shape;
    if (impact.shape == SHAPE_DOOR) // it slides south or east
        *(cell->flags & CELL_NORTH_SOUTH ? &impact.corner.y : &impact.corner.x) +=
            scene->door_openings[cell->door];
    return impact;
}

Side side_entered(Vec direction, bool between_columns)
{
    if (between_columns)
        return direction.x > 0 ? SIDE_WEST : SIDE_EAST;
    return direction.y > 0 ? SIDE_NORTH : SIDE_SOUTH;
}

const Image *impact_texture(const Scene *scene, const Impact *impact)
{
    if (impact->tile == OUTSIDE)
        return scene->outside;
    Side side = impact->shape == SHAPE_COLUMN ? SIDE_EAST : impact->side;
    const Cell *before =
        grid_cell(&scene->grid, impact->x + side_dx(side), impact->y + side_dy(side));
    const Image *door_frame =
        before && impact->shape == SHAPE_BLOCK ? scene->tiles[before->tile].jambs[side] : NULL;
    return door_frame ? door_frame : scene->tiles[impact->tile].faces[side];
}

// The texture goes round a column a whole number of times.
static float along_column(const Scene *scene, const Impact *impact)
{
    Vec centre = {impact->corner.x + 0.5F, impact->corner.y + 0.5F};
    float girth = scene->tiles[impact->tile].radius * 360 * RADIANS_PER_DEGREE;
    float turns = vec_angle(vec_between(centre, impact->at)) / 360 * fmaxf(roundf(girth), 1);
    return turns - floorf(turns);
}

// The fraction of the coordinate that runs along the wall. On two of a block's sides it runs from
// right to left as seen from outside, and is turned round so that no texture is mirrored.
float impact_along_face(const Scene *scene, const Impact *impact)
{
    if (impact->shape == SHAPE_COLUMN)
        return along_column(scene, impact);
    Vec within = vec_between(impact->corner, impact->at);
    float along = clamp_float(side_dx(impact->side) ? within.y : within.x, 0, 1);
    bool is_backwards = impact->side == SIDE_EAST || impact->side == SIDE_NORTH;
    return impact->shape == SHAPE_BLOCK && is_backwards ? 1 - along : along;
}

int impact_texture_column(const Scene *scene, const Impact *impact)
{
    int width = impact_texture(scene, impact)->width;
    return min_int((int)(impact_along_face(scene, impact) * (float)width), width - 1);
}
