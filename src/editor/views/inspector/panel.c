// The panel with its two tabs, the way back through the forms, and what its parts have in common.
#include <stdlib.h>
#include <string.h>

#include "editor/views/inspector/parts.h"
#include "editor/views/prompt.h"
#include "rules/rule_sets.h"

enum { TAB_FORM, TAB_OUTLINE };
enum { MOST_FOLDS = 2000 };

Inspector *inspector_new(void)
{
    return calloc(1, sizeof(Inspector));
}

void inspector_free(Inspector *inspector)
{
    if (!inspector)
        return;
    markup_free(inspector->standard);
    arena_clear(&inspector->fold_arena);
    arena_clear(&inspector->fault_arena);
    arena_clear(&inspector->picker.arena);
    free(inspector);
}

Fold *fold_of(Editor *editor, GuiId key, bool is_open)
{
    Inspector *inspector = editor->inspector;
    FOR_EACH (Fold *const, fold, inspector->folds) {
        if ((*fold)->key == key)
            return *fold;
    }
    Fold *fold = arena_copy(&inspector->fold_arena, &(Fold){key, is_open}, sizeof *fold);
    Fold **slot = fold ? LIST_ADD(&inspector->fold_arena, inspector->folds) : NULL;
    return slot ? *slot = fold : &inspector->spare_fold;
}

bool rules_apply(const Editor *editor, const char *rules)
{
    const Game *game = document_game(editor->document);
    return !rules || names_match(rules, game && game->rules ? game->rules->name : FREE_RULES);
}

// ---- Going from form to form --------------------------------------------------------------------

static Tag *find_below(Tag *tag, int id)
{
    Tag *found = tag->id == id ? tag : NULL;
    for (int i = 0; !found && i < tag->children.count; i++)
        found = find_below(tag->children.items[i], id);
    return found;
}

Tag *inspector_tag(const Editor *editor, int id)
{
    const Markup *standard = editor->inspector->standard;
    return id < 0 && standard ? find_below(standard->root, id) : document_tag(editor->document, id);
}

static Tag *inspected_tag(Editor *editor)
{
    Tag *tag = inspector_tag(editor, editor->inspected);
    tag = tag ? tag : document_map_tag(editor->document);
    return tag ? tag : document_root(editor->document);
}

static void go_to(Editor *editor, Tag *tag)
{
    if (is_standard(tag))
        editor->inspected = tag->id;
    else
        editor_go_to_tag(editor, tag);
    editor->inspector->tab = TAB_FORM;
}

void inspector_show(Editor *editor, Tag *tag)
{
    if (tag)
        go_to(editor, tag);
    gui_drop_second_click(&editor->gui);
}

static void follow_inspected(Editor *editor, const Tag *tag)
{
    Inspector *inspector = editor->inspector;
    int *visits = inspector->visits;
    // A click on nothing leaves the outline in view.
    if (editor->inspected != inspector->seen && editor->inspected)
        inspector->tab = TAB_FORM;
    inspector->seen = editor->inspected;
    if (!tag || (inspector->visit_count && visits[inspector->visit_count - 1] == tag->id))
        return;
    if (inspector->visit_count == MOST_VISITS)
        memmove(visits, visits + 1, sizeof *visits * (size_t)--inspector->visit_count);
    visits[inspector->visit_count++] = tag->id;
    inspector->key = gui_id("form %d", tag->id);
    if (inspector->folds.count > MOST_FOLDS) {
        arena_clear(&inspector->fold_arena);
        memset(&inspector->folds, 0, sizeof inspector->folds);
    }
    FOR_EACH (Fold *const, fold, inspector->folds) {
        memset((*fold)->is_first, 0, sizeof(*fold)->is_first);
        (*fold)->shows_more = false;
    }
}

// Which of the visits was the last to another tag that is still there; or -1.
static int visit_before(const Editor *editor)
{
    const Inspector *inspector = editor->inspector;
    const int *visits = inspector->visits;
    int at = inspector->visit_count - 2;
    while (at >= 0 &&
           (visits[at] == visits[inspector->visit_count - 1] || !inspector_tag(editor, visits[at])))
        at--;
    return at;
}

void inspector_ask_for(Editor *editor, Tag *tag)
{
    const Element *element = tag_element(tag);
    const char *attribute = tag_is_definition(tag) ? "name" : NULL;
    const Field *field = NULL;
    for (int i = 0; element && (field = field_at(element, i)); i++) {
        bool is_missing = !tag_get(tag, field->name);
        if (field->required && (is_missing || (!attribute && field->type == A_TEXT))) {
            attribute = field->name;
            break;
        }
    }
    editor->inspector->asked.id = document_id(editor->document, tag);
    editor->inspector->asked.attribute = attribute;
}

// ---- What can be done to any tag ----------------------------------------------------------------

void inspector_edit_text(Editor *editor, const char *file, const Tag *tag)
{
    const EditorHost *host = &editor->options.host;
    if (host->edit_text)
        host->edit_text(host->context, file, tag ? tag_line(tag) : 0);
}

// What needs a definition, unless another of that name would take its place.
static const char *user_of(Editor *editor, const Tag *tag)
{
    const char *name = tag_is_definition(tag) ? tag_get(tag, "name") : NULL;
    for (int i = 0; name && tag_is(tag, "counter") && i < BUILT_IN_COUNTERS; i++) {
        if (names_match(built_in_counters[i].name, name))
            return NULL;
    }
    return name && !standard_named(editor, tag->name, name) ? definition_user(editor->document, tag)
                                                            : NULL;
}

