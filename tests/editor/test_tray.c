// The tray and the importer's dialog, worked by pointing.
#include <string.h>

#include "editor/views/importer/importer.h"
#include "editor/views/tray/tray.h"
#include "support/maker.h"

static Maker maker;
static Editor *editor;

static int start(void **state)
{
    (void)state;
    maker_open(&maker, "templates/empty");
    editor = maker.editor;
    return 0;
}

static int end(void **state)
{
    (void)state;
    maker_end(&maker);
    return 0;
}

static bool shows(const char *name)
{
    maker_look(&maker, NULL);
    return gui_find(&editor->gui, name).width > 0;
}

static void point_at(const char *name)
{
    assert_true(shows(name));
    maker_point(&maker, box_centre(gui_find(&editor->gui, name)));
}

static void choose_from_menu(const char *ware, const char *item)
{
    point_at(ware);
    maker_tap(&maker, KEY_MOUSE_RIGHT);
    maker_wait(&maker, 1);
    maker_press(&maker, item);
}

static Tag *definition(const char *element, const char *name)
{
    return document_definition(editor->document, element, name);
}

static const char *of_map(const char *attribute)
{
    return tag_get(document_map_tag(editor->document), attribute);
}

static const char *last_step(void)
{
    return project_undo_label(document_project(editor->document));
}

static void drop(const char *shelf_file, const char *name)
{
    Arena *arena = &maker.rig.arena;
    editor_drop(editor, name,
                test_read_file(arena, path_join(arena, BUNDLED_FOLDER "/shelf", shelf_file)));
    maker_wait(&maker, 0.1F);
}

static void each_kind_has_a_choice_at_once(void **state)
{
    (void)state;
    assert_string_equal(tray_tile(editor, STOCK_WALLS)->id.name, "stone");
    assert_string_equal(tray_tile(editor, STOCK_FLOORS)->id.name, "hall");
    assert_string_equal(tray_tile(editor, STOCK_DOORS)->id.name, "door");
    for (Stock stock = STOCK_MONSTERS; stock <= STOCK_LAMPS; stock++)
        assert_false(tray_actor(editor, stock)->is_player ||
                     tray_actor(editor, stock)->is_projectile);
}

static void the_shelfs_is_copied_when_it_is_first_used(void **state)
{
    (void)state;
    maker_press(&maker, "brick");
    assert_null(last_step());
    maker_click(&maker, maker_on_plan(&maker, 15, 14));
    assert_string_equal(maker_tile(&maker, 15, 14, 0), "brick");
    maker_command(&maker, 'z');
    assert_null(last_step());
    assert_null(definition("tile", "brick"));
    assert_string_equal(tray_tile(editor, STOCK_WALLS)->id.name, "brick");
}

static void a_choice_outlasts_its_name(void **state)
{
    (void)state;
    point_at("brick");
    maker_tap(&maker, KEY_MOUSE_LEFT);
    maker_tap(&maker, KEY_MOUSE_LEFT);
    assert_ptr_equal(document_tag(editor->document, editor->inspected),
                     definition("tile", "brick"));
    tag_set(definition("tile", "brick"), "name", "red-wall");
    document_end_step(editor->document, "Rename", false);
    assert_string_equal(tray_tile(editor, STOCK_WALLS)->id.name, "red-wall");
}

static void the_strip_scrolls_and_is_searched(void **state)
{
    (void)state;
    assert_false(shows("console"));
    maker_wheel(&maker, box_centre(gui_find(&editor->gui, "stone")), -30);
    assert_true(shows("console") && !shows("stone"));
    maker_press(&maker, "Search the tray");
    maker_type(&maker, "Gold k");
    assert_false(shows("gold-door"));
    maker_press(&maker, "gold-key");
    assert_string_equal(tray_actor(editor, tray_stock(editor))->id.name, "gold-key");
    maker_press(&maker, "Items");
    assert_true(shows("potion"));
}

static float place_of(const char *name)
{
    assert_true(shows(name));
    return gui_find(&editor->gui, name).x;
}

static void define(const char *xml)
{
    assert_non_null(document_define(editor->document, xml));
    document_end_step(editor->document, "Define", false);
}

// As on opening the game again.
static void reopen_tray(void)
{
    tray_free(editor->tray);
    editor->tray = tray_new();
}

static void nothing_changes_its_place(void **state)
{
    (void)state;
    static const char *const names[] = {"exit", "door", "red-door", "gate", "switch", "bars"};
    float places[COUNT_OF(names)];
    maker_press(&maker, "Doors");
    for (int i = 0; i < COUNT_OF(names); i++)
        places[i] = place_of(names[i]);
    for (int round = 0; round < 6; round++) {
        if (round < 2) {
            maker_press(&maker, round ? "red-door" : "gate");
            maker_click_tile(&maker, 15 + 2 * round, 18);
            assert_string_equal(maker_tile(&maker, 15 + 2 * round, 18, 0),
                                round ? "red-door-hall" : "gate-hall");
        } else if (round == 2) {
            define("<tile name='hatch' shape='door' wall='#806040'/>");
        } else if (round == 3) {
            tag_set(definition("tile", "exit"), "prompt", "go"); // no longer the shelf's
            document_end_step(editor->document, "Change", false);
        } else {
            while ((round == 4 ? document_undo : document_redo)(editor->document))
                maker_look(&maker, NULL);
        }
        for (int i = 0; i < COUNT_OF(names); i++)
            assert_float_equal(place_of(names[i]), places[i], 0);
    }
    maker_wheel(&maker, box_centre(gui_find(&editor->gui, "door")), -30);
    assert_true(place_of("pillar") < place_of("hatch") &&
                place_of("hatch") < place_of("gate-hall"));
    maker_look(&maker, "tray-end");
}

