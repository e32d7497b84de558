// A tag's form: where it lies, what it is, and which of its fields come first.
#include <string.h>

#include "editor/views/inspector/parts.h"

enum { FEW_FIELDS = 8, DEEPEST_CRUMB = 8 };

typedef struct {
    Field items[MOST_FIELDS];
    int count;
} Fields;

static const Field name_field = {
    "name", A_TEXT,
    .about = "What it is called in the game's files. All that names it follows a change.",
    .is_unseen = true};

// ---- Which fields -------------------------------------------------------------------------------

static void add_field(Fields *fields, Field field)
{
    if (fields->count < MOST_FIELDS)
        fields->items[fields->count++] = field;
}

// The schema's, and those that any definition or any child may have.
static void list_fields(const Tag *tag, const Element *element, Fields *fields)
{
    bool is_definition = tag_is_definition(tag);
    fields->count = 0;
    if (is_definition) {
        add_field(fields,
                  (Field){"like", A_NAME, .element = element,
                          .about = "It has all that this one has, but for what it says itself."});
    } else if (!element_field(element, "name") &&
               (element == &line_element || element->is_in_saves ||
                strstr(element->about, "`name`"))) {
        add_field(fields, name_field);
        fields->items[0].is_basic = strstr(element->about, "`name`");
    }
    const Field *field = NULL;
    for (int i = 0; (field = field_at(element, i)); i++)
        add_field(fields, *field);
    if (is_definition) {
        add_field(fields, (Field){"abstract", A_FLAG,
                                  .about = "It is only there for others to be based on."});
        add_field(
            fields,
            (Field){"was", A_TEXT,
                    .about =
                        "Between `|`, so that players' saves from before a renaming still know it.",
                    .is_unseen = true});
    }
}

// The help of a trigger's occasion names the fields that go with it, or theirs names the occasion.
static bool suits_occasion(Editor *editor, const Tag *tag, const Field *field)
{
    const Game *game = document_game(editor->document);
    const char *name = game && game->rules ? tag_get(tag, "on") : NULL;
    const Occasion *occasion = NULL;
    for (int i = 0; name && (occasion = occasion_at(game->rules->kits, i)); i++) {
        if (names_match(occasion->name, name))
            return strstr(occasion->about, words(editor, "`%s`", field->name)) ||
                   strstr(field->about, words(editor, "With `%s`", occasion->name));
    }
    return false;
}

// A line's name is the picker's business, and is in its card's head.
static bool comes_first(const Row *row)
{
    const Field *field = row->field;
    if (tag_is(row->tag, "line") && !strcmp(field->name, "name"))
        return false;
    if (field->element == &line_element && line_always_asks(row->tag))
        return row->value;
    return field->required || field->is_basic || row->source ||
           suits_occasion(row->editor, row->tag, field);
}

static void run_more_button(Editor *editor, Box *flow, Fold *fold, int count)
{
    Gui *gui = &editor->gui;
    Box box = box_cut_top(flow, 24);
    const char *label = fold->shows_more ? "Fewer" : words(editor, "%d more", count);
    Color color = gui_hovers(gui, box) ? BRIGHT : MUTED;
    gui_name(gui, box, fold->shows_more ? "Fewer" : "More");
    if (gui_click(gui, key_within(fold->key, -1), box)) {
        fold->shows_more = !fold->shows_more;
        *fold->filter = 0;
    }
    ink_icon(&gui->ink, fold->shows_more ? ICON_UP : ICON_DOWN, box_centre(box_cut_left(&box, 12)),
             12, color);
    box_cut_left(&box, 5);
    box_cut_left(&box,
                 ink_text(&gui->ink, box, style_of(color, TYPE_SMALL, TO_LEFT), "%s", label) + 8);
    ink_fill(&gui->ink, (Box){box.x, box_centre(box).y, box.width, 1}, RULE_COLOR);
    box_cut_top(flow, ROW_GAP);
}

