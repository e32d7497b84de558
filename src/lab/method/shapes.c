#include "lab/method/shapes.h"

// A hit counts only if it comes while the ray is in this cell.
static Impact at_distance(Impact impact, const Dda *dda, float distance)
{
    impact.found = distance >= dda->distance && distance <= dda->next.x && distance <= dda->next.y;
    impact.distance = distance;
    return impact;
}

// A door is a line through the middle of its cell. Rays pass through the gap that it has left.
static Impact meet_door(Impact impact, const Dda *dda, bool north_south)
{
    float distance = north_south ? ((float)dda->x + 0.5F - dda->from.x) / dda->direction.x
                                 : ((float)dda->y + 0.5F - dda->from.y) / dda->direction.y;
    Vec at = vec_along(dda->from, dda->direction, distance);
    if (north_south ? at.y < impact.corner.y : at.x < impact.corner.x)
        return (Impact){0};
    impact.side = side_entered(dda->direction, north_south);
    return at_distance(impact, dda, distance);
}

// A true circle. Find where the ray passes nearest to its centre; Pythagoras then gives how much
// sooner the ray went in.
static Impact meet_column(Impact impact, const Dda *dda, float radius)
{
    Vec centre = vec_between(dda->from, (Vec){(float)dda->x + 0.5F, (float)dda->y + 0.5F});
    float nearest = vec_dot(centre, dda->direction);
    float aside = centre.x * dda->direction.y - centre.y * dda->direction.x;
    if (fabsf(aside) >= radius)
        return (Impact){0};
    float half_chord = sqrtf(radius * radius - aside * aside);
    if (nearest + half_chord < 0) // it is behind
        return (Impact){0};
    return at_distance(impact, dda, fmaxf(nearest - half_chord, dda->distance));
}

// A square off the grid. The ray is in it while it is between both pairs of its sides.
static Impact meet_push_wall(Impact impact, const Dda *dda, const SceneBlock *block)
{
    impact.tile = block->tile;
    impact.shape = SHAPE_BLOCK;
    impact.corner = (Vec){block->x, block->y};
    Vec to = vec_between(dda->from, impact.corner);
    float west = to.x / dda->direction.x, east = (to.x + 1) / dda->direction.x;
    float north = to.y / dda->direction.y, south = (to.y + 1) / dda->direction.y;
    Vec in = {fminf(west, east), fminf(north, south)};
    float entry = fmaxf(fmaxf(in.x, in.y), dda->distance);
    if (entry >= fmaxf(west, east) || entry >= fmaxf(north, south))
        return (Impact){0};
    impact.side = side_entered(dda->direction, in.x > in.y);
    return at_distance(impact, dda, entry);
}

Impact shapes_meet(const Scene *scene, const Dda *dda)
{
    const Cell *cell = grid_cell(&scene->grid, dda->x, dda->y);
    Impact impact = impact_on_cell(scene, dda->x, dda->y, dda->side);
    switch (impact.shape) {
    case SHAPE_BLOCK: impact.distance = dda->distance; return impact;
    case SHAPE_DOOR:
    case SHAPE_THIN: return meet_door(impact, dda, cell->flags & CELL_NORTH_SOUTH);
    case SHAPE_COLUMN: return meet_column(impact, dda, scene->tiles[impact.tile].radius);
    case SHAPE_OPEN: break;
    }
    for (int i = 0; cell->flags & CELL_PUSHED && i < scene->block_count; i++) {
        Impact pushed = meet_push_wall(impact, dda, &scene->blocks[i]);
        if (pushed.found)
            return pushed;
    }
    return (Impact){0};
}
