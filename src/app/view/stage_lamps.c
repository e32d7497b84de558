// Keeps the light map's lamps as the world has them: those of the map, of tiles, and of the actors
// whose light stays.
#include <string.h>

#include "app/view/stage_parts.h"

#define LAMP_HEIGHT FIXED_HALF
#define UNDER_THE_CEILING FIXED(0.1)

bool may_have_lamps(const World *world)
{
    bool may = world->map->lights.count;
    FOR_EACH (const ActorDef, def, world->game->actors)
        may = may || def->light.radius;
    FOR_EACH (const TileDef, tile, world->game->tiles)
        may = may || tile->light.radius;
    FOR_EACH (const WeaponDef, weapon, world->game->weapons)
        may = may || weapon->flash.radius;
    return may;
}

// It is `rise` above `foot`, but under the ceiling there. On a flat map its z is 0.
static Lamp lamp_over(const World *world, const LightDef *light, Position foot, Fixed rise)
{
    Space space = grid_space_at(&world->grid, foot);
    Fixed margin = min_int(UNDER_THE_CEILING, (space.ceiling - space.floor) / 2);
    Fixed z = clamp_int(foot.z + (light->has_z ? light->z : rise), space.floor + margin,
                        space.ceiling - margin);
    return (Lamp){
        fixed_to_float(foot.at.x),
        fixed_to_float(foot.at.y),
        fixed_to_float(light->radius),
        light->color,
        fixed_to_float(fixed_mul(light->brightness, light_level(world, light, world->players))),
        world->grid.heights ? fixed_to_float(z) : 0,
        fixed_to_float(light->cone),
        fixed_to_float(light->angle),
        fixed_to_float(light->flicker)};
}

Lamp actor_lamp(const World *world, const Actor *actor, const LightDef *light, float lag,
                float share)
{
    const ActorDef *def = actor->def;
    Position foot = {actor->pose.at, actor->pose.z - min_int(def->z, 0)};
    Lamp lamp = lamp_over(world, light, foot, def->body_height / 2);
    lamp.x = lagging(actor->pose.at.x, actor->previous.at.x, lag_of(actor, lag));
    lamp.y = lagging(actor->pose.at.y, actor->previous.at.y, lag_of(actor, lag));
    lamp.brightness *= share;
    lamp.angle += light->cone ? fixed_to_float(actor->pose.angle) : 0;
    return lamp;
}

static Lamp placed_lamp(const World *world, const LightDef *light, Point at, int storey)
{
    return lamp_over(world, light, grid_position(&world->grid, at, storey), LAMP_HEIGHT);
}

static Fixed level_of(const World *world, const LightDef *light)
{
    return light->needs || light->unless || light->name ? light_level(world, light, world->players)
                                                        : FIXED_ONE;
}

// ---- Lamps of tiles -----------------------------------------------------------------------------

// Sets the next of a square's lamps, and returns the link to the one after.
static BakedLamp **set_sibling(Stage *stage, BakedLamp **link, const Lamp *lamp)
{
    BakedLamp *rest = *link ? (*link)->sibling : NULL;
    BakedLamp *baked = light_map_set_lamp(&stage->light, *link, lamp);
    *link = baked ? baked : rest;
    if (baked)
        baked->sibling = rest;
    return baked ? &baked->sibling : link;
}

static BakedLamp **set_tile_lamp(Stage *stage, const World *world, BakedLamp **link, Site site,
                                 Point out)
{
    Lamp lamp = placed_lamp(world, &site_tile(world, site)->light,
                            point_add(site_middle(site), out), site.storey);
    return set_sibling(stage, link, &lamp);
}

// A wall shines from each face that looks into the open.
static void follow_square(Stage *stage, const World *world, int x, int y)
{
    BakedLamp **link = &stage->baking.tile_lamps.items[y * world->grid.width + x];
    for (Site site = {x, y}; site.storey < world->grid.storeys; site.storey++) {
        const TileDef *tile = site_tile(world, site);
        if (tile->light.radius && tile->shape != SHAPE_BLOCK)
            link = set_tile_lamp(stage, world, link, site, (Point){0});
        for (Side side = 0; tile->light.radius && tile->shape == SHAPE_BLOCK && side < SIDES;
             side++) {
            const TileDef *beside = site_tile(world, site_beside(site, side));
            if (beside && beside->shape != SHAPE_BLOCK)
                link = set_tile_lamp(
                    stage, world, link, site,
                    (Point){side_dx(side) * FIXED(0.75), side_dy(side) * FIXED(0.75)});
        }
    }
    while (*link)
        set_sibling(stage, link, NULL);
}

