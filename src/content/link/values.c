// Turns the text of an attribute into a number, a colour, a choice or a pointer.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "content/link/linker.h"

enum { LONGEST_TIME = 3600 * TICS_PER_SECOND };

bool value_error(const Value *value, const Suggestion *suggestion, const char *format, ...)
{
    char complaint[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(complaint, sizeof complaint, format, arguments);
    va_end(arguments);
    const char *best = suggestion ? suggestion->best : NULL;
    return report_error(value->linker->problems, attribute_place(value->node, value->field->name),
                        "%s=\"%.100s\": %s%s%s%s", value->field->name, value->text, complaint,
                        best ? "; did you mean \"" : "", best ? best : "", best ? "\"?" : "");
}

const char *next_part(Linker *linker, const char **rest, char separator)
{
    if (!*rest)
        return NULL;
    const char *start = *rest + strspn(*rest, BLANKS);
    const char *stop = separator ? strchr(start, separator) : NULL;
    size_t length = stop ? (size_t)(stop - start) : strlen(start);
    while (length && strchr(BLANKS, start[length - 1]))
        length--;
    *rest = stop ? stop + 1 : NULL;
    return arena_string(&linker->scratch, start, length);
}

// Reads a whole number and the blanks round it, and returns what follows.
static const char *scan_whole(const char *text, int *value)
{
    text += strspn(text, BLANKS);
    bool negative = *text == '-';
    text += *text == '-' || *text == '+';
    size_t digits = strspn(text, "0123456789");
    int64_t size = 0;
    for (size_t i = 0; i < digits && size <= INT32_MAX; i++)
        size = size * 10 + text[i] - '0';
    if (!digits || size > INT32_MAX)
        return NULL;
    *value = (int)(negative ? -size : size);
    text += digits;
    if (*text == '.') // "100.0" and "100.f" are whole too
        text += 1 + strspn(text + 1, "0");
    text += *text == 'f';
    return text + strspn(text, BLANKS);
}

bool parse_whole(const char *text, int *value)
{
    const char *rest = text ? scan_whole(text, value) : NULL;
    return rest && !*rest;
}

// How many numbers there were between the commas, or 0 if that is not all there was.
static int parse_wholes(const char *text, int *values, int most)
{
    for (int count = 0; count < most && (text = scan_whole(text, &values[count++]));) {
        if (!*text)
            return count;
        if (*text++ != ',')
            break;
    }
    return 0;
}

static bool parse_number(const char *text, Fixed *value)
{
    const char *rest = text ? fixed_parse(text, value) : NULL;
    return rest && !*rest;
}

static bool parse_time(const char *text, int *tics)
{
    const char *unit = text ? scan_whole(text, tics) : NULL;
    if (unit && names_match(unit, "t")) // an hour has more of them than a Fixed can hold
        return *tics >= 0 && *tics <= LONGEST_TIME;
    Fixed number = 0;
    const char *rest = text ? fixed_parse(text, &number) : NULL;
    if (!rest || number < 0)
        return false;
    bool in_tics = names_match(rest, "t");
    *tics = in_tics ? fixed_floor(number) : max_int(number > 0, fixed_mul(number, TICS_PER_SECOND));
    return (in_tics ? !fixed_fraction(number) : !*rest) && *tics <= LONGEST_TIME;
}

static bool parse_hex_color(const char *digits, Color *color)
{
    static const char hex[] = "0123456789abcdef";
    size_t length = strlen(digits);
    Color bits = 0;
    for (const char *digit = digits; *digit; digit++) {
        const char *found = strchr(hex, lower_case(*digit));
        if (!found)
            return false;
        bits =
            length == 3 ? bits << 8 | (Color)(found - hex) * 17 : bits << 4 | (Color)(found - hex);
    }
    *color = length == 8 ? bits >> 8 | bits << 24 : OPAQUE | bits;
    return length == 3 || length == 6 || length == 8;
}

bool parse_color(const char *text, Color *color)
{
    if (*text == '#')
        return parse_hex_color(text + 1, color);
    int parts[4] = {0, 0, 0, 255};
    if (parse_wholes(text, parts, 4) < 3 || (parts[0] | parts[1] | parts[2] | parts[3]) & ~255)
        return false;
    *color = (Color)parts[3] << 24 | parts[0] << 16 | parts[1] << 8 | parts[2];
    return true;
}

static bool check_limits(const Value *value, int64_t number, int unit)
{
    int64_t low = value->field->low, high = value->field->high;
    return (!low && !high) || (number >= low * unit && number <= high * unit) ||
           value_error(value, NULL, "must be from %d to %d", (int)low, (int)high);
}

// One number, or all of them. Anything between is more likely a decimal comma.
static bool read_wholes(const Value *value, const char *text, int *target, int count)
{
    int numbers[SKILLS] = {0}, given = parse_wholes(text, numbers, count);
    if (given != 1 && given != count)
        return count == 1 ? value_error(value, NULL, "not a whole number")
                          : value_error(value, NULL, "not one whole number, or %d of them", count);
    for (int i = 0; i < count; i++) {
        if (!check_limits(value, numbers[i % given], 1))
            return false;
        target[i] = numbers[i % given];
    }
    return true;
}

static bool read_number(const Value *value, const char *text, Fixed *target)
{
    Fixed number = 0;
    if (!parse_number(text, &number))
        return value_error(value, NULL, "not a number such as 1.5");
    return check_limits(value, number, FIXED_ONE) && (*target = number, true);
}

static bool read_point(const Value *value, const char *text, Point *point)
{
    return (parse_number(next_part(value->linker, &text, ','), &point->x) &&
            parse_number(next_part(value->linker, &text, ','), &point->y) && !text) ||
           value_error(value, NULL, "not two numbers such as 2.5,3.5");
}

static bool read_rect(const Value *value, const char *text, Rect *rect)
{
    int n[4] = {0}, count = parse_wholes(text, n, 4);
    bool sane = count == 2 || count == 4;
    for (int i = 0; i < count; i++)
        sane = sane && n[i] >= (i < 2 ? -MAX_IMAGE_SIDE : 0) && n[i] <= MAX_IMAGE_SIDE;
    if (sane)
        *rect = (Rect){n[0], n[1], n[2], n[3]};
    return sane || value_error(value, NULL, "not x,y or x,y,width,height in whole numbers");
}

// "a", or "a" and "b" round the separator.
static bool parse_range(Linker *linker, const char *text, char separator,
                        bool (*parse)(const char *, int *), Range *range)
{
    if (!parse(next_part(linker, &text, separator), &range->low))
        return false;
    range->high = range->low;
    return (!text || parse(next_part(linker, &text, '\0'), &range->high)) &&
           range->low <= range->high;
}

static bool read_range(const Value *value, const char *text, Range *range)
{
    bool timed = value->field->type == A_TIME_RANGE;
    if (!parse_range(value->linker, text, '~', timed ? parse_time : parse_whole, range))
        return value_error(value, NULL, "not a number, or a range such as 10~15");
    return check_limits(value, range->low, 1) && check_limits(value, range->high, 1);
}

static bool read_codes(const Value *value, const char *text, Codes *codes)
{
    *codes = (Codes){0};
    for (const char *part; (part = next_part(value->linker, &text, ','));) {
        Range run = {0};
        if (!parse_range(value->linker, part, '-', parse_whole, &run) || run.high > UINT16_MAX)
            return value_error(value, NULL, "not numbers up to 65535, such as 1,5-8");
        Range *slot = LIST_ADD(value->linker->arena, *codes);
        if (slot)
            *slot = run;
    }
    return true;
}

static bool read_choice(const Value *value, const char *text, const char *choices, int *chosen)
{
    const char *rest = choices, *choice = NULL;
    for (int i = 0; (choice = next_part(value->linker, &rest, ' ')); i++) {
        if (names_match(choice, text))
            return *chosen = i, true;
    }
    Suggestion suggestion = {text};
    for (rest = choices; (choice = next_part(value->linker, &rest, ' '));) {
        if (strlen(choice) > 2)
            suggestion_offer(&suggestion, choice);
    }
    return value_error(value, &suggestion, "must be one of: %s", choices);
}

static bool read_flag(const Value *value, const char *text, bool *flag)
{
    int choice = 0;
    return read_choice(value, text, "false true no yes 0 1", &choice) && (*flag = choice % 2, true);
}

static bool read_name(const Value *value, const char *name, void *target)
{
    const Element *element = value->field->element;
    void *definition = find_declared(value->linker, element, name);
    if (definition && value->field->names_landmark)
        ((ActorDef *)definition)->is_landmark = true;
    memcpy(target, &definition, sizeof definition);
    if (definition || !*name) // an empty name undoes an inherited one
        return true;
    Suggestion suggestion = {name};
    FOR_EACH (Declaration *const, other, declarations_of(value->linker, element)->list) {
        if ((*other)->definition)
            suggestion_offer(&suggestion, ((const Id *)(*other)->definition)->name);
    }
    return value_error(value, &suggestion, "there is no such %s", element->name);
}

static bool read_occasion(const Value *value, const char *name, const Occasion **target)
{
    int owner = value->field->owner;
    const Occasion *occasion = NULL;
    const char *choices = "";
    Suggestion suggestion = {name};
    for (int i = 0; (occasion = occasion_at(value->linker->game->rules->kits, i)); i++) {
        if (names_match(occasion->name, name))
            break;
        if (!(occasion->owners & owner) || !choices)
            continue;
        suggestion_offer(&suggestion, occasion->name);
        choices = arena_format(&value->linker->scratch, "%s %s", choices, occasion->name);
    }
    if (!occasion)
        return value_error(value, &suggestion, "must be one of:%s", choices ? choices : "");
    if (!(occasion->owners & owner))
        return report_error(value->linker->problems, node_place(value->node),
                            "on=\"%s\" never happens to %s", name,
                            owner == OF_MAP    ? "a map"
                            : owner == OF_TILE ? "a tile"
                                               : "an actor");
    *target = occasion;
    return true;
}

static void suggest_actions(Suggestion *suggestion, const Vocabulary *from, bool steers)
{
    const Action *action = NULL;
    for (int i = 0; (action = action_at(from, steers, i)); i++)
        suggestion_offer(suggestion, action->name);
}

static bool read_action(const Value *value, const char *name, const Action **action)
{
    const Game *game = value->linker->game;
    bool steers = value->field->type == A_CONTROLLER;
    if (strncmp(name, LUA_PREFIX, strlen(LUA_PREFIX)) == 0 && game->rules->runs_scripts)
        return (*action = read_scripted_action(value, name + strlen(LUA_PREFIX)));
    *action = steers ? game_find_controller(game, name) : game_find_action(game, name);
    if (*action || !*name)
        return true;
    Suggestion suggestion = {name};
    suggest_actions(&suggestion, game->rules, steers);
    suggest_actions(&suggestion, &game->registered, steers);
    return value_error(
        value, &suggestion, "the %s rules have no such %s%s", game->rules->name,
        steers ? "controller" : "action",
        value->linker->has_scripts ? ", and a script's needs \"" LUA_PREFIX "\" before it" : "");
}

void read_value(const Value *value, void *target)
{
    const Field *field = value->field;
    const char *whole = value->text, *text = next_part(value->linker, &whole, '\0');
    if (!text)
        return;
    switch (field->type) {
    case A_TEXT:
        *(const char **)target = value->text;
        read_blanks(value);
        break;
    case A_STATEMENTS:
    case A_CONDITION: *(const Code **)target = read_code(value, text); break;
    case A_FLAG: read_flag(value, text, target); break;
    case A_WHOLE: read_wholes(value, text, target, 1); break;
    case A_WHOLES: read_wholes(value, text, target, field->count); break;
    case A_NUMBER: read_number(value, text, target); break;
    case A_POINT: read_point(value, text, target); break;
    case A_RECT: read_rect(value, text, target); break;
    case A_RANGE:
    case A_TIME_RANGE: read_range(value, text, target); break;
    case A_CODES: read_codes(value, text, target); break;
    case A_CHOICE: read_choice(value, text, field->choices, target); break;
    case A_NAME: read_name(value, text, target); break;
    case A_OCCASION: read_occasion(value, text, target); break;
    case A_ACTION:
    case A_CONTROLLER: read_action(value, text, target); break;
    case A_TIME:
        if (!parse_time(text, target))
            value_error(value, NULL, "not seconds such as 0.5, or tics such as 6t, up to an hour");
        break;
    case A_COLOR:
        if (!parse_color(text, target))
            value_error(value, NULL, "not a colour such as #8b0000 or 139,0,0");
        break;
    default: read_asset_value(value, target); break;
    }
}

bool check_value(const Field *field, const char *text, RcProblems *problems)
{
    if (field->type < A_FLAG || field->type > A_CHOICE)
        return true;
    Linker linker = {.problems = problems};
    union {
        int wholes[SKILLS];
        Rect rect;
        Codes codes;
    } target = {0};
    int errors = problems->errors;
    linker.arena = &linker.scratch;
    read_value(&(Value){&linker, &(Node){"", "", ""}, field, text}, &target);
    arena_clear(&linker.scratch);
    return problems->errors == errors;
}
