// Custom properties: finding them, and making attributes of them.
#include <string.h>

#include "author/tiled/reader.h"
#include "author/xml.h"

Properties properties_of(const Tiled *tiled, const Node *owner)
{
    ClassUse use = owner && node_is(owner, "tile") ? CLASS_OF_TILE : CLASS_OF_LAYER;
    return (Properties){class_defaults(tiled, tiled_class(owner), use),
                        {node_child(owner, "properties")}};
}

const Node *property_find(const Node *list, const char *name)
{
    for (int i = 0; list && i < list->children.count; i++) {
        const char *own = node_get(list->children.items[i], "name");
        if (own && names_match(own, name))
            return list->children.items[i];
    }
    return NULL;
}

static const char *value_of(const Node *property)
{
    const char *value = node_get(property, "value");
    return value ? value : node_get(property, XML_TEXT);
}

// ---- As attributes ------------------------------------------------------------------------------

// Tiled writes some numbers as 1e-05, which a game's own XML may not.
static void set_field(Tiled *tiled, Node *node, const Field *field, const char *value)
{
    double number = 0;
    bool has_exponent =
        field->type == A_NUMBER && value && strpbrk(value, "eE") && parse_decimal(value, &number);
    node_set(tiled, node, field->name, has_exponent ? tiled_decimal(tiled, number) : value);
}

static const Field *field_for(const Node *property, const Element *element)
{
    const char *name = node_get(property, "name");
    return name ? element_field(element, name) : NULL;
}

void properties_copy(Tiled *tiled, Node *node, const Element *element, const Node *list)
{
    for (int i = 0; list && i < list->children.count; i++) {
        const Field *field = field_for(list->children.items[i], element);
        if (field)
            set_field(tiled, node, field, value_of(list->children.items[i]));
    }
}

// Where a thing stands is never for its kind to say.
static bool suits(const Tiled *tiled, const Field *field, const char *value)
{
    double number = 0;
    bool is_in_range =
        parse_decimal(value, &number) && number >= field->low && number <= field->high;
    switch (field->type) {
    case A_NUMBER: return is_in_range;
    case A_WHOLE:
        return is_in_range && !strpbrk(value, ".eE") && !names_match(field->name, "storey");
    case A_CHOICE: return name_is_among(value, field->choices);
    case A_NAME: return name_table_get(tiled->actors, value);
    default: return field->type != A_POINT && field->type != A_RECT;
    }
}

void properties_offer(Tiled *tiled, Node *node, const Element *element, const Node *list)
{
    for (int i = 0; list && i < list->children.count; i++) {
        const Node *property = list->children.items[i];
        const Field *field = field_for(property, element);
        const char *value = value_of(property);
        if (!field || !value || !*value)
            continue;
        if (suits(tiled, field, value))
            set_field(tiled, node, field, value);
        else
            report_warning(tiled->problems, node_place(property),
                           "%s=\"%.100s\" does not suit a <%s> here, so it is left out",
                           field->name, value, element->name);
    }
}
