// What must hold in any world: rays and paths agree with brute force, nobody gets into a wall, and
// a saved game goes on as if it had never stopped.
#include <math.h>
#include <stdlib.h>

#include "rules/free/paths.h"
#include "rules/free/trace.h"
#include "support/yard.h"
#include "world/snapshot.h"

enum { SIDE = 16, CELLS = SIDE * SIDE };

static const char bestiary[] =
    "<counter name='ammo' start='500'/><tile name='lawn' letter=',' floor='#0f0'/>"
    "<tile name='lava' letter='x' floor='#f00' damage='1'/>"
    "<actor name='titan' letter='T' controller='player' health='1000000' speed='30'/>"
    "<weapon name='shotgun' owned='true' ammo='ammo' refire='0.2'>"
    "  <hitscan damage='2~9' count='5' spread='9' push='60' impact='puff'/></weapon>"
    "<weapon name='launcher' owned='true' delay='0.1'><projectile actor='rocket' "
    "spread='5'/></weapon>"
    "<weapon name='sling' refire='1'><projectile actor='stone' loft='10'/></weapon>"
    "<weapon name='claws' delay='0.2'><melee damage='1~3' push='70'/></weapon>"
    "<actor name='puff' height='0.1'><animation name='die' sprite='#fff'/></actor>"
    "<actor name='stone' speed='7' gravity='3' height='0.1' radius='0.05' damage='4'/>"
    "<actor name='rocket' like='stone' speed='70' gravity='0'>"
    "  <blast radius='3' damage='20' push='70'/></actor>"
    "<actor name='imp' letter='i' controller='chase' health='300' speed='3' height='0.6' drop='key'"
    "       weapon='claws' reaction='0~0.5'><animation name='pain' sprite='#fff'/>"
    "  <animation name='die' sprite='#fff'/>"
    "  <trigger on='hurt' below='50' times='1'><become actor='ogre'/></trigger></actor>"
    "<actor name='ogre' letter='G' like='imp' radius='0.45' controller='wander' faction='giant'>"
    "  <trigger on='timer' time='3' times='2'><spawn actor='bat'/></trigger></actor>"
    "<actor name='bat' letter='b' controller='keep-distance' health='90' moves='fly' z='0.5'"
    "       height='0.3' radius='0.05' speed='20' weapon='sling' close-weapon='claws'/>"
    "<actor name='rat' letter='r' controller='flee' health='90' height='0.2' mass='0.1'/>"
    "<actor name='barrel' letter='o' health='9' solid='true' height='0.4' radius='0.3'>"
    "  <blast radius='2' damage='9' push='30' delay='0.3'/></actor>";

static const char script[] =
    "<spawn actor='titan' at='8.5,8.5'/>"
    "<trigger on='timer' time='3' times='0'><change area='5,5,2,2' to='wall'/></trigger>"
    "<trigger on='timer' time='4' times='0' delay='1'><open area='4,4,4,4'/></trigger>"
    "<trigger on='death' times='0' chance='50'><spawn actor='rat' at='8.5,8.5'/></trigger>";

static double chance(uint32_t *random)
{
    return random_next(random) / 4294967296.0;
}

static World *random_world(uint32_t *random)
{
    static const char letters[] = "................,,,,,,######DDPO|~x";
    char plan[SIDE][SIDE + 1];
    for (int i = 0; i < CELLS; i++) {
        int x = i % SIDE, y = i / SIDE;
        plan[y][x] = letters[random_between(random, 0, sizeof letters - 2)];
        if (chance(random) < 0.12)
            plan[y][x] = "iiGbro"[random_between(random, 0, 5)];
        plan[y][SIDE] = y < SIDE - 1 ? '\n' : '\0';
    }
    plan[8][8] = '.';
    yard(bestiary, script, plan[0]);
    return yard_restart(2, *random);
}

static RcCommand random_command(uint32_t *random)
{
    RcCommand command = {.buttons = random_next(random) & (RC_FIRE | RC_USE)};
    command.turn = random_between(random, -9000, 12000);
    command.pitch = random_between(random, -5000, 5000);
    command.advance = (int16_t)random_between(random, -40, RC_RUN);
    command.side = (int16_t)random_between(random, -RC_RUN, RC_RUN);
    command.buttons |= chance(random) < 0.03 ? RC_NEXT_WEAPON : 0;
    return command;
}

