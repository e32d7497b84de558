// Hovering, presses, drags, the wheel and shortcuts.
#include "ui/gui/memory.h"

#define DOUBLE_CLICK 0.4F // seconds
#define SLACK 4.0F        // how far the pointer may move in a click

static float area_of(Box box)
{
    return box.width * box.height;
}

bool pointer_is_in(const Gui *gui, Box box)
{
    Vec at = gui->event.pointer;
    return gui->memory->has_pointer && box_contains(box, at) &&
           box_contains(region_now(gui)->visible, at) && gui_is_on_top(gui);
}

bool gui_hovers(const Gui *gui, Box box)
{
    if (!gui->memory || gui->memory->held || !pointer_is_in(gui, box))
        return false;
    const Findings *found = findings_before(gui);
    return !found->is_on_floating || area_of(box) <= found->least_area;
}

bool gui_shortcut(Gui *gui, int shortcut)
{
    GuiEvent *event = &gui->event;
    if (event->kind != GUI_KEY || !shortcut || (event->key | event->modifiers) != shortcut ||
        !gui_is_on_top(gui))
        return false;
    event->kind = GUI_NOTHING;
    return true;
}

float gui_wheel(Gui *gui, Box box)
{
    if (gui->event.kind != GUI_WHEEL || !pointer_is_in(gui, box))
        return 0;
    gui->event.kind = GUI_NOTHING;
    return gui->event.wheel;
}

void gui_drop_second_click(Gui *gui)
{
    if (gui->memory && gui->memory->held)
        gui->memory->press.drops_next = true;
}

// Returns whether it is to be dropped.
static bool count_press(Gui *gui, GuiEvent event)
{
    GuiMemory *memory = gui->memory;
    bool follows = memory->press.button == event.button &&
                   gui->time - memory->press.time < DOUBLE_CLICK &&
                   vec_length(vec_between(memory->press.at, event.pointer)) <= SLACK;
    bool is_dropped = follows && memory->press.drops_next;
    memory->press.drops_next = false;
    if (is_dropped)
        return true;
    memory->press.count = follows ? memory->press.count + 1 : 1;
    memory->press.time = gui->time;
    memory->press.at = event.pointer;
    memory->press.button = event.button;
    return false;
}

bool pointer_follow(Gui *gui, GuiEvent event)
{
    GuiMemory *memory = gui->memory;
    Drag *drag = &memory->drag;
    Vec step = vec_between(memory->pointer, event.pointer);
    memory->pointer = event.pointer;
    memory->has_pointer = event.kind != GUI_BLUR;
    if (event.kind == GUI_KEY)
        memory->press.drops_next = false;
    if (!memory->held)
        return event.kind == GUI_PRESS && count_press(gui, event);
    bool is_called_off =
        event.kind == GUI_PRESS || (event.kind == GUI_KEY && event.key == GUI_ESCAPE);
    drag->is_cancelled = is_called_off || event.kind == GUI_BLUR;
    drag->ended = event.kind == GUI_RELEASE && event.button == drag->button;
    drag->moved = event.kind == GUI_MOVE;
    drag->is_held = !drag->is_cancelled && !drag->ended;
    drag->step = step;
    drag->has_strayed |= vec_length(vec_between(drag->from, event.pointer)) > SLACK;
    return is_called_off;
}

void pointer_settle(Gui *gui)
{
    Drag *drag = &gui->memory->drag;
    drag->began = drag->moved = false;
    drag->step = (Vec){0};
    if (!drag->is_held) {
        gui->memory->held = 0;
        *drag = (Drag){0};
    }
}

Drag gui_drag(Gui *gui, GuiId id, Box box)
{
    GuiMemory *memory = gui->memory;
    GuiEvent *event = &gui->event;
    if (pointer_is_in(gui, box)) {
        Findings *findings = findings_now(gui);
        findings->least_area = fminf(findings->least_area, area_of(box));
        if (event->kind == GUI_PRESS && area_of(box) <= findings_before(gui)->least_area) {
            memory->held = id;
            memory->drag = (Drag){.is_held = true,
                                  .began = true,
                                  .is_double = memory->press.count % 2 == 0,
                                  .button = event->button,
                                  .from = event->pointer};
        }
    }
    if (memory->held != id)
        return (Drag){0};
    if (memory->drag.began || memory->drag.moved || memory->drag.ended)
        event->kind = GUI_NOTHING;
    return memory->drag;
}

bool gui_click(Gui *gui, GuiId id, Box box)
{
    bool is_release = gui->event.kind == GUI_RELEASE;
    Drag drag = gui_drag(gui, id, box);
    return is_release && drag.ended && drag.button == GUI_LEFT_BUTTON && pointer_is_in(gui, box);
}
