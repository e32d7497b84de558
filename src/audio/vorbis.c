#include "audio/vorbis.h"

#include <limits.h>
#include <stdlib.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb/stb_vorbis.h>

enum {
    USUAL_MEMORY = 512 << 10,
    MAX_MEMORY = 32 << 20, // cover art counts too
    PAGE_FLAGS = 5,
    PAGE_STREAM = 14,
    PAGE_CHECKSUM = 22,
    PAGE_HEADER = 27,
    FIRST_PAGE = 2,
    LAST_PAGE = 4,
    PACKET_HEADER = 7,
    MOST_COMMENTS = 1000,
    CHANNELS_AT = PAGE_HEADER + 1 + PACKET_HEADER + 4,
    MOST_CHANNELS = 6, // of more, the decoder would play the first two as left and right
};

static uint32_t page_checksum(Bytes page, const uint32_t table[256])
{
    uint32_t crc = 0;
    for (size_t i = 0; i < page.size; i++) {
        bool is_checksum = i >= PAGE_CHECKSUM && i < PAGE_CHECKSUM + 4;
        crc = crc << 8 ^ table[crc >> 24 ^ (is_checksum ? 0 : page.data[i])];
    }
    return crc;
}

static bool starts_page(Reader reader)
{
    return bytes_match(read_bytes(&reader, 4), 0, "OggS");
}

// The decoder looks at no page's checksum or stream, and reads on past the last one. It
// would play a second stream with the first one's codebooks. What is no page, such as a tag, ends
// it.
static const char *check_pages(Bytes file, size_t *offset)
{
    uint32_t table[256];
    for (uint32_t i = 0; i < 256; i++) {
        table[i] = i << 24;
        for (int bit = 0; bit < 8; bit++)
            table[i] = table[i] << 1 ^ (table[i] >> 31 ? 0x04c11db7U : 0);
    }
    uint32_t first_stream = 0;
    bool has_ended = false;
    for (Reader reader = reader_at(file, 0);
         has_ended ? starts_page(reader) : reader_left(&reader) > 0;) {
        *offset = reader.at;
        read_bytes(&reader, PAGE_STREAM);
        uint32_t stream = read_u32(&reader);
        read_u32(&reader); // the page's number
        uint32_t checksum = read_u32(&reader);
        Bytes sizes = read_bytes(&reader, read_u8(&reader));
        for (size_t i = 0; i < sizes.size; i++)
            read_bytes(&reader, sizes.data[i]);
        if (reader.failed)
            return "the Ogg file is cut short";
        Bytes page = {file.data + *offset, reader.at - *offset};
        if (page_checksum(page, table) != checksum)
            return "the Ogg file is damaged: a page's checksum is wrong";
        if (*offset == 0)
            first_stream = stream;
        else if (stream != first_stream || page.data[PAGE_FLAGS] & FIRST_PAGE)
            return "the Ogg file holds several streams, as a video or joined files do: save it "
                   "as one sound";
        has_ended |= page.data[PAGE_FLAGS] & LAST_PAGE;
    }
    *offset = 0;
    return NULL;
}

// The second packet, which may lie on many pages.
static void gather_comments(Bytes file, Writer *comments)
{
    Reader reader = reader_at(file, 0);
    for (int packet = 0; packet < 2 && !reader.failed;) {
        read_bytes(&reader, PAGE_HEADER - 1);
        Bytes sizes = read_bytes(&reader, read_u8(&reader));
        for (size_t i = 0; i < sizes.size; packet += sizes.data[i++] < UINT8_MAX) {
            Bytes segment = read_bytes(&reader, sizes.data[i]);
            if (packet == 1)
                write_bytes(comments, segment.data, segment.size);
        }
    }
}

// The decoder believes each length and count in them, and overruns its block if one is false.
static const char *check_comments(Bytes file)
{
    Writer comments = {0};
    gather_comments(file, &comments);
    Reader reader = reader_at(writer_bytes(&comments), PACKET_HEADER);
    read_bytes(&reader, read_u32(&reader)); // the encoder's name
    uint32_t count = read_u32(&reader);
    for (uint32_t i = 0; i < count && !reader.failed; i++)
        read_bytes(&reader, read_u32(&reader));
    const char *fault = comments.failed ? "out of memory"
                        : reader.failed ? "the Ogg file's comments are damaged"
                        : count > MOST_COMMENTS
                            ? "the Ogg file is beyond the limit of 1000 comments"
                            : NULL;
    writer_free(&comments);
    return fault;
}

const char *vorbis_check(Bytes file, size_t *offset)
{
    const char *fault = check_pages(file, offset);
    if (fault)
        return fault;
    if (!bytes_match(file, PAGE_HEADER + 1, "\1vorbis"))
        return "this Ogg file holds something other than Vorbis, such as Opus or FLAC";
    if (file.size > CHANNELS_AT && file.data[CHANNELS_AT] > MOST_CHANNELS)
        return "the Ogg file is beyond the limit of 6 channels";
    if ((fault = check_comments(file)))
        return fault;
    Vorbis vorbis = {0};
    bool opens = vorbis_open(&vorbis, file);
    bool has_memory = vorbis.memory;
    vorbis_free(&vorbis);
    if (!has_memory)
        return "out of memory";
    return opens ? NULL : "the Ogg file's headers are damaged, or ask for more than can be played";
}

static bool reserve(Vorbis *vorbis, int size)
{
    if (vorbis->memory_size < size) {
        free(vorbis->memory);
        vorbis->memory = malloc(size);
        vorbis->memory_size = vorbis->memory ? size : 0;
    }
    return vorbis->memory;
}

// A decoder owns nothing outside its block, so it needs no closing.
bool vorbis_open(Vorbis *vorbis, Bytes file)
{
    vorbis->decoder = NULL;
    int error = VORBIS_outofmem;
    for (int size = USUAL_MEMORY; !vorbis->decoder && error == VORBIS_outofmem; size *= 4) {
        if (size > MAX_MEMORY || file.size > INT_MAX || !reserve(vorbis, size))
            return false;
        stb_vorbis_alloc block = {vorbis->memory, vorbis->memory_size};
        vorbis->decoder = stb_vorbis_open_memory(file.data, (int)file.size, &error, &block);
    }
    if (!vorbis->decoder)
        return false;
    stb_vorbis_info info = stb_vorbis_get_info(vorbis->decoder);
    vorbis->rate = (int)info.sample_rate;
    vorbis->channels = min_int(info.channels, 2);
    return vorbis->rate >= MIN_SAMPLE_RATE && vorbis->rate <= MAX_SAMPLE_RATE;
}

int vorbis_read(Vorbis *vorbis, int16_t *samples, int frames)
{
    return stb_vorbis_get_samples_short_interleaved(vorbis->decoder, vorbis->channels, samples,
                                                    frames * vorbis->channels);
}

void vorbis_rewind(Vorbis *vorbis)
{
    stb_vorbis_seek_start(vorbis->decoder);
}

void vorbis_free(Vorbis *vorbis)
{
    free(vorbis->memory);
    *vorbis = (Vorbis){0};
}
