// The workspace's tools, worked by pointer and keys on the empty template. Its room is from 12,12
// to 19,18, with a doorway at 19,15, and its player stands at 13,15 facing east.
#include <string.h>

#include "editor/trial.h"
#include "support/games.h"
#include "support/maker.h"

static int open_room(void **state)
{
    static Maker maker;
    maker_open(&maker, "templates/empty");
    maker_press(&maker, "Close the guide");
    *state = &maker;
    return 0;
}

static int close_room(void **state)
{
    maker_end(*state);
    return 0;
}

static void assert_tile(Maker *maker, int x, int y, const char *name)
{
    assert_string_equal(maker_tile(maker, x, y, 0), name);
}

static void assert_says(Maker *maker, const char *xml)
{
    if (!strstr(maker_text(maker, "game.xml"), xml))
        fail_msg("game.xml lacks %s:\n%s", xml, maker_text(maker, "game.xml"));
}

static void assert_sound(Maker *maker)
{
    RcProblems problems = {0};
    rc_game_close(maker_reopen(maker, &problems));
    assert_string_equal(test_problem_text(&maker->rig.arena, &problems), "");
    problems_clear(&problems);
}

static float height_at(Maker *maker, int x, int y, HeightKind kind)
{
    MapEdit edit;
    assert_true(map_edit_begin(&edit, maker->editor->document));
    return fixed_to_float(height_of(&edit, (Site){x, y}, kind));
}

static void draws_shapes(void **state)
{
    Maker *maker = *state;
    maker_press(maker, "Pencil");
    maker_drag_tiles(maker, 7, 8, 10, 8);
    maker_press(maker, "Line");
    maker_drag_tiles(maker, 7, 10, 9, 12);
    maker_press(maker, "Rectangle");
    maker_drag_tiles(maker, 22, 8, 24, 9);
    for (int x = 7; x <= 10; x++)
        assert_tile(maker, x, 8, "stone");
    assert_tile(maker, 8, 11, "stone");
    assert_tile(maker, 9, 10, "grass");
    assert_tile(maker, 24, 9, "stone");
    assert_tile(maker, 25, 9, "grass");
    maker_press(maker, "Eraser");
    maker_click_tile(maker, 8, 8);
    assert_tile(maker, 8, 8, "grass");
    maker_choose(maker, "Floors", "water");
    maker_press(maker, "Fill");
    maker_click_tile(maker, 15, 14);
    assert_tile(maker, 18, 17, "water");
    assert_tile(maker, 21, 15, "grass");
    assert_sound(maker);
}

static void a_room_keeps_the_doorway_of_its_neighbour(void **state)
{
    Maker *maker = *state;
    maker_choose(maker, "Walls", "brick");
    maker_press(maker, "Room");
    maker_drag_tiles(maker, 19, 12, 24, 18);
    assert_tile(maker, 19, 15, "hall");
    assert_tile(maker, 19, 14, "stone");
    assert_tile(maker, 24, 15, "brick");
    assert_tile(maker, 22, 14, "hall");
    maker_drag_tiles(maker, 19, 12, 24, 18);
    assert_tile(maker, 19, 14, "brick");
}

static void a_drag_leaves_only_its_last_shape(void **state)
{
    Maker *maker = *state;
    maker_press(maker, "Rectangle");
    maker_point(maker, maker_on_plan(maker, 7, 7));
    maker_key(maker, KEY_MOUSE_LEFT, true);
    maker_point(maker, maker_on_plan(maker, 10, 10));
    assert_tile(maker, 10, 10, "stone");
    maker_point(maker, maker_on_plan(maker, 8, 8));
    assert_tile(maker, 10, 10, "grass");
    maker_tap(maker, KEY_ESCAPE);
    maker_key(maker, KEY_MOUSE_LEFT, false);
    assert_tile(maker, 7, 7, "grass");
    assert_null(project_undo_label(document_project(maker->editor->document)));
}

static void builds_no_wall_on_an_actor(void **state)
{
    Maker *maker = *state;
    maker_press(maker, "Rectangle");
    maker_drag_tiles(maker, 13, 13, 14, 17);
    assert_tile(maker, 13, 14, "stone");
    assert_tile(maker, 13, 15, "hall");
    assert_sound(maker);
}

