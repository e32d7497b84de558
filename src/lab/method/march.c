#include "lab/method/march.h"

static bool is_in_square(Vec at, Vec corner)
{
    return at.x >= corner.x && at.x < corner.x + 1 && at.y >= corner.y && at.y < corner.y + 1;
}

// A march does not know which side it came through. It guesses from where it stood before.
static Side guess_side(Vec before, Vec at, Vec corner)
{
    return side_entered(vec_between(before, at), before.x < corner.x || before.x >= corner.x + 1);
}

static Impact land_in_push_wall(const Scene *scene, Impact impact, Vec before, Vec at)
{
    impact.found = false;
    for (int i = 0; i < scene->block_count && !impact.found; i++) {
        impact.tile = scene->blocks[i].tile;
        impact.corner = (Vec){scene->blocks[i].x, scene->blocks[i].y};
        impact.found = is_in_square(at, impact.corner);
    }
    impact.shape = SHAPE_BLOCK;
    impact.side = guess_side(before, at, impact.corner);
    return impact;
}

// A door has no thickness to land in, so the question is whether the step has crossed it.
static Impact cross_door(Impact impact, bool north_south, Vec before, Vec at)
{
    Vec step = vec_between(before, at);
    float share = north_south ? ((float)impact.x + 0.5F - before.x) / step.x
                              : ((float)impact.y + 0.5F - before.y) / step.y;
    impact.side = side_entered(step, north_south);
    impact.found =
        share > 0 && share <= 1 && is_in_square(vec_along(before, step, share), impact.corner);
    return impact;
}

// Whether a step has ended in something.
static Impact land(const Scene *scene, Vec before, Vec at)
{
    int x = floor_int(at.x), y = floor_int(at.y);
    Side side = guess_side(before, at, (Vec){(float)x, (float)y});
    if (impact_on_cell(scene, x + side_dx(side), y + side_dy(side), side).shape == SHAPE_BLOCK)
        side = side_entered(vec_between(before, at), side_dy(side)); // that face is walled in
    Impact impact = impact_on_cell(scene, x, y, side);
    Vec centre = {(float)x + 0.5F, (float)y + 0.5F};
    switch (impact.shape) {
    case SHAPE_BLOCK: return impact;
    case SHAPE_OPEN: return land_in_push_wall(scene, impact, before, at);
    case SHAPE_COLUMN:
        impact.found = vec_length(vec_between(centre, at)) < scene->tiles[impact.tile].radius;
        return impact;
    default:
        return cross_door(impact, grid_cell(&scene->grid, x, y)->flags & CELL_NORTH_SOUTH, before,
                          at);
    }
}

static bool is_on_bare_floor(const Scene *scene, Vec at)
{
    const Cell *cell = grid_cell(&scene->grid, floor_int(at.x), floor_int(at.y));
    return cell && scene->tiles[cell->tile].shape == SHAPE_OPEN && !(cell->flags & CELL_PUSHED);
}

Impact march_cast(const Scene *scene, Vec from, Vec direction, float range, float step)
{
    int most_steps = (int)(range / step);
    for (int steps = 0; steps <= most_steps; steps++) {
        float distance = (float)steps * step;
        Vec at = vec_along(from, direction, distance);
        if (is_on_bare_floor(scene, at))
            continue;
        Impact impact = land(scene, steps ? vec_along(at, direction, -step) : at, at);
        if (impact.found) {
            impact.steps = steps;
            impact.distance = distance;
            impact.at = at;
            return impact;
        }
    }
    return (Impact){false, most_steps, range, vec_along(from, direction, range)};
}
