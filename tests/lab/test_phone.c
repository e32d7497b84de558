// The lab under a finger, on the smallest phones, upright and on their sides.
#include "lab/screen/screen.h"
#include "lab/tour.h"
#include "support/hand.h"

typedef struct {
    Rig rig;
    Hand hand;
    Lab *lab;
} Phone;

static void on_each_phone(void (*check)(Phone *phone))
{
    const WindowShape windows[] = {PHONE,
                                   PHONE_SIDEWAYS,
                                   {1080, 1920, 3},
                                   {2001, 1125, 3},
                                   {780, 1688, 2, {0, 94, 780, 1526}},
                                   {1624, 750, 2, {88, 0, 1448, 708}}};
    RcGame *game = test_open_game("lab");
    for (int i = 0; i < COUNT_OF(windows); i++) {
        Phone phone = {0};
        rig_play(&phone.rig, game, 0);
        rig_tap(&phone.rig, KEY_LETTER('l'));
        phone.lab = top_page(phone.rig.app)->tool;
        phone.hand = hand_on(&phone.rig, windows[i], true);
        hand_draw(&phone.hand);
        check(&phone);
        rig_end(&phone.rig);
    }
    rc_game_close(game);
}

static Box in_pixels(const Phone *phone, Box box)
{
    float scale = phone->lab->layout.scale;
    return (Box){box.x * scale, box.y * scale, box.width * scale, box.height * scale};
}

// What there is to aim at: one part of a choice, or all of anything else.
static Box target(const Phone *phone, ControlId id, int part)
{
    Control control = panel_control(phone->lab, id);
    Box parts[MOST_CHOICES] = {control.box};
    assert_true(control.box.width > 0);
    if (control.kind == CONTROL_CHOICE)
        box_split_across(control_track(&control), 0, parts, control.choice_count);
    return in_pixels(phone, parts[part]);
}

static void tap(Phone *phone, ControlId id, int part)
{
    hand_click(&phone->hand, target(phone, id, part));
}

static void slide(Phone *phone, ControlId id, float share)
{
    Box box = target(phone, id, 0);
    hand_drag(&phone->hand, box_centre(box), (Vec){box.x + box.width * share, box.y});
}

static void hold(Phone *phone, ControlId id, int tics)
{
    hand_move(&phone->hand, box_centre(target(phone, id, 0)));
    hand_press(&phone->hand, true);
    hand_wait(&phone->hand, tics);
    hand_press(&phone->hand, false);
    hand_wait(&phone->hand, 1);
}

static void photograph(Phone *phone, const char *name, int number)
{
    hand_photograph(&phone->hand, arena_format(&phone->rig.arena, "lab-%s%02d", name, number));
}

// ---- Sizes --------------------------------------------------------------------------------------

static void expect_finger_to_fit(const Phone *phone, Box box)
{
    Display display = phone->rig.app->display;
    Box usable = box_overlap(
        box, (Box){display.clear.x, display.clear.y, display.clear.width, display.clear.height});
    float side = fminf(usable.width, usable.height) / display.density;
    if (side < FINGER_POINTS - 0.01F)
        fail_msg("the target at %g, %g is %g points", box.x, box.y, side);
}

static void expect_control_to_fit(const Phone *phone, const Ink *ink, ControlId id)
{
    Control control = panel_control(phone->lab, id);
    int parts = control.kind == CONTROL_CHOICE ? control.choice_count : 1;
    for (int i = 0; i < parts; i++) {
        expect_finger_to_fit(phone, target(phone, id, i));
        const char *label = parts > 1 ? control.choices[i] : control.label;
        assert_true(ink_text_width(ink, TYPE_BOLD, label) < control.box.width / parts - 6);
    }
    for (ControlId other = SLIDER_FOV; other < id; other++) {
        Box both = box_overlap(control.box, phone->lab->layout.controls[other]);
        assert_true(fminf(both.width, both.height) < 0.01F);
    }
}

// Notes which controls are shown.
static void expect_screen_to_fit(Phone *phone, bool *seen)
{
    const LabLayout *layout = &phone->lab->layout;
    Ink ink = {.scale = layout->scale, .letters = &phone->lab->letters};
    for (ControlId id = SLIDER_FOV; id < CONTROLS; id++) {
        if (layout->controls[id].width > 0) {
            seen[id] = true;
            expect_control_to_fit(phone, &ink, id);
        }
    }
    expect_finger_to_fit(phone, in_pixels(phone, layout->picture));
    expect_finger_to_fit(phone, in_pixels(phone, layout->graph));
    // The closest lines, at 16, are those of the footer.
    assert_true(16 * layout->scale >= LEAST_LINE_POINTS * phone->hand.window.density);
    if (phone->lab->tour.stop == NO_TOUR)
        return;
    const TourStop *stop = &tour_stops[phone->lab->tour.stop];
    const char *remarks[] = {stop->task, stop->moral, stop->otherwise};
    for (int i = 0; i < COUNT_OF(remarks) && remarks[i]; i++)
        assert_true(lesson_draw(&ink, layout->lesson, stop->text, remarks[i], i == 1) <=
                    layout->lesson.height + 2);
}

static void check_sizes(Phone *phone)
{
    bool seen[CONTROLS] = {true};
    for (int stop = NO_TOUR; stop < tour_length; stop++) {
        if (stop != NO_TOUR)
            tour_go(phone->lab, stop);
        for (Card card = 0; card < CARDS; card++) {
            phone->lab->card = card;
            phone->lab->layout =
                lab_layout_for_fingers(phone->rig.app->display, stop != NO_TOUR, card);
            expect_screen_to_fit(phone, seen);
        }
    }
    for (ControlId id = 0; id < CONTROLS; id++)
        assert_true(seen[id]);
}

