// Starts scripts' functions for the rules, lets those that wait go on, and holds them to the
// limits.
//
// One function runs at a time. One that another sets off, as by hurting an actor, starts as soon as
// that one has ended or waits.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "script/lua/interpreter.h"
#include "script/scripts.h"

// NULL if there can be none. What the scripts print as they load has been told once already.
static Interpreter *interpreter_for(Scripts *scripts)
{
    World *world = scripts->world;
    if (scripts->interpreter || scripts->is_broken)
        return scripts->interpreter;
    scripts->interpreter = interpreter_new(world->game, scripts, &world->faults, NULL);
    scripts->is_broken = !scripts->interpreter;
    if (scripts->interpreter)
        scripts->interpreter->printed = &world->printed;
    return scripts->interpreter;
}

// ---- A task's life ------------------------------------------------------------------------------

static bool *busy_flag(Scripts *scripts, const Task *task)
{
    bool has_one = task->role <= ROLE_EACH_STEP && pool_get(&scripts->world->actors, task->owner);
    ActorRecord *record = has_one ? scripts_record(scripts, task->owner) : NULL;
    return record ? &record->is_busy[task->role] : NULL;
}

// Counts it among those that wait, or no longer.
static void set_waiting(Scripts *scripts, Task *task, bool waits)
{
    if (waits == (task->journalled > 0))
        return;
    bool *is_busy = busy_flag(scripts, task);
    if (is_busy)
        *is_busy = waits;
    scripts->waiting_work += waits ? task->work : -task->work;
    scripts->journalled -= task->journalled;
    task->journalled = waits ? task->journal.count + 1 : 0;
    scripts->journalled += task->journalled;
}

void scripts_end_task(Scripts *scripts, Task *task)
{
    if (task->id && task->id == scripts->world->story.cinema.director)
        end_cut_scene(scripts->world, true);
    set_waiting(scripts, task, false);
    thread_release(task->thread);
    task->thread = NULL;
    task->is_over = true;
}

static void rewind_timer(Scripts *scripts, Task *task)
{
    task->journal = (Journal){task->journal.values, .capacity = task->journal.capacity};
    task->wait = (Wait){.until = min_int(scripts->world->time + task->period, INT32_MAX / 2)};
    task->awaited = NULL;
    task->work = 0;
    task->is_over = false;
    scripts->store.has_garbage = true;
}

static bool is_stopped(const Scripts *scripts, Value function)
{
    FOR_EACH (const uint64_t, name, scripts->stopped) {
        if (function.kind == VALUE_CONSTANT && *name == function.name)
            return true;
    }
    return false;
}

static void stop_for_good(Scripts *scripts, const Task *task)
{
    bool is_wanted = task->role != ROLE_TIMER && scripts->stopped.count < MOST_STOPPED &&
                     !is_stopped(scripts, task->function);
    uint64_t *name = is_wanted ? LIST_ADD(&scripts->arena, scripts->stopped) : NULL;
    if (name)
        *name = task->function.name;
}

static TurnResult take_turn(Scripts *scripts, Task *task, int allowance, bool is_restoring)
{
    Thread *thread = task->thread ? task->thread : thread_take(scripts->interpreter);
    if (!thread)
        return TURN_FAILED;
    set_waiting(scripts, task, false);
    task->thread = thread;
    thread->is_restoring = is_restoring;
    TurnResult result = thread_run(thread, task, allowance);
    task->work += (int)(thread_work(thread) - thread->engine_work);
    return result;
}

static void advance(Scripts *scripts, Task *task)
{
    scripts->is_running = true;
    TurnResult result = take_turn(
        scripts, task, min_int(FUNCTION_WORK - task->work, scripts->work_left / 2), false);
    scripts->is_running = false;
    scripts->work_left -= task->thread ? (int)thread_work(task->thread) : 0;
    if (result == TURN_WAITS) {
        set_waiting(scripts, task, true);
        return;
    }
    bool repeats = result == TURN_ENDED && task->period && task->thread && !task->thread->is_false;
    scripts_end_task(scripts, task);
    if (repeats)
        rewind_timer(scripts, task);
    else if (result == TURN_RAN_AWAY)
        stop_for_good(scripts, task);
}

// Starts the functions that others have set off since there were `first` tasks.
static void start_followers(Scripts *scripts, int first)
{
    for (int i = first; i < scripts->tasks.count; i++) {
        Task *task = scripts->tasks.items[i];
        if (task->role != ROLE_TIMER && !task->wait.tag && !task->is_over)
            advance(scripts, task);
    }
}

