#include "ui/letters.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "ui/glyph.h"
#include "ui/path.h"

// ---- From strokes to pixels ---------------------------------------------------------------------

enum { MARGIN = 2 };

typedef struct {
    Glyph glyph;
    float radius;             // of the pen
    float x_scale;            // pixels to a unit across
    float x_height, capitals; // how far the pen's centre rises to each, in pixels
} Nib;

static Vec nib_pixel(const Nib *nib, Vec at)
{
    float upper = (at.y - STROKE_X_HEIGHT) / (STROKE_CAP_HEIGHT - STROKE_X_HEIGHT);
    float rise = upper > 0 ? nib->x_height + upper * (nib->capitals - nib->x_height)
                           : at.y / STROKE_X_HEIGHT * nib->x_height;
    return (Vec){nib->radius + at.x * nib->x_scale - (float)nib->glyph.left,
                 -nib->radius - rise - (float)nib->glyph.top};
}

static void stamp(void *context, Vec from, Vec to, bool is_dot)
{
    Nib *nib = context;
    float radius = nib->radius * (is_dot ? 1.3F : 1);
    Glyph *glyph = &nib->glyph;
    Vec a = nib_pixel(nib, from), b = nib_pixel(nib, to);
    int right = min_int((int)(fmaxf(a.x, b.x) + radius + 2), glyph->width);
    int bottom = min_int((int)(fmaxf(a.y, b.y) + radius + 2), glyph->height);
    for (int y = max_int((int)(fminf(a.y, b.y) - radius - 1), 0); y < bottom; y++) {
        for (int x = max_int((int)(fminf(a.x, b.x) - radius - 1), 0); x < right; x++) {
            float away = distance_to_line((Vec){(float)x + 0.5F, (float)y + 0.5F}, a, b);
            uint8_t *pixel = &glyph->coverage[y * glyph->width + x];
            *pixel = (uint8_t)fmaxf(*pixel, 255 * clamp_float(radius + 0.5F - away, 0, 1));
            if (*pixel) {
                glyph->inked.top = min_int(glyph->inked.top, y);
                glyph->inked.end = max_int(glyph->inked.end, y + 1);
            }
        }
    }
}

// In units.
static float room_beside(char side)
{
    return side == '_' ? 1.8F : side == '|' ? 1.4F : side == 'o' ? 0.95F : 0.45F;
}

// The letter's heights and outer edges are fitted to whole pixels, which keeps small text crisp.
// The height of capitals and the width of the pen are in pixels. Empty if memory ran out.
static Glyph glyph_make(Arena *arena, const Strokes *strokes, int cap_height, float pen)
{
    float capitals = (float)cap_height, unit = capitals / (STROKE_CAP_HEIGHT + 1);
    float body = fmaxf(roundf(strokes->width * unit + pen), 1);
    Nib nib = {{.left = -MARGIN,
                .top = -cap_height * 5 / 4 - MARGIN,
                .width = ((int)body + 2 * MARGIN + 2) / 4 * 4,
                .height = cap_height * 5 / 3 + 2 * MARGIN,
                .inked = {INT16_MAX, 0},
                .body = (int)body,
                .before = room_beside(strokes->sides[0]) * unit,
                .after = room_beside(strokes->sides[1]) * unit},
               .radius = pen / 2,
               .x_scale = strokes->width > 0 ? (body - pen) / strokes->width : 0,
               .x_height = roundf(capitals * 0.75F) - pen,
               .capitals = capitals - pen};
    nib.glyph.coverage = ARENA_NEW(arena, uint8_t, nib.glyph.width * nib.glyph.height);
    if (!nib.glyph.coverage)
        return (Glyph){0};
    path_trace((Tracer){&nib, .stroke = stamp}, strokes->path);
    return nib.glyph;
}

// ---- Lines and paragraphs -----------------------------------------------------------------------

enum { ASCII_GLYPHS = '~' - ' ' + 1, LONGEST_LINE = 256 };

