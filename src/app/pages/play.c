// Live play: commands go to the world tic by tic, and what happens there comes back as sounds,
// messages and screens. No other page steps the session.
#include <math.h>

#include "app/input/uses.h"
#include "app/shell/flow.h"
#include "app/shell/state.h"
#include "app/view/cinema.h"

#define DEATH_TURN 2.0F // degrees a tic

enum { REWIND_SPEED = 2, DEATH_PAUSE = 20, SKIP_AFTER = 35 };

static const ScreenDef dialog_screen = {0};

static void forget_still(App *app, Page *page)
{
    (void)app;
    world_free(page->play.still);
    page->play.still = NULL;
}

// This may cover the page.
static void tell_events(App *app, Page *page)
{
    const World *world = app->session.world;
    app_tell_events(app, world);
    // Screens are pushed last first, so that the player sees them in order.
    for (int i = world->event_count - 1; i >= 0; i--) {
        const Event *event = &world->events[i];
        if (event->kind != EVENT_SCREEN)
            continue;
        if (event->shows_step_before) {
            forget_still(app, page);
            page->play.still = session_recall(&app->session);
        }
        pages_push(app, event->screen, NULL);
    }
}

// Play stands still while there is one.
static bool open_dialog(App *app, Page *page)
{
    bool opens =
        page == top_page(app) && world_dialog(app->session.world, app->session.world->players);
    if (opens)
        pages_push_kind(app, &dialog_page, &dialog_screen);
    return opens;
}

static void take_step(App *app, Page *page, RcCommand command)
{
    bool was_watching = app->session.world->story.cinema.director;
    session_step(&app->session, command);
    if (was_watching && !app->session.world->story.cinema.director)
        player_input_forget(&app->input); // the key that skips a scene must not use anything
    tell_events(app, page);
    open_dialog(app, page);
}

// An answer is given at once, so that the next line follows with no frame between.
static void uncover(App *app, Page *page)
{
    forget_still(app, page);
    map_let_go(app);
    player_input_forget(&app->input);
    sound_hold(&app->sound, false);
    page->play.dying_time = page->play.skipping_time = 0;
    if (app->input.buy)
        take_step(app, page, player_input_purchase(&app->input));
}

static void begin(App *app, Page *page)
{
    // Only a level that starts again after a death has a history already, and it keeps its marks.
    if (!app->session.history.step_count)
        app->automap.marks = (Marks){0};
    app->automap.is_panned = app->map_controls.keys_pan = false;
    app->input.buy = 0;
    uncover(app, page);
    page->play.has_news = true;
}

static void rewind_one_tic(App *app, Page *page)
{
    if (!page->play.is_rewinding)
        sound_stop_effects(&app->sound);
    page->play.is_rewinding = true;
    session_rewind(&app->session, REWIND_SPEED);
    page->play.dying_time = 0;
    page->play.turn = 0;
    player_input_forget(&app->input);
}

// The world stands still while the view turns to the killer.
static void die_one_tic(App *app, Page *page)
{
    const World *world = app->session.world;
    const Pose *pose = &player_actor(world, world->players)->pose;
    Point killer = world->players->hurt_from;
    float east = fixed_to_float(killer.x - pose->at.x),
          north = fixed_to_float(pose->at.y - killer.y);
    float goal = east == 0 && north == 0
                     ? 0
                     : remainderf(atan2f(north, east) / DEGREE - fixed_to_float(pose->angle), 360);
    if (page->play.dying_time++ == 0)
        sound_play(&app->sound, &app->game->sounds.death);
    page->play.turn += clamp_float(goal - page->play.turn, -DEATH_TURN, DEATH_TURN);
    if (fabsf(goal - page->play.turn) < 0.01F && page->play.dying_time > DEATH_PAUSE)
        flow_died(app);
}

static RcCommand next_command(App *app, Page *page)
{
    RcCommand command = player_input_command(&app->input, app->session.world->rules->turn_grain);
    command.buttons = buttons_of_use(app->session.world, command.buttons);
    if (!app_offers(app, VERB_POSSESS))
        command.buttons &= ~RC_POSSESS;
    // It takes a long press, since Use has often only just begun the scene or closed its dialog.
    bool wants_skip = app->session.world->story.cinema.director && command.buttons & RC_USE;
    page->play.skipping_time = wants_skip ? page->play.skipping_time + 1 : 0;
    command.buy = page->play.skipping_time == SKIP_AFTER ? RC_SKIP : 0;
    return command;
}

static void tick(App *app, Page *page)
{
    const World *world = app->session.world;
    map_tick(app);
    if (app_offers(app, VERB_REWIND) && player_input_amount(&app->input, VERB_REWIND) > 0) {
        rewind_one_tic(app, page);
        return;
    }
    page->play.is_rewinding = false;
    if (page->play.has_news) { // what the map gave at the start
        page->play.has_news = false;
        tell_events(app, page);
    } else if (open_dialog(app, page)) {
        return;
    } else if (world->outcome == RC_PLAYING) {
        take_step(app, page, next_command(app, page));
    } else if (world->outcome == RC_DIED) {
        die_one_tic(app, page);
    } else {
        page_leave(page, flow_level_over);
    }
}

