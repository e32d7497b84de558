#include "app/store/packer.h"

#include <string.h>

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
