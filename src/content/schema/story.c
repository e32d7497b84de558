// Conversations, a game's own actions, entrances, and sounds that loop.
#include "content/schema/schema.h"

#define AT(member) offsetof(SpeakerDef, member)
static const Field speaker_fields[] = {
    {"label", A_TEXT, AT(label), "The name that is shown over their words.", .is_basic = true},
    {"portrait", A_IMAGES, AT(portrait), "Shown beside their words.", .is_basic = true},
    {"color", A_COLOR, AT(color), "Of that name.", "#ffc870", .is_basic = true},
    {0}};
const Element speaker_element = {"speaker",
                                 "Somebody who speaks; or the heading and picture of a note.",
                                 sizeof(SpeakerDef), speaker_fields};
#undef AT

#define AT(member) offsetof(Utterance, member)
static const Field choice_fields[] = {
    {"text", A_TEXT, AT(text), "The player's words; or for a keypad, a code.", .required = true},
    {"next", A_TEXT, AT(next_name),
     "The `name` of the line that it leads to. By default the conversation ends.",
     .is_unseen = true, .is_basic = true, .element = &line_element},
    CONDITION_FIELDS,
    {0}};
static const Child choice_children[] = {EFFECT_CHILDREN(AT(effects)), {0}};
static const Element choice_element = {
    "choice", "An answer, with its effects. It is offered only if its conditions hold.",
    sizeof(Utterance), choice_fields, choice_children};

static const Field line_fields[] = {
    {"text", A_TEXT, AT(text), "The words. They wrap, and `\\n` starts a new line.",
     .required = true},
    {"next", A_TEXT, AT(next_name),
     "The `name` of the line after it, or `end`. By default it is the one below, unless that has a "
     "name.",
     .is_unseen = true, .is_basic = true, .element = &line_element},
    {"speaker", A_NAME, offsetof(TalkLine, speaker), "If not the conversation's.",
     .element = &speaker_element},
    {"keypad", A_WHOLE, offsetof(TalkLine, digits),
     "Shows a keypad for so many digits. A code that is none of its choices leads to `next`.",
     .high = MAX_CODE_DIGITS},
    CONDITION_FIELDS,
    {0}};
static const Child line_children[] = {
    {&choice_element, CHILD_ADDED, offsetof(TalkLine, choices)}, EFFECT_CHILDREN(AT(effects)), {0}};
const Element line_element = {"line",
                              "What is said at one time. Its effects run once it has been "
                              "read. If its conditions do not hold, the one below is taken.",
                              sizeof(TalkLine), line_fields, line_children};
#undef AT

#define AT(member) offsetof(Conversation, member)
static const Field conversation_fields[] = {{"speaker", A_NAME, AT(speaker), "Who says its lines.",
                                             .element = &speaker_element, .is_basic = true},
                                            LOOK_FIELD,
                                            {0}};
static const Child conversation_children[] = {{&line_element, CHILD_LIST, AT(lines)}, {0}};
const Element conversation_element = {
    "conversation", "Lines and choices, which `<talk>` starts from the top. Play waits meanwhile.",
    sizeof(Conversation), conversation_fields, conversation_children};
#undef AT

#define AT(member) offsetof(GameAction, member)
static const Field action_fields[] = {
    {"label", A_TEXT, AT(label), "What the menu of keys and a touch screen's button call it.",
     .required = true},
    {"keys", A_TEXT, AT(keys),
     "Its keys until the player chooses others, as the settings name them: `f pad-up`. By default "
     "it gets a free one of each sort.",
     .is_unseen = true, .is_basic = true},
    CONDITION_FIELDS,
    {0}};
static const Child action_children[] = {EFFECT_CHILDREN(AT(effects)), {0}};
const Element action_element = {"action",
                                "A key of the game's own, whose effects run when it is pressed. A "
                                "text can name its key as `{name}`.",
                                sizeof(GameAction), action_fields, action_children};
#undef AT

#define AT(member) offsetof(Entrance, member)
static const Field entrance_fields[] = {
    {"at", A_POINT, AT(at), "x,y in tiles from the top left.", .required = true},
    STOREY_FIELD(),
    {"angle", A_NUMBER, AT(angle), "Where the player faces.", .low = -360, .high = 360,
     .is_basic = true},
    {0}};
const Element entrance_element = {
    "entrance",
    "A place that `<go>` can lead to by its `name`. The map still needs a player's start.",
    sizeof(Entrance), entrance_fields};
#undef AT

#define AT(member) offsetof(LoopDef, member)
static const Field loop_fields[] = {{"sound", A_SOUNDS, AT(sound), "The sound.", .required = true},
                                    {"radius", A_NUMBER, AT(radius),
                                     "Where it has faded to nothing.", "8", .high = 1024,
                                     .is_basic = true},
                                    CONDITION_FIELDS,
                                    {0}};
const Element actor_loop_element = {"loop", "A sound that it makes for as long as it lives.",
                                    sizeof(LoopDef), .shared_fields = loop_fields};

static const Field placed_loop_fields[] = {
    {"at", A_POINT, AT(at), "x,y in tiles from the top left.", .required = true},
    STOREY_FIELD(),
    {0}};
const Element map_loop_element = {
    "loop", "A sound that goes on and on at a place. The loudest six are heard.", sizeof(LoopDef),
    placed_loop_fields, .shared_fields = loop_fields};
#undef AT
