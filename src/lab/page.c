// The ray lab as a page of the app: it passes the app's input and time on to a Lab.
#include <string.h>

#include "app/input/uses.h"
#include "app/shell/flow.h"
#include "app/shell/state.h"
#include "lab/lab.h"

// The app gives the pointer in whole pixels of the page's canvas. This canvas is finer than any
// frame, so that no precision is lost.
static const ScreenDef lab_screen = {.canvas = {16384, 16384}, .has_canvas = true};

static void end(App *app, Page *page)
{
    (void)app;
    lab_free(page->tool);
}

static void notice_release(App *app, Page *page)
{
    const bool *down = app->input.down;
    if (!down[KEY_MOUSE_LEFT] && !down[KEY_MOUSE_MIDDLE] && !down[KEY_MOUSE_RIGHT])
        lab_release(page->tool);
}

static void point(App *app, Page *page)
{
    const Canvas *canvas = &app->last_canvas;
    notice_release(app, page);
    lab_point(page->tool, canvas->left + ((float)app->pointer.x + 0.5F) * canvas->scale_x,
              canvas->top + ((float)app->pointer.y + 0.5F) * canvas->scale_y);
}

static bool is_on_mouse(Key key)
{
    return key >= KEY_MOUSE_LEFT && key <= KEY_WHEEL_DOWN;
}

// If the program began with the lab, and nothing has been played, there is nothing to go back to.
static bool is_all_there_is(const App *app)
{
    return app->options.opens_tool && app->session.world->time == 0;
}

static void surround(const App *app, Lab *lab)
{
    const char *way_back = is_all_there_is(app) ? "Close"
                           : is_playing(app)    ? "Back to game"
                                                : "Back to replay";
    lab_surround(lab, (LabSurroundings){app->display, way_back, &app->bindings,
                                        app->device == DEVICE_TOUCH});
}

static void close_if_asked(App *app, Page *page)
{
    if (lab_wants_to_close(page->tool) && is_all_there_is(app))
        flow_quit(app);
    else if (lab_wants_to_close(page->tool))
        page_go(page, NULL);
}

static void press(App *app, Page *page, Press press)
{
    const bool *down = app->input.down;
    if (is_on_mouse(press.key))
        point(app, page);
    surround(app, page->tool);
    if (lab_press(page->tool, press.key, down[KEY_SHIFT] || down[KEY_RIGHT_SHIFT])) {
        if (press.verb < VERBS)
            app->input.taps[press.verb] = 0;
        if (press.key > KEY_SPACE && press.key <= KEY_PERIOD) // these step and zoom, so they repeat
            app->held_key = press.key;
    } else if (press.verb == VERB_TOOL || press.nav == NAV_BACK) {
        page_go(page, NULL);
    }
    close_if_asked(app, page);
}

// The command is as in play, except that it ignores the mouse and any keys that work a control.
static RcCommand command_of(App *app, const Lab *lab)
{
    PlayerInput *input = &app->input;
    bool has_focus = lab_has_focus(lab), down[KEYS];
    memcpy(down, input->down, sizeof down);
    for (Key key = KEY_A; key < KEYS; key++) {
        if (is_on_mouse(key) || (has_focus && key >= KEY_ENTER && key <= KEY_UP))
            input->down[key] = false;
    }
    input->turn = has_focus ? 0 : input->turn;
    RcCommand command = player_input_command(input, 1);
    memcpy(input->down, down, sizeof down);
    command.buttons =
        buttons_of_use(app->session.world, command.buttons) & (RC_FIRE | RC_USE | RC_JUMP);
    return command;
}

static void tick(App *app, Page *page)
{
    notice_release(app, page);
    lab_tick(page->tool, command_of(app, page->tool));
    close_if_asked(app, page);
}

static void draw(App *app, Page *page, const Canvas *canvas)
{
    surround(app, page->tool);
    if (!lab_draw(page->tool, canvas->frame))
        frame_fill(canvas->frame, OPAQUE);
}

static const PageKind lab_page = {true,           .is_tool = true, .end = end,  .press = press,
                                  .point = point, .tick = tick,    .draw = draw};

static void open_page(App *app, World *world)
{
    Lab *lab = lab_new(world, app->options.fov, app->options.rays);
    if (!lab) {
        app_say(app, "There is not enough memory for the ray lab.");
        return;
    }
    pages_push_kind(app, &lab_page, &lab_screen);
    top_page(app)->tool = lab;
    sound_stop_effects(&app->sound);
    player_input_forget(&app->input);
}

const Tool lab_tool = {"Ray lab", open_page};
