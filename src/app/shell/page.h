// Pages: whatever has the window for a while, be it one of a game's screens, play or a replay.
//
// They form a stack, of which the top one gets keys and time. A page is left by fading out, and
// leads along its screen's `next` to the end of a chain, where `then` says how things go on.
#pragma once

#include "app/app.h"
#include "app/shell/playback.h"
#include "app/shell/text_field.h"
#include "app/view/view.h"
#include "app/view/widgets.h"
#include "ui/sheet.h"

enum { MAX_PAGES = 16, MOST_BUTTONS = 4 };

typedef struct Page Page;
typedef void Then(App *app);

typedef struct {
    Key key;
    Nav nav;
    Verb verb;
} Press;

typedef struct {
    const char *label;
    Press press;
} Button;

typedef struct {
    Button items[MOST_BUTTONS];
    int count;
} Buttons;

static inline Button nav_button(const char *label, Nav nav)
{
    return (Button){label, {KEY_NONE, nav, VERBS}};
}

static inline void buttons_add(Buttons *buttons, Button button)
{
    if (buttons->count < MOST_BUTTONS)
        buttons->items[buttons->count++] = button;
}

// Those from SPOT_ROW on are the page's own business: see `touch` below.
typedef enum {
    SPOT_NONE,
    SPOT_PAGE,
    SPOT_BUTTON,
    SPOT_SCROLLBAR,
    SPOT_ROW,
    SPOT_SLIDER,
    SPOT_ERASER,
} SpotKind;

// A part of the frame that the pointer can press: see pointer.h.
typedef struct {
    SpotKind kind;
    Box box;
    Press press; // of a button or a page
    int row;
} Spot;

typedef enum { GESTURE_HOVER, GESTURE_CLICK, GESTURE_SLIDE } Gesture;

typedef struct {
    Gesture gesture;
    SpotKind kind;
    int row;
    float share; // of the way across the spot
} Pointing;

// In units of the page's choice, each `unit` pixels high when it was last drawn.
typedef struct {
    float at, most, in_view, unit;
} Scroll;

// What it takes to draw a screen without its canvas: see reflow.h.
typedef struct {
    Page *page;
    Sheet sheet;
    WidgetScope scope;
    const int *size; // of the canvas
} Stencil;

// Every function may be NULL.
typedef struct {
    bool shows_world; // it fills the frame with a view of a world, and has no background
    void (*begin)(App *app, Page *page);
    void (*uncover)(App *app, Page *page); // it is on top again
    void (*end)(App *app, Page *page);
    void (*press)(App *app, Page *page, Press press);
    void (*point)(App *app, Page *page); // the pointer has moved
    void (*touch)(App *app, Page *page, Pointing pointing);
    void (*tick)(App *app, Page *page);
    // The bottom page is asked this after each press on a page that covers it. It does what that
    // page has asked of it, and returns whether there was anything. The top page is then refreshed.
    bool (*serve)(App *app, Page *page);
    void (*refresh)(App *app, Page *page);
    void (*draw)(App *app, Page *page, const Canvas *canvas);
    // Draws a widget in its own way, or returns false.
    bool (*draw_widget)(App *app, Page *page, const Canvas *canvas, const Widget *widget,
                        const WidgetScope *scope);
    // A screen that has a `draw` keeps to its canvas, unless it has these for a small window too.
    bool (*needs_fitting)(App *app, const Stencil *stencil, const Canvas *canvas);
    void (*draw_fitted)(App *app, const Stencil *stencil, const Buttons *buttons);
    Buttons (*buttons)(App *app, Page *page); // in place of the usual ones
    // A tool has buttons of its own, and gets every pixel of the window whatever the settings say.
    bool is_tool;
    bool has_cursor; // up and down are its own, and do not simply scroll it
} PageKind;

// The colour that a page fades or fizzles in from.
typedef struct {
    Color color;
    int tics;
    bool fizzles;
} Veil;

typedef struct {
    int cursor;                     // among the choices, or a keypad's keys
    char code[MAX_CODE_DIGITS + 1]; // so far
    int keyed_time;
    Box window, selected; // as they were last drawn: what is in view, and the cursor's choice
} DialogState;

struct Page {
    const PageKind *kind;
    const ScreenDef *def;
    Then *then;
    int time; // tics since it came to the top
    Veil veil;
    Then *exit; // once it has faded out
    int exit_time;
    const ScreenDef *target;
    bool takes_any_key; // even those that work everywhere
    TextField field;
    Scroll scroll;
    union {
        struct {
            bool *is_listed; // for each item; NULL if memory ran out
            int cursor;
            bool is_picked;    // the player has put the cursor where it is
            bool shows_cursor; // the list is to scroll to it
            int verb;          // the one that is waiting to be bound to a key
            Press asked;       // what led to that, or to a question
        } menu;
        struct {
            int widget, shown, pause;
        } tally;
        struct {
            int number, count;
        } article;
        struct {
            float turn;   // towards the killer
            World *still; // shown in place of the world while the page is covered
            int dying_time, skipping_time;
            bool is_rewinding;
            bool has_news; // the sounds and messages of the world's start have yet to be played
        } play;
        struct {
            Playback playback;
            int length, speed, idle;
            int reading_time; // for which it has dwelt on a dialog
            bool is_paused, is_dragging;
        } viewer;
        DialogState dialog;
        void *tool; // the state of a tool's page, which its `end` frees
    };
};

extern const PageKind picture_page, demo_page, menu_page, tally_page, scores_page, article_page;
extern const PageKind play_page, dialog_page, viewer_page;

// A game's screen of that name, or NULL.
const ScreenDef *screen_named(const App *app, const char *name);
// Play fades or fizzles back in the same way as the screen that covered it.
Veil veil_after(const ScreenDef *screen);

// These act at once, so that no pointer to a page holds after them. With no screen, `then` is run
// directly; with no `then`, the page below comes back.
void pages_clear(App *app);
void pages_push(App *app, const ScreenDef *screen, Then *then);
void pages_push_kind(App *app, const PageKind *kind, const ScreenDef *def);
void pages_return_to_bottom(App *app);

// These fade the page out first.
void page_leave(Page *page, Then *exit);
// To another screen in its place; with NULL, the chain ends.
void page_go(Page *page, const ScreenDef *screen);
void page_open(Page *page, const ScreenDef *screen);
// Leaves a screen that any key closes, unless it has only just appeared.
void page_dismiss(App *app, Page *page, Press press);

// Whether it shows a world that moves.
bool page_is_live(const App *app, const Page *page);

// When a screen that waits for a key starts to say so.
int page_prompt_time(const Page *page);
// In the page's own way, if it has one.
void page_draw_widget(App *app, Page *page, const Canvas *canvas, const Widget *widget,
                      const WidgetScope *scope);

void pages_press(App *app, Press press);
void pages_touch(App *app, Pointing pointing);
void pages_tick(App *app);