static void one_edit_changes_one_line(void **state)
{
    Maker *maker = *state;
    const char *before = maker_text(maker, "game.xml");
    maker_drag_tiles(maker, 16, 15, 17, 13);
    const char *after = maker_text(maker, "game.xml");
    size_t at = (size_t)(strstr(before, "16.5,15.5") - before);
    assert_memory_equal(before, after, at);
    assert_memory_equal(after + at, "17.5,13.5", 9);
    assert_string_equal(before + at + 9, after + at + 9);
}

static void paints_one_surface_in_3d(void **state)
{
    Maker *maker = *state;
    maker_choose(maker, "Floors", "grass");
    maker_click(maker, maker_in_3d(maker, 16.5F, 14.5F, 0));
    maker_click(maker, maker_in_3d(maker, 16.5F, 16.5F, 0));
    assert_tile(maker, 16, 14, "grass-indoors");
    assert_tile(maker, 16, 16, "grass-indoors");
    maker_click(maker, maker_in_3d(maker, 17.5F, 16.5F, 1));
    assert_tile(maker, 17, 16, "hall-grass");
    assert_says(maker, "like=\"hall\" ceiling=\"textures/grass.png\"/>");
    maker_choose(maker, "Floors", "hall");
    maker_click(maker, maker_in_3d(maker, 16.5F, 14.5F, 0));
    assert_tile(maker, 16, 14, "hall");
    maker_choose(maker, "Walls", "brick");
    maker_click(maker, maker_in_3d(maker, 19, 14.5F, 0.5F));
    assert_tile(maker, 19, 14, "brick");
    assert_sound(maker);
}

static void the_wheel_raises_what_is_pointed_at(void **state)
{
    Maker *maker = *state;
    const char *before = maker_text(maker, "game.xml");
    Vec floor = maker_in_3d(maker, 15.5F, 16.2F, 0);
    maker_wheel(maker, floor, 2);
    assert_says(maker, "<heights area=\"15,16\" floor-z=\"0.5\"/>");
    maker_wheel(maker, floor, 5);
    assert_float_equal(height_at(maker, 15, 16, HEIGHT_FLOOR), 1, 0); // and not through the ceiling
    maker_wheel(maker, floor, -4);
    assert_string_equal(maker_text(maker, "game.xml"), before);
    maker_wheel(maker, maker_in_3d(maker, 19, 13.5F, 0.5F), 1);
    assert_float_equal(height_at(maker, 19, 13, HEIGHT_TOP), 1.25F, 0);
    maker_wheel(maker, maker_in_3d(maker, 17.5F, 16.5F, 1), 1);
    assert_float_equal(height_at(maker, 17, 16, HEIGHT_CEILING), 1.25F, 0);
    assert_sound(maker);
}

static void drags_an_actor_in_3d(void **state)
{
    Maker *maker = *state;
    maker_choose(maker, "Props", "barrel");
    maker_click(maker, maker_in_3d(maker, 15.5F, 15.5F, 0));
    assert_says(maker, "<spawn actor=\"barrel\" at=\"15.5,15.5\"/>");
    maker_press(maker, "Select");
    Vec foot = maker_in_3d(maker, 15.5F, 15.5F, 0), top = maker_in_3d(maker, 15.5F, 15.5F, 0.25F);
    maker_drag(maker, top,
               vec_along(maker_in_3d(maker, 16.5F, 14.5F, 0), vec_between(foot, top), 1));
    assert_says(maker, "<spawn actor=\"barrel\" at=\"16.5,14.5\"/>");
}

static void drags_and_raises_a_light_in_3d(void **state)
{
    Maker *maker = *state;
    maker_press(maker, "Light");
    maker_click(maker, maker_in_3d(maker, 15.5F, 14.5F, 0));
    maker_press(maker, "Select");
    Vec foot = maker_in_3d(maker, 15.5F, 14.5F, 0), bulb = maker_in_3d(maker, 15.5F, 14.5F, 0.5F);
    maker_drag(maker, bulb,
               vec_along(maker_in_3d(maker, 16.5F, 16.5F, 0), vec_between(foot, bulb), 1));
    assert_says(maker, "<light at=\"16.5,16.5\"");
    maker_wheel(maker, maker_in_3d(maker, 16.5F, 16.5F, 0.5F), -1);
    assert_says(maker, " z=\"0.25\"/>");
}

