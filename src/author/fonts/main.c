// make_fallback BITMAPS DEJAVU DROID APACHE SOURCE NOTICES: the build's tool that makes what
// packaged.h declares. The first three are the folders of the fonts, and APACHE is the text of that
// licence. It writes a C file and a text file.
#include <ft2build.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>
#include FT_FREETYPE_H
#include FT_BDF_H
#include FT_SFNT_NAMES_H
#include FT_TRUETYPE_IDS_H

#include "base/utf8.h"
#include "content/fallback.h"

enum { BITMAPS = 1, DEJAVU, DROID, APACHE, SOURCE, NOTICES, ARGUMENTS, MOST_SOURCES = 3 };

typedef struct {
    int folder;
    const char *file;
    int pixels; // to the em; 0 for a bitmap font
    bool gives_letters_only;
} Source;

// A glyph comes from the first source that has it. Small outlines make good letters, but their
// accents and signs are better where they were drawn dot by dot.
static const struct {
    FaceShape shape;
    Source sources[MOST_SOURCES];
} recipes[] = {
    {{FACE_PLAIN, 5, 6, 8, 1}, {{BITMAPS, "4x6.pcf.gz"}}},
    {{FACE_PLAIN, 7, 11, 14, 2}, {{DEJAVU, "DejaVuSans.ttf", 10, true}, {BITMAPS, "6x12.pcf.gz"}}},
    {{FACE_PLAIN, 9, 13, 17, 2}, {{DEJAVU, "DejaVuSans.ttf", 12, true}, {BITMAPS, "6x13.pcf.gz"}}},
    {{FACE_PLAIN, 14, 19, 24, 3}, {{DEJAVU, "DejaVuSans.ttf", 19}}},
    {{FACE_BOLD, 7, 11, 14, 2}, {{DEJAVU, "DejaVuSans-Bold.ttf", 10, true}}},
    {{FACE_BOLD, 10, 14, 18, 3}, {{DEJAVU, "DejaVuSans-Bold.ttf", 14}}},
    {{FACE_BOLD, 14, 19, 24, 3}, {{DEJAVU, "DejaVuSans-Bold.ttf", 19}}},
    {{FACE_IDEOGRAPHS, 11, 12, 13, 2},
     {{DROID, "DroidSansFallbackFull.ttf", 12}, {BITMAPS, "12x13ja.pcf.gz"}}},
    {{FACE_IDEOGRAPHS, 16, 16, 16, 2},
     {{BITMAPS, "18x18ja.pcf.gz"},
      {BITMAPS, "18x18ko.pcf.gz"},
      {DROID, "DroidSansFallbackFull.ttf", 17}}},
};

typedef struct {
    FT_Library library;
    char **arguments;
} Maker;

static _Noreturn void fail(const char *what, const char *path)
{
    fprintf(stderr, "make_fallback: cannot %s %s\n", what, path);
    exit(1);
}

static FT_Face open_font(const Maker *maker, Source source)
{
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s", maker->arguments[source.folder], source.file);
    FT_Face font = NULL;
    if (FT_New_Face(maker->library, path, 0, &font) ||
        (source.pixels ? FT_Set_Pixel_Sizes(font, 0, source.pixels) : FT_Select_Size(font, 0)))
        fail("read", path);
    return font;
}

// ---- Accents ------------------------------------------------------------------------------------

// The one code that these compose to, or 0. It overwrites them.
static uint32_t composed(utf8proc_int32_t *codes, utf8proc_ssize_t count)
{
    return utf8proc_normalize_utf32(codes, count, UTF8PROC_COMPOSE | UTF8PROC_STABLE) == 1 ? *codes
                                                                                           : 0;
}

// Zeroed unless the code is a letter with an accent.
static Composition composition_of(uint32_t code)
{
    utf8proc_int32_t parts[8];
    utf8proc_ssize_t count = utf8proc_decompose_char((utf8proc_int32_t)code, parts, COUNT_OF(parts),
                                                     UTF8PROC_DECOMPOSE, NULL);
    if (count < 2 || count > COUNT_OF(parts) || !is_mark(parts[count - 1]))
        return (Composition){0};
    Composition found = {code, .mark = parts[count - 1]};
    found.base = composed(parts, count - 1);
    parts[1] = (utf8proc_int32_t)found.mark;
    return found.base && composed(parts, 2) == code ? found : (Composition){0};
}

static void write_counted(Writer *file, int count, Writer *records)
{
    write_u16(file, (uint16_t)count);
    write_bytes(file, records->data, records->size);
    file->failed |= records->failed;
    writer_free(records);
}

