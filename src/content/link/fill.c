// Fills a definition from its element: defaults, then what it inherits, then its own attributes.
#include <string.h>

#include "content/link/linker.h"

enum { DEEPEST_INHERITANCE = 32 };

// Whether what only `rules` use has no effect in this game.
static bool is_ignored(const Linker *linker, const char *rules)
{
    return rules && !names_match(rules, linker->game->rules->name);
}

// A 0 that stands for "left out" is only worth a warning where it does not undo an inherited value.
static void note_given(const Value *value, void *definition)
{
    const Field *field = value->field;
    bool *given = (bool *)definition + field->given;
    bool is_left_out = field->zero_is_left_out && !*(int *)((char *)definition + field->offset);
    if (is_left_out && !*given)
        report_warning(value->linker->problems, attribute_place(value->node, field->name),
                       "%s=\"%s\" is the same as leaving it out", field->name, value->text);
    *given = !is_left_out;
}

static void apply(Linker *linker, const Node *node, const Field *field, const char *text,
                  void *definition)
{
    Value value = {linker, node, field, text};
    int errors = linker->problems->errors;
    read_value(&value, (char *)definition + field->offset);
    if (field->given && linker->problems->errors == errors)
        note_given(&value, definition);
}

// Returns the part's definition, or NULL when memory ran out.
static void *add_part(Linker *linker, const Element *element, Part **parts)
{
    Part part = {element, arena_alloc(linker->arena, 1, element->size), *parts};
    Part *added = part.definition ? arena_copy(linker->arena, &part, sizeof part) : NULL;
    if (!added)
        return NULL;
    *parts = added;
    return added->definition;
}

void fill_defaults(Linker *linker, const Element *element, const Node *node, void *definition)
{
    const Field *field = NULL;
    for (int i = 0; (field = field_at(element, i)); i++) {
        if (field->fallback)
            apply(linker, node, field, field->fallback, definition);
    }
    const Child *child = NULL;
    for (int i = 0; (child = child_at(linker->game->rules->kits, element, i)); i++) {
        void *place = (char *)definition + child->offset;
        if (child->held == CHILD_PART)
            place = add_part(linker, child->element, place);
        if (place && (child->held == CHILD_SINGLE || child->held == CHILD_PART))
            fill_defaults(linker, child->element, node, place);
    }
}

static void refuse_unknown(Linker *linker, Place place, const char *what, const char *owner,
                           Suggestion suggestion)
{
    const char *best = suggestion.best;
    report_error(linker->problems, place, "<%s> has no %s \"%s\"%s%s%s", owner, what,
                 suggestion.wanted, best ? "; did you mean \"" : "", best ? best : "",
                 best ? "\"?" : "");
}

// Attributes that say how an element is linked, or that belong to XML itself.
static bool is_general(const Linker *linker, const Element *element, const char *name)
{
    bool inherits = names_match(name, "like") || names_match(name, "abstract");
    bool is_definition = declarations_of(linker, element);
    return (inherits && is_definition) ||
           (names_match(name, "was") && (is_definition || element->is_in_saves)) ||
           names_match(name, "name") || names_match(name, "edition") ||
           strncmp(name, "xmlns", 5) == 0 || strncmp(name, "xsi:", 4) == 0;
}

// They are put to use before anything is filled in, so here they are only checked.
static void check_general(Linker *linker, const Node *node, const Attribute *attribute)
{
    bool flag = false;
    if (names_match(attribute->name, "abstract"))
        apply(linker, node, &(Field){"abstract", A_FLAG}, attribute->value, &flag);
    else if (names_match(attribute->name, "name") && strlen(attribute->value) > LONGEST_NAME)
        report_error(linker->problems, attribute_place(node, "name"),
                     "a name is beyond the limit of %d bytes", LONGEST_NAME);
}

