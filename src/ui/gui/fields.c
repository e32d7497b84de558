// Text fields: how they look, and what the pointer and the keys do in the one that has the focus.
#include <string.h>

#include "base/utf8.h"
#include "ui/gui/lines.h"
#include "ui/gui/memory.h"

#define LEADING 17.0F
#define PADDING_X 7.0F
#define PADDING_Y 4.0F
#define SELECTED 0xff2b5384U

void gui_focus(Gui *gui, GuiId id)
{
    GuiMemory *memory = gui_memory(gui);
    if (memory)
        memory->focus = (Focus){id, memory->pass, .is_new = true, .typing = memory->focus.typing};
}

bool gui_is_typing(const Gui *gui)
{
    return gui->memory && gui->memory->focus.id;
}

const char *gui_typed(const Gui *gui, GuiId id)
{
    const Focus *focus = gui_is_typing(gui) ? &gui->memory->focus : NULL;
    return focus && focus->id == id && !focus->is_new ? typing_text(&focus->typing) : NULL;
}

float gui_text_height(const Gui *gui, float width, const char *text)
{
    int lines = text_line_count(&gui->ink, TYPE_BODY, text, width - 2 * PADDING_X);
    return (float)lines * LEADING + 2 * PADDING_Y;
}

// ---- Where the letters are, from the corner of the text -----------------------------------------

static TextLine line_at(const Ink *ink, const Focus *focus, int start)
{
    return text_line_at(ink, TYPE_BODY, typing_text(&focus->typing), start,
                        focus->wraps ? focus->box.width : INFINITY);
}

static float width_between(const Ink *ink, const Focus *focus, int from, int to)
{
    const char *text = typing_text(&focus->typing);
    return ink_span_width(ink, TYPE_BODY, text + from, text + to);
}

// Its top.
static Vec caret_spot(const Ink *ink, const Focus *focus)
{
    int caret = focus->typing.caret;
    float y = 0;
    TextLine line = line_at(ink, focus, 0);
    for (; line.next >= 0 && line.next <= caret; line = line_at(ink, focus, line.next))
        y += LEADING;
    return (Vec){width_between(ink, focus, line.start, caret), y};
}

static int place_at(const Ink *ink, const Focus *focus, Vec spot)
{
    const char *text = typing_text(&focus->typing);
    TextLine line = line_at(ink, focus, 0);
    for (int row = floor_int(spot.y / LEADING); row > 0 && line.next >= 0; row--)
        line = line_at(ink, focus, line.next);
    int before = line.start + text_that_fits(ink, TYPE_BODY, text + line.start,
                                             line.end - line.start, fmaxf(spot.x, 0));
    int after = min_int(before + max_int(utf8_size(text + before), 1), line.end);
    float left = width_between(ink, focus, line.start, before);
    return spot.x > (left + width_between(ink, focus, line.start, after)) / 2 ? after : before;
}

static void follow_caret(const Ink *ink, Focus *focus)
{
    Vec spot = caret_spot(ink, focus), *scrolled = &focus->scrolled;
    if (focus->wraps) {
        scrolled->y = clamp_float(scrolled->y, spot.y + LEADING - focus->box.height, spot.y);
        return;
    }
    float spare = ink_text_width(ink, TYPE_BODY, typing_text(&focus->typing)) - focus->box.width;
    scrolled->x = clamp_float(scrolled->x, spot.x - focus->box.width, spot.x);
    scrolled->x = clamp_float(scrolled->x, 0, fmaxf(spare, 0));
}

// ---- The keys -----------------------------------------------------------------------------------

// Returns whether the key is one that moves by the lines of a wrapped text.
static bool move_by_lines(const Ink *ink, Focus *focus, GuiEvent event)
{
    Vec spot = caret_spot(ink, focus);
    switch (event.key | (event.modifiers & GUI_CONTROL)) {
    case GUI_UP: spot.y -= LEADING; break;
    case GUI_DOWN: spot.y += LEADING; break;
    case GUI_HOME: spot.x = 0; break;
    case GUI_END: spot.x = 2 * focus->box.width; break;
    default: return false;
    }
    spot.y += LEADING / 2;
    typing_move(&focus->typing, place_at(ink, focus, spot), event.modifiers & GUI_SHIFT);
    return true;
}

// Ctrl with Alt is how some keyboards type signs.
static bool is_command(GuiEvent event)
{
    return event.key >= GUI_F1 ||
           (event.key && (event.modifiers & (GUI_CONTROL | GUI_ALT)) == GUI_CONTROL);
}

