// Popups and dialogs, which lie over the rest and keep the pointer and the keys from it.
#include "ui/gui/memory.h"

#define POPUP_PADDING 6.0F
#define DIALOG_PADDING 20.0F
#define DIALOG_TITLE 52.0F
#define SHADOW_REACH 16.0F
#define SHADOW_DROP 4.0F
#define VEIL 0xa006080cU

Cover *cover_find(const Gui *gui, GuiId id)
{
    for (int i = 0; gui->memory && i < gui->memory->cover_count; i++) {
        if (gui->memory->covers[i].id == id)
            return &gui->memory->covers[i];
    }
    return NULL;
}

bool gui_is_open(const Gui *gui, GuiId id)
{
    return cover_find(gui, id);
}

bool gui_is_covered(const Gui *gui)
{
    return gui->memory && gui->memory->cover_count;
}

void gui_open(Gui *gui, GuiId id)
{
    GuiMemory *memory = gui_memory(gui);
    gui_drop_second_click(gui);
    if (memory && memory->cover_count < MOST_COVERS && !cover_find(gui, id))
        memory->covers[memory->cover_count++] = (Cover){id, memory->pass, -1, .is_new = true};
}

void gui_close(Gui *gui)
{
    gui_drop_second_click(gui);
    if (gui_is_covered(gui))
        gui->memory->cover_count--;
}

// ---- How they look ------------------------------------------------------------------------------

// How far a pixel's centre is beyond the ends of a span.
static float beyond(int pixel, float from, float length)
{
    float at = (float)pixel + 0.5F;
    return at < from ? from - at : at > from + length ? at - from - length : 0;
}

void gui_shadow(Gui *gui, Box box, float radius)
{
    Box cast = {box.x, box.y + SHADOW_DROP, box.width, box.height};
    Ink ink = ink_within(&gui->ink, box_inset(cast, -SHADOW_REACH, -SHADOW_REACH));
    Rect area = ink.clip, hidden = ink_pixels(&ink, box_inset(box, radius, 1));
    Box core = box_inset(cast, radius + SHADOW_DROP, radius + SHADOW_DROP);
    float scale = ink.scale, reach = (radius + SHADOW_DROP + SHADOW_REACH) * scale;
    for (int y = area.y; y < area.y + area.height; y++) {
        Color *row = ink.frame.pixels + (size_t)y * ink.frame.stride;
        float down = beyond(y, core.y * scale, core.height * scale);
        bool crosses = y >= hidden.y && y < hidden.y + hidden.height && hidden.width > 0;
        for (int x = area.x; x < area.x + area.width; x++) {
            if (crosses && x == hidden.x) {
                x += hidden.width - 1;
                continue;
            }
            float away = vec_length((Vec){beyond(x, core.x * scale, core.width * scale), down});
            float near = clamp_float(1 - away / reach, 0, 1);
            row[x] = color_dim(row[x], FULL - (uint32_t)(near * near * 220));
        }
    }
}

void cover_draw(Gui *gui, Box box, Color color)
{
    gui_shadow(gui, box, CORNER);
    ink_rounded(&gui->ink, box, CORNER, color);
    ink_outline(&gui->ink, box, CORNER, 1, HOVERED);
}

Box cover_place(const Gui *gui, Box anchor, Vec size)
{
    Box room = box_inset(gui_box(gui), SCREEN_MARGIN, SCREEN_MARGIN);
    float under = anchor.y + anchor.height + 3, over = anchor.y - 3;
    float below = room.y + room.height - under, above = over - room.y;
    // It is cut short to leave the anchor in sight, unless that would leave too little of it.
    float most = fmaxf(below, above) > room.height / 3 ? fmaxf(below, above) : room.height;
    Box box = {0, 0, fminf(size.x, room.width), fminf(size.y, fminf(most, room.height))};
    bool fits_rightwards = anchor.x + box.width <= room.x + room.width;
    box.x = fits_rightwards ? anchor.x : anchor.x + anchor.width - box.width;
    box.y = box.height <= below ? under : over - box.height;
    box.x = roundf(clamp_float(box.x, room.x, room.x + room.width - box.width));
    box.y = roundf(clamp_float(box.y, room.y, room.y + room.height - box.height));
    return box;
}

// ---- Running them -------------------------------------------------------------------------------

static bool enter_cover(Gui *gui, GuiId id, bool is_popup)
{
    Cover *cover = cover_find(gui, id);
    if (cover) {
        cover->seen = gui->memory->pass;
        region_enter(gui, (Region){.visible = gui_box(gui), id, .is_popup = is_popup});
    }
    return cover;
}

bool gui_popup_begin(Gui *gui, GuiId id, Box anchor, Vec size, Box *inside)
{
    if (!enter_cover(gui, id, true))
        return false;
    Box box =
        cover_place(gui, anchor, (Vec){size.x + 2 * POPUP_PADDING, size.y + 2 * POPUP_PADDING});
    region_now(gui)->box = box;
    cover_draw(gui, box, COVER);
    *inside = box_inset(box, POPUP_PADDING, POPUP_PADDING);
    return true;
}

bool gui_dialog_begin(Gui *gui, GuiId id, const char *title, Vec size, Box *inside)
{
    if (!enter_cover(gui, id, false))
        return false;
    Box room = box_inset(gui_box(gui), SCREEN_MARGIN, SCREEN_MARGIN);
    Box box = box_inset(room, roundf(fmaxf(room.width - size.x - 2 * DIALOG_PADDING, 0) / 2),
                        roundf(fmaxf(room.height - size.y - DIALOG_TITLE - DIALOG_PADDING, 0) / 2));
    ink_fill(&gui->ink, gui_box(gui), VEIL);
    cover_draw(gui, box, CARD);
    *inside = box_inset(box, DIALOG_PADDING, 0);
    box_cut_bottom(inside, DIALOG_PADDING);
    Box top = box_cut_top(inside, DIALOG_TITLE);
    Box close = {top.x + top.width - 20, box_centre(top).y - 14, 28, 28};
    box_cut_right(&top, close.width);
    gui_label(gui, top, style_of(BRIGHT, TYPE_TITLE, TO_LEFT), title);
    if (gui_button(gui, close, (GuiAction){.icon = ICON_CLOSE, "Close", .look = BUTTON_FLAT}))
        gui_close(gui);
    return true;
}

void gui_cover_end(Gui *gui)
{
    const Region *region = region_now(gui);
    GuiEvent *event = &gui->event;
    if (gui_is_on_top(gui) && event->kind == GUI_PRESS) {
        event->kind = GUI_NOTHING;
        if (region->is_popup && !box_contains(region->box, event->pointer))
            gui_close(gui);
    } else if (gui_shortcut(gui, GUI_ESCAPE)) {
        gui_close(gui);
    }
    region_leave(gui);
}
