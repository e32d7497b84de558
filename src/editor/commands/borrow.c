#include "editor/commands/borrow.h"

#include <string.h>

#include "content/link/link.h"
#include "editor/commands/definitions.h"
#include "editor/commands/references.h"

#define LEDGER "borrowed.xml"
#define EMPTY_LEDGER                                                                               \
    "<!-- What the editor has copied from its shelf, so that it copies nothing twice. The game "   \
    "does not read this. -->\n<borrowed>\n</borrowed>\n"

// A game, with its definitions by element and name.
typedef struct {
    Document *document;
    NameTable definitions;
} Party;

typedef struct {
    Party own, lender;
    Arena *arena;
    Markup *ledger;     // NULL if the maker has spoilt it; it is then left alone
    NameTable entries;  // of the ledger
    NameTable verdicts; // the lender's definitions that have been compared: whether they are alike
    NameTable copies;   // that this borrowing has made
} Borrowing;

static const char *key_of(Borrowing *borrowing, const char *element, const char *name)
{
    const char *key = name ? arena_format(borrowing->arena, "%s %s", element, name) : NULL;
    return key ? key : "";
}

static const char *key_of_tag(Borrowing *borrowing, const Tag *tag)
{
    return key_of(borrowing, tag->name, tag_get(tag, "name"));
}

static void list_by_name(Borrowing *borrowing, NameTable *table, Tags tags)
{
    FOR_EACH (Tag *const, tag, tags) {
        if (tag_get(*tag, "name"))
            name_table_set(table, borrowing->arena, key_of_tag(borrowing, *tag), *tag);
    }
}

static Borrowing begin(Document *document, Document *lender)
{
    Borrowing borrowing = {{document}, {lender}, document_scratch(document)};
    list_by_name(&borrowing, &borrowing.own.definitions, document_definitions(document, NULL));
    list_by_name(&borrowing, &borrowing.lender.definitions, document_definitions(lender, NULL));
    const ProjectFile *file = project_find(document_project(document), LEDGER);
    borrowing.ledger = markup_read(
        file ? file->contents : (Bytes){(const uint8_t *)EMPTY_LEDGER, sizeof EMPTY_LEDGER - 1});
    if (borrowing.ledger && !tag_is(borrowing.ledger->root, "borrowed")) {
        markup_free(borrowing.ledger);
        borrowing.ledger = NULL;
    }
    if (borrowing.ledger)
        list_by_name(&borrowing, &borrowing.entries, borrowing.ledger->root->children);
    return borrowing;
}

// False if memory has run out.
static bool end(Borrowing *borrowing)
{
    bool is_whole = !borrowing->arena->failed;
    if (borrowing->ledger && borrowing->ledger->is_changed) {
        Writer xml = {0};
        markup_write(borrowing->ledger, &xml);
        is_whole =
            is_whole && !xml.failed && !borrowing->ledger->arena.failed &&
            project_write(document_project(borrowing->own.document), LEDGER, writer_bytes(&xml));
        writer_free(&xml);
    }
    markup_free(borrowing->ledger);
    return is_whole;
}

// ---- The ledger ---------------------------------------------------------------------------------

// The name under which it was borrowed, or NULL.
static const char *look_up(Borrowing *borrowing, const char *element, const char *name)
{
    const Tag *entry = name_table_get(&borrowing->entries, key_of(borrowing, element, name));
    return tag_get(entry, tag_get(entry, "as") ? "as" : "name");
}

static void enter(Borrowing *borrowing, const char *element, const char *name, const char *own_name)
{
    const char *key = key_of(borrowing, element, name);
    const char *xml = arena_format(borrowing->arena, "<%s/>", element);
    Tag *entry = name_table_get(&borrowing->entries, key);
    if (!entry && xml && borrowing->ledger)
        entry = tag_add(borrowing->ledger->root, xml);
    if (!entry)
        return;
    tag_set(entry, "name", name);
    tag_set(entry, "as", strcmp(name, own_name) == 0 ? NULL : own_name);
    name_table_set(&borrowing->entries, borrowing->arena, key, entry);
}

// ---- What the game has already ------------------------------------------------------------------

static const ProjectFile *file_of(const Party *party, const char *name)
{
    return name ? project_find(document_project(party->document), name) : NULL;
}

static const ProjectFile *file_meant(const Party *party, const Tag *tag, const char *path)
{
    return file_of(party, document_file_for(party->document, tag, path));
}

// NULL for what every game has, such as the counter of health.
static Tag *definition_meant(Borrowing *borrowing, const Party *party, const Reference *reference)
{
    const Element *element = reference->element;
    Tag *tag =
        name_table_get(&party->definitions, key_of(borrowing, element->name, reference->name));
    if (tag || element != &counter_element)
        return tag;
    return name_table_get(&party->definitions,
                          key_of(borrowing, weapon_element.name, reference->name));
}

