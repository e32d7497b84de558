// Counters, actors and their states.
#include "content/schema/schema.h"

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
    {"start", A_WHOLE, AT(start), "Its value in a new game.", .high = MAX_AMOUNT, .is_basic = true},
    {"max", A_WHOLE, AT(max), "The most it holds.", "1000000000", .high = MAX_AMOUNT,
     .is_basic = true},
    {"keep", A_CHOICE, AT(keep),
     "A death takes it back to the level's start (`checkpoint`) or the game's (`life`); or each "
     "`level` starts it afresh; or it lasts the whole `game`.",
     .choices = KEEPS},
    {"key", A_FLAG, AT(is_key), "It opens doors.", .is_basic = true},
    {"absorbs", A_WHOLE, AT(absorbs),
     "Makes it armour: this per cent of each hurt is taken from it instead of "
     "from health, while it lasts.",
     .high = 100, .rules = FREE_RULES},
    {"color", A_COLOR, AT(color), "The colour of its doors on the automap.",
     .given = AT(has_color)},
    {"sound", A_SOUNDS, AT(sound), "Plays whenever some is given."},
    {"label", A_TEXT, AT(label), "Makes it an item, which the inventory lists under this name.",
     .rules = FREE_RULES, .is_basic = true},
    {"about", A_TEXT, AT(about), "What the inventory says of it.", .rules = FREE_RULES},
    {"image", A_IMAGES, AT(image), "Its picture there, and while it is in hand.",
     .rules = FREE_RULES},
    {0}};
static const Child use_children[] = {EFFECT_CHILDREN(offsetof(ItemUse, effects)), {0}};
static const Element use_element = {
    "use", "What choosing the item in the inventory does. Without this, it is taken in hand.",
    sizeof(ItemUse), NULL, use_children};
static const Child counter_children[] = {{&use_element, CHILD_SINGLE, AT(use), .rules = FREE_RULES},
                                         {0}};
const Element counter_element = {"counter", "A number that the player carries.", sizeof(CounterDef),
                                 counter_fields, counter_children};
#undef AT

#define AT(member) offsetof(LightDef, member)
static const Field light_fields[] = {
    {"radius", A_NUMBER, AT(radius), "Where it has faded to nothing; 0 puts it out.", .high = 32,
     .is_basic = true},
    {"color", A_COLOR, AT(color), "Its colour.", "#ffffff", .is_basic = true},
    {"brightness", A_NUMBER, AT(brightness), "At its middle; 1 lights a surface fully.", "1",
     .high = 8, .is_basic = true},
    {"flicker", A_NUMBER, AT(flicker), "The share of it that wavers.", .high = 1, .is_basic = true},
    {"z", A_NUMBER, AT(z),
     "On a map with heights: how far it is above the floor, or its actor's feet. By default 0.5, "
     "or the actor's middle.",
     .high = 64, .given = AT(has_z), .rules = FREE_RULES, .is_basic = true},
    {"cone", A_NUMBER, AT(cone),
     "The degrees that it shines over, as seen from above; 0 for all round.", .high = 180},
    {"angle", A_NUMBER, AT(angle), "Where that cone points; for an actor, from where it faces.",
     .low = -360, .high = 360},
    {"if", A_NAME, AT(needs), "It is on only while the player has this.",
     .element = &counter_element},
    {"unless", A_NAME, AT(unless), "It is on only while the player has none of this.",
     .element = &counter_element},
    {"name", A_TEXT, AT(name), "For a script's `set_light`. Lights may share one.",
     .is_unseen = true},
    {0}};
const Element light_element = {"light", "The light that it gives. Walls cast shadows.",
                               sizeof(LightDef), .shared_fields = light_fields};

static const Field lamp_fields[] = {
    {"at", A_POINT, AT(at), "x,y in tiles from the top left.", .required = true},
    STOREY_FIELD(),
    {0}};
const Element lamp_element = {"light", "A light with nothing to be seen at its source.",
                              sizeof(LightDef), lamp_fields, .shared_fields = light_fields};
#undef AT

