// The tour says only what is true of what is shown, in any game, and its words fit any window.
#include <string.h>

#include "author/png.h"
#include "lab/desk.h"
#include "lab/screen/screen.h"
#include "lab/tour.h"

enum { ONE_RAY, MISSED_CORNERS = 2, FISHEYE = 5 };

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

static void go(Desk *desk, int stop)
{
    tour_go(desk->lab, stop);
    desk_look(desk);
}

static void do_task(Desk *desk, ControlId id)
{
    Lab *lab = desk->lab;
    if (id == NO_CONTROL)
        desk_click(desk, plan_to_screen(&lab->view, vec_along(lab->fan.lens.eye, (Vec){0, 1}, -2)));
    else if (control_specs[id].kind == CONTROL_SLIDER)
        desk_slide(desk, id, id == SLIDER_RAYS ? 1.1F : 0.2F);
    else if (control_specs[id].kind == CONTROL_CHOICE)
        desk_slide(desk, id, 0.9F);
    else
        desk_press(desk, id, id == BUTTON_STEP_ON ? 150 : id == BUTTON_FORWARD ? 70 : 1);
}

static void leave_pictures(Desk *desk, const char *name)
{
    static const int sizes[][2] = {{640, 360}, {360, 640}, {1280, 720}};
    const char *folder = getenv("RAYCASTLE_TEST_PICTURES");
    for (int i = 0; folder && i < COUNT_OF(sizes); i++) {
        RcFrame frame = {desk->pixels, sizes[i][0], sizes[i][1], sizes[i][0]};
        desk->lab->view.zoom = 0;
        lab_draw(desk->lab, frame);
        png_save_frame(arena_format(&desk->rig.arena, "%s/tour-%s-%d-%02d.png", folder, name,
                                    frame.width, desk->lab->tour.stop + 1),
                       frame, &(RcProblems){0});
    }
}

// The first flat map of Brimstone or Moonfish, or else the first.
static Desk *desk_among_walls(RcGame *game)
{
    int flat = max_int(rc_game_find_map(game, "gatehouse"), rc_game_find_map(game, "crater"));
    return desk_open_on(game, max_int(flat, 0));
}

static void take_tour(RcGame *game, const char *name, bool is_on_first_map)
{
    Desk *desk = is_on_first_map ? desk_open(game) : desk_among_walls(game);
    Lab *lab = desk->lab;
    lab->is_frozen = true;
    desk_press(desk, BUTTON_TOUR, 1);
    for (const TourStop *stop = tour_stops; stop < tour_stops + tour_length; stop++) {
        assert_int_equal(lab->tour.stop, stop - tour_stops);
        leave_pictures(desk, name);
        assert_string_equal(tour_remark(lab), stop->task);
        if (stop->scene && !stop->scene(&lab->fan))
            fail_msg("%s has nothing to show for \"%s\"", name, stop->title);
        do_task(desk, stop->control);
        assert_string_equal(tour_remark(lab), stop->moral);
        desk_press(desk, BUTTON_TOUR_NEXT, 1);
    }
    assert_int_equal(lab->tour.stop, NO_TOUR);
    leave_pictures(desk, name);
    desk_close(desk);
}

static void each_stop_shows_its_point_and_its_task_can_be_done(void **state)
{
    (void)state;
    const char *const games[] = {"lab", "starter", "brimstone", "moonfish"};
    for (int i = 0; i < COUNT_OF(games); i++)
        take_tour(test_open_game(games[i]), games[i], false);
    take_tour(test_open_game("brimstone"), "battlements", true);
    if (getenv("RAYCASTLE_TEST_DATA"))
        take_tour(test_open_original("shareware", NULL), "wolfenstein", true);
}

static void a_moral_goes_when_its_task_is_undone(void **state)
{
    Desk *desk = *state;
    for (int stop = 1; stop < tour_length - 1; stop++) {
        go(desk, stop);
        do_task(desk, tour_stops[stop].control);
        assert_true(tour_is_done(desk->lab));
        desk->lab->setup = tour_stops[stop].setup;
        desk->lab->chosen.step = 0;
        desk_look(desk);
        assert_string_equal(tour_remark(desk->lab), tour_stops[stop].task);
    }
}

// As the ray goes on, rows only ever close; and the last that are open are the picture's sky.
static void check_intervals(Desk *desk)
{
    Lab *lab = desk->lab;
    desk_look(desk);
    Interval open[MOST_INTERVALS];
    bool was_open[DESK_HEIGHT];
    int rows = lab->fan.lens.height;
    memset(was_open, true, sizeof was_open);
    for (int step = 0; step <= lab->relief.steps; step++) {
        bool is_open[DESK_HEIGHT] = {0};
        int count = relief_open(&lab->relief, relief_depth(&lab->relief, step), open);
        assert_true(step || (count == 1 && open->top == 0 && open->end == rows));
        for (const Interval *each = open; each < open + count; each++)
            memset(is_open + each->top, true, each->end - each->top);
        for (int row = 0; row < rows; row++)
            assert_true(was_open[row] || !is_open[row]);
        memcpy(was_open, is_open, sizeof is_open);
    }
    FOR_EACH (const Piece, piece, lab->relief.pieces)
        assert_true(piece->veil || was_open[piece->top] == (piece->kind == PIECE_SKY));
}

