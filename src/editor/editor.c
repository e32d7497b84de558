// Passes input, time and frames to the screen that shows: the home screen, the workspace, or a game
// that is being tried.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "author/fonts/packaged.h"
#include "author/sound_file.h"
#include "editor/keeping/keeping.h"
#include "editor/keeping/parcel.h"
#include "editor/trial.h"
#include "editor/views/home.h"
#include "editor/views/importer/importer.h"
#include "editor/views/inspector/inspector.h"
#include "editor/views/review.h"
#include "editor/views/tray/tray.h"
#include "editor/workspace/workspace.h"

#define PLAY_KEY KEY_F(5)

// ---- Life ---------------------------------------------------------------------------------------

static Document *open_shelf(Path bundled)
{
    Arena scratch = {0};
    RcProblems ignored = {0}; // the shelf's own problems will show what is missing
    Parcel files = {0};
    parcel_read(&scratch, path_below(&scratch, bundled, "shelf"), &files, &ignored);
    Document *shelf =
        files.count ? document_new(project_new(files.items, files.count), bundled) : NULL;
    problems_clear(&ignored);
    arena_clear(&scratch);
    return shelf;
}

static void lock_sound(Editor *editor, bool locked)
{
    const Host *host = &editor->options.play.host;
    if (host->lock_sound)
        host->lock_sound(host->context, locked);
}

static void set_trial(Editor *editor, Trial *trial)
{
    Trial *old = editor->trial;
    lock_sound(editor, true);
    editor->trial = trial;
    lock_sound(editor, false);
    if (old)
        trial_end(old);
    memset(editor->keys.is_down, 0, sizeof editor->keys.is_down);
    editor->wishes.redraw = true;
}

static void close_views(Editor *editor)
{
    workspace_free(editor->workspace);
    review_free(editor->review);
    inspector_free(editor->inspector);
    importer_free(editor->importer);
    tray_free(editor->tray);
    editor->workspace = NULL;
    editor->review = NULL;
    editor->inspector = NULL;
    editor->importer = NULL;
    editor->tray = NULL;
}

static bool open_views(Editor *editor)
{
    return (editor->tray = tray_new()) && (editor->importer = importer_new()) &&
           (editor->inspector = inspector_new()) && (editor->review = review_new()) &&
           (editor->workspace = workspace_new(editor));
}

void editor_work_on(Editor *editor, Document *document)
{
    set_trial(editor, NULL);
    close_views(editor);
    document_free(editor->document);
    editor->document = document;
    editor->storey = editor->inspected = 0;
    if (document && !editor->shelf)
        editor->shelf = open_shelf(editor->options.bundled);
    if (document && !open_views(editor)) {
        editor_work_on(editor, NULL);
        editor_say(editor, "There is not enough memory to open the project.");
    }
}

Editor *editor_new(EditorOptions options)
{
    Editor *editor = calloc(1, sizeof *editor);
    if (!editor)
        return NULL;
    editor->options = options;
    editor->gui.clipboard = options.clipboard;
    editor->sound = (SoundOutput){mixer_new(options.play.sample_rate), &editor->options.play.host};
    fallback_open(&editor->fallback, packaged_fallback);
    editor_fit(editor, (WindowShape){1280, 720});
    if ((editor->keeping = keeping_new()) && (editor->home = home_screen_new()))
        return editor;
    editor_free(editor);
    return NULL;
}

void editor_free(Editor *editor)
{
    if (!editor)
        return;
    editor_work_on(editor, NULL);
    document_free(editor->shelf);
    home_screen_free(editor->home);
    keeping_free(editor->keeping);
    gui_free(&editor->gui);
    letters_free(&editor->letters);
    mixer_free(editor->sound.mixer);
    arena_clear(&editor->audition);
    free(editor);
}

// ---- Passes -------------------------------------------------------------------------------------

void editor_say(Editor *editor, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->notice, sizeof editor->notice, format, arguments);
    va_end(arguments);
    editor->notice_time = 2.5F + (float)strlen(editor->notice) / 25;
    editor->wishes.redraw = true;
}

