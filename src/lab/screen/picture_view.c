// The 3D picture with the chosen ray's strip marked, and under it the depth buffer as a graph.
#include "lab/method/picture.h"
#include "lab/screen/screen.h"
#include "lab/tour.h"
#include "ui/canvas.h"

// Some of the picture's columns, as far up and down as the box goes.
static Box columns_in(const Lab *lab, const Ink *ink, Box box, int first, int end)
{
    box.x = (float)(ink_pixels(ink, lab->layout.picture).x + first) / ink->scale;
    box.width = (float)(end - first) / ink->scale;
    return box;
}

static Box strip_in(const Lab *lab, const Ink *ink, Box box, int ray)
{
    const Lens *lens = &lab->fan.lens;
    return columns_in(lab, ink, box, lens_first_column(lens, ray),
                      lens_first_column(lens, ray + 1));
}

static void mark_chosen_strip(const Lab *lab, const Ink *ink)
{
    Box column = strip_in(lab, ink, lab->layout.picture, lab_chosen_index(lab));
    float height = fminf(lab_chosen_ray(lab)->height / ink->scale, column.height + 20);
    Box wall = box_inset(column, column.width < 6 ? -3 : 1, (column.height - height) / 2);
    if (column.width < 6)
        ink_fill(ink, box_inset(column, (column.width - 1 / ink->scale) / 2, 0),
                 color_with_alpha(BRIGHT, 0.4F));
    ink_outline(ink, box_inset(wall, -1, -1), 0, 1, color_with_alpha(BACKGROUND, 0.6F));
    ink_outline(ink, wall, 0, 1, BRIGHT);
}

void picture_view_draw(Lab *lab, const Ink *ink)
{
    Box box = lab->layout.picture;
    Ink within = ink_within(ink, box);
    RcFrame frame = frame_part(ink->frame, ink_pixels(ink, box));
    if (frame.width != lab->fan.lens.width || frame.height != lab->fan.lens.height)
        return; // it has no pixels
    if (!lab_shows_heights(lab))
        picture_draw(&lab->fan, lab->tile_colors, frame);
    else if (!relief_draw(&lab->relief, &lab->fan.lens, frame))
        frame_fill(frame, OPAQUE);
    const Impact *impact = &lab_chosen_ray(lab)->impact;
    if (lab_shows_heights(lab))
        intervals_mark(lab, &within, strip_in(lab, ink, box, lab_chosen_index(lab)));
    else if (impact->found && impact->distance == 0)
        label_draw(ink, box_centre(box), TO_CENTRE, BRIGHT, "In a wall. Drag yourself out.");
    else
        mark_chosen_strip(lab, &within);
    label_draw(ink, (Vec){box.x + 8, box.y + 17}, TO_LEFT, BRIGHT,
               lab->relief.is_cut && !lab_shows_heights(lab) ? "As if it were flat"
               : box.width > 220                             ? "The picture that the rays make"
                                                             : "The picture");
    ink_round_off(ink, box, CORNER, BACKGROUND);
}

// It never follows what is in view, or a wall that came nearer could rise in the graph.
static float graph_top(const Lab *lab)
{
    float top = lab->tour.stop == NO_TOUR ? 0 : tour_stops[lab->tour.stop].graph_top;
    return top > 0 ? top : lab->setup.range;
}

// The row of the graph for a depth, and all below it.
static Box below_depth(Box graph, float depth, float top)
{
    return box_cut_bottom(&graph, (graph.height - CARD_TITLE - 2) * fminf(depth / top, 1) + 2);
}

static void graph_sprites(const Lab *lab, const Ink *ink, float top)
{
    const Fan *fan = &lab->fan;
    Billboard billboards[MOST_SPRITES];
    for (int i = sprites_place(fan, billboards) - 1; i >= 0; i--) {
        const Billboard *billboard = &billboards[i];
        if (billboard->depth > top)
            continue;
        Box bar = below_depth(lab->layout.graph, billboard->depth, top);
        bar.y -= 1.5F, bar.height = 3;
        for (int x = billboard->first; x < billboard->end; x++)
            ink_fill(ink, columns_in(lab, ink, bar, x, x + 1),
                     billboard_is_behind_wall(fan, billboard, x) ? MISTAKE : SUCCESS);
    }
}

static void draw_legend(const Lab *lab, const Ink *ink, float top)
{
    Box inside = card_inside(lab->layout.graph), row = box_cut_top(&inside, CARD_TITLE - 4);
    box_cut_left(&row,
                 ink_text(ink, row, style_of(BRIGHT, TYPE_BOLD, TO_LEFT), "The depth buffer") + 10);
    if (row.width < ink_text_width(ink, TYPE_SMALL, "0 to 20 tiles"))
        return;
    box_cut_left(&row, ink_text(ink, row, style_of(FAINT, TYPE_SMALL, TO_LEFT), "0 to %g tiles",
                                (double)top));
    if (!lab->setup.shows_sprites || row.width < ink_text_width(ink, TYPE_SMALL,
                                                                "sprite in front"
                                                                "behind a wall") +
                                                     24)
        return;
    box_cut_right(
        &row, ink_text(ink, row, style_of(MISTAKE, TYPE_SMALL, TO_RIGHT), "behind a wall") + 12);
    ink_text(ink, row, style_of(SUCCESS, TYPE_SMALL, TO_RIGHT), "sprite in front");
}

void graph_draw(const Lab *lab, const Ink *ink)
{
    const Fan *fan = &lab->fan;
    Box box = lab->layout.graph;
    Ink within = ink_within(ink, box);
    float top = graph_top(lab);
    Vec last = {0};
    ink_fill(ink, box, CARD);
    for (int i = 0; i < fan->lens.rays; i++) {
        const FanRay *ray = &fan->rays[i];
        Box bar = strip_in(lab, ink, below_depth(box, ray->depth, top), i);
        Color color = ray->has_missed ? MISTAKE : ray->impact.found ? RAYS : FAINT;
        ink_fill(&within, bar,
                 color_blend(CARD, i == lab_chosen_index(lab) ? BRIGHT : color,
                             i == lab_chosen_index(lab) && bar.width < 6 ? FULL : FULL / 5));
        Vec left = {bar.x, bar.y}, right = {bar.x + bar.width, bar.y};
        if (bar.width < 2)
            ink_hairline(&within, left, right, color);
        else
            ink_line(&within, left, right, 1.2F, color);
        if (i > 0 && fabsf(last.y - left.y) * ink->scale > 1)
            ink_line(&within, last, left, 1, color);
        last = right;
    }
    if (fan->lens.setup.shows_sprites)
        graph_sprites(lab, &within, top);
    draw_legend(lab, ink, top);
    ink_round_off(ink, box, CORNER, BACKGROUND);
}
