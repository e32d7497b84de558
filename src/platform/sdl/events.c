#include "platform/sdl/events.h"

void events_start(void)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // without it there are just no gamepads
}

static void set_key(App *app, int key, float amount)
{
    app_input(app, (Input){INPUT_KEY, key, amount});
}

static void move_axis(App *app, const SDL_ControllerAxisEvent *event)
{
    float lean = clamp_float((float)event->value / SDL_JOYSTICK_AXIS_MAX, -1, 1);
    if (event->axis <= SDL_CONTROLLER_AXIS_RIGHTY) {
        set_key(app, KEY_STICK_LEFT + 2 * event->axis, clamp_float(-lean, 0, 1));
        set_key(app, KEY_STICK_RIGHT + 2 * event->axis, clamp_float(lean, 0, 1));
    } else if (event->axis <= SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        set_key(app, KEY_LEFT_TRIGGER + event->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT, lean);
    }
}

static void unplug(App *app, SDL_JoystickID pad)
{
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
    for (Key key = KEY_PAD_A; key < KEYS; key++)
        set_key(app, key, 0);
}

// A window's own units are not pixels on a high-DPI display, nor is its frame always its size.
static void point(const Window *window, App *app, int x, int y)
{
    int width = 0, height = 0;
    SDL_GetWindowSize(window->window, &width, &height);
    app_input(app,
              (Input){INPUT_POINTER,
                      .x = (float)x * (float)window->frame.width / (float)max_int(width, 1),
                      .y = (float)y * (float)window->frame.height / (float)max_int(height, 1)});
}

static void take_mouse(const Window *window, App *app, const SDL_Event *event)
{
    bool is_captured = window->has_mouse;
    if (event->type == SDL_MOUSEMOTION && is_captured) {
        app_input(app, (Input){INPUT_MOUSE, .x = (float)event->motion.xrel,
                               .y = (float)event->motion.yrel});
    } else if (event->type == SDL_MOUSEMOTION) {
        point(window, app, event->motion.x, event->motion.y);
    } else if (event->type == SDL_MOUSEWHEEL && event->wheel.y) {
        Key key = event->wheel.y > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN;
        set_key(app, key, 1);
        set_key(app, key, 0);
    } else if (event->type != SDL_MOUSEWHEEL && event->button.button <= SDL_BUTTON_X2) {
        if (!is_captured)
            point(window, app, event->button.x, event->button.y);
        set_key(app, KEY_MOUSE_LEFT + event->button.button - SDL_BUTTON_LEFT, event->button.state);
    }
}

static void take(const Window *window, App *app, const SDL_Event *event, News *news)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: // SDL's scancodes are the USB codes
        if (!event->key.repeat && (int)event->key.keysym.scancode < KEY_MOUSE_LEFT)
            set_key(app, event->key.keysym.scancode, event->key.state);
        break;
    case SDL_TEXTINPUT: app_input(app, (Input){INPUT_TEXT, .text = event->text.text}); break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: take_mouse(window, app, event); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
            set_key(app, KEY_PAD_A + event->cbutton.button, event->cbutton.state);
        break;
    case SDL_CONTROLLERAXISMOTION: move_axis(app, &event->caxis); break;
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(app, event->cdevice.which); break;
    case SDL_WINDOWEVENT:
        news->exposed = true;
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
            app_input(app, (Input){INPUT_FOCUS,
                                   .amount = event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED});
        break;
    case SDL_RENDER_DEVICE_RESET: news->texture_lost = news->exposed = true; break;
    case SDL_AUDIODEVICEADDED:
    case SDL_AUDIODEVICEREMOVED: news->sound_changed = true; break;
    case SDL_DROPFILE:
        SDL_free(news->dropped);
        news->dropped = event->drop.file;
        break;
    case SDL_DROPTEXT: SDL_free(event->drop.file); break;
    case SDL_QUIT: news->closed = true; break;
    default: break;
    }
}

News events_pump(const Window *window, App *app)
{
    News news = {0};
    for (SDL_Event event; SDL_PollEvent(&event);)
        take(window, app, &event, &news);
    return news;
}

const char *key_label(Key key)
{
    bool prints = key < KEY_ENTER || (key > KEY_SPACE && key < KEY_F1 - 1);
    const char *label = prints ? SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key)) : "";
    return *label ? label : NULL;
}
