#include "content/font.h"

#include <stdlib.h>
#include <string.h>

int compare_coded_glyphs(const void *a, const void *b)
{
    return (int)((const CodedGlyph *)a)->code - (int)((const CodedGlyph *)b)->code;
}

const Image *font_glyph(const Font *font, uint32_t code)
{
    if (code < LATIN_1)
        return font->glyphs[code].width ? &font->glyphs[code] : NULL;
    const CodedGlyph *found = font->more_count
                                  ? bsearch(&(CodedGlyph){code}, font->more, font->more_count,
                                            sizeof *found, compare_coded_glyphs)
                                  : NULL;
    return found && found->image.width ? &found->image : NULL;
}

// ---- Measuring its look -------------------------------------------------------------------------

// The first of these that a font has gives its measures, and the first few its colours.
static const char model_letters[] = "HETOLDNAhdbl0123456789";
enum { MOST_MODELS = 4, LEAST_CONTRAST = 48 };

typedef struct {
    const Image *glyphs[MOST_MODELS];
    int count;
} Models;

static int brightness(Color color)
{
    return (int)((color >> 16 & 255) * 2 + (color >> 8 & 255) * 5 + (color & 255)) / 8;
}

static bool is_ink(const FontLook *look, Color color)
{
    return color_is_solid(color) &&
           abs(brightness(color) - brightness(look->trim)) >= look->contrast;
}

InkBounds font_ink(const Font *font, const Image *glyph)
{
    InkBounds ink = {glyph->width, glyph->height};
    for (int x = 0; x < glyph->width; x++) {
        for (int y = 0; y < glyph->height; y++) {
            if (is_ink(&font->look, image_pixel(glyph, x, y)))
                ink = (InkBounds){min_int(ink.left, x), min_int(ink.top, y), x + 1,
                                  max_int(ink.bottom, y + 1)};
        }
    }
    return ink.right ? ink : (InkBounds){0};
}

static Models take_models(const Font *font)
{
    Models models = {0};
    for (const char *letter = model_letters; *letter && models.count < MOST_MODELS; letter++) {
        const Image *glyph = font_glyph(font, *letter);
        if (glyph && font_ink(font, glyph).right)
            models.glyphs[models.count++] = glyph;
    }
    return models;
}

// Opaque paper goes on beyond the glyph, so there its first corner answers.
static bool is_solid_at(const Image *glyph, int x, int y)
{
    bool is_inside = x >= 0 && x < glyph->width && y >= 0 && y < glyph->height;
    return color_is_solid(is_inside ? image_pixel(glyph, x, y) : image_pixel(glyph, 0, 0));
}

// Whether something solid lies on that side of all of the glyph's ink.
static bool is_backed(const FontLook *look, const Image *glyph, int dx, int dy)
{
    for (int x = 0; x < glyph->width; x++) {
        for (int y = 0; y < glyph->height; y++) {
            if (is_ink(look, image_pixel(glyph, x, y)) && !is_solid_at(glyph, x + dx, y + dy))
                return false;
        }
    }
    return true;
}

// An outline, a shadow and opaque paper all come last in a glyph, at its lower right. So the last
// solid pixel is taken for trim, if what stands out from it is backed all along some side.
static void measure_trim(FontLook *look, Models models)
{
    const Image *first = models.glyphs[0];
    FontLook tried = {0};
    int darkest = 255, brightest = 0;
    for (int i = 0; i < first->width * first->height; i++) {
        Color color = image_pixel(first, i / first->height, i % first->height);
        if (!color_is_solid(color))
            continue;
        tried.trim = color;
        darkest = min_int(darkest, brightness(color));
        brightest = max_int(brightest, brightness(color));
    }
    if (brightest - darkest < LEAST_CONTRAST)
        return;
    tried.contrast = (brightest - darkest) / 2;
    for (int side = 0; side < 9; side++) {
        bool *is_trimmed = &tried.trimmed[side / 3][side % 3];
        *is_trimmed = true;
        for (int i = 0; i < models.count; i++)
            *is_trimmed &= is_backed(&tried, models.glyphs[i], side % 3 - 1, side / 3 - 1);
    }
    if (tried.trimmed[1][2] || tried.trimmed[2][1] || tried.trimmed[2][2])
        *look = tried;
}

// The mean of the ink in a row, or 0.
static Color row_shade(const FontLook *look, Models models, int y)
{
    uint32_t sums[4] = {0}, count = 0;
    for (int i = 0; i < models.count; i++) {
        for (int x = 0; y < models.glyphs[i]->height && x < models.glyphs[i]->width; x++) {
            Color color = image_pixel(models.glyphs[i], x, y);
            if (!is_ink(look, color))
                continue;
            for (int channel = 0; channel < 4; channel++)
                sums[channel] += color >> 8 * channel & 255;
            count++;
        }
    }
    Color mean = 0;
    for (int channel = 0; count && channel < 4; channel++)
        mean |= sums[channel] / count << 8 * channel;
    return mean;
}

