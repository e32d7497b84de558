// The lab in an app, worked by pointer and keys as a learner would.
#include "lab/desk.h"
#include "lab/screen/screen.h"
#include "rules/rule_sets.h"
#include "world/snapshot.h"

static int open_lab(void **state)
{
    *state = desk_open(test_open_game("lab"));
    return 0;
}

static int close_lab(void **state)
{
    desk_close(*state);
    return 0;
}

static void sliders_follow_pointer_wheel_and_keys(void **state)
{
    Desk *desk = *state;
    const Setup *setup = &desk->lab->setup;
    desk_slide(desk, SLIDER_FOV, 0.5F);
    assert_float_equal(setup->fov, 90, 0);
    rig_tap(&desk->rig, KEY_WHEEL_UP);
    assert_float_equal(setup->fov, 94, 0);
    desk_slide(desk, SLIDER_RAYS, -1);
    assert_int_equal(desk->lab->fan.lens.rays, 1);

    Pose before = lab_player(desk->lab)->pose;
    rig_tap(&desk->rig, KEY_TAB);
    rig_tap(&desk->rig, KEY_DOWN);
    rig_tap(&desk->rig, KEY_RIGHT);
    assert_float_equal(setup->rays, 2, 0);
    rig_hold(&desk->rig, KEY_RIGHT, 300);
    desk_look(desk);
    assert_int_equal(desk->lab->fan.lens.rays, desk->lab->fan.lens.width);
    assert_memory_equal(&lab_player(desk->lab)->pose, &before, sizeof before);

    rig_tap(&desk->rig, KEY_ESCAPE);
    rig_hold(&desk->rig, KEY_RIGHT, 20);
    assert_true(lab_player(desk->lab)->pose.angle < before.angle);
}

static void every_switch_changes_the_picture(void **state)
{
    Desk *desk = *state;
    desk->lab->is_frozen = true;
    for (ControlId id = CHOICE_SPACING; id <= SWITCH_DEPTH; id++) {
        desk->lab->setup = USUAL_SETUP;
        uint64_t usual = desk_hash(desk, desk->lab->layout.picture);
        rig_tap(&desk->rig, control_specs[id].key);
        assert_int_not_equal(desk_hash(desk, desk->lab->layout.picture), usual);
    }
}

static void pointing_chooses_the_same_ray_in_both_views(void **state)
{
    Desk *desk = *state;
    Lab *lab = desk->lab;
    desk_slide(desk, SLIDER_RAYS, 0.5F);
    int rays = lab->fan.lens.rays;
    for (int ray = 0; ray < rays; ray += 5) {
        Box picture = lab->layout.picture;
        desk_point(desk, (Vec){picture.x + picture.width * ((float)ray + 0.5F) / (float)rays,
                               box_centre(picture).y});
        assert_int_equal(lab_chosen_index(lab), ray);
        lab_choose_ray(lab, rays / 2 + 1);
        desk_point(desk, plan_to_screen(&lab->view, vec_along(lab->fan.lens.eye,
                                                              lab->fan.rays[ray].direction, 2.2F)));
        assert_int_equal(lab_chosen_index(lab), ray);
    }
    desk_click(desk, box_centre(lab->layout.picture));
    int pinned = lab_chosen_index(lab);
    desk_point(desk, (Vec){lab->layout.picture.x + 9, box_centre(lab->layout.picture).y});
    assert_int_equal(lab_chosen_index(lab), pinned);
}

static void clicks_and_drags_edit_a_copy(void **state)
{
    Desk *desk = *state;
    Lab *lab = desk->lab;
    uint64_t hash = snapshot_hash(rig_world(&desk->rig));
    desk_click(desk, plan_to_screen(&lab->view, (Vec){6.5F, 2.5F}));
    assert_int_equal(world_tile(lab->world, 6, 2)->shape, SHAPE_BLOCK);
    desk_click(desk, plan_to_screen(&lab->view, (Vec){7.5F, 3.5F}));
    assert_int_equal(world_tile(lab->world, 7, 3)->shape, SHAPE_OPEN);
    desk_click(desk, plan_to_screen(&lab->view, (Vec){14.5F, 3.5F}));
    assert_int_equal(lab->world->doors.items->mode, DOOR_OPENING);

    desk_drag(desk, plan_to_screen(&lab->view, (Vec){10.4F, 7.2F}),
              plan_to_screen(&lab->view, (Vec){12, 2}));
    assert_float_equal(rc_world_actor(lab->world, 2).x, 12, 0.05);
    desk_drag(desk, plan_to_screen(&lab->view, lab->fan.lens.eye),
              plan_to_screen(&lab->view, (Vec){8, 2}));
    assert_float_equal(lab->fan.lens.eye.y, 2, 0.05);
    desk_drag(desk, map_heading_handle(lab), plan_to_screen(&lab->view, (Vec){8, 9}));
    assert_float_equal(lab->fan.lens.heading, 270, 1);

    desk_press(desk, BUTTON_RESET, 1);
    assert_int_equal(world_tile(lab->world, 7, 3)->shape, SHAPE_BLOCK);
    assert_int_equal(snapshot_hash(rig_world(&desk->rig)), hash);
    rig_tap(&desk->rig, KEY_ESCAPE);
    assert_string_equal(rig_screen(&desk->rig), "play");
    assert_int_equal(world_tile(rig_world(&desk->rig), 6, 2)->shape, SHAPE_OPEN);
}

