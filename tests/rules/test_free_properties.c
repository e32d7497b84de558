// What must hold in any world: rays and paths agree with brute force, nobody gets into a wall, and
// a saved game goes on as if it had never stopped.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/free/paths.h"
#include "rules/free/trace.h"
#include "support/terraces.h"
#include "world/snapshot.h"

enum { SIDE = 16, CELLS = SIDE * SIDE };

static const char bestiary[] = TERRACES
    "<counter name='ammo' start='500'/>"
    "<tile name='lava' letter='x' floor='#f00' damage='1'/>"
    "<actor name='titan' letter='T' controller='player' health='1000000' speed='30'"
    "       jump='0.8' crouch='0.3'/>"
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

static void draw_at_random(char plan[SIDE][SIDE + 1], const char *letters, double actors,
                           uint32_t *random)
{
    for (int i = 0; i < CELLS; i++) {
        int x = i % SIDE, y = i / SIDE;
        plan[y][x] = letters[random_between(random, 0, (int)strlen(letters) - 1)];
        if (chance(random) < actors)
            plan[y][x] = "iiGbro"[random_between(random, 0, 5)];
        plan[y][SIDE] = y < SIDE - 1 ? '\n' : '\0';
    }
    plan[8][8] = '.';
}

static World *random_world(uint32_t *random)
{
    char plan[SIDE][SIDE + 1];
    draw_at_random(plan, "................,,,,,,######DDPO|~x", 0.12, random);
    yard(bestiary, script, plan[0]);
    return yard_restart(2, *random);
}

// Three storeys, with floors and ceilings that never rest.
static World *random_town(uint32_t *random)
{
    static const char *const letters[] = {",,,,,,,,......111223456Hvp#wDPO|~x",
                                          "        ,,,,,,..112#wDPO|", "            ,,,,.1#D"};
    static const char works[] =
        "<storey image='1.png' z='1.75'/><storey image='2.png' z='3.25'/>"
        "<trigger on='start'><move area='7,9,3,2' floor-z='1.4' speed='3' repeat='true'/>"
        "  <move area='9,6,3,3' ceiling-z='0.1' speed='2' repeat='true' damage='5'/>"
        "  <move area='1,1,5,5' storey='1' floor-z='-0.6' top-z='0.2' speed='9' repeat='true' "
        "wait='0.5'/></trigger>"
        "<trigger on='timer' time='2' times='0'><move area='6,6,6,6' floor-z='0.6' speed='0' "
        "wait='0.5'/></trigger>"
        "<trigger on='start'><spawn actor='imp' at='3.5,3.5' storey='1' count='4' alert='true'/>"
        "  <spawn actor='ogre' at='12.5,8.5' count='3'/><spawn actor='bat' at='8.5,3.5' storey='2' "
        "count='3'/>"
        "  <spawn actor='imp' at='8.5,10.5' count='4'/><spawn actor='barrel' at='9.5,7.5' "
        "count='4'/></trigger>"
        "<trigger on='timer' time='5' times='0'><teleport at='8.5,8.5' storey='1'/></trigger>";
    char plans[COUNT_OF(letters)][SIDE][SIDE + 1], plan[sizeof plans + 4], in_map[2000];
    for (int storey = 0; storey < COUNT_OF(letters); storey++)
        draw_at_random(plans[storey], letters[storey], 0, random);
    snprintf(plan, sizeof plan, "%s\n\n%s\n\n%s", plans[0][0], plans[1][0], plans[2][0]);
    snprintf(in_map, sizeof in_map, "%s%s", script, works);
    yard(bestiary, in_map, plan);
    return yard_restart(2, *random);
}

static World *either_world(uint32_t *random)
{
    return *random % 2 ? random_town(random) : random_world(random);
}

