#include "editor/commands/definitions.h"

#include <string.h>

#include "content/link/link.h"
#include "editor/commands/references.h"

enum { DEEPEST_IMAGE = 4 }; // that is followed through other images to a map's file

bool definition_has_map_color(const Tag *tag)
{
    return (tag_is(tag, "tile") || tag_is(tag, "actor")) && tag->parent && !tag->parent->parent;
}

static bool map_color_of(const Tag *tag, Color *color)
{
    return definition_has_map_color(tag) && tag_get(tag, "color") &&
           parse_color(tag_get(tag, "color"), color);
}

void definition_set_color(Document *document, Tag *definition, Color wanted)
{
    tag_set(definition, "color", document_fresh_color(document, wanted));
}

Tag *definition_duplicate(Document *document, Tag *definition)
{
    Writer xml = {0};
    tag_write(definition, &xml);
    write_u8(&xml, 0);
    Tag *copy = xml.failed ? NULL
                           : tag_insert(definition->parent, tag_index(definition) + 1,
                                        (const char *)xml.data);
    writer_free(&xml);
    if (!copy)
        return NULL;
    Color color = 0;
    if (map_color_of(copy, &color))
        definition_set_color(document, copy, color);
    if (tag_get(copy, "name"))
        tag_set(copy, "name", document_fresh_name(document, copy->name, tag_get(copy, "name")));
    tag_set(copy, "was", NULL); // only one may take its place in old saves
    document_id(document, copy);
    return copy;
}

// ---- Users --------------------------------------------------------------------------------------

static const Tag *outermost(const Tag *tag)
{
    while (tag->parent && tag->parent->parent)
        tag = tag->parent;
    return tag;
}

static const char *describe(Document *document, const Tag *tag)
{
    tag = outermost(tag);
    const char *name = tag_get(tag, "name");
    const char *words =
        name ? arena_format(document_scratch(document), "the %s \"%s\"", tag->name, name)
             : arena_format(document_scratch(document), "the game's <%s>", tag->name);
    return words ? words : "the game";
}

static bool shows_color(Document *document, const Reference *image, Color color, int depth)
{
    if (image->element) {
        Tag *named = document_definition(document, image->element->name, image->name);
        References parts =
            named && depth < DEEPEST_IMAGE ? references_in(document, named) : (References){0};
        FOR_EACH (const Reference, part, parts) {
            if (shows_color(document, part, color, depth + 1))
                return true;
        }
        return false;
    }
    const char *file = document_file_for(document, image->tag, image->name);
    const Pixels *layer = file ? document_pixels(document, file) : NULL;
    for (int i = 0; layer && i < layer->width * layer->height; i++) {
        if (color_is_solid(layer->pixels[i]) && (layer->pixels[i] | OPAQUE) == (color | OPAQUE))
            return true;
    }
    return false;
}

static bool is_map_layer(const Reference *reference)
{
    return (tag_is(reference->tag, "map") || tag_is(reference->tag, "storey")) &&
           names_match(reference->attribute, "image");
}

static bool quotes(const char *text, const char *name)
{
    for (size_t length = strlen(name); (text = strpbrk(text, "\"'")); text++) {
        size_t same = 0;
        while (same < length && lower_case(text[1 + same]) == lower_case(name[same]))
            same++;
        if (same == length && text[1 + length] == *text)
            return true;
    }
    return false;
}

// The first tag with Lua that has the name.
static const Tag *find_quoting(const Tag *tag, const char *name)
{
    FOR_EACH (const TagAttribute, attribute, tag->attributes) {
        if (quotes(attribute->value, name))
            return tag;
    }
    const Tag *found = NULL;
    for (int i = 0; i < tag->children.count && !found; i++)
        found = find_quoting(tag->children.items[i], name);
    return found;
}

static bool names_in_quotes(const char *file)
{
    static const char *const extensions[] = {".lua", ".tmx", ".tmj", ".tsx",
                                             ".tsj", ".tx",  ".tj",  ".json"};
    const char *dot = strrchr(file, '.');
    for (int i = 0; dot && i < COUNT_OF(extensions); i++) {
        if (names_match(dot, extensions[i]))
            return true;
    }
    return false;
}

static const char *quoting_user(Document *document, const char *name)
{
    Tags definitions = document_definitions(document, NULL);
    FOR_EACH (Tag *const, tag, definitions) {
        if (find_quoting(*tag, name))
            return describe(document, *tag);
    }
    const ProjectFile *file = NULL;
    for (int i = 0; (file = project_file_at(document_project(document), i)); i++) {
        if (names_in_quotes(file->name) && quotes((const char *)file->contents.data, name))
            return file->name;
    }
    return NULL;
}

const char *definition_user(Document *document, const Tag *definition)
{
    Color color = 0;
    bool has_color = map_color_of(definition, &color);
    References references = references_all(document);
    FOR_EACH (const Reference, reference, references) {
        if (reference_means(reference, definition) ? outermost(reference->tag) != definition
                                                   : has_color && is_map_layer(reference) &&
                                                         shows_color(document, reference, color, 0))
            return describe(document, reference->tag);
    }
    const char *name = tag_get(definition, "name");
    return name ? quoting_user(document, name) : NULL;
}

const char *file_user(Document *document, const char *file)
{
    const Project *project = document_project(document);
    const ProjectFile *wanted = project_find(project, file);
    References references = references_all(document);
    FOR_EACH (const Reference, reference, references) {
        const char *meant = reference->element
                                ? NULL
                                : document_file_for(document, reference->tag, reference->name);
        if (meant && project_find(project, meant) == wanted)
            return describe(document, reference->tag);
    }
    return quoting_user(document, file);
}
