// The bars round the views: the game, its maps and storeys above, the tools at the left, and below
// what the tool does and what is wrong.
#include <stdio.h>
#include <stdlib.h>

#include "editor/commands/maps.h"
#include "editor/keeping/keeping.h"
#include "editor/publish.h"
#include "editor/views/prompt.h"
#include "editor/views/review.h"
#include "editor/workspace/parts.h"

#define SPACE 6.0F

static Box cut_for(Editor *editor, Box *bar, GuiAction action, Box (*cut)(Box *, float))
{
    Box box = cut(bar, fminf(fmaxf(gui_button_width(&editor->gui, action), bar->height), 170));
    cut(bar, SPACE / 2);
    return box;
}

static bool button_at_left(Editor *editor, Box *bar, GuiAction action)
{
    return gui_button(&editor->gui, cut_for(editor, bar, action, box_cut_left), action);
}

static bool button_at_right(Editor *editor, Box *bar, GuiAction action)
{
    return gui_button(&editor->gui, cut_for(editor, bar, action, box_cut_right), action);
}

// Returns the item that was chosen from the button's menu, or -1.
static int menu_at(Editor *editor, Box *bar, Box (*cut)(Box *, float), GuiAction action,
                   const GuiAction *items, int count)
{
    GuiId id = gui_id("menu %s", action.name);
    action.drops_down = action.label;
    Box box = cut_for(editor, bar, action, cut);
    if (gui_button(&editor->gui, box, action))
        gui_open(&editor->gui, id);
    return gui_menu(&editor->gui, id, box, items, count);
}

static void draw_rule(Editor *editor, Box room)
{
    ink_fill(&editor->gui.ink,
             (Box){box_centre(room).x - SPACE / 4, room.y + 6, 1, room.height - 12}, RAISED);
}

// ---- The game and its maps ----------------------------------------------------------------------

static void run_game_menu(Editor *editor, Box *bar, bool is_cramped)
{
    enum { SETTINGS, XML, ZIP, CLOSE = 4 };
    const EditorHost *host = &editor->options.host;
    const GuiAction items[] = {{"Settings of the game", ICON_MENU},
                               {"Open game.xml", ICON_CODE, .is_disabled = !host->edit_text},
                               {"Save as a zip", ICON_DOWNLOAD, .is_disabled = !host->deliver},
                               {0},
                               {"Close the project", ICON_HOME}};
    GuiAction action = {is_cramped ? NULL : editor_title(editor), ICON_MENU, "The game",
                        .look = BUTTON_FLAT};
    int chosen = menu_at(editor, bar, box_cut_left, action, items, COUNT_OF(items));
    if (chosen == SETTINGS)
        editor_go_to_tag(editor, document_root(editor->document));
    else if (chosen == XML)
        host->edit_text(host->context, "game.xml", 0);
    else if (chosen == ZIP)
        keeping_deliver_zip(editor);
    else if (chosen == CLOSE)
        editor_close_project(editor);
}

static void resize_map(Editor *editor)
{
    const int *size = editor->workspace->new_size;
    int errors = document_problems(editor->document)->errors;
    MapEdit edit;
    if (!workspace_begin_edit(editor, &edit))
        return;
    if (!map_resize(&edit, size[0], size[1]))
        editor_say(
            editor,
            "Only a map of PNG images can be resized, and to at most %d tiles in all its storeys.",
            MAX_CELLS);
    else if (workspace_end_sound_step(editor, errors, "Resize the map", false))
        editor->workspace->needs_fitting = true;
}

