// Lights the scene. To the light that stays, it adds the nearest few lamps that move, flash or
// flicker, in every frame.
#include <math.h>

#include "app/view/stage_parts.h"
#include "base/random.h"

enum { MOST_MOVING = 8, FLICKER_TICS = 6 };

#define FULL_AMBIENT 0xffffffffU
#define FLICKER_RANGE 8.0F // further lamps burn steadily
#define MOVING_RANGE 24.0F

typedef struct {
    const Camera *camera;
    Lamp lamps[MOST_MOVING + 1]; // nearest first
    int count;
} Moving;

static float distance_to(const Camera *camera, const Lamp *lamp)
{
    return hypotf(hypotf(lamp->x - camera->x, lamp->y - camera->y),
                  lamp->z != 0 ? lamp->z - camera->z : 0);
}

static void offer(Moving *moving, Lamp lamp)
{
    float distance = distance_to(moving->camera, &lamp);
    if (lamp.brightness <= 0 || distance > MOVING_RANGE + lamp.radius)
        return;
    int place = moving->count;
    for (; place && distance < distance_to(moving->camera, &moving->lamps[place - 1]); place--)
        moving->lamps[place] = moving->lamps[place - 1];
    moving->lamps[place] = lamp;
    moving->count = min_int(moving->count + 1, MOST_MOVING);
}

// From 0 to 1, smooth in time, and different for each seed.
static float waver(const World *world, uint32_t seed)
{
    uint32_t now = seed * 7919 + (uint32_t)(world->time / FLICKER_TICS), next = now + 1;
    float from = (float)(random_next(&now) >> 24), to = (float)(random_next(&next) >> 24);
    return (from + (to - from) * (float)(world->time % FLICKER_TICS) / FLICKER_TICS) / 255;
}

static void offer_actor(Moving *moving, const World *world, const Actor *actor, float lag)
{
    const ActorDef *def = actor->def;
    const State *state = actor->state;
    if (def->light.radius && !light_stays(def) && state->entry != ENTRY_DEAD) {
        float flicker = fixed_to_float(def->light.flicker) * waver(world, actor->member.uid.index);
        int length = state->sprite.count / state->directions * state->frame_time;
        float faded = state->entry == ENTRY_DIE && length
                          ? (float)(state->time - actor->timer) / (float)length
                          : 0;
        Lamp lamp = actor_lamp(world, actor, &def->light, lag, (1 - flicker) * (1 - faded));
        // The view turns before the player's actor does.
        if (lamp.cone > 0 && actor == player_actor(world, world->players) &&
            !world->story.cinema.has_camera)
            lamp.angle = moving->camera->angle + fixed_to_float(def->light.angle);
        offer(moving, lamp);
    }
    const WeaponDef *weapon = def->is_player                             ? world->players->weapon
                              : def->weapon && def->weapon->flash.radius ? def->weapon
                                                                         : def->close_weapon;
    if (actor->muzzle && weapon)
        offer(moving, actor_lamp(world, actor, &weapon->flash, lag,
                                 (float)actor->muzzle / (MUZZLE_FLASH - 1)));
}

static void offer_flames(Moving *moving, const Stage *stage, const World *world)
{
    for (int i = 0; i < stage->baking.flames.count && moving->count < MOST_MOVING; i++) {
        Lamp flame = stage->baking.flames.items[i];
        float nearness = fminf((FLICKER_RANGE - distance_to(moving->camera, &flame)) / 2, 1);
        flame.brightness *= nearness * waver(world, (uint32_t)i);
        offer(moving, flame);
    }
}

bool stage_set_light(Stage *stage, const World *world, float lag)
{
    if (world_ambient(world) == FULL_AMBIENT && !widest_lamp(world))
        return true;
    Moving moving = {&stage->camera};
    for (int i = 0; i < world->actors.order.count; i++) {
        const Actor *actor = pool_at(&world->actors, i);
        if (actor && (actor->def->light.radius || actor->muzzle))
            offer_actor(&moving, world, actor, lag);
    }
    bool is_baked = stage_bake(stage, world, MOST_MOVING);
    offer_flames(&moving, stage, world);
    if (is_baked && light_map_shine(&stage->light, &stage->scene, moving.lamps, moving.count))
        stage->scene.light = &stage->light;
    else
        stage->arena.failed = true;
    return !stage->arena.failed;
}