// Runs the first fields or the rest, and returns how many of the rest there are. While the rest
// show, none changes sides, so that a field stays under the pointer when it is set.
static int run_fields(Editor *editor, Box *flow, const Lineage *lineage, const Fields *fields,
                      Fold *fold, bool first, GuiId key)
{
    int rest = 0;
    for (int i = 0; i < fields->count; i++) {
        const Field *field = &fields->items[i];
        Row row = row_of(editor, (Tag *)lineage->tags[0], lineage, field, key_within(key, i));
        if (!row.value && !rules_apply(editor, field->rules))
            continue;
        bool stays =
            fold->is_first[i] && field->element != &line_element; // choices take over from it
        if (!fold->shows_more)
            fold->is_first[i] = stays || comes_first(&row);
        rest += !fold->is_first[i];
        if (fold->is_first[i] != first)
            continue;
        row.label = row_is_map_color(&row) ? "Plan colour" : field_label(editor, field);
        if (first || text_has(row.label, fold->filter) || text_has(field->name, fold->filter) ||
            text_has(field->about, fold->filter))
            row_run(&row, flow);
    }
    return rest;
}

void form_body_run(Editor *editor, Box *flow, Tag *tag, GuiId key, int depth)
{
    const Element *element = tag_element(tag);
    faults_run(editor, flow, tag, NULL);
    Fields *fields = element ? ARENA_NEW(document_scratch(editor->document), Fields, 1) : NULL;
    if (!fields)
        return;
    list_fields(tag, element, fields);
    Lineage lineage = lineage_of(editor, editor->document, tag);
    Fold *fold = fold_of(editor, gui_id("fields %d", tag->id), true);
    // One of the game's settings is too short to need folding.
    if (tag_top(tag) == tag && fields->count <= FEW_FIELDS && !tag_is_definition(tag))
        memset(fold->is_first, true, sizeof fold->is_first);
    int rest = run_fields(editor, flow, &lineage, fields, fold, true, key);
    if (rest)
        run_more_button(editor, flow, fold, rest);
    if (rest > FEW_FIELDS && fold->shows_more) {
        gui_search(&editor->gui, key_within(key, -1), box_cut_top(flow, ROW), fold->filter,
                   sizeof fold->filter, "Find a setting");
        box_cut_top(flow, 2 * ROW_GAP);
    }
    if (fold->shows_more)
        run_fields(editor, flow, &lineage, fields, fold, false, key);
    if (tag->parent)
        cards_run(editor, flow, tag, &lineage, key_within(key, -2), depth);
    else
        settings_run(editor, flow);
}

// ---- The head -----------------------------------------------------------------------------------

static void run_crumbs(Editor *editor, Box box, const Tag *tag)
{
    Gui *gui = &editor->gui;
    Tag *parents[DEEPEST_CRUMB];
    int count = 0;
    for (Tag *parent = tag->parent; parent && parent->parent && count < DEEPEST_CRUMB;
         parent = parent->parent)
        parents[count++] = parent;
    bool is_titled_by_kind =
        !tag_is_definition(tag) && !tag_is(tag, "script") && tag_element(tag) != &spawn_element;
    const char *kind = !is_titled_by_kind ? element_label(editor, tag_element(tag), tag->name)
                       : count            ? ""
                                          : "Settings";
    float own_width = ink_text_width(&gui->ink, TYPE_SMALL, kind) + 2;
    for (int i = count - 1; i >= 0; i--) {
        const char *title = tag_title(editor, parents[i]);
        float share = fmaxf((box.width - own_width) / (float)(i + 1) - 14, 12);
        Box crumb =
            box_cut_left(&box, fminf(ink_text_width(&gui->ink, TYPE_SMALL, title) + 1, share));
        gui_name(gui, crumb, title);
        gui_tip(gui, crumb, words(editor, "Up to %s", title), NULL, 0);
        if (gui_click(gui, gui_id("crumb %d", i), crumb))
            inspector_show(editor, parents[i]);
        gui_label(gui, crumb,
                  style_of(gui_hovers(gui, crumb) ? BRIGHT : ACCENT, TYPE_SMALL, TO_LEFT), title);
        ink_icon(&gui->ink, ICON_RIGHT, box_centre(box_cut_left(&box, 14)), 10, FAINT);
    }
    gui_label(gui, box, style_of(MUTED, TYPE_SMALL, TO_LEFT), kind);
}