#define AT(member) offsetof(Mind, member)
static const Field mind_fields[] = {
    {"sight", A_NUMBER, AT(sight), "How far it sees.", "16", .high = 1024, .is_basic = true},
    {"cone", A_NUMBER, AT(cone), "The degrees that it watches until it has an enemy.", "360",
     .high = 360},
    {"hearing", A_NUMBER, AT(hearing),
     "How far it hears a player's weapon or steps, in its room and through open doors.", "16",
     .high = 2048, .is_basic = true},
    {"distance", A_NUMBER, AT(distance),
     "From centre to centre: where `chase` stops (0.8 if left out), what `keep-distance` keeps "
     "(4), and how far `flee` runs (8).",
     .high = 1024, .given = AT(has_distance), .zero_is_left_out = true},
    {"idle", A_CHOICE, AT(idle), "What it does with no enemy, if not what its controller says.",
     .choices = "usual stand patrol wander", .is_basic = true},
    {"roam", A_NUMBER, AT(roam), "How far away it picks a place to wander to.", "6", .low = 1,
     .high = 64},
    {"pause", A_TIME, AT(pause), "How long it rests at each such place, or at a waypoint."},
    {"memory", A_TIME, AT(memory), "How long it hunts an enemy out of sight; for ever if left out.",
     .given = AT(has_memory), .zero_is_left_out = true},
    {"seeks", A_NAME, AT(seeks), "With no enemy, it makes for the nearest actor of this kind.",
     .element = &actor_element, .names_landmark = true},
    {0}};
static const Element mind_element = {"ai", "Tunes the actor's controller.", sizeof(Mind),
                                     mind_fields};
#undef AT

#define AT(member) offsetof(Blast, member)
static const Field blast_fields[] = {
    {"radius", A_NUMBER, AT(radius), "Where it has faded to nothing.", .high = 32,
     .is_basic = true},
    {"damage", A_RANGE, AT(damage), "At its middle.", .high = 1000000, .is_basic = true},
    {"push", A_NUMBER, AT(push), "The knock-back at its middle, in tiles a second.", .high = 70},
    {"delay", A_TIME, AT(delay), "From the actor's death to the blast."},
    {0}};
static const Element blast_element = {
    "blast", "It explodes when it dies, and hurts friend and foe unless a wall shields them.",
    sizeof(Blast), blast_fields};
#undef AT

#define AT(member) offsetof(Pickup, member)
static const Field pickup_fields[] = {
    {"sound", A_SOUNDS, AT(sound), "Plays when it is taken.", .is_basic = true},
    {"always", A_FLAG, AT(always), "It is taken even by a player who has no use for it."},
    {0}};
static const Child pickup_children[] = {EFFECT_CHILDREN(AT(effects)), {0}};
static const Element pickup_element = {"pickup", "What a player gets by touching the actor.",
                                       sizeof(Pickup), pickup_fields, pickup_children};
#undef AT

#define AT(member) offsetof(State, member)
static const Field look_fields[] = {
    {"sprite", A_SPRITES, AT(sprite), "Its pictures: each frame, seen from each direction.",
     .is_basic = true},
    {"directions", A_WHOLE, AT(directions),
     "How many sides it is drawn from: its front first, and then anticlockwise round it.",
     .high = 64, .given = AT(has_directions), .zero_is_left_out = true},
    {"order", A_CHOICE, AT(order),
     "The pictures come `frame` by frame, with all directions of each, or `direction` by "
     "direction.",
     .choices = "frame direction"},
    {"glows", A_FLAG, AT(glows), "Darkness and fog do not dim it meanwhile."},
    {0}};

static const Field animation_fields[] = {
    {"frame-time", A_TIME, AT(frame_time), "How long each frame shows.", "0.15", .is_basic = true},
    {"stride", A_NUMBER, AT(stride), "Instead, the tiles that it walks for each frame.", .high = 16,
     .rules = FREE_RULES},
    {0}};
static const Element animation_element = {
    "animation",
    "How the actor looks, by `name`: `stand`, `walk` and `dead` loop; `attack`, `pain` and `die` "
    "play once. An actor that has only `die` is an effect, which plays it and goes.",
    sizeof(State), animation_fields, .shared_fields = look_fields};

