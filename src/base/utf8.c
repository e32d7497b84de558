#include "base/utf8.h"

#include <string.h>

// How many bytes a character that starts so should have; 0 if none does.
static int promised_size(uint8_t first)
{
    return first < 0x80   ? 1
           : first < 0xc2 ? 0
           : first < 0xe0 ? 2
           : first < 0xf0 ? 3
           : first < 0xf5 ? 4
                          : 0;
}

// Returns the size. What is not UTF-8 has size 0, and its first byte for a code.
static int decode(const char *text, uint32_t *code)
{
    static const uint32_t lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    int size = promised_size((uint8_t)*text);
    *code = (uint8_t)*text;
    uint32_t value = *code & 0xff >> size;
    for (int i = 1; i < size; i++) {
        if (!is_continuation(text[i]))
            return 0;
        value = value << 6 | (text[i] & 63);
    }
    if (!size || value < lowest[size] || value > 0x10ffff || (value >= 0xd800 && value < 0xe000))
        return 0;
    *code = value;
    return size;
}

// How many bytes there are of a character that has been cut short, or 0 if it is no such thing.
// Within a line, a first byte alone is more likely to be Latin-1.
static int stump_size(const char *text)
{
    int size = 1;
    while (size < LONGEST_UTF8 && is_continuation(text[size]))
        size++;
    bool is_cut = size > 1 || !text[size] || text[size] == '\n';
    return is_cut && size < promised_size((uint8_t)*text) ? size : 0;
}

int utf8_size(const char *text)
{
    return decode(text, &(uint32_t){0});
}

uint32_t utf8_next(const char **text)
{
    uint32_t code = 0;
    int size = decode(*text, &code), stump = size ? 0 : stump_size(*text);
    *text += stump ? stump : code ? max_int(size, 1) : 0;
    return stump ? UTF8_STUMP : code;
}

uint32_t utf8_read(Reader *reader)
{
    char text[LONGEST_UTF8 + 1] = "";
    Reader ahead = *reader;
    for (int i = 0; i < LONGEST_UTF8; i++)
        text[i] = (char)read_u8(&ahead);
    uint32_t code = 0;
    read_bytes(reader, max_int(decode(text, &code), 1));
    return code;
}

int utf8_put(char to[LONGEST_UTF8], uint32_t code)
{
    int size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (int i = size - 1; i > 0; i--, code >>= 6)
        to[i] = (char)(0x80 | (code & 63));
    to[0] = (char)(size > 1 ? 0xff00 >> size | code : code);
    return size;
}

void utf8_copy(char *to, size_t size, const char *from)
{
    size_t length = strlen(from), kept = length < size ? length : size - 1;
    memmove(to, from, kept);
    to[kept] = '\0';
    if (kept < length)
        utf8_trim(to);
}

void utf8_trim(char *text)
{
    char *last = text + strlen(text);
    while (last > text && is_continuation(*--last)) {
    }
    if (*last && stump_size(last))
        *last = '\0';
}
