// A map in 3D as the game draws it, from anywhere, with its actors standing where they start.
//
// It needs no player, runs no rule, and takes a sketch with errors in it. Places are in tiles.
#pragma once

#include "app/view/view.h"
#include "ui/ink.h"

typedef struct Preview Preview;

typedef struct {
    float x, y, z;
} Vec3;

typedef struct {
    Vec3 at;
    float angle, pitch;
} Eye;

// How the map is looked at.
typedef struct {
    Eye eye;
    Box box;       // where on the screen, in points
    bool is_plain; // fully lit, and with no fog
    // For looking in from above: how many storeys show, the highest without its ceilings; or 0 for
    // all. A flat map loses its ceilings whenever the eye is above them.
    int cutaway;
} Outlook;

typedef enum {
    FACET_NONE, // the sky, or the land round the map
    FACET_FLOOR,
    FACET_CEILING,
    FACET_WALL, // or the door, thin wall or column in a cell
    FACET_TOP,  // of a wall or a roof
    FACET_RISER,
    FACET_LINTEL,
    FACET_UNDERSIDE,
} FacetKind;

typedef struct {
    FacetKind kind;
    Site site; // the cell whose tile gives it its picture
    Side side; // of that cell, if it is upright
    Vec3 at;
    Vec3 corners[4]; // of as much of it as is in that cell
    int spawn;       // which of the map's spawns is in front of it there, or -1
    // The cell that it is part of. That is `site`, unless a door's jamb or a pit's riser lines it.
    Site solid;
} Facet;

// How far above the floor a player's eye is.
float preview_eye_height(const Game *game);

// It borrows the view. NULL if memory ran out.
Preview *preview_new(RcView *view);
void preview_free(Preview *preview);
// Call it after each change to the game, and before the old one is closed. With a NULL map, it lets
// go of the game. Light is worked out again only where something has changed.
void preview_show(Preview *preview, const Game *game, const MapDef *map);
// NULL if it shows nothing. It has heights even if the map is flat.
const World *preview_world(const Preview *preview);

void preview_draw(Preview *preview, const Ink *ink, Outlook outlook);
Facet preview_pick(const Preview *preview, Outlook outlook, Vec pointer);
// Where the pointer's ray meets a level plane. False if it does not.
bool preview_meet_level(const Preview *preview, Outlook outlook, Vec pointer, float z, Vec *at);
// Where a place is on the screen. False if it is behind the eye.
bool preview_project(const Preview *preview, Outlook outlook, Vec3 place, Vec *at);
// Draws a line through space, over the view.
void preview_line(const Preview *preview, const Ink *ink, Outlook outlook, Vec3 from, Vec3 to,
                  float width, Color color);
// What a spawn's picture, or else its body, covers on the screen. It has no width if that is behind
// the eye or cut away.
Box preview_spawn_box(const Preview *preview, Outlook outlook, int spawn);
// Whether nothing solid is between the eye and a place.
bool preview_sees(const Preview *preview, Eye eye, Vec3 place);
// The same for what is left after the outlook's cutaway.
bool preview_shows(const Preview *preview, Outlook outlook, Vec3 place);
// The height of the floor at a place of a storey.
float preview_floor(const Preview *preview, Vec at, int storey);
// Where the eye is after trying a step on foot: it slides along walls, passes doors, climbs steps
// and falls, taking `seconds` over it.
Eye preview_walk(const Preview *preview, Eye eye, Vec step, float seconds);
