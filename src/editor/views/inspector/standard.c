// What a tag inherits: from what it is `like`, and from the standard layer that every game starts
// from.
#include <string.h>

#include "editor/views/inspector/parts.h"
#include "rules/rule_sets.h"

// False if it is missing.
static bool read_standard_file(Editor *editor, const char *name, Bytes *contents)
{
    Arena *scratch = document_scratch(editor->document);
    RcProblems ignored = {0}; // the linker tells of them
    Path path = path_below(scratch, path_below(scratch, editor->options.bundled, "standard"), name);
    bool is_read = path_read(scratch, path, name, contents, &ignored);
    problems_clear(&ignored);
    return is_read;
}

static void give_ids(Tag *tag, int *last)
{
    tag->id = --*last;
    FOR_EACH (Tag *const, child, tag->children)
        give_ids(*child, last);
}

Tag *standard_root(Editor *editor)
{
    Inspector *inspector = editor->inspector;
    Bytes xml = {0};
    if (!inspector->has_read_standard && read_standard_file(editor, "game.xml", &xml) &&
        (inspector->standard = markup_read(xml))) {
        Tag *root = inspector->standard->root;
        for (const Child *child = game_element.children; child->element; child++) {
            if (child->held == CHILD_SINGLE && !tag_child(root, child->element->name))
                tag_add(root, words(editor, "<%s/>", child->element->name));
        }
        give_ids(root, &(int){0});
    }
    inspector->has_read_standard = true;
    return inspector->standard ? inspector->standard->root : NULL;
}

// The last of them is the one that counts.
static Tag *find_among(Tags tags, const char *element, const char *name)
{
    for (int i = tags.count - 1; i >= 0; i--) {
        const char *own = tag_get(tags.items[i], "name");
        if (tag_is(tags.items[i], element) && (!name || (own && names_match(own, name))))
            return tags.items[i];
    }
    return NULL;
}

Tag *standard_named(Editor *editor, const char *element, const char *name)
{
    const Tag *root = standard_root(editor);
    return root ? find_among(root->children, element, name) : NULL;
}

Tag *definition_named(Editor *editor, Document *document, const char *element, const char *name)
{
    Tag *tag = find_among(document_definitions(document, element), element, name);
    if (!tag && name && names_match(element, counter_element.name))
        tag = document_definition(document, weapon_element.name, name);
    return tag ? tag : standard_named(editor, element, name);
}

static void add_ancestor(Lineage *lineage, const Tag *tag)
{
    if (tag && tag != lineage->tags[0] && lineage->count < MOST_ANCESTORS)
        lineage->tags[lineage->count++] = tag;
}

Lineage lineage_of(Editor *editor, Document *document, const Tag *tag)
{
    Lineage lineage = {{tag}, 1};
    if (!tag->parent) {
        add_ancestor(&lineage, standard_root(editor));
    } else if (tag_is_definition(tag)) {
        for (int i = 0; i < lineage.count && tag_get(lineage.tags[i], "like"); i++)
            add_ancestor(&lineage, definition_named(editor, document, tag->name,
                                                    tag_get(lineage.tags[i], "like")));
    } else {
        const Element *outer = tag_element(tag->parent);
        const Child *child = outer ? element_child(kits, outer, tag->name) : NULL;
        bool is_single = child && (child->held == CHILD_SINGLE || child->held == CHILD_PART);
        Lineage parents = is_single ? lineage_of(editor, document, tag->parent) : (Lineage){0};
        for (int i = 1; i < parents.count; i++)
            add_ancestor(&lineage, tag_child(parents.tags[i], tag->name));
    }
    return lineage;
}

static bool copy_standard_files(Editor *editor, Tag *copy)
{
    Document *document = editor->document;
    Project *project = document_project(document);
    References references = references_in(document, copy);
    for (int i = references.count - 1; i >= 0; i--) {
        const Reference *reference = &references.items[i];
        Bytes contents = {0};
        if (reference->element || !read_standard_file(editor, reference->name, &contents))
            continue;
        const char *file = words(editor, "standard/%s", reference->name);
        if (!project_find(project, file) && !project_write(project, file, contents))
            return false;
        reference_set(document, reference, document_path_for(document, copy, file));
    }
    return true;
}

static Tag *copy_into_game(Editor *editor, const Tag *tag)
{
    Writer xml = {0};
    tag_write(tag, &xml);
    write_u8(&xml, 0);
    Tag *copy = xml.failed ? NULL : document_define(editor->document, (const char *)xml.data);
    writer_free(&xml);
    return copy && copy_standard_files(editor, copy) ? copy : NULL;
}

Tag *tag_to_change(Editor *editor, Tag *tag)
{
    Inspector *inspector = editor->inspector;
    if (!is_standard(tag))
        return tag;
    Tag *own = NULL;
    if (tag_top(tag) == tag) {
        own = definition_named(editor, editor->document, tag->name, tag_get(tag, "name"));
        own = own && !is_standard(own) ? own : copy_into_game(editor, tag);
    } else {
        Tag *parent = tag_to_change(editor, tag->parent);
        own = parent && tag_index(tag) < parent->children.count
                  ? parent->children.items[tag_index(tag)]
                  : NULL;
    }
    // The form goes on as it is, with any drag or picker in it.
    if (own && editor->inspected == tag->id && inspector->visit_count)
        editor->inspected = inspector->seen = inspector->visits[inspector->visit_count - 1] =
            own->id;
    return own;
}
