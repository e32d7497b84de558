// The light that stays. It is baked once for a map, and after that only mended where a wall, a
// door, a floor or a lamp has changed, even from one version of a game to the next. What it comes
// to never depends on what was shown before.
#include <math.h>
#include <string.h>

#include "app/view/stage_parts.h"
#include "render/footprint.h"

enum {
    DOOR_STEPS = 8,    // light follows a door in so many jumps
    MOST_CHANGES = 64, // more are taken together
    USUAL_LAMPS = 64,
};

#define LAMP_HEIGHT FIXED_HALF
#define UNDER_THE_CEILING FIXED(0.1)

static uint64_t mix(uint64_t hash, const void *data, size_t size)
{
    return hash_bytes(hash, (Bytes){data, size});
}

// ---- Lamps --------------------------------------------------------------------------------------

Fixed widest_lamp(const World *world)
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

bool light_stays(const ActorDef *def)
{
    return !def->controller && !def->health[SKILLS - 1] && !def->pickup.id.node &&
           !def->is_projectile && !def->lifetime && !def->entries[ENTRY_DIE] &&
           def->states.count == 1;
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
        fixed_to_float(light->angle)};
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

static void add_lamp(Stage *stage, const LightDef *light, Lamp lamp)
{
    Baking *baking = &stage->baking;
    Lamp *steady = LIST_ADD(&stage->arena, baking->lamps);
    Lamp *flame = steady && light->flicker ? LIST_ADD(&stage->arena, baking->flames) : NULL;
    float flicker = fixed_to_float(light->flicker);
    if (steady)
        *steady = lamp, steady->brightness *= 1 - flicker;
    if (flame)
        *flame = lamp, flame->brightness *= flicker;
}

static void add_placed_lamp(Stage *stage, const World *world, const LightDef *light, Point at,
                            int storey)
{
    if (light->radius)
        add_lamp(stage, light,
                 lamp_over(world, light, grid_position(&world->grid, at, storey), LAMP_HEIGHT));
}

static void note_tile_lamp(Stage *stage, TileLamp lamp)
{
    TileLamp *slot = LIST_ADD(&stage->arena, stage->baking.tile_lamps);
    if (slot)
        *slot = lamp;
}

// A wall shines from each face that looks into the open.
static void find_tile_lamps(Stage *stage, const World *world)
{
    bool any_shines = false;
    FOR_EACH (const TileDef, tile, world->game->tiles)
        any_shines |= tile->light.radius != 0;
    stage->baking.tile_lamps.count = 0;
    for (int i = 0; any_shines && i < grid_size(&world->grid); i++) {
        const TileDef *tile = cell_tile(world, &world->grid.cells[i]);
        if (!tile->light.radius)
            continue;
        Site site = grid_site(&world->grid, i);
        if (tile->shape != SHAPE_BLOCK)
            note_tile_lamp(stage, (TileLamp){&tile->light, site_middle(site), site.storey});
        for (Side side = 0; tile->shape == SHAPE_BLOCK && side < SIDES; side++) {
            const TileDef *beside = site_tile(world, site_beside(site, side));
            Point out = {side_dx(side) * FIXED(0.75), side_dy(side) * FIXED(0.75)};
            if (beside && beside->shape != SHAPE_BLOCK)
                note_tile_lamp(stage, (TileLamp){&tile->light, point_add(site_middle(site), out),
                                                 site.storey});
        }
    }
}

static void list_lamps(Stage *stage, const World *world)
{
    Baking *baking = &stage->baking;
    baking->lamps.count = baking->flames.count = 0;
    LIST_RESERVE(&stage->arena, baking->lamps, USUAL_LAMPS);
    FOR_EACH (const LightDef, light, world->map->lights)
        add_placed_lamp(stage, world, light, light->at, light->storey);
    FOR_EACH (const TileLamp, lamp, baking->tile_lamps)
        add_placed_lamp(stage, world, lamp->light, lamp->at, lamp->storey);
    for (int i = 0; i < world->actors.order.count; i++) {
        const Actor *actor = pool_at(&world->actors, i);
        if (actor && actor->def->light.radius && light_stays(actor->def))
            add_lamp(stage, &actor->def->light, actor_lamp(world, actor, &actor->def->light, 0, 1));
    }
}

