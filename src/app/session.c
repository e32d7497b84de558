#include "app/session.h"

enum { FILM_INTERVAL = 5 * TICS_PER_SECOND, SHORTEST_INTERVAL = TICS_PER_SECOND / 2 };

static void jump_to(Session *session, World *world)
{
    world_free(session->world);
    session->world = world;
    session->has_jumped = true;
}

void session_begin(Session *session, World *world, bool continues)
{
    jump_to(session, world);
    if (!continues)
        recording_free(&session->history);
    if (session->film && !session->film->keyframe_count)
        recording_add_keyframe(session->film, world, 0, true);
}

// A large world is remembered less often, so that the whole stretch still fits.
static int history_interval(const Recording *history)
{
    size_t size = history->keyframe_count ? history->keyframes->snapshot.capacity : 0;
    return max_int((int)(size / (REWIND_BYTES / 2 / REWIND_STEPS)), SHORTEST_INTERVAL);
}

static void note(Session *session, Recording *recording, RecordedStep step, int interval)
{
    if (session->has_jumped)
        recording_add_keyframe(recording, session->world, recording->step_count, true);
    recording_note(recording, session->world, step, interval);
}

static void take(Session *session, RecordedStep step)
{
    Recording *history = &session->history;
    int interval = history_interval(history);
    note(session, history, step, interval);
    recording_trim(history, REWIND_STEPS, REWIND_BYTES);
    if (history->failed)
        recording_free(history);
    if (session->film)
        note(session, session->film, step, max_int(interval, FILM_INTERVAL));
    session->has_jumped = false;
    recorded_step_take(session->world, step);
}

void session_step(Session *session, RcCommand command)
{
    take(session, (RecordedStep){command, 1});
}

void session_cheat(Session *session, Cheat cheat)
{
    take(session, (RecordedStep){.tics = 1, .cheat = cheat});
}

World *session_recall(const Session *session, int steps)
{
    const Recording *history = &session->history;
    if (!history->step_count)
        return NULL;
    return recording_world_after(history, session->world->game,
                                 max_int(history->step_count - steps, 0));
}

bool session_rewind(Session *session, int steps)
{
    World *world = session_recall(session, steps);
    if (!world)
        return false;
    recording_truncate(&session->history, max_int(session->history.step_count - steps, 0));
    cheats_carry(world, session->world);
    jump_to(session, world);
    session->rewound = true;
    return true;
}

void session_end(Session *session)
{
    world_free(session->world);
    recording_free(&session->history);
    *session = (Session){.film = session->film};
}
