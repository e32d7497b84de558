// Runs the caller's screen, for events and for drawing, and keeps track of where in it a widget is.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ui/gui/memory.h"

GuiMemory *gui_memory(Gui *gui)
{
    if (!gui->memory)
        gui->memory = calloc(1, sizeof *gui->memory);
    return gui->memory;
}

void gui_free(Gui *gui)
{
    if (gui->memory)
        typing_free(&gui->memory->focus.typing);
    free(gui->memory);
    gui->memory = NULL;
}

// ---- Regions ------------------------------------------------------------------------------------

Box gui_box(const Gui *gui)
{
    const Ink *ink = &gui->ink;
    return (Box){0, 0, (float)ink->frame.width / ink->scale, (float)ink->frame.height / ink->scale};
}

static void clip_to_region(Gui *gui)
{
    const Region *region = region_now(gui);
    gui->ink.clip = (Rect){0};
    if (gui->memory->draws && region->cover == gui->memory->drawn_cover) {
        gui->ink.clip = (Rect){0, 0, gui->ink.frame.width, gui->ink.frame.height};
        gui->ink = ink_within(&gui->ink, region->visible);
    }
}

void region_enter(Gui *gui, Region region)
{
    gui->memory->depth++;
    *region_now(gui) = region;
    clip_to_region(gui);
}

void region_leave(Gui *gui)
{
    gui->memory->depth = max_int(gui->memory->depth - 1, 0);
    clip_to_region(gui);
}

bool gui_is_on_top(const Gui *gui)
{
    const GuiMemory *memory = gui->memory;
    int count = memory->cover_count;
    return region_now(gui)->cover == (count ? memory->covers[count - 1].id : 0);
}

bool gui_is_drawing(const Gui *gui)
{
    return gui->ink.clip.width > 0 && gui->ink.clip.height > 0;
}

bool gui_shows(const Gui *gui, Box box)
{
    Box visible = region_now(gui)->visible;
    return box.y < visible.y + visible.height && box.y + box.height > visible.y &&
           box.x < visible.x + visible.width && box.x + box.width > visible.x;
}

bool gui_draws(const Gui *gui, Box box)
{
    return gui_is_drawing(gui) && gui_shows(gui, box);
}

// ---- Names --------------------------------------------------------------------------------------

static GuiId id_of(const char *text)
{
    return hash_bytes(HASH_START, (Bytes){(const uint8_t *)text, strlen(text)}) |
           1ULL << 63; // never 0
}

GuiId gui_id(const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return id_of(text);
}

void gui_name(Gui *gui, Box box, const char *name)
{
    Findings *findings = findings_now(gui);
    if (name && findings->name_count < MOST_NAMES && gui_shows(gui, box) && gui_is_on_top(gui))
        findings->names[findings->name_count++] =
            (Named){id_of(name), box_overlap(box, region_now(gui)->visible)};
}

Box gui_find(const Gui *gui, const char *name)
{
    const Findings *findings = gui->memory ? findings_before(gui) : NULL;
    GuiId id = id_of(name);
    for (int i = 0; findings && i < findings->name_count; i++) {
        if (findings->names[i].name == id)
            return findings->names[i].box;
    }
    return (Box){0};
}

// ---- Passes -------------------------------------------------------------------------------------

// What was opened in the course of a pass has all of the next in which to be run.
static void close_what_was_not_run(GuiMemory *memory)
{
    int kept = 0;
    for (int i = 0; i < memory->cover_count; i++) {
        if (memory->covers[i].seen == memory->pass)
            memory->covers[kept++] = memory->covers[i];
    }
    memory->cover_count = kept;
    if (memory->focus.seen != memory->pass)
        memory->focus.id = 0;
}

static void run_pass(Gui *gui, GuiScreen *screen, void *context)
{
    GuiMemory *memory = gui->memory;
    Findings *findings = findings_now(gui);
    memset(findings, 0, offsetof(Findings, names));
    findings->least_area = INFINITY;
    findings->name_count = 0;
    memory->depth = -1;
    region_enter(gui, (Region){gui_box(gui), gui_box(gui)});
    screen(gui, context);
    close_what_was_not_run(memory);
    memory->pass++;
    memory->depth = 0;
    gui->event.kind = GUI_NOTHING;
    gui->ink.clip = (Rect){0};
    tip_follow(gui);
}

static void hand_over_text(Gui *gui, FocusAnswer answer, GuiScreen *screen, void *context)
{
    Focus *focus = &gui->memory->focus;
    GuiId id = focus->id;
    focus->is_finished = true;
    run_pass(gui, screen, context);
    focus->is_finished = false;
    if (focus->id != id) // the screen has moved the focus itself
        return;
    if (answer == FOCUS_IS_INTERRUPTED) {
        typing_keep(&focus->typing);
    } else if (answer == FOCUS_MOVES) {
        const Findings *found = findings_before(gui);
        GuiId before = found->field_before ? found->field_before : found->last_field;
        GuiId after = found->field_after ? found->field_after : found->first_field;
        gui_focus(gui, gui->event.modifiers & GUI_SHIFT ? before : after);
    } else {
        focus->id = 0;
    }
}

void gui_handle(Gui *gui, Ink ink, GuiEvent event, GuiScreen *screen, void *context)
{
    GuiMemory *memory = gui_memory(gui);
    if (!memory)
        return;
    gui->ink = ink;
    gui->ink.clip = (Rect){0};
    gui->event = (GuiEvent){.pointer = event.pointer, .modifiers = event.modifiers};
    if (event.kind != GUI_MOVE && event.kind != GUI_NOTHING)
        memory->rest.is_dismissed = true;

    bool is_spent = pointer_follow(gui, event);
    if (!is_spent && memory->focus.id && memory->focus.is_new)
        run_pass(gui, screen, context);
    if (!is_spent && memory->focus.id && memory->focus.is_covered)
        hand_over_text(gui, FOCUS_ENDS, screen, context);
    FocusAnswer answer = is_spent ? FOCUS_TAKES : focus_handle(gui, event);
    if (answer >= FOCUS_ENDS)
        hand_over_text(gui, answer, screen, context);
    if (answer == FOCUS_IGNORES || answer == FOCUS_GIVES_WAY || answer == FOCUS_IS_INTERRUPTED) {
        if (event.kind == GUI_PRESS) // to find the smallest widget there
            run_pass(gui, screen, context);
        gui->event = event;
    }
    run_pass(gui, screen, context);
    pointer_settle(gui);
}

void gui_draw(Gui *gui, Ink ink, GuiScreen *screen, void *context)
{
    GuiMemory *memory = gui_memory(gui);
    if (!memory)
        return;
    gui->ink = ink;
    run_pass(gui, screen, context); // to learn heights, and what the pointer is on
    memory->draws = true;
    for (int i = -1; i < memory->cover_count; i++) {
        memory->drawn_cover = i < 0 ? 0 : memory->covers[i].id;
        run_pass(gui, screen, context);
    }
    memory->draws = false;
    gui->ink = ink;
    tip_draw(gui);
    gui->ink.clip = (Rect){0};
}

bool gui_pass_time(Gui *gui, float seconds)
{
    bool was_due = gui->memory && tip_is_due(gui);
    gui->time += seconds;
    return gui->memory && tip_is_due(gui) != was_due;
}
