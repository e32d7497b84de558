// From the maker's hand to the picture: input, an update and a whole frame of the editor.
#include <string.h>

#include "author/files.h"
#include "author/png.h"
#include "editor/trial.h"
#include "measure.h"
#include "support/maker.h"

enum { TOWN_SIDE = 64, SIDE = 256, LAMPS = 200, WIDTH = 1920, HEIGHT = 1080, ROUNDS = 24 };

// ---- A city of sixteen towns --------------------------------------------------------------------

typedef LIST(RcFile) Files;

static Files read_game(Arena *arena, const char *folder)
{
    Files files = {0};
    FileNames names = folder_list_deep(arena, on_disk(folder), 4096);
    FOR_EACH (const char *, name, names) {
        const char *path = path_join(arena, folder, *name);
        RcFile *file = is_file(path) ? LIST_ADD(arena, files) : NULL;
        Bytes bytes = file ? test_read_file(arena, path) : (Bytes){0};
        if (file)
            *file = (RcFile){*name, bytes.data, bytes.size};
    }
    return files;
}

static void set_contents(Arena *arena, RcFile *file, Writer *contents)
{
    *file = (RcFile){file->name, arena_copy(arena, contents->data, contents->size), contents->size};
    writer_free(contents);
}

// Four times across and down, and without its lamps.
static void repeat_image(Arena *arena, RcFile *file)
{
    Image town;
    assert_true(png_read((Bytes){file->data, file->size}, file->name, arena, &town, NULL));
    Color *pixels = ARENA_NEW(arena, Color, SIDE * SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        Color color = image_pixel(&town, i / SIDE % TOWN_SIDE, i % TOWN_SIDE);
        pixels[i] = color == 0xffff8000 || color == 0xffffff80 ? 0 : color;
    }
    Writer png = {0};
    assert_true(png_write_image(&png, &(Image){pixels, SIDE, SIDE, SIDE}));
    set_contents(arena, file, &png);
}

// Where the towns had theirs. Half are in the first town, where the edits are made.
static void add_lamps(Arena *arena, RcFile *file)
{
    RcGame *town = test_open_game(TOWN);
    const MapDef *map = town->maps.items;
    const char *text = file->data, *end = strstr(text, "  </map>");
    Writer xml = {0};
    write_bytes(&xml, text, end - text);
    for (int i = 0, lamps = 0; lamps < LAMPS; i++) {
        const Spawn *spawn = &map->spawns.items[i % map->spawns.count];
        int copy = lamps < LAMPS / 2 ? 0 : lamps % 15 + 1;
        int left = copy % 4 * TOWN_SIDE, top = copy / 4 * TOWN_SIDE;
        Vec at = vec_of(spawn->at);
        if (!spawn->actor->light.radius)
            continue;
        write_format(&xml, "    <light at='%g,%g' storey='%d' radius='6' color='#ffc080'/>\n",
                     at.x + (float)left, at.y + (float)top, spawn->storey);
        lamps++;
    }
    write_format(&xml, "%s", end);
    set_contents(arena, file, &xml);
    rc_game_close(town);
}

static Files build_city(Arena *arena)
{
    Files files = read_game(arena, TOWN);
    FOR_EACH (RcFile, file, files) {
        if (strcmp(file->name, "game.xml") == 0)
            add_lamps(arena, file);
        else if (!strchr(file->name, '/') && strstr(file->name, ".png"))
            repeat_image(arena, file);
    }
    return files;
}

// ---- Timing -------------------------------------------------------------------------------------

typedef struct {
    Maker maker;
    Color *pixels;
    double start, times[ROUNDS];
    int count;
    uint64_t revision;
} Sitting;

static void show_frame(Sitting *sitting)
{
    Editor *editor = sitting->maker.editor;
    editor_update(editor, 1.0F / 60);
    FrameShape shape = editor_fit(editor, (WindowShape){WIDTH, HEIGHT});
    editor_draw(editor, (RcFrame){sitting->pixels, shape.width, shape.height, WIDTH},
                shape.pixel_height);
}

static uint64_t revision_of(const Sitting *sitting)
{
    return project_revision(document_project(sitting->maker.editor->document));
}

static void start_clock(Sitting *sitting)
{
    sitting->revision = revision_of(sitting);
    sitting->start = now_ms();
}

// What has changed nothing does not count.
static void stop_clock(Sitting *sitting)
{
    show_frame(sitting);
    double time = now_ms() - sitting->start;
    if (revision_of(sitting) != sitting->revision || sitting->maker.editor->trial)
        sitting->times[sitting->count++] = time;
}

static void report_times(Sitting *sitting, const char *what, const char *target)
{
    assert_true(sitting->count >= ROUNDS / 4);
    double middle = median(sitting->times, sitting->count);
    printf("| %s | %.1f ms; at most %.1f | %s |\n", what, middle,
           sitting->times[sitting->count - 1], target);
    sitting->count = 0;
}

static void point_at(Sitting *sitting, Vec at)
{
    editor_input(sitting->maker.editor, (Input){INPUT_POINTER, .x = at.x, .y = at.y});
}

