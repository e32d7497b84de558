// What can be done to the selection: by keys, by the bar that floats over the view, by the menu of
// a right click, and by the wheel.

#include "editor/commands/stairs.h"
#include "editor/workspace/parts.h"

#define BUTTON 30.0F

// ---- Things -------------------------------------------------------------------------------------

static Tag *selected_tag(Editor *editor, MapEdit *edit)
{
    const Thing *thing = selected_thing(editor);
    Tag *tag = thing ? thing_tag(edit, thing) : NULL;
    if (tag && !thing->id)
        select_tag(editor, tag);
    return tag;
}

static void turn_thing(Editor *editor, MapEdit *edit, float degrees)
{
    const Thing *thing = selected_thing(editor);
    Tag *tag = thing && (thing->kind == THING_ACTOR || thing->has_facing)
                   ? selected_tag(editor, edit)
                   : NULL;
    if (tag)
        tag_set_angle(tag, thing->angle + degrees);
    document_end_step(editor->document, "Turn", true);
}

// ---- Regions ------------------------------------------------------------------------------------

static bool has_region(const Editor *editor)
{
    return editor->workspace->selection.region.area.width;
}

typedef struct {
    int x, y, turns;
    bool mirrors;
} Shove;

// It turns about its middle.
static void shove_region(Editor *editor, MapEdit *edit, Shove shove)
{
    Selection *selection = &editor->workspace->selection;
    if (!map_layers(edit, selection->region.storey)->count)
        return;
    selection_lift(editor);
    Destination destination = selection->floating.destination;
    int longer = selection->region.area.width - selection->region.area.height;
    destination.x += shove.x + (shove.turns % 2 ? longer / 2 : 0);
    destination.y += shove.y - (shove.turns % 2 ? longer / 2 : 0);
    destination.is_mirrored ^= shove.mirrors;
    destination.turns =
        wrap_int((shove.mirrors ? -destination.turns : destination.turns) + shove.turns, 4);
    if (map_edit_begin(edit, editor->document))
        selection_place(editor, edit, destination);
    selection_land(editor);
}

// ---- The actions --------------------------------------------------------------------------------

static void turn(Editor *editor, MapEdit *edit)
{
    if (has_region(editor))
        shove_region(editor, edit, (Shove){.turns = 1});
    else
        turn_thing(editor, edit, -45);
}

static void mirror(Editor *editor, MapEdit *edit)
{
    shove_region(editor, edit, (Shove){.mirrors = true});
}

static void flip(Editor *editor, MapEdit *edit)
{
    shove_region(editor, edit, (Shove){.turns = 2, .mirrors = true});
}

static void copy(Editor *editor, MapEdit *edit)
{
    Workspace *work = editor->workspace;
    const Thing *thing = selected_thing(editor);
    Tag *tag = thing ? thing_tag(edit, thing) : NULL;
    if (has_region(editor))
        selection_copy(editor, edit);
    if (!tag || tag->parent != edit->tag)
        return;
    writer_free(&work->copied_thing);
    tag_write(tag, &work->copied_thing);
    write_u8(&work->copied_thing, 0);
    document_cancel_step(editor->document); // an actor that was a pixel stays one
}

static void paste_thing(Editor *editor, MapEdit *edit, Site site)
{
    const Writer *xml = &editor->workspace->copied_thing;
    Tag *tag = xml->failed ? NULL : thing_add(editor->document, edit->tag, (const char *)xml->data);
    Vec at = {0};
    Rect area = {0};
    if (!tag)
        return;
    Site from = tag_point(tag, "at", &at)      ? site_at(at, 0)
                : tag_area(tag, "area", &area) ? (Site){area.x, area.y}
                                               : site;
    thing_move(tag, (Vec){(float)(site.x - from.x), (float)(site.y - from.y)}, site.storey);
    select_tag(editor, tag);
    document_end_step(editor->document, "Paste", false);
}

static void paste_at(Editor *editor, MapEdit *edit, Site site)
{
    Workspace *work = editor->workspace;
    Region from = work->clipping.from;
    tool_take_up(editor, TOOL_SELECT);
    if (work->copied_thing.size) {
        paste_thing(editor, edit, site);
    } else if (from.area.width) {
        work->selection = (Selection){.floating = {.is_pasted = true, .origin = from}};
        selection_place(editor, edit,
                        (Destination){site.x - from.area.width / 2, site.y - from.area.height / 2,
                                      from.storeys > 1 ? 0 : site.storey});
        selection_land(editor);
    }
}

