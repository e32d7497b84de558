#include "app/store/packer.h"

#include <string.h>

#include "audio/ogg_file.h"
#include "content/maps.h"
#include "content/mosaic.h"

bool packer_require(Packer *packer, bool condition)
{
    if (!condition && packer_reads(packer))
        archive_fail(&packer->archive, "it is damaged at offset %zu", packer->archive.reader.at);
    return archive_ok(&packer->archive);
}

void *packer_room(Packer *packer, size_t count, size_t size, size_t stored)
{
    if (!packer_require(packer, count <= reader_left(&packer->archive.reader) / stored))
        return NULL;
    void *room = arena_alloc(packer->arena, count + 1, size);
    if (!room)
        archive_fail(&packer->archive, "out of memory");
    return room;
}

void pack_whole(Packer *packer, int *value, int most)
{
    int stored = archive_number(&packer->archive, *value, 0, most);
    if (packer_reads(packer))
        *value = stored;
}

void pack_bytes(Packer *packer, Bytes *bytes)
{
    archive_bytes(&packer->archive, bytes);
    if (packer_reads(packer) && bytes->size)
        bytes->data = (uint8_t *)arena_string(packer->arena, (char *)bytes->data, bytes->size);
    if (packer->arena->failed)
        archive_fail(&packer->archive, "out of memory");
    if (packer_reads(packer) && (!bytes->size || !archive_ok(&packer->archive)))
        *bytes = (Bytes){0};
}

void pack_text(Packer *packer, const char **text)
{
    Bytes bytes = {(const uint8_t *)*text, *text ? strlen(*text) : 0};
    pack_bytes(packer, &bytes);
    if (packer_reads(packer))
        *text = bytes.data ? (const char *)bytes.data : "";
}

void pack_text_or_null(Packer *packer, const char **text)
{
    if (archive_number(&packer->archive, *text != NULL, 0, 1))
        pack_text(packer, text);
}

// ---- Images ------------------------------------------------------------------------------------

// Images in a pack, in forms that deflate well: a palette and a byte for each pixel if there are
// few colours, and otherwise four planes of differences. The bytes of a large one lie as a mosaic
// holds them, without its blocks of air.
enum { MOST_COLORS = MOSAIC_COLORS, SLOTS = 1024, CHANNELS = 4, GREEN = 1, ALPHA = 3 };

typedef struct {
    Color colors[MOST_COLORS];
    int count;
    uint16_t slots[SLOTS]; // by hash: 1 + an index, or 0
} ColorTable;

// Adds a colour that is new. Returns its index, or -1 if there is no room.
static int palette_index(ColorTable *palette, Color color)
{
    uint32_t slot = color * 0x9e3779b1U / (UINT32_MAX / SLOTS + 1);
    for (; palette->slots[slot]; slot = (slot + 1) % SLOTS) {
        if (palette->colors[palette->slots[slot] - 1] == color)
            return palette->slots[slot] - 1;
    }
    if (palette->count == MOST_COLORS)
        return -1;
    palette->colors[palette->count++] = color;
    palette->slots[slot] = (uint16_t)palette->count;
    return palette->count - 1;
}

// Leaves it empty if the colours do not fit.
static void find_palette(const Image *image, ColorTable *palette)
{
    for (int x = 0; x < image->width; x++) {
        for (int y = 0; y < image->height; y++) {
            if (palette_index(palette, image_pixel(image, x, y)) < 0) {
                palette->count = 0;
                return;
            }
        }
    }
}

// Red and blue mostly rise and fall with green, so they are counted from it.
static uint8_t base_of(Color color, int channel)
{
    return channel == GREEN || channel == ALPHA ? 0 : (uint8_t)(color >> 8 * GREEN);
}

static const int plane_order[CHANNELS] = {GREEN, 0, 2, ALPHA};

static void write_pixels(Writer *writer, const Image *image, ColorTable *palette)
{
    for (int plane = 0; plane < (palette->count ? 1 : CHANNELS); plane++) {
        int channel = plane_order[plane], last = 0;
        for (int x = 0; x < image->width; x++) {
            for (int y = 0; y < image->height; y++) {
                Color color = image_pixel(image, x, y);
                int value = (uint8_t)(color >> 8 * channel) - base_of(color, channel);
                write_u8(writer,
                         (uint8_t)(palette->count ? palette_index(palette, color) : value - last));
                last = value;
            }
        }
    }
}

