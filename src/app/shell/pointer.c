#include "app/shell/pointer.h"

#include "app/shell/state.h"

// In seconds: the longest pause in a double click, and the least in which anybody reacts.
#define DOUBLE_CLICK 0.5F
#define REACTION 0.15F
// In points: how far a press may stray, and how far the second half of a double click may land.
#define SLACK 10.0F
#define NEARBY 24.0F

void pointer_offer(App *app, Spot spot)
{
    Pointer *pointer = &app->touch;
    pointer->count = min_int(pointer->count + 1, MOST_SPOTS);
    pointer->spots[pointer->count - 1] = spot;
}

void pointer_unsettle(App *app)
{
    app->touch.count = 0;
    app->touch.state = POINTER_UP;
    app->wishes.redraw = true;
    pointer_wait(app);
}

void pointer_wait(App *app)
{
    app->touch.calm = 0;
    app->touch.changed_at = app->touch.at;
}

static float points_from(const App *app, Vec place)
{
    return vec_length(vec_between(place, app->touch.at)) / fmaxf(app->display.density, 0.01F);
}

bool pointer_is_settled(const App *app)
{
    bool has_moved_on = points_from(app, app->touch.changed_at) > NEARBY;
    return app->touch.calm >= (has_moved_on ? REACTION : DOUBLE_CLICK);
}

bool pointer_uses_spots(App *app)
{
    const PageKind *kind = top_page(app)->kind;
    return app->question.is_open || (!kind->shows_world && !kind->is_tool);
}

static Spot spot_under(const Pointer *pointer)
{
    for (int i = pointer->count - 1; i >= 0; i--) {
        if (box_contains(pointer->spots[i].box, pointer->at))
            return pointer->spots[i];
    }
    return (Spot){SPOT_NONE};
}

static bool is_on_pressed_spot(const Pointer *pointer)
{
    Spot now = spot_under(pointer), then = pointer->pressed;
    return now.kind == then.kind && now.row == then.row && now.press.nav == then.press.nav &&
           now.press.verb == then.press.verb;
}

static void tell_page(App *app, Spot spot, Gesture gesture)
{
    float share = (app->touch.at.x - spot.box.x) / fmaxf(spot.box.width, 1);
    if (spot.kind >= SPOT_ROW)
        pages_touch(app, (Pointing){gesture, spot.kind, spot.row, clamp_float(share, 0, 1)});
}

// A mouse may wander within its row, but a finger that moves is swiping.
static PointerState state_after_move(const App *app, bool by_finger)
{
    const Pointer *pointer = &app->touch;
    Vec way = vec_between(pointer->pressed_at, pointer->at);
    bool has_moved = points_from(app, pointer->pressed_at) > SLACK;
    switch (pointer->pressed.kind) {
    case SPOT_BUTTON: return POINTER_PRESSING;
    case SPOT_SCROLLBAR: return POINTER_SCROLLING;
    case SPOT_SLIDER:
        if (!by_finger || (has_moved && fabsf(way.x) > fabsf(way.y)))
            return POINTER_SLIDING;
        break;
    case SPOT_ROW:
    case SPOT_ERASER: has_moved &= by_finger || !is_on_pressed_spot(pointer); break;
    default: break;
    }
    return has_moved ? POINTER_SCROLLING : POINTER_PRESSING;
}

// The page follows the pointer, but its bar is the whole page in small and goes the other way.
static void scroll(App *app, float pixels)
{
    Scroll *scroll = &top_page(app)->scroll;
    const Spot *pressed = &app->touch.pressed;
    if (scroll->most <= 0)
        return;
    float units = pressed->kind == SPOT_SCROLLBAR
                      ? pixels / pressed->box.height * (scroll->most + scroll->in_view)
                      : -pixels / scroll->unit;
    scroll->at = clamp_float(scroll->at + units, 0, scroll->most);
    app->wishes.redraw = true;
}

void pointer_move(App *app, Vec to, bool by_finger)
{
    Pointer *pointer = &app->touch;
    Vec from = pointer->at;
    pointer->at = to;
    // The first position after the mouse is freed is not a move by the player.
    if (!app->has_pointer)
        pointer->changed_at = to;
    if (!app->has_pointer || !pointer_uses_spots(app) || (from.x == to.x && from.y == to.y))
        return;
    // A touch that the system has taken over ends outside the window, which is no drag.
    if (by_finger && (to.x < 0 || to.y < 0))
        pointer->state = POINTER_UP;
    if (pointer->state == POINTER_PRESSING)
        pointer->state = state_after_move(app, by_finger);
    if (pointer->state == POINTER_SCROLLING)
        scroll(app, to.y - from.y);
    else if (pointer->state == POINTER_SLIDING)
        tell_page(app, pointer->pressed, GESTURE_SLIDE);
    else if (pointer->state == POINTER_UP && !by_finger && app->question.is_open)
        question_point(app, spot_under(pointer).press);
    else if (pointer->state == POINTER_UP && !by_finger)
        tell_page(app, spot_under(pointer), GESTURE_HOVER);
}

void pointer_press(App *app)
{
    Pointer *pointer = &app->touch;
    pointer->pressed = spot_under(pointer);
    pointer->pressed_at = pointer->at;
    if (pointer->pressed.kind && pointer_is_settled(app))
        pointer->state = POINTER_PRESSING;
}

void pointer_release(App *app)
{
    Pointer *pointer = &app->touch;
    Spot spot = pointer->pressed;
    bool counts = pointer->state == POINTER_PRESSING && is_on_pressed_spot(pointer);
    pointer->state = POINTER_UP;
    pointer->has_clicked |= counts && app->device != DEVICE_TOUCH;
    if (counts && (spot.kind == SPOT_BUTTON || spot.kind == SPOT_PAGE))
        app_press(app, spot.press);
    else if (counts)
        tell_page(app, spot, spot.kind == SPOT_SLIDER ? GESTURE_SLIDE : GESTURE_CLICK);
}

void scroll_fit(Scroll *scroll, float units, float in_view, float unit)
{
    float most = fmaxf(units - in_view, 0);
    *scroll = (Scroll){clamp_float(scroll->at, 0, most), most, in_view, unit};
}

void scrollbar_draw(App *app, const Sheet *sheet, Box bar, Color color)
{
    const Scroll *scroll = &top_page(app)->scroll;
    if (scroll->most <= 0)
        return;
    Box thumb = bar;
    thumb.height = fmaxf(bar.height * scroll->in_view / (scroll->most + scroll->in_view),
                         fminf(3 * bar.width, bar.height));
    thumb.y += (bar.height - thumb.height) * scroll->at / scroll->most;
    sheet_fill(sheet, bar, color & 0x30ffffff);
    sheet_fill(sheet, thumb, color);
    pointer_offer(app, (Spot){SPOT_SCROLLBAR, box_inset(bar, -bar.width, 0)});
}
