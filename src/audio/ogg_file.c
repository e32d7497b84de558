#include "audio/ogg_file.h"

#include <string.h>

enum {
    CHECKSUM_AT = 22,
    LONGEST_PAGE_HEADER = 27 + 255,
    LABEL_SIZE = 7, // of a header packet: its number, and "vorbis"
    MOST_ENTRIES = 1 << 16,
    MOST_VALUES = 1 << 20,
};

static const char damaged_headers[] = "the Ogg file's headers are damaged";

// ---- Pages -------------------------------------------------------------------------------------

static bool is_intact(ogg_page page)
{
    uint8_t copy[LONGEST_PAGE_HEADER];
    const uint8_t *header = page.header;
    page.header = memcpy(copy, header, page.header_len);
    ogg_page_checksum_set(&page);
    return memcmp(copy + CHECKSUM_AT, header + CHECKSUM_AT, 4) == 0 && ogg_page_version(&page) == 0;
}

// Of a file that has no Vorbis, by the first page of one of its streams.
static const char *other_contents(Bytes first_page, const char *otherwise)
{
    if (bytes_match(first_page, 0, "OpusHead"))
        return "this Ogg file holds Opus: save it as Ogg Vorbis";
    if (bytes_match(first_page, 1, "FLAC"))
        return "this Ogg file holds FLAC: save it as Ogg Vorbis";
    if (bytes_match(first_page, 0, "Speex"))
        return "this Ogg file holds Speex: save it as Ogg Vorbis";
    return otherwise;
}

// Once the sound has ended, what is no page may follow, such as a tag.
static OggFindings find_stream(Bytes file, uint32_t *stream)
{
    OggFindings found = {"this Ogg file holds no Vorbis sound"};
    bool has_begun = false, has_ended = false;
    for (Reader reader = reader_at(file, 0);
         has_ended ? bytes_match(file, reader.at, "OggS") : reader_left(&reader) > 0;) {
        size_t at = reader.at;
        ogg_page page;
        if (!page_read(&reader, &page))
            return (OggFindings){"the Ogg file is cut short", .offset = at};
        if (!bytes_match(file, at, "OggS") || !is_intact(page))
            return (OggFindings){"the Ogg file is damaged: a page's checksum is wrong",
                                 .offset = at};
        Bytes body = {page.body, page.body_len};
        if (!ogg_page_bos(&page)) {
            has_begun = true;
            has_ended |=
                ogg_page_eos(&page) && (found.fault || ogg_page_serialno(&page) == (int)*stream);
        } else if (has_begun) {
            return (OggFindings){"the Ogg file is a chain of several streams, as files joined end "
                                 "to end are: save it as one sound",
                                 .offset = at};
        } else if (!bytes_match(body, 0, "\1vorbis")) {
            found.fault = found.fault ? other_contents(body, found.fault) : NULL;
        } else if (found.fault) {
            found.fault = NULL;
            *stream = (uint32_t)ogg_page_serialno(&page);
        } else {
            found = (OggFindings){NULL, "the Ogg file has several tracks: the first is played", at};
        }
    }
    if (!found.fault && !has_ended)
        return (OggFindings){NULL, "the Ogg file has no last page, and may be cut short",
                             file.size};
    return found;
}

// ---- Headers -----------------------------------------------------------------------------------

static int bits_for(long number)
{
    int bits = 0;
    while (number >> bits > 0)
        bits++;
    return bits;
}

static void skip_code_lengths(oggpack_buffer *bits, long entries)
{
    bool is_ordered = oggpack_read(bits, 1);
    bool is_sparse = oggpack_read(bits, is_ordered ? 5 : 1);
    for (long done = 0, run = 1; done < entries && run >= 0; done += run) {
        if (is_ordered)
            run = oggpack_read(bits, bits_for(entries - done));
        else if (!is_sparse || oggpack_read(bits, 1))
            oggpack_adv(bits, 5);
    }
}

// The greatest number whose power is within `entries`.
static long whole_root(long entries, long exponent)
{
    for (long root = 0;; root++) {
        int64_t power = 1;
        for (long i = 0; i < exponent && power <= entries; i++)
            power *= root + 1;
        if (power > entries)
            return root;
    }
}

