// Heights in a Tiled map: custom properties of tiles, layers and rectangles, and a group of layers
// for each storey.
#include <math.h>

#include "author/tiled/reader.h"

enum { HIGHEST = 64 };

const char *const height_properties[HEIGHT_PROPERTIES] = {"floor-z", "ceiling-z", "top-z",
                                                          "thickness", "surface-z"};

// The strongest property of that name, or NULL. A class may be meant for other things too, so a
// default that is no height is only a warning.
static const Node *find_height(Tiled *tiled, Properties properties, const char *name)
{
    for (int i = COUNT_OF(properties.lists) - 1; i >= 0; i--) {
        const Node *property = property_find(properties.lists[i], name);
        if (property)
            return property;
    }
    const Node *member = property_find(properties.defaults, name);
    const char *text = member ? node_get(member, "value") : NULL;
    double value = 0;
    if (text && parse_decimal(text, &value) && fabs(value) <= HIGHEST)
        return member;
    if (text && *text)
        report_warning(tiled->problems, node_place(member),
                       "%s=\"%.100s\" is not a height from -%d to %d, so it is left out", name,
                       text, HIGHEST, HIGHEST);
    return NULL;
}

// Tiled writes some numbers as 1e-05, which a game's own XML may not.
static const char *height_of(Tiled *tiled, const Node *property)
{
    double value = tiled_number(tiled, property, "value", 0);
    if (fabs(value) > HIGHEST)
        tiled_error(tiled, attribute_place(property, "value"),
                    "%.100s=\"%.100s\": must be from -%d to %d", node_get(property, "name"),
                    node_get(property, "value"), HIGHEST, HIGHEST);
    return tiled_decimal(tiled, value);
}

bool heights_gather(Tiled *tiled, TiledHeights *heights, Properties properties)
{
    bool has_any = false;
    for (int i = 0; i < HEIGHT_PROPERTIES; i++) {
        const Node *property = find_height(tiled, properties, height_properties[i]);
        if (property)
            heights->values[i] = height_of(tiled, property);
        has_any |= property != NULL;
    }
    return has_any;
}

void heights_state(Tiled *tiled, const TiledHeights *heights, Node *node)
{
    for (int i = 0; i < HEIGHT_PROPERTIES; i++)
        node_set(tiled, node, height_properties[i], heights->values[i]);
}

// ---- Storeys ------------------------------------------------------------------------------------

static double level_of(Tiled *tiled, const Node *group)
{
    return tiled_number(tiled, find_height(tiled, properties_of(tiled, group), "z"), "value", 0);
}

// They are kept in order of height, whichever way round the layers are listed.
static void find_groups(Tiled *tiled, const Node *parent)
{
    FOR_EACH (Node *const, child, parent->children) {
        if (!node_is(*child, "group") || tiled->failed)
            continue;
        double level = level_of(tiled, *child);
        if (level != 0 && tiled->storey_count == MAX_STOREYS - 1) {
            tiled_error(tiled, node_place(*child),
                        "beyond the limit of %d storeys, counting the ground", MAX_STOREYS);
        } else if (level != 0) {
            int place = tiled->storey_count++;
            for (; place && level_of(tiled, tiled->storeys[place - 1].group) > level; place--)
                tiled->storeys[place] = tiled->storeys[place - 1];
            tiled->storeys[place].group = *child;
        }
        find_groups(tiled, *child);
    }
}

void storeys_find(Tiled *tiled)
{
    FOR_EACH (Node *const, child, tiled->owner->children)
        tiled->storeys_before += names_match((*child)->name, "storey");
    find_groups(tiled, tiled->map);
    for (TiledStorey *storey = tiled->storeys; storey < tiled->storeys + tiled->storey_count;
         storey++) {
        Properties properties = properties_of(tiled, storey->group);
        const Node *thickness = find_height(tiled, properties, "thickness");
        storey->node = node_add(tiled, tiled->owner, "storey", storey->group);
        node_set(tiled, storey->node, "z", height_of(tiled, find_height(tiled, properties, "z")));
        node_set(tiled, storey->node, "thickness", thickness ? height_of(tiled, thickness) : NULL);
    }
}

int storey_within(const Tiled *tiled, const Node *group, int outer)
{
    for (int i = 0; i < tiled->storey_count; i++) {
        if (tiled->storeys[i].group == group)
            return i + 1;
    }
    return outer;
}

void storey_state(Tiled *tiled, Node *node, int storey)
{
    if (storey)
        node_set(tiled, node, "storey",
                 arena_format(&tiled->scratch, "%d", tiled->storeys_before + storey));
}
