// What can be done to the selection: by keys, by the bar that floats over the view, and by the menu
// of a right click.

#include "editor/commands/stairs.h"
#include "editor/views/tray/tray.h"
#include "editor/workspace/parts.h"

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
    if (!workspace_can_paint(editor, edit, selection->region.storey, selection->region.storeys))
        return;
    selection_lift(editor, edit);
    Destination destination = selection->floating.destination;
    int longer = selection->region.area.width - selection->region.area.height;
    destination.x += shove.x + (shove.turns % 2 ? longer / 2 : 0);
    destination.y += shove.y - (shove.turns % 2 ? longer / 2 : 0);
    destination.is_mirrored ^= shove.mirrors;
    destination.turns =
        wrap_int((shove.mirrors ? -destination.turns : destination.turns) + shove.turns, 4);
    if (map_edit_begin(edit, editor->document))
        selection_place(editor, edit, destination);
    selection_land(editor, shove.mirrors ? "Mirror" : shove.turns ? "Turn" : "Move");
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
    Tag *tag = thing && workspace_can_change(editor, thing) ? thing_tag(edit, thing) : NULL;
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
    } else if (from.area.width && workspace_can_paint(editor, edit, site.storey, 1)) {
        select_nothing(editor);
        selection_float(editor, edit, from, true);
        selection_place(editor, edit,
                        (Destination){site.x - from.area.width / 2, site.y - from.area.height / 2,
                                      from.storeys > 1 ? 0 : site.storey});
        selection_land(editor, "Paste");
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
        if (can_move_to(edit, thing, site_beside(site, side)))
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
    if (thing ? !workspace_can_change(editor, thing)
              : !workspace_can_paint(editor, edit, region.storey, region.storeys))
        return;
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
    if (!workspace_has_heights(editor, edit) ||
        (has_above && !workspace_can_paint(editor, edit, site.storey, 2)))
        return;
    Fixed stop = has_above
                     ? map_level(edit->map, site.storey + 1) - map_level(edit->map, site.storey)
                     : height_of(edit, site, HEIGHT_FLOOR) + FIXED_ONE;
    int errors = document_problems(editor->document)->errors;
    select_tag(editor, lift_build(edit, region.area, site.storey, stop));
    if (!workspace_end_sound_step(editor, errors, "Add a lift", false))
        select_nothing(editor);
}

// ---- Those for the place that was clicked -------------------------------------------------------

static Vec clicked_spot(const Editor *editor)
{
    return area_middle(area_of_site(editor->workspace->aim.place));
}

static void stand(Editor *editor, MapEdit *edit)
{
    (void)edit;
    select_nothing(editor);
    workspace_stand_at(editor, clicked_spot(editor), editor->workspace->aim.place.storey);
}

static void play(Editor *editor, MapEdit *edit)
{
    stand(editor, edit);
    editor_play(editor, false);
}

static void add_entrance(Editor *editor, MapEdit *edit)
{
    select_tag(editor, place_at(edit, "<entrance name=\"entrance\"/>", clicked_spot(editor),
                                editor->workspace->aim.place.storey));
    document_end_step(editor->document, "Add an entrance", false);
}

static void add_sound(Editor *editor, MapEdit *edit)
{
    const char *sound = tray_take_sound(editor, edit->tag);
    Tag *tag =
        sound ? place_at(edit, "<loop/>", clicked_spot(editor), editor->workspace->aim.place.storey)
              : NULL;
    if (tag)
        tag_set(tag, "sound", sound);
    select_tag(editor, tag);
    document_end_step(editor->document, "Add a sound", false);
}

// ---- The table ----------------------------------------------------------------------------------

// What an action is offered for.
enum {
    FOR_REGION = 1,
    FOR_STOREYS = 2,
    FOR_THING = 4,
    FOR_FACING = 8,
    FOR_SOMEBODY = 16,
    FOR_LARGE_REGION = 32,
    FOR_ALL = 64
};

// The bar has the second and the last.
typedef enum { AT_THE_POINTER, CHANGES_IT, CLIPBOARD, ADDS_OR_REMOVES } Group;

typedef struct {
    GuiAction look;
    void (*run)(Editor *editor, MapEdit *edit);
    int offered_for;
    Group group;
} Choice;