static void paste(Editor *editor, MapEdit *edit)
{
    const Workspace *work = editor->workspace;
    paste_at(editor, edit,
             work->aim.is_valid ? work->aim.place : site_at(work->plan.centre, editor->storey));
}

static Site room_beside(const MapEdit *edit, const Thing *thing)
{
    Site site = site_at(thing->at, thing->storey);
    for (Side side = 0; side < SIDES; side++) {
        if (can_stand_at(edit, site_beside(site, side)))
            return site_beside(site, side);
    }
    return site;
}

static void duplicate(Editor *editor, MapEdit *edit)
{
    const Thing *thing = selected_thing(editor);
    Region region = editor->workspace->selection.region;
    Rect area = region.area;
    Site site = thing ? room_beside(edit, thing)
                      : (Site){area.x + area.width + area.width / 2, area.y + area.height / 2,
                               region.storey};
    copy(editor, edit);
    if (map_edit_begin(edit, editor->document))
        paste_at(editor, edit, site);
}

static void erase(Editor *editor, MapEdit *edit)
{
    Selection *selection = &editor->workspace->selection;
    const Thing *thing = selected_thing(editor);
    Region region = selection->region;
    if (thing)
        thing_remove(edit, thing);
    else if (region.area.width * region.area.height * region.storeys == 1)
        cells_erase(edit, region.area, region.storey);
    else
        region_clear(edit, region);
    select_nothing(editor);
    document_end_step(editor->document, "Delete", false);
}

static void cut(Editor *editor, MapEdit *edit)
{
    copy(editor, edit);
    workspace_follow(editor);
    if (map_edit_begin(edit, editor->document))
        erase(editor, edit);
}

static void route(Editor *editor, MapEdit *edit)
{
    (void)edit;
    tool_take_up(editor, TOOL_ROUTE);
    editor_say(editor, "Click each stop of the round.");
}

static void talk(Editor *editor, MapEdit *edit)
{
    talk_to(editor, edit, selected_thing(editor));
}

static void toggle_storeys(Editor *editor, MapEdit *edit)
{
    (void)edit;
    Workspace *work = editor->workspace;
    work->takes_all_storeys ^= true;
    select_area(editor, work->selection.region.area, editor->storey);
}

static void make_lift(Editor *editor, MapEdit *edit)
{
    Region region = editor->workspace->selection.region;
    Site site = {region.area.x, region.area.y, editor->storey};
    bool has_above = site.storey + 1 < map_storeys(edit->map);
    Fixed stop = has_above
                     ? map_level(edit->map, site.storey + 1) - map_level(edit->map, site.storey)
                     : height_of(edit, site, HEIGHT_FLOOR) + FIXED_ONE;
    select_tag(editor, lift_build(edit, region.area, site.storey, stop));
    document_end_step(editor->document, "Add a lift", false);
}

// What an action is offered for.
enum {
    FOR_REGION = 1,
    FOR_STOREYS = 2,
    FOR_THING = 4,
    FOR_FACING = 8,
    FOR_SOMEBODY = 16,
    FOR_ALL = 32
};

typedef struct {
    GuiAction look;
    void (*run)(Editor *editor, MapEdit *edit);
    int offered_for;
    bool is_only_in_menu;
} Choice;

static const Choice choices[] = {
    {{"Turn", ICON_TURN, .shortcut = '.'}, turn, FOR_REGION | FOR_FACING},
    {{"Mirror", ICON_MIRROR, .shortcut = 'm'}, mirror, FOR_REGION},
    {{"Flip", ICON_FLIP, .shortcut = GUI_SHIFT | 'm'}, flip, FOR_REGION},
    {{"Make a lift", ICON_UP, .about = "The floor here goes up when it is stood on."},
     make_lift,
     FOR_REGION},
    {{"All storeys", ICON_STOREYS, .about = "Selects what is above and below too."},
     toggle_storeys,
     FOR_STOREYS},
    {{"Patrol", ICON_ROUTE, .about = "Gives them a round to walk."}, route, FOR_SOMEBODY},
    {{"Conversation", ICON_TALK, .about = "Gives them something to say."}, talk, FOR_SOMEBODY},
    {{"Cut", .shortcut = GUI_CONTROL | 'x'}, cut, FOR_REGION | FOR_THING, true},
    {{"Copy", .shortcut = GUI_CONTROL | 'c'}, copy, FOR_REGION | FOR_THING, true},
    {{"Paste", .shortcut = GUI_CONTROL | 'v'}, paste, FOR_ALL, true},
    {{"Duplicate", ICON_COPY, .shortcut = GUI_CONTROL | 'd'}, duplicate, FOR_REGION | FOR_THING},
    {{"Delete", ICON_DELETE, .shortcut = GUI_DELETE}, erase, FOR_REGION | FOR_THING},
};

