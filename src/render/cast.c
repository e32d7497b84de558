#include "render/cast.h"

// How a ray goes by a door, a thin wall or a column.
typedef enum { PASS_AWAY, PASS_ONE_SIDE, PASS_OTHER_SIDE, PASS_THROUGH, PASS_NOT } Passage;

typedef struct {
    const View *view;
    FloatPoint ray;
    Walk walk;
    Sight *sight;
    // The nearest moving push wall on the ray, if any, and how far it is.
    const SceneBlock *block;
    Side block_side;
    float block_depth;
} Cast;

static void note(Sight *sight, int x, int y, int event)
{
    uint64_t bits = (uint64_t)(uint16_t)x << 32 | (uint64_t)(uint16_t)y << 16 | (uint16_t)event;
    sight->course = (sight->course + bits + 1) * UINT64_C(0x9e3779b97f4a7c15);
    sight->course ^= sight->course >> 29;
}

static FloatPoint from_eye(const View *view, float x, float y)
{
    return (FloatPoint){x - view->eye.x, y - view->eye.y};
}

// One side of the block whose north-west corner is at x, y. It reads from left to right.
static Face block_face(const View *view, float x, float y, Side side, const Image *image)
{
    return (Face){
        .image = image,
        .origin = from_eye(view, x + (float)(side == SIDE_EAST), y + (float)(side == SIDE_SOUTH)),
        .side = side,
        .mirrored = side == SIDE_EAST || side == SIDE_NORTH,
    };
}

// Where the ray enters a column; the depth is not positive if it starts inside or looks away.
static float column_depth(const Face *face, FloatPoint ray)
{
    float aside = cross(face->origin, ray);
    float inside = face->radius * face->radius * dot(ray, ray) - aside * aside;
    return (dot(face->origin, ray) - sqrtf(inside > 0 ? inside : 0)) / dot(ray, ray);
}

Hit column_hit(const Face *face, FloatPoint ray)
{
    float depth = column_depth(face, ray);
    FloatPoint normal = {clamp_float((ray.x * depth - face->origin.x) / face->radius, -1, 1),
                         clamp_float((ray.y * depth - face->origin.y) / face->radius, -1, 1)};
    // The image goes round a whole number of times, at about the scale that it has on a block.
    float repeats = fmaxf(1, roundf(face->radius * (float)TURN));
    float u = atan2f(-normal.y, normal.x) / (float)TURN * repeats;
    return (Hit){depth, u - floorf(u), normal};
}

static Passage pass_column(const Cast *cast, const SceneTile *tile, Face *face)
{
    face->image = tile->faces[SIDE_EAST];
    face->radius = clamp_float(tile->radius, NEAREST, 0.5F);
    face->origin = from_eye(cast->view, (float)cast->walk.x + 0.5F, (float)cast->walk.y + 0.5F);
    float aside = cross(face->origin, cast->ray);
    if (aside * aside >= face->radius * face->radius * dot(cast->ray, cast->ray))
        return aside < 0 ? PASS_ONE_SIDE : PASS_OTHER_SIDE;
    float depth = column_depth(face, cast->ray);
    return depth > 0 && depth < cast->block_depth ? PASS_NOT : PASS_AWAY;
}

static Passage pass_plane(const Cast *cast, const SceneTile *tile, const Cell *cell, Face *face)
{
    bool is_door = tile->shape == SHAPE_DOOR, constant_x = cell->flags & CELL_NORTH_SOUTH;
    float opening = is_door ? clamp_float(cast->view->scene->door_openings[cell->door], 0, 1) : 0;
    face->side = side_met(cast->walk.pace, constant_x);
    face->image = tile->faces[face->side];
    face->origin = from_eye(cast->view, (float)cast->walk.x + (constant_x ? 0.5F : opening),
                            (float)cast->walk.y + (constant_x ? opening : 0.5F));
    Hit hit = plane_hit(face, cast->ray);
    if (hit.depth <= 0)
        return PASS_AWAY;
    if (hit.u < 0 || hit.u > 1 - opening)
        return hit.u < 0 ? PASS_ONE_SIDE : PASS_OTHER_SIDE;
    if (hit.depth >= cast->block_depth)
        return PASS_AWAY;
    return is_door && !tile->see_through ? PASS_NOT : PASS_THROUGH;
}

