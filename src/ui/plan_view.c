#include "ui/plan_view.h"

static void centre_on(PlanView *view, Vec place)
{
    Vec size = view->size;
    view->centre = (Vec){clamp_float(place.x, 0, size.x), clamp_float(place.y, 0, size.y)};
}

void plan_zoom(PlanView *view, float factor, Vec fixed)
{
    Vec before = plan_from_screen(view, fixed);
    view->zoom = clamp_float(view->zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    centre_on(view, vec_along(view->centre, vec_between(plan_from_screen(view, fixed), before), 1));
}

static bool is_turned(const PlanView *view)
{
    return view->up.x != 0 || view->up.y != 0;
}

float plan_turn(const PlanView *view)
{
    return is_turned(view) ? 90 - vec_angle(view->up) : 0;
}

// A direction of the map as it is on the screen; or with `way` -1, one of the screen on the map.
static Vec turned(const PlanView *view, Vec v, float way)
{
    float cos = -view->up.y, sin = view->up.x * way;
    return is_turned(view) ? (Vec){v.x * cos + v.y * sin, v.y * cos - v.x * sin} : v;
}

void plan_pan(PlanView *view, Vec points)
{
    centre_on(view, vec_along(view->centre, turned(view, points, -1), -1 / view->zoom));
}

static float follow_on_axis(float place, float start, float length, float shown)
{
    return shown > length + 2
               ? start + length / 2
               : clamp_float(place, start + shown / 2 - 1, start + length - shown / 2 + 1);
}

void plan_follow_within(PlanView *view, Vec place, Box part)
{
    view->centre =
        (Vec){follow_on_axis(place.x, part.x, part.width, view->box.width / view->zoom),
              follow_on_axis(place.y, part.y, part.height, view->box.height / view->zoom)};
}

void plan_follow(PlanView *view, Vec place)
{
    plan_follow_within(view, place, (Box){0, 0, view->size.x, view->size.y});
}

Vec plan_to_screen(const PlanView *view, Vec place)
{
    return vec_along(box_centre(view->box), turned(view, vec_between(view->centre, place), 1),
                     view->zoom);
}

Vec plan_from_screen(const PlanView *view, Vec at)
{
    return vec_along(view->centre, turned(view, vec_between(box_centre(view->box), at), -1),
                     1 / fmaxf(view->zoom, LEAST_ZOOM));
}

Box plan_tile_box(const PlanView *view, Vec corner)
{
    Vec at = plan_to_screen(view, corner);
    return (Box){at.x, at.y, view->zoom, view->zoom};
}

// Clockwise from the upper left one.
static Vec corner_of(Box box, int corner)
{
    return (Vec){corner == 1 || corner == 2 ? box.x + box.width : box.x,
                 corner >= 2 ? box.y + box.height : box.y};
}

Rect plan_visible_cells(const PlanView *view)
{
    Vec size = view->size, first = view->centre, last = view->centre;
    for (int i = 0; i < 4; i++) {
        Vec place = plan_from_screen(view, corner_of(view->box, i));
        first = (Vec){fminf(first.x, place.x), fminf(first.y, place.y)};
        last = (Vec){fmaxf(last.x, place.x), fmaxf(last.y, place.y)};
    }
    int x = (int)clamp_float(first.x, 0, size.x), y = (int)clamp_float(first.y, 0, size.y);
    return (Rect){x, y, (int)clamp_float(last.x + 1, (float)x, size.x) - x,
                  (int)clamp_float(last.y + 1, (float)y, size.y) - y};
}

bool plan_shows(const PlanView *view, Vec place, float margin)
{
    float points = margin * view->zoom;
    return box_contains(box_inset(view->box, -points, -points), plan_to_screen(view, place));
}

static Box box_between(Vec a, Vec b)
{
    return (Box){fminf(a.x, b.x), fminf(a.y, b.y), fabsf(b.x - a.x), fabsf(b.y - a.y)};
}

void plan_fill(const PlanView *view, const Ink *ink, Box tiles, Color color, Color outline)
{
    Vec corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = plan_to_screen(view, corner_of(tiles, i));
    if (is_turned(view))
        ink_polygon(ink, corners, 4, color, outline);
    else
        ink_fill(ink, box_between(corners[0], corners[2]), color);
}

void plan_line(const PlanView *view, const Ink *ink, Vec from, Vec to, float width, Color color)
{
    Vec a = plan_to_screen(view, from), b = plan_to_screen(view, to);
    // In whole pixels, so that all lines are equally thick.
    float half = fmaxf(roundf(width * ink->scale), 1) / ink->scale / 2;
    if (is_turned(view))
        ink_line(ink, a, b, width, color);
    else
        ink_fill(ink, box_inset(box_between(a, b), -half, -half), color);
}

static Box box_of_cells(const PlanView *view, Rect cells)
{
    Box box = plan_tile_box(view, (Vec){(float)cells.x, (float)cells.y});
    return (Box){box.x, box.y, box.width * (float)cells.width, box.height * (float)cells.height};
}

void plan_draw_floor(const PlanView *view, const Ink *ink, Color floor, Color beyond)
{
    Box box = box_of_cells(view, plan_visible_cells(view));
    ink_fill_around(ink, &box, 1, beyond);
    ink_fill(ink, box, floor);
}

bool plan_has_grid(const PlanView *view)
{
    return view->zoom > 7;
}

void plan_draw_grid(const PlanView *view, const Ink *ink, Color color)
{
    if (!plan_has_grid(view))
        return;
    Rect cells = plan_visible_cells(view);
    Box box = box_of_cells(view, cells);
    float pixel = 1 / ink->scale;
    for (int x = 0; x < cells.width; x++)
        ink_fill(ink, (Box){box.x + (float)x * view->zoom, box.y, pixel, box.height}, color);
    for (int y = 0; y < cells.height; y++)
        ink_fill(ink, (Box){box.x, box.y + (float)y * view->zoom, box.width, pixel}, color);
}