void stage_follow_lamps_near(Stage *stage, const World *world, int x, int y)
{
    for (Side side = 0; stage->baking.tile_lamps.count && side <= SIDES; side++) {
        Site site = side < SIDES ? site_beside((Site){x, y}, side) : (Site){x, y};
        if (grid_contains(&world->grid, site.x, site.y))
            follow_square(stage, world, site.x, site.y);
    }
}

static void follow_tiles(Stage *stage, const World *world, bool has_changed)
{
    Baking *baking = &stage->baking;
    uint64_t levels = 0;
    FOR_EACH (const TileDef, tile, world->game->tiles) {
        if (tile->light.radius)
            levels = (levels * 65599 + 2 * (uint64_t)level_of(world, &tile->light)) | 1;
    }
    int squares = world->grid.width * world->grid.height;
    if (!levels || (!has_changed && levels == baking->tile_levels))
        return;
    LIST_RESERVE(&stage->arena, baking->tile_lamps, squares);
    baking->tile_lamps.count = stage->arena.failed ? 0 : squares;
    baking->tile_levels = levels;
    for (int i = 0; i < baking->tile_lamps.count; i++)
        follow_square(stage, world, i % world->grid.width, i / world->grid.width);
}

// ---- Lamps of the map and of actors -------------------------------------------------------------

static inline LampCause cause_of(const World *world, const LightDef *light, Position position,
                                 Angle angle)
{
    const Grid *grid = &world->grid;
    int x = clamp_int(fixed_floor(position.at.x), 0, grid->width - 1),
        y = clamp_int(fixed_floor(position.at.y), 0, grid->height - 1);
    return (LampCause){light, position, light->cone ? angle : 0, level_of(world, light),
                       grid->heights ? grid->prints[grid_print_index(grid, x, y)] : 0};
}

static bool causes_match(const LampCause *a, const LampCause *b)
{
    return a->light == b->light && a->position.at.x == b->position.at.x &&
           a->position.at.y == b->position.at.y && a->position.z == b->position.z &&
           a->angle == b->angle && a->level == b->level && a->print == b->print;
}

static void set_source(Stage *stage, LampSource *source, LampCause cause, const Lamp *lamp)
{
    *source = (LampSource){cause, light_map_set_lamp(&stage->light, source->baked, lamp)};
}

static bool has_sources(Stage *stage, LampSources *sources, int count)
{
    while (sources->count < count && LIST_ADD(&stage->arena, *sources))
        ;
    return sources->count >= count;
}

static void follow_map_lights(Stage *stage, const World *world)
{
    int count = min_int(world->map->lights.count, MOST_BAKED_LAMPS);
    if (!has_sources(stage, &stage->baking.map_lamps, count))
        return;
    for (int i = 0; i < count; i++) {
        const LightDef *light = &world->map->lights.items[i];
        LampSource *source = &stage->baking.map_lamps.items[i];
        LampCause cause = cause_of(world, light, (Position){light->at}, 0);
        if (!light->radius || causes_match(&cause, &source->cause))
            continue;
        Lamp lamp = placed_lamp(world, light, light->at, light->storey);
        set_source(stage, source, cause, &lamp);
    }
}

static void follow_actors(Stage *stage, const World *world)
{
    LampSources *sources = &stage->baking.actor_lamps;
    LIST_RESERVE(&stage->arena, *sources, world->actors.slots.capacity);
    if (!has_sources(stage, sources, world->actors.slots.count))
        return;
    for (int i = 0; i < sources->count; i++) {
        LampSource *source = &sources->items[i];
        const Actor *actor =
            i < world->actors.slots.count ? (const Actor *)world->actors.slots.items[i] : NULL;
        if (!actor || actor_is_gone(actor) || !actor->def->light.radius ||
            !light_stays(actor->def)) {
            if (source->cause.light)
                set_source(stage, source, (LampCause){0}, NULL);
            continue;
        }
        LampCause cause =
            cause_of(world, &actor->def->light, actor_position(actor), actor->pose.angle);
        if (causes_match(&cause, &source->cause))
            continue;
        Lamp lamp = actor_lamp(world, actor, cause.light, 0, 1);
        set_source(stage, source, cause, &lamp);
    }
}

void stage_follow_lamps(Stage *stage, const World *world, bool has_new_tiles)
{
    follow_map_lights(stage, world);
    follow_actors(stage, world);
    follow_tiles(stage, world, has_new_tiles);
}

void stage_loosen_lamps(Stage *stage)
{
    Baking *baking = &stage->baking;
    if (baking->tile_lamps.count)
        memset(baking->tile_lamps.items, 0, baking->tile_lamps.count * sizeof(BakedLamp *));
    baking->map_lamps.count = baking->actor_lamps.count = baking->tile_lamps.count = 0;
    light_map_loosen_lamps(&stage->light);
}
