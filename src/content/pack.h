// A game as its maker gave it: definitions as trees of text, and the assets that they name.
//
// Linking turns a pack into a Game. Everything in a pack belongs to its arena.
#pragma once

#include "base/problems.h"
#include "content/assets.h"

typedef struct {
    const char *name, *value;
    int line, column; // 0 if it has no place of its own
} Attribute;

// An XML element.
typedef struct Node {
    const char *name;
    const char *file; // relative to the game, after the `root` of its layer
    const char *root; // "" for the game's own files; otherwise a prefix that ends in a slash
    int line, column;
    LIST(Attribute) attributes;
    LIST(struct Node *) children;
    int ordinal; // its number among its file's elements, from 1; 0 if it was not read from XML
} Node;

typedef struct {
    Arena *arena;
    Assets assets;
    LIST(Node *) layers; // <game> elements: the standard one, the game's own, then its mods
    const char *tags;    // words that pick among definitions marked with `edition`
    Fallback fallback;   // all of it for a game from files; in a page, what the page carries
} Pack;

// The attribute's value, or NULL.
const char *node_get(const Node *node, const char *attribute);
Place node_place(const Node *node);
// Where the attribute is written, or else where the node is.
Place attribute_place(const Node *node, const char *attribute);
// Whether a flag such as `abstract` is set, for what must know before the game is linked.
bool node_says_yes(const Node *node, const char *flag);
// Whether words in lower case, between spaces, have this one in any case. They may be NULL.
bool tags_include(const char *words, const char *word, size_t length);
// Whether the node is meant for the edition that the pack holds.
bool pack_wants(const Pack *pack, const Node *node);

// A path as a node's attribute gives it.
typedef struct {
    const Node *node;
    const char *attribute, *path;
} Mention;

Mention node_mention(const Node *node, const char *attribute);
// The name of the file that is meant, with no dots or backslashes left in it.
// NULL, with an error, if that would lie outside the node's root.
const char *mention_resolve(Mention mention, Arena *arena, RcProblems *problems);
