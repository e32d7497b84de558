// wolf_list_assets: every picture, sound, map and text of a game, under its name.
#include <stdio.h>
#include <string.h>

#include "wolf3d/game.h"

enum { EQUAL_DIGITS = 129, BIG_SPACE = 16, NAME_SIZE = 2 * CATALOG_NAME_SIZE };

typedef struct {
    const WolfGame *game;
    Assets *assets;
    Arena *arena, *scratch;
    const char *file, *group; // of the assets being added
    Asset spare;              // takes what is added once memory has run out
} Lister;

static const Image no_images[MOST_SPRITES];

static void start_group(Lister *lister, const char *group, const WolfFile *file)
{
    lister->group = group;
    lister->file = arena_format(lister->arena, "%s", file->name);
}

static Asset *add(Lister *lister, AssetKind kind, const char *name)
{
    Asset *asset = assets_add(lister->assets, kind, name);
    if (!asset)
        asset = &lister->spare;
    asset->file = lister->file;
    asset->group = lister->group;
    return asset;
}

static Asset *add_images(Lister *lister, const char *name, const Image *images, int count)
{
    Asset *asset = add(lister, ASSET_IMAGES, name);
    asset->images = (Images){images, count};
    return asset;
}

static Catalog spell(Lister *lister, const char *list)
{
    return catalog_spell(list, lister->scratch);
}

static bool list_maps(Lister *lister)
{
    const WolfMaps *maps = &lister->game->maps;
    start_group(lister, "maps", maps->file);
    for (int map = 0; map < WOLF_MAX_MAPS; map++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "map_%d", map);
        Plan *plan = &add(lister, ASSET_PLAN, name)->plan;
        if (maps->headers[map].width == 0)
            continue;
        const uint16_t *tiles = wolf_maps_plane(maps, map, 0, lister->arena);
        const uint16_t *objects = tiles ? wolf_maps_plane(maps, map, 1, lister->arena) : NULL;
        if (!objects)
            return false;
        *plan = (Plan){maps->headers[map].width, maps->headers[map].height, tiles, objects};
    }
    return true;
}

// A wall has a light and a dark page. Those numbered high enough share the doors' pages.
static bool list_wall(Lister *lister, const char *stem, int page, bool is_alias)
{
    Image *sides = ARENA_NEW(lister->arena, Image, 2);
    for (int side = 0; sides && side < 2; side++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "%s_%s", stem, side ? "dark" : "light");
        add_images(lister, name, &sides[side], 1)->is_alias = is_alias;
        if (!wolf_swap_wall(&lister->game->swap, page + side, &lister->game->palette, lister->arena,
                            &sides[side]))
            return false;
    }
    return sides;
}

static bool list_walls(Lister *lister)
{
    int first_door = lister->game->swap.first_sprite - WOLF_DOOR_PAGES;
    start_group(lister, "walls", lister->game->swap.file);
    Catalog walls = spell(lister, "wall_{1-63}");
    FOR_EACH (CatalogEntry, wall, walls) {
        if (!list_wall(lister, wall->name, 2 * wall->number, 2 * wall->number >= first_door))
            return false;
    }
    Catalog doors = spell(lister, "door jamb lift_door locked_door");
    FOR_EACH (CatalogEntry, door, doors) {
        if (!list_wall(lister, door->name, first_door + 2 * door->number, false))
            return false;
    }
    return true;
}

static void name_images(Lister *lister, const char *list, const Image *by_number)
{
    Catalog catalog = spell(lister, list);
    FOR_EACH (CatalogEntry, entry, catalog) {
        const Image *images = &by_number[entry->number];
        add_images(lister, entry->name, images, entry->count)->is_alias = entry->count > 1;
        for (int view = 0; entry->count > 1 && view < entry->count; view++) {
            char name[NAME_SIZE];
            snprintf(name, sizeof name, "%s_%d", entry->name, view + 1);
            add_images(lister, name, &images[view], 1);
        }
    }
}

static bool list_sprites(Lister *lister)
{
    const WolfGame *game = lister->game;
    start_group(lister, "sprites", game->swap.file);
    Image *sprites = ARENA_NEW(lister->arena, Image, game->sprites->count);
    if (!sprites)
        return false;
    for (int i = 0; i < game->sprites->count; i++) {
        if (!wolf_swap_sprite(&game->swap, i, &game->palette, lister->arena, &sprites[i]))
            return false;
    }
    name_images(lister, sprite_numberings[SPRITES_WOLF].sprites, no_images);
    name_images(lister, sprite_numberings[SPRITES_SPEAR].sprites, no_images);
    name_images(lister, game->sprites->sprites, sprites);
    return true;
}

