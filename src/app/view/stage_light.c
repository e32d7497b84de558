// Lights the scene. Lamps that stay are baked, again whenever they or the walls change; the nearest
// few that move, flash or flicker are added in every frame.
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

static Lamp lamp_at(const LightDef *light, float x, float y, float share)
{
    return (Lamp){x, y, fixed_to_float(light->radius), light->color,
                  fixed_to_float(light->brightness) * share};
}

static float distance_to(const Camera *camera, const Lamp *lamp)
{
    return hypotf(lamp->x - camera->x, lamp->y - camera->y);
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

static bool stays(const ActorDef *def)
{
    return !def->controller && !def->health[SKILLS - 1] && !def->pickup.id.node &&
           !def->is_projectile && !def->lifetime && !def->entries[ENTRY_DIE] &&
           def->states.count == 1;
}

static void add_fixed(Stage *stage, const LightDef *light, Point at)
{
    Lamp *lamp = light->radius ? LIST_ADD(&stage->arena, stage->lamps) : NULL;
    if (!lamp)
        return;
    float x = fixed_to_float(at.x), y = fixed_to_float(at.y);
    float flicker = fixed_to_float(light->flicker);
    *lamp = lamp_at(light, x, y, 1 - flicker);
    Lamp *flame = light->flicker ? LIST_ADD(&stage->arena, stage->flames) : NULL;
    if (flame)
        *flame = lamp_at(light, x, y, flicker);
}

// A wall shines from each face that looks into the open.
static void add_tile_lamps(Stage *stage, const World *world, int x, int y)
{
    const TileDef *tile = world_tile(world, x, y);
    if (tile->shape != SHAPE_BLOCK)
        add_fixed(stage, &tile->light, point_of_tile(x, y));
    for (Side side = 0; tile->light.radius && tile->shape == SHAPE_BLOCK && side < SIDES; side++) {
        const TileDef *beside = world_tile(world, x + side_dx(side), y + side_dy(side));
        Point out = {side_dx(side) * FIXED(0.75), side_dy(side) * FIXED(0.75)};
        if (beside && beside->shape != SHAPE_BLOCK)
            add_fixed(stage, &tile->light, point_add(point_of_tile(x, y), out));
    }
}

// The greatest radius of any lamp that the world may have; 0 if it can have none.
static Fixed widest_lamp(const World *world)
{
    Fixed widest = 0;
    FOR_EACH (const LightDef, light, world->map->lights)
        widest = max_int(widest, light->radius);
    FOR_EACH (const ActorDef, def, world->game->actors)
        widest = max_int(widest, def->light.radius);
    FOR_EACH (const TileDef, tile, world->game->tiles)
        widest = max_int(widest, tile->light.radius);
    FOR_EACH (const WeaponDef, weapon, world->game->weapons)
        widest = max_int(widest, weapon->flash.radius);
    return widest;
}

// Doors count as shut, so that the picture does not depend on when it was baked.
static bool bake(Stage *stage, const World *world)
{
    stage->lamps.count = stage->flames.count = 0;
    FOR_EACH (const LightDef, light, world->map->lights)
        add_fixed(stage, light, light->at);
    for (int i = 0; i < world->grid.width * world->grid.height; i++)
        add_tile_lamps(stage, world, i % world->grid.width, i / world->grid.width);
    for (int i = 0; i < world->actors.order.count; i++) {
        const Actor *actor = pool_at(&world->actors, i);
        if (actor && stays(actor->def))
            add_fixed(stage, &actor->def->light, actor->pose.at);
    }
    Arena scratch = {0};
    Scene shut = stage->scene;
    shut.door_openings = ARENA_NEW(&scratch, float, world->doors.count);
    bool baked = shut.door_openings && light_map_bake(&stage->light, &shut, world->map->ambient,
                                                      stage->lamps.items, stage->lamps.count);
    arena_clear(&scratch);
    return baked &&
           light_map_reserve(&stage->light, MOST_MOVING, fixed_to_float(widest_lamp(world)));
}

static void offer_actor(Moving *moving, const World *world, const Actor *actor, float lag)
{
    const ActorDef *def = actor->def;
    float x = lagging(actor->pose.at.x, actor->previous.at.x, lag_of(actor, lag));
    float y = lagging(actor->pose.at.y, actor->previous.at.y, lag_of(actor, lag));
    const State *state = actor->state;
    if (def->light.radius && !stays(def) && state->entry != ENTRY_DEAD) {
        float flicker = fixed_to_float(def->light.flicker) * waver(world, actor->member.uid.index);
        int length = state->sprite.count / state->directions * state->frame_time;
        float faded = state->entry == ENTRY_DIE && length
                          ? (float)(state->time - actor->timer) / (float)length
                          : 0;
        offer(moving, lamp_at(&def->light, x, y, (1 - flicker) * (1 - faded)));
    }
    const WeaponDef *weapon = def->is_player                             ? world->players->weapon
                              : def->weapon && def->weapon->flash.radius ? def->weapon
                                                                         : def->close_weapon;
    if (actor->muzzle && weapon)
        offer(moving, lamp_at(&weapon->flash, x, y, (float)actor->muzzle / (MUZZLE_FLASH - 1)));
}

static void offer_flames(Moving *moving, const Stage *stage, const World *world)
{
    for (int i = 0; i < stage->flames.count && moving->count < MOST_MOVING; i++) {
        Lamp flame = stage->flames.items[i];
        float nearness = fminf((FLICKER_RANGE - distance_to(moving->camera, &flame)) / 2, 1);
        flame.brightness *= nearness * waver(world, (uint32_t)i);
        offer(moving, flame);
    }
}

static uint64_t mix(uint64_t hash, const void *data, size_t size)
{
    return hash_bytes(hash, (Bytes){data, size});
}

void stage_set_light(Stage *stage, const World *world, float lag)
{
    if (world->map->ambient == FULL_AMBIENT && !widest_lamp(world))
        return;
    Moving moving = {&stage->camera};
    uint64_t setting = mix(HASH_START, &world->map, sizeof world->map);
    setting = mix(setting, (int[]){world->grid.width, world->grid.height}, 2 * sizeof(int));
    setting = mix(setting, &world->layout, sizeof world->layout);
    for (int i = 0; i < world->actors.order.count; i++) {
        const Actor *actor = pool_at(&world->actors, i);
        if (!actor || (!actor->def->light.radius && !actor->muzzle))
            continue;
        offer_actor(&moving, world, actor, lag);
        if (stays(actor->def))
            setting =
                mix(mix(setting, &actor->def, sizeof actor->def), &actor->pose.at, sizeof(Point));
    }
    if (setting != stage->baked_for)
        stage->baked_for = bake(stage, world) ? setting : 0;
    offer_flames(&moving, stage, world);
    if (stage->baked_for &&
        light_map_shine(&stage->light, &stage->scene, moving.lamps, moving.count))
        stage->scene.light = &stage->light;
    else
        stage->arena.failed = true;
}
