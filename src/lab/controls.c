#include "lab/controls.h"

#include "lab/screen/map_view.h"
#include "lab/tour.h"

#define AT(member) offsetof(Lab, member)
#define LETTER(small, capital) KEY_LETTER(small), capital
#define DIGIT(number) KEY_1 + (number)-1, #number
#define ZOOM_NOTCH 1.25F

enum { NOTCHES = 40, PEDAL_TURN = 1500 };

// clang-format off
const Control controls[CONTROLS] = {
    [SLIDER_FOV] = {KIND_SLIDER, "Field of view",
        "The angle from the first ray to the last. A narrow one is a telescope.",
        .offset = AT(setup.fov), .low = 10, 170, 1},
    [SLIDER_RAYS] = {KIND_SLIDER, "Rays",
        "Each ray paints one strip of the picture. At most there is one for each column.",
        .offset = AT(setup.rays), .low = 1, RAY_A_COLUMN, 1, true},
    [SLIDER_RANGE] = {KIND_SLIDER, "Distance",
        "The greatest distance: a ray that has hit nothing by then gives up.",
        .offset = AT(setup.range), .low = 1, 64, 0.5F, true},
    [SLIDER_STEP] = {KIND_SLIDER, "March step",
        "How far a marching ray moves between looks. Short steps are slow; long ones miss corners.",
        .offset = AT(setup.step), .low = 0.01F, 1, 0.01F, true},
    [CHOICE_METHOD] = {KIND_CHOICE, "Method",
        "Marching creeps along in fixed steps. DDA leaps from one grid line to the next.",
        LETTER('m', "M"), AT(setup.method), {"March", "DDA"}},
    [CHOICE_SPACING] = {KIND_CHOICE, "Spacing",
        "Rays at equal angles bend straight walls. Equal steps on the camera plane do not.",
        LETTER('g', "G"), AT(setup.spacing), {"Angles", "Plane"}},
    [SWITCH_FISHEYE] = {KIND_SWITCH, "Fisheye correction",
        "Multiplies each distance by the cosine of its ray's angle.",
        LETTER('f', "F"), AT(setup.corrects)},
    [CHOICE_FALLOFF] = {KIND_CHOICE, "Height",
        "How a wall's height follows from its distance. Only 1 / distance is true perspective.",
        LETTER('h', "H"), AT(setup.falloff), {"Linear", "1 / distance"}},
    [CHOICE_LOOK] = {KIND_CHOICE, "Walls",
        "What fills each strip: one colour, bands of it, or a column of a texture.",
        LETTER('v', "V"), AT(setup.look), {"Flat", "Stripes", "Texture"}},
    [SWITCH_SIDES] = {KIND_SWITCH, "Side shading",
        "Darkens the faces that look east or west, so that corners stand out.",
        LETTER('x', "X"), AT(setup.shades_sides)},
    [SWITCH_DISTANCE] = {KIND_SWITCH, "Distance shading",
        "Darkens things as they near the greatest distance.",
        LETTER('c', "C"), AT(setup.shades_distance)},
    [SWITCH_SPRITES] = {KIND_SWITCH, "Sprites",
        "Flat pictures that face the eye, drawn after the walls.",
        LETTER('i', "I"), AT(setup.shows_sprites)},
    [SWITCH_DEPTH] = {KIND_SWITCH, "Depth buffer",
        "Leaves out a sprite's column wherever the wall in that column is nearer.",
        LETTER('z', "Z"), AT(setup.tests_depth)},

    [BUTTON_FIRST_STEP] = {KIND_BUTTON, "«", "Back to the start of the ray.", KEY_HOME, "Home"},
    [BUTTON_STEP_BACK] = {KIND_REPEATER, "‹", "One step back along the ray.", KEY_COMMA, "Comma"},
    [BUTTON_STEP_ON] = {KIND_REPEATER, "›", "One step on along the ray.", KEY_PERIOD, "Full stop"},
    [BUTTON_LAST_STEP] = {KIND_BUTTON, "»", "On to the end of the ray.", KEY_END, "End"},

    [CHIP_BODIES] = {KIND_CHIP, "Bodies",
        "The room that each actor takes: a cylinder, or under the classic rules a square.",
        DIGIT(1), AT(overlays.bodies)},
    [CHIP_STATES] = {KIND_CHIP, "States", "What each monster is doing.",
        DIGIT(2), AT(overlays.states)},
    [CHIP_SIGHT] = {KIND_CHIP, "Sight", "What each monster can see. It turns red with an enemy.",
        DIGIT(3), AT(overlays.sight)},
    [CHIP_PATHS] = {KIND_CHIP, "Paths", "Where each monster means to walk.",
        DIGIT(4), AT(overlays.paths)},
    [CHIP_FIELD] = {KIND_CHIP, "Field",
        "The distance field: steps from each tile to you. Free monsters walk down it; classic ones "
        "only guess.",
        DIGIT(5), AT(overlays.field)},
    [CHIP_AREAS] = {KIND_CHIP, "Areas",
        "Rooms. Those that open doors join to yours turn green, and can hear you.",
        DIGIT(6), AT(overlays.areas)},
    [CHIP_SHOT] = {KIND_CHIP, "Shot", "The last hitscan: a bullet is one more ray.",
        DIGIT(7), AT(overlays.shot)},
    [CHIP_FREEZE] = {KIND_CHIP, "Freeze", "Time passes only while you move.",
        LETTER('p', "P"), AT(is_frozen)},

    [BUTTON_TOUR] = {KIND_BUTTON, "Take the tour", "From one ray to the full picture.",
        LETTER('t', "T")},
    [BUTTON_RESET] = {KIND_BUTTON, "Reset", "Puts back the map, the sliders and the switches.",
        LETTER('r', "R")},
    [BUTTON_CLOSE] = {KIND_BUTTON, "Close", "The game is just as you left it.", 0, "Esc"},
    [BUTTON_TOUR_BACK] = {KIND_BUTTON, "Back", "The step before.", LETTER('b', "B")},
    [BUTTON_TOUR_NEXT] = {KIND_BUTTON, "Next", "The next step.", LETTER('n', "N")},
    [BUTTON_TOUR_END] = {KIND_BUTTON, "×", "Leaves the tour.", LETTER('t', "T")},

    [BUTTON_ZOOM_IN] = {KIND_REPEATER, "+", "Zooms in.", KEY_EQUALS, "+"},
    [BUTTON_ZOOM_OUT] = {KIND_REPEATER, "−", "Zooms out.", KEY_MINUS, "−"},
    [BUTTON_RECENTRE] = {KIND_BUTTON, "◎", "Brings the map back to you.", KEY_1 + 9, "0"},
    [BUTTON_TURN_LEFT] = {KIND_PEDAL, "↰", "Turns left."},
    [BUTTON_FORWARD] = {KIND_PEDAL, "↑", "Walks forward."},
    [BUTTON_BACK] = {KIND_PEDAL, "↓", "Walks back."},
    [BUTTON_TURN_RIGHT] = {KIND_PEDAL, "↱", "Turns right."},
    [BUTTON_USE] = {KIND_BUTTON, "Use", "Opens the door or pushes the wall ahead.", 0, "Space"},
    [BUTTON_FIRE] = {KIND_PEDAL, "Fire", "Fires your weapon, if you have one.", 0, "Ctrl"},
};
// clang-format on