static void every_control_fits_a_finger_on_every_card_and_step(void **state)
{
    (void)state;
    on_each_phone(check_sizes);
}

// ---- Taps and drags -----------------------------------------------------------------------------

static void check_cards(Phone *phone)
{
    Lab *lab = phone->lab;
    for (ControlId id = SLIDER_FOV; id < CHOICE_CARD; id++) {
        if (lab->card != (int)panel_card_of(id) || id == SLIDER_FOV) {
            tap(phone, CHOICE_CARD, panel_card_of(id));
            photograph(phone, "card", lab->card);
        }
        Control before = panel_control(lab, id);
        int step = lab_chosen_step(lab);
        if (before.kind == CONTROL_SLIDER) {
            slide(phone, id, 0.75F);
            assert_float_equal(panel_control(lab, id).share, 0.78, 0.02);
        } else if (before.kind < CONTROL_BUTTON) {
            tap(phone, id, before.kind == CONTROL_CHOICE && !before.choice);
            assert_int_equal(panel_choice(lab, id), !before.choice);
        } else {
            tap(phone, id, 0);
            assert_int_equal(lab_chosen_step(lab), id == BUTTON_STEP_ON ? step + 1
                                                   : id == BUTTON_LAST_STEP
                                                       ? lab_chosen_ray(lab)->impact.steps
                                                       : 0);
        }
    }
    photograph(phone, "card", CARDS);
    tap(phone, BUTTON_CLOSE, 0);
    assert_string_equal(rig_screen(&phone->rig), "play");
}

static void a_finger_works_all_that_is_on_the_cards(void **state)
{
    (void)state;
    on_each_phone(check_cards);
}

static void check_tour(Phone *phone)
{
    Lab *lab = phone->lab;
    tap(phone, BUTTON_TOUR, 0);
    for (int stop = 0; stop < tour_length; stop++) {
        ControlId id = tour_stops[stop].control;
        assert_int_equal(lab->tour.stop, stop);
        photograph(phone, "tour", stop + 1);
        Vec beside = plan_to_screen(&lab->view, vec_along(lab->fan.lens.eye, (Vec){0, 1}, -1));
        if (id == NO_CONTROL)
            hand_click(&phone->hand, in_pixels(phone, (Box){beside.x, beside.y}));
        else if (control_specs[id].kind == CONTROL_SLIDER)
            slide(phone, id, id == SLIDER_RAYS ? 1 : 0.2F);
        else if (control_specs[id].kind == CONTROL_CHOICE)
            tap(phone, id, panel_control(lab, id).choice_count - 1);
        else
            hold(phone, id, id == BUTTON_STEP_ON ? 150 : 70);
        assert_string_equal(tour_remark(lab), tour_stops[stop].moral);
        tap(phone, BUTTON_TOUR_NEXT, 0);
    }
    assert_int_equal(lab->tour.stop, NO_TOUR);
}

static void a_finger_can_take_the_whole_tour(void **state)
{
    (void)state;
    on_each_phone(check_tour);
}

static void check_slips(Phone *phone)
{
    Lab *lab = phone->lab;
    Hand *hand = &phone->hand;
    Vec tour = box_centre(target(phone, BUTTON_TOUR, 0));
    hand_drag(hand, tour, box_centre(target(phone, BUTTON_CLOSE, 0)));
    hand_drag(hand, box_centre(target(phone, CHOICE_CARD, CARD_DRAWING)),
              box_centre(target(phone, CHOICE_CARD, CARD_RAY)));
    assert_true(!lab_wants_to_close(lab) && lab->card == CARD_CASTING);

    hand_move(hand, box_centre(target(phone, SLIDER_FOV, 0)));
    hand_press(hand, true);
    hand_move(hand, (Vec){-1000, -1000}); // the system takes the touch over
    hand_press(hand, false);
    assert_float_equal(lab->setup.fov, 90, 1);

    hand_move(hand, tour);
    hand_press(hand, true);
    hand_wait(hand, 20);
    assert_int_equal(lab->tour.stop, NO_TOUR);
    hand_press(hand, false);
    hand_wait(hand, 1);
    assert_int_equal(lab->tour.stop, 0);
}

static void a_press_counts_on_release_and_where_it_began(void **state)
{
    (void)state;
    on_each_phone(check_slips);
}

static void check_player_drag(Phone *phone)
{
    Lab *lab = phone->lab;
    Vec eye = lab->fan.lens.eye, at = plan_to_screen(&lab->view, eye);
    Box way = in_pixels(phone, (Box){at.x, at.y + 20, 0, -60});
    hand_drag(&phone->hand, (Vec){way.x, way.y}, (Vec){way.x, way.y + way.height});
    assert_float_equal(lab->fan.lens.eye.y, eye.y - 40 / lab->view.zoom, 0.1);
}

static void a_finger_need_not_hit_the_player_exactly(void **state)
{
    (void)state;
    on_each_phone(check_player_drag);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_control_fits_a_finger_on_every_card_and_step),
        cmocka_unit_test(a_finger_works_all_that_is_on_the_cards),
        cmocka_unit_test(a_finger_can_take_the_whole_tour),
        cmocka_unit_test(a_press_counts_on_release_and_where_it_began),
        cmocka_unit_test(a_finger_need_not_hit_the_player_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
