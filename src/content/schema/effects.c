// Effects, triggers and offers.
#include "content/schema/schema.h"

#define AT(member) offsetof(Effect, member)
#define EFFECT(name, about)                                                                        \
    const Element name##_effect = {#name, about, sizeof(Effect), name##_fields}

static const Field give_fields[] = {{"what", A_NAME, AT(what), "A counter or a weapon.",
                                     .required = true, .element = &counter_element},
                                    {"amount", A_WHOLE, AT(amount), "How much.", "1",
                                     .low = -MAX_AMOUNT, .high = MAX_AMOUNT, .is_basic = true},
                                    {"below", A_WHOLE, AT(below),
                                     "Only to a player who has less than this; 0 for any player.",
                                     .high = MAX_AMOUNT},
                                    {0}};
EFFECT(give, "Gives the player something.");

static const Field take_fields[] = {{"what", A_NAME, AT(what), "A counter or a weapon.",
                                     .required = true, .element = &counter_element},
                                    {"amount", A_WHOLE, AT(amount), "How much, at most.", "1",
                                     .high = MAX_AMOUNT, .is_basic = true},
                                    {0}};
EFFECT(take, "Takes something from the player.");

static const Field set_fields[] = {
    {"what", A_NAME, AT(what), "A counter.", .required = true, .element = &counter_element},
    {"to", A_WHOLE, AT(amount), "Its new value.", .high = MAX_AMOUNT, .is_basic = true},
    {0}};
EFFECT(set, "Sets a counter.");

static const Field end_fields[] = {{"outcome", A_CHOICE, AT(outcome), "How it ends.", "completed",
                                    .choices = "playing completed secret warped victorious died",
                                    .is_basic = true},
                                   {"map", A_NAME, AT(map), "Where to go, if not to the usual map.",
                                    .element = &map_element, .is_basic = true},
                                   {0}};
EFFECT(end, "Ends the level.");

static const Field message_fields[] = {{"text", A_TEXT, AT(text), "The words.", .required = true},
                                       {0}};
EFFECT(message, "Shows a line of text for a moment.");

static const Field play_fields[] = {
    {"sound", A_SOUNDS, AT(sound), "The sound.", .required = true},
    {"at", A_POINT, AT(at), "Where it comes from; everywhere if left out.", .given = AT(has_at)},
    {0}};
EFFECT(play, "Plays a sound.");

static const Field music_fields[] = {{"sound", A_NAME, AT(music),
                                      "The name of a `<sound>`; the map's own music if left out.",
                                      .element = &sound_element, .is_basic = true},
                                     {0}};
EFFECT(music, "Changes the music.");

static const Field show_fields[] = {
    {"screen", A_NAME, AT(screen), "The screen.", .required = true, .element = &screen_element},
    {0}};
EFFECT(show, "Opens a story screen or a shop. Play waits until the player leaves it. In an "
             "`<offer>` it does nothing.");

static const Field toggle_fields[] = {
    {"what", A_NAME, AT(what), "A counter.", .required = true, .element = &counter_element}, {0}};
EFFECT(toggle, "Sets a counter to 1 if it is 0, and otherwise to 0.");

static const Field say_fields[] = {{"text", A_TEXT, AT(text),
                                    "The words. They wrap, and `\\n` starts a new line.",
                                    .required = true},
                                   {"speaker", A_NAME, AT(speaker), "Who says them.",
                                    .element = &speaker_element, .is_basic = true},
                                   LOOK_FIELD,
                                   {0}};
EFFECT(say,
       "Shows words or a note. Play waits until they have been read, but later effects do not.");

static const Field talk_fields[] = {{"conversation", A_NAME, AT(conversation), "The conversation.",
                                     .required = true, .element = &conversation_element},
                                    {0}};
EFFECT(talk, "Starts a conversation.");

static const Field go_fields[] = {
    {"map", A_NAME, AT(map), "The map.", .required = true, .element = &map_element},
    {"entrance", A_TEXT, AT(entrance), "One of its entrances; by default the player's start.",
     .is_unseen = true, .is_basic = true, .element = &entrance_element},
    {0}};
EFFECT(go, "Goes to another map at once, with no tally, and with the player's keys.");

static const Field run_fields[] = {
    {"lua", A_STATEMENTS, AT(code), "Statements, such as `reward(event)`.", .required = true}, {0}};
EFFECT(run,
       "Runs some Lua, to which `event` says what has happened. Later effects do not wait for it.");

static const Field tile_choice_fields[] = {
    {"area", A_RECT, AT(area),
     "Which tiles: x,y or x,y,width,height. With neither this nor `tile`, the one where the "
     "trigger fired.",
     .given = AT(has_area), .is_basic = true},
    STOREY_FIELD(.given = AT(has_storey)),
    {"tile", A_NAME, AT(tile), "Only tiles of this kind; with no `area`, all of them on the map.",
     .element = &tile_element},
    {0}};
const Element open_effect = {"open", "Opens doors for good, locked or not, and removes walls.",
                             sizeof(Effect), .shared_fields = tile_choice_fields};

