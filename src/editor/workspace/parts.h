// What the workspace is made of. Private to the files of this folder, and to their tests.
//
// The plan and the 3D view each turn the pointer into a PointerAim, and the tools work on that, so
// every tool works in both.
#pragma once

#include "editor/commands/regions.h"
#include "editor/commands/things.h"
#include "editor/views/tray/stock.h"
#include "editor/workspace/workspace.h"
#include "ui/plan_view.h"

#define HEIGHT_STEP 0.25F // what a walker climbs by default
#define FINE_HEIGHT_STEP 0.05F
#define EYE_HEIGHT 0.5F
#define GRIP_REACH 0.6F        // in 3D, from a thing to the grip that turns it
#define OVERVIEW_DISTANCE 9.0F // back and up, of an eye that looks in from above
#define BAR_BUTTON 30.0F
#define SELECTED 0xffffffffU

// clang-format off
typedef enum {
    TOOL_SELECT, TOOL_PENCIL, TOOL_LINE, TOOL_RECTANGLE, TOOL_ROOM, TOOL_FILL, TOOL_PICKER, TOOL_ERASER,
    TOOL_HEIGHT, TOOL_STAIRS,
    TOOL_PLACE, TOOL_LAMP, TOOL_AREA, TOOL_LINK, TOOL_ROUTE, TOOL_TALK,
    TOOL_POINT, // sets an attribute for a form, and has no button
    TOOLS,
} ToolKind;
// clang-format on

typedef enum { GRIP_NONE, GRIP_FACING, GRIP_CORNER } Grip;

// What the pointer is at.
typedef struct {
    bool is_valid, is_in_3d;
    Vec at;
    float z;
    Site site;  // whose surface it is
    Site place; // where something would be built or put: in 3D, the cell in front of a wall
    FacetKind facet;
    Vec3 corners[4]; // of that
    Site pictured;   // the cell whose tile gives that its picture
    int thing;       // in the furniture, or -1
    Grip grip;       // of the selected thing
    int modifiers;
} PointerAim;

typedef enum { HOLDS_NOTHING, HOLDS_THING, HOLDS_GRIP, HOLDS_REGION, HOLDS_SURFACE } Hold;

// A press of the left button, until it is let go.
typedef struct {
    bool is_active, has_strayed, is_cancelled;
    bool has_gaps;             // it has left out tiles that do not fit
    PointerAim from, last, to; // where it began, where it was before this move, and where it is
    Rect area;                 // that it covers, to be outlined; or of no width
    Hold hold;
    int id;                  // of the tag that it has made or is moving
    Thing thing;             // that one as it was at first; its pointers are not kept
    Vec slip;                // in 3D, from the pointer to the floor that it drags over
    Vec offset;              // how far it has been moved
    Destination destination; // of the region at first
    Paint paint, floor;      // the second is that of a room
    int errors;              // that the game had before it
    const char *step;        // what undoing it is called, if not as the tool is
    char label[96];          // shown beside the pointer
} Stroke;

// A region that has just been moved or pasted can be placed again, and leaves no hole behind.
typedef struct {
    bool is_pasted;
    Region origin;
    Destination destination;
    uint64_t revision; // it floats for as long as the project has this one
} Floating;

typedef struct {
    int id;     // of a thing; or else
    Site drawn; // of an actor that is a pixel, if `is_drawn`; or else
    bool is_drawn;
    Region region;
    Floating floating;
} Selection;

typedef struct {
    Arena arena;
    LIST(RcFile) files;
} KeptFiles;

typedef enum { SHOWS_PLAN, SHOWS_BOTH, SHOWS_3D } Shown;

struct Workspace {
    uint64_t version; // of the document that the next few are from
    Arena arena;
    Furniture furniture;
    Preview *preview;
    int map_id;

    ToolKind tool, tool_before;
    PointerAim aim;
    Stroke stroke;
    PointerAim open_link; // where a link starts that waits for its other end
    Stock stock;          // that the tray showed last
    Selection selection;
    KeptFiles under_floating;
    bool takes_all_storeys;
    Clipping clipping;
    Writer copied_thing; // XML with a closing zero, in place of the clipping
    int pointed_id;      // the tag and attribute that TOOL_POINT sets
    char pointed_attribute[32];

