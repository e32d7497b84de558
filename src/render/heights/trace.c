#include "render/heights/trace.h"

typedef struct {
    const View *view;
    FloatPoint ray;
    Pieces *pieces;
    Arena *arena;
} Tracer;

// Rows that are still open, and the room that they look through.
typedef struct {
    int top, end;
    Walk walk;
    int tier; // of the walk's square; -1 if the eye is in a solid there
    int veils;
    bool is_past_fitting;
} Interval;

static void follow(const Tracer *tracer, Interval open);

static void add(const Tracer *tracer, Piece piece)
{
    Piece *slot = piece.top < piece.end && piece.veil <= MAX_VEILS
                      ? LIST_ADD(tracer->arena, *tracer->pieces)
                      : NULL;
    if (slot)
        *slot = piece;
}

// Rows that meet water go on beyond it, in the tier that is `step` above their own.
static void add_level(const Tracer *tracer, Interval rows, const Level *level, float depth,
                      int step)
{
    rows.veils += level->opacity > 0;
    add(tracer, (Piece){level->image ? PIECE_LEVEL : PIECE_SKY, rows.top, rows.end,
                        level->opacity ? rows.veils : 0, *level, .hit.depth = depth,
                        .x = rows.walk.x, .y = rows.walk.y});
    rows.tier += step;
    if (level->opacity)
        follow(tracer, rows);
}

static int row_within(const Tracer *tracer, const Interval *open, float z, float depth)
{
    return clamp_int(row_of(tracer->view, z, tracer->view->focal_y / depth), open->top, open->end);
}

static void pass_floor(const Tracer *tracer, Interval *open, const Level *floor, float depth)
{
    if (tracer->view->eye_z < floor->z)
        return;
    Interval taken = *open;
    open->end = taken.top = row_within(tracer, open, floor->z, depth);
    add_level(tracer, taken, floor, depth, -1);
}

// Takes away the rows that meet the room's floor or ceiling before a depth.
static void pass_room(const Tracer *tracer, Interval *open, const Tier *room, float depth)
{
    pass_floor(tracer, open, &room->floor, depth);
    if (tracer->view->eye_z >= room->ceiling.z)
        return;
    Interval taken = *open;
    open->top = taken.end = row_within(tracer, open, room->ceiling.z, depth);
    add_level(tracer, taken, &room->ceiling, depth, 1);
}

static void pass_fitting(const Tracer *tracer, Interval *open, const Tier *room)
{
    const Fitting *fitting = &room->fitting;
    Passing passing;
    if (!fitting_pass(tracer->view, fitting, tracer->ray, &passing))
        return;
    pass_room(tracer, open, room, passing.in.depth);
    open->is_past_fitting = true;
    Interval taken = *open;
    open->end = taken.top = row_within(tracer, open, fitting->top.z, passing.in.depth);
    taken.veils += fitting->is_see_through;
    add(tracer,
        (Piece){PIECE_UPRIGHT, taken.top, taken.end, fitting->is_see_through ? taken.veils : 0,
                .upright = upright_of_fitting(room, passing.side), passing.in, open->walk.x,
                open->walk.y, true});
    if (fitting->is_see_through)
        follow(tracer, taken);
    else if (fitting->top.z < room->ceiling.z)
        pass_floor(tracer, open, &fitting->top, passing.out);
}

// The row below which something at a height lies, seen from a room at its edge.
static int edge_row(const Tracer *tracer, const Interval *open, const Tier *from, float z,
                    float depth)
{
    return z >= from->ceiling.z ? open->top
           : z <= from->floor.z ? open->end
                                : row_within(tracer, open, z, depth);
}

// Shares the rows out among the solids and rooms of the square that the walk has just entered. All
// rooms but the lowest that gets any are followed from here, and that one is left in `open`.
static void enter_square(const Tracer *tracer, Interval *open, const Tier *from, const Tier *tiers,
                         int count, Hit hit)
{
    Interval whole = *open;
    open->end = open->top;
    for (int tier = count - 1, row = whole.top; tier >= 0 && row < whole.end; tier--) {
        Interval room = {row, edge_row(tracer, &whole, from, tiers[tier].floor.z, hit.depth),
                         whole.walk, tier, whole.veils};
        row = edge_row(tracer, &whole, from, tiers[tier].low, hit.depth);
        if (room.end < row)
            add(tracer, (Piece){PIECE_UPRIGHT, room.end, row,
                                .upright = upright_of_solid(&tiers[tier], from, whole.walk.side),
                                hit, whole.walk.x, whole.walk.y});
        if (room.top < room.end) {
            follow(tracer, *open);
            *open = room;
        }
    }
}

// The side of the square that the walk has just entered.
static Hit side_of_square(const Tracer *tracer, const Walk *walk)
{
    const View *view = tracer->view;
    float depth = clamp_float(walk->length, NEAREST, FARTHEST);
    return side_hit(walk->side, depth,
                    side_dx(walk->side) ? tracer->ray.y * depth - ((float)walk->y - view->eye.y)
                                        : tracer->ray.x * depth - ((float)walk->x - view->eye.x));
}

// Room for a square's tiers is taken only for as long as they are looked at.
static Tier room_of(const Tracer *tracer, const Interval *open)
{
    Tier tiers[MAX_TIERS];
    profile_of(tracer->view, open->walk.x, open->walk.y, tiers);
    return open->tier < 0 ? profile_nowhere : tiers[open->tier];
}

// Goes through the rest of a room, and on into the square that `next` has come to.
static void leave_room(const Tracer *tracer, Interval *open, const Tier *room, Walk next)
{
    Tier tiers[MAX_TIERS];
    Hit hit = side_of_square(tracer, &next);
    pass_room(tracer, open, room, hit.depth);
    open->walk = next;
    enter_square(tracer, open, room, tiers, profile_of(tracer->view, next.x, next.y, tiers), hit);
}

static void follow(const Tracer *tracer, Interval open)
{
    const View *view = tracer->view;
    while (open.top < open.end) {
        Tier room = room_of(tracer, &open);
        if (!grid_contains(&view->scene->grid, open.walk.x, open.walk.y)) {
            pass_floor(tracer, &open, &room.floor, INFINITY);
            add(tracer,
                (Piece){PIECE_SKY, open.top, open.end, .hit.depth = INFINITY, .x = -1, .y = -1});
            return;
        }
        if (room.fitting.tile && !open.is_past_fitting)
            pass_fitting(tracer, &open, &room);
        Walk next = open.walk;
        walk_on(&next);
        leave_room(tracer, &open, &room, next);
    }
}

bool trace_column(const View *view, int x, Pieces *pieces, Arena *arena)
{
    Tracer tracer = {view, view_ray(view, x), pieces, arena};
    Walk walk = walk_start(view->eye, tracer.ray);
    walk.x = view->eye.x < 0 ? -1 : walk.x;
    walk.y = view->eye.y < 0 ? -1 : walk.y;
    Tier tiers[MAX_TIERS];
    const Tier *room = profile_room(view, tiers, profile_of(view, walk.x, walk.y, tiers));
    pieces->count = 0;
    Interval open = {0, view->frame.height, walk, room ? (int)(room - tiers) : -1};
    if (!eye_is_over_map(view))
        leave_room(&tracer, &open, room ? room : &profile_nowhere, walk_onto_map(view, tracer.ray));
    follow(&tracer, open);
    return !arena->failed;
}
