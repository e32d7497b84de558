// Reads a JSON file into a tree of nodes, which belong to the arena.
//
// Each object and array is a node, named by its key; the outermost one and the items of an array
// are named "". An object's other members are its attributes, and an array's other items are nodes
// with the attribute JSON_ITEM. Numbers keep the text that they were written as, but for a final
// ".0", and null is an empty text. An array of nothing but unsigned numbers counts as one text,
// "1, 2, 3", since bulk data would otherwise cost a node for each number.
#pragma once

#include "content/pack.h"

#define JSON_ITEM "#item"

// `file` and `root` are kept in each node. NULL with an error if the file is not well-formed.
Node *json_read(Bytes contents, const char *file, const char *root, Arena *arena,
                RcProblems *problems);
