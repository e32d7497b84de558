// Gathers the pieces of Lua that stand in attributes.
#include <string.h>

#include "content/link/linker.h"

// What is inherited is read once for each heir.
static Code *find_code(CodePieces *codes, const Value *value, const char *text)
{
    FOR_EACH (Code *const, code, *codes) {
        if ((*code)->node == value->node && (*code)->attribute == value->field->name &&
            strcmp((*code)->text, text) == 0)
            return *code;
    }
    return NULL;
}

// NULL when memory ran out, and for Lua that has no effect under the game's rules.
static Code *add_code(const Value *value, CodeKind kind, const char *text, size_t length)
{
    Linker *linker = value->linker;
    Game *game = linker->game;
    text = game->rules->runs_scripts ? arena_string(linker->arena, text, length) : NULL;
    Code *code = text ? find_code(&game->pieces, value, text) : NULL;
    if (code || !text)
        return code;
    Code made = {game->pieces.count, kind, text, value->node, value->field->name};
    code = arena_copy(linker->arena, &made, sizeof made);
    Code **slot = code ? LIST_ADD(linker->arena, game->pieces) : NULL;
    return slot ? *slot = code : NULL;
}

const Code *read_code(const Value *value, const char *text)
{
    CodeKind kind = value->field->type == A_CONDITION ? CODE_EXPRESSION : CODE_STATEMENTS;
    return *text ? add_code(value, kind, text, strlen(text)) : NULL;
}

const Action *read_scripted_action(const Value *value, const char *function)
{
    function += strspn(function, BLANKS);
    CodeKind kind = value->field->type == A_CONTROLLER ? CODE_CONTROLLER : CODE_ACTION;
    Code *code = add_code(value, kind, function, strlen(function));
    const char *name = arena_format(value->linker->arena, LUA_PREFIX "%.200s", function);
    if (!code || !name)
        return NULL;
    code->action = (Action){name, .registered = code, .is_scripted = true};
    return &code->action;
}

// A game of release 1 may have such braces in a text, and has no <script>.
void read_blanks(const Value *value)
{
    if (value->field->is_unseen || !value->linker->has_scripts)
        return;
    for (Blank blank = find_blank(value->text); blank.start; blank = find_blank(blank.end))
        add_code(value, CODE_EXPRESSION, blank.text, blank.length);
}
