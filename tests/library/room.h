// Games for the library's tests, made through raycastle.h alone from a plan of letters:
//
//   #  wall    .  floor    o  floor under the sky    D  door    L  locked door    X  exit
//   |  a fence, with holes in its lower half
//   @  the player, facing east    a  the actor "a", whose color must be "97,97,97"
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "raycastle.h"
#include "support/test.h"

static const char room_xml[] =
    "<game title='Room'>"
    "<counter name='key' key='true' max='1'/>"
    "<tile name='wall' color='35,35,35' wall='#800000'/>"
    "<tile name='floor' color='46,46,46' floor='#008000' ceiling='#000080'/>"
    "<tile name='yard' color='111,111,111' floor='#008000'/>"
    "<tile name='door' color='68,68,68' shape='door' wall='#808000'/>"
    "<tile name='locked' color='76,76,76' like='door' key='key' locked-message='Locked.'/>"
    "<tile name='exit' color='88,88,88' wall='#008080' exit='true'/>"
    "<tile name='fence' color='124,124,124' shape='thin' wall='half'/>"
    "<actor name='hero' color='64,64,64' controller='player' health='100' speed='2'/>"
    "<map name='room' image='plan'/>"
    "%s</game>";

// NULL if it does not open. `more` is more definitions, which may name the image "half".
static inline RcGame *try_room(const char *plan, const char *more, RcParts parts,
                               RcOpenOptions options, RcProblems *problems)
{
    char xml[4096];
    uint32_t pixels[1024], half[] = {0xffffffff, 0};
    int width = (int)strcspn(plan, "\n"), height = ((int)strlen(plan) + 1) / (width + 1);
    for (int i = 0; i < width * height; i++)
        pixels[i] = 0xff000000 | (uint32_t)plan[i / width * (width + 1) + i % width] * 0x010101;
    snprintf(xml, sizeof xml, room_xml, more);
    parts.xml = xml;
    parts.images = (RcImage[]){{"plan", pixels, width, height}, {"half", half, 1, 2}};
    parts.image_count = 2;
    return rc_game_make(parts, options, problems);
}

typedef struct {
    RcProblems *problems;
    RcGame *game;
    RcWorld *world;
} Room;

static inline Room room_with(const char *plan, const char *more, RcParts parts,
                             RcOpenOptions options)
{
    Room room = {rc_problems_new()};
    room.game = try_room(plan, more, parts, options, room.problems);
    room.world = room.game ? rc_world_new(room.game, 0, 2, 1, room.problems) : NULL;
    if (!room.world)
        fail_msg("%s", rc_problems_get(room.problems, 0)->message);
    return room;
}

static inline Room room_new(const char *plan, const char *more)
{
    return room_with(plan, more, (RcParts){0}, (RcOpenOptions){0});
}

static inline void room_free(Room room)
{
    rc_world_free(room.world);
    rc_game_close(room.game);
    rc_problems_free(room.problems);
}

static inline void hold(RcWorld *world, RcCommand command, int steps)
{
    for (int i = 0; i < steps; i++)
        rc_world_step(world, &command, 1);
}

// Puts the world through a snapshot, and requires that both go on alike.
static inline void assert_restores(Room room)
{
    size_t size = 0;
    void *snapshot = rc_world_snapshot(room.world, &size);
    RcWorld *twin = rc_world_restore(room.game, snapshot, size, room.problems);
    if (!twin)
        fail_msg("%s",
                 rc_problems_get(room.problems, rc_problems_count(room.problems) - 1)->message);
    hold(room.world, (RcCommand){.turn = 1000, .advance = RC_WALK}, 100);
    hold(twin, (RcCommand){.turn = 1000, .advance = RC_WALK}, 100);
    assert_int_equal(rc_world_hash(twin), rc_world_hash(room.world));
    rc_world_free(twin);
    free(snapshot);
}

// Requires that no game came, and that the first problem says so. Frees the problems.
static inline void assert_refused(const RcGame *game, RcProblems *problems, const char *words)
{
    char text[512];
    assert_null(game);
    assert_true(rc_problems_count(problems) > 0);
    rc_problem_format(rc_problems_get(problems, 0), text, sizeof text);
    if (!strstr(text, words))
        fail_msg("\"%s\" is not in: %s", words, text);
    rc_problems_free(problems);
}
