// What a lab is made of. Private to this folder and its tests.
#pragma once

#include "app/view/stage.h"
#include "lab/lab.h"
#include "lab/layout.h"
#include "lab/method/relief.h"
#include "lab/panel.h"
#include "ui/plan_view.h"

enum { NO_TOUR = -1, LAST_STEP = INT32_MAX };

// What the pointer has hold of while its button is down.
typedef enum {
    GRIP_NONE,
    GRIP_CONTROL,
    GRIP_MAP,
    GRIP_ACTOR,
    GRIP_HEADING,
    GRIP_PICTURE,
    GRIP_GRAPH,
} Grip;

struct Lab {
    Arena arena;
    Writer original; // a snapshot, to start again from
    World *world;
    const TileDef *brush; // the wall that a click builds; NULL if the game has none
    Color *tile_colors;   // like the tiles of the flat scene
    int edits;
    RcCommand asked; // what the on-screen buttons and drags ask of the player in the next tic

    Setup setup;
    struct {
        int bodies, states, sight, paths, field, areas, shot;
    } overlays;
    int is_frozen;
    PlanView view; // its zoom is 0 until the map has been fitted
    bool follows_player;
    struct {
        float across; // which ray, from 0 at the left of the picture to 1
        bool is_pinned;
        int step; // how far along it
    } chosen;
    struct {
        int stop;       // or NO_TOUR
        float distance; // of the chosen ray, when the stop began
        int edits;      // likewise
    } tour;
    struct {
        Vec at, pressed_at; // in points
        Grip grip;
        ControlId control;
        RcUid actor;
        bool has_moved, only_drags;
        int tics; // since it was pressed
    } pointer;
    ControlId focus;
    int card; // a Card: the one that is shown, if there is room for only one
    LabSurroundings surroundings;
    bool wants_to_close;

    // As of the last frame.
    LabLayout layout;
    Stage stage;
    Relief relief;
    LIST(FanRay) rays;
    Fan fan;
    Letters letters;
};

static inline Actor *lab_player(const Lab *lab)
{
    return player_actor(lab->world, lab->world->players);
}

// What one of the flat scene's tiles stands for.
static inline const TileDef *lab_tile(const Lab *lab, int tile)
{
    return &lab->world->game->tiles.items[tile % (lab->world->game->tiles.count + 1)];
}

static inline bool lab_shows_heights(const Lab *lab)
{
    return lab->fan.lens.setup.shows_heights;
}

static inline int lab_chosen_index(const Lab *lab)
{
    int rays = lab->fan.lens.rays;
    return clamp_int((int)(lab->chosen.across * (float)rays), 0, rays - 1);
}

static inline const FanRay *lab_chosen_ray(const Lab *lab)
{
    return &lab->fan.rays[lab_chosen_index(lab)];
}

static inline int lab_chosen_step(const Lab *lab)
{
    return min_int(lab->chosen.step, lab_chosen_ray(lab)->impact.steps);
}

static inline void lab_choose_ray(Lab *lab, int index)
{
    int rays = lab->fan.lens.rays;
    lab->chosen.across = ((float)clamp_int(index, 0, rays - 1) + 0.5F) / (float)rays;
    lab->chosen.step = LAST_STEP;
}

// Takes the world back to how the lab found it. False, with the world kept, if memory ran out.
bool lab_restart(Lab *lab);
// Goes to the yard with heights that is beside the lab's own room. False if there is none.
bool lab_visit_yard(Lab *lab);
// For the world as it is now.
Setup lab_usual_setup(const Lab *lab);
// Each of these is false if memory ran out. The first sets the stage, the second casts the lab's
// fan over that from anywhere, and the third does both for the player's own view.
bool lab_set_stage(Lab *lab);
bool lab_cast(Lab *lab, Setup setup, Vec eye, float heading);
bool lab_look(Lab *lab);
// Whether the player has bound the key to walking, which comes before the lab's own use of it.
bool lab_key_walks(const Lab *lab, Key key);

// ---- The pointer (input.c) ----------------------------------------------------------------------

// What a press would take hold of, where the pointer is now.
typedef struct {
    Grip grip;
    ControlId control;
    Actor *actor;
} Target;

Target pointer_target(const Lab *lab);
// Works a button that is being held.
void pointer_tick(Lab *lab);

// ---- Changes to the lab's copy of the world (edit.c) --------------------------------------------

// The map's commonest wall, or else the game's first; NULL if it has none.
const TileDef *edit_usual_wall(const World *world);
// Builds a wall, takes one away, or works a door.
void edit_cell(Lab *lab, int x, int y);
// The player may be put anywhere on the map, even in a wall; others only on open floor.
void edit_move(Lab *lab, Actor *actor, Vec to);
void edit_turn_player(Lab *lab, float degrees);
