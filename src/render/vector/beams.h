// Lays out a map with heights: the vector form of heights/trace.c.
//
// A beam is an open interval for each column of a group, all in rooms that look alike. Its rays
// step on, each by itself, for as long as the squares have the same print, so that a street or a
// hall costs no more than a single square does. Beams part at every corner, so the nearest always
// goes first, and those that come to the same room again are joined.
#pragma once

#include "render/vector/pieces.h"

enum { MOST_WAITING = 48 };
enum { PRINT_APPROACHING = NO_PRINT + 2 }; // of a beam that starts outside the map

typedef struct {
    Intervals rows;
    Points edges; // the lines of the grid that each ray will cross next
    Ints square;  // that each is in, among the grid's prints
    const Tier *tier;
    uint32_t print;
    int veils;
    bool is_past_fitting;
} Beam;

// Beams that have further to go.
typedef struct {
    int count;
    float distances[MOST_WAITING];
    unsigned lanes[MOST_WAITING];
    Beam beams[MOST_WAITING];
} Queue;

// What is the same for all the beams of a group.
typedef struct {
    Canvas canvas;
    Points pace, way;    // the way is 1 or -1
    Ints across, down;   // to the next square among the prints
    Ints side_x, side_y; // by which each ray enters a square
    Queue *queue;
} Fan;

// Where a beam's rays come to squares that look different.
typedef struct {
    Beam beam; // in those squares
    Floats depth;
    Ints is_across; // it has crossed a line of constant x
    Vec prints;
} Exits;

OUTLINE void follow_beam(Fan *fan, Beam beam, bool takes_turns);

INLINE bool is_open(Intervals rows)
{
    return vec_any((Vec)open_lanes(rows));
}

// As row_of, kept within the intervals.
INLINE Ints rows_within(const View *view, Intervals rows, float z, Floats scale)
{
    Ints row = floats_to_ints(view->horizon + (view->eye_z - z) * scale + 0.5F, 0,
                              (float)view->frame.height);
    return vec_min(vec_max(row, rows.top), rows.end);
}

INLINE int first_lane(Ints mask)
{
    return __builtin_ctz(vec_bits((Vec)mask));
}

// ---- Taking turns -------------------------------------------------------------------------------

INLINE void join_beams(Beam *own, const Beam *other)
{
    Ints lanes = open_lanes(other->rows);
    own->rows = (Intervals){ints_choose(lanes, other->rows.top, own->rows.top),
                            ints_choose(lanes, other->rows.end, own->rows.end)};
    own->edges = (Points){floats_choose(lanes, other->edges.x, own->edges.x),
                          floats_choose(lanes, other->edges.y, own->edges.y)};
    own->square = ints_choose(lanes, other->square, own->square);
}

// It must have some rows. With no room to wait in, it goes all its way at once.
INLINE void put_off(Fan *fan, const Beam *beam)
{
    Queue *queue = fan->queue;
    unsigned lanes = vec_bits((Vec)open_lanes(beam->rows));
    for (int i = queue->count - 1; i >= 0; i--) {
        Beam *other = &queue->beams[i];
        if (other->tier == beam->tier && !(queue->lanes[i] & lanes) &&
            other->veils == beam->veils && other->is_past_fitting == beam->is_past_fitting) {
            join_beams(other, beam);
            queue->lanes[i] |= lanes;
            return;
        }
    }
    if (queue->count == MOST_WAITING) {
        follow_beam(fan, *beam, false);
        return;
    }
    FloatPoint eye = fan->canvas.view->eye;
    Floats distances = magnitudes(beam->edges.x - eye.x) + magnitudes(beam->edges.y - eye.y);
    queue->distances[queue->count] = distances[__builtin_ctz(lanes)];
    queue->lanes[queue->count] = lanes;
    queue->beams[queue->count++] = *beam;
}

