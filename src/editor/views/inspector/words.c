// The schema's names and help, and tags, in plain words.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "editor/views/inspector/parts.h"

enum { LONGEST_SUMMARY = 160 };

const char *words(Editor *editor, const char *format, ...)
{
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    char *text =
        length < 0 ? NULL : ARENA_NEW(document_scratch(editor->document), char, length + 1);
    if (text)
        vsnprintf(text, (size_t)length + 1, format, again);
    va_end(again);
    va_end(arguments);
    return text ? text : "";
}

const char *take_part(Editor *editor, const char **rest, char separator)
{
    if (!*rest)
        return NULL;
    const char *start = *rest + strspn(*rest, BLANKS),
               *stop = separator ? strchr(start, separator) : NULL;
    size_t length = stop ? (size_t)(stop - start) : strlen(start);
    while (length && strchr(BLANKS, start[length - 1]))
        length--;
    *rest = stop ? stop + 1 : NULL;
    return words(editor, "%.*s", (int)length, start);
}

const char *replace_all(Editor *editor, const char *text, const char *from, const char *to)
{
    size_t count = 0, length = strlen(from);
    for (const char *at = text; (at = strstr(at, from)); at += length)
        count++;
    char *done = count ? ARENA_NEW(document_scratch(editor->document), char,
                                   strlen(text) + count * strlen(to) + 1)
                       : NULL;
    for (char *end = done; end && *text;) {
        bool is_found = strncmp(text, from, length) == 0;
        size_t size = is_found ? strlen(to) : 1;
        memcpy(end, is_found ? to : text, size);
        end += size;
        text += is_found ? length : 1;
    }
    return done ? done : text;
}

bool says_yes(const char *flag)
{
    return flag && tags_include("true yes 1", flag, strlen(flag));
}

static char searched_as(char letter)
{
    return letter == '-' ? ' ' : lower_case(letter);
}

bool text_has(const char *text, const char *wanted)
{
    for (; text && *text; text++) {
        size_t same = 0;
        while (wanted[same] && searched_as(text[same]) == searched_as(wanted[same]))
            same++;
        if (!wanted[same])
            return true;
    }
    return !*wanted;
}

// ---- Names --------------------------------------------------------------------------------------

static const char *plain_word(const char *word)
{
    static const char *const plain[][2] = {
        {"color", "colour"}, {"z", "height"}, {"fov", "field of view"}, {"hud", "HUD"},
        {"lua", "Lua"},      {"ai", "mind"},  {"max", "maximum"},       {"loop", "looping sound"}};
    for (int i = 0; i < COUNT_OF(plain); i++) {
        if (names_match(word, plain[i][0]))
            return plain[i][1];
    }
    return word;
}

const char *plain_name(Editor *editor, const char *name)
{
    const char *text = plain_word(take_part(editor, &name, '-'));
    while (name)
        text = words(editor, "%s %s", text, plain_word(take_part(editor, &name, '-')));
    return *text >= 'a' && *text <= 'z' ? words(editor, "%c%s", *text - 'a' + 'A', text + 1) : text;
}

const char *element_label(Editor *editor, const Element *element, const char *name)
{
    return element == &spawn_element ? "Actor" : plain_name(editor, name);
}

const char *field_label(Editor *editor, const Field *field)
{
    static const struct {
        const char *name;
        ValueType type;
        const char *label;
    } labels[] = {{"at", A_POINT, "Place"},
                  {"at", A_RECT, "Place"},
                  {"on", A_OCCASION, "When"},
                  {"if", A_NAME, "Only with"},
                  {"unless", A_NAME, "Only without"},
                  {"when", A_CONDITION, "Lua condition"},
                  {"z", A_NUMBER, "Elevation"},
                  {"like", A_NAME, "Based on"},
                  {"was", A_TEXT, "Earlier names"},
                  {"do", A_CHOICE, "Does"},
                  {"with", A_NAME, "Holding"},
                  {"par", A_WHOLE, "Par time"},
                  {"tiled", A_TEXT, "Map from Tiled"},
                  {"ambient", A_COLOR, "Ambient light"},
                  {"outside", A_IMAGES, "Ground outside"},
                  {"level", A_WHOLE, "Level number"},
                  {"bonus", A_WHOLE, "Bonus points"},
                  {"secret", A_NAME, "Secret map"},
                  {"last", A_FLAG, "Ends the game"},
                  {"tally", A_NAME, "Results screen"},
                  {"ending", A_NAME, "Ending screen"},
                  {"sprite", A_SPRITES, "Picture"},
                  {"sprite", A_IMAGES, "Picture"},
                  {"controller", A_CONTROLLER, "Behaviour"},
                  {"refire", A_TIME, "Attack interval"},
                  {"jamb", A_IMAGES, "Door frame"},
                  {"riser", A_IMAGES, "Floor's sides"},
                  {"lintel", A_IMAGES, "Ceiling's sides"},
                  {"abstract", A_FLAG, "Only a base"},
                  {"spawns", A_NAME, "Launches"},
                  {"plan", A_PLAN, "Original's map"}};
    for (int i = 0; i < COUNT_OF(labels); i++) {
        if (labels[i].type == field->type && strcmp(labels[i].name, field->name) == 0)
            return labels[i].label;
    }
    return plain_name(editor, field->name);
}