static const Field state_fields[] = {
    {"frame-time", A_TIME, AT(frame_time),
     "How long each frame shows. Without it, the pictures are directions."},
    {"time", A_TIME, AT(time), "How long it lasts; for ever if left out.", .given = AT(has_time),
     .is_basic = true},
    {"each-step", A_ACTION, AT(each_step),
     "Runs in every step. `lua:name` calls a script's function."},
    {"at-end", A_ACTION, AT(at_end), "Runs when its time is up."},
    {"aim", A_NUMBER, AT(aim), "Degrees to the left of the target.", .low = -180, .high = 180,
     .rules = CLASSIC_RULES},
    {"next", A_TEXT, AT(next_name), "The state to go to, or `gone`; by default the one below.",
     .is_basic = true, .element = &state_element},
    {0}};
const Element state_element = {
    "state",
    "A link in a chain of states, for more than animations can say. The rules enter those named "
    "`stand`, `patrol`, `chase`, `attack`, `pain` and `die`.",
    sizeof(State),
    state_fields,
    .shared_fields = look_fields,
    .is_in_saves = true};
#undef AT

#define AT(member) offsetof(ActorSounds, member)
static const Field voice_fields[] = {
    {"alert", A_SOUNDS, AT(alert), "It notices the player.", .is_basic = true},
    {"attack", A_SOUNDS, AT(attack), "It attacks, or as a projectile is launched.",
     .is_basic = true},
    {"pain", A_SOUNDS, AT(pain), "It is hurt.", .rules = FREE_RULES, .is_basic = true},
    {"hit", A_SOUNDS, AT(hit), "As a projectile, it hits something."},
    {"death", A_SOUNDS, AT(death), "It dies.", .is_basic = true},
    {"odd-death", A_SOUNDS, AT(odd_death), "It dies, now and then, on a map with `odd-cries`.",
     .rules = CLASSIC_RULES},
    {"step", A_SOUNDS, AT(step), "Its footsteps, and the action `stomp`."},
    {"extra", A_SOUNDS, AT(extra), "For the actions `sound` and `shout`."},
    {"loud", A_FLAG, AT(loud), "Its alert and death are heard everywhere."},
    {0}};
static const Element voice_element = {"sounds", "The sounds of an actor.", sizeof(ActorSounds),
                                      voice_fields};
#undef AT

