#include "app/input/own_keys.h"

#include <stdio.h>
#include <string.h>

#include "app/input/uses.h"

#define L KEY_LETTER

// ---- Names --------------------------------------------------------------------------------------

static const GameAction *action_of(const Game *game, Verb verb)
{
    int index = (int)verb - VERB_ACTION;
    return index >= 0 && index < game->actions.count ? &game->actions.items[index] : NULL;
}

static bool has_verb(const Game *game, Verb verb)
{
    return verb < COMMON_VERBS || game_has_use_for(game, verb);
}

bool game_has_own_verbs(const Game *game)
{
    return has_verb(game, VERB_RELOAD) || has_verb(game, VERB_INVENTORY) ||
           has_verb(game, VERB_ACTION);
}

const char *verb_name_in(const Game *game, Verb verb)
{
    return !has_verb(game, verb) ? NULL
           : verb >= VERB_ACTION ? action_of(game, verb)->id.name
                                 : verb_name(verb);
}

const char *verb_label_in(const Game *game, Verb verb)
{
    return !has_verb(game, verb) ? NULL
           : verb >= VERB_ACTION ? action_of(game, verb)->label
                                 : verb_label(verb);
}

Verb verb_named(const Game *game, const char *name)
{
    Verb verb = 0;
    while (verb < VERBS &&
           !(verb_name_in(game, verb) && names_match(verb_name_in(game, verb), name)))
        verb++;
    return verb;
}

// ---- Keys ---------------------------------------------------------------------------------------

// For a verb that has none of that sort, the first of these that is free.
static const Key spare_keys[] = {L('f'),
                                 L('q'),
                                 L('g'),
                                 L('t'),
                                 L('b'),
                                 L('h'),
                                 L('j'),
                                 L('k'),
                                 L('n'),
                                 L('u'),
                                 L('y'),
                                 KEY_PAD_UP,
                                 KEY_PAD_DOWN,
                                 KEY_PAD_LEFT,
                                 KEY_PAD_RIGHT,
                                 KEY_PAD_LEFT_CLICK,
                                 KEY_PAD_LEFT_BUMPER,
                                 KEY_PAD_RIGHT_BUMPER,
                                 KEY_PAD_X,
                                 KEY_PAD_B,
                                 KEY_PAD_RIGHT_CLICK};

// Takes the next of a list of keys' names. False at its end.
static bool next_key_name(const char **list, char name[KEY_NAME_SIZE])
{
    *list += strspn(*list, BLANKS ",");
    size_t length = strcspn(*list, BLANKS ",");
    snprintf(name, KEY_NAME_SIZE, "%.*s", (int)length, *list);
    *list += length;
    return length;
}

static bool has_key_on(const Bindings *bindings, Verb verb, Device device)
{
    for (int i = 0; i < KEYS_PER_VERB; i++) {
        if (bindings->keys[verb][i] && key_device(bindings->keys[verb][i]) == device)
            return true;
    }
    return false;
}

static bool pans_or_marks(Verb verb)
{
    return verb != VERB_MAP && verb_works_map(verb);
}

static bool is_spare(const Game *game, const Bindings *bindings, Key key)
{
    Verb holder = bindings_find(bindings, key);
    return holder == VERBS ||
           (holder < COMMON_VERBS && (pans_or_marks(holder) || !game_has_use_for(game, holder)));
}

// The maker's wish goes before a key's usual verb, but not before the player's own choice.
static void give_wanted_keys(const Game *game, Bindings *bindings, Verb verb)
{
    const char *list = verb == VERB_RELOAD      ? "r"
                       : verb == VERB_INVENTORY ? "i"
                                                : action_of(game, verb)->keys;
    for (char name[KEY_NAME_SIZE]; list && next_key_name(&list, name);) {
        Key key = key_named(name);
        if (is_spare(game, bindings, key) || key_is_usual_for(bindings_find(bindings, key), key))
            bindings_add(bindings, verb, key);
    }
}

static void give_spare_keys(const Game *game, Bindings *bindings, Verb verb)
{
    for (int i = 0; i < COUNT_OF(spare_keys); i++) {
        if (!has_key_on(bindings, verb, key_device(spare_keys[i])) &&
            is_spare(game, bindings, spare_keys[i]))
            bindings_add(bindings, verb, spare_keys[i]);
    }
}

