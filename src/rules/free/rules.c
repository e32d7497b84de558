// The free rules' set-up and step, and the actions that definitions may name.
#include "rules/free/budget.h"
#include "rules/free/crowd.h"
#include "rules/free/edits.h"
#include "rules/free/effects.h"
#include "rules/free/minds.h"
#include "rules/free/movers.h"
#include "rules/free/operations.h"
#include "rules/free/paths.h"
#include "rules/free/player.h"
#include "rules/free/saving.h"
#include "rules/free/senses.h"
#include "rules/free/spawns.h"
#include "rules/free/things.h"
#include "rules/free/tiles.h"
#include "rules/free/triggers.h"
#include "rules/free/weapons.h"
#include "rules/inventory.h"
#include "rules/kits/kits.h"
#include "rules/rule_sets.h"
#include "rules/talk.h"

enum { THRONG = 2000, LOOK_AHEAD = 4 }; // in controllers

// A monster's own controller sleeps while a player possesses it, and goes when it dies.
static void run_controller(World *world, Controller *controller)
{
    Thing *thing = pool_get(&world->actors, controller->actor);
    bool is_players = controller->kind->run == control_player;
    if (!thing || (thing->is_dead && !is_players))
        pool_remove(&world->controllers, &controller->member);
    else if (is_players || !(thing->is_led || world_player_of(world, &thing->actor)))
        action_run(controller->kind, world, &thing->actor);
}

// These come first, so that a script that waits for one has it in the same step.
static void take_request(World *world, Player *player)
{
    int request = player_controller(world, player)->command.buy;
    Cinema *cinema = &world->story.cinema;
    if (request >= RC_ANSWER)
        talk_answer(world, player, request - RC_ANSWER);
    else if (request >= RC_ITEM && !cinema->director && thing_is_alive(player_thing(world, player)))
        item_choose(world, player, request - RC_ITEM);
    else if (request == RC_SKIP)
        cinema->is_skipped = cinema->director;
}

// On a large map each actor's tiles are far from the last one's, and not in the processor's cache.
// The compiler would drop a call to this, as one that does nothing.
__attribute__((always_inline)) static inline void fetch_surroundings(const World *world,
                                                                     const Controller *controller)
{
    const Thing *thing = controller ? pool_get(&world->actors, controller->actor) : NULL;
    const Grid *grid = &world->grid;
    for (int row = -1; thing && row <= 1; row++) {
        int cell = clamp_int(thing->cell + row * grid->width, 0, grid->width * grid->height - 1);
        __builtin_prefetch(&free_of(world)->crowd.cells[cell]);
        __builtin_prefetch(&grid->cells[cell]);
        if (!grid->heights)
            continue;
        __builtin_prefetch(&grid->heights[cell]);
        __builtin_prefetch(
            &grid->prints[grid_print_index(grid, cell % grid->width, cell / grid->width)]);
    }
}

// One that is late has lost its turn in this step, unless it is a player's.
typedef void Turn(World *world, void *member, bool is_late);

static void take_controllers_turn(World *world, void *member, bool is_late)
{
    Controller *controller = member;
    int coming = controller->member.place + LOOK_AHEAD;
    if (world->controllers.order.count > THRONG && coming < world->controllers.order.count)
        fetch_surroundings(world, pool_at(&world->controllers, coming));
    if (!is_late || controller->kind->run == control_player)
        run_controller(world, controller);
}

static void take_things_turn(World *world, void *member, bool is_late)
{
    Thing *thing = member;
    thing->is_led = false;
    if (!is_late || world_player_of(world, &thing->actor))
        thing_take_turn(world, thing);
}

// Whatever is made during a round has its first turn in the next. Returns where that should begin,
// which is with the first who was late.
static inline int take_round(World *world, const Pool *pool, int first, Turn *take_turn)
{
    int64_t limit = work_limit(world, ROUND_BUDGET);
    int count = pool->order.count, late = -1;
    for (int i = 0, place = first; i < count; i++, place++) {
        place = place < count ? place : 0;
        void *member = pool_at(pool, place);
        if (!member)
            continue;
        late = late < 0 && work_done(world) > limit ? place : late;
        work_begin_turn(world);
        take_turn(world, member, late >= 0);
    }
    return max_int(late, 0);
}

static void take_turns(World *world)
{
    Free *state = free_of(world);
    state->first_controller =
        take_round(world, &world->controllers, state->first_controller, take_controllers_turn);
    state->first_thing = take_round(world, &world->actors, state->first_thing, take_things_turn);
    work_begin_turn(world);
    triggers_run_map(world);
}

static void warn_of_overwork(World *world)
{
    Place place = node_place(world->map->id.node);
    if (work_done(world) > TURN_BUDGET)
        report_warning(&world->faults, place,
                       "a step is far beyond the limit of work, so some of it may be left undone");
    else if (work_done(world) > ROUND_BUDGET)
        report_warning(&world->faults, place,
                       "a step is beyond the limit of work, so actors may wait for their turns");
}

