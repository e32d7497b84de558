// A game in an app with the lab open over it, and a hand for its pointer. Places are in the lab's
// points, which at this size are pixels.
#pragma once

#include <stdlib.h>

#include "base/random.h"
#include "lab/state.h"
#include "support/rig.h"
#include "world/snapshot.h"

enum { DESK_WIDTH = 1280, DESK_HEIGHT = 720 };

typedef struct {
    Rig rig;
    RcGame *game;
    Lab *lab;
    uint32_t pixels[DESK_WIDTH * DESK_HEIGHT];
} Desk;

static inline RcFrame desk_look(Desk *desk)
{
    RcFrame frame = {desk->pixels, DESK_WIDTH, DESK_HEIGHT, DESK_WIDTH};
    app_draw(desk->rig.app, frame, 1);
    return frame;
}

// It takes the game over.
static inline Desk *desk_open_on(RcGame *game, int map)
{
    Desk *desk = calloc(1, sizeof *desk);
    desk->game = game;
    rig_play(&desk->rig, game, map);
    rig_tap(&desk->rig, KEY_LETTER('l'));
    assert_true(top_page(desk->rig.app)->kind->is_tool);
    desk->lab = top_page(desk->rig.app)->tool;
    desk_look(desk);
    return desk;
}

static inline Desk *desk_open(RcGame *game)
{
    return desk_open_on(game, 0);
}

static inline void desk_close(Desk *desk)
{
    rig_end(&desk->rig);
    rc_game_close(desk->game);
    free(desk);
}

static inline void desk_point(Desk *desk, Vec at)
{
    app_input(desk->rig.app, (Input){INPUT_POINTER, .x = at.x + 1, .y = at.y});
    app_input(desk->rig.app, (Input){INPUT_POINTER, .x = at.x, .y = at.y});
}

static inline void desk_hold(Desk *desk, Vec from, Vec to, int tics)
{
    desk_point(desk, from);
    rig_key(&desk->rig, KEY_MOUSE_LEFT, 1);
    rig_wait(&desk->rig, tics);
    desk_point(desk, to);
    rig_key(&desk->rig, KEY_MOUSE_LEFT, 0);
    rig_wait(&desk->rig, 1);
    desk_look(desk);
}

static inline void desk_drag(Desk *desk, Vec from, Vec to)
{
    desk_hold(desk, from, to, 1);
}

static inline void desk_click(Desk *desk, Vec at)
{
    desk_drag(desk, at, at);
}

static inline void desk_press(Desk *desk, ControlId id, int tics)
{
    Vec at = box_centre(desk->lab->layout.controls[id]);
    desk_hold(desk, at, at, tics);
}

// To a share of its track, which may be beyond either end.
static inline void desk_slide(Desk *desk, ControlId id, float share)
{
    Control control = panel_control(desk->lab, id);
    Box track = control_track(&control);
    Vec left = {track.x, box_centre(track).y}, across = {track.width, 0};
    desk_drag(desk, vec_along(left, across, clamp_float(share, 0.1F, 0.9F)),
              vec_along(left, across, share));
}

static inline uint64_t desk_hash(Desk *desk, Box box)
{
    RcFrame frame = desk_look(desk);
    uint64_t hash = 0;
    for (int y = (int)box.y; y < (int)(box.y + box.height); y++) {
        for (int x = (int)box.x; x < (int)(box.x + box.width); x++)
            hash = hash * 1000003 + frame.pixels[y * frame.stride + x];
    }
    return hash;
}

// Every pixel of the frame is drawn, and none beside it.
static inline void desk_check_frame(Desk *desk, int width, int height)
{
    int stride = width + 2, wrong = 0;
    uint32_t *pixels = calloc((size_t)stride * (height + 2), sizeof *pixels);
    assert_true(lab_draw(desk->lab, (RcFrame){pixels + stride + 1, width, height, stride}));
    for (int i = 0; i < stride * (height + 2); i++) {
        bool is_inside =
            i % stride >= 1 && i % stride <= width && i / stride >= 1 && i / stride <= height;
        wrong += is_inside ? pixels[i] < OPAQUE : pixels[i] != 0;
    }
    free(pixels);
    assert_int_equal(wrong, 0);
}

// Each overlay shows something, and looking changes nothing.
static inline void desk_check_overlays(Desk *desk)
{
    Lab *lab = desk->lab;
    lab->is_frozen = true;
    uint64_t world = snapshot_hash(lab->world), bare = desk_hash(desk, lab->layout.map);
    for (ControlId id = CHIP_BODIES; id <= CHIP_SHOT; id++) {
        rig_tap(&desk->rig, control_specs[id].key);
        assert_int_not_equal(desk_hash(desk, lab->layout.map), bare);
        rig_tap(&desk->rig, control_specs[id].key);
    }
    assert_int_equal(snapshot_hash(lab->world), world);
}

// Presses and drags at random, with anything but the ways out. The game must not notice.
static inline void desk_fiddle(Desk *desk, uint32_t seed, int moves)
{
    uint64_t hash = snapshot_hash(rig_world(&desk->rig));
    for (int i = 0; i < moves; i++) {
        Key key = i % 3 ? random_between(&seed, KEY_A, KEY_PERIOD)
                        : random_between(&seed, KEY_HOME, KEY_UP);
        Box map = desk->lab->layout.map, all = {0, 40, DESK_WIDTH + 50, DESK_HEIGHT},
            *box = i % 4 ? &map : &all;
        Vec at = {box->x + (float)random_between(&seed, 0, (int)box->width), 0};
        at.y = box->y + (float)random_between(&seed, 0, (int)box->height);
        desk_point(desk, i % 7 ? at : box_centre(map));
        if (i % 2)
            key = i % 10 == 1 ? random_between(&seed, KEY_MOUSE_LEFT, KEY_WHEEL_DOWN)
                              : KEY_MOUSE_LEFT;
        if (key != KEY_ESCAPE && key != KEY_LETTER('l') && desk->lab->focus != BUTTON_CLOSE)
            rig_key(&desk->rig, key, (float)(random_between(&seed, 0, 2) > 0));
        rig_wait(&desk->rig, 1);
        if (i % 5 == 0)
            rig_key(&desk->rig, key, 0);
        if (i % 16 == 0)
            desk_look(desk);
    }
    assert_true(desk->lab->edits > 0);
    assert_int_equal(snapshot_hash(rig_world(&desk->rig)), hash);
}
