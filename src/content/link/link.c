// Declares every definition first, so that each can name any other, and then fills them in.
#include <string.h>

#include "content/link/linker.h"

enum { DEEPEST_IMAGE = 32 }; // that is made from a later one, which is made from a later one

const Declarations *declarations_of(const Linker *linker, const Element *element)
{
    for (int i = 0; game_element.children[i].held == CHILD_DEFINITION; i++) {
        if (game_element.children[i].element == element)
            return &linker->declared[i];
    }
    return NULL;
}

void *find_declared(const Linker *linker, const Element *element, const char *name)
{
    const Declaration *found = name_table_get(&declarations_of(linker, element)->names, name);
    return found ? found->definition : NULL;
}

static void declare(Linker *linker, const Element *element, const Node *node, int layer)
{
    Declarations *declared = (Declarations *)declarations_of(linker, element);
    const char *name = node_get(node, "name");
    if ((!name || !*name) && element != &object_element) {
        report_error(linker->problems, node_place(node), "<%s> needs a name", element->name);
        return;
    }
    Declaration *declaration = name ? name_table_get(&declared->names, name) : NULL;
    if (declaration && declaration->layer == layer) {
        report_error(linker->problems, node_place(node), "the %s \"%s\" is also defined at %s:%d",
                     element->name, name, declaration->node->file, declaration->node->line);
        return;
    }
    if (!declaration) {
        declaration = ARENA_NEW(&linker->scratch, Declaration, 1);
        Declaration **slot = declaration ? LIST_ADD(&linker->scratch, declared->list) : NULL;
        if (!slot)
            return;
        *slot = declaration;
        if (name)
            name_table_set(&declared->names, &linker->scratch, name, declaration);
    }
    *declaration = (Declaration){node, layer};
}

// Declares a counter that no <counter> element stands for.
static void declare_counter(Linker *linker, Node like, const char *name, const char *keep,
                            int layer)
{
    const char *was = names_match(like.name, weapon_element.name) ? node_get(&like, "was") : NULL;
    Attribute attributes[] = {{"name", name}, {"keep", keep}, {"was", was ? was : ""}};
    like.attributes.items = arena_copy(linker->arena, attributes, sizeof attributes);
    like.attributes.count = COUNT_OF(attributes);
    like.children.count = 0;
    const Node *node = arena_copy(linker->arena, &like, sizeof like);
    if (node && like.attributes.items)
        declare(linker, &counter_element, node, layer);
}

static void declare_all(Linker *linker)
{
    const Pack *pack = &linker->game->pack;
    for (int i = 0; i < BUILT_IN_COUNTERS; i++)
        declare_counter(linker, *pack->layers.items[0], built_in_counters[i].name,
                        built_in_counters[i].keep, -1);
    for (int layer = 0; layer < pack->layers.count; layer++) {
        FOR_EACH (Node *const, node, pack->layers.items[layer]->children) {
            linker->has_scripts |= names_match((*node)->name, "script");
            for (const Child *kind = game_element.children; kind->held == CHILD_DEFINITION;
                 kind++) {
                if (names_match(kind->element->name, (*node)->name) && pack_wants(pack, *node))
                    declare(linker, kind->element, *node, layer);
            }
        }
    }
    // Having a weapon is a counter of the same name, so that pickups and HUDs treat both alike.
    FOR_EACH (Declaration *const, weapon, declarations_of(linker, &weapon_element)->list) {
        const Node *node = (*weapon)->node;
        const char *name = node_get(node, "name");
        if (name_table_get(&declarations_of(linker, &counter_element)->names, name))
            report_error(linker->problems, node_place(node), "\"%s\" is a counter's name", name);
        else if (!node_says_yes(node, "abstract"))
            declare_counter(linker, *node, name, "checkpoint", -1);
    }
}

// Makes the game's list for one kind of definition. It never grows, so pointers into it hold. There
// is room after its end, where the tiles have their air.
static void allocate(Linker *linker, const Child *kind, const Declarations *declared)
{
    size_t size = kind->element->size;
    AnyList list = {arena_alloc(linker->arena, declared->list.count + 1, size)};
    for (int i = 0; list.items && i < declared->list.count; i++) {
        Declaration *declaration = declared->list.items[i];
        bool built_in = kind->element == &counter_element && i < BUILT_IN_COUNTERS;
        if (node_says_yes(declaration->node, "abstract") && !built_in)
            continue;
        const char *name = node_get(declaration->node, "name");
        declaration->definition = list.items + list.count * size;
        *(Id *)declaration->definition = (Id){name ? name : "", declaration->node, list.count++};
    }
    list.capacity = list.count;
    memcpy((char *)linker->game + kind->offset, &list, sizeof list);
}

