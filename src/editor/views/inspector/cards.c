// A tag's children: as cards that unfold into their own forms, or for a map as groups of rows.
#include <string.h>

#include "editor/views/inspector/parts.h"
#include "rules/rule_sets.h"

#define CARD_HEAD 28.0F
#define LIST_ROW 24.0F

enum { FEW_CARDS = 3, FEW_LINES = 6, DEEPEST_CARD = 3, MOST_CARDS = 300, MOST_KINDS = 48 };

static const Child *kind_of(const Tag *parent, const char *name)
{
    const Element *element = tag_element(parent);
    return element ? element_child(kits, element, name) : NULL;
}

static bool is_single(const Child *child)
{
    return child && (child->held == CHILD_SINGLE || child->held == CHILD_PART);
}

bool can_be_doubled(const Tag *tag)
{
    return !is_single(kind_of(tag->parent, tag->name));
}

// ---- Adding -------------------------------------------------------------------------------------

static bool is_listed(const Tag *tag)
{
    const Child *child = kind_of(tag->parent, tag->name);
    return child && child->held == CHILD_LIST;
}

// The first of its line to have children of the sort that replace all that are inherited; or NULL.
static const Tag *list_holder(const Lineage *lineage)
{
    for (int i = 0; i < lineage->count; i++) {
        FOR_EACH (Tag *const, child, lineage->tags[i]->children) {
            if (is_listed(*child))
                return lineage->tags[i];
        }
    }
    return NULL;
}

// What it inherited is copied first, if the new child would put an end to that.
static void add_child(Editor *editor, Tag *parent, const Child *kind)
{
    Document *document = editor->document;
    parent = tag_to_change(editor, parent);
    if (!parent)
        return;
    Lineage lineage = lineage_of(editor, document, parent);
    const Tag *holder = kind->held == CHILD_LIST ? list_holder(&lineage) : NULL;
    for (int i = 0; holder && holder != parent && i < holder->children.count; i++) {
        if (is_listed(holder->children.items[i]))
            tag_copy(document, holder->children.items[i], parent, parent->children.count);
    }
    Tag *tag = tag_create(document, parent, kind->element, NULL);
    if (!tag) {
        document_cancel_step(document);
        return;
    }
    document_end_step(document, words(editor, "Add %s", tag->name), false);
    inspector_ask_for(editor, tag);
    gui_drop_second_click(&editor->gui);
    fold_of(editor, card_key(tag), true)->is_open = true;
    if (tag_is(parent, "map"))
        inspector_show(editor, tag);
    const char *place = tag_get(tag, "at") ? "at" : tag_get(tag, "area") ? "area" : NULL;
    if (place && !editor->inspector->asked.attribute)
        editor_point_for(editor, tag, place);
}

// A map's storeys are the workspace's to add, since they need images.
static int list_addable(Editor *editor, const Tag *tag, const Child **kinds)
{
    const Element *element = tag_element(tag);
    const Child *child = NULL;
    int count = 0;
    for (int i = 0; count < MOST_KINDS && (child = child_at(kits, element, i)); i++) {
        if (rules_apply(editor, child->rules) && !names_match(child->element->name, "storey"))
            kinds[count++] = child;
    }
    return count;
}

static void run_add_menu(Editor *editor, Box box, Tag *tag, GuiId key, const Child **kinds,
                         int count)
{
    GuiAction items[MOST_KINDS];
    for (int i = 0; i < count; i++) {
        const Element *element = kinds[i]->element;
        items[i] =
            (GuiAction){element_label(editor, element, element->name), element_icon(element->name),
                        .about = plain_help(editor, element->about),
                        .is_disabled = is_single(kinds[i]) && tag_child(tag, element->name),
                        .note = first_sentence(editor, element->about)};
    }
    int chosen = gui_menu(&editor->gui, key, box, items, count);
    if (chosen >= 0)
        add_child(editor, tag, kinds[chosen]);
}

static const char *add_label(Editor *editor, const Tag *tag, const Child **kinds, int count)
{
    if ((*kinds)->element == &give_effect)
        return "Add effect";
    return count == 2
               ? words(editor, "Add %s or %s", kinds[0]->element->name, kinds[1]->element->name)
               : words(editor, "Add to this %s", tag->name);
}

// The only kind of child, or a line's choice, has a button of its own.
static void run_add_buttons(Editor *editor, Box *flow, Tag *tag, GuiId key, int depth)
{
    Gui *gui = &editor->gui;
    const Child *all[MOST_KINDS], **kinds = all;
    int count = list_addable(editor, tag, all);
    if (!count)
        return;
    Box line = box_cut_top(flow, ROW);
    ButtonLook look = depth ? BUTTON_FLAT : BUTTON_PLAIN;
    box_cut_top(flow, ROW_GAP);
    if (count == 1 || tag_is(tag, "line")) {
        const Element *element = (*kinds)->element;
        GuiAction add = {words(editor, "Add %s", element->name), ICON_ADD,
                         .about = plain_help(editor, element->about), .look = look};
        if (gui_button(gui, box_cut_left(&line, gui_button_width(gui, add)), add))
            add_child(editor, tag, *kinds);
        box_cut_left(&line, ROW_GAP);
        kinds++, count--;
    }
    if (!count)
        return;
    GuiAction more = {add_label(editor, tag, kinds, count), ICON_ADD, .look = look};
    Box box = box_cut_left(&line, fminf(gui_button_width(gui, more), line.width));
    if (gui_button(gui, box, more))
        gui_open(gui, key);
    if (gui_is_open(gui, key))
        run_add_menu(editor, box, tag, key, kinds, count);
}

