// The names under which the files' items are listed, against the tables and the free editions.
#include "wolf3d/catalog.h"
#include "wolf3d/free_editions.h"
#include "wolf3d/palette.h"

static Arena arena;

static const char *sprite_name(const Row *row)
{
    return strcmp(row->cells[0], "inegunatk3") == 0 ? "machinegunatk3" : row->cells[0];
}

static int number_of(Catalog catalog, const char *name)
{
    FOR_EACH (CatalogEntry, entry, catalog) {
        size_t stem = strlen(entry->name);
        if (entry->count == 1 && strcmp(entry->name, name) == 0)
            return entry->number;
        if (entry->count > 1 && strncmp(entry->name, name, stem) == 0 && name[stem] == '_')
            return entry->number + name[stem + 1] - '1';
    }
    return -1;
}

// `kind` picks rows by their second column, and `prefix` is what the list leaves out of names.
static void compare(const char *list, Table table, int column, const char *kind, const char *prefix)
{
    Catalog catalog = catalog_spell(list, &arena);
    int unmatched = 0;
    FOR_EACH (CatalogEntry, entry, catalog)
        unmatched += entry->count;
    FOR_EACH (Row, row, table) {
        if (kind && strcmp(row->cells[1], kind) != 0)
            continue;
        if (number_of(catalog, sprite_name(row) + strlen(prefix)) != number_in(row, column))
            fail_msg("%s in column %d", row->cells[0], column);
        unmatched -= number_in(row, column) >= 0;
    }
    assert_int_equal(unmatched, 0);
}

static void every_numbering_equals_its_table(void **state)
{
    (void)state;
    Table sprites = read_table(&arena, "sprites.tsv"),
          pictures = read_table(&arena, "pictures.tsv");
    for (int i = 0; i < SPRITE_NUMBERINGS; i++)
        compare(sprite_numberings[i].sprites, sprites, 1 + i, NULL, "");
    for (int i = 0; i < WOLF_LAYOUTS; i++) {
        compare(graphics_numberings[i].pictures, pictures, 2 + i, "picture", "");
        compare(graphics_numberings[i].texts, pictures, 2 + i, "article", "");
        compare(graphics_numberings[i].demos, pictures, 2 + i, "demo", "");
        compare(graphics_numberings[i].palettes, pictures, 2 + i, "palette", "palette_");
    }
    Table sounds = read_table(&arena, "sounds.tsv"), songs = read_table(&arena, "music.tsv");
    compare(wolf_sound_numbering.effects, sounds, 1, NULL, "");
    compare(wolf_sound_numbering.samples, sounds, 5, NULL, "");
    compare(wolf_sound_numbering.songs, songs, 1, NULL, "");
    compare(spear_sound_numbering.effects, sounds, 8, NULL, "");
    compare(spear_sound_numbering.samples, sounds, 12, NULL, "");
    compare(spear_sound_numbering.songs, songs, 2, NULL, "");
}

static void both_palettes_equal_their_table(void **state)
{
    (void)state;
    Table table = read_table(&arena, "palette.tsv");
    for (int spear = 0; spear < 2; spear++) {
        Palette palette = palette_of_game(spear);
        FOR_EACH (Row, row, table) {
            Color color = 255;
            for (int i = 1; i <= 3; i++)
                color = color << 8 | number_in(row, 3 * spear + i) * 255 / 63;
            assert_int_equal(palette.colors[number_in(row, 0)], color);
        }
    }
}

// The files are freed before the assets are used.
static Assets load(const char *folder, const char *name, const char *tags)
{
    Arena disk = {0};
    WolfFile files[WOLF_ROLES];
    Assets assets = {&arena};
    WolfEdition edition;
    RcProblems problems = {0};
    read_edition(&disk, folder, files);
    assert_true(wolf_read(files, WOLF_ROLES, &assets, &edition, &problems));
    arena_clear(&disk);
    assert_int_equal(problems.list.count, 0);
    assert_string_equal(edition.name, name);
    assert_string_equal(edition.tags, tags);
    return assets;
}

