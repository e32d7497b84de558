#include "app/store/settings_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/names.h"

enum { LONGEST_LINE = 255, NAMES = SETTING_COUNT + VERBS };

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

static bool read_keys(Settings *settings, Verb verb, Line *line)
{
    Bindings bindings = settings->bindings;
    bindings_clear(&bindings, verb);
    for (const char *word; (word = next_word(line));) {
        if (key_named(word) == KEY_NONE)
            return false;
        bindings_add(&bindings, verb, key_named(word));
    }
    settings->bindings = bindings;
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

void settings_read(Settings *settings, Bytes text, const char *file, RcProblems *problems)
{
    if (bytes_from(text, 0).size) {
        report_warning(problems, in_file(file), "it is not plain text; save it as UTF-8");
        return;
    }
    Reader reader = text_reader(text);
    Line line;
    for (int number = 1; read_line(&reader, &line); number++) {
        const char *name = next_word(&line);
        int index = find_name(name);
        Place place = at_line(file, number, 1);
        if (line.is_too_long)
            report_warning(problems, place, "the line is beyond the limit of %d bytes",
                           LONGEST_LINE);
        else if (name && index == NAMES)
            report_warning(problems, place, "there is no setting \"%s\"", name);
        else if (index < SETTING_COUNT && !read_value(settings, index, &line))
            warn_of_value(index, place, problems);
        else if (name && index >= SETTING_COUNT &&
                 !read_keys(settings, index - SETTING_COUNT, &line))
            report_warning(problems, place, "%s names a key that there is not", name);
    }
}

static void write_line(const Settings *settings, int index, Writer *text)
{
    char word[SETTING_TEXT_SIZE];
    write_format(text, "%s =", setting_name(index));
    if (index < SETTING_COUNT) {
        setting_text(settings, index, word);
        write_format(text, " %s", word);
    }
    for (int i = 0; index >= SETTING_COUNT && i < KEYS_PER_VERB; i++) {
        Key key = settings->bindings.keys[index - SETTING_COUNT][i];
        key_name(key, word);
        if (key != KEY_NONE)
            write_format(text, " %s", word);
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
