#include "author/png.h"

#include <spng.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "author/files.h"

enum { MOST_METADATA = 64 << 20, QUICK_COMPRESSION = 2 };

typedef struct {
    Color colors[MOSAIC_COLORS];
    int count;
} ColorTable;

// NULL if memory ran out.
static spng_ctx *decoder_for(Bytes file)
{
    spng_ctx *decoder = spng_ctx_new(0);
    if (!decoder)
        return NULL;
    // Left alone, libspng would inflate comments and colour profiles to any size.
    spng_set_chunk_limits(decoder, MOST_METADATA, MOST_METADATA);
    spng_set_png_buffer(decoder, file.data, file.size);
    return decoder;
}

// False unless the file's pixels are indices.
static bool read_table(spng_ctx *decoder, ColorTable *table)
{
    struct spng_ihdr header;
    struct spng_plte colors;
    struct spng_trns alphas = {0};
    if (spng_get_ihdr(decoder, &header) || header.color_type != SPNG_COLOR_TYPE_INDEXED ||
        spng_get_plte(decoder, &colors))
        return false;
    spng_get_trns(decoder, &alphas);
    for (uint32_t i = 0; i < colors.n_entries; i++) {
        struct spng_plte_entry entry = colors.entries[i];
        Color alpha = i < alphas.n_type3_entries ? alphas.type3_alpha[i] : 255;
        table->colors[table->count++] =
            alpha << 24 | entry.red << 16 | entry.green << 8 | entry.blue;
    }
    return true;
}

// It is empty unless the file's pixels are indices.
static ColorTable table_of(Bytes file)
{
    spng_ctx *decoder = file.data ? decoder_for(file) : NULL;
    ColorTable table = {0};
    if (decoder)
        read_table(decoder, &table);
    spng_ctx_free(decoder);
    return table;
}

// It is zeroed if the file is not a PNG image.
static struct spng_ihdr header_of(Bytes file)
{
    spng_ctx *decoder = decoder_for(file);
    struct spng_ihdr header;
    if (!decoder || spng_get_ihdr(decoder, &header))
        header = (struct spng_ihdr){0};
    spng_ctx_free(decoder);
    return header;
}

// ---- Reading at once ----------------------------------------------------------------------------

static bool has_rows_of_bytes(struct spng_ihdr header)
{
    return header.color_type == SPNG_COLOR_TYPE_INDEXED && header.bit_depth == 8;
}

