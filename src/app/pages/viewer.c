// The replay viewer: pause, speed, single steps, and a bar to seek along.
#include <stdio.h>
#include <string.h>

#include "app/pages/dialog_view.h"
#include "app/shell/flow.h"
#include "app/shell/state.h"

enum { USUAL_SPEED = 3, JUMP_TICS = 5 * TICS_PER_SECOND, HIDE_AFTER = 3 * TICS_PER_SECOND };

static const struct {
    float factor;
    const char *label;
} speeds[] = {{0.125F, "1/8"}, {0.25F, "1/4"}, {0.5F, "1/2"}, {1, "1"},
              {2, "2"},        {4, "4"},       {8, "8"}};

static const Rect panel = {10, 4, 300, 36}, bar = {16, 20, 288, 4};

static void begin(App *app, Page *page)
{
    page->viewer.playback.replay = app->options.replay;
    page->viewer.length = replay_measure(app->options.replay);
    page->viewer.speed = USUAL_SPEED;
}

static void seek(App *app, Page *page, int step)
{
    RcProblems problems = {0};
    Playback *playback = &page->viewer.playback;
    rc_replay_seek(playback->replay, clamp_int(step, 0, page->viewer.length), &problems);
    app_complain(app, "The replay cannot go on", &problems);
    *playback = (Playback){playback->replay};
    sound_stop_effects(&app->sound);
    app->wishes.redraw = true;
}

static void set_paused(App *app, Page *page, bool paused)
{
    page->viewer.is_paused = paused;
    page->viewer.playback = (Playback){app->options.replay};
    sound_hold(&app->sound, paused);
    app->wishes.redraw = true;
}

static int tics_a_step(const RcReplay *replay)
{
    return replay->recording.step_count ? replay->recording.steps->tics : 1;
}

static void point(App *app, Page *page)
{
    page->viewer.idle = 0;
    if (app->input.down[KEY_MOUSE_LEFT] && page->viewer.is_dragging)
        seek(app, page, (int)((int64_t)(app->pointer.x - bar.x) * page->viewer.length / bar.width));
}

static void press(App *app, Page *page, Press press)
{
    int at = rc_replay_position(app->options.replay),
        jump = JUMP_TICS / tics_a_step(app->options.replay);
    int single = (press.key == KEY_PERIOD || press.nav == NAV_PAGE_DOWN) -
                 (press.key == KEY_COMMA || press.nav == NAV_PAGE_UP);
    page->viewer.idle = 0;
    page->viewer.is_dragging =
        press.key == KEY_MOUSE_LEFT && app->pointer.y < panel.y + panel.height;
    if (page->viewer.is_dragging) {
        point(app, page);
    } else if (single) {
        set_paused(app, page, true);
        seek(app, page, at + single);
    } else if (press.nav == NAV_CHOOSE || press.verb == VERB_PAUSE) {
        if (at == page->viewer.length)
            seek(app, page, 0);
        set_paused(app, page, !page->viewer.is_paused);
    } else if (press.nav == NAV_LEFT || press.nav == NAV_RIGHT) {
        seek(app, page, press.nav == NAV_LEFT ? at - jump : at + jump);
    } else if (press.key == KEY_HOME || press.key == KEY_END) {
        seek(app, page, press.key == KEY_HOME ? 0 : page->viewer.length);
    } else if (press.nav == NAV_UP || press.nav == NAV_DOWN) {
        page->viewer.speed =
            clamp_int(page->viewer.speed + (press.nav == NAV_UP ? 1 : -1), 0, COUNT_OF(speeds) - 1);
    } else if (press.verb == VERB_TOOL) {
        flow_open_tool(app, rc_replay_world(app->options.replay));
    } else if (press.verb == VERB_MAP) {
        app_change_map(app);
    } else if (press.nav == NAV_BACK) {
        flow_quit(app);
    }
}