static const Asset *find(const Assets *assets, AssetKind kind, const char *name)
{
    static const Asset none;
    const Asset *asset = assets_find(assets, kind, name);
    if (!asset)
        fail_msg("%s is not listed", name);
    return asset ? asset : &none;
}

static Image image(const Assets *assets, const char *name)
{
    Images images = find(assets, ASSET_IMAGES, name)->images;
    return images.count == 1 ? images.items[0] : (Image){.width = -1};
}

static void check_against_tables(const Assets *assets, bool is_spear)
{
    Table sprites = read_table(&arena, "sprites.tsv"),
          pictures = read_table(&arena, "pictures.tsv");
    FOR_EACH (Row, row, sprites)
        assert_int_equal(image(assets, sprite_name(row)).width, 64 * number_in(row, 5 + is_spear));
    FOR_EACH (Row, row, pictures) {
        bool is_present = number_in(row, is_spear ? 6 : 4) >= 0;
        if (strcmp(row->cells[1], "picture") == 0)
            assert_int_equal(image(assets, row->cells[0]).width,
                             is_present ? number_in(row, 8 + is_spear) : 0);
    }
    Table sounds = read_table(&arena, "sounds.tsv"), songs = read_table(&arena, "music.tsv");
    FOR_EACH (Row, row, sounds) {
        const Sound *sound = &find(assets, ASSET_SOUND, row->cells[0])->sound;
        int at = is_spear ? 9 : 2;
        assert_int_equal(sound->priority, max_int(0, number_in(row, at)));
        assert_int_equal(sound->speaker.size, max_int(0, number_in(row, at + 1)));
        assert_int_equal(sound->fm.steps.size, max_int(0, number_in(row, at + 2)));
        assert_int_equal(sound->samples.frames,
                         number_in(row, at + 5) == 1 ? number_in(row, at + 4) : 0);
    }
    FOR_EACH (Row, row, songs) {
        const Asset *song =
            find(assets, ASSET_SOUND, arena_format(&arena, "song_%s", row->cells[0]));
        assert_int_equal(song->sound.fm_song.size > 0, number_in(row, 3 + is_spear));
    }
}

static void the_shareware_is_listed(void **state)
{
    (void)state;
    Assets assets = load("shareware", "shareware 1.4", "wolf shareware help");
    check_against_tables(&assets, false);
    const Asset *guard = find(&assets, ASSET_IMAGES, "grd_w2");
    assert_true(guard->is_alias && guard->images.count == 8);
    assert_ptr_equal(guard->images.items[4].pixels, image(&assets, "grd_w2_5").pixels);
    assert_int_equal(find(&assets, ASSET_IMAGES, "hrocket")->images.count, 8);
    assert_int_equal(image(&assets, "wall_63_dark").width, 0);
    assert_memory_equal(image(&assets, "wall_50_dark").pixels, image(&assets, "door_dark").pixels,
                        4096 * sizeof(Color));
    assert_memory_equal(image(&assets, "palette").pixels, palette_of_game(false).colors,
                        sizeof(Palette));
    assert_int_equal(find(&assets, ASSET_PLAN, "map_9")->plan.width, 64);
    assert_int_equal(find(&assets, ASSET_PLAN, "map_99")->plan.width, 0);
    const Text *help = &find(&assets, ASSET_TEXT, "help_text")->text;
    assert_memory_equal(help->markup.data, "^P", 2);
    assert_ptr_equal(help->pictures.items[4].pixels, image(&assets, "art_castle").pixels);
    assert_int_equal(find(&assets, ASSET_TEXT, "end_text_2")->text.markup.size, 0);
    assert_false(find(&assets, ASSET_DEMO, "demo_3")->demo.timed);
    assert_int_equal(find(&assets, ASSET_DEMO, "demo_3")->demo.bytes.size % 3, 1);
}

