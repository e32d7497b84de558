// Menus: popups with a list of actions.
#include "ui/gui/memory.h"

#define ITEM 26.0F // heights
#define RULE 9.0F
#define GUTTER 24.0F // the room for an icon or a tick
#define WIDEST_MENU 420.0F

typedef struct {
    const GuiAction *items;
    int count;
    bool has_gutter;
    float label_width; // of those that have notes
    Vec size;
} Menu;

static Menu measure(const Gui *gui, const GuiAction *items, int count)
{
    Menu menu = {items, count};
    float note_width = 0;
    for (const GuiAction *item = items; item < items + count; item++) {
        menu.size.y += item->label ? ITEM : RULE;
        if (!item->label)
            continue;
        char keys[LONGEST_KEYS];
        shortcut_name(item->shortcut, keys);
        float width = ink_text_width(&gui->ink, TYPE_BODY, item->label);
        menu.label_width = fmaxf(menu.label_width, item->note ? width + 14 : 0);
        note_width =
            fmaxf(note_width, item->note ? ink_text_width(&gui->ink, TYPE_SMALL, item->note) : 0);
        width += *keys ? 24 + ink_text_width(&gui->ink, TYPE_SMALL, keys) : 0;
        menu.size.x = fmaxf(menu.size.x, width + (item->icon && item->is_on ? GUTTER : 0));
        menu.has_gutter |= item->icon || item->is_on;
    }
    menu.size.x = fmaxf(menu.size.x, menu.label_width + note_width);
    menu.size.x = fminf(menu.size.x + 32 + (menu.has_gutter ? GUTTER : 0), WIDEST_MENU);
    return menu;
}

// The next item that can be chosen, going round from `from`; or -1. It starts with the letter, if
// one is given.
static int next_item(const Menu *menu, int from, int way, int letter)
{
    for (int i = 1; i <= menu->count; i++) {
        int index = wrap_int(from + i * way, menu->count);
        const GuiAction *item = &menu->items[index];
        if (item->label && !item->is_disabled && (!letter || (*item->label | 32) == letter))
            return index;
    }
    return -1;
}

// Returns whether they have moved the light.
static bool follow_keys(Gui *gui, const Menu *menu, int *lit)
{
    int key = gui->event.key;
    if (gui_shortcut(gui, GUI_DOWN))
        *lit = next_item(menu, *lit, 1, 0);
    else if (gui_shortcut(gui, GUI_UP))
        *lit = next_item(menu, max_int(*lit, 0), -1, 0);
    else if (gui_shortcut(gui, GUI_HOME))
        *lit = next_item(menu, -1, 1, 0);
    else if (gui_shortcut(gui, GUI_END))
        *lit = next_item(menu, 0, -1, 0);
    else if (key >= 'a' && key <= 'z' && gui_shortcut(gui, key))
        *lit = next_item(menu, *lit, 1, key);
    else
        return false;
    return true;
}

static void draw_item(Gui *gui, const Menu *menu, Box row, const GuiAction *item, bool is_lit)
{
    const Ink *ink = &gui->ink;
    Color color = item->is_disabled ? FAINT : BRIGHT;
    if (is_lit)
        ink_rounded(ink, row, ROUNDING, HOVERED);
    row = box_inset(row, 8, 0);
    if (menu->has_gutter) {
        Vec centre = {box_cut_left(&row, GUTTER).x + ICON_SIZE / 2, box_centre(row).y};
        if (item->icon)
            ink_icon(ink, item->icon, centre, ICON_SIZE, item->is_disabled ? FAINT : MUTED);
        if (item->icon && item->is_on)
            centre = box_centre(box_cut_right(&row, ICON_SIZE + 4));
        if (item->is_on)
            ink_icon(ink, ICON_CHECK, centre, ICON_SIZE, ACCENT);
    }
    char keys[LONGEST_KEYS];
    shortcut_name(item->shortcut, keys);
    box_cut_right(&row, ink_text(ink, row, style_of(MUTED, TYPE_SMALL, TO_RIGHT), "%s", keys));
    gui_label(gui, row, style_of(color, TYPE_BODY, TO_LEFT), item->label);
    box_cut_left(&row, menu->label_width);
    gui_label(gui, row, style_of(is_lit ? MUTED : FAINT, TYPE_SMALL, TO_LEFT), item->note);
}

static int run_items(Gui *gui, const Menu *menu, Cover *cover, Box content)
{
    bool follows = follow_keys(gui, menu, &cover->chosen);
    bool has_moved = gui->event.kind == GUI_MOVE && gui_is_on_top(gui);
    int chosen = -1;
    if (has_moved)
        cover->chosen = -1;
    for (int i = 0; i < menu->count; i++) {
        const GuiAction *item = &menu->items[i];
        Box row = box_cut_top(&content, item->label ? ITEM : RULE);
        if ((follows && i == cover->chosen) || (cover->is_new && item->is_on))
            gui_reveal(gui, row);
        if (!item->label) {
            ink_fill(&gui->ink, box_inset(row, 4, 4), EDGE);
            continue;
        }
        gui_name(gui, row, item->label);
        if (item->about)
            gui_tip(gui, row, item->name ? item->name : item->label, item->about, 0);
        if (has_moved && !item->is_disabled && pointer_is_in(gui, row))
            cover->chosen = i;
        bool is_clicked = gui_click(gui, cover->id + 1 + (GuiId)i, row);
        if (!item->is_disabled &&
            (is_clicked || (i == cover->chosen && gui_shortcut(gui, GUI_ENTER))))
            chosen = i;
        if (gui_draws(gui, row))
            draw_item(gui, menu, row, item, i == cover->chosen);
    }
    cover->is_new = false;
    return chosen;
}

int gui_menu(Gui *gui, GuiId id, Box anchor, const GuiAction *items, int count)
{
    Cover *cover = cover_find(gui, id);
    if (!cover)
        return -1;
    Menu menu = measure(gui, items, count);
    Box inside;
    Vec size = {fmaxf(menu.size.x, fminf(anchor.width - 12, WIDEST_MENU)), menu.size.y};
    if (!gui_popup_begin(gui, id, anchor, size, &inside))
        return -1;
    int chosen = run_items(gui, &menu, cover, gui_scroll_begin(gui, id, inside));
    gui_scroll_end(gui, menu.size.y);
    if (chosen >= 0)
        gui_close(gui);
    gui_cover_end(gui);
    return chosen;
}
