// What the builders of a map share. Its lists are in the linker's scratch. Private to this folder.
#pragma once

#include "content/link/linker.h"

// What a colour stands for.
typedef struct {
    uint32_t key;
    const TileDef *tile;
    const ActorDef *actor;
} Meaning;

typedef struct {
    Linker *linker;
    MapDef *map;
    LIST(Meaning) colors;         // sorted
    LIST(const Image *) drawn_on; // the layer of each spawn that is a pixel
} Builder;

// In the middle of the tile. Like the readers below, it is false if the map cannot be built.
bool add_spawn(Builder *builder, Spawn spawn, int x, int y);

// map_images.c
void gather_colors(Builder *builder);
bool read_layer(Builder *builder, const Image *layer);
const char *file_of_layer(const Builder *builder, const Image *image);

// map_plans.c
bool read_plan(Builder *builder, const Plan *plan);