// Brings each function that was waiting when the world was saved back to that point.
static bool get_ready(Scripts *scripts)
{
    if (scripts->has_restored || !interpreter_for(scripts))
        return scripts->has_restored;
    scripts->has_restored = true;
    int work_left = 2 * FUNCTION_WORK;
    FOR_EACH (Task *const, each, scripts->tasks) {
        Task *task = *each;
        if (!task->wait.tag)
            continue;
        if (take_turn(scripts, task, max_int(work_left, 0), true) == TURN_WAITS)
            set_waiting(scripts, task, true);
        else
            scripts_end_task(scripts, task);
        work_left -= task->work;
    }
    return true;
}

// ---- Starting functions -------------------------------------------------------------------------

// With an empty journal that it has only borrowed.
static Task new_task(Scripts *scripts, Role role, Value function)
{
    const Journal *spare = &scripts->spare_journals[role == ROLE_TEST];
    Task task = {0, role, function};
    if (role == ROLE_TEST || !scripts->is_running)
        task.journal = (Journal){spare->values, .capacity = spare->capacity};
    return task;
}

static Value function_of(const Scripts *scripts, const Code *code)
{
    return (Value){VALUE_CONSTANT, .name = scripts->interpreter->piece_names[code->index]};
}

static void give_event(const World *world, Task *task, Cause cause)
{
    int head = journal_open(&task->journal, ARGUMENTS_TAG);
    task->player = (int)(cause.player - world->players);
    answer_with_event(&task->journal, world, cause);
    journal_close(&task->journal, head, false);
}

static void enlist(Scripts *scripts, Task *task)
{
    if (scripts_add_task(scripts, task))
        return;
    report_error(&scripts->world->faults, in_file(NULL), TOO_MANY_TASKS);
    scripts_end_task(scripts, task);
    free(task->journal.values);
}

// Most functions never wait, and those need no memory of their own.
static void start(Scripts *scripts, Task *task)
{
    int first = scripts->tasks.count;
    if (scripts->is_running) {
        enlist(scripts, task);
        return;
    }
    advance(scripts, task);
    scripts->spare_journals[0] = task->is_over ? task->journal : (Journal){0};
    if (!task->is_over)
        enlist(scripts, task);
    start_followers(scripts, first);
}

static void run(World *world, const Code *code, Cause cause)
{
    Scripts *scripts = world->scripts;
    if (!scripts || !get_ready(scripts) || is_stopped(scripts, function_of(scripts, code)))
        return;
    Task task = new_task(scripts, ROLE_EVENT, function_of(scripts, code));
    give_event(world, &task, cause);
    start(scripts, &task);
}

// The relay of a controller or a state's action.
static void run_for_actor(const void *registered, World *world, Actor *actor)
{
    const Code *code = registered;
    Scripts *scripts = world->scripts;
    if (!scripts || !get_ready(scripts) || is_stopped(scripts, function_of(scripts, code)))
        return;
    Role role = code->kind == CODE_CONTROLLER               ? ROLE_CONTROLLER
                : strcmp(code->attribute, "each-step") == 0 ? ROLE_EACH_STEP
                                                            : ROLE_AT_END;
    Task task = new_task(scripts, role, function_of(scripts, code));
    task.owner = actor->member.uid;
    const bool *is_busy = busy_flag(scripts, &task);
    if (is_busy && *is_busy)
        return;
    int head = journal_open(&task.journal, ARGUMENTS_TAG);
    journal_add(&task.journal, actor_value(actor));
    journal_close(&task.journal, head, false);
    start(scripts, &task);
}

// ---- Functions that only read -------------------------------------------------------------------

// Between steps they are asked by screens, which must make no difference to play.
static bool evaluate(Scripts *scripts, Task *task, char *text, size_t size, bool *has_failed)
{
    bool is_play = scripts->world->is_stepping;
    Thread *thread = thread_take(scripts->interpreter);
    if (thread) {
        thread->text = text;
        thread->text_size = size;
    }
    int allowance = is_play ? min_int(CONDITION_WORK, scripts->work_left / 2) : CONDITION_WORK;
    *has_failed = !thread || thread_run(thread, task, allowance) != TURN_ENDED;
    scripts->work_left -= thread && is_play ? (int)thread_work(thread) : 0;
    scripts->spare_journals[1] = task->journal;
    bool is_true = !*has_failed && thread->is_true;
    thread_release(thread);
    return is_true;
}

bool scripts_test(Scripts *scripts, Value function, bool *has_failed)
{
    Task task = new_task(scripts, ROLE_TEST, function);
    return evaluate(scripts, &task, NULL, 0, has_failed);
}

static bool evaluate_piece(const World *world, const Code *code, Cause cause, char *text,
                           size_t size)
{
    Scripts *scripts = world->scripts;
    bool has_failed = !scripts || !interpreter_for(scripts), is_true = false;
    if (!has_failed) {
        Task task = new_task(scripts, ROLE_TEST, function_of(scripts, code));
        give_event(world, &task, cause);
        is_true = evaluate(scripts, &task, text, size, &has_failed);
    }
    if (has_failed && text)
        snprintf(text, size, "?");
    return is_true;
}

