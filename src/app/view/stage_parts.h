// What the parts of the stage share. Private to them.
#pragma once

#include <stdlib.h>

#include "app/view/stage.h"

void stage_set_sprites(Stage *stage, const World *world, float lag);
// stage_pictures.c: call the first before the next three. Running out of memory is told by the
// arena of the stage.
void stage_follow_tiles(Stage *stage, const World *world);
bool stage_has_tile(const Stage *stage, const TileDef *tile);
// As frame_of, but for the renderer. What is not needed may be a mere colour.
const Image *stage_surface(Stage *stage, const World *world, Images images, int frame_time,
                           bool is_needed);
// The map's sky on its side, or NULL.
const Image *stage_sky(Stage *stage, const MapDef *map);
// stage_baking.c: brings the light that stays up to date, as far as so much work goes. A map's
// first picture takes all that it needs. False when memory ran out.
bool stage_bake(Stage *stage, const World *world, int64_t work);

// stage_lamps.c. Unless it `has_new_tiles`, those of tiles are followed only near a square.
void stage_follow_lamps(Stage *stage, const World *world, bool has_new_tiles);
void stage_follow_lamps_near(Stage *stage, const World *world, int x, int y);
// Forgets which lamp is whose: see light_map_loosen_lamps.
void stage_loosen_lamps(Stage *stage);
bool may_have_lamps(const World *world);
// That share of an actor's light, or of its weapon's.
Lamp actor_lamp(const World *world, const Actor *actor, const LightDef *light, float lag,
                float share);

// Whether an actor's light can be baked.
static inline bool light_stays(const ActorDef *def)
{
    return !def->controller && !def->health[SKILLS - 1] && !def->pickup.id.node &&
           !def->is_projectile && !def->lifetime && !def->entries[ENTRY_DIE] &&
           def->states.count == 1;
}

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
