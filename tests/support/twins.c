#include "support/twins.h"

#include <stdlib.h>
#include <string.h>

Twins twins;

static World *copy_of(World *world)
{
    if (!world)
        abort();
    RcProblems problems = {0};
    size_t size = 0;
    void *snapshot = rc_world_snapshot(world, &size);
    World *copy = rc_world_restore(world->game, snapshot, size, &problems);
    if (!copy)
        fail_msg("%s", test_problem_text(&twins.arena, &problems));
    free(snapshot);
    return copy;
}

static void replace(World **world, World *other)
{
    rc_world_free(*world);
    *world = other;
}

static void close_worlds(void)
{
    replace(&twins.steady, NULL);
    replace(&twins.restless, NULL);
}

void twins_start(World *world)
{
    World *steady = copy_of(world);
    close_worlds();
    twins = (Twins){steady, copy_of(steady), twins.arena, ""};
}

void twins_yard(const char *lua, const char *definitions, const char *in_map, const char *plan)
{
    close_worlds();
    yard_script(lua);
    const char *start = lua && strstr(lua, "function start")
                            ? "<trigger on='start'><run lua='start(event)'/></trigger>"
                            : "";
    twins_start(yard(definitions, arena_format(&twins.arena, "%s%s", start, in_map), plan));
}

int twins_close(void **state)
{
    close_worlds();
    arena_clear(&twins.arena);
    return yard_close(state);
}

static const char *news_of(const World *world, Arena *arena)
{
    size_t size = 0;
    const char *printed = rc_world_printed(world, &size);
    const char *news = arena_format(arena, "%.*s%s", (int)size, printed,
                                    test_problem_text(arena, rc_world_problems(world)));
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->kind == EVENT_MESSAGE)
            news = arena_format(arena, "%s[%s]\n", news, event->text);
    }
    return news;
}

void twins_hold(RcCommand command, int steps)
{
    for (int i = 0; i < steps; i++) {
        Arena scratch = {0};
        replace(&twins.restless, copy_of(twins.restless));
        rc_world_step(twins.steady, &command, 1);
        rc_world_step(twins.restless, &command, 1);
        const char *news = news_of(twins.steady, &scratch);
        assert_string_equal(news_of(twins.restless, &scratch), news);
        assert_true(rc_world_hash(twins.restless) == rc_world_hash(twins.steady));
        if (*news)
            twins.printed = arena_format(&twins.arena, "%s%s", twins.printed, news);
        arena_clear(&scratch);
    }
}

void twins_wait(double seconds)
{
    twins_hold((RcCommand){0}, (int)(seconds * TICS_PER_SECOND) + 1);
}

void twins_press(uint32_t buttons)
{
    twins_hold((RcCommand){0}, 1);
    twins_hold((RcCommand){.buttons = buttons}, 1);
}

void twins_next(void)
{
    RcProblems problems = {0};
    replace(&twins.restless, copy_of(twins.restless));
    replace(&twins.steady, rc_world_next(twins.steady, &problems));
    replace(&twins.restless, rc_world_next(twins.restless, &problems));
    assert_string_equal(test_problem_text(&twins.arena, &problems), "");
    assert_true(twins.steady && rc_world_hash(twins.restless) == rc_world_hash(twins.steady));
}

const char *output_of(const char *lua, double seconds)
{
    twins_yard(lua, "", "", "#######\n#@..d.#\n#.....#\n#######");
    twins_wait(seconds);
    return twins.printed;
}

const char *output_of_start(const char *statements)
{
    return output_of(arena_format(&twins.arena, "function start(event) %s end", statements), 0);
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("expected: %s\nbut got: %s", part, text);
}
