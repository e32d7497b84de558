// Parts of the screen that scroll up and down.
#include "ui/gui/memory.h"

#define BAR 10.0F   // its width
#define NOTCH 54.0F // how far one of the wheel goes

// A new one takes the place of the one that has been out of sight for longest.
static Scroll *scroll_of(GuiMemory *memory, GuiId id)
{
    Scroll *oldest = memory->scrolls;
    for (Scroll *scroll = memory->scrolls; scroll < memory->scrolls + MOST_SCROLLS; scroll++) {
        if (scroll->id == id)
            return scroll;
        oldest = scroll->seen < oldest->seen ? scroll : oldest;
    }
    *oldest = (Scroll){id};
    return oldest;
}

static bool overflows(const Scroll *scroll, Box box)
{
    return scroll->height > box.height + 0.5F;
}

Box gui_scroll_begin(Gui *gui, GuiId id, Box box)
{
    const Region *outer = region_now(gui);
    Scroll *scroll = scroll_of(gui->memory, id);
    scroll->seen = gui->memory->pass + 1;
    scroll->top = box.y - roundf(scroll->offset * gui->ink.scale) / gui->ink.scale;
    region_enter(gui, (Region){box, box_overlap(box, outer->visible), outer->cover, scroll});
    return (Box){box.x, scroll->top, box.width - (overflows(scroll, box) ? BAR : 0),
                 fmaxf(scroll->height, box.height)};
}

void gui_reveal(Gui *gui, Box box)
{
    const Region *region = region_now(gui);
    Scroll *scroll = region->scroll;
    if (!scroll)
        return;
    float top = box.y - scroll->top;
    scroll->offset =
        clamp_float(scroll->offset, top + box.height + 4 - region->box.height, top - 4);
}

static void run_bar(Gui *gui, Scroll *scroll, Box box)
{
    float hidden = scroll->height - box.height;
    Box bar = box_cut_right(&box, BAR), thumb = box_inset(bar, 3, 2);
    float track = thumb.height;
    thumb.height = clamp_float(track * box.height / scroll->height, 24, track);
    thumb.y += (track - thumb.height) * clamp_float(scroll->offset / hidden, 0, 1);
    Drag drag = gui_drag(gui, ~scroll->id, bar);
    float y = gui->event.pointer.y;
    if (drag.began)
        scroll->grip = y >= thumb.y && y < thumb.y + thumb.height ? y - thumb.y : thumb.height / 2;
    if (drag.began || drag.moved)
        scroll->offset = (y - scroll->grip - bar.y - 2) / fmaxf(track - thumb.height, 1) * hidden;
    ink_rounded(&gui->ink, thumb, 2, drag.is_held || gui_hovers(gui, bar) ? MUTED : HOVERED);
}

void gui_scroll_end(Gui *gui, float height)
{
    Scroll *scroll = region_now(gui)->scroll;
    Box box = region_now(gui)->box;
    if (scroll) {
        scroll->height = height;
        if (overflows(scroll, box)) {
            scroll->offset -= gui_wheel(gui, box) * NOTCH;
            run_bar(gui, scroll, box);
        }
        scroll->offset = clamp_float(scroll->offset, 0, fmaxf(height - box.height, 0));
    }
    region_leave(gui);
}
