// Converting a map from Tiled: the game looks and plays as it did, or the cause is named.
#include <stdlib.h>

#include "author/tiled_yard.h"
#include "base/random.h"
#include "editor/commands/convert.h"
#include "editor/from_folder.h"

enum { WIDTH = 96, HEIGHT = 64, STEPS = 200 };

static Document *document;

static int close_all(void **state)
{
    document_free(document);
    document = NULL;
    return close_workshop(state);
}

static bool is_as_on_disk(const ProjectFile *file)
{
    const char *path = path_join(&folder.arena, folder.path, file->name);
    Bytes was = is_file(path) ? test_read_file(&folder.arena, path) : (Bytes){0};
    return was.data && was.size == file->contents.size &&
           memcmp(was.data, file->contents.data, was.size) == 0;
}

static void assert_unchanged(void)
{
    const ProjectFile *file = NULL;
    for (int i = 0; (file = project_file_at(document_project(document), i)); i++)
        assert_true(is_as_on_disk(file));
}

// It leaves `game` as the game was, and what converting says in `said`.
static bool convert(const char *name)
{
    RcProblems problems = {0};
    check_folder(false);
    document_free(document);
    document = document_from_folder(&folder.arena, folder.path);
    bool is_converted =
        convert_tiled_map(document, document_definition(document, "map", name), &problems);
    document_end_step(document, "Convert", false);
    said = test_problem_text(&folder.arena, &problems);
    assert_int_equal(problems.errors, !is_converted);
    problems_clear(&problems);
    if (!is_converted)
        assert_unchanged();
    return is_converted;
}

// ---- Comparing two games ------------------------------------------------------------------------

static void assert_same_pictures(Images was, Images is)
{
    assert_int_equal(was.count, is.count);
    for (int i = 0; i < was.count; i++) {
        const Image *a = &was.items[i], *b = &is.items[i];
        assert_true(a->width == b->width && a->height == b->height);
        for (int x = 0; x < a->width; x++)
            assert_memory_equal(&a->pixels[x * a->stride], &b->pixels[x * b->stride],
                                a->height * sizeof(Color));
    }
}

static void assert_same_cell(const Game *now, const MapDef *was, const MapDef *is, int cell)
{
    const TileDef *old_tile = &game->tiles.items[was->tiles[cell]];
    const TileDef *old_ground = &game->tiles.items[was->grounds[cell]];
    const TileDef *tile = &now->tiles.items[is->tiles[cell]];
    const TileDef *ground = &now->tiles.items[is->grounds[cell]];
    assert_int_equal(old_tile->behaviour, tile->behaviour);
    assert_same_pictures(old_tile->wall, tile->wall);
    assert_int_equal(!was->heights, !is->heights);
    bool may_differ = tile->shape == SHAPE_BLOCK && strstr(said, "the floor under the wall");
    if (may_differ)
        return;
    assert_same_pictures(old_ground->floor, ground->floor);
    assert_same_pictures(old_ground->ceiling, ground->ceiling);
    if (ground->floor.count > 1)
        assert_int_equal(old_ground->frame_time, ground->frame_time);
    if (was->heights && tile->shape != SHAPE_BLOCK)
        assert_memory_equal(&was->heights[cell], &is->heights[cell], offsetof(Heights, mover));
}

static void assert_same_map(const Game *now, const MapDef *was, const MapDef *is)
{
    assert_true(was->width == is->width && was->height == is->height);
    assert_int_equal(map_storeys(was), map_storeys(is));
    for (int cell = 0; cell < was->width * was->height * map_storeys(was); cell++)
        assert_same_cell(now, was, is, cell);
    assert_int_equal(was->lifts.count, is->lifts.count);
    assert_int_equal(was->spawns.count, is->spawns.count);
    for (int i = 0; i < was->spawns.count; i++) {
        const Spawn *a = &was->spawns.items[i], *b = &is->spawns.items[i];
        assert_string_equal(a->actor->id.name, b->actor->id.name);
        assert_string_equal(a->id.name, b->id.name);
        assert_true(a->at.x == b->at.x && a->at.y == b->at.y && a->storey == b->storey);
        assert_true(a->angle == b->angle && a->has_angle == b->has_angle && a->skill == b->skill);
    }
}

