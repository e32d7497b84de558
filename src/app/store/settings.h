// A player's options and keys. None of them changes what a command does to a world.
//
// As text they are lines of `name = value` or `verb = key key`, and comments after a #.
#pragma once

#include "app/input/own_keys.h"
#include "base/bytes.h"
#include "base/problems.h"

enum { CROSSHAIR_GAME, CROSSHAIR_OFF, CROSSHAIR_ON };

// Amounts are percentages unless stated.
typedef struct {
    int mouse_sensitivity, invert, mouse_walks, always_run, pad_sensitivity, pad_dead_zone;
    int full_screen, vsync;
    int frame_cap;  // frames a second; or 0
    int resolution; // 0 is 320x200
    int fov;        // degrees across a 4:3 view; or 0 for the game's own
    int rays;       // 0 is one for each column
    int hud_size, crosshair, automap, flashes, bobbing, frame_time;
    int effects_volume, music_volume;
    int effects; // a SoundForm
    int automap_turns, minimal_hud, show_kills, show_secrets, show_treasure, show_time;
    int auto_resolution; // in a browser, and only from a resolution of 100
    int smoothing;       // a Smoothing
    Bindings bindings;
} Settings;

enum { SETTING_COUNT = 29, SETTING_TEXT_SIZE = 24, MOST_STOPS = 20 };

typedef struct {
    const char *name;
    size_t offset;
    int usual;
    const char *words[3]; // stand for the values from 0
    const char *unit;
    int stops[MOST_STOPS]; // what menus offer beyond the words; a file may give any between
} Setting;

// In the order of the choices of a menu item's `setting` in the schema, which numbers them.
extern const Setting setting_table[SETTING_COUNT];

Settings settings_default(void);
void settings_use_preset(Settings *settings, Preset preset);

int *setting_slot(Settings *settings, int setting);
// NULL if the value has no word.
const char *setting_word(const Setting *setting, int value);
// The values of its words and then its stops. Returns how many there are.
int setting_stops(const Setting *setting, int values[MOST_STOPS]);
void setting_text(const Settings *settings, int setting, char text[SETTING_TEXT_SIZE]);
// To the next higher or lower of its usual values, and with `wraps` on round from the last.
void setting_step(Settings *settings, int setting, int direction, bool wraps);

// Applies each good line, and warns of each bad one.
void settings_read(Settings *settings, Bytes text, const char *file, RcProblems *problems);
// What it does not know of the `earlier` text, such as comments, stays.
void settings_write(const Settings *settings, Bytes earlier, Writer *text);
// The `stored` text with only those changes that lead from `before` to `after`, so that what
// another window has stored meanwhile stays.
void settings_write_changes(const Settings *before, const Settings *after, Bytes stored,
                            Writer *text);

// The same form holds the keys of a game's own verbs. Lines that mean nothing to it are passed
// over.
OwnKeys own_keys_read(const Game *game, Bytes text);
void own_keys_write(const Game *game, const OwnKeys *own, Writer *text);
