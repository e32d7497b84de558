// Counters, weapons and actors.
#include "content/schema/schema.h"

#define KEEPS "checkpoint life level game"

const BuiltIn built_in_counters[] = {
    [COUNTER_HEALTH] = {"health", "checkpoint", "The health of the player's actor."},
    [COUNTER_SCORE] = {"score", "checkpoint", "Points."},
    [COUNTER_LIVES] = {"lives", "game", "Spare lives; they are endless unless it starts above 0."},
    [COUNTER_LIVES_EARNED] = {"lives-earned", "game", "How many lives points have earned."},
    [COUNTER_FACE] = {"face", "level", "Which face the classic status bar shows."},
    [COUNTER_KILLS] = {"kills", "level", "Enemies killed in this level."},
    [COUNTER_SECRETS] = {"secrets", "level", "Secrets found in this level."},
    [COUNTER_TREASURE] = {"treasure", "level", "Treasure taken in this level."},
    [COUNTER_KILLS_TOTAL] = {"kills-total", "level", "The level's enemies."},
    [COUNTER_SECRETS_TOTAL] = {"secrets-total", "level", "The level's secrets."},
    [COUNTER_TREASURE_TOTAL] = {"treasure-total", "level", "The level's treasure."},
    [COUNTER_BONUS] = {"bonus", "level", "Points for finishing the level."},
    [COUNTER_TOTAL_TIME] = {"total-time", "game", "Seconds spent in finished levels."},
    [COUNTER_KILL_SUM] = {"kill-sum", "game", "The kill ratios of finished levels, added up."},
    [COUNTER_SECRET_SUM] = {"secret-sum", "game", "The same for secrets."},
    [COUNTER_TREASURE_SUM] = {"treasure-sum", "game", "The same for treasure."},
    [COUNTER_KILL_RATIO] = {"kill-ratio", "level", "Kills, in per cent of the level's."},
    [COUNTER_SECRET_RATIO] = {"secret-ratio", "level", "The same for secrets."},
    [COUNTER_TREASURE_RATIO] = {"treasure-ratio", "level", "The same for treasure."},
    [COUNTER_KILL_AVERAGE] = {"kill-average", "level", "The kill ratio over the whole game."},
    [COUNTER_SECRET_AVERAGE] = {"secret-average", "level", "The same for secrets."},
    [COUNTER_TREASURE_AVERAGE] = {"treasure-average", "level", "The same for treasure."},
    [COUNTER_TIME] = {"time", "level", "Seconds spent in this level."},
    [COUNTER_PAR] = {"par", "level", "The level's par time in seconds."},
    [COUNTER_LEVEL] = {"level", "level", "The level's number."},
    [COUNTER_WEAPON] = {"weapon", "level", "The weapon in hand, counted from 0."},
};

#define AT(member) offsetof(CounterDef, member)
static const Field counter_fields[] = {
    {"start", A_WHOLE, AT(start), "Its value in a new game.", .high = MAX_AMOUNT},
    {"max", A_WHOLE, AT(max), "The most it holds.", "1000000000", .high = MAX_AMOUNT},
    {"keep", A_CHOICE, AT(keep),
     "A death takes it back to the level's start (`checkpoint`) or the game's (`life`); or each "
     "`level` starts it afresh; or it lasts the whole `game`.",
     .choices = KEEPS},
    {"key", A_FLAG, AT(is_key), "It opens doors."},
    {"color", A_COLOR, AT(color), "The colour of its doors on the automap."},
    {"sound", A_SOUNDS, AT(sound), "Plays whenever some is given."},
    {0}};
const Element counter_element = {"counter", "A number that the player carries.", sizeof(CounterDef),
                                 counter_fields};
#undef AT

