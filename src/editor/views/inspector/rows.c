// One field of a form: its label, the editor that suits its type, and the changing of its value.
#include <string.h>

#include "content/link/link.h"
#include "editor/views/inspector/parts.h"

#define RESET_SIZE 18.0F

enum { MOST_CHOICES = 48 };

static bool is_named(const Row *row, const char *name)
{
    return strcmp(row->field->name, name) == 0;
}

bool row_is_map_color(const Row *row)
{
    return is_named(row, "color") && definition_has_map_color(row->tag);
}

Row row_of(Editor *editor, Tag *tag, const Lineage *lineage, const Field *field, GuiId key)
{
    Row row = {editor, tag, field, key, field->name, tag_get(tag, field->name), field->fallback};
    bool is_own_only = tags_include("name like abstract was", field->name, strlen(field->name)) ||
                       row_is_map_color(&row);
    for (int i = 0; i < (is_own_only ? 1 : lineage->count) && !row.source; i++) {
        const char *value = tag_get(lineage->tags[i], field->name);
        if (value)
            row.shown = value, row.source = lineage->tags[i];
    }
    return row;
}

bool row_is_asked_for(const Row *row)
{
    Inspector *inspector = row->editor->inspector;
    bool is = inspector->asked.id == row->tag->id && inspector->asked.attribute &&
              is_named(row, inspector->asked.attribute);
    if (is)
        inspector->asked.id = 0;
    return is;
}

const char *row_hint(const Row *row)
{
    const Field *field = row->field;
    if (row->shown && !row->value)
        return row->shown;
    if (field->required)
        return field->type == A_TEXT ? "" : "Choose…";
    if (field->element == &line_element)
        return tag_is(row->tag, "line") && line_runs_on(row->tag) ? "The line below" : "The end";
    if (field->given || (field->type != A_CHOICE && text_has(field->about, "by default")))
        return "Automatic";
    switch (field->type) {
    case A_WHOLE:
    case A_WHOLES:
    case A_NUMBER:
    case A_TIME:
    case A_RANGE: return "0";
    case A_RECT: return "0,0";
    case A_TEXT: return field->element ? "Automatic" : "";
    case A_CHOICE: return take_part(row->editor, &(const char *){field->choices}, ' ');
    default: return "None";
    }
}

// ---- Changing it --------------------------------------------------------------------------------

// Why the value will not do, or NULL.
static const char *find_fault(const Row *row, const char *value)
{
    if (!value)
        return row->field->required && row->source == row->tag && !tag_get(row->tag, "like")
                   ? words(row->editor, "%s cannot be left out.", row->label)
                   : NULL;
    RcProblems problems = {0};
    const char *fault = NULL;
    if (!check_value(row->field, value, &problems) && problems.list.count) {
        const char *why = strstr(problems.list.items->message, "\": ");
        why = why ? why + 3 : problems.list.items->message;
        fault = strncmp(why, "must", 4) == 0 ? words(row->editor, "%s %s.", row->label, why)
                                             : words(row->editor, "“%.40s” is %s.", value, why);
    }
    problems_clear(&problems);
    return fault;
}

static const char *put(Row *row, const char *value)
{
    Document *document = row->editor->document;
    const char *fault = find_fault(row, value);
    Tag *tag = fault ? NULL : tag_to_change(row->editor, row->tag);
    if (!tag)
        return fault ? fault : "The game cannot be changed now.";
    row->tag = tag;
    if (is_named(row, "name") && !element_field(tag_element(tag), "name"))
        return tag_rename(document, tag, value);
    if (row_is_map_color(row))
        return tag_recolor(document, tag, value);
    tag_set(tag, row->field->name, value);
    return NULL;
}

void row_set(Row *row, const char *value)
{
    Editor *editor = row->editor;
    const Game *game = document_game(editor->document);
    bool is_renaming = is_named(row, "name") && row->value;
    bool is_in_lua = is_renaming && game && code_mentions(game, row->value);
    const char *fault = put(row, value);
    if (fault) {
        editor_say(editor, "%s", fault);
        document_cancel_step(editor->document);
        return;
    }
    if (is_in_lua)
        editor_say(editor, "The game's Lua mentions “%s”, and has not been changed.", row->value);
    const char *label = is_renaming ? words(editor, "Rename %s", row->tag->name)
                                    : words(editor, "%s %s", value ? "Change" : "Reset",
                                            in_sentence(editor, row->label));
    document_end_step(editor->document, label, false);
}

// A colour of the maps' images waits for the end, since they all have to follow it.
void row_drag(Row *row, Drag drag, const char *value)
{
    if (drag.is_cancelled)
        document_cancel_step(row->editor->document);
    else if (drag.ended)
        row_set(row, value);
    else if ((drag.began || drag.moved) && !row_is_map_color(row) && !put(row, value))
        document_settle(row->editor->document);
}

