// A game's Lua as its definitions hold it: the files, and the pieces that stand in attributes. It
// is only text here, which the script layer compiles.
#pragma once

#include "content/definition.h"

enum { LARGEST_SCRIPT = 1 << 20 }; // in bytes

typedef struct {
    Id id;
    const Asset *file;
} ScriptDef;

typedef enum {
    CODE_STATEMENTS,
    CODE_EXPRESSION,
    CODE_CONTROLLER, // this and the next are the name of a global function
    CODE_ACTION,
} CodeKind;

typedef struct Code {
    int index; // among the game's
    CodeKind kind;
    const char *text;
    const Node *node;
    const char *attribute;
    Action action; // that stands for a controller or an action
} Code;

// Before a function's name, where a controller or an action is wanted.
#define LUA_PREFIX "lua:"

// An expression that a text shows the value of, as in "Levers: {=game.levers}".
typedef struct {
    const char *start, *end; // of it with its braces; `start` is NULL if there is none
    const char *text;
    size_t length;
} Blank;

// The first in the text.
Blank find_blank(const char *text);

struct RcGame;
// Whether the word stands anywhere in the game's Lua, be it only in a comment.
bool code_mentions(const struct RcGame *game, const char *word);
