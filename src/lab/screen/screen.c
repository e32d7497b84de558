// The frame round the views: the header or the tour, the cards, and a line of help.
#include "lab/screen/screen.h"

#include <stdio.h>

#include "lab/state.h"
#include "lab/tour.h"

static void draw_header(const Lab *lab, const Ink *ink)
{
    const MapDef *map = lab->world->map;
    Box room = box_inset(lab->layout.header, 4, 0);
    room.width = lab->layout.controls[BUTTON_TOUR].x - room.x - 8;
    Ink within = ink_within(ink, room);
    box_cut_left(&room, ink_text(ink, room, style_of(RAYS, TYPE_TITLE, TO_LEFT), "Ray lab") + 16);
    Style style = style_of(MUTED, TYPE_BODY, TO_LEFT);
    if (lab_is_own_room(lab->world->map))
        ink_text(&within, room, style, "How a flat grid becomes 3D");
    else
        ink_text(&within, room, style, "%s  ·  %s", lab->world->game->title,
                 map->title ? map->title : map->id.name);
}

static void draw_tour(const Lab *lab, const Ink *ink)
{
    const TourStop *stop = &tour_stops[lab->tour.stop];
    Box room = lab->layout.header;
    ink_rounded(ink, room, CORNER, CARD);
    ink_outline(ink, room, CORNER, 1, color_with_alpha(ACCENT, 0.45F));
    Box side = box_inset(box_cut_right(&room, 172), 10, 8), progress = box_cut_top(&side, 26);
    for (int i = 0; i < tour_length; i++)
        ink_disc(ink, box_centre(box_cut_left(&progress, 118 / (float)tour_length)),
                 i == lab->tour.stop ? 4 : 2.5F, i <= lab->tour.stop ? ACCENT : HOVERED);
    room = box_inset(room, 14, 5);
    ink_text(ink, box_cut_top(&room, 26), style_of(BRIGHT, TYPE_TITLE, TO_LEFT),
             IN_ACCENT "%d" IN_PLAIN "  %s", lab->tour.stop + 1, stop->title);
    box_cut_top(&room,
                ink_paragraph(ink, room, style_of(BRIGHT, TYPE_BODY, TO_LEFT), 17, stop->text) + 3);
    Color color = lab->tour.is_done ? SUCCESS : RAYS;
    Box mark = box_cut_left(&room, lab->tour.is_done ? 18 : 32);
    ink_text(ink, box_cut_top(&mark, 17), style_of(color, TYPE_BOLD, TO_LEFT), "%s",
             lab->tour.is_done ? "✓" : "Try:");
    ink_paragraph(ink, room, style_of(color, TYPE_BODY, TO_LEFT), 17,
                  lab->tour.is_done ? stop->moral : stop->task);
}

static void draw_counts(const Lab *lab, const Ink *ink)
{
    const Fan *fan = &lab->fan;
    bool marches = fan->lens.setup.method == METHOD_MARCH;
    Box title = card_inside(lab->layout.casting), counts = lab->layout.counts;
    ink_text(ink, box_cut_left(&counts, 88), style_of(MUTED, TYPE_BODY, TO_LEFT), "Steps taken");
    ink_text(ink, box_cut_left(&counts, counts.width / 2),
             style_of(marches ? RAYS : FAINT, TYPE_BODY, TO_CENTRE), "%s%d",
             marches ? "" : "about ", fan->march_steps);
    ink_text(ink, counts, style_of(marches ? FAINT : RAYS, TYPE_BODY, TO_CENTRE), "%d",
             fan->dda_steps);
    if (fan->misses)
        ink_text(ink, box_cut_top(&title, CARD_TITLE), style_of(MISTAKE, TYPE_SMALL, TO_RIGHT),
                 "%d missed a corner", fan->misses);
}

#define KEY(names) IN_BRIGHT names IN_PLAIN

static const char *advice_for(Grip grip)
{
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
               "sprites; "
               "red parts are behind a wall.";
    default:
        return KEY("W A S D") " or " KEY("arrows") " walk  ·  " KEY("Shift") " sprints  ·  " //
            KEY("Space") " opens  ·  " KEY("[ ]") " choose a ray  ·  "                       //
            KEY(", .") " step along it  ·  " KEY("Tab") " goes through the controls";
    }
}

static void draw_footer(const Lab *lab, const Ink *ink, Target target)
{
    const ControlSpec *control = &control_specs[lab->focus ? lab->focus : target.control];
    const char *keys = lab->focus && control->kind == CONTROL_SLIDER ? "← →" : control->key_label;
    char text[320];
    snprintf(text, sizeof text, "%s%s%s", control->hint ? control->hint : advice_for(target.grip),
             keys ? "   Key: " IN_BRIGHT : "", keys ? keys : "");
    ink_paragraph(ink, box_inset(lab->layout.footer, 4, 5), style_of(MUTED, TYPE_SMALL, TO_LEFT),
                  16, text);
}

// The views and cards paint all but their own corners.
static void draw_background(const LabLayout *layout, const Ink *ink)
{
    Box panels[] = {layout->map,     layout->picture, layout->graph,    layout->overlays,
                    layout->casting, layout->drawing, layout->inspector};
    for (int i = 0; i < COUNT_OF(panels); i++)
        panels[i] = box_inset(panels[i], 0, CORNER + 1);
    ink_fill_around(ink, panels, COUNT_OF(panels), BACKGROUND);
}

void screen_draw(Lab *lab, const Ink *ink)
{
    const LabLayout *layout = &lab->layout;
    draw_background(layout, ink);
    (lab->tour.stop == NO_TOUR ? draw_header : draw_tour)(lab, ink);
    map_draw(lab, ink);
    picture_view_draw(lab, ink);
    graph_draw(lab, ink);
    card_draw(ink, layout->overlays, "See the game think");
    card_draw(ink, layout->casting, "Casting the rays");
    card_draw(ink, layout->drawing, "Drawing the picture");
    draw_counts(lab, ink);
    inspector_draw(lab, ink);
    Target target =
        lab->pointer.grip ? (Target){lab->pointer.grip, lab->pointer.control} : pointer_target(lab);
    for (ControlId id = SLIDER_FOV; id < CONTROLS; id++) {
        Control control = panel_control(lab, id);
        control.is_hovered = id == target.control;
        if (control.box.width > 0)
            control_draw(ink, &control, lab->pointer.at);
    }
    draw_footer(lab, ink, target);
}
