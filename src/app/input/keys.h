// Everything that can be pressed, in one numbering. Keyboard keys go by their position (the USB
// codes), whatever is printed on them. Each way that a stick can lean is a key too.
#pragma once

#include "base/util.h"

typedef enum {
    KEY_NONE,
    KEY_A = 4,
    KEY_1 = 30,
    KEY_ENTER = 40,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_TAB,
    KEY_SPACE,
    KEY_MINUS,
    KEY_EQUALS,
    KEY_LEFT_BRACKET,
    KEY_RIGHT_BRACKET,
    KEY_COMMA = 54,
    KEY_PERIOD,
    KEY_F1 = 58,
    KEY_PAUSE = 72,
    KEY_HOME = 74,
    KEY_PAGE_UP,
    KEY_DELETE,
    KEY_END,
    KEY_PAGE_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_KEYPAD_MINUS = 86,
    KEY_KEYPAD_PLUS,
    KEY_KEYPAD_ENTER,
    KEY_CONTROL = 224,
    KEY_SHIFT,
    KEY_ALT,
    KEY_RIGHT_CONTROL = 228,
    KEY_RIGHT_SHIFT,
    KEY_RIGHT_ALT,

    KEY_MOUSE_LEFT = 256,
    KEY_MOUSE_MIDDLE,
    KEY_MOUSE_RIGHT,
    KEY_MOUSE_4,
    KEY_MOUSE_5,
    KEY_WHEEL_UP,
    KEY_WHEEL_DOWN,

    KEY_PAD_A,
    KEY_PAD_B,
    KEY_PAD_X,
    KEY_PAD_Y,
    KEY_PAD_BACK,
    KEY_PAD_GUIDE,
    KEY_PAD_START,
    KEY_PAD_LEFT_CLICK,
    KEY_PAD_RIGHT_CLICK,
    KEY_PAD_LEFT_BUMPER,
    KEY_PAD_RIGHT_BUMPER,
    KEY_PAD_UP,
    KEY_PAD_DOWN,
    KEY_PAD_LEFT,
    KEY_PAD_RIGHT,

    KEY_STICK_LEFT,
    KEY_STICK_RIGHT,
    KEY_STICK_UP,
    KEY_STICK_DOWN,
    KEY_AIM_LEFT,
    KEY_AIM_RIGHT,
    KEY_AIM_UP,
    KEY_AIM_DOWN,
    KEY_LEFT_TRIGGER,
    KEY_RIGHT_TRIGGER,
    KEYS,
} Key;

// Where a letter or function key is on a US keyboard.
#define KEY_LETTER(letter) (KEY_A + (letter) - 'a')
#define KEY_F(number) (KEY_F1 + (number)-1)

// What a key means in menus. That cannot be rebound, so nobody can lock themselves out.
typedef enum {
    NAV_OTHER,
    NAV_UP,
    NAV_DOWN,
    NAV_LEFT,
    NAV_RIGHT,
    NAV_PAGE_UP,
    NAV_PAGE_DOWN,
    NAV_ERASE,
    NAV_CHOOSE,
    NAV_BACK,
    NAV_YES, // only in a question
} Nav;

typedef enum { DEVICE_KEYS, DEVICE_PAD, DEVICE_TOUCH } Device; // the mouse goes with the keys

static inline Device key_device(Key key)
{
    return key >= KEY_PAD_A ? DEVICE_PAD : DEVICE_KEYS;
}

enum { KEY_NAME_SIZE = 24 };

// Its name in the settings.
void key_name(Key key, char name[KEY_NAME_SIZE]);
// KEY_NONE if there is none of that name.
Key key_named(const char *name);
// While `typing`, keys that write something mean nothing else.
Nav key_nav(Key key, bool typing);
