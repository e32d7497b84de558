#include "editor/keys.h"

#include <string.h>

#define FIRST_REPEAT 0.4F
#define NEXT_REPEAT 0.04F

GuiEvent keys_event(const Keys *keys, GuiEventKind kind)
{
    const bool *down = keys->is_down;
    int modifiers = (down[KEY_CONTROL] || down[KEY_RIGHT_CONTROL] ? GUI_CONTROL : 0) |
                    (down[KEY_SHIFT] || down[KEY_RIGHT_SHIFT] ? GUI_SHIFT : 0) |
                    (down[KEY_ALT] ? GUI_ALT : 0); // the right one types letters on many keyboards
    return (GuiEvent){kind, keys->pointer, modifiers};
}

// A key with a letter of another script on it counts as the one in its place on a US keyboard.
static int sign_of(Key key, const Host *host)
{
    static const char usual[] = "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0 -=[]\\\0;'`,./";
    if (key < KEY_A || key >= KEY_A + (int)sizeof usual)
        return 0;
    const char *label = host->key_label ? host->key_label(host->context, key) : NULL;
    bool is_digit = key >= KEY_1 && key < KEY_ENTER;
    bool is_plain = label && *label > ' ' && *label <= '~' && !label[1];
    return is_plain && !is_digit ? lower_case(*label) : usual[key - KEY_A];
}

static int meaning_of(Key key, const Host *host)
{
    switch (key) {
    case KEY_ENTER:
    case KEY_KEYPAD_ENTER: return GUI_ENTER;
    case KEY_ESCAPE: return GUI_ESCAPE;
    case KEY_BACKSPACE: return GUI_BACKSPACE;
    case KEY_TAB: return GUI_TAB;
    case KEY_DELETE: return GUI_DELETE;
    case KEY_HOME: return GUI_HOME;
    case KEY_END: return GUI_END;
    case KEY_PAGE_UP: return GUI_PAGE_UP;
    case KEY_PAGE_DOWN: return GUI_PAGE_DOWN;
    case KEY_LEFT: return GUI_LEFT;
    case KEY_RIGHT: return GUI_RIGHT;
    case KEY_UP: return GUI_UP;
    case KEY_DOWN: return GUI_DOWN;
    case KEY_KEYPAD_MINUS: return '-';
    case KEY_KEYPAD_PLUS: return '=';
    default:
        return key >= KEY_F1 && key <= KEY_F(12) ? GUI_F1 + (int)(key - KEY_F1)
                                                 : sign_of(key, host);
    }
}

static GuiEvent stroke(const Keys *keys, Key key, const Host *host)
{
    int meaning = meaning_of(key, host);
    GuiEvent event = keys_event(keys, meaning ? GUI_KEY : GUI_NOTHING);
    event.key = meaning;
    return event;
}

// Those that move, erase, undo and redo. One that switches something would flicker.
static bool repeats(GuiEvent event)
{
    return event.key == GUI_BACKSPACE || event.key == GUI_DELETE ||
           (event.key >= GUI_LEFT && event.key <= GUI_DOWN) ||
           (event.modifiers & GUI_CONTROL && (event.key == 'z' || event.key == 'y'));
}

static GuiEvent take_key(Keys *keys, Key key, float amount, const Host *host)
{
    bool is_down = amount > 0, was_down = keys->is_down[key];
    keys->is_down[key] = is_down;
    GuiEvent event = keys_event(keys, GUI_NOTHING);
    if (key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN) {
        event.kind = is_down ? GUI_WHEEL : GUI_NOTHING;
        event.wheel = key == KEY_WHEEL_UP ? amount : -amount;
    } else if (key >= KEY_MOUSE_LEFT && key <= KEY_MOUSE_RIGHT && is_down != was_down) {
        event.kind = is_down ? GUI_PRESS : GUI_RELEASE;
        event.button = (GuiButton)(key - KEY_MOUSE_LEFT);
    } else if (key >= KEY_CONTROL && key < KEY_MOUSE_LEFT) {
        event.kind = GUI_MOVE; // a modifier may change what a drag does
        keys->repeated = KEY_NONE;
    } else if (is_down && !was_down) {
        event = stroke(keys, key, host);
        keys->last_pressed = key;
        keys->repeated = repeats(event) ? key : KEY_NONE;
        keys->until_repeat = FIRST_REPEAT;
    }
    return event;
}

GuiEvent keys_take(Keys *keys, Input input, const Host *host, float scale)
{
    GuiEvent event = keys_event(keys, GUI_NOTHING);
    if (input.kind == INPUT_KEY && input.key > KEY_NONE && input.key < KEYS)
        return take_key(keys, input.key, input.amount, host);
    if (input.kind == INPUT_POINTER) {
        keys->pointer = (Vec){input.x / scale, input.y / scale};
        event = keys_event(keys, GUI_MOVE);
    } else if (input.kind == INPUT_TEXT) {
        event.kind = GUI_TEXT;
        event.text = input.text;
    } else if (input.kind == INPUT_FOCUS && input.amount == 0) {
        memset(keys->is_down, 0, sizeof keys->is_down);
        event = keys_event(keys, GUI_BLUR);
    }
    return event;
}

GuiEvent keys_pass_time(Keys *keys, float seconds, const Host *host)
{
    keys->until_repeat -= seconds;
    if (!keys->repeated || !keys->is_down[keys->repeated] || keys->until_repeat > 0)
        return keys_event(keys, GUI_NOTHING);
    keys->until_repeat = NEXT_REPEAT;
    return stroke(keys, keys->repeated, host);
}