static FocusAnswer handle_key(Gui *gui, Focus *focus, GuiEvent event)
{
    Typing *typing = &focus->typing;
    int shortcut = event.key | event.modifiers;
    bool is_on_cover = gui_is_covered(gui);
    if ((focus->wraps && move_by_lines(&gui->ink, focus, event)) ||
        typing_key(typing, shortcut, gui->clipboard, focus->wraps))
        return FOCUS_TAKES;
    if (focus->wraps && shortcut == (GUI_SHIFT | GUI_ENTER)) {
        typing_insert(typing, "\n", true);
        return FOCUS_TAKES;
    }
    switch (event.key) {
    case GUI_TAB: return FOCUS_MOVES;
    case GUI_ENTER: return is_on_cover ? FOCUS_GIVES_WAY : FOCUS_ENDS;
    case GUI_UP:
    case GUI_DOWN: return is_on_cover ? FOCUS_IGNORES : FOCUS_TAKES;
    case GUI_ESCAPE: {
        bool was_changed = typing_is_changed(typing);
        typing_revert(typing);
        return is_on_cover && !was_changed ? FOCUS_GIVES_WAY : FOCUS_ENDS;
    }
    default: return is_command(event) ? FOCUS_GIVES_WAY : FOCUS_TAKES;
    }
}

FocusAnswer focus_handle(Gui *gui, GuiEvent event)
{
    Focus *focus = &gui->memory->focus;
    if (!focus->id || focus->is_new)
        return FOCUS_IGNORES;
    switch (event.kind) {
    case GUI_PRESS:
        return box_contains(focus->reach, event.pointer) ? FOCUS_IGNORES : FOCUS_GIVES_WAY;
    case GUI_BLUR: return FOCUS_IS_INTERRUPTED;
    case GUI_TEXT:
        if (event.text && (uint8_t)*event.text >= ' ')
            typing_insert(&focus->typing, event.text, focus->wraps);
        focus->follows = true;
        return FOCUS_TAKES;
    case GUI_KEY: focus->follows = true; return handle_key(gui, focus, event);
    default: return FOCUS_IGNORES;
    }
}

// ---- Drawing ------------------------------------------------------------------------------------

static void draw_typing(const Ink *ink, const Focus *focus)
{
    const Typing *typing = &focus->typing;
    const char *text = typing_text(typing);
    int from = min_int(typing->caret, typing->anchor), to = max_int(typing->caret, typing->anchor);
    Vec corner = {focus->box.x - focus->scrolled.x, focus->box.y - focus->scrolled.y};
    Box row = {corner.x, corner.y, focus->box.width, LEADING};
    for (int start = 0; start >= 0 && row.y < focus->box.y + focus->box.height; row.y += LEADING) {
        TextLine line = line_at(ink, focus, start);
        if (from < to && from <= line.end && to > line.start) {
            float left = width_between(ink, focus, start, max_int(from, start));
            float right = width_between(ink, focus, start, min_int(to, line.end));
            ink_fill(ink, (Box){row.x + left - 0.5F, row.y, right - left + 1.5F, LEADING},
                     SELECTED);
        }
        ink_span(ink, row, (Style){BRIGHT}, text + start, text + line.end);
        start = line.next;
    }
    Vec caret = caret_spot(ink, focus);
    if (from == to)
        ink_fill(ink, (Box){corner.x + caret.x, corner.y + caret.y + 1, 1.2F, LEADING - 2}, ACCENT);
}

// The last line for which there is room has all the rest, cut short.
static void draw_at_rest(Gui *gui, Box box, Color color, const char *text)
{
    int start = 0;
    while (start >= 0 && box.height >= 2 * LEADING - 0.5F) {
        TextLine line = text_line_at(&gui->ink, TYPE_BODY, text, start, box.width);
        ink_span(&gui->ink, box_cut_top(&box, LEADING), (Style){color}, text + start,
                 text + line.end);
        start = line.next;
    }
    if (start >= 0)
        gui_label(gui, box_cut_top(&box, LEADING), (Style){color}, text + start);
}

static void draw_field(Gui *gui, Box box, Box inner, const Focus *focus, const char *text,
                       const char *hint)
{
    ink_rounded(&gui->ink, box, ROUNDING, WELL);
    ink_outline(&gui->ink, box, ROUNDING, 1, focus ? ACCENT : gui_hovers(gui, box) ? FAINT : EDGE);
    if (hint && !*(focus ? typing_text(&focus->typing) : text))
        draw_at_rest(gui, box_inset(inner, focus ? 2 : 0, 0), FAINT, hint);
    if (focus) {
        Ink within = ink_within(&gui->ink, box_inset(inner, -2, -2));
        draw_typing(&within, focus);
    } else {
        draw_at_rest(gui, inner, BRIGHT, text);
    }
}

