// Changing a markup as its maker would have by hand, and copying tags out of one.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "author/markup.h"
#include "base/utf8.h"

#define SPACES " \t"
#define LINE_ENDS "\r\n"

enum { LONGEST_LINE = 120 }; // a new attribute that would pass this column starts another line

static void note_change(Markup *markup)
{
    markup->is_changed = true;
    markup->are_lines_known = false;
}

// Moves what has been written into the markup. NULL if memory ran out.
static const char *keep(Markup *markup, Writer *text)
{
    markup->arena.failed |= text->failed;
    const char *kept =
        text->failed ? NULL : arena_string(&markup->arena, (const char *)text->data, text->size);
    writer_free(text);
    return kept;
}

static void write_text(Writer *writer, const char *text)
{
    write_bytes(writer, text, strlen(text));
}

// ---- Lines --------------------------------------------------------------------------------------

static bool is_line_end(char letter)
{
    return letter == '\r' || letter == '\n';
}

static bool has_line_end(const char *from, const char *to)
{
    return from + strcspn(from, LINE_ENDS) < to;
}

static const char *trailing_spaces(const char *text)
{
    const char *at = text + strlen(text);
    while (at > text && strchr(SPACES, at[-1]))
        at--;
    return at;
}

static bool starts_line(const Tag *tag)
{
    const char *spaces = trailing_spaces(tag->before);
    return spaces > tag->before ? is_line_end(spaces[-1]) : !tag->parent;
}

// That of the line on which the tag stands.
static const char *indentation(const Tag *tag)
{
    if (starts_line(tag) || !tag->parent)
        return trailing_spaces(tag->before);
    for (int i = tag_index(tag) - 1; i >= 0; i--) {
        if (starts_line(tag->parent->children.items[i]))
            return trailing_spaces(tag->parent->children.items[i]->before);
    }
    return indentation(tag->parent);
}

// How much deeper than their parents the file's tags stand.
static const char *indentation_step(const Markup *markup)
{
    size_t outer = strlen(indentation(markup->root));
    FOR_EACH (Tag *const, child, markup->root->children) {
        const char *spaces = trailing_spaces((*child)->before);
        if (starts_line(*child) && strlen(spaces) >= outer)
            return spaces + outer;
    }
    return "  ";
}

// Where the first line of the text between two tags ends, passing over comments and the like. NULL
// if it is all one line.
static const char *first_line_end(const char *gap)
{
    while (gap && *gap && !is_line_end(*gap)) {
        if (strncmp(gap, "<!--", 4) == 0)
            gap = strstr(gap + 4, "-->");
        else if (*gap == '<')
            gap = strstr(gap, gap[1] == '?' ? "?>" : "]]>");
        else
            gap++;
    }
    return gap && *gap ? gap : NULL;
}

// A change of indentation, and of line ends.
typedef struct {
    const char *from, *to, *line_end;
} Shift;

// In a tag, the spaces between quotes stay, since they are part of a value.
static void write_shifted(Writer *writer, const char *text, Shift shift, bool is_tag)
{
    for (char quote = 0; *text;) {
        char letter = *text++;
        if (!is_line_end(letter)) {
            if (is_tag && (quote ? letter == quote : letter == '"' || letter == '\''))
                quote = (char)(quote ? 0 : letter);
            write_u8(writer, (uint8_t)letter);
            continue;
        }
        text += letter == '\r' && *text == '\n';
        write_text(writer, shift.line_end);
        if (quote || is_line_end(*text))
            continue;
        for (const char *old = shift.from; *old && *old == *text; old++)
            text++;
        write_text(writer, shift.to);
    }
}

// ---- Attributes ---------------------------------------------------------------------------------

// Places in a start tag. Past the last attribute, `value` is NULL and `space` is where that ends.
typedef struct {
    const char *space, *name, *value, *end;
} Written;