static void what_tools_derive_comes_last_but_a_makers_own_does_not(void **state)
{
    (void)state;
    define("<tile name='stone-hall-2' like='stone' floor='#404040'/>");
    define("<tile name='stone-cracked' like='stone' wall='#404040'/>");
    reopen_tray();
    assert_true(place_of("stone-cracked") < place_of("brick") && !shows("stone-hall-2"));
    tray_choose_tag(editor, definition("tile", "stone-hall-2"));
    assert_true(place_of("console") < place_of("stone-hall-2"));
}

static void the_search_reads_descriptions(void **state)
{
    (void)state;
    maker_press(&maker, "Search the tray");
    maker_type(&maker, "Pond");
    assert_true(shows("water") && !shows("grass"));
}

static void a_sky_brings_its_light(void **state)
{
    (void)state;
    maker_press(&maker, "Skies");
    maker_press(&maker, "sky-night");
    assert_string_equal(of_map("ambient"), "#586078");
    assert_non_null(strstr(editor->notice, "ambient light"));
    maker_look(&maker, "night");
    maker_command(&maker, 'z');
    assert_string_equal(of_map("ambient"), "#d0ccd0");
    assert_null(last_step());
    maker_command(&maker, 'y');
    maker_press(&maker, "sky-day"); // the game's own copy
    assert_string_equal(of_map("ambient"), "#d0ccd0");
}

static void trying_skies_leaves_only_the_last(void **state)
{
    (void)state;
    maker_press(&maker, "Skies");
    assert_true(shows("sky-night"));
    Box place = gui_find(&editor->gui, "sky-night");
    maker_press(&maker, "sky-night");
    assert_true(shows("sky-night") && gui_find(&editor->gui, "sky-night").x == place.x);
    maker_press(&maker, "sky-fire");
    assert_string_equal(of_map("sky"), "sky-fire");
    assert_null(definition("image", "sky-night"));
    maker_command(&maker, 'z');
    assert_null(last_step());
}

static void a_sound_is_heard_and_made_the_music(void **state)
{
    (void)state;
    maker_press(&maker, "Sounds");
    maker_press(&maker, "music-danger");
    int16_t samples[2 * 8192];
    editor_mix(editor, samples, COUNT_OF(samples) / 2);
    assert_memory_not_equal(samples, (int16_t[COUNT_OF(samples)]){0}, sizeof samples);
    assert_null(last_step());
    maker_press(&maker, "Make it the music");
    assert_string_equal(of_map("music"), "music-danger");
    maker_press(&maker, "This map's music");
    assert_null(of_map("music"));
}

static void only_what_is_not_in_use_is_deleted(void **state)
{
    (void)state;
    choose_from_menu("stone", "Delete");
    assert_non_null(definition("tile", "stone"));
    assert_non_null(strstr(editor->notice, "the map \"level-1\""));
    choose_from_menu("stone", "Duplicate");
    assert_string_equal(tray_tile(editor, STOCK_WALLS)->id.name, "stone-2");
    choose_from_menu("stone-2", "Delete");
    assert_null(definition("tile", "stone-2"));
    assert_string_equal(tray_tile(editor, STOCK_WALLS)->id.name, "stone");
}

static void broken_definitions_still_show(void **state)
{
    (void)state;
    static const char *const kinds[] = {"Floors", "Doors", "Monsters", "People", "Items",
                                        "Props",  "Lamps", "Skies",    "Sounds", "Walls"};
    static const char *const broken[] = {
        "<tile name='a' wall='no.png'/>",
        "<tile name='b' floor='no' ceiling='no'/>",
        "<tile name='c' shape='door' key='no'/>",
        "<actor name='d' sprite='no.png'/>",
        "<actor name='e'><animation name='walk' sprite='wand' directions='7'/></actor>",
        "<actor name='f'><pickup><give what='no'/></pickup></actor>",
        "<actor name='g'><trigger on='use'><talk conversation='no'/></trigger></actor>",
        "<image name='sky-h' file='no.png' cells='2,2'/>",
        "<sound name='i'/>"};
    for (int i = 0; i < COUNT_OF(broken); i++)
        document_define(editor->document, broken[i]);
    document_end_step(editor->document, "Break", false);
    reopen_tray(); // so that they come first
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        maker_press(&maker, kinds[i]);
        for (const char *const *name =
                 (const char *[]){"a", "b", "c", "d", "e", "f", "g", "sky-h", "i", NULL};
             *name; name++) {
            if (shows(*name))
                maker_press(&maker, *name);
        }
    }
    assert_true(shows("a"));
    editor_write(editor, "game.xml", (Bytes){(const uint8_t *)"<game", 5});
    assert_true(shows("stone"));
    assert_null(tray_take_tile(editor, STOCK_DOORS));
}