static void play(World *world, uint32_t *random, int steps)
{
    for (int i = 0; i < steps; i++) {
        RcCommand command = random_command(random);
        world_step(world, &command, random_between(random, 1, RC_MAX_TICS));
    }
}

// From the unit square; negative inside it.
static double gap_to_square(double x, double y)
{
    double dx = fabs(x - 0.5) - 0.5, dy = fabs(y - 0.5) - 0.5;
    return hypot(fmax(dx, 0), fmax(dy, 0)) + fmin(fmax(dx, dy), 0);
}

// How far a point is from whatever stands in a cell, with nothing but geometry.
static double gap_to_cell(const World *world, int x, int y, double px, double py, bool for_shots)
{
    const TileDef *tile = world_tile(world, x, y);
    const Cell *cell = grid_cell(&world->grid, x, y);
    double dx = px - x, dy = py - y;
    if (!tile || tile->shape == SHAPE_BLOCK)
        return gap_to_square(dx, dy);
    if (tile->shape == SHAPE_COLUMN)
        return hypot(dx - 0.5, dy - 0.5) - fixed_to_float(tile->radius);
    int opening = tile->shape == SHAPE_DOOR ? world->doors.items[cell->door].opening : 0;
    if (tile->shape == SHAPE_OPEN || opening == DOOR_FULLY_OPEN || (for_shots && tile->see_through))
        return INFINITY;
    double along = cell->flags & CELL_NORTH_SOUTH ? dy : dx, across = dx + dy - along;
    return hypot(across - 0.5, fmax(fmax(fixed_to_float(opening) - along, along - 1), 0));
}

static double gap_to_map(const World *world, double x, double y, bool for_shots)
{
    double gap = INFINITY;
    for (int i = 0; i < 9; i++)
        gap = fmin(gap, gap_to_cell(world, (int)floor(x) + i % 3 - 1, (int)floor(y) + i / 3 - 1, x,
                                    y, for_shots));
    FOR_EACH (const PushWall, wall, world->push_walls) {
        Point corner = push_wall_corner(wall);
        gap = fmin(gap, gap_to_square(x - fixed_to_float(corner.x), y - fixed_to_float(corner.y)));
    }
    return gap;
}

// From a point to the nearest thing that stops a shot; 0 or less inside it.
static double gap_in_space(const World *world, double x, double y, double z)
{
    double gap = fmin(gap_to_map(world, x, y, true), z);
    for (int i = 0; i < 9; i++) {
        int column = (int)floor(x) + i % 3 - 1, row = (int)floor(y) + i / 3 - 1;
        const Cell *cell = grid_cell(&world->grid, column, row);
        if (cell && cell_ground(world, cell)->ceiling.count)
            gap = fmin(gap, fmax(1 - z, gap_to_square(x - column, y - row)));
    }
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        const ActorDef *def = thing->actor.def;
        double low = fixed_to_float(thing->actor.pose.z),
               high = low + fixed_to_float(def->body_height);
        if (thing_is_solid(thing))
            gap = fmin(
                gap, fmax(hypot(x - yard_x(thing), y - yard_y(thing)) - fixed_to_float(def->radius),
                          fmax(low - z, z - high)));
    }
    return gap;
}

static double gap_along(const World *world, const Trace *trace, double distance)
{
    return gap_in_space(
        world, fixed_to_float(trace->from.x) + fixed_to_float(trace->direction.x) * distance,
        fixed_to_float(trace->from.y) + fixed_to_float(trace->direction.y) * distance,
        fixed_to_float(trace->z) + fixed_to_float(trace->slope) * distance);
}

// A door has no thickness, so marching would miss it.
static bool crosses_a_door(const World *world, const Trace *trace, double distance)
{
    double x = fixed_to_float(trace->from.x), y = fixed_to_float(trace->from.y);
    double dx = fixed_to_float(trace->direction.x), dy = fixed_to_float(trace->direction.y);
    FOR_EACH (const Door, door, world->doors) {
        double at = door->north_south ? (door->x + 0.5 - x) / dx : (door->y + 0.5 - y) / dy;
        double along = door->north_south ? y + at * dy - door->y : x + at * dx - door->x;
        if (world_tile(world, door->x, door->y)->shape == SHAPE_DOOR && at > 0 && at < distance &&
            along > fixed_to_float(door->opening) + 0.002 && along < 0.998)
            return true;
    }
    return false;
}

