#include "support/oggs.h"

#include <string.h>

#include "audio/packets.h"

static void write_comments(Writer *header, const char *lines)
{
    Writer comments = {0};
    uint32_t count = 0;
    for (; *lines; count++) {
        size_t length = strcspn(lines, "\n");
        write_u32(&comments, length);
        write_bytes(&comments, lines, length);
        lines += length + (lines[length] != 0);
    }
    write_bytes(header, "\3vorbis\0\0\0\0", 11);
    write_u32(header, count);
    write_bytes(header, comments.data, comments.size);
    write_u8(header, 1);
    writer_free(&comments);
}

static void put_packet(Writer *file, ogg_stream_state *stream, ogg_packet packet, bool ends_page)
{
    ogg_stream_packetin(stream, &packet);
    for (ogg_page page; ends_page && ogg_stream_flush(stream, &page);) {
        write_bytes(file, page.header, page.header_len);
        write_bytes(file, page.body, page.body_len);
    }
}

static void put_beside(Writer *file, ogg_stream_state *stream, const char *text, bool is_last)
{
    if (text)
        put_packet(file, stream, (ogg_packet){(uint8_t *)text, (long)strlen(text), 0, is_last},
                   true);
}

Bytes test_ogg_changed(Arena *arena, Bytes file, OggChanges changes)
{
    Writer changed = {0}, comments = {0};
    if (changes.comments) {
        write_comments(&comments, changes.comments);
        changes.headers[1] = writer_bytes(&comments);
    }
    Packets packets = {0};
    ogg_page first;
    ogg_packet packet;
    ogg_stream_state own, other;
    vorbis_info info;
    vorbis_comment old_comments = {0};
    vorbis_info_init(&info);
    ogg_stream_init(&own, -5);
    ogg_stream_init(&other, 7);
    assert_true(page_read(&(Reader){file}, &first));
    packets_start(&packets, file, ogg_page_serialno(&first), (PacketMark){0});
    put_beside(&changed, &other, changes.beside, false);
    for (int i = 0; i < COUNT_OF(changes.headers) && packets_next(&packets, &packet); i++) {
        vorbis_synthesis_headerin(&info, &old_comments, &packet);
        if (changes.headers[i].size)
            packet =
                (ogg_packet){(uint8_t *)changes.headers[i].data, (long)changes.headers[i].size};
        put_packet(&changed, &own, packet, true);
    }
    for (int count = 1; packets_next_sound(&packets, &info, &packet); count++) {
        packet.granulepos = (packet.e_o_s ? packet.granulepos : packets.frames) + changes.shift;
        put_packet(&changed, &own, packet,
                   packet.e_o_s || count % (changes.page_packets ? changes.page_packets : 8) == 0);
        put_beside(&changed, &other, count % 20 == 1 || packet.e_o_s ? changes.beside : NULL,
                   packet.e_o_s);
    }
    Bytes result = {arena_copy(arena, changed.data, changed.size), changed.size};
    packets_free(&packets);
    ogg_stream_clear(&own);
    ogg_stream_clear(&other);
    vorbis_info_clear(&info);
    vorbis_comment_clear(&old_comments);
    writer_free(&changed);
    writer_free(&comments);
    return result;
}

void test_ogg_mend(uint8_t *file,
                   size_t size) // NOLINT(readability-non-const-parameter): libogg writes
{
    Reader reader = reader_at((Bytes){file, size}, 0);
    for (ogg_page page; page_read(&reader, &page);)
        ogg_page_checksum_set(&page);
}
