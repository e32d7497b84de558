// The commands that change maps, on games as makers really have them.
#include <spng.h>
#include <stdlib.h>

#include "editor/commands/maps.h"
#include "editor/commands/regions.h"
#include "editor/commands/stairs.h"
#include "editor/commands/wiring.h"
#include "small_game.h"

#define GRASS 0xff00ff00U
#define HALL 0xff808080U
#define STONE 0xff404040U
#define BARREL 0xff0000ffU

enum { SIDE = 24 };

#define DEFINITIONS                                                                                \
    "<tile name=\"grass\" color=\"#00ff00\" floor=\"#445566\"/>\n"                                 \
    "<tile name=\"hall\" color=\"#808080\" floor=\"#445566\" ceiling=\"#112233\"/>\n"              \
    "<tile name=\"stone\" color=\"#404040\" wall=\"#445566\"/>\n"                                  \
    "<tile name=\"moss\" like=\"grass\" floor=\"#004400\"/>\n"                                     \
    "<actor name=\"me\" controller=\"player\" height=\"0.78\"/>\n"                                 \
    "<actor name=\"barrel\" color=\"#0000ff\"/>\n"                                                 \
    "<actor name=\"statue\" angle=\"90\"/>\n"

static Arena arena;

static RcFile file_of(const char *name, Bytes contents)
{
    return (RcFile){name, contents.data, contents.size};
}

static RcFile text_file(const char *name, const char *text)
{
    return (RcFile){name, text, strlen(text)};
}

static Document *document_of(const RcFile *files, int count)
{
    Document *document = document_new(project_new(files, count), on_disk(BUNDLED_FOLDER));
    assert_non_null(document);
    return document;
}

// Its map's image is ground.png, and up.png is all air.
static Document *yard(Bytes ground, const char *inside)
{
    const char *xml =
        arena_format(&arena,
                     "<game>\n" DEFINITIONS "<map name=\"yard\" image=\"ground.png\">\n"
                     "<spawn actor=\"me\" at=\"0.5,0.5\"/>\n%s\n</map>\n</game>\n",
                     inside);
    RcFile files[] = {text_file("game.xml", xml), file_of("ground.png", ground),
                      file_of("up.png", plain_png(&arena, SIDE, SIDE, 0))};
    return document_of(files, COUNT_OF(files));
}

static Document *lawn(const char *inside)
{
    return yard(plain_png(&arena, SIDE, SIDE, GRASS), inside);
}

static MapEdit edit_of(Document *document)
{
    MapEdit edit;
    document_settle(document);
    assert_true(map_edit_begin(&edit, document));
    return edit;
}

static Bytes contents_of(Document *document, const char *name)
{
    document_settle(document);
    return project_find(document_project(document), name)->contents;
}

static void assert_says(Document *document, const char *xml)
{
    const char *text = (const char *)contents_of(document, "game.xml").data;
    if (!strstr(text, xml))
        fail_msg("game.xml lacks %s:\n%s", xml, text);
}

static void assert_no_problems(Document *document)
{
    document_settle(document);
    assert_string_equal(test_problem_text(&arena, document_problems(document)), "");
}