// ---- Cards --------------------------------------------------------------------------------------

static void move_child(Editor *editor, Tag *tag, int by)
{
    tag = tag_to_change(editor, tag);
    if (!tag)
        return;
    tag_move(tag, tag_index(tag) + by);
    document_end_step(editor->document, words(editor, "Move %s", tag->name), false);
}

static void run_card_menu(Editor *editor, Box box, Tag *tag, GuiId key)
{
    enum { OPEN, UP, DOWN, DUPLICATE, LINE, REMOVE };
    int index = tag_index(tag);
    const GuiAction items[] = {
        [OPEN] = {"Open by itself", ICON_GO},
        [UP] = {"Move up", ICON_UP, .is_disabled = index == 0},
        [DOWN] = {"Move down", ICON_DOWN, .is_disabled = index + 1 == tag->parent->children.count},
        [DUPLICATE] = {"Duplicate", ICON_COPY, .is_disabled = !can_be_doubled(tag)},
        [REMOVE] = {"Remove", ICON_DELETE}};
    switch (gui_menu(&editor->gui, key, box, items, COUNT_OF(items))) {
    case OPEN: inspector_show(editor, tag); break;
    case UP: move_child(editor, tag, -1); break;
    case DOWN: move_child(editor, tag, 1); break;
    case DUPLICATE: inspector_duplicate(editor, tag); break;
    case REMOVE: inspector_delete(editor, tag); break;
    default: break;
    }
}

static void draw_card_head(Editor *editor, Box box, const Tag *tag, bool is_open, bool is_hovered)
{
    Gui *gui = &editor->gui;
    Color fault = faults_color(editor, tag);
    const char *title = tag_title(editor, tag), *name = tag_get(tag, "name");
    box_cut_left(&box, 4);
    Icon icon = !is_hovered ? element_icon(tag->name) : is_open ? ICON_DOWN : ICON_RIGHT;
    Image picture =
        is_hovered || fault ? (Image){0} : picture_of_tag(editor, editor->document, tag);
    Box sign = box_cut_left(&box, 22);
    if (picture.width)
        picture_or_icon_draw(gui, box_inset(sign, 2, 4), picture, icon);
    else
        ink_icon(&gui->ink, icon, box_centre(sign), 14, fault ? fault : ACCENT);
    box_cut_left(&box, 3);
    gui_label(gui, box, style_of(BRIGHT, TYPE_BOLD, TO_LEFT), title);
    box_cut_left(&box, ink_text_width(&gui->ink, TYPE_BOLD, title) + 8);
    gui_label(gui, box, (Style){MUTED, TYPE_SMALL}, is_open ? name : tag_summary(editor, tag));
}

static void run_card(Editor *editor, Box *flow, Tag *tag, GuiId key, int depth)
{
    Gui *gui = &editor->gui;
    int few = tag_is(tag, "line")                        ? FEW_LINES
              : depth || tag->children.count > FEW_CARDS ? 0
                                                         : FEW_CARDS;
    Fold *fold = fold_of(editor, card_key(tag), tag->parent->children.count <= few);
    bool is_open = fold->is_open && depth < DEEPEST_CARD;
    Box card = {flow->x, flow->y, flow->width, is_open ? fold->height : CARD_HEAD};
    if (editor->inspector->asked.id == tag->id && !editor->inspector->asked.attribute) {
        gui_reveal(gui, (Box){card.x, card.y, card.width, 4 * CARD_HEAD});
        editor->inspector->asked.id = 0;
    }
    ink_rounded(&gui->ink, card, 6, depth % 2 ? CARD : 0xff1f2533);
    ink_outline(&gui->ink, card, 6, 1, RULE_COLOR);
    Box head = box_cut_top(flow, CARD_HEAD),
        dots = box_inset(box_cut_right(&head, CARD_HEAD), 3, 3);
    gui_name(gui, head, words(editor, "%s card", tag->name));
    if (gui_click(gui, key_within(key, -4), head)) {
        fold->is_open = !fold->is_open;
        if (depth >= DEEPEST_CARD)
            inspector_show(editor, tag);
    }
    if (gui_hovers(gui, head) && tag_element(tag))
        gui_tip(gui, head, tag_title(editor, tag), plain_help(editor, tag_element(tag)->about), 0);
    if (gui_is_drawing(gui) && gui_shows(gui, head))
        draw_card_head(editor, head, tag, is_open, gui_hovers(gui, head));
    if (gui_button(gui, dots,
                   (GuiAction){.icon = ICON_MORE,
                               words(editor, "Move or remove this %s", tag->name),
                               .look = BUTTON_FLAT}))
        gui_open(gui, key_within(key, -5));
    if (is_open) {
        Box inner = box_inset(*flow, 7, 0);
        form_body_run(editor, &inner, tag, key, depth + 1);
        flow->y = inner.y + 3;
        fold->height = flow->y - card.y;
    }
    box_cut_top(flow, 5);
    if (gui_is_open(gui, key_within(key, -5)))
        run_card_menu(editor, dots, tag, key_within(key, -5));
}