static const Color *read_pixels(Packer *packer, size_t count, const ColorTable *palette)
{
    size_t planes = palette->count ? 1 : CHANNELS;
    Color *pixels = packer_room(packer, count, sizeof *pixels, planes);
    for (size_t plane = 0; pixels && plane < planes; plane++) {
        const uint8_t *bytes = read_bytes(&packer->archive.reader, count).data;
        int channel = plane_order[plane];
        uint8_t value = 0;
        for (size_t i = 0; palette->count && i < count; i++)
            pixels[i] = palette->colors[bytes[i]];
        for (size_t i = 0; !palette->count && i < count; i++) {
            value += bytes[i];
            pixels[i] |= (Color)(uint8_t)(value + base_of(pixels[i], channel)) << 8 * channel;
        }
    }
    return pixels;
}

// A block's bytes, with `beyond` where it reaches past the image.
static void index_block(const Image *image, int place, ColorTable *palette, int beyond,
                        uint8_t *block)
{
    int across = blocks_for(image->width);
    int left = place % across * BLOCK_SIDE, top = place / across * BLOCK_SIDE;
    memset(block, beyond, BLOCK_SIZE);
    for (int y = 0; y < min_int(BLOCK_SIDE, image->height - top); y++) {
        for (int x = 0; x < min_int(BLOCK_SIDE, image->width - left); x++)
            block[y * BLOCK_SIDE + x] =
                (uint8_t)palette_index(palette, image_pixel(image, left + x, top + y));
    }
}

// A byte for each block says whether it is stored, and then come those that are.
static void write_blocks(Writer *writer, const Image *image, ColorTable *palette)
{
    int count = blocks_for(image->width) * blocks_for(image->height);
    int air = air_of(palette->colors, palette->count);
    size_t marks = writer->size;
    uint8_t block[BLOCK_SIZE], empty[BLOCK_SIZE];
    memset(empty, air, sizeof empty);
    for (int i = 0; i < count; i++)
        write_u8(writer, false);
    for (int i = 0; i < count && !writer->failed; i++) {
        index_block(image, i, palette, max_int(air, 0), block);
        if (air != NO_AIR && memcmp(block, empty, sizeof block) == 0)
            continue;
        writer->data[marks + i] = true;
        write_bytes(writer, block, sizeof block);
    }
}

// NULL, and the archive fails, if memory ran out.
static Mosaic *new_mosaic(Packer *packer, Image size, const ColorTable *palette, int blocks)
{
    Mosaic *mosaic =
        mosaic_new(size.width, size.height, palette->colors, palette->count, blocks, packer->arena);
    if (mosaic)
        mosaic->print = (uint64_t)packer->checksum << 32 | packer->archive.reader.at;
    else
        archive_fail(&packer->archive, "out of memory");
    return mosaic;
}

static Mosaic *read_blocks(Packer *packer, Image size, const ColorTable *palette)
{
    Reader *reader = &packer->archive.reader;
    Bytes marks = read_bytes(reader, (size_t)blocks_for(size.width) * blocks_for(size.height));
    int count = 0, least = air_of(palette->colors, palette->count) == NO_AIR;
    for (size_t i = 0; i < marks.size; i++)
        count +=
            packer_require(packer, marks.data[i] >= least && marks.data[i] <= 1) && marks.data[i];
    const uint8_t *blocks = read_bytes(reader, (size_t)count * BLOCK_SIZE).data;
    Mosaic *mosaic =
        packer_require(packer, !reader->failed) ? new_mosaic(packer, size, palette, count) : NULL;
    for (int i = 0; mosaic && i < (int)marks.size; i++) {
        if (marks.data[i]) {
            mosaic_set_block(mosaic, i, blocks);
            blocks += BLOCK_SIZE;
        }
    }
    return mosaic;
}

// Version 1 has the bytes of a large image column by column, as those of any other.
typedef struct {
    RowSource source;
    const uint8_t *next;
    size_t width, height;
} StoredColumns;

