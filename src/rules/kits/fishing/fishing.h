// The kit for fishing: rods, baits and fish. Each player has an Angler in the kit's state.
#pragma once

#include "rules/free/paths.h"
#include "rules/kits/kits.h"

// Fish pass beneath the rails of a bridge.
enum { FOOTING_FINS = FOOTING_WATER | FOOTING_UNDERPASS };

// What the rod in hand is doing.
typedef enum {
    POSE_IDLE,
    POSE_WINDING,
    POSE_CASTING,
    POSE_WAITING,
    POSE_REELING,
    POSE_STRAINING,
} RodPose;

typedef struct {
    Id id;
    int when;     // a RodPose
    Range frames; // among the weapon's pictures
    Point tip;    // in the picture's pixels
} PoseDef;

typedef struct {
    Id id;
    const CounterDef *uses;
    const ActorDef *lure;
    int appeal;
} BaitDef;

typedef struct {
    Id id;
    Fixed reach, reel;
    int strength;
    LIST(BaitDef) baits;
    LIST(PoseDef) poses;
    const CounterDef *power, *tension, *progress;
    Sounds reel_sound, strain_sound;
    Color color;
} Rod;

typedef struct {
    Id id;
    const TileDef *waters;
    int bite, patience, window, pull, stamina;
} FishDef;

typedef enum {
    ANGLER_IDLE,
    ANGLER_WINDING,
    ANGLER_CASTING,
    ANGLER_WAITING,
    ANGLER_APPROACHED, // from here on there is a fish
    ANGLER_NIBBLED,
    ANGLER_BITTEN,
    ANGLER_FIGHTING,
} AnglerStage;

// A player with a rod.
typedef struct {
    int stage;              // an AnglerStage
    int elapsed, duration;  // tics, of the stage or of a part of it
    Point from, to;         // of the cast
    const CounterDef *bait; // that a bite takes one of; or NULL
    int appeal, nibbles;
    RcUid lure, fish; // the lure is the float
    bool is_running;
    Fixed tension; // in per cent
    int tiredness; // TIRING for each tic of plain reeling
    int slack;     // tics since the last reeling
} Angler;

enum { TIRING = 256 }; // fine enough for a reel that is only a little better

// ---- kit.c: what definitions may say -----------------------------------------------------------

extern const Kit fishing_kit;
extern const Occasion on_catch, on_splash, on_miss, on_nibble, on_scare, on_bite, on_hook,
    on_struggle, on_snap, on_escape;

// NULL unless the weapon is a rod.
const Rod *rod_of(const WeaponDef *weapon);
// An actor with no <fish> has the defaults.
const FishDef *fish_def(const ActorDef *def);

// ---- angling.c: from the wind-up to the strike -------------------------------------------------

// As in a Kit.
bool angler_wield(World *world, Player *player);
void angler_put_away(World *world, Player *player);
void angler_add_to_view(const World *world, const Player *player, ViewExtras *extras);
void anglers_archive(Snapshot *snapshot);

// The one whose bait the fish has turned to, or NULL.
Angler *angler_with(const World *world, const Thing *fish);
Thing *angler_lure(const World *world, const Angler *angler);
// The fish has reached the bait.
void angler_feel_nibbling(World *world, Angler *angler);
// The fish goes its own way again.
void angler_let_go(World *world, Angler *angler);

// ---- reeling.c: a hooked fish ------------------------------------------------------------------

typedef enum { FIGHT_GOES_ON, FIGHT_WON, FIGHT_SNAPPED, FIGHT_SLACK } FightEnd;

void fight_begin(World *world, Angler *angler);
FightEnd fight_step(World *world, Player *player, const Rod *rod, bool reels);
// In per cent.
int fight_tension(const Angler *angler);
int fight_progress(const Angler *angler, const Thing *fish);

// ---- fish.c ------------------------------------------------------------------------------------

void control_fish(World *world, Actor *actor);
Journey fish_journey(const Thing *fish, Point goal);
// Moves it, but only in the water. Returns how far it got.
Fixed fish_glide(World *world, Thing *fish, Point step);

static inline Angler *angler_of(const World *world, const Player *player)
{
    return (Angler *)kit_state(world, &fishing_kit) + (player - world->players);
}
