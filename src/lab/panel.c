#include "lab/panel.h"

#include <stdio.h>

#include "lab/screen/screen.h"
#include "lab/tour.h"

#define AT(member) offsetof(Lab, member)
#define LETTER(small, capital) KEY_LETTER(small), capital
#define DIGIT(number) KEY_1 + (number)-1, #number
#define ZOOM_NOTCH 1.25F

enum { PEDAL_TURN = 1500 };

// clang-format off
const ControlSpec control_specs[CONTROLS] = {
    [SLIDER_FOV] = {CONTROL_SLIDER, "Field of view",
        "The angle from the first ray to the last. A narrow one is a telescope.",
        .offset = AT(setup.fov), .range = {10, 170, 1}},
    [SLIDER_RAYS] = {CONTROL_SLIDER, "Rays",
        "Each ray paints one strip of the picture. At most there is one for each column.",
        .offset = AT(setup.rays), .range = {1, RAY_A_COLUMN, 1, true}},
    [SLIDER_RANGE] = {CONTROL_SLIDER, "Distance",
        "The greatest distance: a ray that has hit nothing by then gives up.",
        .offset = AT(setup.range), .range = {1, 64, 0.5F, true}},
    [SLIDER_STEP] = {CONTROL_SLIDER, "March step",
        "How far a marching ray moves between looks. Short steps are slow; long ones miss corners.",
        .offset = AT(setup.step), .range = {0.01F, 1, 0.01F, true}},
    [CHOICE_METHOD] = {CONTROL_CHOICE, "Method",
        "Marching creeps along in fixed steps. DDA leaps from one grid line to the next.",
        LETTER('m', "M"), AT(setup.method), {"March", "DDA"}},
    [CHOICE_SPACING] = {CONTROL_CHOICE, "Spacing",
        "Rays at equal angles bend straight walls. Equal steps on the camera plane do not.",
        LETTER('g', "G"), AT(setup.spacing), {"Angles", "Plane"}},
    [SWITCH_FISHEYE] = {CONTROL_SWITCH, "Fisheye correction",
        "Multiplies each distance by the cosine of its ray's angle.",
        LETTER('f', "F"), AT(setup.corrects)},
    [CHOICE_FALLOFF] = {CONTROL_CHOICE, "Height",
        "How a wall's height follows from its distance. Only 1 / distance is true perspective.",
        LETTER('h', "H"), AT(setup.falloff), {"Linear", "1 / distance"}},
    [CHOICE_LOOK] = {CONTROL_CHOICE, "Walls",
        "What fills each strip: one colour, bands of it, or a column of a texture.",
        LETTER('v', "V"), AT(setup.look), {"Flat", "Stripes", "Texture"}},
    [SWITCH_SIDES] = {CONTROL_SWITCH, "Side shading",
        "Darkens the faces that look east or west, so that corners stand out.",
        LETTER('x', "X"), AT(setup.shades_sides)},
    [SWITCH_DISTANCE] = {CONTROL_SWITCH, "Distance shading",
        "Darkens things as they near the greatest distance.",
        LETTER('c', "C"), AT(setup.shades_distance)},
    [SWITCH_SPRITES] = {CONTROL_SWITCH, "Sprites",
        "Flat pictures that face the eye, drawn after the walls.",
        LETTER('i', "I"), AT(setup.shows_sprites)},
    [SWITCH_DEPTH] = {CONTROL_SWITCH, "Depth buffer",
        "Leaves out a sprite's column wherever the wall in that column is nearer.",
        LETTER('z', "Z"), AT(setup.tests_depth)},
    [SWITCH_HEIGHTS] = {CONTROL_SWITCH, "Heights",
        "Floors, ceilings and walls at any height: a ray goes on until its column is full.",
        LETTER('u', "U"), AT(setup.shows_heights)},

    [BUTTON_FIRST_STEP] = {CONTROL_BUTTON, "«", "Back to the start of the ray.", KEY_HOME, "Home"},
    [BUTTON_STEP_BACK] = {CONTROL_REPEATER, "‹", "One step back along the ray.", KEY_COMMA, "Comma"},
    [BUTTON_STEP_ON] = {CONTROL_REPEATER, "›", "One step on along the ray.", KEY_PERIOD, "Full stop"},
    [BUTTON_LAST_STEP] = {CONTROL_BUTTON, "»", "On to the end of the ray.", KEY_END, "End"},

    [CHIP_BODIES] = {CONTROL_CHIP, "Bodies",
        "The room that each actor takes: a cylinder, or under the classic rules a square.",
        DIGIT(1), AT(overlays.bodies)},
    [CHIP_STATES] = {CONTROL_CHIP, "States", "What each monster is doing.",
        DIGIT(2), AT(overlays.states)},
    [CHIP_SIGHT] = {CONTROL_CHIP, "Sight", "What each monster can see. It turns red with an enemy.",
        DIGIT(3), AT(overlays.sight)},
    [CHIP_PATHS] = {CONTROL_CHIP, "Paths", "Where each monster means to walk.",
        DIGIT(4), AT(overlays.paths)},
    [CHIP_FIELD] = {CONTROL_CHIP, "Field",
        "The distance field: steps from each tile to you. Free monsters walk down it; classic ones "
        "only guess.",
        DIGIT(5), AT(overlays.field)},
    [CHIP_AREAS] = {CONTROL_CHIP, "Areas",
        "Rooms. Those that open doors join to yours turn green, and can hear you. Only on flat maps.",
        DIGIT(6), AT(overlays.areas)},
    [CHIP_SHOT] = {CONTROL_CHIP, "Shot", "The last hitscan: a bullet is one more ray.",
        DIGIT(7), AT(overlays.shot)},
    [CHIP_FREEZE] = {CONTROL_CHIP, "Freeze", "Time passes only while you move.",
        LETTER('p', "P"), AT(is_frozen)},

    [CHOICE_CARD] = {CONTROL_CHOICE, "", "Shows one card of controls or numbers at a time.",
        .offset = AT(card), .choices = {"Casting", "Drawing", "Ray", "Thinking"}},
    [BUTTON_TOUR] = {CONTROL_BUTTON, "Take the tour", "From one ray to the full picture.",
        LETTER('t', "T")},
    [BUTTON_RESET] = {CONTROL_BUTTON, "Reset", "Puts back the map, the sliders and the switches.",
        LETTER('r', "R")},
    [BUTTON_CLOSE] = {CONTROL_BUTTON, NULL, "Leaves the lab. Nothing done here is kept."},
    [BUTTON_TOUR_BACK] = {CONTROL_BUTTON, "Previous", "The step before.", LETTER('b', "B")},
    [BUTTON_TOUR_NEXT] = {CONTROL_BUTTON, "Next", "The next step.", LETTER('n', "N")},
    [BUTTON_TOUR_END] = {CONTROL_BUTTON, "End tour", "Leaves the tour.", LETTER('t', "T")},

    [BUTTON_ZOOM_IN] = {CONTROL_REPEATER, "+", "Zooms in.", KEY_EQUALS, "+"},
    [BUTTON_ZOOM_OUT] = {CONTROL_REPEATER, "−", "Zooms out.", KEY_MINUS, "−"},
    [BUTTON_RECENTRE] = {CONTROL_BUTTON, "◎", "Brings the map back to you.", KEY_1 + 9, "0"},
    [BUTTON_TURN_LEFT] = {CONTROL_PEDAL, "↰", "Turns left."},
    [BUTTON_FORWARD] = {CONTROL_PEDAL, "↑", "Walks forward."},
    [BUTTON_BACK] = {CONTROL_PEDAL, "↓", "Walks back."},
    [BUTTON_TURN_RIGHT] = {CONTROL_PEDAL, "↱", "Turns right."},
    [BUTTON_USE] = {CONTROL_BUTTON, "Use", "Opens the door or pushes the wall ahead."},
    [BUTTON_FIRE] = {CONTROL_PEDAL, "Fire", "Fires your weapon, if you have one."},
};
// clang-format on

