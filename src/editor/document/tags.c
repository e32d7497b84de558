// A document's XML files as tags, each with an id that outlasts reading the file again.
#include <string.h>

#include "editor/document/parts.h"

enum { DEEPEST_INCLUDE = 16, MOST_INCLUDES = 4096 }; // as when a game is opened

// ---- Ids ----------------------------------------------------------------------------------------

int document_id(Document *document, Tag *tag)
{
    Tag **slot = !tag || tag->id ? NULL : LIST_ADD(&document->arena, document->tags_by_id);
    if (slot) {
        *slot = tag;
        tag->id = document->tags_by_id.count - 1;
    }
    return tag ? tag->id : 0;
}

Tag *document_tag(const Document *document, int id)
{
    Tag *tag = id > 0 && id < document->tags_by_id.count ? document->tags_by_id.items[id] : NULL;
    const Tag *top = tag;
    while (top && top->parent)
        top = top->parent;
    return top && top == top->markup->root ? tag : NULL;
}

static void give_ids(Document *document, Tag *tag)
{
    document_id(document, tag);
    FOR_EACH (Tag *const, child, tag->children)
        give_ids(document, *child);
}

static bool are_alike(const Tag *a, const Tag *b)
{
    bool are = tag_is(a, b->name) && a->attributes.count == b->attributes.count;
    for (int i = 0; are && i < a->attributes.count; i++)
        are = strcmp(a->attributes.items[i].value, b->attributes.items[i].value) == 0;
    return are;
}

// Where children have come or gone, those that match nothing are passed over. Otherwise each takes
// the id of the one that was in its place.
static void pass_ids_on(Document *document, const Tag *old, Tag *tag)
{
    if (!tag_is(old, tag->name))
        return;
    tag->id = old->id;
    if (tag->id)
        document->tags_by_id.items[tag->id] = tag;
    Tag *const *olds = old->children.items, *const *news = tag->children.items;
    int old_left = old->children.count, new_left = tag->children.count;
    for (; old_left && new_left && are_alike(olds[old_left - 1], news[new_left - 1]);)
        pass_ids_on(document, olds[--old_left], news[--new_left]);
    while (old_left && new_left) {
        if (old_left == new_left || are_alike(*olds, *news))
            pass_ids_on(document, *olds++, *news++), old_left--, new_left--;
        else if (old_left > new_left)
            olds++, old_left--;
        else
            news++, new_left--;
    }
}

// ---- Files --------------------------------------------------------------------------------------

static XmlFile *known_file(const Document *document, const char *name)
{
    const ProjectFile *stored = name ? project_find(document->project, name) : NULL;
    FOR_EACH (XmlFile, file, document->xml_files) {
        if (stored && strcmp(file->name, stored->name) == 0)
            return file;
    }
    return NULL;
}

static void read_again(Document *document, XmlFile *file, const ProjectFile *stored)
{
    Markup *old = file->markup ? file->markup : file->former;
    bool ran_short = false;
    file->markup = stored ? markup_read_noting(stored->contents, &ran_short) : NULL;
    file->stamp = stored && !ran_short ? stored->stamp : 0;
    file->former = file->markup ? NULL : old;
    FOR_EACH (Tag *, tag, document->tags_by_id) {
        if (*tag && (*tag)->markup == old)
            *tag = NULL;
    }
    if (old && file->markup) {
        pass_ids_on(document, old->root, file->markup->root);
        old->next = document->old_markups;
        document->old_markups = old;
    }
    if (file->markup)
        give_ids(document, file->markup->root);
}

static Tag *root_of(Document *document, const char *name)
{
    const ProjectFile *stored = name ? project_find(document->project, name) : NULL;
    XmlFile *file = known_file(document, name);
    const char *kept = stored && !file ? arena_format(&document->arena, "%s", stored->name) : NULL;
    if (kept && (file = LIST_ADD(&document->arena, document->xml_files))) {
        file->name = kept;
        read_again(document, file, stored);
    }
    return file && file->markup ? file->markup->root : NULL;
}

void document_write_tags(Document *document)
{
    FOR_EACH (XmlFile, file, document->xml_files) {
        if (!file->markup || !(file->markup->is_changed || file->markup->arena.failed))
            continue;
        document->is_edited = true;
        Writer xml = {.failed = file->markup->arena.failed};
        if (!xml.failed)
            markup_write(file->markup, &xml);
        if (!xml.failed && project_write(document->project, file->name, writer_bytes(&xml))) {
            file->stamp = project_find(document->project, file->name)->stamp;
            file->markup->is_changed = false;
            give_ids(document, file->markup->root);
        } else {
            document_spoil_step(document);
        }
        writer_free(&xml);
    }
}

void document_read_tags(Document *document)
{
    FOR_EACH (XmlFile, file, document->xml_files) {
        const ProjectFile *stored = project_find(document->project, file->name);
        if (file->stamp != (stored ? stored->stamp : 0) ||
            (file->markup && (file->markup->is_changed || file->markup->arena.failed)))
            read_again(document, file, stored);
    }
    root_of(document, "game.xml");
    document_definitions(document, "include"); // so that the files they name are read
}