static void type_height(Maker *maker, const char *field, const char *text)
{
    maker_press(maker, field);
    maker_type(maker, text);
    maker_tap(maker, KEY_ENTER);
}

static void a_typed_height_levels_the_selection(void **state)
{
    Maker *maker = *state;
    maker_press(maker, "Heights");
    maker_click_tile(maker, 17, 13);
    maker_press(maker, "Raise the floor");
    maker_drag_tiles(maker, 17, 12, 18, 14);
    maker_look(maker, "uneven");
    type_height(maker, "Floor height", " -1.5");
    type_height(maker, "Wall height", "4");
    assert_says(maker, "<heights area=\"17,13,2,2\" floor-z=\"-1.5\"/>");
    assert_float_equal(height_at(maker, 18, 12, HEIGHT_TOP), 4, 0);
    type_height(maker, "Floor height", "tall");
    type_height(maker, "Floor height", "65");
    assert_float_equal(height_at(maker, 17, 13, HEIGHT_FLOOR), -1.5F, 0);
    assert_sound(maker);
    maker_command(maker, 'z');
    maker_command(maker, 'z');
    assert_float_equal(height_at(maker, 17, 13, HEIGHT_FLOOR), 0.25F, 0);
}

static void a_moved_region_takes_everything_along(void **state)
{
    Maker *maker = *state;
    maker_press(maker, "Heights");
    maker_drag_tiles(maker, 17, 13, 18, 13);
    maker_press(maker, "Raise the floor");
    maker_press(maker, "Select");
    maker_tap(maker, KEY_ESCAPE);
    maker_drag_tiles(maker, 12, 12, 19, 18);
    maker_drag_tiles(maker, 14, 17, 16, 18);
    assert_tile(maker, 12, 12, "grass");
    assert_tile(maker, 18, 13, "exit");
    assert_says(maker, "actor=\"hero\" at=\"15.5,16.5\"");
    assert_says(maker, "<heights area=\"19,14,2,1\" floor-z=\"0.25\"/>");
    maker_press(maker, "Mirror");
    assert_tile(maker, 17, 13, "exit");
    assert_says(maker, "actor=\"hero\" at=\"20.5,16.5\" angle=\"180\"");
    assert_float_equal(height_at(maker, 15, 14, HEIGHT_FLOOR), 0.25F, 0);
    maker_press(maker, "Turn");
    assert_says(maker, "angle=\"90\"");
    assert_sound(maker);
    maker_command(maker, 'z');
    assert_tile(maker, 17, 13, "exit");
    maker_command(maker, 'z');
    assert_tile(maker, 18, 13, "exit");
    maker_command(maker, 'z');
    assert_tile(maker, 16, 12, "exit");
}

static void a_pasted_region_leaves_no_hole(void **state)
{
    Maker *maker = *state;
    maker_drag_tiles(maker, 15, 12, 17, 15);
    maker_command(maker, 'c');
    maker_point(maker, maker_on_plan(maker, 12, 18));
    maker_command(maker, 'v');
    assert_tile(maker, 12, 16, "exit");
    maker_drag_tiles(maker, 12, 18, 7, 9);
    assert_tile(maker, 7, 7, "exit");
    assert_tile(maker, 12, 16, "stone");
    assert_says(maker, "actor=\"chandelier\" at=\"7.5,10.5\"");
    assert_says(maker, "actor=\"chandelier\" at=\"16.5,15.5\"");
}

