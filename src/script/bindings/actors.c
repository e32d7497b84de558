// Bindings for finding, making, reading and changing actors.
#include "rules/inventory.h"
#include "script/bindings/binding.h"

enum {
    OPERATION_WORK = 400, // and more for one that looks at every actor
    PATIENCE = 5 * TICS_PER_SECOND,
    GREATEST_DAMAGE = 1000000,
};
#define ARRIVED FIXED(0.1)
#define ARMS_LENGTH FIXED(0.4)

static const Operations *operate(Call *call)
{
    call->work += OPERATION_WORK;
    return operations_of(call->world);
}

// ---- Finding and making -------------------------------------------------------------------------

static bool is_wanted(Call *call, const Actor *actor, const ActorDef *kind)
{
    call->work++;
    return actor && (!kind || actor->def == kind) && facts_of(call->world, actor).is_alive;
}

static int64_t square_to(const Actor *actor, const Argument *place)
{
    return place->is_given ? point_square(point_between(actor->pose.at, place->position.at)) : 0;
}

static const Actor *placed_as(Call *call, const char *name)
{
    const Pool *actors = &call->world->actors;
    const Spawn *spawn = name_table_get(&call->world->map->named_spawns, name);
    for (int i = 0; spawn && i < actors->order.count; i++, call->work += 4) {
        const Actor *actor = pool_at(actors, i);
        if (actor && facts_of(call->world, actor).name == spawn->id.name)
            return actor;
    }
    return NULL;
}

static void find(Call *call)
{
    const World *world = call->world;
    const Argument *near = &call->arguments[1];
    const char *name = call->arguments[0].value.text;
    const ActorDef *kind = GAME_FIND(world->game->actors, name);
    const Actor *best = placed_as(call, name);
    for (int i = 0, count = kind && !best ? world->actors.order.count : 0; i < count; i++) {
        const Actor *actor = pool_at(&world->actors, i);
        if (is_wanted(call, actor, kind) &&
            (!best || square_to(actor, near) < square_to(best, near)))
            best = actor;
    }
    bool is_known = kind;
    for (int i = 0; !is_known && i < world->game->maps.count; i++)
        is_known = name_table_get(&world->game->maps.items[i].named_spawns, name);
    if (is_known)
        answer(call, actor_value(best));
    else
        call_fail(call, "find: no <spawn> or <actor> has the name \"%.60s\"", name);
}

static void find_all(Call *call)
{
    const Pool *actors = &call->world->actors;
    int64_t radius = fixed_argument(&call->arguments[2], FIXED_ONE, 0, 2 * MAX_MAP_SIDE);
    for (int i = 0; i < actors->order.count; i++) {
        const Actor *actor = pool_at(actors, i);
        if (is_wanted(call, actor, call->arguments[0].definition) &&
            square_to(actor, &call->arguments[1]) <= radius * radius)
            answer(call, actor_value(actor));
    }
}

static void player(Call *call)
{
    const World *world = call->world;
    int index = whole_argument(call->arguments, 1) - 1;
    bool is_there = index >= 0 && index < world->player_count;
    answer(call, actor_value(is_there ? player_actor(world, &world->players[index]) : NULL));
}

static void spawn(Call *call)
{
    const ActorDef *kind = call->arguments[0].definition;
    answer(call, actor_value(operate(call)->spawn(call->world, kind, call->arguments[1].position,
                                                  angle_argument(&call->arguments[2], kind->angle),
                                                  NULL)));
}

#define KIND(...)                                                                                  \
    {                                                                                              \
        "kind", P_NAME, .element = &actor_element, __VA_ARGS__                                     \
    }

const Binding finding_bindings[] = {
    {"player",
     B_READS,
     player,
     {{"number", P_WHOLE, OPTIONAL}},
     "Player",
     ABOUT("The first player's actor, or that of the player with this number.")},
    {"find",
     B_READS,
     find,
     {{"name", P_TEXT}, {"near", P_PLACE, OPTIONAL}},
     "Actor?",
     ABOUT("The actor whose `<spawn>` has this name; or else the first living one of this kind, or "
           "the nearest to the place.")},
    {"find_all",
     B_READS,
     find_all,
     {KIND(OPTIONAL), {"near", P_PLACE, OPTIONAL}, {"radius", P_NUMBER, OPTIONAL}},
     "Actor[]",
     ABOUT("The living actors of a kind, or of any, oldest first. With a place, only those within "
           "the radius, by default 1.")},
    {"spawn",
     B_CHANGES,
     spawn,
     {KIND(), {"place", P_PLACE}, {"angle", P_NUMBER, OPTIONAL}},
     "Actor?",
     ABOUT("Makes an actor, as near to the place as there is room. Gives nil if there is none.")},
    {0}};

