#include "audio/packets.h"

enum { SEGMENT_COUNT_AT = 26 };

bool page_read(Reader *reader, ogg_page *page)
{
    Bytes header = read_bytes(reader, SEGMENT_COUNT_AT);
    Bytes segments = read_bytes(reader, read_u8(reader));
    size_t size = 0;
    for (size_t i = 0; i < segments.size; i++)
        size += segments.data[i];
    Bytes body = read_bytes(reader, size);
    if (!reader->failed)
        *page = (ogg_page){(uint8_t *)header.data, (long)(SEGMENT_COUNT_AT + 1 + segments.size),
                           (uint8_t *)body.data, (long)size};
    return !reader->failed;
}

// Hands libogg the stream's next page.
static bool turn_page(Packets *packets)
{
    Reader reader = reader_at(packets->file, packets->next_page);
    ogg_page page;
    do {
        if (!bytes_match(packets->file, reader.at, "OggS") || !page_read(&reader, &page))
            return false;
    } while (ogg_page_serialno(&page) != packets->stream.serialno);
    packets->page = page;
    packets->next_page = reader.at;
    return ogg_stream_pagein(&packets->stream, &page) == 0;
}

bool packets_start(Packets *packets, Bytes file, uint32_t stream, PacketMark from)
{
    if (packets_failed(packets) && ogg_stream_init(&packets->stream, 0) != 0)
        return false;
    ogg_stream_reset_serialno(&packets->stream, (int)stream);
    *packets = (Packets){file, packets->stream, .next_page = from.page, from.frames, from.block};
    if (from.page && turn_page(packets)) {
        while (ogg_stream_packetout(&packets->stream, NULL) != 0)
            continue;
    }
    packets->mark = from;
    return true;
}

bool packets_next(Packets *packets, ogg_packet *packet)
{
    for (int found; (found = ogg_stream_packetout(&packets->stream, packet)) <= 0;) {
        packets->has_gap |= found < 0;
        if (found < 0)
            continue;
        if (packets->page.header && ogg_page_packets(&packets->page))
            packets->mark = (PacketMark){packets->page.header - packets->file.data, packets->frames,
                                         packets->block};
        if (!turn_page(packets))
            return false;
    }
    return true;
}

bool packets_next_sound(Packets *packets, vorbis_info *info, ogg_packet *packet)
{
    while (packets_next(packets, packet)) {
        int block = (int)vorbis_packet_blocksize(info, packet);
        if (block <= 0)
            continue;
        // Blocks overlap, so a packet gives what lies between the last one's middle and its own.
        packets->frames += packets->block ? (packets->block + block) / 4 : 0;
        packets->block = block;
        return true;
    }
    return false;
}

bool packets_failed(Packets *packets)
{
    return ogg_stream_check(&packets->stream) != 0;
}

void packets_free(Packets *packets)
{
    ogg_stream_clear(&packets->stream);
    *packets = (Packets){0};
}
