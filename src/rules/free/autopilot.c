// Follows the route to each errand, and puts wishes as commands.
#include <stdlib.h>
#include <string.h>

#include "rules/free/body.h"
#include "rules/free/pilot/pilot.h"
#include "rules/free/pitfalls.h"
#include "rules/free/player.h"

enum {
    PLAN_TICS = TICS_PER_SECOND, // and more on a large map
    TICS_PER_COST = 40,          // how long an errand may take before it is given up
    SPARE_TICS = 10 * TICS_PER_SECOND,
    PATIENCE = 12,
    SWERVE_TICS = 10,
};

#define FASTEST_TURN FIXED(8) // a tic
#define ARRIVED FIXED(0.25)

static void note_pits(Autopilot *pilot, const World *world)
{
    Reach reach = reach_work_out(world, false);
    if (!reach.arena.failed)
        pitfalls_find_pits(&reach);
    for (int deck = 0; !reach.arena.failed && deck < decks_count(&reach.decks); deck++) {
        if ((reach.marks[deck] & (WALKED | WAY_OUT)) == WALKED &&
            decks_is_floor(&reach.decks, deck))
            pilot->notes[decks_cell(&reach.decks, deck)] |= NOTE_PIT;
    }
    arena_clear(&reach.arena);
}

Autopilot *autopilot_new(const World *world)
{
    Arena arena = {0};
    int decks = 2 * grid_size(&world->grid); // at most, whatever becomes of the map
    Autopilot *pilot = ARENA_NEW(&arena, Autopilot, 1);
    if (!pilot)
        return NULL;
    pilot->costs = ARENA_NEW(&arena, int, decks);
    pilot->previous = ARENA_NEW(&arena, int, decks);
    pilot->marks = ARENA_NEW(&arena, uint8_t, decks);
    pilot->notes = ARENA_NEW(&arena, uint8_t, grid_size(&world->grid));
    pilot->route = ARENA_NEW(&arena, int, decks);
    pilot->tried = ARENA_NEW(&arena, uint32_t, MAX_MEMBERS);
    pilot->arena = arena;
    pilot->idle_since = world->time;
    if (arena.failed) {
        arena_clear(&arena);
        return NULL;
    }
    if (world->grid.heights)
        note_pits(pilot, world);
    return pilot;
}

void autopilot_free(Autopilot *pilot)
{
    Arena arena = pilot ? pilot->arena : (Arena){0}; // the pilot itself is in it
    arena_clear(&arena);
}

static void forget_attempts(Autopilot *pilot)
{
    const World *world = pilot->world;
    for (int i = 0; i < grid_size(&world->grid); i++)
        pilot->notes[i] &= (uint8_t)~NOTE_TRIED;
    memset(pilot->tried, 0, world->actors.slots.count * sizeof *pilot->tried);
}

static bool is_same_errand(const Errand *a, const Errand *b)
{
    return a->kind == b->kind && a->actor.index == b->actor.index &&
           a->actor.generation == b->actor.generation &&
           (a->actor.generation || a->cell == b->cell);
}

static void plan(Autopilot *pilot)
{
    const World *world = pilot->world;
    pilot_chart(pilot);
    Errand errand = pilot_choose_errand(pilot);
    if (!errand.kind) { // what was no use before may be now
        forget_attempts(pilot);
        pilot->round++;
        pilot_chart(pilot);
    }
    if (errand.kind && !is_same_errand(&errand, &pilot->errand))
        pilot->deadline =
            world->time + SPARE_TICS + min_int(pilot->costs[errand.stand], 1 << 20) * TICS_PER_COST;
    pilot->errand = errand;
    pilot->layout = world->layout;
    pilot->motions = world->motions;
    pilot->plan_again = world->time + PLAN_TICS + world->grid.width * world->grid.height / 256;
    pilot->legs = 0;
    for (int deck = errand.stand; errand.kind; deck = pilot->previous[deck]) {
        pilot->route[pilot->legs++] = deck;
        if (deck == pilot->here)
            break;
    }
}

static void finish_errand(Autopilot *pilot)
{
    const Errand *errand = &pilot->errand;
    if (errand->actor.generation)
        pilot->tried[errand->actor.index] = errand->actor.generation;
    else
        pilot->notes[errand->cell] |= NOTE_TRIED;
    pilot->last_way = errand->way;
    pilot->errand.kind = ERRAND_NONE;
    pilot->plan_again = 0;
}

static void head_for(const Autopilot *pilot, Wish *wish, Point goal)
{
    Point way = point_between(pilot->self->actor.pose.at, goal);
    wish->move = point_unit(way, point_length(way));
    wish->angle = point_angle(way);
}

// Turns to the place, and uses it once it faces it. True then.
static bool reach_for(const Autopilot *pilot, Wish *wish, Point at)
{
    const Pose *pose = &pilot->self->actor.pose;
    wish->angle = point_angle(point_between(pose->at, at));
    if (abs(angle_between(pose->angle, wish->angle)) > FIXED(2) ||
        player_controller(pilot->world, pilot->world->players)->command.buttons & RC_USE)
        return false;
    wish->buttons |= RC_USE;
    return true;
}

