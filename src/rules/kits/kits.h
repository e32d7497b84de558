// Kits: kinds of play that plug into the free rules, which never name one. A kit brings its own
// elements, occasions, controllers and saved state.
//
// Kits are constant tables. The state that one keeps for a world belongs to that world's arena.
#pragma once

#include "content/schema/schema.h"
#include "rules/free/free.h"
#include "rules/rule_sets.h"
#include "world/snapshot.h"

// Each function may be NULL.
typedef struct {
    Extension extension; // first, so that the list of kits leads back to the whole kit
    size_t state_size;
    // Takes a player's turn with the weapon in hand, instead of firing it. False if the weapon is
    // not the kit's.
    bool (*wield)(World *world, Player *player);
    // The player is about to change from `drawn` to another weapon.
    void (*put_away)(World *world, Player *player);
    // Lets a monster do what it puts before fighting. Returns where it should go for that, or NULL.
    const Thing *(*run_errand)(World *world, Thing *thing, const Thing *enemy);
    void (*add_to_view)(const World *world, const Player *player, ViewExtras *extras);
    // Saves or restores its state, in an optional section of its own.
    void (*archive)(Snapshot *snapshot);
} Kit;

// Runs with `kit` pointing at each kit in turn.
// NOLINTBEGIN(bugprone-macro-parentheses): a declaration
#define FOR_EACH_KIT(kit) for (const Kit *kit = kit_after(NULL); kit; kit = kit_after(kit))
// NOLINTEND(bugprone-macro-parentheses)

// The first after NULL, and NULL after the last.
const Kit *kit_after(const Kit *kit);
// Gives a world the zeroed state of every kit. Its arena fails if memory runs out.
void kits_prepare(World *world);
void *kit_state(const World *world, const Kit *kit);
