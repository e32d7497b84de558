// Raising and lowering what is pointed at or selected: by the wheel, and by a bar of buttons.
#include "editor/workspace/parts.h"

static void raise_area(Editor *editor, Rect area, int storey, HeightKind kind, float by)
{
    static const char *const labels[] = {"Move a floor", "Move a ceiling",
                                         "Change a wall's height"};
    MapEdit edit;
    int errors = document_problems(editor->document)->errors;
    if (!workspace_begin_edit(editor, &edit) || !workspace_has_heights(editor, &edit))
        return;
    heights_raise(&edit, area, storey, kind, (Fixed)lroundf(by * FIXED_ONE));
    workspace_end_sound_step(editor, errors, labels[kind], true);
}

static HeightKind height_shown_by(const MapEdit *edit, PointerAim aim)
{
    if (aim.facet == FACET_CEILING || aim.facet == FACET_LINTEL)
        return HEIGHT_CEILING;
    bool is_open = map_tile(edit, aim.site)->shape == SHAPE_OPEN;
    if (aim.facet == FACET_TOP && is_open) // a roof
        return HEIGHT_CEILING;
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

static bool first_with_height(const MapEdit *edit, Rect area, int storey, HeightKind kind,
                              Site *found)
{
    area = area_shared(area, map_area(edit->map));
    FOR_EACH_SITE (site, area, storey) {
        if (cell_has_height(edit, site, kind)) {
            *found = site;
            return true;
        }
    }
    return false;
}

static void run_stepper(Editor *editor, Box box, HeightKind kind)
{
    static const char *const names[][3] = {{"Floor", "Lower the floor", "Raise the floor"},
                                           {"Ceiling", "Lower the ceiling", "Raise the ceiling"},
                                           {"Walls", "Lower the walls", "Raise the walls"}};
    Gui *gui = &editor->gui;
    Rect area = editor->workspace->selection.region.area;
    MapEdit edit;
    Site site = {0};
    bool has = map_edit_begin(&edit, editor->document) &&
               first_with_height(&edit, area, editor->storey, kind, &site);
    Box less = box_cut_left(&box, BAR_BUTTON), more = box_cut_right(&box, BAR_BUTTON);
    ink_text(&gui->ink, box_cut_top(&box, 14), style_of(has ? MUTED : FAINT, TYPE_SMALL, TO_CENTRE),
             "%s", names[kind][0]);
    if (has)
        ink_text(&gui->ink, box, style_of(BRIGHT, TYPE_BOLD, TO_CENTRE), "%.4g",
                 round((double)fixed_to_float(height_of(&edit, site, kind)) * 100) / 100);
    float step = gui->event.modifiers & GUI_SHIFT ? FINE_HEIGHT_STEP : HEIGHT_STEP;
    GuiAction action = {NULL,
                        ICON_SUBTRACT,
                        names[kind][1],
                        "With Shift, by a little.",
                        .look = BUTTON_FLAT,
                        .is_disabled = !has};
    if (gui_button(gui, less, action))
        raise_area(editor, area, editor->storey, kind, -step);
    action.icon = ICON_ADD;
    action.name = names[kind][2];
    if (gui_button(gui, more, action))
        raise_area(editor, area, editor->storey, kind, step);
}

void raising_run(Editor *editor, Box view)
{
    enum { STEPPER = 112 };
    Box row = workspace_float_bar(editor, view, (HEIGHT_TOP + 1) * STEPPER);
    for (HeightKind kind = 0; kind <= HEIGHT_TOP; kind++)
        run_stepper(editor, box_cut_left(&row, STEPPER), kind);
}
