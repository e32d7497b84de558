// The frame round the views: the header or the tour, the cards, and a line of help.
#include "lab/screen/screen.h"

#include <stdio.h>

#include "lab/state.h"
#include "lab/tour.h"

// The name of the map is left out where it has no room.
static void draw_header(const Lab *lab, const Ink *ink)
{
    const MapDef *map = lab->world->map;
    Box room = lab->layout.title;
    char about[256] = "How a flat grid becomes 3D";
    if (!map_is_for_lab(map))
        snprintf(about, sizeof about, "%s  ·  %s", lab->world->game->title,
                 map->title ? map->title : map->id.name);
    box_cut_left(&room, ink_text(ink, room, style_of(RAYS, TYPE_TITLE, TO_LEFT), "Ray lab") + 16);
    if (ink_text_width(ink, TYPE_BODY, about) <= room.width)
        ink_text(ink, room, style_of(MUTED, TYPE_BODY, TO_LEFT), "%s", about);
}

float lesson_draw(const Ink *ink, Box room, const char *text, const char *remark, bool is_done)
{
    float top = room.y;
    box_cut_top(&room,
                ink_paragraph(ink, room, style_of(BRIGHT, TYPE_BODY, TO_LEFT), 17, text) + 3);
    Color color = is_done ? SUCCESS : RAYS;
    Box mark = box_cut_left(&room, is_done ? 18 : 34);
    ink_text(ink, box_cut_top(&mark, 17), style_of(color, TYPE_BOLD, TO_LEFT), "%s",
             is_done ? "✓" : "Try:");
    return room.y - top + ink_paragraph(ink, room, style_of(color, TYPE_BODY, TO_LEFT), 17, remark);
}

static void draw_tour(const Lab *lab, const Ink *ink)
{
    const TourStop *stop = &tour_stops[lab->tour.stop];
    Box title = lab->layout.title, progress = box_cut_right(&title, 130);
    ink_rounded(ink, lab->layout.header, CORNER, CARD);
    ink_outline(ink, lab->layout.header, CORNER, 1, color_with_alpha(ACCENT, 0.45F));
    for (int i = 0; i < tour_length; i++)
        ink_disc(ink, box_centre(box_cut_left(&progress, 118 / (float)tour_length)),
                 i == lab->tour.stop ? 4 : 2.5F, i <= lab->tour.stop ? ACCENT : HOVERED);
    ink_text(ink, title, style_of(BRIGHT, TYPE_TITLE, TO_LEFT), IN_ACCENT "%d" IN_PLAIN "  %s",
             lab->tour.stop + 1, stop->title);
    lesson_draw(ink, lab->layout.lesson, stop->text, tour_remark(lab), tour_is_done(lab));
}

static void draw_counts(const Lab *lab, const Ink *ink)
{
    const Fan *fan = &lab->fan;
    bool marches = fan->lens.setup.method == METHOD_MARCH;
    Box title = card_inside(lab->layout.cards[CARD_CASTING]), counts = lab->layout.counts;
    Control method = panel_control(lab, CHOICE_METHOD);
    Box label = box_cut_left(&counts, control_track(&method).x - counts.x);
    ink_text(ink, label, style_of(MUTED, TYPE_BODY, TO_LEFT), "Steps taken");
    ink_text(ink, box_cut_left(&counts, counts.width / 2),
             style_of(marches ? RAYS : FAINT, TYPE_BODY, TO_CENTRE), "%d", fan->march_steps);
    ink_text(ink, counts, style_of(marches ? FAINT : RAYS, TYPE_BODY, TO_CENTRE), "%d",
             fan->dda_steps);
    if (fan->misses)
        ink_text(ink,
                 lab->layout.is_for_fingers ? box_inset(label, 20, 0)
                                            : box_cut_top(&title, CARD_TITLE),
                 style_of(MISTAKE, TYPE_SMALL, TO_RIGHT), "%d missed", fan->misses);
}