INLINE Beam take_nearest(Queue *queue)
{
    int nearest = 0, last = --queue->count;
    for (int i = 1; i <= last; i++)
        nearest = queue->distances[i] <= queue->distances[nearest] ? i : nearest;
    Beam beam = queue->beams[nearest];
    queue->distances[nearest] = queue->distances[last];
    queue->lanes[nearest] = queue->lanes[last];
    queue->beams[nearest] = queue->beams[last];
    return beam;
}

// ---- Within a room ------------------------------------------------------------------------------

INLINE void add_level(Fan *fan, const Beam *beam, Intervals rows, const Level *level, int step)
{
    if (!is_open(rows))
        return;
    if (!level->image) {
        add_sky_piece(&fan->canvas, rows);
    } else if (!level->opacity) {
        add_tract(&fan->canvas, rows, level, 0);
    } else {
        Beam beyond = *beam;
        beyond.rows = rows;
        beyond.tier += step;
        if (++beyond.veils <= MAX_VEILS)
            add_tract(&fan->canvas, rows, level, beyond.veils);
        put_off(fan, &beyond);
    }
}

INLINE void pass_floor(Fan *fan, Beam *beam, const Level *floor, Floats scale)
{
    const View *view = fan->canvas.view;
    if (view->eye_z < floor->z)
        return;
    Intervals taken = {rows_within(view, beam->rows, floor->z, scale), beam->rows.end};
    beam->rows.end = taken.top;
    add_level(fan, beam, taken, floor, -1);
}

INLINE void pass_room(Fan *fan, Beam *beam, Floats scale)
{
    const View *view = fan->canvas.view;
    const Level *ceiling = &beam->tier->ceiling;
    pass_floor(fan, beam, &beam->tier->floor, scale);
    if (view->eye_z >= ceiling->z)
        return;
    Intervals taken = {beam->rows.top, rows_within(view, beam->rows, ceiling->z, scale)};
    beam->rows.top = taken.end;
    add_level(fan, beam, taken, ceiling, 1);
}

// The vector form of Passing.
typedef struct {
    Hits in;
    Floats out;
    Ints sides, is_hit;
} Passings;

// As fitting_pass, for a door or a thin wall.
INLINE Passings pass_plane(const Fan *fan, const Fitting *fitting)
{
    bool constant_x = fitting->north_south;
    Face face = {.origin = fitting->origin, .side = constant_x ? SIDE_EAST : SIDE_SOUTH};
    Hits in = plane_hits(&face, fan->canvas.rays);
    float length = fitting->high.x - fitting->low.x + fitting->high.y - fitting->low.y;
    Ints is_hit = (in.depth > 0) & (in.u >= 0) & (in.u <= length);
    in.depth = floats_clamp(in.depth, NEAREST, FARTHEST);
    in.normal = (Points){in.normal.x * -fan->way.x, in.normal.y * -fan->way.y};
    return (Passings){in, in.depth, constant_x ? fan->side_x : fan->side_y, is_hit};
}

// Columns and push walls are few, and so are met a lane at a time.
INLINE Passings pass_each(const Fan *fan, const Fitting *fitting, unsigned lanes)
{
    Passings all = {{floats_of(1)}, floats_of(1)};
    for (Points rays = fan->canvas.rays; lanes; lanes &= lanes - 1) {
        int lane = __builtin_ctz(lanes);
        Passing passing;
        if (!fitting_pass(fan->canvas.view, fitting, (FloatPoint){rays.x[lane], rays.y[lane]},
                          &passing))
            continue;
        put_hit(&all.in, lane, passing.in);
        all.out[lane] = passing.out;
        all.sides[lane] = (int)passing.side;
        all.is_hit[lane] = -1;
    }
    return all;
}