static Written written_at(const char *space)
{
    const char *name = space + strspn(space, BLANKS), *quote = strpbrk(name, "\"'");
    if (!quote)
        return (Written){space, name};
    return (Written){space, name, quote + 1, strchr(quote + 1, *quote) + 1};
}

// An attribute that only the DOCTYPE gives comes after all that are written.
static Written find_written(const Tag *tag, int index)
{
    Written written = written_at(tag->start + strcspn(tag->start, BLANKS "/>"));
    while (index-- > 0 && written.value)
        written = written_at(written.end);
    return written;
}

static int count_written(const Tag *tag)
{
    int count = 0;
    for (Written written = find_written(tag, 0); written.value; written = written_at(written.end))
        count++;
    return count;
}

static bool is_on_new_line(Written written)
{
    return has_line_end(written.space, written.name);
}

// Without what XML cannot hold. NULL if memory ran out.
static const char *keep_value(Markup *markup, const char *value)
{
    Writer text = {0};
    while (*value) {
        char bytes[LONGEST_UTF8];
        uint32_t code = utf8_next(&value);
        if (code < ' ' ? strchr(BLANKS, (int)code) != NULL : code != 0xfffe && code != 0xffff)
            write_bytes(&text, bytes, (size_t)utf8_put(bytes, code));
    }
    return keep(markup, &text);
}

static void write_value(Writer *writer, const char *value, char quote)
{
    for (; *value; value++) {
        if (*value == quote)
            write_text(writer, quote == '"' ? "&quot;" : "&apos;");
        else if (*value == '"' || *value == '>')
            write_u8(writer, (uint8_t)*value);
        else
            xml_write_text(writer, (char[]){*value, 0});
    }
}

static size_t column_at(const Tag *tag, const char *place)
{
    const char *line = place;
    while (line > tag->start && !is_line_end(line[-1]))
        line--;
    return (size_t)(place - line) + (line == tag->start ? strlen(indentation(tag)) : 0);
}

// What parts a new attribute of some length from those that the tag has.
static void write_separator(Writer *writer, const Tag *tag, size_t length)
{
    Written first = find_written(tag, 0), at = first, wrapped = {0};
    bool is_one_a_line = true;
    for (; at.value; at = written_at(at.end)) {
        if (is_on_new_line(at))
            wrapped = at;
        else if (at.name != first.name)
            is_one_a_line = false;
    }
    bool is_long = first.value && column_at(tag, at.space) + length > LONGEST_LINE;
    if (wrapped.value && (is_one_a_line || is_long))
        write_bytes(writer, wrapped.space, (size_t)(wrapped.name - wrapped.space));
    else if (is_long && starts_line(tag))
        write_format(writer, "%s%s%*s", tag->markup->line_end, indentation(tag),
                     (int)(first.name - tag->start), "");
    else
        write_u8(writer, ' ');
}

// Replaces a part of the start tag with what has been written. False if memory ran out.
static bool splice(Tag *tag, const char *from, const char *to, Writer *middle)
{
    Writer start = {.failed = middle->failed};
    write_bytes(&start, tag->start, (size_t)(from - tag->start));
    write_bytes(&start, middle->data, middle->size);
    write_text(&start, to);
    writer_free(middle);
    const char *kept = keep(tag->markup, &start);
    if (kept) {
        tag->start = kept;
        note_change(tag->markup);
    }
    return kept;
}

static void forget_attribute(Tag *tag, int index)
{
    TagAttribute *items = tag->attributes.items;
    memmove(items + index, items + index + 1,
            (size_t)(--tag->attributes.count - index) * sizeof *items);
}

static void remove_attribute(Tag *tag, int index)
{
    Written written = find_written(tag, index);
    if (!written.value)
        return;
    // The next attribute takes its place if that keeps the lines as they are.
    Written next = written_at(written.end);
    bool is_replaced = next.value && (index == 0 || !is_on_new_line(next));
    if (is_replaced ? splice(tag, written.name, next.name, &(Writer){0})
                    : splice(tag, written.space, written.end, &(Writer){0}))
        forget_attribute(tag, index);
}

