// The public face of snapshots. Saves and replays give theirs a version and a checksum; one that is
// handed out needs its own.
#include "world/snapshot.h"

#include "app/store/envelope.h"

static const FileKind snapshot_file = {"RCWORLD ", "snapshot"};

void *rc_world_snapshot(RcWorld *world, size_t *size)
{
    Writer writer = {0};
    if (!world->is_stepping) {
        envelope_begin(&snapshot_file, world->game, &writer);
        snapshot_write(world, &writer);
        envelope_seal(&writer);
    }
    if (writer.failed)
        writer_free(&writer);
    *size = writer.size;
    return writer.data;
}

RcWorld *rc_world_restore(const RcGame *game, const void *snapshot, size_t size,
                          RcProblems *problems)
{
    Archive archive = envelope_open(&snapshot_file, game, (Bytes){snapshot, size});
    Bytes contents = read_bytes(&archive.reader, reader_left(&archive.reader));
    if (archive_ok(&archive))
        return snapshot_read(game, contents, NULL, problems);
    report_error(problems, in_file(NULL), "%s", archive.fault);
    return NULL;
}

uint64_t rc_world_hash(RcWorld *world)
{
    return world->is_stepping ? 0 : snapshot_hash(world);
}
