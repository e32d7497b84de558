#include "rules/talk.h"

#include <string.h>

#include "rules/inventory.h"

static bool show_line(World *world, const Conversation *conversation, const TalkLine *line,
                      Cause cause, uint32_t asker)
{
    const TalkLine *end = conversation->lines.items + conversation->lines.count;
    while (line && line < end && !condition_holds(world, &line->said.condition, cause))
        line++;
    if (!line || line == end)
        return true;
    Dialog *dialog = dialog_add(world, cause.player, line->speaker, line->said.text);
    if (!dialog)
        return false;
    dialog->look = conversation->look;
    dialog->digits = line->digits;
    dialog->asker = asker;
    dialog->actor = cause.actor ? cause.actor->member.uid : (RcUid){0};
    dialog->conversation = conversation;
    dialog->line = line;
    for (int i = 0; i < line->choices.count && !line->digits; i++) {
        const Utterance *choice = &line->choices.items[i];
        if (!condition_holds(world, &choice->condition, cause))
            continue;
        dialog->offered[dialog->choice_count] = choice;
        dialog_add_choice(world, dialog, choice->text);
    }
    return true;
}

bool talk_start(World *world, const Conversation *conversation, Cause cause, uint32_t asker)
{
    return !conversation->lines.count ||
           show_line(world, conversation, conversation->lines.items, cause, asker);
}

static const Utterance *choice_for_code(const World *world, const TalkLine *line, const char *code,
                                        Cause cause)
{
    FOR_EACH (const Utterance, choice, line->choices) {
        if (strcmp(choice->text, code) == 0 && condition_holds(world, &choice->condition, cause))
            return choice;
    }
    return NULL;
}

// Leaving a keypad ends the conversation.
static void go_on(World *world, Player *player, const Dialog *dialog, int answer)
{
    char code[MAX_CODE_DIGITS + 1];
    Actor *actor = pool_get(&world->actors, dialog->actor);
    Cause cause = world_cause(world, player, actor,
                              actor_position(actor ? actor : player_actor(world, player)));
    const Utterance *choice = dialog->choice_count ? dialog->offered[answer - 1] : NULL;
    if (dialog->digits && !answer_as_code(answer, dialog->digits, code))
        return;
    if (dialog->digits)
        choice = choice_for_code(world, dialog->line, code, cause);
    effects_run(world, &dialog->line->said.effects, cause);
    if (choice)
        effects_run(world, &choice->effects, cause);
    if (choice || !dialog->choice_count)
        show_line(world, dialog->conversation, (choice ? choice : &dialog->line->said)->next, cause,
                  dialog->asker);
}

void talk_answer(World *world, Player *player, int answer)
{
    const Dialog *first = world_dialog(world, player);
    if (!first || (first->choice_count && (answer < 1 || answer > first->choice_count)))
        return;
    Dialog dialog = *first;
    dialog_remove(world, first);
    player->reply = (Reply){dialog.asker, answer};
    if (dialog.line)
        go_on(world, player, &dialog, answer);
}
