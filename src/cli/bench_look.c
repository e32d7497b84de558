#include "cli/bench_look.h"

#include <string.h>

enum { USUAL_SIDE = 64, FOG_TILES = 24 };

static const Color greys[] = {0xff707070, 0xff383838};
static const Image plain_floor = {&greys[0], 1, 1, 1}, plain_ceiling = {&greys[1], 1, 1, 1};

// The first wall other than `taken` that has the usual size, or else the largest.
static const Image *find_wall(const Scene *scene, const Image *taken)
{
    const Image *found = &plain_floor;
    for (int i = 0; i < scene->tile_count; i++) {
        const Image *wall = scene->tiles[i].faces[SIDE_NORTH];
        if (!wall || (taken && wall->pixels == taken->pixels))
            continue;
        if (wall->width == USUAL_SIDE && wall->height == USUAL_SIDE)
            return wall;
        if (wall->width * wall->height > found->width * found->height)
            found = wall;
    }
    return found;
}

static void lay_planes(Stage *stage, const Image *floor, const Image *ceiling, float fog_density)
{
    FOR_EACH (SceneTile, tile, stage->tiles) {
        tile->floor = floor;
        tile->ceiling = ceiling;
    }
    stage->scene.light = NULL;
    stage->scene.fog = OPAQUE;
    stage->scene.fog_density = fog_density;
}

static void make_flat(Stage *stage)
{
    lay_planes(stage, &plain_floor, &plain_ceiling, 0);
    stage->scene.side_light = 1;
}

static void make_textured(Stage *stage)
{
    const Image *floor = find_wall(&stage->scene, NULL);
    lay_planes(stage, floor, find_wall(&stage->scene, floor), 1.0F / FOG_TILES);
}

const Look *look_named(const char *name)
{
    static const Look looks[] = {{"own"}, {"flat", make_flat}, {"textured", make_textured}};
    for (const Look *look = looks; look < looks + COUNT_OF(looks); look++)
        if (!name || strcmp(name, look->name) == 0)
            return look;
    return NULL;
}
