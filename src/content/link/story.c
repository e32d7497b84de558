// Joins the lines of conversations, and checks what else a story names.
#include <string.h>

#include "content/identity.h"
#include "content/link/linker.h"

static const TalkLine *line_named(Linker *linker, const Conversation *conversation,
                                  const Utterance *from)
{
    const TalkLine *line = GAME_FIND(conversation->lines, from->next_name);
    if ((line && *from->next_name) || names_match(from->next_name, "end"))
        return line;
    Suggestion suggestion = {from->next_name};
    FOR_EACH (const TalkLine, other, conversation->lines) {
        if (*other->said.id.name)
            suggestion_offer(&suggestion, other->said.id.name);
    }
    value_error(&(Value){linker, from->id.node, &(Field){"next"}, from->next_name}, &suggestion,
                "the conversation has no such line");
    return NULL;
}

static void check_length(Linker *linker, const Id *id, const char *text, int most)
{
    if (text && strlen(text) > (size_t)most)
        report_error(linker->problems, attribute_place(id->node, "text"),
                     "the text is beyond the limit of %d bytes; make two of it", most);
}

static void finish_utterance(Linker *linker, const Conversation *conversation, Utterance *said)
{
    said->print = text_fingerprint(*said->id.name || !said->text ? said->id.name : said->text);
    if (said->next_name)
        said->next = line_named(linker, conversation, said);
    check_effects(linker, &said->effects);
}

static void check_code(Linker *linker, const TalkLine *line, const Utterance *choice)
{
    const char *code = choice->text ? choice->text : "";
    if (code[strspn(code, "0123456789")] || strlen(code) != (size_t)line->digits)
        value_error(&(Value){linker, choice->id.node, &(Field){"text"}, code}, NULL,
                    "the keypad takes a code of %d digits", line->digits);
}

static void finish_conversation(Linker *linker, const Conversation *conversation)
{
    FOR_EACH (TalkLine, line, conversation->lines) {
        const Id *id = &line->said.id;
        bool runs_on = id->index + 1 < conversation->lines.count && !*line[1].said.id.name;
        line->said.next = runs_on ? line + 1 : NULL;
        line->speaker = line->speaker ? line->speaker : conversation->speaker;
        finish_utterance(linker, conversation, &line->said);
        check_length(linker, id, line->said.text, LONGEST_SAYING);
        if (*id->name && GAME_FIND(conversation->lines, id->name) != line)
            report_error(linker->problems, node_place(id->node),
                         "a later line has the name \"%s\" too", id->name);
        if (line->choices.count > MAX_CHOICES)
            report_error(linker->problems, node_place(id->node),
                         "beyond the limit of %d choices for a line", MAX_CHOICES);
        FOR_EACH (Utterance, choice, line->choices) {
            finish_utterance(linker, conversation, choice);
            check_length(linker, &choice->id, choice->text, LONGEST_CHOICE);
            if (line->digits)
                check_code(linker, line, choice);
        }
    }
}

void finish_story_effect(Linker *linker, const Effect *effect)
{
    if (effect->id.kind == EFFECT_SAY)
        check_length(linker, &effect->id, effect->text, LONGEST_SAYING);
    if (effect->id.kind == EFFECT_GO && effect->map)
        linker->game->maps.items[effect->map->id.index].is_gone_to = true;
    if (!effect->map || !effect->entrance || GAME_FIND(effect->map->entrances, effect->entrance))
        return;
    Suggestion suggestion = {effect->entrance};
    FOR_EACH (const Entrance, entrance, effect->map->entrances)
        suggestion_offer(&suggestion, entrance->id.name);
    value_error(&(Value){linker, effect->id.node, &(Field){"entrance"}, effect->entrance},
                &suggestion, "the map \"%s\" has no such entrance", effect->map->id.name);
}

void finish_story(Linker *linker)
{
    const Game *game = linker->game;
    FOR_EACH (const Conversation, conversation, game->conversations)
        finish_conversation(linker, conversation);
    FOR_EACH (const GameAction, action, game->actions)
        check_effects(linker, &action->effects);
    FOR_EACH (const CounterDef, counter, game->counters)
        check_effects(linker, &counter->use.effects);
    FOR_EACH (const WeaponDef, weapon, game->weapons) {
        if (weapon->reserve && (!weapon->ammo || weapon->ammo->max == MAX_AMOUNT))
            report_error(
                linker->problems, attribute_place(weapon->id.node, "reserve"),
                "a weapon with a reserve needs an `ammo` whose `max` is the size of its magazine");
    }
    FOR_EACH (const MapDef, map, game->maps) {
        FOR_EACH (const Entrance, entrance, map->entrances) {
            Point at = entrance->at;
            if (!*entrance->id.name)
                report_error(linker->problems, node_place(entrance->id.node),
                             "<entrance> needs a name");
            if (map->width && !area_contains((Rect){0, 0, map->width, map->height},
                                             fixed_floor(at.x), fixed_floor(at.y)))
                report_error(linker->problems, attribute_place(entrance->id.node, "at"),
                             "the entrance is outside the map");
        }
    }
}
