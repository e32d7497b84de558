#include "cli/bench_look.h"

enum { USUAL_SIDE = 64, FOG_TILES = 24 };

static const Color greys[] = {0xff707070, 0xff383838};
static const Image plain_floor = {&greys[0], 1, 1, 1}, plain_ceiling = {&greys[1], 1, 1, 1};

const char *look_name(Look look)
{
    return (const char *[]){"own", "flat", "textured"}[look];
}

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

void look_apply(Look look, Stage *stage)
{
    if (look == LOOK_OWN)
        return;
    Scene *scene = &stage->scene;
    bool flat = look == LOOK_FLAT;
    const Image *floor = flat ? &plain_floor : find_wall(scene, NULL);
    const Image *ceiling = flat ? &plain_ceiling : find_wall(scene, floor);
    FOR_EACH (SceneTile, tile, stage->tiles) {
        tile->floor = floor;
        tile->ceiling = ceiling;
    }
    scene->light = NULL;
    scene->side_light = flat ? 1 : scene->side_light;
    scene->fog = OPAQUE;
    scene->fog_density = flat ? 0 : 1.0F / FOG_TILES;
}
