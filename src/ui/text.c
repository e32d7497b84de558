#include "ui/text.h"

#include <string.h>

enum { LONGEST_LINE = 255, WIDEST_LINE = 4 * MAX_IMAGE_SIDE };

Pen screen_pen(const Game *game, const ScreenDef *screen)
{
    return (Pen){screen->font ? screen->font : game->hud.font, screen->color};
}

// Steps over one character. Those that the font lacks show as a question mark, if it has that.
static const Image *next_glyph(const Font *font, const char **text)
{
    unsigned code = (uint8_t) * (*text)++;
    if (code >= 0xc0 && is_continuation(**text)) {
        code = code < 0xc4 ? (code & 3) << 6 | (**text & 0x3f) : '?';
        while (is_continuation(**text))
            ++*text;
    }
    return &font->glyphs[font->glyphs[code].width || code < ' ' ? code : '?'];
}

int text_width(const Font *font, const char *text)
{
    int width = 0;
    while (font && *text && *text != '\n' && width < WIDEST_LINE)
        width += next_glyph(font, &text)->width;
    return width;
}

void text_shorten(const Font *font, char *text, int width)
{
    for (size_t kept = strlen(text); kept > 2 && text_width(font, text) > width;) {
        do
            kept--;
        while (kept > 2 && is_continuation(text[kept - 2]));
        memcpy(text + kept - 2, "..", 3);
    }
}

void canvas_text(const Canvas *canvas, Pen pen, const char *text, int x, int y)
{
    if (pen.shadow)
        canvas_text(canvas, (Pen){pen.font, pen.color & OPAQUE, pen.align}, text, x + 1, y + 1);
    for (; pen.font && *text && y < MAX_IMAGE_SIDE; text += *text == '\n', y += pen.font->height) {
        int at = x - text_width(pen.font, text) * (int)pen.align / 2;
        while (*text && *text != '\n' && at < MAX_IMAGE_SIDE) {
            const Image *glyph = next_glyph(pen.font, &text);
            canvas_tinted(canvas, glyph, at, y, pen.color);
            at += glyph->width;
        }
        text += strcspn(text, "\n");
    }
}

// Takes as many words as fit, or else as many letters. Returns what is left.
static const char *take_line(const Font *font, const char *text, int width,
                             char line[LONGEST_LINE + 1])
{
    const char *end = text, *gap = NULL;
    for (int taken = 0; *end && *end != '\n';) {
        const char *next = end;
        gap = *end == ' ' ? end : gap;
        taken += next_glyph(font, &next)->width;
        if (end > text && (taken > width || next - text > LONGEST_LINE)) {
            end = gap ? gap : end;
            break;
        }
        end = next;
    }
    size_t length = end - text < LONGEST_LINE ? end - text : LONGEST_LINE;
    memcpy(line, text, length);
    line[length] = '\0';
    return end + (*end == ' ' || *end == '\n');
}

void canvas_paragraph(const Canvas *canvas, Pen pen, const char *text, Rect rect)
{
    char line[LONGEST_LINE + 1];
    for (int y = 0; pen.font && *text && y + pen.font->height <= rect.height;
         y += pen.font->height) {
        text = take_line(pen.font, text, rect.width, line);
        canvas_text(canvas, pen, line, rect.x + rect.width * (int)pen.align / 2, rect.y + y);
    }
}

Rect paragraph_size(const Font *font, const char *text, int width)
{
    Rect size = {0};
    for (char line[LONGEST_LINE + 1]; font && *text; size.height += font->height) {
        text = take_line(font, text, width, line);
        size.width = max_int(size.width, text_width(font, line));
    }
    return size;
}