static void run_size_dialog(Editor *editor)
{
    static const GuiAction answers[] = {{"Cancel"},
                                        {"Resize", .shortcut = GUI_ENTER, .look = BUTTON_STRONG}};
    Gui *gui = &editor->gui;
    int *size = editor->workspace->new_size;
    Box inside, halves[2];
    if (!gui_dialog_begin(gui, gui_id("size"), "The size of the map", (Vec){340, 130}, &inside))
        return;
    gui_label(gui, box_cut_top(&inside, 20), style_of(MUTED, TYPE_BODY, TO_LEFT),
              "It grows or shrinks at the right and the bottom.");
    box_cut_top(&inside, 14);
    box_split_across(box_cut_top(&inside, 30), 20, halves, 2);
    for (int i = 0; i < 2; i++) {
        char text[16];
        snprintf(text, sizeof text, "%d", size[i]);
        gui_label(gui, box_cut_left(&halves[i], 56), style_of(BRIGHT, TYPE_BODY, TO_LEFT),
                  i ? "Height" : "Width");
        const char *typed = gui_text(gui, gui_id("size %d", i), halves[i], text, "");
        long number = typed ? strtol(typed, NULL, 10) : 0;
        size[i] = number < 1 ? size[i] : number > MAX_MAP_SIDE ? MAX_MAP_SIDE : (int)number;
    }
    int answer = prompt_answers(gui, box_cut_bottom(&inside, PROMPT_BUTTON_HEIGHT), answers,
                                COUNT_OF(answers));
    if (answer >= 0)
        gui_close(gui);
    gui_cover_end(gui);
    if (answer == 1)
        resize_map(editor);
}

static const char *title_of(const Tag *map)
{
    const char *title = tag_get(map, "title") ? tag_get(map, "title") : tag_get(map, "name");
    return title && *title ? title : "No map";
}

static void run_map_menu(Editor *editor, Box *bar)
{
    enum { ADD = 1, SIZE, OTHERS };
    Document *document = editor->document;
    const MapDef *map = document_map(document);
    Tags maps = document_definitions(document, "map");
    GuiAction *items = ARENA_NEW(document_scratch(document), GuiAction, maps.count + OTHERS);
    if (!items)
        return;
    for (int i = 0; i < maps.count; i++)
        items[i] = (GuiAction){title_of(maps.items[i]),
                               .is_on = maps.items[i] == document_map_tag(document),
                               .is_disabled = tag_get(maps.items[i], "abstract")};
    items[maps.count + ADD] =
        (GuiAction){"Add a map", ICON_ADD, .is_disabled = !document_root(document)};
    items[maps.count + SIZE] = (GuiAction){"Resize this map…", ICON_FIT, .is_disabled = !map};
    GuiAction action = {title_of(document_map_tag(document)), ICON_PLAN, "Maps",
                        "An exit leads to the next map in this list."};
    int chosen = menu_at(editor, bar, box_cut_left, action, items, maps.count + OTHERS);
    if (chosen >= 0 && chosen < maps.count) {
        editor_go_to_tag(editor, maps.items[chosen]);
    } else if (chosen == maps.count + ADD) {
        map_add(document);
        document_end_step(document, "Add a map", false);
        select_nothing(editor);
    } else if (chosen == maps.count + SIZE && map) {
        editor->workspace->new_size[0] = map->width;
        editor->workspace->new_size[1] = map->height;
        gui_open(&editor->gui, gui_id("size"));
        gui_focus(&editor->gui, gui_id("size %d", 0));
    }
    run_size_dialog(editor);
    workspace_follow(editor);
}

// ---- Storeys ------------------------------------------------------------------------------------

static void add_storey(Editor *editor)
{
    MapEdit edit;
    int errors = document_problems(editor->document)->errors;
    if (!workspace_begin_edit(editor, &edit) || !workspace_has_heights(editor, &edit))
        return;
    int storey = map_storeys(edit.map);
    if (edit.map->tiled || !storey_add(&edit))
        editor_say(editor, edit.map->tiled ? "This map's storeys are made in Tiled."
                                           : "The map can have no more storeys.");
    else if (workspace_end_sound_step(editor, errors, "Add a storey", false) &&
             workspace_follow(editor))
        workspace_go_to_storey(editor, storey);
}

static void remove_storey(Editor *editor)
{
    MapEdit edit;
    if (!workspace_begin_edit(editor, &edit))
        return;
    workspace_go_to_storey(editor, min_int(editor->storey, map_storeys(edit.map) - 2));
    if (!storey_remove(&edit))
        editor_say(editor, "That storey is made in Tiled, or by the map that this one is like.");
    document_end_step(editor->document, "Remove a storey", false);
}