// ---- Any actor ----------------------------------------------------------------------------------

static Actor *self_of(const Call *call)
{
    return call->arguments[0].actor;
}

#define PROPERTY(name, value)                                                                      \
    static void get_##name(Call *call)                                                             \
    {                                                                                              \
        const Actor *self = self_of(call);                                                         \
        answer(call, value);                                                                       \
    }

PROPERTY(x, fixed_value(self->pose.at.x))
PROPERTY(y, fixed_value(self->pose.at.y))
PROPERTY(z, fixed_value(self->pose.z))
PROPERTY(
    storey,
    whole_value(grid_space_at(&call->world->grid, facts_of(call->world, self).feet).site.storey))
PROPERTY(angle, fixed_value(self->pose.angle))
PROPERTY(pitch, fixed_value(self->pose.pitch))
PROPERTY(kind, text_value(self->def->id.name))
PROPERTY(name, store_keep(&call->scripts->store, text_value(facts_of(call->world, self).name)))
PROPERTY(state, text_value(self->state->id.name))
PROPERTY(health, whole_value(self->health))
PROPERTY(alive, flag_value(facts_of(call->world, self).is_alive))
PROPERTY(is_player, flag_value(world_player_of(call->world, self)))
PROPERTY(enemy, actor_value(facts_of(call->world, self).enemy))

// A condition must leave no trace, not even an empty table.
static void get_data(Call *call)
{
    ActorRecord *record = scripts_record(call->scripts, self_of(call)->member.uid);
    if (record && !record->data && call->task->role != ROLE_TEST)
        record->data = store_table(&call->scripts->store);
    answer(call, table_value(record && record->data ? record->data : call->scripts->nothing));
}

static void place(Call *call)
{
    Actor *self = self_of(call);
    Angle angle = angle_argument(&call->arguments[2], self->pose.angle);
    answer(call, flag_value(operate(call)->place(call->world, self, call->arguments[1].position,
                                                 angle, PLACE_NEARBY)));
}

static void hurt(Call *call)
{
    const Argument *from = &call->arguments[call->arguments[2].is_given ? 2 : 0];
    int damage = min_int(whole_argument(&call->arguments[1], 0), GREATEST_DAMAGE);
    call->work += call->world->actors.order.count;
    operate(call)->hurt(call->world, self_of(call), damage, from->position.at);
}

static void heal(Call *call)
{
    Actor *self = self_of(call);
    int amount = max_int(whole_argument(&call->arguments[1], 0), 0);
    int room = max_int(self->def->health[call->world->skill] - self->health, 0);
    if (call->arguments[0].player)
        operations_of(call->world)
            ->give(call->world, call->arguments[0].player, COUNTER_HEALTH, amount);
    else if (facts_of(call->world, self).is_alive)
        self->health += min_int(amount, room);
}

static void remove_actor(Call *call)
{
    call->work += call->world->actors.order.count;
    if (!operate(call)->remove(call->world, self_of(call)))
        call_fail(call, "remove: a player cannot be removed");
}

static void become(Call *call)
{
    call->work += call->world->controllers.order.count;
    operate(call)->become(call->world, self_of(call), call->arguments[1].definition);
}

static void alert(Call *call)
{
    operate(call)->alert(call->world, self_of(call), call->arguments[1].actor);
}

static void make_noise(Call *call)
{
    call->work += 4 * call->world->actors.order.count;
    operate(call)->make_noise(call->world, self_of(call),
                              fixed_argument(&call->arguments[1], 0, 0, 2 * MAX_MAP_SIDE));
}

static void enter(Call *call)
{
    Actor *self = self_of(call);
    const State *state = GAME_FIND(self->def->states, call->arguments[1].value.text);
    if (!state)
        call_fail(call, "enter: the actor \"%s\" has no state \"%.60s\"", self->def->id.name,
                  call->arguments[1].value.text);
    else if (facts_of(call->world, self).is_alive)
        actor_enter(self, state);
}

// ---- Steering -----------------------------------------------------------------------------------

