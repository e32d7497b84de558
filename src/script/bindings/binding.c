#include "script/bindings/binding.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

const Chapter chapters[] = {
    {"Time", NULL, time_bindings},
    {"The level", NULL, level_bindings},
    {"Finding and making actors", NULL, finding_bindings},
    {"Tiles and heights", NULL, tile_bindings},
    {"Distances and rays", NULL, sense_bindings},
    {"Dialogs", NULL, dialog_bindings},
    {"Cut scenes and lights", NULL, scene_bindings},
    {"Actors", "Actor", actor_bindings},
    {"Players", "Player", player_bindings},
    {0},
};

const Record *const records[] = {&event_record, &hit_record, NULL};

void call_fail(Call *call, const char *format, ...)
{
    char text[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (!call->error.kind)
        call->error = store_keep(&call->scripts->store, text_value(text));
    if (!call->error.kind)
        call->error = text_value("out of memory");
}

Fixed fixed_argument(const Argument *argument, Fixed fallback, int low, int high)
{
    if (!argument->is_given)
        return fallback;
    return (Fixed)floor(fmin(fmax(argument->number, low), high) * FIXED_ONE + 0.5);
}

Angle angle_argument(const Argument *argument, Angle fallback)
{
    Argument turn = {argument->is_given, .number = fmod(argument->number, 360)};
    return angle_wrap(fixed_argument(&turn, fallback, -360, 360));
}

Wait *call_wait(Call *call, int tics)
{
    call->waits = true;
    call->task->wait = (Wait){.until = call->world->time + max_int(tics, 1)};
    return &call->task->wait;
}

bool time_is_up(Call *call)
{
    (void)call;
    return true;
}

// ---- Events -------------------------------------------------------------------------------------

const Record event_record = {
    "Event",
    ABOUT("What `event` is in a `<run>` and in a condition. It can stand for a place."),
    (const RecordField[]){
        {"on", "string?", ABOUT("The trigger's occasion, such as `use`.")},
        {"player", "Player", ABOUT("Who caused it; or the first player, if none did.")},
        {"actor", "Actor?", ABOUT("The actor that it happened to.")},
        {"other", "Actor?", ABOUT("Who hurt, killed, touched, used or alerted that one.")},
        {"x", "number", ABOUT("Where it happened.")},
        {"y", "number", ""},
        {"z", "number", ""},
        {"storey", "integer", ""},
        {0}},
};

void answer_with_event(Journal *journal, const World *world, Cause cause)
{
    const Value values[] = {text_value(cause.on ? cause.on->name : NULL),
                            actor_value(player_actor(world, cause.player)),
                            actor_value(cause.actor),
                            actor_value(cause.other),
                            fixed_value(cause.position.at.x),
                            fixed_value(cause.position.at.y),
                            fixed_value(cause.position.z),
                            whole_value(cause.storey)};
    for (int i = 0; i < COUNT_OF(values); i++)
        journal_add(journal, values[i]);
}

// ---- Tables that are kept -----------------------------------------------------------------------

static void get(Call *call)
{
    answer(call, table_get(call->arguments[0].value.table, call->arguments[1].value));
}

static void set(Call *call)
{
    Store *store = &call->scripts->store;
    KeptTable *table = call->arguments[0].value.table;
    Value key = call->arguments[1].value, value = call->arguments[2].value;
    int64_t growth = (int64_t)key.length + value.length;
    if (!value_is_key(key))
        call_fail(
            call,
            "the key of a table that is kept must be a number, a text, true, false or an actor");
    else if (value.kind && store->weight + growth > HEAVIEST_STORE)
        call_fail(call, STORE_IS_FULL);
    else
        call->work += (int)growth / 4 + table_set(store, table, key, value) / 2;
}

static void length(Call *call)
{
    answer(call, whole_value(table_length(call->arguments[0].value.table)));
}

static void keys(Call *call)
{
    const KeptTable *table = call->arguments[0].value.table;
    for (int i = 0; i < table->count; i++)
        answer(call, table->pairs[i].key);
}

const Binding get_binding = {
    "get", B_READS, get, {{"table", P_TABLE}, {"key", P_KEY, OPTIONAL}}, "any"};
const Binding set_binding = {
    "changing a table that is kept",
    B_CHANGES,
    set,
    {{"table", P_TABLE}, {"key", P_KEY, OPTIONAL}, {"value", P_VALUE, OPTIONAL}}};
const Binding length_binding = {"#", B_READS, length, {{"table", P_TABLE}}, "integer"};
const Binding keys_binding = {"pairs", B_READS, keys, {{"table", P_TABLE}}, "any[]"};