static bool read_picture(Lister *lister, const CatalogEntry *entry, Catalog palettes, Image *image)
{
    const WolfGraphics *graphics = &lister->game->graphics;
    Palette palette = lister->game->palette;
    FOR_EACH (CatalogEntry, own, palettes) {
        if (strncmp(entry->name, own->name, strlen(own->name)) == 0 &&
            !wolf_graphics_palette(graphics, own->number, &palette))
            return false;
    }
    return wolf_graphics_picture(graphics, entry->number, &palette, lister->arena, image);
}

static bool list_pictures(Lister *lister, const GraphicsNumbering *numbering, Images *by_chunk)
{
    int count = CHUNK_FIRST_PICTURE + numbering->picture_count;
    Image *pictures = ARENA_NEW(lister->arena, Image, count);
    Image *swatch = ARENA_NEW(lister->arena, Image, 1);
    const Color *colors = arena_copy(lister->arena, lister->game->palette.colors, sizeof(Palette));
    if (!pictures || !swatch)
        return false;
    Catalog catalog = spell(lister, numbering->pictures);
    Catalog palettes = spell(lister, numbering->palettes);
    FOR_EACH (CatalogEntry, entry, catalog) {
        if (!read_picture(lister, entry, palettes, &pictures[entry->number]))
            return false;
    }
    name_images(lister, graphics_numberings[LAYOUT_APOGEE].pictures, no_images);
    name_images(lister, graphics_numberings[LAYOUT_SPEAR].pictures, no_images);
    name_images(lister, numbering->pictures, pictures);
    *swatch = (Image){colors, 256, 1, 1};
    add_images(lister, "palette", swatch, 1);
    *by_chunk = (Images){pictures, count};
    return true;
}

// Gives each of `codes` the picture that has its place in `list`.
static void take_glyphs(Lister *lister, Font *font, const char *codes, const char *list)
{
    Catalog catalog = spell(lister, list);
    FOR_EACH (CatalogEntry, entry, catalog) {
        const Asset *picture = assets_find(lister->assets, ASSET_IMAGES, entry->name);
        Image glyph = picture ? picture->images.items[0] : (Image){0};
        font->glyphs[(uint8_t)codes[entry->number]] = glyph;
        font->height = max_int(font->height, glyph.height);
    }
}

