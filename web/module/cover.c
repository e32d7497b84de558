#include "module/cover.h"

#include "app/loading.h"
#include "app/shell/flow.h"
#include "app/view/view.h"
#include "module/frame.h"

static void draw_app(AppOptions options, const ScreenDef *title, bool for_fingers, RcFrame frame)
{
    options.sample_rate = 0;
    App *app = app_new(options);
    if (!app)
        return;
    // A prompt then names a tap. A menu would be laid out afresh, which a picture has no use for.
    if (for_fingers && title && !title->items.count)
        app_input(app, (Input){INPUT_POINTER, .x = -1, .y = -1, .by_finger = true});
    if (title)
        flow_title(app);
    for (int tic = 0; tic <= (title ? title->fade_in + title->fizzle : 0); tic++)
        app_update(app, 1.0F / TICS_PER_SECOND);
    app_draw(app, frame, 1);
    app_free(app);
}

static void draw_first_view(const Game *game, RcView *view, RcFrame frame)
{
    RcProblems ignored = {0}; // starting the game will say why
    World *world = rc_world_new(game, game_first_map(game), 0, 0, &ignored);
    if (world)
        rc_view_draw(view, world, (RcLook){0}, frame);
    view_forget(view);
    world_free(world);
    problems_clear(&ignored);
}

void cover_draw(AppOptions options, bool for_fingers, int width)
{
    const Game *game = options.game;
    const ScreenDef *title = options.world ? NULL : GAME_FIND(game->screens, "title");
    float shape = (float)game->canvas[1] / (float)game->canvas[0];
    float height = (float)width * shape * fixed_to_float(game->camera.stretch);
    RcFrame frame = frame_sized(width, (int)clamp_float(height + 0.25F, 1, 2 * (float)width));
    Canvas canvas = {frame, frame.width, frame.height, 1, 1, .pixel_height = 1};
    frame_fill(frame, OPAQUE);
    if (options.world || title)
        draw_app(options, title, for_fingers, frame);
    else if (game->picture.count)
        canvas_cover(&canvas, game->picture.items, (Rect){0, 0, frame.width, frame.height});
    else
        draw_first_view(game, options.view, frame);
}