static void run_storeys(Editor *editor, Box *bar, const MapDef *map)
{
    enum { ADD = 1, REMOVE, OTHERS };
    int storeys = map_storeys(map);
    char names[MAX_STOREYS][16];
    GuiAction items[MAX_STOREYS + OTHERS] = {0};
    for (int storey = 0; storey < storeys; storey++) {
        snprintf(names[storey], sizeof *names, storey ? "Storey %d" : "Ground", storey);
        items[storeys - 1 - storey] = (GuiAction){names[storey], .is_on = storey == editor->storey};
    }
    items[storeys + ADD] = (GuiAction){"Add a storey", ICON_ADD};
    items[storeys + REMOVE] = (GuiAction){"Remove the top storey", ICON_DELETE,
                                          .is_disabled = storeys == 1 || map->tiled};
    GuiAction action = {names[min_int(editor->storey, storeys - 1)], ICON_STOREYS, "Storeys"};
    int chosen = menu_at(editor, bar, box_cut_left, action, items, storeys + OTHERS),
        storey = editor->storey;
    bool is_top = storey == storeys - 1;
    storey -= button_at_left(editor, bar,
                             (GuiAction){NULL, ICON_DOWN, "Down a storey", NULL, GUI_PAGE_DOWN,
                                         BUTTON_FLAT, .is_disabled = !storey});
    bool goes_up = button_at_left(
        editor, bar,
        is_top ? (GuiAction){NULL, ICON_ADD, "Add a storey", "An empty one, on top of this.",
                             .look = BUTTON_FLAT}
               : (GuiAction){NULL, ICON_UP, "Up a storey", NULL, GUI_PAGE_UP, BUTTON_FLAT});
    storey = chosen >= 0 && chosen < storeys ? storeys - 1 - chosen : storey + (goes_up && !is_top);
    if (editor->workspace->stroke.is_active)
        return;
    if (chosen == storeys + ADD || (goes_up && is_top))
        add_storey(editor);
    else if (chosen == storeys + REMOVE)
        remove_storey(editor);
    else if (storey != editor->storey)
        workspace_go_to_storey(editor, storey);
}

// ---- The top bar --------------------------------------------------------------------------------

static void travel(Editor *editor, const char *done, const char *label, bool (*go)(Document *))
{
    if (!label || editor->workspace->stroke.is_active)
        return;
    editor_say(editor, "%s: %s", done, label);
    go(editor->document);
    editor->workspace->selection.region = (Region){0};
}

static void run_history(Editor *editor, Box *bar)
{
    const Project *project = document_project(editor->document);
    const char *label = project_undo_label(project);
    if (button_at_left(editor, bar,
                       (GuiAction){NULL, ICON_UNDO, "Undo", label, GUI_CONTROL | 'z', BUTTON_FLAT,
                                   .is_disabled = !label}))
        travel(editor, "Undone", label, document_undo);
    label = project_redo_label(project);
    if (button_at_left(editor, bar,
                       (GuiAction){NULL, ICON_REDO, "Redo", label, GUI_CONTROL | 'y', BUTTON_FLAT,
                                   .is_disabled = !label}) ||
        gui_shortcut(&editor->gui, GUI_CONTROL | GUI_SHIFT | 'z'))
        travel(editor, "Redone", label, document_redo);
}

static void run_layouts(Editor *editor, Box box)
{
    static const GuiAction tabs[] = {{NULL, ICON_PLAN, "Only the plan", NULL, '1'},
                                     {NULL, ICON_SPLIT, "Both views", NULL, '2'},
                                     {NULL, ICON_CUBE, "Only 3D", NULL, '3'}};
    Workspace *work = editor->workspace;
    int shown = (int)work->shown;
    if (gui_tabs(&editor->gui, gui_id("layout"), box, tabs, COUNT_OF(tabs), &shown) &&
        !work->stroke.is_active)
        work->shown = (Shown)shown;
}