// A purchase is one step of one tic, taken at once, so that the shop shows what is left to spend.
static bool serve(App *app, Page *page)
{
    (void)page;
    RcCommand command = player_input_purchase(&app->input);
    if (!command.buy)
        return false;
    session_step(&app->session, command);
    app_tell_events(app, app->session.world);
    if (app->session.world->outcome != RC_PLAYING)
        page_leave(top_page(app), flow_resume);
    return true;
}

static bool is_in_control(const World *world)
{
    return world->outcome == RC_PLAYING && !world->cut_scene;
}

static void press(App *app, Page *page, Press press)
{
    (void)page;
    if (press.key == KEY_ESCAPE || press.key == KEY_PAD_START)
        flow_open_screen(app, "main");
    else if (map_press(app, press) || !app_offers(app, press.verb) ||
             (press.verb == VERB_SAVE && !saves_are_in_time(app)))
        return;
    else if (press.verb >= VERB_SAVE && press.verb <= VERB_HELP)
        flow_open_screen(app, verb_name(press.verb));
    else if (press.verb == VERB_INVENTORY && is_in_control(app->session.world))
        flow_open_screen(app, "inventory");
    else if (press.verb == VERB_PAUSE)
        flow_pause(app);
    else if (press.verb == VERB_TOOL)
        flow_open_tool(app, app->session.world);
}

// Says how far back one can still go.
static void draw_rewind_mark(const App *app, const Canvas *canvas)
{
    enum { WIDTH = 80 };
    HudLayout layout = app_hud_layout(app, canvas, true);
    Canvas print = hud_print_canvas(app->game, &layout);
    Pen pen = {app->game->hud.font, WHITE, ALIGN_CENTRE, true};
    Rect bar = {(print.width - WIDTH) / 2, print.height / 3, WIDTH, 2};
    view_tint(app->options.view, canvas->frame, 0xff3060c0,
              0.15F * (float)app->settings->flashes / 100);
    canvas_text(&print, pen, "<< Rewinding", print.width / 2,
                bar.y - 2 - (pen.font ? pen.font->height : 0));
    canvas_fill(&print, bar, 0xa0000000);
    bar.width = min_int(app->session.history.step_count, REWIND_STEPS) * WIDTH / REWIND_STEPS;
    canvas_fill(&print, bar, WHITE);
}

static void draw_skip_hint(const App *app, const Page *page, const Canvas *canvas)
{
    Sheet sheet = sheet_on(canvas->frame, app->display);
    Hints hints = app_hints(app);
    char buffer[HINTED_TEXT_SIZE];
    const char *text = hints_expand(&hints, "{Hold use} to skip", buffer);
    Vec size = sheet_measure(&sheet, app->game->hud.font, text, sheet.room.width);
    float margin = fmaxf(((float)cinema_bar_height(canvas->frame) - size.y) / 2, 3 * sheet.point);
    Box box = {sheet.room.x + sheet.room.width - size.x,
               (float)canvas->frame.height - size.y - margin, size.x, size.y};
    sheet_write(&sheet, box,
                (Pen){app->game->hud.font, page->play.skipping_time ? WHITE : 0xff909090}, text);
    sheet_fill(&sheet,
               (Box){box.x, box.y + box.height,
                     box.width * fminf((float)page->play.skipping_time / SKIP_AFTER, 1),
                     2 * sheet.point},
               WHITE);
}

static void draw(App *app, Page *page, const Canvas *canvas)
{
    const World *world = page->play.still ? page->play.still : app->session.world;
    bool is_on_top = page == top_page(app), is_dead = world->outcome == RC_DIED;
    Viewpoint viewpoint = {.turn = page->play.turn, .unarmed = is_dead};
    if (is_on_top && world->outcome == RC_PLAYING && !page->play.is_rewinding) {
        viewpoint.lag = 1 - app->phase;
        viewpoint.turns_at_once = !world->cut_scene;
        viewpoint.turn = world->cut_scene ? 0 : app->input.turn;
        viewpoint.pitch = world->cut_scene ? 0 : app->input.pitch;
    }
    app_draw_world(app, world, viewpoint, canvas, true);
    if (is_on_top && page->play.is_rewinding)
        draw_rewind_mark(app, canvas);
    else if (is_on_top && world->story.cinema.director && !world->story.cinema.is_skipped)
        draw_skip_hint(app, page, canvas);
}

const PageKind play_page = {true,  begin,        uncover,        forget_still,
                            press, .tick = tick, .serve = serve, .draw = draw};
