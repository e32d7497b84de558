// Images in a pack, in forms that deflate well: a palette and a byte for each pixel if there are
// few colours, and otherwise four planes of differences.
#include "app/store/packer.h"

enum { MOST_COLORS = 256, SLOTS = 1024, CHANNELS = 4, GREEN = 1, ALPHA = 3 };

typedef struct {
    Color colors[MOST_COLORS];
    int count;
    uint16_t slots[SLOTS]; // by hash: 1 + an index, or 0
} Palette;

// Adds a colour that is new. Returns its index, or -1 if there is no room.
static int palette_index(Palette *palette, Color color)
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
static void find_palette(const Image *image, Palette *palette)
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

static void write_pixels(Writer *writer, const Image *image, Palette *palette)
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

static const Color *read_pixels(Packer *packer, size_t count, const Palette *palette)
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

void pack_image(Packer *packer, Image *image)
{
    Archive *archive = &packer->archive;
    int width = archive_number(archive, image->width, 0, MAX_IMAGE_SIDE);
    int height = archive_number(archive, image->height, width > 0, MAX_IMAGE_SIDE);
    Palette palette = {0};
    if (!packer_reads(packer))
        find_palette(image, &palette);
    archive_int(archive, &palette.count, 0, MOST_COLORS);
    for (int i = 0; i < palette.count; i++)
        archive_bits(archive, &palette.colors[i]);
    if (packer_reads(packer))
        *image =
            (Image){read_pixels(packer, (size_t)width * height, &palette), width, height, height};
    else
        write_pixels(archive->writer, image, &palette);
}
