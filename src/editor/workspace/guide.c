// Help for a newcomer: a card that leads through a first level, and goes on as each thing is done;
// and a list of the keys.
#include "editor/views/tray/tray.h"
#include "editor/workspace/parts.h"

#define SEEN "editor-guide.txt" // in the player's store, once the guide has been closed

enum { ANY_STOCK = STOCKS };

typedef struct {
    const char *title, *text;
    const char *button; // that is pointed out
    ToolKind tool;      // a stroke with it completes the step; TOOLS is playing
    int stock;          // of which something must have been used
    bool is_exit;       // as that tile must be
} GuideStep;

static const GuideStep steps[] = {
    {"Build a room",
     "Take the Room tool at the left, and drag on the plan from corner to corner. Let it share a "
     "wall with what is there.",
     "Room", TOOL_ROOM, ANY_STOCK},
    {"Give it a door", "Choose a door below, and click a wall of the room, on the plan or in 3D.",
     "Doors", TOOL_PENCIL, STOCK_DOORS},
    {"Add a monster",
     "Choose a monster below, and click in the room. Keys, people and lamps are placed in the same "
     "way.",
     "Monsters", TOOL_PLACE, ANY_STOCK},
    {"Put the exit at the far end",
     "Using an exit ends the level. Choose it among the doors, and click a wall. Paint a wall over "
     "the old one.",
     "Doors", TOOL_PENCIL, STOCK_DOORS, true},
    {"Play it",
     "Press F5 to play from where you stand, and F5 again to come back. That is a level already: "
     "the rest is for when you like.",
     "Play", TOOLS, ANY_STOCK},
    {"Build upwards",
     "Add a storey with the + above, and draw a room over one of yours. Then go down, and drag the "
     "Stairs tool over six tiles under it.",
     "Stairs", TOOL_STAIRS, ANY_STOCK},
    {"Lock a door",
     "Place a key from the items. With the Link tool, click the key and then a door. A switch is "
     "linked in the same way.",
     "Link", TOOL_LINK, ANY_STOCK},
    {"Add somebody to talk to",
     "Place one of the people, and click them with the Talk tool. Write their lines at the right.",
     "Talk", TOOL_TALK, ANY_STOCK},
    {"That is a game",
     "Publish makes it one web page to share. Rest the pointer on any tool to learn what it does.",
     "Publish", TOOL_POINT, ANY_STOCK},
};

void guide_begin(Editor *editor)
{
    const Host *host = &editor->options.play.host;
    Arena scratch = {0};
    RcProblems ignored = {0};
    bool is_seen = host->read && host->read(host->context, SEEN, &scratch, &(Bytes){0}, &ignored);
    editor->workspace->guide_step = is_seen ? -1 : 0;
    problems_clear(&ignored);
    arena_clear(&scratch);
}

static void mark_seen(const Editor *editor)
{
    static const char note[] = "The editor's guide has been seen.\n";
    const Host *host = &editor->options.play.host;
    RcProblems ignored = {0}; // it is only offered again
    if (host->write)
        host->write(host->context, SEEN, (Bytes){(const uint8_t *)note, sizeof note - 1}, &ignored);
    problems_clear(&ignored);
}

void guide_toggle(Editor *editor)
{
    editor->workspace->guide_step = editor->workspace->guide_step < 0 ? 0 : -1;
    editor->workspace->guide_steps_done = 0;
    mark_seen(editor);
}

// Steps may be done in any order.
static void complete(Editor *editor, int step)
{
    Workspace *work = editor->workspace;
    work->guide_steps_done |= 1U << step;
    while (work->guide_step >= 0 && work->guide_step < COUNT_OF(steps) - 1 &&
           work->guide_steps_done >> work->guide_step & 1) {
        if (++work->guide_step == COUNT_OF(steps) - 1) // which may never be closed
            mark_seen(editor);
    }
}

void guide_note(Editor *editor, ToolKind tool)
{
    const TileDef *tile = tool_tile(editor);
    for (int i = 0; i < COUNT_OF(steps) - 1; i++) {
        const GuideStep *step = &steps[i];
        bool has_stock = step->stock == ANY_STOCK || step->stock == (int)tray_stock(editor);
        if (step->tool == tool && has_stock &&
            (tool != TOOL_PENCIL || (tile && tile->is_exit == step->is_exit)))
            complete(editor, i);
    }
}

static void point_out(Editor *editor, const GuideStep *step)
{
    Box box = gui_find(&editor->gui, step->button);
    bool is_in_hand = step->stock == ANY_STOCK ? editor->workspace->tool == step->tool
                                               : (int)tray_stock(editor) == step->stock;
    if (box.width > 0 && !is_in_hand)
        ink_outline(&editor->gui.ink, box_inset(box, -2, -2), 8, 2, AMBER);
}

