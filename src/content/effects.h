// Definitions of cause and effect: what can be made to happen, and the triggers and offers that
// make it so.
#pragma once

#include "content/code.h"
#include "content/counters.h"
#include "content/heights.h"

enum { MAX_ACTOR_TRIGGERS = 12 };

typedef enum {
    EFFECT_GIVE,
    EFFECT_TAKE,
    EFFECT_SET,
    EFFECT_END,
    EFFECT_MESSAGE,
    EFFECT_PLAY,
    EFFECT_MUSIC,
    EFFECT_SHOW,
    EFFECT_RUN,
    EFFECT_TOGGLE,
    EFFECT_SAY,
    EFFECT_TALK,
    EFFECT_GO,
    // The rest are up to the rule set.
    EFFECT_OPEN,
    EFFECT_CLOSE,
    EFFECT_CHANGE,
    EFFECT_SPAWN,
    EFFECT_TELEPORT,
    EFFECT_HURT,
    EFFECT_BECOME,
    EFFECT_REMOVE,
    EFFECT_MOVE,
} EffectKind;

// How floors, walls' tops and ceilings are to move.
typedef struct {
    StatedHeights to;
    Fixed speed;
    int wait;   // tics at the far end
    int damage; // twice a second, to whoever is in the way
    bool returns, repeats;
} Motion;

// Its Id.kind is an EffectKind, which says which of the fields count.
typedef struct Effect {
    Id id;
    const CounterDef *what;
    int amount, below;
    int outcome; // an RcOutcome
    const struct MapDef *map;
    const char *text;
    const Code *code;
    const struct SpeakerDef *speaker;
    const struct Conversation *conversation;
    int look; // a DialogLook
    const char *entrance;
    Sounds sound;
    const SoundDef *music;
    const struct ScreenDef *screen;
    Rect area;
    const struct TileDef *tile, *to;
    const struct ActorDef *actor, *marker;
    Point at;
    int storey;
    Angle angle;
    int limit;
    Motion motion;
    bool locks, alert, has_area, has_at, has_storey;
} Effect;

typedef struct {
    const CounterDef *needs, *unless;
    int at_least;
    const Code *when;
} Condition;

// What can have triggers.
enum { OF_MAP = 1, OF_ACTOR = 2, OF_TILE = 4 };

// A moment at which triggers fire. Kits add their own to the ones below.
typedef struct {
    const char *name;
    int owners; // whose triggers it comes to
    const char *about;
    bool is_for_any_actor; // unless it names a kind, a map's trigger heeds not only monsters
} Occasion;

extern const Occasion on_start, on_enter, on_use, on_pickup, on_death, on_cleared, on_timer,
    on_counter, on_hurt, on_alert, on_touch, on_hear, on_return;

// What tells a trigger from its neighbours when it has no name.
typedef enum {
    TRAIT_OCCASION,
    TRAIT_PLACE,   // its area, actor or counter; 0 if it has none
    TRAIT_TERMS,   // its other attributes
    TRAIT_EFFECTS, // but for their wording
    TRAIT_WORDING,
    TRAITS,
} Trait;

typedef struct {
    uint32_t traits[TRAITS];
} TriggerPrint;

typedef struct {
    Id id;
    TriggerPrint print;
    const Occasion *on;
    Condition condition;
    int chance, times, time, delay;
    Rect area;
    int storey;
    bool has_area, has_storey;
    const struct ActorDef *actor;
    const CounterDef *counter;
    int reaches, below;
    const CounterDef *with; // the item that must be in hand
    const char *prompt;
    Effects effects;
} Trigger;

typedef LIST(Trigger) Triggers;

typedef struct Offer {
    Id id;
    const char *label, *about;
    Images image;
    int price;
    const CounterDef *currency;
    Condition condition;
    Effects effects;
} Offer;

// An area that was written as x,y has no width or height, and means one tile.
static inline bool area_contains(Rect area, int x, int y)
{
    return x >= area.x && x < area.x + max_int(area.width, 1) && y >= area.y &&
           y < area.y + max_int(area.height, 1);
}