static void write_compositions(Writer *file)
{
    Writer records = {0};
    int count = 0;
    for (uint32_t code = 0; code < FALLBACK_CODES; code++) {
        Composition found = composition_of(code);
        if (!found.whole)
            continue;
        write_u16(&records, (uint16_t)found.whole);
        write_u16(&records, (uint16_t)found.base);
        write_u16(&records, (uint16_t)found.mark);
        count++;
    }
    write_counted(file, count, &records);
}

// ---- Glyphs -------------------------------------------------------------------------------------

static bool is_letter(uint32_t code)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

// Latin letters with accents are left out, since they are put together when they are drawn.
static bool belongs(FaceShape shape, uint32_t code)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code);
    bool is_ideograph = code >= 0x2e80 && utf8proc_charwidth((utf8proc_int32_t)code) == 2;
    uint32_t plain = code;
    while (composition_of(plain).whole)
        plain = composition_of(plain).base;
    return category != UTF8PROC_CATEGORY_CN && category < UTF8PROC_CATEGORY_ZS &&
           !is_invisible(code) && !needs_shaping(code) &&
           (plain == code || plain > '~' || !is_letter(code)) &&
           is_ideograph == (shape.kind == FACE_IDEOGRAPHS);
}

// A glyph as its font has it. Row ORIGIN is the first below the baseline, and bit MARGIN the pen's.
enum { SHEET_ROWS = 64, ORIGIN = 40, MARGIN = 20 };

typedef struct {
    uint64_t rows[SHEET_ROWS], columns;
    int bottom;
} Sheet;

static Sheet render(FT_Face font, uint32_t code, bool is_ideograph)
{
    Sheet sheet = {0};
    FT_UInt index = FT_Get_Char_Index(font, code);
    FT_Int32 flags =
        FT_LOAD_RENDER | FT_LOAD_TARGET_MONO | (is_ideograph ? FT_LOAD_FORCE_AUTOHINT : 0);
    if (!index || FT_Load_Glyph(font, index, flags))
        return sheet;
    const FT_Bitmap *bitmap = &font->glyph->bitmap;
    for (int y = 0; y < (int)bitmap->rows; y++) {
        for (int x = 0; x < (int)bitmap->width; x++) {
            int row = clamp_int(ORIGIN - font->glyph->bitmap_top + y, 0, SHEET_ROWS - 1);
            if (!(bitmap->buffer[y * bitmap->pitch + x / 8] & 0x80 >> x % 8))
                continue;
            sheet.rows[row] |= UINT64_C(1)
                               << clamp_int(MARGIN + font->glyph->bitmap_left + x, 0, 63);
            sheet.columns |= sheet.rows[row];
            sheet.bottom = row + 1;
        }
    }
    return sheet;
}

// Where on its sheets a font has the foot and the left side of its glyphs.
typedef struct {
    FT_Face font;
    int foot, left;
} Placed;

// Ideographs fill a square, which each font sets in its own place.
static Placed place(FT_Face font, FaceShape shape)
{
    enum { FULL_IDEOGRAPH = 0x6728 }; // 木 reaches all four sides
    Sheet sheet = shape.kind == FACE_IDEOGRAPHS ? render(font, FULL_IDEOGRAPH, true) : (Sheet){0};
    return sheet.columns ? (Placed){font, sheet.bottom, __builtin_ctzll(sheet.columns)}
                         : (Placed){font, ORIGIN, 63};
}

// False if the font lacks it, or it is too wide for the face.
static bool write_glyph(Writer *records, FaceShape shape, Placed placed, uint32_t code)
{
    Sheet sheet = render(placed.font, code, shape.kind == FACE_IDEOGRAPHS);
    if (!sheet.columns)
        return false;
    int left = min_int(__builtin_ctzll(sheet.columns), placed.left);
    if (sheet.columns >> left >> 8 * shape.row_size)
        return false;
    write_u16(records, (uint16_t)code);
    for (int y = 0; y < shape.rows; y++) {
        uint64_t row = sheet.rows[placed.foot - shape.baseline + y] >> left;
        for (int i = 0; i < shape.row_size; i++)
            write_u8(records, (uint8_t)(row >> 8 * i));
    }
    return true;
}

