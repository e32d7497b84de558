#include "content/code.h"

#include <string.h>

#include "content/game.h"

Blank find_blank(const char *text)
{
    const char *start = strstr(text, "{=");
    int depth = 0;
    for (const char *at = start; at && *at; at++) {
        depth += (*at == '{') - (*at == '}');
        if (!depth)
            return (Blank){start, at + 1, start + 2, (size_t)(at - start - 2)};
    }
    return (Blank){0};
}

static bool has_word(Bytes text, const char *word)
{
    size_t length = strlen(word);
    for (size_t at = 0; at + length <= text.size; at++) {
        if (text.data[at] == (uint8_t)*word && memcmp(text.data + at, word, length) == 0)
            return true;
    }
    return false;
}

bool code_mentions(const Game *game, const char *word)
{
    FOR_EACH (const ScriptDef, script, game->scripts) {
        if (has_word(script->file->text.markup, word))
            return true;
    }
    FOR_EACH (Code *const, code, game->pieces) {
        if (strstr((*code)->text, word))
            return true;
    }
    return false;
}