static void links_a_switch_and_a_key_to_doors(void **state)
{
    Maker *maker = *state;
    maker_choose(maker, "Doors", "door");
    maker_click_tile(maker, 19, 15);
    maker_click_tile(maker, 15, 18);
    maker_press(maker, "switch");
    maker_click_tile(maker, 19, 13);
    maker_choose(maker, "Items", "gold-key");
    maker_click_tile(maker, 14, 13);
    maker_press(maker, "Link");
    maker_drag_tiles(maker, 19, 13, 19, 15);
    assert_says(maker, "<open area=\"19,15\"/>");
    assert_tile(maker, 19, 15, "door-hall-remote");
    maker_click_tile(maker, 14, 13);
    maker_click_tile(maker, 15, 18);
    assert_says(maker, "key=\"gold-key\"");
    assert_tile(maker, 15, 18, "door-hall-gold-key");
    maker_look(maker, "keys");
    maker_press(maker, "Select");
    maker_drag_tiles(maker, 19, 13, 17, 12);
    assert_tile(maker, 17, 12, "switch");
    assert_tile(maker, 19, 13, "stone");
    assert_says(maker, "area=\"17,12\"");
    maker_look(maker, "links");
    assert_sound(maker);
}

static void gives_a_round_and_a_conversation(void **state)
{
    Maker *maker = *state;
    maker_choose(maker, "People", "guard");
    maker_click_tile(maker, 22, 12);
    maker_click_tile(maker, 22, 20);
    maker_press(maker, "Route");
    maker_click_tile(maker, 22, 12);
    maker_click_tile(maker, 25, 12);
    maker_click_tile(maker, 25, 16);
    assert_says(maker, "<waypoint at=\"25.5,16.5\"/>");
    maker_press(maker, "Talk");
    maker_click_tile(maker, 22, 12);
    assert_true(
        tag_is(document_tag(maker->editor->document, maker->editor->inspected), "conversation"));
    assert_says(maker, "<spawn actor=\"guard\" at=\"22.5,20.5\"/>");
    maker_look(maker, "conversation");
    assert_sound(maker);
}

static void walk(Maker *maker, float seconds)
{
    maker_key(maker, KEY_LETTER('w'), true);
    for (int tic = 0; tic < (int)(seconds * TICS_PER_SECOND); tic++)
        maker_wait(maker, 1.0F / TICS_PER_SECOND);
    maker_key(maker, KEY_LETTER('w'), false);
}

static void the_eye_walks_up_to_walls_and_flies_through_them(void **state)
{
    Maker *maker = *state;
    maker_press(maker, "Pencil");
    maker_click_tile(maker, 19, 15);
    maker_press(maker, "Walk");
    walk(maker, 3);
    assert_in_range((int)workspace_eye(maker->editor).at.x, 18, 18);
    maker_press(maker, "Walk");
    walk(maker, 1);
    assert_true(workspace_eye(maker->editor).at.x > 20);
}

static void stairs_can_be_climbed_to_a_new_storey(void **state)
{
    Maker *maker = *state;
    maker_press(maker, "Add a storey");
    maker_press(maker, "Room");
    maker_drag_tiles(maker, 12, 12, 20, 18);
    maker_press(maker, "Down a storey");
    maker_press(maker, "Stairs");
    maker_drag_tiles(maker, 14, 15, 19, 15);
    assert_string_equal(maker_tile(maker, 16, 15, 1), "");
    maker_look(maker, "stairs");
    assert_sound(maker);
    maker_tap(maker, KEY_F(5));
    assert_non_null(maker->editor->trial);
    walk(maker, 4);
    maker_tap(maker, KEY_F(5));
    assert_null(maker->editor->trial);
    assert_int_equal(maker->editor->storey, 1);
    assert_true(workspace_eye(maker->editor).at.x > 19);
}

static void a_pool_upstairs_fits_over_a_room(void **state)
{
    Maker *maker = *state;
    maker_press(maker, "Add a storey");
    assert_int_equal(map_storeys(document_map(maker->editor->document)), 2);
    maker_choose(maker, "Floors", "water");
    maker_click_tile(maker, 15, 14);
    assert_string_equal(maker_tile(maker, 15, 14, 1), "water-upstairs");
    assert_sound(maker);
}

static void the_guide_follows_what_is_done(void **state)
{
    Maker *maker = *state;
    const int *step = &maker->editor->workspace->guide_step;
    maker_tap(maker, KEY_F(1));
    maker_choose(maker, "Monsters", "imp");
    maker_click_tile(maker, 22, 14);
    assert_int_equal(*step, 0);
    maker_press(maker, "Room");
    maker_drag_tiles(maker, 19, 12, 24, 18);
    assert_int_equal(*step, 1);
    maker_press(maker, "Doors");
    maker_click_tile(maker, 19, 15);
    assert_int_equal(*step, 3);
    maker_press(maker, "exit");
    maker_click_tile(maker, 24, 15);
    maker_press(maker, "Play");
    maker_tap(maker, KEY_F(5));
    assert_int_equal(*step, 5);
    for (int i = 0; i < 3; i++)
        maker_press(maker, "Skip");
    maker_press(maker, "Done");
    assert_int_equal(*step, -1);
    assert_sound(maker);
}