static const Field close_fields[] = {
    {"lock", A_FLAG, AT(locks), "They stay shut until an `<open>`."}, {0}};
const Element close_effect = {"close", "Closes doors as soon as nobody is in them.", sizeof(Effect),
                              close_fields, .shared_fields = tile_choice_fields};

static const Field change_fields[] = {
    {"to", A_NAME, AT(to), "What they become.", .required = true, .element = &tile_element}, {0}};
const Element change_effect = {"change", "Changes tiles. Whoever is in a new wall is moved aside.",
                               sizeof(Effect), change_fields, .shared_fields = tile_choice_fields};

static const Field move_fields[] = {
    HEIGHT_FIELD("floor-z", AT(motion.to), floor, "Where their floors go."),
    HEIGHT_FIELD("ceiling-z", AT(motion.to), ceiling, "Where their ceilings go."),
    HEIGHT_FIELD("top-z", AT(motion.to), top, "Where the tops of those that are walls go."),
    {"speed", A_NUMBER, AT(motion.speed), "Tiles a second; 0 is at once.", "1", .high = 70,
     .is_basic = true},
    {"wait", A_TIME, AT(motion.wait), "After this long there, they go back.",
     .given = AT(motion.returns)},
    {"repeat", A_FLAG, AT(motion.repeats), "They go to and fro for ever, and `wait` at each end."},
    {"damage", A_WHOLE, AT(motion.damage),
     "What they do twice a second to whoever is in the way. They never move into a living body.",
     .high = 1000000},
    {0}};
const Element move_effect = {"move", "Moves floors and ceilings, with what stands on them.",
                             sizeof(Effect), move_fields, .shared_fields = tile_choice_fields};

static const Field spawn_fields[] = {
    {"actor", A_NAME, AT(actor), "What to make.", .required = true, .element = &actor_element},
    {"at", A_POINT, AT(at), "Where; by default where the trigger fired.", .given = AT(has_at),
     .is_basic = true},
    STOREY_FIELD(),
    {"marker", A_NAME, AT(marker), "Instead, at every actor of this kind.",
     .element = &actor_element, .names_landmark = true},
    {"angle", A_NUMBER, AT(angle), "Where it faces.", .low = -360, .high = 360},
    {"count", A_WHOLE, AT(amount), "How many at each place.", "1", .low = 1, .high = 100},
    {"limit", A_WHOLE, AT(limit),
     "None are made while this many are alive: of its own making in an actor's trigger, and "
     "otherwise on the map. 0 is no limit.",
     .high = MAX_SPAWNS},
    {"alert", A_FLAG, AT(alert), "It knows at once where the player is."},
    {0}};
EFFECT(spawn, "Makes actors, in the nearest place that has room.");

static const Field teleport_fields[] = {
    {"at", A_POINT, AT(at), "Where to.", .given = AT(has_at), .is_basic = true},
    STOREY_FIELD(),
    {"marker", A_NAME, AT(marker), "Instead, to the first actor of this kind, facing as it does.",
     .element = &actor_element, .names_landmark = true},
    {"angle", A_NUMBER, AT(angle), "Where the player then faces, with `at`.", .low = -360,
     .high = 360, .is_basic = true},
    {0}};
EFFECT(teleport, "Moves the player.");

static const Field hurt_fields[] = {
    {"amount", A_WHOLE, AT(amount), "How much damage.", .required = true, .high = 1000000},
    {"actor", A_NAME, AT(actor), "Every actor of this kind instead.", .element = &actor_element},
    {0}};
EFFECT(hurt, "Hurts the player.");

static const Field become_fields[] = {
    {"actor", A_NAME, AT(actor), "The new kind.", .required = true, .element = &actor_element},
    {0}};
EFFECT(become, "Turns the trigger's actor into another kind, such as a boss's next phase. It keeps "
               "its health, unless it has just died.");

static const Field remove_fields[] = {
    {"actor", A_NAME, AT(actor), "Every actor of this kind instead.", .element = &actor_element},
    {0}};
EFFECT(remove, "Removes the trigger's actor without a death.");
#undef AT

const Occasion on_start = {"start", OF_MAP | OF_ACTOR,
                           "The level starts, or the actor comes into play."};
const Occasion on_enter = {"enter", OF_MAP | OF_TILE,
                           "A player walks into the `area`, or onto the tile."};
const Occasion on_use = {"use", OF_MAP | OF_ACTOR | OF_TILE,
                         "A player uses the `area`, the actor or the tile."};
const Occasion on_pickup = {"pickup", OF_MAP | OF_ACTOR, "A pickup is taken.", true};
const Occasion on_death = {"death", OF_MAP | OF_ACTOR, "An actor dies."};
const Occasion on_cleared = {"cleared", OF_MAP,
                             "The last enemy, or the last of the kind `actor`, is gone."};