static void open_intervals_only_shrink_on_any_map(void **state)
{
    (void)state;
    const char *const games[] = {"lab", "brimstone", TOWN};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Desk *desk = desk_open(test_open_game(games[i]));
        go(desk, tour_length - 2);
        assert_true(lab_shows_heights(desk->lab));
        for (int turn = 0; turn < 24; turn++) {
            edit_turn_player(desk->lab, (float)turn * 15);
            check_intervals(desk);
        }
        desk_close(desk);
    }
}

static void the_tour_can_be_taken_on_a_map_with_heights(void **state)
{
    (void)state;
    Desk *desk = desk_open(test_open_game(TOWN));
    for (int stop = 0; stop < tour_length; stop++) {
        go(desk, stop);
        assert_int_equal(lab_player(desk->lab)->pose.z, 0);
        assert_true(stop >= FISHEYE ||
                    tour_stops[stop].scene(&desk->lab->fan)); // no wall is wide enough for that
    }
    go(desk, tour_length);
    assert_true(lab_shows_heights(desk->lab));
    desk_fiddle(desk, 1, 1500);
    desk_close(desk);
}

static void walking_away_is_not_called_coming_nearer(void **state)
{
    Desk *desk = *state;
    go(desk, ONE_RAY);
    desk_press(desk, BUTTON_BACK, 100);
    assert_false(tour_is_done(desk->lab));
}

static float spread_of_depths(const Fan *fan)
{
    float least = INFINITY, most = 0;
    for (int i = 0; i < fan->lens.rays; i++)
        least = fminf(least, fan->rays[i].depth), most = fmaxf(most, fan->rays[i].depth);
    return most / least - 1;
}

static void the_graph_is_called_level_only_while_it_is(void **state)
{
    (void)state;
    const char *const games[] = {"brimstone", "moonfish"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Desk *desk = desk_among_walls(test_open_game(games[i]));
        go(desk, FISHEYE);
        do_task(desk, SWITCH_FISHEYE);
        leave_pictures(desk, arena_format(&desk->rig.arena, "level-%s", games[i]));
        for (int turns = 0; turns < 8; turns++) {
            bool is_level = spread_of_depths(&desk->lab->fan) < 0.01F;
            assert_string_equal(tour_remark(desk->lab), is_level ? tour_stops[FISHEYE].moral
                                                                 : tour_stops[FISHEYE].otherwise);
            desk_press(desk, BUTTON_TURN_LEFT, 17);
        }
        desk_close(desk);
    }
}

static void the_counts_of_steps_are_the_same_whichever_method_is_chosen(void **state)
{
    Desk *desk = *state;
    Lab *lab = desk->lab;
    uint32_t seed = 1;
    go(desk, MISSED_CORNERS);
    for (int i = 0; i < 500; i++) {
        Fan fans[2];
        for (lab->setup.method = 0; lab->setup.method < 2; lab->setup.method++) {
            assert_true(lab_look(lab));
            fans[lab->setup.method] = lab->fan;
        }
        assert_int_equal(fans[METHOD_DDA].march_steps, fans[METHOD_MARCH].march_steps);
        assert_int_equal(fans[METHOD_DDA].dda_steps, fans[METHOD_MARCH].dda_steps);
        float x = (float)random_between(&seed, 100, 1700) / 100;
        edit_move(lab, lab_player(lab), (Vec){x, (float)random_between(&seed, 100, 900) / 100});
        edit_turn_player(lab, (float)random_between(&seed, 0, 359));
        lab->setup.step = (float)random_between(&seed, 1, 100) / 100;
    }
}

// How much of a column of the graph differs from the card behind it.
static int height_in_graph(Desk *desk)
{
    RcFrame frame = desk_look(desk);
    Box graph = desk->lab->layout.graph;
    int height = 0, x = (int)(graph.x + graph.width * 0.7F);
    for (int y = (int)graph.y; y < (int)(graph.y + graph.height); y++)
        height += frame.pixels[y * frame.stride + x] != CARD;
    return height;
}

static void the_graph_only_falls_as_the_wall_comes_nearer(void **state)
{
    Desk *desk = *state;
    go(desk, ONE_RAY);
    int first = height_in_graph(desk), last = first;
    for (int i = 0; i < 20; i++) {
        desk_press(desk, BUTTON_FORWARD, 10);
        assert_true(height_in_graph(desk) <= last);
        last = height_in_graph(desk);
    }
    assert_true(last < first / 2);
}

static void expect_fit(const Ink *ink, Type type, const char *text, float room)
{
    if (ink_text_width(ink, type, text) > room)
        fail_msg("\"%s\" does not fit at %dx%d", text, ink->frame.width, ink->frame.height);
}