static void run_buttons(Editor *editor, Box *box, Tag *tag)
{
    Gui *gui = &editor->gui;
    if (is_standard(tag))
        return;
    const char *kind = tag_element(tag) == &spawn_element ? "actor" : tag->name;
    GuiAction delete = {
        .icon = ICON_DELETE, words(editor, "Delete this %s", kind), .look = BUTTON_FLAT};
    GuiAction copy = {
        .icon = ICON_COPY, words(editor, "Duplicate this %s", kind), .look = BUTTON_FLAT};
    GuiAction xml = {.icon = ICON_CODE,
                     "Open its XML",
                     document_file_of(editor->document, tag),
                     .look = BUTTON_FLAT};
    if (tag->parent && gui_button(gui, box_cut_right(box, 24), delete))
        inspector_delete(editor, tag);
    else if (tag->parent && can_be_doubled(tag) && gui_button(gui, box_cut_right(box, 24), copy))
        inspector_show(editor, inspector_duplicate(editor, tag));
    if (editor->options.host.edit_text && gui_button(gui, box_cut_right(box, 24), xml))
        inspector_edit_text(editor, xml.about, tag);
}

static void run_title(Editor *editor, Box box, Tag *tag)
{
    if (tag_is_definition(tag)) {
        Row row = row_of(editor, tag, &(Lineage){{tag}, 1}, &name_field,
                         key_within(editor->inspector->key, -3));
        row.label = "Name";
        gui_tip(&editor->gui, box, row.label, name_field.about, 0);
        row_text_run(&row, box);
        return;
    }
    const char *actor = tag_element(tag) == &spawn_element ? tag_get(tag, "actor") : NULL;
    gui_label(&editor->gui, box, style_of(BRIGHT, TYPE_TITLE, TO_LEFT),
              actor ? actor : tag_title(editor, tag));
}

static void run_note(Editor *editor, Box *flow, Color color, const char *text)
{
    box_cut_top(flow,
                ink_paragraph(&editor->gui.ink, *flow, (Style){color, TYPE_SMALL}, 15, text) + 8);
}

static void run_kind_button(Editor *editor, Box *flow, const Tag *spawn)
{
    const char *name = tag_get(spawn, "actor");
    Tag *kind = document_definition(editor->document, actor_element.name, name);
    GuiAction edit = {
        words(editor, "Edit every %s", name ? name : "one"), ICON_PERSON, "Edit its kind",
        "Its picture, health, speed and all else that it shares with others of its kind.",
        .is_disabled = !kind};
    if (gui_button(&editor->gui, box_cut_top(flow, 28), edit))
        inspector_show(editor, kind);
    box_cut_top(flow, 10);
}

// It needs no explaining, and its form is long enough.
static bool is_familiar(const Element *element)
{
    return element == &map_element || element == &tile_element || element == &actor_element;
}

void form_run(Editor *editor, Box *flow, Tag *tag)
{
    Gui *gui = &editor->gui;
    const Element *element = tag_element(tag);
    Box head = box_cut_top(flow, 50), picture = box_cut_left(&head, 50);
    ink_rounded(&gui->ink, picture, 6, WELL);
    if (gui_is_drawing(gui))
        picture_or_icon_draw(gui, box_inset(picture, 3, 3),
                             picture_of_tag(editor, editor->document, tag),
                             element_icon(tag->name));
    box_cut_left(&head, 10);
    Box top = box_cut_top(&head, 23);
    run_buttons(editor, &top, tag);
    if (!inspector_tag(editor, tag->id)) // it has just been deleted
        return;
    run_crumbs(editor, top, tag);
    run_title(editor, box_cut_bottom(&head, ROW), tag);
    box_cut_top(flow, 10);
    if (element == &spawn_element)
        run_kind_button(editor, flow, tag);
    else if (element && tag->parent && !is_familiar(element))
        run_note(editor, flow, FAINT, plain_help(editor, element->about));
    if (is_standard(tag) && tag_is_definition(tag_top(tag)))
        run_note(editor, flow, AMBER,
                 "Every game starts with this. A change makes a copy that is this game's own.");
    screen_picture_run(editor, flow, tag);
    form_body_run(editor, flow, tag, editor->inspector->key, 0);
}
