#include "author/web_page.h"

#include <string.h>
#include <zlib.h>

#include "author/fonts/packaged.h"
#include "author/png.h"
#include "content/fallback.h"

enum {
    LINE_BYTES = 720, // in base 64 that is within the 998 letters that mail allows a line
    PIECE_BYTES = 256 * LINE_BYTES,
    SLOW_PACK = 4 << 20, // in bytes; a smaller one opens too soon to need a poster
};

static void write_escaped(Writer *html, const char *text)
{
    for (; *text; text++) {
        if (strchr("<>&\"'", *text))
            write_format(html, "&#%d;", *text);
        else
            write_u8(html, *text);
    }
}

static void write_base64(Writer *html, Bytes bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes.size; at += 3) {
        size_t left = bytes.size - at;
        uint32_t group = bytes.data[at] << 16 | (left > 1 ? bytes.data[at + 1] << 8 : 0) |
                         (left > 2 ? bytes.data[at + 2] : 0);
        if (at % LINE_BYTES == 0)
            write_u8(html, '\n');
        for (size_t i = 0; i < 4; i++)
            write_u8(html, i <= left ? digits[group >> (18 - 6 * i) & 63] : '=');
    }
}

// The page unpacks each piece as soon as it has been read: see web/page/unpack.js.
static void write_pieces(Writer *html, Bytes bytes)
{
    for (size_t at = 0; at < bytes.size; at += PIECE_BYTES) {
        size_t left = bytes.size - at;
        if (at)
            write_format(html, "</script>\n<script type=\"text/plain\">");
        write_base64(html, (Bytes){bytes.data + at, left < PIECE_BYTES ? left : PIECE_BYTES});
    }
}

static void write_deflated(Writer *html, Bytes bytes, Arena *scratch)
{
    uLongf size = compressBound((uLong)bytes.size);
    uint8_t *deflated = arena_alloc(scratch, size, 1);
    if (deflated &&
        compress2(deflated, &size, bytes.data, (uLong)bytes.size, Z_BEST_COMPRESSION) == Z_OK)
        write_pieces(html, (Bytes){deflated, size});
    else
        html->failed = true;
}

static void write_poster(Writer *html, WebPage page)
{
    if (page.pack.size < SLOW_PACK || !page.picture.count || !page.picture.items->width)
        return;
    Writer png = {0};
    html->failed |= !png_write_image(&png, page.picture.items);
    write_format(html, "<img id=\"poster\" alt=\"\" src=\"data:image/png;base64,");
    write_base64(html, writer_bytes(&png));
    write_format(html, "\">");
    writer_free(&png);
}

static bool take_word(const char **text, const char *word)
{
    bool matches = strncmp(*text, word, strlen(word)) == 0;
    *text += matches ? strlen(word) : 0;
    return matches;
}

// In one pass, so that nothing in a title can be taken for a gap.
static void fill_gaps(Writer *html, const char *form, WebPage page, Bytes module, Arena *scratch)
{
    static const char *const starts[] = {"play", "lab", "files"};
    while (*form) {
        if (take_word(&form, "{{title}}"))
            write_escaped(html, page.title);
        else if (take_word(&form, "{{start}}"))
            write_escaped(html, starts[page.start]);
        else if (take_word(&form, "{{poster}}"))
            write_poster(html, page);
        else if (take_word(&form, "{{module}}"))
            write_deflated(html, module, scratch);
        else if (take_word(&form, "{{pack}}"))
            write_deflated(html, page.pack, scratch);
        else
            write_u8(html, *form++);
    }
}

static void write_font_notices(Writer *html, Bytes file)
{
    Fallback fallback = {0};
    bool has_ideographs = false;
    fallback_open(&fallback, file);
    for (int i = 0; i < fallback.face_count; i++)
        has_ideographs |= fallback.faces[i].shape.kind == FACE_IDEOGRAPHS;
    write_format(html, "<!--");
    write_bytes(html, letters_notice.data, letters_notice.size);
    write_bytes(html, ideographs_notice.data, has_ideographs ? ideographs_notice.size : 0);
    write_format(html, "-->\n");
}

bool web_page_write(WebPage page, Path folder, Writer *html, RcProblems *problems)
{
    Arena scratch = {0};
    bool asks = page.start == PAGE_ASKS_FOR_FILES;
    Path form_file = path_below(&scratch, folder, asks ? "wolfenstein.html" : "page.html");
    Path module_file = path_below(&scratch, folder, asks ? "wolfenstein.wasm" : "raycastle.wasm");
    Bytes form = {0}, module = {0};
    bool has_parts = path_look(form_file).is_file && path_look(module_file).is_file
                         ? path_read(&scratch, form_file, form_file.text, &form, problems) &&
                               path_read(&scratch, module_file, module_file.text, &module, problems)
                         : report_error(problems, in_file(folder.text),
                                        "raycastle's web module is missing; it is built by `make`");
    const char *text =
        has_parts ? arena_string(&scratch, (const char *)form.data, form.size) : NULL;
    if (text) {
        fill_gaps(html, text, page, module, &scratch);
        write_font_notices(html, page.fallback);
    }
    html->failed |= scratch.failed;
    arena_clear(&scratch);
    return has_parts;
}
