#include "app/input/bindings.h"

#include <string.h>

#define L KEY_LETTER
#define WEAPON(n) [VERB_WEAPON + (n)-1] = {"weapon-" #n, "Weapon " #n, {KEY_1 + (n)-1}}

static const struct {
    const char *name, *label;
    Key common[3]; // in every preset
    Key own[PRESETS][3];
} verbs[VERBS] = {
    {"forward", "Forward", {KEY_UP, KEY_STICK_UP}, {{L('w')}}},
    {"back", "Back", {KEY_DOWN, KEY_STICK_DOWN}, {{L('s')}}},
    {"left", "Step left", {KEY_STICK_LEFT}, {{L('a')}}},
    {"right", "Step right", {KEY_STICK_RIGHT}, {{L('d')}}},
    {"turn-left", "Turn left", {KEY_LEFT, KEY_AIM_LEFT}},
    {"turn-right", "Turn right", {KEY_RIGHT, KEY_AIM_RIGHT}},
    {"look-up", "Look up", {KEY_PAGE_UP, KEY_AIM_UP}},
    {"look-down", "Look down", {KEY_PAGE_DOWN, KEY_AIM_DOWN}},
    {"run", "Run", {KEY_SHIFT, KEY_RIGHT_SHIFT, KEY_LEFT_TRIGGER}},
    {"strafe", "Hold to strafe", {0}, {{0}, {KEY_ALT, KEY_RIGHT_ALT, KEY_MOUSE_RIGHT}}},
    {"fire",
     "Fire",
     {KEY_RIGHT_TRIGGER},
     {{KEY_MOUSE_LEFT, KEY_CONTROL, KEY_RIGHT_CONTROL},
      {KEY_CONTROL, KEY_RIGHT_CONTROL, KEY_MOUSE_LEFT}}},
    // It is held with Fire, so its letter must be one that does no harm with Ctrl in a browser.
    {"aim", "Aim", {KEY_PAD_RIGHT_CLICK}, {{KEY_MOUSE_RIGHT, L('v')}, {L('v')}}},
    {"use", "Use", {KEY_PAD_A}, {{L('e')}, {KEY_MOUSE_MIDDLE, KEY_SPACE}}},
    // Settings that were stored when Space was only for Use still have Z.
    {"jump", "Jump", {L('z'), KEY_PAD_B}, {{KEY_SPACE}}},
    {"crouch", "Crouch", {L('c'), KEY_PAD_X}},
    {"next-weapon", "Next weapon", {KEY_PAD_RIGHT_BUMPER}, {{KEY_WHEEL_DOWN}}},
    {"previous-weapon", "Previous weapon", {KEY_PAD_LEFT_BUMPER}, {{KEY_WHEEL_UP}}},
    WEAPON(1),
    WEAPON(2),
    WEAPON(3),
    WEAPON(4),
    WEAPON(5),
    WEAPON(6),
    WEAPON(7),
    WEAPON(8),
    WEAPON(9),
    {"map", "Map", {KEY_TAB, KEY_PAD_BACK}},
    {"map-zoom-in", "Zoom map in", {KEY_EQUALS, KEY_KEYPAD_PLUS, KEY_PAD_UP}},
    {"map-zoom-out", "Zoom map out", {KEY_MINUS, KEY_KEYPAD_MINUS, KEY_PAD_DOWN}},
    {"map-pan", "Pan map", {L('f'), KEY_PAD_LEFT_CLICK}},
    {"map-mark", "Mark map", {L('x'), KEY_PAD_RIGHT}},
    {"map-turn", "Turn map", {L('o'), KEY_PAD_LEFT}},
    {"lab", "Tool", {L('l')}}, // settings files have always used this name
    {"rewind", "Rewind", {L('r'), KEY_PAD_Y}},
    {"quick-save", "Quick save", {KEY_F(8)}, {{KEY_F(5)}}},
    {"quick-load", "Quick load", {KEY_F(9)}},
    {"save", "Save menu", {KEY_F(2)}},
    {"load", "Load menu", {KEY_F(3)}},
    {"help", "Help", {KEY_F(1)}},
    {"pause", "Pause", {L('p'), KEY_PAUSE}},
    {"screenshot", "Screenshot", {KEY_F(12)}},
    {"toggle-full-screen", "Full screen", {KEY_F(11)}},
    {"possess", "Possess (debug)", {KEY_F(7)}},
    {"reload", "Reload"},
    {"inventory", "Inventory"},
};

const char *verb_name(Verb verb)
{
    return verbs[verb].name;
}

const char *verb_label(Verb verb)
{
    return verbs[verb].label;
}

Bindings bindings_preset(Preset preset)
{
    Bindings bindings = {0};
    for (Verb verb = 0; verb < VERBS; verb++) {
        for (int i = 0; i < COUNT_OF(verbs[verb].own[preset]); i++)
            bindings_add(&bindings, verb, verbs[verb].own[preset][i]);
        for (int i = 0; i < COUNT_OF(verbs[verb].common); i++)
            bindings_add(&bindings, verb, verbs[verb].common[i]);
    }
    return bindings;
}

bool key_is_usual_for(Verb verb, Key key)
{
    for (int i = 0; verb < VERBS && i < COUNT_OF(verbs->common); i++) {
        if (verbs[verb].common[i] == key || verbs[verb].own[PRESET_MODERN][i] == key ||
            verbs[verb].own[PRESET_1992][i] == key)
            return true;
    }
    return false;
}

static int place_of(const Key *keys, Key key)
{
    int place = 0;
    while (place < KEYS_PER_VERB && keys[place] != key)
        place++;
    return place;
}

static void remove_at(Key *keys, int place)
{
    memmove(keys + place, keys + place + 1, (KEYS_PER_VERB - place - 1) * sizeof *keys);
    keys[KEYS_PER_VERB - 1] = KEY_NONE;
}

Verb bindings_find(const Bindings *bindings, Key key)
{
    Verb verb = key == KEY_NONE ? VERBS : 0;
    while (verb < VERBS && place_of(bindings->keys[verb], key) == KEYS_PER_VERB)
        verb++;
    return verb;
}

void bindings_add(Bindings *bindings, Verb verb, Key key)
{
    if (key == KEY_NONE)
        return;
    Verb holder = bindings_find(bindings, key);
    if (holder < VERBS)
        remove_at(bindings->keys[holder], place_of(bindings->keys[holder], key));
    Key *keys = bindings->keys[verb];
    if (keys[KEYS_PER_VERB - 1] != KEY_NONE)
        remove_at(keys, 0);
    keys[place_of(keys, KEY_NONE)] = key;
}

void bindings_clear(Bindings *bindings, Verb verb)
{
    memset(bindings->keys[verb], 0, sizeof bindings->keys[verb]);
}
