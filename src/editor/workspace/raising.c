// Raising and lowering what is pointed at or selected: by the wheel, and by a bar of buttons
// and numbers.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "editor/workspace/parts.h"

enum { STEPPER = 104, LEAST_STEPPER = 88, STEP_BUTTON = 24, CAPTION = 16 };

typedef void HeightChange(MapEdit *edit, Rect area, int storey, HeightKind kind, Fixed amount);

static void change_area(Editor *editor, Rect area, int storey, HeightKind kind,
                        HeightChange *change, Fixed amount)
{
    static const char *const labels[] = {"Move a floor", "Move a ceiling",
                                         "Change a wall's height", [HEIGHT_ROOF] = "Move a roof"};
    MapEdit edit;
    int errors = document_problems(editor->document)->errors;
    if (!workspace_begin_edit(editor, &edit) || !workspace_has_heights(editor, &edit))
        return;
    change(&edit, area, storey, kind, amount);
    workspace_end_sound_step(editor, errors, labels[kind], change == heights_raise);
}

static void raise_area(Editor *editor, Rect area, int storey, HeightKind kind, float by)
{
    change_area(editor, area, storey, kind, heights_raise, (Fixed)lroundf(by * FIXED_ONE));
}

static HeightKind height_shown_by(const MapEdit *edit, PointerAim aim)
{
    if (aim.facet == FACET_CEILING || aim.facet == FACET_LINTEL)
        return HEIGHT_CEILING;
    bool is_open = map_tile(edit, aim.site)->shape == SHAPE_OPEN;
    if (aim.facet == FACET_TOP && is_open) // a roof, or a ceiling that has no thickness
        return height_of(edit, aim.site, HEIGHT_ROOF) > height_of(edit, aim.site, HEIGHT_CEILING)
                   ? HEIGHT_ROOF
                   : HEIGHT_CEILING;
    return aim.facet == FACET_FLOOR || aim.facet == FACET_RISER || is_open ? HEIGHT_FLOOR
                                                                           : HEIGHT_TOP;
}

static void wheel_thing(Editor *editor, MapEdit *edit, const Thing *thing, float by)
{
    if (thing->kind != THING_LAMP) {
        turn_thing(editor, edit, copysignf(fabsf(by) < HEIGHT_STEP ? 15 : 45, by));
        return;
    }
    Tag *tag = selected_tag(editor, edit);
    float z = EYE_HEIGHT;
    tag_number(tag, "z", &z);
    if (tag)
        tag_set_number(tag, "z", fmaxf(z + by, 0));
    document_end_step(editor->document, "Raise a light", true);
}

// A surface that moves away from under the pointer is followed, until the pointer itself moves.
void raising_wheel(Editor *editor, PointerAim aim, float notches)
{
    Workspace *work = editor->workspace;
    Vec pointer = editor->gui.event.pointer;
    MapEdit edit;
    if (!work->wheeled.is_valid || vec_length(vec_between(pointer, work->wheeled_at)) > 3) {
        const Thing *thing = thing_numbered(editor, aim.thing);
        if (thing && !thing->area.width && aim.is_in_3d)
            select_thing(editor, thing);
        else
            aim.thing = -1;
        work->wheeled = aim;
        work->wheeled_at = pointer;
        work->wheel = 0;
    }
    aim = work->wheeled;
    work->wheel += notches;
    float steps = truncf(work->wheel);
    work->wheel -= steps;
    if (steps == 0 || work->stroke.is_active || !map_edit_begin(&edit, editor->document))
        return;
    float by = steps * (editor->gui.event.modifiers & GUI_SHIFT ? FINE_HEIGHT_STEP : HEIGHT_STEP);
    if (aim.thing >= 0 && selected_thing(editor))
        wheel_thing(editor, &edit, selected_thing(editor), by);
    else if (aim.is_valid && map_has(edit.map, aim.site))
        raise_area(editor,
                   selection_has(editor, aim.site) ? work->selection.region.area
                                                   : area_of_site(aim.site),
                   aim.site.storey, height_shown_by(&edit, aim), by);
    workspace_follow(editor);
}

// ---- The bar ------------------------------------------------------------------------------------

// What one of their heights is in the cells of the selection that have it.
typedef struct {
    bool exists;
    Fixed low, high;
} Spread;