// `implied` is its index if the DOCTYPE gives it a default, or else -1.
static void add_attribute(Tag *tag, const char *attribute, const char *value, int implied)
{
    Arena *arena = &tag->markup->arena;
    const char *name = arena_string(arena, attribute, strlen(attribute));
    LIST_RESERVE(arena, tag->attributes, tag->attributes.count + 1);
    if (!name || tag->attributes.capacity == tag->attributes.count)
        return;
    int count = count_written(tag);
    Written last = find_written(tag, count - 1);
    char quote = (char)(last.value ? last.value[-1] : '"');
    const char *end = last.value ? last.end : last.space;
    Writer text = {0};
    write_separator(&text, tag, strlen(name) + strlen(value) + strlen(" =''/>"));
    write_format(&text, "%s=%c", name, quote);
    write_value(&text, value, quote);
    write_u8(&text, (uint8_t)quote);
    if (!splice(tag, end, end, &text))
        return;
    if (implied >= 0)
        forget_attribute(tag, implied);
    TagAttribute *slot = tag->attributes.items + count;
    memmove(slot + 1, slot, (size_t)(tag->attributes.count++ - count) * sizeof *slot);
    *slot = (TagAttribute){name, value};
}

static void change_attribute(Tag *tag, int index, const char *value)
{
    TagAttribute *attribute = &tag->attributes.items[index];
    Written written = find_written(tag, index);
    if (!written.value) {
        add_attribute(tag, attribute->name, value, index);
        return;
    }
    Writer text = {0};
    write_value(&text, value, written.value[-1]);
    if (splice(tag, written.value, written.end - 1, &text))
        attribute->value = value;
}

static int attribute_index(const Tag *tag, const char *attribute)
{
    for (int i = 0; i < tag->attributes.count; i++) {
        if (names_match(tag->attributes.items[i].name, attribute))
            return i;
    }
    return -1;
}

void tag_set(Tag *tag, const char *attribute, const char *value)
{
    int index = attribute_index(tag, attribute);
    if (!value) {
        if (index >= 0)
            remove_attribute(tag, index);
        return;
    }
    if (index >= 0 && strcmp(tag->attributes.items[index].value, value) == 0)
        return;
    value = keep_value(tag->markup, value);
    if (value && index < 0)
        add_attribute(tag, attribute, value, -1);
    else if (value)
        change_attribute(tag, index, value);
}

void tag_set_format(Tag *tag, const char *attribute, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)max_int(vsnprintf(NULL, 0, format, arguments), 0) + 1;
    va_end(arguments);
    Arena arena = {0};
    char *value = arena_alloc(&arena, size, 1);
    if (value) {
        va_start(arguments, format);
        vsnprintf(value, size, format, arguments);
        va_end(arguments);
        tag_set(tag, attribute, value);
    }
    tag->markup->arena.failed |= arena.failed;
    arena_clear(&arena);
}

// ---- Copies -------------------------------------------------------------------------------------

// With the values that entities and defaults have given it.
static void write_plain_start(Writer *xml, const Tag *tag)
{
    write_format(xml, "<%s", tag->name);
    FOR_EACH (const TagAttribute, attribute, tag->attributes) {
        write_format(xml, " %s=\"", attribute->name);
        write_value(xml, attribute->value, '"');
        write_u8(xml, '"');
    }
    write_text(xml, *tag->end ? ">" : "/>");
}

static void write_copy(Writer *xml, const Tag *tag, Shift shift)
{
    bool may_lean = tag->markup->has_doctype; // on declarations that the copy will not have
    if (may_lean)
        write_plain_start(xml, tag);
    else
        write_shifted(xml, tag->start, shift, true);
    FOR_EACH (Tag *const, child, tag->children) {
        if (!may_lean || !strchr((*child)->before, '&'))
            write_shifted(xml, (*child)->before, shift, false);
        write_copy(xml, *child, shift);
    }
    if (!may_lean || !strchr(tag->inside, '&'))
        write_shifted(xml, tag->inside, shift, false);
    write_shifted(xml, tag->end, shift, true);
}

