// Seeded edits, good and bad, through linking, showing, drawing and picking.
#include <string.h>

#include "author/draft.h"
#include "author/files.h"
#include "author/markup.h"
#include "author/png.h"
#include "base/random.h"
#include "editor/document/project.h"
#include "editor/views/preview/preview.h"
#include "rules/campaign.h"
#include "support/games.h"

enum { SIDE = 14, WIDTH = 96, HEIGHT = 72, PAINTS = 10, SEEDS = 80 };

static const char first_xml[] =
    "<game title='t'>"
    "<image name='sheet' file='sheet.png' cells='2,2'/>"
    "<counter name='power'/>"
    "<tile name='floor' color='#000001' floor='#888888' ceiling='#666666' ceiling-z='1.25'/>"
    "<tile name='yard' color='#000002' floor='#448844'/>"
    "<tile name='wall' color='#000003' wall='sheet:0' top-z='1.25'/>"
    "<tile name='door' color='#000004' shape='door' wall='#884400' jamb='#222222'/>"
    "<tile name='column' color='#000005' shape='column' wall='#aaaaaa' radius='0.3'/>"
    "<tile name='lava' color='#000006' floor='#ff4400' glows='true' surface='#ff0000'/>"
    "<tile name='grate' color='#000007' shape='thin' wall='sheet:1'/>"
    "<tile name='beacon' color='#000008' wall='#ffffff'><light radius='3'/></tile>"
    "<actor name='torch' color='#000009' sprite='sheet:0-3' frame-time='0.1'>"
    "<light radius='3' flicker='0.3'/></actor>"
    "<actor name='imp' color='#00000a' controller='chase' health='5'><light radius='2'/>"
    "<animation name='walk' sprite='sheet' directions='2'/></actor>"
    "<actor name='dial' sprite='sheet' counter='health'/>"
    "<actor name='hero' controller='player'/>"
    "<map name='m' image='0.png' ambient='#202020' sky='sheet.png'>"
    "<storey image='1.png' z='1.5'/>"
    "<spawn actor='hero' at='1.5,1.5'/>"
    "<spawn actor='dial' at='2.5,1.5' name='dial'><waypoint at='2.5,2.5'/></spawn>"
    "<light at='5.5,5.5' radius='5'/>"
    "<light at='9.5,3.5' radius='4' storey='1' if='power'/>"
    "<heights area='8,8,2,2' floor-z='0.25'/>"
    "<lift area='1,2' floor-z='0.25'/>"
    "<trigger on='enter' area='3,3'><move area='4,4' floor-z='0.5'/></trigger>"
    "</map></game>";

// One who shows sketch after sketch.
typedef struct {
    Drafter *drafter;
    RcView *view;
    Preview *preview;
    Game *game;
    RcProblems problems;
    Color pixels[WIDTH * HEIGHT];
} Shower;

typedef struct {
    uint32_t seed;
    Project *project;
    Markup *markup;
    Color storeys[2][SIDE * SIDE];
    Shower shower;
} Bench;

static int pick(Bench *bench, int count)
{
    return (int)(random_next(&bench->seed) >> 8) % count;
}

#define PICK(bench, list) ((list)[pick(bench, COUNT_OF(list))])

static void shower_start(Shower *shower)
{
    *shower = (Shower){drafter_new(on_disk(BUNDLED_FOLDER)), rc_view_new(NULL, NULL)};
    shower->preview = preview_new(shower->view);
}

static void shower_end(Shower *shower)
{
    preview_free(shower->preview);
    rc_view_free(shower->view);
    drafter_close(shower->drafter, shower->game);
    drafter_free(shower->drafter);
    problems_clear(&shower->problems);
}

static void show(Shower *shower, const Project *project, Outlook outlook)
{
    problems_clear(&shower->problems);
    Game *game = drafter_sketch(shower->drafter, project_folder(project), NULL, &shower->problems);
    preview_show(shower->preview, game, game && game->maps.count ? game->maps.items : NULL);
    drafter_close(shower->drafter, shower->game);
    shower->game = game;
    Ink ink = {{shower->pixels, WIDTH, HEIGHT, WIDTH}, {0, 0, WIDTH, HEIGHT}, 1};
    preview_draw(shower->preview, &ink, outlook);
}

