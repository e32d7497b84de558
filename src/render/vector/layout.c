#include "render/vector/layout.h"

#include <limits.h>

#include "render/slice.h"

typedef struct {
    Layout *layout;
    Arena *arena;
} Builder;

// The layer's strip for a slice in column x: the last one if that fits, or else a new one.
static Strip *strip_for(const Builder *builder, Layer *layer, int x, const Slice *slice)
{
    int left = x & -builder->layout->lanes;
    Strip *strip = layer->strips.count ? &layer->strips.items[layer->strips.count - 1] : NULL;
    if (strip && strip->x == left && strip->image == slice->image)
        return strip;
    strip = LIST_ADD(builder->arena, layer->strips);
    if (strip) {
        strip->x = left;
        strip->image = slice->image;
        strip->shift = slice->rows.shift;
        strip->some.top = INT_MAX;
    }
    return strip;
}

static inline void add_slice(const Builder *builder, Layer *layer, int x, const Slice *slice)
{
    Strip *strip = strip_for(builder, layer, x, slice);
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

static void open_layers(Layout *layout, int count)
{
    for (; layout->layer_count < count; layout->layer_count++) {
        Layer *next = &layout->layers[layout->layer_count + 1];
        next->strips.count = 0;
        for (int x = 0; x < layout->groups * layout->lanes; x++)
            next->depths[x] = -1;
    }
}

// Adds the columns from `left` to before `right`, which all meet the faces of `sight`.
static void add_columns(const Builder *builder, const Sight *sight, int left, int right)
{
    Layout *layout = builder->layout;
    open_layers(layout, sight->count);
    for (int i = 0; i < sight->count; i++) {
        const Face *face = &sight->faces[sight->count - 1 - i];
        for (int x = left; x < right; x++) {
            Slice slice = wall_slice(layout->view, face, view_ray(layout->view, x));
            layout->layers[i].depths[x] = slice.depth;
            add_slice(builder, &layout->layers[i], x, &slice);
            if (i == 0) {
                Rows *cover = &layout->cover[x / layout->lanes];
                *cover = (Rows){max_int(cover->top, slice.rows.first),
                                min_int(cover->end, slice.rows.end)};
            }
        }
    }
}

// Adds the columns from `left` to before `right`, halving until both ends see the same.
static void bisect(const Builder *builder, int left, const Sight *at_left, int right,
                   const Sight *at_right)
{
    if (right - left <= 1 || at_left->course == at_right->course) {
        add_columns(builder, at_left, left, right);
        return;
    }
    const View *view = builder->layout->view;
    int middle = (left + right) / 2;
    Sight at_middle;
    cast_ray(view, view_ray(view, middle), &at_middle);
    bisect(builder, left, at_left, middle, &at_middle);
    bisect(builder, middle, &at_middle, right, at_right);
}

static void add_walls(const Builder *builder)
{
    const View *view = builder->layout->view;
    int last = view->frame.width - 1;
    Sight at_first, at_last;
    cast_ray(view, view_ray(view, 0), &at_first);
    cast_ray(view, view_ray(view, last), &at_last);
    bisect(builder, 0, &at_first, last, &at_last);
    add_columns(builder, &at_last, last, last + 1);
}

static void add_sky(const Builder *builder)
{
    const View *view = builder->layout->view;
    for (int x = 0; x < view->frame.width; x++) {
        Slice slice = sky_slice(view, view_ray(view, x));
        add_slice(builder, &builder->layout->sky, x, &slice);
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

bool layout_reserve(Layout *layout, Arena *arena, int width)
{
    int columns = width + MAX_LANES;
    if (columns <= layout->capacity)
        return true;
    int capacity = max_int(columns, 2 * layout->capacity);
    float *depths = ARENA_NEW(arena, float, (size_t)capacity *COUNT_OF(layout->layers));
    Rows *cover = ARENA_NEW(arena, Rows, capacity);
    if (!depths || !cover)
        return false;
    for (int i = 0; i < COUNT_OF(layout->layers); i++)
        layout->layers[i].depths = depths + (size_t)i * capacity;
    layout->cover = cover;
    layout->capacity = capacity;
    return true;
}

bool layout_walls(Layout *layout, Arena *arena, const View *view, int lanes)
{
    layout->view = view;
    layout->lanes = lanes;
    layout->groups = (view->frame.width + lanes - 1) / lanes;
    layout->layer_count = layout->layers[0].strips.count = layout->sky.strips.count = 0;
    for (int group = 0; group < layout->groups; group++)
        layout->cover[group] = (Rows){0, view->frame.height};

    Builder builder = {layout, arena};
    add_walls(&builder);
    if (view->scene->sky)
        add_sky(&builder);
    find_full_rows(&layout->layers[0], lanes);
    return !arena->failed;
}
