// The worst frame while the map changes and while rewinding, on a map of 1024x1024 tiles against
// one of 100x100: rooms of 8x8 with doors, and a lamp in each.
//
// The whole app plays at 1920x1080, by its keys, with a frame for each tic. A frame counts with its
// tic, and with the least of three runs.
#include "measure.h"
#include "support/rig.h"
#include "support/yard.h"

enum { WIDTH = 1920, HEIGHT = 1080, ROOM = 8, RUNS = 3, SECOND = TICS_PER_SECOND };
enum { SMALL = 100, LARGE = 1024, HOME = 6 * ROOM };

// The script acts a little after each of these has begun.
static const struct {
    const char *what;
    int tics;
    Key key; // that is held
} SCENES[] = {{"a secret wall moves", 4 * SECOND, KEY_LETTER('e')},
              {"a door opens", SECOND},
              {"a script sets a tile, and then the ambient light", SECOND},
              {"rewinding all that", 3 * SECOND, KEY_LETTER('r')}};

enum { MOST_TICS = 4 * SECOND };

static const char script[] = "function act() wait(4.05) open({52, 48}) wait(1) "
                             "set_tile({54, 50}, 'wall') wait(0.1) set_ambient('#504030') end";

// The player faces a secret wall, with a door to the left.
static const Game *rooms(int side, bool has_heights)
{
    char *plan = calloc(side, side + 1);
    assert_non_null(plan);
    for (int i = 0; i < side * side; i++) {
        int x = i % side % ROOM, y = i / side % ROOM;
        bool is_edge = i % side % (side - 1) == 0 || i / side % (side - 1) == 0;
        plan[i + i / side] = (char)(is_edge      ? '#'
                                    : x && y     ? x == 4 && y == 4 ? 'l' : '.'
                                    : x + y == 4 ? 'D'
                                                 : '#');
        plan[i + i / side + 1] = i + 1 < side * side ? '\n' : '\0';
    }
    char *secret = &plan[(HOME + 2) * (side + 1) + HOME + ROOM];
    secret[-1] = '@', secret[0] = 'P';
    yard_script(script);
    char in_map[200];
    snprintf(in_map, sizeof in_map, "<trigger on='start'><run lua='act()'/></trigger>%s",
             has_heights ? "<heights area='50,50' floor-z='0.2'/>" : "");
    World *world = yard("<actor name='lamp' letter='l' sprite='#ff0' height='0.2'>"
                        "<light radius='6'/></actor>",
                        in_map, plan);
    free(plan);
    return world->game;
}

static double time_frame(Rig *rig)
{
    static _Alignas(64) uint32_t pixels[WIDTH * HEIGHT];
    double start = clock_ms(THREAD_TIME);
    rig_wait(rig, 1);
    app_draw(rig->app, (RcFrame){pixels, WIDTH, HEIGHT, WIDTH}, 1);
    return clock_ms(THREAD_TIME) - start;
}

static void play(const Game *game, bool is_first, double least[][MOST_TICS])
{
    Rig rig = {0};
    rig_play(&rig, game, 0);
    time_frame(&rig); // which is part of loading the level
    for (int scene = 0; scene < COUNT_OF(SCENES); scene++) {
        if (scene == COUNT_OF(SCENES) - 1) {
            const World *world = rig_world(&rig);
            assert_int_equal(rc_world_counter(world, "secrets"), 1);
            assert_true(world->doors.items[grid_cell(&world->grid, 52, 48)->door].opening);
            assert_true(world->story.ambient && world_tile(world, 54, 50)->shape == SHAPE_BLOCK);
        }
        rig_key(&rig, SCENES[scene].key, 1);
        for (int tic = 0; tic < SCENES[scene].tics; tic++) {
            double time = time_frame(&rig);
            least[scene][tic] = is_first ? time : fmin(least[scene][tic], time);
        }
        rig_key(&rig, SCENES[scene].key, 0);
    }
    assert_in_range(rig_world(&rig)->time, 0, 2);
    rig_end(&rig);
}

static void find_worst(int side, bool has_heights, double *worst)
{
    double least[COUNT_OF(SCENES)][MOST_TICS] = {0};
    const Game *game = rooms(side, has_heights);
    for (int run = 0; run < RUNS; run++)
        play(game, !run, least);
    for (int scene = 0; scene < COUNT_OF(SCENES); scene++) {
        worst[scene] = 0;
        for (int tic = 0; tic < SCENES[scene].tics; tic++)
            worst[scene] = fmax(worst[scene], least[scene][tic]);
    }
}

int main(void)
{
    for (int has_heights = 0; has_heights <= 1; has_heights++) {
        double small[COUNT_OF(SCENES)], large[COUNT_OF(SCENES)];
        find_worst(SMALL, has_heights, small);
        find_worst(LARGE, has_heights, large);
        for (int scene = 0; scene < COUNT_OF(SCENES); scene++)
            printf("| 1024x1024%s: the worst frame while %s | %.2f ms (100x100: %.2f) | under %.2f "
                   "|\n",
                   has_heights ? " with heights" : "", SCENES[scene].what, large[scene],
                   small[scene], 2 * small[scene] + 2);
    }
    return yard_close(NULL);
}
