#include "ui/controls.h"

#include <string.h>

#define TRACK_SLACK 11.0F // a press this far before a track still counts as on it
#define FINGER_KNOB 9.0F  // the radius of a slider's knob
#define LABEL_ABOVE 22.0F // the height of a label that is above its track

enum { NOTCHES = 40, REPEAT_AFTER = 28, REPEAT_EVERY = 7 };

// ---- What the pointer means ---------------------------------------------------------------------

Box control_track(const Control *control)
{
    Box box = control->box;
    if (control->is_for_finger)
        return box_inset(box, control->kind == CONTROL_SLIDER ? FINGER_KNOB : 0, 0);
    box_cut_left(&box, control->label_width);
    if (control->kind == CONTROL_SLIDER) {
        box_cut_left(&box, 6);
        box_cut_right(&box, 44);
    }
    return box;
}

float control_share_at(const Control *control, Vec pointer)
{
    Box track = control_track(control);
    return (pointer.x - track.x) / track.width;
}

int control_choice_at(const Control *control, Vec pointer)
{
    int choice = (int)(control_share_at(control, pointer) * (float)control->choice_count);
    return clamp_int(choice, 0, control->choice_count - 1);
}

bool control_is_on_label(const Control *control, Vec pointer)
{
    return pointer.x < control_track(control).x - TRACK_SLACK;
}

bool control_has_both(const Control *control, Vec first, Vec second)
{
    return box_contains(control->box, first) && box_contains(control->box, second) &&
           (control->kind != CONTROL_CHOICE ||
            control_choice_at(control, first) == control_choice_at(control, second));
}

bool control_repeats(ControlKind kind, int tics)
{
    return kind == CONTROL_PEDAL ||
           (kind == CONTROL_REPEATER && tics >= REPEAT_AFTER && tics % REPEAT_EVERY == 0);
}

bool control_works_on_release(ControlKind kind, int tics)
{
    return kind == CONTROL_REPEATER ? tics < REPEAT_AFTER
                                    : kind != CONTROL_SLIDER && kind != CONTROL_PEDAL;
}

// ---- A slider's values --------------------------------------------------------------------------

static float nearest_value(SliderRange range, float value)
{
    return fminf(fmaxf(roundf(value / range.grain) * range.grain, range.low), range.high);
}

float slider_share_of(SliderRange range, float value)
{
    return range.is_logarithmic ? logf(value / range.low) / logf(range.high / range.low)
                                : (value - range.low) / (range.high - range.low);
}

float slider_value_at(SliderRange range, float share)
{
    share = clamp_float(share, 0, 1);
    return nearest_value(range, range.is_logarithmic
                                    ? range.low * powf(range.high / range.low, share)
                                    : range.low + (range.high - range.low) * share);
}

float slider_nudged(SliderRange range, float value, int way)
{
    float next = slider_value_at(range, slider_share_of(range, value) + (float)way / NOTCHES);
    return fabsf(next - value) < range.grain / 2
               ? nearest_value(range, value + (float)way * range.grain)
               : next;
}

// ---- Drawing ------------------------------------------------------------------------------------

static Box band(Box box, float height)
{
    return box_inset(box, 0, (box.height - height) / 2);
}

static bool has_label_above(const Control *control)
{
    return control->is_for_finger && control->kind < CONTROL_SWITCH && *control->label;
}

static Box label_line(const Control *control)
{
    Box box = control->box;
    return has_label_above(control) ? box_cut_top(&box, LABEL_ABOVE) : box;
}

static Box track_line(const Control *control)
{
    Box track = control_track(control);
    box_cut_top(&track, has_label_above(control) ? LABEL_ABOVE : 0);
    return track;
}

static void draw_slider(const Ink *ink, const Control *control)
{
    Box track = band(track_line(control), 4), filled = track;
    float knob = (control->is_for_finger ? FINGER_KNOB : 7.5F) - (control->is_hovered ? 0.0F : 1);
    Color color = control->is_idle ? MUTED : BRIGHT;
    filled.width *= control->share;
    ink_rounded(ink, track, 2, RAISED);
    ink_rounded(ink, filled, 2, control->is_idle ? FAINT : ACCENT);
    ink_disc(ink, (Vec){filled.x + filled.width, box_centre(track).y}, knob, color);
    ink_text(ink, label_line(control), style_of(color, TYPE_BODY, TO_RIGHT), "%s", control->value);
}