static const char *read_across(RowSource *source, uint8_t *row)
{
    StoredColumns *columns = (StoredColumns *)source;
    for (size_t x = 0; x < columns->width; x++)
        row[x] = columns->next[x * columns->height];
    columns->next++;
    return NULL;
}

static Mosaic *read_columns(Packer *packer, Image size, const ColorTable *palette)
{
    Reader *reader = &packer->archive.reader;
    Bytes bytes = read_bytes(reader, (size_t)size.width * size.height);
    StoredColumns columns = {{read_across}, bytes.data, size.width, size.height};
    int blocks = blocks_for(size.width) * blocks_for(size.height);
    Mosaic *mosaic =
        packer_require(packer, !reader->failed) ? new_mosaic(packer, size, palette, blocks) : NULL;
    if (mosaic) {
        mosaic_set_source(mosaic, &columns.source);
        mosaic_decode(mosaic, size.height);
    }
    return mosaic;
}

static Image read_image(Packer *packer, Image image, const ColorTable *palette)
{
    if (!palette->count || !suits_a_mosaic(image.width, image.height)) {
        image.pixels = read_pixels(packer, (size_t)image.width * image.height, palette);
        return image;
    }
    Mosaic *mosaic =
        (packer->archive.version == 1 ? read_columns : read_blocks)(packer, image, palette);
    return mosaic ? mosaic_image(mosaic) : (Image){0};
}

void pack_image(Packer *packer, Image *image)
{
    Archive *archive = &packer->archive;
    int width = archive_number(archive, image->width, 0, MAX_IMAGE_SIDE);
    int height = archive_number(archive, image->height, width > 0, MAX_IMAGE_SIDE);
    ColorTable palette = {0};
    if (!packer_reads(packer))
        find_palette(image, &palette);
    archive_int(archive, &palette.count, 0, MOST_COLORS);
    for (int i = 0; i < palette.count; i++)
        archive_bits(archive, &palette.colors[i]);
    if (packer_reads(packer))
        *image = read_image(packer, (Image){NULL, width, height, height}, &palette);
    else if (palette.count && suits_a_mosaic(width, height))
        write_blocks(archive->writer, image, &palette);
    else
        write_pixels(archive->writer, image, &palette);
}

// ---- Assets, with the checks that their own files' readers would have made ---------------------

enum { MOST_CHANNELS = 2 };

static void pack_images(Packer *packer, Images *images)
{
    int count = archive_number(&packer->archive, images->count, 0, INT32_MAX);
    if (packer_reads(packer) && count)
        *images = (Images){packer_room(packer, count, sizeof(Image), 3), count};
    for (int i = 0; i < count && archive_ok(&packer->archive); i++)
        pack_image(packer, (Image *)&images->items[i]);
}

static void pack_font(Packer *packer, const Font **slot)
{
    if (!archive_number(&packer->archive, *slot != NULL, 0, 1))
        return;
    if (packer_reads(packer))
        *slot = packer_room(packer, 1, sizeof(Font), COUNT_OF((*slot)->glyphs));
    Font *font = (Font *)*slot;
    if (!font)
        return;
    pack_whole(packer, &font->height, MAX_IMAGE_SIDE);
    for (int i = 0; i < COUNT_OF(font->glyphs); i++)
        pack_image(packer, &font->glyphs[i]);
}

// Differences from the word `step` before, which deflate better than the words. Returns the words.
static const uint16_t *pack_words(Packer *packer, const uint16_t *words, size_t count, size_t step)
{
    uint16_t *read = packer_reads(packer) ? packer_room(packer, count, sizeof *read, 1) : NULL;
    words = packer_reads(packer) ? read : words;
    for (size_t i = 0; words && i < count; i++) {
        int before = i < step ? 0 : words[i - step];
        int change =
            archive_number(&packer->archive, (int16_t)(words[i] - before), INT16_MIN, INT16_MAX);
        if (read)
            read[i] = (uint16_t)(before + change);
    }
    return words;
}

