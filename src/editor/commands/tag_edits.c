#include "editor/commands/tag_edits.h"

#include <string.h>

#include "content/link/link.h"
#include "rules/rule_sets.h"

#define NO_MEMORY "There is not enough memory."
#define NEW_SCRIPT "-- Functions for the game to call.\n"

Tag *tag_top(const Tag *tag)
{
    while (tag->parent && tag->parent->parent)
        tag = tag->parent;
    return tag->parent ? (Tag *)tag : NULL;
}

static bool is_defined_by_name(const char *element)
{
    const Child *child = element_child(kits, &game_element, element);
    return child && child->held == CHILD_DEFINITION;
}

bool tag_is_definition(const Tag *tag)
{
    return tag_top(tag) == tag && is_defined_by_name(tag->name);
}

static const char *reason(const char *text)
{
    return text ? text : NO_MEMORY;
}

// ---- Colours on maps ----------------------------------------------------------------------------

static bool is_map_image(const Reference *reference)
{
    return !reference->element && names_match(reference->attribute, "image") &&
           (tag_is(reference->tag, "map") || tag_is(reference->tag, "storey"));
}

FileNames map_image_files(Document *document)
{
    References references = references_all(document);
    FileNames files = {0};
    FOR_EACH (const Reference, reference, references) {
        if (is_map_image(reference))
            file_names_add(&files, document_scratch(document),
                           document_file_for(document, reference->tag, reference->name));
    }
    return files;
}

// 0 if it has none.
static Color map_color_of(const Tag *tag)
{
    Color color = 0;
    const char *text = definition_has_map_color(tag) ? tag_get(tag, "color") : NULL;
    return text && parse_color(text, &color) ? color | OPAQUE : 0;
}

// Returns an image that has the first colour, or NULL. If the second is not 0, it takes its place.
static const char *replace_on_maps(Document *document, Color from, Color to)
{
    FileNames files = from ? map_image_files(document) : (FileNames){0};
    const char *found = NULL;
    FOR_EACH (const char *const, file, files) {
        Pixels *image = document_pixels(document, *file);
        for (int i = 0; image && i < image->width * image->height; i++) {
            if (!color_is_solid(image->pixels[i]) || (image->pixels[i] | OPAQUE) != from)
                continue;
            found = *file;
            if (to)
                image->pixels[i] = to, image->is_changed = true;
        }
    }
    return found;
}

const char *tag_recolor(Document *document, Tag *tag, const char *text)
{
    Arena *scratch = document_scratch(document);
    Color color = 0;
    color = text && parse_color(text, &color) ? color | OPAQUE : 0;
    Tags all = document_definitions(document, NULL);
    FOR_EACH (Tag *const, other, all) {
        const char *name = tag_get(*other, "name");
        if (color && *other != tag && name && map_color_of(*other) == color)
            return reason(arena_format(scratch, "That colour stands for “%s” already.", name));
    }
    const char *file = replace_on_maps(document, map_color_of(tag), color);
    if (file && !color)
        return reason(arena_format(scratch, "It needs a colour while it is painted on %s.", file));
    tag_set(tag, "color", text);
    return NULL;
}

// ---- Children that are named by a text ----------------------------------------------------------

Tag *child_named(const Tag *parent, const char *element, const char *name)
{
    for (int i = 0; parent && i < parent->children.count; i++) {
        Tag *child = parent->children.items[i];
        if (tag_is(child, element) && tag_get(child, "name") &&
            names_match(tag_get(child, "name"), name))
            return child;
    }
    return NULL;
}

// One that no other child of its parent has.
static const char *name_among_siblings(Document *document, const Tag *tag, const char *wanted)
{
    const char *name = wanted;
    int number = 2;
    for (const Tag *other;
         name && (other = child_named(tag->parent, tag->name, name)) && other != tag;)
        name = arena_format(document_scratch(document), "%s-%d", wanted, number++);
    return name;
}

Tag *holder_of_named(Document *document, const Tag *tag, const Field *field)
{
    const Element *element = tag_element(tag);
    const Field *other = NULL;
    for (int i = 0; element && (other = field_at(element, i)); i++) {
        const Child *child = other->type == A_NAME
                                 ? element_child(kits, other->element, field->element->name)
                                 : NULL;
        if (child && child->element == field->element)
            return document_definition(document, other->element->name, tag_get(tag, other->name));
    }
    return tag_top(tag);
}

