// The list of all that the game is made of, in groups.
#include <string.h>

#include "editor/views/inspector/parts.h"
#include "rules/rule_sets.h"

#define ITEM 26.0F // heights
#define HEAD 28.0F

bool list_item_run(Editor *editor, GuiId key, Box box, ListItem item)
{
    Gui *gui = &editor->gui;
    bool is_clicked = gui_click(gui, key, box);
    gui_name(gui, box, item.title);
    if (!gui_is_drawing(gui) || !gui_shows(gui, box))
        return is_clicked;
    if (item.is_on || gui_hovers(gui, box))
        ink_rounded(&gui->ink, box, 5, item.is_on ? color_blend(CARD, ACCENT, 52) : RAISED);
    box = box_inset(box, 3, 0);
    picture_or_icon_draw(gui, box_inset(box_cut_left(&box, box.height), 3, 3),
                         item.tag ? picture_of_tag(editor, editor->document, item.tag) : (Image){0},
                         item.icon);
    box_cut_left(&box, 4);
    Color fault = item.tag ? faults_color(editor, item.tag) : 0;
    if (fault)
        ink_icon(&gui->ink, fault == MISTAKE ? ICON_ERROR : ICON_WARNING,
                 box_centre(box_cut_right(&box, 20)), 13, fault);
    if (item.note) {
        float width = fminf(ink_text_width(&gui->ink, TYPE_SMALL, item.note) + 6, box.width / 2);
        gui_label(gui, box_cut_right(&box, width), (Style){FAINT, TYPE_SMALL}, item.note);
    }
    gui_label(gui, box, (Style){item.is_faint ? MUTED : BRIGHT}, item.title);
    return is_clicked;
}

bool group_head_run(Editor *editor, Fold *fold, Box box, const char *title, int count)
{
    Gui *gui = &editor->gui;
    gui_name(gui, box, title);
    if (gui_click(gui, fold->key, box))
        fold->is_open = !fold->is_open;
    if (!gui_is_drawing(gui) || !gui_shows(gui, box))
        return fold->is_open;
    bool is_hovered = gui_hovers(gui, box);
    ink_icon(&gui->ink, fold->is_open ? ICON_DOWN : ICON_RIGHT, box_centre(box_cut_left(&box, 12)),
             12, is_hovered ? BRIGHT : FAINT);
    box_cut_left(&box, 5);
    float width = fminf(ink_text_width(&gui->ink, TYPE_BOLD, title) + 8, box.width - 36);
    gui_label(gui, box_cut_left(&box, width),
              (Style){count || is_hovered ? BRIGHT : MUTED, TYPE_BOLD}, title);
    if (count)
        ink_text(&gui->ink, box, style_of(FAINT, TYPE_SMALL, TO_LEFT), "%d", count);
    return fold->is_open;
}

// ---- Definitions --------------------------------------------------------------------------------

static void add_tag(Editor *editor, Tags *tags, Tag *tag)
{
    const char *search = editor->inspector->search;
    bool is_found = tag && (text_has(tag_title(editor, tag), search) ||
                            text_has(tag_get(tag, "title"), search));
    Tag **slot = is_found ? LIST_ADD(document_scratch(editor->document), *tags) : NULL;
    if (slot)
        *slot = tag;
}

// NULL if it is no setting of this game's.
static Tag *setting_of(Editor *editor, const Child *child)
{
    bool is_one = child->held == CHILD_SINGLE && rules_apply(editor, child->rules);
    return is_one ? definition_named(editor, editor->document, child->element->name, NULL) : NULL;
}

static Tags list_settings(Editor *editor)
{
    Tags tags = {0};
    add_tag(editor, &tags, document_root(editor->document));
    for (const Child *child = game_element.children; child->element; child++)
        add_tag(editor, &tags, setting_of(editor, child));
    return tags;
}

static Tags list_definitions(Editor *editor, const char *element)
{
    Tags tags = {0}, own = document_definitions(editor->document, element);
    const Tag *standard = standard_root(editor);
    FOR_EACH (Tag *const, tag, own)
        add_tag(editor, &tags, *tag);
    for (int i = 0; standard && i < standard->children.count; i++) {
        Tag *tag = standard->children.items[i];
        if (tag_is(tag, element) &&
            !document_definition(editor->document, element, tag_get(tag, "name")))
            add_tag(editor, &tags, tag);
    }
    return tags;
}

static void run_tag(Editor *editor, Box box, Tag *tag)
{
    Gui *gui = &editor->gui;
    bool is_setting = !tag->parent || !can_be_doubled(tag);
    bool has_buttons = !is_setting && !is_standard(tag) && box_contains(box, gui->event.pointer) &&
                       !gui_is_covered(gui);
    Box ends = has_buttons ? box_inset(box_cut_right(&box, 48), 0, 2) : (Box){0};
    ListItem item = {tag->parent ? tag_title(editor, tag) : "Title and cover",
                     is_standard(tag) && !is_setting ? "standard" : NULL,
                     element_icon(tag->name),
                     tag->parent ? tag : NULL,
                     tag->id == editor->inspected,
                     is_standard(tag) && !is_setting};
    if (list_item_run(editor, gui_id("outline %d", tag->id), box, item))
        inspector_show(editor, tag);
    if (!has_buttons)
        return;
    if (gui_button(gui, box_cut_left(&ends, 24),
                   (GuiAction){.icon = ICON_COPY,
                               words(editor, "Duplicate %s", item.title),
                               .look = BUTTON_FLAT}))
        inspector_show(editor, inspector_duplicate(editor, tag));
    if (gui_button(gui, ends,
                   (GuiAction){.icon = ICON_DELETE,
                               words(editor, "Delete %s", item.title),
                               .look = BUTTON_FLAT}))
        inspector_delete(editor, tag);
}