static void a_ray_stops_at_the_first_thing_in_its_way(void **state)
{
    (void)state;
    int struck[STRUCK_ACTOR + 1] = {0};
    for (uint32_t seed = 1; seed <= 10; seed++) {
        uint32_t random = seed;
        World *world = random_world(&random);
        for (int i = 0; i < 150; i++) {
            play(world, &random, 2);
            Trace trace = {{FIXED(chance(&random) * SIDE), FIXED(chance(&random) * SIDE)},
                           point_facing(i % 8 ? FIXED(chance(&random) * 360) : i * FIXED(11.25)),
                           FIXED(chance(&random)),
                           i % 5 ? FIXED(pow(chance(&random) * 2 - 1, 3)) : 0,
                           FIXED(6)};
            if (gap_along(world, &trace, 0) < 0.01)
                continue;
            Strike strike = trace_shot(world, &trace);
            double distance = fixed_to_float(strike.distance);
            struck[strike.what]++;
            assert_true(strike.what ? gap_along(world, &trace, distance) < 0.002 : distance == 6);
            assert_false(crosses_a_door(world, &trace, distance - 0.002));
            for (int step = 0; step < (distance - 0.002) * 100; step++)
                assert_true(gap_along(world, &trace, step / 100.0) > -0.002);
        }
    }
    for (int what = 0; what < COUNT_OF(struck); what++)
        assert_true(struck[what] >= 5);
}

static bool allows(const World *world, int footing, int x, int y)
{
    return paths_allow(world, footing, (Position){point_of_tile(x, y)});
}

// Lowers every tile to one more than its lowest neighbour, until nothing changes.
static void relax(const World *world, int footing, int goal, int *steps)
{
    for (int i = 0; i < CELLS; i++)
        steps[i] = i == goal ? 0 : NO_WAY;
    for (int round = 0; round < CELLS / 2; round++) {
        for (int i = 0; i < CELLS * SIDES; i++) {
            int cell = i / SIDES, x = cell % SIDE + side_dx(i % SIDES),
                y = cell / SIDE + side_dy(i % SIDES);
            if (steps[cell] != NO_WAY && allows(world, footing, x, y))
                steps[y * SIDE + x] = min_int(steps[y * SIDE + x], steps[cell] + 1);
        }
    }
}

static void check_path(World *world, Journey journey, const int *steps, int from)
{
    int x = from % SIDE, y = from / SIDE;
    int expected = journey.limit && steps[from] > journey.limit ? NO_WAY : steps[from];
    assert_int_equal(paths_distance(world, journey, (Position){point_of_tile(x, y)}), expected);
    Crossing next;
    if (expected == NO_WAY || !expected)
        return;
    assert_true(paths_next(world, journey, (Position){point_of_tile(x, y)}, false, &next));
    int to_x = fixed_floor(next.to.at.x), to_y = fixed_floor(next.to.at.y);
    assert_int_equal(steps[to_y * SIDE + to_x], expected - abs(to_x - x) - abs(to_y - y));
    assert_true(allows(world, journey.footing, to_x, y) && allows(world, journey.footing, x, to_y));
}

static void paths_are_the_shortest_whatever_was_asked_before(void **state)
{
    (void)state;
    int reachable = 0;
    for (uint32_t seed = 1; seed <= 8; seed++) {
        uint32_t random = seed;
        World *world = random_world(&random);
        for (int round = 0; round < 30; round++) {
            play(world, &random, 10);
            int goal = round % 4 * 67, steps[CELLS];
            Journey journey = {{point_of_tile(goal % SIDE, goal / SIDE)},
                               FOOTING_LAND |
                                   (random_next(&random) & (FOOTING_DOOR | FOOTING_WATER)),
                               round % 3 ? 0 : random_between(&random, 1, 20)};
            if (!allows(world, journey.footing, goal % SIDE, goal / SIDE))
                continue;
            relax(world, journey.footing, goal, steps);
            for (int i = 0; i < 40; i++) {
                int from = random_between(&random, 0, CELLS - 1);
                if (allows(world, journey.footing, from % SIDE, from / SIDE))
                    check_path(world, journey, steps, from);
                reachable += steps[from] != NO_WAY;
            }
        }
    }
    assert_true(reachable > 1000);
}

