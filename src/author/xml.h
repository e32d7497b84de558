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

// Appends text, escaped to suit both an attribute's value and an element's content.
void xml_write_text(Writer *writer, const char *text);
