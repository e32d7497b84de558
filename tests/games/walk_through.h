// A player of Lighthouse who uses only keys and mouse, on a rig that the includer starts.
#pragma once

#include <string.h>

#include "support/rig.h"
#include "support/yard.h"

enum { PATIENCE = 60 * TICS_PER_SECOND, COUNTS_A_DEGREE = 10 };

static Rig rig;

static int count(const char *counter)
{
    return rc_world_counter(rig_world(&rig), counter);
}

static bool is_on(const char *map)
{
    return strcmp(rig_world(&rig)->map->id.name, map) == 0;
}

static const Dialog *dialog(void)
{
    return world_dialog(rig_world(&rig), rig_world(&rig)->players);
}

// ---- Talking ------------------------------------------------------------------------------------

// Reads on, through any cut scene, until there is something to decide or play goes on.
static void read_on(void)
{
    for (int tic = 0; tic < PATIENCE; tic += 20) {
        rig_wait(&rig, 20);
        if (dialog() ? dialog()->choice_count || dialog()->digits
                     : !rig_world(&rig)->story.cinema.director)
            return;
        if (dialog())
            rig_tap(&rig, KEY_ENTER);
    }
    fail_msg("the talk goes on for ever");
}

// From 0; or -1.
static int choice(const char *words)
{
    assert_non_null(dialog());
    for (int i = 0; i < dialog()->choice_count; i++) {
        if (strstr(dialog()->choices[i], words))
            return i;
    }
    return -1;
}

static void answer(const char *words)
{
    if (choice(words) < 0)
        fail_msg("\"%s\" is no answer to \"%s\"", words, dialog()->text);
    rig_wait(&rig, 5 * TICS_PER_SECOND); // for the words to appear
    rig_tap(&rig, KEY_1 + choice(words));
    read_on();
}

static void dial(const char *digits)
{
    for (; *digits; digits++)
        rig_tap(&rig, KEY_1 + *digits - '1');
    rig_tap(&rig, KEY_ENTER);
    read_on();
}

// ---- Walking ------------------------------------------------------------------------------------

static float distance_to(Vec place)
{
    RcActor player = rc_world_player(rig_world(&rig));
    return vec_length(vec_between((Vec){(float)player.x, (float)player.y}, place));
}

static void face(Vec place)
{
    RcActor player = rc_world_player(rig_world(&rig));
    double way = atan2(player.y - place.y, place.x - player.x) / DEGREE;
    float turn = (float)remainder(way - player.angle, 360);
    app_input(rig.app, (Input){INPUT_MOUSE, .x = -turn * COUNTS_A_DEGREE});
    rig_wait(&rig, 1);
}

// It ends early on another map, or in a cut scene.
static void walk_along(const Vec *places, int count)
{
    const MapDef *map = rig_world(&rig)->map;
    rig_key(&rig, KEY_LETTER('w'), 1);
    for (int i = 0, tic = 0; i < count; i += distance_to(places[i]) < 0.12F) {
        if (rig_world(&rig)->map != map || rig_world(&rig)->story.cinema.director)
            break;
        if (++tic > PATIENCE)
            fail_msg("%.2f tiles short of %g,%g", (double)distance_to(places[i]),
                     (double)places[i].x, (double)places[i].y);
        face(places[i]);
    }
    rig_key(&rig, KEY_LETTER('w'), 0);
    rig_wait(&rig, 1);
}

#define WALK(...) walk_along((Vec[]){__VA_ARGS__}, COUNT_OF(((Vec[]){__VA_ARGS__})))

static void use(float x, float y)
{
    face((Vec){x, y});
    rig_tap(&rig, KEY_LETTER('e'));
    rig_wait(&rig, TICS_PER_SECOND);
    read_on();
}

// ---- The story, step by step --------------------------------------------------------------------

// From the title.
static void come_ashore(void)
{
    rig_wait_for(&rig, "title");
    rig_look(&rig, "title");
    rig_choose(&rig, "Begin");
    rig_wait_for(&rig, "intro");
    rig_look(&rig, "telegram");
    rig_tap(&rig, KEY_ENTER);
    rig_wait_for(&rig, "play");
    read_on();
    WALK({21.7F, 52}, {21.7F, 37.5F});
}

// From the path by the house, and back to it.
static void fetch_the_page(void)
{
    WALK({15.5F, 37.5F}, {15.5F, 36.5F});
    use(15.5F, 35.5F);
    assert_true(is_on("house"));
    WALK({6.5F, 5.5F}, {6.5F, 1.5F}, {5.6F, 1.5F}, {5.6F, 5.5F}, {6.6F, 5.5F});
    use(7.5F, 5.5F);
    WALK({8.7F, 5.5F}, {9, 4.1F});
    use(9, 3.35F);
    assert_int_equal(count("page"), 1);
    WALK({8.5F, 5.5F});
    rig_wait(&rig, 10 * TICS_PER_SECOND); // for the door to have closed
    use(7.5F, 5.5F);
    WALK({5.6F, 5.5F}, {5.6F, 1.5F}, {6.5F, 1.5F}, {6.5F, 5.5F}, {5.5F, 5.5F});
    use(5.5F, 6.5F);
    WALK({15.5F, 37.5F}, {21.5F, 37.5F});
}

