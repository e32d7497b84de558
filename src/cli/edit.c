// raycastle edit.
#include "cli/edit.h"

#include "author/files.h"
#include "cli/edit/keeper.h"
#include "platform/paths.h"

// ---- The editor as something to run -------------------------------------------------------------

static void input(void *editor, Input given)
{
    editor_input(editor, given);
}

static Wishes update(void *editor, float seconds)
{
    return editor_update(editor, seconds);
}

static FrameShape fit(void *editor, WindowShape window)
{
    return editor_fit(editor, window);
}

static void draw(void *editor, RcFrame frame, float pixel_height)
{
    editor_draw(editor, frame, pixel_height);
}

static void mix(void *editor, int16_t *stereo, int frames)
{
    editor_mix(editor, stereo, frames);
}

static void ask_to_quit(void *editor)
{
    editor_ask_to_quit(editor);
}

static void say(void *editor, const char *text)
{
    editor_say(editor, "%s", text);
}

// ---- What it is given ---------------------------------------------------------------------------

static void copy(void *desktop, const char *text)
{
    desktop_copy(desktop, text);
}

static const char *paste(void *desktop)
{
    return desktop_paste(desktop);
}

static void go_back(void *keeper)
{
    editor_ask_to_quit(((Keeper *)keeper)->editor);
}

static Editor *new_editor(Show *show, Keeper *keeper, bool can_go_back)
{
    EditorOptions options = {
        keeper_host(keeper),
        {&show->desktop, copy, paste},
        on_disk(bundled_games_folder()),
        on_disk(web_folder()),
        desktop_app_options(&show->desktop, show_app_options(show, (AppOptions){0})),
        .adds_aids = true};
    options.host.go_back = can_go_back ? go_back : NULL;
    return editor_new(options);
}

// ---- Running it ---------------------------------------------------------------------------------

static void name_window(Show *show, const char *title)
{
    char name[LONGEST_MESSAGE];
    snprintf(name, sizeof name, "%.1000s%sraycastle editor", title ? title : "",
             title ? " - " : "");
    desktop_set_title(&show->desktop, name);
}

static void run(Show *show, Keeper *keeper)
{
    if (!show->options.width)
        window_make_roomy(&show->desktop.window);
    desktop_run(&show->desktop, (Runnable){keeper->editor, input, update, fit, draw, mix,
                                           ask_to_quit, say, .is_for_work = true});
    keeper_turn(keeper, false);
    while (show_turn(show)) {
        keeper_turn(keeper, show->turn.asks);
        FOR_EACH (const char *, path, show->turn.dropped)
            keeper_drop(keeper, *path);
        name_window(show, editor_title(keeper->editor));
    }
    desktop_stop_app(&show->desktop);
}

int show_edit(Show *show, const char *game, bool can_go_back)
{
    RcProblems problems = {0};
    Keeper keeper = {&show->desktop.home, bundled_games_folder()};
    keeper.editor = new_editor(show, &keeper, can_go_back);
    if (!keeper.editor)
        report_error(&problems, in_file(NULL), "out of memory");
    else if (game && can_go_back) // with no terminal to hear of a failure
        keeper_drop(&keeper, game);
    else if (game)
        keeper_open(&keeper, game, &problems);
    int status = print_problems(&problems);
    if (status == STATUS_OK)
        run(show, &keeper);
    keeper_close(&keeper, &problems);
    editor_free(keeper.editor);
    return max_int(status, print_problems(&problems));
}

int command_edit(const Options *options)
{
    RcProblems problems = {0};
    if (options->game && !*options->game)
        return wrong_call("edit needs the name of a folder, or nothing");
    if (options->game)
        keeper_can_open(options->game, bundled_games_folder(), &problems);
    Show show = {*options};
    int status = print_problems(&problems);
    if (status == STATUS_OK && (status = show_open(&show)) == STATUS_OK)
        status = show_edit(&show, options->game, false);
    return max_int(status, show_close(&show));
}
