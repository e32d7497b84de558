#include "render/patch.h"

#include "render/sample.h"

static Patch patch_new(const View *view, SceneOverlay place)
{
    const Image *image = place.image;
    return (Patch){
        .image = image,
        .columns = ramp_new(place.x, place.width, image->width, view->frame.width),
        .rows = ramp_new(place.y, place.height, image->height, view->frame.height),
    };
}

static bool patch_shows(const Patch *patch, const float *depths)
{
    for (int x = patch->columns.first; x < patch->columns.end; x++)
        if (patch->depth <= depths[x])
            return patch->rows.first < patch->rows.end;
    return false;
}

static Gain light_on(const Scene *scene, FloatPoint place, float z)
{
    return light_at(scene, scene->light ? light_layer_at(&scene->grid, place.x, place.y, z) : 0,
                    place);
}

static Shade sprite_shade(const Scene *scene, const SceneSprite *sprite, float depth)
{
    Shade shade = {FULL_LIGHT};
    if (!sprite->glows)
        shade = shade_fogged(scene,
                             light_on(scene, (FloatPoint){sprite->x, sprite->y},
                                      sprite->z + fminf(sprite->height / 2, 0.25F)),
                             depth);
    int clear = share_of(1 - sprite->flash);
    Shade flash = shade_veiled(FULL_LIGHT, 0xffffff, clear);
    return (Shade){gain_dim(shade.gain, clear), shade_color(flash, shade.haze) & ~OPAQUE};
}

static bool add_patch(Patches *patches, Arena *arena, Patch patch)
{
    Patch *added = LIST_ADD(arena, *patches);
    if (added)
        *added = patch;
    return added;
}

static bool add_sprites(Patches *patches, Arena *arena, const View *view, const float *depths,
                        float limit)
{
    const Scene *scene = view->scene;
    float farthest = 0, half_width = (float)view->frame.width / 2;
    for (int x = 0; x < view->frame.width; x++)
        farthest = depths[x] > farthest ? depths[x] : farthest;
    farthest = fminf(farthest, limit);
    for (int i = 0; i < scene->sprite_count; i++) {
        const SceneSprite *sprite = &scene->sprites[i];
        FloatPoint way = {sprite->x - view->eye.x, sprite->y - view->eye.y};
        float depth = dot(way, view->forward) - sprite->advance, aside = dot(way, view->right);
        if (!(depth >= view->sprite_near && depth <= farthest) ||
            (fabsf(aside) - sprite->width / 2) * view->focal_x > half_width * depth)
            continue;
        float across = view->focal_x / depth, down = view->focal_y / depth;
        float left = half_width + (aside - sprite->width / 2) * across;
        float top = view->horizon + (view->eye_z - sprite->z - sprite->height) * down;
        Patch patch =
            patch_new(view, (SceneOverlay){sprite->image, left, top, sprite->width * across,
                                           sprite->height * down});
        patch.depth = depth;
        patch.order = i;
        if (!patch_shows(&patch, depths))
            continue;
        patch.shade = sprite_shade(scene, sprite, depth);
        if (!add_patch(patches, arena, patch))
            return false;
    }
    return true;
}

static bool is_behind(const Patch *a, const Patch *b)
{
    return a->depth > b->depth || (a->depth == b->depth && a->order < b->order);
}

// Shell's sort, since qsort may allocate.
static void sort_farthest_first(Patch *patches, int count)
{
    for (int gap = count; gap > 1;) {
        gap = gap / 3 | 1;
        for (int i = gap; i < count; i++) {
            Patch patch = patches[i];
            int at = i;
            for (; at >= gap && is_behind(&patch, &patches[at - gap]); at -= gap)
                patches[at] = patches[at - gap];
            patches[at] = patch;
        }
    }
}

bool patches_list(Patches *patches, Arena *arena, const View *view, const float *depths,
                  float limit)
{
    const Scene *scene = view->scene;
    patches->count = 0;
    if (!add_sprites(patches, arena, view, depths, limit))
        return false;
    sort_farthest_first(patches->items, patches->count);
    for (int i = 0; i < scene->overlay_count; i++) {
        Patch patch = patch_new(view, scene->overlays[i]);
        patch.shade.gain =
            scene->overlays[i].lit ? light_on(scene, view->eye, view->eye_z) : FULL_LIGHT;
        if (patch_shows(&patch, depths) && !add_patch(patches, arena, patch))
            return false;
    }
    return true;
}
