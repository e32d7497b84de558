// Finding the attributes, children and occasions that an element may have.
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

const Child *child_at(Kits kits, const Element *element, int index)
{
    for (const Child *child = element->children; child && child->element; child++) {
        if (index-- == 0)
            return child;
    }
    for (; *kits; kits++) {
        for (const Addition *added = (*kits)->additions; added->parent; added++) {
            if (added->parent == element && index-- == 0)
                return &added->child;
        }
    }
    return NULL;
}

const Occasion *occasion_at(Kits kits, int index)
{
    for (const Occasion *const *list = core_occasions; list;
         list = *kits ? (*kits++)->occasions : NULL) {
        for (; *list; list++) {
            if (index-- == 0)
                return *list;
        }
    }
    return NULL;
}

const Child *element_child(Kits kits, const Element *element, const char *name)
{
    const Child *child = NULL;
    for (int i = 0; (child = child_at(kits, element, i)); i++) {
        if (names_match(child->element->name, name))
            break;
    }
    return child;
}
