#include "app/view/view.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "app/view/automap.h"
#include "app/view/cinema.h"
#include "app/view/enlarge.h"
#include "app/view/stage_parts.h"
#include "content/mosaic.h"

#define DAMAGE_COLOR 0xffff0000U
#define PICKUP_COLOR 0xfffffa00U

RcView *rc_view_new(const char *kernel, const RcWorkers *workers)
{
    RcView *view = calloc(1, sizeof *view);
    if (view && (view->renderer = renderer_new(kernel, workers))) {
        view->workers = workers;
        return view;
    }
    free(view);
    return NULL;
}

void rc_view_free(RcView *view)
{
    if (!view)
        return;
    renderer_free(view->renderer);
    stage_free(&view->stage);
    arena_clear(&view->coarse_memory);
    free(view);
}

// ---- Marks round the middle of the view ---------------------------------------------------------

static void draw_plain_crosshair(const HudLayout *layout)
{
    RcFrame view = layout->view;
    int unit = max_int(view.height / 400, 1), x = (view.width - unit) / 2,
        y = (view.height - unit) / 2;
    for (int edge = 1; edge >= 0; edge--) {
        for (Side side = 0; side < SIDES; side++) {
            int dx = side_dx(side), dy = side_dy(side);
            Rect arm = {x + unit * (dx * 4 - dx * dx), y + unit * (dy * 4 - dy * dy),
                        unit * (1 + 2 * dx * dx), unit * (1 + 2 * dy * dy)};
            frame_fill(frame_part(view, (Rect){arm.x - edge, arm.y - edge, arm.width + 2 * edge,
                                               arm.height + 2 * edge}),
                       edge ? 0x70000000 : 0xe0ffffff);
        }
    }
}

// In the middle of the view.
static void draw_centred(const HudLayout *layout, const Image *image, float scale)
{
    RcFrame view = layout->view;
    Canvas canvas = {view, .scale_x = scale * layout->canvas.pixel_height, .scale_y = scale};
    canvas.left = ((float)view.width - (float)image->width * canvas.scale_x) / 2;
    canvas.top = ((float)view.height - (float)image->height * scale) / 2;
    canvas_image(&canvas, image, 0, 0);
}

void view_draw_crosshair(const World *world, const HudLayout *layout)
{
    const WeaponDef *weapon = world->players->weapon;
    const int *size = world->game->canvas;
    if (weapon && weapon->crosshair.count)
        draw_centred(
            layout, weapon->crosshair.items,
            canvas_fit(world->game, size, layout->canvas.frame, layout->canvas.pixel_height)
                .scale_y);
    else
        draw_plain_crosshair(layout);
}

// While the player aims through a scope, it takes the view's height, with black at the sides.
static void draw_scope(const World *world, const HudLayout *layout)
{
    const Image *scope =
        stage_zoom(world) > 1 ? frame_of(world, world->players->weapon->scope, 1) : NULL;
    if (!scope)
        return;
    RcFrame view = layout->view;
    float scale = (float)view.height / (float)scope->height;
    int side =
        (int)((float)view.width - (float)scope->width * scale * layout->canvas.pixel_height) / 2 +
        1;
    draw_centred(layout, scope, scale);
    frame_fill(frame_part(view, (Rect){0, 0, side, view.height}), OPAQUE);
    frame_fill(frame_part(view, (Rect){view.width - side, 0, side, view.height}), OPAQUE);
}

// The mark is an arrowhead on a ring round the middle of the view, on which up means ahead.
void view_draw_hurt(const World *world, const Camera *camera, const HudLayout *layout)
{
    const Player *player = world->players;
    Color color = world->game->hud.hurt_color;
    float east = fixed_to_float(player->hurt_from.x) - camera->x,
          north = camera->y - fixed_to_float(player->hurt_from.y);
    if (!color || !player->damage_flash || hypotf(east, north) < 0.1F)
        return;
    float bearing = atan2f(north, east) - (camera->angle - 90) * DEGREE,
          size = (float)layout->view.height;
    Vec corners[3];
    for (int i = 0; i < 3; i++) {
        float angle = bearing + (float)(i - 1) * 16 * DEGREE,
              radius = size * (i == 1 ? 0.3F : 0.24F);
        corners[i] = (Vec){(float)layout->view.width / 2 + radius * cosf(angle),
                           size / 2 - radius * sinf(angle)};
    }
    frame_triangle(layout->view, corners,
                   color_with_alpha(color, fminf((float)player->damage_flash / 8, 0.85F)));
}

// ---- The view -----------------------------------------------------------------------------------

// With no pixels if memory ran out.
static RcFrame coarse_frame(RcView *view, int width, int height)
{
    enum { ROW_PIXELS = CACHE_LINE / sizeof(Color) };
    int stride = (width + ROW_PIXELS - 1) / ROW_PIXELS * ROW_PIXELS;
    size_t size = sizeof(Color) * stride * height;
    if (size > view->coarse_size) {
        arena_clear(&view->coarse_memory);
        view->coarse = arena_alloc_aligned(&view->coarse_memory, size);
        view->coarse_size = view->coarse ? size : 0;
    }
    return (RcFrame){view->coarse, width, height, stride};
}

