// Tiled's files as trees of nodes, and the nodes that are made from them for the game.
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "author/tiled/reader.h"
#include "author/xml.h"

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

// The oldest encoding has an element for each cell. It becomes the same text as CSV.
static bool fold_cell(const Node *parent, const char *name, const char **attributes, Writer *text)
{
    if (strcmp(name, "tile") != 0 || !(node_is(parent, "data") || node_is(parent, "chunk")))
        return false;
    while (*attributes && strcmp(*attributes, "gid") != 0)
        attributes += 2;
    const char *gid = *attributes ? attributes[1] : "0";
    write_bytes(text, gid, strlen(gid));
    write_u8(text, ',');
    return true;
}

static Node *parse(Tiled *tiled, const char *name, Mention mention)
{
    Bytes contents = {0};
    if (!sources_read(tiled->sources, name, mention, &contents))
        return NULL;
    if (contents.size && *contents.data == '{') {
        tiled_error(tiled, in_file(name), "this is JSON: save it from Tiled as .tmx or .tsx");
        return NULL;
    }
    return xml_read_with_text(contents, name, mention.node->root, fold_cell, &tiled->scratch,
                              tiled->problems);
}

const Node *tiled_document(Tiled *tiled, Mention mention, const char *element)
{
    const char *name = mention_resolve(mention, tiled->arena, tiled->problems);
    const char *key = name ? arena_format(&tiled->scratch, "%s %s", element, name) : NULL;
    Node *top = key ? name_table_get(&tiled->files, key) : NULL;
    if (key && !top && (top = parse(tiled, name, mention)))
        name_table_set(&tiled->files, &tiled->scratch, key, top);
    if (top && node_is(top, element))
        return top;
    if (top)
        tiled_error(tiled, node_place(top), "the outermost element must be <%s>, not <%s>", element,
                    top->name);
    tiled->failed = true;
    return NULL;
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
static bool parse_decimal(const char *text, double *value)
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
    return count && !end[strspn(end, " ")] && fabs(*value) < 1e10;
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
            if (name && names_match((*node)->name, element) && !node_is_abstract(*node))
                suggestion_offer(&suggestion, name);
        }
    }
    const char *text =
        suggestion.best ? arena_format(&tiled->scratch, "; did you mean \"%s\"?", suggestion.best)
                        : NULL;
    return text ? text : "";
}

void *recall(Tiled *tiled, NameTable *table, uint64_t number, size_t size, bool *is_new)
{
    char key[2 * sizeof number + 1] = "";
    for (int i = 0; number; i++, number >>= 4)
        key[i] = (char)('a' + (number & 15));
    void *found = name_table_get(table, key);
    *is_new = !found;
    if (found)
        return found;
    const char *kept = arena_format(&tiled->scratch, "%s", key);
    found = arena_alloc(&tiled->scratch, 1, size);
    return kept && found && name_table_set(table, &tiled->scratch, kept, found) ? found : NULL;
}
