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

// In place, since many definitions may share them.
static void prepare_surfaces(Linker *linker, Textures *own, const Images *lists, int count)
{
    for (const Images *list = lists; list < lists + count; list++) {
        for (Image *image = (Image *)list->items; image && image < list->items + list->count;
             image++) {
            if (!image->smaller)
                *image = texture_of(linker, own, image, TEXTURE_SURFACE);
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
    }
    FOR_EACH (MapDef, map, game->maps) { // last, since a sky that is also a floor has become plain
        if (map->sky.count && map->sky.items->mosaic)
            map->sky.items->mosaic->can_wait = true;
        else if (map->sky.count)
            map->turned_sky = texture_of(linker, &own, map->sky.items, TEXTURE_SKY);
    }
}