// Gives another name, or none, to all at or below `tag` that names the child.
static void follow_child(Document *document, Tag *tag, const Element *element, const Tag *child,
                         const char *name)
{
    const char *old = tag_get(child, "name");
    for (int i = tag->attributes.count - 1; element && i >= 0; i--) {
        TagAttribute attribute = tag->attributes.items[i];
        const Field *field =
            names_match(attribute.value, old) ? element_field(element, attribute.name) : NULL;
        if (field && field->type == A_TEXT && field->element == tag_element(child) &&
            holder_of_named(document, tag, field) == child->parent)
            tag_set(tag, attribute.name, name);
    }
    FOR_EACH (Tag *const, inner, tag->children) {
        const Child *kind = element ? element_child(kits, element, (*inner)->name) : NULL;
        follow_child(document, *inner, kind ? kind->element : NULL, child, name);
    }
}

static void follow_child_everywhere(Document *document, const Tag *child, const char *name)
{
    Tags all = tag_get(child, "name") && tag_element(child) ? document_definitions(document, NULL)
                                                            : (Tags){0};
    FOR_EACH (Tag *const, tag, all)
        follow_child(document, *tag, tag_element(*tag), child, name);
}

static bool has_condition(const Tag *tag)
{
    return tag_get(tag, "if") || tag_get(tag, "unless") || tag_get(tag, "when");
}

bool line_runs_on(const Tag *line)
{
    int below = tag_index(line) + 1;
    return below < line->parent->children.count &&
           !tag_get(line->parent->children.items[below], "name");
}

// The line above, if that leads to this one only because this one has no name.
bool line_always_asks(const Tag *line)
{
    FOR_EACH (Tag *const, child, line->children) {
        if (tag_is(*child, "choice") && !has_condition(*child))
            return !tag_get(line, "keypad");
    }
    return false;
}

// The line above, if that leads to this one only because this one has no name.
static Tag *line_running_into(const Tag *line)
{
    int index = tag_is(line, "line") && !tag_get(line, "name") ? tag_index(line) : 0;
    Tag *above = index > 0 ? line->parent->children.items[index - 1] : NULL;
    return above && !tag_get(above, "next") && !line_always_asks(above) ? above : NULL;
}

static const char *rename_child(Document *document, Tag *tag, const char *name)
{
    const char *free_name = name ? name_among_siblings(document, tag, name) : NULL;
    if (name && (!free_name || strcmp(free_name, name) != 0))
        return reason(arena_format(document_scratch(document), "Another %s here is called “%s”.",
                                   tag->name, name));
    Tag *above = line_running_into(tag);
    if (above)
        tag_set(above, "next", name);
    follow_child_everywhere(document, tag, name);
    tag_set(tag, "name", name);
    return NULL;
}

const char *name_from_words(Document *document, const Tag *tag, const char *text)
{
    enum { LONGEST = 16 };
    size_t length = text ? strcspn(text, " ") : 0;
    while (text && text[length] && length + 1 + strcspn(text + length + 1, " ") <= LONGEST)
        length += 1 + strcspn(text + length + 1, " ");
    const char *words = text ? arena_string(document_scratch(document), text, length) : NULL;
    const char *name = document_fresh_name(document, tag->name, words ? words : tag->name);
    bool is_reserved =
        names_match(name, "end") || names_match(name, "gone") || strcmp(name, "…") == 0;
    return name_among_siblings(document, tag, is_reserved ? tag->name : name);
}

const char *tag_ensure_name(Document *document, Tag *tag)
{
    if (!tag_get(tag, "name"))
        rename_child(document, tag, name_from_words(document, tag, tag_get(tag, "text")));
    return tag_get(tag, "name");
}

// ---- Renaming and removing ----------------------------------------------------------------------

// A weapon is a counter too.
static bool is_name_taken(Document *document, const Tag *tag, const char *name)
{
    const Game *game = document_game(document);
    const char *old = tag_get(tag, "name");
    if (old && names_match(old, name))
        return false;
    if (!tag_is(tag, "counter") && !tag_is(tag, "weapon"))
        return document_definition(document, tag->name, name);
    return document_definition(document, "counter", name) ||
           document_definition(document, "weapon", name) ||
           (tag_is(tag, "weapon") && game && GAME_FIND(game->counters, name));
}

const char *tag_rename(Document *document, Tag *tag, const char *name)
{
    Arena *scratch = document_scratch(document);
    if (name && strlen(name) > LONGEST_NAME)
        return reason(arena_format(scratch, "A name may have %d bytes at most.", LONGEST_NAME));
    if (!tag_is_definition(tag))
        return rename_child(document, tag, name);
    if (!name)
        return "It needs a name.";
    bool is_asset = tag_is(tag, "image") || tag_is(tag, "sound") || tag_is(tag, "font");
    if (is_asset && (strpbrk(name, ".|:") || *name == '#' || parse_color(name, &(Color){0})))
        return "That would be taken for a file or a colour. Use letters, digits and hyphens.";
    if (is_name_taken(document, tag, name))
        return reason(arena_format(scratch, "The name “%s” is taken.", name));
    References references = references_all(document);
    for (int i = references.count - 1; i >= 0; i--) {
        if (reference_means(&references.items[i], tag))
            reference_set(document, &references.items[i], name);
    }
    tag_set(tag, "name", name);
    return NULL;
}

