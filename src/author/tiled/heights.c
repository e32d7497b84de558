// Heights in a Tiled map: custom properties of tiles, layers and rectangles, and a group of layers
// for each storey.
#include "author/tiled/reader.h"

static const char *const height_properties[HEIGHT_PROPERTIES] = {"floor-z", "ceiling-z", "top-z",
                                                                 "thickness", "surface-z"};

const Node *tiled_property(const Node *owner, const char *name)
{
    const Node *properties = node_child(owner, "properties");
    for (int i = 0; properties && i < properties->children.count; i++) {
        const char *own = node_get(properties->children.items[i], "name");
        if (own && names_match(own, name))
            return properties->children.items[i];
    }
    return NULL;
}

// Tiled writes some numbers as 1e-05, which a game's own XML may not.
static const char *height_of(Tiled *tiled, const Node *property)
{
    double value = tiled_number(tiled, property, "value", 0);
    if (value < -64 || value > 64)
        tiled_error(tiled, attribute_place(property, "value"),
                    "%.100s=\"%.100s\": must be from -64 to 64", node_get(property, "name"),
                    node_get(property, "value"));
    return tiled_decimal(tiled, value);
}

bool heights_gather(Tiled *tiled, TiledHeights *heights, const Node *owner)
{
    bool has_any = false;
    for (int i = 0; i < HEIGHT_PROPERTIES; i++) {
        const Node *property = tiled_property(owner, height_properties[i]);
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
    return tiled_number(tiled, tiled_property(group, "z"), "value", 0);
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
        const Node *thickness = tiled_property(storey->group, "thickness");
        storey->node = node_add(tiled, tiled->owner, "storey", storey->group);
        node_set(tiled, storey->node, "z", height_of(tiled, tiled_property(storey->group, "z")));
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