#define AT(member) offsetof(Effect, member)
static const Field give_fields[] = {
    {"what", A_NAME, AT(what), "A counter or a weapon.", .required = true,
     .element = &counter_element},
    {"amount", A_WHOLE, AT(amount), "How much.", "1", .low = -MAX_AMOUNT, .high = MAX_AMOUNT},
    {"below", A_WHOLE, AT(below), "Only to a player who has less than this.", .high = MAX_AMOUNT},
    {0}};
const Element give_element = {"give", "Gives the player something.", sizeof(Effect), give_fields};

static const Field end_fields[] = {
    {"outcome", A_CHOICE, AT(outcome), "How it ends.", "completed",
     .choices = "playing completed secret warped victorious"},
    {"map", A_NAME, AT(map), "Where to go, if not to the usual map.", .element = &map_element},
    {0}};
static const Element end_element = {"end", "Ends the level.", sizeof(Effect), end_fields};

static const Field message_fields[] = {{"text", A_TEXT, AT(text), "The words.", .required = true},
                                       {0}};
const Element message_element = {"message", "Shows a line of text for a moment.", sizeof(Effect),
                                 message_fields};
#undef AT

#define AT(member) offsetof(Pickup, member)
static const Field pickup_fields[] = {
    {"sound", A_SOUNDS, AT(sound), "Plays when it is taken."},
    {"always", A_FLAG, AT(always), "It is taken even by a player who has no use for it."},
    {0}};
static const Child pickup_children[] = {{&give_element, CHILD_LIST, AT(effects), EFFECT_GIVE},
                                        {&end_element, CHILD_LIST, AT(effects), EFFECT_END},
                                        {&message_element, CHILD_LIST, AT(effects), EFFECT_MESSAGE},
                                        {0}};
static const Element pickup_element = {"pickup", "What a player gets by touching the actor.",
                                       sizeof(Pickup), pickup_fields, pickup_children};
#undef AT

#define AT(member) offsetof(State, member)
static const Field state_fields[] = {
    {"sprite", A_IMAGES, AT(sprite), "Its picture, or one for each direction from the front."},
    {"frame-time", A_TIME, AT(frame_time), "Makes the pictures an animation instead."},
    {"time", A_TIME, AT(time), "How long it lasts; for ever if left out."},
    {"each-step", A_ACTION, AT(each_step), "Runs in every step."},
    {"at-end", A_ACTION, AT(at_end), "Runs when its time is up."},
    {"aim", A_NUMBER, AT(aim), "Degrees to the left of the target.", .low = -180, .high = 180},
    {"next", A_TEXT, AT(next_name), "The state to go to, or `gone`; by default the one below."},
    {0}};
static const Element state_element = {"state", "A link in a chain of states.", sizeof(State),
                                      state_fields};
#undef AT

#define AT(member) offsetof(Voice, member)
static const Field voice_fields[] = {
    {"alert", A_SOUNDS, AT(alert), "It notices the player."},
    {"attack", A_SOUNDS, AT(attack), "It attacks, or as a projectile is launched."},
    {"hit", A_SOUNDS, AT(hit), "As a projectile, it hits a wall."},
    {"death", A_SOUNDS, AT(death), "It dies."},
    {"odd-death", A_SOUNDS, AT(odd_death), "It dies, now and then, on a map with `odd-cries`."},
    {"step", A_SOUNDS, AT(step), "For the action `stomp`."},
    {"extra", A_SOUNDS, AT(extra), "For the actions `sound` and `shout`."},
    {"loud", A_FLAG, AT(loud), "Its alert and death are heard everywhere."},
    {0}};
static const Element voice_element = {"sounds", "The sounds of an actor.", sizeof(Voice),
                                      voice_fields};
#undef AT

