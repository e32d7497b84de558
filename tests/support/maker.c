#include "support/maker.h"

#include <stdlib.h>
#include <string.h>

#include "author/files.h"
#include "author/png.h"

enum { WIDTH = 1280, HEIGHT = 720, MOST_FILES = 2000 };

static void store(Maker *maker, RcFile file)
{
    Arena *arena = &maker->rig.arena;
    for (int i = maker->stored.count - 1; i >= 0; i--) {
        if (strcmp(maker->stored.items[i].name, file.name) == 0)
            maker->stored.items[i] = maker->stored.items[--maker->stored.count];
    }
    RcFile *slot = file.data ? LIST_ADD(arena, maker->stored) : NULL;
    if (slot)
        *slot = (RcFile){arena_format(arena, "%s", file.name),
                         arena_string(arena, file.data, file.size), file.size};
}

static const char *deliver(void *context, const char *name, Bytes contents)
{
    Maker *maker = context;
    Arena *arena = &maker->rig.arena;
    maker->delivered = (RcFile){arena_format(arena, "%s", name),
                                arena_copy(arena, contents.data, contents.size), contents.size};
    return NULL;
}

void maker_open_files(Maker *maker, const RcFile *files, int count)
{
    *maker = (Maker){0};
    for (int i = 0; i < count; i++)
        store(maker, files[i]);
    maker->frame =
        (RcFrame){ARENA_NEW(&maker->rig.arena, Color, WIDTH * HEIGHT), WIDTH, HEIGHT, WIDTH};
    maker->editor = editor_new((EditorOptions){.host = {maker, .deliver = deliver},
                                               .bundled = on_disk(BUNDLED_FOLDER),
                                               .play = rig_options(&maker->rig, (AppOptions){0})});
    assert_non_null(maker->editor);
    assert_true(editor_open(maker->editor, files, count));
    maker_look(maker, NULL);
}

void maker_open(Maker *maker, const char *folder)
{
    Arena arena = {0};
    const char *path = is_absolute(folder) ? folder : path_join(&arena, BUNDLED_FOLDER, folder);
    FileNames names = folder_list_deep(&arena, on_disk(path), MOST_FILES);
    RcFile *files = ARENA_NEW(&arena, RcFile, names.count);
    int count = 0;
    FOR_EACH (const char *, name, names) {
        const char *file = path_join(&arena, path, *name);
        Bytes contents = is_file(file) ? test_read_file(&arena, file) : (Bytes){0};
        if (contents.data)
            files[count++] = (RcFile){*name, contents.data, contents.size};
    }
    maker_open_files(maker, files, count);
    arena_clear(&arena);
}

void maker_end(Maker *maker)
{
    editor_free(maker->editor);
    rig_end(&maker->rig);
}

void maker_wait(Maker *maker, float seconds)
{
    LIST(DueFile) done = {0};
    Arena scratch = {0};
    editor_update(maker->editor, seconds);
    for (DueFile due; editor_due_file(maker->editor, done.count, &due);) {
        DueFile *slot = LIST_ADD(&scratch, done);
        store(maker, due.file);
        if (slot)
            *slot = (DueFile){{arena_format(&scratch, "%s", due.file.name)}, due.stamp};
    }
    FOR_EACH (const DueFile, due, done)
        editor_stored(maker->editor, due->file.name, due->stamp, NULL);
    arena_clear(&scratch);
}

void maker_look(Maker *maker, const char *name)
{
    const char *folder = getenv("RAYCASTLE_TEST_PICTURES");
    FrameShape shape = editor_fit(maker->editor, (WindowShape){WIDTH, HEIGHT});
    assert_true(shape.width <= WIDTH && shape.height <= HEIGHT);
    RcFrame frame = {maker->frame.pixels, shape.width, shape.height, WIDTH};
    editor_draw(maker->editor, frame, shape.pixel_height);
    RcProblems problems = {0};
    if (folder && name)
        assert_true(png_save_frame(
            arena_format(&maker->rig.arena, "%s/editor-%s.png", folder, name), frame, &problems));
}

void maker_key(Maker *maker, Key key, bool is_down)
{
    editor_input(maker->editor, (Input){INPUT_KEY, key, is_down});
}