// Of the leftmost stroke in a row.
static int stroke_width(const FontLook *look, const Image *glyph, int y)
{
    int width = 0;
    for (int x = 0; x < glyph->width; x++) {
        if (is_ink(look, image_pixel(glyph, x, y)))
            width++;
        else if (width)
            break;
    }
    return width;
}

static void measure(Font *font, Models models)
{
    FontLook *look = &font->look;
    const Image *first = models.glyphs[0];
    measure_trim(look, models);
    InkBounds ink = font_ink(font, first);
    int capitals = ink.bottom - ink.top, stem = stroke_width(look, first, ink.top + capitals / 4);
    look->cap_top = ink.top;
    look->baseline = ink.bottom;
    look->before = min_int(ink.left, capitals / 4 + 1);
    look->after = clamp_int(first->width - ink.right, !look->before, capitals / 4 + 1);
    look->is_bold = stem > 1 && stem * 7 > capitals;
    for (int i = 0; i < SHADES; i++) {
        int y = clamp_int((2 * i + 1) * font->height / (2 * SHADES), ink.top, ink.bottom - 1);
        Color shade = row_shade(look, models, y);
        look->shades[i] = shade || !i ? shade : look->shades[i - 1];
    }
}

static FontLook plain_look(int cap_top, int baseline)
{
    FontLook look = {cap_top, baseline, .after = 1};
    memset(look.shades, 255, sizeof look.shades);
    return look;
}

// ---- Picking faces ------------------------------------------------------------------------------

// A face at its best zoom for a font, and how badly it suits it even so.
typedef struct {
    StandIn stand_in;
    int misfit;
} Candidate;

enum { PER_PIXEL = 4, WRONG_WEIGHT = 5, SHRUNK = 12, CRUDE = 16 }; // what makes up a misfit
enum { SMALLEST_SHAPELY = 7, ROOMY_LINE = 16 };

static int weight_misfit(const Font *font, const FontFace *face)
{
    return face->shape.kind == (font->look.is_bold ? FACE_PLAIN : FACE_BOLD) ? WRONG_WEIGHT : 0;
}

// Whole zooms keep a face crisp. It is shrunk only if it would not fit otherwise.
static Candidate crisp_candidate(const Font *font, const FontFace *face)
{
    int wanted = max_int(font->look.baseline - font->look.cap_top, 1), most = wanted + 1;
    if (face->shape.kind == FACE_IDEOGRAPHS) {
        most = max_int(font->height - (font->height < ROOMY_LINE), 1);
        wanted = min_int(wanted * 3 / 2, most);
    }
    int size = face->shape.size, zoom = min_int((wanted + size / 2) / size, most / size);
    if (!zoom) {
        int shrunk = min_int(size, face->shape.kind == FACE_IDEOGRAPHS ? most : wanted);
        return (Candidate){{face, (float)shrunk / (float)size}, SHRUNK + size - wanted};
    }
    int misfit = abs(size * zoom - wanted) * PER_PIXEL + (size * zoom > wanted) +
                 zoom * (size < SMALLEST_SHAPELY && zoom > 1 ? CRUDE : 1);
    return (Candidate){{face, (float)zoom}, misfit + weight_misfit(font, face)};
}

// The finest face, at just the right size.
static Candidate smooth_candidate(const Font *font, const FontFace *face)
{
    float size = (float)(font->look.baseline - font->look.cap_top) *
                 (face->shape.kind == FACE_IDEOGRAPHS ? 1.3F : 1);
    return (Candidate){{face, size / (float)face->shape.size},
                       weight_misfit(font, face) - face->shape.size};
}

static void rank_faces(Font *font, Candidate (*judge)(const Font *, const FontFace *))
{
    Candidate ranked[MOST_FACES];
    for (int i = 0; i < font->fallback->face_count; i++) {
        Candidate next = judge(font, &font->fallback->faces[i]);
        int place = i;
        for (; place > 0 && ranked[place - 1].misfit > next.misfit; place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = next;
    }
    for (int i = 0; i < font->fallback->face_count; i++)
        font->stand_ins[i] = ranked[i].stand_in;
}

void font_fit(Font *font, const Fallback *fallback)
{
    font->look = (FontLook){0};
    font->fallback = fallback;
    Models models = take_models(font);
    if (models.count)
        measure(font, models);
    else // it has no letter or digit to go by
        font->look = plain_look(font->height / 6, (font->height * 5 + 3) / 6);
    rank_faces(font, crisp_candidate);
}

void font_make_smooth(Font *font, const Fallback *fallback, int capitals, bool is_bold)
{
    *font = (Font){capitals * 3 / 2, .look = plain_look(capitals / 4, capitals / 4 + capitals),
                   .fallback = fallback};
    font->look.is_bold = is_bold;
    font->look.before = 1 + capitals / 12;
    font->look.after = 0;
    rank_faces(font, smooth_candidate);
}
