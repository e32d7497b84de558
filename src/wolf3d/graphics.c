#include "wolf3d/graphics.h"

enum {
    MAX_PICTURES = 1024,
    MAX_EXPANDED = 1 << 20,
    MOST_SPARE = 48, // bytes that the few bits after a chunk's end cannot expand to
    FONT_OFFSETS = 2,
    FONT_WIDTHS = FONT_OFFSETS + 2 * 256,
    FONT_GLYPHS = FONT_WIDTHS + 256,
    MAX_FONT_HEIGHT = 200,
    DEMO_HEADER = 4,
};

#define INK 0xffffffffU

static bool read_tree(Huffman *tree, const WolfFile *file, RcProblems *problems)
{
    Reader reader = reader_at(file->bytes, 0);
    for (int i = 0; i < 2 * HUFFMAN_NODES; i++) {
        uint16_t branch = tree->branches[i / 2][i % 2] = read_u16(&reader);
        if (reader.failed)
            return report_error(problems, at_offset(file->name, file->bytes.size),
                                "the file is cut short: it needs %d bytes", 4 * HUFFMAN_NODES);
        if (branch > HUFFMAN_LAST_BRANCH)
            return report_error(problems, at_offset(file->name, 2 * i),
                                "the file is damaged: a branch leads out of the code tree");
    }
    huffman_prepare(tree);
    return true;
}

// A chunk's coded bits, and the size that it claims they expand to.
static Bytes coded_bits(const WolfGraphics *graphics, int chunk, size_t *size)
{
    Reader reader = reader_at(chunks_get(&graphics->chunks, chunk), 0);
    *size = read_u32(&reader);
    return read_bytes(&reader, reader_left(&reader));
}

// 0 by 0 if the table does not reach the picture.
static Image picture_shape(const WolfGraphics *graphics, int chunk)
{
    Reader reader = reader_at(graphics->picture_sizes, 4 * (chunk - CHUNK_FIRST_PICTURE));
    int width = read_u16(&reader), height = read_u16(&reader);
    return reader.failed ? (Image){0} : (Image){NULL, width, height, height};
}

static int count_pictures(const WolfGraphics *graphics)
{
    for (int count = 0;; count++) {
        Image shape = picture_shape(graphics, CHUNK_FIRST_PICTURE + count);
        size_t size;
        coded_bits(graphics, CHUNK_FIRST_PICTURE + count, &size);
        if (size == 0 || size != (size_t)shape.width * shape.height)
            return count;
    }
}

static WolfLayout layout_with(size_t pictures)
{
    WolfLayout layout = 0;
    while (layout < WOLF_LAYOUTS && (size_t)graphics_numberings[layout].picture_count != pictures)
        layout++;
    return layout;
}

// Some editors write a wrong size on the table of pictures, so it is expanded to its last bit, and
// the size is believed only if the pictures themselves cannot be counted.
static bool find_layout(WolfGraphics *graphics, const WolfFile *head)
{
    size_t claimed;
    Bytes bits = coded_bits(graphics, 0, &claimed);
    uint8_t *table = arena_alloc(graphics->scratch, MAX_PICTURES, 4);
    if (!table)
        return false;
    graphics->picture_sizes =
        (Bytes){table, huffman_expand(&graphics->tree, bits, table, 4 * MAX_PICTURES)};
    int counted = count_pictures(graphics);
    graphics->layout = layout_with(counted);
    if (graphics->layout == LAYOUT_UNKNOWN)
        graphics->layout = layout_with(claimed / 4);

    const Chunks *chunks = &graphics->chunks;
    if (graphics->layout == LAYOUT_UNKNOWN)
        return report_error(chunks->problems, at_offset(chunks->file->name, 0),
                            "no edition has %d pictures: the file is damaged, or from a mod that "
                            "needs its own program",
                            counted);
    int needed = graphics_numberings[graphics->layout].least_chunks;
    return chunks->count >= needed ||
           report_error(chunks->problems, at_offset(head->name, head->bytes.size),
                        "the file is cut short: it lists %d chunks of %d", chunks->count, needed);
}

bool wolf_graphics_open(WolfGraphics *graphics, const WolfFile *head, const WolfFile *dictionary,
                        const WolfFile *file, Arena *scratch, RcProblems *problems)
{
    *graphics = (WolfGraphics){.scratch = scratch, .layout = LAYOUT_UNKNOWN};
    graphics->has_tree = chunks_open(&graphics->chunks, head, 3, file, scratch, problems) &&
                         read_tree(&graphics->tree, dictionary, problems);
    return graphics->has_tree && find_layout(graphics, head);
}

static bool may_be_chunk(Bytes chunk)
{
    Reader reader = reader_at(chunk, 0);
    size_t size = read_u32(&reader);
    return size <= MAX_EXPANDED && size / 8 <= reader_left(&reader);
}

Fit wolf_graphics_fit_head(const WolfGraphics *graphics)
{
    return chunks_fit(&graphics->chunks, may_be_chunk);
}

// With the right tree, a chunk's bits run out just after its last byte.
Fit wolf_graphics_fit_dictionary(const WolfGraphics *graphics)
{
    const Chunks *chunks = &graphics->chunks;
    uint8_t *room =
        graphics->has_tree ? arena_alloc(graphics->scratch, MAX_EXPANDED + MOST_SPARE, 1) : NULL;
    size_t first_odd = 0;
    int tried = 0, odd = 0;
    for (int chunk = 0; room && chunk < chunks->count; chunk++) {
        size_t size;
        Bytes bits = coded_bits(graphics, chunk, &size);
        if (!size || !may_be_chunk(chunks_get(chunks, chunk)))
            continue;
        size_t expanded = huffman_expand(&graphics->tree, bits, room, size + MOST_SPARE);
        tried++;
        if ((expanded < size || expanded == size + MOST_SPARE) && odd++ == 0)
            first_odd = chunks->items[chunk].offset;
    }
    return (Fit){odd > 2 + tried / 8 ? FIT_BAD : FIT_GOOD, first_odd};
}