int control_choice_count(ControlId id)
{
    return controls[id].choices[2] ? 3 : 2;
}

int control_choice(const Lab *lab, ControlId id)
{
    return *(const int *)((const char *)lab + controls[id].offset);
}

void control_choose(Lab *lab, ControlId id, int choice)
{
    *(int *)((char *)lab + controls[id].offset) =
        clamp_int(choice, 0, control_choice_count(id) - 1);
}

static float slider_top(const Lab *lab, ControlId id)
{
    return id == SLIDER_RAYS ? (float)max_int(lab->fan.lens.width, 2) : controls[id].high;
}

float slider_value(const Lab *lab, ControlId id)
{
    return fminf(*(const float *)((const char *)lab + controls[id].offset), slider_top(lab, id));
}

float slider_share(const Lab *lab, ControlId id)
{
    float low = controls[id].low, top = slider_top(lab, id), value = slider_value(lab, id);
    return controls[id].is_logarithmic ? logf(value / low) / logf(top / low)
                                       : (value - low) / (top - low);
}

// At the top of its track it stays at the top, however the window grows.
static void slider_set(Lab *lab, ControlId id, float value)
{
    const Control *control = &controls[id];
    value = fmaxf(roundf(value / control->grain) * control->grain, control->low);
    *(float *)((char *)lab + control->offset) = value < slider_top(lab, id) ? value : control->high;
    if (id == SLIDER_STEP) // it would show nothing otherwise
        lab->setup.method = METHOD_MARCH;
}

void slider_slide(Lab *lab, ControlId id, float share)
{
    float low = controls[id].low, top = slider_top(lab, id);
    share = clamp_float(share, 0, 1);
    slider_set(lab, id,
               controls[id].is_logarithmic ? low * powf(top / low, share)
                                           : low + (top - low) * share);
}

void control_nudge(Lab *lab, ControlId id, int way)
{
    if (controls[id].kind == KIND_SLIDER) {
        float before = slider_value(lab, id);
        slider_slide(lab, id, slider_share(lab, id) + (float)way / NOTCHES);
        if (fabsf(slider_value(lab, id) - before) < controls[id].grain / 2)
            slider_set(lab, id, before + (float)way * controls[id].grain);
    } else if (controls[id].kind < KIND_BUTTON) {
        control_choose(lab, id, control_choice(lab, id) + way);
    }
}

static void go_to_step(Lab *lab, int step)
{
    lab->chosen.step = step < lab_chosen_ray(lab)->impact.steps ? max_int(step, 0) : LAST_STEP;
    lab->chosen.is_pinned = true;
}

static void reset(Lab *lab)
{
    lab_restart(lab);
    lab->setup = USUAL_SETUP;
    lab->chosen.is_pinned = false;
    lab->chosen.step = LAST_STEP;
}

void control_work(Lab *lab, ControlId id)
{
    Vec middle = box_centre(lab->plan.map);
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
        if (controls[id].kind != KIND_SLIDER)
            control_choose(lab, id, (control_choice(lab, id) + 1) % control_choice_count(id));
    }
}
