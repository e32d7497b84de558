#include "app/store/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/names.h"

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
    {"automap-turns", AT(automap_turns), false, SWITCH},
    {"minimal-hud", AT(minimal_hud), false, SWITCH},
    {"show-kills", AT(show_kills), false, SWITCH},
    {"show-secrets", AT(show_secrets), false, SWITCH},
    {"show-treasure", AT(show_treasure), false, SWITCH},
    {"show-time", AT(show_time), false, SWITCH},
    {"auto-resolution", AT(auto_resolution), true, SWITCH},
    {"smoothing", AT(smoothing), 0, {"game", "off", "on"}},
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

// ---- As text -----------------------------------------------------------------------------------

enum { LONGEST_LINE = 255, NAMES = SETTING_COUNT + COMMON_VERBS };

// The verbs are numbered on from the settings.
static const char *setting_name(int setting)
{
    return setting < SETTING_COUNT ? setting_table[setting].name
                                   : verb_name(setting - SETTING_COUNT);
}

typedef struct {
    Bytes raw, comment;
    bool is_too_long; // then its text is empty
    char text[LONGEST_LINE + 1];
    char *rest; // what has not been taken of the text
} Line;

static bool read_line(Reader *reader, Line *line)
{
    if (!reader_left(reader))
        return false;
    const uint8_t *start = reader->bytes.data + reader->at;
    size_t size = 0, left = reader_left(reader);
    while (size < left && start[size] != '\n' && start[size] != '\r')
        size++;
    line->raw = read_bytes(reader, size);
    if (size < left)
        read_bytes(reader,
                   size + 1 < left && start[size] == '\r' && start[size + 1] == '\n' ? 2 : 1);
    line->comment = bytes_from(line->raw, '#');
    size -= line->comment.size;
    line->is_too_long = size > LONGEST_LINE;
    snprintf(line->text, sizeof line->text, "%.*s", line->is_too_long ? 0 : (int)size,
             (const char *)start);
    line->rest = line->text;
    return true;
}

// NULL at the end of the line.
static const char *next_word(Line *line)
{
    const char *gaps = " \t=,";
    char *word = line->rest + strspn(line->rest, gaps);
    line->rest = word + strcspn(word, gaps);
    if (*line->rest)
        *line->rest++ = '\0';
    return *word ? word : NULL;
}

// NAMES if it is unknown.
static int find_name(const char *name)
{
    int index = 0;
    while (index < NAMES && !(name && names_match(setting_name(index), name)))
        index++;
    return index;
}

static bool read_value(Settings *settings, int setting, Line *line)
{
    const Setting *def = &setting_table[setting];
    const char *word = next_word(line), *more = next_word(line);
    if (!word || (more && strcmp(more, "%") != 0))
        return false;
    int values[MOST_STOPS] = {0}, count = setting_stops(def, values);
    char *end = NULL;
    long value = strtol(word, &end, 10);
    bool good = end > word && (!*end || strcmp(end, "%") == 0) && value >= 0 &&
                value <= values[count - 1] &&
                (value >= def->stops[0] || setting_word(def, (int)value));
    for (int i = 0; !good && setting_word(def, i); i++)
        good = names_match(def->words[value = i], word);
    if (good)
        *setting_slot(settings, setting) = (int)value;
    return good;
}

static bool read_keys(Bindings *keys, Verb verb, Line *line)
{
    Bindings bindings = *keys;
    bindings_clear(&bindings, verb);
    for (const char *word; (word = next_word(line));) {
        if (key_named(word) == KEY_NONE)
            return false;
        bindings_add(&bindings, verb, key_named(word));
    }
    *keys = bindings;
    return true;
}

static void warn_of_value(int setting, Place place, RcProblems *problems)
{
    const Setting *def = &setting_table[setting];
    int values[MOST_STOPS] = {0}, count = setting_stops(def, values);
    Writer choices = {0};
    for (int i = 0; setting_word(def, i); i++)
        write_format(&choices, "%s%s", i ? " or " : "", def->words[i]);
    if (def->stops[0])
        write_format(&choices, "%s%d to %d", choices.size ? " or " : "", def->stops[0],
                     values[count - 1]);
    if (!choices.failed)
        report_warning(problems, place, "%s takes %.*s", def->name, (int)choices.size,
                       (const char *)choices.data);
    writer_free(&choices);
}

// The program writes every setting that it has, so release 1's files are known by which they name.
static bool is_from_release_1(const bool named[NAMES])
{
    enum { ITS_SETTINGS = 21 };
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (named[i] != (i < ITS_SETTINGS))
            return false;
    }
    return true;
}

// F5 alone was the default then, and not the player's choice.
static void add_second_quick_save_key(Bindings *bindings)
{
    const Key *keys = bindings->keys[VERB_QUICK_SAVE];
    if (keys[0] == KEY_F(5) && !keys[1] && bindings_find(bindings, KEY_F(8)) == VERBS)
        bindings_add(bindings, VERB_QUICK_SAVE, KEY_F(8));
}

