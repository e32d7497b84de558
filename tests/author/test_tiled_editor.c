// Against Tiled itself: where it draws things, and the files that it exports.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "author/png.h"
#include "author/tiled_yard.h"

enum { SKIPPED = 77 };

// In the test's folder, which also takes what Tiled keeps of its own.
static void run(const char *command)
{
    if (system(TEXT("cd '%s' && export QT_QPA_PLATFORM=offscreen HOME=\"$PWD/.home\" && "
                    "unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME && (%s) 2>.log",
                    folder.path, command)))
        fail_msg("%s: %s", command,
                 test_read_file(&folder.arena, TEXT("%s/.log", folder.path)).data);
}

static void use_map(const char *name)
{
    test_folder_write(
        &folder, "game.xml",
        TEXT("<game><actor name='hero' controller='player'/><actor name='rat'/>"
             "<map name='m' tiled='%s'><spawn actor='hero' at='0.5,0.5'/></map></game>",
             name));
}

// The one actor is the only thing in the picture, whose cells are 16 pixels wide and high.
static void assert_stands_as_drawn(const char *body)
{
    run("tiled --detach-templates --export-map tmx m.tmx whole.tmx && tmxrasterizer whole.tmx "
        "m.png");
    Image image = {0};
    assert_true(png_read(test_read_file(&folder.arena, TEXT("%s/m.png", folder.path)), "m.png",
                         &folder.arena, &image, &(RcProblems){0}));
    int left = image.width, top = image.height, right = 0, bottom = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        int x = i % image.width, y = i / image.width;
        if (!color_is_solid(image_pixel(&image, x, y)))
            continue;
        left = min_int(left, x), right = max_int(right, x + 1);
        top = min_int(top, y), bottom = max_int(bottom, y + 1);
    }
    Point at = game->maps.items->spawns.items[1].at;
    double x = 16.0 * at.x / FIXED_ONE, y = 16.0 * at.y / FIXED_ONE;
    if (fabs((left + right) / 2.0 - x) > 1.5 || fabs((top + bottom) / 2.0 - y) > 1.5)
        fail_msg("%s\nstands at %g,%g, but is drawn from %d,%d to %d,%d", body, x, y, left, top,
                 right, bottom);
}

// Tiled marks a shape's first point with a dot, so that lies inside the shape's bounds.
static void actors_stand_where_tiled_draws_them(void **state)
{
    (void)state;
#define IN_GROUPS(object)                                                                          \
    "<group offsetx='12'><objectgroup offsetx='3' offsety='9'>" object "</objectgroup></group>"
    static const char *const cases[][2] = {
        {"bottomleft", IN_GROUPS("<object gid='1' x='70' y='80'/>")},
        {"unspecified",
         IN_GROUPS("<object gid='1' x='70' y='80' width='48' height='32' rotation='30'/>")},
        {"center", IN_GROUPS("<object gid='2147483649' x='70' y='80' width='32' height='16'/>")},
        {"topright",
         IN_GROUPS(
             "<object gid='1073741825' x='70' y='80' width='16' height='32' rotation='-90'/>")},
        {"bottom", IN_GROUPS("<object template='t.tx' x='70' y='80'/>")},
        {"left", IN_GROUPS("<object type='rat' x='70' y='80' width='40' height='20' "
                           "rotation='45'><ellipse/></object>")},
        {"left", IN_GROUPS("<object type='rat' x='70' y='80' rotation='90'><polygon points='0,0 "
                           "-30,-8 -30,44 8,44'/></object>")},
        {"left",
         IN_GROUPS(
             "<object type='rat' x='70' y='80'><polyline points='0,0 30,8 -8,-40'/></object>")},
        {"top", "<layer width='12' height='1'><data "
                "encoding='csv'>0,0,0,1,0,0,0,0,0,0,0,0</data></layer>"},
    };
    const char *row = "aaaaaaaaaaaaaaaa", *lines = row;
    for (int i = 1; i < 16; i++)
        lines = TEXT("%s\n%s", lines, row);
    test_folder_draw(&folder, "a.png", lines);
    test_folder_write(&folder, "t.tx",
                      "<template><tileset firstgid='5' source='s.tsx'/>"
                      "<object gid='5' width='32' height='8' rotation='180'/></template>");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        test_folder_write(
            &folder, "s.tsx",
            TEXT("<tileset name='s' tilewidth='16' tileheight='16' objectalignment='%s'>"
                 "<tileoffset x='7' y='5'/><image source='a.png' width='16' height='16'/>"
                 "<tile id='0' type='rat'/></tileset>",
                 cases[i][0]));
        test_folder_write(
            &folder, "m.tmx",
            TEXT("<map orientation='orthogonal' width='12' height='12' tilewidth='16' "
                 "tileheight='16'><tileset firstgid='1' source='s.tsx'/>%s</map>",
                 cases[i][1]));
        use_map("m.tmx");
        assert_clean();
        assert_stands_as_drawn(cases[i][1]);
        const char *made = what_is_made();
        run("tiled --export-map json m.tmx m.tmj");
        use_map("m.tmj");
        assert_string_equal(what_is_made(), made);
    }
    run("tiled --export-map js m.tmx m.tmj");
    assert_refused("m.tmj:1:1: this is Tiled's JavaScript export");
}

static int count_lines(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

// Debian's Tiled may be older than a sample, so both forms are its own exports.
static void other_peoples_maps_are_the_same_in_json(void **state)
{
    (void)state;
    if (!getenv("RAYCASTLE_TEST_DATA"))
        skip();
    run(TEXT("cp -rT --no-preserve=mode '%s' tiled",
             test_data_path(&folder.arena, "samples/tiled")));
    run("for set in $(find tiled -name '*.tsx'); do tiled --export-tileset json $set ${set%x}j && "
        "tiled --export-tileset tsx $set $set || exit; done");
    FileNames paths = folder_list_deep(&folder.arena, on_disk(folder.path), 1000);
    int count = 0;
    FOR_EACH (const char *, path, paths) {
        if (!strstr(*path, ".tmx"))
            continue;
        run(TEXT("tiled --export-map json %s %s.tmj && sed -i 's/[.]tsx/.tsj/' %s.tmj", *path,
                 *path, *path));
        run(TEXT("tiled --export-map tmx %s %s", *path, *path));
        use_map(*path);
        const char *made = what_is_made();
        int warnings = count_lines(said);
        use_map(TEXT("%s.tmj", *path));
        assert_string_equal(what_is_made(), made);
        assert_int_equal(count_lines(said), warnings);
        count++;
    }
    assert_true(count >= 13);
}

int main(void)
{
    if (system("command -v tiled >/dev/null && command -v tmxrasterizer >/dev/null")) {
        puts("Skipped: Tiled is not installed.");
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(actors_stand_where_tiled_draws_them),
        WORKSHOP_TEST(other_peoples_maps_are_the_same_in_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
