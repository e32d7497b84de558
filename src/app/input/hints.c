#include "app/input/hints.h"

#include <stdio.h>
#include <string.h>

#include "base/names.h"
#include "world/world.h"

// ---- Names of keys ------------------------------------------------------------------------------

// The rest go by their names in the settings. One that starts with a small letter takes an article.
static const char *const titles[KEYS] = {
    [KEY_MOUSE_LEFT] = "left button",
    "middle button",
    "right button",
    [KEY_WHEEL_UP] = "wheel",
    "wheel",
    [KEY_PAD_A] = "A",
    "B",
    "X",
    "Y",
    "Back",
    "Guide",
    "Start",
    "left stick",
    "right stick",
    "LB",
    "RB",
    "d-pad",
    "d-pad",
    "d-pad",
    "d-pad",
    [KEY_STICK_LEFT] = "left stick",
    "left stick",
    "left stick",
    "left stick",
    "right stick",
    "right stick",
    "right stick",
    "right stick",
    "left trigger",
    "right trigger",
};

// As the page labels its buttons.
static const char *const touch_buttons[VERBS] = {
    [VERB_FIRE] = "Fire", [VERB_AIM] = "Aim",       [VERB_USE] = "Use",
    [VERB_JUMP] = "Jump", [VERB_CROUCH] = "Crouch", [VERB_NEXT_WEAPON] = "Swap",
    [VERB_MAP] = "Map",   [VERB_REWIND] = "Rewind",
};

static bool is_small(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

static void capitalise(char *text)
{
    if (is_small(*text))
        *text += 'A' - 'a';
}

static Hint titled(const char *title)
{
    Hint hint = {.takes_article = title && is_small(*title)};
    snprintf(hint.text, sizeof hint.text, "%s", title ? title : "");
    return hint;
}

static Hint name_key(const Hints *hints, Key key)
{
    if (key == KEY_NONE || titles[key])
        return titled(titles[key]);
    const Host *host = hints->host;
    const char *label = host->key_label ? host->key_label(host->context, key) : NULL;
    char name[KEY_NAME_SIZE];
    key_name(key, name);
    Hint hint = {0};
    snprintf(hint.text, sizeof hint.text, "%s", label ? label : name);
    capitalise(hint.text);
    return hint;
}

static Key first_key(const Hints *hints, Verb verb)
{
    for (int i = 0; i < KEYS_PER_VERB; i++) {
        Key key = hints->bindings->keys[verb][i];
        if (key && key_device(key) == hints->device)
            return key;
    }
    return KEY_NONE;
}

static Hint name_walking(const Hints *hints)
{
    Key forward = first_key(hints, VERB_FORWARD);
    if (forward == KEY_UP || titles[forward])
        return titled(forward == KEY_UP ? "arrows" : titles[forward]);
    const Verb ways[] = {VERB_FORWARD, VERB_LEFT, VERB_BACK, VERB_RIGHT};
    Hint all = {0};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Hint one = name_key(hints, first_key(hints, ways[i]));
        size_t length = strlen(all.text);
        if (*one.text)
            snprintf(all.text + length, sizeof all.text - length, "%s%.14s", length ? " " : "",
                     one.text);
    }
    return all;
}

Hint hint_for(const Hints *hints, const char *name)
{
    bool is_touch = hints->device == DEVICE_TOUCH, is_pad = hints->device == DEVICE_PAD;
    if (names_match(name, "walk"))
        return is_touch ? titled("left thumb") : name_walking(hints);
    if (names_match(name, "look"))
        return is_pad ? name_key(hints, first_key(hints, VERB_TURN_LEFT))
                      : titled(is_touch ? "right thumb" : "mouse");
    if (names_match(name, "menu"))
        return titled(is_touch ? "Menu" : is_pad ? "Start" : "Esc");
    Verb verb = verb_named(hints->game, name);
    if (verb == VERBS || hints->is_denied[verb])
        return (Hint){0};
    const char *button =
        verb < COMMON_VERBS ? touch_buttons[verb] : verb_label_in(hints->game, verb);
    Hint hint = is_touch ? titled(button) : name_key(hints, first_key(hints, verb));
    hint.takes_article &= !is_touch;
    return hint;
}

