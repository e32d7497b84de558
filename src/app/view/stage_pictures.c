// Gets pictures ready: the level's sky as it is loaded, and the others a little in each frame.
#include <math.h>

#include "app/view/stage_parts.h"
#include "content/mosaic.h"
#include "content/texture.h"

// In the units of mosaic_advance. What is in the level may be seen soon, and so gets more.
enum { WORK_A_FRAME = 16000, URGENT_WORK_A_FRAME = 48000 };

// ---- The sky ------------------------------------------------------------------------------------

static bool is_made_from(const TurnedSky *sky, const Image *source)
{
    return sky->image.width == source->height && sky->image.height == source->width &&
           sky->print == source->mosaic->print && sky->left == source->left &&
           sky->top == source->top;
}

const Image *stage_sky(Stage *stage, const MapDef *map)
{
    const Image *source = map->sky.items;
    TurnedSky *sky = &stage->sky;
    if (!map->sky.count || !source->mosaic)
        return map->turned_sky.width ? &map->turned_sky : NULL;
    if (!is_made_from(sky, source)) {
        arena_clear(&sky->arena);
        sky->image = image_on_its_side(source, &sky->arena);
        sky->print = source->mosaic->print;
        sky->left = source->left;
        sky->top = source->top;
        stage->arena.failed |= sky->arena.failed;
    }
    return sky->image.width ? &sky->image : NULL;
}

// ---- What is still to be decoded ----------------------------------------------------------------

static Mosaic *unfinished_in(Images images)
{
    Mosaic *mosaic = images.count ? images.items->mosaic : NULL;
    return mosaic && !mosaic_has_rows(mosaic, mosaic->height) ? mosaic : NULL;
}

// That of the nearest actor who has one; or NULL.
static Mosaic *nearest_unfinished(const World *world, const Camera *camera)
{
    Mosaic *nearest = NULL;
    float least = INFINITY;
    for (int i = 0; i < world->actors.order.count; i++) {
        const Actor *actor = pool_at(&world->actors, i);
        Mosaic *mosaic = actor ? unfinished_in(actor->state->sprite) : NULL;
        if (!mosaic)
            continue;
        float distance = fabsf(fixed_to_float(actor->pose.at.x) - camera->x) +
                         fabsf(fixed_to_float(actor->pose.at.y) - camera->y);
        nearest = distance < least ? mosaic : nearest;
        least = fminf(distance, least);
    }
    return nearest;
}

void stage_decode_ahead(const Stage *stage, const World *world)
{
    Backlog *backlog = world->game->pack.assets.backlog;
    if (backlog_is_done(backlog))
        return;
    Mosaic *nearest = nearest_unfinished(world, &stage->camera);
    if (nearest)
        mosaic_advance(nearest, URGENT_WORK_A_FRAME);
    else
        backlog_advance(backlog, WORK_A_FRAME);
}
