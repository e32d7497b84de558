// How sliders, switches and buttons look.
#include "lab/screen/screen.h"
#include "lab/tour.h"

static Box band(Box box, float height)
{
    return box_inset(box, 0, (box.height - height) / 2);
}

static void draw_slider(const Lab *lab, const Ink *ink, ControlId id, bool is_hovered)
{
    static const char *const units[] = {[SLIDER_FOV] = "°", "", "", ""};
    bool is_idle = id == SLIDER_STEP && lab->setup.method != METHOD_MARCH;
    Box track = band(floorplan_track(&lab->plan, id), 4), filled = track;
    filled.width *= slider_share(lab, id);
    ink_rounded(ink, track, 2, RAISED);
    ink_rounded(ink, filled, 2, is_idle ? FAINT : ACCENT);
    ink_disc(ink, (Vec){filled.x + filled.width, box_centre(track).y}, is_hovered ? 7.5F : 6.5F,
             is_idle ? MUTED : BRIGHT);
    int decimals = id == SLIDER_STEP ? 2 : id == SLIDER_RANGE;
    ink_text(ink, lab->plan.controls[id], style_of(is_idle ? MUTED : BRIGHT, TYPE_BODY, TO_RIGHT),
             "%.*f%s", decimals, (double)slider_value(lab, id), units[id]);
}

static void draw_choice(const Lab *lab, const Ink *ink, ControlId id, bool is_hovered)
{
    Box track = band(floorplan_track(&lab->plan, id), 21);
    float each = track.width / (float)control_choice_count(id);
    ink_rounded(ink, track, 5, RAISED);
    for (int i = 0; i < control_choice_count(id); i++) {
        Box part = box_cut_left(&track, each);
        bool is_chosen = i == control_choice(lab, id);
        if (is_chosen || (is_hovered && box_contains(part, lab->pointer.at)))
            ink_rounded(ink, part, 5, is_chosen ? ACCENT : HOVERED);
        ink_text(
            ink, part,
            style_of(is_chosen ? BACKGROUND : BRIGHT, is_chosen ? TYPE_BOLD : TYPE_BODY, TO_CENTRE),
            "%s", controls[id].choices[i]);
    }
}

static void draw_switch(const Lab *lab, const Ink *ink, ControlId id)
{
    Box row = lab->plan.controls[id];
    Rect pixels = ink_pixels(ink, band(box_cut_right(&row, 32), 17));
    Box track = {(float)pixels.x / ink->scale, (float)pixels.y / ink->scale,
                 (float)pixels.width / ink->scale, (float)pixels.height / ink->scale};
    bool is_on = control_choice(lab, id);
    ink_rounded(ink, track, track.height, is_on ? ACCENT : HOVERED);
    Box end = (is_on ? box_cut_right : box_cut_left)(&track, track.height);
    ink_disc(ink, box_centre(end), end.height / 2 - 2, is_on ? BRIGHT : MUTED);
}

static void draw_button(const Lab *lab, const Ink *ink, ControlId id, bool is_hovered)
{
    const Control *control = &controls[id];
    Box box = lab->plan.controls[id];
    bool is_chip = control->kind == KIND_CHIP;
    bool is_lit = is_chip ? control_choice(lab, id)
                          : id == lab->pointer.control || id == BUTTON_TOUR ||
                                (id == BUTTON_TOUR_NEXT && lab->tour.is_done);
    bool finishes = id == BUTTON_TOUR_NEXT && lab->tour.stop == tour_length - 1;
    Color rest = id >= BUTTON_ZOOM_IN ? GLASS : RAISED;
    ink_rounded(ink, box, is_chip ? box.height : 6, is_lit ? ACCENT : is_hovered ? HOVERED : rest);
    if (id >= BUTTON_ZOOM_IN)
        ink_outline(ink, box, 6, 1, color_with_alpha(BRIGHT, 0.16F));
    bool is_symbol = (uint8_t)*control->label > '~' || !control->label[1];
    ink_text(ink, box,
             style_of(is_lit ? BACKGROUND : BRIGHT, is_lit || is_symbol ? TYPE_BOLD : TYPE_BODY,
                      TO_CENTRE),
             "%s", finishes ? "Finish" : control->label);
}

void control_draw(const Lab *lab, const Ink *ink, ControlId id, bool is_hovered)
{
    const Control *control = &controls[id];
    Box box = lab->plan.controls[id];
    bool is_row = control->kind < KIND_CHIP;
    bool is_wanted =
        lab->tour.stop != NO_TOUR && !lab->tour.is_done && tour_stops[lab->tour.stop].control == id;
    if (is_wanted || id == lab->focus)
        ink_outline(ink, is_row ? box_inset(box, -6, -1) : box_inset(box, -3, -3), 8, 1.5F,
                    id == lab->focus ? BRIGHT : RAYS);
    if (is_row)
        ink_text(ink, box,
                 style_of(is_wanted    ? RAYS
                          : is_hovered ? BRIGHT
                                       : MUTED,
                          TYPE_BODY, TO_LEFT),
                 "%s", control->label);
    switch (control->kind) {
    case KIND_SLIDER: draw_slider(lab, ink, id, is_hovered); break;
    case KIND_CHOICE: draw_choice(lab, ink, id, is_hovered); break;
    case KIND_SWITCH: draw_switch(lab, ink, id); break;
    default: draw_button(lab, ink, id, is_hovered);
    }
}