void tag_write(const Tag *tag, Writer *xml)
{
    write_copy(xml, tag, (Shift){indentation(tag), "", "\n"});
}

static const char *keep_shifted(Markup *markup, const char *text, Shift shift, bool is_tag)
{
    Writer shifted = {0};
    write_shifted(&shifted, text, shift, is_tag);
    return keep(markup, &shifted);
}

// Copies a tag of another markup, to stand on a line with this indentation. It has no `before` yet.
// NULL if memory ran out.
static Tag *adopt(Markup *markup, const Tag *model, const char *indent)
{
    Arena *arena = &markup->arena;
    Tag *tag = ARENA_NEW(arena, Tag, 1);
    const char *deeper = arena_format(arena, "%s%s", indent, indentation_step(markup));
    if (arena->failed)
        return NULL;
    *tag = (Tag){arena_format(arena, "%s", model->name), .markup = markup};
    Shift shift = {indentation(model), indent, markup->line_end};
    bool is_packed = model->children.count && !*model->inside;
    tag->start = keep_shifted(markup, model->start, shift, true);
    tag->inside = keep_shifted(markup, is_packed ? "\n" : model->inside, shift, false);
    tag->end = keep_shifted(markup, model->end, shift, true);
    LIST_RESERVE(arena, tag->attributes, model->attributes.count);
    LIST_RESERVE(arena, tag->children, model->children.count);
    for (int i = 0; i < model->attributes.count && !arena->failed; i++) {
        TagAttribute given = model->attributes.items[i];
        tag->attributes.items[tag->attributes.count++] = (TagAttribute){
            arena_format(arena, "%s", given.name), arena_format(arena, "%s", given.value)};
    }
    FOR_EACH (Tag *const, original, model->children) {
        Tag *child = adopt(markup, *original, deeper);
        if (!child)
            return NULL;
        const char *before = *(*original)->before ? (*original)->before : "\n";
        Shift inner = {indentation(*original), deeper, markup->line_end};
        child->before = keep_shifted(markup, before, inner, false);
        child->parent = tag;
        tag->children.items[tag->children.count++] = child;
    }
    return arena->failed ? NULL : tag;
}

// ---- Children -----------------------------------------------------------------------------------

// The text before a child, or with the number of children, after the last.
static const char **gap_at(Tag *parent, int index)
{
    return index < parent->children.count ? &parent->children.items[index]->before
                                          : &parent->inside;
}

// The child whose layout one at `index` follows, or NULL.
static const Tag *neighbour_at(const Tag *parent, int index)
{
    return parent->children.count ? parent->children.items[max_int(index - 1, 0)] : NULL;
}

// NULL if memory ran out.
static const char *indentation_at(const Tag *parent, int index)
{
    const Tag *neighbour = neighbour_at(parent, index);
    if (neighbour && (starts_line(neighbour) || indentation(neighbour) != indentation(parent)))
        return indentation(neighbour);
    return arena_format(&parent->markup->arena, "%s%s", indentation(parent),
                        indentation_step(parent->markup));
}

// Gives an end tag to one that closes itself. False if memory ran out.
static bool open_up(Tag *tag)
{
    Arena *arena = &tag->markup->arena;
    int kept = (int)(find_written(tag, tag->attributes.count).space - tag->start);
    const char *start = arena_format(arena, "%.*s>", kept, tag->start);
    const char *end = arena_format(arena, "</%s>", tag->name);
    if (start && end) {
        tag->start = start;
        tag->end = end;
    }
    return start && end;
}

static void close_up(Tag *tag)
{
    const char *start =
        arena_format(&tag->markup->arena, "%.*s/>", (int)strlen(tag->start) - 1, tag->start);
    if (start) {
        tag->start = start;
        tag->inside = tag->end = "";
    }
}

