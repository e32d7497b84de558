#include "editor/commands/references.h"

#include <string.h>

#include "content/link/link.h"
#include "rules/rule_sets.h"

typedef struct {
    Arena *arena;
    References found;
} Search;

// Adds the name that lies between two places of the value, without the blanks round it.
static void add(Search *search, Reference reference, const char *value, size_t from, size_t to)
{
    while (from < to && strchr(BLANKS, value[from]))
        from++;
    while (from < to && strchr(BLANKS, value[to - 1]))
        to--;
    reference.name = from < to ? arena_string(search->arena, value + from, to - from) : NULL;
    reference.offset = (int)from;
    bool is_color = reference.element == &image_element && reference.name &&
                    parse_color(reference.name, &(Color){0});
    Reference *slot = reference.name && !is_color ? LIST_ADD(search->arena, search->found) : NULL;
    if (slot)
        *slot = reference;
}

// Alternatives between bars, of which each is a file if it has a dot, as the linker has it.
static void add_assets(Search *search, Reference reference, const char *value)
{
    const Element *element = reference.element;
    for (size_t from = 0, length = strlen(value); from < length;) {
        size_t size = strcspn(value + from, "|");
        bool is_file = memchr(value + from, '.', size);
        bool has_cells = !is_file && element == &image_element;
        reference.element = is_file ? NULL : element;
        if (is_file || element)
            add(search, reference, value, from,
                from + (has_cells ? strcspn(value + from, ":|") : size));
        from += size + 1;
    }
}

static void search_field(Search *search, Tag *tag, TagAttribute attribute, const Field *field)
{
    Reference reference = {tag, attribute.name};
    switch (field->type) {
    case A_NAME:
        reference.element = field->element;
        add(search, reference, attribute.value, 0, strlen(attribute.value));
        return;
    case A_IMAGES:
    case A_SPRITES: reference.element = &image_element; break;
    case A_SOUNDS: reference.element = &sound_element; break;
    case A_FONT: reference.element = &font_element; break;
    case A_SOUND_FILE:
    case A_PLAN:
    case A_TEXT_FILE:
    case A_DEMOS: break;
    default: return;
    }
    add_assets(search, reference, attribute.value);
}

static const Element *child_element(const Element *parent, const Tag *tag)
{
    const Child *child = parent ? element_child(kits, parent, tag->name) : NULL;
    return child ? child->element : NULL;
}

const Element *tag_element(const Tag *tag)
{
    return tag->parent ? child_element(tag_element(tag->parent), tag) : &game_element;
}

static void search_attributes(Search *search, Tag *tag, const Element *element)
{
    Field like = {"like", A_NAME, .element = element};
    FOR_EACH (const TagAttribute, attribute, tag->attributes) {
        const Field *field = names_match(attribute->name, like.name)
                                 ? &like
                                 : element_field(element, attribute->name);
        if (field)
            search_field(search, tag, *attribute, field);
    }
}

static void search_tag(Search *search, Tag *tag, const Element *element)
{
    if (!element)
        return;
    search_attributes(search, tag, element);
    FOR_EACH (Tag *const, child, tag->children)
        search_tag(search, *child, child_element(element, *child));
}

References references_in(Document *document, Tag *tag)
{
    Search search = {document_scratch(document)};
    search_tag(&search, tag, tag_element(tag));
    return search.found;
}

References references_all(Document *document)
{
    Search search = {document_scratch(document)};
    Tags definitions = document_definitions(document, NULL);
    if (document_root(document))
        search_attributes(&search, document_root(document), &game_element);
    FOR_EACH (Tag *const, tag, definitions)
        search_tag(&search, *tag, tag_element(*tag));
    return search.found;
}

bool reference_means(const Reference *reference, const Tag *definition)
{
    const char *name = tag_get(definition, "name");
    return reference->element && name && names_match(reference->name, name) &&
           (tag_is(definition, reference->element->name) ||
            (reference->element == &counter_element && tag_is(definition, weapon_element.name)));
}

void reference_set(Document *document, const Reference *reference, const char *name)
{
    const char *old = tag_get(reference->tag, reference->attribute);
    const char *value = arena_format(document_scratch(document), "%.*s%s%s", reference->offset, old,
                                     name, old + reference->offset + strlen(reference->name));
    if (value)
        tag_set(reference->tag, reference->attribute, value);
}