// A player roams both, and sees the same.
static void assert_same_play(const Game *now, int map)
{
    static uint32_t pixels[2][WIDTH * HEIGHT];
    World *worlds[] = {test_start(game, map), test_start(now, map)};
    RcView *views[] = {rc_view_new(NULL, NULL), rc_view_new(NULL, NULL)};
    for (int step = 0; step < STEPS; step++) {
        RcCommand command = {.turn = step % 50 < 25 ? 0 : -11000,
                             .advance = RC_RUN,
                             .buttons = step % 2 ? RC_USE : 0};
        for (int i = 0; i < 2; i++) {
            rc_world_step(worlds[i], &command, 3);
            if (step % 8 == 0)
                assert_true(rc_view_draw(views[i], worlds[i], (RcLook){0},
                                         (RcFrame){pixels[i], WIDTH, HEIGHT, WIDTH}));
        }
        assert_true(memcmp(pixels[0], pixels[1], sizeof *pixels) == 0);
    }
    for (int i = 0; i < 2; i++) {
        rc_view_free(views[i]);
        rc_world_free(worlds[i]);
    }
}

static void assert_same_game(void)
{
    RcProblems problems = {0};
    Drafter *drafter = document_drafter(document);
    Game *now = drafter_open(drafter, project_folder(document_project(document)), &problems);
    assert_non_null(now);
    problems_clear(&problems);
    assert_null(document_map(document)->tiled);
    assert_int_equal(document_map(document)->layers.count, 1);
    for (int i = 0; i < game->maps.count; i++) {
        assert_same_map(now, &game->maps.items[i], &now->maps.items[i]);
        assert_same_play(now, i);
    }
    drafter_close(drafter, now);
}

static void assert_converts(const char *name)
{
    if (!convert(name))
        fail_msg("%s", said);
    assert_same_game();
}

static void write_game(const char *definitions, const char *children)
{
    test_folder_write(&folder, "game.xml",
                      TEXT("<game>\n" BRICK_AND_GROUND "<actor name='rat' sprite='#f00'/>\n"
                           "<tile name='door' shape='door' wall='#00f'/>%s\n"
                           "<map name='yard' tiled='maps/yard.tmx'>\n"
                           "<spawn actor='hero' at='0.5,0.5'/>%s</map></game>",
                           definitions, children));
}

static const TileDef *new_tile_at(int x)
{
    return &document_game(document)->tiles.items[document_map(document)->tiles[x]];
}

// ---- The tests ----------------------------------------------------------------------------------

static void pictures_become_tiles_and_can_be_undone(void **state)
{
    (void)state;
    write_map("width='6' height='1'",
              TEXT("%s%s%s%s", layer("floor", TEXT("1,%u,10,1,0,1", 0x80000001)),
                   layer("rugs", "0,0,0,4,0,0"), layer("walls", "0,0,0,0,0,2"),
                   layer("ceiling", "3,3,0,0,0,0")));
    assert_converts("yard");
    assert_string_equal(said, "");
    assert_int_equal(new_tile_at(2)->floor.count, 2);
    const Project *project = document_project(document);
    assert_true(is_as_on_disk(project_find(project, "maps/yard.tmx")));
    assert_true(is_as_on_disk(project_find(project, "sets/set.tsx")));
    assert_true(document_undo(document));
    assert_unchanged();
}

static void the_games_own_tiles_stay_themselves(void **state)
{
    (void)state;
    write_row(TEXT("%s%s", layer("floor", "1,1,1,6"), layer("walls", "0,7,0,0")));
    write_game("", "<trigger on='start'><open tile='door'/></trigger>");
    assert_converts("yard");
    assert_string_equal(new_tile_at(1)->id.name, "door");
    assert_string_equal(new_tile_at(3)->id.name, "ground");
}