static int choice_count(ControlId id)
{
    int count = 2;
    while (count < MOST_CHOICES && control_specs[id].choices[count])
        count++;
    return count;
}

Card panel_card_of(ControlId id)
{
    return id < SWITCH_FISHEYE || id >= CHOICE_CARD ? CARD_CASTING
           : id < BUTTON_FIRST_STEP                 ? CARD_DRAWING
           : id < CHIP_BODIES                       ? CARD_RAY
                                                    : CARD_THINKING;
}

static bool is_overruled_by_heights(ControlId id)
{
    return id >= SLIDER_STEP && id <= SWITCH_DEPTH && id != SWITCH_SPRITES;
}

// Working a control that heights overrule goes back to the flat picture, where it shows.
static void heed(Lab *lab, ControlId id)
{
    if (is_overruled_by_heights(id))
        lab->setup.shows_heights = false;
}

int panel_choice(const Lab *lab, ControlId id)
{
    return *(const int *)((const char *)lab + control_specs[id].offset);
}

void panel_choose(Lab *lab, ControlId id, int choice)
{
    heed(lab, id);
    *(int *)((char *)lab + control_specs[id].offset) = clamp_int(choice, 0, choice_count(id) - 1);
}

// There cannot be more rays than the picture has columns.
static SliderRange range_of(const Lab *lab, ControlId id)
{
    SliderRange range = control_specs[id].range;
    if (id == SLIDER_RAYS)
        range.high = (float)max_int(lab->fan.lens.width, 2);
    return range;
}

