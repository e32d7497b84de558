#include "wolf3d/vswap.h"

enum {
    HEADER_SIZE = 6,
    SIDE = 64,
    SAMPLE_RATE = 7042,
    LENGTH_WRAP = 1 << 16,
    MAX_SAMPLES = 2 << 20, // five minutes
};

static size_t page_offset(const WolfSwap *swap, int page)
{
    Reader reader = reader_at(swap->file->bytes, HEADER_SIZE + 4 * page);
    return read_u32(&reader);
}

// 0 if the page is absent.
static size_t page_length(const WolfSwap *swap, int page)
{
    Reader reader = reader_at(swap->file->bytes, HEADER_SIZE + 4 * swap->pages + 2 * page);
    return page_offset(swap, page) ? read_u16(&reader) : 0;
}

static Bytes page_bytes(const WolfSwap *swap, int page)
{
    Reader reader = reader_at(swap->file->bytes, page_offset(swap, page));
    return read_bytes(&reader, page_length(swap, page));
}

static Place in_page(const WolfSwap *swap, int page, size_t offset)
{
    return at_offset(swap->file->name, page_offset(swap, page) + offset);
}

bool wolf_swap_open(WolfSwap *swap, const WolfFile *file, RcProblems *problems)
{
    Reader reader = reader_at(file->bytes, 0);
    *swap = (WolfSwap){file, problems};
    swap->pages = read_u16(&reader);
    swap->first_sprite = read_u16(&reader);
    swap->first_sound = read_u16(&reader);
    if (!reader.failed &&
        (swap->first_sprite < WOLF_DOOR_PAGES || swap->first_sprite > swap->first_sound ||
         swap->first_sound > swap->pages))
        return report_error(problems, at_offset(file->name, 0),
                            "the header is damaged: it has sprites from page %d and sounds from "
                            "page %d, of %d pages",
                            swap->first_sprite, swap->first_sound, swap->pages);
    read_bytes(&reader, 6 * swap->pages);
    if (reader.failed)
        return report_error(problems, at_offset(file->name, file->bytes.size),
                            "the file is cut short: it ends within its list of pages");
    for (int page = 0; page < swap->pages; page++) {
        if (page_bytes(swap, page).size != page_length(swap, page))
            return report_error(
                problems, in_page(swap, page, 0),
                "the file is cut short: it ends at %zu bytes, without all of page %d",
                file->bytes.size, page);
    }
    return true;
}

bool wolf_swap_wall(const WolfSwap *swap, int number, const Palette *palette, Arena *arena,
                    Image *image)
{
    Bytes page = number < swap->first_sprite ? page_bytes(swap, number) : (Bytes){0};
    *image = (Image){0};
    if (page.size == 0)
        return true;
    if (page.size == 4 * SIDE * SIDE)
        return report_error(swap->problems, in_page(swap, number, 0),
                            "wall page %d is 128x128: this mod needs its own program", number);
    if (page.size < SIDE * SIDE)
        return report_error(swap->problems, in_page(swap, number, 0),
                            "wall page %d is damaged: it has %zu bytes instead of %d", number,
                            page.size, SIDE * SIDE);
    Color *pixels = ARENA_NEW(arena, Color, SIDE * SIDE);
    if (!pixels)
        return false;
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels[i] = palette->colors[page.data[i]];
    *image = (Image){pixels, SIDE, SIDE, SIDE};
    return true;
}

// These two return NULL, or what is wrong where the reader has stopped.
static const char *draw_column(Reader *spans, const Palette *palette, Color *column)
{
    for (int count = 0; count <= SIDE; count++) {
        int end = read_u16(spans) / 2;
        if (end == 0 && !spans->failed)
            return NULL;
        int base = read_u16(spans), start = read_u16(spans) / 2;
        if (spans->failed)
            return "a column runs out of its page";
        if (start > end || end > SIDE)
            return "a span's rows are out of range";
        for (int y = start; y < end; y++) {
            size_t at = (uint16_t)(base + y);
            if (at >= spans->bytes.size)
                return "a span's pixels lie outside its page";
            column[y] = palette->colors[spans->bytes.data[at]];
        }
    }
    return "a column has too many spans";
}

static const char *draw_sprite(Reader *page, const Palette *palette, Color *pixels)
{
    int left = read_u16(page), right = read_u16(page);
    if (left > right || right >= SIDE)
        return "its columns are out of range";
    for (int x = left; x <= right; x++) {
        Reader spans = reader_at(page->bytes, read_u16(page));
        if (page->failed)
            return "its list of columns runs out of its page";
        const char *fault = draw_column(&spans, palette, &pixels[x * SIDE]);
        if (fault) {
            *page = spans;
            return fault;
        }
    }
    return NULL;
}

bool wolf_swap_sprite(const WolfSwap *swap, int number, const Palette *palette, Arena *arena,
                      Image *image)
{
    int page = swap->first_sprite + number;
    *image = (Image){0};
    if (page >= swap->first_sound || page_length(swap, page) == 0)
        return true;
    Color *pixels = ARENA_NEW(arena, Color, SIDE * SIDE);
    if (!pixels)
        return false;
    Reader reader = reader_at(page_bytes(swap, page), 0);
    const char *fault = draw_sprite(&reader, palette, pixels);
    if (fault)
        return report_error(swap->problems, in_page(swap, page, reader.at),
                            "sprite %d is damaged: %s", number, fault);
    *image = (Image){pixels, SIDE, SIDE, SIDE};
    return true;
}

// The directory keeps only 16 bits of a length. The rest shows in the room before the next sound.
static size_t unwrap_length(const WolfSwap *swap, int first_page, size_t length)
{
    int end = swap->pages - 1;
    for (Reader entries = reader_at(page_bytes(swap, end), 0); reader_left(&entries) >= 4;) {
        int other = swap->first_sound + (uint16_t)read_u32(&entries);
        if (other > first_page)
            end = min_int(end, other);
    }
    size_t room = 0;
    for (int page = first_page; page < end && page_length(swap, page); page++)
        room += page_length(swap, page);
    return room > length ? length + (room - length) / LENGTH_WRAP * LENGTH_WRAP : length;
}

bool wolf_swap_samples(const WolfSwap *swap, int number, Arena *arena, Samples *samples)
{
    int directory = swap->pages - 1;
    *samples = (Samples){0};
    Reader entry = reader_at(page_bytes(swap, directory), 4 * number);
    int page = swap->first_sound + read_u16(&entry);
    size_t length = read_u16(&entry);
    bool is_padding = page >= directory || (number > 0 && page == swap->first_sound && !length);
    if (entry.failed || is_padding || page_length(swap, page) == 0)
        return true;

    Place place = in_page(swap, directory, 4 * number);
    length = unwrap_length(swap, page, length);
    if (length > MAX_SAMPLES)
        return report_error(swap->problems, place, "sound %d has more than %d samples", number,
                            MAX_SAMPLES);
    int16_t *data = ARENA_NEW(arena, int16_t, length);
    if (!data)
        return false;
    for (size_t done = 0; done < length; page++) {
        if (page == directory)
            return report_error(swap->problems, place,
                                "sound %d is damaged: it runs past the last page", number);
        Bytes bytes = page_bytes(swap, page);
        if (bytes.size == 0)
            return true;
        for (size_t i = 0; i < bytes.size && done < length; i++)
            data[done++] = (int16_t)((bytes.data[i] - 128) * 256);
    }
    if (length)
        *samples = (Samples){data, (int)length, 1, SAMPLE_RATE};
    return true;
}