static void nobody_ever_ends_up_in_a_wall(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 25; seed++) {
        uint32_t random = seed;
        World *world = random_world(&random);
        for (int step = 0; step < 400; step++) {
            play(world, &random, 1);
            for (int i = 0; i < world->actors.order.count; i++) {
                const Thing *thing = thing_at(world, i);
                const ActorDef *def = thing->actor.def;
                double gap = gap_to_map(world, yard_x(thing), yard_y(thing), false);
                bool has_body = def->controller && !thing->is_dead;
                bool in_block =
                    world_tile(world, (int)yard_x(thing), (int)yard_y(thing))->shape == SHAPE_BLOCK;
                if (in_block || (has_body && gap < fixed_to_float(def->radius) - 0.001))
                    fail_msg("seed %u, step %d: %s at %.3f,%.3f", seed, step, def->id.name,
                             yard_x(thing), yard_y(thing));
            }
        }
    }
}

static World *copy_of(World *world)
{
    size_t size = 0;
    RcProblems problems = {0};
    void *snapshot = rc_world_snapshot(world, &size);
    World *copy = rc_world_restore(world->game, snapshot, size, &problems);
    if (!copy)
        fail_msg("%s", test_problem_text(&(Arena){0}, &problems));
    free(snapshot);
    return copy;
}

static void saving_at_any_step_equals_never_stopping(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 25; seed++) {
        uint32_t random = seed;
        World *world = random_world(&random), *resumed = copy_of(world);
        for (int round = 0; round < 20; round++) {
            int steps = random_between(&random, 1, 40);
            uint32_t same = random;
            play(world, &random, steps);
            play(resumed, &same, steps);
            assert_int_equal(rc_world_hash(resumed), rc_world_hash(world));
            World *saved = resumed;
            resumed = copy_of(saved);
            rc_world_free(saved);
        }
        rc_world_free(resumed);
    }
}

static void a_damaged_snapshot_is_refused_or_plays_on(void **state)
{
    (void)state;
    uint32_t random = 1;
    World *world = random_world(&random);
    play(world, &random, 60);
    Writer snapshot = {0};
    snapshot_write(world, &snapshot);
    int refused = 0, tries = 1500;
    for (int i = 0; i < tries; i++) {
        uint8_t *byte = &snapshot.data[random_next(&random) % snapshot.size], was = *byte;
        *byte ^= (uint8_t)(1 << i % 7);
        RcProblems problems = {0};
        World *damaged = snapshot_read(world->game, writer_bytes(&snapshot), NULL, &problems);
        assert_int_equal(problems.errors, !damaged);
        refused += !damaged;
        if (damaged)
            play(damaged, &random, 5);
        rc_world_free(damaged);
        problems_clear(&problems);
        *byte = was;
    }
    assert_in_range(refused, 1, tries - 1);
    writer_free(&snapshot);
}

static void nothing_is_allocated_once_play_has_settled(void **state)
{
    (void)state;
    World *world = yard(bestiary, "", "T..D..i\n...#..b\n...D..r");
    uint32_t random = 1;
    for (int round = 0; round < 2; round++) {
        const void *last_block = world->arena.blocks;
        play(world, &random, round ? 2000 : 6000);
        assert_true(!round || world->arena.blocks == last_block);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_stops_at_the_first_thing_in_its_way),
        cmocka_unit_test(paths_are_the_shortest_whatever_was_asked_before),
        cmocka_unit_test(nobody_ever_ends_up_in_a_wall),
        cmocka_unit_test(saving_at_any_step_equals_never_stopping),
        cmocka_unit_test(a_damaged_snapshot_is_refused_or_plays_on),
        cmocka_unit_test(nothing_is_allocated_once_play_has_settled),
    };
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
