// What scripts keep, as a section of a snapshot.
#include "script/state/state.h"

static void archive_records(Scripts *scripts, ValueArchive *values)
{
    Archive *archive = values->archive;
    const Pool *actors = &scripts->world->actors;
    int count = 0, index = 0;
    FOR_EACH (const ActorRecord, record, scripts->records)
        count += record->data != NULL;
    for (count = archive_number(archive, count, 0, MAX_MEMBERS); count && archive_ok(archive);
         count--) {
        RcUid actor = {0};
        Value data = {0};
        for (; !archive_reads(archive) && !data.kind; index++) {
            actor = (RcUid){index, scripts->records.items[index].generation};
            data = table_value(scripts->records.items[index].data);
        }
        archive_uid(archive, &actor);
        archive_value(values, &data);
        bool is_wanted =
            archive_reads(archive) && data.kind == VALUE_TABLE && pool_get(actors, actor);
        ActorRecord *record = is_wanted ? scripts_record(scripts, actor) : NULL;
        if (record)
            record->data = data.table;
    }
}

static void archive_wait(ValueArchive *values, Wait *wait)
{
    Archive *archive = values->archive;
    archive_bits(archive, &wait->tag);
    archive_int(archive, &wait->until, 0, INT32_MAX);
    archive_int(archive, &wait->deadline, 0, INT32_MAX);
    archive_int(archive, &wait->number, -MAX_AMOUNT, MAX_AMOUNT);
    archive_uid(archive, &wait->actor);
    archive_point(archive, &wait->goal.at);
    archive_int(archive, &wait->goal.z, BEDROCK, OPEN_SKY);
    archive_value(values, &wait->value);
}

static void archive_task(ValueArchive *values, Task *task, int players)
{
    Archive *archive = values->archive;
    Journal *journal = &task->journal;
    archive_bits(archive, &task->id);
    archive_int(archive, &task->role, 0, ROLE_TIMER);
    archive_value(values, &task->function);
    archive_uid(archive, &task->owner);
    archive_int(archive, &task->player, 0, players - 1);
    archive_int(archive, &task->period, 0, MAX_AMOUNT);
    archive_wait(values, &task->wait);
    int count = archive_number(archive, journal->count, 0, LONGEST_JOURNAL);
    for (int i = 0; i < count && archive_ok(archive); i++) {
        Value value = archive_reads(archive) ? (Value){0} : journal->values[i];
        archive_value(values, &value);
        if (archive_reads(archive))
            journal_add(journal, value);
    }
    if (journal->failed)
        archive_fail(archive, "out of memory");
}

static void archive_tasks(Scripts *scripts, ValueArchive *values)
{
    Archive *archive = values->archive;
    int count = archive_number(archive, scripts->tasks.count, 0, MOST_TASKS);
    archive_bits(archive, &scripts->last_id);
    for (int i = 0; i < count && archive_ok(archive); i++) {
        Task *task = archive_reads(archive) ? scripts_add_task(scripts, &(Task){0})
                                            : scripts->tasks.items[i];
        if (task)
            archive_task(values, task, scripts->world->player_count);
        else
            archive_fail(archive, "out of memory");
    }
}

static uint64_t fingerprint_of_scripts(const Game *game)
{
    uint64_t print = HASH_START;
    FOR_EACH (const ScriptDef, script, game->scripts)
        print = hash_bytes(print, script->file->text.markup);
    return print;
}

// Once the scripts have been edited, a function that ran away gets another chance.
static void archive_stopped(Scripts *scripts, Archive *archive)
{
    int count = archive_number(archive, scripts->stopped.count, 0, MOST_STOPPED);
    if (!count)
        return;
    uint64_t now = fingerprint_of_scripts(scripts->world->game), then = now;
    archive_wide(archive, &then);
    for (int i = 0; i < count; i++) {
        uint64_t name = archive_reads(archive) ? 0 : scripts->stopped.items[i];
        archive_wide(archive, &name);
        uint64_t *slot = archive_reads(archive) && then == now
                             ? LIST_ADD(&scripts->arena, scripts->stopped)
                             : NULL;
        if (slot)
            *slot = name;
    }
}

void scripts_archive(Scripts *scripts, Archive *archive)
{
    Bytes checkpoint = writer_bytes(&scripts->checkpoint);
    archive_bytes(archive, &checkpoint);
    if (archive_reads(archive))
        write_bytes(&scripts->checkpoint, checkpoint.data, checkpoint.size);
    archive_stopped(scripts, archive);
    ValueArchive values = values_begin(archive, &scripts->store);
    archive_root(&values, scripts->game);
    archive_root(&values, scripts->map);
    archive_root(&values, scripts->started[0]);
    archive_root(&values, scripts->started[1]);
    archive_records(scripts, &values);
    archive_tasks(scripts, &values);
    values_end(&values);
    if (archive_reads(archive) && (scripts->arena.failed || scripts->checkpoint.failed))
        archive_fail(archive, "out of memory");
}

static void archive_game(Scripts *scripts, Archive archive)
{
    ValueArchive values = values_begin(&archive, &scripts->store);
    values.drops_actors = true;
    archive_root(&values, scripts->game);
    archive_root(&values, scripts->started[0]);
    values_end(&values);
}

void scripts_pack_game(Scripts *scripts, Writer *writer)
{
    archive_game(scripts, (Archive){writer, .version = FORMAT_VERSION});
}

void scripts_unpack_game(Scripts *scripts, Bytes bytes)
{
    table_clear(&scripts->store, scripts->game);
    table_clear(&scripts->store, scripts->started[0]);
    archive_game(scripts, (Archive){.reader = reader_at(bytes, 0), .version = FORMAT_VERSION});
}
