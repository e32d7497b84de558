// An XML file as a tree that can be changed and written back, with every byte that was not changed
// as it was: comments, order, quotes, spaces, line ends and encoding.
//
// Names are matched in any letter case, and values are plain UTF-8. All belongs to the markup's
// arena, so a tag that has been removed can still be read.
#pragma once

#include "base/bytes.h"
#include "base/problems.h"

typedef struct Tag Tag;
typedef LIST(Tag *) Tags;

typedef struct {
    Arena arena;
    Tag *root;
    bool is_changed; // set by every edit that changes anything; its owner clears it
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
};

// NULL if the file is not well-formed, or if memory ran out. xml_read can say why.
Markup *markup_read(Bytes file);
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

// A new attribute comes last, and NULL removes one.
void tag_set(Tag *tag, const char *attribute, const char *value);
void tag_set_format(Tag *tag, const char *attribute, const char *format, ...) PRINTF_LIKE(3);
// Makes one element, given as XML, the child at `index`, laid out as its neighbours are. NULL if
// the XML is not well-formed, or if memory ran out.
Tag *tag_insert(Tag *parent, int index, const char *xml);
// The same after the last child of the same name, or else after all.
Tag *tag_add(Tag *parent, const char *xml);
// With the line that it had to itself. Comments stay.
void tag_remove(Tag *tag);
// To another place among its parent's children.
void tag_move(Tag *tag, int index);
// That place.
int tag_index(const Tag *tag);
