// What tiles and actors that are out of sight add to a frame at 1920x1080.
#include "measure.h"
#include "support/yard.h"

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 120, ROOM = 16, ROUNDS = 3 };

static const char kinds[] =
    "<actor name='imp' letter='i' controller='chase' health='30' sprite='#0f0|#f00' height='0.6'/>"
    "<actor name='lamp' letter='l' sprite='#ff0' height='0.2'><light radius='5'/></actor>";

// Lit rooms with shut doors. The player is in the middle one, and the monsters in the others.
static World *rooms(int side, int monsters)
{
    char *plan = calloc(side, side + 1);
    assert_non_null(plan);
    int home = side / 2 / ROOM;
    for (int i = 0; i < side * side; i++) {
        int x = i % side % ROOM, y = i / side % ROOM;
        plan[i + i / side] = (char)(x && y ? x == 8 && y == 8 ? 'l' : '.' : x + y == 8 ? 'D' : '#');
        plan[i + i / side + 1] = i + 1 < side * side ? '\n' : '\0';
    }
    plan[(home * ROOM + 5) * (side + 2)] = '@';
    for (uint32_t dice = 1; monsters;) {
        int x = random_between(&dice, 0, side - 1), y = random_between(&dice, 0, side - 1);
        if (plan[y * (side + 1) + x] == '.' && (x / ROOM != home || y / ROOM != home))
            plan[y * (side + 1) + x] = 'i', monsters--;
    }
    World *world = yard(kinds, "", plan);
    free(plan);
    return world;
}

static double frame_ms(int side, int monsters)
{
    static _Alignas(64) uint32_t pixels[WIDTH * HEIGHT];
    World *world = rooms(side, monsters);
    RcView *view = rc_view_new(NULL, NULL);
    RcActor player = rc_world_player(world);
    double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        rc_world_place_player(world, player.x, player.y, 360.0 * i / FRAMES);
        double start = now_ms();
        assert_true(
            rc_view_draw(view, world, (RcLook){0}, (RcFrame){pixels, WIDTH, HEIGHT, WIDTH}));
        times[i] = now_ms() - start;
    }
    rc_view_free(view);
    return median(times, FRAMES);
}

int main(void)
{
    double tiles[ROUNDS], actors[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        double larger = frame_ms(203, 200), usual = frame_ms(64, 200);
        tiles[i] = larger / usual;
        actors[i] = frame_ms(64, 2000) / usual;
    }
    report("A frame with ten times the tiles, against 64x64", median(tiles, ROUNDS), "times",
           "1.2");
    report("With ten times the actors out of sight, against 200", median(actors, ROUNDS), "times",
           "1.2");
    return yard_close(NULL);
}