static void adds_and_resizes_a_map(void **state)
{
    Maker *maker = *state;
    maker_press(maker, "Maps");
    maker_press(maker, "Add a map");
    assert_string_equal(document_map(maker->editor->document)->id.name, "level-2");
    maker_press(maker, "Maps");
    maker_press(maker, "Resize this map…");
    maker_type(maker, "48");
    maker_press(maker, "Resize");
    assert_int_equal(document_map(maker->editor->document)->width, 48);
    assert_tile(maker, 47, 31, "grass");
    assert_sound(maker);
}

static void what_is_being_typed_is_stored_before_closing(void **state)
{
    Maker *maker = *state;
    maker_press(maker, "Title");
    maker_command(maker, 'a');
    maker_type(maker, "Half a thought");
    RcProblems problems = {0};
    RcGame *game = maker_reopen(maker, &problems);
    assert_string_equal(game->maps.items->title, "Half a thought");
    rc_game_close(game);
}

static void an_actor_that_is_a_pixel_becomes_a_spawn_only_when_moved(void **state)
{
    (void)state;
    Maker maker;
    maker_open(&maker, "standard/template");
    const Thing *key = NULL;
    FOR_EACH (const Thing, thing, maker.editor->workspace->furniture.things)
        key = strcmp(thing->label, "key") == 0 ? thing : key;
    Site site = site_at(key ? key->at : (Vec){0}, 0);
    maker_click_tile(&maker, site.x, site.y);
    assert_null(project_undo_label(document_project(maker.editor->document)));
    maker_tap(&maker, KEY_LEFT);
    assert_says(&maker, "<spawn actor=\"key\"");
    assert_int_equal(document_map(maker.editor->document)->spawns.count,
                     maker.editor->workspace->furniture.things.count);
    assert_tile(&maker, site.x, site.y, "ground");
    assert_sound(&maker);
    maker_end(&maker);
}

static void level(Maker *maker, Rect area, const char *field, const char *height)
{
    maker_press(maker, "Heights");
    maker_drag_tiles(maker, area.x, area.y, area.x + area.width - 1, area.y + area.height - 1);
    type_height(maker, field, height);
}

static void builds_on_raised_ground(void **state)
{
    Maker *maker = *state;
    level(maker, (Rect){21, 8, 6, 8}, "Floor height", "2");
    level(maker, (Rect){22, 9, 1, 1}, "Floor height", "2.25");
    maker_press(maker, "Room");
    maker_drag_tiles(maker, 21, 8, 25, 12);
    assert_says(maker, "<heights area=\"22,9,3,3\" ceiling-z=\"3.25\"/>");
    assert_float_equal(height_at(maker, 25, 12, HEIGHT_TOP), 3.25F, 0);
    maker_press(maker, "Pencil");
    maker_drag_tiles(maker, 25, 14, 22, 14);
    assert_float_equal(height_at(maker, 25, 14, HEIGHT_TOP), 3, 0);
    assert_float_equal(height_at(maker, 22, 14, HEIGHT_TOP), 3, 0);
    maker_choose(maker, "Doors", "door");
    maker_click_tile(maker, 23, 12);
    assert_tile(maker, 23, 12, "door-hall");
    assert_float_equal(height_at(maker, 23, 12, HEIGHT_CEILING), 3, 0);
    assert_sound(maker);
    for (int i = 0; i < 3; i++)
        maker_command(maker, 'z');
    assert_null(strstr(maker_text(maker, "game.xml"), "top-z"));
}

