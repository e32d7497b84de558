#include "app/input/player_input.h"

#include <math.h>
#include <string.h>

// Degrees a second by a key, as in 1992, and by a stick; and degrees for each count of the mouse.
#define KEY_TURN 122.5F
#define PAD_TURN 200.0F
#define MOUSE_TURN 0.1F
#define MOUSE_WALK 0.035F
// A key goes down at a higher amount than it comes up at, so a trembling stick presses it once.
#define DOWN_AT 0.6F
#define UP_AT 0.4F

enum { MOST_TAPS = 3 };

static uint32_t button_of(Verb verb)
{
    switch (verb) {
    case VERB_FIRE: return RC_FIRE;
    case VERB_AIM: return RC_AIM;
    case VERB_USE: return RC_USE;
    case VERB_JUMP: return RC_JUMP;
    case VERB_CROUCH: return RC_CROUCH;
    case VERB_NEXT_WEAPON: return RC_NEXT_WEAPON;
    case VERB_PREVIOUS_WEAPON: return RC_PREVIOUS_WEAPON;
    case VERB_POSSESS: return RC_POSSESS;
    case VERB_RELOAD: return RC_RELOAD;
    default:
        if (verb >= VERB_ACTION && verb < VERBS)
            return RC_FIRST_ACTION << (verb - VERB_ACTION);
        return verb >= VERB_WEAPON && verb < VERB_MAP ? RC_FIRST_WEAPON << (verb - VERB_WEAPON) : 0;
    }
}

// A wheel that the player has bound to something like the map itself keeps doing that.
bool player_input_is_lent(const PlayerInput *input, Key key)
{
    if (!input->lent || (key != KEY_MOUSE_LEFT && key != KEY_WHEEL_UP && key != KEY_WHEEL_DOWN))
        return false;
    Verb verb = bindings_find(input->bindings, key);
    return verb == VERBS || button_of(verb) || key == KEY_MOUSE_LEFT;
}

bool player_input_set(PlayerInput *input, Key key, float amount)
{
    bool was_down = input->down[key];
    input->amounts[key] = amount;
    input->down[key] = amount >= (was_down ? UP_AT : DOWN_AT);
    if (was_down || !input->down[key])
        return false;
    Verb verb = bindings_find(input->bindings, key);
    if (verb < VERBS && !player_input_is_lent(input, key))
        input->taps[verb] = min_int(input->taps[verb] + 1, MOST_TAPS);
    return true;
}

static bool is_stick(Key key)
{
    return key >= KEY_STICK_LEFT && key <= KEY_AIM_DOWN;
}

// The dead zone is round, so that a stick keeps its direction.
static float key_amount(const PlayerInput *input, Key key)
{
    if (!is_stick(key))
        return input->down[key] && !player_input_is_lent(input, key);
    const float *ways = &input->amounts[key < KEY_AIM_LEFT ? KEY_STICK_LEFT : KEY_AIM_LEFT];
    float lean = hypotf(ways[0] - ways[1], ways[2] - ways[3]);
    float dead = (float)input->settings->pad_dead_zone / 100;
    return lean > dead ? input->amounts[key] / lean * (fminf(lean, 1) - dead) / (1 - dead) : 0;
}

float player_input_amount(const PlayerInput *input, Verb verb)
{
    float most = 0;
    for (int i = 0; i < KEYS_PER_VERB; i++)
        most = fmaxf(most, key_amount(input, input->bindings->keys[verb][i]));
    return most;
}

float player_input_balance(const PlayerInput *input, Verb for_it, Verb against)
{
    return player_input_amount(input, for_it) - player_input_amount(input, against);
}

static bool is_held(const PlayerInput *input, Verb verb)
{
    return player_input_amount(input, verb) >= UP_AT;
}

static bool is_running(const PlayerInput *input)
{
    return is_held(input, VERB_RUN) != input->settings->always_run;
}

