#include "app/store/envelope.h"

#include <stdio.h>
#include <string.h>

enum { MAGIC_SIZE = 8, CHECKSUM_SIZE = 4 };

Archive envelope_begin(const FileKind *kind, const Game *game, Writer *writer)
{
    Archive archive = {writer, .version = FORMAT_VERSION};
    char identity[LONGEST_NAME + 1];
    snprintf(identity, sizeof identity, "%s", game->identity);
    write_bytes(writer, kind->magic, MAGIC_SIZE);
    write_u16(writer, FORMAT_VERSION);
    archive_text(&archive, identity);
    archive_bytes(&archive, &(Bytes){0});
    return archive;
}

void envelope_seal(Writer *writer)
{
    write_u32(writer, bytes_checksum(writer_bytes(writer)));
}

bool envelope_is(const FileKind *kind, Bytes file)
{
    return bytes_match(file, 0, kind->magic);
}

Archive envelope_open(const FileKind *kind, const Game *game, Bytes file)
{
    Bytes body = {file.data, file.size < CHECKSUM_SIZE ? 0 : file.size - CHECKSUM_SIZE};
    Archive archive = {.reader = reader_at(body, MAGIC_SIZE)};
    Reader trailer = reader_at(file, body.size);
    archive.version = read_u16(&archive.reader);
    if (!envelope_is(kind, file))
        archive_fail(&archive, "it is not a %s", kind->noun);
    else if (archive.version > FORMAT_VERSION)
        archive_fail(&archive, "the %s is from a newer version of raycastle", kind->noun);
    else if (archive.version == 0 || read_u32(&trailer) != bytes_checksum(body))
        archive_fail(&archive, "the %s is damaged or cut short", kind->noun);
    char identity[LONGEST_NAME + 1];
    archive_text(&archive, identity);
    if (archive.version > 1)
        archive_bytes(&archive, &(Bytes){0});
    if (strcmp(identity, game->identity) != 0)
        archive_fail(&archive, "the %s is from another game or mod: %.70s", kind->noun, identity);
    return archive;
}