static void draw_notice(const Editor *editor, const Ink *ink, Box room)
{
    enum { LEADING = 18 };
    float width =
        fminf(ink_text_width(ink, TYPE_BODY, editor->notice) + 2, fminf(room.width - 64, 620));
    float height = ink_paragraph(ink, (Box){0, 0, width, 0}, (Style){0}, LEADING, editor->notice);
    Box text = {box_centre(room).x - width / 2, room.y + 104, width, height};
    Box card = box_inset(text, -16, -9);
    ink_rounded(ink, card, CORNER, HOVERED);
    ink_outline(ink, card, CORNER, 1, color_with_alpha(BRIGHT, 0.25F));
    ink_paragraph(ink, text, (Style){BRIGHT, TYPE_BODY, TO_CENTRE}, LEADING, editor->notice);
}

static void run_screen(Gui *gui, void *context)
{
    Editor *editor = context;
    if (editor->document)
        workspace_run(editor, gui_box(gui));
    else
        home_screen_run(editor, gui_box(gui));
    if (editor->notice_time > 0)
        draw_notice(editor, &gui->ink, gui_box(gui));
}

// The views go over to the newest game, and then the older ones can go.
static void catch_up(Editor *editor)
{
    if (editor->document) {
        document_settle(editor->document);
        if (document_lost_step(editor->document))
            editor_say(
                editor,
                "That has been taken back, since it was too much for the memory, or for one map.");
        editor->wishes.redraw |= workspace_follow(editor);
        document_tidy(editor->document);
    }
    if (editor->shelf)
        document_tidy(editor->shelf);
}

static void handle(Editor *editor, GuiEvent event)
{
    if (event.kind == GUI_NOTHING)
        return;
    catch_up(editor);
    editor->is_in_pass = true;
    gui_handle(&editor->gui, editor->ink, event, run_screen, editor);
    editor->is_in_pass = false;
    catch_up(editor);
    editor->wishes.redraw = true;
}

void editor_finish_typing(Editor *editor)
{
    if (!editor->is_in_pass && gui_is_typing(&editor->gui))
        handle(editor, keys_event(&editor->keys, GUI_BLUR));
}

// A mouse may report a thousand times a second, and each move of a drag links the game again.
static void handle_move(Editor *editor, GuiEvent move)
{
    if (editor->has_moved)
        handle(editor, move);
    editor->has_moved = false;
}

// ---- Trying the game ----------------------------------------------------------------------------

void editor_play(Editor *editor, bool from_the_beginning)
{
    RcProblems problems = {0};
    Eye eye = workspace_eye(editor);
    sound_stop(&editor->sound);
    editor->notice_time = 0;
    set_trial(editor, trial_start(editor, from_the_beginning ? NULL : &eye, &problems));
    if (editor->trial)
        app_say(trial_app(editor->trial), "F5 goes back to the editor.");
    else
        workspace_refuse(editor, "The game cannot be played yet", &problems);
    problems_clear(&problems);
}

static void stop_playing(Editor *editor)
{
    Eye eye = {0};
    const char *map = trial_whereabouts(editor->trial, &eye);
    workspace_come_back(editor, map, eye);
    set_trial(editor, NULL);
}

void editor_audition_bytes(Editor *editor, const char *name, Bytes file)
{
    RcProblems problems = {0};
    sound_stop(&editor->sound);
    arena_clear(&editor->audition);
    Sound *sound = file.data ? ARENA_NEW(&editor->audition, Sound, 1) : NULL;
    if (sound && sound_file_read(file, name, &editor->audition, sound, &problems))
        sound_play(&editor->sound, &(Sounds){&(SoundDef){{name}, sound, FIXED_ONE}, 1});
    else if (problems.list.count)
        editor_say(editor, "%s cannot be played: %s.", name, problems.list.items->message);
    problems_clear(&problems);
}

void editor_audition(Editor *editor, const Document *document, const char *name)
{
    const ProjectFile *file = name ? project_find(document_project(document), name) : NULL;
    editor_audition_bytes(editor, name, file ? file->contents : (Bytes){0});
}

// ---- Input, time, frames and sound --------------------------------------------------------------