static bool have_same_bytes(const ProjectFile *a, const ProjectFile *b)
{
    return a && b && a->contents.size == b->contents.size &&
           memcmp(a->contents.data, b->contents.data, a->contents.size) == 0;
}

static const ProjectFile *file_on_loan(Borrowing *borrowing, const ProjectFile *lent)
{
    return lent ? file_of(&borrowing->own, look_up(borrowing, "file", lent->name)) : NULL;
}

static const ProjectFile *find_file(Borrowing *borrowing, const ProjectFile *lent)
{
    const ProjectFile *own = file_on_loan(borrowing, lent);
    if (own || have_same_bytes(own = file_of(&borrowing->own, lent->name), lent))
        return own;
    const Project *project = document_project(borrowing->own.document);
    for (int i = 0; (own = project_file_at(project, i)) && !have_same_bytes(own, lent);)
        i++;
    return own;
}

// Writes a tag out with a blank for each of its references, and takes those off the list. Its
// colour on maps says nothing of what it is.
static void write_form(Writer *form, const Tag *tag, References *left)
{
    write_format(form, "<%s", tag->name);
    FOR_EACH (const TagAttribute, attribute, tag->attributes) {
        if (definition_has_map_color(tag) && names_match(attribute->name, "color"))
            continue;
        int done = 0;
        write_format(form, "\1%s=", attribute->name);
        for (; left->count && left->items->attribute == attribute->name;
             left->items++, left->count--) {
            write_format(form, "%.*s\2", left->items->offset - done, attribute->value + done);
            done = left->items->offset + (int)strlen(left->items->name);
        }
        write_format(form, "%s", attribute->value + done);
    }
    FOR_EACH (Tag *const, child, tag->children)
        write_form(form, *child, left);
    write_u8(form, '\3');
}

static bool have_same_form(const Tag *a, References in_a, const Tag *b, References in_b)
{
    Writer first = {0}, second = {0};
    write_form(&first, a, &in_a);
    write_form(&second, b, &in_b);
    bool have = !first.failed && !second.failed && first.size == second.size &&
                memcmp(first.data, second.data, first.size) == 0;
    writer_free(&first);
    writer_free(&second);
    return have;
}

static Tag *find_definition_copy(Borrowing *borrowing, Tag *lent);

static bool mean_the_same(Borrowing *borrowing, const Reference *lent, const Reference *own)
{
    if (lent->element != own->element)
        return false;
    if (!lent->element) {
        const ProjectFile *model = file_meant(&borrowing->lender, lent->tag, lent->name);
        const ProjectFile *file = file_meant(&borrowing->own, own->tag, own->name);
        return have_same_bytes(model, file) || (file && file == file_on_loan(borrowing, model));
    }
    Tag *model = definition_meant(borrowing, &borrowing->lender, lent);
    return model ? reference_means(own, find_definition_copy(borrowing, model))
                 : names_match(lent->name, own->name);
}

static bool are_alike(Borrowing *borrowing, Tag *lent, Tag *own)
{
    // A second counter of shells would show in no HUD, and a second gold key open no door.
    if (tag_is(lent, "counter"))
        return !tag_get(lent, "key") == !tag_get(own, "key");
    References in_lent = references_in(borrowing->lender.document, lent);
    References in_own = references_in(borrowing->own.document, own);
    bool are = in_lent.count == in_own.count && have_same_form(lent, in_lent, own, in_own);
    for (int i = 0; are && i < in_lent.count; i++)
        are = mean_the_same(borrowing, &in_lent.items[i], &in_own.items[i]);
    return are;
}

static Tag *find_definition_copy(Borrowing *borrowing, Tag *lent)
{
    const char *key = key_of_tag(borrowing, lent);
    const char *name = look_up(borrowing, lent->name, tag_get(lent, "name"));
    Tag *own = name_table_get(&borrowing->copies, key);
    if (own ||
        (own = name_table_get(&borrowing->own.definitions, key_of(borrowing, lent->name, name))))
        return own;
    own = name_table_get(&borrowing->own.definitions, key);
    bool *is_alike = name_table_get(&borrowing->verdicts, key);
    if (own && !is_alike && (is_alike = ARENA_NEW(borrowing->arena, bool, 1))) {
        *is_alike = true; // for those that lead back to it
        *is_alike = name_table_set(&borrowing->verdicts, borrowing->arena, key, is_alike) &&
                    are_alike(borrowing, lent, own);
    }
    return is_alike && *is_alike ? own : NULL;
}

// ---- Copying ------------------------------------------------------------------------------------