void settings_read(Settings *settings, Bytes text, const char *file, RcProblems *problems)
{
    if (bytes_from(text, 0).size) {
        report_warning(problems, in_file(file), "it is not plain text; save it as UTF-8");
        return;
    }
    Reader reader = text_reader(text);
    Line line;
    bool named[NAMES + 1] = {0};
    for (int number = 1; read_line(&reader, &line); number++) {
        const char *name = next_word(&line);
        int index = find_name(name);
        Place place = at_line(file, number, 1);
        named[index] = true;
        if (line.is_too_long)
            report_warning(problems, place, "the line is beyond the limit of %d bytes",
                           LONGEST_LINE);
        else if (name && index == NAMES)
            report_warning(problems, place, "there is no setting \"%s\"", name);
        else if (index < SETTING_COUNT && !read_value(settings, index, &line))
            warn_of_value(index, place, problems);
        else if (name && index >= SETTING_COUNT &&
                 !read_keys(&settings->bindings, index - SETTING_COUNT, &line))
            report_warning(problems, place, "%s names a key that there is not", name);
    }
    if (is_from_release_1(named))
        add_second_quick_save_key(&settings->bindings);
}

static void write_keys(const Key *keys, Writer *text)
{
    for (int i = 0; i < KEYS_PER_VERB && keys[i]; i++) {
        char name[KEY_NAME_SIZE];
        key_name(keys[i], name);
        write_format(text, " %s", name);
    }
}

static void write_line(const Settings *settings, int index, Writer *text)
{
    char word[SETTING_TEXT_SIZE];
    write_format(text, "%s =", setting_name(index));
    if (index < SETTING_COUNT) {
        setting_text(settings, index, word);
        write_format(text, " %s", word);
    } else {
        write_keys(settings->bindings.keys[index - SETTING_COUNT], text);
    }
}

void settings_write(const Settings *settings, Bytes earlier, Writer *text)
{
    bool written[NAMES] = {0};
    if (!earlier.size || bytes_from(earlier, 0).size) {
        write_format(text, "# raycastle's settings. The menus change them too.\n");
        earlier.size = 0;
    }
    Reader reader = text_reader(earlier);
    for (Line line; read_line(&reader, &line); write_format(text, "\n")) {
        int index = find_name(next_word(&line));
        if (index == NAMES) {
            write_bytes(text, line.raw.data, line.raw.size);
            continue;
        }
        write_line(settings, index, text);
        written[index] = true;
        if (line.comment.size)
            write_format(text, " %.*s", (int)line.comment.size, (const char *)line.comment.data);
    }
    for (int index = 0; index < NAMES; index++) {
        if (!written[index]) {
            write_line(settings, index, text);
            write_format(text, "\n");
        }
    }
}

// ---- A game's own keys -------------------------------------------------------------------------

OwnKeys own_keys_read(const Game *game, Bytes text)
{
    OwnKeys own = {0};
    Reader reader = text_reader(text);
    for (Line line; read_line(&reader, &line);) {
        const char *name = next_word(&line);
        Verb verb = name ? verb_named(game, name) : VERBS;
        if (verb >= COMMON_VERBS && verb < VERBS)
            own.is_chosen[verb] |= read_keys(&own.keys, verb, &line);
    }
    return own;
}

void own_keys_write(const Game *game, const OwnKeys *own, Writer *text)
{
    write_format(text, "# Keys that you have chosen for this game alone.\n");
    for (Verb verb = COMMON_VERBS; verb < VERBS; verb++) {
        if (!own->is_chosen[verb] || !verb_name_in(game, verb))
            continue;
        write_format(text, "%s =", verb_name_in(game, verb));
        write_keys(own->keys.keys[verb], text);
        write_format(text, "\n");
    }
}

// ---- Merging -----------------------------------------------------------------------------------

static void merge_keys(Bindings *merged, const Bindings *before, const Bindings *after, Verb verb)
{
    Bindings old = *merged;
    bindings_clear(merged, verb);
    for (int i = 0; i < KEYS_PER_VERB; i++) {
        Key key = old.keys[verb][i];
        if (bindings_find(before, key) != verb || bindings_find(after, key) == verb)
            bindings_add(merged, verb, key);
    }
    for (int i = 0; i < KEYS_PER_VERB; i++) {
        if (bindings_find(before, after->keys[verb][i]) != verb)
            bindings_add(merged, verb, after->keys[verb][i]);
    }
}

static bool has_same_keys(const Bindings *a, const Bindings *b, Verb verb)
{
    return memcmp(a->keys[verb], b->keys[verb], sizeof a->keys[verb]) == 0;
}

static void merge_bindings(Bindings *merged, const Bindings *before, const Bindings *after)
{
    const Bindings stored = *merged, none = {0};
    for (Verb verb = 0; verb < VERBS; verb++) {
        if (has_same_keys(before, after, verb))
            continue;
        // A list that only this window has changed is taken whole, to keep its order.
        bool is_whole = has_same_keys(before, &stored, verb);
        if (is_whole)
            bindings_clear(merged, verb);
        merge_keys(merged, is_whole ? &none : before, after, verb);
    }
}

void settings_write_changes(const Settings *before, const Settings *after, Bytes stored,
                            Writer *text)
{
    Settings merged = settings_default();
    RcProblems ignored = {0};
    settings_read(&merged, stored, NULL, &ignored);
    problems_clear(&ignored);
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (value_of(before, i) != value_of(after, i))
            *setting_slot(&merged, i) = value_of(after, i);
    }
    merge_bindings(&merged.bindings, &before->bindings, &after->bindings);
    settings_write(&merged, stored, text);
}
