#include "ui/glyph.h"

enum { CARON = 0x30c, COMMA_AT_RIGHT = 0x315, HORN = 0x31b, OGONEK = 0x328, WIDE_SPACE = 0x3000 };

// A glyph of the fallback, and where its corner is from that of the character.
typedef struct {
    Dots dots;
    StandIn from;
    float x, y;
} Borrowed;

// What a character is made of.
typedef struct {
    int width;
    Character character; // what is left of it once accents have been split off
    const Image *own;    // its letter; if NULL, that is `borrowed`, which may be blank
    Borrowed borrowed;
} Parts;

Character font_next(const Font *font, const char **text)
{
    static const Fallback none;
    return next_character(font->fallback ? font->fallback : &none, text);
}

// ---- Finding the parts --------------------------------------------------------------------------

static int zoomed(const Borrowed *glyph, int dots)
{
    return (int)ceilf((float)dots * glyph->from.zoom);
}

// A letter stands on the font's baseline, and an ideograph is level with the middle of its
// capitals.
static bool borrow(const Font *font, uint32_t code, Borrowed *glyph)
{
    const FontLook *look = &font->look;
    for (int i = 0; font->fallback && i < font->fallback->face_count; i++) {
        if (!face_glyph(font->stand_ins[i].face, code, &glyph->dots))
            continue;
        glyph->from = font->stand_ins[i];
        FaceShape shape = glyph->from.face->shape;
        int foot = look->baseline, size = zoomed(glyph, shape.size);
        if (shape.kind == FACE_IDEOGRAPHS) {
            foot = clamp_int((look->cap_top + look->baseline + size) / 2, size, font->height);
            glyph->dots.width = max_int(glyph->dots.width, shape.size);
        }
        glyph->x = (float)look->before;
        glyph->y = (float)foot - (float)shape.baseline * glyph->from.zoom;
        return true;
    }
    return false;
}

static bool find_own(const Font *font, Character character, Parts *parts)
{
    while (!(parts->own = font_glyph(font, character.code))) {
        if (!font->fallback || !character_split(font->fallback, &character))
            return false;
    }
    parts->character = character;
    parts->width = parts->own->width;
    return true;
}

static bool find_borrowed(const Font *font, Character character, Parts *parts)
{
    while (!borrow(font, character.code, &parts->borrowed)) {
        if (!font->fallback || !character_split(font->fallback, &character))
            return false;
    }
    parts->character = character;
    parts->width =
        font->look.before + zoomed(&parts->borrowed, parts->borrowed.dots.width) + font->look.after;
    return true;
}

// Whether it is one of the letters whose caron is written as a comma beside them, as in Czech.
static bool has_side_caron(Character character)
{
    uint32_t code = character.code;
    return character.mark_count && character.marks[0] == CARON &&
           (code == 'd' || code == 'l' || code == 't' || code == 'L');
}

static void find_parts(const Font *font, Character character, Parts *parts)
{
    *parts = (Parts){0};
    if (is_invisible(character.code))
        return;
    if (is_space(character.code) && !font_glyph(font, character.code)) {
        int space = font->glyphs[' '].width ? font->glyphs[' '].width : font->height / 3;
        parts->width = character.code == WIDE_SPACE ? font->height : space;
        return;
    }
    if (!find_own(font, character, parts) && !find_borrowed(font, character, parts) &&
        !find_borrowed(font, (Character){MISSING_GLYPH}, parts))
        find_own(font, (Character){'?'}, parts);
    if (has_side_caron(parts->character)) {
        parts->character.marks[0] = COMMA_AT_RIGHT;
        parts->width += parts->character.code == 'L' ? 0 : font->height / 8;
    }
}

int glyph_width(const Font *font, Character character)
{
    if (character.code > ' ' && character.code <= '~' && !character.mark_count &&
        font->glyphs[character.code].width)
        return font->glyphs[character.code].width;
    Parts parts;
    find_parts(font, character, &parts);
    return parts.width;
}

// ---- Accents ------------------------------------------------------------------------------------

static bool is_above(const Borrowed *mark)
{
    return mark->dots.bottom < mark->from.face->shape.baseline;
}

// How many rows to leave off the top of an i or a j, to remove its dot but not its stem's trim.
static int dot_rows(const Font *font, const Image *glyph)
{
    InkBounds ink = font_ink(font, glyph);
    int gap = 0;
    for (int y = ink.top; y < (ink.top + font->look.baseline) / 2 && y < ink.bottom; y++) {
        Image row = image_part(glyph, 0, y, glyph->width, 1);
        if (!font_ink(font, &row).right)
            gap = y;
    }
    return gap;
}

static InkBounds borrowed_ink(const Borrowed *glyph)
{
    int x = (int)glyph->x, y = (int)floorf(glyph->y);
    return (InkBounds){x, y + zoomed(glyph, glyph->dots.top), x + zoomed(glyph, glyph->dots.width),
                       y + zoomed(glyph, glyph->dots.bottom)};
}