// Whether the deck has a door that it must wait for, which it opens if need be.
static bool waits_for_door(const Autopilot *pilot, Wish *wish, int deck)
{
    const World *world = pilot->world;
    const Cell *cell = deck_floor(pilot, deck);
    Point at = deck_middle(pilot, deck);
    if (!cell || cell_tile(world, cell)->shape != SHAPE_DOOR ||
        !point_is_within(point_between(pilot->self->actor.pose.at, at), USE_REACH))
        return false;
    const Door *door = &world->doors.items[cell->door];
    if (door->mode == DOOR_CLOSED || door->mode == DOOR_CLOSING)
        reach_for(pilot, wish, at);
    return door->mode != DOOR_OPEN && (door->mode != DOOR_OPENING || door->opening < FIXED(0.75));
}

// It jumps at the very edge, and makes no new plan while it is over the gap.
static void leap_to(Autopilot *pilot, Wish *wish, int deck)
{
    const Thing *self = pilot->self;
    Fixed below = decks_middle(&pilot->decks, pilot->here).z;
    if (self->actor.pose.z > below + self->actor.def->step && pilot->here != deck)
        wish->buttons |= RC_JUMP;
    if (self->actor.pose.z > below)
        pilot->plan_again = max_int(pilot->plan_again, pilot->world->time + 2);
}

// Waits for a lift or a gate, and jumps, crouches or flies where the way to the next deck needs it.
static void cross_to(const Autopilot *pilot, Wish *wish, int deck)
{
    const ActorDef *def = pilot->self->actor.def;
    const Pose *pose = &pilot->self->actor.pose;
    Crossing crossing = decks_crossing(&pilot->decks, pilot_legs(pilot), pilot->here, deck);
    Point middle = deck_middle(pilot, pilot->here);
    Fixed rise = crossing.floor - pose->z;
    bool flies = def->moves == MOVES_FLY, is_too_high = pose->z + def->headroom > crossing.ceiling;
    if (crossing.is_shut || (flies && (rise > def->step || is_too_high))) {
        head_for(pilot, wish, middle);
        if (point_is_within(point_between(pose->at, middle), ARRIVED / 2))
            wish->move = (Point){0};
    }
    if (flies)
        wish->buttons |= rise > 0                                                   ? RC_JUMP
                         : is_too_high || (pilot->legs == 1 && deck == pilot->here) ? RC_CROUCH
                                                                                    : 0;
    else if (!crossing.is_shut && rise > def->step && rise <= def->jump)
        wish->buttons |= RC_JUMP;
    if (!flies && def->crouch && crossing.ceiling - crossing.floor < def->headroom)
        wish->buttons |= RC_CROUCH;
}

// A flyer comes down only at the end of its route.
static bool is_over_or_under(const Autopilot *pilot, int deck)
{
    const Thing *self = pilot->self;
    bool hovers = self->actor.def->moves == MOVES_FLY && pilot->legs == 1 &&
                  self->actor.pose.z > self->floor + self->actor.def->step + pilot->errand.rise;
    return pilot->decks.first &&
           (!self->is_standing || hovers ||
            (deck != pilot->here && !tiles_between(pilot, deck, pilot->here)));
}

static bool has_come_to(const Autopilot *pilot, int deck)
{
    bool is_start = pilot->legs > 1 && !pilot->costs[deck] && deck == pilot->here;
    Fixed enough = pilot->marks[deck] & (MARK_CLUTTERED | MARK_BLOCKED) ? FIXED(0.7) : ARRIVED;
    return is_start ||
           (!is_over_or_under(pilot, deck) &&
            point_is_within(point_between(pilot->self->actor.pose.at, deck_middle(pilot, deck)),
                            enough));
}

// It cannot stand in the middle of a cell that has something there, so it looks past such a one.
static void follow_route(Autopilot *pilot, Wish *wish)
{
    while (pilot->legs && has_come_to(pilot, pilot->route[pilot->legs - 1]))
        pilot->legs--;
    if (!pilot->legs)
        return;
    int deck = pilot->route[pilot->legs - 1];
    head_for(pilot, wish, deck_middle(pilot, deck));
    if (pilot->costs[deck] && tiles_between(pilot, pilot->previous[deck], deck) > 1) {
        leap_to(pilot, wish, deck);
        return;
    }
    if (!point_is_within(point_between(pilot->self->actor.pose.at, deck_middle(pilot, deck)),
                         FIXED(2)))
        pilot->plan_again =
            min_int(pilot->plan_again, pilot->world->time + PATIENCE); // it has strayed
    if (pilot->decks.first)
        cross_to(pilot, wish, deck);
    bool is_barred = pilot->marks[pilot->here] & MARK_BLOCKED;
    if ((!is_barred && waits_for_door(pilot, wish, pilot->here)) ||
        waits_for_door(pilot, wish, deck))
        wish->move = (Point){0};
}

