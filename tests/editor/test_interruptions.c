// The workspace when files change under it, and on maps that its tools cannot change.
#include <string.h>

#include "author/png.h"
#include "support/maker.h"

static void open_room(Maker *maker)
{
    maker_open(maker, "templates/empty");
    maker_press(maker, "Close the guide");
}

static void drag(Maker *maker, int x, int y, int to_x, int to_y)
{
    maker_drag(maker, maker_on_plan(maker, x, y), maker_on_plan(maker, to_x, to_y));
}

static void write_text(Maker *maker, const char *text)
{
    editor_write(maker->editor, "game.xml", (Bytes){(const uint8_t *)text, strlen(text)});
    maker_wait(maker, 0.1F);
}

static const char *replaced(Maker *maker, const char *old, const char *fresh)
{
    const char *text = maker_text(maker, "game.xml"), *at = strstr(text, old);
    assert_non_null(at);
    return arena_format(&maker->rig.arena, "%.*s%s%s", (int)(at - text), text, fresh,
                        at + strlen(old));
}

static void a_drag_ends_when_the_map_shrinks_under_it(void **state)
{
    (void)state;
    Maker maker;
    Writer png = {0};
    open_room(&maker);
    maker_point(&maker, maker_on_plan(&maker, 22, 20));
    maker_key(&maker, KEY_MOUSE_LEFT, true);
    assert_true(png_write_image(&png, &(Image){&(Color){0xff5c7830}, 1, 1, 1}));
    editor_take_outside(maker.editor, (RcFile){"maps/level-1.png", png.data, png.size});
    maker_wait(&maker, 0.1F);
    maker_look(&maker, NULL);
    assert_int_equal(document_map(maker.editor->document)->width, 1);
    assert_false(maker.editor->workspace->stroke.is_active);
    maker_key(&maker, KEY_MOUSE_LEFT, false);
    writer_free(&png);
    maker_end(&maker);
}

static void a_drag_does_not_outlast_its_map(void **state)
{
    (void)state;
    Maker maker;
    open_room(&maker);
    maker_press(&maker, "Rectangle");
    maker_point(&maker, maker_on_plan(&maker, 8, 8));
    maker_key(&maker, KEY_MOUSE_LEFT, true);
    write_text(&maker, replaced(&maker, "maps/level-1.png", "maps/level-.png"));
    maker_key(&maker, KEY_MOUSE_LEFT, false);
    maker_command(&maker, 'z');
    assert_non_null(document_map(maker.editor->document));
    maker_end(&maker);
}

static void a_drag_is_stored_when_another_map_is_gone_to(void **state)
{
    (void)state;
    Maker maker;
    open_room(&maker);
    write_text(&maker, replaced(&maker, "</game>", "<map name=\"two\" like=\"level-1\"/></game>"));
    maker_press(&maker, "Rectangle");
    maker_point(&maker, maker_on_plan(&maker, 8, 8));
    maker_key(&maker, KEY_MOUSE_LEFT, true);
    editor_go_to_tag(maker.editor, document_definition(maker.editor->document, "map", "two"));
    maker_key(&maker, KEY_MOUSE_LEFT, false);
    for (int i = 0; i < 3; i++)
        maker_wait(&maker, 2);
    assert_true(editor_is_stored(maker.editor));
    maker_end(&maker);
}

static void a_selection_goes_with_its_storey(void **state)
{
    (void)state;
    Maker maker;
    open_room(&maker);
    const char *flat = maker_text(&maker, "game.xml");
    maker_press(&maker, "Add a storey");
    drag(&maker, 14, 14, 14, 14);
    assert_int_equal(maker.editor->workspace->selection.region.storey, 1);
    write_text(&maker, flat);
    assert_int_equal(maker.editor->workspace->selection.region.area.width, 0);
    maker_end(&maker);
}

static void a_slip_in_the_text_leaves_the_eye_where_it_is(void **state)
{
    (void)state;
    Maker maker;
    open_room(&maker);
    const char *sound = maker_text(&maker, "game.xml");
    workspace_stand_at(maker.editor, (Vec){3, 4}, 0);
    write_text(&maker, replaced(&maker, "</game>", "</gam"));
    write_text(&maker, sound);
    assert_float_equal(workspace_eye(maker.editor).at.x, 3, 0);
    maker_end(&maker);
}

static void assert_refused(Maker *maker, const char *reason)
{
    if (!strstr(maker->editor->notice, reason))
        fail_msg("it says \"%s\"", maker->editor->notice);
    assert_null(project_undo_label(document_project(maker->editor->document)));
    *maker->editor->notice = 0;
}

static void a_region_of_a_tiled_map_stays_whole(void **state)
{
    (void)state;
    Maker maker;
    maker_open(&maker, SOURCE_FOLDER "/tests/compatibility/1/keep");
    editor_go_to_tag(maker.editor, document_definition(maker.editor->document, "map", "garden"));
    maker_look(&maker, NULL);
    drag(&maker, 0, 0, 2, 2);
    drag(&maker, 2, 1, 4, 1);
    assert_refused(&maker, "Tiled");
    maker_tap(&maker, KEY_LETTER('m'));
    assert_refused(&maker, "Tiled");
    maker_command(&maker, 'd');
    assert_refused(&maker, "Tiled");
    maker_tap(&maker, KEY_DELETE);
    assert_refused(&maker, "Tiled");
    maker_end(&maker);
}

static void the_classic_rules_get_no_heights(void **state)
{
    (void)state;
    static const char xml[] = "<game rules=\"classic\"><tile name=\"floor\" color=\"#010203\"/>"
                              "<map name=\"one\" image=\"one.png\"/></game>";
    Color pixels[8 * 8];
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = 0xff010203;
    Writer png = {0};
    assert_true(png_write_image(&png, &(Image){pixels, 8, 8, 8}));
    Maker maker;
    maker_open_files(
        &maker, (RcFile[]){{"game.xml", xml, strlen(xml)}, {"one.png", png.data, png.size}}, 2);
    maker_press(&maker, "Stairs");
    drag(&maker, 1, 3, 5, 3);
    assert_refused(&maker, "classic rules");
    maker_press(&maker, "Heights");
    drag(&maker, 1, 3, 5, 3);
    maker_press(&maker, "Raise the floor");
    assert_refused(&maker, "classic rules");
    writer_free(&png);
    maker_end(&maker);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_ends_when_the_map_shrinks_under_it),
        cmocka_unit_test(a_drag_does_not_outlast_its_map),
        cmocka_unit_test(a_drag_is_stored_when_another_map_is_gone_to),
        cmocka_unit_test(a_selection_goes_with_its_storey),
        cmocka_unit_test(a_slip_in_the_text_leaves_the_eye_where_it_is),
        cmocka_unit_test(a_region_of_a_tiled_map_stays_whole),
        cmocka_unit_test(the_classic_rules_get_no_heights)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
