// What baking costs a level's first frame, and the longest that light can hold up a later one.
#include <math.h>

#include "app/loading.h"
#include "app/view/stage.h"
#include "measure.h"
#include "support/yard.h"

enum { RUNS = 3, STOREYS = 16, SIDE = 320 };

static double time_light(Stage *stage, const World *world, bool is_live)
{
    RcActor player = rc_world_player(world);
    assert_true(stage_set_scene(stage, world, (Camera){(float)player.x, (float)player.y, 0.5F}, 0));
    double start = now_ms();
    assert_true(stage_set_light(stage, world, &(Viewpoint){.is_live = is_live}));
    return now_ms() - start;
}

static size_t size_of(const Arena *arena)
{
    size_t size = 0;
    for (const ArenaBlock *block = arena->blocks; block; block = block->next)
        size += block->size;
    return size;
}

static void bake_levels(const char *name)
{
    RcGame *game = test_open_game(name);
    double first = 0, slowest = 0;
    size_t most = 0;
    FOR_EACH (const MapDef, map, game->maps) {
        World *world = test_start(game, map->id.index);
        double least = INFINITY;
        for (int run = 0; run < RUNS; run++) {
            Stage stage = {0};
            least = fmin(least, time_light(&stage, world, true));
            most = size_of(&stage.light.arena) > most ? size_of(&stage.light.arena) : most;
            stage_free(&stage);
        }
        first = map->id.index == game_first_map(game) ? least : first;
        slowest = fmax(slowest, least);
        world_free(world);
    }
    printf("| %s: baking the first level; the slowest; the most memory that light reserves | "
           "%.1f ms; %.1f ms; %.1f MB |  |\n",
           game->title, first, slowest, (double)most / (1 << 20));
    rc_game_close(game);
}

// Every tile of the ground is a lamp of the greatest radius or a column, under fifteen storeys of
// scattered slabs. Eight more such lamps move. All are switched on at once.
static World *dazzling_hall(void)
{
    Writer plan = {0}, in_map = {0};
    uint32_t dice = 1;
    for (int image = 0; image < 2; image++) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            bool is_rare = random_between(&dice, 0, 40) == 0;
            int from_middle = i - (SIDE + 1) * SIDE / 2;
            write_u8(&plan, image                                 ? is_rare ? '.' : ' '
                            : !from_middle                        ? '@'
                            : from_middle > 0 && from_middle <= 8 ? 'w'
                            : is_rare                             ? 'O'
                                                                  : 'g');
            if (i % SIDE == SIDE - 1)
                write_u8(&plan, '\n');
        }
        write_u8(&plan, '\n');
    }
    plan.data[plan.size - 2] = '\0';
    for (int storey = 1; storey < STOREYS; storey++)
        write_format(&in_map, "<storey z='%g' image='1.png'/>", storey * 1.5);
    write_u8(&in_map, 0);
    World *world =
        yard("<counter name='power'/>"
             "<tile name='glow' letter='g' floor='#444'><light radius='32' if='power'/></tile>"
             "<actor name='wisp' letter='w' controller='wander'><light radius='32' z='12' "
             "if='power'/></actor>",
             (const char *)in_map.data, (const char *)plan.data);
    writer_free(&plan);
    writer_free(&in_map);
    return world;
}

static void dazzle(void)
{
    enum { FRAMES = 3 };
    World *world = dazzling_hall();
    Stage stage = {0};
    time_light(&stage, world, true);
    operations_of(world)->give(world, world->players,
                               ((const Id *)GAME_FIND(world->game->counters, "power"))->index, 1);
    double slowest = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int i = 0; i < 64; i++)
            operations_of(world)->set_tile(world,
                                           (Site){SIDE / 2 + i * 2 - 64, SIDE / 2 + 3 + frame * 8},
                                           GAME_FIND(world->game->tiles, "wall"));
        yard_wait(world, 0.1);
        slowest = fmax(slowest, time_light(&stage, world, false));
    }
    assert_false(stage.baking.is_settled);
    report("The slowest light of a frame, with 100,000 lamps of radius 32 under 16 storeys",
           slowest, "ms", "under 1,000");
    stage_free(&stage);
}

int main(void)
{
    bake_levels("brimstone");
    bake_levels("moonfish");
    bake_levels("lighthouse");
    dazzle();
    return yard_close(NULL);
}
