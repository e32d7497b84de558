#include "platform/runnable.h"

static void input(void *app, Input given)
{
    app_input(app, given);
}

static Wishes update(void *app, float seconds)
{
    return app_update(app, seconds);
}

static FrameShape fit(void *app, WindowShape window)
{
    return app_fit(app, window);
}

static void draw(void *app, RcFrame frame, float pixel_height)
{
    app_draw(app, frame, pixel_height);
}

static void mix(void *app, int16_t *stereo, int frames)
{
    app_mix(app, stereo, frames);
}

static void ask_to_quit(void *app)
{
    app_ask_to_quit(app);
}

static void say(void *app, const char *text)
{
    app_say(app, "%s", text);
}

Runnable app_runnable(App *app)
{
    return (Runnable){app, input, update, fit, draw, mix, ask_to_quit, say};
}
