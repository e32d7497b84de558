// Reading, writing and looking at a markup. markup_edit.c changes one.
#include "author/markup.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum { LEAD_SURROGATE = 0xd800, TRAIL_SURROGATE = 0xdc00, BEYOND_16_BITS = 0x10000 };

// ---- Reading ------------------------------------------------------------------------------------

// Cuts a file into the pieces of text that its tags keep.
typedef struct {
    Markup *markup;
    XmlSource source;
    Bytes file;
    size_t at;
    char *room; // for all the pieces that are left
} Cutter;

static bool is_wide(XmlEncoding encoding)
{
    return encoding == XML_UTF16_LITTLE || encoding == XML_UTF16_BIG;
}

static uint32_t read_unit(Reader *reader, XmlEncoding encoding)
{
    uint32_t first = read_u8(reader);
    if (!is_wide(encoding))
        return first;
    uint32_t second = read_u8(reader);
    return encoding == XML_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t read_character(Reader *reader, XmlEncoding encoding)
{
    uint32_t code = read_unit(reader, encoding);
    if ((code & ~0x3ffU) != LEAD_SURROGATE)
        return code;
    return BEYOND_16_BITS + ((code & 0x3ff) << 10 | (read_unit(reader, encoding) & 0x3ff));
}

// The text from the last cut up to an offset.
static const char *cut(Cutter *cutter, size_t to)
{
    Reader reader = {{cutter->file.data + cutter->at, to - cutter->at}};
    char *piece = cutter->room;
    if (cutter->source.encoding == XML_UTF8) {
        memcpy(piece, reader.bytes.data, reader.bytes.size);
        cutter->room += reader.bytes.size;
    } else {
        while (reader_left(&reader) && !reader.failed)
            cutter->room +=
                utf8_put(cutter->room, read_character(&reader, cutter->source.encoding));
    }
    *cutter->room++ = 0;
    cutter->at = to;
    return piece;
}

static Tag *cut_tag(Cutter *cutter, const Node *node, Tag *parent)
{
    Arena *arena = &cutter->markup->arena;
    XmlTags spans = cutter->source.elements.items[node->ordinal - 1];
    Tag *tag = ARENA_NEW(arena, Tag, 1);
    if (!tag)
        return NULL;
    *tag = (Tag){node->name, .parent = parent, .markup = cutter->markup};
    tag->before = cut(cutter, spans.start.from);
    tag->start = cut(cutter, spans.start.to);
    LIST_RESERVE(arena, tag->attributes, node->attributes.count);
    LIST_RESERVE(arena, tag->children, node->children.count);
    if (*tag->start != '<' || arena->failed)
        return NULL;
    FOR_EACH (const Attribute, given, node->attributes)
        tag->attributes.items[tag->attributes.count++] = (TagAttribute){given->name, given->value};
    FOR_EACH (Node *const, child, node->children) {
        Tag *made = cut_tag(cutter, *child, tag);
        if (!made)
            return NULL;
        tag->children.items[tag->children.count++] = made;
    }
    tag->inside = cut(cutter, spans.end.from);
    tag->end = cut(cutter, spans.end.to);
    return tag;
}

// The first that the file has.
static const char *find_line_end(Bytes file, XmlEncoding encoding)
{
    for (Reader reader = {file}; !reader.failed;) {
        uint32_t unit = read_unit(&reader, encoding);
        if (unit == '\r')
            return read_unit(&reader, encoding) == '\n' ? "\r\n" : "\r";
        if (unit == '\n')
            break;
    }
    return "\n";
}

Markup *markup_read(Bytes file)
{
    return markup_read_noting(file, &(bool){false});
}

Markup *markup_read_noting(Bytes file, bool *ran_short)
{
    Markup *markup = calloc(1, sizeof *markup);
    *ran_short |= !markup;
    if (!markup)
        return NULL;
    Cutter cutter = {markup, .file = file};
    const Node *top = xml_read_with_source(file, &cutter.source, &markup->arena);
    if (top) {
        size_t text = file.size * (cutter.source.encoding == XML_UTF8 ? 1 : 2);
        size_t zeros = 4 * (size_t)cutter.source.elements.count + 1;
        cutter.room = ARENA_NEW(&markup->arena, char, text + zeros);
    }
    markup->root = top && cutter.room ? cut_tag(&cutter, top, NULL) : NULL;
    if (!markup->root) {
        *ran_short |= markup->arena.failed;
        markup_free(markup);
        return NULL;
    }
    markup->tail = cut(&cutter, file.size);
    markup->encoding = cutter.source.encoding;
    markup->line_end = find_line_end(file, markup->encoding);
    markup->has_doctype = strstr(markup->root->before, "<!DOCTYPE");
    return markup;
}

void markup_free(Markup *markup)
{
    if (markup)
        arena_clear(&markup->arena);
    free(markup);
}

// ---- Writing ------------------------------------------------------------------------------------

static void write_unit(Writer *file, uint32_t unit, XmlEncoding encoding)
{
    write_u16(file, (uint16_t)(encoding == XML_UTF16_BIG ? unit << 8 | unit >> 8 : unit));
}

static void write_character(Writer *file, uint32_t code, XmlEncoding encoding)
{
    if (is_wide(encoding) && code >= BEYOND_16_BITS) {
        write_unit(file, LEAD_SURROGATE | (code - BEYOND_16_BITS) >> 10, encoding);
        write_unit(file, TRAIL_SURROGATE | (code & 0x3ff), encoding);
    } else if (is_wide(encoding)) {
        write_unit(file, code, encoding);
    } else if (code <= (encoding == XML_LATIN1 ? 0xffU : 0x7fU)) {
        write_u8(file, (uint8_t)code);
    } else {
        write_format(file, "&#%u;", (unsigned)code);
    }
}

static void write_piece(Writer *file, const char *text, XmlEncoding encoding)
{
    if (encoding == XML_UTF8) {
        write_bytes(file, text, strlen(text));
        return;
    }
    while (*text)
        write_character(file, utf8_next(&text), encoding);
}

static void write_tag(Writer *file, const Tag *tag, XmlEncoding encoding)
{
    write_piece(file, tag->before, encoding);
    write_piece(file, tag->start, encoding);
    FOR_EACH (Tag *const, child, tag->children)
        write_tag(file, *child, encoding);
    write_piece(file, tag->inside, encoding);
    write_piece(file, tag->end, encoding);
}

void markup_write(const Markup *markup, Writer *file)
{
    write_tag(file, markup->root, markup->encoding);
    write_piece(file, markup->tail, markup->encoding);
}

// ---- Looking ------------------------------------------------------------------------------------

const char *tag_get(const Tag *tag, const char *attribute)
{
    for (int i = 0; tag && i < tag->attributes.count; i++) {
        if (names_match(tag->attributes.items[i].name, attribute))
            return tag->attributes.items[i].value;
    }
    return NULL;
}

bool tag_is(const Tag *tag, const char *name)
{
    return tag && names_match(tag->name, name);
}

Tag *tag_child(const Tag *tag, const char *name)
{
    for (int i = 0; tag && i < tag->children.count; i++) {
        if (tag_is(tag->children.items[i], name))
            return tag->children.items[i];
    }
    return NULL;
}

int tag_index(const Tag *tag)
{
    int index = tag->parent ? tag->parent->children.count - 1 : -1;
    while (index >= 0 && tag->parent->children.items[index] != tag)
        index--;
    return index;
}

static int count_line_ends(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += *text == '\n' || (*text == '\r' && text[1] != '\n');
    return count;
}

// Takes the line on which the text before the tag starts, and returns that on which the tag ends.
static int number_lines(Tag *tag, int line)
{
    tag->line = line + count_line_ends(tag->before);
    line = tag->line + count_line_ends(tag->start);
    FOR_EACH (Tag *, child, tag->children)
        line = number_lines(*child, line);
    return line + count_line_ends(tag->inside) + count_line_ends(tag->end);
}

int tag_line(const Tag *tag)
{
    if (!tag->markup->are_lines_known)
        number_lines(tag->markup->root, 1);
    tag->markup->are_lines_known = true;
    return tag->line;
}