#define AT(member) offsetof(ActorDef, member)
static const Field actor_fields[] = {
    {"color", A_COLOR, AT(color), "The colour that places it in a map's image."},
    {"controller", A_CONTROLLER, AT(controller), "What steers it."},
    {"health", A_WHOLES, AT(health), "One number, or one for each skill.", .count = SKILLS,
     .high = 1000000},
    {"sprite", A_IMAGES, AT(sprite), "Its picture, if it has no states."},
    {"frame-time", A_TIME, AT(frame_time), "Makes several pictures an animation."},
    {"height", A_NUMBER, AT(height), "How tall it is drawn; the width follows.", "1", .high = 16},
    {"z", A_NUMBER, AT(z), "How high above the floor it starts.", .low = -16, .high = 16},
    {"nearer", A_NUMBER, AT(nearer), "It is drawn as if this much nearer.", .high = 1},
    {"glows", A_FLAG, AT(glows), "Darkness and fog do not dim it."},
    {"radius", A_NUMBER, AT(radius), "Of its body.", "0.2", .high = 4},
    {"eye", A_NUMBER, AT(eye), "How high its eye is.", "0.5", .high = 1},
    {"solid", A_FLAG, AT(solid), "It stands in the way."},
    {"speed", A_NUMBER, AT(speed), "Tiles a second when walking.", "2.5", .high = 70},
    {"run-speed", A_NUMBER, AT(run_speed), "When running; twice the speed if left out.",
     .high = 70},
    {"opens-doors", A_FLAG, AT(opens_doors), "It can open doors."},
    {"reaction", A_TIME_RANGE, AT(reaction), "From noticing the player to acting.", "1t"},
    {"marksman", A_FLAG, AT(marksman), "It shoots as if a third nearer."},
    {"damage", A_RANGE, AT(damage), "What it does as a projectile.", .high = 1000000},
    {"touch-damage", A_WHOLE, AT(touch_damage), "What its touch does each tic.", .high = 10000},
    {"mutates", A_FLAG, AT(mutates), "A player whom it kills shows the mutant's face."},
    {"score", A_WHOLE, AT(score), "Points for killing it.", .high = 1000000},
    {"drop", A_NAME, AT(drop), "What it leaves when it dies.", .element = &actor_element},
    {"drop-weapon", A_NAME, AT(drop_weapon), "What it leaves instead, if that gives a new weapon.",
     .element = &actor_element},
    {"spawns", A_NAME, AT(spawns), "What its actions launch or leave.", .element = &actor_element},
    {"bored-after", A_TIME, AT(bored_after), "A player's face looks bored after standing so long."},
    {"wince-above", A_WHOLE, AT(wince_above), "A player's face winces at more damage than this.",
     .high = 1000000},
    {0}};
static const Child actor_children[] = {{&voice_element, CHILD_SINGLE, AT(sounds)},
                                       {&pickup_element, CHILD_SINGLE, AT(pickup)},
                                       {&state_element, CHILD_ADDED, AT(states)},
                                       {0}};
const Element actor_element = {"actor", "Anything in play: player, monster, pickup or scenery.",
                               sizeof(ActorDef), actor_fields, actor_children};
#undef AT

#define AT(member) offsetof(WeaponDef, member)
static const Field weapon_fields[] = {
    {"sprite", A_IMAGES, AT(sprite), "Its picture at rest."},
    {"height", A_NUMBER, AT(height), "How much of the view's height it takes.", "1", .high = 4},
    {"ammo", A_NAME, AT(ammo), "The counter that it uses up.", .element = &counter_element},
    {"sound", A_SOUNDS, AT(sound), "Plays when it attacks."},
    {"owned", A_FLAG, AT(owned), "The player starts with it."},
    {"keep", A_CHOICE, AT(keep), "As for a counter.", .choices = KEEPS},
    {"grin", A_FLAG, AT(grin), "The player's face grins on finding it."},
    {0}};
static const Child weapon_children[] = {{&state_element, CHILD_LIST, AT(states)}, {0}};
const Element weapon_element = {"weapon", "A weapon; its states are its attack.", sizeof(WeaponDef),
                                weapon_fields, weapon_children};
#undef AT
