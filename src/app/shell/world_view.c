// A world as the player has chosen to see it, and the frame that this needs.
#include <math.h>

#include "app/shell/state.h"
#include "app/view/captions.h"

// ---- Resolution ---------------------------------------------------------------------------------

// The coarsest view that the resolution setting can ask for.
enum { CHUNKY_WIDTH = 320, CHUNKY_HEIGHT = 200 };
// Text stays sharp in a frame whose shorter side has so many pixels, and which has so many for
// each pixel of the game's canvas. It needs more if the window is no whole multiple of the frame.
enum { SHARP_SIDE = 540, SHARP_SCALE = 2, SHARP_UNEVEN_SCALE = 3 };

static bool sets_own_resolution(const App *app)
{
    return app->settings->auto_resolution && app->settings->resolution == 100;
}

void app_pace(App *app, float interval, float drawing)
{
    if (sets_own_resolution(app))
        pace_note(&app->pace, (FrameTimes){interval, drawing, app->has_drawn_view});
    app->has_drawn_view = false;
}

static float chosen_pixel(const App *app)
{
    return app->settings->resolution ? 100 / (float)app->settings->resolution : INFINITY;
}

// The width and height of the 3D view's pixels, in those of a window: as wanted, up to a limit.
static Vec view_pixel(const App *app, float pixel, float width, float height)
{
    float stretch = fixed_to_float(app->game->camera.stretch);
    float coarsest = fmaxf(fminf(width / CHUNKY_WIDTH, height / (CHUNKY_HEIGHT * stretch)), 1);
    if (pixel < coarsest || coarsest == 1)
        stretch = 1;
    pixel = fminf(pixel, coarsest);
    return (Vec){pixel, pixel * stretch};
}

// With a coarse view, a smaller frame saves filling and copying, as long as text stays sharp in it.
// The pace has no say in this, so that nothing moves when it changes.
static float frame_pixel(const App *app, int width, int height)
{
    Canvas canvas = canvas_fit(app->game, app->game->canvas, (RcFrame){NULL, width, height}, 1);
    float pixel = fminf(view_pixel(app, chosen_pixel(app), (float)width, (float)height).x,
                        (float)min_int(width, height) / SHARP_SIDE);
    if (pixel > 1 && pixel < 2 && pixel <= canvas.scale_x / SHARP_UNEVEN_SCALE)
        return pixel;
    return fmaxf(floorf(fminf(pixel, canvas.scale_x / SHARP_SCALE)), 1);
}

FrameShape app_fit(App *app, WindowShape window)
{
    app->window = window;
    int width = max_int(window.width, 1), height = max_int(window.height, 1);
    if (top_page(app)->kind->is_tool)
        return (FrameShape){width, height, 1};
    float pixel = frame_pixel(app, width, height);
    if (pixel == 1)
        return (FrameShape){width, height, usual_pixel_height(app->game, width, height)};
    FrameShape shape = {(int)lroundf((float)width / pixel), (int)lroundf((float)height / pixel)};
    shape.pixel_height = (float)height / (float)shape.height / ((float)width / (float)shape.width);
    return shape;
}

static void coarsen(const App *app, RcFrame frame, Viewpoint *viewpoint)
{
    float width = (float)(app->window.width > 0 ? app->window.width : frame.width),
          height = (float)(app->window.height > 0 ? app->window.height : frame.height);
    float wanted = sets_own_resolution(app) ? pace_pixel(&app->pace) : chosen_pixel(app);
    Vec pixel = view_pixel(app, wanted, width, height);
    Vec grain = {pixel.x * (float)frame.width / width, pixel.y * (float)frame.height / height};
    // What is nearly the frame's own resolution would cost more to enlarge than it saves.
    if (fmaxf(grain.x, grain.y) > 1.1F)
        viewpoint->grain[0] = grain.x, viewpoint->grain[1] = grain.y;
}

// ---- What lies over the view --------------------------------------------------------------------

HudLayout app_hud_layout(const App *app, const Canvas *canvas, bool is_sized)
{
    const Settings *settings = app->settings;
    HudStyle style = {app->display, is_sized ? (float)settings->hud_size / 100 : 1,
                      is_sized && settings->minimal_hud, app_hints(app)};
    return hud_layout(app->game, canvas->frame, canvas->pixel_height, style);
}

static bool wants_crosshair(const App *app, const World *world)
{
    int choice = app->settings->crosshair;
    return !world->cut_scene && world->outcome == RC_PLAYING &&
           (choice == CROSSHAIR_GAME ? app->game->hud.has_crosshair : choice == CROSSHAIR_ON);
}

