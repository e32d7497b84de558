#include "content/code.h"

#include <string.h>

Blank find_blank(const char *text)
{
    const char *start = strstr(text, "{=");
    int depth = 0;
    for (const char *at = start; at && *at; at++) {
        depth += (*at == '{') - (*at == '}');
        if (!depth)
            return (Blank){start, at + 1, start + 2, (size_t)(at - start - 2)};
    }
    return (Blank){0};
}
