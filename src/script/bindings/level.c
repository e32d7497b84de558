// Bindings for time, chance, sounds and screens, and for leaving the level.
#include "base/random.h"
#include "script/bindings/binding.h"

// ---- Time ---------------------------------------------------------------------------------------

static void wait(Call *call)
{
    call_wait(call, whole_argument(call->arguments, 0));
}

static bool test_holds(Call *call)
{
    bool has_failed = false,
         holds = scripts_test(call->scripts, call->task->wait.value, &has_failed);
    if (has_failed)
        call_fail(call, "wait_until: its function has failed");
    return holds || has_failed;
}

static void wait_until(Call *call)
{
    call_wait(call, 1)->value = call->arguments[0].value;
    call->waits = !test_holds(call);
}

static void start_timer(Call *call, bool repeats)
{
    int tics = max_int(whole_argument(call->arguments, 0), 1);
    Task timer = {0,
                  ROLE_TIMER,
                  call->arguments[1].value,
                  .player = call->task->player,
                  .period = repeats ? tics : 0,
                  .wait = {.until = call->world->time + tics}};
    Task *added = scripts_add_task(call->scripts, &timer);
    if (added)
        answer(call, whole_value(task_id(call->scripts, added)));
    else
        call_fail(call, TOO_MANY_TASKS);
}

static void after(Call *call)
{
    start_timer(call, false);
}

static void every(Call *call)
{
    start_timer(call, true);
}

// One that cancels itself runs on to its end.
static void cancel(Call *call)
{
    call->work += call->scripts->tasks.count;
    FOR_EACH (Task *const, task, call->scripts->tasks) {
        if ((*task)->role != ROLE_TIMER || (*task)->id != call->arguments[0].value.whole)
            continue;
        (*task)->period = 0;
        if (*task != call->task)
            scripts_end_task(call->scripts, *task);
    }
}

static void level_time(Call *call)
{
    answer(call, number_value((double)call->world->time / TICS_PER_SECOND));
}

const Binding time_bindings[] = {
    {"wait",
     B_CHANGES,
     wait,
     {{"seconds", P_TIME, OPTIONAL}},
     NULL,
     ABOUT("Waits that long, or else until the next step."),
     time_is_up},
    {"wait_until",
     B_CHANGES,
     wait_until,
     {{"test", P_FUNCTION}},
     NULL,
     ABOUT("Waits until the function gives true. It is asked in every step, and may only read."),
     test_holds},
    {"after",
     B_CHANGES,
     after,
     {{"seconds", P_TIME}, {"action", P_FUNCTION}},
     "integer",
     ABOUT("Has the function called later, and goes on at once. Gives the timer's number.")},
    {"every",
     B_CHANGES,
     every,
     {{"seconds", P_TIME}, {"action", P_FUNCTION}},
     "integer",
     ABOUT("The same again and again, until the function returns false or the level ends.")},
    {"cancel", B_CHANGES, cancel, {{"timer", P_WHOLE}}, NULL, ABOUT("Stops a timer.")},
    {"time", B_READS, level_time, {{0}}, "number", ABOUT("The seconds since the level began.")},
    {0}};

// ---- The level ----------------------------------------------------------------------------------

static void message(Call *call)
{
    world_tell(call->world, player_of(call), call->arguments[0].value.text);
}

static void sound(Call *call)
{
    const Argument *place = &call->arguments[1];
    world_emit(call->world, (Event){EVENT_SOUND, call->arguments[0].definition, place->is_given,
                                    place->position.at});
}

static void music(Call *call)
{
    call->world->music = call->arguments[0].definition;
}

static void show(Call *call)
{
    world_emit(call->world, (Event){EVENT_SCREEN, .screen = call->arguments[0].definition});
}

static void finish(Call *call)
{
    static const RcOutcome outcomes[] = {RC_COMPLETED, RC_SECRET, RC_VICTORIOUS, RC_DIED};
    operations_of(call->world)
        ->end(call->world, outcomes[call->arguments[0].choice], call->arguments[1].definition);
}

static void go_to(Call *call)
{
    const MapDef *map = call->arguments[0].definition;
    const char *name = call->arguments[1].is_given ? call->arguments[1].value.text : NULL;
    const Entrance *entrance = name ? GAME_FIND(map->entrances, name) : NULL;
    if (entrance || !name)
        world_leave(call->world, map, entrance);
    else
        call_fail(call, "go_to: the map \"%s\" has no entrance \"%.60s\"", map->id.name, name);
}

static void map_name(Call *call)
{
    answer(call, text_value(call->world->map->id.name));
}

static void skill(Call *call)
{
    answer(call, whole_value(call->world->skill));
}

static void random_number(Call *call)
{
    const Argument *first = &call->arguments[0], *second = &call->arguments[1];
    int64_t low = second->is_given ? first->value.whole : 1;
    int64_t high = (second->is_given ? second : first)->value.whole;
    uint64_t bits = random_next(&call->world->random), span = (uint64_t)high - (uint64_t)low + 1;
    bits = bits << 32 | random_next(&call->world->random);
    if (!first->is_given)
        answer(call, number_value((double)(bits >> 11) * 0x1p-53));
    else if (low > high)
        call_fail(call, "math.random: there is no number from %lld to %lld", (long long)low,
                  (long long)high);
    else
        answer(call, whole_value((int64_t)((uint64_t)low + (span ? bits % span : bits))));
}

const Binding level_bindings[] = {
    {"message",
     B_CHANGES,
     message,
     {{"text", P_TEXT}},
     NULL,
     ABOUT("Shows a line of text for a moment.")},
    {"print",
     B_READS,
     NULL,
     {{"...", P_VALUE, OPTIONAL}},
     NULL,
     ABOUT("Writes to the terminal, or to the browser's console.")},
    {"sound",
     B_CHANGES,
     sound,
     {{"sound", P_NAME, .element = &sound_element}, {"place", P_PLACE, OPTIONAL}},
     NULL,
     ABOUT("Plays a `<sound>` there, or else everywhere.")},
    {"music",
     B_CHANGES,
     music,
     {{"sound", P_NAME, OPTIONAL, &sound_element}},
     NULL,
     ABOUT("Changes the music to a `<sound>`, or else back to the map's own.")},
    {"show",
     B_CHANGES,
     show,
     {{"screen", P_NAME, .element = &screen_element}},
     NULL,
     ABOUT("Opens a screen after this step. Play waits until the player leaves it.")},
    {"finish",
     B_CHANGES,
     finish,
     {{"outcome", P_CHOICE, OPTIONAL, .choices = "completed secret victorious died"},
      {"map", P_NAME, OPTIONAL, &map_element}},
     NULL,
     ABOUT("Ends the level, by default as `completed`. Play goes on to that map, or else the usual "
           "one.")},
    {"go_to",
     B_CHANGES,
     go_to,
     {{"map", P_NAME, .element = &map_element}, {"entrance", P_TEXT, OPTIONAL}},
     NULL,
     ABOUT("Goes to another map after this step, as `<go>` does.")},
    {"map_name", B_READS, map_name, {{0}}, "string", ABOUT("The name of the map in play.")},
    {"skill", B_READS, skill, {{0}}, "integer", ABOUT("From 0 to 3.")},
    {"math.random",
     B_CHANGES,
     random_number,
     {{"low", P_WHOLE, OPTIONAL}, {"high", P_WHOLE, OPTIONAL}},
     "number",
     ABOUT("As Lua's own, but from the level's seed, which saves and replays hold.")},
    {0}};
