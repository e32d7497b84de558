// Tiled maps, written on the spot. The sheet's tiles are 2x2 pixels, with a margin and spacing.
#pragma once

#include "author/workshop.h"

// Its tiles are 1 to 4 with pictures, of which 4 has a hole; 5 to 9 have classes or move.
#define TILESET                                                                                    \
    "<tileset name='set' tilewidth='2' tileheight='2' margin='1' spacing='1'>"                     \
    "<image source='../art/sheet.png' trans='7a7a7a'/>\n"                                          \
    "<tile id='4' class='brick'/><tile id='5' type='ground'/><tile id='6' class='door'/>\n"        \
    "<tile id='7' class='rat'/><tile id='8' class='brik'/>\n"                                      \
    "<tile id='9'><animation><frame tileid='0' duration='500'/><frame tileid='1' duration='500'/>" \
    "</animation></tile></tileset>"

static inline void write_map(const char *attributes, const char *body)
{
    test_folder_write(&folder, "game.xml",
                      "<game>" BRICK_AND_GROUND "<tile name='door' shape='door' wall='#00f'/>"
                      "<actor name='rat'/><map name='yard' tiled='maps/yard.tmx'>"
                      "<spawn actor='hero' at='0.5,0.5'/></map></game>");
    test_folder_draw(&folder, "art/sheet.png",
                     "-------\n-ab-ef-\n-cd-gh-\n-------\n-ij-mz-\n-kl-op-\n-------");
    test_folder_write(&folder, "sets/set.tsx", TILESET);
    test_folder_write(&folder, "maps/yard.tmx",
                      TEXT("<!DOCTYPE map SYSTEM 'map.dtd'><map %s tilewidth='16' tileheight='8'>"
                           "<tileset firstgid='1' source='../sets/set.tsx'/>\n%s</map>",
                           attributes, body));
}

// Each ' in the text stands for a ".
static inline const char *json(const char *text)
{
    char *copy = TEXT("%s", text);
    for (char *quote = copy; (quote = strchr(quote, '\''));)
        *quote = '"';
    return copy;
}

static inline void write_row(const char *body)
{
    write_map("width='4' height='1'", body);
}

static inline const char *layer(const char *name, const char *csv)
{
    return TEXT("<layer name='%s'><data encoding='csv'>%s</data></layer>", name, csv);
}

// The first picture's pixels as letters, row by row.
static inline const char *letters(Images images)
{
    char *text = arena_alloc(&folder.arena, 5, 1);
    for (int i = 0; images.count && i < 4; i++)
        text[i] = (char)(image_pixel(images.items, i % 2, i / 2) & 255);
    return text;
}

static inline void assert_rat(int index, double x, double y, double angle)
{
    const Spawn *spawn = &game->maps.items->spawns.items[index];
    assert_string_equal(spawn->actor->id.name, "rat");
    assert_int_equal(spawn->at.x, FIXED(x));
    assert_int_equal(spawn->at.y, FIXED(y));
    assert_int_equal(angle_wrap(spawn->angle), FIXED(angle));
}

#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' type='float' value='" #value "'/></properties>"

static inline void assert_space(double x, double z, RcSpace expected)
{
    RcSpace space;
    World *world = test_start(game, 0);
    assert_true(rc_world_space(world, x, 0.5, z, &space));
    assert_true(space.floor == expected.floor && space.ceiling == expected.ceiling);
    assert_int_equal(space.storey, expected.storey);
    rc_world_free(world);
}

static inline void describe_node(Writer *text, const Node *node)
{
    write_format(text, "<%s", node->name);
    FOR_EACH (const Attribute, given, node->attributes) {
        if (!names_match(given->name, "tiled"))
            write_format(text, " %s='%s'", given->name, given->value);
    }
    write_format(text, ">\n");
    FOR_EACH (Node *const, child, node->children)
        describe_node(text, *child);
}

static inline void describe_asset(Writer *text, const Asset *asset)
{
    write_format(text, "%s:", asset->name);
    for (int i = 0; asset->kind == ASSET_IMAGES && i < asset->images.count; i++) {
        Arena scratch = {0};
        Image image = image_copy(&asset->images.items[i], &scratch);
        Bytes pixels = {(const uint8_t *)image.pixels, sizeof(Color) * image.width * image.height};
        write_format(text, " %dx%d %08x", image.width, image.height, bytes_checksum(pixels));
        arena_clear(&scratch);
    }
    const Plan *plan = &asset->plan;
    for (int i = 0; asset->kind == ASSET_PLAN && i < plan->width * plan->height; i++)
        write_format(text, " %d/%d", plan->tiles[i], plan->grounds[i]);
    write_u8(text, '\n');
}

// Opens the game, and gives as text all that was made of its Tiled files.
static inline const char *what_is_made(void)
{
    check_folder(false);
    if (!game) {
        fail_msg("%s", said);
        return "";
    }
    Writer text = {0};
    describe_node(&text, game->pack.layers.items[1]);
    FOR_EACH (Asset *const, asset, game->pack.assets.list) {
        if (*(*asset)->name == '(')
            describe_asset(&text, *asset);
    }
    const char *copy = arena_string(&folder.arena, (const char *)text.data, text.size);
    writer_free(&text);
    return copy;
}

// It is the only problem, and a warning.
static inline void assert_warned(const char *words)
{
    check_folder(false);
    assert_said(words);
    if (errors || strchr(said, '\n')[1])
        fail_msg("expected one warning, but it said: %s", said);
}