static uint64_t mix_level(uint64_t print, const World *world, const LightDef *light)
{
    bool switches = light->needs || light->unless || light->name;
    return switches
               ? mix(print, (Fixed[]){light_level(world, light, world->players)}, sizeof(Fixed))
               : print;
}

static uint64_t print_of_lamps(const World *world)
{
    uint64_t print = HASH_START;
    for (int i = 0; i < world->actors.order.count; i++) {
        const Actor *actor = pool_at(&world->actors, i);
        const LightDef *light = actor ? &actor->def->light : NULL;
        if (!light || !light->radius || !light_stays(actor->def))
            continue;
        Fixed pose[] = {actor->pose.at.x, actor->pose.at.y, actor->pose.z,
                        light->cone ? actor->pose.angle : 0};
        print = mix(mix(mix_level(print, world, light), &actor->def, sizeof actor->def), pose,
                    sizeof pose);
    }
    FOR_EACH (const LightDef, light, world->map->lights)
        print = mix_level(print, world, light);
    FOR_EACH (const TileDef, tile, world->game->tiles)
        print = mix_level(print, world, &tile->light);
    return print;
}

// ---- What has changed ---------------------------------------------------------------------------

// Squares that touch are taken as one change.
static void note_change(Stage *stage, int x, int y)
{
    Baking *baking = &stage->baking;
    Rect square = {x, y, 1, 1}, *near = NULL;
    FOR_EACH (Rect, change, baking->changes) {
        if (squares_shared(*change, (Rect){x - 1, y - 1, 3, 3}).width ||
            baking->changes.count == MOST_CHANGES)
            near = change;
    }
    near = near ? near : LIST_ADD(&stage->arena, baking->changes);
    if (near)
        *near = squares_joined(*near, square);
}

static uint64_t stir(uint64_t hash, uint32_t high, uint32_t low)
{
    hash = (hash ^ ((uint64_t)high << 32 | low)) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    return hash ^ hash >> 29;
}

// A hash of all in a square that matters to light. It names no tile, so it is the same in any
// version of a game, and a new picture does not change it.
static uint32_t outline_of(const Stage *stage, int x, int y)
{
    const Scene *scene = &stage->scene;
    const Grid *grid = &scene->grid;
    uint64_t hash = 0;
    for (int storey = 0; storey < grid->storeys; storey++) {
        int index = grid_index(grid, (Site){x, y, storey});
        const Cell *cell = &grid->cells[index];
        const SceneTile *tile = &scene->tiles[cell->tile], *ground = &scene->tiles[cell->ground];
        const Heights *own = grid->heights ? &grid->heights[index] : NULL;
        float size = tile->shape == SHAPE_DOOR     ? stage->baking.openings.items[cell->door]
                     : tile->shape == SHAPE_COLUMN ? tile->radius
                                                   : 0;
        hash =
            stir(hash, FIXED(size),
                 (cell->flags & (CELL_NORTH_SOUTH | CELL_PUSHED)) | tile->shape << 2 |
                     tile->see_through << 5 | (ground->glows && ground->shape == SHAPE_OPEN) << 6 |
                     (own ? own->filling : 0) << 7);
        if (own && own->filling != FILLED_WITH_AIR)
            hash =
                stir(stir(stir(hash, own->base, own->floor), own->ceiling, own->roof), own->top, 0);
    }
    return (uint32_t)(hash >> 32);
}

static void follow_square(Stage *stage, int x, int y, uint32_t outline)
{
    Baking *baking = &stage->baking;
    uint32_t *known = &baking->outlines.items[y * stage->scene.grid.width + x];
    if (outline != *known && baking->frame) {
        note_change(stage, x, y);
        // With so much to mend, it is quicker to start afresh.
        if (++baking->changed_squares > baking->outlines.count / 4 + MOST_CHANGES)
            baking->frame = 0;
    }
    *known = outline;
}

