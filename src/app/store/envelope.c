#include "app/store/envelope.h"

#include <stdio.h>
#include <string.h>

#include "wolf3d/map_set.h"

enum { MAGIC_SIZE = 8, CHECKSUM_SIZE = 4 };

Archive envelope_begin(const FileKind *kind, const Game *game, Writer *writer)
{
    Archive archive = {writer, .version = FORMAT_VERSION};
    char identity[LONGEST_NAME + 1];
    snprintf(identity, sizeof identity, "%s", game->identity);
    write_bytes(writer, kind->magic, MAGIC_SIZE);
    write_u16(writer, FORMAT_VERSION);
    archive_text(&archive, identity);
    Bytes map_set = game->map_set;
    archive_bytes(&archive, &map_set);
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

// Leaves the archive at the contents.
static Origin read_origin(Archive *archive)
{
    Origin origin = {archive->version = read_u16(&archive->reader)};
    archive_text(archive, origin.identity);
    if (origin.version > 1)
        archive_bytes(archive, &origin.map_set);
    return origin;
}

Origin envelope_origin(Bytes file)
{
    return read_origin(&(Archive){.reader = reader_at(file, MAGIC_SIZE)});
}

static bool is_known_as(const Game *game, const char *identity)
{
    FOR_EACH (const char *const, former, game->former_identities) {
        if (strcmp(*former, identity) == 0)
            return true;
    }
    return strcmp(game->identity, identity) == 0;
}

static Archive open_envelope(const FileKind *kind, const Game *game, Bytes file, bool checks_sum)
{
    Bytes body = {file.data, file.size < CHECKSUM_SIZE ? 0 : file.size - CHECKSUM_SIZE};
    Archive archive = {.reader = reader_at(body, MAGIC_SIZE)};
    Reader header = archive.reader, trailer = reader_at(file, body.size);
    int version = read_u16(&header);
    if (!envelope_is(kind, file))
        archive_fail(&archive, "it is not a %s", kind->noun);
    else if (version > FORMAT_VERSION)
        archive_fail(&archive, "the %s is from a newer version of raycastle", kind->noun);
    else if (version == 0 || (checks_sum && read_u32(&trailer) != bytes_checksum(body)))
        archive_fail(&archive, "the %s is damaged or cut short", kind->noun);
    Origin origin = read_origin(&archive);
    if (!is_known_as(game, origin.identity))
        archive_fail(&archive, "the %s is from another game or mod: %.70s", kind->noun,
                     origin.identity);
    else if (version > 1 && !map_sets_match(origin.map_set, game->map_set))
        archive_fail(&archive, "the %s is from another set of maps", kind->noun);
    return archive;
}

Archive envelope_open(const FileKind *kind, const Game *game, Bytes file)
{
    return open_envelope(kind, game, file, true);
}

Archive envelope_peek(const FileKind *kind, const Game *game, Bytes file)
{
    return open_envelope(kind, game, file, false);
}