// ---- Texts --------------------------------------------------------------------------------------

// Whether the game takes \n in it for a new line.
static bool has_written_breaks(const Row *row)
{
    return strstr(row->field->about, "`\\n`");
}

static const char *text_to_edit(const Row *row)
{
    const char *text = row->value ? row->value : "";
    return has_written_breaks(row) ? replace_all(row->editor, text, "\\n", "\n") : text;
}

void row_text_run(Row *row, Box box)
{
    Editor *editor = row->editor;
    if (row_is_asked_for(row))
        gui_focus(&editor->gui, row->key);
    gui_name(&editor->gui, box, row->label);
    const char *text = gui_text(&editor->gui, row->key, box, text_to_edit(row), row_hint(row));
    if (!text)
        return;
    if (has_written_breaks(row))
        text = replace_all(editor, text, "\n", "\\n");
    if (row->field->type != A_TEXT || row->field->is_unseen)
        text = take_part(editor, &text, 0);
    row_set(row, *text ? text : NULL);
}

// It grows with its text, as that is typed.
static float run_prose(Row *row, Box box, float least)
{
    const char *typed = gui_typed(&row->editor->gui, row->key);
    const char *text = typed ? typed : row->value ? text_to_edit(row) : row_hint(row);
    box.height = clamp_float(gui_text_height(&row->editor->gui, box.width, text), least, 16 * ROW);
    row_text_run(row, box);
    return box.height;
}

static void run_place(Row *row, Box box)
{
    Editor *editor = row->editor;
    const Tag *top = tag_top(row->tag);
    bool is_area = row->field->type == A_RECT;
    if ((is_named(row, "at") || is_named(row, "area")) && top && !tag_is(top, "screen") &&
        !tag_is(top, "hud")) {
        GuiAction point = {.icon = is_area ? ICON_AREA : ICON_TARGET,
                           is_area ? "Drag it out on the map" : "Point at it on the map"};
        if (gui_button(&editor->gui, box_cut_right(&box, ROW + 2), point))
            editor_point_for(editor, row->tag, row->field->name);
        box_cut_right(&box, ROW_GAP);
    }
    row_text_run(row, box);
}

// ---- Switches and choices -----------------------------------------------------------------------

// It is left out again where that comes to the same.
static void run_flag(Row *row, Box box)
{
    Editor *editor = row->editor;
    bool is_on = says_yes(row->shown);
    box = box_cut_left(&box, 32);
    gui_name(&editor->gui, box, row->label);
    bool is_switched = gui_switch(&editor->gui, row->key, box, &is_on);
    if (is_on && !row->value)
        ink_rounded(&editor->gui.ink, box_inset(box, 0, 4), ROW, color_with_alpha(CARD, 0.45F));
    if (!is_switched)
        return;
    bool inherits = lineage_of(editor, editor->document, row->tag).count > 1;
    bool is_usual = !inherits && !row->field->given && is_on == says_yes(row->field->fallback);
    row_set(row, is_usual ? NULL : is_on ? "true" : "false");
}

bool row_chooser(const Row *row, GuiId key, Box box, const char *text, Image picture)
{
    Gui *gui = &row->editor->gui;
    bool is_clicked = gui_click(gui, key, box);
    gui_name(gui, box, row->label);
    if (!gui_is_drawing(gui) || !gui_shows(gui, box))
        return is_clicked;
    ink_rounded(&gui->ink, box, 5,
                gui_hovers(gui, box) || gui_is_open(gui, key) ? HOVERED : RAISED);
    ink_icon(&gui->ink, ICON_DOWN, box_centre(box_cut_right(&box, 20)), 12, MUTED);
    if (picture.width)
        picture_or_icon_draw(gui, box_inset(box_cut_left(&box, box.height), 3, 3), picture,
                             ICON_NONE);
    box_cut_left(&box, picture.width ? 3 : 8);
    gui_label(gui, box, (Style){row->value ? BRIGHT : color_blend(FAINT, MUTED, 96)}, text);
    return is_clicked;
}

// A tile with a wall is a block, whatever the first choice is.
static const char *choice_shown(const Row *row)
{
    const Game *game = document_game(row->editor->document);
    const char *name =
        tag_is(row->tag, "tile") && is_named(row, "shape") ? tag_get(row->tag, "name") : NULL;
    const TileDef *tile = game && name && !row->shown ? GAME_FIND(game->tiles, name) : NULL;
    return tile && tile->shape == SHAPE_BLOCK ? "block" : row->value ? row->value : row_hint(row);
}

