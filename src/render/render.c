#include "render/render.h"

#include <stdlib.h>
#include <string.h>

#include "base/arena.h"
#include "render/cast.h"

typedef struct {
    const Image *image;
    float x, y, width, height, depth;
    bool glows;
    int order;
} Patch;

struct Renderer {
    Arena arena;
    LIST(Patch) patches;
};

const char *render_kernel_name(int index)
{
    return index == 0 ? "reference" : NULL;
}

Renderer *renderer_new(const char *kernel, const RcWorkers *workers)
{
    (void)workers;
    return kernel && strcmp(kernel, "reference") != 0 ? NULL : calloc(1, sizeof(Renderer));
}

void renderer_free(Renderer *renderer)
{
    if (renderer)
        arena_clear(&renderer->arena);
    free(renderer);
}

static Color mix(Color from, Color to, float amount)
{
    uint32_t part = (uint32_t)(clamp_float(amount, 0, 1) * 256), rest = 256 - part;
    uint32_t red_blue = (from & 0xff00ff) * rest + (to & 0xff00ff) * part;
    uint32_t green = (from & 0xff00) * rest + (to & 0xff00) * part;
    return OPAQUE | (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

static Color sample(const Image *image, float u, float v)
{
    float width = (float)image->width, height = (float)image->height;
    return image_pixel(image, (int)clamp_float(u * width, 0, width - 1),
                       (int)clamp_float(v * height, 0, height - 1));
}

static Color fogged(const Scene *scene, Color color, float depth)
{
    return mix(color, scene->fog, depth * scene->fog_density);
}

static Color plane_pixel(const View *view, Point ray, int y)
{
    const Scene *scene = view->scene;
    float below = (float)y + 0.5F - view->horizon;
    float height = below > 0 ? view->eye_z : 1 - view->eye_z;
    float depth = clamp_float(height * view->focal_y / fabsf(below), 0, FARTHEST);
    Point at = {view->eye.x + ray.x * depth, view->eye.y + ray.y * depth};
    const Cell *cell =
        grid_cell(&scene->grid, (int)clamp_float(at.x, 0, (float)scene->grid.width - 1),
                  (int)clamp_float(at.y, 0, (float)scene->grid.height - 1));
    const SceneTile *tile = &scene->tiles[cell->ground];
    const Image *image = below > 0 ? tile->floor : tile->ceiling;
    if (image)
        return fogged(scene, sample(image, at.x - floorf(at.x), at.y - floorf(at.y)), depth);
    if (!scene->sky)
        return scene->fog | OPAQUE;
    float turn = atan2f(ray.y, ray.x) / (float)(2 * PI);
    float rise = fabsf(below) / view->focal_y * (float)scene->sky->width / (float)(2 * PI);
    return sample(scene->sky, turn - floorf(turn), 1 - rise / (float)scene->sky->height) | OPAQUE;
}

static void draw_column(const Renderer *renderer, const View *view, int x)
{
    const Scene *scene = view->scene;
    RcFrame frame = view->frame;
    Point ray = view_ray(view, x);
    Hit hit = cast_ray(view, ray);
    float height = view->focal_y / hit.depth, top = view->horizon - (1 - view->eye_z) * height;
    int first = first_pixel(top, frame.height), end = first_pixel(top + height, frame.height);
    uint32_t *pixels = frame.pixels + x;
    for (int y = 0; y < frame.height; y++) {
        Color color = sample(hit.image, hit.u, ((float)y + 0.5F - top) / height);
        color = mix(color, 0, side_dx(hit.side) ? 1 - scene->side_light : 0);
        pixels[(ptrdiff_t)y * frame.stride] =
            y >= first && y < end ? fogged(scene, color, hit.depth) : plane_pixel(view, ray, y);
    }
    FOR_EACH (Patch, patch, renderer->patches) {
        float u = ((float)x + 0.5F - patch->x) / patch->width;
        if (!(u >= 0 && u < 1 && patch->depth <= hit.depth))
            continue;
        end = first_pixel(patch->y + patch->height, frame.height);
        for (int y = first_pixel(patch->y, frame.height); y < end; y++) {
            Color color = sample(patch->image, u, ((float)y + 0.5F - patch->y) / patch->height);
            if (color_is_solid(color))
                pixels[(ptrdiff_t)y * frame.stride] =
                    fogged(scene, color, patch->glows ? 0 : patch->depth);
        }
    }
}

static int farthest_first(const void *left, const void *right)
{
    const Patch *a = left, *b = right;
    return a->depth != b->depth ? (a->depth < b->depth ? 1 : -1) : a->order - b->order;
}

static bool list_patches(Renderer *renderer, const View *view)
{
    const Scene *scene = view->scene;
    renderer->patches.count = 0;
    for (int i = 0; i < scene->sprite_count; i++) {
        const SceneSprite *sprite = &scene->sprites[i];
        Point to = {sprite->x - view->eye.x, sprite->y - view->eye.y};
        float depth = to.x * view->forward.x + to.y * view->forward.y - sprite->advance;
        if (!(depth >= view->sprite_near))
            continue;
        Patch *patch = LIST_ADD(&renderer->arena, renderer->patches);
        if (!patch)
            return false;
        float left = to.x * view->right.x + to.y * view->right.y - sprite->width / 2;
        float across = view->focal_x / depth, down = view->focal_y / depth;
        *patch = (Patch){sprite->image,
                         (float)view->frame.width / 2 + left * across,
                         view->horizon + (view->eye_z - sprite->z - sprite->height) * down,
                         sprite->width * across,
                         sprite->height * down,
                         depth,
                         sprite->glows,
                         i};
    }
    if (renderer->patches.count)
        qsort(renderer->patches.items, renderer->patches.count, sizeof(Patch), farthest_first);
    for (int i = 0; i < scene->overlay_count; i++) {
        const SceneOverlay *overlay = &scene->overlays[i];
        Patch *patch = LIST_ADD(&renderer->arena, renderer->patches);
        if (!patch)
            return false;
        *patch = (Patch){overlay->image, overlay->x, overlay->y, overlay->width, overlay->height};
    }
    return true;
}

bool render_scene(Renderer *renderer, const Scene *scene, const Camera *camera, RcFrame frame)
{
    View view = view_new(scene, camera, frame);
    if (!list_patches(renderer, &view))
        return false;
    for (int x = 0; x < frame.width; x++)
        draw_column(renderer, &view, x);
    return true;
}

void render_tint(Renderer *renderer, RcFrame frame, Color color, float amount)
{
    (void)renderer;
    for (int y = 0; y < frame.height; y++) {
        uint32_t *row = frame.pixels + (ptrdiff_t)y * frame.stride;
        for (int x = 0; x < frame.width; x++)
            row[x] = mix(row[x], color, amount);
    }
}
