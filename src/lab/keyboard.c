// Keys: each control's own, and Tab and the arrows, which reach them all.
#include "lab/pointer.h"
#include "lab/screen/map_view.h"

enum { RAY_NOTCHES = 64 };

static bool is_shown(const Lab *lab, ControlId id)
{
    return lab->plan.controls[id].width > 0;
}

// Walking and the map have keys of their own, so it passes over their buttons.
static void move_focus(Lab *lab, int way)
{
    do
        lab->focus = wrap_int((int)lab->focus + way, BUTTON_ZOOM_IN);
    while (!is_shown(lab, lab->focus));
}

static bool steer_focus(Lab *lab, Key key)
{
    bool is_button = controls[lab->focus].kind >= KIND_CHIP, is_across = key <= KEY_LEFT;
    int way = key == KEY_RIGHT || key == KEY_DOWN ? 1 : -1;
    if (key == KEY_ENTER || key == KEY_KEYPAD_ENTER || key == KEY_SPACE)
        control_work(lab, lab->focus);
    else if (key == KEY_ESCAPE)
        lab->focus = NO_CONTROL;
    else if (key < KEY_RIGHT || key > KEY_UP)
        return false;
    else if (is_across && !is_button)
        control_nudge(lab, lab->focus, way);
    else
        move_focus(lab, way);
    return true;
}

static void choose_beside(Lab *lab, int way, bool finely)
{
    int stride = finely ? 1 : max_int(lab->fan.lens.rays / RAY_NOTCHES, 1);
    lab_choose_ray(lab, lab_chosen_index(lab) + way * stride);
    lab->chosen.is_pinned = true;
}

static bool press_shortcut(Lab *lab, Key key)
{
    for (ControlId id = SLIDER_FOV; id < CONTROLS; id++) {
        if (controls[id].key == key && is_shown(lab, id)) {
            control_work(lab, id);
            return true;
        }
    }
    return false;
}

bool lab_press(Lab *lab, Key key, bool shift)
{
    if (!lab->fan.rays) // nothing has been drawn to press
        return false;
    if (!is_shown(lab, lab->focus))
        lab->focus = NO_CONTROL;
    if (lab->focus && steer_focus(lab, key))
        return true;
    switch (key) {
    case KEY_MOUSE_LEFT:
    case KEY_MOUSE_MIDDLE:
    case KEY_MOUSE_RIGHT: pointer_press(lab, key != KEY_MOUSE_LEFT); return true;
    case KEY_WHEEL_UP:
    case KEY_WHEEL_DOWN: pointer_wheel(lab, key == KEY_WHEEL_UP ? 1 : -1); return true;
    case KEY_LEFT_BRACKET:
    case KEY_RIGHT_BRACKET:
        choose_beside(lab, key == KEY_LEFT_BRACKET ? -1 : 1, shift);
        return true;
    case KEY_TAB: move_focus(lab, shift ? -1 : 1); return true;
    case KEY_ESCAPE:
        control_work(lab, lab->tour.stop == NO_TOUR ? BUTTON_CLOSE : BUTTON_TOUR_END);
        return true;
    default: return press_shortcut(lab, key);
    }
}
