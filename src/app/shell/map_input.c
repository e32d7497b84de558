// What keys, mouse, pad and finger do to the automap.
#include "app/shell/state.h"

#define ZOOM_STEP 1.3F  // for a press
#define ZOOM_RATE 1.03F // for each tic that it is held after that
#define PAN_RATE 5.0F   // points a tic
#define SLACK 8.0F      // points that a press may stray and still mark
#define MARK_REACH 16.0F

// A finger's press just after the map has opened is the rest of a double tap.
enum { ZOOM_DELAY = 18, DEAF_TICS = 20 };

MapMode map_shown(const App *app)
{
    return app->settings->automap && app_offers(app, VERB_MAP) ? app->map_mode : MAP_HIDDEN;
}

bool map_is_under_finger(const App *app)
{
    return map_shown(app) == MAP_FULL && app->device == DEVICE_TOUCH;
}

// ---- What can be done ---------------------------------------------------------------------------

static void zoom(App *app, float factor)
{
    (map_shown(app) == MAP_FULL ? automap_zoom : automap_zoom_corner)(&app->automap, factor);
}

static void toggle_turning(App *app)
{
    app->settings->automap_turns = !app->settings->automap_turns;
    app_change_settings(app);
}

static void toggle_mark(App *app, Vec place, float reach)
{
    const Grid *grid = &app->session.world->grid;
    if (grid_contains(grid, floor_int(place.x), floor_int(place.y)) &&
        !automap_toggle_mark(&app->automap, place, reach))
        app_say(app, "The map has room for %d marks. Mark one again to remove it.", MOST_MARKS);
}

static void mark_on_screen(App *app, Vec at, float points)
{
    const PlanView *plan = &app->automap.plan;
    toggle_mark(app, plan_from_screen(plan, at), points / fmaxf(plan->zoom, LEAST_ZOOM));
}

// Under the cross of a map that has been panned, or else where the player stands.
static void mark(App *app)
{
    const World *world = app->session.world;
    if (app->automap.is_panned)
        mark_on_screen(app, box_centre(app->automap.plan.box), MARK_REACH);
    else
        toggle_mark(app, vec_of(player_actor(world, world->players)->pose.at), 0.7F);
}

static void lend_input(App *app)
{
    MapControls *controls = &app->map_controls;
    if (map_shown(app) != MAP_FULL) {
        map_let_go(app);
        controls->keys_pan = app->automap.is_panned = false;
        controls->open_time = 0;
    }
    app->input.lent = map_shown(app) != MAP_FULL ? LENT_NOTHING
                      : controls->keys_pan       ? LENT_MOVING
                                                 : LENT_MOUSE;
}

// ---- The left button, and the finger that stands for it -----------------------------------------

static Vec finger_at(const App *app)
{
    return vec_along((Vec){0}, app->touch.at, 1 / fmaxf(app->map_controls.point, 0.01F));
}

// Up and down walk, and the sides turn.
static void lean_stick(App *app, Vec lean)
{
    player_input_set(&app->input, KEY_STICK_UP, clamp_float(-lean.y, 0, 1));
    player_input_set(&app->input, KEY_STICK_DOWN, clamp_float(lean.y, 0, 1));
    player_input_set(&app->input, KEY_AIM_LEFT, clamp_float(-lean.x, 0, 1));
    player_input_set(&app->input, KEY_AIM_RIGHT, clamp_float(lean.x, 0, 1));
}

void map_let_go(App *app)
{
    if (app->map_controls.is_pressed && app->map_controls.pressed == MAP_STICK)
        lean_stick(app, (Vec){0});
    app->map_controls.is_pressed = false;
}

static void drag(App *app, Vec points)
{
    app->map_controls.travel += vec_length(points);
    if (app->map_controls.travel > SLACK)
        automap_pan(&app->automap, points);
}

static void click(App *app, MapTarget target)
{
    switch (target) {
    case MAP_TURN: toggle_turning(app); break;
    case MAP_FIT: app->automap.is_panned = app->automap.is_zoomed = false; break;
    case MAP_SHRINK: app->map_mode = MAP_CORNER; break;
    case MAP_CLOSE: app->map_mode = MAP_HIDDEN; break;
    default: break;
    }
}

static void release(App *app)
{
    const MapControls *controls = &app->map_controls;
    bool is_click =
        controls->is_pressed && controls->pressed == MAP_PLAN && controls->travel <= SLACK;
    if (is_click && app->device == DEVICE_TOUCH)
        mark_on_screen(app, controls->at, FINGER_POINTS / 2);
    else if (is_click)
        mark(app);
    else if (controls->is_pressed &&
             box_contains(controls->targets[controls->pressed], controls->at))
        click(app, controls->pressed);
    map_let_go(app);
}