static void pack_samples(Packer *packer, Samples *samples)
{
    Archive *archive = &packer->archive;
    archive_int(archive, &samples->frames, 0, INT32_MAX / MOST_CHANNELS);
    if (!samples->frames)
        return;
    archive_int(archive, &samples->channels, 1, MOST_CHANNELS);
    archive_int(archive, &samples->rate, MIN_SAMPLE_RATE, MAX_SAMPLE_RATE);
    samples->data =
        (const int16_t *)pack_words(packer, (const uint16_t *)samples->data,
                                    (size_t)samples->frames * samples->channels, samples->channels);
}

static void pack_ogg(Packer *packer, OggSound *ogg)
{
    pack_bytes(packer, &ogg->file);
    if (!packer_reads(packer) || !ogg->file.size)
        return;
    OggFindings findings = ogg_file_read(ogg->file, &packer->decoder, ogg, NULL);
    if (findings.fault)
        archive_fail(&packer->archive, "%s", findings.fault);
}

static void pack_loop(Packer *packer, Sound *sound)
{
    LoopPoints *loop = &sound->loop;
    pack_whole(packer, &loop->end, sound_frames(sound));
    pack_whole(packer, &loop->start, max_int(loop->end - 1, 0));
}

static void pack_sound(Packer *packer, Sound *sound)
{
    Archive *archive = &packer->archive;
    FmEffect *fm = &sound->fm;
    pack_samples(packer, &sound->samples);
    pack_ogg(packer, &sound->ogg);
    if (archive->version > 1)
        pack_loop(packer, sound);
    for (int i = 0; i < COUNT_OF(fm->instrument); i++)
        fm->instrument[i] = (uint8_t)archive_number(archive, fm->instrument[i], 0, UINT8_MAX);
    fm->block = (uint8_t)archive_number(archive, fm->block, 0, UINT8_MAX);
    pack_bytes(packer, &fm->steps);
    pack_bytes(packer, &sound->speaker);
    pack_bytes(packer, &sound->fm_song);
    archive_int(archive, &sound->priority, INT32_MIN, INT32_MAX);
}

static void pack_legend(Packer *packer, Plan *plan, size_t cells)
{
    if (packer_reads(packer))
        plan->legend = packer_room(packer, plan->legend_size, sizeof *plan->legend, 1);
    for (int i = 0; plan->legend && i < plan->legend_size; i++)
        pack_text(packer, (const char **)&plan->legend[i]);
    plan->grounds = pack_words(packer, plan->grounds, cells, 1);
    for (size_t i = 0; i < cells && archive_ok(&packer->archive); i++)
        packer_require(packer, max_int(plan->tiles[i], plan->grounds[i]) < plan->legend_size);
}

static void pack_plan(Packer *packer, Plan *plan)
{
    archive_int(&packer->archive, &plan->width, 0, MAX_MAP_SIDE);
    if (!plan->width)
        return;
    archive_int(&packer->archive, &plan->height, 1, MAX_MAP_SIDE);
    archive_int(&packer->archive, &plan->legend_size, 0, UINT16_MAX + 1);
    size_t cells = (size_t)plan->width * plan->height;
    plan->tiles = pack_words(packer, plan->tiles, cells, 1);
    if (plan->legend_size)
        pack_legend(packer, plan, cells);
    else
        plan->objects = pack_words(packer, plan->objects, cells, 1);
}

void pack_asset(Packer *packer, Asset *asset)
{
    pack_text_or_null(packer, &asset->file);
    pack_text_or_null(packer, &asset->group);
    archive_flag(&packer->archive, &asset->is_alias);
    switch (asset->kind) {
    case ASSET_IMAGES: pack_images(packer, &asset->images); break;
    case ASSET_FONT: pack_font(packer, &asset->font); break;
    case ASSET_SOUND: pack_sound(packer, &asset->sound); break;
    case ASSET_PLAN: pack_plan(packer, &asset->plan); break;
    case ASSET_TEXT:
        pack_bytes(packer, &asset->text.markup);
        pack_images(packer, &asset->text.pictures);
        break;
    case ASSET_DEMO:
        pack_bytes(packer, &asset->demo.bytes);
        archive_flag(&packer->archive, &asset->demo.timed);
        break;
    case ASSET_KINDS: break;
    }
}