static void run_errand(Autopilot *pilot, Wish *wish)
{
    const World *world = pilot->world;
    const Errand *errand = &pilot->errand;
    const Thing *thing = pool_get(&world->actors, errand->actor);
    bool is_over = errand->actor.generation
                       ? !thing_is_alive(thing)
                       : errand->kind == ERRAND_ENTER &&
                             (pilot->here == errand->stand || pilot->self->has_teleported);
    if (is_over || world->time > pilot->deadline) {
        finish_errand(pilot);
        return;
    }
    follow_route(pilot, wish);
    if (errand->kind != ERRAND_USE && pilot->legs <= 1)
        pilot->last_way = errand->way;
    Point at = thing ? thing->actor.pose.at : errand->at;
    if (pilot->legs)
        return;
    const Pose *pose = &pilot->self->actor.pose;
    if (errand->kind == ERRAND_TOUCH && pilot->decks.first &&
        thing->actor.pose.z >= thing_top(pilot->self))
        wish->buttons |= RC_JUMP;
    if (errand->rise && pose->z < decks_middle(&pilot->decks, errand->stand).z + errand->rise) {
        wish->buttons |= RC_JUMP;
        wish->angle = point_angle(point_between(pose->at, at));
        return;
    }
    if (errand->kind == ERRAND_USE
            ? reach_for(pilot, wish, at)
            : errand->kind == ERRAND_TOUCH && bodies_touch(pilot->self, thing))
        finish_errand(pilot);
    else if (errand->kind != ERRAND_USE &&
             (!thing || errand->kind == ERRAND_TOUCH || deck_under(pilot, thing) == errand->stand))
        head_for(pilot, wish, at);
}

// Jumps and sidesteps when it gets nowhere, to the other side each time.
static void get_unstuck(Autopilot *pilot, Wish *wish)
{
    const Actor *actor = &pilot->self->actor;
    Point at = actor->pose.at;
    Fixed stride = pilot->self->actor.def->run_speed / TICS_PER_SECOND;
    bool is_climbing = pilot->decks.first && actor->pose.z != actor->previous.z;
    bool is_hindered = (wish->move.x || wish->move.y) && !is_climbing &&
                       point_is_within(point_between(pilot->last_at, at), stride / 8);
    pilot->hindered = is_hindered ? pilot->hindered + 1 : 0;
    pilot->last_at = at;
    if (pilot->decks.first && pilot->hindered > PATIENCE / 2)
        wish->buttons |= RC_JUMP; // it may be something low
    pilot->swerving = max_int(pilot->swerving - 1, 0);
    if (pilot->hindered > PATIENCE) {
        pilot->hindered = 0;
        pilot->swerving = SWERVE_TICS;
        pilot->swerve_side = pilot->swerve_side > 0 ? -1 : 1;
    }
    if (pilot->swerving)
        wish->move = (Point){pilot->swerve_side * wish->move.y, -pilot->swerve_side * wish->move.x};
}

static int32_t thousandths(Angle turn)
{
    return (int32_t)((int64_t)clamp_int(turn, -FASTEST_TURN, FASTEST_TURN) * 1000 / FIXED_ONE);
}

static RcCommand command_for(const Pose *pose, const Wish *wish)
{
    Angle turn = clamp_int(angle_between(pose->angle, wish->angle), -FASTEST_TURN, FASTEST_TURN);
    Point ahead = point_facing(pose->angle + turn), move = wish->move;
    Fixed advance = fixed_mul(move.x, ahead.x) + fixed_mul(move.y, ahead.y);
    Fixed side = fixed_mul(move.y, ahead.x) - fixed_mul(move.x, ahead.y);
    return (RcCommand){thousandths(turn), thousandths(wish->pitch - pose->pitch),
                       (int16_t)fixed_mul(advance, RC_RUN), (int16_t)fixed_mul(side, RC_RUN),
                       wish->buttons};
}

RcCommand autopilot_command(Autopilot *pilot, const World *world)
{
    pilot->world = world;
    pilot->self = player_thing(world, world->players);
    Wish wish = {.angle = pilot->self->actor.pose.angle};
    int request = pilot_request(pilot);
    if (request)
        return (RcCommand){.buy = request};
    if (world->time >= pilot->plan_again || world->layout != pilot->layout ||
        world->motions != pilot->motions)
        plan(pilot);
    pilot->here = deck_under(pilot, pilot->self);
    if (pilot->errand.kind) {
        pilot->idle_since = world->time;
        run_errand(pilot, &wish);
    }
    if (!(wish.buttons & RC_USE) && pilot_fight(pilot, &wish) && pilot->errand.kind)
        pilot->deadline += pilot->fighting % 8 != 0; // a fight hardly counts against an errand
    get_unstuck(pilot, &wish);
    return command_for(&pilot->self->actor.pose, &wish);
}