// A few bytes can describe a codebook of millions of entries. libvorbis would sort those on the
// stack, and it does not look whether it got the memory that it asked for.
static const char *check_codebooks(const ogg_packet *setup)
{
    enum { LATTICE = 1, RANGE_BITS = 64 };
    oggpack_buffer bits;
    oggpack_readinit(&bits, setup->packet, (int)setup->bytes);
    oggpack_adv(&bits, 8 * LABEL_SIZE);
    int64_t values = 0;
    for (long left = oggpack_read(&bits, 8) + 1; left > 0; left--) {
        long mark = oggpack_read(&bits, 24);
        long dimensions = oggpack_read(&bits, 16);
        long entries = oggpack_read(&bits, 24);
        if (mark != 0x564342 || dimensions < 1 || entries < 0)
            return damaged_headers;
        values += (int64_t)entries * dimensions;
        if (entries > MOST_ENTRIES || values > MOST_VALUES)
            return "the Ogg file's codebooks are beyond the limit of 65,536 entries each and "
                   "1,048,576 values in all";
        skip_code_lengths(&bits, entries);
        long table = oggpack_read(&bits, 4);
        if (table <= 0)
            continue;
        oggpack_adv(&bits, RANGE_BITS);
        long width = oggpack_read(&bits, 4) + 1;
        long count = table == LATTICE ? whole_root(entries, dimensions) : entries * dimensions;
        oggpack_adv(&bits, (int)(1 + width * count));
    }
    return NULL;
}

static const char *read_format(Bytes header, OggSound *sound)
{
    Reader reader = reader_at(header, LABEL_SIZE + 4); // after the version
    sound->channels = read_u8(&reader);
    uint32_t rate = read_u32(&reader);
    if (reader.failed)
        return damaged_headers;
    if (sound->channels > MAX_OGG_CHANNELS)
        return "the Ogg file is beyond the limit of 8 channels";
    if (rate < MIN_SAMPLE_RATE || rate > MAX_SAMPLE_RATE)
        return "the Ogg file's rate must be from 1000 to 384000 Hz";
    sound->rate = (int)rate;
    return NULL;
}

static const char *read_headers(Decoder *decoder, OggSound *sound, Writer *comments)
{
    Packets *packets = &decoder->packets;
    const char *fault = NULL;
    sound->headers = HASH_START;
    packets_start(packets, sound->file, sound->stream, (PacketMark){0});
    for (int i = 0; i < 3 && !fault; i++) {
        ogg_packet packet;
        if (!packets_next(packets, &packet))
            return "the Ogg file is cut short, in its headers";
        Bytes header = {packet.packet, packet.bytes};
        if (!header.size || header.data[0] != 1 + 2 * i)
            return damaged_headers;
        if (i != 1)
            sound->headers = hash_bytes(sound->headers, header);
        else if (comments)
            write_bytes(comments, header.data, header.size);
        if (i == 0)
            fault = read_format(header, sound);
        else if (i == 2 && !decoder_suits(decoder, sound))
            fault = check_codebooks(&packet);
    }
    return fault;
}

// ---- Length ------------------------------------------------------------------------------------

// A page says at which frame it ends. If its packets give more than that, the first page is trimmed
// at its start, and the last at its end. One that is both is trimmed at its end.
static const char *measure(Decoder *decoder, OggSound *sound)
{
    Packets *packets = &decoder->packets;
    int64_t trimmed = 0, end = 0, frames_before = 0, stated_before = 0;
    for (ogg_packet packet; packets_next_sound(packets, &decoder->info, &packet);) {
        end = packets->frames;
        if (packet.granulepos < 0)
            continue;
        int64_t stated = packet.granulepos - stated_before, given = end - frames_before;
        int64_t extra = stated >= 0 && stated < given ? given - stated : 0;
        if (packet.e_o_s)
            end -= extra;
        else if (!frames_before)
            trimmed = extra;
        frames_before = packets->frames;
        stated_before = packet.granulepos;
    }
    if (end > INT32_MAX)
        return "the Ogg file is beyond the limit of 2,147,483,647 frames";
    sound->trimmed = (int)trimmed;
    sound->frames = (int)(end - trimmed);
    return NULL;
}

OggFindings ogg_file_read(Bytes file, Decoder *decoder, OggSound *sound, Writer *comments)
{
    *sound = (OggSound){file};
    OggFindings found = find_stream(file, &sound->stream);
    if (found.fault)
        return found;
    const char *fault = read_headers(decoder, sound, comments);
    if (!fault)
        fault = decoder_start(decoder, sound) ? measure(decoder, sound) : damaged_headers;
    if (packets_failed(&decoder->packets) || (comments && comments->failed))
        fault = "out of memory";
    if (decoder->packets.has_gap && !found.doubt)
        found.doubt = "a page of the Ogg file is missing, so the sound skips";
    return fault ? (OggFindings){fault} : found;
}