static bool can_steer(Call *call)
{
    const ActorDef *def = self_of(call)->def;
    if (!def->controller)
        call_fail(call, "%s: the actor \"%s\" needs a `controller`, such as `stand`",
                  call->binding->name, def->id.name);
    return def->controller && facts_of(call->world, self_of(call)).is_alive;
}

static int16_t effort_of(const Argument *pace)
{
    return (int16_t)fixed_mul(fixed_argument(pace, 0, -2, 2), RC_WALK);
}

static void move(Call *call)
{
    RcCommand command = {.advance = effort_of(&call->arguments[1]),
                         .side = effort_of(&call->arguments[2])};
    call->work += OPERATION_WORK / 8;
    if (can_steer(call))
        operations_of(call->world)->steer(call->world, self_of(call), command);
}

static void turn(Call *call)
{
    Angle angle = self_of(call)->pose.angle + angle_argument(&call->arguments[1], 0);
    operations_of(call->world)->turn(call->world, self_of(call), angle);
}

static void face(Call *call)
{
    Actor *self = self_of(call);
    Point way = point_between(self->pose.at, call->arguments[1].position.at);
    operations_of(call->world)->turn(call->world, self, point_angle(way));
}

static void attack(Call *call)
{
    answer(call, flag_value(operate(call)->attack(call->world, self_of(call))));
}

static void behave(Call *call)
{
    const char *name = call->arguments[1].value.text;
    const Action *controller = game_find_controller(call->world->game, name);
    call->work += OPERATION_WORK;
    if (!controller || controller->relay || names_match(name, "player"))
        call_fail(call, "behave: the rules have no controller \"%.60s\" for monsters", name);
    else if (can_steer(call) && !call->arguments[0].player)
        action_run(controller, call->world, self_of(call));
}

// It has got somewhere if it has fewer steps to go, or with no path, a shorter way.
static bool is_making_headway(Call *call, const Actor *walker)
{
    Wait *wait = &call->task->wait;
    int steps = call->world->rules->queries.steps(call->world, walker, wait->goal),
        before = wait->number;
    Fixed way = point_length(point_between(walker->pose.at, wait->goal.at));
    wait->number = steps >= 0 ? steps : 2 * MAX_MAP_SIDE + fixed_floor(way);
    wait->deadline =
        call->world->time + PATIENCE +
        fixed_floor(fixed_div(FIXED(TICS_PER_SECOND), max_int(walker->def->speed, FIXED(0.1))));
    return wait->number < before;
}

static bool has_walked(Call *call)
{
    World *world = call->world;
    Wait *wait = &call->task->wait;
    Actor *walker = pool_get(&world->actors, wait->actor);
    const Actor *sought =
        wait->value.kind == VALUE_ACTOR ? pool_get(&world->actors, wait->value.actor) : NULL;
    if (!walker || !walker->def->controller || !facts_of(world, walker).is_alive)
        return answer(call, flag_value(false)), true;
    if (sought)
        wait->goal = facts_of(world, sought).feet;
    bool is_in_the_way = sought && (sought->def->solid || sought->def->controller);
    Fixed near = is_in_the_way ? walker->def->radius + sought->def->radius + ARMS_LENGTH : ARRIVED;
    bool has_arrived = operations_of(world)->lead(world, walker, wait->goal, near);
    if (!has_arrived && is_hurried(call) &&
        world->rules->queries.steps(world, walker, wait->goal) < 0)
        return answer(call, flag_value(false)), true;
    if (!has_arrived && is_hurried(call))
        has_arrived = operations_of(world)->place(
            world, walker, wait->goal, point_angle(point_between(walker->pose.at, wait->goal.at)),
            PLACE_NEARBY);
    if (!has_arrived && (world->time < wait->deadline || is_making_headway(call, walker)))
        return false;
    answer(call, flag_value(has_arrived));
    return true;
}

static void walk_to(Call *call)
{
    if (!can_steer(call))
        return;
    Wait *wait = call_wait(call, 1);
    wait->actor = self_of(call)->member.uid;
    wait->goal = call->arguments[1].position;
    wait->value = actor_value(call->arguments[1].actor);
    wait->number = MAX_AMOUNT;
}

#define SELF                                                                                       \
    {                                                                                              \
        "self", P_ACTOR, .is_self = true                                                           \
    }

