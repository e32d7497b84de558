// The rays in the top view: the whole fan, the faces that it lights, and the chosen ray's steps.
#include "lab/method/cast.h"
#include "lab/screen/screen.h"

#define LIT 0xfffff0c4U

enum { FEW_RAYS = 64, PLANE_MARKS = 16 };

static Vec end_of(const Lab *lab, const FanRay *ray)
{
    return plan_to_screen(&lab->view, ray->impact.at);
}

// The marks are where some of the rays pass through it, which shows how they are spaced.
static void draw_camera_plane(const Lab *lab, const Ink *ink)
{
    Lens lens = lab->fan.lens;
    Vec middle = map_heading_handle(lab), right = vec_towards(lens.heading - 90);
    Vec ahead = vec_towards(lens.heading);
    float away = vec_length(vec_between(plan_to_screen(&lab->view, lens.eye), middle));
    float half = away * tanf(lens.setup.fov / 2 * RADIANS_PER_DEGREE);
    ink_line(ink, vec_along(middle, right, -half), vec_along(middle, right, half), 1.5F, ACCENT);
    int room = clamp_int((int)(half / 4), 1, PLANE_MARKS);
    lens.rays = min_int(lens.rays, room);
    for (int i = 0; i < lens.rays; i++) {
        Vec at =
            vec_along(middle, right, away * tanf(lens_ray_angle(&lens, i) * RADIANS_PER_DEGREE));
        ink_line(ink, vec_along(at, ahead, -2.5F), vec_along(at, ahead, 2.5F), 1.2F, ACCENT);
    }
}

static void draw_field_of_view(const Lab *lab, const Ink *ink)
{
    const Lens *lens = &lab->fan.lens;
    for (int side = -1; side <= 1; side += 2) {
        Vec edge = vec_towards(lens->heading + (float)side * lens->setup.fov / 2);
        Vec end = dda_cast(lab->fan.scene, lens->eye, edge, lens->setup.range).at;
        ink_dashes(ink, plan_to_screen(&lab->view, lens->eye), plan_to_screen(&lab->view, end), 1,
                   ACCENT);
    }
}

// Many rays are each drawn more faintly, and some of them plainly, so that the fan is not a blot.
void map_draw_rays(const Lab *lab, const Ink *ink)
{
    const Fan *fan = &lab->fan;
    int count = fan->lens.rays, every = count <= 2 * FEW_RAYS ? 1 : count * 2 / FEW_RAYS;
    float apart =
        fan->lens.setup.fov * RADIANS_PER_DEGREE / (float)count * lab->view.zoom * ink->scale;
    float strength = overlays_are_on(lab) ? 0.4F : 1;
    Color faint = color_with_alpha(RAYS, clamp_float(apart * 0.9F * strength, 0.02F, 0.3F));
    Color plain = color_with_alpha(RAYS, (count <= FEW_RAYS ? 0.8F : 0.45F) * strength);
    Vec eye = plan_to_screen(&lab->view, fan->lens.eye);
    for (int i = 0; i < count; i++) {
        const FanRay *ray = &fan->rays[i];
        if (ray == lab_chosen_ray(lab) && count <= FEW_RAYS)
            continue;
        if (count <= FEW_RAYS)
            ink_line(ink, eye, end_of(lab, ray), 0.9F, ray->has_missed ? MISTAKE : plain);
        else
            ink_hairline(ink, eye, end_of(lab, ray),
                         ray->has_missed          ? color_with_alpha(MISTAKE, 0.5F)
                         : i % every == every / 2 ? plain
                                                  : faint);
    }
    if (count > 1) { // beside a single ray, these lines would be mistaken for more rays
        draw_field_of_view(lab, ink);
        draw_camera_plane(lab, ink);
    }
}

static bool is_same_face(const Impact *a, const Impact *b)
{
    return a->found && a->x == b->x && a->y == b->y &&
           (a->side == b->side || a->shape == SHAPE_COLUMN);
}

static void light_face(const Lab *lab, const Ink *ink, const Impact *impact)
{
    Vec from = impact->corner, to;
    bool north_south = side_dx(impact->side);
    if (impact->shape == SHAPE_BLOCK) {
        from.x += (float)(impact->side == SIDE_EAST), from.y += (float)(impact->side == SIDE_SOUTH);
        to = (Vec){from.x + (float)!north_south, from.y + (float)north_south};
    } else {
        *(north_south ? &from.x : &from.y) += 0.5F;
        to =
            north_south ? (Vec){from.x, (float)impact->y + 1} : (Vec){(float)impact->x + 1, from.y};
    }
    ink_line(ink, plan_to_screen(&lab->view, from), plan_to_screen(&lab->view, to), 2.2F, LIT);
}