    Shown shown;
    float split; // the plan's share of the width
    bool shows_problems;
    PlanView plan;
    bool needs_fitting;
    float fitted_zoom; // that showed all that is built; or 0
    struct CellPictures *cell_pictures;
    Outlook outlook;
    bool walks, is_dragging_eye, is_cut_open;
    float wheel;        // notches that have not yet made a step
    PointerAim wheeled; // what it last raised, for as long as the pointer stays
    Vec wheeled_at;
    Vec beacon; // marks a place that has been gone to
    float beacon_time;
    PointerAim menu_aim;
    Vec menu_at;
    int new_size[2]; // in the dialog that resizes the map

    int guide_step;            // -1 while the guide is closed
    unsigned guide_steps_done; // a bit for each
};

// ---- workspace.c --------------------------------------------------------------------------------

bool workspace_begin_edit(Editor *editor, MapEdit *edit);
// These three say why not, too.
bool workspace_can_paint(Editor *editor, MapEdit *edit, int storey, int storeys);
bool workspace_has_heights(Editor *editor, const MapEdit *edit);
bool workspace_can_change(Editor *editor, const Thing *thing);
void workspace_go_to_storey(Editor *editor, int storey);
// A card over a view, which keeps presses from it.
void workspace_float(Editor *editor, Box box);
// The same at the foot of a view, for a row of buttons. Returns that row.
Box workspace_float_bar(Editor *editor, Box view, Vec size);
// Brings it into both views, and marks it.
void workspace_show_place(Editor *editor, Vec at, int storey);
// Puts the eye on the floor there.
void workspace_stand_at(Editor *editor, Vec at, int storey);
// Ends a step, unless it has added an error: then it is taken back, and the maker is told why.
// `errors` is how many there were before it.
bool workspace_end_sound_step(Editor *editor, int errors, const char *label, bool joins);

// ---- bars.c -------------------------------------------------------------------------------------

void top_bar_run(Editor *editor, Box box);
void tool_rail_run(Editor *editor, Box box);
void status_bar_run(Editor *editor, Box box);

// ---- tools.c ------------------------------------------------------------------------------------

typedef struct {
    const char *name;
    Icon icon;
    int key;
    const char *about;
    // Each may be NULL. The first may refuse. The second is tried again, from how the first left
    // the map, whenever the pointer has moved.
    bool (*begin)(Editor *editor, MapEdit *edit, Stroke *stroke);
    void (*apply)(Editor *editor, MapEdit *edit, Stroke *stroke);
    void (*finish)(Editor *editor, MapEdit *edit, Stroke *stroke);
    bool is_fine;     // while it holds a thing, it goes by the pointer's place and not by its cell
    bool accumulates; // each try adds to the last
} MapTool;

const MapTool *tool_of(ToolKind kind);
void tool_take_up(Editor *editor, ToolKind kind);
// Passes a view's drag of the left button to the tool.
void tool_drag(Editor *editor, Drag drag, PointerAim aim);
// The tile that the pencil, line, rectangle and fill lay; it may be the shelf's, or NULL.
const TileDef *tool_tile(const Editor *editor);
bool tool_takes_things(ToolKind tool);
// What a press would take hold of; or NULL.
const Thing *pointed_thing(const Editor *editor);
// What the tool would cover, or does, as the pointer is now. It has no width if that is no area.
Rect tool_area(const Editor *editor);

// ---- building.c and furnishing.c: the tools for tiles, and those for things ---------------------

extern const MapTool pencil_tool, line_tool, rectangle_tool, room_tool, fill_tool, picker_tool,
    eraser_tool, stairs_tool;
extern const MapTool place_tool, lamp_tool, area_tool, link_tool, route_tool, talk_tool, point_tool;

// False if there is none.
bool link_being_made(const Editor *editor, Wire *wire);
// Shows the actor's conversation, which it gets if it has none.
void talk_to(Editor *editor, MapEdit *edit, const Thing *thing);

