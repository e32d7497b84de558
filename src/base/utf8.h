// UTF-8, which all text is. libc's functions for it depend on the program's locale.
#pragma once

#include "base/bytes.h"

enum {
    LONGEST_UTF8 = 4,    // the bytes of one character
    UTF8_STUMP = 0x2060, // what half a character is read as: a word joiner, which is never seen
};

// Whether a byte goes on with a character.
static inline bool is_continuation(char byte)
{
    return (byte & 0xc0) == 0x80;
}

// How many bytes the character at `text` has, or 0 if it is not UTF-8.
int utf8_size(const char *text);
// Takes one character off the text, and gives 0 at its end. Any bytes will do: those of a
// character that was cut in half give UTF8_STUMP, and others that are not UTF-8 are read as
// Latin-1.
uint32_t utf8_next(const char **text);
// The same for text that has no closing zero, and has not been cut.
uint32_t utf8_read(Reader *reader);
// Writes no closing zero. Returns how many bytes it took.
int utf8_put(char to[LONGEST_UTF8], uint32_t code);

// Copies as many whole characters as fit in `size` bytes with their closing zero.
void utf8_copy(char *to, size_t size, const char *from);
// Removes the half character that snprintf may have left at the end.
void utf8_trim(char *text);
