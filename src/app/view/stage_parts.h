// What the parts of the stage share. Private to them.
#pragma once

#include <stdlib.h>

#include "app/view/stage.h"

void stage_set_sprites(Stage *stage, const World *world, float lag);
// stage_pictures.c: the map's sky on its side, or NULL; and a frame's share of decoding.
const Image *stage_sky(Stage *stage, const MapDef *map);
void stage_decode_ahead(const Stage *stage, const World *world);
// stage_baking.c: brings the light that stays up to date. False when memory ran out.
bool stage_bake(Stage *stage, const World *world, int moving_lamps);
// The greatest radius of any lamp that the world may have; 0 if it can have none.
Fixed widest_lamp(const World *world);
// Whether an actor's light can be baked.
bool light_stays(const ActorDef *def);
// That share of an actor's light, or of its weapon's.
Lamp actor_lamp(const World *world, const Actor *actor, const LightDef *light, float lag,
                float share);
void stage_set_overlays(Stage *stage, const World *world, const Viewpoint *viewpoint, int width,
                        int height);
// How much the player's scope magnifies just now.
float stage_zoom(const World *world);

static inline float lagging(Fixed now, Fixed before, float lag)
{
    return fixed_to_float(now) + fixed_to_float(before - now) * lag;
}

// A leap, as through a teleporter, is not drawn as a glide.
static inline float lag_of(const Actor *actor, float lag)
{
    bool leapt = abs(actor->pose.at.x - actor->previous.at.x) > 2 * FIXED_ONE ||
                 abs(actor->pose.at.y - actor->previous.at.y) > 2 * FIXED_ONE ||
                 abs(actor->pose.z - actor->previous.z) > 8 * FIXED_ONE;
    return leapt ? 0 : lag;
}

// NULL if there is none to draw.
static inline const Image *frame_of(const World *world, Images images, int frame_time)
{
    const Image *image =
        images.count ? &images.items[world->time / max_int(frame_time, 1) % images.count] : NULL;
    return image && image->width ? image : NULL;
}

// How far the player is through a pair of steps, in radians, and how briskly, from 0 to 1.
typedef struct {
    float phase, vigour;
} Gait;

Gait stage_gait(const World *world, const Viewpoint *viewpoint);
