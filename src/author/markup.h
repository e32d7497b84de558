// An XML file as a tree that can be changed and written back, with every byte that was not changed
// as it was: comments, order, quotes, spaces, line ends and encoding.
//
// Names are matched in any letter case, and values are plain UTF-8. All belongs to the markup's
// arena, so a tag that has been removed can still be read.
#pragma once

#include "author/xml.h"

typedef struct Tag Tag;
typedef LIST(Tag *) Tags;

typedef struct Markup {
    Arena arena;
    Tag *root;
    struct Markup *next; // for its owner to use
    bool is_changed;     // set by every edit that changes anything; its owner clears it

    // The rest is private.
    XmlEncoding encoding;
    const char *line_end, *tail; // the tail is what follows the root
    bool has_doctype, are_lines_known;
} Markup;

typedef struct {
    const char *name, *value;
} TagAttribute;

// An element. Change it only through the functions below.
struct Tag {
    const char *name;
    LIST(TagAttribute) attributes;
    Tags children;
    Tag *parent; // NULL for the root, and once it has been removed
    Markup *markup;
    int id; // for the markup's owner to use; 0 in a new tag

    // Private: the file's text as UTF-8, in this order, with the children after `start`. The last
    // two are empty in a tag that closes itself.
    const char *before, *start, *inside, *end;
    int line;
};

// NULL if xml_read would refuse the file, if elements come out of its entities, or if memory ran
// out. If it runs out in an edit, the arena's `failed` is set, and the markup is not to be saved.
Markup *markup_read(Bytes file);
// The same, but it sets `ran_short` if memory was the cause.
Markup *markup_read_noting(Bytes file, bool *ran_short);
void markup_free(Markup *markup);
void markup_write(const Markup *markup, Writer *file);

// NULL if it has no such attribute, or if the tag is NULL.
const char *tag_get(const Tag *tag, const char *attribute);
bool tag_is(const Tag *tag, const char *name);
// The first child of that name, or NULL.
Tag *tag_child(const Tag *tag, const char *name);
// Where it starts in what markup_write would give, from 1.
int tag_line(const Tag *tag);
// Appends the element with all that is in it, as UTF-8 with no indentation of its own.
void tag_write(const Tag *tag, Writer *xml);

// A new attribute comes last, and NULL removes one. Control codes that XML forbids are left out.
void tag_set(Tag *tag, const char *attribute, const char *value);
void tag_set_format(Tag *tag, const char *attribute, const char *format, ...) PRINTF_LIKE(3);
// Makes one element, given as XML, the child at `index`, laid out as its neighbours are. NULL if
// the XML is not well-formed, or if memory ran out.
Tag *tag_insert(Tag *parent, int index, const char *xml);
// The same after the last child of the same name, or else after all.
Tag *tag_add(Tag *parent, const char *xml);
// With the line that it had to itself. Comments stay. A parent that is left empty closes itself.
void tag_remove(Tag *tag);
// To another place among its parent's children.
void tag_move(Tag *tag, int index);
// That place.
int tag_index(const Tag *tag);