static void go_to_the_gate(void)
{
    WALK({21.5F, 26.5F}, {41.6F, 26.5F});
    use(42.5F, 26.5F);
}

// To the foot of the steps.
static void enter_the_cave(void)
{
    go_to_the_gate();
    dial("1898");
    WALK({45, 26.5F});
    assert_true(is_on("cave"));
    WALK({10.5F, 4.5F});
    read_on();
    WALK({10.5F, 4.5F}, {10.5F, 12});
}

static void ring_the_buoy_and_find_elias(void)
{
    WALK({11.3F, 17}, {12.5F, 19.3F}, {16.5F, 20});
    use(17.4F, 20.6F);
    WALK({21, 17.5F}, {23, 12.5F}, {29, 11.5F}, {34, 11.5F}, {36.5F, 8}, {36.5F, 5}, {35.9F, 4.7F});
    use(35.5F, 3.75F);
    assert_int_equal(count("tower-key"), 1);
}

static void climb_a_storey(void)
{
    WALK({26.5F, 11.5F}, {26.5F, 7.5F}, {30.5F, 7.5F}, {30.5F, 11.5F}, {28.5F, 11.5F});
}

static void leave_by_the_hatch(void)
{
    WALK({37.5F, 3.5F}, {39.4F, 3.5F});
    use(40.5F, 3.5F);
    assert_true(is_on("island"));
}

// On the turf, by the breach in the yard's wall, and behind the listener's back.
static void creep_to_the_watch_room(void)
{
    WALK({14, 27.5F}, {19.5F, 24}, {23.5F, 20}, {23.5F, 15});
    rig_key(&rig, KEY_LETTER('c'), 1);
    WALK({24.5F, 13.4F}, {28.5F, 13.4F});
    use(28.5F, 12.5F);
    WALK({28.5F, 11.5F});
    rig_key(&rig, KEY_LETTER('c'), 0);
    for (int storey = 0; storey < 3; storey++)
        climb_a_storey();
    ASSERT_NEAR(rc_world_player(rig_world(&rig)).z, 14.5, 0.01);
}

// Each is `o`, `+` or `T`.
static void turn_valves(const char *signs)
{
    for (const char *row = "o+T"; *signs; signs++) {
        float x = 27.5F + (float)(strchr(row, *signs) - row);
        WALK({x, 9.6F});
        use(x, 8.5F);
    }
}

static void pull_lever(float x)
{
    WALK({x, 10.5F}, {x, 8.6F});
    use(x, 7.5F);
}

static void see_the_ending(const char *screen)
{
    rig_wait(&rig, 5 * TICS_PER_SECOND);
    rig_tap(&rig, KEY_1 + choice("Pull"));
    for (int tic = 0; dialog() || strcmp(rig_screen(&rig), screen) != 0; tic += 20) {
        assert_in_range(tic, 0, 2 * PATIENCE);
        if (dialog())
            rig_tap(&rig, KEY_ENTER);
        rig_wait(&rig, 20);
    }
    rig_wait_for(&rig, screen);
    rig_look(&rig, screen);
    rig_tap(&rig, KEY_ENTER);
    rig_wait_for(&rig, "victory");
    rig_tap(&rig, KEY_ENTER);
    rig_wait_for(&rig, "title");
}

// The longest way through the game, once ashore.
static void come_back_with_the_page_and_ring_the_bell(void)
{
    enter_the_cave();
    ring_the_buoy_and_find_elias();
    answer("must go up");
    leave_by_the_hatch();
    WALK({14, 27.5F}, {21.5F, 28}, {21.5F, 37.5F});
    fetch_the_page();
    WALK({21.5F, 28}, {14, 27.5F}, {8.6F, 27.5F});
    use(7.5F, 27.5F);
    assert_null(yard_find(rig_world(&rig), "listener"));
    WALK({37.5F, 4.2F}, {35.9F, 4.7F});
    use(35.5F, 3.75F);
    answer("burnt page");
    answer("listening for the bell");
    answer("must go up");
    leave_by_the_hatch();
    assert_int_equal(yard_count_living(rig_world(&rig), "listener"), 1);
    creep_to_the_watch_room();
    turn_valves("+oTo");
    WALK({28.5F, 11.5F});
    climb_a_storey();
    pull_lever(29.5F);
    answer("Not yet");
    pull_lever(29.5F);
    see_the_ending("ending-bell");
}