static bool holds(const World *world, const Code *code, Cause cause)
{
    return evaluate_piece(world, code, cause, NULL, 0);
}

static void write_value(const World *world, const Code *code, Cause cause, char *text, size_t size)
{
    evaluate_piece(world, code, cause, text, size);
}

// ---- Steps --------------------------------------------------------------------------------------

// An action ends with its actor, and a controller also when that dies or gets another.
static bool has_lost_its_actor(const Scripts *scripts, const Task *task)
{
    const Actor *actor = pool_get(&scripts->world->actors, task->owner);
    if (task->role != ROLE_CONTROLLER || !actor)
        return !actor && task->role <= ROLE_AT_END;
    const Action *controller = actor->def->controller;
    return !facts_of(scripts->world, actor).is_alive || !controller || !controller->is_scripted ||
           function_of(scripts, controller->registered).name != task->function.name;
}

static bool is_due(Scripts *scripts, Task *task)
{
    bool is_early = scripts->world->time < task->wait.until &&
                    !is_hurried(&(Call){scripts->world, .task = task});
    if (task->is_over || is_early)
        return false;
    scripts->is_running = true;
    bool is_over = !task->awaited || gate_poll(scripts, task);
    scripts->is_running = false;
    return is_over;
}

static void wake(World *world)
{
    Scripts *scripts = world->scripts;
    for (int i = 0, count = scripts->tasks.count; i < count && get_ready(scripts); i++) {
        Task *task = scripts->tasks.items[i];
        int first = scripts->tasks.count;
        if (!task->is_over && has_lost_its_actor(scripts, task))
            scripts_end_task(scripts, task);
        else if (is_due(scripts, task))
            advance(scripts, task);
        start_followers(scripts, first);
    }
}

static void settle(World *world)
{
    scripts_tidy(world->scripts);
    world->scripts->work_left = STEP_WORK;
}

// ---- Levels -------------------------------------------------------------------------------------

static bool set_up(World *world)
{
    world->scripts = world->scripts ? world->scripts : scripts_new(world);
    world->arena.failed |= !world->scripts;
    return world->scripts;
}

// An edit may have added some since a save was made.
static void set_starts(Scripts *scripts)
{
    if (!interpreter_for(scripts) || !interpreter_run(scripts->interpreter, give_first_values))
        scripts->world->arena.failed = true;
}

static void begin(World *world, const World *from)
{
    if (!set_up(world))
        return;
    Scripts *scripts = world->scripts, *before = from ? from->scripts : NULL;
    Writer *checkpoint = &scripts->checkpoint;
    checkpoint->size = 0;
    if (before && from->outcome != RC_DIED)
        scripts_pack_game(before, checkpoint);
    if (before)
        scripts_unpack_game(
            scripts, writer_bytes(from->outcome == RC_DIED ? &before->checkpoint : checkpoint));
    set_starts(scripts);
    checkpoint->size = 0;
    scripts_pack_game(scripts, checkpoint);
    world->arena.failed |= checkpoint->failed || scripts->store.failed;
    scripts_tidy(scripts);
}

static void end(World *world)
{
    Scripts *scripts = world->scripts;
    FOR_EACH (Task *const, task, scripts->tasks)
        thread_release((*task)->thread);
    interpreter_free(scripts->interpreter);
    scripts_free(scripts);
}

// A save from before the game had scripts has no such section.
static void archive(Snapshot *snapshot)
{
    World *world = snapshot->world;
    bool is_there = false;
    if (!set_up(world))
        return;
    IN_OPTIONAL_SECTION (snapshot->archive, "scripts") {
        scripts_archive(world->scripts, snapshot->archive);
        is_there = true;
    }
    if (!archive_reads(snapshot->archive) || !archive_ok(snapshot->archive))
        return;
    if (is_there)
        set_starts(world->scripts);
    else
        begin(world, NULL);
}

static const Scripting scripting = {begin, end, archive, wake, settle, run, holds, write_value};

bool scripts_link(Game *game, RcProblems *problems)
{
    if (!game->rules->runs_scripts || (!game->scripts.count && !game->pieces.count))
        return true;
    game->scripting = &scripting;
    FOR_EACH (Code *const, code, game->pieces)
        (*code)->action.relay = run_for_actor;
    Writer printed = {0};
    Scripts *scripts = scripts_new(NULL);
    Interpreter *interpreter = scripts ? interpreter_new(game, scripts, problems, &printed) : NULL;
    bool is_sound = interpreter && interpreter_run(interpreter, give_first_values);
    if (printed.size)
        game->printed = arena_string(&game->arena, (const char *)printed.data, printed.size);
    writer_free(&printed);
    interpreter_free(interpreter);
    if (scripts)
        scripts_free(scripts);
    return scripts ? is_sound : report_error(problems, in_file(NULL), "out of memory");
}
