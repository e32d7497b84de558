// Reads an XML file into a tree of nodes, which belong to the arena.
#pragma once

#include "content/pack.h"

// `file` and `root` are kept in each node. No outside DTD or entity is ever fetched.
// NULL with an error if the file is not well-formed.
Node *xml_read(Bytes contents, const char *file, const char *root, Arena *arena,
               RcProblems *problems);