static void finish(Linker *linker, const Element *element, void *definition)
{
    if (element == &image_element)
        finish_image(linker, definition);
    else if (element == &font_element)
        finish_font(linker, definition);
    else if (element == &weapon_element)
        finish_weapon(linker, definition);
    else if (element == &actor_element)
        finish_actor(linker, definition);
    else if (element == &tile_element)
        finish_tile(linker, definition);
}

// One that is abstract is filled in only to find its mistakes.
static void link_definition(Linker *linker, const Element *element, Declaration *declared)
{
    void *spare = declared->definition ? NULL : arena_alloc(&linker->scratch, 1, element->size);
    if (declared->is_begun || linker->arena->failed || linker->scratch.failed)
        return;
    declared->is_begun = true;
    linker->nesting++;
    fill_definition(linker, element, declared->node, spare ? spare : declared->definition);
    if (!spare)
        finish(linker, element, declared->definition);
    linker->nesting--;
    declared->is_linked = true;
}

bool link_image_first(const Value *value, const char *name)
{
    Linker *linker = value->linker;
    Declaration *image = name_table_get(&declarations_of(linker, &image_element)->names, name);
    if (!image || !image->definition || image->is_linked)
        return true;
    if (image->is_begun)
        return value_error(value, NULL, "the images go round in a circle, back to \"%.60s\"", name);
    if (linker->nesting > DEEPEST_IMAGE)
        return value_error(value, NULL, "beyond the limit of %d images that each name a later one",
                           DEEPEST_IMAGE);
    link_definition(linker, &image_element, image);
    return true;
}

static bool choose_rules(Linker *linker)
{
    const Node *chooser = linker->game->pack.layers.items[0];
    FOR_EACH (Node *const, layer, linker->game->pack.layers) {
        if (node_get(*layer, "rules"))
            chooser = *layer;
    }
    const char *name = node_get(chooser, "rules");
    Suggestion suggestion = {name ? name : "free"};
    for (const Vocabulary *const *rules = linker->options.rule_sets; *rules; rules++) {
        bool is_chosen = names_match((*rules)->name, suggestion.wanted);
        if (is_chosen || !linker->game->rules || names_match((*rules)->name, "free"))
            linker->game->rules = *rules;
        if (is_chosen)
            return true;
        suggestion_offer(&suggestion, (*rules)->name);
    }
    return value_error(&(Value){linker, chooser, &(Field){"rules"}, suggestion.wanted}, &suggestion,
                       "there is no such rule set");
}

static bool check_count(Linker *linker, const Element *element, int limit)
{
    const Declarations *declared = declarations_of(linker, element);
    return declared->list.count <= limit ||
           report_error(linker->problems, node_place(declared->list.items[limit]->node),
                        "beyond the limit of %d %ss", limit, element->name);
}

static void link_all(Linker *linker)
{
    Game *game = linker->game;
    declare_all(linker);
    if (!check_count(linker, &counter_element, MAX_COUNTERS) ||
        !check_count(linker, &tile_element, MAX_TILES) ||
        !check_count(linker, &action_element, MAX_GAME_ACTIONS))
        return;
    const Child *kinds = game_element.children;
    for (int i = 0; kinds[i].held == CHILD_DEFINITION; i++)
        allocate(linker, &kinds[i], &linker->declared[i]);
    for (int i = 0; kinds[i].held == CHILD_DEFINITION; i++) {
        FOR_EACH (Declaration *const, declared, linker->declared[i].list)
            link_definition(linker, kinds[i].element, *declared);
    }
    fill_defaults(linker, &game_element, game->pack.layers.items[0], game);
    FOR_EACH (Node *const, layer, game->pack.layers) {
        fill_attributes(linker, &game_element, *layer, game);
        fill_children(linker, &game_element, *layer, game);
    }
    if (!game->arena.failed && !linker->scratch.failed)
        finish_play(linker);
    if (!game->arena.failed && !linker->scratch.failed)
        finish_maps(linker);
    if (!game->arena.failed && !linker->scratch.failed)
        finish_story(linker);
    if (!game->arena.failed && !linker->scratch.failed)
        finish_textures(linker);
}

bool game_link(Game *game, LinkOptions options, RcProblems *problems)
{
    Linker linker = {.game = game, .arena = &game->arena, .options = options, .problems = problems};
    int errors = problems->errors;
    if (goes_on(&linker, choose_rules(&linker)))
        link_all(&linker);
    game->arena.failed |= linker.scratch.failed;
    if (game->arena.failed)
        report_error(problems, in_file(NULL), "out of memory");
    arena_clear(&linker.scratch);
    return problems->errors == errors;
}