static bool is_offered(const Editor *editor, const Choice *choice)
{
    const Thing *thing = selected_thing(editor);
    const ActorDef *actor = thing && thing->spawn ? thing->spawn->actor : NULL;
    const MapDef *map = document_map(editor->document);
    int state = FOR_ALL | (has_region(editor) ? FOR_REGION : 0) |
                (has_region(editor) && map && map_storeys(map) > 1 ? FOR_STOREYS : 0) |
                (thing ? FOR_THING : 0) | (thing && (actor || thing->has_facing) ? FOR_FACING : 0) |
                (thing_is_somebody(thing) ? FOR_SOMEBODY : 0);
    return map && state & choice->offered_for;
}

static void perform(Editor *editor, const Choice *choice)
{
    MapEdit edit;
    if (!editor->workspace->stroke.is_active && workspace_begin_edit(editor, &edit))
        choice->run(editor, &edit);
    workspace_follow(editor);
}

// ---- Keys ---------------------------------------------------------------------------------------

static void nudge(Editor *editor, int x, int y)
{
    const Thing *thing = selected_thing(editor);
    MapEdit edit;
    if (!map_edit_begin(&edit, editor->document))
        return;
    if (has_region(editor))
        shove_region(editor, &edit, (Shove){x, y});
    if (!thing)
        return;
    Vec by = vec_along((Vec){0}, (Vec){(float)x, (float)y}, thing->area.width ? 1 : 0.25F);
    Site site = site_at(vec_along(thing->at, by, 1), thing->storey);
    Tag *tag = (thing->area.width ? map_has(edit.map, site) : can_stand_at(&edit, site))
                   ? selected_tag(editor, &edit)
                   : NULL;
    if (tag)
        thing_move(tag, by, tag_storey(tag));
    document_end_step(editor->document, "Nudge", true);
}

bool arrows_move_selection(const Editor *editor)
{
    return editor->workspace->tool == TOOL_SELECT && (has_region(editor) || selected_thing(editor));
}

void actions_take_keys(Editor *editor)
{
    Workspace *work = editor->workspace;
    Gui *gui = &editor->gui;
    const MapDef *map = document_map(editor->document);
    if (gui->event.kind != GUI_KEY || work->stroke.is_active || !map)
        return;
    if (gui->event.key == GUI_BACKSPACE)
        gui->event.key = GUI_DELETE;
    for (int i = 0; i < COUNT_OF(choices); i++) {
        if (choices[i].look.shortcut && is_offered(editor, &choices[i]) &&
            gui_shortcut(gui, choices[i].look.shortcut))
            perform(editor, &choices[i]);
    }
    for (int key = GUI_LEFT; key <= GUI_DOWN && arrows_move_selection(editor); key++) {
        if (gui_shortcut(gui, key))
            nudge(editor, (key == GUI_RIGHT) - (key == GUI_LEFT),
                  (key == GUI_DOWN) - (key == GUI_UP));
    }
    if (gui_shortcut(gui, GUI_CONTROL | 'a')) {
        tool_take_up(editor, TOOL_SELECT);
        select_area(editor, map_area(map), editor->storey);
    }
    if (!gui_shortcut(gui, GUI_ESCAPE))
        return;
    if (work->tool == TOOL_POINT)
        work->tool = work->tool_before;
    else if (work->tool != TOOL_SELECT && !has_region(editor))
        tool_take_up(editor, TOOL_SELECT);
    else
        select_nothing(editor);
}

// ---- Heights ------------------------------------------------------------------------------------