#define AT(member) offsetof(ActorDef, member)
static const Field actor_fields[] = {
    {"color", A_COLOR, AT(color), "The colour that places it in a map's image."},
    {"controller", A_CONTROLLER, AT(controller),
     "What steers it: `player`, or under the free rules `stand`, `patrol`, `chase`, "
     "`keep-distance`, `flee`, `wander`, or a script's function, as in `lua:guard`.",
     .is_basic = true},
    {"health", A_WHOLES, AT(health),
     "One number, or one for each skill. With none it cannot be hurt.", .count = SKILLS,
     .high = 1000000, .is_basic = true},
    {"sprite", A_SPRITES, AT(sprite), "Its picture, if it has no states.", .is_basic = true},
    {"frame-time", A_TIME, AT(frame_time), "Makes several pictures an animation."},
    {"counter", A_NAME, AT(shows),
     "Instead, picks one of them by the first player's counter, from 0.",
     .element = &counter_element},
    {"height", A_NUMBER, AT(height), "How tall it is drawn; the width follows.", "1", .high = 16,
     .is_basic = true},
    {"z", A_NUMBER, AT(z), "How high above the floor it starts, or flies.", .low = -16, .high = 16},
    {"nearer", A_NUMBER, AT(nearer), "It is drawn as if this much nearer.", .high = 1},
    {"glows", A_FLAG, AT(glows), "Darkness and fog do not dim it."},
    {"radius", A_NUMBER, AT(radius), "Of its body.", "0.2", .high = 4, .rules = FREE_RULES},
    {"eye", A_NUMBER, AT(eye), "How high its eye is.", "0.5", .high = 1},
    {"solid", A_FLAG, AT(solid),
     "It stands in the way, as all do that have a controller and health.", .is_basic = true},
    {"speed", A_NUMBER, AT(speed), "Tiles a second when walking, or as a projectile.", "2.5",
     .high = 70, .is_basic = true},
    {"run-speed", A_NUMBER, AT(run_speed),
     "When running; twice the speed if left out. Under the free rules only players and those that "
     "flee run.",
     .high = 70, .given = AT(has_run_speed), .zero_is_left_out = true},
    {"turn-speed", A_NUMBER, AT(turn_speed), "Degrees a second, unless a player steers it.", "540",
     .low = 1, .high = 25200, .rules = FREE_RULES},
    {"moves", A_CHOICE, AT(moves),
     "It can `walk` on land, `fly` over land and water, `swim` in water only, `wade` through both, "
     "or pass walls as a `ghost`.",
     .choices = "walk fly swim wade ghost", .rules = FREE_RULES},
    {"gravity", A_NUMBER, AT(gravity),
     "How it falls, in tiles a second each second. On a map with heights, 10 for those that walk.",
     .high = 100, .given = AT(has_gravity), .rules = FREE_RULES},
    {"step", A_NUMBER, AT(step), "The highest step that it climbs.", "0.25", .high = 16,
     .rules = FREE_RULES},
    {"jump", A_NUMBER, AT(jump), "How high a player can jump, on a map with heights.", .high = 16,
     .rules = FREE_RULES},
    {"crouch", A_NUMBER, AT(crouch),
     "The headroom that a player can crouch down to, on a map with heights; 0 for none.",
     .high = 16, .rules = FREE_RULES},
    {"climbs", A_FLAG, AT(climbs), "It uses ladders, as by default only players do.",
     .given = AT(has_climbs), .rules = FREE_RULES},
    {"fall-damage", A_WHOLE, AT(fall_damage), "For each tile that it falls beyond `safe-fall`.",
     .high = 1000000, .rules = FREE_RULES},
    {"safe-fall", A_NUMBER, AT(safe_fall), "How far it falls unhurt.", "2", .high = 128,
     .rules = FREE_RULES},
    {"drag", A_NUMBER, AT(drag), "How quickly knock-back fades: the share lost in a second.", "8",
     .high = 70, .rules = FREE_RULES},
    {"mass", A_NUMBER, AT(mass), "Knock-back is divided by this; with 0 there is none.", "1",
     .high = 1000, .rules = FREE_RULES},
    {"passable", A_FLAG, AT(passable), "Others walk through it, though it has a controller.",
     .rules = FREE_RULES},
    {"body-height", A_NUMBER, AT(body_height),
     "Of its body, if not as tall as it is drawn. It needs this much headroom; if left out, at "
     "most 0.7.",
     .high = 16, .given = AT(has_body_height), .zero_is_left_out = true},
    {"width", A_NUMBER, AT(width), "How wide it is drawn, if not as its picture says.", .high = 16,
     .given = AT(has_width), .zero_is_left_out = true},
    {"pivot", A_POINT, AT(pivot),
     "The point of its picture that is at its feet, in shares from the lower left.", "0.5,0"},
    {"billboard", A_CHOICE, AT(billboard),
     "Its picture is parallel to the `screen`; or turns to the eye but stays `upright`, as a post "
     "would; or also tilts to the eye, as a `ball` would.",
     .choices = "screen upright ball"},
    {"fov", A_NUMBER, AT(fov), "The view through its eyes, if not the camera's.", .high = 170,
     .given = AT(has_fov), .zero_is_left_out = true},
    {"angle", A_NUMBER, AT(angle), "Where it faces when a map's image places it.", .low = -360,
     .high = 360, .rules = FREE_RULES},
    {"skill", A_WHOLE, AT(skill), "The lowest skill at which it appears.", .high = SKILLS - 1,
     .rules = FREE_RULES},
    {"faction", A_TEXT, AT(faction_name),
     "Any name. Different factions fight, except `neutral`. By default a player's is `player`, and "
     "that of all else with a controller `monster`.",
     .rules = FREE_RULES},
    {"weapon", A_NAME, AT(weapon), "What it attacks with, as a monster.",
     .element = &weapon_element, .rules = FREE_RULES},
    {"close-weapon", A_NAME, AT(close_weapon), "What it prefers when that is in range.",
     .element = &weapon_element, .rules = FREE_RULES},
    {"flinch", A_WHOLE, AT(flinch), "How often a hit interrupts it with `pain`, in per cent.",
     "100", .high = 100, .rules = FREE_RULES},
    {"wound", A_NAME, AT(wound), "An actor that appears where it is hit, such as blood.",
     .element = &actor_element, .rules = FREE_RULES},
    {"push", A_NUMBER, AT(push), "The knock-back that goes with its `damage`.", .high = 70,
     .rules = FREE_RULES},
    {"bursts", A_FLAG, AT(bursts), "It dies on touching an enemy, as a projectile does.",
     .rules = FREE_RULES},
    {"lifetime", A_TIME, AT(lifetime), "It dies after this long; 0 for never.",
     .rules = FREE_RULES},
    {"corpse", A_TIME, AT(corpse),
     "How long it stays after its `die` animation, if it had health; an hour means for ever.",
     "3600"},
    {"possessable", A_FLAG, AT(possessable), "The debug key may put a player in control of it.",
     "true", .rules = FREE_RULES},
    {"opens-doors", A_FLAG, AT(opens_doors), "It can open doors that are not locked.", "true"},
    {"reaction", A_TIME_RANGE, AT(reaction), "From noticing the player to acting.", "1t"},
    {"marksman", A_FLAG, AT(marksman), "It shoots as if a third nearer.", .rules = CLASSIC_RULES},
    {"damage", A_RANGE, AT(damage),
     "What it does as a projectile, or twice a second to an enemy that touches it.",
     .high = 1000000},
    {"touch-damage", A_WHOLE, AT(touch_damage), "What its touch does each tic.", .high = 10000,
     .rules = CLASSIC_RULES},
    {"mutates", A_FLAG, AT(mutates), "A player whom it kills shows the mutant's face.",
     .rules = CLASSIC_RULES},
    {"score", A_WHOLE, AT(score), "Points for killing it.", .high = 1000000},
    {"drop", A_NAME, AT(drop), "What it leaves when it dies.", .element = &actor_element},
    {"drop-chance", A_WHOLE, AT(drop_chance), "How often, in per cent.", "100", .high = 100,
     .rules = FREE_RULES},
    {"drop-weapon", A_NAME, AT(drop_weapon), "What it leaves instead, if that gives a new weapon.",
     .element = &actor_element},
    {"spawns", A_NAME, AT(spawns), "What its actions launch or leave.", .element = &actor_element},
    {"bored-after", A_TIME, AT(bored_after), "A player's face looks bored after standing so long.",
     .rules = CLASSIC_RULES},
    {"wince-above", A_WHOLE, AT(wince_above), "A player's face winces at more damage than this.",
     .high = 1000000, .rules = CLASSIC_RULES},
    {0}};
static const Child actor_children[] = {
    {&voice_element, CHILD_SINGLE, AT(sounds)},
    {&pickup_element, CHILD_SINGLE, AT(pickup)},
    {&mind_element, CHILD_SINGLE, AT(mind), .rules = FREE_RULES},
    {&light_element, CHILD_SINGLE, AT(light)},
    {&actor_loop_element, CHILD_SINGLE, AT(loop)},
    {&blast_element, CHILD_SINGLE, AT(blast), .rules = FREE_RULES},
    {&animation_element, CHILD_ADDED, AT(states), STATE_ANIMATION},
    {&state_element, CHILD_ADDED, AT(states), STATE_WRITTEN},
    {&actor_trigger_element, CHILD_LIST, AT(triggers), .rules = FREE_RULES},
    {0}};
const Element actor_element = {"actor", "Anything in play: player, monster, pickup or scenery.",
                               sizeof(ActorDef), actor_fields, actor_children};
#undef AT