static void a_finger_can_walk_turn_zoom_and_pan(void **state)
{
    Desk *desk = *state;
    Lab *lab = desk->lab;
    Lens before = lab->fan.lens;
    desk_press(desk, BUTTON_FORWARD, 35);
    assert_float_equal(vec_length(vec_between(before.eye, lab->fan.lens.eye)), 1.1, 0.1);
    desk_press(desk, BUTTON_TURN_LEFT, 20);
    assert_float_equal(lab->fan.lens.heading - before.heading, 30, 2);
    Hitscan shot = lab->world->last_hitscan;
    assert_memory_equal(&shot.from, &shot.to, sizeof shot.to); // a press is not the fire button

    float zoom = lab->view.zoom;
    desk_press(desk, BUTTON_ZOOM_IN, 1);
    assert_true(lab->view.zoom > zoom);
    desk_drag(desk, plan_to_screen(&lab->view, (Vec){6.5F, 2.5F}), box_centre(lab->layout.map));
    assert_float_equal(lab->view.centre.x, 6.5, 0.05);
    assert_int_equal(lab->edits, 0);
}

static void the_overlays_show_the_knight_coming(void **state)
{
    Desk *desk = *state;
    Lab *lab = desk->lab;
    const Probe *probe = probe_for(lab->world);
    const Actor *knight = pool_at(&lab->world->actors, 4);
    assert_true(probe->insight(lab->world, knight).thinks);
    assert_false(probe->insight(lab->world, knight).has_enemy);
    desk_click(desk, plan_to_screen(&lab->view, (Vec){14.5F, 3.5F}));
    rig_wait(&desk->rig, 70);
    desk_press(desk, BUTTON_FIRE, 10);
    rig_wait(&desk->rig, 20);
    assert_true(probe->insight(lab->world, knight).has_enemy);
    Point path[32];
    int length = probe->path(lab->world, knight, path, COUNT_OF(path)), steps[2];
    assert_in_range(length, 2, 31);
    assert_memory_equal(&path[length - 1], &lab_player(lab)->pose.at, sizeof(Point));
    probe->field(lab->world, (Rect){13, 8, 2, 1}, steps);
    assert_true(steps[0] == 7 && steps[1] == UNREACHED);
    desk_check_overlays(desk);
}

static void extremes_and_odd_sizes_fill_the_frame(void **state)
{
    static const int sizes[][2] = {{1, 1}, {3, 900}, {900, 3}, {320, 200}, {390, 844}, {800, 600}};
    Desk *desk = *state;
    for (int extremes = 0; extremes < 16; extremes++) {
        for (int i = 0; i < 4; i++)
            panel_slide(desk->lab, SLIDER_FOV + i, (float)(extremes >> i & 1));
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            desk->lab->setup.method = i % 2;
            desk_check_frame(desk, sizes[i][0], sizes[i][1]);
        }
    }
}

static void a_player_in_a_wall_sees_that_wall(void **state)
{
    Desk *desk = *state;
    Lab *lab = desk->lab;
    desk_drag(desk, plan_to_screen(&lab->view, lab->fan.lens.eye),
              plan_to_screen(&lab->view, (Vec){9.5F, 0.5F}));
    for (lab->setup.method = 0; lab->setup.method < 2; lab->setup.method++) {
        RcFrame frame = desk_look(desk);
        Vec at = box_centre(lab->layout.picture);
        assert_int_equal(
            frame.pixels[((int)at.y - 60) * frame.stride + (int)at.x],
            color_dim(lab->tile_colors[world_tile(lab->world, 9, 0)->id.index], FULL / 4));
    }
}

static void a_map_with_no_walls_ends_at_its_edge(void **state)
{
    (void)state;
    Desk *desk = desk_open(test_make_game(
        "<game title='Bare'><tile name='ground' color='46,46,46' floor='#555555'/>"
        "<actor name='hero' controller='player' health='100'/>"
        "<map name='bare' image='map.png'><spawn actor='hero' at='1.5,1.5'/></map></game>",
        "......\n......\n......\n"));
    Lab *lab = desk->lab;
    const FanRay *ahead = &lab->fan.rays[lab->fan.lens.rays / 2];
    assert_true(ahead->impact.found && ahead->impact.tile == OUTSIDE);
    assert_float_equal(ahead->depth, 4.5, 0.001);
    desk_click(desk, plan_to_screen(&lab->view, (Vec){4.5F, 0.5F}));
    assert_int_equal(lab->edits, 0);
    desk_slide(desk, SLIDER_RANGE, 0);
    assert_false(lab->fan.rays->impact.found);
    desk_check_frame(desk, 800, 600);
    desk_close(desk);
}

static void no_fiddling_reaches_the_game(void **state)
{
    desk_fiddle(*state, 1, 1500);
}

int main(void)
{
#define IN_LAB(test) cmocka_unit_test_setup_teardown(test, open_lab, close_lab)
    const struct CMUnitTest tests[] = {
        IN_LAB(sliders_follow_pointer_wheel_and_keys),
        IN_LAB(every_switch_changes_the_picture),
        IN_LAB(pointing_chooses_the_same_ray_in_both_views),
        IN_LAB(clicks_and_drags_edit_a_copy),
        IN_LAB(a_finger_can_walk_turn_zoom_and_pan),
        IN_LAB(the_overlays_show_the_knight_coming),
        IN_LAB(extremes_and_odd_sizes_fill_the_frame),
        IN_LAB(a_player_in_a_wall_sees_that_wall),
        cmocka_unit_test(a_map_with_no_walls_ends_at_its_edge),
        IN_LAB(no_fiddling_reaches_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
