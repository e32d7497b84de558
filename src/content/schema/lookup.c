// Finding things in the table.
#include "content/schema/schema.h"

const Field *field_at(const Element *element, int index)
{
    const Field *groups[] = {element->fields, element->shared_fields};
    for (int i = 0; i < COUNT_OF(groups); i++) {
        for (const Field *field = groups[i]; field && field->name; field++) {
            if (index-- == 0)
                return field;
        }
    }
    return NULL;
}

const Field *element_field(const Element *element, const char *name)
{
    const Field *groups[] = {element->fields, element->shared_fields};
    for (int i = 0; i < COUNT_OF(groups); i++) {
        for (const Field *field = groups[i]; field && field->name; field++) {
            if (names_match(field->name, name))
                return field;
        }
    }
    return NULL;
}

const Child *element_child(const Element *element, const char *name)
{
    for (const Child *child = element->children; child && child->element; child++) {
        if (names_match(child->element->name, name))
            return child;
    }
    return NULL;
}