static int in_grains(int pixels, float grain)
{
    return max_int((int)lroundf((float)pixels / fmaxf(grain, 1)), 1);
}

// The field of view is that of a frame which is `whole_height` high.
static bool draw_scene(RcView *view, const World *world, const Viewpoint *viewpoint, RcFrame frame,
                       int whole_height)
{
    Stage *stage = &view->stage;
    if (!stage_set(stage, world, viewpoint, frame.width, whole_height, frame.height))
        return false;
    if (view->restage)
        view->restage(stage);
    if (!render_scene(view->renderer, &stage->scene, &stage->camera, frame))
        return false;
    stage_draw_tether(stage, viewpoint->lag, frame);
    return true;
}

static void leave_apart(Underlay *underlay, RcFrame coarse, RcFrame place)
{
    for (int y = 0; y < place.height && !underlay->is_frame_clear; y++)
        memset(place.pixels + (size_t)y * place.stride, 0, sizeof(Color) * place.width);
    *underlay = (Underlay){.picture = coarse, .height = place.height};
}

static bool draw_coarse_scene(RcView *view, const World *world, Viewpoint viewpoint,
                              const HudLayout *layout)
{
    const float *grain = viewpoint.grain;
    RcFrame coarse = coarse_frame(view, in_grains(layout->view.width, grain[0]),
                                  in_grains(layout->view.height, grain[1]));
    viewpoint.pixel_height *= fmaxf(grain[1], 1) / fmaxf(grain[0], 1);
    if (!coarse.pixels || !draw_scene(view, world, &viewpoint, coarse,
                                      in_grains(layout->canvas.frame.height, grain[1])))
        return false;
    if (view->underlay)
        leave_apart(view->underlay, coarse, layout->view);
    else
        frame_enlarge(coarse, layout->view, view->workers);
    return true;
}

bool view_draw_world(RcView *view, const World *world, const Viewpoint *viewpoint,
                     const HudLayout *layout)
{
    bool is_drawn =
        viewpoint->grain[0] > 1 || viewpoint->grain[1] > 1
            ? draw_coarse_scene(view, world, *viewpoint, layout)
            : draw_scene(view, world, viewpoint, layout->view, layout->canvas.frame.height);
    if (is_drawn)
        draw_scope(world, layout);
    cinema_draw(view, world, viewpoint->lag, layout->view);
    return is_drawn;
}

void view_tint(RcView *view, RcFrame frame, Color color, float amount)
{
    bool is_apart = view->underlay && view->underlay->picture.pixels;
    render_tint(view->renderer, is_apart ? view->underlay->picture : frame, color, amount);
    if (is_apart)
        frame_tint_drawn(frame, color_with_alpha(color, amount));
}

void view_draw_flash(RcView *view, const World *world, RcFrame frame, float strength)
{
    const Player *player = world->players;
    float damage = (float)min_int(player->damage_flash / 10 + 1, 6) / 8;
    float pickup = (float)min_int(player->bonus_flash / 6 + 1, 3) / 20;
    if (strength > 0 && (player->damage_flash || player->bonus_flash))
        view_tint(view, frame, player->damage_flash ? DAMAGE_COLOR : PICKUP_COLOR,
                  strength * (player->damage_flash ? damage : pickup));
}

bool view_draw(RcView *view, const World *world, Viewpoint viewpoint, bool hud, RcFrame frame)
{
    viewpoint.pixel_height = usual_pixel_height(world->game, frame.width, frame.height);
    HudLayout layout = hud_layout_plain(world->game, frame, viewpoint.pixel_height);
    hud &= !world->story.cinema.director;
    if (!hud)
        layout.view = frame;
    if (!view_draw_world(view, world, &viewpoint, &layout))
        return false;
    if (hud && world->game->hud.has_map)
        automap_draw_corner(&(Automap){0}, (MapSight){world, &view->stage.camera, &layout});
    if (hud) {
        hud_draw(world, &layout);
        view_draw_flash(view, world, frame, 1);
    }
    return backlog_is_sound(world->game->pack.assets.backlog, NULL);
}

Image view_thumbnail(RcView *view, const World *world, int width, int height, Arena *arena)
{
    Color *rows = ARENA_NEW(arena, Color, width * height),
          *columns = ARENA_NEW(arena, Color, width * height);
    if (!rows || !columns ||
        !view_draw(view, world, (Viewpoint){0}, false, (RcFrame){rows, width, height, width}))
        return (Image){0};
    for (int i = 0; i < width * height; i++)
        columns[i % width * height + i / width] = rows[i];
    return (Image){columns, width, height, height};
}

void view_forget(RcView *view)
{
    view->stage.baking.map = NULL;
}