static void raise_area(Editor *editor, Rect area, int storey, HeightKind kind, float by)
{
    static const char *const labels[] = {"Move a floor", "Move a ceiling",
                                         "Change a wall's height"};
    MapEdit edit;
    int errors = document_problems(editor->document)->errors;
    if (!workspace_begin_edit(editor, &edit))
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
void actions_wheel(Editor *editor, PointerAim aim, float notches)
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
    Box less = box_cut_left(&box, BUTTON), more = box_cut_right(&box, BUTTON);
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

static GuiAction button_for(const Editor *editor, const Choice *choice)
{
    GuiAction action = choice->look;
    action.name = action.label;
    action.label = choice->offered_for == FOR_SOMEBODY ? action.label : NULL;
    action.look = BUTTON_FLAT;
    action.is_on = choice->run == toggle_storeys && editor->workspace->takes_all_storeys;
    return action;
}

static float width_of(const Editor *editor, const Choice *choice)
{
    if (choice->is_only_in_menu || !is_offered(editor, choice))
        return 0;
    return fmaxf(gui_button_width(&editor->gui, button_for(editor, choice)), BUTTON + 2);
}

void actions_run(Editor *editor, Box view)
{
    enum { STEPPER = 112 };
    Workspace *work = editor->workspace;
    bool has_heights = work->tool == TOOL_HEIGHT && has_region(editor);
    float width = has_heights ? HEIGHT_KINDS * STEPPER : 0;
    for (int i = 0; !has_heights && work->tool != TOOL_POINT && i < COUNT_OF(choices); i++)
        width += width_of(editor, &choices[i]);
    if (width == 0 || work->stroke.is_active)
        return;
    Box bar = {roundf(box_centre(view).x - width / 2) - 4, view.y + view.height - BUTTON - 18,
               width + 8, BUTTON + 8};
    Box row = box_inset(bar, 4, 4);
    workspace_float(editor, bar);
    for (HeightKind kind = 0; has_heights && kind < HEIGHT_KINDS; kind++)
        run_stepper(editor, box_cut_left(&row, STEPPER), kind);
    for (int i = 0; !has_heights && i < COUNT_OF(choices); i++) {
        Box box = box_cut_left(&row, width_of(editor, &choices[i]));
        if (box.width > 0 && gui_button(&editor->gui, box, button_for(editor, &choices[i])))
            perform(editor, &choices[i]);
    }
}

// ---- The menu -----------------------------------------------------------------------------------

void actions_open_menu(Editor *editor, PointerAim aim)
{
    Workspace *work = editor->workspace;
    const Thing *thing = thing_numbered(editor, aim.thing);
    if (!aim.is_valid)
        return;
    if (thing && !selection_has(editor, aim.site))
        select_thing(editor, thing);
    else if (!selection_has(editor, aim.site))
        select_area(editor, area_of_site(aim.site), aim.site.storey);
    work->menu_aim = aim;
    work->menu_at = editor->gui.event.pointer;
    gui_open(&editor->gui, gui_id("actions"));
}

void actions_run_menu(Editor *editor)
{
    enum { STAND, PLAY, FIRST_CHOICE = 3 };
    Workspace *work = editor->workspace;
    GuiAction items[FIRST_CHOICE + COUNT_OF(choices)] = {{"Stand here", ICON_WALK},
                                                         {"Play from here", ICON_PLAY}};
    const Choice *listed[COUNT_OF(items)] = {0};
    int count = FIRST_CHOICE;
    for (int i = 0; gui_is_covered(&editor->gui) && i < COUNT_OF(choices); i++) {
        if (is_offered(editor, &choices[i])) {
            items[count] = choices[i].look;
            items[count].is_disabled = choices[i].run == paste && !work->clipping.from.area.width &&
                                       !work->copied_thing.size;
            listed[count++] = &choices[i];
        }
    }
    int chosen = gui_menu(&editor->gui, gui_id("actions"), (Box){work->menu_at.x, work->menu_at.y},
                          items, count);
    if (chosen < 0)
        return;
    work->aim = work->menu_aim;
    if (listed[chosen])
        perform(editor, listed[chosen]);
    else
        workspace_stand_at(editor, area_middle(area_of_site(work->aim.place)),
                           work->aim.place.storey);
    if (chosen == PLAY)
        editor_play(editor, false);
}