OUTLINE void pass_fitting(Fan *fan, Beam *beam)
{
    const View *view = fan->canvas.view;
    const Tier *room = beam->tier;
    const Fitting *fitting = &room->fitting;
    Passings passings = fitting->shape == SHAPE_BLOCK || fitting->shape == SHAPE_COLUMN
                            ? pass_each(fan, fitting, vec_bits((Vec)open_lanes(beam->rows)))
                            : pass_plane(fan, fitting);
    Ints is_hit = passings.is_hit & open_lanes(beam->rows), sides = passings.sides;
    if (!vec_any((Vec)is_hit))
        return;
    Beam met = *beam;
    Floats scale = view->focal_y / passings.in.depth;
    met.rows = only_in(met.rows, is_hit);
    pass_room(fan, &met, scale);
    met.is_past_fitting = true;
    Beam taken = met;
    met.rows.end = taken.rows.top = rows_within(view, met.rows, fitting->top.z, scale);
    taken.veils += fitting->is_see_through;
    int veil = fitting->is_see_through ? taken.veils : 0;
    for (Ints left = open_lanes(taken.rows); vec_any((Vec)left) && veil <= MAX_VEILS;) {
        int side = sides[first_lane(left)];
        Upright upright = upright_of_fitting(room, side);
        add_upright(&fan->canvas, only_in(taken.rows, sides == side), &upright, &passings.in, veil);
        left &= sides != side;
    }
    if (fitting->is_see_through && is_open(taken.rows))
        put_off(fan, &taken);
    else if (!fitting->is_see_through && fitting->top.z < room->ceiling.z)
        pass_floor(fan, &met, &fitting->top, view->focal_y / passings.out);
    beam->rows = (Intervals){ints_choose(is_hit, met.rows.top, beam->rows.top),
                             ints_choose(is_hit, met.rows.end, beam->rows.end)};
    beam->is_past_fitting = true;
}

// ---- From square to square ----------------------------------------------------------------------

// A lane stops at its first different square. The prints have a border, so every ray comes to one.
INLINE Exits find_exits(const Fan *fan, const Beam *beam)
{
    const View *view = fan->canvas.view;
    const uint32_t *prints = view->scene->grid.prints;
    Exits exits = {*beam, floats_of(1), (Ints)vec_of(0), vec_of(0)};
    Points edges = beam->edges;
    Ints square = beam->square, moving = open_lanes(beam->rows);
    for (;;) {
        Floats to_x = (edges.x - view->eye.x) * fan->pace.x,
               to_y = (edges.y - view->eye.y) * fan->pace.y;
        Ints is_across = to_x < to_y, across = is_across & moving, down = ~is_across & moving;
        edges.x += (Floats)((Ints)fan->way.x & across);
        edges.y += (Floats)((Ints)fan->way.y & down);
        square += (fan->across & across) | (fan->down & down);
        exits.prints = vec_gather(prints, (Vec)square);
        Ints stops = (exits.prints != beam->print) & moving;
        if (!vec_any((Vec)stops))
            continue;
        exits.depth = floats_choose(stops, floats_choose(is_across, to_x, to_y), exits.depth);
        exits.is_across |= stops & is_across;
        moving &= ~stops;
        if (!vec_any((Vec)moving))
            break;
    }
    exits.beam.edges = edges;
    exits.beam.square = square;
    exits.depth = floats_clamp(exits.depth, NEAREST, FARTHEST);
    return exits;
}

OUTLINE Exits find_entries(const Fan *fan, const Beam *beam)
{
    const Grid *grid = &fan->canvas.view->scene->grid;
    Exits exits = {*beam};
    for (int lane = 0; lane < LANES; lane++) {
        Walk walk = walk_onto_map(fan->canvas.view,
                                  (FloatPoint){fan->canvas.rays.x[lane], fan->canvas.rays.y[lane]});
        int square = grid_print_index(grid, walk.x, walk.y);
        exits.beam.edges.x[lane] = (float)(walk.x + (walk.pace.x > 0));
        exits.beam.edges.y[lane] = (float)(walk.y + (walk.pace.y > 0));
        exits.beam.square[lane] = square;
        exits.depth[lane] = clamp_float(walk.length, NEAREST, FARTHEST);
        exits.is_across[lane] = side_dx(walk.side) ? -1 : 0;
        exits.prints[lane] = grid->prints[square];
    }
    return exits;
}

