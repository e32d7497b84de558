#include "render/render.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "render/heights/paint.h"
#include "render/reference.h"
#include "render/vector/kernel.h"

#define REFERENCE "reference"

struct Renderer {
    const Kernel *kernel; // NULL for the reference
    const RcWorkers *workers;
    Arena arena;
    Layout layout;
    Collage *collage; // once a map with heights has been drawn
};

// The bands of a frame, for workers to claim.
typedef struct {
    const Renderer *renderer;
    atomic_int unclaimed, top, bottom;
} Bands;

// The kernels that this processor can run, fastest first.
static const Kernel *kernel_at(int index)
{
    const Kernel *kernels[] = {kernel_avx512(), kernel_avx2(), kernel_sse4(), kernel_neon(),
                               kernel_simd128()};
    for (int i = 0; i < COUNT_OF(kernels); i++)
        if (kernels[i] && index-- == 0)
            return kernels[i];
    return NULL;
}

const char *render_kernel_name(int index)
{
    if (kernel_at(index))
        return kernel_at(index)->name;
    return index == 0 || kernel_at(index - 1) ? REFERENCE : NULL;
}

Renderer *renderer_new(const char *kernel, const RcWorkers *workers)
{
    int index = 0;
    while (kernel && render_kernel_name(index) && strcmp(render_kernel_name(index), kernel) != 0)
        index++;
    Renderer *renderer = render_kernel_name(index) ? malloc(sizeof *renderer) : NULL;
    if (renderer)
        *renderer = (Renderer){kernel_at(index), workers};
    return renderer;
}

void renderer_free(Renderer *renderer)
{
    if (renderer)
        arena_clear(&renderer->arena);
    free(renderer);
}

// Workers start from opposite ends, so that each mostly paints what it has cached from last time.
static void paint_bands(void *argument, int worker)
{
    Bands *bands = argument;
    while (bands->unclaimed-- > 0) {
        int band = worker % 2 ? --bands->bottom : bands->top++;
        bands->renderer->kernel->paint_band(&bands->renderer->layout, band);
    }
}

// With heights, no one depth in a column hides all that is behind it.
static void open_depths(Renderer *renderer, const View *view)
{
    Layout *layout = &renderer->layout;
    for (int x = 0; x < view->frame.width; x++)
        layout->layers[0].depths[x] = FARTHEST;
}

static bool lay_out_heights(Renderer *renderer, const View *view)
{
    Layout *layout = &renderer->layout;
    Arena *arena = &renderer->arena;
    renderer->collage = renderer->collage ? renderer->collage : ARENA_NEW(arena, Collage, 1);
    if (!renderer->collage)
        return false;
    open_depths(renderer, view);
    layout->view = view;
    layout->collage = renderer->collage;
    layout->sky.count = 0;
    collage_start(renderer->collage, arena, view);
    renderer->kernel->build_collage(renderer->collage, layout);
    return !arena->failed;
}

static bool lay_out_flat(Renderer *renderer, const View *view)
{
    Layout *layout = &renderer->layout;
    Arena *arena = &renderer->arena;
    layout->collage = NULL;
    layout_start(layout, arena, view);
    renderer->kernel->build_strips(layout, arena);
    return !arena->failed &&
           patches_list(&layout->patches, arena, view, render_depths(renderer), FARTHEST);
}

static bool draw_with_kernel(Renderer *renderer, const View *view)
{
    if (!(view->scene->grid.heights ? lay_out_heights : lay_out_flat)(renderer, view))
        return false;
    int count = (view->frame.height + BAND - 1) / BAND;
    Bands bands = {renderer, count, 0, count};
    if (renderer->workers && renderer->workers->count > 1)
        renderer->workers->run(renderer->workers->pool, paint_bands, &bands);
    else
        paint_bands(&bands, 0);
    return true;
}

static bool draw_with_reference(Renderer *renderer, const View *view)
{
    Layout *layout = &renderer->layout;
    if (view->scene->grid.heights)
        open_depths(renderer, view);
    else
        reference_measure(view, layout->layers[0].depths);
    if (!patches_list(&layout->patches, &renderer->arena, view, render_depths(renderer), FARTHEST))
        return false;
    if (view->scene->grid.heights)
        return heights_draw(view, &layout->patches);
    reference_draw(view, &layout->patches);
    return true;
}

bool render_scene(Renderer *renderer, const Scene *scene, const Camera *camera, RcFrame frame)
{
    if (frame.width <= 0 || frame.height <= 0)
        return true;
    renderer->arena.failed = false; // an earlier failure has lost nothing that this frame needs
    if (!layout_reserve(&renderer->layout, &renderer->arena, frame.width))
        return false;
    View view = view_new(scene, camera, frame);
    return renderer->kernel ? draw_with_kernel(renderer, &view)
                            : draw_with_reference(renderer, &view);
}

const float *render_depths(const Renderer *renderer)
{
    return renderer->layout.layers[0].depths;
}

void render_tint(Renderer *renderer, RcFrame frame, Color color, float amount)
{
    Shade shade = shade_veiled(FULL_LIGHT, color, share_of(1 - amount));
    (renderer->kernel ? renderer->kernel->tint : reference_tint)(frame, shade);
}
