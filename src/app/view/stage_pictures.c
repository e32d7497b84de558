// Gets a level's pictures ready: those of its actors and its sky as it is loaded, and its walls and
// floors as it comes to have them.
#include "app/view/stage_parts.h"
#include "content/mosaic.h"
#include "content/texture.h"

static void note_failure(Stage *stage)
{
    stage->arena.failed |= stage->scenery.arena.failed;
}

static bool suits(const Scenery *scenery, const World *world)
{
    return scenery->surfaces && !scenery->arena.failed &&
           scenery->print == world->game->surfaces_print && scenery->map == world->map->id.index &&
           scenery->tile_count == world->game->tiles.count;
}

static void start_scenery(Scenery *scenery, const World *world)
{
    const Game *game = world->game;
    arena_clear(&scenery->arena);
    *scenery = (Scenery){{0}, game->surfaces_print, world->map->id.index, game->tiles.count};
    scenery->has_tile = ARENA_NEW(&scenery->arena, bool, game->tiles.count + 1); // and air
    if (scenery->has_tile)
        scenery->surfaces = ARENA_NEW(&scenery->arena, Image, game->surface_count + 1);
}

static void decode_actors(const World *world)
{
    for (int i = 0; i < world->actors.order.count; i++) {
        const Actor *actor = pool_at(&world->actors, i);
        Mosaic *mosaic =
            actor && actor->state->sprite.count ? actor->state->sprite.items->mosaic : NULL;
        if (mosaic)
            mosaic_need_rows(mosaic, mosaic->height);
    }
}

// A switch counts as thrown too, since a saved world does not show that it has been.
static void note_cell(Scenery *scenery, const World *world, const Cell *cell)
{
    const TileDef *thrown = cell_tile(world, cell)->becomes;
    scenery->has_tile[cell->tile] = scenery->has_tile[cell->ground] = true;
    if (thrown)
        scenery->has_tile[thrown->id.index] = true;
}

void stage_follow_tiles(Stage *stage, const World *world)
{
    Scenery *scenery = &stage->scenery;
    bool is_known = suits(scenery, world);
    if (!is_known) {
        start_scenery(scenery, world);
        decode_actors(world);
    }
    note_failure(stage);
    if (!scenery->surfaces || !world->game->surface_count)
        return;
    GridEdition now = world_edition(world);
    if (is_known && world_has_log_since(world, scenery->seen)) {
        for (uint32_t number = scenery->seen.changes; number != now.changes; number++)
            note_cell(scenery, world, grid_at(&world->grid, world_changed_site(world, number)));
    } else if (!is_known || now.print != scenery->seen.print) {
        for (int i = 0; i < grid_size(&world->grid); i++)
            note_cell(scenery, world, &world->grid.cells[i]);
    }
    FOR_EACH (const PushWall, wall, world->push_walls)
        scenery->has_tile[wall->tile] = true;
    scenery->seen = now;
}

bool stage_has_tile(const Stage *stage, const TileDef *tile)
{
    return stage->scenery.has_tile && stage->scenery.has_tile[tile->id.index];
}

// All the frames of an animation are made together, so that playing it allocates nothing.
static void make_surfaces(Stage *stage, Images images)
{
    Scenery *scenery = &stage->scenery;
    for (const Image *image = images.items; image < images.items + images.count; image++) {
        if (image->surface && !scenery->surfaces[image->surface].width)
            scenery->surfaces[image->surface] = image_with_smaller_copies(image, &scenery->arena);
    }
    note_failure(stage);
}

const Image *stage_surface(Stage *stage, const World *world, Images images, int frame_time,
                           bool is_needed)
{
    static const Color black = OPAQUE;
    static const Image stand_in = {&black, 1, 1, 1};
    const Image *image = frame_of(world, images, frame_time);
    if (!image || !image->mosaic)
        return image;
    const Image *made = stage->scenery.surfaces ? &stage->scenery.surfaces[image->surface] : NULL;
    if (made && !made->width && is_needed)
        make_surfaces(stage, images);
    return made && made->width ? made : &stand_in;
}

const Image *stage_sky(Stage *stage, const MapDef *map)
{
    Scenery *scenery = &stage->scenery;
    const Image *sky = map->sky.count && map->sky.items->mosaic ? &scenery->sky : &map->turned_sky;
    if (sky == &scenery->sky && !sky->width)
        scenery->sky = image_on_its_side(map->sky.items, &scenery->arena);
    note_failure(stage);
    return sky->width ? sky : NULL;
}