// The sides of the squares that the rays have just entered.
INLINE Hits sides_of_squares(const Fan *fan, const Exits *exits)
{
    const View *view = fan->canvas.view;
    Ints is_across = exits->is_across;
    Floats way = floats_choose(is_across, fan->way.y, fan->way.x),
           other_way = floats_choose(is_across, fan->way.x, fan->way.y);
    Floats corner =
        floats_choose(is_across, exits->beam.edges.y, exits->beam.edges.x) - (way + 1) / 2;
    Floats u = floats_choose(is_across, fan->canvas.rays.y, fan->canvas.rays.x) * exits->depth -
               (corner - floats_choose(is_across, floats_of(view->eye.y), floats_of(view->eye.x)));
    Ints is_mirrored = is_across ^ (other_way > 0);
    return (Hits){
        exits->depth,
        floats_choose(is_mirrored, 1 - u, u),
        {(Floats)((Ints)-other_way & is_across), (Floats)((Ints)-other_way & ~is_across)}};
}

OUTLINE void add_solid(Fan *fan, const Exits *exits, Intervals rows, const Tier *solid,
                       const Tier *from)
{
    Hits hits = sides_of_squares(fan, exits);
    Ints sides = ints_choose(exits->is_across, fan->side_x, fan->side_y);
    for (Ints left = open_lanes(rows); vec_any((Vec)left);) {
        int side = sides[first_lane(left)];
        Upright upright = upright_of_solid(solid, from, side);
        add_upright(&fan->canvas, only_in(rows, sides == side), &upright, &hits, 0);
        left &= sides != side;
    }
}

INLINE Ints edge_rows(const View *view, Intervals rows, const Tier *from, float z, Floats scale)
{
    return z >= from->ceiling.z ? rows.top
           : z <= from->floor.z ? rows.end
                                : rows_within(view, rows, z, scale);
}

// The rows that have risen above all there is can only see the sky. Once that is all of a lane's,
// it need go no further.
INLINE Intervals leave_to_the_sky(Fan *fan, Intervals rows, Floats scale)
{
    const View *view = fan->canvas.view;
    float highest = view->eye_z > view->highest ? view->eye_z : view->highest;
    Ints is_done = rows_within(view, rows, highest, scale) == rows.end;
    if (is_open(only_in(rows, is_done)))
        add_sky_piece(&fan->canvas, only_in(rows, is_done));
    return only_in(rows, ~is_done);
}

// As enter_square, for lanes that have all come to squares with one profile.
INLINE void enter_squares(Fan *fan, Beam *next, const Exits *exits, Intervals whole,
                          Profile profile, Floats scale)
{
    const View *view = fan->canvas.view;
    const Tier *from = exits->beam.tier;
    Ints row = whole.top;
    for (int i = profile.count - 1; i >= 0; i--) {
        const Tier *tier = &profile.tiers[i];
        if (tier->low >= from->ceiling.z)
            continue;
        Intervals room = {row, edge_rows(view, whole, from, tier->floor.z, scale)};
        Intervals solid = {room.end, row = edge_rows(view, whole, from, tier->low, scale)};
        if (is_open(solid))
            add_solid(fan, exits, solid, tier, from);
        if (i == profile.count - 1 && !tier->floor.opacity)
            room = leave_to_the_sky(fan, room, scale);
        if (is_open(room)) {
            if (next->tier)
                put_off(fan, next);
            *next = (Beam){room, exits->beam.edges, exits->beam.square,
                           tier, profile.print,     exits->beam.veils,
                           false};
        }
        if (tier->low <= from->floor.z)
            break;
    }
}

