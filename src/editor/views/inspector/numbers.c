// The editor of a number: typed, dragged by its label, or slid where its range is small.
#include <string.h>

#include "editor/views/inspector/parts.h"

#define POINTS_A_STEP 3.0F

static bool is_whole(const Field *field)
{
    return field->type == A_WHOLE || field->type == A_WHOLES || field->type == A_RANGE;
}

static bool is_time(const Field *field)
{
    return field->type == A_TIME || field->type == A_TIME_RANGE;
}

static SliderRange range_of(const Field *field)
{
    float span = (float)field->high - (float)field->low;
    if (is_time(field))
        return (SliderRange){0, 3600, 0.05F};
    float grain = is_whole(field) || span >= 170 ? 1 : span > 16 ? 0.1F : span > 2 ? 0.05F : 0.01F;
    // Beyond this a float has no room for steps of one.
    return span > 0 ? (SliderRange){fmaxf((float)field->low, -1e7F),
                                    fminf((float)field->high, 1e7F), grain}
                    : (SliderRange){-30000, 30000, grain};
}

// Shares, per cents and a few steps.
static bool has_slider(const Field *field)
{
    int span = field->high - field->low;
    return field->type == A_NUMBER
               ? span > 0 && span <= 2
               : field->type == A_WHOLE && (span == 100 || (span > 0 && span <= 10 &&
                                                            strcmp(field->name, "storey") != 0));
}

// False for what is not one plain number, such as a range or one for each skill.
static bool read_number(const Row *row, float *number)
{
    const char *text = row->shown ? row->shown : "0";
    Fixed value = 0;
    const char *rest = fixed_parse(text + strspn(text, BLANKS), &value);
    *number = fixed_to_float(value);
    return rest && !rest[strspn(rest, BLANKS)];
}

// With a point whatever the locale, and in as few digits as it takes.
static const char *number_text(Editor *editor, SliderRange range, float number)
{
    float steps = roundf(clamp_float(number, range.low, range.high) / range.grain);
    int hundredths = (int)fabsf(steps) * (int)lroundf(range.grain * 100), part = hundredths % 100;
    const char *whole = words(editor, "%s%d", steps < 0 ? "-" : "", hundredths / 100);
    return !part ? whole
                 : words(editor, "%s.%0*d", whole, part % 10 ? 2 : 1, part % 10 ? part : part / 10);
}

static void run_scrub(Row *row, Box label, float number)
{
    Gui *gui = &row->editor->gui;
    SliderRange range = range_of(row->field);
    float *from = &row->editor->inspector->dragged_from.x;
    Drag drag = gui_drag(gui, key_within(row->key, 1), label);
    gui_name(gui, label, words(row->editor, "%s label", row->label));
    if (drag.began)
        *from = number;
    float steps = (gui->event.pointer.x - drag.from.x) / POINTS_A_STEP;
    if (drag.has_strayed)
        row_drag(row, drag, number_text(row->editor, range, *from + steps * range.grain));
    else if (drag.ended)
        gui_focus(gui, row->key);
    if (drag.is_held || gui_hovers(gui, label)) {
        float width = fminf(ink_text_width(&gui->ink, TYPE_BODY, row->label), label.width - 20);
        float y = label.y + label.height - 4;
        ink_dashes(&gui->ink, (Vec){label.x, y}, (Vec){label.x + width, y}, 1,
                   drag.is_held ? ACCENT : FAINT);
    }
}

static void run_slider(Row *row, Box box, float number)
{
    Gui *gui = &row->editor->gui;
    SliderRange range = range_of(row->field);
    Drag drag = gui_drag(gui, key_within(row->key, 2), box);
    Box track = box_inset(box, 7, box.height / 2 - 2), filled = track;
    float share = (gui->event.pointer.x - track.x) / track.width;
    gui_name(gui, box, words(row->editor, "%s slider", row->label));
    if (drag.is_held || drag.ended || drag.is_cancelled)
        row_drag(row, drag, number_text(row->editor, range, slider_value_at(range, share)));
    filled.width *= clamp_float(slider_share_of(range, number), 0, 1);
    ink_rounded(&gui->ink, track, 2, HOVERED);
    ink_rounded(&gui->ink, filled, 2, row->value ? ACCENT : FAINT);
    ink_disc(&gui->ink, (Vec){filled.x + filled.width, box_centre(track).y},
             drag.is_held || gui_hovers(gui, box) ? 6.5F : 5.5F, row->value ? BRIGHT : MUTED);
}

void number_run(Row *row, Box label, Box box)
{
    float number = 0;
    bool is_plain = read_number(row, &number) && row->field->count != 2;
    if (is_plain)
        run_scrub(row, label, number);
    if (is_plain && has_slider(row->field) && (row->shown || !row->field->given) &&
        box.width > 110) {
        Box slider = box;
        box = box_cut_left(&slider, 52);
        box_cut_left(&slider, 3);
        run_slider(row, slider, number);
    }
    // A first click selects all of it, to be typed over.
    if (!gui_typed(&row->editor->gui, row->key) &&
        gui_drag(&row->editor->gui, key_within(row->key, 3), box).began)
        gui_focus(&row->editor->gui, row->key);
    row_text_run(row, box);
    if (is_plain && is_time(row->field))
        gui_label(&row->editor->gui, box_inset(box, 8, 0), style_of(FAINT, TYPE_SMALL, TO_RIGHT),
                  "s");
}