static void a_wall_on_a_step_stays_under_the_ceiling(void **state)
{
    Maker *maker = *state;
    level(maker, (Rect){17, 13, 1, 1}, "Floor height", "0.5");
    maker_press(maker, "Pencil");
    maker_click_tile(maker, 17, 13);
    assert_tile(maker, 17, 13, "stone");
    assert_float_equal(height_at(maker, 17, 13, HEIGHT_TOP), 1, 0);
}

static void a_stroke_leaves_out_what_would_overlap_a_storey(void **state)
{
    Maker *maker = *state;
    level(maker, (Rect){14, 12, 1, 1}, "Wall height", "3");
    maker_press(maker, "Add a storey");
    maker_press(maker, "Rectangle");
    maker_drag_tiles(maker, 12, 12, 15, 13);
    assert_string_equal(maker_tile(maker, 13, 12, 1), "stone");
    assert_string_equal(maker_tile(maker, 14, 12, 1), "");
    assert_non_null(strstr(maker->editor->notice, "left out"));
    maker_press(maker, "Pencil");
    maker_drag_tiles(maker, 14, 10, 14, 14);
    assert_string_equal(maker_tile(maker, 14, 14, 1), "stone");
    assert_string_equal(maker_tile(maker, 14, 12, 1), "");
    assert_sound(maker);
}

// How high the last actor of that kind stands when the stored game begins.
static float start_height(Maker *maker, const char *name)
{
    RcProblems problems = {0};
    RcGame *game = maker_reopen(maker, &problems);
    assert_non_null(game);
    World *world = test_start(game, 0);
    float z = -1;
    FOR_EACH (Member *const, member, world->actors.order) {
        const Actor *actor = (const Actor *)*member;
        z = strcmp(actor->def->id.name, name) == 0 ? fixed_to_float(actor->pose.z) : z;
    }
    rc_world_free(world);
    rc_game_close(game);
    problems_clear(&problems);
    return z;
}

static void places_actors_on_walls_and_roofs(void **state)
{
    Maker *maker = *state;
    level(maker, (Rect){14, 12, 2, 1}, "Wall height", "3");
    maker_choose(maker, "Props", "barrel");
    maker_click_tile(maker, 14, 12);
    assert_says(maker, "<spawn actor=\"barrel\" at=\"14.5,12.5\" on-top=\"true\"/>");
    assert_float_equal(start_height(maker, "barrel"), 3, 0);
    maker_press(maker, "Select");
    maker_drag_tiles(maker, 14, 12, 13, 12);
    assert_float_equal(start_height(maker, "barrel"), 1, 0);
    maker_press(maker, "Add a storey");
    maker_choose(maker, "Monsters", "imp");
    maker_click_tile(maker, 23, 12);
    assert_null(strstr(maker_text(maker, "game.xml"), "<spawn actor=\"imp\""));
    maker_click_tile(maker, 17, 16);
    assert_float_equal(start_height(maker, "imp"), 1, 0);
    maker_click_tile(maker, 15, 12);
    assert_float_equal(start_height(maker, "imp"), 3, 0);
    maker_press(maker, "Light");
    maker_click_tile(maker, 23, 12);
    assert_says(maker, "<light at=\"23.5,12.5\" storey=\"1\"");
    assert_sound(maker);
}

static void places_the_start_on_a_roof_in_3d(void **state)
{
    Maker *maker = *state;
    maker_choose(maker, "People", "hero");
    maker_key(maker, KEY_LETTER('e'), true);
    for (int i = 0; i < 4; i++)
        maker_wait(maker, 0.1F);
    maker_key(maker, KEY_LETTER('e'), false);
    maker_click(maker, maker_in_3d(maker, 17.5F, 16.5F, 1));
    assert_float_equal(start_height(maker, "hero"), 1, 0);
    maker_click_tile(maker, 14, 14);
    assert_float_equal(start_height(maker, "hero"), 0, 0);
}

static void the_bar_sets_a_roof(void **state)
{
    Maker *maker = *state;
    level(maker, (Rect){12, 12, 3, 3}, "Ceiling height", "2");
    maker_look(maker, "roof");
    maker_press(maker, "Raise the roof");
    assert_says(maker, "<heights area=\"13,13,2,2\" ceiling-z=\"2\" top-z=\"2.25\"/>");
    type_height(maker, "Roof height", "6.25");
    type_height(maker, "Wall height", "4");
    assert_float_equal(height_at(maker, 13, 13, HEIGHT_ROOF), 6.25F, 0);
    type_height(maker, "Roof height", "0.5");
    assert_float_equal(height_at(maker, 13, 13, HEIGHT_ROOF), 2, 0);
    assert_float_equal(height_at(maker, 12, 13, HEIGHT_TOP), 4, 0);
    assert_sound(maker);
}

