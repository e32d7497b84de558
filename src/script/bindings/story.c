// Bindings for dialogs, cut scenes and lights.
#include <string.h>

#include "rules/talk.h"
#include "script/bindings/binding.h"

// ---- Dialogs ------------------------------------------------------------------------------------

// It may be answered between steps, so it is asked after from the very next one.
static void await_dialog(Call *call, bool is_shown)
{
    if (is_shown)
        call_wait(call, 0)->until = 0;
    else
        call_fail(call, "%s: more than %d dialogs are waiting", call->binding->name, MOST_DIALOGS);
}

static bool fits(Call *call, const char *text, int most)
{
    bool is_short = !text || strlen(text) <= (size_t)most;
    if (!is_short)
        call_fail(call, "%s: the text is beyond the limit of %d bytes", call->binding->name, most);
    return is_short;
}

static Dialog *add_dialog(Call *call, const SpeakerDef *speaker, const char *text)
{
    for (int i = 0; i < call->text_count; i++) {
        if (!fits(call, call->texts[i], LONGEST_CHOICE))
            return NULL;
    }
    if (!fits(call, text, LONGEST_SAYING))
        return NULL;
    Dialog *dialog = dialog_add(call->world, player_of(call), speaker, text);
    if (dialog)
        dialog->asker = task_id(call->scripts, call->task);
    await_dialog(call, dialog);
    return dialog;
}

static const Dialog *dialog_of(const Call *call)
{
    FOR_EACH (const Dialog, dialog, call->world->story.dialogs) {
        if (dialog->asker == call->task->id)
            return dialog;
    }
    return NULL;
}

// Skipping a cut scene passes over what needs no answer. Lines may go round in a circle.
static void pass_over(Call *call)
{
    for (int i = 0; i < MOST_DIALOGS && is_hurried(call); i++) {
        const Dialog *dialog = dialog_of(call);
        if (dialog && !dialog->choice_count && !dialog->digits &&
            dialog == world_dialog(call->world, player_of(call)))
            talk_answer(call->world, player_of(call), 0);
    }
}

static bool has_been_read(Call *call)
{
    pass_over(call);
    return !dialog_of(call);
}

static int reply_to(const Call *call)
{
    const Reply *reply = &player_of(call)->reply;
    return reply->asker == call->task->id ? reply->number : 0;
}

static void say(Call *call)
{
    add_dialog(call, call->arguments[0].definition, call->arguments[1].value.text);
    pass_over(call);
}

static void read_note(Call *call)
{
    Dialog *dialog = add_dialog(call, call->arguments[1].definition, call->arguments[0].value.text);
    if (dialog)
        dialog->look = LOOK_NOTE;
    pass_over(call);
}

// Its Wait's number has a bit for each of the choices that is offered.
static void ask(Call *call)
{
    Dialog *dialog = add_dialog(call, call->arguments[0].definition, call->arguments[1].value.text);
    for (int i = 0; dialog && i < call->text_count; i++) {
        if (!call->texts[i])
            continue;
        dialog_add_choice(call->world, dialog, call->texts[i]);
        call->task->wait.number |= 1 << i;
    }
}

static bool has_been_answered(Call *call)
{
    if (dialog_of(call))
        return false;
    for (int i = 0, left = reply_to(call); i < MOST_TEXTS && left > 0; i++) {
        if (call->task->wait.number >> i & 1 && --left == 0)
            answer(call, whole_value(i + 1));
    }
    return true;
}

static void keypad(Call *call)
{
    const Argument *text = &call->arguments[1];
    Dialog *dialog = add_dialog(call, NULL, text->is_given ? text->value.text : "");
    if (dialog)
        call->task->wait.number = dialog->digits =
            clamp_int(whole_argument(call->arguments, 4), 1, MAX_CODE_DIGITS);
}

static bool has_been_keyed(Call *call)
{
    char code[MAX_CODE_DIGITS + 1];
    if (dialog_of(call))
        return false;
    if (answer_as_code(reply_to(call), clamp_int(call->task->wait.number, 0, MAX_CODE_DIGITS),
                       code))
        answer(call, store_keep(&call->scripts->store, text_value(code)));
    return true;
}