static void a_door_keeps_a_floor_of_its_own(void **state)
{
    (void)state;
    write_row(TEXT("%s%s", layer("floor", "1,2,1,1"), layer("walls", "0,7,0,0")));
    assert_converts("yard");
    assert_string_equal(said, "");
    assert_string_equal(node_get(new_tile_at(1)->id.node, "like"), "door");
}

static void a_floor_that_is_hidden_under_a_wall_gets_a_warning(void **state)
{
    (void)state;
    write_row(TEXT("%s%s", layer("floor", "1,1,1,2"), layer("walls", "0,0,0,5")));
    assert_converts("yard");
    assert_said("the floor under the wall at 3,0");
    assert_string_equal(new_tile_at(3)->id.name, "brick");
}

static void storeys_heights_lifts_and_actors_become_elements(void **state)
{
    (void)state;
    write_row(TEXT(
        "%s%s<group>" PROPERTY("z", 4) "%s</group><group>" PROPERTY(
            "z", 2) "%s<objectgroup>"
                    "<object name='R &amp; &quot;R&quot;' class='rat' x='40' y='4' "
                    "rotation='30'><point/>"
                    "</object><object class='lift' x='48' y='0' width='16' height='8'>" PROPERTY(
                        "floor-z", -1) "</object></objectgroup></group><objectgroup>"
                                       "<object x='16' y='0' width='16' height='8'>" PROPERTY(
                                           "floor-z", 0.2) "</object>"
                                                           "</objectgroup>",
        layer("floor", "1,1,1,1"), layer("rats", "0,8,0,0"), layer("floor", "0,1,1,0"),
        layer("floor", "0,0,1,1")));
    write_game("<tile name='deck' color='65,65,65' floor='#123'/>",
               "<storey image='loft.png' z='1.5'/><heights area='1,0' floor-z='0.1'/>");
    test_folder_draw(&folder, "loft.png", "A   ");
    assert_converts("yard");
    assert_int_equal(map_storeys(document_map(document)), 4);
    assert_int_equal(document_map(document)->spawns.count, 3);
    assert_int_equal(document_map(document)->heights[1].floor, FIXED(0.2));
}

static void a_map_in_another_folder_overwrites_nothing(void **state)
{
    (void)state;
    write_row(layer("floor", "1,2,3,1"));
    test_folder_write(&folder, "maps/yard.png", "mine");
    test_folder_write(&folder, "textures/yard-floor-1.png", "mine");
    test_folder_write(&folder, "game.xml",
                      "<game>" BRICK_AND_GROUND "<tile name='yard-floor-2' floor='#123'/>"
                      "<map name='first' tiled='maps/yard.tmx'><spawn actor='hero' at='1.5,0.5'/>"
                      "</map><include file='parts/more.xml'/></game>");
    test_folder_write(&folder, "parts/more.xml",
                      "<game><tile name='last' floor='#123'/><map name='Yard' "
                      "tiled='../maps/yard.tmx'><spawn actor='hero' at='0.5,0.5'/></map></game>");
    assert_converts("yard");
    const Project *project = document_project(document);
    assert_true(is_as_on_disk(project_find(project, "maps/yard.png")));
    assert_true(is_as_on_disk(project_find(project, "textures/yard-floor-1.png")));
    assert_non_null(document_game(document)->maps.items->tiled);
}