static RcCommand random_command(uint32_t *random)
{
    RcCommand command = {.buttons = random_next(random) & (RC_FIRE | RC_USE | RC_JUMP | RC_CROUCH)};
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

// ---- With heights -------------------------------------------------------------------------------

static bool crosses(double low, double high, Fixed from, Fixed to)
{
    return low < fixed_to_float(to) - 0.001 && high > fixed_to_float(from) + 0.001;
}

// Whether an upright cylinder is in a wall, floor, ceiling or fitting of one cell.
static bool is_in_cell(const World *world, Site site, const Thing *thing, double radius,
                       double height)
{
    const Heights *own = grid_heights(&world->grid, site);
    const TileDef *tile = site_tile(world, site);
    double x = yard_x(thing) - site.x, y = yard_y(thing) - site.y;
    double low = yard_z(thing), high = low + height;
    if (own->filling == FILLED_WITH_AIR || gap_to_square(x, y) >= radius - 0.001)
        return false;
    if (crosses(low, high, own->base, heights_tread(own)) ||
        (own->ceiling != OPEN_SKY && own->filling != FILLED_WITH_WALL &&
         crosses(low, high, own->ceiling, own->roof)))
        return true;
    Fixed top = min_int(own->top, own->ceiling);
    while (++site.storey < world->grid.storeys) {
        const Heights *above = grid_heights(&world->grid, site);
        top = above->filling == FILLED_WITH_AIR ? top : min_int(top, above->base);
    }
    return tile->shape == SHAPE_COLUMN && crosses(low, high, own->floor, top) &&
           hypot(x - 0.5, y - 0.5) < radius + fixed_to_float(tile->radius) - 0.001;
}

static bool is_in_anything(const World *world, const Thing *thing)
{
    const ActorDef *def = thing->actor.def;
    for (int i = 0; i < 9 * world->grid.storeys; i++) {
        Site site = {(int)yard_x(thing) + i % 3 - 1, (int)yard_y(thing) + i / 3 % 3 - 1, i / 9};
        if (grid_contains(&world->grid, site.x, site.y) &&
            is_in_cell(world, site, thing, fixed_to_float(def->radius),
                       fixed_to_float(def->headroom - thing->actor.pose.stoop)))
            return true;
    }
    return false;
}

static void nobody_is_ever_inside_anything_solid(void **state)
{
    (void)state;
    int upstairs = 0;
    for (uint32_t seed = 1; seed <= 40; seed++) {
        uint32_t random = seed;
        World *world = random_town(&random);
        for (int step = 0; step < 400; step++) {
            play(world, &random, 1);
            upstairs += yard_z(yard_player(world)) > 1.7;
            for (int i = 0; i < world->actors.order.count; i++) {
                const Thing *thing = thing_at(world, i);
                if (thing->actor.def->controller && !thing->is_dead && is_in_anything(world, thing))
                    fail_msg("seed %u, step %d: %s at %.3f,%.3f,%.3f", seed, step,
                             thing->actor.def->id.name, yard_x(thing), yard_y(thing),
                             yard_z(thing));
            }
        }
    }
    assert_true(upstairs > 500);
}

typedef struct {
    int x, y, steps;
    RcSpace space;
} Landing;

// Every place to stand, as a program outside the engine would find them.
static int find_landings(const World *world, Landing *landings)
{
    int count = 0;
    for (int i = 0; i < CELLS; i++) {
        int x = i % SIDE, y = i / SIDE;
        RcSpace space = {INFINITY}, above;
        do {
            above = space;
            rc_world_space(world, x + 0.5, y + 0.5, fmin(above.floor - 0.001, 64), &space);
            if (space.floor < above.floor)
                landings[count++] = (Landing){x, y, NO_WAY, space};
        } while (space.floor < above.floor);
    }
    return count;
}

static bool leads_to(const Landing *from, const Landing *to, Legs legs)
{
    double rise = to->space.floor - from->space.floor;
    double opening =
        fmin(from->space.ceiling, to->space.ceiling) - fmax(from->space.floor, to->space.floor);
    return abs(from->x - to->x) + abs(from->y - to->y) == 1 &&
           opening >= fixed_to_float(legs.headroom) &&
           (legs.flies ||
            (rise <= fixed_to_float(legs.step) && -rise <= fixed_to_float(legs.drop)));
}

static void search_landings(Landing *landings, int count, int goal, Legs legs)
{
    landings[goal].steps = 0;
    for (int steps = 0, found = 1; found; steps++) {
        found = 0;
        for (const Landing *to = landings; to < landings + count; to++) {
            for (Landing *from = landings; to->steps == steps && from < landings + count; from++) {
                if (from->steps == NO_WAY && leads_to(from, to, legs))
                    from->steps = steps + 1, found++;
            }
        }
    }
}

static Position position_of(const Landing *landing)
{
    return (Position){point_of_tile(landing->x, landing->y), FIXED(landing->space.floor)};
}

static void paths_through_storeys_are_the_shortest(void **state)
{
    (void)state;
    static Landing landings[4 * CELLS];
    int reached = 0, cut_off = 0;
    for (uint32_t seed = 1; seed <= 40; seed++) {
        uint32_t random = seed;
        char ground[SIDE][SIDE + 1], upper[SIDE][SIDE + 1], plan[3 * CELLS];
        draw_at_random(ground, ",,,,,..11112223344556v#w", 0, &random);
        draw_at_random(upper, "      ,,,,,.1#", 0, &random);
        snprintf(plan, sizeof plan, "%s\n\n%s", ground[0], upper[0]);
        World *world = yard(
            bestiary, "<storey image='1.png' z='1.75'/><spawn actor='titan' at='8.5,8.5'/>", plan);
        Legs legs = {FIXED(0.25) * random_between(&random, 1, 3), seed % 2 ? ANY_DROP : FIXED(0.8),
                     FIXED(0.3) * random_between(&random, 1, 3), seed % 5 == 0};
        int count = find_landings(world, landings), goal = random_between(&random, 0, count - 1);
        search_landings(landings, count, goal, legs);
        Journey journey = {position_of(&landings[goal]), FOOTING_LAND, 0, legs};
        for (const Landing *from = landings; from < landings + count; from++) {
            assert_int_equal(paths_distance(world, journey, position_of(from)), from->steps);
            ++*(from->steps == NO_WAY ? &cut_off : &reached);
        }
    }
    assert_true(reached > 2000 && cut_off > 2000);
}

// ---- Saving -------------------------------------------------------------------------------------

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
        World *world = either_world(&random), *resumed = copy_of(world);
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

static void damage_snapshots(uint32_t random)
{
    World *world = either_world(&random);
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

static void a_damaged_snapshot_is_refused_or_plays_on(void **state)
{
    (void)state;
    damage_snapshots(1);
    damage_snapshots(2);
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
        cmocka_unit_test(nobody_is_ever_inside_anything_solid),
        cmocka_unit_test(paths_through_storeys_are_the_shortest),
    };
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