static void talk(Call *call)
{
    Player *player = player_of(call);
    Cause cause = world_cause(call->world, player, call->arguments[1].actor,
                              actor_position(player_actor(call->world, player)));
    await_dialog(call, talk_start(call->world, call->arguments[0].definition, cause,
                                  task_id(call->scripts, call->task)));
    pass_over(call);
}

#define SPEAKER                                                                                    \
    {                                                                                              \
        "speaker", P_NAME, OPTIONAL, &speaker_element                                              \
    }
#define TEXT                                                                                       \
    {                                                                                              \
        "text", P_TEXT                                                                             \
    }

const Binding dialog_bindings[] = {
    {"say",
     B_CHANGES,
     say,
     {SPEAKER, TEXT},
     NULL,
     ABOUT("Shows what a `<speaker>`, or with nil nobody, says to the player whose event it is. "
           "Play stands still until it is read."),
     has_been_read},
    {"ask",
     B_CHANGES,
     ask,
     {SPEAKER, TEXT, {"choices", P_TEXTS}},
     "integer",
     ABOUT("The same with up to 9 choices. Gives the number of the one chosen. One that is false "
           "or nil is left out, and keeps its number."),
     has_been_answered},
    {"note",
     B_CHANGES,
     read_note,
     {TEXT, SPEAKER},
     NULL,
     ABOUT("Shows a note to read, with a speaker's name as its heading."),
     has_been_read},
    {"keypad",
     B_CHANGES,
     keypad,
     {{"digits", P_WHOLE}, {"text", P_TEXT, OPTIONAL}},
     "string?",
     ABOUT("Shows a keypad for up to 8 digits. Gives those as a text, or nil if the player leaves "
           "it."),
     has_been_keyed},
    {"talk",
     B_CHANGES,
     talk,
     {{"conversation", P_NAME, .element = &conversation_element}, {"actor", P_ACTOR, OPTIONAL}},
     NULL,
     ABOUT("Holds a `<conversation>`, whose effects are that actor's."),
     has_been_read},
    {0}};

// ---- Cut scenes ---------------------------------------------------------------------------------

bool is_hurried(const Call *call)
{
    const Cinema *cinema = &call->world->story.cinema;
    return cinema->is_skipped && cinema->director == call->task->id;
}

static int tics_of(const Call *call, int argument, int fallback)
{
    return is_hurried(call) ? 0 : whole_argument(&call->arguments[argument], fallback);
}

static void begin_scene(Call *call)
{
    Cinema *cinema = &call->world->story.cinema;
    if (cinema->director) {
        call_fail(call, "cutscene: another is playing");
        return;
    }
    cinema->director = task_id(call->scripts, call->task);
    call->world->cut_scene = true;
}

// One that has been skipped, or has failed, leaves no fade or shake half done.
void end_cut_scene(World *world, bool is_broken)
{
    Cinema *cinema = &world->story.cinema;
    if (cinema->is_skipped)
        cinema->fade.tics = cinema->shake.tics = 0;
    *cinema =
        is_broken ? (Cinema){0} : (Cinema){.fade = cinema->fade, cinema->fade_color, cinema->shake};
    world->cut_scene = false;
}

static void end_scene(Call *call)
{
    end_cut_scene(call->world, false);
}

static const Binding scene_end = {"the end of a cut scene", B_CHANGES, end_scene};

static void take_players_view(Call *call)
{
    Cinema *cinema = &call->world->story.cinema;
    const Actor *actor = player_actor(call->world, player_of(call));
    Position eye = facts_of(call->world, actor).eye;
    const Fixed parts[CAMERA_PARTS] = {eye.at.x, eye.at.y, eye.z, actor->pose.angle,
                                       actor->pose.pitch};
    for (int i = 0; i < CAMERA_PARTS; i++)
        cinema->camera[i] = (Tween){.to = parts[i]};
    cinema->has_camera = true;
}

