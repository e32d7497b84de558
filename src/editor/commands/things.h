// All on a map that is not a tile: actors, lamps, routes, the areas of triggers and so on, as one
// kind of thing that can be shown, pointed at and moved.
#pragma once

#include "editor/commands/cells.h"

// In the order in which they are drawn. The first two have an area, and a target may.
typedef enum {
    THING_TRIGGER,
    THING_LIFT,
    THING_TARGET, // the place at which an effect of a trigger works
    THING_WAYPOINT,
    THING_SOUND,
    THING_ENTRANCE,
    THING_LAMP,
    THING_ACTOR,
} ThingKind;

// It points into the game that it was listed from.
typedef struct {
    ThingKind kind;
    int id;    // of its tag; 0 for an actor that is a pixel, and for what Tiled has placed
    int owner; // the id of a waypoint's spawn, or of a target's trigger
    Vec at;
    Rect area; // of no width if it has none
    int storey;
    float angle;
    bool has_facing;
    bool is_on_top;        // of a wall or a roof
    const Spawn *spawn;    // of an actor
    const LightDef *light; // of a lamp, or of an actor that gives light
    const char *label;
} Thing;

typedef enum {
    WIRE_EFFECT, // from a cause to what that opens or moves
    WIRE_ROUTE,
    WIRE_KEY, // to a door that needs it
} WireKind;

// A line that shows what leads to what.
typedef struct {
    Vec from, to;
    int from_storey, to_storey;
    WireKind kind;
    int owner; // the id of its spawn or trigger, if it has one
} Wire;

typedef struct {
    LIST(Thing) things;
    LIST(Wire) wires;
} Furniture;

Furniture map_furniture(const Document *document, Arena *arena);

// The key that a player gets by picking an actor up; or NULL, as the actor may be.
const CounterDef *key_given_by(const ActorDef *actor);
// A monster or a person, who could walk or talk. The thing may be NULL.
bool thing_is_somebody(const Thing *thing);

// An actor that is a pixel gets a tag. NULL if the thing cannot have one.
Tag *thing_tag(MapEdit *edit, const Thing *thing);
// An area goes by whole tiles. A route stays where it is, but follows its spawn to another storey.
void thing_move(Tag *tag, Vec by, int storey);
// Adds one to the parent from XML, with a name of its own if it has one. NULL if it could not.
Tag *thing_add(Document *document, Tag *parent, const char *xml);
Tags things_add(Document *document, Tag *parent, const char *const *xml, int count);
Tag *thing_duplicate(Document *document, const Tag *tag);
void thing_remove(MapEdit *edit, const Thing *thing);

// Each returns the new tag, or NULL. A map has one player's start, so placing another moves it,
// unless Tiled has placed it.
Tag *place_actor(MapEdit *edit, const ActorDef *actor, Vec at, int storey);
// An element that has an `at`, given as XML.
Tag *place_at(MapEdit *edit, const char *xml, Vec at, int storey);
// One that has an `area`, in any parent.
Tag *place_over(Tag *parent, const char *xml, Rect area, int storey);