// Takes a beam through its room. It is left in one of the next, or with no tier if it has ended.
INLINE void advance(Fan *fan, Beam *beam)
{
    Canvas *canvas = &fan->canvas;
    if (beam->print == PRINT_OUTSIDE) {
        pass_floor(fan, beam, &beam->tier->floor, floats_of(0));
        if (is_open(beam->rows))
            add_sky_piece(canvas, beam->rows);
        beam->tier = NULL;
        return;
    }
    if (beam->tier->fitting.tile && !beam->is_past_fitting)
        pass_fitting(fan, beam);
    if (!is_open(beam->rows)) {
        beam->tier = NULL;
        return;
    }
    Exits exits =
        beam->print == PRINT_APPROACHING ? find_entries(fan, beam) : find_exits(fan, beam);
    Floats scale = canvas->view->focal_y / exits.depth;
    pass_room(fan, beam, scale);
    Intervals rows = beam->rows;
    beam->tier = NULL;
    for (Ints left = open_lanes(rows); vec_any((Vec)left);) {
        int lane = first_lane(left);
        Profile profile =
            collage_profile(canvas->collage, exits.prints[lane], exits.beam.square[lane]);
        Ints alike = exits.prints == profile.print;
        enter_squares(fan, beam, &exits, only_in(rows, alike), profile, scale);
        left &= ~alike;
    }
}

// One that takes turns goes on until no beam is waiting.
OUTLINE void follow_beam(Fan *fan, Beam beam, bool takes_turns)
{
    while (beam.tier) {
        advance(fan, &beam);
        if (!takes_turns || !fan->queue->count)
            continue;
        if (beam.tier)
            put_off(fan, &beam);
        beam = take_nearest(fan->queue);
    }
}

// ---- A whole frame ------------------------------------------------------------------------------

INLINE Fan fan_new(Collage *collage, Queue *queue, int x)
{
    const View *view = collage->view;
    Points rays = view_rays(view, x), pace = {inverses(rays.x), inverses(rays.y)};
    Ints east = pace.x > 0, south = pace.y > 0;
    Ints way_x = ~east | 1, way_y = ~south | 1;
    return (Fan){{collage, view, x, {collage->panels.count, collage->tracts.count}, rays},
                 pace,
                 {floats_from(way_x), floats_from(way_y)},
                 way_x,
                 way_y * (view->scene->grid.width + 2),
                 (east & SIDE_WEST) | (~east & SIDE_EAST),
                 (south & SIDE_NORTH) | (~south & SIDE_SOUTH),
                 queue};
}

OUTLINE void follow_all_beams(Collage *collage, Layout *layout)
{
    const View *view = collage->view;
    const Grid *grid = &view->scene->grid;
    int x = (int)view->eye.x, y = (int)view->eye.y;
    bool is_inside = eye_is_over_map(view);
    int square = is_inside ? grid_print_index(grid, x, y) : 0;
    Profile own = collage_profile(collage, grid->prints[square], square);
    const Tier *room = profile_room(view, own.tiers, own.count);
    Queue queue;
    queue.count = 0;
    add_sky(layout, collage->arena);
    for (int left = 0; left < view->frame.width && !collage->arena->failed; left += LANES) {
        Fan fan = fan_new(collage, &queue, left);
        follow_beam(&fan,
                    (Beam){{{0}, (Ints)vec_of(view->frame.height)},
                           {(float)x + (fan.way.x + 1) / 2, (float)y + (fan.way.y + 1) / 2},
                           (Ints)vec_of(square),
                           room ? room : &profile_nowhere,
                           !is_inside ? PRINT_APPROACHING
                           : room     ? own.print
                                      : NO_PRINT},
                    true);
        finish_group(&fan.canvas);
    }
    if (!collage->arena->failed)
        collage->groups.items[collage->groups.count++] =
            (Group){collage->panels.count, collage->tracts.count};
    collage_finish(collage);
}