const char *hint_for_nav(Device device, Nav nav)
{
    static const char *const names[][2] = {
        [NAV_LEFT] = {"←", "←"},       [NAV_RIGHT] = {"→", "→"},  [NAV_ERASE] = {"Del", "X"},
        [NAV_CHOOSE] = {"Enter", "A"}, [NAV_BACK] = {"Esc", "B"}, [NAV_YES] = {"Y", ""},
    };
    return device != DEVICE_TOUCH && names[nav][0] ? names[nav][device == DEVICE_PAD] : "";
}

// ---- In texts -----------------------------------------------------------------------------------

typedef enum { JUST_KEY, PRESS_KEY, HOLD_KEY } Manner;

typedef struct {
    Manner manner;
    char name[HINT_SIZE];
    Verb verb;
    size_t length; // with its braces; 0 if the text does not start with one
} KeyMention;

static KeyMention read_mention(const Game *game, const char *text)
{
    KeyMention mention = {0};
    size_t length = strcspn(text, "}");
    if (*text != '{' || !text[length] || length >= HINT_SIZE)
        return mention;
    char words[HINT_SIZE];
    snprintf(words, sizeof words, "%.*s", (int)length - 1, text + 1);
    char *name = strchr(words, ' ');
    if (name) {
        *name++ = '\0';
        mention.manner = names_match(words, "press")  ? PRESS_KEY
                         : names_match(words, "hold") ? HOLD_KEY
                                                      : JUST_KEY;
    }
    snprintf(mention.name, sizeof mention.name, "%s", mention.manner ? name : words);
    mention.verb = verb_named(game, mention.name);
    bool is_known = mention.verb < VERBS || names_match(mention.name, "walk") ||
                    names_match(mention.name, "look") || names_match(mention.name, "menu");
    mention.length = is_known && (mention.manner || !name) ? length + 1 : 0;
    return mention;
}

static void write_phrase(const Hints *hints, const KeyMention *mention, char *text, size_t size)
{
    Hint hint = hint_for(hints, mention->name);
    Key key = mention->verb < VERBS ? first_key(hints, mention->verb) : KEY_NONE;
    const char *press = hints->device == DEVICE_TOUCH                  ? "tap "
                        : key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN ? "roll "
                                                                       : "press ";
    const char *action = mention->manner == HOLD_KEY ? "hold " : mention->manner ? press : "";
    if (mention->verb == VERB_RUN && hints->device == DEVICE_TOUCH)
        snprintf(text, size, mention->manner ? "push the stick far" : "a far push");
    else if (mention->manner == PRESS_KEY && key == KEY_MOUSE_LEFT)
        snprintf(text, size, "click");
    else if (*hint.text)
        snprintf(text, size, "%s%s%s", action, hint.takes_article ? "the " : "", hint.text);
    else
        snprintf(text, size, "%s[%s: not bound]", action, mention->name);
}

const char *hints_expand(const Hints *hints, const char *text, char buffer[HINTED_TEXT_SIZE])
{
    if (!strchr(text, '{') || strlen(text) >= HINTED_TEXT_SIZE / 2)
        return text;
    char filled[FILLED_TEXT_SIZE];
    if (hints->world)
        text = fill_blanks(hints->world, hints->world->players, text, filled);
    char *end = buffer, *last = buffer + HINTED_TEXT_SIZE - 1;
    while (*text && end < last) {
        KeyMention mention = read_mention(hints->game, text);
        if (!mention.length) {
            *end++ = *text++;
            continue;
        }
        if (mention.verb < VERBS && hints->is_denied[mention.verb])
            return "";
        write_phrase(hints, &mention, end, last + 1 - end);
        if (!is_small(text[1]))
            capitalise(end);
        end += strlen(end);
        text += mention.length;
    }
    *end = '\0';
    return buffer;
}
