// Makes a font of its maker's sheets.
#include <stdlib.h>

#include "base/utf8.h"
#include "content/link/linker.h"

enum { FONT_COLUMNS = 16, FONT_ROWS = 14, FIRST_GLYPH = 32 };

typedef LIST(CodedGlyph) CodedGlyphs;

static int ink_width(const Image *glyph)
{
    for (int x = glyph->width; x > 0; x--) {
        for (int y = 0; y < glyph->height; y++) {
            if (image_pixel(glyph, x - 1, y) >> 24)
                return x;
        }
    }
    return 0;
}

// A copy of the cell that is as wide as its ink and the spacing.
static Image trim_glyph(Arena *arena, const Image *cell, int spacing, bool is_blank)
{
    int ink = ink_width(cell), width = ink ? ink + spacing : is_blank ? (cell->width + 1) / 2 : 0;
    Color *pixels = ARENA_NEW(arena, Color, width * cell->height);
    for (int x = 0; pixels && x < ink; x++) {
        for (int y = 0; y < cell->height; y++)
            pixels[x * cell->height + y] = image_pixel(cell, x, y);
    }
    return (Image){pixels, pixels ? width : 0, cell->height, cell->height};
}

// NULL, with an error, unless the sheet is made of whole cells as high as the font's.
static const Image *cut_further_sheet(Linker *linker, const GlyphSheet *sheet, const Image *cell,
                                      int *count)
{
    const Image *image = sheet->file.items;
    int width = sheet->has_width ? sheet->width : cell->width;
    if (!image->width || image->width % width || image->height % cell->height) {
        report_error(linker->problems, node_place(sheet->id.node),
                     "an image of %dx%d pixels does not divide into cells of %dx%d", image->width,
                     image->height, width, cell->height);
        return NULL;
    }
    *count = image->width / width * (image->height / cell->height);
    return cut_sheet(linker, &sheet->id, image, image->width / width, image->height / cell->height);
}

static void add_sheet(Linker *linker, const FontDef *def, const GlyphSheet *sheet,
                      const Image *cell, Font *font, CodedGlyphs *more)
{
    int count = 0, used = 0;
    const Image *cells = cut_further_sheet(linker, sheet, cell, &count);
    Place place = attribute_place(sheet->id.node, "characters");
    for (const char *text = sheet->characters; cells && *text;) {
        uint32_t code = utf8_next(&text);
        if (code <= ' ')
            continue;
        if (is_mark(code) || used == count) {
            report_error(linker->problems, place,
                         is_mark(code) ? "character %d has its accent apart; write the two as one"
                                       : "there are more characters than the image's %d cells",
                         used);
            return;
        }
        Image glyph = trim_glyph(linker->arena, &cells[used++], def->spacing, is_space(code));
        CodedGlyph *slot = code < LATIN_1 ? NULL : LIST_ADD(linker->arena, *more);
        if (slot)
            *slot = (CodedGlyph){code, glyph};
        else if (code < LATIN_1)
            font->glyphs[code] = glyph;
    }
}

// A font that is `like` another but has a file of its own would not match that one's further
// glyphs.
static bool goes_with_file(const Linker *linker, const FontDef *def, const GlyphSheet *sheet)
{
    const Declarations *fonts = declarations_of(linker, &font_element);
    const Node *node = def->id.node;
    for (int depth = 0; node && depth < fonts->list.count; depth++) {
        FOR_EACH (Node *const, child, node->children) {
            if (*child == sheet->id.node)
                return true;
        }
        const char *like = node_get(node, "file") ? NULL : node_get(node, "like");
        const Declaration *parent = like ? name_table_get(&fonts->names, like) : NULL;
        node = parent ? parent->node : NULL;
    }
    return false;
}

static void add_sheets(Linker *linker, const FontDef *def, const Image *cell, Font *font)
{
    CodedGlyphs more = {0};
    FOR_EACH (const GlyphSheet, sheet, def->sheets) {
        if (sheet->file.count && sheet->characters && goes_with_file(linker, def, sheet))
            add_sheet(linker, def, sheet, cell, font, &more);
    }
    if (more.count)
        qsort(more.items, more.count, sizeof *more.items, compare_coded_glyphs);
    for (int i = 1; i < more.count; i++) {
        char character[LONGEST_UTF8 + 1] = "";
        utf8_put(character, more.items[i].code);
        if (more.items[i].code == more.items[i - 1].code)
            report_error(linker->problems, node_place(def->id.node),
                         "the font has two glyphs for %s", character);
    }
    font->more = more.items;
    font->more_count = more.count;
}

void finish_font(Linker *linker, FontDef *def)
{
    const Image *cells = def->file.count
                             ? cut_sheet(linker, &def->id, def->file.items, FONT_COLUMNS, FONT_ROWS)
                             : NULL;
    Font *font = cells ? ARENA_NEW(linker->arena, Font, 1) : NULL;
    if (!font)
        return;
    font->height = cells->height;
    for (int i = 0; i < FONT_COLUMNS * FONT_ROWS; i++)
        font->glyphs[FIRST_GLYPH + i] = trim_glyph(linker->arena, &cells[i], def->spacing, i == 0);
    add_sheets(linker, def, cells, font);
    font_fit(font, &linker->game->pack.fallback);
    def->font = font;
}
