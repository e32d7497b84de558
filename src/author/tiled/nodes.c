// The values in the nodes of Tiled's files, and the nodes that are made from them for the game.
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "author/tiled/reader.h"

bool tiled_error(Tiled *tiled, Place place, const char *format, ...)
{
    char message[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    tiled->failed = true;
    return report_error(tiled->problems, place, "%s", message);
}

bool node_is(const Node *node, const char *name)
{
    return strcmp(node->name, name) == 0;
}

bool name_is_among(const char *name, const char *words)
{
    for (const char *word = words; *word; word += *word == ' ') {
        const char *letter = name;
        while (*word && *word != ' ' && lower_case(*letter) == *word)
            letter++, word++;
        if (!*letter && (!*word || *word == ' '))
            return true;
        word += strcspn(word, " ");
    }
    return false;
}

const Node *node_child(const Node *node, const char *name)
{
    for (int i = 0; node && i < node->children.count; i++) {
        if (node_is(node->children.items[i], name))
            return node->children.items[i];
    }
    return NULL;
}

const char *tiled_class(const Node *node)
{
    const char *class = node ? node_get(node, "class") : NULL;
    class = node && (!class || !*class) ? node_get(node, "type") : class;
    return class && *class ? class : NULL;
}

// strtod would follow the locale of a program that embeds the engine.
const char *scan_decimal(const char *text, double *value)
{
    text += strspn(text, " ");
    double sign = *text == '-' ? -1 : 1, digits = 0, exponent = 0;
    text += *text == '-' || *text == '+';
    int count = 0;
    for (bool fraction = false; (*text >= '0' && *text <= '9') || (*text == '.' && !fraction);
         text++) {
        fraction |= *text == '.';
        if (*text == '.')
            continue;
        digits = digits * 10 + (*text - '0');
        exponent -= fraction;
        count++;
    }
    char *end = (char *)text;
    if (*text == 'e' || *text == 'E')
        exponent += (double)strtol(text + 1, &end, 10);
    *value = sign * (exponent < 0 ? digits / pow(10, -exponent) : digits * pow(10, exponent));
    return count && fabs(*value) < 1e10 ? end + strspn(end, " ") : NULL;
}

bool parse_decimal(const char *text, double *value)
{
    const char *rest = scan_decimal(text, value);
    return rest && !*rest;
}

double tiled_number(Tiled *tiled, const Node *node, const char *attribute, double otherwise)
{
    const char *text = node ? node_get(node, attribute) : NULL;
    double value = 0;
    if (text && parse_decimal(text, &value))
        return value;
    if (text)
        tiled_error(tiled, attribute_place(node, attribute), "%s=\"%.100s\": not a number",
                    attribute, text);
    return otherwise;
}

double tiled_optional_number(Tiled *tiled, const Node *node, const char *attribute,
                             double otherwise)
{
    const char *text = node ? node_get(node, attribute) : NULL;
    double value = 0;
    if (text && parse_decimal(text, &value))
        return value;
    if (text)
        report_warning(tiled->problems, attribute_place(node, attribute),
                       "%s=\"%.100s\": not a number, so it is left out", attribute, text);
    return otherwise;
}

const char *tiled_decimal(Tiled *tiled, double value)
{
    enum { LARGEST = 30000 };
    long long scaled = llround(fmin(fabs(value), LARGEST) * 10000);
    char *text = arena_format(&tiled->scratch, "%s%lld.%04lld", value < 0 ? "-" : "",
                              scaled / 10000, scaled % 10000);
    for (size_t end = text ? strlen(text) - 1 : 0;
         text && text[end] == '0' && text[end - 1] != '.';)
        text[end--] = '\0';
    return text ? text : "0";
}

int64_t tiled_whole(Tiled *tiled, const Node *node, const char *attribute, int64_t low,
                    int64_t high, int64_t otherwise)
{
    const char *text = node_get(node, attribute);
    double value = (double)otherwise;
    if ((!text || parse_decimal(text, &value)) && value == floor(value) && value >= (double)low &&
        value <= (double)high)
        return (int64_t)value;
    if (text)
        tiled_error(tiled, attribute_place(node, attribute),
                    "%s=\"%.100s\": not a whole number from %lld to %lld", attribute, text,
                    (long long)low, (long long)high);
    else
        tiled_error(tiled, node_place(node), "<%s> needs the attribute \"%s\"", node->name,
                    attribute);
    return low;
}

Node *node_add(Tiled *tiled, Node *parent, const char *name, const Node *origin)
{
    Node node = {name, origin->file, origin->root, origin->line, origin->column};
    Node *copy = arena_copy(tiled->arena, &node, sizeof node);
    Node **slot = copy ? LIST_ADD(tiled->arena, parent->children) : NULL;
    return slot ? *slot = copy : NULL;
}

void node_set(Tiled *tiled, Node *node, const char *attribute, const char *value)
{
    if (!node || !value)
        return;
    Attribute copy = {arena_format(tiled->arena, "%s", attribute),
                      arena_format(tiled->arena, "%s", value)};
    if (!copy.name || !copy.value)
        return;
    FOR_EACH (Attribute, given, node->attributes) {
        if (names_match(given->name, attribute)) {
            *given = copy;
            return;
        }
    }
    Attribute *slot = LIST_ADD(tiled->arena, node->attributes);
    if (slot)
        *slot = copy;
}

const char *suggest_class(Tiled *tiled, const char *element, const char *class)
{
    Suggestion suggestion = {class};
    FOR_EACH (Node *const, layer, tiled->sources->game->pack.layers) {
        FOR_EACH (Node *const, node, (*layer)->children) {
            const char *name = node_get(*node, "name");
            if (name && names_match((*node)->name, element) && !node_says_yes(*node, "abstract"))
                suggestion_offer(&suggestion, name);
        }
    }
    const char *text =
        suggestion.best ? arena_format(&tiled->scratch, "; did you mean \"%s\"?", suggestion.best)
                        : NULL;
    return text ? text : "";
}

void *recall_named(NameTable *table, Arena *arena, const char *key, size_t size, bool *is_new)
{
    void *found = key ? name_table_get(table, key) : NULL;
    *is_new = !found;
    if (found || !key)
        return found;
    const char *kept = arena_format(arena, "%s", key);
    found = arena_alloc(arena, 1, size);
    return kept && found && name_table_set(table, arena, kept, found) ? found : NULL;
}

void *recall(Tiled *tiled, NameTable *table, uint64_t number, size_t size, bool *is_new)
{
    char key[2 * sizeof number + 1] = "";
    for (int i = 0; number; i++, number >>= 4)
        key[i] = (char)('a' + (number & 15));
    return recall_named(table, &tiled->scratch, key, size, is_new);
}