void fill_attributes(Linker *linker, const Element *element, const Node *node, void *definition)
{
    FOR_EACH (const Attribute, attribute, node->attributes) {
        const Field *field = element_field(element, attribute->name);
        if (field) {
            apply(linker, node, field, attribute->value, definition);
            if (is_ignored(linker, field->rules) && !linker->is_in_ignored)
                report_warning(linker->problems, attribute_place(node, field->name),
                               "\"%s\" has no effect under the %s rules", field->name,
                               linker->game->rules->name);
        } else if (is_general(linker, element, attribute->name)) {
            check_general(linker, node, attribute);
        } else {
            Suggestion suggestion = {attribute->name};
            suggestion_offer(&suggestion, "name");
            if (declarations_of(linker, element)) {
                suggestion_offer(&suggestion, "like");
                suggestion_offer(&suggestion, "abstract");
            }
            for (int i = 0; (field = field_at(element, i)); i++)
                suggestion_offer(&suggestion, field->name);
            refuse_unknown(linker, attribute_place(node, attribute->name), "attribute",
                           element->name, suggestion);
        }
    }
}

static const Child *find_child(Linker *linker, const Element *parent, const Node *node)
{
    Kits kits = linker->game->rules->kits;
    const Child *found = element_child(kits, parent, node->name);
    if (found)
        return found;
    Suggestion suggestion = {node->name};
    const Child *child = NULL;
    for (int i = 0; (child = child_at(kits, parent, i)); i++)
        suggestion_offer(&suggestion, child->element->name);
    if (parent == &game_element)
        suggestion_offer(&suggestion, "include");
    refuse_unknown(linker, node_place(node), "element", parent->name, suggestion);
    return NULL;
}

static void add_to_list(Linker *linker, const Child *child, const Node *node, void *place,
                        bool restart)
{
    AnyList list = {0};
    if (!restart)
        memcpy(&list, place, sizeof list);
    size_t size = child->element->size;
    list.items = arena_extend(linker->arena, list.items, list.count, &list.capacity, size);
    if (list.count == list.capacity)
        return;
    Id *id = (Id *)(list.items + list.count * size);
    const char *name = node_get(node, "name");
    *id = (Id){name ? name : "", node, list.count++, child->kind};
    memcpy(place, &list, sizeof list);
    fill_definition(linker, child->element, node, id);
}

static void fill_child(Linker *linker, const Child *child, const Node *node, void *place,
                       bool may_replace)
{
    if (child->held == CHILD_LIST || child->held == CHILD_ADDED) {
        add_to_list(linker, child, node, place, child->held == CHILD_LIST && may_replace);
        return;
    }
    if (child->held == CHILD_PART)
        place = (void *)find_part(*(Part **)place, child->element);
    *(Id *)place = (Id){"", node};
    fill_attributes(linker, child->element, node, place);
    fill_children(linker, child->element, node, place);
}

// The nearest before it in its own file that has its name; or NULL.
static const Node *earlier_twin(const Linker *linker, const Node *parent, Node *const *child)
{
    for (Node *const *other = child; other != parent->children.items;) {
        other--;
        if (names_match((*other)->name, (*child)->name))
            return strcmp((*other)->file, (*child)->file) == 0 &&
                           pack_wants(&linker->game->pack, *other)
                       ? *other
                       : NULL;
    }
    return NULL;
}

// Overriding settings such as <sounds> is usual, but a second of these is meant to be another.
static bool invites_a_second(const Element *element)
{
    return names_match(element->name, "light") || names_match(element->name, "loop");
}

// Two of what there is only one of are merged, which is no loss unless they state the same thing.
// One that is for an edition is meant to override.
static void warn_of_twin(Linker *linker, const Node *parent, Node *const *child)
{
    const Node *twin = node_get(*child, "edition") ? NULL : earlier_twin(linker, parent, child);
    bool overrides = twin && twin->children.count && (*child)->children.count;
    FOR_EACH (const Attribute, attribute, (*child)->attributes)
        overrides |= twin && node_get(twin, attribute->name);
    if (twin && overrides)
        report_warning(linker->problems, node_place(*child),
                       "<%s> can have only one <%s>, so this overrides the one on line %d",
                       parent->name, twin->name, twin->line);
}

