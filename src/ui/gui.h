// Widgets that answer for themselves, for tools with too many controls to keep track of by hand.
//
// The caller runs its whole screen once for each event, and each widget returns what that event did
// to it. Such a pass draws nothing, and may follow others with no event, in which the Gui sees what
// is where and a field hands over its text. A last pass with no event draws, and changes no value.
// The Gui keeps only what is pressed, focused, scrolled and open. A zeroed one is ready.
//
// Where widgets overlap, the smallest gets the press, in whatever order they are run. A field, a
// menu or a dialog that is no longer run is closed.
#pragma once

#include "ui/controls.h"
#include "ui/icons.h"

typedef uint64_t GuiId;

// A key is the small letter, digit or sign that is printed on it, or one of these. A shortcut is a
// key with any of the three modifiers.
enum {
    GUI_ENTER = 128,
    GUI_ESCAPE,
    GUI_BACKSPACE,
    GUI_TAB,
    GUI_DELETE,
    GUI_HOME,
    GUI_END,
    GUI_PAGE_UP,
    GUI_PAGE_DOWN,
    GUI_LEFT,
    GUI_RIGHT,
    GUI_UP,
    GUI_DOWN,
    GUI_F1, // and the next eleven
    GUI_CONTROL = 1 << 8,
    GUI_SHIFT = 1 << 9,
    GUI_ALT = 1 << 10,
};

typedef enum { GUI_LEFT_BUTTON, GUI_MIDDLE_BUTTON, GUI_RIGHT_BUTTON } GuiButton;

typedef enum {
    GUI_NOTHING,
    GUI_MOVE,
    GUI_PRESS,
    GUI_RELEASE,
    GUI_WHEEL,
    GUI_KEY,
    GUI_TEXT,
    GUI_BLUR
} GuiEventKind;

typedef struct {
    GuiEventKind kind;
    Vec pointer;   // in points, whatever the kind
    int modifiers; // that are held, whatever the kind
    GuiButton button;
    int key;
    float wheel; // in notches, away from the user
    const char *text;
} GuiEvent;

// Either may be NULL. What `paste` gives need last only until the next call.
typedef struct {
    void *context;
    void (*copy)(void *context, const char *text);
    const char *(*paste)(void *context);
} Clipboard;

typedef struct {
    Ink ink; // for what the caller draws itself; it is clipped to nothing unless the pass draws
    GuiEvent event; // its kind is GUI_NOTHING once a widget has taken it
    Clipboard clipboard;
    float time; // in seconds
    struct GuiMemory *memory;
} Gui;

typedef void GuiScreen(Gui *gui, void *context);

void gui_free(Gui *gui);
// Runs a screen for an event. The ink gives the scale and the letters, and its frame only a size.
void gui_handle(Gui *gui, Ink ink, GuiEvent event, GuiScreen *screen, void *context);
// Runs it to draw. It may do so more than once, for what lies over it.
void gui_draw(Gui *gui, Ink ink, GuiScreen *screen, void *context);
// Returns whether that calls for a new picture, as when a tip is due.
bool gui_pass_time(Gui *gui, float seconds);
// Whether anything drawn now would show, for skipping what is costly.
bool gui_is_drawing(const Gui *gui);
bool gui_is_typing(const Gui *gui);
// Whether a menu or a dialog is open.
bool gui_is_covered(const Gui *gui);
// All of the frame.
Box gui_box(const Gui *gui);
// Whether any of the box is in view, for skipping the rows of a long list.
bool gui_shows(const Gui *gui, Box box);

GuiId gui_id(const char *format, ...) PRINTF_LIKE(1);
// Where the button with this label or name was in the last pass, for a guide to point at. It has no
// width if there was none.
Box gui_find(const Gui *gui, const char *name);
// Lets a widget of the caller's own be found so.
void gui_name(Gui *gui, Box box, const char *name);

// ---- The pointer and the keys -------------------------------------------------------------------

// Whether the pointer is there, with nothing over it or being dragged.
bool gui_hovers(const Gui *gui, Box box);
// Takes the event if it is this shortcut, and no field or dialog has the keys. A field gives way to
// function keys and to shortcuts with Ctrl that it has no use for; in a dialog or a popup it also
// passes on Enter, Up and Down.
bool gui_shortcut(Gui *gui, int shortcut);
// Takes the wheel's notches if the pointer is there.
float gui_wheel(Gui *gui, Box box);

