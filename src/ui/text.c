#include "ui/text.h"

#include <string.h>

#include "ui/glyph.h"

enum { WIDEST_LINE = 4 * MAX_IMAGE_SIDE };

Pen screen_pen(const Game *game, const ScreenDef *screen)
{
    return (Pen){screen->font ? screen->font : game->hud.font, screen->color};
}

// ---- Lines --------------------------------------------------------------------------------------

// A part of a text, with no line break in it.
typedef struct {
    const char *start, *end;
} Line;

static Line first_line(const char *text)
{
    return (Line){text, text + strcspn(text, "\n")};
}

static int line_width(const Font *font, Line line)
{
    int width = 0;
    while (line.start < line.end && width < WIDEST_LINE)
        width += glyph_width(font, font_next(font, &line.start));
    return width;
}

static void draw_line(const Canvas *canvas, Pen pen, Line line, int x, int y)
{
    if (pen.shadow)
        draw_line(canvas, (Pen){pen.font, pen.color & OPAQUE, pen.align}, line, x + 1, y + 1);
    x -= pen.align == ALIGN_LEFT ? 0 : line_width(pen.font, line) * (int)pen.align / 2;
    while (line.start < line.end && x < MAX_IMAGE_SIDE)
        x += glyph_draw(canvas, pen.font, font_next(pen.font, &line.start), x, y, pen.color);
}

int text_width(const Font *font, const char *text)
{
    return font ? line_width(font, first_line(text)) : 0;
}

void canvas_text(const Canvas *canvas, Pen pen, const char *text, int x, int y)
{
    for (; pen.font && *text && y < MAX_IMAGE_SIDE; y += pen.font->height) {
        Line line = first_line(text);
        draw_line(canvas, pen, line, x, y);
        text = line.end + (*line.end == '\n');
    }
}

void text_shorten(const Font *font, char *text, int width)
{
    static const char dots[] = "..";
    size_t length = strlen(text), kept = 0;
    if (length < sizeof dots || !font || text_width(font, text) <= width)
        return;
    width -= text_width(font, dots);
    for (const char *end = text; *end;) {
        width -= glyph_width(font, font_next(font, &end));
        if (width < 0 || (size_t)(end - text) + sizeof dots > length)
            break;
        kept = end - text;
    }
    memcpy(text + kept, dots, sizeof dots);
}

// ---- Breaking lines -----------------------------------------------------------------------------

// Chinese and Japanese, with their punctuation. Korean has spaces, and breaks at them.
static bool is_unspaced(uint32_t code)
{
    static const CodeRange unspaced[] = {{0x2e80, 0x312f}, {0x3190, 0x9fff}, {0xf900, 0xfaff},
                                         {0xfe30, 0xfe4f}, {0xff00, 0xff9f}, {0x20000, 0x3ffff}};
    return IS_AMONG(code, unspaced);
}

static bool is_one_of(uint32_t code, const char *characters)
{
    char text[LONGEST_UTF8 + 1] = "";
    utf8_put(text, code);
    return strstr(characters, text);
}

static bool line_may_break(uint32_t before, uint32_t after)
{
    enum { DASH = 0x2014, ZERO_WIDTH_SPACE = 0x200b };
    static const char opening[] = "([{“‘「『（［｛〈《【〔〖";
    static const char closing[] =
        ")]},.:;!?%”’…—‥」』）］｝〉》】〕〗、。，．：；！？％・ー〜～々ゝゞヽヾ"
        "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ";
    if (before == ' ' || before == ZERO_WIDTH_SPACE)
        return true;
    return (before == DASH || is_unspaced(before) || is_unspaced(after)) && !is_invisible(after) &&
           !is_one_of(before, opening) && !is_one_of(after, closing);
}

const char *text_word_end(const Font *font, const char *text, int width)
{
    const char *end = text;
    for (uint32_t last = 0; *end;) {
        const char *next = end;
        Character character = font_next(font, &next);
        width -= glyph_width(font, character);
        if (end > text && (width < 0 || line_may_break(last, character.code)))
            break;
        last = character.code;
        end = next;
    }
    return end;
}

// Takes as many words off the text as fit, or else as many characters, but at least one.
static Line take_line(const Font *font, const char **text, int width)
{
    Line line = {*text, *text};
    const char *gap = NULL;
    for (uint32_t last = 0; *line.end && *line.end != '\n';) {
        const char *next = line.end;
        Character character = font_next(font, &next);
        if (character.code == ' ' || (last && last != ' ' && line_may_break(last, character.code)))
            gap = line.end;
        width -= glyph_width(font, character);
        if (line.end > line.start && width < 0) {
            line.end = gap ? gap : line.end;
            break;
        }
        last = character.code;
        line.end = next;
    }
    *text = line.end + (*line.end == ' ' || *line.end == '\n');
    return line;
}

void canvas_paragraph(const Canvas *canvas, Pen pen, const char *text, Rect rect)
{
    int x = rect.x + rect.width * (int)pen.align / 2;
    for (int y = 0; pen.font && *text && y + pen.font->height <= rect.height; y += pen.font->height)
        draw_line(canvas, pen, take_line(pen.font, &text, rect.width), x, rect.y + y);
}

Rect paragraph_size(const Font *font, const char *text, int width)
{
    Rect size = {0};
    for (; font && *text && size.height < WIDEST_LINE; size.height += font->height)
        size.width = max_int(size.width, line_width(font, take_line(font, &text, width)));
    return size;
}

void canvas_text_in(const Canvas *canvas, Pen pen, const char *text, Rect box)
{
    if (box.width <= 0) {
        canvas_text(canvas, pen, text, box.x, box.y);
        return;
    }
    if (box.x + box.width > canvas->width + canvas_margin(canvas) + 1)
        box.x -= box.width * (int)pen.align / 2;
    box.height = MAX_IMAGE_SIDE;
    canvas_paragraph(canvas, pen, text, box);
}
