#include "lab/method/cast.h"

// ---- Impacts ------------------------------------------------------------------------------------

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

// ---- Marching -----------------------------------------------------------------------------------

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
    return march_on(scene, from, direction, range, step, 0);
}

Impact march_on(const Scene *scene, Vec from, Vec direction, float range, float step, int steps)
{
    int most_steps = (int)(range / step);
    for (; steps <= most_steps; steps++) {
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

// ---- DDA ----------------------------------------------------------------------------------------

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

// What a ray meets inside one cell. A block fills its cell and stops the ray as it comes in; a
// door, a column or a moving push wall takes a little geometry.
static Impact shapes_meet(const Scene *scene, const Dda *dda)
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

// How far the ray goes before this coordinate is next a whole number.
static float to_first_line(float from, float direction)
{
    float gap = direction > 0 ? floorf(from) + 1 - from : from - floorf(from);
    return direction == 0 ? INFINITY : gap / fabsf(direction);
}

Dda dda_start(Vec from, Vec direction)
{
    Dda dda = {from, direction, floor_int(from.x), floor_int(from.y)};
    dda.next = (Vec){to_first_line(from.x, direction.x), to_first_line(from.y, direction.y)};
    dda.stride = (Vec){1 / fabsf(direction.x), 1 / fabsf(direction.y)};
    dda.side = side_entered(direction, dda.next.x < dda.next.y);
    return dda;
}

// The whole trick: of the two lines ahead, cross the one that is nearer.
void dda_step(Dda *dda)
{
    bool column_first = dda->next.x < dda->next.y;
    if (column_first) {
        dda->x += dda->direction.x > 0 ? 1 : -1;
        dda->distance = dda->next.x;
        dda->next.x += dda->stride.x;
    } else {
        dda->y += dda->direction.y > 0 ? 1 : -1;
        dda->distance = dda->next.y;
        dda->next.y += dda->stride.y;
    }
    dda->side = side_entered(dda->direction, column_first);
}

Impact dda_cast(const Scene *scene, Vec from, Vec direction, float range)
{
    Impact impact;
    int steps = 0;
    for (Dda dda = dda_start(from, direction);; dda_step(&dda), steps++) {
        impact = shapes_meet(scene, &dda);
        if (impact.found || fminf(dda.next.x, dda.next.y) > range)
            break;
    }
    if (!impact.found || impact.distance > range)
        impact = (Impact){.distance = range};
    impact.steps = steps;
    impact.at = vec_along(from, direction, impact.distance);
    return impact;
}