static float slider_value(const Lab *lab, ControlId id)
{
    return fminf(*(const float *)((const char *)lab + control_specs[id].offset),
                 range_of(lab, id).high);
}

// A slider at the top of its track stays at the top, however the window grows.
static void set_slider(Lab *lab, ControlId id, float value)
{
    const ControlSpec *spec = &control_specs[id];
    heed(lab, id);
    *(float *)((char *)lab + spec->offset) =
        value < range_of(lab, id).high ? value : spec->range.high;
    if (id == SLIDER_STEP) // the step has no effect on any other method
        lab->setup.method = METHOD_MARCH;
}

void panel_slide(Lab *lab, ControlId id, float share)
{
    set_slider(lab, id, slider_value_at(range_of(lab, id), share));
}

void panel_nudge(Lab *lab, ControlId id, int way)
{
    if (control_specs[id].kind == CONTROL_SLIDER)
        set_slider(lab, id, slider_nudged(range_of(lab, id), slider_value(lab, id), way));
    else if (control_specs[id].kind < CONTROL_BUTTON)
        panel_choose(lab, id, panel_choice(lab, id) + way);
}

static void describe_slider(const Lab *lab, ControlId id, Control *control)
{
    float value = slider_value(lab, id);
    int decimals = id == SLIDER_STEP ? 2 : id == SLIDER_RANGE;
    snprintf(control->value, sizeof control->value, "%.*f%s", decimals, (double)value,
             id == SLIDER_FOV ? "°" : "");
    control->share = slider_share_of(range_of(lab, id), value);
    control->is_idle = id == SLIDER_STEP && lab->setup.method != METHOD_MARCH;
}

static void describe_button(const Lab *lab, ControlId id, Control *control)
{
    control->floats = id >= BUTTON_ZOOM_IN && (id <= BUTTON_RECENTRE || !control->is_for_finger);
    control->is_on = id == lab->pointer.control || id == BUTTON_TOUR ||
                     (id == BUTTON_TOUR_NEXT && lab->tour.stop != NO_TOUR && tour_is_done(lab));
    if (id == BUTTON_CLOSE)
        control->label = lab->surroundings.way_back;
    if (id == BUTTON_TOUR_NEXT && lab->tour.stop == tour_length - 1)
        control->label = "Finish";
}