void map_draw_hits(const Lab *lab, const Ink *ink)
{
    const Fan *fan = &lab->fan;
    for (int i = 0; i < fan->lens.rays; i++) {
        const FanRay *ray = &fan->rays[i];
        bool goes_on = i > 0 && is_same_face(&ray[-1].impact, &ray->impact);
        if (ray->impact.found && ray->impact.shape == SHAPE_COLUMN)
            ink_line(ink, end_of(lab, goes_on ? ray - 1 : ray), end_of(lab, ray), 2.2F, LIT);
        else if (ray->impact.found && !goes_on)
            light_face(lab, ink, &ray->impact);
    }
    for (int i = 0; i < fan->lens.rays; i++) {
        const FanRay *ray = &fan->rays[i];
        if (ray->impact.found && fan->lens.rays <= FEW_RAYS)
            ink_disc(ink, end_of(lab, ray), 2.2F, ray->has_missed ? MISTAKE : RAYS);
        if (ray->has_missed && (i == 0 || !ray[-1].has_missed))
            ink_ring(ink, plan_to_screen(&lab->view, ray->missed), 6, 1.5F, MISTAKE);
    }
}

static Vec along_chosen(const Lab *lab, float distance)
{
    return plan_to_screen(&lab->view,
                          vec_along(lab->fan.lens.eye, lab_chosen_ray(lab)->direction, distance));
}

static void draw_crossing(const Lab *lab, const Ink *ink, float distance, Color color)
{
    ink_disc(ink, along_chosen(lab, distance), 4, BACKGROUND);
    ink_disc(ink, along_chosen(lab, distance), 2.9F, color);
}

// The two grid lines between which the last step chose, and where the ray would cross each.
static void draw_comparison(const Lab *lab, const Ink *ink, const Dda *before)
{
    const float distances[] = {before->next.x, before->next.y};
    for (int is_row = 0; is_row < 2; is_row++) {
        if (distances[is_row] > lab->setup.range * 2)
            continue;
        Vec at = along_chosen(lab, distances[is_row]), line = {(float)is_row, (float)!is_row};
        Color color = is_row ? ROW_LINES : COLUMN_LINES;
        ink_line(ink, vec_along(at, line, -lab->view.zoom), vec_along(at, line, lab->view.zoom),
                 1.5F, color);
        ink_ring(ink, at, 6, 1.5F, color);
    }
}

static void draw_dda_steps(const Lab *lab, const Ink *ink, int steps, bool is_at_end)
{
    const FanRay *ray = lab_chosen_ray(lab);
    const Dda start = dda_start(lab->fan.lens.eye, ray->direction);
    Dda dda = start, before = start;
    for (int i = 0; i <= steps; i++) {
        if (i > 0)
            before = dda, dda_step(&dda);
        Box cell = plan_tile_box(&lab->view, (Vec){(float)dda.x, (float)dda.y});
        ink_fill(ink, cell, color_with_alpha(BRIGHT, i == steps ? 0.22F : 0.09F));
    }
    ink_line(ink, along_chosen(lab, 0),
             along_chosen(lab, is_at_end ? ray->impact.distance : dda.distance), 2, BRIGHT);
    if (steps > 0 && !is_at_end)
        draw_comparison(lab, ink, &before);
    dda = start;
    for (int i = 0; i < steps && lab->view.zoom > 10; i++) {
        dda_step(&dda);
        draw_crossing(lab, ink, dda.distance, side_dx(dda.side) ? COLUMN_LINES : ROW_LINES);
    }
}

static void draw_march_steps(const Lab *lab, const Ink *ink, int steps)
{
    float step = lab->fan.lens.setup.step, radius = fminf(step * lab->view.zoom * 0.42F, 3.2F);
    ink_line(ink, along_chosen(lab, 0), along_chosen(lab, (float)steps * step),
             radius < 1 ? 2 : 0.7F, BRIGHT);
    for (int i = 1; i <= steps && radius >= 1; i++)
        ink_disc(ink, along_chosen(lab, (float)i * step), radius, BRIGHT);
}

void map_draw_chosen_ray(const Lab *lab, const Ink *ink)
{
    const FanRay *ray = lab_chosen_ray(lab);
    int steps = lab_chosen_step(lab);
    bool is_at_end = steps == ray->impact.steps;
    if (!is_at_end)
        ink_dashes(ink, along_chosen(lab, 0), end_of(lab, ray), 1, color_with_alpha(BRIGHT, 0.6F));
    // Unless the ray is pinned, its steps are hidden under overlays and at the tour's first stop.
    if (!lab->chosen.is_pinned && (overlays_are_on(lab) || lab->tour.stop == 0))
        ink_line(ink, along_chosen(lab, 0), end_of(lab, ray), 1.5F, BRIGHT);
    else if (lab->fan.lens.setup.method == METHOD_DDA)
        draw_dda_steps(lab, ink, steps, is_at_end);
    else
        draw_march_steps(lab, ink, steps);
    if (is_at_end && ray->impact.found)
        ink_ring(ink, end_of(lab, ray), 6, 1.8F, BRIGHT);
}