// Returns a libspng error.
static int decode(spng_ctx *decoder, struct spng_ihdr header, Color *columns)
{
    ColorTable table = {0};
    bool is_indexed = has_rows_of_bytes(header) && read_table(decoder, &table);
    size_t width = header.width, height = header.height, depth = is_indexed ? 1 : 4;
    uint8_t *rows = malloc(width * height * depth);
    if (!rows)
        return SPNG_EMEM;
    int error = spng_decode_image(decoder, rows, width * height * depth,
                                  is_indexed ? SPNG_FMT_PNG : SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
    for (size_t x = 0; x < width && !error; x++) {
        const uint8_t *in = rows + x * depth;
        for (size_t y = 0; y < height; y++, in += width * depth)
            *columns++ = !is_indexed         ? (Color)in[3] << 24 | in[0] << 16 | in[1] << 8 | in[2]
                         : *in < table.count ? table.colors[*in]
                                             : OPAQUE;
    }
    free(rows);
    return error;
}

static bool read_with(spng_ctx *decoder, const char *name, Arena *arena, Image *image,
                      RcProblems *problems)
{
    struct spng_ihdr header;
    int error = spng_get_ihdr(decoder, &header);
    if (error)
        return report_error(problems, in_file(name), "not a PNG image (%s)", spng_strerror(error));
    if (header.width > MAX_IMAGE_SIDE || header.height > MAX_IMAGE_SIDE)
        return report_error(problems, in_file(name), "%ux%u pixels is beyond the limit of %dx%d",
                            header.width, header.height, MAX_IMAGE_SIDE, MAX_IMAGE_SIDE);
    Color *pixels = ARENA_NEW(arena, Color, (size_t)header.width * header.height);
    error = pixels ? decode(decoder, header, pixels) : SPNG_EMEM;
    arena->failed |= error == SPNG_EMEM;
    if (error)
        return report_error(problems, in_file(name), "cannot decode the PNG image (%s)",
                            spng_strerror(error));
    *image = (Image){pixels, (int)header.width, (int)header.height, (int)header.height};
    return true;
}

bool png_read(Bytes file, const char *name, Arena *arena, Image *image, RcProblems *problems)
{
    spng_ctx *decoder = decoder_for(file);
    arena->failed |= !decoder;
    if (!decoder)
        return report_error(problems, in_file(name), "out of memory");
    bool read = read_with(decoder, name, arena, image, problems);
    spng_ctx_free(decoder);
    return read;
}

void png_measure(Bytes file, uint32_t *width, uint32_t *height)
{
    struct spng_ihdr header = header_of(file);
    if (header.width) {
        *width = header.width;
        *height = header.height;
    }
}

// ---- Reading later ------------------------------------------------------------------------------

typedef struct {
    RowSource source;
    spng_ctx *decoder; // from the first row on, since a game's would take megabytes
    size_t width, size;
    uint8_t file[];
} PngRows;

// Returns a libspng error.
static int start_decoder(PngRows *rows)
{
    rows->decoder = decoder_for((Bytes){rows->file, rows->size});
    if (!rows->decoder)
        return SPNG_EMEM;
    spng_set_crc_action(rows->decoder, SPNG_CRC_USE, SPNG_CRC_USE); // they have been checked
    return spng_decode_image(rows->decoder, NULL, 0, SPNG_FMT_PNG, SPNG_DECODE_PROGRESSIVE);
}

static const char *read_row(RowSource *source, uint8_t *row)
{
    PngRows *rows = (PngRows *)source;
    int error = rows->decoder ? 0 : start_decoder(rows);
    if (!error)
        error = spng_decode_row(rows->decoder, row, rows->width);
    return error && error != SPNG_EOI ? spng_strerror(error) : NULL;
}

static void close_rows(RowSource *source)
{
    spng_ctx_free(((PngRows *)source)->decoder);
    free(source);
}

static RowSource *copy_rows(const RowSource *source);

// NULL if memory ran out.
static RowSource *open_rows(Bytes file, size_t width)
{
    PngRows *rows = malloc(sizeof *rows + file.size);
    if (!rows)
        return NULL;
    *rows = (PngRows){{read_row, close_rows, copy_rows}, NULL, width, file.size};
    memcpy(rows->file, file.data, file.size);
    return &rows->source;
}

static RowSource *copy_rows(const RowSource *source)
{
    const PngRows *rows = (const PngRows *)source;
    return open_rows((Bytes){rows->file, rows->size}, rows->width);
}

static uint32_t read_big_endian(Reader *reader)
{
    return __builtin_bswap32(read_u32(reader));
}

// Whether all its chunks are there, and match their checksums. `print` is a hash of those.
static bool is_intact(Bytes file, uint64_t *print)
{
    enum { SIGNATURE_SIZE = 8 };
    *print = HASH_START;
    for (Reader reader = reader_at(file, SIGNATURE_SIZE);;) {
        size_t size = read_big_endian(&reader);
        Bytes chunk = read_bytes(&reader, size < file.size ? 4 + size : file.size);
        uint32_t checksum = read_big_endian(&reader);
        if (reader.failed || checksum != crc32(0, chunk.data, (uInt)chunk.size))
            return false;
        *print = hash_bytes(*print, (Bytes){(const uint8_t *)&checksum, sizeof checksum});
        if (bytes_match(chunk, 0, "IEND"))
            return true;
    }
}

static bool can_wait(struct spng_ihdr header)
{
    return has_rows_of_bytes(header) && !header.interlace_method &&
           header.width <= MAX_IMAGE_SIDE && header.height <= MAX_IMAGE_SIDE &&
           suits_a_mosaic((int)header.width, (int)header.height);
}

// What is wrong with a file is left for png_read to tell.
bool png_open(Bytes file, const char *name, Arena *arena, Backlog **backlog, Image *image,
              RcProblems *problems)
{
    struct spng_ihdr header = header_of(file);
    int width = (int)header.width, height = (int)header.height;
    uint64_t print = 0;
    ColorTable table =
        can_wait(header) && is_intact(file, &print) ? table_of(file) : (ColorTable){0};
    if (!table.count)
        return png_read(file, name, arena, image, problems);
    Mosaic *mosaic = mosaic_new(width, height, table.colors, table.count,
                                blocks_for(width) * blocks_for(height), arena);
    RowSource *rows = mosaic ? open_rows(file, width) : NULL;
    arena->failed |= !rows;
    if (!rows)
        return report_error(problems, in_file(name), "out of memory");
    mosaic->file = name;
    mosaic->print = print;
    mosaic_set_source(mosaic, rows);
    backlog_add(backlog, mosaic, arena);
    *image = mosaic_image(mosaic);
    return true;
}

// ---- Writing ------------------------------------------------------------------------------------

// One that is missing is added; -1 if there is no room. Any clear colour does for another.
static int index_in(ColorTable *table, Color color)
{
    int clear = -1;
    for (int i = 0; i < table->count; i++) {
        if (table->colors[i] == color)
            return i;
        clear = clear < 0 && (table->colors[i] | color) >> 24 == 0 ? i : clear;
    }
    if (clear >= 0 || table->count == COUNT_OF(table->colors))
        return clear;
    table->colors[table->count] = color;
    return table->count++;
}

static int set_table(spng_ctx *encoder, const ColorTable *table)
{
    struct spng_plte colors = {.n_entries = table->count};
    struct spng_trns alphas = {0};
    for (int i = 0; i < table->count; i++) {
        Color color = table->colors[i];
        colors.entries[i] =
            (struct spng_plte_entry){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color};
        alphas.type3_alpha[i] = (uint8_t)(color >> 24);
        alphas.n_type3_entries = color >> 24 < 255 ? (uint32_t)i + 1 : alphas.n_type3_entries;
    }
    int error = spng_set_plte(encoder, &colors);
    return error || !alphas.n_type3_entries ? error : spng_set_trns(encoder, &alphas);
}

// Pixel (x, y) is pixels[x * across + y * down].
typedef struct {
    const Color *pixels;
    int width, height;
    size_t across, down;
    bool has_alpha, is_flat;
    ColorTable *table; // to start from; or NULL
} Raster;

// False if there are too many colours.
static bool index_rows(Raster raster, uint8_t *out)
{
    int index = 0;
    for (int y = 0; y < raster.height; y++) {
        for (int x = 0; x < raster.width; x++) {
            Color color = raster.pixels[x * raster.across + y * raster.down];
            if (raster.table->colors[index] != color && (index = index_in(raster.table, color)) < 0)
                return false;
            *out++ = (uint8_t)index;
        }
    }
    return true;
}

static int encode(spng_ctx *encoder, Raster raster)
{
    struct spng_ihdr header = {.width = raster.width,
                               .height = raster.height,
                               .bit_depth = 8,
                               .color_type = raster.has_alpha ? SPNG_COLOR_TYPE_TRUECOLOR_ALPHA
                                                              : SPNG_COLOR_TYPE_TRUECOLOR};
    size_t size = (size_t)raster.width * raster.height * (3 + raster.has_alpha);
    uint8_t *rows = malloc(size + 1), *out = rows; // with no alpha, the next pixel overwrites it
    bool is_indexed = rows && raster.table && index_rows(raster, rows);
    if (is_indexed) {
        header.color_type = SPNG_COLOR_TYPE_INDEXED;
        size = (size_t)raster.width * raster.height;
    }
    for (int y = 0; rows && !is_indexed && y < raster.height; y++) {
        for (int x = 0; x < raster.width; x++, out += 3 + raster.has_alpha) {
            Color color = raster.pixels[x * raster.across + y * raster.down];
            out[0] = (uint8_t)(color >> 16), out[1] = (uint8_t)(color >> 8);
            out[2] = (uint8_t)color, out[3] = (uint8_t)(color >> 24);
        }
    }
    spng_set_option(encoder, SPNG_ENCODE_TO_BUFFER, 1);
    if (raster.is_flat) {
        spng_set_option(encoder, SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING);
        spng_set_option(encoder, SPNG_IMG_COMPRESSION_LEVEL, QUICK_COMPRESSION);
    }
    int error = !rows ? SPNG_EMEM : spng_set_ihdr(encoder, &header);
    if (!error && is_indexed)
        error = set_table(encoder, raster.table);
    if (!error)
        error = spng_encode_image(encoder, rows, size, SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    free(rows);
    return error;
}

// Gives spng's error, or 0.
static int write_raster(Writer *file, Raster raster)
{
    spng_ctx *encoder = raster.pixels ? spng_ctx_new(SPNG_CTX_ENCODER) : NULL;
    int error = encoder ? encode(encoder, raster) : SPNG_EMEM;
    size_t size = 0;
    uint8_t *data = error ? NULL : spng_get_png_buffer(encoder, &size, &error);
    if (data)
        write_bytes(file, data, size);
    free(data);
    spng_ctx_free(encoder);
    return file->failed ? SPNG_EMEM : error;
}

static bool save(const char *path, Raster raster, RcProblems *problems)
{
    Writer file = {0};
    int error = write_raster(&file, raster);
    bool saved = error ? report_error(problems, in_file(path), "cannot encode the PNG image (%s)",
                                      spng_strerror(error))
                       : file_write(path, writer_bytes(&file), problems);
    writer_free(&file);
    return saved;
}

// It has no pixels if memory ran out.
static Raster raster_of(const Image *image, Arena *scratch)
{
    Image plain = image->mosaic ? image_copy(image, scratch) : *image;
    return (Raster){plain.pixels, plain.width, plain.height, plain.stride, 1, true};
}

bool png_write_image(Writer *file, const Image *image)
{
    Arena scratch = {0};
    bool is_written = write_raster(file, raster_of(image, &scratch)) == 0;
    arena_clear(&scratch);
    return is_written;
}

bool png_write_map(Writer *file, const Image *image, Bytes former)
{
    Arena scratch = {0};
    Raster raster = raster_of(image, &scratch);
    ColorTable table = table_of(former);
    raster.table = table.count ? &table : NULL;
    raster.is_flat = true;
    bool is_written = write_raster(file, raster) == 0;
    arena_clear(&scratch);
    return is_written;
}

bool png_save_image(const char *path, const Image *image, RcProblems *problems)
{
    Arena scratch = {0};
    bool is_saved = save(path, raster_of(image, &scratch), problems);
    arena_clear(&scratch);
    return is_saved;
}

bool png_save_frame(const char *path, RcFrame frame, RcProblems *problems)
{
    return save(path, (Raster){frame.pixels, frame.width, frame.height, 1, frame.stride, false},
                problems);
}