static Spread spread_of(Editor *editor, HeightKind kind)
{
    Spread spread = {false, INT32_MAX, INT32_MIN};
    MapEdit edit;
    if (!map_edit_begin(&edit, editor->document))
        return spread;
    HeightField field =
        heights_of(&edit, editor->workspace->selection.region.area, editor->storey, kind);
    FOR_EACH_SITE (site, field.area, field.storey) {
        Fixed height = *height_in(&field, site);
        if (cell_has_height(&edit, site, kind))
            spread = (Spread){true, min_int(spread.low, height), max_int(spread.high, height)};
    }
    return spread;
}

static void level_selection(Editor *editor, HeightKind kind, const char *text)
{
    Fixed height = 0;
    const char *rest = fixed_parse(text + strspn(text, BLANKS), &height);
    if (rest && !rest[strspn(rest, BLANKS)] && abs(height) <= MAX_HEIGHT)
        change_area(editor, editor->workspace->selection.region.area, editor->storey, kind,
                    heights_level, height);
    else
        editor_say(editor, "A height is a number of tiles from %d to %d, such as 1.5.",
                   -MAX_HEIGHT / FIXED_ONE, MAX_HEIGHT / FIXED_ONE);
}

// The selection's height, which can be typed over. It is blank while that is uneven.
static void run_height_field(Editor *editor, Box box, HeightKind kind, Spread spread)
{
    static const char *const names[] = {"Floor height", "Ceiling height",
                                        "Wall height", [HEIGHT_ROOF] = "Roof height"};
    Gui *gui = &editor->gui;
    GuiId id = gui_id("%s", names[kind]);
    char shown[16] = "";
    if (spread.low == spread.high)
        snprintf(shown, sizeof shown, "%.4g",
                 round((double)fixed_to_float(spread.low) * 100) / 100);
    gui_name(gui, box, names[kind]);
    gui_tip(gui, box, names[kind], "Type a height, to give it to all that is selected.", 0);
    if (!gui_typed(gui, id) && gui_drag(gui, gui_id("%s press", names[kind]), box).began)
        gui_focus(gui, id);
    const char *typed = gui_text(gui, id, box, shown, "uneven");
    if (typed && *typed)
        level_selection(editor, kind, typed);
}

static void run_stepper(Editor *editor, Box box, HeightKind kind)
{
    static const char *const names[][3] = {
        {"Floor", "Lower the floor", "Raise the floor"},
        {"Ceiling", "Lower the ceiling", "Raise the ceiling"},
        {"Walls", "Lower the walls", "Raise the walls"},
        [HEIGHT_ROOF] = {"Roof", "Lower the roof", "Raise the roof"}};
    Gui *gui = &editor->gui;
    Rect area = editor->workspace->selection.region.area;
    Spread spread = spread_of(editor, kind);
    ink_text(&gui->ink, box_cut_top(&box, CAPTION),
             style_of(spread.exists ? MUTED : FAINT, TYPE_SMALL, TO_CENTRE), "%s", names[kind][0]);
    Box less = box_cut_left(&box, STEP_BUTTON), more = box_cut_right(&box, STEP_BUTTON);
    if (spread.exists)
        run_height_field(editor, box, kind, spread);
    float step = gui->event.modifiers & GUI_SHIFT ? FINE_HEIGHT_STEP : HEIGHT_STEP;
    GuiAction action = {NULL,
                        ICON_SUBTRACT,
                        names[kind][1],
                        "With Shift, by a little.",
                        .look = BUTTON_FLAT,
                        .is_disabled = !spread.exists};
    if (gui_button(gui, less, action))
        raise_area(editor, area, editor->storey, kind, -step);
    action.icon = ICON_ADD;
    action.name = names[kind][2];
    if (gui_button(gui, more, action))
        raise_area(editor, area, editor->storey, kind, step);
}

void raising_run(Editor *editor, Box view)
{
    static const HeightKind kinds[] = {HEIGHT_FLOOR, HEIGHT_CEILING, HEIGHT_ROOF, HEIGHT_TOP};
    float width = clamp_float(floorf((view.width - 16) / COUNT_OF(kinds)), LEAST_STEPPER, STEPPER);
    Box row =
        workspace_float_bar(editor, view, (Vec){COUNT_OF(kinds) * width, CAPTION + STEP_BUTTON});
    for (int i = 0; i < COUNT_OF(kinds); i++)
        run_stepper(editor, box_cut_left(&row, width), kinds[i]);
}
