// The few words that appear where the pointer rests.
#include <stdio.h>

#include "base/utf8.h"
#include "ui/gui/lines.h"
#include "ui/gui/memory.h"

#define TIP_DELAY 0.5F // seconds
#define WIDEST_TIP 270.0F
#define LEADING 16.0F
#define PADDING 9.0F

void shortcut_name(int shortcut, char name[LONGEST_KEYS])
{
    static const char *const names[] = {"Enter", "Esc", "Backspace", "Tab",       "Del",
                                        "Home",  "End", "Page Up",   "Page Down", "←",
                                        "→",     "↑",   "↓"};
    int key = shortcut & (GUI_CONTROL - 1);
    char own[12] = {(char)(key >= 'a' && key <= 'z' ? key - 32 : key)};
    if (key >= GUI_F1)
        snprintf(own, sizeof own, "F%d", key - GUI_F1 + 1);
    else if (key >= GUI_ENTER || key == ' ')
        snprintf(own, sizeof own, "%s", key == ' ' ? "Space" : names[key - GUI_ENTER]);
    snprintf(name, LONGEST_KEYS, "%s%s%s%s", shortcut & GUI_CONTROL ? "Ctrl+" : "",
             shortcut & GUI_ALT ? "Alt+" : "", shortcut & GUI_SHIFT ? "Shift+" : "", own);
}

void gui_tip(Gui *gui, Box box, const char *name, const char *about, int shortcut)
{
    Tip *tip = &findings_now(gui)->tip;
    bool has_smaller =
        tip->box.width > 0 && tip->box.width * tip->box.height < box.width * box.height;
    if (has_smaller || (!name && !about) || !gui_hovers(gui, box))
        return;
    tip->box = box;
    tip->popup = (Box){0};
    for (const Region *region = gui->memory->regions; region <= region_now(gui); region++) {
        if (region->is_popup)
            tip->popup = region->box;
    }
    tip->shortcut = shortcut;
    utf8_copy(tip->name, sizeof tip->name, name ? name : "");
    utf8_copy(tip->about, sizeof tip->about, about ? about : "");
}

bool tip_is_due(const Gui *gui)
{
    const GuiMemory *memory = gui->memory;
    return memory->rest.box.width > 0 && !memory->rest.is_dismissed &&
           gui->time >= memory->rest.due;
}

void tip_follow(Gui *gui)
{
    GuiMemory *memory = gui->memory;
    Box box = findings_before(gui)->tip.box, old = memory->rest.box;
    if (memory->held || (box.x == old.x && box.y == old.y && box.width == old.width))
        return;
    memory->rest.box = box;
    memory->rest.due = gui->time + TIP_DELAY;
    memory->rest.is_dismissed = false;
}

// Beside a popup, or a small button in a column at the left, so as not to hide the next thing;
// otherwise below or above, and under the pointer if the thing is large.
static Box place_tip(const Gui *gui, const Tip *tip, Vec size)
{
    Box box = tip->box, beside = tip->popup;
    if (box.x < 24 && box.width < 48 && box.y > 48)
        beside = box;
    float right = beside.x + beside.width + 8, left = beside.x - 8 - size.x;
    bool fits_right = right + size.x + SCREEN_MARGIN <= gui_box(gui).width;
    if (beside.width > 0 && (fits_right || left >= SCREEN_MARGIN))
        return cover_place(gui, (Box){fits_right ? right : left, box.y - 3}, size);
    if (box.height > 120)
        box = (Box){gui->event.pointer.x, gui->event.pointer.y - 4, 0, 24};
    return cover_place(gui, box_inset(box, 0, -3), size);
}

void tip_draw(Gui *gui)
{
    if (!tip_is_due(gui))
        return;
    const Tip *tip = &findings_before(gui)->tip;
    const Ink *ink = &gui->ink;
    char keys[LONGEST_KEYS];
    shortcut_name(tip->shortcut, keys);
    float keys_width = *keys ? ink_text_width(ink, TYPE_SMALL, keys) + 10 : 0;
    float head = ink_text_width(ink, TYPE_BOLD, tip->name) + (*keys ? keys_width + 10 : 0);
    float width = ceilf(fmaxf(head, fminf(ink_text_width(ink, TYPE_BODY, tip->about), WIDEST_TIP)));
    width = fminf(width, gui_box(gui).width - 2 * (SCREEN_MARGIN + PADDING));
    int lines = *tip->about ? text_line_count(ink, TYPE_BODY, tip->about, width) : 0;
    float head_height = *tip->name || *keys ? LEADING + 2 : 0;
    Vec size = {width + 2 * PADDING, head_height + (float)lines * LEADING + 12};
    Box box = place_tip(gui, tip, size);
    cover_draw(gui, box, RAISED);

    box = box_inset(box, PADDING, 6);
    Box top = box_cut_top(&box, head_height);
    if (*keys) {
        Box cap = box_inset(box_cut_right(&top, keys_width), 0, 1);
        ink_rounded(ink, cap, 4, CARD);
        ink_text(ink, cap, style_of(MUTED, TYPE_SMALL, TO_CENTRE), "%s", keys);
    }
    gui_label(gui, top, (Style){BRIGHT, TYPE_BOLD}, tip->name);
    for (int start = 0; start >= 0 && box.height > LEADING / 2;) {
        TextLine line = text_line_at(ink, TYPE_BODY, tip->about, start, width);
        ink_span(ink, box_cut_top(&box, LEADING), (Style){color_blend(MUTED, BRIGHT, 96)},
                 tip->about + start, tip->about + line.end);
        start = line.next;
    }
}
