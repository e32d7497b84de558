#include "rules/free/trace.h"

#include "rules/free/crowd.h"

#define NEVER INT64_C(0x7fffffff)
#define STEEPEST FIXED(80)

// The distances between which a ray is inside something.
typedef struct {
    int64_t in, out;
} Stretch;

static Stretch overlap(Stretch a, Stretch b)
{
    return (Stretch){a.in > b.in ? a.in : b.in, a.out < b.out ? a.out : b.out};
}

static Stretch between_heights(const Trace *trace, Fixed low, Fixed high)
{
    if (!trace->slope)
        return trace->z >= low && trace->z <= high ? (Stretch){-NEVER, NEVER}
                                                   : (Stretch){NEVER, -NEVER};
    int64_t at_low = (int64_t)(low - trace->z) * FIXED_ONE / trace->slope;
    int64_t at_high = (int64_t)(high - trace->z) * FIXED_ONE / trace->slope;
    return trace->slope > 0 ? (Stretch){at_low, at_high} : (Stretch){at_high, at_low};
}

static int64_t distance_to_body(const Trace *trace, const Thing *thing)
{
    const Actor *actor = &thing->actor;
    Fixed in = 0, out = 0;
    if (!line_cuts_circle(trace->direction, point_between(trace->from, actor->pose.at),
                          actor->def->radius + trace->girth, &in, &out))
        return NEVER;
    Stretch span =
        overlap((Stretch){max_int(in, 0), out}, between_heights(trace, actor->pose.z - trace->girth,
                                                                thing_top(thing) + trace->girth));
    return span.in <= span.out ? span.in : NEVER;
}

static void offer(Strike *best, Struck what, int64_t distance, Thing *thing)
{
    if (distance < best->distance || (distance == best->distance && !best->what))
        *best = (Strike){what, (Fixed)(distance > 0 ? distance : 0), .thing = thing};
}

static void meet_actors(const World *world, const Trace *trace, const RayWalk *walk, Strike *best)
{
    Nearby near = crowd_near(world, point_of_tile(walk->x, walk->y), FIXED_HALF + trace->girth);
    for (Thing *thing; (thing = crowd_next(&near));) {
        bool is_target = !thing->is_dead && !thing->is_shot && thing_is_mortal(thing);
        if (thing != trace->ignored && (is_target || thing_is_solid(thing)))
            offer(best, STRUCK_ACTOR, distance_to_body(trace, thing), thing);
    }
}

static bool tile_has_roof(const World *world, int x, int y)
{
    const Cell *cell = grid_cell(&world->grid, x, y);
    return cell && (world->map->ceiling.count || cell_ground(world, cell)->ceiling.count);
}

// From under the open sky, a ray above the ceiling meets the edge of the roof.
static void meet_roof(const World *world, const Trace *trace, const RayWalk *walk, Strike *best)
{
    if (!tile_has_roof(world, walk->x, walk->y))
        return;
    Stretch stay = {walk->distance, walk->next_x < walk->next_y ? walk->next_x : walk->next_y};
    Stretch above = overlap(stay, between_heights(trace, FIXED_ONE, FIXED(16384)));
    if (above.in <= above.out)
        offer(best, above.in > stay.in ? STRUCK_CEILING : STRUCK_WALL, above.in, NULL);
}

Trace trace_from(const Thing *thing, Angle turn, Angle rise, Fixed range)
{
    const Pose *pose = &thing->actor.pose;
    Angle pitch = clamp_int(pose->pitch + rise, -STEEPEST, STEEPEST);
    return (Trace){.from = pose->at,
                   .direction = point_facing(pose->angle + turn),
                   .z = thing_eye(thing),
                   .slope = fixed_div(fixed_sin(pitch), fixed_cos(pitch)),
                   .range = range,
                   .ignored = thing};
}

Strike trace_shot(const World *world, const Trace *trace)
{
    Strike best = {STRUCK_NOTHING, trace->range};
    bool is_flat = !world->grid.heights;
    if (is_flat && trace->slope < 0)
        offer(&best, STRUCK_FLOOR, (int64_t)trace->z * FIXED_ONE / -trace->slope, NULL);
    for (RayWalk walk = ray_walk_along(trace->from, trace->direction);
         walk.distance <= best.distance; ray_advance(&walk)) {
        meet_actors(world, trace, &walk, &best);
        if (is_flat)
            meet_roof(world, trace, &walk, &best);
        RayHit wall = ray_meet_solid(world, &walk, (Ascent){trace->z, trace->slope, RAY_SHOT});
        if (wall.hit) {
            offer(&best,
                  !wall.facing      ? STRUCK_WALL
                  : wall.facing > 0 ? STRUCK_FLOOR
                                    : STRUCK_CEILING,
                  wall.distance, NULL);
            break;
        }
    }
    work_add_ray(world, best.distance);
    best.at = point_add(trace->from, point_scale(trace->direction, best.distance));
    best.z = trace->z + fixed_mul(trace->slope, best.distance);
    return best;
}

bool line_is_clear(const World *world, Position from, Position to, RayKind kind)
{
    RayHit hit = ray_cast_between(world, from, to, kind);
    work_add_ray(world, hit.hit ? hit.distance : point_length(point_between(from.at, to.at)));
    return !hit.hit;
}

static Position middle_of(const Thing *thing)
{
    return (Position){thing->actor.pose.at, max_int(thing_middle(thing), thing->floor + 1)};
}

static Position head_of(const Thing *thing)
{
    Fixed top = thing_top(thing);
    return (Position){thing->actor.pose.at,
                      max_int(top - (top - thing->actor.pose.z) / 8, thing->floor + 1)};
}

Fixed thing_mark(const World *world, Position from, const Thing *thing, RayKind kind)
{
    bool is_covered = world->grid.heights && !line_is_clear(world, from, middle_of(thing), kind) &&
                      line_is_clear(world, from, head_of(thing), kind);
    return is_covered ? head_of(thing).z : thing_middle(thing);
}

bool thing_is_exposed(const World *world, Position from, const Thing *thing, RayKind kind)
{
    return line_is_clear(world, from, middle_of(thing), kind) ||
           (world->grid.heights && line_is_clear(world, from, head_of(thing), kind));
}
