#include "author/palette.h"

#include <string.h>

enum { FLOOR_COLOR = 0xe8e8e8, PLAIN_COLOR = 0xff00ff };

static void add(Swatches *swatches, Arena *arena, const Id *id, Color color)
{
    Swatch *slot = LIST_ADD(arena, *swatches);
    if (slot)
        *slot = (Swatch){id->name, color | OPAQUE};
}

Swatches palette_stated(const Game *game, Arena *arena)
{
    Swatches swatches = {0};
    FOR_EACH (const TileDef, tile, game->tiles) {
        if (node_get(tile->id.node, "color"))
            add(&swatches, arena, &tile->id, tile->color);
    }
    FOR_EACH (const ActorDef, actor, game->actors) {
        if (node_get(actor->id.node, "color"))
            add(&swatches, arena, &actor->id, actor->color);
    }
    return swatches;
}

Color mean_color(Images images, Color otherwise)
{
    uint64_t sums[3] = {0}, count = 0;
    for (int x = 0; images.count && x < images.items->width; x++) {
        for (int y = 0; y < images.items->height; y++) {
            Color color = image_pixel(images.items, x, y);
            count += color_is_solid(color);
            for (int i = 0; color_is_solid(color) && i < 3; i++)
                sums[i] += color >> 8 * i & 255;
        }
    }
    return count ? (Color)(sums[2] / count << 16 | sums[1] / count << 8 | sums[0] / count)
                 : otherwise;
}

// `taken` has a bit for each colour.
static Color claim(uint8_t *taken, Color color)
{
    while (taken[color / 8] >> color % 8 & 1)
        color = (color + 1) & ~OPAQUE;
    taken[color / 8] |= (uint8_t)(1 << color % 8);
    return color;
}

Swatches palette_invent(const Game *game, Arena *arena)
{
    Swatches swatches = {0};
    uint8_t *taken = arena_alloc(arena, 1 << 21, 1);
    if (!taken)
        return swatches;
    FOR_EACH (const TileDef, tile, game->tiles) {
        Color otherwise = tile->shape == SHAPE_OPEN ? FLOOR_COLOR : PLAIN_COLOR;
        add(&swatches, arena, &tile->id,
            claim(taken, mean_color(tile->faces[SIDE_NORTH], otherwise)));
    }
    FOR_EACH (const ActorDef, actor, game->actors)
        add(&swatches, arena, &actor->id,
            claim(taken, mean_color(actor->states.items->sprite, PLAIN_COLOR)));
    return swatches;
}

static int line_length(const char *text)
{
    return (int)strcspn(text, "\r\n");
}

void palette_write(Writer *writer, const char *title, Swatches swatches)
{
    write_format(writer, "GIMP Palette\nName: %.*s\nColumns: 8\n#\n", line_length(title), title);
    FOR_EACH (const Swatch, swatch, swatches)
        write_format(writer, "%3u %3u %3u\t%.*s\n", swatch->color >> 16 & 255,
                     swatch->color >> 8 & 255, swatch->color & 255, line_length(swatch->name),
                     swatch->name);
}
