// Labels, buttons, switches and tabs.
#include <string.h>

#include "ui/gui/lines.h"
#include "ui/gui/memory.h"

#define BUTTON_PADDING 10.0F
#define ICON_GAP 6.0F
#define ARROW 14.0F // the room for the sign of a menu

bool gui_label(Gui *gui, Box box, Style style, const char *text)
{
    const Ink *ink = &gui->ink;
    if (!text || !gui_draws(gui, box))
        return true;
    int length = (int)strcspn(text, "\n");
    if (!text[length] &&
        text_that_fits(ink, style.type, text, length, box.width + 0.5F) == length) {
        ink_span(ink, box, style, text, text + length);
        return true;
    }
    float room = box.width - ink_text_width(ink, style.type, "…") - 1;
    if (room < 0)
        return false;
    length = text_that_fits(ink, style.type, text, length, room);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    style.justify = TO_LEFT;
    box_cut_left(&box, ink_span(ink, box, style, text, text + length) + 1);
    ink_text(ink, box, style, "…");
    return false;
}

// ---- Buttons ------------------------------------------------------------------------------------

static Type type_of(GuiAction action)
{
    return action.look == BUTTON_STRONG ? TYPE_BOLD : TYPE_BODY;
}

static float face_width(const Gui *gui, GuiAction action)
{
    return (action.icon ? ICON_SIZE : 0) + (action.icon && action.label ? ICON_GAP : 0) +
           (action.label ? ink_text_width(&gui->ink, type_of(action), action.label) : 0);
}

float gui_button_width(const Gui *gui, GuiAction action)
{
    return ceilf(face_width(gui, action)) + 2 * (action.label ? BUTTON_PADDING : 6) +
           (action.drops_down ? ARROW : 0);
}

// Its icon and its label.
static void draw_face(Gui *gui, Box box, GuiAction action, Color color)
{
    float width = face_width(gui, action);
    if (action.drops_down) {
        box = box_inset(box, action.label ? BUTTON_PADDING - 2 : 5, 0);
        Box arrow = box_cut_right(&box, ARROW);
        ink_icon(&gui->ink, ICON_DOWN, (Vec){arrow.x + 9, box_centre(box).y}, 12,
                 color == BRIGHT ? MUTED : color);
    } else {
        box = box_inset(box, fmaxf((box.width - width) / 2, action.label ? 4 : -ICON_SIZE), 0);
    }
    if (action.icon) {
        float size = box.height < 22 ? 14 : ICON_SIZE;
        ink_icon(&gui->ink, action.icon, box_centre(box_cut_left(&box, ICON_SIZE)), size, color);
        box_cut_left(&box, ICON_GAP);
    }
    gui_label(gui, box, style_of(color, type_of(action), TO_LEFT), action.label);
}

static Color ground_of(GuiAction action, bool is_hovered, bool is_down)
{
    if (action.look == BUTTON_STRONG && !action.is_disabled)
        return is_down ? color_dim(ACCENT, 216) : color_blend(ACCENT, BRIGHT, is_hovered ? 56 : 0);
    if (action.is_on && !action.is_disabled)
        return color_blend(CARD, ACCENT, is_hovered ? 80 : 60);
    if (is_hovered && !is_down)
        return action.look == BUTTON_FLAT ? color_with_alpha(BRIGHT, 0.1F) : HOVERED;
    if (action.look == BUTTON_FLAT)
        return is_down ? color_with_alpha(BRIGHT, 0.05F) : 0;
    return action.look == BUTTON_FLOATING ? GLASS : RAISED;
}

static Color color_of(GuiAction action, bool is_hovered)
{
    if (action.is_disabled)
        return color_with_alpha(FAINT, 0.7F);
    if (action.look == BUTTON_STRONG)
        return BACKGROUND;
    if (action.is_on)
        return color_blend(ACCENT, BRIGHT, 64);
    return action.look == BUTTON_FLAT && !is_hovered ? color_blend(MUTED, BRIGHT, 64) : BRIGHT;
}

static void draw_button(Gui *gui, GuiId id, Box box, GuiAction action)
{
    bool is_down = !action.is_disabled && gui->memory->held == id && pointer_is_in(gui, box);
    bool is_hovered = is_down || (!action.is_disabled && gui_hovers(gui, box));
    Color ground = ground_of(action, is_hovered, is_down);
    if (ground)
        ink_rounded(&gui->ink, box, ROUNDING, ground);
    if (action.look == BUTTON_FLOATING)
        ink_outline(&gui->ink, box, ROUNDING, 1, color_with_alpha(BRIGHT, 0.16F));
    draw_face(gui, box, action, color_of(action, is_hovered));
}

// Returns whether it has been worked, by a click or by its shortcut.
static bool run_action(Gui *gui, GuiId id, Box box, GuiAction action)
{
    gui_name(gui, box, action.label);
    gui_name(gui, box, action.name);
    bool is_clicked = gui_click(gui, id, box);
    if (pointer_is_in(gui, box)) {
        findings_now(gui)->is_on_floating |= action.look == BUTTON_FLOATING;
        bool is_cut = action.label && gui_button_width(gui, action) > box.width + BUTTON_PADDING;
        if (action.name || action.about || action.shortcut || is_cut)
            gui_tip(gui, box, action.name ? action.name : action.label, action.about,
                    action.shortcut);
    }
    return !action.is_disabled && (is_clicked || gui_shortcut(gui, action.shortcut));
}

bool gui_button(Gui *gui, Box box, GuiAction action)
{
    const int known_by[] = {floor_int(box.x), floor_int(box.y), (int)action.icon};
    GuiId id = hash_bytes(HASH_START ^ region_now(gui)->cover,
                          (Bytes){(const uint8_t *)known_by, sizeof known_by});
    bool is_worked = run_action(gui, id, box, action);
    if (gui_draws(gui, box))
        draw_button(gui, id, box, action);
    return is_worked;
}

// ---- Switches and tabs --------------------------------------------------------------------------

bool gui_switch(Gui *gui, GuiId id, Box box, bool *is_on)
{
    bool is_clicked = gui_click(gui, id, box);
    *is_on ^= is_clicked;
    if (gui_draws(gui, box))
        control_draw(&gui->ink, &(Control){CONTROL_SWITCH, box, "", .is_on = *is_on},
                     gui->event.pointer);
    return is_clicked;
}

bool gui_tabs(Gui *gui, GuiId id, Box box, const GuiAction *tabs, int count, int *chosen)
{
    int before = *chosen;
    float wanted = 0;
    for (int i = 0; i < count; i++)
        wanted += gui_button_width(gui, tabs[i]);
    ink_rounded(&gui->ink, box, ROUNDING + 1, WELL);
    box = box_inset(box, 2, 2);
    float spare = (box.width - wanted) / (float)max_int(count, 1);
    for (int i = 0; i < count; i++) {
        Box tab = box_cut_left(&box, gui_button_width(gui, tabs[i]) + spare);
        if (run_action(gui, id + (GuiId)i, tab, tabs[i]))
            *chosen = i;
        if (!gui_draws(gui, tab))
            continue;
        if (i == *chosen)
            ink_rounded(&gui->ink, tab, ROUNDING - 1, HOVERED);
        bool is_lit = i == *chosen || gui_hovers(gui, tab);
        draw_face(gui, tab, tabs[i], tabs[i].is_disabled ? FAINT : is_lit ? BRIGHT : MUTED);
    }
    return *chosen != before;
}