// In points.
static const struct {
    float cap_height, pen;
} types[TYPES] = {{9.4F, 1.15F}, {8.4F, 1.05F}, {9.4F, 1.6F}, {13, 2}};

void letters_free(Letters *letters)
{
    arena_clear(&letters->arena);
    memset(letters, 0, sizeof *letters);
}

// Its place in the typeface, or -1.
static int find_letter(Character character)
{
    if (character.mark_count)
        return -1;
    if (character.code >= ' ' && character.code <= '~')
        return (int)character.code - ' ';
    for (int i = ASCII_GLYPHS; i < typeface_size; i++) {
        if (utf8_next(&(const char *){typeface[i].letter}) == character.code)
            return i;
    }
    return -1;
}

static int cap_height(const Ink *ink, Type type)
{
    return max_int((int)lroundf(types[type].cap_height * ink->scale), 2);
}

static Letters *letters_of(const Ink *ink)
{
    Letters *letters = ink->letters;
    if (letters->scale != ink->scale) {
        letters_free(letters);
        letters->scale = ink->scale;
    }
    return letters;
}

static const Font *stand_in_of(const Ink *ink, Type type)
{
    Font *font = &letters_of(ink)->stand_ins[type];
    if (ink->fallback && font->fallback != ink->fallback)
        font_make_smooth(font, ink->fallback, cap_height(ink, type), type >= TYPE_BOLD);
    font->fallback = ink->fallback;
    return font;
}

static const Glyph *glyph_of(const Ink *ink, Type type, int letter)
{
    Letters *letters = letters_of(ink);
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
            row[left + x] = pixel_blend(row[left + x], color, coverage[x] * alpha >> 8);
    }
}

// Returns its width. Its spacing goes before it, as that of the typeface does.
static int draw_stand_in(const Ink *ink, const Font *font, Character character, int pen,
                         int baseline, Color color)
{
    Canvas canvas = {frame_part(ink->frame, ink->clip), .scale_x = 1, .scale_y = 1};
    if (color)
        glyph_draw(&canvas, font, character, pen - ink->clip.x,
                   baseline - font->look.baseline - ink->clip.y, color);
    return glyph_width(font, character);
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
        const Font *stand_in = stand_in_of(ink, style.type);
        Character character = font_next(stand_in, &text);
        int letter = find_letter(character);
        if (letter < 0 && (stand_in->fallback || is_invisible(character.code))) {
            pen += draw_stand_in(ink, stand_in, character, pen, baseline, style.color ? color : 0);
            last = last ? last : glyph_of(ink, style.type, 'n' - ' ');
            continue;
        }
        const Glyph *glyph = glyph_of(ink, style.type, letter < 0 ? '?' - ' ' : letter);
        pen += last ? (int)(last->after + glyph->before + 0.55F) : 0;
        if (style.color)
            draw_glyph(ink, glyph, pen, baseline, color);
        pen += glyph->body;
        last = glyph;
    }
    return pen - x;
}

float ink_span_width(const Ink *ink, Type type, const char *text, const char *end)
{
    return (float)run(ink, (Style){.type = type}, text, end, 0, 0) / ink->scale;
}

float ink_text_width(const Ink *ink, Type type, const char *text)
{
    return ink_span_width(ink, type, text, text + strlen(text));
}

float ink_span(const Ink *ink, Box box, Style style, const char *text, const char *end)
{
    float spare = style.justify ? box.width - ink_span_width(ink, style.type, text, end) : 0;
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
    return ink_span(ink, box, style, text, text + strlen(text));
}

// After as many words as fit, but at least one.
static const char *end_of_line(const Ink *ink, Type type, const char *text, float width)
{
    const char *end = text + strcspn(text, " ");
    while (*end) {
        const char *further = end + 1 + strcspn(end + 1, " ");
        if (ink_span_width(ink, type, text, further) > width)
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
        ink_span(ink, box_cut_top(&box, leading), style, text, end);
        text = end + (*end == ' ');
    }
    return box.y - top;
}