static void fonts_are_assembled(void **state)
{
    (void)state;
    Assets assets = load("shareware", "shareware 1.4", "wolf shareware help");
    const Font *small = find(&assets, ASSET_FONT, "font_small")->font;
    const Font *scores = find(&assets, ASSET_FONT, "font_scores")->font;
    const Font *big = find(&assets, ASSET_FONT, "font_big")->font;
    const Font *digits = find(&assets, ASSET_FONT, "font_digits")->font;
    assert_int_equal(small->height, 10);
    assert_int_equal(find(&assets, ASSET_FONT, "font_large")->font->height, 13);
    // An L has ink at its top left and none at its top right.
    const Image *letter = &small->glyphs['L'];
    assert_int_equal(image_pixel(letter, 1, 2), 0xffffffff);
    assert_int_equal(image_pixel(letter, letter->width - 2, 2), 0);
    assert_int_equal(scores->glyphs['1'].width, scores->glyphs['8'].width);
    assert_ptr_equal(scores->glyphs['1'].pixels, small->glyphs[130].pixels);
    assert_ptr_equal(big->glyphs['q'].pixels, image(&assets, "big_q").pixels);
    assert_ptr_equal(big->glyphs['Q'].pixels, image(&assets, "big_q").pixels);
    assert_ptr_equal(big->glyphs['!'].pixels, image(&assets, "big_exclamation").pixels);
    assert_true(big->height == 16 && big->glyphs[' '].width == 16);
    assert_ptr_equal(digits->glyphs[' '].pixels, image(&assets, "digit_blank").pixels);
    assert_ptr_equal(digits->glyphs['9'].pixels, image(&assets, "digit_9").pixels);
}

static void the_other_editions_are_listed(void **state)
{
    (void)state;
    Assets spear = load("spear-demo", "Spear of Destiny demo", "spear spear-demo");
    check_against_tables(&spear, true);
    load("shareware-1.1", "shareware 1.1", "wolf shareware help");
    load("shareware-1.2", "shareware 1.2", "wolf shareware help");
    Assets first = load("shareware-1.0", "shareware 1.0", "wolf shareware help v1.0");
    assert_int_equal(first.list.count, spear.list.count);
    assert_int_equal(image(&first, "chainatk4").width, 64);
    assert_int_equal(image(&first, "big_apostrophe").width, 0);
    assert_true(find(&first, ASSET_DEMO, "demo_0")->demo.timed);
    assert_int_equal(find(&first, ASSET_SOUND, "halt")->sound.samples.rate, 7042);
}

static void a_mod_and_a_missing_file_name_their_edition(void **state)
{
    (void)state;
    WolfFile files[WOLF_ROLES + 2];
    read_edition(&arena, "shareware", files);
    for (int i = 0; i < 2; i++) {
        const char *path =
            test_data_path(&arena, "wolf3d/replays/maptemp/%s.WL1", i ? "MAPTEMP" : "MAPHEAD");
        files[WOLF_ROLES + i] = (WolfFile){path, test_read_file(&arena, path)};
    }
    Assets modded = {&arena}, plain = load("shareware", "shareware 1.4", "wolf shareware help");
    WolfEdition edition;
    RcProblems problems = {0};
    assert_true(wolf_read(files, COUNT_OF(files), &modded, &edition, &problems));
    assert_string_equal(edition.name, "shareware 1.4, modified");
    assert_non_null(strstr(find(&modded, ASSET_PLAN, "map_3")->file, "MAPTEMP"));
    assert_memory_equal(find(&modded, ASSET_PLAN, "map_3")->plan.objects,
                        find(&plain, ASSET_PLAN, "map_3")->plan.objects, 8192);

    assert_false(wolf_read(files, WOLF_AUDIOT, &modded, &edition, &problems));
    assert_int_equal(problems.list.count, 1);
    assert_string_equal(problems.list.items[0].file, "AUDIOT.WL1");
    assert_non_null(strstr(problems.list.items[0].message, "shareware 1.4"));
    problems_clear(&problems);
}

int main(void)
{
    require_test_data();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_numbering_equals_its_table),
        cmocka_unit_test(both_palettes_equal_their_table),
        cmocka_unit_test(the_shareware_is_listed),
        cmocka_unit_test(fonts_are_assembled),
        cmocka_unit_test(the_other_editions_are_listed),
        cmocka_unit_test(a_mod_and_a_missing_file_name_their_edition),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_clear(&arena);
    return failures;
}