static void run_help(Editor *editor, Box *bar)
{
    const GuiAction items[] = {{"Guide to a first level", ICON_FLAG, .shortcut = GUI_F1,
                                .is_on = editor->workspace->guide_step >= 0},
                               {"Keys and gestures", ICON_KEY}};
    int chosen =
        menu_at(editor, bar, box_cut_right,
                (GuiAction){NULL, ICON_HELP, "Help", .look = BUTTON_FLAT}, items, COUNT_OF(items));
    if (chosen == 0 || gui_shortcut(&editor->gui, GUI_F1))
        guide_toggle(editor);
    help_run(editor, chosen == 1);
}

static void run_playing(Editor *editor, Box *bar, bool is_cramped)
{
    enum { PLAY_KEY = GUI_F1 + 4 };
    static const GuiAction items[] = {
        {"Play from here", .shortcut = PLAY_KEY},
        {"Play from the beginning", .shortcut = GUI_SHIFT | PLAY_KEY}};
    int chosen = menu_at(editor, bar, box_cut_right, (GuiAction){NULL, ICON_DOWN, "Ways to play"},
                         items, COUNT_OF(items));
    GuiAction play = {is_cramped ? NULL : "Play",
                      ICON_PLAY,
                      "Play",
                      "From where you stand. The same key comes back.",
                      PLAY_KEY,
                      BUTTON_STRONG};
    chosen = button_at_right(editor, bar, play)              ? 0
             : gui_shortcut(&editor->gui, items[1].shortcut) ? 1
                                                             : chosen;
    if (chosen >= 0 && !editor->workspace->stroke.is_active)
        editor_play(editor, chosen == 1);
}

static void run_publishing(Editor *editor, Box *bar, bool is_cramped)
{
    RcProblems problems = {0};
    GuiAction publish = {is_cramped ? NULL : "Publish", ICON_PUBLISH, "Publish",
                         "Makes the game one HTML file, which plays in any browser.",
                         .is_disabled = !editor->options.host.deliver};
    if (button_at_right(editor, bar, publish) && !editor_publish(editor, &problems))
        workspace_refuse(editor, "The game cannot be published", &problems);
    problems_clear(&problems);
}

// In a narrow window, buttons lose their words, and then the choice of views gives way.
void top_bar_run(Editor *editor, Box box)
{
    enum { LAYOUTS_WIDTH = 108, SAVING_WIDTH = 76 };
    Document *document = editor->document;
    Box bar = box_inset(box, 8, 8);
    run_publishing(editor, &bar, box.width < 1000);
    box_cut_right(&bar, SPACE);
    run_playing(editor, &bar, box.width < 1000);
    box_cut_right(&bar, SPACE / 2);
    run_help(editor, &bar);
    run_game_menu(editor, &bar, box.width < 1160);
    if (editor->document != document)
        return;
    draw_rule(editor, box_cut_left(&bar, 2 * SPACE));
    run_map_menu(editor, &bar);
    box_cut_left(&bar, SPACE / 2);
    if (document_map(document))
        run_storeys(editor, &bar, document_map(document));
    draw_rule(editor, box_cut_left(&bar, 2 * SPACE));
    run_history(editor, &bar);
    if (bar.width > 2 * SPACE + LAYOUTS_WIDTH + SAVING_WIDTH) {
        draw_rule(editor, box_cut_left(&bar, 2 * SPACE));
        run_layouts(editor, box_cut_left(&bar, LAYOUTS_WIDTH));
    }
    keeping_run(editor, box_inset(bar, SPACE, 0));
}

// ---- The tools ----------------------------------------------------------------------------------

// On some keyboards a tool's letter is where the keys that move the eye are.
static bool is_flying(const Editor *editor)
{
    for (const char *letter = "wasdqe"; *letter; letter++) {
        if (editor->keys.is_down[KEY_LETTER(*letter)] &&
            editor->keys.last_pressed == (Key)KEY_LETTER(*letter))
            return true;
    }
    return false;
}