void tag_delete(Document *document, Tag *tag)
{
    if (tag_top(tag) != tag)
        follow_child_everywhere(document, tag, NULL);
    tag_remove(tag);
}

// ---- Making and copying -------------------------------------------------------------------------

// NULL for what only the maker can choose.
static const char *first_value(Document *document, const Field *field)
{
    const MapDef *map = document_map(document);
    Arena *scratch = document_scratch(document);
    int x = map ? map->width / 2 : 1, y = map ? map->height / 2 : 1;
    switch (field->type) {
    case A_TEXT: return "…";
    case A_WHOLE:
    case A_RANGE: return field->high >= 10 ? "10" : "1";
    case A_NUMBER:
    case A_CODES: return "1";
    case A_POINT: return arena_format(scratch, "%d.5,%d.5", x, y);
    case A_RECT: return arena_format(scratch, "%d,%d", x, y);
    case A_CHOICE: return arena_string(scratch, field->choices, strcspn(field->choices, " "));
    case A_OCCASION: return field->owner == OF_MAP ? on_start.name : on_use.name;
    default: return NULL;
    }
}

static void give_script_a_file(Document *document, Tag *script)
{
    const char *file = document_fresh_file(document, "script.lua");
    Bytes text = {(const uint8_t *)NEW_SCRIPT, sizeof NEW_SCRIPT - 1};
    if (project_write(document_project(document), file, text))
        tag_set(script, "file", document_path_for(document, script, file));
}

Tag *tag_create(Document *document, Tag *parent, const Element *element, const char *name)
{
    const char *xml = arena_format(document_scratch(document), "<%s/>", element->name);
    Tag *tag = !xml     ? NULL
               : parent ? tag_insert(parent, parent->children.count, xml)
                        : document_define(document, xml);
    if (!tag)
        return NULL;
    if (tag_is_definition(tag))
        tag_set(tag, "name",
                document_fresh_name(document, element->name, name ? name : element->name));
    const Field *field = NULL;
    for (int i = 0; (field = field_at(element, i)); i++) {
        if (field->required)
            tag_set(tag, field->name, first_value(document, field));
    }
    if (element == &tile_element)
        tag_set(tag, "color", document_fresh_color(document, 0xff808080));
    else if (element == &entrance_element)
        tag_ensure_name(document, tag);
    else if (element == &conversation_element)
        tag_create(document, tag, &line_element, NULL);
    else if (tag_is(tag, "script"))
        give_script_a_file(document, tag);
    return tag;
}

Tag *tag_copy(Document *document, const Tag *tag, Tag *parent, int index)
{
    Writer xml = {0};
    tag_write(tag, &xml);
    write_u8(&xml, 0);
    Tag *copy = xml.failed ? NULL : tag_insert(parent, index, (const char *)xml.data);
    writer_free(&xml);
    References references =
        copy && copy->markup != tag->markup ? references_in(document, copy) : (References){0};
    for (int i = references.count - 1; i >= 0; i--) {
        const Reference *reference = &references.items[i];
        const char *file =
            reference->element ? NULL : document_file_for(document, tag, reference->name);
        if (file)
            reference_set(document, reference, document_path_for(document, copy, file));
    }
    return copy;
}

static void give_map_own_images(Document *document, Tag *map)
{
    Project *project = document_project(document);
    References references = references_in(document, map);
    for (int i = references.count - 1; i >= 0; i--) {
        const Reference *reference = &references.items[i];
        const char *name =
            is_map_image(reference) ? document_file_for(document, map, reference->name) : NULL;
        const ProjectFile *file = name ? project_find(project, name) : NULL;
        const char *copy = file ? document_fresh_file(document, name) : NULL;
        if (copy && project_write(project, copy, file->contents))
            reference_set(document, reference, document_path_for(document, map, copy));
    }
}

Tag *tag_duplicate(Document *document, Tag *tag)
{
    if (tag_is_definition(tag)) {
        Tag *copy = definition_duplicate(document, tag);
        if (copy && tag_is(tag, "map"))
            give_map_own_images(document, copy);
        return copy;
    }
    Tag *copy = tag_copy(document, tag, tag->parent, tag_index(tag) + 1);
    if (copy)
        tag_set(copy, "was", NULL);
    if (copy && tag_get(tag, "name"))
        tag_set(copy, "name", name_among_siblings(document, copy, tag_get(tag, "name")));
    return copy;
}