// A comment at the end of the line before stays there, and one above the next child stays with it.
// False if memory ran out.
static bool attach(Tag *parent, int index, Tag *tag)
{
    Arena *arena = &parent->markup->arena;
    const Tag *neighbour = neighbour_at(parent, index);
    const char *line_end = parent->markup->line_end, *indent = indentation_at(parent, index);
    const char **gap = gap_at(parent, index), *after = first_line_end(*gap);
    int kept = after ? (int)(after - *gap) : 0;
    if (!after && neighbour && !starts_line(neighbour)) {
        line_end = "";
        indent = trailing_spaces(neighbour->before);
    }
    if (!after)
        after =
            neighbour ? *gap : arena_format(arena, "%s%s%s", *gap, line_end, indentation(parent));
    const char *before =
        indent ? arena_format(arena, "%.*s%s%s", kept, *gap, line_end, indent) : NULL;
    LIST_RESERVE(arena, parent->children, parent->children.count + 1);
    if (arena->failed || (!*parent->end && !open_up(parent)))
        return false;
    *gap = after;
    tag->before = before;
    tag->parent = parent;
    Tag **slot = parent->children.items + index;
    memmove(slot + 1, slot, (size_t)(parent->children.count++ - index) * sizeof(Tag *));
    *slot = tag;
    note_change(parent->markup);
    return true;
}

// False if memory ran out.
static bool detach(Tag *tag)
{
    Tag *parent = tag->parent;
    int index = tag_index(tag);
    const char **gap = gap_at(parent, index + 1), *after = *gap;
    const char *cut = trailing_spaces(tag->before), *rest = after + strspn(after, SPACES);
    bool is_followed = *rest ? !is_line_end(*rest) : gap != &parent->inside;
    if (starts_line(tag) && is_followed) { // what follows on its line takes its place
        cut += strlen(cut);
        after = rest;
    } else if (starts_line(tag)) {
        cut -= cut - tag->before >= 2 && strncmp(cut - 2, "\r\n", 2) == 0 ? 2 : 1;
        after = rest;
    }
    int kept = (int)(cut - tag->before);
    const char *joined =
        kept ? arena_format(&tag->markup->arena, "%.*s%s", kept, tag->before, after) : after;
    if (!joined)
        return false;
    *gap = joined;
    Tag **slot = parent->children.items + index;
    memmove(slot, slot + 1, (size_t)(--parent->children.count - index) * sizeof(Tag *));
    tag->parent = NULL;
    note_change(tag->markup);
    return true;
}

Tag *tag_insert(Tag *parent, int index, const char *xml)
{
    index = clamp_int(index, 0, parent->children.count);
    Markup *given = markup_read_noting((Bytes){(const uint8_t *)xml, strlen(xml)},
                                       &parent->markup->arena.failed);
    const char *indent = given ? indentation_at(parent, index) : NULL;
    Tag *tag = indent ? adopt(parent->markup, given->root, indent) : NULL;
    markup_free(given);
    return tag && attach(parent, index, tag) ? tag : NULL;
}

Tag *tag_add(Tag *parent, const char *xml)
{
    char name[64] = "";
    sscanf(xml, " <%63[^/>" BLANKS "]", name);
    int index = parent->children.count;
    while (index > 0 && !tag_is(parent->children.items[index - 1], name))
        index--;
    return tag_insert(parent, index ? index : parent->children.count, xml);
}

void tag_remove(Tag *tag)
{
    Tag *parent = tag->parent;
    if (!parent || !detach(tag))
        return;
    if (parent->parent && !parent->children.count &&
        !parent->inside[strspn(parent->inside, BLANKS)])
        close_up(parent);
}

void tag_move(Tag *tag, int index)
{
    Tag *parent = tag->parent;
    if (!parent || tag->markup->arena.failed)
        return;
    index = clamp_int(index, 0, parent->children.count - 1);
    if (index != tag_index(tag) && detach(tag))
        attach(parent, index, tag);
}
