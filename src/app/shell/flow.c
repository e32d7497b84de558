#include "app/shell/flow.h"

#include <string.h>

#include "app/loading.h"
#include "app/shell/state.h"
#include "rules/campaign.h"
#include "rules/inventory.h"

static const ScreenDef play_screen = {.fade_out = 30, .fade_color = OPAQUE};

// Shows the screen in place of all pages.
static void show(App *app, const ScreenDef *screen, Then *then)
{
    pages_clear(app);
    pages_push(app, screen, then);
}

// There is always a page, even if a game has made `main` abstract.
static void show_main_menu(App *app)
{
    static const ScreenDef blank = {.background = OPAQUE};
    const ScreenDef *menu = screen_named(app, "main");
    show(app, menu ? menu : &blank, menu ? NULL : flow_new_game);
}

void flow_start(App *app)
{
    if (screen_named(app, "start"))
        show(app, screen_named(app, "start"), flow_title);
    else if (screen_named(app, "title"))
        flow_title(app);
    else
        flow_new_game(app);
}

void flow_title(App *app)
{
    pages_clear(app);
    session_end(&app->session);
    sound_stop_effects(&app->sound);
    show(app, screen_named(app, "title"), show_main_menu);
}

static void begin(App *app, World *world, bool continues)
{
    pages_clear(app);
    playback_close(&app->demo);
    sound_stop(&app->sound);
    session_begin(&app->session, world, continues);
    app->saved_time = continues ? -1 : world->time;
    pages_push_kind(app, &play_page, &play_screen);
}

void flow_play(App *app, World *world)
{
    begin(app, world, false);
}

void flow_play_level(App *app, World *world)
{
    flow_play(app, world);
    saves_store_automatic(app);
}

static World *next_world(App *app)
{
    RcProblems problems = {0};
    World *world = campaign_continue(app->session.world, &problems);
    app_complain(app, "The level cannot start", &problems);
    if (!world)
        flow_title(app);
    return world;
}

static void load_level(App *app, World *world)
{
    flow_play_level(app, world);
    pages_push(app, screen_named(app, "loading"), NULL);
}

static void start_chosen_game(App *app)
{
    const MapDef *map =
        app->chosen_map ? app->chosen_map : &app->game->maps.items[game_first_map(app->game)];
    RcProblems problems = {0};
    World *world = campaign_start(app->game, (NewGame){map, app->chosen_skill, app->options.seed++},
                                  &problems);
    app_complain(app, "The level cannot start", &problems);
    if (world)
        load_level(app, world);
    else
        flow_title(app);
}

void flow_new_game(App *app)
{
    pages_clear(app);
    session_end(&app->session);
    if (!app->game->maps.count)
        show_main_menu(app);
    else
        show(app, screen_named(app, "intro"), start_chosen_game);
}

static void offer_high_score(App *app)
{
    const World *world = app->session.world;
    const ScreenDef *table = screen_named(app, "scores");
    Score score = {"",
                   world->map->episode,
                   world->map->level,
                   counter_value(world, world->players, COUNTER_SCORE),
                   world->outcome != RC_DIED,
                   app->session.rewound,
                   world->players->cheats.were_used};
    if (table) {
        high_scores_read(app);
        app->new_score = scores_add(&app->scores, &score);
    }
    show(app, table, flow_title);
}

static void after_tally(App *app)
{
    const World *ended = app->session.world;
    if (!campaign_next_map(ended)) {
        show(app, ended->map->ending, offer_high_score);
        return;
    }
    World *world = next_world(app);
    if (world)
        load_level(app, world);
}

void flow_level_over(App *app)
{
    World *ended = app->session.world;
    if (ended->outcome == RC_WARPED && campaign_next_map(ended)) {
        World *world = next_world(app);
        if (world)
            flow_play_level(app, world);
    } else if (ended->outcome == RC_VICTORIOUS) {
        after_tally(app);
    } else {
        campaign_score(ended);
        show(app, ended->map->tally, after_tally);
    }
}

// The screens of a death lie over play, so that it can still be rewound.
static void after_death(App *app)
{
    if (!campaign_next_map(app->session.world)) {
        pages_push(app, screen_named(app, "game-over"), offer_high_score);
        return;
    }
    World *world = next_world(app);
    const ScreenDef *last = top_page(app)->def;
    if (!world)
        return;
    begin(app, world, true);
    top_page(app)->veil = veil_after(last);
}

void flow_died(App *app)
{
    pages_push(app, screen_named(app, "death"), after_death);
}

void flow_undo_death(App *app, bool holds)
{
    pages_return_to_bottom(app);
    app->pages->play.turn = 0;
    if (!holds)
        session_rewind(&app->session, 5 * TICS_PER_SECOND);
}

bool flow_has_unsaved_play(const App *app)
{
    return !app->options.is_trial && app->session.world &&
           app->session.world->time != app->saved_time;
}

void flow_open_screen(App *app, const char *name)
{
    const ScreenDef *screen = screen_named(app, name);
    if (!screen && strcmp(name, "help") == 0) // packs of release 1 have none
        screen = screen_named(app, "bindings");
    for (const Page *page = app->pages; page <= top_page(app); page++) {
        if (page->def == screen)
            return;
    }
    sound_stop_effects(&app->sound);
    pages_push(app, screen, NULL);
}

void flow_open_tool(App *app, World *world)
{
    if (app->options.tool)
        app->options.tool->open(app, world);
}

void flow_pause(App *app)
{
    sound_hold(&app->sound, screen_named(app, "paused"));
    pages_push(app, screen_named(app, "paused"), NULL);
}

void flow_resume(App *app)
{
    if (is_playing(app))
        pages_return_to_bottom(app);
    else
        flow_title(app);
}

void flow_quit(App *app)
{
    app->wishes.quit = true;
}