// Moves a mark to its place on the ink, whose top then rises to the mark's.
static void place_mark(Borrowed *mark, uint32_t code, InkBounds *ink)
{
    int width = zoomed(mark, mark->dots.width), gap = zoomed(mark, 1);
    int x = ink->left + ((ink->right - ink->left - width + 1) >> 1);
    int y = (int)mark->y;
    if (code == OGONEK) {
        x = ink->right - width;
    } else if (code == HORN || code == COMMA_AT_RIGHT) {
        x = ink->right - (code == HORN ? gap : 0);
        y = ink->top - zoomed(mark, mark->dots.top) - gap;
    } else if (is_above(mark)) {
        y = ink->top - gap - zoomed(mark, mark->dots.bottom);
        ink->top = y + zoomed(mark, mark->dots.top);
    }
    mark->x = (float)x;
    mark->y = (float)y;
}

// ---- Painting -----------------------------------------------------------------------------------

typedef struct {
    const Canvas *canvas;
    const Font *font;
    int x, y;
    Color tint;
} Spot;

typedef enum { LAYER_TRIM, LAYER_INK } Layer;

// One layer of a glyph's row, with a dot to spare on the left.
static uint32_t layer_row(const FontLook *look, const Dots *dots, Layer layer, int y)
{
    uint32_t ink = y >= dots->top && y < dots->bottom ? dots->rows[y] << 1 : 0, trim = 0;
    for (int side = 0; layer == LAYER_TRIM && side < 9; side++) {
        int from = y + 1 - side / 3;
        if (look->trimmed[side / 3][side % 3] && from >= dots->top && from < dots->bottom)
            trim |= dots->rows[from] << side % 3;
    }
    return layer == LAYER_TRIM ? trim : ink;
}

static void paint_layer(Spot spot, const Borrowed *glyph, Layer layer)
{
    enum { SIDE = MOST_DOTS + 2 };
    const FontLook *look = &spot.font->look;
    const Dots *dots = &glyph->dots;
    if (!dots->bottom || (layer == LAYER_TRIM && !look->trim))
        return;
    Color pixels[SIDE * SIDE];
    Image image = {pixels, dots->width + 2, dots->bottom - dots->top + 2, SIDE};
    float zoom = glyph->from.zoom, top = glyph->y + (float)(dots->top - 1) * zoom;
    for (int y = 0; y < image.height; y++) {
        uint32_t row = layer_row(look, dots, layer, dots->top - 1 + y);
        float depth = (top + ((float)y + 0.5F) * zoom) / (float)spot.font->height;
        Color color = layer == LAYER_TRIM
                          ? look->trim
                          : look->shades[(int)clamp_float(depth * SHADES, 0, SHADES - 1)];
        for (int x = 0; x < image.width; x++)
            pixels[x * SIDE + y] = row >> x & 1 ? color : 0;
    }
    Canvas grid = *spot.canvas;
    grid.left += ((float)spot.x + glyph->x - zoom) * grid.scale_x;
    grid.top += ((float)spot.y + top) * grid.scale_y;
    grid.scale_x *= zoom;
    grid.scale_y *= zoom;
    canvas_glyph(&grid, &image, 0, 0, spot.tint);
}

static void paint_borrowed(Spot spot, const Borrowed *glyph)
{
    paint_layer(spot, glyph, LAYER_TRIM);
    paint_layer(spot, glyph, LAYER_INK);
}

// The marks' trim goes under the letter, and their ink over the letter's trim.
static void paint_accented(Spot spot, const Parts *parts)
{
    Borrowed marks[MOST_ACCENTS] = {0};
    const Character *character = &parts->character;
    bool is_topped = false;
    for (int i = 0; i < character->mark_count; i++)
        is_topped |= borrow(spot.font, character->marks[i], &marks[i]) && is_above(&marks[i]);
    Image letter = parts->own ? *parts->own : (Image){0};
    int lost = is_topped && (character->code == 'i' || character->code == 'j')
                   ? dot_rows(spot.font, &letter)
                   : 0;
    if (lost)
        letter = image_part(&letter, 0, lost, letter.width, letter.height - lost);
    InkBounds ink = parts->own ? font_ink(spot.font, &letter) : borrowed_ink(&parts->borrowed);
    ink.top += lost;
    if (character->code == 'L' && character->marks[0] == COMMA_AT_RIGHT)
        ink.right = (ink.left + ink.right) / 2 + 1;
    for (int i = 0; i < character->mark_count; i++) {
        if (marks[i].from.face)
            place_mark(&marks[i], character->marks[i], &ink);
        paint_layer(spot, &marks[i], LAYER_TRIM);
    }
    canvas_glyph(spot.canvas, &letter, spot.x, spot.y + lost, spot.tint);
    paint_borrowed(spot, &parts->borrowed);
    for (int i = 0; i < character->mark_count; i++)
        paint_layer(spot, &marks[i], LAYER_INK);
}

int glyph_draw(const Canvas *canvas, const Font *font, Character character, int x, int y,
               Color tint)
{
    Spot spot = {canvas, font, x, y, tint};
    Parts parts;
    find_parts(font, character, &parts);
    if (parts.character.mark_count)
        paint_accented(spot, &parts);
    else if (parts.own)
        canvas_glyph(canvas, parts.own, x, y, tint);
    else
        paint_borrowed(spot, &parts.borrowed);
    return parts.width;
}
