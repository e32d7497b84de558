#include "support/rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/pages/rows.h"
#include "author/png.h"
#include "lab/lab.h"

enum { PATIENCE = 60 * TICS_PER_SECOND };

StoredFile *rig_file(Rig *rig, const char *ending)
{
    FOR_EACH (StoredFile, file, rig->files) {
        size_t length = strlen(file->name);
        if (length >= strlen(ending) && strcmp(file->name + length - strlen(ending), ending) == 0)
            return file;
    }
    return NULL;
}

static bool read_stored(void *rig, const char *name, Arena *arena, Bytes *contents,
                        RcProblems *problems)
{
    (void)problems;
    const StoredFile *file = rig_file(rig, name);
    if (file)
        *contents = (Bytes){arena_copy(arena, file->contents.data, file->contents.size),
                            file->contents.size};
    return file;
}

static bool write_stored(void *context, const char *name, Bytes contents, RcProblems *problems)
{
    Rig *rig = context;
    if (rig->disk_is_full)
        return report_error(problems, in_file(name), "the disk is full");
    StoredFile *file =
        rig_file(rig, name) ? rig_file(rig, name) : LIST_ADD(&rig->arena, rig->files);
    assert_non_null(file);
    if (file)
        *file =
            (StoredFile){arena_format(&rig->arena, "%s", name),
                         {arena_copy(&rig->arena, contents.data, contents.size), contents.size}};
    return true;
}

static bool remove_stored(void *context, const char *name, RcProblems *problems)
{
    Rig *rig = context;
    StoredFile *file = rig_file(rig, name);
    if (file)
        *file = rig->files.items[--rig->files.count];
    return file || report_error(problems, in_file(name), "it is not there");
}

static StoredNames list_stored(void *context, const char *folder, Arena *arena)
{
    StoredNames names = {0};
    FOR_EACH (const StoredFile, file, ((Rig *)context)->files) {
        bool is_inside =
            strncmp(file->name, folder, strlen(folder)) == 0 && file->name[strlen(folder)] == '/';
        const char **slot = is_inside ? LIST_ADD(arena, names) : NULL;
        const char *rest = slot ? file->name + strlen(folder) + 1 : NULL;
        if (slot)
            *slot = arena_string(arena, rest, strcspn(rest, "/"));
    }
    return names;
}

static bool keep_settings(void *rig, RcProblems *problems)
{
    (void)problems;
    return ++((Rig *)rig)->settings_kept;
}

static void tell_date(void *context, char text[DATE_SIZE])
{
    unsigned seconds = ++((Rig *)context)->seconds;
    snprintf(text, DATE_SIZE, "1992-05-05 12:%02u:%02u", seconds / 60 % 60, seconds % 60);
}

AppOptions rig_options(Rig *rig, AppOptions options)
{
    if (!rig->view) {
        rig->settings = settings_default();
        rig->view = rc_view_new(NULL, NULL);
    }
    options.host = (Host){rig,         read_stored,   write_stored, remove_stored,
                          list_stored, keep_settings, tell_date};
    options.settings = &rig->settings;
    options.view = rig->view;
    options.sample_rate = RIG_RATE;
    options.skill = 2;
    options.tool = &lab_tool;
    return options;
}

void rig_start(Rig *rig, AppOptions options)
{
    app_free(rig->app);
    rig->app = app_new(rig_options(rig, options));
    assert_non_null(rig->app);
}

void rig_play(Rig *rig, const RcGame *game, int map)
{
    rig_start(rig, (AppOptions){game, .world = test_start(game, map)});
    rig_wait(rig, 1);
}

void rig_end(Rig *rig)
{
    app_free(rig->app);
    rc_view_free(rig->view);
    arena_clear(&rig->arena);
    *rig = (Rig){0};
}

void rig_pass_tic(Rig *rig)
{
    rig->app->phase = 0.5F; // so that rounding neither adds a tic nor loses one
    rig->wishes = app_update(rig->app, 1.0F / TICS_PER_SECOND);
}

void rig_wait(Rig *rig, int tics)
{
    for (int i = 0; i < tics; i++)
        (rig->pass_tic ? rig->pass_tic : rig_pass_tic)(rig);
}

void rig_key(Rig *rig, Key key, float amount)
{
    app_input(rig->app, (Input){INPUT_KEY, key, amount});
}

void rig_hold(Rig *rig, Key key, int tics)
{
    rig_key(rig, key, 1);
    rig_wait(rig, tics);
    rig_key(rig, key, 0);
}

void rig_tap(Rig *rig, Key key)
{
    rig_hold(rig, key, 0);
    rig_wait(rig, 1);
}

void rig_type(Rig *rig, const char *text)
{
    app_input(rig->app, (Input){INPUT_TEXT, .text = text});
}

const char *rig_screen(Rig *rig)
{
    const Page *page = top_page(rig->app);
    return page->kind == &play_page     ? "play"
           : page->kind == &viewer_page ? "viewer"
                                        : page->def->id.name;
}

void rig_wait_for(Rig *rig, const char *screen)
{
    for (int tic = 0;; tic++, rig_wait(rig, 1)) {
        const Page *page = top_page(rig->app);
        if (strcmp(rig_screen(rig), screen) == 0 && !page->exit &&
            page->time > max_int(page->veil.tics, page->def->fizzle) + 10)
            return;
        if (tic == PATIENCE)
            fail_msg("waited for \"%s\", but \"%s\" shows", screen, rig_screen(rig));
    }
}

void rig_select(Rig *rig, const char *label)
{
    const Page *page = top_page(rig->app);
    assert_ptr_equal(page->kind, &menu_page);
    for (int left = rows_count(rig->app, page); left > 0; left--, rig_tap(rig, KEY_DOWN)) {
        if (strncmp(row_at(rig->app, page, page->menu.cursor).label, label, strlen(label)) == 0)
            return;
    }
    fail_msg("\"%s\" has no row \"%s\"", rig_screen(rig), label);
}

void rig_choose(Rig *rig, const char *label)
{
    rig_select(rig, label);
    rig_tap(rig, KEY_ENTER);
}

void rig_agree(Rig *rig)
{
    assert_true(rig->app->question.is_open);
    rig_tap(rig, KEY_LETTER('y'));
}

bool rig_says(const Rig *rig, const char *text)
{
    for (int i = 0; i < rig->app->notices.count; i++) {
        if (strstr(rig->app->notices.lines[i].text, text))
            return true;
    }
    return false;
}

World *rig_world(Rig *rig)
{
    return rig->app->session.world;
}

RcFrame rig_draw(Rig *rig, int width, int height)
{
    FrameShape shape = app_fit(rig->app, (WindowShape){width, height});
    RcFrame frame = {ARENA_NEW(&rig->arena, Color, shape.width * shape.height), shape.width,
                     shape.height, shape.width};
    app_draw(rig->app, frame, shape.pixel_height);
    return frame;
}

void rig_look(Rig *rig, const char *name)
{
    const char *folder = getenv("RAYCASTLE_TEST_PICTURES");
    int height = folder ? 480 : 240;
    for (int wide = 0; wide < 2; wide++) {
        RcFrame frame = rig_draw(rig, wide ? height * 16 / 9 : height * 4 / 3, height);
        for (int i = 0; i < frame.width * frame.height; i++)
            assert_true(frame.pixels[i] >= OPAQUE);
        if (folder)
            png_save_frame(
                arena_format(&rig->arena, "%s/%s-%s.png", folder, name, wide ? "wide" : "narrow"),
                frame, &(RcProblems){0});
    }
}