Tag *document_root(const Document *document)
{
    const XmlFile *file = known_file(document, "game.xml");
    return file && file->markup ? file->markup->root : NULL;
}

const char *document_file_of(const Document *document, const Tag *tag)
{
    FOR_EACH (const XmlFile, file, document->xml_files) {
        if (tag && file->markup == tag->markup)
            return file->name;
    }
    return "game.xml";
}

Tag *document_tag_at(const Document *document, const char *name, int line)
{
    const XmlFile *file = known_file(document, name);
    Tag *tag = file && file->markup ? file->markup->root : NULL;
    while (tag && tag->children.count && tag_line(tag) < line) {
        int low = 0, high = tag->children.count; // the first that starts after the line
        while (low < high) {
            int middle = (low + high) / 2;
            if (tag_line(tag->children.items[middle]) > line)
                high = middle;
            else
                low = middle + 1;
        }
        if (!low)
            break;
        tag = tag->children.items[low - 1];
    }
    return tag;
}

// ---- From a linked game's nodes to tags ---------------------------------------------------------

static void list_ids(Version *version, LinkedFile *file, const Tag *tag)
{
    int *slot = LIST_ADD(&version->arena, file->ids);
    if (slot)
        *slot = tag->id;
    FOR_EACH (Tag *const, child, tag->children)
        list_ids(version, file, *child);
}

void document_note_tags(Document *document, Version *version)
{
    FOR_EACH (const XmlFile, file, document->xml_files) {
        LinkedFile *linked = file->markup ? LIST_ADD(&version->arena, version->files) : NULL;
        if (linked) {
            linked->name = file->name;
            list_ids(version, linked, file->markup->root);
        }
    }
}

// Returns the id that follows those of the tag and all that is in it.
static const int *take_ids(Document *document, Tag *tag, const int *id, const int *end)
{
    if (id == end)
        return end;
    if (document->tags_by_id.items[tag->id] == tag)
        document->tags_by_id.items[tag->id] = NULL;
    tag->id = *id++;
    if (tag->id)
        document->tags_by_id.items[tag->id] = tag;
    FOR_EACH (Tag *const, child, tag->children)
        id = take_ids(document, *child, id, end);
    return id;
}

void document_restore_ids(Document *document, const Version *version)
{
    FOR_EACH (const LinkedFile, linked, version->files) {
        const XmlFile *file = known_file(document, linked->name);
        if (file && file->markup)
            take_ids(document, file->markup->root, linked->ids.items,
                     linked->ids.items + linked->ids.count);
    }
}

Tag *document_tag_of(const Document *document, const Node *node)
{
    const XmlFile *file = node && !*node->root ? known_file(document, node->file) : NULL;
    if (!file || !document->version)
        return NULL;
    FOR_EACH (const LinkedFile, linked, document->version->files) {
        if (linked->name != file->name || node->ordinal < 1 || node->ordinal > linked->ids.count)
            continue;
        Tag *tag = document_tag(document, linked->ids.items[node->ordinal - 1]);
        return tag && tag_is(tag, node->name) ? tag : NULL;
    }
    return NULL;
}

// ---- Definitions --------------------------------------------------------------------------------

typedef struct {
    const char *element;
    Tags found;
    int includes;
} Search;

static void gather(Document *document, const Tag *root, Search *search, int depth)
{
    for (int i = 0; root && i < root->children.count; i++) {
        Tag *child = root->children.items[i];
        bool is_include = tag_is(child, "include");
        bool is_wanted = search->element ? tag_is(child, search->element) : !is_include;
        Tag **slot = is_wanted ? LIST_ADD(&document->scratch, search->found) : NULL;
        if (slot)
            *slot = child;
        if (is_include && depth < DEEPEST_INCLUDE && search->includes++ < MOST_INCLUDES)
            gather(document,
                   root_of(document, document_file_for(document, child, tag_get(child, "file"))),
                   search, depth + 1);
    }
}

Tags document_definitions(Document *document, const char *element)
{
    Search search = {element};
    gather(document, document_root(document), &search, 0);
    return search.found;
}

Tag *document_definition(Document *document, const char *element, const char *name)
{
    Tags tags = document_definitions(document, element);
    FOR_EACH (Tag *const, tag, tags) {
        const char *own = tag_get(*tag, "name");
        if (own && name && names_match(own, name))
            return *tag;
    }
    return NULL;
}

// Paths in the XML start from the game's folder, so it goes only into a file that is there.
Tag *document_define(Document *document, const char *xml)
{
    if (!xml)
        return NULL;
    const char *name = xml + strspn(xml, "<" BLANKS);
    const char *element = arena_string(&document->scratch, name, strcspn(name, "/>" BLANKS));
    Tags kin = element ? document_definitions(document, element) : (Tags){0};
    Tag *last = kin.count ? kin.items[kin.count - 1] : NULL;
    Tag *parent = last && !strchr(document_file_of(document, last), '/') ? last->parent
                                                                         : document_root(document);
    Tag *tag = parent ? tag_add(parent, xml) : NULL;
    if (tag)
        give_ids(document, tag);
    return tag;
}