const Binding actor_bindings[] = {
    {"x", B_PROPERTY, get_x, {SELF}, "number", ABOUT("Tiles from the map's left edge.")},
    {"y", B_PROPERTY, get_y, {SELF}, "number", ABOUT("Tiles from its top edge.")},
    {"z", B_PROPERTY, get_z, {SELF}, "number", ABOUT("The height of its feet.")},
    {"storey", B_PROPERTY, get_storey, {SELF}, "integer", ABOUT("0 on the ground.")},
    {"angle", B_PROPERTY, get_angle, {SELF}, "number", ABOUT("0 is east, and 90 north.")},
    {"pitch", B_PROPERTY, get_pitch, {SELF}, "number", ABOUT("How far it looks up.")},
    {"kind", B_PROPERTY, get_kind, {SELF}, "string", ABOUT("The name of its `<actor>`.")},
    {"name", B_PROPERTY, get_name, {SELF}, "string?", ABOUT("The name of its `<spawn>`.")},
    {"state",
     B_PROPERTY,
     get_state,
     {SELF},
     "string",
     ABOUT("The name of its state or animation.")},
    {"health",
     B_PROPERTY,
     get_health,
     {SELF},
     "integer",
     ABOUT("0 if it is dead, or cannot be hurt.")},
    {"alive", B_PROPERTY, get_alive, {SELF}, "boolean", ABOUT("It has neither died nor gone.")},
    {"is_player", B_PROPERTY, get_is_player, {SELF}, "boolean", ABOUT("A player possesses it.")},
    {"enemy", B_PROPERTY, get_enemy, {SELF}, "Actor?", ABOUT("Whom it is after.")},
    {"data", B_PROPERTY, get_data, {SELF}, "table", ABOUT("A table of its own, which is saved.")},
    {"place",
     B_CHANGES,
     place,
     {SELF, {"place", P_PLACE}, {"angle", P_NUMBER, OPTIONAL}},
     "boolean",
     ABOUT("Puts it there at once, or as near as there is room. False if there is none.")},
    {"hurt",
     B_CHANGES,
     hurt,
     {SELF, {"damage", P_WHOLE}, {"from", P_PLACE, OPTIONAL}},
     NULL,
     ABOUT("Hurts it, and may kill it.")},
    {"heal",
     B_CHANGES,
     heal,
     {SELF, {"amount", P_WHOLE}},
     NULL,
     ABOUT("Gives it health, up to its full health.")},
    {"remove", B_CHANGES, remove_actor, {SELF}, NULL, ABOUT("Takes it away without a death.")},
    {"become",
     B_CHANGES,
     become,
     {SELF, KIND()},
     NULL,
     ABOUT("Turns it into another kind, as `<become>` does.")},
    {"alert",
     B_CHANGES,
     alert,
     {SELF, {"enemy", P_ACTOR}},
     NULL,
     ABOUT("Gives it an enemy, if it has none.")},
    {"make_noise",
     B_CHANGES,
     make_noise,
     {SELF, {"range", P_NUMBER}},
     NULL,
     ABOUT("Lets its enemies hear it, from that far at most.")},
    {"enter",
     B_CHANGES,
     enter,
     {SELF, {"state", P_TEXT}},
     NULL,
     ABOUT("Starts one of its states or animations.")},
    {"walk_to",
     B_CHANGES,
     walk_to,
     {SELF, {"place", P_PLACE}},
     "boolean",
     ABOUT("Has it find its way there, while its controller rests, and waits. False if it dies, or "
           "gets no nearer in some five seconds."),
     has_walked},
    {"move",
     B_CHANGES,
     move,
     {SELF, {"forward", P_NUMBER}, {"right", P_NUMBER, OPTIONAL}},
     NULL,
     ABOUT("Moves it for this step, as a player moves: 1 is a walk, and 2 a run.")},
    {"turn",
     B_CHANGES,
     turn,
     {SELF, {"degrees", P_NUMBER}},
     NULL,
     ABOUT("Turns it to the left at once.")},
    {"face",
     B_CHANGES,
     face,
     {SELF, {"place", P_PLACE}},
     NULL,
     ABOUT("Turns it to the place at once.")},
    {"attack",
     B_CHANGES,
     attack,
     {SELF},
     "boolean",
     ABOUT("Starts an attack with its weapon: at its enemy, or else straight ahead. False if it is "
           "not ready.")},
    {"behave",
     B_CHANGES,
     behave,
     {SELF, {"controller", P_TEXT}},
     NULL,
     ABOUT("Lets one of the rules' controllers, such as `chase`, steer it for this step.")},
    {0}};
