// Reads a map from images, in which each pixel's colour stands for a tile or an actor.
#include <stdlib.h>

#include "content/link/map_builder.h"

enum { MOST_COLORS_REPORTED = 32 };

static int compare_meanings(const void *a, const void *b)
{
    uint32_t first = ((const Meaning *)a)->key, second = ((const Meaning *)b)->key;
    return (first > second) - (first < second);
}

static const Id *meaning_id(const Meaning *meaning)
{
    return meaning->tile ? &meaning->tile->id : &meaning->actor->id;
}

// A colour is not inherited, since two definitions cannot share one.
static void add_color(Builder *builder, Meaning meaning)
{
    bool is_own = meaning.key && node_get(meaning_id(&meaning)->node, "color");
    Meaning *slot = is_own ? LIST_ADD(&builder->linker->scratch, builder->colors) : NULL;
    if (slot)
        *slot = (Meaning){meaning.key | OPAQUE, meaning.tile, meaning.actor};
}

void gather_colors(Builder *builder)
{
    const Game *game = builder->linker->game;
    FOR_EACH (const TileDef, tile, game->tiles)
        add_color(builder, (Meaning){tile->color, .tile = tile});
    FOR_EACH (const ActorDef, actor, game->actors)
        add_color(builder, (Meaning){actor->color, .actor = actor});
    Meaning *colors = builder->colors.items;
    if (!colors)
        return;
    qsort(colors, builder->colors.count, sizeof *colors, compare_meanings);
    for (int i = 1; i < builder->colors.count; i++) {
        if (colors[i].key == colors[i - 1].key)
            report_error(builder->linker->problems, node_place(meaning_id(&colors[i])->node),
                         "\"%s\" has the same colour as \"%s\"", meaning_id(&colors[i])->name,
                         meaning_id(&colors[i - 1])->name);
    }
}

const char *file_of_layer(const Builder *builder, const Image *image)
{
    const char *file = assets_file_of(&builder->linker->game->pack.assets, image);
    return file ? file : builder->map->id.node->file;
}

static void refuse_color(const Builder *builder, Place place, Color color)
{
    const Meaning *nearest = NULL;
    int least = INT32_MAX;
    FOR_EACH (const Meaning, known, builder->colors) {
        int distance = 0;
        for (int shift = 0; shift < 24; shift += 8)
            distance += abs((int)(known->key >> shift & 255) - (int)(color >> shift & 255));
        if (distance < least)
            least = distance, nearest = known;
    }
    if (nearest)
        report_error(builder->linker->problems, place,
                     "no tile or actor has the colour #%06x; the nearest is \"%s\" (#%06x)",
                     color & ~OPAQUE, meaning_id(nearest)->name, nearest->key & ~OPAQUE);
    else
        report_error(builder->linker->problems, place, "no tile or actor has the colour #%06x",
                     color & ~OPAQUE);
}

static bool add_drawn_spawn(Builder *builder, const ActorDef *actor, const Image *layer, int x,
                            int y)
{
    const Image **slot = LIST_ADD(&builder->linker->scratch, builder->drawn_on);
    return slot && (*slot = layer, add_spawn(builder, (Spawn){.actor = actor}, x, y));
}

// Reports each of the first few unknown colours once.
static void note_unknown(Builder *builder, Color *seen, const Image *layer, int x, int y)
{
    Color color = image_pixel(layer, x, y) | OPAQUE;
    for (int i = 0; i < MOST_COLORS_REPORTED && seen[i] != color; i++) {
        if (!seen[i]) {
            seen[i] = color;
            refuse_color(builder, at_pixel(file_of_layer(builder, layer), x, y), color);
            break;
        }
    }
}

bool read_layer(Builder *builder, const Image *layer)
{
    MapDef *map = builder->map;
    if (layer->width != map->width || layer->height != map->height)
        return report_error(builder->linker->problems, in_file(file_of_layer(builder, layer)),
                            "%dx%d pixels, but the map's first image has %dx%d", layer->width,
                            layer->height, map->width, map->height);
    Color unknown[MOST_COLORS_REPORTED] = {0};
    for (int i = 0; i < map->width * map->height; i++) {
        int x = i % map->width, y = i / map->width;
        Meaning wanted = {image_pixel(layer, x, y) | OPAQUE};
        if (image_pixel(layer, x, y) >> 24 == 0)
            continue;
        const Meaning *meaning =
            !builder->colors.items ? NULL
                                   : bsearch(&wanted, builder->colors.items, builder->colors.count,
                                             sizeof wanted, compare_meanings);
        if (!meaning)
            note_unknown(builder, unknown, layer, x, y);
        else if (meaning->tile)
            map->tiles[i] = (uint16_t)meaning->tile->id.index;
        else if (!add_drawn_spawn(builder, meaning->actor, layer, x, y))
            return false;
    }
    return true;
}
