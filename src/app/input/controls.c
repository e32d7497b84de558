#include "app/input/controls.h"

#include <math.h>
#include <string.h>

// Degrees a second by a key, as in 1992, and by a stick; and degrees for each count of the mouse.
#define KEY_TURN 122.5F
#define PAD_TURN 200.0F
#define MOUSE_TURN 0.1F
#define MOUSE_WALK 0.035F
// A key goes down at more than it comes up at, so that a trembling stick presses it once.
#define DOWN_AT 0.6F
#define UP_AT 0.4F

enum { MOST_TAPS = 3 };

static uint32_t button_of(Verb verb)
{
    switch (verb) {
    case VERB_FIRE: return RC_FIRE;
    case VERB_AIM: return RC_AIM;
    case VERB_USE: return RC_USE;
    case VERB_NEXT_WEAPON: return RC_NEXT_WEAPON;
    case VERB_PREVIOUS_WEAPON: return RC_PREVIOUS_WEAPON;
    case VERB_POSSESS: return RC_POSSESS;
    default:
        return verb >= VERB_WEAPON && verb < VERB_MAP ? RC_FIRST_WEAPON << (verb - VERB_WEAPON) : 0;
    }
}

bool controls_set(Controls *controls, Key key, float amount)
{
    bool was_down = controls->down[key];
    controls->amounts[key] = amount;
    controls->down[key] = amount >= (was_down ? UP_AT : DOWN_AT);
    if (was_down || !controls->down[key])
        return false;
    Verb verb = bindings_find(&controls->settings->bindings, key);
    if (verb < VERBS)
        controls->taps[verb] = min_int(controls->taps[verb] + 1, MOST_TAPS);
    return true;
}

static bool is_stick(Key key)
{
    return key >= KEY_STICK_LEFT && key <= KEY_AIM_DOWN;
}

// The dead zone is round, so that a stick keeps its direction.
static float key_amount(const Controls *controls, Key key)
{
    if (!is_stick(key))
        return controls->down[key];
    const float *ways = &controls->amounts[key < KEY_AIM_LEFT ? KEY_STICK_LEFT : KEY_AIM_LEFT];
    float lean = hypotf(ways[0] - ways[1], ways[2] - ways[3]);
    float dead = (float)controls->settings->pad_dead_zone / 100;
    return lean > dead ? controls->amounts[key] / lean * (fminf(lean, 1) - dead) / (1 - dead) : 0;
}

float controls_amount(const Controls *controls, Verb verb)
{
    float most = 0;
    for (int i = 0; i < KEYS_PER_VERB; i++)
        most = fmaxf(most, key_amount(controls, controls->settings->bindings.keys[verb][i]));
    return most;
}

static float balance(const Controls *controls, Verb for_it, Verb against)
{
    return controls_amount(controls, for_it) - controls_amount(controls, against);
}

static bool is_held(const Controls *controls, Verb verb)
{
    return controls_amount(controls, verb) >= UP_AT;
}

static bool is_running(const Controls *controls)
{
    return is_held(controls, VERB_RUN) != controls->settings->always_run;
}

void controls_move_mouse(Controls *controls, float right, float down)
{
    const Settings *settings = controls->settings;
    float gain = (float)settings->mouse_sensitivity / 100;
    if (is_held(controls, VERB_STRAFE))
        controls->side += right * gain * MOUSE_WALK;
    else
        controls->turn -= right * gain * MOUSE_TURN;
    if (settings->mouse_walks)
        controls->advance -= down * gain * MOUSE_WALK;
    else
        controls->pitch -= down * gain * (settings->invert ? -MOUSE_TURN : MOUSE_TURN);
}

// A stick's lean is squared, for fine aim near the middle.
static float turn_rate(const Controls *controls, Verb verb)
{
    float most = 0, gain = (float)controls->settings->pad_sensitivity / 100;
    for (int i = 0; i < KEYS_PER_VERB; i++) {
        Key key = controls->settings->bindings.keys[verb][i];
        float amount = key_amount(controls, key);
        most = fmaxf(most, is_stick(key) ? amount * amount * PAD_TURN * gain
                                         : amount * KEY_TURN * (is_running(controls) ? 2.0F : 1));
    }
    return most;
}

void controls_pass_time(Controls *controls, float seconds)
{
    if (!is_held(controls, VERB_STRAFE))
        controls->turn +=
            seconds * (turn_rate(controls, VERB_TURN_LEFT) - turn_rate(controls, VERB_TURN_RIGHT));
    float up = turn_rate(controls, VERB_LOOK_UP) - turn_rate(controls, VERB_LOOK_DOWN);
    controls->pitch += seconds * up / (controls->settings->invert ? -2.0F : 2);
}

static int take_degrees(float *degrees, int grain)
{
    *degrees = remainderf(*degrees, 360);
    int thousandths = (int)lroundf(*degrees * 1000 / (float)grain) * grain;
    *degrees -= (float)thousandths / 1000;
    return thousandths;
}

// A tic's worth; the rest lasts for at most one more, to bridge the gap to the next frame.
static float take_walking(float *tics)
{
    float taken = fminf(fmaxf(*tics, -1), 1);
    *tics = fminf(fmaxf(*tics - taken, -1), 1);
    return taken;
}

// Every press is seen, however short, and comes after a step with the button up.
static uint32_t take_buttons(Controls *controls)
{
    uint32_t buttons = 0;
    for (Verb verb = 0; verb < VERBS; verb++) {
        uint32_t button = button_of(verb);
        if (controls->taps[verb] && controls->buttons & button)
            continue;
        if (controls->taps[verb] || is_held(controls, verb))
            buttons |= button;
        controls->taps[verb] -= controls->taps[verb] > 0;
    }
    return controls->buttons = buttons;
}

RcCommand controls_command(Controls *controls, int grain)
{
    float advance = balance(controls, VERB_FORWARD, VERB_BACK) + take_walking(&controls->advance);
    float side = balance(controls, VERB_RIGHT, VERB_LEFT) + take_walking(&controls->side);
    if (is_held(controls, VERB_STRAFE))
        side += balance(controls, VERB_TURN_RIGHT, VERB_TURN_LEFT);
    // One top speed, in any direction and by any device.
    float effort = (is_running(controls) ? RC_RUN : RC_WALK) / fmaxf(hypotf(advance, side), 1);
    return (RcCommand){.turn = take_degrees(&controls->turn, max_int(grain, 1)),
                       .pitch = take_degrees(&controls->pitch, 1),
                       .advance = (int16_t)(advance * effort),
                       .side = (int16_t)(side * effort),
                       .buttons = take_buttons(controls)};
}

void controls_forget(Controls *controls)
{
    controls->turn = controls->pitch = controls->advance = controls->side = 0;
    memset(controls->taps, 0, sizeof controls->taps);
    for (Key key = KEY_A; key < KEYS; key++) {
        if (button_of(bindings_find(&controls->settings->bindings, key)))
            controls_set(controls, key, 0);
    }
}