static void what_cannot_be_kept_is_refused_with_its_cause(void **state)
{
    (void)state;
    write_row(TEXT("%s%s", layer("floor", "1,2,1,1"), layer("walls", "0,7,0,0")));
    write_game("", "<trigger on='start'><open tile='door'/></trigger>");
    assert_false(convert("yard"));
    assert_said("at 1,0, \"door\"");
    assert_said("the <open> at game.xml:5");
    write_game("", "<trigger on='start'><run lua='print(\"door\")'/></trigger>");
    assert_false(convert("yard"));
    assert_said("the Lua that names it");
    write_game("", "<trigger on='start'><change area='0,0' to='yard/floor-1'/></trigger>");
    assert_false(convert("yard"));
    assert_said("converting the map would break the game");
    write_game("<map name='heir' like='yard' tiled='maps/yard.tmx'/>", "");
    assert_false(convert("yard"));
    assert_said("\"heir\" is like this one");
    test_folder_draw(&folder, "plain.png", "@.");
    write_game("<map name='plain' image='plain.png'/>", "");
    assert_false(convert("plain"));
    assert_said("not one of the game's maps from Tiled");
    write_row(layer("floor", "1,9,1,1"));
    assert_false(convert("yard"));
    assert_said("must be mended before a map is converted: the class \"brik\"");
}

// Any of the gids, except under the player.
static const char *random_layer(uint32_t *random, const char *name, const char *gids, int raise)
{
    const char *csv = *name == 'f' ? "1" : "0";
    for (int i = 1; i < 6 * 5; i++)
        csv = TEXT("%s,%c", csv, gids[random_between(random, 0, (int)strlen(gids) - 1)]);
    return TEXT("<layer name='%s'>%s<data encoding='csv'>%s</data></layer>", name,
                raise ? PROPERTY("floor-z", 0.2) : "", csv);
}

static void random_maps_are_the_same_or_refused(void **state)
{
    (void)state;
    int converted = 0;
    for (uint32_t seed = 1; seed <= 60; seed++) {
        uint32_t random = seed;
        const char *body = random_layer(&random, "floor", seed % 5 ? "112346" : "01234", 0);
        body = TEXT("%s%s", body, random_layer(&random, "f-steps", "000024", seed % 2));
        body = TEXT("%s%s", body, random_layer(&random, "ceiling", seed % 3 ? "0" : "0033", 0));
        body = TEXT("%s%s", body, random_layer(&random, "walls", "0000000002457", 0));
        if (seed % 4 == 0)
            body = TEXT("%s<group>" PROPERTY("z", 2) "%s</group>", body,
                        random_layer(&random, "loft", "0000156", 0));
        write_map("width='6' height='5'", body);
        if (convert("yard"))
            assert_same_game(), converted++;
        else
            assert_said("would have to become a new tile");
    }
    assert_in_range(converted, 40, 60);
}

static void other_peoples_maps_are_the_same(void **state)
{
    (void)state;
    if (!getenv("RAYCASTLE_TEST_DATA"))
        skip();
    const char *samples = test_data_path(&folder.arena, "samples/tiled");
    FileNames names = folder_list_deep(&folder.arena, on_disk(samples), 1000);
    FOR_EACH (const char *, name, names) {
        const char *path = path_join(&folder.arena, samples, *name);
        if (is_file(path))
            write_raw(*name, test_read_file(&folder.arena, path));
    }
    int count = 0;
    FOR_EACH (const char *, name, names) {
        if (!strstr(*name, ".tmx"))
            continue;
        test_folder_write(&folder, "game.xml",
                          TEXT("<game><actor name='hero' controller='player'/><map name='m' "
                               "tiled='%s'><spawn actor='hero' at='0.5,0.5'/></map></game>",
                               *name));
        assert_converts("m");
        count++;
    }
    assert_true(count >= 13);
}

#define CONVERT_TEST(test) cmocka_unit_test_setup_teardown(test, open_workshop, close_all)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERT_TEST(pictures_become_tiles_and_can_be_undone),
        CONVERT_TEST(the_games_own_tiles_stay_themselves),
        CONVERT_TEST(a_door_keeps_a_floor_of_its_own),
        CONVERT_TEST(a_floor_that_is_hidden_under_a_wall_gets_a_warning),
        CONVERT_TEST(storeys_heights_lifts_and_actors_become_elements),
        CONVERT_TEST(a_map_in_another_folder_overwrites_nothing),
        CONVERT_TEST(what_cannot_be_kept_is_refused_with_its_cause),
        CONVERT_TEST(random_maps_are_the_same_or_refused),
        CONVERT_TEST(other_peoples_maps_are_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
