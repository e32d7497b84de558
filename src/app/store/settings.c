#include "app/store/settings.h"

#include <stdio.h>

#define AT(member) offsetof(Settings, member)
// clang-format off
#define SWITCH {"off", "on"}
#define SENSITIVITIES {10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 120, 140, 170, 200, 250, 300, 400, 500}
#define VOLUMES {1, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100}
// clang-format on

const Setting setting_table[SETTING_COUNT] = {
    {"mouse-sensitivity", AT(mouse_sensitivity), 100, {0}, "%", SENSITIVITIES},
    {"invert", AT(invert), false, SWITCH},
    {"mouse-walks", AT(mouse_walks), false, SWITCH},
    {"always-run", AT(always_run), false, SWITCH},
    {"pad-sensitivity", AT(pad_sensitivity), 100, {0}, "%", SENSITIVITIES},
    {"pad-dead-zone", AT(pad_dead_zone), 20, {"off"}, "%", {1, 5, 10, 15, 20, 25, 30, 40, 50}},
    {"full-screen", AT(full_screen), false, SWITCH},
    {"vsync", AT(vsync), true, SWITCH},
    {"frame-cap",
     AT(frame_cap),
     0,
     {"off"},
     "",
     {15, 30, 60, 70, 90, 120, 144, 165, 240, 360, 1000}},
    {"resolution", AT(resolution), 100, {"320x200"}, "%", {25, 33, 50, 75, 100}},
    {"fov", AT(fov), 0, {"game"}, "", {40, 50, 60, 65, 70, 75, 80, 85, 90, 100, 110, 120}},
    {"rays", AT(rays), 0, {"all"}, "", {1, 10, 20, 40, 80, 160, 320, 640, 1280, 2560}},
    {"hud-size", AT(hud_size), 100, {"off"}, "%", {40, 50, 60, 70, 80, 90, 100}},
    {"crosshair", AT(crosshair), CROSSHAIR_GAME, {"game", "off", "on"}},
    {"automap", AT(automap), true, SWITCH},
    {"flashes", AT(flashes), 100, {"off"}, "%", {10, 25, 50, 75, 100}},
    {"bobbing", AT(bobbing), true, SWITCH},
    {"frame-time", AT(frame_time), false, SWITCH},
    {"effects-volume", AT(effects_volume), 100, {"off"}, "%", VOLUMES},
    {"music-volume", AT(music_volume), 70, {"off"}, "%", VOLUMES},
    {"effects", AT(effects), 0, {"digitised", "adlib", "speaker"}},
};

int *setting_slot(Settings *settings, int setting)
{
    return (int *)((char *)settings + setting_table[setting].offset);
}

static int value_of(const Settings *settings, int setting)
{
    return *(const int *)((const char *)settings + setting_table[setting].offset);
}

Settings settings_default(void)
{
    Settings settings = {.bindings = bindings_preset(PRESET_MODERN)};
    for (int i = 0; i < SETTING_COUNT; i++)
        *setting_slot(&settings, i) = setting_table[i].usual;
    return settings;
}

void settings_use_preset(Settings *settings, Preset preset)
{
    settings->bindings = bindings_preset(preset);
    settings->mouse_walks = preset == PRESET_1992;
}

const char *setting_word(const Setting *setting, int value)
{
    return value < COUNT_OF(setting->words) ? setting->words[value] : NULL;
}

void setting_text(const Settings *settings, int setting, char text[SETTING_TEXT_SIZE])
{
    int value = value_of(settings, setting);
    if (setting_word(&setting_table[setting], value))
        snprintf(text, SETTING_TEXT_SIZE, "%s", setting_word(&setting_table[setting], value));
    else
        snprintf(text, SETTING_TEXT_SIZE, "%d%s", value, setting_table[setting].unit);
}

int setting_stops(const Setting *setting, int values[MOST_STOPS])
{
    int count = 0;
    for (; setting_word(setting, count); count++)
        values[count] = count;
    for (int i = 0; i < MOST_STOPS && setting->stops[i]; i++)
        values[count++] = setting->stops[i];
    return count;
}

void setting_step(Settings *settings, int setting, int direction, bool wraps)
{
    int values[MOST_STOPS] = {0}, count = setting_stops(&setting_table[setting], values);
    int *value = setting_slot(settings, setting), first = direction > 0 ? 0 : count - 1, at = first;
    while (at >= 0 && at < count && (values[at] - *value) * direction <= 0)
        at += direction;
    if (at >= 0 && at < count)
        *value = values[at];
    else if (wraps)
        *value = values[first];
}
