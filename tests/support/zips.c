#include "support/zips.h"

#include <string.h>
#include <zlib.h>

enum { ZLIB_HEAD = 2, ZLIB_TAIL = 4 };

static Bytes deflated(Arena *arena, Bytes contents)
{
    uLongf size = compressBound(contents.size);
    uint8_t *data = arena_alloc(arena, size, 1);
    compress(data, &size, contents.data, contents.size);
    return (Bytes){data + ZLIB_HEAD, size - ZLIB_HEAD - ZLIB_TAIL};
}

// What a file's own header and its line in the list have in common.
static void write_facts(Writer *zip, const Zipped *file, Bytes packed, size_t extra_size)
{
    write_u16(zip, 20); // the version needed
    write_u16(zip, file->flags);
    write_u16(zip, file->method ? file->method : file->is_stored ? 0 : Z_DEFLATED);
    write_u32(zip, 0); // the time
    write_u32(zip, (uint32_t)crc32(0, file->contents.data, (uInt)file->contents.size));
    write_u32(zip, (uint32_t)packed.size);
    write_u32(zip, file->stated_size ? file->stated_size : (uint32_t)file->contents.size);
    write_u16(zip, (uint16_t)strlen(file->name));
    write_u16(zip, (uint16_t)extra_size);
}

static void write_unicode_name(Writer *extra, const Zipped *file)
{
    if (!file->unicode_name)
        return;
    write_u16(extra, 0x7075);
    write_u16(extra, (uint16_t)(5 + strlen(file->unicode_name)));
    write_u8(extra, 1);
    write_u32(extra, (uint32_t)crc32(0, (const Bytef *)file->name, (uInt)strlen(file->name)));
    write_format(extra, "%s", file->unicode_name);
}

Bytes zip_of(Arena *arena, const Zipped *files, int count)
{
    static const uint8_t zeros[10];
    Writer zip = {0}, list = {0};
    for (const Zipped *file = files; file < files + count; file++) {
        Bytes packed = file->is_stored ? file->contents : deflated(arena, file->contents);
        Writer extra = {0};
        write_unicode_name(&extra, file);
        write_bytes(&list, "PK\1\2\24", 6);
        write_facts(&list, file, packed, extra.size);
        write_bytes(&list, zeros, sizeof zeros);
        write_u32(&list, (uint32_t)zip.size);
        write_format(&list, "%s", file->name);
        write_bytes(&list, extra.data, extra.size);
        writer_free(&extra);
        write_bytes(&zip, "PK\3\4", 4);
        write_facts(&zip, file, packed, 0);
        write_format(&zip, "%s", file->name);
        write_bytes(&zip, packed.data, packed.size);
    }
    uint32_t list_at = (uint32_t)zip.size;
    write_bytes(&zip, list.data, list.size);
    write_bytes(&zip, "PK\5\6\0\0\0", 8);
    write_u16(&zip, (uint16_t)count);
    write_u16(&zip, (uint16_t)count);
    write_u32(&zip, (uint32_t)list.size);
    write_u32(&zip, list_at);
    write_u16(&zip, 0); // a comment
    Bytes bytes = {arena_copy(arena, zip.data, zip.size), zip.size};
    writer_free(&zip);
    writer_free(&list);
    return bytes;
}
