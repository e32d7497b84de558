#include "ui/gui/lines.h"

#include <string.h>

#include "base/utf8.h"

static int character_start(const char *text, int at)
{
    while (at > 0 && is_continuation(text[at]))
        at--;
    return at;
}

static bool fits(const Ink *ink, Type type, const char *text, int length, float width)
{
    return ink_span_width(ink, type, text, text + character_start(text, length)) <= width;
}

// Doubling first keeps the cost to that of what fits, however long the text is.
int text_that_fits(const Ink *ink, Type type, const char *text, int length, float width)
{
    int low = 0, high = min_int(64, length);
    while (fits(ink, type, text, high, width)) {
        if (high == length)
            return length;
        low = high, high = min_int(2 * high, length);
    }
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(fits(ink, type, text, middle, width) ? &low : &high) = middle;
    }
    return character_start(text, low);
}

TextLine text_line_at(const Ink *ink, Type type, const char *text, int start, float width)
{
    const char *line = text + start;
    if (isinf(width))
        return (TextLine){start, start + (int)strlen(line), -1};
    int length = (int)strcspn(line, "\n");
    int fitting = text_that_fits(ink, type, line, length, width);
    if (fitting == length)
        return (TextLine){start, start + length, line[length] ? start + length + 1 : -1};
    for (int end = fitting; end > 0; end--) {
        if (line[end] == ' ')
            return (TextLine){start, start + end, start + end + 1};
    }
    int end = start + max_int(fitting, max_int(utf8_size(line), 1));
    return (TextLine){start, end, text[end] ? end : -1};
}

int text_line_count(const Ink *ink, Type type, const char *text, float width)
{
    int count = 0;
    for (int start = 0; start >= 0; count++)
        start = text_line_at(ink, type, text, start, width).next;
    return count;
}