const char *in_sentence(Editor *editor, const char *label)
{
    bool keeps_capital =
        !*label || (label[1] >= 'A' && label[1] <= 'Z') || strncmp(label, "Lua", 3) == 0;
    return keeps_capital ? label : words(editor, "%c%s", lower_case(*label), label + 1);
}

const char *plain_help(Editor *editor, const char *about)
{
    Writer text = {0};
    bool is_quoting = false;
    for (const char *at = about; at && *at; at++) {
        if (*at == '`')
            write_format(&text, "%s", (is_quoting = !is_quoting) ? "“" : "”");
        else if (*at == ']' && at[1] == '(' && strchr(at, ')'))
            at = strchr(at, ')');
        else if (!strchr("<>[", *at))
            write_u8(&text, (uint8_t)*at);
    }
    const char *plain = text.size && !text.failed
                            ? words(editor, "%.*s", (int)text.size, (const char *)text.data)
                            : "";
    writer_free(&text);
    return plain;
}

const char *first_sentence(Editor *editor, const char *about)
{
    const char *plain = plain_help(editor, about);
    return words(editor, "%.*s", (int)strcspn(plain, ".;"), plain);
}

Icon element_icon(const char *element)
{
    static const struct {
        Icon icon;
        const char *elements;
    } icons[] = {{ICON_PLAN, "map tile change"},
                 {ICON_PERSON, "actor speaker become object"},
                 {ICON_PLACE, "spawn"},
                 {ICON_TARGET, "weapon melee hitscan projectile hurt blast"},
                 {ICON_NUMBER, "counter number set toggle scoring"},
                 {ICON_TALK, "conversation line say talk message"},
                 {ICON_GO, "choice go teleport"},
                 {ICON_SCREEN, "screen hud minimal show"},
                 {ICON_CODE, "script run"},
                 {ICON_PICTURE, "image picture animation state"},
                 {ICON_SOUND, "sound sounds play music loop"},
                 {ICON_BOLT, "trigger action use"},
                 {ICON_LAMP, "light"},
                 {ICON_KEY, "pickup offer"},
                 {ICON_ADD, "give"},
                 {ICON_SUBTRACT, "take"},
                 {ICON_FLAG, "end entrance"},
                 {ICON_ROOM, "open close"},
                 {ICON_HEIGHT, "heights lift move"},
                 {ICON_STOREYS, "storey"},
                 {ICON_ROUTE, "waypoint ai"},
                 {ICON_DELETE, "remove"},
                 {ICON_RECTANGLE, "box bar"},
                 {ICON_MENU, "item text heading column pages font glyphs"},
                 {ICON_CUBE, "camera"},
                 {ICON_HOME, "game"}};
    for (int i = 0; i < COUNT_OF(icons); i++) {
        if (tags_include(icons[i].elements, element, strlen(element)))
            return icons[i].icon;
    }
    return ICON_SETTINGS;
}

// ---- Tags ---------------------------------------------------------------------------------------

const char *tag_title(Editor *editor, const Tag *tag)
{
    const char *name = tag_get(tag, tag_is(tag, "script") ? "file" : "name");
    return name && tag_top(tag) == tag ? name : element_label(editor, tag_element(tag), tag->name);
}

// What a thing is about goes without its label, and a file without its folder.
static const char *attribute_summary(Editor *editor, const Field *field, const char *value,
                                     bool is_first)
{
    if (!field || field->type == A_TEXT)
        return value;
    if (field->type >= A_IMAGES)
        return strrchr(value, '/') ? strrchr(value, '/') + 1 : value;

    if (field->type == A_OCCASION || field->type == A_POINT || field->type == A_RECT)
        return words(editor, "%s %s", field->type == A_OCCASION ? "on" : "at", value);
    if (is_first && (field->type == A_NAME || field->type == A_CHOICE))
        return value;
    const char *label = in_sentence(editor, field_label(editor, field));
    if (field->type == A_FLAG)
        return says_yes(value) ? label : words(editor, "not %s", label);
    return words(editor, "%s %s", label, value);
}

// Its words come first, and where it leads last.
static bool tells_what_it_is(const Field *field)
{
    return !field || field->type == A_NAME || field->type == A_OCCASION || field->type >= A_IMAGES;
}

// Its words come first, then what it names, then the rest, and last what is in it.
const char *tag_summary(Editor *editor, const Tag *tag)
{
    const Element *element = tag_element(tag);
    const char *said = tag_get(tag, tag_get(tag, "label") ? "label" : "text");
    const char *text = said ? replace_all(editor, said, "\\n", " ") : "";
    for (int i = 0, count = tag->attributes.count; i < 2 * count && strlen(text) < LONGEST_SUMMARY;
         i++) {
        TagAttribute attribute = tag->attributes.items[i % count];
        const Field *field = element ? element_field(element, attribute.name) : NULL;
        bool leads_on = field && field->type == A_TEXT && field->element;
        if (attribute.value != said && tells_what_it_is(field) == (i < count))
            text = words(editor, "%s%s%s", text,
                         leads_on ? " → "
                         : *text  ? " · "
                                  : "",
                         attribute_summary(editor, field, attribute.value, !*text));
    }
    for (int i = 0; i < tag->children.count && strlen(text) < LONGEST_SUMMARY; i++)
        text = words(editor, "%s%s%s", text,
                     i       ? ", "
                     : *text ? " → "
                             : "",
                     tag->children.items[i]->name);
    return text;
}
