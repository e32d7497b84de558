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
    Lamp lamp;
    const BakedLamp *flame; // if it is one that stays
    float distance;
} Offered;

typedef struct {
    const Camera *camera;
    Offered lamps[MOST_MOVING + 1]; // nearest first
    int count;
} Moving;

static float distance_to(const Camera *camera, const Lamp *lamp)
{
    float x = lamp->x - camera->x, y = lamp->y - camera->y,
          z = lamp->z != 0 ? lamp->z - camera->z : 0;
    return sqrtf(x * x + y * y + z * z);
}

static void list_offer(Moving *moving, Offered offered)
{
    int place = moving->count;
    for (; place && offered.distance < moving->lamps[place - 1].distance; place--)
        moving->lamps[place] = moving->lamps[place - 1];
    moving->lamps[place] = offered;
    moving->count = min_int(moving->count + 1, MOST_MOVING);
}

static void offer(Moving *moving, Lamp lamp)
{
    float distance = distance_to(moving->camera, &lamp);
    if (lamp.brightness > 0 && distance <= MOVING_RANGE + lamp.radius)
        list_offer(moving, (Offered){lamp, NULL, distance});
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

static void offer_flame(void *flames, const BakedLamp *baked)
{
    const Lamp *lamp = &baked->lamp;
    float distance = distance_to(((Moving *)flames)->camera, lamp);
    if (lamp->flicker > 0 && lamp->brightness > 0 && distance < FLICKER_RANGE)
        list_offer(flames, (Offered){*lamp, baked, distance});
}

// Unless all of its light is behind the eye.
static bool may_be_seen(const Camera *camera, const Lamp *lamp)
{
    return (lamp->x - camera->x) * cosf(camera->angle * DEGREE) -
               (lamp->y - camera->y) * sinf(camera->angle * DEGREE) >
           -lamp->radius - 1;
}

// Returns how many there are.
static int add_moving_lamps(Stage *stage, const World *world, float lag)
{
    Moving moving = {&stage->camera};
    for (int i = 0; i < world->actors.order.count; i++) {
        const Actor *actor = pool_at(&world->actors, i);
        if (actor && (actor->muzzle || (actor->def->light.radius && !light_stays(actor->def))))
            offer_actor(&moving, world, actor, lag);
    }
    Lamp lamps[MOST_MOVING];
    int count = 0;
    for (int i = 0; i < moving.count; i++) {
        if (may_be_seen(&stage->camera, &moving.lamps[i].lamp))
            lamps[count++] = moving.lamps[i].lamp;
    }
    light_map_shine(&stage->light, &stage->scene, lamps, count);
    return moving.count;
}

static void add_flames(Stage *stage, const World *world, int most)
{
    Moving flames = {&stage->camera};
    light_map_visit_lamps(&stage->light, &stage->camera, FLICKER_RANGE, offer_flame, &flames);
    for (const Offered *near = flames.lamps; near < flames.lamps + min_int(flames.count, most);
         near++) {
        uint32_t seed = (uint32_t)(near->lamp.x * 16) * 16411 + (uint32_t)(near->lamp.y * 16);
        if (may_be_seen(&stage->camera, &near->lamp))
            light_map_flicker(&stage->light, near->flame,
                              fminf((FLICKER_RANGE - near->distance) / 2, 1) * waver(world, seed));
    }
}

bool stage_set_light(Stage *stage, const World *world, const Viewpoint *viewpoint)
{
    if (world_ambient(world) == FULL_AMBIENT && !may_have_lamps(world))
        return true;
    bool is_baked = stage_bake(stage, world, viewpoint->is_live ? BRIEF_WORK : PATIENT_WORK);
    if (is_baked)
        add_flames(stage, world, MOST_MOVING - add_moving_lamps(stage, world, viewpoint->lag));
    if (is_baked && !stage->light.arena.failed)
        stage->scene.light = &stage->light;
    else
        stage->arena.failed = true;
    return !stage->arena.failed;
}
