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
        cmocka_unit_test_setup_teardown(trying_skies_leaves_only_the_last, start, end),
        cmocka_unit_test_setup_teardown(a_sound_is_heard_and_made_the_music, start, end),
        cmocka_unit_test_setup_teardown(only_what_is_not_in_use_is_deleted, start, end),
        cmocka_unit_test_setup_teardown(broken_definitions_still_show, start, end),
        cmocka_unit_test_setup_teardown(a_dropped_sheet_becomes_the_next_monster, start, end),
        cmocka_unit_test_setup_teardown(many_files_are_one_step, start, end),
        cmocka_unit_test_setup_teardown(a_file_of_the_same_name_can_replace_the_old, start, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