static void copy_keys(Bindings *to, const Bindings *from, Verb verb)
{
    for (int i = 0; i < KEYS_PER_VERB; i++)
        bindings_add(to, verb, from->keys[verb][i]);
}

Bindings bindings_in_game(const Game *game, const Bindings *common, const OwnKeys *own,
                          bool map_first)
{
    Bindings bindings = *common;
    if (!game_has_own_verbs(game))
        return bindings;
    for (Verb verb = COMMON_VERBS; verb < VERBS; verb++) {
        if (own->is_chosen[verb] && has_verb(game, verb))
            copy_keys(&bindings, &own->keys, verb);
    }
    for (Verb verb = VERBS - 1; verb >= COMMON_VERBS; verb--) { // so an action can have R or I
        if (!own->is_chosen[verb] && has_verb(game, verb))
            give_wanted_keys(game, &bindings, verb);
    }
    for (Verb verb = COMMON_VERBS; verb < VERBS; verb++) {
        if (!own->is_chosen[verb] && has_verb(game, verb))
            give_spare_keys(game, &bindings, verb);
    }
    if (has_key_on(common, VERB_REWIND, DEVICE_KEYS) &&
        !has_key_on(&bindings, VERB_REWIND, DEVICE_KEYS) &&
        is_spare(game, &bindings, KEY_BACKSPACE))
        bindings_add(&bindings, VERB_REWIND, KEY_BACKSPACE);
    for (Verb verb = 0; verb < COMMON_VERBS && map_first; verb++) {
        if (pans_or_marks(verb))
            copy_keys(&bindings, common, verb);
    }
    return bindings;
}

void own_keys_take_changes(OwnKeys *own, const Bindings *before, const Bindings *now)
{
    for (Verb verb = COMMON_VERBS; verb < VERBS; verb++) {
        if (memcmp(before->keys[verb], now->keys[verb], sizeof now->keys[verb]) == 0)
            continue;
        own->is_chosen[verb] = true;
        bindings_clear(&own->keys, verb);
        copy_keys(&own->keys, now, verb);
    }
}

// ---- Checking -----------------------------------------------------------------------------------

static bool is_taken(const char *name)
{
    for (Verb verb = 0; verb < VERB_ACTION; verb++) {
        if (names_match(name, verb_name(verb)))
            return true;
    }
    return names_match(name, "walk") || names_match(name, "look") || names_match(name, "menu");
}

// A game may well do without the lab and possessing, and rewinding gets another key.
static void check_key(const Game *game, const GameAction *action, const char *name,
                      Bindings *bindings, RcProblems *problems)
{
    Key key = key_named(name);
    Verb verb = VERB_ACTION + action->id.index, holder = bindings_find(bindings, key);
    Place place = attribute_place(action->id.node, "keys");
    if (!key)
        report_error(
            problems, place,
            "there is no key \"%s\"; keys have names such as f, space, mouse-right and pad-up",
            name);
    else if (key == KEY_ESCAPE || key == KEY_PAD_START)
        report_error(problems, place, "\"%s\" opens the menu", name);
    else if (holder != verb && !is_spare(game, bindings, key) && holder != VERB_TOOL &&
             holder != VERB_POSSESS && holder != VERB_REWIND)
        report_warning(problems, place, "this takes the key \"%s\" from %s", name,
                       verb_label_in(game, holder));
    bindings_add(bindings, verb, key);
}

bool check_actions(const Game *game, RcProblems *problems)
{
    int errors = problems->errors;
    Bindings bindings = bindings_preset(PRESET_MODERN);
    FOR_EACH (const GameAction, action, game->actions) {
        const char *list = action->keys, *name = action->id.name;
        Place place = node_place(action->id.node);
        if (is_taken(name))
            report_error(problems, place, "\"%s\" is the name of one of the engine's own keys",
                         name);
        if (strpbrk(name, BLANKS "=,#{}"))
            report_error(problems, place, "an action's name must be one word, not \"%s\"", name);
        for (char word[KEY_NAME_SIZE]; list && next_key_name(&list, word);)
            check_key(game, action, word, &bindings, problems);
    }
    return problems->errors == errors;
}
