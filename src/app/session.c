#include "app/session.h"

#include <string.h>

#include "content/mosaic.h"
#include "world/snapshot.h"

enum { FILM_INTERVAL = 5 * TICS_PER_SECOND, FILM_BYTES_A_STEP = 8 << 10 };

void session_begin(Session *session, World *world, bool continues)
{
    if (continues && session->world) {
        history_keep(&session->history, session->world);
    } else {
        world_free(session->world);
        history_free(&session->history);
    }
    session->world = world;
    session->has_jumped = true;
    history_welcome(&session->history, world);
    if (session->film && !session->film->keyframe_count)
        recording_add_keyframe(session->film, world, 0, true);
}

// A large world has fewer keyframes, so that its film stays small.
static void add_to_film(Session *session, RecordedStep step)
{
    Recording *film = session->film;
    if (session->has_jumped)
        recording_add_keyframe(film, session->world, film->step_count, true);
    size_t size =
        film->keyframe_count ? film->keyframes[film->keyframe_count - 1].snapshot.size : 0;
    recording_note(film, session->world, step,
                   max_int((int)(size / FILM_BYTES_A_STEP), FILM_INTERVAL));
}

static void take(Session *session, RecordedStep step)
{
    history_note(&session->history, session->world, step, session->has_jumped);
    if (session->film)
        add_to_film(session, step);
    session->has_jumped = false;
    recorded_step_take(session->world, step);
}

void session_step(Session *session, RcCommand command)
{
    backlog_advance(session->world->game->pack.assets.backlog, BRIEF_DECODING);
    take(session, (RecordedStep){command, 1});
}

void session_cheat(Session *session, Cheat cheat)
{
    take(session, (RecordedStep){.tics = 1, .cheat = cheat});
}

static World *copy_of(World *world)
{
    RcProblems ignored = {0};
    Writer snapshot = {0};
    snapshot_write(world, &snapshot);
    World *copy = snapshot.failed
                      ? NULL
                      : snapshot_read(world->game, writer_bytes(&snapshot), NULL, &ignored);
    writer_free(&snapshot);
    problems_clear(&ignored);
    return copy;
}

World *session_recall(Session *session)
{
    History *history = &session->history;
    if (session->has_jumped || !history->step_count)
        return NULL;
    RecordedStep last = history->steps[history->step_count - 1];
    if (!history_go_back(history, session->world, 1))
        return NULL;
    World *copy = copy_of(session->world);
    history_note(history, session->world, last, false);
    recorded_step_take(session->world, last);
    return copy;
}

bool session_rewind(Session *session, int steps)
{
    Player players[MAX_PLAYERS];
    memcpy(players, session->world->players, sizeof players);
    World *world = history_go_back(&session->history, session->world, steps);
    if (!world)
        return false;
    if (world != session->world)
        world_free(session->world);
    session->world = world;
    cheats_carry(world, players);
    session->has_jumped = session->rewound = true;
    return true;
}

void session_end(Session *session)
{
    world_free(session->world);
    history_free(&session->history);
    *session = (Session){.film = session->film};
}