// A row for each child that it has from another, which leads there.
static void run_inherited(Editor *editor, Box *flow, const Lineage *lineage, GuiId key)
{
    const Tag *holder = list_holder(lineage);
    for (int i = 1; i < lineage->count; i++) {
        FOR_EACH (Tag *const, child, lineage->tags[i]->children) {
            bool is_replaced = is_listed(*child) ? holder != lineage->tags[i]
                                                 : !can_be_doubled(*child) &&
                                                       tag_child(lineage->tags[0], (*child)->name);
            if (is_replaced)
                continue;
            const char *name = tag_get(*child, "name");
            ListItem item = {words(editor, "%s %s", tag_title(editor, *child), name ? name : ""),
                             words(editor, "from %s", tag_title(editor, tag_top(*child))),
                             element_icon((*child)->name), .is_faint = true};
            if (list_item_run(editor, key_within(key, MOST_CARDS + (*child)->id),
                              box_cut_top(flow, LIST_ROW), item))
                inspector_show(editor, *child);
        }
    }
}

// ---- Groups -------------------------------------------------------------------------------------

typedef struct {
    const char *name;
    Tags tags;
} Group;

typedef LIST(Group *) Groups;

// By their element, or by an attribute, in the order in which the first of each comes.
static Groups group_tags(Arena *arena, Tags tags, const char *attribute)
{
    Groups groups = {0};
    NameTable by_name = {0};
    FOR_EACH (Tag *const, tag, tags) {
        const char *name = attribute ? tag_get(*tag, attribute) : (*tag)->name;
        name = name ? name : "none";
        Group *group = name_table_get(&by_name, name), **place = NULL;
        if (!group && (group = arena_copy(arena, &(Group){name}, sizeof *group)) &&
            (place = LIST_ADD(arena, groups)))
            name_table_set(&by_name, arena, name, *place = group);
        Tag **slot = group ? LIST_ADD(arena, group->tags) : NULL;
        if (slot)
            *slot = *tag;
    }
    return groups;
}

static void run_rows(Editor *editor, Box *flow, Tags tags)
{
    FOR_EACH (Tag *const, tag, tags) {
        Box box = box_cut_top(flow, LIST_ROW);
        if (!gui_shows(&editor->gui, box))
            continue;
        box_cut_left(&box, 14);
        const char *summary = tag_summary(editor, *tag);
        ListItem item = {*summary ? summary : tag_title(editor, *tag), NULL,
                         element_icon((*tag)->name), *tag};
        if (list_item_run(editor, card_key(*tag), box, item))
            inspector_show(editor, *tag);
    }
}

static void run_groups(Editor *editor, Box *flow, Tags tags, const char *attribute, GuiId key)
{
    enum { FEW_ROWS = 8 };
    Groups groups = group_tags(document_scratch(editor->document), tags, attribute);
    FOR_EACH (Group *const, each, groups) {
        const Group *group = *each;
        GuiId own = key_within(key, (int)gui_id("%s", group->name));
        const char *title =
            attribute ? group->name
                      : element_label(editor, tag_element(*group->tags.items), group->name);
        bool is_plural = attribute || title[strlen(title) - 1] == 's';
        Box head = box_cut_top(flow, LIST_ROW + 2);
        box_cut_left(&head, attribute ? 14 : 0);
        if (!group_head_run(editor, fold_of(editor, own, false), head,
                            is_plural ? title : words(editor, "%ss", title), group->tags.count))
            continue;
        if (!attribute && names_match(group->name, "spawn") && group->tags.count > FEW_ROWS)
            run_groups(editor, flow, group->tags, "actor", own);
        else
            run_rows(editor, flow, group->tags);
    }
}

void cards_run(Editor *editor, Box *flow, Tag *tag, const Lineage *lineage, GuiId key, int depth)
{
    float top = flow->y;
    if (tag_is(tag, "map") || tag->children.count > MOST_CARDS) {
        run_groups(editor, flow, tag->children, NULL, key);
    } else {
        box_cut_top(flow, tag->children.count ? 2 : 0);
        for (int i = 0; i < tag->children.count; i++)
            run_card(editor, flow, tag->children.items[i], key_within(key, i), depth);
    }
    run_inherited(editor, flow, lineage, key);
    box_cut_top(flow, !depth && flow->y > top ? ROW_GAP : 0);
    run_add_buttons(editor, flow, tag, key_within(key, -1), depth);
}
