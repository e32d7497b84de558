// What a world keeps for telling a story: the dialogs that wait for an answer, the camera of a cut
// scene, lights that have been set, and the other maps as they were left.
//
// A zeroed Story has none of it, and then takes no room in a snapshot. The world's arena owns it.
#pragma once

#include "content/story.h"
#include "world/scripting.h"

enum { MOST_DIALOGS = 32, CHOICE_SIZE = 256, MOST_DIMMERS = 1024 };

// A line of a conversation, a note or a keypad, as it is shown.
typedef struct {
    int player;
    int look; // a DialogLook
    const SpeakerDef *speaker;
    int digits; // of its keypad, or 0
    char text[FILLED_TEXT_SIZE];
    int choice_count;
    char choices[MAX_CHOICES][CHOICE_SIZE];
    uint32_t asker; // the script's function that waits for it; or 0
    RcUid actor;    // whose trigger started it
    // Unless it stands alone: its line, and which of that line's choices it offers.
    const Conversation *conversation;
    const TalkLine *line;
    const Utterance *offered[MAX_CHOICES];
} Dialog;

// The last that a player has answered in this step; never saved.
typedef struct {
    uint32_t asker;
    int number; // as in RC_ANSWER
} Reply;

// A number on its way from one value to another.
typedef struct {
    Fixed from, to;
    int start, tics;
} Tween;

enum { CAMERA_X, CAMERA_Y, CAMERA_Z, CAMERA_ANGLE, CAMERA_PITCH, CAMERA_PARTS };

typedef struct {
    uint32_t director; // the script's function whose cut scene is playing; or 0
    bool is_skipped, has_camera;
    Tween camera[CAMERA_PARTS];
    Tween fade; // from 0, for none, to 1
    Color fade_color;
    Tween shake;
} Cinema;

typedef struct {
    const char *name; // a light's own
    Fixed level;
} Dimmer;

typedef struct {
    const MapDef *map;
    Bytes snapshot; // which has no memories of its own
} Memory;

typedef struct {
    LIST(Dialog) dialogs; // each player sees their first
    Cinema cinema;
    LIST(Dimmer) dimmers;
    Color ambient; // 0 for the map's own
    LIST(Memory) memories;
    const Entrance *arrival; // by which the level began; NULL for the start
    bool has_come_on_foot;   // by a <go>, so a death leaves the keys that were brought
    bool has_returned;       // to a map that remembers, and has yet to take a step
    bool is_leaving;         // for the world's `destination`, by:
    const Entrance *departure;
} Story;

// NULL if none is waiting.
const Dialog *world_dialog(const World *world, const Player *player);
// A new one at the end of the queue, with the text's blanks filled in. NULL if there is no room.
Dialog *dialog_add(World *world, const Player *player, const SpeakerDef *speaker, const char *text);
void dialog_add_choice(World *world, Dialog *dialog, const char *text);
void dialog_remove(World *world, const Dialog *dialog);
// Writes the digits of an answer at a keypad. False if it is not that many.
bool answer_as_code(int answer, int digits, char code[MAX_CODE_DIGITS + 1]);

// Where it is at that time, which is in tics with a fraction. An eased one starts and ends gently.
Fixed tween_at(Tween tween, int64_t time, bool is_eased);
// Starts it afresh from where it is now.
void tween_to(const World *world, Tween *tween, Fixed to, int tics, bool is_eased);
static inline int64_t world_moment(int tics)
{
    return (int64_t)tics * FIXED_ONE;
}

// The share of its brightness that a light has now.
Fixed light_level(const World *world, const LightDef *light, const Player *player);
// False if no light has the name.
bool world_set_light(World *world, const char *name, Fixed level);
Color world_ambient(const World *world);

// Ends the level, to go on at once by an entrance of another map, or with NULL at its start.
void world_leave(World *world, const MapDef *map, const Entrance *entrance);
// NULL if it has none of that map.
const Memory *world_memory(const World *world, const MapDef *map);
// Keeps a copy, in place of any earlier one.
void world_add_memory(World *world, Memory memory);
// Takes those of another world, which may be of an earlier version of the game.
void world_copy_memories(World *world, const World *from);
