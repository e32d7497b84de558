// The whole frame: its shape for a window, and the notices that lie over the pages.
#include <math.h>
#include <stdio.h>

#include "app/shell/state.h"

enum { CHUNKY_WIDTH = 320, CHUNKY_HEIGHT = 200 };

FrameShape app_frame_shape(const App *app, int window_width, int window_height)
{
    float width = (float)max_int(window_width, 1), height = (float)max_int(window_height, 1);
    if (app->pages[app->depth - 1].kind->is_tool)
        return (FrameShape){(int)width, (int)height, 1};
    float stretch = fixed_to_float(app->game->camera.stretch);
    float coarsest = fmaxf(fminf(width / CHUNKY_WIDTH, height / (CHUNKY_HEIGHT * stretch)), 1);
    float pixel = app->settings->resolution ? 100 / (float)app->settings->resolution : coarsest;
    if (pixel < coarsest)
        stretch = 1;
    pixel = fminf(pixel, coarsest);
    if (pixel <= 1)
        return (FrameShape){(int)width, (int)height,
                            usual_pixel_height(app->game, (int)width, (int)height)};
    FrameShape shape = {(int)lroundf(width / pixel), (int)lroundf(height / pixel / stretch)};
    shape.pixel_height = height / (float)shape.height / (width / (float)shape.width);
    return shape;
}

static void draw_frame_time(const App *app, const Canvas *canvas, Pen pen)
{
    char text[48];
    float seconds = fmaxf(app->frame_seconds, 0.0001F);
    snprintf(text, sizeof text, "%.1f ms  %.0f fps", (double)seconds * 1000, 1 / (double)seconds);
    pen.shadow = true;
    canvas_text(canvas, pen, text, 2, 2);
}

void app_draw(App *app, RcFrame frame, float pixel_height)
{
    if (frame.width <= 0 || frame.height <= 0)
        return;
    pages_draw(app, frame, pixel_height);
    Canvas canvas = canvas_for_print(app->game, frame, pixel_height);
    Pen pen = {app->game->hud.font, app->game->hud.color};
    notices_draw(&app->notices, &canvas, pen);
    if (app->settings->frame_time && page_is_live(app, top_page(app)))
        draw_frame_time(app, &canvas, pen);
}