// ---- selecting.c --------------------------------------------------------------------------------

extern const MapTool select_tool, height_tool;

// NULL if there is none.
const Thing *thing_numbered(const Editor *editor, int index);
const Thing *selected_thing(const Editor *editor);
// Its tag, which it gets now if it is a pixel; or NULL.
Tag *selected_tag(Editor *editor, MapEdit *edit);
// The selected one, as a step.
void turn_thing(Editor *editor, MapEdit *edit, float degrees);
void select_nothing(Editor *editor);
void select_thing(Editor *editor, const Thing *thing);
void select_tag(Editor *editor, Tag *tag);
void select_area(Editor *editor, Rect area, int storey);
bool selection_has(const Editor *editor, Site site);
bool can_stand_at(const MapEdit *edit, Site site);
// Whether there is a wall or a roof with room on it: there, or under the air there.
bool can_stand_on(const MapEdit *edit, Site site);
// A light needs no floor.
bool can_shine_at(const MapEdit *edit, Site site);
bool can_move_to(const MapEdit *edit, const Thing *thing, Site site);
// Turns the stroke's thing towards the pointer.
void stroke_face(Stroke *stroke, Tag *tag);

// ---- floating.c ---------------------------------------------------------------------------------

// The region becomes the clipping.
void selection_copy(Editor *editor, MapEdit *edit);
// Starts anew with a region of the map as it is, or with the clipping's.
void selection_float(Editor *editor, MapEdit *edit, Region origin, bool is_pasted);
// Takes the selected region up again if it floats, and otherwise starts with it. It may settle.
void selection_lift(Editor *editor, MapEdit *edit);
// Both of those and this belong to the step that is under way.
void selection_place(Editor *editor, MapEdit *edit, Destination destination);
// Ends that step.
void selection_land(Editor *editor, const char *label);

// ---- actions.c: what can be done to the selection -----------------------------------------------

void actions_take_keys(Editor *editor);
// Otherwise they move the eye.
bool arrows_move_selection(const Editor *editor);
// A bar that floats at the foot of a view.
void actions_run(Editor *editor, Box view);
// The menu of a right click.
void actions_open_menu(Editor *editor, PointerAim aim);
void actions_run_menu(Editor *editor);

// ---- raising.c ----------------------------------------------------------------------------------

// The wheel over a surface or a thing.
void raising_wheel(Editor *editor, PointerAim aim, float notches);
// The bar for the selected region.
void raising_run(Editor *editor, Box view);

// ---- plan.c, and plan_cells.c and plan_marks.c, which draw it -----------------------------------

void plan_run(Editor *editor, Box box);
void plan_draw_cells(Editor *editor);
void cell_pictures_free(struct CellPictures *cell_pictures);
void plan_draw_marks(Editor *editor);
// Where a thing's grip is on the map.
Vec thing_grip(const Editor *editor, const Thing *thing);
// Which it has, if any.
Grip thing_grip_kind(const Thing *thing);
Color thing_color(const Thing *thing);
Icon thing_icon(const Thing *thing);
Color wire_color(const Wire *wire);
bool wire_shows(const Editor *editor, const Wire *wire);

// ---- scene.c and scene_marks.c: the 3D view -----------------------------------------------------

void scene_run(Editor *editor, Box box);
// Moves the eye by the keys that are held.
bool scene_update(Editor *editor, float seconds);
void scene_draw_marks(Editor *editor);
// Where the marker of a thing with no picture is on the screen. False if it has none, or is hidden.
bool scene_marker_of(const Editor *editor, const Thing *thing, Vec *at);
// The same for the grip of a thing.
bool scene_grip_of(const Editor *editor, const Thing *thing, Vec *at);

// ---- guide.c ------------------------------------------------------------------------------------

void guide_begin(Editor *editor);
// The maker has finished a stroke with this tool; or with TOOLS, has played.
void guide_note(Editor *editor, ToolKind tool);
void guide_toggle(Editor *editor);
void guide_run(Editor *editor, Box view);
// The dialog that lists the keys, if it is open or `opens`.
void help_run(Editor *editor, bool opens);