void editor_input(Editor *editor, Input input)
{
    editor->idle = 0;
    if (editor->trial && input.kind == INPUT_KEY && input.key == PLAY_KEY) {
        if (input.amount > 0)
            stop_playing(editor);
    } else if (editor->trial) {
        app_input(trial_app(editor->trial), input);
    } else {
        GuiEvent move = keys_event(&editor->keys, GUI_MOVE);
        GuiEvent event =
            keys_take(&editor->keys, input, &editor->options.play.host, editor->ink.scale);
        if (event.kind == GUI_MOVE) {
            editor->has_moved = true;
            return;
        }
        handle_move(editor, move);
        handle(editor, event);
    }
}

static void update_screen(Editor *editor, float seconds)
{
    handle_move(editor, keys_event(&editor->keys, GUI_MOVE));
    handle(editor, keys_pass_time(&editor->keys, seconds, &editor->options.play.host));
    catch_up(editor);
    bool had_notice = editor->notice_time > 0;
    editor->notice_time = fmaxf(editor->notice_time - seconds, 0);
    editor->idle += seconds;
    editor->wishes.redraw |= had_notice && editor->notice_time == 0;
    editor->wishes.redraw |= gui_pass_time(&editor->gui, seconds);
    editor->wishes.text = gui_is_typing(&editor->gui);
    if (!editor->document || editor->trial)
        return;
    editor->wishes.redraw |= workspace_update(editor, seconds);
    editor->wishes.redraw |= review_update(editor, editor->idle);
    editor->wishes.redraw |= importer_is_moving(editor);
}

Wishes editor_update(Editor *editor, float seconds)
{
    Wishes played = editor->trial ? app_update(trial_app(editor->trial), seconds) : (Wishes){0};
    if (played.quit)
        stop_playing(editor);
    if (!editor->trial)
        update_screen(editor, seconds);
    editor->wishes.redraw |= keeping_update(editor, seconds);
    if (editor->trial && editor->wishes.asks)
        stop_playing(editor);
    Wishes wishes = editor->wishes;
    editor->wishes = (Wishes){0};
    wishes.bare = true;
    if (editor->trial) {
        wishes.redraw |= played.redraw;
        wishes.mouse = played.mouse;
        wishes.text = played.text;
        wishes.screenshot = played.screenshot;
    }
    return wishes;
}

// Everything grows on a very large screen, and shrinks a little to fit a small one.
static float scale_for(WindowShape window)
{
    float density = window.density > 0 ? window.density : 1;
    float width = (float)window.width / density, height = (float)window.height / density;
    float growth = floorf(4 * fminf(width / 1600, height / 900)) / 4;
    float shrinking =
        clamp_float(fminf(width / 1100, height / 640), 0.8F / fminf(density, 1.5F), 1);
    return density * (growth > 1 ? growth : shrinking);
}

FrameShape editor_fit(Editor *editor, WindowShape window)
{
    if (editor->trial)
        return app_fit(trial_app(editor->trial), window);
    RcFrame frame = {NULL, max_int(window.width, 1), max_int(window.height, 1)};
    editor->ink = (Ink){frame, {0}, scale_for(window), &editor->letters, &editor->fallback};
    return (FrameShape){frame.width, frame.height, 1};
}

void editor_draw(Editor *editor, RcFrame frame, float pixel_height)
{
    if (editor->trial) {
        app_draw(trial_app(editor->trial), frame, pixel_height);
        return;
    }
    Ink ink = editor->ink;
    ink.frame = frame;
    ink.clip = (Rect){0, 0, frame.width, frame.height};
    catch_up(editor);
    gui_draw(&editor->gui, ink, run_screen, editor);
}

void editor_mix(Editor *editor, int16_t *stereo, int frames)
{
    if (editor->trial)
        app_mix(trial_app(editor->trial), stereo, frames);
    else if (editor->sound.mixer)
        mixer_render(editor->sound.mixer, stereo, frames);
    else
        memset(stereo, 0, sizeof *stereo * 2 * frames);
}

const RcProblems *editor_problems(const Editor *editor)
{
    static const RcProblems none;
    return editor->document ? review_problems(editor) : &none;
}