static void camera(Call *call)
{
    World *world = call->world;
    Cinema *cinema = &world->story.cinema;
    if (!cinema->director) {
        call_fail(call, "camera: it can only be moved in a cutscene()");
        return;
    }
    if (!cinema->has_camera)
        take_players_view(call);
    const Actor *actor = call->arguments[0].actor;
    Position eye = eye_of(world, &call->arguments[0]);
    Angle now = angle_wrap(tween_at(cinema->camera[CAMERA_ANGLE], world_moment(world->time), true));
    Angle angle = actor ? actor->pose.angle : now, pitch = actor ? actor->pose.pitch : 0;
    if (call->arguments[1].is_given) {
        Position target = eye_of(world, &call->arguments[1]);
        Point way = point_between(eye.at, target.at);
        angle = point_angle(way);
        pitch = fixed_atan2(target.z - eye.z, point_length(way));
    }
    const Fixed parts[CAMERA_PARTS] = {eye.at.x, eye.at.y, eye.z, now + angle_between(now, angle),
                                       pitch};
    int tics = tics_of(call, 2, 0);
    cinema->camera[CAMERA_ANGLE] = (Tween){.to = now};
    for (int i = 0; i < CAMERA_PARTS; i++)
        tween_to(world, &cinema->camera[i], parts[i], tics, true);
    if (tics)
        call_wait(call, tics);
}

static void fade_to(Call *call, Fixed level, Color color)
{
    Cinema *cinema = &call->world->story.cinema;
    int tics = tics_of(call, 0, TICS_PER_SECOND);
    if (level || !cinema->fade_color)
        cinema->fade_color = OPAQUE | color;
    tween_to(call->world, &cinema->fade, level, tics, false);
    if (tics)
        call_wait(call, tics);
}

static void fade_out(Call *call)
{
    fade_to(call, FIXED_ONE, call->arguments[1].color);
}

// A level that opens with this starts in the dark.
static void fade_in(Call *call)
{
    call->world->story.cinema.fade = (Tween){.to = FIXED_ONE};
    fade_to(call, 0, 0);
}

static void shake(Call *call)
{
    call->world->story.cinema.shake = (Tween){fixed_argument(&call->arguments[1], FIXED_ONE, 0, 10),
                                              0, call->world->time, tics_of(call, 0, 0)};
}

static void set_light(Call *call)
{
    const char *name = call->arguments[0].value.text;
    call->work += call->world->game->tiles.count + call->world->game->actors.count +
                  call->world->map->lights.count;
    if (!world_set_light(call->world, name, fixed_argument(&call->arguments[1], 0, 0, 8)))
        call_fail(call, "set_light: no <light> here has the name \"%.60s\"", name);
}

static void set_ambient(Call *call)
{
    call->world->story.ambient =
        call->arguments[0].is_given ? OPAQUE | call->arguments[0].color : 0;
}

#define SECONDS                                                                                    \
    {                                                                                              \
        "seconds", P_TIME, OPTIONAL                                                                \
    }

const Binding scene_bindings[] = {
    {"cutscene",
     B_CHANGES,
     begin_scene,
     {{"scene", P_FUNCTION}},
     NULL,
     ABOUT("Calls the function while players can do nothing but skip it, and no attack hurts them. "
           "Skipping runs the rest of it without its waits."),
     .afterwards = &scene_end},
    {"camera",
     B_CHANGES,
     camera,
     {{"place", P_PLACE}, {"target", P_PLACE, OPTIONAL}, SECONDS},
     NULL,
     ABOUT("In a cut scene, moves the view there in so long, by default at once, and turns it to "
           "the target. At an actor, it looks by default as that does."),
     time_is_up},
    {"fade_out",
     B_CHANGES,
     fade_out,
     {SECONDS, {"color", P_COLOR, OPTIONAL}},
     NULL,
     ABOUT("Fades the view to a colour, by default to black in 1 second. It stays so."),
     time_is_up},
    {"fade_in",
     B_CHANGES,
     fade_in,
     {SECONDS},
     NULL,
     ABOUT("Fades it in from that colour, or else from black."),
     time_is_up},
    {"shake",
     B_CHANGES,
     shake,
     {{"seconds", P_TIME}, {"strength", P_NUMBER, OPTIONAL}},
     NULL,
     ABOUT("Shakes the view, less and less. The strength is by default 1.")},
    {"set_light",
     B_CHANGES,
     set_light,
     {{"name", P_TEXT}, {"level", P_NUMBER}},
     NULL,
     ABOUT("Sets every `<light>` of that `name` to a share of its brightness: 0 is off, and 1 as "
           "it is written.")},
    {"set_ambient",
     B_CHANGES,
     set_ambient,
     {{"color", P_COLOR, OPTIONAL}},
     NULL,
     ABOUT("Changes the light where no lamp shines, or else puts back the map's own.")},
    {0}};