static void a_railing_rides_on_its_floor(void **state)
{
    Maker *maker = *state;
    maker_choose(maker, "Doors", "door");
    maker_click_tile(maker, 23, 10);
    level(maker, (Rect){23, 10, 1, 1}, "Wall height", "0.5");
    type_height(maker, "Floor height", "2");
    assert_float_equal(height_at(maker, 23, 10, HEIGHT_TOP), 2.5F, 0);
    maker_press(maker, "Lower the floor");
    assert_says(maker, "floor-z=\"1.75\" top-z=\"2.25\"/>");
    assert_sound(maker);
}

static void storeys_can_be_added_before_they_are_built_on(void **state)
{
    Maker *maker = *state;
    for (int i = 0; i < 3; i++)
        maker_press(maker, "Add a storey");
    assert_int_equal(maker->editor->storey, 3);
    assert_says(maker, "z=\"3.75\"");
    assert_sound(maker);
}

static void square_stairs_run_the_way_that_the_floors_differ(void **state)
{
    Maker *maker = *state;
    level(maker, (Rect){21, 8, 5, 1}, "Floor height", "1");
    maker_press(maker, "Stairs");
    maker_drag_tiles(maker, 21, 8, 25, 12);
    for (int x = 21; x <= 25; x++)
        assert_float_equal(height_at(maker, x, 9, HEIGHT_FLOOR), 0.75F, 0);
    assert_sound(maker);
}

#define IN_THE_ROOM(test) cmocka_unit_test_setup_teardown(test, open_room, close_room)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_THE_ROOM(draws_shapes),
        IN_THE_ROOM(a_room_keeps_the_doorway_of_its_neighbour),
        IN_THE_ROOM(a_drag_leaves_only_its_last_shape),
        IN_THE_ROOM(builds_no_wall_on_an_actor),
        IN_THE_ROOM(one_edit_changes_one_line),
        IN_THE_ROOM(paints_one_surface_in_3d),
        IN_THE_ROOM(the_wheel_raises_what_is_pointed_at),
        IN_THE_ROOM(drags_an_actor_in_3d),
        IN_THE_ROOM(drags_and_raises_a_light_in_3d),
        IN_THE_ROOM(the_eye_walks_up_to_walls_and_flies_through_them),
        IN_THE_ROOM(a_typed_height_levels_the_selection),
        IN_THE_ROOM(a_moved_region_takes_everything_along),
        IN_THE_ROOM(a_pasted_region_leaves_no_hole),
        IN_THE_ROOM(links_a_switch_and_a_key_to_doors),
        IN_THE_ROOM(gives_a_round_and_a_conversation),
        IN_THE_ROOM(stairs_can_be_climbed_to_a_new_storey),
        IN_THE_ROOM(a_pool_upstairs_fits_over_a_room),
        IN_THE_ROOM(the_guide_follows_what_is_done),
        IN_THE_ROOM(what_is_being_typed_is_stored_before_closing),
        IN_THE_ROOM(adds_and_resizes_a_map),
        cmocka_unit_test(an_actor_that_is_a_pixel_becomes_a_spawn_only_when_moved),
        IN_THE_ROOM(builds_on_raised_ground),
        IN_THE_ROOM(a_wall_on_a_step_stays_under_the_ceiling),
        IN_THE_ROOM(a_stroke_leaves_out_what_would_overlap_a_storey),
        IN_THE_ROOM(places_actors_on_walls_and_roofs),
        IN_THE_ROOM(places_the_start_on_a_roof_in_3d),
        IN_THE_ROOM(the_bar_sets_a_roof),
        IN_THE_ROOM(a_railing_rides_on_its_floor),
        IN_THE_ROOM(storeys_can_be_added_before_they_are_built_on),
        IN_THE_ROOM(square_stairs_run_the_way_that_the_floors_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
