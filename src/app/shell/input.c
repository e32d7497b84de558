// Input goes to a question, to the verbs that work everywhere, or else to the page on top.
#include <math.h>

#include "app/shell/cheats.h"
#include "app/shell/flow.h"
#include "app/shell/state.h"

enum { REPEAT_AFTER = 25, REPEAT_EVERY = 4 };

// ---- Keys ---------------------------------------------------------------------------------------

// The play page has keys for all of these, and the screens of a death must not hide them.
static bool opens_screen(App *app, Press press)
{
    const Page *page = top_page(app);
    bool is_in_game = app->game->maps.count && !app->options.replay && !page->kind->is_tool;
    if (page->exit || page->kind == &play_page || !is_in_game)
        return false;
    if (press.verb == VERB_HELP && !page->kind->shows_world)
        flow_open_screen(app, "help");
    else if (press.verb == VERB_LOAD && app_is_mourning(app))
        flow_open_screen(app, "load");
    else if (press.nav == NAV_BACK && app_is_mourning(app))
        flow_open_screen(app, "main");
    else if (press.verb == VERB_INVENTORY && page->def == screen_named(app, "inventory"))
        page_go(top_page(app), NULL);
    else
        return false;
    return true;
}

// Returns whether it was one of the verbs that work on any page.
static bool obey(App *app, Press press)
{
    bool is_dead = is_playing(app) && app->session.world->outcome == RC_DIED;
    if (press.verb == VERB_SCREENSHOT) {
        app->wishes.screenshot = true;
    } else if (press.verb == VERB_FULL_SCREEN) {
        app->settings->full_screen = !app->settings->full_screen;
        app_change_settings(app);
    } else if (press.verb == VERB_QUICK_SAVE && is_playing(app) && !top_page(app)->exit &&
               !top_page(app)->kind->is_tool) {
        if (saves_are_in_time(app) && saves_store(app, QUICK_SAVE, "Quick save"))
            app_say(app, "Saved.");
    } else if (press.verb == VERB_QUICK_LOAD && app->game->maps.count && !app->options.replay) {
        saves_load(app, QUICK_SAVE);
    } else if (press.verb == VERB_REWIND && is_dead && app->depth > 1 &&
               app_offers(app, VERB_REWIND)) {
        flow_undo_death(app, press.key != KEY_NONE);
    } else {
        return opens_screen(app, press);
    }
    return true;
}

void app_press(App *app, Press press)
{
    const Page *page = top_page(app);
    // In a menu, a key that moves or chooses does only that, even if it is also bound to a verb.
    bool steers = page->kind->has_cursor && press.nav != NAV_OTHER;
    app->wishes.redraw = true;
    if (app->question.is_open)
        question_press(app, press);
    else if (page->takes_any_key || page->field.is_open || steers || !obey(app, press))
        pages_press(app, press);
}

static void press_key(App *app, Key key)
{
    const Page *page = top_page(app);
    Press press = {key, key_nav(key, page->field.is_open && !app->question.is_open),
                   bindings_find(&app->bindings, key)};
    app->held_key =
        press.nav >= NAV_UP && press.nav <= NAV_ERASE && !page->takes_any_key ? key : KEY_NONE;
    app_press(app, press);
}

void app_repeat_held_key(App *app)
{
    const Page *page = top_page(app);
    bool repeats = page->field.is_open ||
                   (page->kind != &play_page && key_nav(app->held_key, false) != NAV_ERASE);
    if (app->input.down[app->held_key] && repeats && ++app->held_time == REPEAT_AFTER) {
        app->held_time -= REPEAT_EVERY;
        press_key(app, app->held_key);
    }
}

static void set_focus(App *app, bool focused)
{
    if (app->is_unfocused != focused)
        return;
    app->is_unfocused = !focused;
    if (!focused && top_page(app)->kind == &play_page && !top_page(app)->exit &&
        !app->question.is_open)
        flow_pause(app);
    else if (top_page(app)->def != screen_named(app, "paused"))
        sound_hold(&app->sound, !focused);
    app->wishes.redraw = true;
}

// A click that was meant for what has just gone neither leaves a screen nor fires a shot.
static bool is_stray_click(App *app, Input input)
{
    bool is_down = input.amount > 0 && !app->input.down[input.key];
    if (!is_down || pointer_is_settled(app))
        return false;
    return pointer_uses_spots(app) ? input.key == KEY_MOUSE_RIGHT
                                   : input.key == KEY_MOUSE_LEFT && app->touch.has_clicked;
}

static void set_key(App *app, Input input)
{
    if (input.key <= KEY_NONE || input.key >= KEYS || is_stray_click(app, input))
        return;
    keymap_refresh(app);
    if (input.key == KEY_MOUSE_LEFT && input.amount <= 0)
        pointer_release(app);
    if (!player_input_set(&app->input, input.key, input.amount))
        return;
    Device device = input.by_finger ? DEVICE_TOUCH : key_device(input.key);
    app->wishes.redraw |= app->device != device;
    app->device = device;
    app->held_time = 0;
    app->touch.has_clicked = false;
    set_focus(app, true);
    if (input.key == KEY_MOUSE_LEFT && pointer_uses_spots(app))
        pointer_press(app);
    else if (app->question.is_open || !cheats_take_key(app, input.key))
        press_key(app, input.key);
}

// ---- The pointer and the rest -------------------------------------------------------------------

static void point(App *app, Input input)
{
    const Canvas *canvas = &app->last_canvas;
    Page *page = top_page(app);
    CanvasPixel before = app->pointer;
    if (canvas->scale_x <= 0)
        return;
    app->pointer = (CanvasPixel){(int)floorf((input.x - canvas->left) / canvas->scale_x),
                                 (int)floorf((input.y - canvas->top) / canvas->scale_y)};
    // The first position after the mouse is freed is not a move by the player, so no page hears it.
    if (page->kind->point && !page->exit && app->has_pointer && !pointer_uses_spots(app) &&
        (before.x != app->pointer.x || before.y != app->pointer.y))
        page->kind->point(app, page);
    pointer_move(app, (Vec){input.x, input.y}, input.by_finger);
    app->has_pointer = true;
}

void app_input(App *app, Input input)
{
    app->wishes.redraw |= input.by_finger && app->device != DEVICE_TOUCH;
    app->device = input.by_finger ? DEVICE_TOUCH : app->device;
    switch (input.kind) {
    case INPUT_KEY: set_key(app, input); break;
    case INPUT_MOUSE: player_input_move_mouse(&app->input, input.x, input.y); break;
    case INPUT_POINTER: point(app, input); break;
    case INPUT_TEXT:
        if (top_page(app)->field.is_open && !app->question.is_open)
            text_field_type(&top_page(app)->field, input.text);
        app->wishes.redraw |= top_page(app)->field.is_open;
        break;
    case INPUT_FOCUS: set_focus(app, input.amount > 0); break;
    }
}