// Looks at what stands inside the ray's cell. True if that stops the ray.
static bool stops_within(const Cast *cast, const Cell *cell)
{
    const SceneTile *tile = &cast->view->scene->tiles[cell->tile];
    Sight *sight = cast->sight;
    Face face = {.glows = tile->glows};
    Passage passage = tile->shape == SHAPE_COLUMN ? pass_column(cast, tile, &face)
                                                  : pass_plane(cast, tile, cell, &face);
    face.is_see_through = passage == PASS_THROUGH;
    note(sight, cast->walk.x, cast->walk.y, SIDES + (int)passage);
    if (passage == PASS_NOT || (passage == PASS_THROUGH && sight->count < MAX_FACES - 1))
        sight->faces[sight->count++] = face;
    return passage == PASS_NOT;
}

// Ends the ray on the side of the cell that it has just come to from `last`.
static void stop_at_cell(const Cast *cast, const Cell *cell, const Cell *last)
{
    const Scene *scene = cast->view->scene;
    const Walk *walk = &cast->walk;
    Face face = block_face(cast->view, (float)walk->x, (float)walk->y, walk->side, scene->outside);
    if (cell) {
        const Image *jamb = scene->tiles[last->tile].jambs[walk->side];
        face.image = jamb ? jamb : scene->tiles[cell->tile].faces[walk->side];
        face.glows = !jamb && scene->tiles[cell->tile].glows;
    }
    note(cast->sight, walk->x, walk->y, walk->side);
    cast->sight->faces[cast->sight->count++] = face;
}

static void stop_at_block(const Cast *cast)
{
    const Scene *scene = cast->view->scene;
    const SceneBlock *block = cast->block;
    const SceneTile *tile = &scene->tiles[block->tile];
    Side side = cast->block_side;
    Face face = block_face(cast->view, block->x, block->y, side, tile->faces[side]);
    face.glows = tile->glows;
    note(cast->sight, (int)(block - scene->blocks), -2, side); // a row that no cell is in
    cast->sight->faces[cast->sight->count++] = face;
}

static void find_block(Cast *cast)
{
    const Scene *scene = cast->view->scene;
    FloatPoint pace = cast->walk.pace;
    for (int i = 0; i < scene->block_count; i++) {
        const SceneBlock *block = &scene->blocks[i];
        FloatPoint corner = from_eye(cast->view, block->x, block->y);
        float in_x = (corner.x + (float)(pace.x < 0)) * pace.x;
        float in_y = (corner.y + (float)(pace.y < 0)) * pace.y;
        float out_x = (corner.x + (float)(pace.x > 0)) * pace.x;
        float out_y = (corner.y + (float)(pace.y > 0)) * pace.y;
        float depth = in_x > in_y ? in_x : in_y;
        if (depth > 0 && depth <= out_x && depth <= out_y && depth < cast->block_depth) {
            cast->block = block;
            cast->block_side = side_met(pace, in_x > in_y);
            cast->block_depth = depth;
        }
    }
}

void cast_ray(const View *view, FloatPoint ray, Sight *sight)
{
    const Scene *scene = view->scene;
    Cast cast = {view, ray, walk_start(view->eye, ray), sight, .block_depth = INFINITY};
    const Cell *cell = grid_cell(&scene->grid, cast.walk.x, cast.walk.y);
    sight->count = 0;
    sight->course = 0;
    if (!cell || view->eye.x < 0 || view->eye.y < 0) { // all is solid outside the map
        sight->faces[sight->count++] = (Face){scene->outside};
        return;
    }
    find_block(&cast);
    for (Shape shape = cell_shape(scene, cell);;) {
        if (shape != SHAPE_OPEN && shape != SHAPE_BLOCK && stops_within(&cast, cell))
            return;
        walk_on(&cast.walk);
        if (cast.block && cast.walk.length >= cast.block_depth) {
            stop_at_block(&cast);
            return;
        }
        const Cell *last = cell;
        cell = grid_cell(&scene->grid, cast.walk.x, cast.walk.y);
        shape = cell ? cell_shape(scene, cell) : SHAPE_BLOCK;
        if (shape == SHAPE_BLOCK) {
            stop_at_cell(&cast, cell, last);
            return;
        }
    }
}
