// Where input goes: to the controls, to the verbs that work everywhere, or to the page on top.
#include <math.h>

#include "app/shell/flow.h"
#include "app/shell/state.h"

enum { REPEAT_AFTER = 25, REPEAT_EVERY = 4 };

// Returns whether it was one of the verbs that work on any page.
static bool obey(App *app, Press press)
{
    bool is_dead = is_playing(app) && app->session.world->outcome == RC_DIED;
    if (press.verb == VERB_SCREENSHOT) {
        app->wishes.screenshot = true;
    } else if (press.verb == VERB_FULL_SCREEN) {
        app->settings->full_screen = !app->settings->full_screen;
        app_change_settings(app);
    } else if (press.verb == VERB_QUICK_LOAD && app->game->maps.count && !app->options.replay) {
        saves_load(app, QUICK_SAVE);
    } else if (press.verb == VERB_REWIND && is_dead && app->depth > 1) {
        pages_return_to_bottom(app);
    } else {
        return false;
    }
    return true;
}

static void press(App *app, Key key)
{
    const Page *page = top_page(app);
    Press press = {key, key_nav(key, page->field.is_open),
                   bindings_find(&app->settings->bindings, key)};
    // In a menu, a key that steers is not also a verb.
    bool steers = page->kind == &menu_page && press.nav != NAV_OTHER;
    app->held_key =
        press.nav >= NAV_UP && press.nav <= NAV_ERASE && !page->takes_any_key ? key : KEY_NONE;
    app->wishes.redraw = true;
    if (page->takes_any_key || page->field.is_open || steers || !obey(app, press))
        pages_press(app, press);
}

static void point(App *app, float x, float y)
{
    const Canvas *canvas = &app->last_canvas;
    Page *page = top_page(app);
    CanvasPixel before = app->pointer;
    if (canvas->scale_x <= 0)
        return;
    app->pointer = (CanvasPixel){(int)floorf((x - canvas->left) / canvas->scale_x),
                                 (int)floorf((y - canvas->top) / canvas->scale_y)};
    // Where it turns up is not where the player has put it.
    if (page->kind->point && !page->exit && app->has_pointer &&
        (before.x != app->pointer.x || before.y != app->pointer.y))
        page->kind->point(app, page);
    app->has_pointer = true;
}

static void set_focus(App *app, bool focused)
{
    if (app->is_unfocused != focused)
        return;
    app->is_unfocused = !focused;
    if (!focused && top_page(app)->kind == &play_page && !top_page(app)->exit)
        flow_pause(app);
    else if (top_page(app)->def != screen_named(app, "paused"))
        sound_hold(&app->sound, !focused);
    app->wishes.redraw = true;
}

void app_input(App *app, Input input)
{
    switch (input.kind) {
    case INPUT_KEY:
        if (input.key <= KEY_NONE || input.key >= KEYS ||
            !controls_set(&app->controls, input.key, input.amount))
            break;
        set_focus(app, true);
        app->held_time = 0;
        press(app, input.key);
        break;
    case INPUT_MOUSE: controls_move_mouse(&app->controls, input.x, input.y); break;
    case INPUT_POINTER: point(app, input.x, input.y); break;
    case INPUT_TEXT:
        if (top_page(app)->field.is_open)
            text_field_type(&top_page(app)->field, input.text);
        app->wishes.redraw |= top_page(app)->field.is_open;
        break;
    case INPUT_FOCUS: set_focus(app, input.amount > 0); break;
    }
}

void app_repeat_held_key(App *app)
{
    const Page *page = top_page(app);
    bool repeats = page->field.is_open ||
                   (page->kind != &play_page && key_nav(app->held_key, false) != NAV_ERASE);
    if (app->controls.down[app->held_key] && repeats && ++app->held_time == REPEAT_AFTER) {
        app->held_time -= REPEAT_EVERY;
        press(app, app->held_key);
    }
}
