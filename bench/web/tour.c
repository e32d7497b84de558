// The tour of `raycastle bench` as a module for a browser, which does the timing.
#include "app/loading.h"
#include "app/view/view.h"
#include "cli/bench_tour.h"
#include "module/bridge.h"
#include "module/frame.h"

enum { STEPS_A_FRAME = 4 };

static RcProblems problems;
static Game *game;
static RcView *view;
static Tour tour;

// Returns NULL, or why it cannot.
EXPORT(const char *, open, const uint8_t *pack, size_t size)
{
    game = game_from_pack((Bytes){pack, size}, NULL, NULL, 0, &problems);
    view = rc_view_new("simd128", NULL);
    return view ? reply_errors(&problems) : "there is no SIMD kernel";
}

EXPORT(bool, begin, void)
{
    tour = tour_new(game, &problems);
    return tour_next_leg(&tour);
}

// To the next step that is drawn. False at the tour's end.
EXPORT(bool, advance, void)
{
    do {
        while (tour_step(&tour)) {
            if (tour.step % STEPS_A_FRAME == 0)
                return true;
        }
    } while (tour_next_leg(&tour));
    return false;
}

EXPORT(bool, draw, int width, int height)
{
    RcFrame frame = frame_sized(width, height);
    Viewpoint viewpoint = {.pixel_height = 1, .pitch = tour.pitch};
    HudLayout layout = hud_layout_plain(game, frame, 1);
    layout.view = frame;
    return frame.pixels && view_draw_world(view, tour.world, &viewpoint, &layout);
}

EXPORT(const RcFrame *, finish, void)
{
    return frame_finish();
}
