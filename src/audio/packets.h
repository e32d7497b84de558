// The pages of an Ogg file in memory, and the Vorbis packets of one of its streams.
//
// A zeroed Packets is ready to start, and may be started again and again. It borrows the file while
// it is read, and owns libogg's buffers until packets_free.
#pragma once

#include <vorbis/codec.h>

#include "base/bytes.h"

// The place after the last packet that ends on a page.
typedef struct {
    size_t page;
    int64_t frames; // that all packets so far decode to
    int block;      // the size of the last one's block, or 0 before the first that holds sound
} PacketMark;

typedef struct {
    Bytes file;
    ogg_stream_state stream;
    ogg_page page; // the last that was read
    size_t next_page;
    int64_t frames; // as in a mark, up to the last packet that was given
    int block;
    PacketMark mark; // the latest before that packet
    bool has_gap;
} Packets;

// Moves past a page, whose parts stay in the file. False if it is cut short.
bool page_read(Reader *reader, ogg_page *page);

// Goes on from a mark, or from the start if that is zeroed. False if memory ran out.
bool packets_start(Packets *packets, Bytes file, uint32_t stream, PacketMark from);
// The packet lasts until the next call. False at the end.
bool packets_next(Packets *packets, ogg_packet *packet);
// The same, but it passes over all that holds no sound, and counts frames.
bool packets_next_sound(Packets *packets, vorbis_info *info, ogg_packet *packet);
// Whether memory ran out while reading.
bool packets_failed(Packets *packets);
void packets_free(Packets *packets);