static void expect_labels_to_fit(Lab *lab, const Ink *ink)
{
    for (ControlId id = SLIDER_FOV; id < CONTROLS; id++) {
        Control control = panel_control(lab, id);
        float track = control_track(&control).width;
        if (control.box.width <= 0)
            continue;
        expect_fit(ink, control.kind < CONTROL_CHIP ? TYPE_BODY : TYPE_BOLD, control.label,
                   control.kind < CONTROL_SWITCH ? control.label_width : control.box.width);
        for (int i = 0; control.kind == CONTROL_CHOICE && i < control.choice_count; i++)
            expect_fit(ink, TYPE_BOLD, control.choices[i], track / (float)control.choice_count);
    }
}

static void expect_lesson_to_fit(const Lab *lab, const Ink *ink, const TourStop *stop)
{
    const char *remarks[] = {stop->task, stop->moral, stop->otherwise};
    for (int i = 0; i < COUNT_OF(remarks) && remarks[i]; i++) {
        if (lesson_draw(ink, lab->layout.lesson, stop->text, remarks[i], i == 1) >
            lab->layout.lesson.height + 4)
            fail_msg("\"%s\" is too long at %dx%d", stop->title, ink->frame.width,
                     ink->frame.height);
    }
}

static void words_are_readable_and_fit_their_boxes(void **state)
{
    static const int sizes[][2] = {{640, 360},  {360, 640},   {390, 844},  {844, 390}, {667, 375},
                                   {800, 500},  {640, 480},   {800, 600},  {600, 800}, {720, 540},
                                   {960, 540},  {1024, 768},  {768, 1024}, {960, 900}, {500, 950},
                                   {1280, 720}, {1920, 1080}, {3840, 2160}};
    Lab *lab = ((Desk *)*state)->lab;
    for (int i = 0; i < COUNT_OF(sizes) * CARDS * 2; i++) {
        const int *size = sizes[i / (CARDS * 2)];
        bool is_touring = i / CARDS % 2;
        lab->layout = lab_layout(size[0], size[1], 1, is_touring, i % CARDS);
        Ink ink = {{NULL, size[0], size[1]}, .scale = lab->layout.scale, .letters = &lab->letters};
        assert_true(lab->layout.scale >= 0.75F);
        assert_true(lab->layout.controls[BUTTON_CLOSE].width > 0);
        expect_labels_to_fit(lab, &ink);
        for (int stop = 0; is_touring && stop < tour_length; stop++)
            expect_lesson_to_fit(lab, &ink, &tour_stops[stop]);
    }
}

static void on_a_small_screen_each_stop_brings_up_its_control(void **state)
{
    Desk *desk = *state;
    for (int stop = 0; stop < tour_length - 1; stop++) {
        tour_go(desk->lab, stop);
        desk_check_frame(desk, 360, 640);
        assert_true(desk->lab->layout.controls[tour_stops[stop].control].width > 0);
    }
}

static void the_way_back_works_on_the_tour_too(void **state)
{
    Desk *desk = *state;
    desk_press(desk, BUTTON_TOUR, 1);
    assert_string_equal(panel_control(desk->lab, BUTTON_CLOSE).label, "Back to game");
    desk_press(desk, BUTTON_CLOSE, 1);
    assert_string_equal(rig_screen(&desk->rig), "play");
}

static void a_key_that_walks_is_not_named_for_a_switch(void **state)
{
    Desk *desk = *state;
    desk_point(desk, box_centre(desk->lab->layout.controls[SWITCH_FISHEYE]));
    uint64_t with_key = desk_hash(desk, desk->lab->layout.footer);
    bindings_add(&desk->rig.settings.bindings, VERB_RIGHT, control_specs[SWITCH_FISHEYE].key);
    keymap_refresh(desk->rig.app);
    assert_int_not_equal(desk_hash(desk, desk->lab->layout.footer), with_key);
    rig_tap(&desk->rig, control_specs[SWITCH_FISHEYE].key);
    assert_true(desk->lab->setup.corrects);
}

int main(void)
{
#define IN_LAB(test) cmocka_unit_test_setup_teardown(test, open_lab, close_lab)
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stop_shows_its_point_and_its_task_can_be_done),
        IN_LAB(a_moral_goes_when_its_task_is_undone),
        IN_LAB(walking_away_is_not_called_coming_nearer),
        cmocka_unit_test(the_graph_is_called_level_only_while_it_is),
        IN_LAB(the_counts_of_steps_are_the_same_whichever_method_is_chosen),
        IN_LAB(the_graph_only_falls_as_the_wall_comes_nearer),
        IN_LAB(words_are_readable_and_fit_their_boxes),
        IN_LAB(on_a_small_screen_each_stop_brings_up_its_control),
        IN_LAB(the_way_back_works_on_the_tour_too),
        IN_LAB(a_key_that_walks_is_not_named_for_a_switch),
        IN_LAB(open_intervals_only_shrink_on_any_map),
        IN_LAB(the_tour_can_be_taken_on_a_map_with_heights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
