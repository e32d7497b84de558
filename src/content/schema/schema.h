// The one table of every element and attribute that a game's XML may have: what it means, what
// values it takes, and where in a definition it is stored.
#pragma once

#include "content/game.h"

typedef enum {
    A_TEXT,       // const char *
    A_FLAG,       // bool
    A_WHOLE,      // int
    A_WHOLES,     // `count` ints; the last one given is repeated
    A_NUMBER,     // Fixed
    A_POINT,      // Point
    A_RECT,       // Rect: two numbers or four
    A_TIME,       // int, in tics
    A_RANGE,      // Range of whole numbers
    A_TIME_RANGE, // Range of tics
    A_CODES,      // Codes
    A_COLOR,      // Color
    A_CHOICE,     // int, an index into `choices`
    A_NAME,       // a pointer to a definition of `element`
    A_OCCASION,   // const Occasion *, of those that come to `owner`
    A_ACTION,     // const Action *
    A_CONTROLLER, // const Action *
    A_STATEMENTS, // const Code *
    A_CONDITION,  // const Code *
    A_IMAGES,     // Images
    A_SPRITES,    // Images, with the outlines of those that are plain
    A_FONT,       // const Font *
    A_SOUNDS,     // Sounds
    A_SOUND_FILE, // const Sound *
    A_PLAN,       // const Asset *
    A_TEXT_FILE,  // const Asset *
    A_DEMOS,      // Demos
} ValueType;

// For what only one rule set uses.
#define FREE_RULES "free"
#define CLASSIC_RULES "classic"

typedef struct {
    const char *name;
    ValueType type;
    size_t offset;
    const char *about;
    const char *fallback; // the value when it is left out
    bool required;
    int low, high; // the limits of a number, unless both are 0
    int count;
    const char *choices; // separated by spaces
    // Of what it names. For a text, that is a child of its own definition, or else of the one that
    // its element names.
    const struct Element *element;
    int owner;
    bool is_basic;       // so often wanted that a form shows it even while it is left out
    bool is_unseen;      // text that is never drawn, so it needs no glyphs
    bool names_landmark; // play looks for the actors of the kind that it names
    // Where leaving it out means something that no value says, this is the offset of a flag that is
    // set if it was given.
    size_t given;
    // Release 1 took a 0 for that too, and its games must play as they did.
    bool zero_is_left_out;
    const char *rules; // the only ones under which it has an effect; NULL for all
} Field;

typedef enum {
    CHILD_SINGLE,     // a struct; each occurrence sets some of its fields
    CHILD_LIST,       // a list, which replaces an inherited one
    CHILD_ADDED,      // a list, which follows an inherited one
    CHILD_DEFINITION, // a list of the game's, by name; a later layer replaces an earlier one's
    CHILD_PART,       // like a single one, but a kit's, and so held in a list of Parts
} ChildKind;

typedef struct {
    const struct Element *element;
    ChildKind held;
    size_t offset;
    int kind;          // goes to Id.kind
    const char *rules; // as for a Field
} Child;

// Both arrays end with a zeroed entry, and may be NULL.
typedef struct Element {
    const char *name, *about;
    size_t size;
    const Field *fields;
    const Child *children;
    const Field *shared_fields; // those that it has in common with its siblings
    bool is_in_saves;           // so it may say what it `was`, as every definition may
} Element;

// An element that a kit lets one of the core's elements hold.
typedef struct {
    const Element *parent;
    Child child;
} Addition;

// What a kit adds to the language of games. Each list ends with a zeroed entry.
typedef struct Extension {
    const Addition *additions;
    const Occasion *const *occasions;
    const Action *controllers;
} Extension;

// An element's own fields and then its shared ones, by number. NULL past the end.
const Field *field_at(const Element *element, int index);
// By name, or NULL.
const Field *element_field(const Element *element, const char *name);

// The core's children or occasions and then the kits', by number. NULL past the end.
const Child *child_at(Kits kits, const Element *element, int index);
const Occasion *occasion_at(Kits kits, int index);
// By name, or NULL.
const Child *element_child(Kits kits, const Element *element, const char *name);

extern const Occasion *const core_occasions[];

