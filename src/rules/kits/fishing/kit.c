// What fishing adds to a game's XML, and the kit itself.
#include "rules/kits/fishing/fishing.h"

#define AT(member) offsetof(BaitDef, member)
static const Field bait_fields[] = {
    {"uses", A_NAME, AT(uses),
     "The counter of which each bite takes one; with none, it never runs out.",
     .element = &counter_element},
    {"float", A_NAME, AT(lure),
     "The actor that is cast. It shows `pain` at a nibble and `attack` at a bite.",
     .required = true, .element = &actor_element},
    {"appeal", A_WHOLE, AT(appeal), "Multiplies the chance of a bite, in per cent.", "100",
     .high = 10000},
    {0}};
static const Element bait_element = {"bait",
                                     "One kind of bait. The first that the player has is used.",
                                     sizeof(BaitDef), bait_fields};
#undef AT

#define AT(member) offsetof(PoseDef, member)
static const Field pose_fields[] = {
    {"when", A_CHOICE, AT(when), "What the rod is doing.", .required = true,
     .choices = "idle winding casting waiting reeling straining"},
    {"frames", A_RANGE, AT(frames),
     "Which of the weapon's pictures, from 0. A range such as 5~7 is an animation.",
     .required = true, .high = 65535},
    {"tip", A_POINT, AT(tip), "The pixel of the picture where the line starts."},
    {0}};
static const Element pose_element = {
    "pose", "A picture of the rod in hand. One that is left out is the one before it.",
    sizeof(PoseDef), pose_fields};
#undef AT

#define AT(member) offsetof(Rod, member)
static const Field rod_fields[] = {
    {"reach", A_NUMBER, AT(reach), "The longest cast.", "6", .low = 2, .high = 32},
    {"reel", A_NUMBER, AT(reel), "How fast it tires a fish, and draws it in.", "1", .high = 10},
    {"strength", A_WHOLE, AT(strength), "The `pull` that snaps its line in one second.", "100",
     .low = 1, .high = 10000},
    {"power", A_NAME, AT(power), "A counter for the HUD: the cast being wound up, to 100.",
     .element = &counter_element},
    {"tension", A_NAME, AT(tension), "Likewise the line's tension, which snaps it at 100.",
     .element = &counter_element},
    {"progress", A_NAME, AT(progress), "Likewise how tired a hooked fish is, from 1.",
     .element = &counter_element},
    {"reel-sound", A_SOUNDS, AT(reel_sound), "Repeats while reeling."},
    {"strain-sound", A_SOUNDS, AT(strain_sound),
     "Repeats instead while the line is near snapping."},
    {"color", A_COLOR, AT(color), "Of the line.", "#e0f0f0c0"},
    {0}};
static const Child rod_children[] = {
    {&bait_element, CHILD_LIST, AT(baits)}, {&pose_element, CHILD_LIST, AT(poses)}, {0}};
static const Element rod_element = {
    "rod",
    "Makes the weapon a fishing rod: hold fire to wind up, let go to "
    "cast, press it to strike, and hold it to reel.",
    sizeof(Rod), rod_fields, rod_children};
#undef AT

#define AT(member) offsetof(FishDef, member)
static const Field fish_fields[] = {
    {"waters", A_NAME, AT(waters), "It picks its goals only on this tile; by default on any water.",
     .element = &tile_element},
    {"bite", A_WHOLE, AT(bite), "The chance that bait within its `sight` draws it, in per cent.",
     "50", .high = 100},
    {"patience", A_TIME, AT(patience), "How long until it considers bait again.", "3"},
    {"window", A_TIME, AT(window), "How long a bite lasts.", "0.8"},
    {"pull", A_WHOLE, AT(pull), "How hard it runs when hooked.", "40", .high = 10000},
    {"stamina", A_TIME, AT(stamina), "How much reeling tires it.", "3"},
    {0}};
static const Element fish_element = {"fish", "Tunes the controller `fish`.", sizeof(FishDef),
                                     fish_fields};
#undef AT

const Occasion on_catch = {
    "catch", OF_MAP | OF_ACTOR,
    "A fish is landed. It happens to the fish; the rest happen to the float.", true};
const Occasion on_splash = {"splash", OF_MAP | OF_ACTOR, "A float lands in water.", true};
const Occasion on_miss = {"miss", OF_MAP | OF_ACTOR, "A float lands on dry ground.", true};
const Occasion on_nibble = {"nibble", OF_MAP | OF_ACTOR, "A fish nibbles the bait.", true};
const Occasion on_scare = {"scare", OF_MAP | OF_ACTOR, "The player strikes too early.", true};
const Occasion on_bite = {"bite", OF_MAP | OF_ACTOR, "A fish takes the bait.", true};
const Occasion on_hook = {"hook", OF_MAP | OF_ACTOR, "The player strikes in time.", true};
const Occasion on_struggle = {"struggle", OF_MAP | OF_ACTOR, "A hooked fish starts to run.", true};
const Occasion on_snap = {"snap", OF_MAP | OF_ACTOR, "The line breaks.", true};
const Occasion on_escape = {"escape", OF_MAP | OF_ACTOR,
                            "A fish gets away after a bite, or from a slack line.", true};

const Rod *rod_of(const WeaponDef *weapon)
{
    const Rod *rod = weapon ? find_part(weapon->parts, &rod_element) : NULL;
    return rod && rod->id.node ? rod : NULL;
}

const FishDef *fish_def(const ActorDef *def)
{
    return find_part(def->parts, &fish_element);
}

static const Addition additions[] = {
    {&weapon_element, {&rod_element, CHILD_PART, offsetof(WeaponDef, parts), .rules = FREE_RULES}},
    {&actor_element, {&fish_element, CHILD_PART, offsetof(ActorDef, parts), .rules = FREE_RULES}},
    {0}};
static const Occasion *const occasions[] = {&on_catch, &on_splash, &on_miss, &on_nibble,
                                            &on_scare, &on_bite,   &on_hook, &on_struggle,
                                            &on_snap,  &on_escape, NULL};
static const Action controllers[] = {
    {"fish", control_fish, "Swims from place to place, and may take bait."}, {0}};

const Kit fishing_kit = {
    {additions, occasions, controllers},
    .state_size = MAX_PLAYERS * sizeof(Angler),
    .wield = angler_wield,
    .put_away = angler_put_away,
    .add_to_view = angler_add_to_view,
    .archive = anglers_archive,
};