static void write_face(const Maker *maker, FaceShape shape, const Source *sources, Writer *file)
{
    Placed fonts[MOST_SOURCES];
    int font_count = 0, count = 0;
    for (; font_count < MOST_SOURCES && sources[font_count].file; font_count++)
        fonts[font_count] = place(open_font(maker, sources[font_count]), shape);
    Writer records = {0};
    for (uint32_t code = 0; code < FALLBACK_CODES; code++) {
        bool is_written = false;
        for (int i = 0; i < font_count && !is_written && belongs(shape, code); i++)
            is_written = (is_letter(code) || !sources[i].gives_letters_only) &&
                         write_glyph(&records, shape, fonts[i], code);
        count += is_written;
    }
    write_bytes(file, &shape, sizeof shape);
    write_counted(file, count, &records);
    for (int i = 0; i < font_count; i++)
        FT_Done_Face(fonts[i].font);
}

// ---- Notices, in the fonts' own words -----------------------------------------------------------

static void write_name(Writer *notice, FT_Face font, int id)
{
    FT_SfntName name;
    for (FT_UInt i = 0; !FT_Get_Sfnt_Name(font, i, &name); i++) {
        if (name.name_id != id || name.platform_id != TT_PLATFORM_MICROSOFT)
            continue;
        for (FT_UInt at = 0; at + 1 < name.string_len; at += 2) {
            char text[LONGEST_UTF8];
            uint32_t code = name.string[at] << 8 | name.string[at + 1];
            write_bytes(notice, text, code == '\r' ? 0 : utf8_put(text, code));
        }
        write_u8(notice, '\n');
        return;
    }
    fail("find the notice of", font->family_name);
}

static void write_notice(const Maker *maker, Source source, Writer *notice)
{
    FT_Face font = open_font(maker, source);
    BDF_PropertyRec copyright;
    write_format(notice, "\nSome glyphs are made from the font %s:\n\n", font->family_name);
    if (source.pixels) {
        write_name(notice, font, TT_NAME_ID_COPYRIGHT);
        write_name(notice, font, TT_NAME_ID_LICENSE);
    } else if (!FT_Get_BDF_Property(font, "COPYRIGHT", &copyright)) {
        write_format(notice, "%s\n", copyright.u.atom);
    }
    FT_Done_Face(font);
}

static void append_file(Writer *writer, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        fail("read", path);
    for (int byte; (byte = getc(file)) != EOF;)
        write_u8(writer, (uint8_t)byte);
    fclose(file);
}

// ---- Output -------------------------------------------------------------------------------------

static void write_definition(Writer *source, const char *name, Writer *contents)
{
    enum { PER_LINE = 1000 };
    write_format(source, "const Bytes %s = {(const uint8_t *)\"", name);
    for (size_t at = 0; at < contents->size; at++) {
        write_format(source, "\\%o", contents->data[at]);
        if (at % PER_LINE == PER_LINE - 1)
            write_format(source, "\"\n\"");
    }
    write_format(source, "\", %zu};\n", contents->size);
    source->failed |= contents->failed;
    writer_free(contents);
}

static void save(Writer *contents, const char *path)
{
    FILE *file = contents->failed ? NULL : fopen(path, "wb");
    if (!file || fwrite(contents->data, contents->size, 1, file) != 1 || fclose(file))
        fail("write", path);
    writer_free(contents);
}

int main(int count, char **arguments)
{
    Maker maker = {.arguments = arguments};
    if (count != ARGUMENTS || FT_Init_FreeType(&maker.library))
        fail("start without", "FreeType and six paths");
    Writer fallback = {0}, letters = {0}, ideographs = {0}, notices = {0}, source = {0};
    write_compositions(&fallback);
    for (int i = 0; i < COUNT_OF(recipes); i++)
        write_face(&maker, recipes[i].shape, recipes[i].sources, &fallback);
    write_notice(&maker, (Source){BITMAPS, "6x12.pcf.gz"}, &letters);
    write_notice(&maker, (Source){DEJAVU, "DejaVuSans.ttf", 10}, &letters);
    write_notice(&maker, (Source){DROID, "DroidSansFallbackFull.ttf", 12}, &ideographs);
    append_file(&ideographs, arguments[APACHE]);
    FT_Done_FreeType(maker.library);

    write_bytes(&notices, letters.data, letters.size);
    write_bytes(&notices, ideographs.data, ideographs.size);
    save(&notices, arguments[NOTICES]);
    write_format(&source, "#include \"author/fonts/packaged.h\"\n");
    write_definition(&source, "packaged_fallback", &fallback);
    write_definition(&source, "letters_notice", &letters);
    write_definition(&source, "ideographs_notice", &ideographs);
    save(&source, arguments[SOURCE]);
    return 0;
}
