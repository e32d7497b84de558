// The editor's 3D view: what is picked is what is drawn, from anywhere.
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "editor/views/preview/preview.h"
#include "support/terraces.h"

enum { WIDTH = 200, HEIGHT = 160 };

// Each picture is a plain colour, whose red says which tile it is.
#define LOOKS(red)                                                                                 \
    " floor='#" red "1000' riser='#" red "2000' lintel='#" red "3000' top='#" red                  \
    "4000' underside='#" red "5000'"
static const char paints[] =
    "<camera side-light='1'/>"
    "<tile name='a' letter='a'" LOOKS(
        "10") "/>"
              "<tile name='b' letter='b' floor-z='0.3'" LOOKS(
                  "20") "/>"
                        "<tile name='c' letter='c' ceiling='#306000' ceiling-z='0.8' "
                        "top-z='1.1'" LOOKS(
                            "30") "/>"
                                  "<tile name='v' letter='v' floor-z='-0.5'" LOOKS(
                                      "40") "/>"
                                            "<tile name='w' letter='w' wall='#507000' "
                                            "top='#504000' underside='#505000' top-z='0.9'/>"
                                            "<tile name='o' letter='o' shape='column' radius='0.3' "
                                            "wall='#607000' top='#604000'/>"
                                            "<tile name='g' letter='g' shape='door' "
                                            "wall='#707000'/>"
                                            "<tile name='t' letter='t' shape='thin' wall='#807000' "
                                            "top-z='0.5'/>"
                                            "<actor name='blob' letter='B' sprite='#f0f0f0' "
                                            "height='0.5'/>";
static const char storeys[] = "aaaawwwa\n"
                              "abbacccw\n"
                              "av@ccBcg\n"
                              "aaoaatww\n"
                              "aaaaaaaa\n"
                              "\n"
                              "        \n"
                              " ab     \n"
                              " aw  c  \n"
                              "        \n"
                              "        ";

static RcView *view;
static Preview *preview;
static Color pixels[HEIGHT][WIDTH];
static const Ink ink = {{*pixels, WIDTH, HEIGHT, WIDTH}, {0, 0, WIDTH, HEIGHT}, 1};

static int set_up(void **state)
{
    (void)state;
    view = rc_view_new(NULL, NULL);
    preview = preview_new(view);
    return 0;
}

static int tear_down(void **state)
{
    preview_free(preview);
    rc_view_free(view);
    return yard_close(state);
}

static const World *show(const char *definitions, const char *in_map, const char *plan)
{
    preview_show(preview, NULL, NULL);
    const World *world = yard(definitions, in_map, plan);
    preview_show(preview, world->game, world->map);
    return preview_world(preview);
}

static Outlook from(float x, float y, float z, float angle, float pitch)
{
    return (Outlook){{{x, y, z}, angle, pitch}, {0, 0, WIDTH, HEIGHT}, .is_plain = true};
}

static Facet pick_middle(Outlook outlook)
{
    return preview_pick(preview, outlook, box_centre(outlook.box));
}

static float random_float(uint32_t *seed, float low, float high)
{
    return low + (high - low) * (float)(random_next(seed) >> 8) / (1 << 24);
}

static Color color_of(const World *world, Facet facet)
{
    const Cell *cell = grid_at(&world->grid, facet.site);
    const TileDef *tile = cell_tile(world, cell), *ground = cell_ground(world, cell);
    switch (facet.kind) {
    case FACET_FLOOR: return *ground->floor.items->pixels;
    case FACET_CEILING: return *ground->ceiling.items->pixels;
    case FACET_WALL: return *tile->faces[facet.side].items->pixels;
    case FACET_TOP: return *(tile->top.count ? tile : ground)->top.items->pixels;
    case FACET_RISER: return *ground->riser.items->pixels;
    case FACET_LINTEL: return *ground->lintel.items->pixels;
    default: return *(tile->underside.count ? tile : ground)->underside.items->pixels;
    }
}

static bool is_near_an_edge(int x, int y, int reach)
{
    for (int down = -reach; down <= reach; down++) {
        for (int across = -reach; across <= reach; across++) {
            if (pixels[y + down][x + across] != pixels[y][x])
                return true;
        }
    }
    return false;
}

static void assert_on_facet(Outlook outlook, Facet facet, Vec pointer)
{
    Vec at = {0};
    if (preview_project(preview, outlook, facet.at, &at))
        assert_true(vec_length(vec_between(at, pointer)) < 0.2F);
    const Vec3 *low = &facet.corners[0], *high = &facet.corners[2];
    assert_true(facet.at.z >= low->z - 0.01F && facet.at.z <= high->z + 0.01F);
    assert_float_equal(facet.at.x, (float)facet.solid.x + 0.5F, 0.51);
    assert_float_equal(facet.at.y, (float)facet.solid.y + 0.5F, 0.51);
}

