#include "author/check/outline.h"

#include <stdio.h>
#include <string.h>

// ---- The walk -----------------------------------------------------------------------------------

typedef struct {
    OutlineVisitor *visitor;
    void *context;
    Arena arena;
    NameTable declared; // nodes, by their element and name
} Walk;

typedef struct {
    char text[LONGEST_NAME + 32];
} DeclaredName;

static DeclaredName declared_name(const Node *sort, const char *name)
{
    DeclaredName key;
    snprintf(key.text, sizeof key.text, "%s %s", sort->name, name);
    return key;
}

static void add_node(Walk *walk, Nodes *nodes, const Node *node)
{
    const Node **slot = LIST_ADD(&walk->arena, *nodes);
    if (slot)
        *slot = node;
}

static Nodes line_of(Walk *walk, const Node *node)
{
    Nodes nodes = {0};
    while (node) {
        add_node(walk, &nodes, node);
        const char *like = node_get(node, "like");
        node = like ? name_table_get(&walk->declared, declared_name(node, like).text) : NULL;
    }
    return nodes;
}

// Each occurrence of a single child sets some of its fields, and the last counts most.
static Nodes occurrences_of(Walk *walk, const Outline *parent, const Element *element)
{
    Nodes nodes = {0};
    FOR_EACH (const Node *const, node, parent->nodes) {
        for (int i = (*node)->children.count - 1; i >= 0; i--) {
            const Node *child = (*node)->children.items[i];
            if (names_match(child->name, element->name) && pack_wants(&parent->game->pack, child))
                add_node(walk, &nodes, child);
        }
    }
    return nodes;
}

static void visit(Walk *walk, const Outline *outline);

static void visit_child(Walk *walk, const Outline *parent, const Child *child)
{
    const char *place = (const char *)parent->definition + child->offset;
    Outline outline = {parent->game, child->element, place, .parent = parent};
    if (child->held == CHILD_SINGLE || child->held == CHILD_PART) {
        if (child->held == CHILD_PART)
            outline.definition = find_part(*(Part *const *)place, child->element);
        outline.nodes = occurrences_of(walk, parent, child->element);
        visit(walk, &outline);
        return;
    }
    LIST(const char) list;
    memcpy(&list, place, sizeof list);
    for (int i = 0; i < list.count; i++) {
        const Id *id = outline.definition = list.items + i * child->element->size;
        if (!id->node || !names_match(id->node->name, child->element->name))
            continue; // the linker made it, or it is of another element that shares the list
        outline.nodes = line_of(walk, id->node);
        visit(walk, &outline);
    }
}

static void visit(Walk *walk, const Outline *outline)
{
    const Vocabulary *rules = outline->game->rules;
    if (!outline->nodes.count || !walk->visitor(walk->context, outline))
        return;
    const Child *child = NULL;
    for (int i = 0; (child = child_at(rules->kits, outline->element, i)); i++) {
        if (!child->rules || names_match(child->rules, rules->name))
            visit_child(walk, outline, child);
    }
}

static void note_declarations(Walk *walk, const Pack *pack, const Node *layer)
{
    FOR_EACH (Node *const, node, layer->children) {
        const char *name = pack_wants(pack, *node) ? node_get(*node, "name") : NULL;
        const char *key =
            name ? arena_format(&walk->arena, "%s", declared_name(*node, name).text) : NULL;
        if (key)
            name_table_set(&walk->declared, &walk->arena, key, *node);
    }
}

bool outline_visit(const Game *game, OutlineVisitor *visitor, void *context)
{
    Walk walk = {visitor, context};
    Outline whole = {game, &game_element, game};
    const Pack *pack = &game->pack;
    for (int i = 0; i < pack->layers.count; i++) {
        note_declarations(&walk, pack, pack->layers.items[i]);
        add_node(&walk, &whole.nodes, pack->layers.items[pack->layers.count - 1 - i]);
    }
    if (!walk.arena.failed)
        visit(&walk, &whole);
    bool is_complete = !walk.arena.failed;
    arena_clear(&walk.arena);
    return is_complete;
}

// ---- Questions about one element ----------------------------------------------------------------

const Outline *outline_enclosing(const Outline *outline, const char *name)
{
    while (outline && strcmp(outline->element->name, name) != 0)
        outline = outline->parent;
    return outline;
}

const Attribute *outline_attribute(const Outline *outline, const char *name, const Node **node)
{
    FOR_EACH (const Node *const, each, outline->nodes) {
        FOR_EACH (const Attribute, attribute, (*each)->attributes) {
            if (names_match(attribute->name, name))
                return *node = *each, attribute;
        }
    }
    return NULL;
}

bool outline_has_child(const Outline *outline, const char *name)
{
    FOR_EACH (const Node *const, node, outline->nodes) {
        FOR_EACH (Node *const, child, (*node)->children) {
            if (names_match((*child)->name, name))
                return true;
        }
    }
    return false;
}

bool outline_is_set(const Outline *outline, const Field *field)
{
    const void *value = (const char *)outline->definition + field->offset;
    const char *pointer = NULL;
    if (field->given)
        return ((const bool *)outline->definition)[field->given];
    switch (field->type) {
    case A_FLAG: return *(const bool *)value;
    case A_WHOLE:
    case A_NUMBER:
    case A_TIME:
    case A_COLOR:
    case A_CHOICE: return *(const int *)value;
    case A_WHOLES: return ((const int *)value)[field->count - 1];
    case A_POINT: return ((const Point *)value)->x || ((const Point *)value)->y;
    case A_RECT: return memcmp(value, &(Rect){0}, sizeof(Rect)) != 0;
    case A_RANGE:
    case A_TIME_RANGE: return ((const Range *)value)->high;
    default: // a pointer, or a list that begins with one
        memcpy(&pointer, value, sizeof pointer);
        return pointer && (field->type != A_TEXT || *pointer);
    }
}

bool outline_is(const Outline *outline, const Field *field, const char *word)
{
    const void *value = (const char *)outline->definition + field->offset;
    if (field->type == A_CHOICE) {
        const char *choice = field->choices;
        for (int i = 0; i < *(const int *)value; i++)
            choice = strchr(choice, ' ') + 1;
        return strcspn(choice, " ") == strlen(word) && strncmp(choice, word, strlen(word)) == 0;
    }
    return outline_is_set(outline, field) &&
           names_match(field->type == A_OCCASION     ? (*(const Occasion *const *)value)->name
                       : field->type == A_CONTROLLER ? (*(const Action *const *)value)->name
                                                     : *(const char *const *)value,
                       word);
}