// ---- The widgets --------------------------------------------------------------------------------

static void note_order(Gui *gui, GuiId id)
{
    Findings *found = findings_now(gui);
    GuiId focused = gui->memory->focus.id;
    if (!gui_is_on_top(gui))
        return;
    if (id == focused)
        found->field_before = found->last_field;
    else if (found->last_field == focused)
        found->field_after = id;
    found->first_field = found->first_field ? found->first_field : id;
    found->last_field = id;
}

static void select_by_pointer(Gui *gui, Focus *focus, Drag drag)
{
    Typing *typing = &focus->typing;
    int clicks = gui->memory->press.count;
    if (!drag.began && !(drag.moved && clicks == 1))
        return;
    Vec spot = vec_between((Vec){focus->box.x, focus->box.y}, gui->event.pointer);
    typing_move(typing, place_at(&gui->ink, focus, vec_along(spot, focus->scrolled, 1)),
                drag.moved || gui->event.modifiers & GUI_SHIFT);
    if (clicks == 2)
        typing_select_word(typing);
    else if (clicks > 2)
        typing_key(typing, GUI_CONTROL | 'a', gui->clipboard, false);
    focus->follows = true;
}

// Returns the focus if the field has it. `inner` is where its text goes.
static Focus *keep_focus(Gui *gui, GuiId id, Box box, Box inner, const char *text)
{
    Focus *focus = &gui->memory->focus;
    Drag drag = gui_drag(gui, id, box);
    if (drag.began && focus->id != id)
        gui_focus(gui, id);
    note_order(gui, id);
    if (focus->id != id)
        return NULL;
    if (focus->is_new && !drag.began)
        gui_reveal(gui, box);
    if (!gui_is_on_top(gui) && !focus->is_new)
        focus->is_covered = true;
    if (focus->is_new && !typing_start(&focus->typing, text))
        return NULL;
    focus->is_new = false;
    focus->seen = gui->memory->pass;
    focus->reach = box_overlap(box, region_now(gui)->visible);
    if (focus->box.height != inner.height) // it has grown with its text
        focus->scrolled = (Vec){0}, focus->follows = true;
    focus->box = inner;
    focus->wraps = inner.height > LEADING;
    select_by_pointer(gui, focus, drag);
    if (focus->follows)
        follow_caret(&gui->ink, focus);
    focus->follows = false;
    return focus;
}

static const char *run_field(Gui *gui, GuiId id, Box box, Box inner, const char *text,
                             const char *hint)
{
    bool wraps = box.height >= 2 * LEADING + PADDING_Y;
    inner = box_inset(inner, PADDING_X, PADDING_Y);
    if (wraps)
        inner.height = fmaxf(inner.height, 2 * LEADING);
    else
        inner.y = box_centre(box).y - LEADING / 2, inner.height = LEADING;
    const Focus *focus = keep_focus(gui, id, box, inner, text);
    if (gui_draws(gui, box))
        draw_field(gui, box, inner, focus, text, hint);
    bool is_handed_over = focus && focus->is_finished && typing_is_changed(&focus->typing);
    return is_handed_over ? typing_text(&focus->typing) : NULL;
}

const char *gui_text(Gui *gui, GuiId id, Box box, const char *text, const char *hint)
{
    return run_field(gui, id, box, box, text ? text : "", hint);
}

bool gui_search(Gui *gui, GuiId id, Box box, char *text, size_t size, const char *hint)
{
    Box inner = box, icon = box_cut_left(&inner, 20), end = box_cut_right(&inner, 18);
    gui_name(gui, box, hint);
    run_field(gui, id, box, inner, text, hint);
    ink_icon(&gui->ink, ICON_SEARCH, (Vec){icon.x + 13, box_centre(box).y}, 13, FAINT);
    const char *typed = gui_typed(gui, id);
    Box clear = {end.x - 4, box_centre(box).y - 10, 20, 20};
    if (*text &&
        gui_button(gui, clear, (GuiAction){.icon = ICON_CLOSE, "Clear", .look = BUTTON_FLAT})) {
        gui_focus(gui, id);
        typed = "";
    }
    if (!typed || strncmp(typed, text, size - 1) == 0)
        return false;
    uint64_t before = gui_id("%s", text);
    utf8_copy(text, size, typed);
    return gui_id("%s", text) != before;
}