void maker_tap(Maker *maker, Key key)
{
    maker_key(maker, key, true);
    maker_key(maker, key, false);
}

void maker_command(Maker *maker, char letter)
{
    maker_key(maker, KEY_CONTROL, true);
    maker_tap(maker, KEY_LETTER(letter));
    maker_key(maker, KEY_CONTROL, false);
}

void maker_type(Maker *maker, const char *text)
{
    editor_input(maker->editor, (Input){INPUT_TEXT, .text = text});
}

void maker_point(Maker *maker, Vec at)
{
    editor_input(maker->editor, (Input){INPUT_POINTER, .x = at.x, .y = at.y});
    maker_wait(maker, 0.02F);
}

void maker_wheel(Maker *maker, Vec at, int notches)
{
    maker_point(maker, at);
    for (int i = 0; i < abs(notches); i++)
        maker_tap(maker, notches > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN);
}

void maker_drag(Maker *maker, Vec from, Vec to)
{
    enum { MOVES = 3 };
    maker_point(maker, from);
    maker_key(maker, KEY_MOUSE_LEFT, true);
    for (int i = 1; i <= MOVES; i++)
        maker_point(maker, vec_along(from, vec_between(from, to), (float)i / MOVES));
    maker_key(maker, KEY_MOUSE_LEFT, false);
    maker_wait(maker, 0.6F); // so that the next is no double click
}

void maker_click(Maker *maker, Vec at)
{
    maker_drag(maker, at, at);
}

void maker_press(Maker *maker, const char *name)
{
    maker_look(maker, NULL);
    Box box = gui_find(&maker->editor->gui, name);
    if (box.width == 0)
        fail_msg("there is no button \"%s\"", name);
    maker_click(maker, box_centre(box));
}

Vec maker_on_plan(Maker *maker, int x, int y)
{
    const PlanView *plan = &maker->editor->workspace->plan;
    Vec at = plan_to_screen(plan, (Vec){(float)x + 0.5F, (float)y + 0.5F});
    assert_true(box_contains(plan->box, at));
    return at;
}

Vec maker_in_3d(Maker *maker, float x, float y, float z)
{
    const Workspace *work = maker->editor->workspace;
    Vec at = {0};
    assert_true(preview_project(work->preview, work->outlook, (Vec3){x, y, z}, &at));
    assert_true(box_contains(work->outlook.box, at));
    return at;
}

void maker_drag_tiles(Maker *maker, int x, int y, int to_x, int to_y)
{
    maker_drag(maker, maker_on_plan(maker, x, y), maker_on_plan(maker, to_x, to_y));
}

void maker_click_tile(Maker *maker, int x, int y)
{
    maker_drag_tiles(maker, x, y, x, y);
}

void maker_choose(Maker *maker, const char *kind, const char *name)
{
    maker_press(maker, kind);
    maker_look(maker, NULL);
    for (int i = 0; i < 20 && gui_find(&maker->editor->gui, name).width == 0; i++) {
        maker_wheel(maker, (Vec){500, 620}, -1);
        maker_look(maker, NULL);
    }
    maker_press(maker, name);
}

const char *maker_text(Maker *maker, const char *name)
{
    Bytes bytes = editor_read(maker->editor, name);
    assert_non_null(bytes.data);
    return arena_string(&maker->rig.arena, (const char *)bytes.data, bytes.size);
}

const char *maker_tile(Maker *maker, int x, int y, int storey)
{
    MapEdit edit;
    assert_true(map_edit_begin(&edit, maker->editor->document));
    return arena_format(&maker->rig.arena, "%s", map_tile(&edit, (Site){x, y, storey})->id.name);
}

RcGame *maker_reopen(Maker *maker, RcProblems *problems)
{
    editor_hurry(maker->editor);
    maker_wait(maker, 1);
    RcParts parts = {.files = maker->stored.items, .file_count = maker->stored.count};
    FOR_EACH (const RcFile, file, maker->stored) {
        if (strcmp(file->name, "game.xml") == 0)
            parts.xml = file->data;
    }
    return rc_game_make(parts, (RcOpenOptions){BUNDLED_FOLDER}, problems);
}
