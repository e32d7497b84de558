// Going through the preview on foot, about as the game's player would.
#include "editor/views/preview/parts.h"

#define LONGEST_STRIDE 0.1F
#define FALL_SPEED 7.0F // tiles a second
#define CLIMB_SPEED 4.0F
#define FAR_OFF 4096.0F

typedef struct {
    float radius, eye, headroom, step;
} Walker;

static Walker walker_of(const Game *game)
{
    FOR_EACH (const ActorDef, def, game->actors) {
        if (def->is_player)
            return (Walker){clamp_float(fixed_to_float(def->radius), LONGEST_STRIDE, 0.45F),
                            fixed_to_float(actor_eye(def, 0)), fixed_to_float(def->headroom),
                            fixed_to_float(def->step)};
    }
    return (Walker){0.25F, 0.5F, 0.7F, 0.3F};
}

float preview_eye_height(const Game *game)
{
    return walker_of(game).eye;
}

static Fixed fixed_within_reach(float value)
{
    return FIXED(clamp_float(value, -FAR_OFF, FAR_OFF));
}

static Point point_of(Vec at)
{
    return (Point){fixed_within_reach(at.x), fixed_within_reach(at.y)};
}

float preview_floor(const Preview *preview, Vec at, int storey)
{
    const World *world = preview->world;
    return world ? fixed_to_float(grid_position(&world->grid, point_of(at), storey).z) : 0;
}

static bool touches_fitting(const World *world, Site site, Vec at, float radius)
{
    const TileDef *tile = site_tile(world, site);
    Vec way = vec_between(vec_of(site_middle(site)), at);
    if (tile->shape == SHAPE_COLUMN)
        return vec_length(way) < radius + fixed_to_float(tile->radius);
    bool runs_north_south = grid_at(&world->grid, site)->flags & CELL_NORTH_SOUTH;
    return tile->shape == SHAPE_THIN && fabsf(runs_north_south ? way.x : way.y) < radius;
}

// The highest floor under a body whose feet are at that height; or INFINITY if it does not fit.
static float footing(const World *world, Walker walker, Vec at, float feet)
{
    const Grid *grid = &world->grid;
    float floor = -INFINITY, ceiling = INFINITY;
    for (int i = 0; i < 4; i++) {
        Point corner = point_of((Vec){at.x + (i % 2 ? walker.radius : -walker.radius),
                                      at.y + (i / 2 ? walker.radius : -walker.radius)});
        Space space =
            grid_space_at(grid, (Position){corner, fixed_within_reach(feet + walker.step)});
        float top = fixed_to_float(grid_heights(grid, space.site)->top);
        if (!grid_contains(grid, fixed_floor(corner.x), fixed_floor(corner.y)) ||
            (space.is_floor && top > feet + walker.step &&
             touches_fitting(world, space.site, at, walker.radius)))
            return INFINITY;
        floor = fmaxf(floor, fixed_to_float(space.floor));
        ceiling = fminf(ceiling, fixed_to_float(space.ceiling));
    }
    bool fits = floor <= feet + walker.step && fmaxf(floor, feet) + walker.headroom <= ceiling;
    return fits ? floor : INFINITY;
}

// One who is stuck in a wall may go anywhere, so as to get out.
static void stride(const World *world, Walker walker, Vec *at, float *feet, Vec step)
{
    Vec to = vec_along(*at, step, 1);
    float floor = footing(world, walker, to, *feet);
    if (isfinite(floor) || !isfinite(footing(world, walker, *at, *feet)))
        *at = to;
    if (isfinite(floor))
        *feet = fmaxf(*feet, floor);
}

// Under one's middle, wherever that is.
static float floor_under(const World *world, Vec at, float z)
{
    return fixed_to_float(
        grid_space_at(&world->grid, (Position){point_of(at), fixed_within_reach(z)}).floor);
}

Eye preview_walk(const Preview *preview, Eye eye, Vec step, float seconds)
{
    const World *world = preview->world;
    if (!world)
        return eye;
    Walker walker = walker_of(world->game);
    Vec at = {eye.at.x, eye.at.y};
    // The eye lags behind feet that have climbed.
    float feet = eye.at.z - walker.eye, under = floor_under(world, at, eye.at.z);
    feet = under <= eye.at.z ? fmaxf(feet, under) : feet;
    int strides = (int)clamp_float(ceilf(vec_length(step) / LONGEST_STRIDE), 1, 256);
    for (int i = 0; i < strides; i++) {
        stride(world, walker, &at, &feet, (Vec){step.x / (float)strides, 0});
        stride(world, walker, &at, &feet, (Vec){0, step.y / (float)strides});
    }
    float floor = footing(world, walker, at, feet);
    float wanted = (isfinite(floor) ? floor : floor_under(world, at, eye.at.z)) + walker.eye;
    float z =
        clamp_float(wanted, eye.at.z - FALL_SPEED * seconds, eye.at.z + CLIMB_SPEED * seconds);
    if (isfinite(floor))
        z = fmaxf(z, floor + walker.eye / 4);
    return (Eye){{at.x, at.y, z}, eye.angle, eye.pitch};
}