void settings_run(Editor *editor, Box *flow)
{
    for (const Child *child = game_element.children; child->element; child++) {
        Tag *tag = setting_of(editor, child);
        if (tag)
            run_tag(editor, box_cut_top(flow, ITEM), tag);
    }
}

static void add_definition(Editor *editor, const Element *element)
{
    Tag *tag = tag_create(editor->document, NULL, element, words(editor, "new %s", element->name));
    if (!tag) {
        document_cancel_step(editor->document);
        return;
    }
    document_end_step(editor->document, words(editor, "Add %s", element->name), false);
    inspector_show(editor, tag);
    inspector_ask_for(editor, tag);
}

// A search opens all groups, and leaves out those in which it finds nothing.
static bool run_head(Editor *editor, Box *flow, const char *title, int count,
                     const Element *addable)
{
    bool is_searching = *editor->inspector->search;
    if (is_searching && !count)
        return false;
    Box head = box_cut_top(flow, HEAD);
    if (addable) {
        GuiAction add = {.icon = ICON_ADD,
                         words(editor, "New %s", addable->name),
                         plain_help(editor, addable->about),
                         .look = BUTTON_FLAT};
        if (gui_button(&editor->gui, box_inset(box_cut_right(&head, 24), 0, 3), add))
            add_definition(editor, addable);
    }
    Fold *fold =
        fold_of(editor, gui_id("outline %s %d", title, is_searching), is_searching || !addable);
    return group_head_run(editor, fold, head, title, count);
}

static void run_group(Editor *editor, Box *flow, const char *title, Tags tags,
                      const Element *addable)
{
    if (!run_head(editor, flow, title, tags.count, addable))
        return;
    FOR_EACH (Tag *const, tag, tags) {
        Box box = box_cut_top(flow, ITEM);
        box_cut_left(&box, 10);
        if (gui_shows(&editor->gui, box))
            run_tag(editor, box, *tag);
    }
    box_cut_top(flow, tags.count ? 4 : 0);
}

// Maps are made by the workspace, and objects are only for the original's plans.
static void run_kind(Editor *editor, Box *flow, const Child *kind)
{
    const Element *element = kind->element;
    Tags tags = list_definitions(editor, element->name);
    if (tags.count || (rules_apply(editor, kind->rules) && element != &object_element))
        run_group(editor, flow, words(editor, "%ss", plain_name(editor, element->name)), tags,
                  element == &map_element ? NULL : element);
}

static void run_kinds(Editor *editor, Box *flow)
{
    static const char *const first =
        "map tile actor weapon counter conversation speaker screen script image sound";
    const char *rest = first;
    for (const char *name; (name = take_part(editor, &rest, ' '));)
        run_kind(editor, flow, element_child(kits, &game_element, name));
    const Child *kind = NULL;
    for (int i = 0; (kind = child_at(kits, &game_element, i)); i++) {
        if (kind->held == CHILD_DEFINITION &&
            !tags_include(first, kind->element->name, strlen(kind->element->name)))
            run_kind(editor, flow, kind);
    }
}

static void run_files(Editor *editor, Box *flow)
{
    FileNames names = {0};
    const ProjectFile *file = NULL;
    for (int i = 0; (file = project_file_at(document_project(editor->document), i)); i++) {
        const char *dot = strrchr(file->name, '.');
        if (dot && tags_include("xml lua txt", dot + 1, strlen(dot + 1)) &&
            text_has(file->name, editor->inspector->search))
            file_names_add(&names, document_scratch(editor->document), file->name);
    }
    if (!run_head(editor, flow, "Text files", names.count, NULL))
        return;
    FOR_EACH (const char *const, name, names) {
        Box box = box_cut_top(flow, ITEM);
        box_cut_left(&box, 10);
        if (list_item_run(editor, gui_id("file %s", *name), box,
                          (ListItem){*name, NULL, ICON_CODE}))
            inspector_edit_text(editor, *name, NULL);
    }
}

void outline_run(Editor *editor, Box box)
{
    Gui *gui = &editor->gui;
    Inspector *inspector = editor->inspector;
    gui_search(gui, gui_id("outline search"), box_inset(box_cut_top(&box, ROW + 1), 8, 0),
               inspector->search, sizeof inspector->search, "Search the game");
    box_cut_top(&box, 6);
    Box content = gui_scroll_begin(gui, gui_id("outline"), box);
    Box flow = {content.x + 10, content.y, box.width - 22};
    run_group(editor, &flow, "Settings", list_settings(editor), NULL);
    run_kinds(editor, &flow);
    if (editor->options.host.edit_text)
        run_files(editor, &flow);
    if (flow.y == content.y)
        gui_label(gui, box_cut_top(&flow, 48), style_of(FAINT, TYPE_BODY, TO_CENTRE),
                  "Nothing has such a name.");
    gui_scroll_end(gui, flow.y - content.y + 8);
}
