#include "app/input/keys.h"

#include <stdio.h>

#include "base/names.h"

// clang-format off
static const char *const names[KEYS] = {
    [KEY_A] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q",
    "r", "s", "t", "u", "v", "w", "x", "y", "z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "enter", "escape", "backspace", "tab", "space", "minus", "equals", "left-bracket",
    "right-bracket", "backslash", "hash", "semicolon", "quote", "backquote", "comma", "period",
    "slash", "caps-lock", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "print", "scroll-lock", "pause", "insert", "home", "page-up", "delete", "end", "page-down",
    "right", "left", "down", "up", "num-lock", "keypad-divide", "keypad-times", "keypad-minus",
    "keypad-plus", "keypad-enter", "keypad-1", "keypad-2", "keypad-3", "keypad-4", "keypad-5",
    "keypad-6", "keypad-7", "keypad-8", "keypad-9", "keypad-0", "keypad-period",
    [KEY_CONTROL] = "ctrl", "shift", "alt", "super", "right-ctrl", "right-shift", "right-alt",
    "right-super",
    [KEY_MOUSE_LEFT] = "mouse-left", "mouse-middle", "mouse-right", "mouse-4", "mouse-5",
    "wheel-up", "wheel-down",
    "pad-a", "pad-b", "pad-x", "pad-y", "pad-back", "pad-guide", "pad-start", "pad-l3", "pad-r3",
    "pad-lb", "pad-rb", "pad-up", "pad-down", "pad-left", "pad-right",
    "stick-left", "stick-right", "stick-up", "stick-down", "aim-left", "aim-right", "aim-up",
    "aim-down", "pad-lt", "pad-rt",
};
// clang-format on

static const Key navigation[][7] = {
    [NAV_UP] = {KEY_UP, KEY_LETTER('w'), KEY_WHEEL_UP, KEY_PAD_UP, KEY_STICK_UP},
    [NAV_DOWN] = {KEY_DOWN, KEY_LETTER('s'), KEY_WHEEL_DOWN, KEY_PAD_DOWN, KEY_STICK_DOWN},
    [NAV_LEFT] = {KEY_LEFT, KEY_LETTER('a'), KEY_PAD_LEFT, KEY_STICK_LEFT},
    [NAV_RIGHT] = {KEY_RIGHT, KEY_LETTER('d'), KEY_PAD_RIGHT, KEY_STICK_RIGHT},
    [NAV_PAGE_UP] = {KEY_PAGE_UP, KEY_PAD_LEFT_BUMPER},
    [NAV_PAGE_DOWN] = {KEY_PAGE_DOWN, KEY_PAD_RIGHT_BUMPER},
    [NAV_ERASE] = {KEY_BACKSPACE, KEY_DELETE, KEY_PAD_X},
    [NAV_CHOOSE] = {KEY_ENTER, KEY_KEYPAD_ENTER, KEY_SPACE, KEY_LETTER('e'), KEY_MOUSE_LEFT,
                    KEY_PAD_A},
    [NAV_BACK] = {KEY_ESCAPE, KEY_MOUSE_RIGHT, KEY_PAD_B, KEY_PAD_START},
};

void key_name(Key key, char name[KEY_NAME_SIZE])
{
    if (names[key])
        snprintf(name, KEY_NAME_SIZE, "%s", names[key]);
    else
        snprintf(name, KEY_NAME_SIZE, "key-%d", (int)key);
}

Key key_named(const char *name)
{
    for (Key key = KEY_A; key < KEYS; key++) {
        char own[KEY_NAME_SIZE];
        key_name(key, own);
        if (names_match(own, name))
            return key;
    }
    return KEY_NONE;
}

Nav key_nav(Key key, bool typing)
{
    if (key == KEY_NONE || (typing && (key < KEY_ENTER || key == KEY_SPACE)))
        return NAV_OTHER;
    for (Nav nav = NAV_UP; nav <= NAV_BACK; nav++) {
        for (int i = 0; i < COUNT_OF(navigation[nav]); i++) {
            if (navigation[nav][i] == key)
                return nav;
        }
    }
    return NAV_OTHER;
}