// What has become of a press in a box. The four flags after `is_held` are set for one event.
typedef struct {
    bool is_held, began, moved, ended;
    bool is_cancelled; // by Escape, another button or the loss of focus; it has not `ended`
    bool is_double;    // it is the second press of a double click
    bool has_strayed;  // too far for a click
    GuiButton button;
    Vec from, step; // where it began, and how far the pointer has moved in this event
} Drag;

Drag gui_drag(Gui *gui, GuiId id, Box box);
// For a click that puts something else under the pointer: if it turns out to be a double click,
// the second press does nothing. Opening or closing a menu or a dialog does this by itself.
void gui_drop_second_click(Gui *gui);
// Whether it has been pressed and let go with the left button.
bool gui_click(Gui *gui, GuiId id, Box box);
// Shown while the pointer rests there. The last two may be NULL and 0.
void gui_tip(Gui *gui, Box box, const char *name, const char *about, int shortcut);

// ---- Widgets ------------------------------------------------------------------------------------

typedef enum { BUTTON_PLAIN, BUTTON_FLAT, BUTTON_STRONG, BUTTON_FLOATING } ButtonLook;

typedef struct {
    const char *label; // may be NULL
    Icon icon;
    const char *name, *about; // for its tip; the name is by default the label
    int shortcut;             // it works the button too
    ButtonLook look;
    bool is_on, is_disabled;
    bool drops_down;  // it shows that it opens a menu
    const char *note; // in a menu, it follows the label faintly
} GuiAction;

// One line, cut to its box with an ellipsis. Returns whether all of it fits, if the pass draws.
bool gui_label(Gui *gui, Box box, Style style, const char *text);
// A soft shadow round a box with rounded corners, which is to be drawn over it.
void gui_shadow(Gui *gui, Box box, float radius);

float gui_button_width(const Gui *gui, GuiAction action);
bool gui_button(Gui *gui, Box box, GuiAction action);
// Each returns whether it has changed the value.
bool gui_switch(Gui *gui, GuiId id, Box box, bool *is_on);
bool gui_tabs(Gui *gui, GuiId id, Box box, const GuiAction *tabs, int count, int *chosen);
// The new text once the user has changed it and finished with it, and otherwise NULL. It lasts
// until the next event. `hint` shows while it is empty. In a box of several lines, the text wraps.
const char *gui_text(Gui *gui, GuiId id, Box box, const char *text, const char *hint);
// Has that field take the keys, with all of its text selected.
void gui_focus(Gui *gui, GuiId id);
// What is in a field while it has the keys, and otherwise NULL.
const char *gui_typed(const Gui *gui, GuiId id);
// How high a field of that width must be to show all of a text.
float gui_text_height(const Gui *gui, float width, const char *text);
// A field that narrows a list with each letter. Returns whether it has changed the text.
bool gui_search(Gui *gui, GuiId id, Box box, char *text, size_t size, const char *hint);

// Clips to the box, and returns the content's own, which is as high as it was last time and lies
// higher as it is scrolled. The end is told how high it is now.
Box gui_scroll_begin(Gui *gui, GuiId id, Box box);
void gui_scroll_end(Gui *gui, float height);
// Between those two, scrolls as far as it takes to bring a box of the content into view.
void gui_reveal(Gui *gui, Box box);

// ---- What lies over the rest --------------------------------------------------------------------

void gui_open(Gui *gui, GuiId id);
bool gui_is_open(const Gui *gui, GuiId id);
// The topmost menu or dialog.
void gui_close(Gui *gui);
// The number of the item that was chosen from an open menu, or -1. It hangs from `anchor`, and an
// item with no label is a line.
int gui_menu(Gui *gui, GuiId id, Box anchor, const GuiAction *items, int count);
// Each returns whether it is open, and then gives the box inside it and needs gui_cover_end. Escape
// closes both, and a press elsewhere a popup. `size` is that of the inside, if there is room.
bool gui_popup_begin(Gui *gui, GuiId id, Box anchor, Vec size, Box *inside);
bool gui_dialog_begin(Gui *gui, GuiId id, const char *title, Vec size, Box *inside);
void gui_cover_end(Gui *gui);
