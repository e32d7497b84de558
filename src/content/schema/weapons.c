// Weapons and their attacks.
#include "content/schema/schema.h"

#define AT(member) offsetof(Attack, member)
static const Field blow_fields[] = {
    {"damage", A_RANGE, AT(damage), "What each hit does: a number, or a range such as 10~15.",
     .required = true, .high = 1000000},
    {"push", A_NUMBER, AT(push), "The knock-back of each hit, in tiles a second.", .high = 70},
    {"impact", A_NAME, AT(impact), "An actor that appears where it hits, such as a puff of dust.",
     .element = &actor_element},
    {"hit-sound", A_SOUNDS, AT(hit_sound), "Plays where it hits an actor."},
    {0}};

static const Field melee_fields[] = {
    {"range", A_NUMBER, AT(range), "How far it reaches, from centre to centre.", "1", .high = 16,
     .is_basic = true},
    {"arc", A_NUMBER, AT(spread), "The degrees that it sweeps.", "90", .high = 360},
    {"count", A_WHOLE, AT(count), "How many it can hit at once, nearest first.", "1", .low = 1,
     .high = 64},
    {0}};
static const Element melee_element = {"melee", "A blow at whoever is close.", sizeof(Attack),
                                      melee_fields, .shared_fields = blow_fields};

static const Field hitscan_fields[] = {
    {"range", A_NUMBER, AT(range), "How far it reaches.", "64", .high = 1024},
    {"spread", A_NUMBER, AT(spread), "The most degrees that a ray strays.", .high = 45,
     .is_basic = true},
    {"count", A_WHOLE, AT(count), "How many rays.", "1", .low = 1, .high = 64, .is_basic = true},
    {0}};
static const Element hitscan_element = {"hitscan", "Rays that hit at once.", sizeof(Attack),
                                        hitscan_fields, .shared_fields = blow_fields};

static const Field projectile_fields[] = {
    {"actor", A_NAME, AT(actor),
     "What flies. Its own `damage`, `push`, `gravity` and `<blast>` count.", .required = true,
     .element = &actor_element},
    {"speed", A_NUMBER, AT(speed), "Tiles a second; by default the actor's.", .high = 1000,
     .given = AT(has_speed), .zero_is_left_out = true},
    {"spread", A_NUMBER, AT(spread), "The most degrees that one strays.", .high = 180},
    {"count", A_WHOLE, AT(count), "How many.", "1", .low = 1, .high = 64},
    {"loft", A_NUMBER, AT(loft), "Degrees above the aim, for one that falls.", .high = 60},
    {"below", A_NUMBER, AT(below), "How far below the eye it starts. It still lands on the aim.",
     "0.1", .high = 1},
    {"range", A_NUMBER, AT(range), "From how far away a monster throws it.", "16", .high = 1024},
    {0}};
static const Element projectile_element = {"projectile", "Actors that take time to arrive.",
                                           sizeof(Attack), projectile_fields};
#undef AT

#define AT(member) offsetof(WeaponDef, member)
static const Field weapon_fields[] = {
    {"sprite", A_SPRITES, AT(sprite), "Its picture at rest; several are an animation.",
     .is_basic = true},
    {"attack", A_SPRITES, AT(attack_sprite), "The frames of its attack.", .is_basic = true},
    {"frame-time", A_TIME, AT(frame_time),
     "How long each frame shows; by default the attack's share `refire`.",
     .given = AT(has_frame_time), .zero_is_left_out = true},
    {"height", A_NUMBER, AT(height), "How much of the view's height it takes.", "1", .high = 4},
    {"shift", A_NUMBER, AT(shift), "How far right of the middle it is held, in view heights.",
     .low = -2, .high = 2},
    {"crosshair", A_IMAGES, AT(crosshair), "Drawn in the middle of the view, in canvas pixels."},
    {"zoom", A_NUMBER, AT(zoom), "How much it magnifies while the player aims.", "1", .low = 1,
     .high = 16},
    {"scope", A_IMAGES, AT(scope), "Lies over the view meanwhile, as tall as that."},
    {"key", A_WHOLE, AT(key),
     "Its number key, which weapons may share; by default the one after the last weapon's.",
     .high = 10, .given = AT(has_key), .zero_is_left_out = true},
    {"refire", A_TIME, AT(refire), "From one attack to the next.", "0.5", .rules = FREE_RULES,
     .is_basic = true},
    {"delay", A_TIME, AT(delay), "From the start of an attack to its blow or shot.",
     .rules = FREE_RULES},
    {"raise-time", A_TIME, AT(raise_time), "From choosing it to being able to attack.", "0.2",
     .rules = FREE_RULES},
    {"automatic", A_FLAG, AT(automatic), "It attacks again while the button is held.", "true",
     .rules = FREE_RULES},
    {"ammo", A_NAME, AT(ammo), "The counter that it uses up. Monsters need none.",
     .element = &counter_element, .is_basic = true},
    {"reserve", A_NAME, AT(reserve),
     "Makes `ammo` a magazine, which reloading fills from this counter.",
     .element = &counter_element, .rules = FREE_RULES},
    {"reload-time", A_TIME, AT(reload_time), "How long that takes.", "1", .rules = FREE_RULES},
    {"reload", A_SPRITES, AT(reload_sprite), "The frames of it; by default the weapon is lowered.",
     .rules = FREE_RULES},
    {"reload-sound", A_SOUNDS, AT(reload_sound), "Plays as it starts.", .rules = FREE_RULES},
    {"cost", A_WHOLE, AT(cost), "How much of it each attack takes.", "1", .high = 10000,
     .rules = FREE_RULES},
    {"sound", A_SOUNDS, AT(sound), "Plays when it attacks.", .is_basic = true},
    {"empty-sound", A_SOUNDS, AT(empty_sound), "Plays when it has no ammunition.",
     .rules = FREE_RULES},
    {"raise-sound", A_SOUNDS, AT(raise_sound), "Plays when the player changes to it.",
     .rules = FREE_RULES},
    {"silent", A_FLAG, AT(silent), "Monsters do not hear it.", .rules = FREE_RULES},
    {"owned", A_FLAG, AT(owned), "The player starts with it.", .is_basic = true},
    {"keep", A_CHOICE, AT(keep), "As for a counter.", .choices = KEEPS},
    {"grin", A_FLAG, AT(grin), "The player's face grins on finding it.", .rules = CLASSIC_RULES},
    {0}};
static const Child weapon_children[] = {
    {&melee_element, CHILD_LIST, AT(attacks), ATTACK_MELEE, .rules = FREE_RULES},
    {&projectile_element, CHILD_LIST, AT(attacks), ATTACK_PROJECTILE, .rules = FREE_RULES},
    {&hitscan_element, CHILD_LIST, AT(attacks), ATTACK_HITSCAN, .rules = FREE_RULES},
    {&light_element, CHILD_SINGLE, AT(flash), .rules = FREE_RULES},
    {&state_element, CHILD_LIST, AT(states)},
    {0}};
const Element weapon_element = {
    "weapon",
    "A player's or a monster's weapon. Its `<light>` is its muzzle flash. Under the classic rules "
    "its states are its attack.",
    sizeof(WeaponDef), weapon_fields, weapon_children};
#undef AT
