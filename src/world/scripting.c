#include "world/scripting.h"

#include <stdio.h>
#include <string.h>

#include "world/world.h"

static Cause cause_of(const World *world, const Player *player)
{
    return world_cause(world, (Player *)player, NULL, actor_position(player_actor(world, player)));
}

bool code_holds(const World *world, const Code *code, Cause cause)
{
    return !code || world->game->scripting->holds(world, code, cause);
}

bool code_holds_for(const World *world, const Code *code, const Player *player)
{
    return !code || code_holds(world, code, cause_of(world, player));
}

static const Code *code_of(const Game *game, Blank blank)
{
    FOR_EACH (Code *const, code, game->pieces) {
        if ((*code)->kind == CODE_EXPRESSION &&
            strncmp((*code)->text, blank.text, blank.length) == 0 && !(*code)->text[blank.length])
            return *code;
    }
    return NULL;
}

static char *append(char *end, const char *last, const char *text, size_t length)
{
    length = length < (size_t)(last - end) ? length : (size_t)(last - end);
    memcpy(end, text, length);
    return end + length;
}

const char *fill_blanks(const World *world, const Player *player, const char *text,
                        char buffer[FILLED_TEXT_SIZE])
{
    if (!world->game->scripting || !find_blank(text).start)
        return text;
    char *end = buffer, *last = buffer + FILLED_TEXT_SIZE - 1;
    for (Blank blank = find_blank(text); blank.start; blank = find_blank(text)) {
        const Code *code = code_of(world->game, blank);
        end = append(end, last, text, (code ? blank.start : blank.end) - text);
        *end = '\0';
        if (code)
            world->game->scripting->write_value(world, code, cause_of(world, player), end,
                                                last + 1 - end);
        end += strlen(end);
        text = blank.end;
    }
    *append(end, last, text, strlen(text)) = '\0';
    return buffer;
}
