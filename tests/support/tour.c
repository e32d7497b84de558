#include "support/tour.h"

#include <stdlib.h>

#include "app/pages/rows.h"
#include "app/shell/flow.h"
#include "support/hand.h"

static void check_spot(const Hand *hand, const Spot *spot)
{
    const Page *page = top_page(hand->rig->app);
    Rect clear = hand->rig->app->display.clear;
    Box box = spot->box;
    float finger = hand->is_finger ? FINGER_POINTS * hand->window.density : 12;
    if (spot->kind == SPOT_ROW && page->scroll.unit < finger)
        fail_msg("%s has rows of %f pixels", page->def->id.name, page->scroll.unit);
    if (spot->kind != SPOT_BUTTON)
        return;
    assert_true(box.width >= finger && box.height >= finger);
    assert_true(box.x >= clear.x && box.x + box.width <= clear.x + clear.width);
    assert_true(box.y >= clear.y && box.y + box.height <= clear.y + clear.height);
}

static void visit(Hand *hand, const ScreenDef *screen, const char *name)
{
    App *app = hand->rig->app;
    flow_resume(app);
    flow_open_screen(app, screen->id.name);
    hand_wait(hand, min_int(page_prompt_time(top_page(app)),
                            screen->time ? screen->fizzle + screen->fade_in + 1 : INT32_MAX));
    if (top_page(app)->def != screen) // an article that this edition lacks
        return;
    hand_move(hand, (Vec){1, 1});
    hand_photograph(hand, arena_format(&hand->rig->arena, "%s-%s", name, screen->id.name));
    for (int i = 0; i < app->touch.count; i++)
        check_spot(hand, &app->touch.spots[i]);
    if (!screen->time)
        hand_find_button(hand, screen->kind == SCREEN_MENU ? NAV_BACK : NAV_CHOOSE);
}

void tour_screens(const RcGame *game, const char *name)
{
    const WindowShape windows[] = {PHONE,      PHONE_SIDEWAYS, {360, 640, 1},
                                   {640, 360}, DESK,           {3840, 2160}};
    int count = COUNT_OF(windows) - !getenv("RAYCASTLE_TEST_PICTURES");
    for (int i = 0; i < count; i++) {
        Rig rig = {0};
        rig_play(&rig, game, 0);
        saves_store(rig.app, NULL, "Before the long way round, at last");
        Hand hand = hand_on(&rig, windows[i], windows[i].density > 0);
        hand_rest(&hand);
        hand_photograph(&hand, arena_format(&rig.arena, "%s-play", name));
        rig.app->notices.count = 0;
        FOR_EACH (const ScreenDef, screen, game->screens) {
            if (screen->kind != SCREEN_DEMO)
                visit(&hand, screen, name);
        }
        rig_end(&rig);
    }
}
