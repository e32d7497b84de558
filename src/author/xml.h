// Reads an XML file into a tree of nodes, which belong to the arena.
#pragma once

#include "content/pack.h"

#define XML_TEXT "#text" // the attribute that holds an element's text

// `file` and `root` are kept in each node. No outside DTD or entity is ever fetched.
// NULL with an error if the file is not well-formed, or has text between its elements.
Node *xml_read(Bytes contents, const char *file, const char *root, Arena *arena,
               RcProblems *problems);

// May turn a child that is about to be read into more of its parent's text, and then returns true.
// Bulk data written as elements would otherwise cost a node each.
typedef bool XmlFold(const Node *parent, const char *name, const char **attributes, Writer *text);

// The same for a file that has text, which is kept for the elements that have no children.
Node *xml_read_with_text(Bytes contents, const char *file, const char *root, XmlFold *fold,
                         Arena *arena, RcProblems *problems);

typedef enum { XML_UTF8, XML_UTF16_LITTLE, XML_UTF16_BIG, XML_LATIN1, XML_ASCII } XmlEncoding;

// Offsets in a file's bytes.
typedef struct {
    size_t from, to;
} XmlSpan;

// The end tag of an element that closes itself is empty. An element that comes out of an entity
// starts at the reference to that.
typedef struct {
    XmlSpan start, end;
} XmlTags;

// How a file is written.
typedef struct {
    XmlEncoding encoding;
    LIST(XmlTags) elements; // in the order of their ordinals
} XmlSource;

// As xml_read, for what will write the file again. It reports nothing.
Node *xml_read_with_source(Bytes contents, XmlSource *source, Arena *arena);

// Appends text, escaped to suit both an attribute's value and an element's content.
void xml_write_text(Writer *writer, const char *text);
