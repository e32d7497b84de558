// Tells of what a map says that has no effect in the game. What only serves the editor, such as a
// layer's opacity, passes in silence, as do properties that mean nothing to the engine.
#include <string.h>

#include "author/tiled/reader.h"

enum { MOST_SLIPS = 2, SHORTEST_SUGGESTED = 5 };

bool may_warn(const Tiled *tiled)
{
    return tiled->problems->list.count < MAX_PROBLEMS / 2;
}

// Many things may share a node, which need be looked at only once.
static bool is_unchecked(Tiled *tiled, const Node *node)
{
    bool is_new = false;
    return node && recall(tiled, &tiled->checked, (uintptr_t)node, 1, &is_new) && is_new;
}

// ---- Properties ---------------------------------------------------------------------------------

static bool suggest(Tiled *tiled, const Node *property, Suggestion suggestion)
{
    if (!suggestion.best || !suggestion.distance || suggestion.distance > MOST_SLIPS ||
        strlen(suggestion.best) < SHORTEST_SUGGESTED)
        return false;
    report_warning(tiled->problems, node_place(property),
                   "the property \"%.100s\" has no effect; did you mean \"%s\"?", suggestion.wanted,
                   suggestion.best);
    return true;
}

static void warn_of_owner(Tiled *tiled, const Node *property, const Element *element)
{
    report_warning(tiled->problems, node_place(property),
                   "the property \"%.100s\" has no effect here; it is an attribute of <%s>",
                   node_get(property, "name"), element->name);
}

static void check_attribute(Tiled *tiled, const Node *property, const char *name,
                            const Element *element)
{
    Suggestion suggestion = {name};
    for (int i = 0; field_at(element, i); i++)
        suggestion_offer(&suggestion, field_at(element, i)->name);
    if (element == &spawn_element && element_field(&actor_element, name))
        warn_of_owner(tiled, property, &actor_element);
    else if (!suggest(tiled, property, suggestion))
        report_warning(tiled->problems, node_place(property),
                       "the property \"%.100s\" has no effect, since <%s> has no such attribute",
                       name, element->name);
}

void warn_of_attributes(Tiled *tiled, const Node *list, const Element *element)
{
    if (!is_unchecked(tiled, list))
        return;
    FOR_EACH (Node *const, property, list->children) {
        const char *name = node_get(*property, "name");
        if (name && !element_field(element, name) && may_warn(tiled) &&
            !name_is_among(name, "note notes comment description"))
            check_attribute(tiled, *property, name, element);
    }
}

static void check_property(Tiled *tiled, const Node *property, const char *name,
                           const Element *meant)
{
    Suggestion suggestion = {name};
    for (int i = 0; i < HEIGHT_PROPERTIES; i++)
        suggestion_offer(&suggestion, height_properties[i]);
    if (names_match(name, "z"))
        report_warning(tiled->problems, node_place(property),
                       "the property \"z\" has no effect here; it makes a storey of a group");
    else if (name_is_among(name, HEIGHT_NAMES))
        report_warning(tiled->problems, node_place(property),
                       "the property \"%s\" has no effect here; give it to a tile, a tile layer or "
                       "a rectangle",
                       name);
    else if (element_field(meant, name))
        warn_of_owner(tiled, property, meant);
    else
        suggest(tiled, property, suggestion);
}

void warn_of_properties(Tiled *tiled, const Node *list, const char *used, const Element *meant)
{
    if (!is_unchecked(tiled, list))
        return;
    FOR_EACH (Node *const, property, list->children) {
        const char *name = node_get(*property, "name");
        if (name && !name_is_among(name, used) && may_warn(tiled))
            check_property(tiled, *property, name, meant);
    }
}

// ---- Painted tiles ------------------------------------------------------------------------------

