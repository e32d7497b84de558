// Prepares the pictures of tiles and maps for the renderer.
#include "content/link/linker.h"
#include "content/mosaic.h"

static Image texture_of(Linker *linker, Textures *own, const Image *source, TextureUse use)
{
    LinkOptions options = linker->options;
    Textures *kept = options.textures ? options.textures(options.context, source) : NULL;
    Image made = textures_get(kept ? kept : own, source, use);
    linker->arena->failed |= kept && kept->arena->failed;
    return made;
}

static void add_to_print(Game *game, const Image *part)
{
    uint64_t facts[] = {game->surfaces_print, part->mosaic->print, part->left,   part->top,
                        part->width,          part->height,        part->surface};
    game->surfaces_print = hash_bytes(HASH_START, (Bytes){(const uint8_t *)facts, sizeof facts});
}

// A stage must look for the tiles of a map again if that has been drawn anew.
static void add_tiles_to_print(Game *game, const MapDef *map)
{
    uint64_t print = game->surfaces_print + 1;
    for (int i = 0; map->tiles && i < map->width * map->height * map_storeys(map); i++)
        print = print * 65599 + (map->tiles[i] ^ (uint32_t)map->grounds[i] << 16);
    game->surfaces_print = print;
}

static void prepare_sky(Linker *linker, Textures *own, MapDef *map)
{
    const Image *sky = map->sky.items;
    if (map->sky.count && sky->mosaic) {
        linker->game->surfaces_print += map->id.index;
        add_to_print(linker->game, sky);
        sky->mosaic->can_wait = true;
    } else if (map->sky.count) {
        map->turned_sky = texture_of(linker, own, sky, TEXTURE_SKY);
    }
}

// In place, since many definitions may share them.
static void prepare_surfaces(Linker *linker, Textures *own, const Images *lists, int count)
{
    for (const Images *list = lists; list < lists + count; list++) {
        for (Image *image = (Image *)list->items; image && image < list->items + list->count;
             image++) {
            if (!image->smaller && !image->surface)
                *image = texture_of(linker, own, image, TEXTURE_SURFACE);
            if (image->mosaic)
                add_to_print(linker->game, image);
        }
    }
}

// A backdrop is decoded as its screen appears, and most never do.
static void put_off_backdrops(const Game *game)
{
    FOR_EACH (const ScreenDef, screen, game->screens) {
        FOR_EACH (const Widget, widget, screen->widgets) {
            Mosaic *mosaic = widget->image.count ? widget->image.items->mosaic : NULL;
            if (mosaic && mosaic->air == NO_AIR)
                mosaic->can_wait = true;
        }
    }
}

void finish_textures(Linker *linker)
{
    Game *game = linker->game;
    Textures own = {linker->arena};
    FOR_EACH (const TileDef, tile, game->tiles) {
        Images lists[] = {tile->jamb,   tile->floor, tile->ceiling,   tile->riser,
                          tile->lintel, tile->top,   tile->underside, tile->surface};
        prepare_surfaces(linker, &own, lists, COUNT_OF(lists));
        prepare_surfaces(linker, &own, tile->faces, SIDES);
    }
    FOR_EACH (MapDef, map, game->maps) {
        Images lists[] = {map->floor, map->ceiling, map->outside};
        prepare_surfaces(linker, &own, lists, COUNT_OF(lists));
        prepare_sky(linker, &own, map);
    }
    FOR_EACH (const MapDef, map, game->maps) {
        if (own.surface_count)
            add_tiles_to_print(game, map);
    }
    put_off_backdrops(game);
    backlog_sort(game->pack.assets.backlog);
    game->surface_count = own.surface_count;
}
