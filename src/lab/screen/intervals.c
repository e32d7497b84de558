// The chosen column among heights: its open intervals on the picture, from the side, and in
// numbers.
#include <stdio.h>

#include "lab/screen/screen.h"

#define SOLID 0xff4d586eU

static float depth_reached(const Lab *lab)
{
    return relief_depth(&lab->relief, lab_chosen_step(lab));
}

static Color color_of(const Lab *lab, const Piece *piece)
{
    return piece->kind == PIECE_UPRIGHT               ? BRIGHT
           : piece->level.z <= lab->relief.view.eye_z ? ROW_LINES
                                                      : COLUMN_LINES;
}

static Box rows_of(const Ink *ink, Box column, int top, int end)
{
    return (Box){column.x, column.y + (float)top / ink->scale, column.width,
                 (float)(end - top) / ink->scale};
}

void intervals_mark(const Lab *lab, const Ink *ink, Box column)
{
    Interval open[MOST_INTERVALS];
    float depth = depth_reached(lab);
    Box bar = box_inset(column, (column.width - 3) / 2, 0), wide = box_inset(bar, -3, 0);
    FOR_EACH (const Piece, piece, lab->relief.pieces) {
        if (!piece->veil && piece_is_found(piece, depth))
            ink_fill(ink, rows_of(ink, bar, piece->top, piece->end),
                     color_with_alpha(color_of(lab, piece), 0.8F));
    }
    for (int i = relief_open(&lab->relief, depth, open) - 1; i >= 0; i--) {
        Box rows = rows_of(ink, wide, open[i].top, open[i].end);
        ink_fill(ink, box_inset(rows, -1, 0), color_with_alpha(BACKGROUND, 0.7F));
        ink_fill(ink, rows, RAYS);
    }
}

// ---- From the side ------------------------------------------------------------------------------

typedef struct {
    const Lab *lab;
    Ink ink;
    Vec eye;   // on the screen
    Vec scale; // points to a tile
    float length;
} SideView;

static Vec place_in(const SideView *section, float depth, float z)
{
    float rise = clamp_float(z - section->lab->relief.view.eye_z, -1000, 1000);
    return (Vec){section->eye.x + depth * section->scale.x,
                 section->eye.y - rise * section->scale.y};
}

// The height that the top of a row looks at, at a depth.
static float height_seen(const View *view, int row, float depth)
{
    return view->eye_z + (view->horizon - (float)row) * depth / view->focal_y;
}

// Where the top of a row meets a piece.
static Vec place_on(const SideView *section, const Piece *piece, int row)
{
    const View *view = &section->lab->relief.view;
    float depth = piece->hit.depth;
    if (piece->kind == PIECE_LEVEL)
        depth = fminf(
            fabsf((view->eye_z - piece->level.z) * view->focal_y / ((float)row - view->horizon)),
            depth);
    depth = fminf(depth, section->length);
    return place_in(section, depth,
                    piece->kind == PIECE_LEVEL ? piece->level.z : height_seen(view, row, depth));
}

// All that the ray finds is to be in view, with heights as true to scale as there is room for.
static SideView section_of(const Lab *lab, const Ink *ink, Box box)
{
    const View *view = &lab->relief.view;
    float length = fmaxf(lab_chosen_ray(lab)->impact.distance * lab->relief.slant + 1, 4);
    float low = view->eye_z - 0.6F, high = view->eye_z + 0.6F;
    FOR_EACH (const Piece, piece, lab->relief.pieces) {
        if (piece->kind == PIECE_SKY)
            continue;
        bool is_level = piece->kind == PIECE_LEVEL;
        low =
            fminf(low, is_level ? piece->level.z : height_seen(view, piece->end, piece->hit.depth));
        high = fmaxf(high,
                     is_level ? piece->level.z : height_seen(view, piece->top, piece->hit.depth));
    }
    Box room = box_inset(box, 16, 8);
    box_cut_top(&room, CARD_TITLE - 6);
    Vec scale = {room.width / length, fminf(room.height / (high - low), room.width / length)};
    return (SideView){lab,
                      ink_within(ink, box),
                      {room.x, room.y + room.height - (view->eye_z - low) * scale.y},
                      scale,
                      length + 1};
}