static void a_dropped_sheet_becomes_the_next_monster(void **state)
{
    (void)state;
    drop("sprites/slime.png", "Green Blob.PNG");
    assert_true(importer_is_moving(editor));
    maker_press(&maker, "Die");
    Box sheet = gui_find(&editor->gui, "The sheet");
    maker_drag(&maker, (Vec){sheet.x + sheet.width - 5, sheet.y + 5},
               (Vec){sheet.x + sheet.width * 0.8F, sheet.y + 5});
    maker_press(&maker, "Speed up");
    maker_press(&maker, "Speed up");
    maker_look(&maker, "import");
    maker_press(&maker, "Name of the import");
    maker_command(&maker, 'a');
    maker_type(&maker, "Ooze");
    maker_tap(&maker, KEY_ENTER);
    assert_non_null(strstr(maker_text(&maker, "game.xml"),
                           "name=\"die\" sprite=\"ooze:6-7\" frame-time=\"0.1\""));
    maker_click(&maker, maker_on_plan(&maker, 15, 14));
    assert_non_null(strstr(maker_text(&maker, "game.xml"), "<spawn actor=\"ooze\""));
    assert_int_equal(document_problems(editor->document)->list.count, 0);
}

static void a_wall_that_is_not_square_is_taken_all_the_same(void **state)
{
    (void)state;
    drop("skies/dusk.png", "wide.png");
    maker_press(&maker, "Wall");
    maker_look(&maker, "squeezed");
    maker_press(&maker, "Add");
    assert_true(shows("wide")); // at the end, and scrolled to
}

static void many_files_are_one_step(void **state)
{
    (void)state;
    drop("textures/brick.png", "a.png");
    drop("game.xml", "notes.txt");
    assert_non_null(strstr(editor->notice, "notes.txt cannot be used"));
    editor_drop(editor, "cut.png", (Bytes){(const uint8_t *)"\x89PNG\r\n", 6});
    drop("textures/slate.png", "b.png");
    drop("sounds/key.wav", "c.wav");
    maker_press(&maker, "Floor");
    maker_press(&maker, "Add all 4");
    assert_non_null(strstr(editor->notice, "cut.png cannot be used"));
    assert_string_equal(tag_get(definition("tile", "b"), "ceiling"),
                        tag_get(definition("tile", "hall"), "ceiling"));
    assert_non_null(definition("sound", "c"));
    assert_false(gui_is_covered(&editor->gui));
    maker_command(&maker, 'z');
    assert_null(last_step());
}

static void a_file_of_the_same_name_can_replace_the_old(void **state)
{
    (void)state;
    drop("textures/brick.png", "Stone.png");
    drop("textures/brick.png", "other.png");
    maker_press(&maker, "Replace");
    const ProjectFile *brick = project_find(document_project(editor->shelf), "textures/brick.png");
    assert_memory_equal(editor_read(editor, "textures/stone.png").data, brick->contents.data,
                        brick->contents.size);
    assert_true(shows("Add") && !shows("Replace"));
    maker_tap(&maker, KEY_ESCAPE);
    assert_false(shows("Add"));
    assert_string_equal(last_step(), "Replace textures/stone.png");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(each_kind_has_a_choice_at_once, start, end),
        cmocka_unit_test_setup_teardown(the_shelfs_is_copied_when_it_is_first_used, start, end),
        cmocka_unit_test_setup_teardown(a_choice_outlasts_its_name, start, end),
        cmocka_unit_test_setup_teardown(the_strip_scrolls_and_is_searched, start, end),
        cmocka_unit_test_setup_teardown(nothing_changes_its_place, start, end),
        cmocka_unit_test_setup_teardown(what_tools_derive_comes_last_but_a_makers_own_does_not,
                                        start, end),
        cmocka_unit_test_setup_teardown(the_search_reads_descriptions, start, end),
        cmocka_unit_test_setup_teardown(a_sky_brings_its_light, start, end),
        cmocka_unit_test_setup_teardown(trying_skies_leaves_only_the_last, start, end),
        cmocka_unit_test_setup_teardown(a_sound_is_heard_and_made_the_music, start, end),
        cmocka_unit_test_setup_teardown(only_what_is_not_in_use_is_deleted, start, end),
        cmocka_unit_test_setup_teardown(broken_definitions_still_show, start, end),
        cmocka_unit_test_setup_teardown(a_dropped_sheet_becomes_the_next_monster, start, end),
        cmocka_unit_test_setup_teardown(a_wall_that_is_not_square_is_taken_all_the_same, start,
                                        end),
        cmocka_unit_test_setup_teardown(many_files_are_one_step, start, end),
        cmocka_unit_test_setup_teardown(a_file_of_the_same_name_can_replace_the_old, start, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
