// It knows only the schema, so a new element or attribute is fuzzed as soon as it is listed there.
#include <string.h>

#include "author/xml.h"
#include "base/random.h"
#include "content/schema/schema.h"
#include "mutators.h"
#include "rules/rule_sets.h"

typedef struct {
    Node *node, *parent;
    const Element *element;
} Spot;

typedef struct {
    Arena arena;
    uint32_t *random;
    Node *game;
    LIST(Spot) spots;
} Mutation;

static int below(Mutation *m, int count)
{
    return random_between(m->random, 0, count - 1);
}

static const char *one_of(Mutation *m, const char *words)
{
    int count = 1;
    for (const char *letter = words; *letter; letter++)
        count += *letter == ' ';
    for (int skipped = below(m, count); skipped > 0; skipped--)
        words += strcspn(words, " ") + 1;
    return arena_string(&m->arena, words, strcspn(words, " "));
}

static const char *any_number(Mutation *m, const Field *field)
{
    bool is_bounded = field->low || field->high;
    int low = is_bounded ? field->low : -32767, high = is_bounded ? field->high : 32767;
    int choices[] = {low, high, high, clamp_int(below(m, 4), low, high),
                     random_between(m->random, low, high)};
    int whole = choices[below(m, COUNT_OF(choices))];
    bool has_fraction = field->type == A_NUMBER && whole < high && whole >= 0;
    return arena_format(&m->arena, "%d%s", whole,
                        has_fraction ? one_of(m, " .00002 .5 .99998") : "");
}

static const char *any_name(Mutation *m, const Element *element)
{
    const char *name = "";
    int seen = 0;
    FOR_EACH (const Spot, spot, m->spots) {
        if (spot->element == element && node_get(spot->node, "name") && !below(m, ++seen))
            name = node_get(spot->node, "name");
    }
    if (element == &counter_element && !below(m, 3))
        return built_in_counters[below(m, BUILT_IN_COUNTERS)].name;
    return below(m, 16) ? name : "";
}

static const char *any_action(Mutation *m, bool steers)
{
    const char *wanted = node_get(m->game, "rules");
    const Vocabulary *const *rules = rule_sets;
    while (rules[1] && !names_match((*rules)->name, wanted ? wanted : "free"))
        rules++;
    int count = 0;
    while (action_at(*rules, steers, count))
        count++;
    return count ? action_at(*rules, steers, below(m, count))->name : "";
}

static const char *any_occasion(Mutation *m, int owner)
{
    int count = 0;
    while (occasion_at(kits, count))
        count++;
    const Occasion *occasion = occasion_at(kits, below(m, count));
    return occasion->owners & owner ? occasion->name : "use";
}

static const char *any_value(Mutation *m, const Field *field)
{
    static const char places[] = "0 0.00002 1 1.5 2.5 3.5 6.99998 11.5 12 -1 1024 32767 -32767";
    static const char pixels[] = "0 0 1 2 5 100 320 8192";
    switch (field->type) {
    case A_FLAG: return one_of(m, "true false");
    case A_WHOLE:
    case A_WHOLES:
    case A_NUMBER: return any_number(m, field);
    case A_RANGE: return arena_format(&m->arena, "%d~%s", field->low, any_number(m, field));
    case A_TIME: return one_of(m, "0 1t 2t 0.2 1 3600");
    case A_TIME_RANGE: return one_of(m, "0 1t 0~3600 3600");
    case A_POINT: return arena_format(&m->arena, "%s,%s", one_of(m, places), one_of(m, places));
    case A_RECT:
        return arena_format(&m->arena, "%s%s,%s%s,%s,%s", one_of(m, "   -"), one_of(m, pixels),
                            one_of(m, "   -"), one_of(m, pixels), one_of(m, pixels),
                            one_of(m, pixels));
    case A_CODES: return one_of(m, "0 1 90-101 0-65535");
    case A_COLOR: return one_of(m, "#000 #fff #ff000080 #00000000 46,46,46 105,105,105");
    case A_CHOICE: return one_of(m, field->choices);
    case A_NAME: return any_name(m, field->element);
    case A_OCCASION: return any_occasion(m, field->owner);
    case A_ACTION: return any_action(m, false);
    case A_CONTROLLER: return any_action(m, true);
    case A_IMAGES: return one_of(m, " dot.png sheet.png map.png cells cells:0-7 #f00 #00000000");
    case A_FONT: return one_of(m, " standard heading");
    case A_SOUNDS:
    case A_SOUND_FILE: return one_of(m, " click.wav");
    case A_TEXT_FILE:
    case A_DEMOS: return one_of(m, " story.txt story.lua");
    case A_CONDITION: return one_of(m, "true false game.count>1 event.actor.health>1 error()");
    case A_STATEMENTS:
        return one_of(
            m,
            "start(event) cutscene(scene) event.actor:remove() wait(0.1) go_to('shed') say(nil,1)");
    default: return one_of(m, " gone stand die player neutral %s%n \xc3\xa9\xf0\x9f\x90\x9f\n\n");
    }
}

