// Tells the light map what has changed in the world: walls, doors and floors here, and lamps in
// stage_lamps.c. A map is baked once, and after that only mended, even from one version of a game
// to the next.
#include <string.h>

#include "app/view/stage_parts.h"
#include "render/shadow.h"

enum { DOOR_STEPS = 8 }; // light follows a door in so many jumps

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
    uint32_t *known = &stage->baking.outlines.items[y * stage->scene.grid.width + x];
    if (outline != *known && stage->baking.frame)
        light_map_note_square(&stage->light, x, y);
    *known = outline;
}

// Squares with the same print have the same outline, so the last ones are kept.
static void follow_all_squares(Stage *stage, const World *world)
{
    enum { KEPT = 256 };
    const Grid *grid = &world->grid;
    uint32_t kept_prints[KEPT] = {0}, outlines[KEPT] = {0};
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            uint32_t print = grid->heights ? grid->prints[grid_print_index(grid, x, y)] : 0;
            uint32_t slot = print / 2 % KEPT;
            if (!print || kept_prints[slot] != print)
                outlines[slot] = outline_of(stage, x, y);
            kept_prints[slot] = print;
            follow_square(stage, x, y, outlines[slot]);
        }
    }
}

static void follow_logged_squares(Stage *stage, const World *world)
{
    for (uint32_t number = stage->baking.seen.changes; number != world->log.count; number++) {
        Site site = world_changed_site(world, number);
        follow_square(stage, site.x, site.y, outline_of(stage, site.x, site.y));
        stage_follow_lamps_near(stage, world, site.x, site.y);
    }
}

// A door that has only just been hung is in a square that has changed.
static void follow_doors(Stage *stage, const World *world, bool is_known)
{
    float *known = stage->baking.openings.items;
    for (int i = 0; i < world->doors.count; i++) {
        int steps = (world->doors.items[i].opening * DOOR_STEPS + FIXED_HALF) / FIXED_ONE;
        float opening = (float)steps / DOOR_STEPS;
        if (opening == known[i])
            continue;
        known[i] = opening;
        const Door *door = &world->doors.items[i];
        if (is_known)
            follow_square(stage, door->x, door->y, outline_of(stage, door->x, door->y));
    }
}

// A hash of what the layout of the light map depends on. It is never 0.
static uint64_t frame_of_light(const Grid *grid)
{
    int size[] = {grid->width, grid->height, light_layer_count(grid)};
    uint64_t hash =
        hash_bytes(HASH_START, (Bytes){(const uint8_t *)grid->levels, sizeof grid->levels});
    return hash_bytes(hash, (Bytes){(const uint8_t *)size, sizeof size}) | 1;
}

static bool make_room(Stage *stage, const World *world)
{
    Baking *baking = &stage->baking;
    LIST_RESERVE(&stage->arena, baking->outlines, world->grid.width * world->grid.height);
    LIST_RESERVE(&stage->arena, baking->openings, world->doors.capacity);
    return !stage->arena.failed;
}

// Returns false if it had to look at the whole map.
static bool follow_world(Stage *stage, const World *world)
{
    Baking *baking = &stage->baking;
    bool is_known = baking->frame && baking->map == world->map;
    bool is_same = is_known && world_edition(world).print == baking->seen.print;
    bool is_logged = is_known && !is_same && world_has_log_since(world, baking->seen);
    if (!is_known) {
        light_map_forget_tiles(&stage->light);
        stage_loosen_lamps(stage);
    }
    follow_doors(stage, world, is_known);
    if (is_logged)
        follow_logged_squares(stage, world);
    else if (!is_same)
        follow_all_squares(stage, world);
    stage_follow_lamps(stage, world, !is_same && !is_logged);
    if (!is_known)
        light_map_drop_loose_lamps(&stage->light);
    light_map_set_ambient(&stage->light, world_ambient(world));
    baking->seen = world_edition(world);
    return is_same || is_logged;
}

bool stage_bake(Stage *stage, const World *world, int64_t work)
{
    Baking *baking = &stage->baking;
    uint64_t frame = frame_of_light(&world->grid);
    baking->frame = baking->frame == frame && !stage->light.arena.failed ? frame : 0;
    if (!make_room(stage, world) ||
        (!baking->frame && !light_map_start(&stage->light, &stage->scene, world_ambient(world))))
        return false;
    // A world that has merely changed more than its log holds keeps to its budget.
    bool goes_on =
        baking->frame && baking->map == world->map && world->log.count > baking->seen.changes;
    if (!follow_world(stage, world) && !goes_on)
        work = baking->map == world->map ? PATIENT_WORK : ALL_WORK;
    baking->map = world->map;
    baking->frame = stage->arena.failed ? 0 : frame;
    Scene scene = stage->scene;
    scene.door_openings = baking->openings.items;
    baking->is_settled = light_map_settle(&stage->light, &scene, &stage->camera, work);
    return baking->frame;
}