Control panel_control(const Lab *lab, ControlId id)
{
    const ControlSpec *spec = &control_specs[id];
    bool has_task = lab->tour.stop != NO_TOUR && !tour_is_tried(lab);
    Control control = {spec->kind,
                       lab->layout.controls[id],
                       spec->label,
                       .label_width = id <= CHOICE_METHOD ? WIDE_LABEL
                                      : id == CHOICE_CARD ? 0
                                                          : 50,
                       .is_for_finger = lab->layout.is_for_fingers,
                       .is_focused = id == lab->focus,
                       .is_marked = has_task && tour_stops[lab->tour.stop].control == id};
    if (spec->kind == CONTROL_SLIDER) {
        describe_slider(lab, id, &control);
    } else if (spec->kind >= CONTROL_BUTTON) {
        describe_button(lab, id, &control);
    } else {
        control.choices = spec->choices;
        control.choice_count = choice_count(id);
        control.choice = panel_choice(lab, id);
        control.is_on = control.choice;
    }
    control.is_idle |= lab->setup.shows_heights && is_overruled_by_heights(id);
    return control;
}

static void go_to_step(Lab *lab, int step)
{
    lab->chosen.step = step < lab_chosen_ray(lab)->impact.steps ? max_int(step, 0) : LAST_STEP;
    lab->chosen.is_pinned = true;
}

static void reset(Lab *lab)
{
    lab_restart(lab);
    lab->setup = lab_usual_setup(lab);
    lab->chosen.is_pinned = false;
    lab->chosen.step = LAST_STEP;
}

void panel_work(Lab *lab, ControlId id)
{
    Vec middle = box_centre(lab->layout.map);
    bool is_at_end = lab_chosen_step(lab) == lab_chosen_ray(lab)->impact.steps;
    switch (id) {
    case BUTTON_FIRST_STEP: go_to_step(lab, 0); break;
    case BUTTON_STEP_BACK: go_to_step(lab, lab_chosen_step(lab) - 1); break;
    case BUTTON_STEP_ON: // a fresh press at the end starts again
        go_to_step(lab, is_at_end && !lab->pointer.tics ? 0 : lab_chosen_step(lab) + 1);
        break;
    case BUTTON_LAST_STEP: go_to_step(lab, LAST_STEP); break;
    case BUTTON_TOUR: tour_go(lab, 0); break;
    case BUTTON_TOUR_BACK: tour_go(lab, max_int(lab->tour.stop - 1, 0)); break;
    case BUTTON_TOUR_NEXT: tour_go(lab, lab->tour.stop + 1); break;
    case BUTTON_TOUR_END: tour_go(lab, tour_length); break;
    case BUTTON_RESET: reset(lab); break;
    case BUTTON_CLOSE: lab->wants_to_close = true; break;
    case BUTTON_ZOOM_IN: map_zoom(lab, ZOOM_NOTCH, middle); break;
    case BUTTON_ZOOM_OUT: map_zoom(lab, 1 / ZOOM_NOTCH, middle); break;
    case BUTTON_RECENTRE: lab->view.zoom = 0; break;
    case BUTTON_TURN_LEFT: lab->asked.turn += PEDAL_TURN; break;
    case BUTTON_TURN_RIGHT: lab->asked.turn -= PEDAL_TURN; break;
    case BUTTON_FORWARD: lab->asked.advance = RC_WALK; break;
    case BUTTON_BACK: lab->asked.advance = -RC_WALK; break;
    case BUTTON_USE: lab->asked.buttons |= RC_USE; break;
    case BUTTON_FIRE: lab->asked.buttons |= RC_FIRE; break;
    default:
        if (control_specs[id].kind != CONTROL_SLIDER)
            panel_choose(lab, id, (panel_choice(lab, id) + 1) % choice_count(id));
    }
}