static bool list_fonts(Lister *lister)
{
    static const Color clear[BIG_SPACE * BIG_SPACE];
    static const char *const names[] = {"font_small", "font_large", "font_scores", "font_big",
                                        "font_digits"};
    enum { SMALL, LARGE, SCORES, BIG, DIGITS };

    const WolfGraphics *graphics = &lister->game->graphics;
    Font *fonts = ARENA_NEW(lister->arena, Font, COUNT_OF(names));
    if (!fonts || !wolf_graphics_font(graphics, CHUNK_SMALL_FONT, lister->arena, &fonts[SMALL]) ||
        !wolf_graphics_font(graphics, CHUNK_LARGE_FONT, lister->arena, &fonts[LARGE]))
        return false;
    fonts[SCORES] = fonts[SMALL];
    for (int digit = 0; digit < 10; digit++) {
        if (fonts[SMALL].glyphs[EQUAL_DIGITS + digit].width)
            fonts[SCORES].glyphs['0' + digit] = fonts[SMALL].glyphs[EQUAL_DIGITS + digit];
    }
    take_glyphs(lister, &fonts[BIG], "abcdefghijklmnopqrstuvwxyz", "big_{a-z}");
    take_glyphs(lister, &fonts[BIG], "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "big_{a-z}");
    take_glyphs(lister, &fonts[BIG], "0123456789:%!'",
                "big_{0-9} big_colon big_percent big_exclamation big_apostrophe");
    fonts[BIG].glyphs[' '] = (Image){clear, BIG_SPACE, BIG_SPACE, BIG_SPACE};
    take_glyphs(lister, &fonts[DIGITS], " 0123456789", "digit_blank digit_{0-9}");
    for (int i = 0; i < COUNT_OF(names); i++)
        add(lister, ASSET_FONT, names[i])->font = &fonts[i];
    return true;
}

static void name_blanks(Lister *lister, AssetKind kind, const char *list)
{
    Catalog catalog = spell(lister, list);
    FOR_EACH (CatalogEntry, entry, catalog)
        add(lister, kind, entry->name);
}

static bool list_texts(Lister *lister, const GraphicsNumbering *numbering, Images pictures)
{
    name_blanks(lister, ASSET_TEXT, graphics_numberings[LAYOUT_APOGEE].texts);
    Catalog catalog = spell(lister, numbering->texts);
    FOR_EACH (CatalogEntry, entry, catalog) {
        Text *text = &add(lister, ASSET_TEXT, entry->name)->text;
        if (!wolf_graphics_expand(&lister->game->graphics, entry->number, lister->arena,
                                  &text->markup))
            return false;
        if (text->markup.size)
            text->pictures = pictures;
    }
    return true;
}

static bool list_demos(Lister *lister, const GraphicsNumbering *numbering)
{
    name_blanks(lister, ASSET_DEMO, graphics_numberings[LAYOUT_APOGEE].demos);
    Catalog catalog = spell(lister, numbering->demos);
    FOR_EACH (CatalogEntry, entry, catalog) {
        Demo demo = {0};
        if (!wolf_graphics_demo(&lister->game->graphics, entry->number, lister->arena, &demo))
            return false;
        // A mod's few maps may not include the demo's.
        int map = demo.bytes.size ? demo.bytes.data[0] : WOLF_MAX_MAPS;
        if (map < WOLF_MAX_MAPS && lister->game->maps.headers[map].width)
            add(lister, ASSET_DEMO, entry->name)->demo = demo;
    }
    return true;
}

static bool list_graphics(Lister *lister)
{
    const GraphicsNumbering *numbering = &graphics_numberings[lister->game->graphics.layout];
    Images pictures;
    start_group(lister, "pictures", lister->game->graphics.chunks.file);
    return list_pictures(lister, numbering, &pictures) && list_fonts(lister) &&
           list_texts(lister, numbering, pictures) && list_demos(lister, numbering);
}

// The samples are in another file than the other forms, and follow that file's numbering.
static bool add_samples(Lister *lister, Catalog recorded, const char *name, Sound *sound)
{
    FOR_EACH (CatalogEntry, entry, recorded) {
        if (strcmp(entry->name, name) == 0)
            return wolf_swap_samples(&lister->game->swap, entry->number, lister->arena,
                                     &sound->samples);
    }
    return true;
}

static bool list_sounds(Lister *lister, const SoundNumbering *numbering)
{
    const WolfSounds *sounds = &lister->game->sounds;
    bool is_present = numbering == sounds->numbering;
    bool has_spear_pages = lister->game->sprites == &sprite_numberings[SPRITES_SPEAR];
    Catalog recorded =
        spell(lister, (has_spear_pages ? spear_sound_numbering : wolf_sound_numbering).samples);
    Catalog effects = spell(lister, numbering->effects), songs = spell(lister, numbering->songs);
    start_group(lister, "sounds", sounds->chunks.file);
    FOR_EACH (CatalogEntry, entry, effects) {
        Sound *sound = &add(lister, ASSET_SOUND, entry->name)->sound;
        if (is_present && !(wolf_sounds_effect(sounds, entry->number, lister->arena, sound) &&
                            add_samples(lister, recorded, entry->name, sound)))
            return false;
    }
    FOR_EACH (CatalogEntry, entry, songs) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "song_%s", entry->name);
        Sound *sound = &add(lister, ASSET_SOUND, name)->sound;
        if (is_present && !wolf_sounds_song(sounds, entry->number, lister->arena, sound))
            return false;
    }
    return true;
}

bool wolf_list_assets(const WolfGame *game, Assets *assets, Arena *scratch)
{
    Lister lister = {game, assets, assets->arena, scratch};
    const SoundNumbering *own = game->sounds.numbering;
    const SoundNumbering *other =
        own == &wolf_sound_numbering ? &spear_sound_numbering : &wolf_sound_numbering;
    return list_maps(&lister) && list_walls(&lister) && list_sprites(&lister) &&
           list_graphics(&lister) && list_sounds(&lister, other) && list_sounds(&lister, own);
}
