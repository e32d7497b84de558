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

void plan_pan(PlanView *view, Vec points)
{
    centre_on(view, vec_along(view->centre, points, -1 / view->zoom));
}

static float follow_on_axis(float place, float map, float shown)
{
    return shown > map + 2 ? map / 2 : clamp_float(place, shown / 2 - 1, map - shown / 2 + 1);
}

void plan_follow(PlanView *view, Vec place)
{
    view->centre = (Vec){follow_on_axis(place.x, view->size.x, view->box.width / view->zoom),
                         follow_on_axis(place.y, view->size.y, view->box.height / view->zoom)};
}

Vec plan_to_screen(const PlanView *view, Vec place)
{
    return vec_along(box_centre(view->box), vec_between(view->centre, place), view->zoom);
}

Vec plan_from_screen(const PlanView *view, Vec at)
{
    return vec_along(view->centre, vec_between(box_centre(view->box), at),
                     1 / fmaxf(view->zoom, LEAST_ZOOM));
}

Box plan_tile_box(const PlanView *view, Vec corner)
{
    Vec at = plan_to_screen(view, corner);
    return (Box){at.x, at.y, view->zoom, view->zoom};
}

Rect plan_visible_cells(const PlanView *view)
{
    Box box = view->box;
    Vec size = view->size, first = plan_from_screen(view, (Vec){box.x, box.y});
    Vec last = plan_from_screen(view, (Vec){box.x + box.width, box.y + box.height});
    int x = (int)clamp_float(first.x, 0, size.x), y = (int)clamp_float(first.y, 0, size.y);
    return (Rect){x, y, (int)clamp_float(last.x + 1, (float)x, size.x) - x,
                  (int)clamp_float(last.y + 1, (float)y, size.y) - y};
}

bool plan_shows(const PlanView *view, Vec place, float margin)
{
    float points = margin * view->zoom;
    return box_contains(box_inset(view->box, -points, -points), plan_to_screen(view, place));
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