static void set(Mutation *m, Node *node, const char *name, const char *value)
{
    Attribute *slot = NULL;
    FOR_EACH (Attribute, attribute, node->attributes)
        slot = names_match(attribute->name, name) ? attribute : slot;
    if (slot || (slot = LIST_ADD(&m->arena, node->attributes)))
        *slot = (Attribute){name, value};
}

static void set_any_field(Mutation *m, Node *node, const Element *element)
{
    int count = 0;
    while (field_at(element, count))
        count++;
    const Field *field = count ? field_at(element, below(m, count)) : NULL;
    if (field)
        set(m, node, field->name, any_value(m, field));
}

static void add_any_child(Mutation *m, Node *parent, const Element *element)
{
    int count = 0;
    while (child_at(kits, element, count))
        count++;
    Node *node = ARENA_NEW(&m->arena, Node, 1);
    Node **slot = count && node ? LIST_ADD(&m->arena, parent->children) : NULL;
    if (!slot)
        return;
    const Child *child = child_at(kits, element, below(m, count));
    *slot = node;
    node->name = child->element->name;
    if (child->held == CHILD_DEFINITION)
        set(m, node, "name", one_of(m, "a b c start title intro loading game-over"));
    else if (child->held == CHILD_ADDED && element == &actor_element)
        set(m, node, "name", one_of(m, "stand walk attack pain die dead"));
    const Field *field = NULL;
    for (int i = 0; (field = field_at(child->element, i)); i++) {
        if (field->required || !below(m, 3))
            set(m, node, field->name, any_value(m, field));
    }
    if (below(m, 4))
        add_any_child(m, node, child->element);
}

static void change(Mutation *m, Spot spot)
{
    int kind = below(m, 16), attributes = spot.node->attributes.count;
    if (kind == 0 && spot.parent)
        spot.node->name = NULL;
    else if (kind == 1 && attributes > 1)
        spot.node->attributes.items[1 + below(m, attributes - 1)] =
            spot.node->attributes.items[--spot.node->attributes.count];
    else if (kind == 2 && spot.parent == m->game)
        set(m, spot.node, "like", any_name(m, spot.element));
    else if (kind < 7 && spot.element->children)
        add_any_child(m, spot.node, spot.element);
    else
        for (int i = below(m, 3); i >= 0; i--)
            set_any_field(m, spot.node, spot.element);
}

static void find_spots(Mutation *m, Spot spot)
{
    Spot *slot = LIST_ADD(&m->arena, m->spots);
    if (slot)
        *slot = spot;
    FOR_EACH (Node *const, node, spot.node->children) {
        const Child *child = element_child(kits, spot.element, (*node)->name);
        if (child)
            find_spots(m, (Spot){*node, spot.node, child->element});
    }
}

static void write_node(const Node *node, Writer *text)
{
    if (!node->name)
        return;
    write_format(text, "<%s", node->name);
    FOR_EACH (const Attribute, attribute, node->attributes) {
        write_format(text, " %s=\"", attribute->name);
        xml_write_text(text, attribute->value);
        write_format(text, "\"");
    }
    write_format(text, node->children.count ? ">\n" : "/>\n");
    FOR_EACH (Node *const, child, node->children)
        write_node(*child, text);
    if (node->children.count)
        write_format(text, "</%s>\n", node->name);
}

bool mutate_definitions(Bytes input, uint32_t *random, Writer *changed)
{
    Mutation m = {.random = random};
    RcProblems ignored = {0};
    m.game = xml_read(input, "game.xml", "", &m.arena, &ignored);
    if (m.game) {
        find_spots(&m, (Spot){m.game, NULL, &game_element});
        for (int i = below(&m, 3); i >= 0 && m.spots.count; i--)
            change(&m, m.spots.items[below(&m, m.spots.count)]);
        write_node(m.game, changed);
    }
    problems_clear(&ignored);
    arena_clear(&m.arena);
    return m.game;
}
