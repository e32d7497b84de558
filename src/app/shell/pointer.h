// The free mouse and the finger on screens. As a frame is drawn, its parts offer spots to press, so
// what the player hits is what they saw.
//
// A press counts on release, on the spot where it began. It does not count if it became a drag, nor
// on what has only just appeared under the pointer. Pages that show a world, and tools, take the
// button as a key instead.
#pragma once

#include "app/shell/page.h"

enum { MOST_SPOTS = 256 };

typedef enum { POINTER_UP, POINTER_PRESSING, POINTER_SCROLLING, POINTER_SLIDING } PointerState;

typedef struct {
    Spot spots[MOST_SPOTS]; // later ones lie on top
    int count;
    Vec at, pressed_at; // in the frame
    Spot pressed;
    PointerState state;
    float calm;       // seconds since the spots changed
    Vec changed_at;   // where the pointer was then
    bool has_clicked; // and nothing has been pressed since
} Pointer;

void pointer_offer(App *app, Spot spot);
// What is on the screen is about to change, so a press that is under way or on its way is void.
void pointer_unsettle(App *app);
// The spots stay, but a second click here now would be a slip.
void pointer_wait(App *app);
// Whether a press now cannot be the second half of a double click, or meant for what was there.
bool pointer_is_settled(const App *app);
bool pointer_uses_spots(App *app);

void pointer_move(App *app, Vec to, bool by_finger);
void pointer_press(App *app);
void pointer_release(App *app);

// A page that scrolls says, as it is drawn, how many units it has and how many are in view.
void scroll_fit(Scroll *scroll, float units, float in_view, float unit);
// For the top page, if it has more than is in view.
void scrollbar_draw(App *app, const Sheet *sheet, Box bar, Color color);