// Last words can be answered after the level has ended, and then all else stands still.
static void step(World *world)
{
    bool stands_still = world->outcome != RC_PLAYING && world->story.dialogs.count;
    free_of(world)->nested = 0;
    world->work = world->actors_passed = 0;
    paths_begin_step(world);
    work_begin_turn(world);
    if (!stands_still) {
        doors_advance(world);
        push_walls_advance(world);
        movers_advance(world);
    }
    work_begin_turn(world);
    for (int i = 0; i < world->player_count; i++)
        take_request(world, &world->players[i]);
    if (world->scripts)
        world->game->scripting->wake(world);
    if (!stands_still)
        take_turns(world);
    free_take_stock(world);
    warn_of_overwork(world);
}

static int secrets_in(const Triggers *triggers)
{
    int secrets = 0;
    FOR_EACH (const Trigger, trigger, *triggers)
        secrets += effects_give(&trigger->effects, COUNTER_SECRETS) > 0;
    return secrets;
}

static void count_secrets(World *world)
{
    int secrets = secrets_in(&world->map->triggers);
    for (int i = 0; i < grid_size(&world->grid); i++) {
        const TileDef *tile = cell_tile(world, &world->grid.cells[i]);
        secrets += (tile->push > 0) + secrets_in(&tile->triggers);
    }
    counter_add(world, world->players, COUNTER_SECRETS_TOTAL, secrets);
}

static void begin(World *world, bool is_demo)
{
    (void)is_demo;
    int players = 0;
    if (!free_prepare(world))
        return;
    FOR_EACH (const Spawn, spawn, world->map->spawns) {
        const ActorDef *def = spawn->actor;
        if (!spawn_is_present(world, spawn) || (def->is_player && players == world->player_count))
            continue;
        const Thing *thing = spawn_place(world, spawn);
        const Controller *controller =
            thing && def->is_player ? controller_add(world, def->controller, &thing->actor) : NULL;
        if (controller)
            world->players[players++].controller = controller->member.uid;
    }
    count_secrets(world);
    free_take_stock(world);
}

static void settle(World *world)
{
    free_of(world)->nested = 0;
    free_take_stock(world);
}

static void add_to_view(const World *world, const Player *player, ViewExtras *extras)
{
    FOR_EACH_KIT (kit) {
        if (kit->add_to_view)
            kit->add_to_view(world, player, extras);
    }
}

static void act_fire(World *world, Actor *actor)
{
    attack_deliver(world, (Thing *)actor);
}

static void act_trail(World *world, Actor *actor)
{
    thing_spawn_effect(world, actor->def->spawns, actor->pose.at, thing_middle((Thing *)actor));
}

static void act_stomp(World *world, Actor *actor)
{
    world_sound(world, &actor->def->sounds.step, &actor->pose.at);
}

static void act_sound(World *world, Actor *actor)
{
    world_sound(world, &actor->def->sounds.extra, NULL);
}

static void act_shout(World *world, Actor *actor)
{
    world_sound(world, &actor->def->sounds.extra, &actor->pose.at);
}

static const Action actions[] = {{"fire", act_fire, "Strikes or shoots with its weapon."},
                                 {"trail", act_trail, "Leaves what it `spawns` behind."},
                                 {"stomp", act_stomp, "Plays its step."},
                                 {"sound", act_sound, "Plays its extra sound everywhere."},
                                 {"shout", act_shout, "Plays its extra sound where it is."},
                                 {0}};

const RuleSet free_rules = {
    {"free", actions, free_controllers, .kits = kits, .runs_kits = true, .has_heights = true,
     .runs_scripts = true, .smooths = true},
    .actor_size = sizeof(Thing),
    .state_size = sizeof(Free),
    .largest_map = MAX_MAP_SIDE,
    .operations = {.give = counter_add,
                   .end = world_end,
                   .place = free_place,
                   .set_tile = free_set_tile,
                   .toggle_door = door_toggle,
                   .spawn = free_spawn,
                   .hurt = free_hurt,
                   .remove = free_remove,
                   .become = free_become,
                   .alert = free_alert,
                   .steer = free_steer,
                   .lead = mind_lead,
                   .turn = free_turn,
                   .attack = free_attack,
                   .make_noise = actor_make_noise,
                   .open = tile_open,
                   .close = tile_close,
                   .move = movers_start},
    .queries = {free_facts, free_target, free_steps, prompt_for_use},
    .begin = begin,
    .step = step,
    .settle = settle,
    .leave_present = crowd_disperse,
    .cell_restored = paths_note,
    .door_is_blocked = door_is_occupied,
    .door_changed = door_has_changed,
    .wall_may_enter = wall_has_room,
    .wall_changed = wall_has_moved,
    .apply = effect_apply,
    .add_to_view = add_to_view,
    .archive_actor = free_archive_actor,
    .archive_state = free_archive_state,
    .follow_edit = free_follow_edit,
};