static void draw_cards(const Lab *lab, const Ink *ink)
{
    static const char *const titles[CARDS] = {"Casting the rays", "Drawing the picture", NULL,
                                              "See the game think"};
    for (Card card = 0; card < CARDS; card++) {
        if (lab->layout.cards[card].width <= 0)
            continue;
        if (card == CARD_RAY)
            inspector_draw(lab, ink);
        else
            card_draw(ink, lab->layout.cards[card], lab->layout.is_for_fingers ? "" : titles[card]);
        if (card == CARD_CASTING)
            draw_counts(lab, ink);
    }
}

#define KEY(names) IN_BRIGHT names IN_PLAIN

// It names only the lab's own keys, which cannot be rebound.
static const char *advice_for(const Lab *lab, Grip grip, bool has_keys)
{
    if (grip == GRIP_GRAPH && lab_shows_heights(lab))
        return "The solids along the chosen ray.  Amber rows are still open; the others have met a "
               "floor (green), a ceiling (pink) or a wall (white).";
    if (!has_keys && grip != GRIP_GRAPH)
        return KEY("Tap") " the map to build a wall, or the picture to inspect a ray.  " //
            KEY("Drag") " to pan, to turn or to move a thing.";
    switch (grip) {
    case GRIP_MAP:
        return KEY("Click") " to build or remove a wall, or to work a door.  " //
            KEY("Drag") " to pan.  " KEY("Wheel") " to zoom.";
    case GRIP_ACTOR: return KEY("Drag") " to move it.";
    case GRIP_HEADING: return KEY("Drag") " to turn.";
    case GRIP_PICTURE:
        return KEY("Point") " at a column to inspect its ray.  " //
            KEY("Click") " to pin it, or to let it go.  " KEY("Drag") " to turn.";
    case GRIP_GRAPH:
        return "The depth of each column's wall, with further ones higher.  Green bars are "
               "sprites; red parts are behind a wall.";
    default:
        return "Walk and open doors as in play  ·  " KEY("[ ]") " choose a ray  ·  " //
            KEY(", .") " step along it  ·  " KEY("Tab") " goes through the controls";
    }
}

static void draw_footer(const Lab *lab, const Ink *ink, Target target)
{
    const ControlSpec *control = &control_specs[lab->focus ? lab->focus : target.control];
    bool has_keys = !lab->surroundings.is_touched;
    const char *keys = lab->focus && control->kind == CONTROL_SLIDER   ? "← →"
                       : has_keys && !lab_key_walks(lab, control->key) ? control->key_label
                                                                       : NULL;
    char text[320];
    snprintf(text, sizeof text, "%s%s%s",
             control->hint ? control->hint : advice_for(lab, target.grip, has_keys),
             keys ? "   Key: " IN_BRIGHT : "", keys ? keys : "");
    ink_paragraph(ink, box_inset(lab->layout.footer, 4, 5), style_of(MUTED, TYPE_SMALL, TO_LEFT),
                  16, text);
}

// The views and cards paint all but their own corners.
static void draw_background(const LabLayout *layout, const Ink *ink)
{
    Box panels[3 + CARDS] = {layout->map, layout->picture, layout->graph};
    int count = 3;
    for (Card card = 0; card < CARDS; card++) {
        if (layout->cards[card].width > 0)
            panels[count++] = layout->cards[card];
    }
    for (int i = 0; i < count; i++)
        panels[i] = box_inset(panels[i], 0, CORNER + 1);
    ink_fill_around(ink, panels, count, BACKGROUND);
}

void screen_draw(Lab *lab, const Ink *ink)
{
    const LabLayout *layout = &lab->layout;
    draw_background(layout, ink);
    (lab->tour.stop == NO_TOUR ? draw_header : draw_tour)(lab, ink);
    map_draw(lab, ink);
    picture_view_draw(lab, ink);
    (lab_shows_heights(lab) ? intervals_draw_section : graph_draw)(lab, ink);
    draw_cards(lab, ink);
    Target target =
        lab->pointer.grip ? (Target){lab->pointer.grip, lab->pointer.control} : pointer_target(lab);
    for (ControlId id = SLIDER_FOV; id < CONTROLS; id++) {
        Control control = panel_control(lab, id);
        control.is_hovered = id == target.control;
        if (control.box.width > 0)
            control_draw(ink, &control, lab->pointer.at);
    }
    if (layout->footer.width > 0)
        draw_footer(lab, ink, target);
}