static void press_left(App *app)
{
    MapControls *controls = &app->map_controls;
    release(app);
    controls->at = finger_at(app);
    controls->travel = 0;
    controls->zoom_time = 0;
    controls->pressed = app->device == DEVICE_TOUCH ? 0 : MAP_PLAN;
    while (app->device == DEVICE_TOUCH && controls->pressed < MAP_TARGETS &&
           !box_contains(controls->targets[controls->pressed], controls->at))
        controls->pressed++;
    controls->is_pressed = app->device != DEVICE_TOUCH ||
                           (controls->pressed < MAP_TARGETS && controls->open_time >= DEAF_TICS);
    if (controls->is_pressed && controls->pressed <= MAP_ZOOM_IN)
        zoom(app, controls->pressed == MAP_ZOOM_IN ? ZOOM_STEP : 1 / ZOOM_STEP);
}

static void follow_finger(App *app)
{
    MapControls *controls = &app->map_controls;
    Vec to = finger_at(app);
    Box stick = controls->targets[MAP_STICK];
    if (to.x < 0 || to.y < 0) // the system has taken the touch over
        map_let_go(app);
    else if (controls->pressed == MAP_PLAN)
        drag(app, vec_between(controls->at, to));
    else if (controls->pressed == MAP_STICK)
        lean_stick(app, vec_along((Vec){0}, vec_between(box_centre(stick), to), 2 / stick.width));
    controls->at = to;
}

static void follow_pointer(App *app)
{
    const MapControls *controls = &app->map_controls;
    Vec moved = {app->input.lent_right, app->input.lent_down};
    app->input.lent_right = app->input.lent_down = 0;
    if (controls->is_pressed && app->device == DEVICE_TOUCH)
        follow_finger(app);
    else if (controls->is_pressed && controls->pressed == MAP_PLAN)
        drag(app, moved);
    else if (controls->keys_pan)
        automap_pan(&app->automap, vec_along((Vec){0}, moved, -1));
    if (!app->input.down[KEY_MOUSE_LEFT])
        release(app);
}

// ---- Presses and time ---------------------------------------------------------------------------

static void toggle_panning(App *app)
{
    app->map_controls.keys_pan = !app->map_controls.keys_pan;
    app->automap.is_panned = app->map_controls.keys_pan;
}

static void obey(App *app, Verb verb)
{
    app->map_controls.zoom_time = 0;
    switch (verb) {
    case VERB_MAP_ZOOM_IN: zoom(app, ZOOM_STEP); break;
    case VERB_MAP_ZOOM_OUT: zoom(app, 1 / ZOOM_STEP); break;
    case VERB_MAP_PAN: toggle_panning(app); break;
    case VERB_MAP_TURN: toggle_turning(app); break;
    default: mark(app);
    }
}

bool map_press(App *app, Press press)
{
    lend_input(app);
    bool is_lent = player_input_is_lent(&app->input, press.key);
    if (is_lent && press.key == KEY_MOUSE_LEFT)
        press_left(app);
    else if (is_lent)
        obey(app, press.key == KEY_WHEEL_UP ? VERB_MAP_ZOOM_IN : VERB_MAP_ZOOM_OUT);
    else if (press.verb == VERB_MAP && app_offers(app, VERB_MAP))
        app_change_map(app);
    else if (verb_works_map(press.verb) && map_shown(app) != MAP_HIDDEN)
        obey(app, press.verb);
    else
        return false;
    lend_input(app);
    return true;
}

static float zoom_held(const App *app)
{
    const MapControls *controls = &app->map_controls;
    if (controls->is_pressed && controls->pressed <= MAP_ZOOM_IN)
        return controls->pressed == MAP_ZOOM_IN ? 1 : -1;
    return player_input_balance(&app->input, VERB_MAP_ZOOM_IN, VERB_MAP_ZOOM_OUT);
}

// Which way the keys and sticks that move the player are pushed, as seen from above.
static Vec push_of(const PlayerInput *input)
{
    return (Vec){player_input_balance(input, VERB_RIGHT, VERB_LEFT) +
                     player_input_balance(input, VERB_TURN_RIGHT, VERB_TURN_LEFT),
                 player_input_balance(input, VERB_BACK, VERB_FORWARD) +
                     player_input_balance(input, VERB_LOOK_DOWN, VERB_LOOK_UP)};
}

static bool is_walking(const PlayerInput *input)
{
    return player_input_balance(input, VERB_FORWARD, VERB_BACK) != 0 ||
           player_input_balance(input, VERB_RIGHT, VERB_LEFT) != 0;
}

void map_tick(App *app)
{
    MapControls *controls = &app->map_controls;
    follow_pointer(app);
    if (controls->keys_pan)
        automap_pan(&app->automap, vec_along((Vec){0}, push_of(&app->input), -PAN_RATE));
    else if (is_walking(&app->input) && !(controls->is_pressed && controls->pressed == MAP_PLAN))
        app->automap.is_panned = false;
    controls->open_time = min_int(controls->open_time + 1, DEAF_TICS);
    controls->zoom_time = min_int(controls->zoom_time + 1, ZOOM_DELAY);
    if (controls->zoom_time == ZOOM_DELAY && zoom_held(app) != 0 && map_shown(app) != MAP_HIDDEN)
        zoom(app, powf(ZOOM_RATE, zoom_held(app)));
    lend_input(app);
}