// Of 4 bits a pixel. Its first colour is clear, its second is unused, and all pixels have its
// third.
static Bytes indexed_png(void)
{
    uint8_t rows[SIDE * SIDE / 2];
    memset(rows, 0x22, sizeof rows);
    spng_ctx *encoder = spng_ctx_new(SPNG_CTX_ENCODER);
    spng_set_option(encoder, SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_ihdr(encoder, &(struct spng_ihdr){SIDE, SIDE, 4, SPNG_COLOR_TYPE_INDEXED});
    spng_set_plte(encoder, &(struct spng_plte){3, {{255, 0, 255}, {1, 2, 3}, {0, 255, 0}}});
    spng_set_trns(encoder, &(struct spng_trns){.n_type3_entries = 1});
    int error = spng_encode_image(encoder, rows, sizeof rows, SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    assert_int_equal(error, 0);
    size_t size = 0;
    void *data = spng_get_png_buffer(encoder, &size, &error);
    Bytes png = {arena_copy(&arena, data, size), size};
    free(data);
    spng_ctx_free(encoder);
    return png;
}

static void painting_keeps_a_palette(void **state)
{
    (void)state;
    Document *document = yard(indexed_png(), "");
    MapEdit edit = edit_of(document);
    cell_paint(&edit, (Site){3, 4}, (Paint){STONE, true});
    edit = edit_of(document);
    assert_string_equal(map_tile(&edit, (Site){3, 4})->id.name, "stone");
    assert_string_equal(map_tile(&edit, (Site){4, 3})->id.name, "grass");
    Bytes png = contents_of(document, "ground.png");
    spng_ctx *decoder = spng_ctx_new(0);
    struct spng_plte palette;
    struct spng_trns alphas;
    spng_set_png_buffer(decoder, png.data, png.size);
    assert_int_equal(spng_get_plte(decoder, &palette), 0);
    assert_int_equal(spng_get_trns(decoder, &alphas), 0);
    assert_int_equal(palette.n_entries, 4);
    assert_int_equal(palette.entries[1].blue, 3);
    assert_int_equal(palette.entries[3].red, 0x40);
    assert_int_equal(alphas.type3_alpha[0], 0);
    spng_ctx_free(decoder);
    document_free(document);
}

static void a_palette_that_overflows_gives_way(void **state)
{
    (void)state;
    Document *document = yard(indexed_png(), "");
    Pixels *pixels = document_pixels(document, "ground.png");
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels->pixels[i] = OPAQUE | i;
    pixels->is_changed = true;
    Image image;
    assert_true(
        png_read(contents_of(document, "ground.png"), "", &arena, &image, &(RcProblems){0}));
    for (int i = 0; i < SIDE * SIDE; i++)
        assert_int_equal(image.pixels[i], OPAQUE | i);
    document_free(document);
}

static void an_inherited_colour_paints_nothing(void **state)
{
    (void)state;
    Document *document = lawn("");
    assert_int_equal(paint_of(GAME_FIND(document_game(document)->tiles, "moss")).color, 0);
    document_free(document);
}

static void an_effect_does_not_take_its_triggers_storey(void **state)
{
    (void)state;
    Document *document = lawn("<storey image=\"up.png\" z=\"2\"/>\n"
                              "<trigger on=\"enter\" area=\"9,9\" storey=\"1\">"
                              "<open area=\"3,2\"/><teleport at=\"8.5,8.5\"/></trigger>");
    MapEdit edit = edit_of(document);
    tag_set_storey(tag_child(tag_child(edit.tag, "trigger"), "teleport"), 1);
    region_move(&edit, (Region){{2, 2, 2, 2}, 0, 1}, (Destination){12, 12});
    assert_no_problems(document);
    const Effect *effects = document_map(document)->triggers.items->effects.items;
    assert_int_equal(effects[0].area.x, 13);
    assert_int_equal(effects[1].storey, 1);
    document_free(document);
}

static void things_turn_with_their_region(void **state)
{
    (void)state;
    Document *document = lawn("<spawn actor=\"statue\" at=\"5,5.5\"/>\n"
                              "<light at=\"6.5,5.5\" radius=\"3\" cone=\"40\"/>");
    MapEdit edit = edit_of(document);
    region_move(&edit, (Region){{5, 5, 3, 1}, 0, 1}, (Destination){5, 5, .turns = 2});
    assert_says(document, "at=\"7.999,5.5\" angle=\"270\"");
    assert_says(document, "cone=\"40\" angle=\"180\"");
    document_free(document);
}

static void every_kind_of_height_moves_with_its_region(void **state)
{
    (void)state;
    Document *document =
        lawn("<heights area=\"2,2,2,1\" floor-z=\"-1\" surface-z=\"-0.5\" thickness=\"0.1\"/>");
    MapEdit edit = edit_of(document);
    region_move(&edit, (Region){{2, 2, 3, 3}, 0, 1}, (Destination){10, 10, .turns = 1});
    assert_says(
        document,
        "<heights area=\"12,10,1,2\" floor-z=\"-1\" surface-z=\"-0.5\" thickness=\"0.1\"/>");
    assert_int_equal(document_map(document)->areas_of_height.count, 1);
    document_free(document);
}

// Each try takes the first area away and adds another, so the tags change places.
static void each_try_of_a_drag_starts_afresh(void **state)
{
    (void)state;
    Document *document = lawn("<heights area=\"2,2\" floor-z=\"0.5\"/>\n"
                              "<heights area=\"20,20\" floor-z=\"0.75\"/>");
    document_mark(document);
    for (int x = 4; x < 7; x++) {
        MapEdit edit;
        document_back_to_mark(document);
        assert_true(map_edit_begin(&edit, document));
        Tag *second = document_tag_of(document, edit.map->areas_of_height.items[1].id.node);
        assert_non_null(second);
        assert_string_equal(tag_get(second, "area"), "20,20");
        region_move(&edit, (Region){{2, 2, 1, 1}, 0, 1}, (Destination){x, 2});
        document_settle(document);
    }
    assert_int_equal(document_map(document)->areas_of_height.count, 2);
    document_free(document);
}

static Document *game_in_folders(void)
{
    RcFile files[] = {
        text_file("game.xml",
                  "<game><include file=\"kinds.xml\"/><include file=\"Levels/all.xml\"/></game>"),
        text_file("kinds.xml", "<game>" DEFINITIONS "</game>"),
        text_file("levels/ALL.XML",
                  "\xef\xbb\xbf<GAME>\r\n<MAP NAME=\"one\" IMAGE=\"One.png\" sky=\"sky.png\">\r\n"
                  "<spawn actor=\"me\" at=\"0.5,0.5\"/>\r\n</MAP>\r\n</GAME>\r\n"),
        file_of("levels/ONE.PNG", plain_png(&arena, 1, 1, GRASS)),
        file_of("levels/sky.png", plain_png(&arena, 8, 8, HALL))};
    return document_of(files, COUNT_OF(files));
}

static void a_map_in_a_folder_grows_and_gets_a_follower(void **state)
{
    (void)state;
    Document *document = game_in_folders();
    MapEdit edit = edit_of(document);
    assert_true(map_resize(&edit, 5, 4));
    for (int storey = 1; storey < MAX_STOREYS; storey++) {
        edit = edit_of(document);
        assert_non_null(storey_add(&edit));
    }
    edit = edit_of(document);
    assert_null(storey_add(&edit));
    assert_true(storey_remove(&edit));
    assert_no_problems(document);
    assert_non_null(map_add(document));
    assert_no_problems(document);
    assert_int_equal(document_map(document)->sky.items->width, 8);
    document_free(document);
}

static void only_the_layer_with_the_tile_is_painted(void **state)
{
    (void)state;
    Writer wide = {0};
    write_u16(&wide, 0xfeff);
    for (const char *letter =
             "<game>" DEFINITIONS "<image name=\"walls\" file=\"top.png\"/>"
             "<map name=\"one\" image=\"ground.png | walls | things.png\"/></game>";
         *letter; letter++)
        write_u16(&wide, (uint8_t)*letter);
    Color walls[] = {STONE, 0x00123456, 0}, things[] = {0, BARREL, 0};
    RcFile files[] = {file_of("game.xml", writer_bytes(&wide)),
                      file_of("ground.png", plain_png(&arena, 3, 1, GRASS)),
                      file_of("top.png", png_of(&arena, &(Image){walls, 3, 1, 1})),
                      file_of("things.png", png_of(&arena, &(Image){things, 3, 1, 1}))};
    Document *document = document_of(files, COUNT_OF(files));
    MapEdit edit = edit_of(document);
    cell_paint(&edit, (Site){0}, (Paint){HALL});
    for (int i = 0; i < COUNT_OF(files); i++) {
        Bytes now = contents_of(document, files[i].name);
        assert_int_equal(now.size == files[i].size && !memcmp(now.data, files[i].data, now.size),
                         i != 2);
    }
    assert_int_equal(document_pixels(document, "top.png")->pixels[1], walls[1]);
    edit = edit_of(document);
    region_move(&edit, (Region){{1, 0, 1, 1}, 0, 1}, (Destination){2, 0});
    assert_no_problems(document);
    assert_int_equal(fixed_floor(document_map(document)->spawns.items->at.x), 2);
    assert_memory_equal(contents_of(document, "game.xml").data, wide.data, 200);
    writer_free(&wide);
    document_free(document);
}

static void broken_xml_holds_edits_up_and_loses_no_ids(void **state)
{
    (void)state;
    Document *document = game_in_folders();
    MapEdit edit;
    int id = document_definition(document, "tile", "hall")->id;
    put_text(document, "kinds.xml", "<game");
    assert_non_null(document_map(document));
    assert_false(map_edit_begin(&edit, document));
    assert_true(document_undo(document));
    assert_true(map_edit_begin(&edit, document));
    assert_string_equal(tag_get(document_tag(document, id), "name"), "hall");
    document_free(document);
}

static void bundled_games_take_a_new_map_and_storey(void **state)
{
    (void)state;
    static const char *const names[] = {"brimstone", "moonfish", "starter", "lab",
                                        "templates/shooter"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Document *document =
            document_from_folder(&arena, path_join(&arena, BUNDLED_FOLDER, names[i]));
        assert_non_null(map_add(document));
        MapEdit edit = edit_of(document);
        assert_int_equal(storey_add(&edit) != NULL, edit.game->rules->has_heights);
        assert_no_problems(document);
        document_free(document);
    }
}

static void a_crowd_of_pixels_is_painted_under(void **state)
{
    (void)state;
    enum { WIDE = 140 };
    Color *pixels = ARENA_NEW(&arena, Color, WIDE * WIDE);
    for (int i = 0; i < WIDE * WIDE; i++)
        pixels[i] = i ? BARREL : GRASS;
    Document *document = yard(png_of(&arena, &(Image){pixels, WIDE, WIDE, WIDE}), "");
    MapEdit edit = edit_of(document);
    cells_fill(&edit, (Site){0}, (Paint){HALL});
    edit = edit_of(document);
    assert_int_equal(edit.map->spawns.count, WIDE * WIDE);
    assert_string_equal(map_tile(&edit, (Site){WIDE - 1, WIDE - 1})->id.name, "hall");
    document_free(document);
}

static void each_copy_of_a_crowd_gets_a_name(void **state)
{
    (void)state;
    Writer xml = {0};
    for (int i = 0; i < 2000; i++)
        write_format(&xml, "<spawn name=\"%s\" actor=\"barrel\" at=\"2.5,2.5\"/>\n",
                     i ? "keg" : "keg-3");
    write_u8(&xml, 0);
    Document *document = lawn((const char *)xml.data);
    MapEdit edit = edit_of(document);
    Clipping clipping = {0};
    region_copy(&edit, (Region){{2, 2, 1, 1}, 0, 1}, &clipping);
    region_paste(&edit, &clipping, (Destination){5, 5});
    edit = edit_of(document);
    assert_int_equal(edit.map->spawns.count, 4001);
    for (int i = 2001; i < 4001; i++)
        assert_true(edit.map->spawns.items[i].has_own_name);
    clipping_free(&clipping);
    writer_free(&xml);
    document_free(document);
}

// ---- Stairs -------------------------------------------------------------------------------------

static Site along(Side way, int steps, int storey)
{
    return (Site){SIDE / 2 + side_dx(way) * steps, SIDE / 2 + side_dy(way) * steps, storey};
}

// Walks straight on from a square until it is in another, and returns the height of its feet there.
static double walk(Document *document, Site from, Side way, Site to)
{
    RcProblems problems = {0};
    Tag *me = tag_child(document_map_tag(document), "spawn");
    tag_set_point(me, "at", area_middle(area_of_site(from)));
    tag_set_storey(me, from.storey);
    tag_set_angle(me, 90 * (float)way);
    assert_no_problems(document);
    Game *game = drafter_open(document_drafter(document),
                              project_folder(document_project(document)), &problems);
    RcWorld *world = rc_world_new(game, 0, 2, 1, &problems);
    assert_non_null(world);
    RcActor player = {0};
    for (int tic = 0; tic < 700 && ((int)player.x != to.x || (int)player.y != to.y); tic++) {
        rc_world_step(world, &(RcCommand){.advance = RC_WALK}, 1);
        player = rc_world_player(world);
    }
    if ((int)player.x != to.x || (int)player.y != to.y)
        fail_msg("stuck at %g,%g in\n%s", player.x, player.y,
                 contents_of(document, "game.xml").data);
    for (int tic = 0; tic < 35; tic++)
        rc_world_step(world, &(RcCommand){0}, 1);
    double z = rc_world_player(world).z;
    rc_world_free(world);
    drafter_close(document_drafter(document), game);
    problems_clear(&problems);
    return z;
}

typedef enum { TO_A_STOREY, TO_A_TERRACE, TO_A_WALL, GOALS } Goal;

// What is to be climbed starts three squares from the middle. Returns its height.
static double build_goal(Document *document, Goal goal, Side way, Color floor)
{
    Site near = along(way, 3, 0), far = along(way, 6, 0);
    Rect area = area_between(site_beside(site_beside(near, way + 1), way + 1),
                             site_beside(site_beside(far, way + 3), way + 3));
    MapEdit edit = edit_of(document);
    if (goal == TO_A_STOREY) {
        cells_paint_area(&edit, map_area(edit.map), 1, (Paint){floor});
        return 1.25;
    }
    if (goal == TO_A_WALL) {
        cells_paint_area(&edit, area, 0, (Paint){STONE, true});
        return 1;
    }
    heights_raise(&edit, area, 0, HEIGHT_CEILING, FIXED(0.9));
    heights_raise(&edit, area, 0, HEIGHT_FLOOR, FIXED(0.9));
    return 0.9;
}

static void try_stairs(Goal goal, Side way, Color floor, bool goes_down, int length)
{
    Document *document = yard(plain_png(&arena, SIDE, SIDE, floor),
                              goal == TO_A_STOREY ? "<storey image=\"up.png\" z=\"1.25\"/>" : "");
    double height = build_goal(document, goal, way, floor);
    MapEdit edit = edit_of(document);
    int storey = goes_down && goal == TO_A_STOREY;
    Site low = site_beside(along(way, 3 - length, storey), way + 1), high = along(way, 3, storey);
    Stairs stairs = goes_down ? stairs_between(&edit, high, low) : stairs_between(&edit, low, high);
    assert_true(stairs.count >= 3);
    stairs_lay(&edit, stairs);
    assert_float_equal(walk(document, along(way, -6, 0), way, along(way, 3, 0)), height, 0.01);
    document_free(document);
}

static void stairs_can_be_climbed(void **state)
{
    (void)state;
    for (Side way = 0; way < SIDES; way++) {
        for (int i = 0; i < 4 * GOALS; i++) {
            Goal goal = (Goal)(i / 4);
            try_stairs(goal, way, i & 1 && goal != TO_A_WALL ? HALL : GRASS, i & 2,
                       (way + i / 2) % 2 ? 2 : 7);
        }
    }
}

static void stairs_do_not_back_into_a_wall(void **state)
{
    (void)state;
    Document *document = lawn("<heights area=\"12,0,3,24\" floor-z=\"1\"/>");
    MapEdit edit = edit_of(document);
    cells_paint_area(&edit, (Rect){8, 2, 1, 20}, 0, (Paint){STONE, true});
    edit = edit_of(document);
    assert_int_equal(stairs_between(&edit, (Site){10, 5}, (Site){12, 5}).count, 0);
    assert_int_equal(stairs_between(&edit, (Site){10, 0}, (Site){12, 0}).count, 3);
    document_free(document);
}

static void stairs_down_open_a_wall_at_their_foot(void **state)
{
    (void)state;
    Document *document = lawn("<storey image=\"up.png\" z=\"1.25\"/>");
    build_goal(document, TO_A_STOREY, SIDE_EAST, GRASS);
    MapEdit edit = edit_of(document);
    cells_paint_area(&edit, (Rect){8, 2, 1, 20}, 0, (Paint){STONE, true});
    edit = edit_of(document);
    stairs_lay(&edit, stairs_between(&edit, (Site){14, 5, 1}, (Site){8, 5, 1}));
    assert_float_equal(walk(document, (Site){15, 5, 1}, SIDE_WEST, (Site){6, 5}), 0, 0.01);
    document_free(document);
}

static void a_lift_leads_to_the_storey_above(void **state)
{
    (void)state;
    Document *document =
        yard(plain_png(&arena, SIDE, SIDE, HALL), "<storey image=\"up.png\" z=\"1.25\"/>");
    build_goal(document, TO_A_STOREY, SIDE_EAST, HALL);
    MapEdit edit = edit_of(document);
    cells_paint_area(&edit, (Rect){8, 2, 1, 20}, 0, (Paint){STONE, true});
    edit = edit_of(document);
    assert_non_null(lift_build(&edit, (Rect){7, 5, 1, 1}, 0, FIXED(1.25)));
    assert_float_equal(walk(document, (Site){5, 5}, SIDE_EAST, (Site){10, 5}), 1.25, 0.01);
    document_free(document);
}

static void a_link_opens_a_wall_upstairs(void **state)
{
    (void)state;
    Document *document = lawn("<storey image=\"up.png\" z=\"1.25\"/>");
    build_goal(document, TO_A_STOREY, SIDE_EAST, GRASS);
    MapEdit edit = edit_of(document);
    cells_paint_area(&edit, (Rect){8, 2, 1, 20}, 1, (Paint){STONE, true});
    edit = edit_of(document);
    assert_non_null(link_make(&edit, NULL, (Site){6, 5, 1}, (Site){8, 5, 1}));
    assert_float_equal(walk(document, (Site){4, 5, 1}, SIDE_EAST, (Site){10, 5}), 1.25, 0.01);
    document_free(document);
}

static void a_lift_may_be_very_large(void **state)
{
    (void)state;
    enum { WIDE = 300 };
    Document *document = yard(plain_png(&arena, WIDE, WIDE, GRASS), "");
    MapEdit edit = edit_of(document);
    storey_add(&edit);
    edit = edit_of(document);
    cells_paint_area(&edit, map_area(edit.map), 1, (Paint){HALL});
    edit = edit_of(document);
    assert_non_null(lift_build(&edit, (Rect){2, 2, WIDE - 2, WIDE - 2}, 0, FIXED(1.25)));
    assert_no_problems(document);
    document_free(document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(painting_keeps_a_palette),
        cmocka_unit_test(a_palette_that_overflows_gives_way),
        cmocka_unit_test(an_inherited_colour_paints_nothing),
        cmocka_unit_test(an_effect_does_not_take_its_triggers_storey),
        cmocka_unit_test(things_turn_with_their_region),
        cmocka_unit_test(every_kind_of_height_moves_with_its_region),
        cmocka_unit_test(each_try_of_a_drag_starts_afresh),
        cmocka_unit_test(a_map_in_a_folder_grows_and_gets_a_follower),
        cmocka_unit_test(only_the_layer_with_the_tile_is_painted),
        cmocka_unit_test(broken_xml_holds_edits_up_and_loses_no_ids),
        cmocka_unit_test(bundled_games_take_a_new_map_and_storey),
        cmocka_unit_test(a_crowd_of_pixels_is_painted_under),
        cmocka_unit_test(each_copy_of_a_crowd_gets_a_name),
        cmocka_unit_test(stairs_can_be_climbed),
        cmocka_unit_test(stairs_do_not_back_into_a_wall),
        cmocka_unit_test(stairs_down_open_a_wall_at_their_foot),
        cmocka_unit_test(a_lift_leads_to_the_storey_above),
        cmocka_unit_test(a_link_opens_a_wall_upstairs),
        cmocka_unit_test(a_lift_may_be_very_large)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_clear(&arena);
    return failures;
}