static const Dialog *dialog_shown(const App *app)
{
    const World *world = rc_replay_world(app->options.replay);
    return world_dialog(world, world->players);
}

// A dialog takes no time in a replay, so at the usual speed or less the viewer gives it some.
static bool is_reading(const App *app, Page *page)
{
    const Dialog *dialog = page->viewer.speed <= USUAL_SPEED ? dialog_shown(app) : NULL;
    bool reads =
        dialog && page->viewer.reading_time < TICS_PER_SECOND + 3 * (int)strlen(dialog->text);
    page->viewer.reading_time = reads ? page->viewer.reading_time + 1 : 0;
    return reads;
}

static void tick(App *app, Page *page)
{
    if (page->viewer.is_paused)
        return;
    RcProblems problems = {0};
    page->viewer.idle = min_int(page->viewer.idle + 1, HIDE_AFTER);
    if (is_reading(app, page))
        return;
    if (!playback_tick(&page->viewer.playback, speeds[page->viewer.speed].factor, &app->sound,
                       &problems)) {
        page->viewer.is_paused = true; // but its last sounds ring out
        sound_music(&app->sound, NULL);
        app->wishes.redraw = true;
    }
    app_complain(app, "The replay cannot go on", &problems);
}

static void draw_panel(const App *app, const Page *page, const Canvas *canvas)
{
    const RcReplay *replay = app->options.replay;
    int at = rc_replay_position(replay), length = page->viewer.length;
    int now = (int)((int64_t)at * tics_a_step(replay) / TICS_PER_SECOND),
        all = (int)((int64_t)length * tics_a_step(replay) / TICS_PER_SECOND);
    int done = (int)((int64_t)at * bar.width / max_int(length, 1));
    const FontDef *small = GAME_FIND(app->game->fonts, "standard");
    Pen pen = {small ? small->font : NULL, WHITE};
    char text[96];
    canvas_fill(canvas, panel, 0xb0000000);
    snprintf(text, sizeof text, "%s  x%s",
             at == length             ? "The end"
             : page->viewer.is_paused ? "Paused"
                                      : "Playing",
             speeds[page->viewer.speed].label);
    canvas_text(canvas, pen, text, bar.x, panel.y + 3);
    snprintf(text, sizeof text, "step %d   %d:%02d / %d:%02d", at, now / 60, now % 60, all / 60,
             all % 60);
    canvas_text(canvas, (Pen){pen.font, WHITE, ALIGN_RIGHT}, text, bar.x + bar.width, panel.y + 3);
    canvas_fill(canvas, bar, 0xff505050);
    canvas_fill(canvas, (Rect){bar.x, bar.y, done, bar.height}, 0xffffc870);
    canvas_fill(canvas, (Rect){bar.x + done - 1, bar.y - 1, 2, bar.height + 2}, WHITE);
    canvas_text(canvas, (Pen){pen.font, 0xffb0b0b0, ALIGN_CENTRE},
                app->device == DEVICE_PAD
                    ? "A pause   D-pad seek, speed   LB RB step   B quit"
                    : "Space pause   Arrows seek, speed   , . step   Esc quit",
                bar.x + bar.width / 2, bar.y + 7);
}

static void draw(App *app, Page *page, const Canvas *canvas)
{
    app_draw_world(app, rc_replay_world(app->options.replay),
                   playback_viewpoint(&page->viewer.playback, app->phase), canvas, true);
    Sheet sheet = sheet_on(canvas->frame, app->display);
    if (dialog_shown(app) && page == top_page(app))
        dialog_draw(app, &sheet, dialog_shown(app), &(DialogState){.cursor = -1}, &(Buttons){0});
    if (page->viewer.is_paused || page->viewer.idle < HIDE_AFTER)
        draw_panel(app, page, canvas);
}

const PageKind viewer_page = {true,           begin,        .press = press,
                              .point = point, .tick = tick, .draw = draw};
