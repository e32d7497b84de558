#include "render/cast.h"

static float inverse(float value)
{
    return 1 / (fabsf(value) > 1e-12F ? value : 1e-12F);
}

// Where a ray meets a face of the block whose north-west corner is `corner`.
static Hit hit_face(const View *view, Point ray, Point corner, Side side, float depth)
{
    float u = side_dx(side) ? view->eye.y + ray.y * depth - corner.y
                            : view->eye.x + ray.x * depth - corner.x;
    return (Hit){NULL, depth, side == SIDE_EAST || side == SIDE_NORTH ? 1 - u : u, side};
}

static Hit hit_door(const View *view, Point ray, Point corner, const Cell *cell)
{
    bool north_south = cell->flags & CELL_NORTH_SOUTH;
    float depth = north_south ? (corner.x + 0.5F - view->eye.x) * inverse(ray.x)
                              : (corner.y + 0.5F - view->eye.y) * inverse(ray.y);
    Hit hit = hit_face(view, ray, corner, north_south ? SIDE_WEST : SIDE_SOUTH, depth);
    const SceneTile *tile = &view->scene->tiles[cell->tile];
    float opening = tile->shape == SHAPE_DOOR ? view->scene->door_openings[cell->door] : 0;
    hit.side =
        north_south ? (ray.x < 0 ? SIDE_EAST : SIDE_WEST) : (ray.y < 0 ? SIDE_SOUTH : SIDE_NORTH);
    if (depth > 0 && hit.u >= opening && hit.u < 1)
        hit.image = tile->faces[hit.side];
    hit.u -= opening;
    return hit;
}

static Hit hit_block(const View *view, Point ray, const SceneBlock *block)
{
    float west = (block->x - view->eye.x) * inverse(ray.x), east = west + inverse(ray.x);
    float north = (block->y - view->eye.y) * inverse(ray.y), south = north + inverse(ray.y);
    float in_x = fminf(west, east), in_y = fminf(north, south), depth = fmaxf(in_x, in_y);
    Side side =
        in_x > in_y ? (ray.x < 0 ? SIDE_EAST : SIDE_WEST) : (ray.y < 0 ? SIDE_SOUTH : SIDE_NORTH);
    Hit hit = hit_face(view, ray, (Point){block->x, block->y}, side, depth);
    if (depth > 0 && depth <= fminf(fmaxf(west, east), fmaxf(north, south)))
        hit.image = view->scene->tiles[block->tile].faces[side];
    return hit;
}

static Hit cast_through_grid(const View *view, Point ray)
{
    const Scene *scene = view->scene;
    int x = (int)floorf(view->eye.x), y = (int)floorf(view->eye.y);
    const Cell *cell = grid_cell(&scene->grid, x, y);
    if (!cell)
        return (Hit){scene->outside, NEAREST, 0, SIDE_NORTH};
    Point per = {inverse(ray.x), inverse(ray.y)};
    for (;;) {
        const SceneTile *from = &scene->tiles[cell->tile];
        if (from->shape == SHAPE_DOOR || from->shape == SHAPE_THIN) {
            Hit hit = hit_door(view, ray, (Point){(float)x, (float)y}, cell);
            if (hit.image)
                return hit;
        }
        float to_x = ((float)(x + (per.x > 0)) - view->eye.x) * per.x;
        float to_y = ((float)(y + (per.y > 0)) - view->eye.y) * per.y;
        Side side = to_x < to_y ? (per.x < 0 ? SIDE_EAST : SIDE_WEST)
                                : (per.y < 0 ? SIDE_SOUTH : SIDE_NORTH);
        x -= side_dx(side);
        y -= side_dy(side);
        cell = grid_cell(&scene->grid, x, y);
        if (cell && (scene->tiles[cell->tile].shape != SHAPE_BLOCK || cell->flags & CELL_PUSHED))
            continue;
        Hit hit = hit_face(view, ray, (Point){(float)x, (float)y}, side, fminf(to_x, to_y));
        hit.image = !cell               ? scene->outside
                    : from->jambs[side] ? from->jambs[side]
                                        : scene->tiles[cell->tile].faces[side];
        return hit;
    }
}

Hit cast_ray(const View *view, Point ray)
{
    Hit nearest = cast_through_grid(view, ray);
    for (int i = 0; i < view->scene->block_count; i++) {
        Hit hit = hit_block(view, ray, &view->scene->blocks[i]);
        if (hit.image && hit.depth < nearest.depth)
            nearest = hit;
    }
    nearest.depth = clamp_float(nearest.depth, NEAREST, FARTHEST);
    return nearest;
}