const Occasion on_timer = {"timer", OF_MAP | OF_ACTOR, "Its `time` runs out."};
const Occasion on_counter = {"counter", OF_MAP, "The `counter` `reaches` a value."};
const Occasion on_hurt = {"hurt", OF_MAP | OF_ACTOR, "An actor is hurt."};
const Occasion on_alert = {"alert", OF_MAP | OF_ACTOR, "An actor notices an enemy."};
const Occasion on_touch = {"touch", OF_ACTOR,
                           "A player, or one of the kind `actor`, touches the actor."};
const Occasion on_hear = {"hear", OF_ACTOR,
                          "The actor hears an enemy's weapon, steps or other noise."};
const Occasion on_return = {"return", OF_MAP, "A player comes back to a map that `remembers`."};

const Occasion *const core_occasions[] = {
    &on_start,   &on_enter, &on_use,   &on_pickup, &on_death, &on_cleared, &on_timer,
    &on_counter, &on_hurt,  &on_alert, &on_touch,  &on_hear,  &on_return,  NULL};

#define AT(member) offsetof(Trigger, member)
static const Field trigger_fields[] = {
    CONDITION_FIELDS,
    {"with", A_NAME, AT(with),
     "With `use`: only with this item in hand, and then no trigger that has no `with` fires.",
     .element = &counter_element},
    {"prompt", A_TEXT, AT(prompt),
     "With `use`: shown with the player's key while it could fire, as `talk` is in \"E: talk\"."},
    {"chance", A_WHOLE, AT(chance), "How often it fires when it could, in per cent.", "100",
     .high = 100},
    {0}};
static const Child trigger_children[] = {EFFECT_CHILDREN(AT(effects)), {0}};

static const Field map_trigger_fields[] = {
    {"on", A_OCCASION, AT(on), "When it fires.", .required = true, .owner = OF_MAP},
    {"area", A_RECT, AT(area), "Where it must happen, in tiles: x,y or x,y,width,height.",
     .given = AT(has_area)},
    STOREY_FIELD(.given = AT(has_storey)),
    {"actor", A_NAME, AT(actor), "The kind of actor that it must happen to.",
     .element = &actor_element},
    {"time", A_TIME, AT(time),
     "Of a timer, which runs only while `if`, `unless` and `when` allow."},
    {"counter", A_NAME, AT(counter), "The counter to watch.", .element = &counter_element},
    {"reaches", A_WHOLE, AT(reaches), "The value that it must rise to, or 0 for running out.", "1",
     .high = MAX_AMOUNT},
    {"delay", A_TIME, AT(delay), "How long its effects wait."},
    {"times", A_WHOLE, AT(times), "How often it can fire; 0 for no limit.", "1", .high = 10000,
     .is_basic = true},
    {0}};
const Element map_trigger_element = {"trigger",          "Runs its effects when something happens.",
                                     sizeof(Trigger),    map_trigger_fields,
                                     trigger_children,   trigger_fields,
                                     .is_in_saves = true};

static const Field actor_trigger_fields[] = {
    {"on", A_OCCASION, AT(on), "When it fires.", .required = true, .owner = OF_ACTOR},
    {"time", A_TIME, AT(time), "Of a timer, which then starts again."},
    {"below", A_WHOLE, AT(below),
     "With `hurt`: only as its health falls below this per cent; 0 for any hurt.", .high = 100},
    {"actor", A_NAME, AT(actor), "With `touch`: an actor of this kind, instead of the player.",
     .element = &actor_element},
    {"times", A_WHOLE, AT(times), "How often it can fire for each actor; 0 for no limit.",
     .high = 10000},
    {0}};
const Element actor_trigger_element = {
    "trigger",          "Runs its effects when something happens to the actor.",
    sizeof(Trigger),    actor_trigger_fields,
    trigger_children,   trigger_fields,
    .is_in_saves = true};

static const Field tile_trigger_fields[] = {
    {"on", A_OCCASION, AT(on), "When it fires.", .required = true, .owner = OF_TILE}, {0}};
const Element tile_trigger_element = {
    "trigger",        "Runs its effects each time; the tile's `becomes` can put an end to that.",
    sizeof(Trigger),  tile_trigger_fields,
    trigger_children, trigger_fields};
#undef AT

#define AT(member) offsetof(Offer, member)
static const Field offer_fields[] = {
    {"label", A_TEXT, AT(label), "Its name in a shop.", .required = true},
    {"about", A_TEXT, AT(about), "A line that describes it."},
    {"image", A_IMAGES, AT(image), "Its picture."},
    {"price", A_WHOLE, AT(price), "What it costs.", .high = MAX_AMOUNT, .is_basic = true},
    {"currency", A_NAME, AT(currency), "The counter that pays. To sell, pay with the goods.",
     "score", .element = &counter_element, .is_basic = true},
    CONDITION_FIELDS,
    {0}};
static const Child offer_children[] = {EFFECT_CHILDREN(AT(effects)), {0}};
const Element offer_element = {"offer", "A trade that a shop's screen can list.", sizeof(Offer),
                               offer_fields, offer_children};
#undef AT
