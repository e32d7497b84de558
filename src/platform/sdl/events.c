#include "platform/sdl/events.h"

#include <math.h>

void events_start(void)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // without it there are just no gamepads
}

static void set_key(const Runnable *to, int key, float amount)
{
    to->input(to->self, (Input){INPUT_KEY, key, amount});
}

static void move_axis(const Runnable *to, const SDL_ControllerAxisEvent *event)
{
    float lean = clamp_float((float)event->value / SDL_JOYSTICK_AXIS_MAX, -1, 1);
    if (event->axis <= SDL_CONTROLLER_AXIS_RIGHTY) {
        set_key(to, KEY_STICK_LEFT + 2 * event->axis, clamp_float(-lean, 0, 1));
        set_key(to, KEY_STICK_RIGHT + 2 * event->axis, clamp_float(lean, 0, 1));
    } else if (event->axis <= SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        set_key(to, KEY_LEFT_TRIGGER + event->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT, lean);
    }
}

static void unplug(const Runnable *to, SDL_JoystickID pad)
{
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
    for (Key key = KEY_PAD_A; key < KEYS; key++)
        set_key(to, key, 0);
}

// A window's own units are not pixels on a high-DPI display, nor is its frame always its size.
static void point(const Window *window, const Runnable *to, int x, int y)
{
    int width = 0, height = 0;
    SDL_GetWindowSize(window->window, &width, &height);
    to->input(to->self,
              (Input){INPUT_POINTER,
                      .x = (float)x * (float)window->frame.width / (float)max_int(width, 1),
                      .y = (float)y * (float)window->frame.height / (float)max_int(height, 1)});
}

static void turn_wheel(const Runnable *to, const SDL_MouseWheelEvent *event)
{
    float notches = to->is_for_work ? event->preciseY : (float)clamp_int(event->y, -1, 1);
    if (notches == 0)
        return;
    Key key = notches > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN;
    set_key(to, key, fabsf(notches));
    set_key(to, key, 0);
}

static void take_mouse(const Window *window, const Runnable *to, const SDL_Event *event)
{
    bool is_captured = window->has_mouse;
    if (event->type == SDL_MOUSEMOTION && is_captured) {
        to->input(to->self, (Input){INPUT_MOUSE, .x = (float)event->motion.xrel,
                                    .y = (float)event->motion.yrel});
    } else if (event->type == SDL_MOUSEMOTION) {
        point(window, to, event->motion.x, event->motion.y);
    } else if (event->type == SDL_MOUSEWHEEL) {
        turn_wheel(to, &event->wheel);
    } else if (event->button.button <= SDL_BUTTON_X2) {
        if (!is_captured)
            point(window, to, event->button.x, event->button.y);
        set_key(to, KEY_MOUSE_LEFT + event->button.button - SDL_BUTTON_LEFT, event->button.state);
    }
}

static void take(const Window *window, const Runnable *to, const SDL_Event *event, Arena *arena,
                 News *news)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: // SDL's scancodes are the USB codes
        if (!event->key.repeat && (int)event->key.keysym.scancode < KEY_MOUSE_LEFT)
            set_key(to, event->key.keysym.scancode, event->key.state);
        break;
    case SDL_TEXTINPUT: to->input(to->self, (Input){INPUT_TEXT, .text = event->text.text}); break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: take_mouse(window, to, event); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
            set_key(to, KEY_PAD_A + event->cbutton.button, event->cbutton.state);
        break;
    case SDL_CONTROLLERAXISMOTION: move_axis(to, &event->caxis); break;
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(to, event->cdevice.which); break;
    case SDL_WINDOWEVENT:
        news->exposed = true;
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
            to->input(to->self, (Input){INPUT_FOCUS, .amount = event->window.event ==
                                                               SDL_WINDOWEVENT_FOCUS_GAINED});
        break;
    case SDL_RENDER_DEVICE_RESET: news->texture_lost = news->exposed = true; break;
    case SDL_AUDIODEVICEADDED:
    case SDL_AUDIODEVICEREMOVED: news->sound_changed = true; break;
    case SDL_DROPFILE:
        file_names_add(&news->dropped, arena, arena_format(arena, "%s", event->drop.file));
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT: SDL_free(event->drop.file); break;
    case SDL_QUIT: news->closed = true; break;
    default: break;
    }
}

News events_pump(const Window *window, const Runnable *to, Arena *arena)
{
    News news = {0};
    for (SDL_Event event; SDL_PollEvent(&event);)
        take(window, to, &event, arena, &news);
    return news;
}

const char *key_label(Key key)
{
    bool prints = key < KEY_ENTER || (key > KEY_SPACE && key < KEY_F1 - 1);
    const char *label = prints ? SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key)) : "";
    return *label ? label : NULL;
}