void player_input_move_mouse(PlayerInput *input, float right, float down)
{
    const Settings *settings = input->settings;
    if (input->lent == LENT_MOVING || (input->lent && input->down[KEY_MOUSE_LEFT])) {
        input->lent_right += right;
        input->lent_down += down;
        return;
    }
    float gain = (float)settings->mouse_sensitivity / 100;
    if (is_held(input, VERB_STRAFE))
        input->side += right * gain * MOUSE_WALK;
    else
        input->turn -= right * gain * MOUSE_TURN;
    if (settings->mouse_walks)
        input->advance -= down * gain * MOUSE_WALK;
    else
        input->pitch -= down * gain * (settings->invert ? -MOUSE_TURN : MOUSE_TURN);
}

// A stick's lean is squared, for fine aim near the middle.
static float turn_rate(const PlayerInput *input, Verb verb)
{
    float most = 0, gain = (float)input->settings->pad_sensitivity / 100;
    for (int i = 0; i < KEYS_PER_VERB; i++) {
        Key key = input->bindings->keys[verb][i];
        float amount = key_amount(input, key);
        most = fmaxf(most, is_stick(key) ? amount * amount * PAD_TURN * gain
                                         : amount * KEY_TURN * (is_running(input) ? 2.0F : 1));
    }
    return most;
}

void player_input_pass_time(PlayerInput *input, float seconds)
{
    if (input->lent == LENT_MOVING)
        return;
    if (!is_held(input, VERB_STRAFE))
        input->turn +=
            seconds * (turn_rate(input, VERB_TURN_LEFT) - turn_rate(input, VERB_TURN_RIGHT));
    float up = turn_rate(input, VERB_LOOK_UP) - turn_rate(input, VERB_LOOK_DOWN);
    input->pitch += seconds * up / (input->settings->invert ? -2.0F : 2);
}

static int take_degrees(float *degrees, int grain)
{
    *degrees = remainderf(*degrees, 360);
    int thousandths = (int)lroundf(*degrees * 1000 / (float)grain) * grain;
    *degrees -= (float)thousandths / 1000;
    return thousandths;
}

// Takes up to one tic's worth of the mouse's walking. At most one more tic's worth is kept, which
// bridges the gap to the next frame.
static float take_walking(float *tics)
{
    float taken = fminf(fmaxf(*tics, -1), 1);
    *tics = fminf(fmaxf(*tics - taken, -1), 1);
    return taken;
}

// Even the shortest press reaches a command, and a command with the button up parts two presses.
static uint32_t take_buttons(PlayerInput *input)
{
    uint32_t buttons = 0;
    for (Verb verb = 0; verb < VERBS; verb++) {
        uint32_t button = button_of(verb);
        if (input->taps[verb] && input->buttons & button)
            continue;
        if (input->taps[verb] || is_held(input, verb))
            buttons |= button;
        input->taps[verb] -= input->taps[verb] > 0;
    }
    return input->buttons = buttons;
}

RcCommand player_input_command(PlayerInput *input, int grain)
{
    float advance =
        player_input_balance(input, VERB_FORWARD, VERB_BACK) + take_walking(&input->advance);
    float side = player_input_balance(input, VERB_RIGHT, VERB_LEFT) + take_walking(&input->side);
    if (is_held(input, VERB_STRAFE))
        side += player_input_balance(input, VERB_TURN_RIGHT, VERB_TURN_LEFT);
    if (input->lent == LENT_MOVING)
        advance = side = 0;
    // The top speed is the same in every direction and for every device.
    float effort = (is_running(input) ? RC_RUN : RC_WALK) / fmaxf(hypotf(advance, side), 1);
    return (RcCommand){.turn = take_degrees(&input->turn, max_int(grain, 1)),
                       .pitch = take_degrees(&input->pitch, 1),
                       .advance = (int16_t)(advance * effort),
                       .side = (int16_t)(side * effort),
                       .buttons = take_buttons(input)};
}

RcCommand player_input_purchase(PlayerInput *input)
{
    RcCommand command = {.buy = input->buy};
    input->buy = 0;
    return command;
}

void player_input_forget(PlayerInput *input)
{
    input->turn = input->pitch = input->advance = input->side = 0;
    memset(input->taps, 0, sizeof input->taps);
    for (Key key = KEY_A; key < KEYS; key++) {
        if (button_of(bindings_find(input->bindings, key)))
            player_input_set(input, key, 0);
    }
}
