#include "render/vector/plan.h"

#include <limits.h>

#include "render/slice.h"

typedef struct {
    Plan *plan;
    Arena *arena;
} Planner;

// The layer's strip for a slice in column x: the last one if that fits, or else a new one.
static Strip *strip_for(const Planner *planner, Layer *layer, int x, const Slice *slice)
{
    int left = x & -planner->plan->lanes;
    Strip *strip = layer->strips.count ? &layer->strips.items[layer->strips.count - 1] : NULL;
    if (strip && strip->x == left && strip->image == slice->image)
        return strip;
    strip = LIST_ADD(planner->arena, layer->strips);
    if (strip) {
        strip->x = left;
        strip->image = slice->image;
        strip->shift = slice->rows.shift;
        strip->some.top = INT_MAX;
    }
    return strip;
}

static inline void add_slice(const Planner *planner, Layer *layer, int x, const Slice *slice)
{
    Strip *strip = strip_for(planner, layer, x, slice);
    if (!strip)
        return;
    int lane = x - strip->x;
    strip->top[lane] = slice->rows.first;
    strip->end[lane] = slice->rows.end;
    strip->offset[lane] = slice->column * slice->image->stride;
    strip->origin[lane] = slice->rows.origin;
    strip->step[lane] = slice->rows.step;
    strip->blue_red[lane] = gain_blue_red(slice->shade.gain);
    strip->green[lane] = gain_green(slice->shade.gain);
    strip->haze[lane] = slice->shade.haze;
    strip->shaded |= !shade_is_plain(slice->shade);
    strip->some.top = min_int(strip->some.top, slice->rows.first);
    strip->some.end = max_int(strip->some.end, slice->rows.end);
    strip->greatest_step = max_int((int)strip->greatest_step, (int)slice->rows.step);
}

static void open_layers(Plan *plan, int count)
{
    for (; plan->layer_count < count; plan->layer_count++) {
        Layer *next = &plan->layers[plan->layer_count + 1];
        next->strips.count = 0;
        for (int x = 0; x < plan->groups * plan->lanes; x++)
            next->depths[x] = -1;
    }
}

// Adds the columns from `left` to before `right`, which all meet the faces of `sight`.
static void add_columns(const Planner *planner, const Sight *sight, int left, int right)
{
    Plan *plan = planner->plan;
    open_layers(plan, sight->count);
    for (int i = 0; i < sight->count; i++) {
        const Face *face = &sight->faces[sight->count - 1 - i];
        for (int x = left; x < right; x++) {
            Slice slice = wall_slice(plan->view, face, view_ray(plan->view, x));
            plan->layers[i].depths[x] = slice.depth;
            add_slice(planner, &plan->layers[i], x, &slice);
            if (i == 0) {
                Rows *cover = &plan->cover[x / plan->lanes];
                *cover = (Rows){max_int(cover->top, slice.rows.first),
                                min_int(cover->end, slice.rows.end)};
            }
        }
    }
}

// Adds the columns from `left` to before `right`, halving until both ends see the same.
static void bisect(const Planner *planner, int left, const Sight *at_left, int right,
                   const Sight *at_right)
{
    if (right - left <= 1 || at_left->course == at_right->course) {
        add_columns(planner, at_left, left, right);
        return;
    }
    const View *view = planner->plan->view;
    int middle = (left + right) / 2;
    Sight at_middle;
    cast_ray(view, view_ray(view, middle), &at_middle);
    bisect(planner, left, at_left, middle, &at_middle);
    bisect(planner, middle, &at_middle, right, at_right);
}

static void add_walls(const Planner *planner)
{
    const View *view = planner->plan->view;
    int last = view->frame.width - 1;
    Sight at_first, at_last;
    cast_ray(view, view_ray(view, 0), &at_first);
    cast_ray(view, view_ray(view, last), &at_last);
    bisect(planner, 0, &at_first, last, &at_last);
    add_columns(planner, &at_last, last, last + 1);
}

static void add_sky(const Planner *planner)
{
    const View *view = planner->plan->view;
    for (int x = 0; x < view->frame.width; x++) {
        Slice slice = sky_slice(view, view_ray(view, x));
        add_slice(planner, &planner->plan->sky, x, &slice);
    }
}

static void find_full_rows(Layer *layer, int lanes)
{
    FOR_EACH (Strip, strip, layer->strips) {
        Rows all = {0, INT_MAX};
        for (int lane = 0; lane < lanes; lane++)
            all = (Rows){max_int(all.top, strip->top[lane]), min_int(all.end, strip->end[lane])};
        strip->all = all;
    }
}

bool plan_reserve(Plan *plan, Arena *arena, int width)
{
    int columns = width + MAX_LANES;
    if (columns <= plan->capacity)
        return true;
    int capacity = max_int(columns, 2 * plan->capacity);
    float *depths = ARENA_NEW(arena, float, (size_t)capacity *COUNT_OF(plan->layers));
    Rows *cover = ARENA_NEW(arena, Rows, capacity);
    if (!depths || !cover)
        return false;
    for (int i = 0; i < COUNT_OF(plan->layers); i++)
        plan->layers[i].depths = depths + (size_t)i * capacity;
    plan->cover = cover;
    plan->capacity = capacity;
    return true;
}

bool plan_walls(Plan *plan, Arena *arena, const View *view, int lanes)
{
    plan->view = view;
    plan->lanes = lanes;
    plan->groups = (view->frame.width + lanes - 1) / lanes;
    plan->layer_count = plan->layers[0].strips.count = plan->sky.strips.count = 0;
    for (int group = 0; group < plan->groups; group++)
        plan->cover[group] = (Rows){0, view->frame.height};

    Planner planner = {plan, arena};
    add_walls(&planner);
    if (view->scene->sky)
        add_sky(&planner);
    find_full_rows(&plan->layers[0], lanes);
    return !arena->failed;
}