static void run_choice(Row *row, Box box)
{
    Editor *editor = row->editor;
    const char *shown = choice_shown(row), *choices[MOST_CHOICES], *rest = row->field->choices;
    if (row_chooser(row, row->key, box, plain_name(editor, shown), (Image){0}))
        gui_open(&editor->gui, row->key);
    if (!gui_is_open(&editor->gui, row->key))
        return;
    GuiAction items[MOST_CHOICES];
    int count = 0;
    for (; count < MOST_CHOICES && (choices[count] = take_part(editor, &rest, ' ')); count++)
        items[count] = (GuiAction){plain_name(editor, choices[count]),
                                   .is_on = names_match(choices[count], shown)};
    int chosen = gui_menu(&editor->gui, row->key, box, items, count);
    if (chosen >= 0)
        row_set(row, choices[chosen]);
}

// ---- The row ------------------------------------------------------------------------------------

static bool is_number(const Field *field)
{
    return field->type == A_WHOLE || field->type == A_WHOLES || field->type == A_NUMBER ||
           field->type == A_TIME || field->type == A_RANGE || field->type == A_TIME_RANGE;
}

static const char *help_of(const Row *row)
{
    Editor *editor = row->editor;
    const Field *field = row->field;
    const char *help = plain_help(editor, field->about);
    if (field->low || field->high)
        help = words(editor, "%s From %d to %d.", help, field->low, field->high);
    if (field->type == A_TIME || field->type == A_TIME_RANGE)
        help = words(editor, "%s In seconds.", help);
    if (row->source && row->source != row->tag && tag_top(row->source))
        help = words(editor, "%s It has this from “%s”.", help,
                     tag_title(editor, tag_top(row->source)));
    else if (field->fallback && *field->fallback)
        help = words(editor, "%s By default %s.", help, field->fallback);
    return is_number(field) ? words(editor, "%s\nDrag here to change it.", help) : help;
}

// One that is too long for its room takes two lines.
static void draw_label(const Row *row, Box box, float room)
{
    Gui *gui = &row->editor->gui;
    Color color = row->value ? color_blend(MUTED, BRIGHT, 150) : MUTED;
    const char *space = strrchr(row->label, ' ');
    if (!space || ink_text_width(&gui->ink, TYPE_BODY, row->label) <= room) {
        gui_label(gui, box, (Style){color}, row->label);
        return;
    }
    gui_label(gui, box_cut_top(&box, ROW / 2), (Style){color, TYPE_SMALL},
              words(row->editor, "%.*s", (int)(space - row->label), row->label));
    gui_label(gui, box, (Style){color, TYPE_SMALL}, space + 1);
}

static void run_label(Row *row, Box label, Box line)
{
    Gui *gui = &row->editor->gui;
    float room = label.width;
    if (row->value && !row->field->required && box_contains(line, gui->event.pointer) &&
        !gui_is_covered(gui)) {
        Box box = box_inset(box_cut_right(&label, RESET_SIZE + 2), 1, (ROW - RESET_SIZE) / 2);
        GuiAction reset = {.icon = ICON_UNDO,
                           words(row->editor, "Reset %s", in_sentence(row->editor, row->label)),
                           "Leaves it out, so that it has its usual value.",
                           .look = BUTTON_FLAT};
        if (gui_button(gui, box, reset))
            row_set(row, NULL);
    }
    if (gui_hovers(gui, label))
        gui_tip(gui, label, row->label, help_of(row), 0);
    if (gui_is_drawing(gui) && gui_shows(gui, label))
        draw_label(row, label, room);
}

static bool is_picked(const Row *row)
{
    const Field *field = row->field;
    if (field->type == A_TEXT)
        return field->element || (is_named(row, "name") && tag_is(row->tag, "animation"));
    return field->type >= A_NAME && field->type != A_STATEMENTS && field->type != A_CONDITION;
}

// Returns its height.
static float run_editor(Row *row, Box label, Box box)
{
    if (is_picked(row))
        return picker_run(row, box);
    switch (row->field->type) {
    case A_TEXT:
    case A_STATEMENTS:
    case A_CONDITION: return run_prose(row, box, ROW);
    case A_FLAG: run_flag(row, box); break;
    case A_CHOICE: run_choice(row, box); break;
    case A_COLOR: color_run(row, box); break;
    case A_POINT:
    case A_RECT: run_place(row, box); break;
    case A_CODES: row_text_run(row, box); break;
    default: number_run(row, label, box); break;
    }
    return ROW;
}

// The words that a tag is all about take the whole width, and need no label.
void row_run(Row *row, Box *flow)
{
    Box line = {flow->x, flow->y, flow->width, ROW}, box = line;
    float height = 0;
    if (row->field->required && (is_named(row, "text") || row->field->type == A_STATEMENTS)) {
        height = run_prose(row, box, 42);
    } else {
        Box label = box_cut_left(&box, roundf(clamp_float(flow->width * 0.42F - 12, 64, 120)));
        box_cut_right(&label, 3);
        run_label(row, label, line);
        height = run_editor(row, label, box);
    }
    box_cut_top(flow, height + ROW_GAP);
    faults_run(row->editor, flow, row->tag, row->field->name);
}