bool wolf_graphics_expand(const WolfGraphics *graphics, int chunk, Arena *arena, Bytes *bytes)
{
    if (chunks_get(&graphics->chunks, chunk).size == 0)
        return true;
    size_t size;
    Bytes bits = coded_bits(graphics, chunk, &size);
    if (!may_be_chunk(chunks_get(&graphics->chunks, chunk)))
        return chunks_damaged(&graphics->chunks, chunk, "an item", "its size is impossible");
    uint8_t *data = arena_alloc(arena, size, 1);
    if (!data)
        return false;
    if (huffman_expand(&graphics->tree, bits, data, size) < size)
        return chunks_damaged(&graphics->chunks, chunk, "an item", "it ends too soon");
    *bytes = (Bytes){data, size};
    return true;
}

bool wolf_graphics_picture(const WolfGraphics *graphics, int chunk, const Palette *palette,
                           Arena *arena, Image *image)
{
    Bytes planes = {0};
    if (!wolf_graphics_expand(graphics, chunk, graphics->scratch, &planes))
        return false;
    if (planes.size == 0)
        return true;
    Image shape = picture_shape(graphics, chunk);
    size_t area = (size_t)shape.width * shape.height;
    if (area == 0 || area > planes.size || shape.width % 4 ||
        max_int(shape.width, shape.height) > MAX_IMAGE_SIDE)
        return chunks_damaged(&graphics->chunks, chunk, "a picture",
                              "the table of sizes does not fit it");
    Color *pixel = ARENA_NEW(arena, Color, area);
    if (!pixel)
        return false;
    shape.pixels = pixel;
    for (int x = 0; x < shape.width; x++) {
        const uint8_t *column = planes.data + x % 4 * (area / 4) + x / 4;
        for (int y = 0; y < shape.height; y++)
            *pixel++ = palette->colors[column[y * (shape.width / 4)]];
    }
    *image = shape;
    return true;
}

bool wolf_graphics_palette(const WolfGraphics *graphics, int chunk, Palette *palette)
{
    Bytes levels = {0};
    if (!wolf_graphics_expand(graphics, chunk, graphics->scratch, &levels))
        return false;
    if (levels.size >= PALETTE_BYTES)
        *palette = palette_from_vga(levels.data);
    else if (levels.size)
        return chunks_damaged(&graphics->chunks, chunk, "a palette", "it has too few colours");
    return true;
}

static Image draw_glyph(Bytes rows, int width, int height, Arena *arena)
{
    Color *pixels = ARENA_NEW(arena, Color, rows.size);
    for (size_t i = 0; pixels && i < rows.size; i++)
        pixels[i % width * height + i / width] = rows.data[i] ? INK : 0;
    return (Image){pixels, width, height, height};
}

bool wolf_graphics_font(const WolfGraphics *graphics, int chunk, Arena *arena, Font *font)
{
    Bytes bytes = {0};
    if (!wolf_graphics_expand(graphics, chunk, graphics->scratch, &bytes))
        return false;
    if (bytes.size == 0)
        return true;
    Reader header = reader_at(bytes, 0);
    font->height = read_u16(&header);
    if (bytes.size < FONT_GLYPHS || font->height == 0 || font->height > MAX_FONT_HEIGHT)
        return chunks_damaged(&graphics->chunks, chunk, "a font", "its header is impossible");
    for (int code = 0; code < 256; code++) {
        Reader glyph = reader_at(bytes, read_u16(&header));
        int width = bytes.data[FONT_WIDTHS + code];
        if (width == 0)
            continue;
        Bytes rows = read_bytes(&glyph, width * font->height);
        if (glyph.failed)
            return chunks_damaged(&graphics->chunks, chunk, "a font", "a letter lies outside it");
        font->glyphs[code] = draw_glyph(rows, width, font->height, arena);
    }
    return !arena->failed;
}

bool wolf_graphics_demo(const WolfGraphics *graphics, int chunk, Arena *arena, Demo *demo)
{
    Bytes bytes = {0};
    if (!wolf_graphics_expand(graphics, chunk, graphics->scratch, &bytes))
        return false;
    if (bytes.size == 0)
        return true;
    Reader header = reader_at(bytes, 1);
    size_t length = read_u16(&header);
    if (length < DEMO_HEADER || length > bytes.size)
        return chunks_damaged(&graphics->chunks, chunk, "a demo", "its length does not fit it");

    bool timed = graphics->layout == LAYOUT_V10 || graphics->layout == LAYOUT_V11;
    length -= (length - DEMO_HEADER) % (timed ? 4 : 3);
    for (size_t record = DEMO_HEADER; timed && record < length; record += 4) {
        if (bytes.data[record + 3] == 0)
            return chunks_damaged(&graphics->chunks, chunk, "a demo", "a step takes no time");
    }
    uint8_t *copy = arena_copy(arena, bytes.data, length);
    if (!copy)
        return false;
    copy[1] = (uint8_t)length;
    copy[2] = (uint8_t)(length >> 8);
    *demo = (Demo){{copy, length}, timed};
    return true;
}
