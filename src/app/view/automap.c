#include "app/view/automap.h"

#include <stdio.h>

#include "app/view/chart.h"
#include "ui/theme.h"

#define MARK_COLOR 0xffe03878U
#define CLOSEST_ZOOM 80.0F

// The corner map's side is so many points of its own ink, and at first so many tiles.
enum { CORNER_POINTS = 150, CORNER_TILES = 21 };
// How many tiles fit in the full map's shorter side until it is zoomed, at least and at most.
enum { FEWEST_TILES = 24, MOST_TILES = 68 };

// ---- Working it ---------------------------------------------------------------------------------

void automap_zoom(Automap *map, float factor)
{
    if (map->plan.zoom <= 0)
        return;
    plan_zoom(&map->plan, fminf(factor, CLOSEST_ZOOM / map->plan.zoom), box_centre(map->plan.box));
    map->is_zoomed = true;
}

void automap_pan(Automap *map, Vec points)
{
    if (map->plan.zoom <= 0)
        return;
    plan_pan(&map->plan, points);
    map->is_panned = true;
}

void automap_zoom_corner(Automap *map, float factor)
{
    map->corner_zoom = clamp_float(map->corner_zoom + log2f(factor), -1.2F, 1.2F);
}

bool automap_toggle_mark(Automap *map, Vec place, float reach)
{
    Point at = {FIXED(place.x), FIXED(place.y)};
    int found = marks_find(&map->marks, at, FIXED(reach));
    if (found >= 0)
        map->marks.items[found].is_set = false;
    return found >= 0 || marks_add(&map->marks, at) >= 0;
}

// ---- Where it looks -----------------------------------------------------------------------------

static Vec player_place(MapSight sight)
{
    return vec_along((Vec){sight.camera->x, sight.camera->y}, vec_towards(sight.camera->angle),
                     fixed_to_float(sight.world->game->camera.behind));
}

static void frame_plan(PlanView *plan, MapSight sight, Box box)
{
    plan->box = box;
    plan->size = (Vec){(float)sight.world->grid.width, (float)sight.world->grid.height};
    plan->up = sight.turns ? vec_towards(sight.camera->angle) : (Vec){0};
}

static float fitting_zoom(Box box, Box seen, bool turns)
{
    float side = fminf(box.width, box.height);
    float zoom = turns ? side / fmaxf(seen.width, seen.height)
                       : fminf(box.width / seen.width, box.height / seen.height);
    return fmaxf(clamp_float(zoom, side / MOST_TILES, side / FEWEST_TILES), LEAST_ZOOM);
}

static void follow_player(Automap *map, MapSight sight)
{
    PlanView *plan = &map->plan;
    Box seen = box_inset(chart_seen_around(sight.world, player_place(sight), MOST_TILES), -2, -2);
    if (!map->is_zoomed)
        plan->zoom = fitting_zoom(plan->box, seen, sight.turns);
    if (sight.turns)
        plan->centre = player_place(sight);
    else
        plan_follow_within(plan, player_place(sight), seen);
}

Ink automap_ink(const HudLayout *layout)
{
    RcFrame frame = layout->canvas.frame;
    float roomy = fminf((float)frame.width / 1000, (float)frame.height / 600);
    return (Ink){frame, {0, 0, frame.width, layout->view.height}, fmaxf(layout->density, roomy)};
}

Rect automap_corner(const HudLayout *layout)
{
    Rect open = hud_open_view(layout);
    int side = min_int(open.height, open.width) * 3 / 10, gap = side / 16;
    return (Rect){open.x + open.width - side - gap, open.y + gap, side, side};
}

// ---- Drawing ------------------------------------------------------------------------------------

