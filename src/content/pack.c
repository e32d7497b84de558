#include "content/pack.h"

#include <string.h>

const char *node_get(const Node *node, const char *attribute)
{
    FOR_EACH (const Attribute, given, node->attributes) {
        if (names_match(given->name, attribute))
            return given->value;
    }
    return NULL;
}

Place node_place(const Node *node)
{
    return at_line(node->file, node->line, node->column);
}

Place attribute_place(const Node *node, const char *attribute)
{
    FOR_EACH (const Attribute, given, node->attributes) {
        if (given->line && names_match(given->name, attribute))
            return at_line(node->file, given->line, given->column);
    }
    return node_place(node);
}

bool node_says_yes(const Node *node, const char *flag)
{
    const char *value = node_get(node, flag);
    char first = lower_case(value ? value[strspn(value, BLANKS)] : '0');
    return first == 't' || first == 'y' || first == '1'; // the linker checks the rest
}

bool tags_include(const char *words, const char *word, size_t length)
{
    while (words && *words) {
        size_t span = strcspn(words, " ");
        size_t same = 0;
        while (same < length && lower_case(word[same]) == words[same])
            same++;
        if (span == length && same == length)
            return true;
        words += span + (words[span] == ' ');
    }
    return false;
}

bool pack_wants(const Pack *pack, const Node *node)
{
    const char *wanted = node_get(node, "edition");
    while (wanted && *wanted) {
        size_t length = strcspn(wanted, BLANKS "|");
        if (length && tags_include(pack->tags, wanted, length))
            return true;
        wanted += length + (wanted[length] != '\0');
    }
    return !wanted;
}

// Adds one part of a path to the `length` bytes in `name`. False if it climbs above `floor`.
static bool descend(char *name, size_t *length, size_t floor, const char *part, size_t size)
{
    if (size == 2 && strncmp(part, "..", 2) == 0) {
        if (*length <= floor)
            return false;
        do
            --*length;
        while (*length > floor && name[*length - 1] != '/');
    } else if (size > 1 || (size == 1 && *part != '.')) {
        memcpy(name + *length, part, size);
        *length += size;
        name[(*length)++] = '/';
    }
    return true;
}

Mention node_mention(const Node *node, const char *attribute)
{
    return (Mention){node, attribute, node_get(node, attribute)};
}

const char *mention_resolve(Mention mention, Arena *arena, RcProblems *problems)
{
    const Node *node = mention.node;
    const char *path = mention.path;
    if (!path) {
        report_error(problems, node_place(node), "<%s> needs the attribute \"%s\"", node->name,
                     mention.attribute);
        return NULL;
    }
    const char *slash = strrchr(node->file, '/');
    size_t length = slash ? (size_t)(slash + 1 - node->file) : 0, floor = strlen(node->root);
    char *name = arena_alloc(arena, length + strlen(path) + 2, 1);
    if (!name)
        return NULL;
    memcpy(name, node->file, length);
    bool inside = *path && *path != '/' && *path != '\\' && path[1] != ':';
    for (const char *part = path; inside && *part;) {
        size_t size = strcspn(part, "/\\");
        inside = descend(name, &length, floor, part, size);
        part += size + (part[size] != '\0');
    }
    if (!inside || length <= floor) {
        report_error(problems, attribute_place(node, mention.attribute),
                     "\"%s\" is not a file inside the game's folder", path);
        return NULL;
    }
    name[length - 1] = '\0';
    return name;
}
