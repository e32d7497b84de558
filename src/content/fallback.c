#include "content/fallback.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum { CODE_SIZE = 2, COMPOSITION_SIZE = 3 * CODE_SIZE };

// ---- Kinds of character -------------------------------------------------------------------------

bool is_among(uint32_t code, const CodeRange *ranges, int count)
{
    for (int i = 0; i < count && code >= ranges[i].first; i++) {
        if (code <= ranges[i].last)
            return true;
    }
    return false;
}

bool is_mark(uint32_t code)
{
    static const CodeRange marks[] = {{0x300, 0x36f}, {0x3099, 0x309a}};
    return IS_AMONG(code, marks);
}

bool is_invisible(uint32_t code)
{
    static const CodeRange invisible[] = {{0, 0x1f},        {0xad, 0xad},      {0x200b, 0x200f},
                                          {0x2028, 0x202e}, {0x2060, 0x206f},  {0xfe00, 0xfe0f},
                                          {0xfeff, 0xfeff}, {0xe0000, 0xe01ef}};
    return IS_AMONG(code, invisible);
}

bool is_space(uint32_t code)
{
    static const CodeRange spaces[] = {{' ', ' '},       {0xa0, 0xa0},     {0x2000, 0x200a},
                                       {0x202f, 0x202f}, {0x205f, 0x205f}, {0x3000, 0x3000}};
    return IS_AMONG(code, spaces);
}

bool needs_shaping(uint32_t code)
{
    static const CodeRange scripts[] = {
        {0x590, 0x109f},  // Hebrew, Arabic, the scripts of India, Thai, Lao, Tibetan and Burmese
        {0x1780, 0x18af}, // Khmer and Mongolian
        {0xfb1d, 0xfdff}, {0xfe70, 0xfefc}, {0x10800, 0x11fff}, {0x1e800, 0x1efff}};
    return IS_AMONG(code, scripts);
}

// ---- The file -----------------------------------------------------------------------------------

static size_t glyph_size(FaceShape shape)
{
    return CODE_SIZE + (size_t)shape.rows * shape.row_size;
}

static bool read_face(Reader *reader, FontFace *face)
{
    Bytes shape = read_bytes(reader, sizeof face->shape);
    if (reader->failed)
        return false;
    memcpy(&face->shape, shape.data, shape.size);
    face->glyphs = read_bytes(reader, read_u16(reader) * glyph_size(face->shape));
    return face->shape.kind <= FACE_IDEOGRAPHS && face->shape.size > 0 &&
           face->shape.size <= face->shape.baseline && face->shape.baseline <= face->shape.rows &&
           face->shape.rows <= MOST_DOTS && face->shape.row_size * 8 <= MOST_DOTS;
}

bool fallback_open(Fallback *fallback, Bytes file)
{
    Reader reader = reader_at(file, 0);
    Fallback read = {file, read_bytes(&reader, (size_t)read_u16(&reader) * COMPOSITION_SIZE)};
    while (!reader.failed && reader_left(&reader)) {
        if (read.face_count == MOST_FACES || !read_face(&reader, &read.faces[read.face_count++]))
            return false;
    }
    if (!reader.failed)
        *fallback = read;
    return !reader.failed;
}

static uint32_t code_at(const uint8_t *bytes)
{
    return bytes[0] | bytes[1] << 8;
}

static int compare_code(const void *code, const void *record)
{
    return (int)*(const uint32_t *)code - (int)code_at(record);
}

// Among records of one size, which start with their codes. NULL if it is not there.
static const uint8_t *find_record(Bytes records, size_t size, uint32_t code)
{
    return records.size ? bsearch(&code, records.data, records.size / size, size, compare_code)
                        : NULL;
}

bool face_glyph(const FontFace *face, uint32_t code, Dots *dots)
{
    const uint8_t *bytes = find_record(face->glyphs, glyph_size(face->shape), code);
    if (!bytes)
        return false;
    *dots = (Dots){0};
    bytes += CODE_SIZE;
    for (int y = 0; y < face->shape.rows; y++) {
        for (int i = 0; i < face->shape.row_size; i++)
            dots->rows[y] |= (uint32_t)*bytes++ << 8 * i;
        if (!dots->rows[y])
            continue;
        dots->top = dots->bottom ? dots->top : y;
        dots->bottom = y + 1;
        dots->width = max_int(dots->width, 32 - __builtin_clz(dots->rows[y]));
    }
    return true;
}

