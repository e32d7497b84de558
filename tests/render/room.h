// A small scene drawn from a plan in letters, with a colour of its own for each thing in it.
#pragma once

#include <math.h>
#include <string.h>

#include "baking.h"
#include "render/render.h"
#include "support/test.h"

#define WALL 0xff808080U
#define FLOOR 0xff404040U
#define CEILING 0xff202020U
#define JAMB 0xff808000U
#define ROUND 0xffffff00U
#define RED 0xffff0000U
#define GREEN 0xff00ff00U
#define BLUE 0xff0000ffU
#define WHITE 0xffffffffU

#define FLAT(color) (&(Image){(Color[]){color}, 1, 1, 1})

static const Image *const PLAIN = FLAT(WALL), *const JAMBS = FLAT(JAMB),
                          *const YELLOW = FLAT(ROUND);
static const Image *const BELOW = FLAT(FLOOR), *const ABOVE = FLAT(CEILING);
// Red on the left and green on the right.
static const Image HALVES = {(Color[]){RED, GREEN}, 2, 1, 1};
// Blue above and a hole below.
static const Image GRATE = {(Color[]){BLUE, 0}, 1, 2, 2};

// Open, plain block, block of HALVES, door of HALVES, GRATE, column, and open to the sky. Doors and
// grates run from north to south.
static const char LETTERS[] = ".#HDGOs";
enum { OPEN_TILE, PLAIN_TILE, HALVES_TILE, DOOR_TILE, GRATE_TILE, COLUMN_TILE, SKY_TILE, TILES };

typedef struct {
    Arena arena;
    Scene scene;
    SceneTile tiles[TILES];
    float opening; // of every door
    LightMap light;
    Renderer *renderer;
    RcFrame frame;
    Camera camera;
} Room;

static inline void room_resize(Room *room, int width, int height, double field)
{
    room->frame = (RcFrame){ARENA_NEW(&room->arena, Color, width * height), width, height, width};
    room->camera.focal_x = room->camera.focal_y = (float)(width / 2.0 / tan(field * M_PI / 360));
}

// The plan's rows each end in a slash. The frame is 200x200 with a focal length of 100.
static inline void room_build(Room *room, const char *plan)
{
    Grid grid = {NULL, (int)strcspn(plan, "/"), .storeys = 1};
    grid.height = (int)strlen(plan) / (grid.width + 1);
    grid.cells = ARENA_NEW(&room->arena, Cell, grid.width * grid.height);
    for (Cell *cell = grid.cells; *plan; plan++) {
        uint16_t tile = (uint16_t)strcspn(LETTERS, (char[]){*plan, 0});
        if (*plan != '/')
            *cell++ = (Cell){tile, tile, .flags = CELL_NORTH_SOUTH};
    }
    room->scene =
        (Scene){grid, room->tiles, TILES, PLAIN, .door_openings = &room->opening, .side_light = 1};
    room_resize(room, 200, 200, 90);
}

static inline void room_look(Room *room, float x, float y, float angle)
{
    room->camera.x = x;
    room->camera.y = y;
    room->camera.angle = angle;
    assert_true(render_scene(room->renderer, &room->scene, &room->camera, room->frame));
}

static inline Color room_pixel(const Room *room, int x, int y)
{
    return room->frame.pixels[y * room->frame.stride + x];
}

static inline int room_set_up(void **state)
{
    static const Shape shapes[TILES] = {SHAPE_OPEN, SHAPE_BLOCK, SHAPE_BLOCK,
                                        SHAPE_DOOR, SHAPE_THIN,  SHAPE_COLUMN};
    const Image *faces[TILES] = {PLAIN, PLAIN, &HALVES, &HALVES, &GRATE, YELLOW, PLAIN};
    Room *room = *state = test_calloc(1, sizeof *room);
    for (int i = 0; i < TILES; i++) {
        const Image *face = faces[i], *jamb = i == DOOR_TILE ? JAMBS : NULL;
        room->tiles[i] =
            (SceneTile){shapes[i], {face, face, face, face},     {jamb, jamb, jamb, jamb},
                        BELOW,     i == SKY_TILE ? NULL : ABOVE, 0.3F};
    }
    room->renderer = renderer_new(NULL, NULL);
    room->camera.z = 0.5F;
    return 0;
}

static inline int room_tear_down(void **state)
{
    Room *room = *state;
    renderer_free(room->renderer);
    light_map_free(&room->light);
    arena_clear(&room->arena);
    test_free(room);
    return 0;
}

#define ROOM_TEST(test) cmocka_unit_test_setup_teardown(test, room_set_up, room_tear_down)