static const char *copy_file(Borrowing *borrowing, const ProjectFile *lent)
{
    Document *document = borrowing->own.document;
    const ProjectFile *own = find_file(borrowing, lent);
    if (own)
        return arena_format(borrowing->arena, "%s", own->name);
    const char *name = document_fresh_file(document, lent->name);
    if (!project_write(document_project(document), name, lent->contents))
        return NULL;
    enter(borrowing, "file", lent->name, name);
    return name;
}

static Tag *copy_definition(Borrowing *borrowing, Tag *lent);

// What a reference in the copy of a definition is to say. NULL if that could not be copied.
static const char *copy_meant(Borrowing *borrowing, const Tag *lent, const Reference *reference)
{
    if (reference->element) {
        Tag *model = definition_meant(borrowing, &borrowing->lender, reference);
        return model ? tag_get(copy_definition(borrowing, model), "name") : reference->name;
    }
    const ProjectFile *model = file_meant(&borrowing->lender, lent, reference->name);
    if (!model)
        return reference->name;
    const char *file = copy_file(borrowing, model);
    return file ? document_path_for(borrowing->own.document, reference->tag, file) : NULL;
}

// A copy that still names what the lender's does.
static Tag *define_copy(Document *document, const Tag *lent)
{
    const char *wanted = tag_get(lent, "name"), *color = tag_get(lent, "color");
    const char *name = wanted ? document_fresh_name(document, lent->name, wanted) : NULL;
    Color parsed = 0;
    if (color && definition_has_map_color(lent) && parse_color(color, &parsed))
        color = document_fresh_color(document, parsed);
    Writer xml = {0};
    tag_write(lent, &xml);
    write_u8(&xml, 0);
    Tag *copy = xml.failed ? NULL : document_define(document, (const char *)xml.data);
    writer_free(&xml);
    if (copy) {
        tag_set(copy, "name", name);
        tag_set(copy, "color", color);
        tag_set(copy, "was", NULL);
    }
    return copy;
}

static Tag *copy_definition(Borrowing *borrowing, Tag *lent)
{
    Document *document = borrowing->own.document;
    Tag *copy = find_definition_copy(borrowing, lent);
    if (copy)
        return copy;
    copy = define_copy(document, lent);
    if (!copy ||
        !name_table_set(&borrowing->copies, borrowing->arena, key_of_tag(borrowing, lent), copy))
        return NULL;
    if (tag_get(lent, "name"))
        enter(borrowing, lent->name, tag_get(lent, "name"), tag_get(copy, "name"));
    References references = references_in(document, copy);
    for (int i = references.count - 1; i >= 0; i--) {
        const char *name = copy_meant(borrowing, lent, &references.items[i]);
        if (!name)
            return NULL;
        reference_set(document, &references.items[i], name);
    }
    return copy;
}

Tag *borrow_definition(Document *document, Document *lender, Tag *definition)
{
    Borrowing borrowing = begin(document, lender);
    Tag *copy = definition ? copy_definition(&borrowing, definition) : NULL;
    return end(&borrowing) ? copy : NULL;
}

const char *borrow_file(Document *document, Document *lender, const char *file)
{
    Borrowing borrowing = begin(document, lender);
    const ProjectFile *lent = file_of(&borrowing.lender, file);
    const char *copy = lent ? copy_file(&borrowing, lent) : NULL;
    return end(&borrowing) ? copy : NULL;
}

Tags borrow_lacking(Document *document, Document *lender, const char *element)
{
    Borrowing borrowing = begin(document, lender);
    Tags all = document_definitions(lender, element), lacking = {0};
    FOR_EACH (Tag *const, tag, all) {
        Tag **slot =
            find_definition_copy(&borrowing, *tag) ? NULL : LIST_ADD(borrowing.arena, lacking);
        if (slot)
            *slot = *tag;
    }
    end(&borrowing);
    return lacking;
}

Tags borrowed_definitions(Document *document, Document *lender)
{
    Borrowing borrowing = begin(document, lender);
    Tags all = document_definitions(lender, NULL), copies = {0};
    FOR_EACH (Tag *const, tag, all) {
        Tag **slot = LIST_ADD(borrowing.arena, copies);
        if (!slot)
            break;
        *slot = find_definition_copy(&borrowing, *tag);
    }
    end(&borrowing);
    return copies;
}

Tag *borrowed_definition(Document *document, Document *lender, Tag *definition)
{
    Borrowing borrowing = begin(document, lender);
    Tag *copy = definition ? find_definition_copy(&borrowing, definition) : NULL;
    end(&borrowing);
    return copy;
}

const char *borrowed_file(Document *document, Document *lender, const char *file)
{
    Borrowing borrowing = begin(document, lender);
    const ProjectFile *lent = file_of(&borrowing.lender, file);
    const ProjectFile *own = lent ? find_file(&borrowing, lent) : NULL;
    end(&borrowing);
    return own ? own->name : NULL;
}