bool fallback_has(const Fallback *fallback, uint32_t code)
{
    Character character = {code};
    do {
        for (const FontFace *face = fallback->faces; face < fallback->faces + fallback->face_count;
             face++) {
            if (find_record(face->glyphs, glyph_size(face->shape), character.code))
                return true;
        }
    } while (character_split(fallback, &character));
    return false;
}

static void write_face_part(const FontFace *face, const bool *wanted, Writer *file)
{
    size_t size = glyph_size(face->shape);
    uint16_t count = 0;
    for (size_t at = 0; at < face->glyphs.size; at += size)
        count += wanted[code_at(face->glyphs.data + at)];
    if (!count)
        return;
    write_bytes(file, &face->shape, sizeof face->shape);
    write_u16(file, count);
    for (size_t at = 0; at < face->glyphs.size; at += size) {
        if (wanted[code_at(face->glyphs.data + at)])
            write_bytes(file, face->glyphs.data + at, size);
    }
}

void fallback_write_part(const Fallback *fallback, const bool wanted[FALLBACK_CODES], Writer *file)
{
    write_u16(file, (uint16_t)(fallback->compositions.size / COMPOSITION_SIZE));
    write_bytes(file, fallback->compositions.data, fallback->compositions.size);
    for (int i = 0; i < fallback->face_count; i++)
        write_face_part(&fallback->faces[i], wanted, file);
}

// ---- Accents ------------------------------------------------------------------------------------

static Composition composition_at(const uint8_t *record)
{
    return (Composition){code_at(record), code_at(record + CODE_SIZE),
                         code_at(record + 2 * CODE_SIZE)};
}

// Korean syllables are numbered by their lead, vowel and tail, so they need no table.
static uint32_t compose_hangul(uint32_t base, uint32_t next)
{
    enum { LEADS = 19, VOWELS = 21, TAILS = 28, FIRST_SYLLABLE = 0xac00 };
    uint32_t lead = base - 0x1100, vowel = next - 0x1161, tail = next - 0x11a7;
    uint32_t syllable = base - FIRST_SYLLABLE;
    if (lead < LEADS && vowel < VOWELS)
        return FIRST_SYLLABLE + (lead * VOWELS + vowel) * TAILS;
    bool lacks_tail = syllable < LEADS * VOWELS * TAILS && syllable % TAILS == 0;
    return lacks_tail && tail > 0 && tail < TAILS ? base + tail : 0;
}

// The one code for both, or 0.
static uint32_t compose(const Fallback *fallback, uint32_t base, uint32_t next)
{
    if (!is_mark(next))
        return compose_hangul(base, next);
    for (size_t at = 0; at < fallback->compositions.size; at += COMPOSITION_SIZE) {
        Composition known = composition_at(fallback->compositions.data + at);
        if (known.base == base && known.mark == next)
            return known.whole;
    }
    return 0;
}

Character next_character(const Fallback *fallback, const char **text)
{
    Character character = {utf8_next(text)};
    while (character.code >= ' ' && (uint8_t) * *text >= 0x80) {
        const char *after = *text;
        uint32_t next = utf8_next(&after);
        uint32_t whole = character.mark_count ? 0 : compose(fallback, character.code, next);
        if (whole)
            character.code = whole;
        else if (!is_mark(next))
            break;
        else if (character.mark_count < MOST_ACCENTS)
            character.marks[character.mark_count++] = next;
        *text = after;
    }
    return character;
}

bool character_split(const Fallback *fallback, Character *character)
{
    const uint8_t *record = find_record(fallback->compositions, COMPOSITION_SIZE, character->code);
    if (!record || character->mark_count == MOST_ACCENTS)
        return false;
    memmove(character->marks + 1, character->marks, character->mark_count++ * sizeof(uint32_t));
    character->marks[0] = composition_at(record).mark;
    character->code = composition_at(record).base;
    return true;
}