// In the upper right corner, under the map and the HUD.
static void draw_tallies(const App *app, const World *world, const HudLayout *layout)
{
    const Settings *settings = app->settings;
    Captions captions = {0};
    captions_add_tallies(&captions, world,
                         (bool[]){settings->show_kills, settings->show_secrets,
                                  settings->show_treasure, settings->show_time});
    if (!captions.count)
        return;
    Rect map = map_shown(app) == MAP_CORNER ? automap_corner(layout) : (Rect){0};
    Canvas print = hud_print_canvas(app->game, layout);
    print.top = (float)max_int(map.y + map.height, hud_upper_right_end(app->game, layout));
    captions_draw_column(&captions, &print, app->game->hud.font, 3);
}

// A HUD that lies over the view moves up to clear the map's panel, or makes way for a finger.
static void draw_full_map(App *app, MapSight sight, HudLayout *layout)
{
    int panel = map_draw_full(app, sight);
    if (!layout->has_bar && map_is_under_finger(app))
        layout->widgets.count = 0;
    else if (!layout->has_bar)
        layout->area.height -= panel;
}

// Under the middle of the view, where the eye is.
static void draw_prompt(const App *app, const World *world, const HudLayout *layout)
{
    const char *(*query)(const World *, const Player *) = world->rules->queries.prompt;
    const char *prompt =
        query && world->outcome == RC_PLAYING ? query(world, world->players) : NULL;
    char buffer[HINTED_TEXT_SIZE];
    if (!prompt || !*(prompt = hints_expand(&layout->hints, prompt, buffer)))
        return;
    Hint key = hint_for(&layout->hints, "use");
    Canvas print = hud_print_canvas(app->game, layout);
    print.left = ((float)layout->view.width - (float)print.width * print.scale_x) / 2;
    captions_draw_prompt(&print, app->game->hud.font, key.text, prompt, print.height * 5 / 8);
}

// At the right, between the corner map and the HUD.
static void draw_item_in_hand(const App *app, const CounterDef *item, const HudLayout *layout)
{
    Canvas print = hud_print_canvas(app->game, layout);
    Captions name = {0};
    char buffer[HINTED_TEXT_SIZE];
    int side = min_int(print.width, print.height) / 5, foot = print.height * 3 / 4;
    if (item->image.count)
        canvas_contain(&print, item->image.items,
                       (Rect){print.width - side - 4, foot - side - 2, side, side});
    captions_add(&name, "", "%s", hints_expand(&layout->hints, item->label, buffer));
    captions_draw_column(&name, &print, app->game->hud.font, foot);
}

static void draw_aids(App *app, const World *world, HudLayout *layout)
{
    MapSight sight = {world, &app->options.view->stage.camera, layout,
                      app->settings->automap_turns};
    if (map_shown(app) == MAP_FULL) {
        draw_full_map(app, sight, layout);
        return;
    }
    if (wants_crosshair(app, world))
        view_draw_crosshair(world, layout);
    view_draw_hurt(world, sight.camera, layout);
    if (map_shown(app) == MAP_CORNER)
        automap_draw_corner(&app->automap, sight);
    draw_tallies(app, world, layout);
    if (world->players->item)
        draw_item_in_hand(app, world->players->item, layout);
    draw_prompt(app, world, layout);
}

static void draw_hud(App *app, const World *world, HudLayout layout)
{
    if (app->depth == 1 && app->pages->kind != &demo_page)
        draw_aids(app, world, &layout);
    // A dialog would cover half of a HUD that lies over the view.
    if (layout.has_bar || !world_dialog(world, world->players))
        hud_draw(world, &layout);
    if (app->depth == 1)
        view_draw_flash(app->options.view, world, layout.canvas.frame,
                        (float)app->settings->flashes / 100);
}

void app_draw_world(App *app, const World *world, Viewpoint viewpoint, const Canvas *canvas,
                    bool with_hud)
{
    const Settings *settings = app->settings;
    viewpoint.fov = app->options.fov;
    viewpoint.fov_4_3 = (float)settings->fov;
    viewpoint.rays = app->options.rays ? app->options.rays : settings->rays;
    viewpoint.pixel_height = canvas->pixel_height;
    viewpoint.smoothing = settings->smoothing;
    viewpoint.is_live = page_is_live(app, top_page(app));
    viewpoint.still = !settings->bobbing;
    with_hud &= !world->story.cinema.director;
    viewpoint.unarmed |= !with_hud;
    coarsen(app, canvas->frame, &viewpoint);
    app->has_drawn_view = true;
    HudLayout layout = app_hud_layout(app, canvas, true);
    if (!with_hud)
        layout.view = canvas->frame;
    if (!view_draw_world(app->options.view, world, &viewpoint, &layout))
        frame_fill(layout.view, OPAQUE);
    if (with_hud)
        draw_hud(app, world, layout);
}