// So many tiles before the eye and to its right, at the height of its floor.
static Vec floor_ahead(Sitting *sitting, int ahead, int aside)
{
    Eye eye = workspace_eye(sitting->maker.editor);
    Vec at = vec_along((Vec){eye.at.x, eye.at.y}, vec_towards(eye.angle), (float)ahead);
    at = vec_along(at, vec_towards(eye.angle - 90), (float)aside);
    return maker_in_3d(&sitting->maker, at.x, at.y, eye.at.z - EYE_HEIGHT);
}

static void sit_down(Sitting *sitting, Arena *arena, Files files)
{
    *sitting = (Sitting){.pixels = arena_alloc_aligned(arena, sizeof(Color) * WIDTH * HEIGHT)};
    maker_open_files(&sitting->maker, files.items, files.count);
    assert_int_equal(editor_problems(sitting->maker.editor)->errors, 0);
    show_frame(sitting);
}

// ---- What is timed ------------------------------------------------------------------------------

// Each lays three walls in the 3D view, a frame for each, and is then undone.
static void draw_strokes(Sitting *sitting, bool times_undoing)
{
    enum { CELLS = 3 };
    Maker *maker = &sitting->maker;
    maker_tap(maker, KEY_LETTER('b'));
    for (int stroke = 0; stroke < ROUNDS / CELLS; stroke++) {
        int count = sitting->count;
        for (int cell = 0; cell < CELLS; cell++) {
            start_clock(sitting);
            point_at(sitting, floor_ahead(sitting, 2 + cell, 0));
            if (!cell)
                maker_key(maker, KEY_MOUSE_LEFT, true);
            stop_clock(sitting);
        }
        maker_key(maker, KEY_MOUSE_LEFT, false);
        maker_wait(maker, 0.5F);
        sitting->count = times_undoing ? count : sitting->count;
        start_clock(sitting);
        maker_command(maker, 'z');
        if (times_undoing)
            stop_clock(sitting);
        else
            show_frame(sitting);
    }
}

static void raise_floor(Sitting *sitting)
{
    point_at(sitting, floor_ahead(sitting, 3, 0));
    for (int i = 0; i < ROUNDS; i++) {
        start_clock(sitting);
        maker_tap(&sitting->maker, i % 2 ? KEY_WHEEL_DOWN : KEY_WHEEL_UP);
        stop_clock(sitting);
    }
}

static void drag_lamp(Sitting *sitting)
{
    Maker *maker = &sitting->maker;
    Editor *editor = maker->editor;
    Vec grip = {0}, nearest = {0};
    FOR_EACH (const Thing, thing, editor->workspace->furniture.things) {
        if (thing->kind == THING_LAMP && scene_marker_of(editor, thing, &grip) &&
            grip.y > nearest.y &&
            box_contains(box_inset(editor->workspace->outlook.box, 100, 100), grip))
            nearest = grip;
    }
    maker_tap(maker, KEY_LETTER('v'));
    point_at(sitting, nearest);
    maker_key(maker, KEY_MOUSE_LEFT, true);
    for (int i = 0; i < ROUNDS; i++) {
        start_clock(sitting);
        point_at(sitting, (Vec){nearest.x + (i % 2 ? 40.0F : -40.0F), nearest.y});
        stop_clock(sitting);
    }
    maker_key(maker, KEY_MOUSE_LEFT, false);
}

static void start_playing(Sitting *sitting)
{
    for (int i = 0; i < ROUNDS / 4; i++) {
        start_clock(sitting);
        maker_tap(&sitting->maker, KEY_F(5));
        stop_clock(sitting);
        maker_tap(&sitting->maker, KEY_F(5));
        show_frame(sitting);
    }
}

int main(void)
{
    static Sitting sitting;
    Arena arena = {0};
    sit_down(&sitting, &arena, build_city(&arena));
    draw_strokes(&sitting, false);
    report_times(&sitting, "The editor on 256x256 tiles, 3 storeys and 200 lamps: a stroke", "30");
    draw_strokes(&sitting, true);
    report_times(&sitting, "Undoing it", "");
    raise_floor(&sitting);
    report_times(&sitting, "Raising or lowering a floor", "");
    drag_lamp(&sitting);
    report_times(&sitting, "Moving a lamp", "");
    start_playing(&sitting);
    report_times(&sitting, "From F5 to the first frame of play", "200");
    maker_end(&sitting.maker);
    static const char *const games[][2] = {{"brimstone", "Brimstone"}, {"moonfish", "Moonfish"}};
    for (int i = 0; i < COUNT_OF(games); i++) {
        sit_down(&sitting, &arena,
                 read_game(&arena, path_join(&arena, BUNDLED_FOLDER, games[i][0])));
        draw_strokes(&sitting, false);
        report_times(&sitting, arena_format(&arena, "%s: a stroke", games[i][1]), "");
        start_playing(&sitting);
        report_times(&sitting, "From F5 to the first frame", "");
        maker_end(&sitting.maker);
    }
    arena_clear(&arena);
}