static void write_image(Bench *bench, const char *name, const Color *pixels, int side)
{
    Writer png = {0};
    assert_true(png_write_image(&png, &(Image){pixels, side, side, side}));
    assert_true(project_write(bench->project, name, writer_bytes(&png)));
    writer_free(&png);
}

static void write_xml(Bench *bench)
{
    Writer xml = {0};
    markup_write(bench->markup, &xml);
    assert_true(project_write(bench->project, "game.xml", writer_bytes(&xml)));
    writer_free(&xml);
}

static void write_sheet(Bench *bench)
{
    Color sheet[8 * 8];
    for (int i = 0; i < COUNT_OF(sheet); i++)
        sheet[i] = pick(bench, 3) ? random_next(&bench->seed) | OPAQUE : 0;
    write_image(bench, "sheet.png", sheet, 8);
}

// The corner in which the XML's spawns stand is left alone.
static void paint(Bench *bench, int count)
{
    int storey = pick(bench, 2);
    for (int i = 0; i < count; i++) {
        int x = pick(bench, SIDE), y = pick(bench, SIDE);
        if (x > 2 || y > 2)
            bench->storeys[storey][x * SIDE + y] =
                storey && pick(bench, 2) ? 0 : OPAQUE + 1 + pick(bench, PAINTS);
    }
    write_image(bench, storey ? "1.png" : "0.png", bench->storeys[storey], SIDE);
}

static void bench_start(Bench *bench, uint32_t seed)
{
    *bench = (Bench){seed, project_new(NULL, 0),
                     markup_read((Bytes){(const uint8_t *)first_xml, sizeof first_xml - 1})};
    for (int i = 0; i < SIDE * SIDE; i++)
        bench->storeys[0][i] = OPAQUE + 1 + (i > SIDE * SIDE / 2);
    write_image(bench, "0.png", bench->storeys[0], SIDE);
    write_image(bench, "1.png", bench->storeys[1], SIDE);
    write_sheet(bench);
    write_xml(bench);
    for (int i = 0; i < 4; i++)
        paint(bench, 12);
    shower_start(&bench->shower);
}

static void bench_end(Bench *bench)
{
    shower_end(&bench->shower);
    markup_free(bench->markup);
    project_free(bench->project);
}

static Outlook any_outlook(Bench *bench)
{
    Vec3 at = {(float)pick(bench, 4 * SIDE + 16) / 4 - 2, (float)pick(bench, 4 * SIDE + 16) / 4 - 2,
               (float)pick(bench, 16) / 4};
    return (Outlook){{at, (float)pick(bench, 8) * 45, (float)pick(bench, 5) * 20 - 60},
                     {0, 0, WIDTH, HEIGHT},
                     .cutaway = pick(bench, 3)};
}

// ---- Good edits ---------------------------------------------------------------------------------

static Tag *named(const Bench *bench, const char *name)
{
    FOR_EACH (Tag *const, tag, bench->markup->root->children) {
        if (tag_get(*tag, "name") && strcmp(tag_get(*tag, "name"), name) == 0)
            return *tag;
    }
    return NULL;
}

static void change_a_lamp(Bench *bench)
{
    Tag *map = named(bench, "m"), *lamp = tag_child(map, "light");
    if (lamp && !pick(bench, 3)) {
        tag_remove(lamp);
        return;
    }
    if (!lamp || pick(bench, 2))
        lamp = tag_insert(map, pick(bench, map->children.count), "<light radius='4'/>");
    tag_set_format(lamp, "at", "%d.5,%d.25", pick(bench, SIDE), pick(bench, SIDE));
}