void fill_children(Linker *linker, const Element *element, const Node *node, void *definition)
{
    bool replaced = false; // an element has at most one list that replaces an inherited one
    FOR_EACH (Node *const, each, node->children) {
        if (element == &game_element && names_match((*each)->name, element->name)) {
            fill_attributes(linker, element, *each, definition); // those of an included file
            continue;
        }
        const Child *child = find_child(linker, element, *each);
        if (!child || !pack_wants(&linker->game->pack, *each))
            continue;
        bool was_in_ignored = linker->is_in_ignored;
        linker->is_in_ignored |= is_ignored(linker, child->rules);
        if (linker->is_in_ignored && !was_in_ignored)
            report_warning(linker->problems, node_place(*each),
                           "<%s> has no effect under the %s rules", child->element->name,
                           linker->game->rules->name);
        if (child->held == CHILD_SINGLE && invites_a_second(child->element))
            warn_of_twin(linker, node, each);
        if (child->held != CHILD_DEFINITION)
            fill_child(linker, child, *each, (char *)definition + child->offset, !replaced);
        replaced |= child->held == CHILD_LIST;
        linker->is_in_ignored = was_in_ignored;
    }
}

static const Node *parent_of(Linker *linker, const Element *element, const Node *node)
{
    const Declarations *declared = declarations_of(linker, element);
    const char *name = declared ? node_get(node, "like") : NULL;
    const Declaration *parent = name ? name_table_get(&declared->names, name) : NULL;
    if (name && !parent) {
        Suggestion suggestion = {name};
        FOR_EACH (Declaration *const, other, declared->list) {
            if (node_get((*other)->node, "name"))
                suggestion_offer(&suggestion, node_get((*other)->node, "name"));
        }
        value_error(&(Value){linker, node, &(Field){"like"}, name}, &suggestion,
                    "there is no such %s", element->name);
    }
    return parent ? parent->node : NULL;
}

static void check_required(Linker *linker, const Element *element, const Node **line, int count)
{
    const Field *field = NULL;
    for (int i = 0; (field = field_at(element, i)); i++) {
        bool missing = field->required;
        for (int j = 0; j < count && missing; j++) {
            const char *value = node_get(line[j], field->name);
            missing = !value || !value[strspn(value, BLANKS)];
        }
        if (missing)
            report_error(linker->problems, node_place(line[0]), "<%s> needs the attribute \"%s\"",
                         element->name, field->name);
    }
}

// Lists the ancestors of the first node after it, and returns how many nodes there then are.
static int trace_line(Linker *linker, const Element *element, const Node **line)
{
    int count = 1;
    for (const Node *parent; (parent = parent_of(linker, element, line[count - 1]));) {
        for (int i = 0; i < count; i++) {
            if (line[i] != parent)
                continue;
            report_error(linker->problems, node_place(parent),
                         "\"like\" goes round in a circle, back to \"%s\"",
                         node_get(parent, "name"));
            return 1;
        }
        if (count > DEEPEST_INHERITANCE) {
            report_error(linker->problems, node_place(*line),
                         "\"like\" on \"like\" is beyond the limit of %d", DEEPEST_INHERITANCE);
            return 1;
        }
        line[count++] = parent;
    }
    return count;
}

void fill_definition(Linker *linker, const Element *element, const Node *node, void *definition)
{
    const Node *line[1 + DEEPEST_INHERITANCE] = {node};
    int count = trace_line(linker, element, line);
    if (!node_says_yes(node, "abstract") || !declarations_of(linker, element))
        check_required(linker, element, line, count);
    fill_defaults(linker, element, node, definition);
    while (count-- > 0 && !linker->arena->failed) { // or a part may be missing
        fill_attributes(linker, element, line[count], definition);
        fill_children(linker, element, line[count], definition);
    }
}
