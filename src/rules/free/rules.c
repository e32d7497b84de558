// The free rules' set-up and step: each controller gives a command, and its actor obeys.
#include "rules/free/free.h"
#include "rules/inventory.h"
#include "rules/rule_sets.h"
#include "rules/shop.h"
#include "world/ray.h"

enum { EXPLORING_RAYS = 8, EXPLORING_PHASES = 8, EXPLORING_ARC = 96, EXPLORING_RANGE = 24 };

static Angle from_thousandths(int thousandths)
{
    return (Angle)((int64_t)thousandths * FIXED_ONE / 1000);
}

// Tiles a second. No effort is greater than running, however it is split between two axes.
static Fixed speed_for(const ActorDef *def, Fixed effort)
{
    Fixed walk = FIXED(RC_WALK), run = FIXED(RC_RUN);
    if (effort <= walk)
        return fixed_mul(def->speed, fixed_div(effort, walk));
    return def->speed + fixed_mul(def->run_speed - def->speed,
                                  fixed_div(min_int(effort, run) - walk, run - walk));
}

static void obey(World *world, Actor *actor, const RcCommand *command)
{
    Pose *pose = &actor->pose;
    Angle limit = world->game->camera.max_pitch;
    pose->angle = angle_wrap(pose->angle + from_thousandths(command->turn));
    pose->pitch = clamp_int(pose->pitch + from_thousandths(command->pitch), -limit, limit);
    Fixed effort = fixed_length(command->advance * FIXED_ONE, command->side * FIXED_ONE);
    if (!effort)
        return;
    int64_t distance = (int64_t)speed_for(actor->def, effort) * world->tics / TICS_PER_SECOND;
    Fixed cos = fixed_cos(pose->angle), sin = fixed_sin(pose->angle);
    body_move(world, actor,
              (Point){(Fixed)((command->advance * cos + command->side * sin) * distance / effort),
                      (Fixed)((command->side * cos - command->advance * sin) * distance / effort)});
}

static void collect(World *world, Player *player, const Actor *actor)
{
    for (int i = 0; i < world->actors.order.count; i++) {
        Actor *item = pool_at(&world->actors, i);
        if (item && item != actor && item->def->pickup.id.node && bodies_touch(actor, item))
            pickup_take(world, player, item);
    }
}

// A few rays each step, fanned a little differently each time, find what is in view for the map.
static void explore(World *world, const Actor *actor)
{
    for (int i = 0; i < EXPLORING_RAYS; i++) {
        int ray = i * EXPLORING_PHASES + world->time % EXPLORING_PHASES;
        Angle angle = actor->pose.angle - FIXED(EXPLORING_ARC) / 2 +
                      FIXED(EXPLORING_ARC) / (EXPLORING_RAYS * EXPLORING_PHASES) * ray;
        for (RayWalk walk = ray_walk(actor->pose.at, angle);
             walk.distance < FIXED(EXPLORING_RANGE) && !ray_meet(world, &walk).hit;
             ray_advance(&walk))
            grid_cell(&world->grid, walk.x, walk.y)->flags |= CELL_EXPLORED;
    }
}

static void control_player(World *world, Actor *actor)
{
    Player *player = world_player_of(world, actor);
    if (!player)
        return;
    const Controller *controller = player_controller(world, player);
    player_fade_flashes(world, player);
    player_choose_weapon(world, player);
    shop_buy(world, player, controller->command.buy);
    obey(world, actor, &controller->command);
    if (controller_pressed(controller, RC_USE))
        use_what_is_ahead(world, player, actor);
    collect(world, player, actor);
    explore(world, actor);
    if (actor->health <= 0)
        world->outcome = RC_DIED;
}

static void step(World *world)
{
    doors_advance(world);
    push_walls_advance(world);
    for (int i = 0; i < world->controllers.order.count; i++) {
        const Controller *controller = pool_at(&world->controllers, i);
        Actor *actor = controller ? pool_get(&world->actors, controller->actor) : NULL;
        if (actor)
            controller->kind->run(world, actor);
    }
    for (int i = 0; i < world->actors.order.count; i++) {
        Actor *actor = pool_at(&world->actors, i);
        if (actor)
            actor_run_states(world, actor);
    }
}

static void begin(World *world)
{
    int players = 0;
    FOR_EACH (const Spawn, spawn, world->map->spawns) {
        const ActorDef *def = spawn->actor;
        if (spawn->skill > world->skill || !def ||
            (def->is_player && players == world->player_count))
            continue;
        const Actor *actor = actor_spawn(world, def, spawn->at, spawn->angle);
        const Controller *controller =
            actor && def->controller ? controller_add(world, def->controller, actor) : NULL;
        if (controller && def->is_player)
            world->players[players++].controller = controller->member.uid;
        counter_add(world, world->players, COUNTER_TREASURE_TOTAL,
                    pickup_amount(def, COUNTER_TREASURE));
    }
    for (int i = 0; i < world->grid.width * world->grid.height; i++) {
        if (world->game->tiles.items[world->grid.cells[i].tile].push)
            counter_add(world, world->players, COUNTER_SECRETS_TOTAL, 1);
    }
}

static const Action actions[] = {{0}};

static const Action controllers[] = {{"player", control_player, "A person's commands."}, {0}};

const RuleSet free_rules = {
    {"free", actions, controllers},
    .actor_size = sizeof(Actor),
    .largest_map = MAX_MAP_SIDE,
    .begin = begin,
    .step = step,
    .door_is_blocked = door_is_occupied,
    .door_changed = door_make_sound,
    .wall_may_enter = wall_has_room,
    .wall_changed = wall_join_area,
};
