// A maker's pictures and sounds, made into definitions.
#include "editor/commands/import.h"
#include "editor/views/tray/stock.h"
#include "small_game.h"

static Arena arena;
static Document *game;

static int start(void **state)
{
    (void)state;
    game = small_game(&arena, "");
    return !game;
}

static int end(void **state)
{
    (void)state;
    document_free(game);
    arena_clear(&arena);
    return 0;
}

static Bytes shelf_file(const char *name)
{
    return test_read_file(&arena, path_join(&arena, BUNDLED_FOLDER "/shelf", name));
}

static Import read_as(const char *name, Bytes file)
{
    Import import;
    assert_true(import_read(&import, name, file, &arena, &(RcProblems){0}));
    return import;
}

static void each_use_makes_a_sound_game(void **state)
{
    (void)state;
    static const Stock stocks[USES] = {STOCK_WALLS,  STOCK_FLOORS, STOCK_FLOORS, STOCK_DOORS,
                                       STOCK_SKIES,  STOCK_PROPS,  STOCK_ITEMS,  STOCK_MONSTERS,
                                       STOCK_PEOPLE, STOCKS,       STOCK_SOUNDS, STOCK_SOUNDS};
    static const char *const files[] = {"textures/stone.png", "sprites/slime.png",
                                        "sprites/imp.png", "sounds/door.wav", "sounds/ouch.ogg"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        Import import = read_as("My <\"File\">.v2.PNG", shelf_file(files[i]));
        for (Use use = 0; use < USES; use++) {
            if (use_is_for_sounds(use) != !import.picture.width)
                continue;
            import_set_use(&import, use);
            Tag *made = import_define(game, &import, document_game(game)->tiles.items);
            assert_non_null(made);
            assert_sound_game(game);
            Wares wares = stock_list(game, NULL, &arena);
            Stock stock = STOCKS;
            FOR_EACH (const Ware, ware, wares)
                stock = ware->id == made->id ? ware->stock : stock;
            assert_int_equal(stock, stocks[use]);
            document_tidy(game);
        }
    }
    const ProjectFile *copy = project_find(document_project(game), "sounds/my-file-v2.wav");
    assert_int_equal(copy->contents.size, shelf_file("sounds/door.wav").size);
    assert_memory_equal(copy->contents.data, shelf_file("sounds/door.wav").data,
                        copy->contents.size);
    assert_true(document_map(game)->music.count && document_map(game)->sky.items->width > 1);
}

// The sheets of the bundled games say how they are cut, and their other sprites are whole.
static void cells_are_guessed(void **state)
{
    (void)state;
    static const char *const folders[] = {"shelf", "starter", "brimstone", "moonfish"};
    int right = 0, all = 0;
    for (int i = 0; i < COUNT_OF(folders); i++) {
        Document *known =
            document_from_folder(&arena, path_join(&arena, BUNDLED_FOLDER, folders[i]));
        const Game *linked = document_game(known);
        FOR_EACH (Asset *const, asset, linked->pack.assets.list) {
            const Image *sheet = (*asset)->kind == ASSET_IMAGES ? (*asset)->images.items : NULL;
            if (!sheet)
                continue;
            Cutting wanted = {sheet->outline != NULL, 1}, guess = cutting_guess(sheet);
            FOR_EACH (const ImageDef, image, linked->images) {
                if (image->file.count > 1 && image->file.items->pixels == sheet->pixels)
                    wanted = (Cutting){image->cells[0], image->cells[1]};
            }
            all += wanted.columns > 0;
            right += guess.columns == wanted.columns && guess.rows == wanted.rows;
        }
        document_free(known);
    }
    assert_true(all > 100);
    assert_true(right * 100 >= all * 90);
}