static void draw_choice(const Ink *ink, const Control *control, Vec pointer)
{
    Box track = track_line(control);
    track = band(track, control->is_for_finger ? track.height * 0.88F : 21);
    float each = track.width / (float)control->choice_count;
    ink_rounded(ink, track, 5, RAISED);
    for (int i = 0; i < control->choice_count; i++) {
        Box part = box_cut_left(&track, each);
        bool is_chosen = i == control->choice;
        if (is_chosen || (control->is_hovered && box_contains(part, pointer)))
            ink_rounded(ink, part, 5, is_chosen ? ACCENT : HOVERED);
        Style style =
            style_of(is_chosen ? BACKGROUND : BRIGHT, is_chosen ? TYPE_BOLD : TYPE_BODY, TO_CENTRE);
        ink_text(ink, part, style, "%s", control->choices[i]);
    }
}

static void draw_switch(const Ink *ink, const Control *control)
{
    Box row = control->box;
    Rect pixels = ink_pixels(ink, band(box_cut_right(&row, 32), 17));
    Box track = {(float)pixels.x / ink->scale, (float)pixels.y / ink->scale,
                 (float)pixels.width / ink->scale, (float)pixels.height / ink->scale};
    ink_rounded(ink, track, track.height, control->is_on ? ACCENT : HOVERED);
    Box end = (control->is_on ? box_cut_right : box_cut_left)(&track, track.height);
    ink_disc(ink, box_centre(end), end.height / 2 - 2, control->is_on ? BRIGHT : MUTED);
}

static void draw_button(const Ink *ink, const Control *control)
{
    float gap = !control->is_for_finger ? 0.0F : control->floats ? 7.0F : 3;
    Box box = box_inset(control->box, gap, gap);
    bool is_lit = control->is_on;
    Color unlit = control->is_hovered ? HOVERED : control->floats ? GLASS : RAISED;
    ink_rounded(ink, box, control->kind == CONTROL_CHIP ? box.height : 6, is_lit ? ACCENT : unlit);
    if (control->floats)
        ink_outline(ink, box, 6, 1, color_with_alpha(BRIGHT, 0.16F));
    bool is_symbol = (uint8_t)*control->label > '~' || strlen(control->label) == 1;
    Style style = style_of(is_lit ? BACKGROUND : BRIGHT,
                           is_lit || is_symbol ? TYPE_BOLD : TYPE_BODY, TO_CENTRE);
    ink_text(ink, box, style, "%s", control->label);
}

void control_draw(const Ink *ink, const Control *control, Vec pointer)
{
    Box box = control->box;
    bool is_row = control->kind < CONTROL_CHIP;
    float margin = control->is_for_finger ? 0.0F : 3;
    if (control->is_marked || control->is_focused)
        ink_outline(ink, is_row ? box_inset(box, -6, -1) : box_inset(box, -margin, -margin), 8,
                    1.5F, control->is_focused ? BRIGHT : AMBER);
    Color color = control->is_marked ? AMBER : control->is_hovered ? BRIGHT : MUTED;
    if (is_row)
        ink_text(ink, label_line(control), style_of(color, TYPE_BODY, TO_LEFT), "%s",
                 control->label);
    switch (control->kind) {
    case CONTROL_SLIDER: draw_slider(ink, control); break;
    case CONTROL_CHOICE: draw_choice(ink, control, pointer); break;
    case CONTROL_SWITCH: draw_switch(ink, control); break;
    default: draw_button(ink, control);
    }
}

Box card_inside(Box card)
{
    return box_inset(card, 12, 4);
}

void card_draw(const Ink *ink, Box card, const char *title)
{
    Box inside = card_inside(card);
    ink_rounded(ink, card, CORNER, CARD);
    ink_text(ink, box_cut_top(&inside, CARD_TITLE), style_of(BRIGHT, TYPE_BOLD, TO_LEFT), "%s",
             title);
}

void label_draw(const Ink *ink, Vec at, Justify justify, Color color, const char *text)
{
    float width = ink_text_width(ink, TYPE_SMALL, text) + 14;
    Box box = {at.x - width * (float)justify / 2, at.y - 9, width, 18};
    ink_rounded(ink, box, 5, GLASS);
    ink_text(ink, box, style_of(color, TYPE_SMALL, TO_CENTRE), "%s", text);
}
