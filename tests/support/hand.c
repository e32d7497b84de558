#include "support/hand.h"

#include <stdlib.h>
#include <string.h>

#include "app/pages/rows.h"
#include "author/png.h"

Hand hand_on(Rig *rig, WindowShape window, bool is_finger)
{
    Hand hand = {rig, window, is_finger};
    hand.frame.pixels = ARENA_NEW(&rig->arena, Color, window.width * window.height);
    hand_draw(&hand);
    hand_move(&hand, (Vec){1, 1});
    return hand;
}

void hand_draw(Hand *hand)
{
    FrameShape shape = app_fit(hand->rig->app, hand->window);
    hand->frame = (RcFrame){hand->frame.pixels, shape.width, shape.height, shape.width};
    app_draw(hand->rig->app, hand->frame, shape.pixel_height);
}

void hand_wait(Hand *hand, int tics)
{
    rig_wait(hand->rig, tics);
    hand_draw(hand);
}

void hand_rest(Hand *hand)
{
    hand_wait(hand, TICS_PER_SECOND);
}

void hand_photograph(Hand *hand, const char *name)
{
    const char *folder = getenv("RAYCASTLE_TEST_PICTURES");
    if (folder)
        png_save_frame(arena_format(&hand->rig->arena, "%s/%s-%dx%d.png", folder, name,
                                    hand->window.width, hand->window.height),
                       hand->frame, &(RcProblems){0});
}

Box hand_find_row(Hand *hand, SpotKind kind, const char *label)
{
    App *app = hand->rig->app;
    for (const Spot *spot = app->touch.spots; spot < app->touch.spots + app->touch.count; spot++) {
        if (spot->kind == kind &&
            strncmp(row_at(app, top_page(app), spot->row).label, label, strlen(label)) == 0)
            return spot->box;
    }
    fail_msg("\"%s\" shows no row \"%s\"", rig_screen(hand->rig), label);
    return (Box){0};
}

Box hand_find_button(Hand *hand, Nav nav)
{
    const Pointer *touch = &hand->rig->app->touch;
    for (const Spot *spot = touch->spots; spot < touch->spots + touch->count; spot++) {
        if (spot->kind == SPOT_BUTTON && spot->press.nav == nav)
            return spot->box;
    }
    fail_msg("\"%s\" shows no button %d", rig_screen(hand->rig), nav);
    return (Box){0};
}

void hand_move(Hand *hand, Vec to)
{
    hand->at = to;
    app_input(hand->rig->app,
              (Input){INPUT_POINTER, .x = to.x, .y = to.y, .by_finger = hand->is_finger});
}

void hand_press(Hand *hand, bool is_down)
{
    app_input(hand->rig->app,
              (Input){INPUT_KEY, KEY_MOUSE_LEFT, is_down, .by_finger = hand->is_finger});
}

void hand_click(Hand *hand, Box on)
{
    hand_move(hand, box_centre(on));
    hand_press(hand, true);
    hand_wait(hand, 4);
    hand_press(hand, false);
    hand_wait(hand, 8);
}

void hand_double_click(Hand *hand, Box on)
{
    hand_click(hand, on);
    hand_click(hand, on);
}

void hand_drag(Hand *hand, Vec from, Vec to)
{
    enum { MOVES = 8 };
    hand_move(hand, from);
    hand_press(hand, true);
    for (int i = 1; i <= MOVES; i++) {
        hand_move(hand, vec_along(from, vec_between(from, to), (float)i / MOVES));
        hand_wait(hand, 1);
    }
    hand_press(hand, false);
    hand_wait(hand, 1);
}

void hand_choose(Hand *hand, const char *label)
{
    hand_rest(hand);
    hand_click(hand, hand_find_row(hand, SPOT_ROW, label));
}

void hand_push(Hand *hand, Nav nav)
{
    hand_rest(hand);
    hand_click(hand, hand_find_button(hand, nav));
}