static void draw_solids(const SideView *section)
{
    const Relief *relief = &section->lab->relief;
    const Grid *grid = &relief->tall.grid;
    for (Dda dda = relief->start, next = dda;
         dda.distance * relief->slant < section->length && grid_contains(grid, dda.x, dda.y);
         dda = next) {
        Stack stack;
        dda_step(&next);
        grid_stack(grid, dda.x, dda.y, &stack);
        for (const Slab *slab = stack.slabs; slab < stack.slabs + stack.count; slab++) {
            Vec from = place_in(section, dda.distance * relief->slant, fixed_to_float(slab->high));
            Vec to = place_in(section, next.distance * relief->slant, fixed_to_float(slab->low));
            ink_fill(&section->ink,
                     (Box){from.x, from.y, to.x - from.x, clamp_float(to.y - from.y, 1, 4000)},
                     SOLID);
        }
    }
}

// Rays that have ended are faint, and those that go on are bright.
static void draw_wedges(const SideView *section, float depth)
{
    const Lab *lab = section->lab;
    const View *view = &lab->relief.view;
    FOR_EACH (const Piece, piece, lab->relief.pieces) {
        if (piece->veil || !piece_is_found(piece, depth))
            continue;
        Vec corners[] = {section->eye, place_on(section, piece, piece->top),
                         place_on(section, piece, piece->end)};
        ink_polygon(&section->ink, corners, 3, color_with_alpha(color_of(lab, piece), 0.12F), 0);
        ink_line(&section->ink, corners[1], corners[2], 2, color_of(lab, piece));
    }
    Interval open[MOST_INTERVALS];
    float reach = fminf(depth, section->length);
    for (int i = relief_open(&lab->relief, depth, open) - 1; i >= 0; i--) {
        Vec corners[] = {section->eye,
                         place_in(section, reach, height_seen(view, open[i].top, reach)),
                         place_in(section, reach, height_seen(view, open[i].end, reach))};
        ink_polygon(&section->ink, corners, 3, color_with_alpha(RAYS, 0.4F), RAYS);
    }
}

void intervals_draw_section(const Lab *lab, const Ink *ink)
{
    Box box = lab->layout.graph, inside = card_inside(box);
    SideView section = section_of(lab, ink, box);
    ink_fill(ink, box, CARD);
    draw_solids(&section);
    draw_wedges(&section, depth_reached(lab));
    ink_disc(&section.ink, section.eye, 5, BRIGHT);
    ink_disc(&section.ink, section.eye, 3.4F, ACCENT);
    label_draw(ink, (Vec){inside.x - 4, box.y + 15}, TO_LEFT, BRIGHT, "The ray from the side");
    ink_round_off(ink, box, CORNER, BACKGROUND);
}

// ---- In numbers ---------------------------------------------------------------------------------

void intervals_describe(const Lab *lab, char open_rows[INTERVALS_TEXT], char found[INTERVALS_TEXT])
{
    Interval open[MOST_INTERVALS];
    int step = lab_chosen_step(lab), count = relief_open(&lab->relief, depth_reached(lab), open),
        length = 0;
    snprintf(open_rows, INTERVALS_TEXT, "none, so the ray stops");
    for (int i = 0; i < min_int(count, 3); i++)
        length +=
            snprintf(open_rows + length, INTERVALS_TEXT - length, "%s" IN_RAYS "%d to %d" IN_PLAIN,
                     i ? ", " : "", open[i].top, open[i].end - 1);
    if (count)
        snprintf(open_rows + length, INTERVALS_TEXT - length, "%s",
                 count > 3                   ? " and more"
                 : step == lab->relief.steps ? ": the sky"
                                             : "");
    int rows[3] = {0}; // of floor, ceiling and wall
    FOR_EACH (const Piece, piece, lab->relief.pieces) {
        Color color = color_of(lab, piece);
        if (!piece->veil && piece_is_found(piece, depth_reached(lab)))
            rows[color == ROW_LINES ? 0 : color == COLUMN_LINES ? 1 : 2] += piece->end - piece->top;
    }
    snprintf(found, INTERVALS_TEXT,
             IN_ROWS "%d floor" IN_PLAIN ", " IN_COLUMNS "%d ceiling" IN_PLAIN ", " IN_BRIGHT
                     "%d wall",
             rows[0], rows[1], rows[2]);
}