static const Choice choices[] = {
    {{"Stand here", ICON_WALK}, stand, FOR_ALL},
    {{"Play from here", ICON_PLAY}, play, FOR_ALL},
    {{"Add an entrance", ICON_FLAG}, add_entrance, FOR_ALL},
    {{"Add a looping sound", ICON_SOUND}, add_sound, FOR_ALL},
    {{"Turn", ICON_TURN, .shortcut = '.'}, turn, FOR_LARGE_REGION | FOR_FACING, CHANGES_IT},
    {{"Mirror", ICON_MIRROR, .shortcut = 'm'}, mirror, FOR_LARGE_REGION, CHANGES_IT},
    {{"Flip", ICON_FLIP, .shortcut = GUI_SHIFT | 'm'}, flip, FOR_LARGE_REGION, CHANGES_IT},
    {{"Make a lift", ICON_HEIGHT, .about = "The floor here goes up when it is stood on."},
     make_lift,
     FOR_REGION,
     CHANGES_IT},
    {{"All storeys", ICON_STOREYS, .about = "Selects what is above and below too."},
     toggle_storeys,
     FOR_STOREYS,
     CHANGES_IT},
    {{"Patrol", ICON_ROUTE, .about = "Gives them a round to walk."},
     route,
     FOR_SOMEBODY,
     CHANGES_IT},
    {{"Conversation", ICON_TALK, .about = "Gives them something to say."},
     talk,
     FOR_SOMEBODY,
     CHANGES_IT},
    {{"Cut", .shortcut = GUI_CONTROL | 'x'}, cut, FOR_REGION | FOR_THING, CLIPBOARD},
    {{"Copy", .shortcut = GUI_CONTROL | 'c'}, copy, FOR_REGION | FOR_THING, CLIPBOARD},
    {{"Paste", .shortcut = GUI_CONTROL | 'v'}, paste, FOR_ALL, CLIPBOARD},
    {{"Duplicate", ICON_COPY, .shortcut = GUI_CONTROL | 'd'},
     duplicate,
     FOR_REGION | FOR_THING,
     ADDS_OR_REMOVES},
    {{"Delete", ICON_DELETE, .shortcut = GUI_DELETE},
     erase,
     FOR_REGION | FOR_THING,
     ADDS_OR_REMOVES},
};

static bool is_offered(const Editor *editor, const Choice *choice)
{
    const Thing *thing = selected_thing(editor);
    const ActorDef *actor = thing && thing->spawn ? thing->spawn->actor : NULL;
    const MapDef *map = document_map(editor->document);
    Rect area = editor->workspace->selection.region.area;
    int state = FOR_ALL | (area.width * area.height > 1 ? FOR_LARGE_REGION : 0) |
                (has_region(editor) ? FOR_REGION : 0) |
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
    Tag *tag = (thing->area.width ? map_has(edit.map, site) : can_move_to(&edit, thing, site))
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

// ---- The bar ------------------------------------------------------------------------------------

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
    if (choice->group == AT_THE_POINTER || choice->group == CLIPBOARD ||
        !is_offered(editor, choice))
        return 0;
    return fmaxf(gui_button_width(&editor->gui, button_for(editor, choice)), BAR_BUTTON + 2);
}

void actions_run(Editor *editor, Box view)
{
    const Workspace *work = editor->workspace;
    float width = 0;
    if (work->stroke.is_active || work->tool == TOOL_POINT)
        return;
    if (work->tool == TOOL_HEIGHT && has_region(editor)) {
        raising_run(editor, view);
        return;
    }
    for (int i = 0; i < COUNT_OF(choices); i++)
        width += width_of(editor, &choices[i]);
    Box row = width > 0 ? workspace_float_bar(editor, view, (Vec){width, BAR_BUTTON}) : (Box){0};
    for (int i = 0; i < COUNT_OF(choices); i++) {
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
    Workspace *work = editor->workspace;
    GuiAction items[2 * COUNT_OF(choices)] = {0};
    const Choice *listed[COUNT_OF(items)] = {0};
    bool can_paste = work->clipping.from.area.width || work->copied_thing.size;
    int count = 0;
    for (int i = 0; gui_is_open(&editor->gui, gui_id("actions")) && i < COUNT_OF(choices); i++) {
        if (!is_offered(editor, &choices[i]))
            continue;
        count += count && listed[count - 1]->group != choices[i].group; // a line between them
        items[count] = choices[i].look;
        items[count].is_disabled = choices[i].run == paste && !can_paste;
        listed[count++] = &choices[i];
    }
    int chosen = gui_menu(&editor->gui, gui_id("actions"), (Box){work->menu_at.x, work->menu_at.y},
                          items, count);
    if (chosen < 0 || !listed[chosen])
        return;
    work->aim = work->menu_aim;
    perform(editor, listed[chosen]);
}