extern const Element game_element, image_element, font_element, sound_element;
extern const Element counter_element, weapon_element, actor_element;
extern const Element state_element, light_element, lamp_element, offer_element;
extern const Element map_trigger_element, actor_trigger_element, tile_trigger_element;
extern const Element give_effect, take_effect, set_effect, end_effect, message_effect, play_effect;
extern const Element music_effect, show_effect, open_effect, close_effect, change_effect;
extern const Element spawn_effect, teleport_effect, hurt_effect, become_effect, remove_effect;
extern const Element move_effect, run_effect, toggle_effect, say_effect, talk_effect, go_effect;
extern const Element speaker_element, conversation_element, action_element, entrance_element;
extern const Element line_element, actor_loop_element, map_loop_element;
extern const Element tile_element, object_element, spawn_element, lift_element, map_element;
extern const Element screen_element, hud_element;

// The children of an element that holds Effects at this offset.
// clang-format off
#define EFFECT_CHILDREN(offset) \
    {&give_effect, CHILD_LIST, offset, EFFECT_GIVE}, \
    {&take_effect, CHILD_LIST, offset, EFFECT_TAKE}, \
    {&set_effect, CHILD_LIST, offset, EFFECT_SET}, \
    {&end_effect, CHILD_LIST, offset, EFFECT_END}, \
    {&message_effect, CHILD_LIST, offset, EFFECT_MESSAGE}, \
    {&play_effect, CHILD_LIST, offset, EFFECT_PLAY}, \
    {&music_effect, CHILD_LIST, offset, EFFECT_MUSIC}, \
    {&show_effect, CHILD_LIST, offset, EFFECT_SHOW}, \
    {&run_effect, CHILD_LIST, offset, EFFECT_RUN, FREE_RULES}, \
    {&toggle_effect, CHILD_LIST, offset, EFFECT_TOGGLE, FREE_RULES}, \
    {&say_effect, CHILD_LIST, offset, EFFECT_SAY, FREE_RULES}, \
    {&talk_effect, CHILD_LIST, offset, EFFECT_TALK, FREE_RULES}, \
    {&go_effect, CHILD_LIST, offset, EFFECT_GO, FREE_RULES}, \
    {&open_effect, CHILD_LIST, offset, EFFECT_OPEN, FREE_RULES}, \
    {&close_effect, CHILD_LIST, offset, EFFECT_CLOSE, FREE_RULES}, \
    {&change_effect, CHILD_LIST, offset, EFFECT_CHANGE, FREE_RULES}, \
    {&spawn_effect, CHILD_LIST, offset, EFFECT_SPAWN, FREE_RULES}, \
    {&teleport_effect, CHILD_LIST, offset, EFFECT_TELEPORT, FREE_RULES}, \
    {&hurt_effect, CHILD_LIST, offset, EFFECT_HURT, FREE_RULES}, \
    {&become_effect, CHILD_LIST, offset, EFFECT_BECOME, FREE_RULES}, \
    {&remove_effect, CHILD_LIST, offset, EFFECT_REMOVE, FREE_RULES}, \
    {&move_effect, CHILD_LIST, offset, EFFECT_MOVE, FREE_RULES}

// For whatever has an `at` or an `area`. `AT` gives the offset of a member.
#define STOREY_FIELD(...) \
    {"storey", A_WHOLE, AT(storey), "The storey of that place; 0 is the ground.", \
     .high = MAX_STOREYS - 1, .rules = FREE_RULES, __VA_ARGS__}

// For whatever has a `condition`.
#define CONDITION_FIELDS                                                                           \
    {"if", A_NAME, AT(condition.needs), "Only for a player who has this counter or weapon.",       \
     .element = &counter_element},                                                                 \
    {"at-least", A_WHOLE, AT(condition.at_least), "How much of it `if` asks for.", "1",            \
     .high = MAX_AMOUNT},                                                                          \
    {"unless", A_NAME, AT(condition.unless), "Only for a player who has none of this.",            \
     .element = &counter_element},                                                                 \
    {"when", A_CONDITION, AT(condition.when), "Only if this expression in Lua is true.",           \
     .rules = FREE_RULES}
#define LOOK_FIELD \
    {"look", A_CHOICE, AT(look), "It is shown as `speech`, or as a `note` on paper.", \
     .choices = "speech note"}
// One of the StatedHeights at `offset`.
#define HEIGHT_FIELD(name, offset, member, about) \
    {name, A_NUMBER, (offset) + offsetof(StatedHeights, member), about, .low = -64, .high = 64, \
     .given = (offset) + offsetof(StatedHeights, has_##member), .rules = FREE_RULES}
// clang-format on

#define KEEPS "checkpoint life level game"

// The counters that every game has, as they would be written in XML.
typedef struct {
    const char *name, *keep, *about;
} BuiltIn;

extern const BuiltIn built_in_counters[BUILT_IN_COUNTERS];