// As the subject of a sentence.
static const char *name_in_notice(Editor *editor, const Tag *tag)
{
    const char *name = tag_get(tag, tag_element(tag) == &spawn_element ? "actor" : "name");
    const char *kind = element_label(editor, tag_element(tag), tag->name);
    return name ? words(editor, "The %s “%s”", in_sentence(editor, kind), name)
                : words(editor, "“%s”", kind);
}

static void delete_now(Editor *editor, Tag *tag)
{
    tag = tag_to_change(editor, tag);
    if (!tag)
        return;
    Tag *parent = tag->parent;
    const char *name = name_in_notice(editor, tag);
    bool was_shown = inspected_tag(editor) == tag;
    tag_delete(editor->document, tag);
    document_end_step(editor->document, words(editor, "Delete %s", tag->name), false);
    gui_drop_second_click(&editor->gui);
    editor_say(editor, "%s has been deleted. Ctrl+Z brings it back.", name);
    if (was_shown && parent->parent)
        inspector_show(editor, parent);
    else if (was_shown)
        editor->inspector->tab = TAB_OUTLINE;
}

static GuiId delete_dialog(void)
{
    return gui_id("delete map");
}

void inspector_delete(Editor *editor, Tag *tag)
{
    const char *user = user_of(editor, tag);
    if (user) {
        editor_say(editor, "“%s” cannot be deleted while %s needs it.", tag_get(tag, "name"), user);
    } else if (tag_is(tag, "map")) {
        editor->inspector->doomed = tag->id;
        gui_open(&editor->gui, delete_dialog());
    } else {
        delete_now(editor, tag);
    }
}

static void run_delete_dialog(Editor *editor)
{
    static const GuiAction answers[] = {{"Delete", ICON_DELETE},
                                        {"Keep it", .shortcut = GUI_ENTER, .look = BUTTON_STRONG}};
    Gui *gui = &editor->gui;
    Tag *map =
        gui_is_open(gui, delete_dialog()) ? inspector_tag(editor, editor->inspector->doomed) : NULL;
    if (!map)
        return;
    const char *text = words(editor, "This deletes the whole level “%s”, with all that is on it.",
                             tag_title(editor, map));
    int chosen =
        prompt_run(gui, delete_dialog(), "Delete this map?", text, answers, COUNT_OF(answers));
    if (chosen >= 0)
        gui_close(gui);
    if (chosen == 0)
        delete_now(editor, map);
}

Tag *inspector_duplicate(Editor *editor, Tag *tag)
{
    tag = tag_to_change(editor, tag);
    Tag *copy = tag ? tag_duplicate(editor->document, tag) : NULL;
    if (copy)
        document_end_step(editor->document, words(editor, "Duplicate %s", tag->name), false);
    else
        document_cancel_step(editor->document);
    return copy;
}

// ---- The panel ----------------------------------------------------------------------------------

static void run_back_button(Editor *editor, Box box)
{
    Inspector *inspector = editor->inspector;
    int before = visit_before(editor);
    GuiAction back = {.icon = ICON_LEFT,
                      "Back",
                      "To the form that showed before.",
                      .look = BUTTON_FLAT,
                      .is_disabled = before < 0};
    if (gui_button(&editor->gui, box, back)) {
        inspector->visit_count = before;
        go_to(editor, inspector_tag(editor, inspector->visits[before]));
    }
}

static void run_unreadable(Editor *editor, Box box)
{
    Gui *gui = &editor->gui;
    box_cut_top(&box, 8);
    const char *text =
        words(editor,
              "The game's XML cannot be read, so there are no forms to show. %s it as text: the "
              "list of problems says where.",
              project_undo_label(document_project(editor->document)) ? "Undo, or mend" : "Mend");
    float height = ink_paragraph(&gui->ink, box, style_of(MUTED, TYPE_BODY, TO_LEFT), 18, text);
    gui_name(gui, (Box){box.x, box.y, box.width, height}, text);
    box_cut_top(&box, height + 12);
    if (editor->options.host.edit_text &&
        gui_button(gui, box_cut_top(&box, 30), (GuiAction){"Open game.xml", ICON_CODE}))
        inspector_edit_text(editor, "game.xml", NULL);
}

static void run_form(Editor *editor, Box box, Tag *tag)
{
    Gui *gui = &editor->gui;
    Box content = gui_scroll_begin(gui, editor->inspector->key, box);
    Box flow = {content.x + 10, content.y, box.width - 22};
    form_run(editor, &flow, tag);
    gui_scroll_end(gui, flow.y - content.y + 12);
}

void inspector_run(Editor *editor, Box box)
{
    static const GuiAction tabs[] = {
        [TAB_FORM] = {"Details", ICON_SETTINGS, .about = "The settings of what is selected."},
        [TAB_OUTLINE] = {"Game", ICON_LIST, .about = "All that the game is made of."}};
    Inspector *inspector = editor->inspector;
    Gui *gui = &editor->gui;
    follow_inspected(editor, inspected_tag(editor));
    faults_follow(editor);
    ink_rounded(&gui->ink, box, CORNER, CARD);
    Box top = box_inset(box_cut_top(&box, 44), 8, 8);
    box_cut_bottom(&box, 4);
    run_back_button(editor, box_cut_left(&top, 28));
    box_cut_left(&top, 4);
    gui_tabs(gui, gui_id("inspector"), top, tabs, COUNT_OF(tabs), &inspector->tab);
    if (!document_root(editor->document))
        run_unreadable(editor, box_inset(box, 12, 0));
    else if (inspector->tab == TAB_OUTLINE)
        outline_run(editor, box);
    else
        run_form(editor, box, inspected_tag(editor));
    run_delete_dialog(editor);
}