void tool_rail_run(Editor *editor, Box box)
{
    enum { GROUPS = 3 };
    Workspace *work = editor->workspace;
    float pitch = fminf((box.height - 2 * SPACE * GROUPS) / TOOL_POINT, 38);
    for (ToolKind kind = 0; kind < TOOL_POINT; kind++) {
        const MapTool *tool = tool_of(kind);
        if (kind == TOOL_PENCIL || kind == TOOL_HEIGHT || kind == TOOL_PLACE) {
            Box gap = box_cut_top(&box, 2 * SPACE - 3);
            ink_fill(&editor->gui.ink, (Box){gap.x + 14, box_centre(gap).y, gap.width - 28, 1},
                     RAISED);
        }
        GuiAction action = {NULL,      tool->icon,  tool->name,        tool->about,
                            tool->key, BUTTON_FLAT, work->tool == kind};
        bool is_key = editor->gui.event.kind == GUI_KEY;
        if (gui_button(&editor->gui, box_inset(box_cut_top(&box, pitch), 7, 1), action) &&
            !(is_key && is_flying(editor)))
            tool_take_up(editor, kind);
    }
}

// ---- The status bar -----------------------------------------------------------------------------

static void run_problem_count(Editor *editor, Box *bar)
{
    const RcProblems *problems = review_problems(editor);
    int count = max_int(problems->list.count, problems->errors);
    char label[32];
    snprintf(label, sizeof label,
             count == 1 ? "1 problem"
             : count    ? "%d problems"
                        : "No problems",
             count);
    GuiAction action = {label,
                        problems->errors ? ICON_ERROR
                        : count          ? ICON_WARNING
                                         : ICON_CHECK,
                        "Problems",
                        "Shows what is wrong with the game. A click on one goes there.",
                        GUI_F1 + 7,
                        BUTTON_FLAT,
                        editor->workspace->shows_problems};
    Box box = cut_for(editor, bar, action, box_cut_right);
    if (count && !action.is_on)
        ink_rounded(&editor->gui.ink, box, 6,
                    color_with_alpha(problems->errors ? MISTAKE : AMBER, 0.3F));
    editor->workspace->shows_problems ^= gui_button(&editor->gui, box, action);
}

static void draw_whereabouts(Editor *editor, Box *bar)
{
    const PointerAim *aim = &editor->workspace->aim;
    const Thing *thing = thing_numbered(editor, aim->thing);
    MapEdit edit;
    if (!aim->is_valid || !gui_is_drawing(&editor->gui) ||
        !map_edit_begin(&edit, editor->document) || !map_has(edit.map, aim->site))
        return;
    const TileDef *tile = map_tile(&edit, aim->site);
    char text[160];
    snprintf(text, sizeof text, "%.40s   %d, %d   height %.3g",
             thing            ? thing->label
             : *tile->id.name ? tile->id.name
                              : "air",
             aim->site.x, aim->site.y,
             (double)fixed_to_float(height_of(
                 &edit, aim->site, tile->shape == SHAPE_BLOCK ? HEIGHT_TOP : HEIGHT_FLOOR)));
    Box box = box_cut_right(bar, ink_text_width(&editor->gui.ink, TYPE_SMALL, text) + 24);
    gui_label(&editor->gui, box, (Style){MUTED, TYPE_SMALL, TO_CENTRE}, text);
}

void status_bar_run(Editor *editor, Box box)
{
    const Workspace *work = editor->workspace;
    const MapTool *tool = tool_of(work->tool);
    Box bar = box_inset(box, 8, 2);
    run_problem_count(editor, &bar);
    draw_whereabouts(editor, &bar);
    box_cut_left(&bar, ink_text(&editor->gui.ink, bar, style_of(BRIGHT, TYPE_SMALL, TO_LEFT), "%s",
                                tool->name) +
                           10);
    gui_label(&editor->gui, bar, style_of(MUTED, TYPE_SMALL, TO_LEFT), tool->about);
}
