#include "ui/letters.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "ui/text.h"

enum { ASCII_GLYPHS = '~' - ' ' + 1, LONGEST_LINE = 256 };

// In points.
static const struct {
    float cap_height, pen;
} types[TYPES] = {{9.4F, 1.15F}, {8.4F, 1.05F}, {9.4F, 1.6F}, {13, 2}};

// The letters from U+00C0 to U+00FF, without their accents.
static const char unaccented[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";

void letters_free(Letters *letters)
{
    arena_clear(&letters->arena);
    memset(letters, 0, sizeof *letters);
}

// Takes one character off the text, and returns its place in the typeface.
static int next_letter(const char **text)
{
    const char *start = (*text)++;
    if (*start >= ' ' && *start <= '~')
        return *start - ' ';
    while (is_continuation(**text))
        ++*text;
    size_t size = (size_t)(*text - start);
    for (int i = ASCII_GLYPHS; i < typeface_size; i++) {
        if (strlen(typeface[i].letter) == size && memcmp(typeface[i].letter, start, size) == 0)
            return i;
    }
    return (size == 2 && (uint8_t)*start == 0xc3 ? unaccented[start[1] & 63] : '?') - ' ';
}

static int cap_height(const Ink *ink, Type type)
{
    return max_int((int)lroundf(types[type].cap_height * ink->scale), 2);
}

static const Glyph *glyph_of(const Ink *ink, Type type, int letter)
{
    Letters *letters = ink->letters;
    if (letters->scale != ink->scale) {
        letters_free(letters);
        letters->scale = ink->scale;
    }
    Glyph *glyph = &letters->glyphs[type][letter];
    if (!glyph->coverage)
        *glyph = glyph_make(&letters->arena, &typeface[letter], cap_height(ink, type),
                            fmaxf(types[type].pen * ink->scale, 1.05F));
    return glyph;
}

static void draw_glyph(const Ink *ink, const Glyph *glyph, int pen, int baseline, Color color)
{
    const Rect *clip = &ink->clip;
    int left = pen + glyph->left, top = baseline + glyph->top;
    int first = max_int(clip->x - left, 0),
        end = min_int(clip->x + clip->width - left, glyph->width);
    int bottom = min_int(clip->y + clip->height - top, glyph->inked.end);
    uint32_t alpha = (color >> 24) + 3;
    for (int y = max_int(clip->y - top, glyph->inked.top); y < bottom; y++) {
        Color *row = ink->frame.pixels + (size_t)(top + y) * ink->frame.stride;
        const uint8_t *coverage = glyph->coverage + y * glyph->width;
        int x = first;
        for (; x + 4 <= end; x += 4) {
            Quad *pixels = (Quad *)(row + left + x);
            Quad covered = {coverage[x], coverage[x + 1], coverage[x + 2], coverage[x + 3]};
            *pixels = quad_blend(*pixels, color, covered * alpha >> 8);
        }
        for (; x < end; x++)
            row[left + x] = color_blend(row[left + x], color, coverage[x] * alpha >> 8);
    }
}

// Returns the width in pixels. With no colour it only measures.
static int run(const Ink *ink, Style style, const char *text, const char *end, int x, int baseline)
{
    const Glyph *last = NULL;
    Color color = style.color;
    int pen = x;
    while (text < end) {
        uint8_t tint = (uint8_t)*text;
        if (tint < TINTS) {
            color = tint > 1 && style.tints ? style.tints[tint] : style.color;
            text++;
            continue;
        }
        const Glyph *glyph = glyph_of(ink, style.type, next_letter(&text));
        pen += last ? (int)(last->after + glyph->before + 0.55F) : 0;
        if (style.color)
            draw_glyph(ink, glyph, pen, baseline, color);
        pen += glyph->body;
        last = glyph;
    }
    return pen - x;
}

static float measure(const Ink *ink, Type type, const char *text, const char *end)
{
    return (float)run(ink, (Style){.type = type}, text, end, 0, 0) / ink->scale;
}

float ink_text_width(const Ink *ink, Type type, const char *text)
{
    return measure(ink, type, text, text + strlen(text));
}

static float set_line(const Ink *ink, Box box, Style style, const char *text, const char *end)
{
    float spare = style.justify ? box.width - measure(ink, style.type, text, end) : 0;
    float left = (box.x + spare * (float)style.justify / 2) * ink->scale;
    float baseline = box_centre(box).y * ink->scale + (float)cap_height(ink, style.type) / 2;
    return (float)run(ink, style, text, end, floor_int(left + 0.5F), floor_int(baseline + 0.5F)) /
           ink->scale;
}

float ink_text(const Ink *ink, Box box, Style style, const char *format, ...)
{
    char text[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return set_line(ink, box, style, text, text + strlen(text));
}

// After as many words as fit, but at least one.
static const char *end_of_line(const Ink *ink, Type type, const char *text, float width)
{
    const char *end = text + strcspn(text, " ");
    while (*end) {
        const char *further = end + 1 + strcspn(end + 1, " ");
        if (measure(ink, type, text, further) > width)
            break;
        end = further;
    }
    return end;
}

float ink_paragraph(const Ink *ink, Box box, Style style, float leading, const char *text)
{
    float top = box.y;
    while (*text) {
        const char *end = end_of_line(ink, style.type, text, box.width);
        set_line(ink, box_cut_top(&box, leading), style, text, end);
        text = end + (*end == ' ');
    }
    return box.y - top;
}