static void what_is_picked_is_what_is_drawn(void **state)
{
    (void)state;
    const World *world = show(paints, UPSTAIRS, storeys);
    int seen[FACET_UNDERSIDE + 1] = {0}, blobs = 0;
    uint32_t seed = 1;
    for (int round = 0; round < 300; round++) {
        Outlook outlook = from(random_float(&seed, -3, 11), random_between(&seed, -3, 8),
                               random_float(&seed, 0.1F, 4), 0, random_between(&seed, -50, 30));
        outlook.eye.angle = vec_angle((Vec){4 - outlook.eye.at.x, 2.5F - outlook.eye.at.y});
        outlook.cutaway = round % 3;
        preview_draw(preview, &ink, outlook);
        for (int i = 0; i < 100; i++) {
            int x = (int)random_float(&seed, 1, WIDTH - 1),
                y = (int)random_float(&seed, 1, HEIGHT - 1);
            Vec pointer = {(float)x + 0.5F, (float)y + 0.5F};
            Facet facet = preview_pick(preview, outlook, pointer);
            if (is_near_an_edge(x, y, 1))
                continue;
            if (pixels[y][x] == 0xfff0f0f0) {
                assert_string_equal(world->map->spawns.items[facet.spawn].actor->id.name, "blob");
                blobs++;
            } else if (facet.kind) {
                assert_int_equal(pixels[y][x], color_of(world, facet));
                assert_on_facet(outlook, facet, pointer);
            } else {
                assert_true(pixels[y][x] == OPAQUE || (pixels[y][x] & 0xff));
            }
            seen[facet.kind]++;
        }
    }
    for (int kind = 0; kind < COUNT_OF(seen); kind++)
        assert_true(seen[kind] > 10);
    assert_true(blobs > 10);
}

static void a_flat_map_is_open_to_an_eye_above_it(void **state)
{
    (void)state;
    show("", "", "#####\n#@..#\n#####");
    assert_int_equal(pick_middle(from(2.5F, 1.5F, 0.5F, 0, 60)).kind, FACET_CEILING);
    Facet floor = pick_middle(from(-0.5F, 1.5F, 3, 0, -45));
    assert_int_equal(floor.kind, FACET_FLOOR);
    assert_int_equal(floor.site.x, 2);
    Facet wall = pick_middle(from(-2, 1.5F, 0.5F, 0, 0));
    assert_int_equal(wall.kind, FACET_WALL);
    assert_int_equal(wall.side, SIDE_WEST);
    assert_int_equal(wall.site.x, 0);
}

static void a_lining_belongs_to_the_cell_that_has_its_picture(void **state)
{
    (void)state;
    show(TERRACES "<tile name='lined' letter='L' like='pit' riser='#f00'/>", "", "@,L,,");
    Facet riser = pick_middle(from(2.2F, 0.5F, -0.5F, 0, 0));
    assert_int_equal(riser.kind, FACET_RISER);
    assert_int_equal(riser.site.x, 2);
    assert_int_equal(riser.side, SIDE_EAST);
    assert_int_equal(riser.solid.x, 3);
    assert_float_equal(riser.corners[0].z, -1, 0);
    assert_float_equal(riser.corners[2].z, 0, 0);
}

static void a_spawn_with_no_picture_has_a_box(void **state)
{
    (void)state;
    show("", "", "#######\n#@..#.#\n#######");
    Outlook outlook = from(3.5F, 1.5F, 0.5F, 180, 0);
    assert_true(preview_spawn_box(preview, outlook, 0).width > 0);
    assert_int_equal(pick_middle(outlook).spawn, 0);
    assert_int_equal(pick_middle(from(5.5F, 1.5F, 0.5F, 180, 0)).spawn, -1);
    assert_true(preview_spawn_box(preview, from(3.5F, 1.5F, 0.5F, 0, 0), 0).width == 0);
    assert_true(preview_sees(preview, outlook.eye, (Vec3){1.5F, 1.5F, 0}));
    assert_false(preview_sees(preview, outlook.eye, (Vec3){5.5F, 1.5F, 0.5F}));
}

static Eye walk_east(Eye eye, float seconds)
{
    for (int i = 0; i < (int)(seconds * 60); i++)
        eye = preview_walk(preview, eye, (Vec){3.0F / 60, 0}, 1.0F / 60);
    return eye;
}

static void walking_climbs_falls_and_stops_at_walls(void **state)
{
    (void)state;
    show(TERRACES, "", "@1234,D,W,");
    Eye eye = walk_east((Eye){{0.5F, 0.5F, 0.5F}}, 1.35F);
    assert_float_equal(eye.at.z, 1.5, 0.01);
    eye = walk_east(eye, 3);
    assert_float_equal(eye.at.x, 7.7, 0.1);
    assert_float_equal(eye.at.z, 0.5, 0.01);
}

static void a_clipped_view_is_part_of_the_whole(void **state)
{
    (void)state;
    static Color whole[HEIGHT][WIDTH];
    show(paints, UPSTAIRS, storeys);
    Outlook outlook = from(-1, 4, 2, 20, -15);
    preview_draw(preview, &ink, outlook);
    memcpy(whole, pixels, sizeof whole);
    memset(pixels, 0, sizeof pixels);
    Ink part = ink_within(&ink, (Box){50, 40, 100, 60});
    preview_draw(preview, &part, outlook);
    preview_line(preview, &part, outlook, (Vec3){-9, 4, 0}, (Vec3){-2, 4, 9}, 2, 0xffffffff);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            assert_int_equal(pixels[y][x], area_contains(part.clip, x, y) ? whole[y][x] : 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_picked_is_what_is_drawn),
        cmocka_unit_test(a_flat_map_is_open_to_an_eye_above_it),
        cmocka_unit_test(a_lining_belongs_to_the_cell_that_has_its_picture),
        cmocka_unit_test(a_spawn_with_no_picture_has_a_box),
        cmocka_unit_test(walking_climbs_falls_and_stops_at_walls),
        cmocka_unit_test(a_clipped_view_is_part_of_the_whole),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