void guide_run(Editor *editor, Box view)
{
    enum { LEADING = 17 };
    Gui *gui = &editor->gui;
    int *number = &editor->workspace->guide_step;
    if (*number < 0)
        return;
    const GuideStep *step = &steps[*number];
    bool is_last = *number == COUNT_OF(steps) - 1;
    float width = fminf(view.width - 16, 320);
    float height =
        74 + ink_paragraph(&gui->ink, (Box){0, 0, width - 28, 0}, (Style){0}, LEADING, step->text);
    Box card = {view.x + view.width - width - 8, view.y + view.height - height - 8, width, height};
    Box inside = box_inset(card, 14, 7), head = box_cut_top(&inside, 28),
        foot = box_cut_bottom(&inside, 26);
    workspace_float(editor, card);
    point_out(editor, step);
    ink_text(&gui->ink, head, style_of(AMBER, TYPE_BOLD, TO_LEFT), "%s", step->title);
    ink_paragraph(&gui->ink, inside, style_of(BRIGHT, TYPE_BODY, TO_LEFT), LEADING, step->text);
    for (int i = 0; i < COUNT_OF(steps); i++)
        ink_disc(&gui->ink, (Vec){foot.x + 3 + 12 * (float)i, box_centre(foot).y}, 3,
                 i <= *number ? AMBER : HOVERED);
    head.x += 7;
    foot.x += 7;
    bool closes = gui_button(gui, box_cut_right(&head, 28),
                             (GuiAction){NULL, ICON_CLOSE, "Close the guide", "F1 opens it again.",
                                         .look = BUTTON_FLAT});
    bool goes_on = gui_button(gui, box_cut_right(&foot, 56),
                              (GuiAction){is_last ? "Done" : "Skip", .look = BUTTON_FLAT});
    if (closes || (goes_on && is_last))
        guide_toggle(editor);
    else if (goes_on)
        complete(editor, *number);
}

// ---- The keys -----------------------------------------------------------------------------------

// One with no keys is a heading.
static const struct {
    const char *keys, *does;
} gestures[][12] = {
    {{NULL, "On the plan"},
     {"Wheel", "Zoom"},
     {"Right drag", "Pan"},
     {"Double click", "Look at that place in 3D"},
     {"Page Up, Down", "Change the storey"},
     {NULL, "In 3D"},
     {"W A S D", "Move; faster with Shift"},
     {"Q, E", "Go down and up"},
     {"Right drag", "Look round"},
     {"Wheel", "Raise a surface; turn an actor"},
     {"Ctrl+wheel", "Fly on"},
     {"Space", "Look in from above"}},
    {{NULL, "With any tool"},
     {"Right click", "Stand or play there, and more"},
     {"Alt+click", "Pick a tile or an actor"},
     {"Escape", "Cancel a drag"},
     {"Ctrl+Z, Ctrl+Y", "Undo and redo"},
     {"F5, Shift+F5", "Play from here, or the start"},
     {NULL, "With a selection"},
     {"Arrows", "Nudge it"},
     {"Full stop, M", "Turn it; mirror it"},
     {"Ctrl+drag", "Drag a copy"},
     {"Ctrl+C, X, V, D", "Copy, cut, paste, duplicate"},
     {"Delete", "Remove it"}},
};

void help_run(Editor *editor, bool opens)
{
    enum { LINE = 25, KEYS_WIDTH = 118 };
    Gui *gui = &editor->gui;
    Box inside, columns[COUNT_OF(gestures)];
    if (opens)
        gui_open(gui, gui_id("keys"));
    if (!gui_dialog_begin(gui, gui_id("keys"), "Keys and gestures",
                          (Vec){660, LINE * (COUNT_OF(*gestures) + 1)}, &inside))
        return;
    gui_label(gui, box_cut_bottom(&inside, LINE - 8), style_of(FAINT, TYPE_BODY, TO_LEFT),
              "Rest the pointer on any button or label for its help and its key.");
    box_split_across(inside, 24, columns, COUNT_OF(columns));
    for (int column = 0; column < COUNT_OF(columns); column++) {
        for (int i = 0; i < COUNT_OF(*gestures); i++) {
            Box line = box_cut_top(&columns[column], LINE);
            const char *keys = gestures[column][i].keys;
            if (keys)
                gui_label(gui, box_cut_left(&line, KEYS_WIDTH),
                          style_of(BRIGHT, TYPE_BODY, TO_LEFT), keys);
            gui_label(gui, line,
                      style_of(keys ? MUTED : ACCENT, keys ? TYPE_BODY : TYPE_BOLD, TO_LEFT),
                      gestures[column][i].does);
        }
    }
    gui_cover_end(gui);
}
