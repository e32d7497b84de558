#include "script/state/state.h"

#include <stdlib.h>

// ---- Journals -----------------------------------------------------------------------------------

// A head is a whole number: the tag, then the count, and last whether it is an error.
int journal_open(Journal *journal, uint32_t tag)
{
    journal_add(journal, (Value){VALUE_WHOLE, .name = (uint64_t)tag << 32});
    return journal->count - 1;
}

void journal_add(Journal *journal, Value value)
{
    if (journal->count == journal->capacity) {
        int capacity = max_int(2 * journal->capacity, 16);
        Value *values = realloc(journal->values, capacity * sizeof *values);
        journal->failed |= !values;
        if (!values)
            return;
        journal->values = values;
        journal->capacity = capacity;
    }
    journal->values[journal->count++] = value;
}

void journal_close(Journal *journal, int head, bool is_error)
{
    if (!journal->failed)
        journal->values[head].name |= (uint64_t)(journal->count - head - 1) << 1 | is_error;
}

bool journal_read(Journal *journal, uint32_t tag, Answer *answer)
{
    if (journal->cursor >= journal->count || journal->failed)
        return false;
    Value head = journal->values[journal->cursor];
    *answer = (Answer){journal->cursor + 1, (int)((uint32_t)head.name >> 1), head.name & 1};
    if (head.kind != VALUE_WHOLE || head.name >> 32 != tag ||
        answer->count > journal->count - answer->first)
        return false;
    journal->cursor = answer->first + answer->count;
    return true;
}

// ---- The whole ----------------------------------------------------------------------------------

Scripts *scripts_new(World *world)
{
    Scripts *scripts = calloc(1, sizeof *scripts);
    if (!scripts)
        return NULL;
    scripts->world = world;
    scripts->game = store_table(&scripts->store);
    scripts->map = store_table(&scripts->store);
    for (int i = 0; i < COUNT_OF(scripts->started); i++)
        scripts->started[i] = store_table(&scripts->store);
    scripts->nothing = store_table(&scripts->store);
    scripts->work_left = STEP_WORK;
    if (!scripts->store.failed)
        return scripts;
    scripts_free(scripts);
    return NULL;
}

static void task_free(Task *task)
{
    free(task->journal.values);
    free(task);
}

void scripts_free(Scripts *scripts)
{
    FOR_EACH (Task *const, task, scripts->tasks)
        task_free(*task);
    for (int i = 0; i < COUNT_OF(scripts->spare_journals); i++)
        free(scripts->spare_journals[i].values);
    store_clear(&scripts->store);
    writer_free(&scripts->checkpoint);
    arena_clear(&scripts->arena);
    free(scripts);
}

ActorRecord *scripts_record(Scripts *scripts, RcUid actor)
{
    while ((uint32_t)scripts->records.count <= actor.index) {
        if (!LIST_ADD(&scripts->arena, scripts->records))
            return NULL;
    }
    ActorRecord *record = &scripts->records.items[actor.index];
    if (record->generation != actor.generation) {
        scripts->store.has_garbage |= record->data != NULL;
        *record = (ActorRecord){actor.generation};
    }
    return record;
}

Task *scripts_add_task(Scripts *scripts, const Task *task)
{
    Task *copy = scripts->tasks.count < MOST_TASKS ? malloc(sizeof *copy) : NULL;
    Task **slot = copy ? LIST_ADD(&scripts->arena, scripts->tasks) : NULL;
    if (!slot) {
        free(copy);
        return NULL;
    }
    *copy = *task;
    copy->is_listed = true;
    return *slot = copy;
}

uint32_t task_id(Scripts *scripts, Task *task)
{
    if (!task->id)
        task->id = scripts->last_id = scripts->last_id % UINT32_MAX + 1;
    return task->id;
}

static void forget_the_gone(Scripts *scripts)
{
    int kept = 0;
    FOR_EACH (Task *const, task, scripts->tasks) {
        scripts->store.has_garbage |= (*task)->is_over;
        if ((*task)->is_over)
            task_free(*task);
        else
            scripts->tasks.items[kept++] = *task;
    }
    scripts->tasks.count = kept;
    for (int i = 0; i < scripts->records.count; i++) {
        ActorRecord *record = &scripts->records.items[i];
        if (record->data && !pool_get(&scripts->world->actors, (RcUid){i, record->generation})) {
            record->data = NULL;
            scripts->store.has_garbage = true;
        }
    }
}

// Between steps there is no garbage, so the store weighs what it would after loading.
void scripts_tidy(Scripts *scripts)
{
    Store *store = &scripts->store;
    forget_the_gone(scripts);
    if (!store->has_garbage)
        return;
    store_begin_walk(store);
    store_meet(store, table_value(scripts->game));
    store_meet(store, table_value(scripts->map));
    for (int i = 0; i < COUNT_OF(scripts->started); i++)
        store_meet(store, table_value(scripts->started[i]));
    store_meet(store, table_value(scripts->nothing));
    FOR_EACH (const ActorRecord, record, scripts->records)
        store_meet(store, table_value(record->data));
    FOR_EACH (Task *const, task, scripts->tasks) {
        store_meet(store, (*task)->function);
        store_meet(store, (*task)->wait.value);
        for (int i = 0; i < (*task)->journal.count; i++)
            store_meet(store, (*task)->journal.values[i]);
    }
    store_sweep(store);
}
