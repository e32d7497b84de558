// What a Gui keeps between passes, and what its parts ask of each other. Private to them.
#pragma once

#include "ui/gui.h"
#include "ui/gui/typing.h"

#define ICON_SIZE 16.0F
#define ROUNDING 5.0F      // the radius of a widget's corners
#define EDGE 0xff313a4dU   // the line round a field or a cover
#define COVER 0xff1f2634U  // the ground of a menu or a popup
#define SCREEN_MARGIN 6.0F // that covers and tips leave at the edges of the frame

enum { MOST_COVERS = 8, MOST_NESTING = 24, MOST_SCROLLS = 64, MOST_NAMES = 512, LONGEST_KEYS = 32 };

// A part of the screen between a `begin` and its `end`.
typedef struct {
    Box box, visible;
    GuiId cover;           // that it is on, or 0
    struct Scroll *scroll; // if it is one
    bool is_popup;
} Region;

typedef struct {
    GuiId id;
    int seen;    // the last pass in which it was run or opened
    int chosen;  // a menu's lit item, or -1
    bool is_new; // it has not been run yet
} Cover;

typedef struct Scroll {
    GuiId id;
    int seen;
    float offset, height;
    float top;  // of the content in this pass
    float grip; // where on its bar's thumb it is held
} Scroll;

typedef struct {
    Box box;   // no width for none
    Box popup; // that it is on, if it is
    char name[96], about[640];
    int shortcut;
} Tip;

typedef struct {
    GuiId name;
    Box box;
} Named;

// What a pass finds out, for the next.
typedef struct {
    float least_area; // of the widgets under the pointer
    bool is_on_floating;
    GuiId first_field, last_field, field_before, field_after; // for Tab
    Tip tip;
    Named names[MOST_NAMES];
    int name_count;
} Findings;

// The field that has the keys.
typedef struct {
    GuiId id; // 0 for none
    int seen;
    bool is_new;      // it has yet to be given the field's text
    bool is_finished; // its text is handed over in this pass
    bool follows;     // the caret is to be brought into view
    bool is_covered;  // a menu or a dialog has opened over it
    Box reach, box;   // what shows of the field, and where its text is
    bool wraps;
    Vec scrolled;
    Typing typing;
} Focus;

typedef struct GuiMemory {
    int pass;
    bool draws;
    GuiId drawn_cover; // the one that this pass draws, or 0 for what is under them all
    Region regions[MOST_NESTING];
    int depth; // may be beyond the last region, which is then shared
    Findings findings[2];

    Vec pointer;
    bool has_pointer;
    GuiId held; // 0 for none
    Drag drag;
    struct {
        float time;
        Vec at;
        GuiButton button;
        int count; // 2 in a double click
        bool drops_next;
    } press;
    struct {
        Box box;
        float due;
        bool is_dismissed;
    } rest; // of the pointer, on something with a tip

    Focus focus;
    Cover covers[MOST_COVERS];
    int cover_count;
    Scroll scrolls[MOST_SCROLLS];
} GuiMemory;

static inline Region *region_now(const Gui *gui)
{
    return &gui->memory->regions[min_int(gui->memory->depth, MOST_NESTING - 1)];
}

static inline Findings *findings_now(const Gui *gui)
{
    return &gui->memory->findings[gui->memory->pass & 1];
}

// Between passes, these are the latest.
static inline const Findings *findings_before(const Gui *gui)
{
    return &gui->memory->findings[~gui->memory->pass & 1];
}

// ---- passes.c -----------------------------------------------------------------------------------

// Makes it if need be. NULL if memory ran out.
GuiMemory *gui_memory(Gui *gui);
void region_enter(Gui *gui, Region region);
void region_leave(Gui *gui);
// Whether what is being run has no cover over it.
bool gui_is_on_top(const Gui *gui);
// Whether the pass draws, and the box is in view.
bool gui_draws(const Gui *gui, Box box);

// ---- pointer.c ----------------------------------------------------------------------------------

// Whether the pointer is there and not covered, even during a drag.
bool pointer_is_in(const Gui *gui, Box box);
// Works out what the event does to a drag. Returns whether it has no other meaning.
bool pointer_follow(Gui *gui, GuiEvent event);
// Forgets what is set for one event.
void pointer_settle(Gui *gui);

// ---- fields.c -----------------------------------------------------------------------------------

typedef enum {
    FOCUS_IGNORES,       // the event is for the screen
    FOCUS_TAKES,         // it is not
    FOCUS_ENDS,          // the text is to be handed over, and the event is spent
    FOCUS_GIVES_WAY,     // the text is to be handed over, and then the event is for the screen
    FOCUS_MOVES,         // the same as FOCUS_ENDS, and then a neighbour has the keys
    FOCUS_IS_INTERRUPTED // the same as FOCUS_GIVES_WAY, but the field keeps the keys
} FocusAnswer;

// Shows an event to the field that has the keys, before the screen is run.
FocusAnswer focus_handle(Gui *gui, GuiEvent event);

// ---- tips.c -------------------------------------------------------------------------------------

// Starts the wait anew if the last pass has found another tip.
void tip_follow(Gui *gui);
bool tip_is_due(const Gui *gui);
void tip_draw(Gui *gui);
// Such as "Ctrl+Z".
void shortcut_name(int shortcut, char name[LONGEST_KEYS]);

// ---- covers.c -----------------------------------------------------------------------------------

// NULL if it is not open.
Cover *cover_find(const Gui *gui, GuiId id);
// A box of that size below the anchor, or else above it, and within the frame.
Box cover_place(const Gui *gui, Box anchor, Vec size);
// The ground of a cover or a tip, with its shadow.
void cover_draw(Gui *gui, Box box, Color color);
