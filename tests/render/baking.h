// Bakes a light map in one go.
#pragma once

#include "render/light.h"

static inline bool light_map_bake(LightMap *map, const Scene *scene, Color ambient,
                                  const Lamp *lamps, int count)
{
    if (!light_map_start(map, scene, ambient))
        return false;
    for (int i = 0; i < count; i++)
        light_map_set_lamp(map, NULL, &lamps[i]);
    return light_map_settle(map, scene, &(Camera){0}, ALL_WORK) && !map->arena.failed;
}