// With `trusts_prints`, a row whose prints are as they were is skipped. Squares with the same print
// have the same outline, so the last ones are kept.
static void follow_squares(Stage *stage, const Grid *grid, bool trusts_prints)
{
    enum { KEPT = 256 };
    uint32_t kept_prints[KEPT] = {0}, outlines[KEPT] = {0};
    for (int y = 0; y < grid->height; y++) {
        uint32_t *known = &stage->baking.prints.items[y * grid->width];
        const uint32_t *prints = grid->heights ? &grid->prints[grid_print_index(grid, 0, y)] : NULL;
        if (prints && trusts_prints && memcmp(known, prints, grid->width * sizeof *known) == 0)
            continue;
        for (int x = 0; x < grid->width; x++) {
            uint32_t print = prints ? prints[x] : 0, slot = print / 2 % KEPT;
            if (!print || kept_prints[slot] != print)
                outlines[slot] = outline_of(stage, x, y);
            kept_prints[slot] = print;
            follow_square(stage, x, y, outlines[slot]);
        }
        if (prints)
            memcpy(known, prints, grid->width * sizeof *known);
    }
}

static void follow_doors(Stage *stage, const World *world, bool is_known)
{
    for (int i = 0; i < world->doors.count; i++) {
        const Door *door = &world->doors.items[i];
        int steps = (door->opening * DOOR_STEPS + FIXED_HALF) / FIXED_ONE;
        float *known = &stage->baking.openings.items[i], opening = (float)steps / DOOR_STEPS;
        bool has_moved = opening != *known;
        *known = opening;
        if (has_moved && is_known)
            follow_square(stage, door->x, door->y, outline_of(stage, door->x, door->y));
    }
}

// A hash of what the whole of the light map depends on. It is never 0.
static uint64_t frame_of_light(const World *world)
{
    const Grid *grid = &world->grid;
    int size[] = {grid->width, grid->height, light_layer_count(grid), (int)world_ambient(world)};
    return mix(mix(HASH_START, grid->levels, sizeof grid->levels), size, sizeof size) | 1;
}

static bool make_room(Stage *stage, const World *world)
{
    Baking *baking = &stage->baking;
    baking->outlines.count = world->grid.width * world->grid.height;
    baking->changes.count = baking->changed_squares = 0;
    LIST_RESERVE(&stage->arena, baking->outlines, baking->outlines.count);
    LIST_RESERVE(&stage->arena, baking->prints, baking->outlines.count);
    LIST_RESERVE(&stage->arena, baking->openings, world->doors.capacity);
    LIST_RESERVE(&stage->arena, baking->changes, MOST_CHANGES);
    return !stage->arena.failed;
}

static bool bake(Stage *stage, const World *world, int moving_lamps)
{
    Baking *baking = &stage->baking;
    Scene scene = stage->scene;
    scene.door_openings = baking->openings.items;
    if (baking->frame)
        return light_map_update(&stage->light, &scene, baking->changes.items, baking->changes.count,
                                baking->lamps.items, baking->lamps.count);
    return light_map_bake(&stage->light, &scene, world_ambient(world), baking->lamps.items,
                          baking->lamps.count) &&
           light_map_reserve(&stage->light, moving_lamps, fixed_to_float(widest_lamp(world)));
}

bool stage_bake(Stage *stage, const World *world, int moving_lamps)
{
    Baking *baking = &stage->baking;
    uint64_t frame = frame_of_light(world), lamps = print_of_lamps(world);
    uint64_t walls = (uint64_t)world->layout << 32 | world->grid.print_sum;
    baking->frame = baking->frame == frame ? frame : 0;
    bool is_known = baking->frame && baking->map == world->map;
    if (!make_room(stage, world))
        return false;
    follow_doors(stage, world, is_known);
    if (!is_known || walls != baking->walls)
        follow_squares(stage, &world->grid, is_known);
    if (is_known && !baking->changed_squares && lamps == baking->lamps_print &&
        walls == baking->walls)
        return true;
    if (!is_known)
        light_map_forget_moving(&stage->light);
    if (!is_known || walls >> 32 != baking->walls >> 32)
        find_tile_lamps(stage, world);
    list_lamps(stage, world);
    bool is_baked = !stage->arena.failed && bake(stage, world, moving_lamps);
    baking->frame = is_baked ? frame : 0;
    baking->map = world->map;
    baking->walls = walls;
    baking->lamps_print = lamps;
    return is_baked;
}
