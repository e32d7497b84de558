// What all definitions are made of. They belong to their game, and never change once it is linked.
#pragma once

#include "content/pack.h"
#include "content/point.h"

enum { TICS_PER_SECOND = RC_TICS_PER_SECOND, SKILLS = 4, LONGEST_NAME = 255 };

// The first member of every definition.
typedef struct {
    const char *name; // "" if it has none
    const Node *node; // NULL if it was not given
    int index;        // in its list
    int kind;         // which element it was, in a list that takes several
} Id;

// What kits add to a definition: one part for each element that a kit lets it hold. A part whose
// element was left out has its defaults, and no node.
typedef struct Part {
    const struct Element *element;
    void *definition;
    struct Part *next;
} Part;

static inline const void *find_part(const Part *parts, const struct Element *element)
{
    while (parts->element != element)
        parts = parts->next;
    return parts->definition;
}

typedef struct {
    int low, high;
} Range;

// Whole pixels, on the canvas or in a frame.
typedef struct {
    int x, y, width, height;
} Rect;

typedef struct {
    Id id;
    const Sound *sound;
    Fixed volume;
} SoundDef;

// Alternatives, of which one is played.
typedef LIST(SoundDef) Sounds;

struct RcWorld;
struct Actor;

// Something that an actor does, which a rule set offers to definitions by name.
typedef struct {
    const char *name;
    void (*run)(struct RcWorld *world, struct Actor *actor);
    const char *about;
    // One that a program or a script supplies has these instead of `run`.
    void (*relay)(const void *registered, struct RcWorld *world, struct Actor *actor);
    const void *registered;
    bool is_scripted; // then it is a function in Lua, and `registered` is its Code
} Action;

static inline void action_run(const Action *action, struct RcWorld *world, struct Actor *actor)
{
    if (action->relay)
        action->relay(action->registered, world, actor);
    else
        action->run(world, actor);
}