static void change_a_definition(Bench *bench)
{
    static const char *const changes[][4] = {{"column", "radius", "0.1", "0.45"},
                                             {"lava", "glows", "true", "false"},
                                             {"door", "axis", "north-south", "east-west"},
                                             {"door", "wall", "#884400", "sheet:2"},
                                             {"grate", "shape", "thin", "door"},
                                             {"yard", "floor-z", "0", "-0.5"},
                                             {"wall", "top-z", "0.5", "1.25"},
                                             {"m", "ambient", "#202020", "#102030"},
                                             {"power", "start", "0", "1"},
                                             {"floor", "floor", "#888888", "sheet:3"}};
    const char *const *change = PICK(bench, changes);
    tag_set(named(bench, change[0]), change[1], change[2 + pick(bench, 2)]);
}

static void edit(Bench *bench)
{
    Tag *spare = named(bench, "spare"), *map = named(bench, "m");
    switch (pick(bench, 8)) {
    case 0: change_a_lamp(bench); break;
    case 1:
    case 2: change_a_definition(bench); break;
    case 3: // which numbers all tiles anew
        if (spare)
            tag_remove(spare);
        else
            tag_insert(bench->markup->root, 0, "<tile name='spare' wall='#123456'/>");
        break;
    case 4:
        tag_set_format(tag_child(map, "heights"), "area", "%d,%d,2,3", 3 + pick(bench, 8),
                       pick(bench, 10));
        break;
    case 5: write_sheet(bench); break;
    default: paint(bench, pick(bench, 8) ? 1 + pick(bench, 3) : 200);
    }
    write_xml(bench);
}

// With the view that the preview draws with, so that its light is left as play had it.
static void play_with_doors_open(Bench *bench, const Game *game)
{
    RcProblems problems = {0};
    World *world = campaign_start(game, (NewGame){game->maps.items}, &problems);
    RcFrame frame = {bench->shower.pixels, WIDTH, HEIGHT, WIDTH};
    FOR_EACH (Door, door, world->doors)
        door->opening = DOOR_FULLY_OPEN;
    assert_true(view_draw(bench->shower.view, world, (Viewpoint){0}, false, frame));
    view_forget(bench->shower.view);
    world_free(world);
}

static void assert_maps_match(const MapDef *a, const MapDef *b)
{
    int size = a->width * a->height * map_storeys(a);
    assert_memory_equal(a->tiles, b->tiles, size * sizeof *a->tiles);
    assert_memory_equal(a->grounds, b->grounds, size * sizeof *a->grounds);
    assert_int_equal(a->spawns.count, b->spawns.count);
    for (int i = 0; i < size; i++)
        assert_memory_equal(&a->heights[i], &b->heights[i], offsetof(Heights, filling) + 1);
}

static void assert_as_if_afresh(Bench *bench, Outlook outlook)
{
    static Shower fresh;
    shower_start(&fresh);
    show(&fresh, bench->project, outlook);
    const LightMap *kept = &bench->shower.view->stage.light, *baked = &fresh.view->stage.light;
    assert_non_null(baked->samples);
    assert_memory_equal(kept->samples, baked->samples,
                        sizeof(Color) * baked->width * baked->height * baked->layers);
    assert_memory_equal(bench->shower.pixels, fresh.pixels, sizeof fresh.pixels);
    shower_end(&fresh);
}

static void an_edited_game_is_what_opening_it_afresh_gives(void **state)
{
    (void)state;
    static Bench bench;
    int sound = 0;
    for (uint32_t seed = 1; seed <= 8; seed++) {
        bench_start(&bench, seed);
        for (int step = 0; step < 30; step++) {
            edit(&bench);
            Outlook outlook = any_outlook(&bench);
            show(&bench.shower, bench.project, outlook);
            assert_as_if_afresh(&bench, outlook);
            RcProblems problems = {0};
            Game *game =
                drafter_open(bench.shower.drafter, project_folder(bench.project), &problems);
            assert_int_equal(!game, bench.shower.problems.errors > 0);
            if (game) {
                assert_maps_match(game->maps.items, bench.shower.game->maps.items);
                play_with_doors_open(&bench, game);
                sound++;
            }
            drafter_close(bench.shower.drafter, game);
            problems_clear(&problems);
        }
        bench_end(&bench);
    }
    assert_true(sound > 40);
}