// A place that is out of the box is shown at its edge, in the direction where it lies.
static Vec within_box(const PlanView *plan, Vec at, float margin)
{
    Vec middle = box_centre(plan->box), away = vec_between(middle, at);
    float beyond = fmaxf(fabsf(away.x) / fmaxf(plan->box.width / 2 - margin, 1),
                         fabsf(away.y) / fmaxf(plan->box.height / 2 - margin, 1));
    return vec_along(middle, away, 1 / fmaxf(beyond, 1));
}

static void draw_pin(const Ink *ink, Vec at, float radius)
{
    ink_disc(ink, at, radius + 1, BACKGROUND);
    ink_disc(ink, at, radius, MARK_COLOR);
}

static void draw_numbered_pin(const Ink *ink, Vec at, int number, MapSight sight)
{
    const Font *font = sight.world->game->hud.font;
    Canvas print = hud_print_canvas(sight.world->game, sight.layout);
    char text[12];
    snprintf(text, sizeof text, "%d", number);
    float height = font ? (float)font->height * print.scale_y : 0,
          width = (float)text_width(font, text) * print.scale_x;
    draw_pin(ink, at, fmaxf(fmaxf(width, height) * 0.62F / ink->scale, 4));
    print.frame = sight.layout->view;
    print.left = roundf(at.x * ink->scale - (width - print.scale_x) / 2);
    print.top = roundf(at.y * ink->scale - height / 2);
    canvas_text(&print, (Pen){font, WHITE}, text, 0, 0);
}

static void draw_marks(const Marks *marks, const PlanView *plan, const Ink *ink, MapSight sight,
                       bool with_numbers)
{
    for (int i = 0; i < MOST_MARKS; i++) {
        Vec place = vec_of(marks->items[i].at), at = plan_to_screen(plan, place);
        if (marks->items[i].is_set && with_numbers && plan_shows(plan, place, 0))
            draw_numbered_pin(ink, at, i + 1, sight);
        else if (marks->items[i].is_set)
            draw_pin(ink, within_box(plan, at, 6), 4);
    }
}

// A needle at the edge points north.
static void draw_north(const PlanView *plan, const Ink *ink)
{
    float north = 90 + plan_turn(plan);
    Vec tip = within_box(plan, vec_along(box_centre(plan->box), vec_towards(north), 1e5F), 3);
    const Vec needle[] = {tip, vec_along(tip, vec_towards(north + 24), -12),
                          vec_along(tip, vec_towards(north - 24), -12)};
    ink_polygon(ink, needle, COUNT_OF(needle), ACCENT, BACKGROUND);
}

static void draw_plan(const Automap *map, const PlanView *plan, const Ink *ink, MapSight sight,
                      bool with_numbers)
{
    chart_draw(plan, ink, sight.world);
    if (sight.turns)
        draw_north(plan, ink);
    draw_marks(&map->marks, plan, ink, sight, with_numbers);
    chart_draw_player(plan, ink, player_place(sight), sight.camera->angle);
}

void automap_draw_corner(const Automap *map, MapSight sight)
{
    RcFrame corner = frame_part(sight.layout->view, automap_corner(sight.layout));
    if (!corner.width)
        return;
    Ink ink = {corner, {0, 0, corner.width, corner.height}, (float)corner.width / CORNER_POINTS};
    PlanView plan = {.centre = player_place(sight),
                     .zoom = exp2f(map->corner_zoom) * CORNER_POINTS / CORNER_TILES};
    frame_plan(&plan, sight, (Box){0, 0, CORNER_POINTS, CORNER_POINTS});
    frame_fill(corner, color_with_alpha(BACKGROUND, 0.78F));
    draw_plan(map, &plan, &ink, sight, false);
    ink_outline(&ink, plan.box, 0, 1, color_with_alpha(BRIGHT, 0.25F));
}

void automap_draw_full(Automap *map, MapSight sight, Box box)
{
    Ink whole = automap_ink(sight.layout), ink = ink_within(&whole, box);
    frame_plan(&map->plan, sight, box);
    if (!map->is_panned)
        follow_player(map, sight);
    draw_plan(map, &map->plan, &ink, sight, true);
}