void warn_of_tile(Tiled *tiled, TilesetTile tile, bool is_floor)
{
    warn_of_properties(tiled, node_child(tile.node, "properties"), HEIGHT_NAMES, &tile_element);
    const Node *shapes = node_child(tile.node, "objectgroup");
    if (is_floor && node_child(shapes, "object"))
        report_warning(
            tiled->problems, node_place(tile.set->node),
            "tiles with collision shapes are painted as floors, which stop nobody; paint "
            "them on a layer named \"Walls\"");
    Spot offset = tile_offset_in_cell(tiled, tile);
    if (offset.x * offset.x > 0.25 || offset.y * offset.y > 0.25)
        report_warning(tiled->problems, node_place(tile.set->node),
                       "the tileset's offset shows its tiles in other cells, but walls and floors "
                       "stay where they are painted");
}

// ---- Layers -------------------------------------------------------------------------------------

static bool says_other_than(const Node *layer, const char *attribute, const char *neutral)
{
    const char *value = node_get(layer, attribute);
    return value && !name_is_among(value, neutral);
}

static void warn_of_attribute(Tiled *tiled, const Node *layer, const char *attribute)
{
    report_warning(tiled->problems, attribute_place(layer, attribute),
                   "%s=\"%.100s\" has no effect in the game", attribute,
                   node_get(layer, attribute));
}

static void check_looks(Tiled *tiled, const Node *layer)
{
    static const char *const parallaxes[] = {"parallaxx", "parallaxy"};
    for (int i = 0; i < COUNT_OF(parallaxes); i++) {
        if (tiled_optional_number(tiled, layer, parallaxes[i], 1) != 1) {
            warn_of_attribute(tiled, layer, parallaxes[i]);
            break;
        }
    }
    if (says_other_than(layer, "tintcolor", "#ffffff #ffffffff"))
        warn_of_attribute(tiled, layer, "tintcolor");
    if (says_other_than(layer, "mode", "normal"))
        warn_of_attribute(tiled, layer, "mode");
}

static void check_tile_layer(Tiled *tiled, const Node *layer, const Node *group, Spot offset)
{
    if (offset.x != 0 || offset.y != 0)
        report_warning(tiled->problems, node_place(layer),
                       "the layer has an offset, but its tiles stay in the cells where they are "
                       "painted");
    if (!surface_named(layer) && surface_named(group) > SURFACE_FLOOR)
        report_warning(tiled->problems, node_place(layer),
                       "the layer's pictures are floors, since its own name counts and not its "
                       "group's");
    warn_of_properties(tiled, node_child(layer, "properties"), HEIGHT_NAMES, &spawn_element);
}

static void check_group(Tiled *tiled, const Node *group, Spot offset);

static void check_layer(Tiled *tiled, const Node *layer, const Node *group, Spot offset)
{
    const Node *properties = node_child(layer, "properties");
    offset.x += tiled_optional_number(tiled, layer, "offsetx", 0);
    offset.y += tiled_optional_number(tiled, layer, "offsety", 0);
    check_looks(tiled, layer);
    if (node_is(layer, "layer")) {
        check_tile_layer(tiled, layer, group, offset);
    } else if (node_is(layer, "group")) {
        bool is_storey = storey_within(tiled, layer, 0);
        warn_of_properties(tiled, properties, is_storey ? "z thickness" : "z", &spawn_element);
        check_group(tiled, layer, offset);
    } else {
        warn_of_properties(tiled, properties, "", &spawn_element);
    }
}

// A hidden image layer is something to trace from.
static void check_group(Tiled *tiled, const Node *group, Spot offset)
{
    FOR_EACH (Node *const, child, group->children) {
        if (node_is(*child, "layer") || node_is(*child, "objectgroup") || node_is(*child, "group"))
            check_layer(tiled, *child, group, offset);
        else if (!name_is_among((*child)->name, "imagelayer tileset properties editorsettings"))
            report_warning(tiled->problems, node_place(*child),
                           "\"%.100s\" is no kind of layer, so it is left out", (*child)->name);
        else if (node_is(*child, "imagelayer") && node_child(*child, "image") &&
                 !says_other_than(*child, "visible", "1"))
            report_warning(tiled->problems, node_place(*child),
                           "an image layer is left out; hide it if it is only a guide");
    }
}

void warn_of_layers(Tiled *tiled)
{
    warn_of_properties(tiled, node_child(tiled->map, "properties"), "", &map_element);
    check_group(tiled, tiled->map, (Spot){0});
}