// ---- Damage -------------------------------------------------------------------------------------

static Tag *any_tag(Bench *bench)
{
    Tag *tag = pick(bench, 3) || !named(bench, "m") ? bench->markup->root : named(bench, "m");
    while (tag->children.count && pick(bench, tag->parent ? 3 : 20))
        tag = tag->children.items[pick(bench, tag->children.count)];
    return tag;
}

static void damage(Bench *bench)
{
    static const char *const attributes[] = {
        "storey", "at",    "area",     "z",      "floor-z", "ceiling-z",  "top-z",      "thickness",
        "like",   "shape", "abstract", "height", "width",   "directions", "frame-time", "air",
        "rules",  "image", "radius",   "nearer", "pivot",   "outside",    "push",       "name"};
    static const char *const values[] = {NULL,
                                         "",
                                         "0",
                                         "-1",
                                         "1",
                                         "7",
                                         "64",
                                         "-64",
                                         "30000",
                                         "true",
                                         "nonsense",
                                         "-3,-3",
                                         "900,900",
                                         "13,13,9,9",
                                         "0,0",
                                         "gone.png",
                                         "0.png",
                                         "sheet",
                                         "sheet:9",
                                         "#12",
                                         "#123456",
                                         "classic",
                                         "door",
                                         "column",
                                         "wall",
                                         "hero",
                                         "sheet.png",
                                         "game.xml",
                                         "0.png|sheet.png",
                                         "0.00001"};
    Tag *tag = any_tag(bench);
    int way = pick(bench, 12);
    if (way == 0 && tag->parent)
        tag_remove(tag);
    else if (way == 1)
        project_write(bench->project, pick(bench, 2) ? "1.png" : "sheet.png", (Bytes){0});
    else if (way < 7 && tag->attributes.count)
        tag_set(tag, tag->attributes.items[pick(bench, tag->attributes.count)].name,
                PICK(bench, values));
    else
        tag_set(tag, PICK(bench, attributes), PICK(bench, values));
    write_xml(bench);
}

static void poke_about(Bench *bench, Outlook outlook)
{
    const Preview *preview = bench->shower.preview;
    const World *world = preview_world(preview);
    for (int i = 0; i < 20; i++) {
        Vec pointer = {(float)pick(bench, WIDTH), (float)pick(bench, HEIGHT)};
        Facet facet = preview_pick(preview, outlook, pointer);
        assert_true(!facet.kind || (grid_at(&world->grid, facet.site) &&
                                    grid_at(&world->grid, facet.solid) && isfinite(facet.at.z)));
        assert_true(facet.spawn < 0 || preview_spawn_box(preview, outlook, facet.spawn).width > 0);
        preview_shows(preview, outlook, facet.at);
        outlook.eye = preview_walk(preview, outlook.eye, vec_towards((float)i * 40), 0.1F);
        assert_true(isfinite(outlook.eye.at.z));
    }
}

static void a_damaged_game_can_be_looked_at(void **state)
{
    (void)state;
    static Bench bench;
    int shown_with_errors = 0;
    for (uint32_t seed = 100; seed < 100 + SEEDS; seed++) {
        bench_start(&bench, seed);
        for (int step = 0; step < 12; step++) {
            damage(&bench);
            Outlook outlook = any_outlook(&bench);
            show(&bench.shower, bench.project, outlook);
            poke_about(&bench, outlook);
            assert_true(preview_world(bench.shower.preview) || bench.shower.problems.errors);
            shown_with_errors +=
                preview_world(bench.shower.preview) && bench.shower.problems.errors;
        }
        bench_end(&bench);
    }
    assert_true(shown_with_errors > 5 * SEEDS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edited_game_is_what_opening_it_afresh_gives),
        cmocka_unit_test(a_damaged_game_can_be_looked_at),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