static void uses_and_moves_are_guessed(void **state)
{
    (void)state;
    assert_int_equal(read_as("a.png", shelf_file("textures/stone.png")).use, USE_WALL);
    assert_int_equal(read_as("C:\\Art\\Wall_Door02.png", shelf_file("textures/stone.png")).use,
                     USE_DOOR);
    assert_int_equal(read_as("a.png", shelf_file("skies/day.png")).use, USE_SKY);
    assert_int_equal(read_as("a.png", shelf_file("sprites/barrel.png")).use, USE_PROP);
    assert_int_equal(read_as("a.ogg", shelf_file("music/calm.ogg")).use, USE_MUSIC);
    assert_int_equal(read_as("door.png", shelf_file("sounds/door.wav")).use, USE_SOUND);
    Import imp = read_as("a.png", shelf_file("sprites/imp.png"));
    assert_int_equal(imp.use, USE_MONSTER);
    assert_int_equal(import_directions(&imp), 8);
    assert_memory_equal(imp.clips, ((Run[]){{0, 32}, {32, 3}, {35, 1}, {40, 6}}), sizeof imp.clips);
}

static void a_set_gives_a_thing_for_each_cell(void **state)
{
    (void)state;
    Color pixels[] = {0xffff0000, 0, 0xff00ff00, 0xff0000ff}; // column by column
    Import import = read_as("dungeon.png", png_of(&arena, &(Image){pixels, 2, 2, 2}));
    import_set_use(&import, USE_WALL);
    import_set_cutting(&import, (Cutting){2, 2});
    assert_string_equal(tag_get(import_define(game, &import, NULL), "name"), "dungeon-0");
    assert_sound_game(game);
    assert_null(document_definition(game, "tile", "dungeon-2"));
    const TileDef *last = GAME_FIND(document_game(game)->tiles, "dungeon-3");
    assert_int_equal(last->wall.count, 1);
    assert_int_equal(last->wall.items->pixels[0], 0xff0000ff);
}

static void any_name_will_do(void **state)
{
    (void)state;
    static const char *const names[] = {
        "",       ".png", "...",         "Größe 大.png", "a|b:c.png", "\xff\xfe\xe2\x80.png",
        "ground", "#fff", "../../up.png"};
    for (int i = 0; i <= COUNT_OF(names); i++) {
        Import import = read_as(i < COUNT_OF(names) ? names[i] : arena_format(&arena, "%0400d", 1),
                                shelf_file(i % 2 ? "sprites/slime.png" : "textures/stone.png"));
        assert_non_null(import_define(game, &import, NULL));
        assert_sound_game(game);
    }
    assert_non_null(project_find(document_project(game), "sprites/größe-大.png"));
    assert_string_equal(import_namesake(game, "UP.png", shelf_file("textures/stone.png")),
                        "textures/up.png");
    assert_null(import_namesake(game, "up.png", shelf_file("sounds/door.wav")));
}

static void other_files_are_refused_with_the_reason(void **state)
{
    (void)state;
    assert_non_null(
        strstr(import_refusal((Bytes){(const uint8_t *)"\xff\xd8\xff\xe0", 4}), "JPEG"));
    assert_non_null(strstr(import_refusal((Bytes){(const uint8_t *)"\xff\xfb\x90\x00", 4}), "MP3"));
    assert_non_null(strstr(import_refusal((Bytes){(const uint8_t *)"GIF89a", 6}), "must be PNG"));
    assert_string_equal(import_refusal((Bytes){0}), "is empty");
    RcProblems problems = {0};
    assert_false(import_read(&(Import){0}, "cut.png", (Bytes){shelf_file("skies/day.png").data, 90},
                             &arena, &problems));
    assert_int_equal(problems.errors, 1);
    problems_clear(&problems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(each_use_makes_a_sound_game, start, end),
        cmocka_unit_test_setup_teardown(cells_are_guessed, start, end),
        cmocka_unit_test_setup_teardown(uses_and_moves_are_guessed, start, end),
        cmocka_unit_test_setup_teardown(a_set_gives_a_thing_for_each_cell, start, end),
        cmocka_unit_test_setup_teardown(any_name_will_do, start, end),
        cmocka_unit_test_setup_teardown(other_files_are_refused_with_the_reason, start, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
