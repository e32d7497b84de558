// Words for what the player must press, on the device in their hands and as they have bound it.
//
// In a text, `{use}` stands for that verb's key, and `{press use}` and `{hold use}` for a phrase
// such as "press E", "click" or "tap Use". `{walk}`, `{look}` and `{menu}` work too, and a capital
// letter carries over. Hints borrow all that they point to.
#pragma once

#include "app/host.h"
#include "app/input/own_keys.h"
#include "world/scripting.h"

enum { HINT_SIZE = 64, HINTED_TEXT_SIZE = FILLED_TEXT_SIZE };

typedef struct {
    const Bindings *bindings;
    const Game *game;
    const Host *host;
    Device device;
    const struct RcWorld *world; // whose values fill the blanks of texts; or NULL
    bool is_denied[VERBS];       // by the game
} Hints;

typedef struct {
    char text[HINT_SIZE]; // such as "E" or "left button"; empty if the device has no such key
    bool takes_article;
} Hint;

// `name` is a verb's, or "walk", "look" or "menu".
Hint hint_for(const Hints *hints, const char *name);
// For a key that cannot be rebound. A finger has none.
const char *hint_for_nav(Device device, Nav nav);
// Returns the text itself or the buffer; or "" if it tells of a verb that the game denies.
const char *hints_expand(const Hints *hints, const char *text, char buffer[HINTED_TEXT_SIZE]);
