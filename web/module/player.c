#include "module/player.h"

#include <string.h>

#include "app/input/uses.h"
#include "app/loading.h"
#include "app/shell/state.h"
#include "app/store/game_store.h"
#include "app/store/save.h"
#include "lab/lab.h"
#include "module/bridge.h"
#include "module/cover.h"
#include "module/devices.h"
#include "module/frame.h"
#include "module/layers.h"
#include "module/store.h"

static struct {
    Game *game;
    RcView *view;
    Settings settings;
    Host host;
    App *app;
    bool wants_screenshot; // for which the frame must be in one piece
    int16_t sound[2 * MOST_SOUND_FRAMES];
} player;

// ---- Opening a game ----------------------------------------------------------------------------

EXPORT(void, stop, void)
{
    app_free(player.app);
    player.app = NULL;
}

void player_adopt(Game *game)
{
    page_calls_stop();
    rc_game_close(player.game);
    player.game = game;
    player.host = store_open(game, &player.settings);
    player.host.key_label = key_label;
    player.host.print = console_print;
}

const Game *player_game(void)
{
    return player.game;
}

static AppOptions app_options(bool in_lab, uint32_t seed, RcProblems *problems)
{
    if (!player.view && !(player.view = rc_view_new(NULL, NULL)))
        report_error(problems, in_file(NULL), "out of memory");
    World *world = in_lab ? rc_world_new(player.game, game_first_map(player.game), RC_DEFAULT_SKILL,
                                         seed, problems)
                          : NULL;
    return (AppOptions){.game = player.game,
                        .host = player.host,
                        .settings = &player.settings,
                        .view = player.view,
                        .seed = seed,
                        .skill = RC_DEFAULT_SKILL,
                        .tool = &lab_tool,
                        .is_in_browser = true,
                        .world = world,
                        .opens_tool = world};
}

EXPORT(const RcFrame *, draw_cover, bool in_lab, bool for_fingers, int width)
{
    RcProblems ignored = {0}; // `start` will say why
    AppOptions options = app_options(in_lab, 0, &ignored);
    if (options.view)
        cover_draw(options, for_fingers, width);
    problems_clear(&ignored);
    return frame_finish();
}

// The cover asks this before there is an app.
static bool is_of_use(Verb verb)
{
    const Game *game = player.game;
    const World *world = player.app ? player.app->session.world : NULL;
    switch (verb) {
    case VERB_MAP: return game->allows.automap && player.settings.automap;
    case VERB_REWIND: return game->allows.rewind;
    case VERB_TOOL: return game_allows_lab(game);
    default: return world ? world_has_use_for(world, verb) : game_has_use_for(game, verb);
    }
}

// A line for each verb that is of use: its name, its label if it is one of the game's own, and each
// key as NUMBER=NAME, between tabs.
EXPORT(const char *, bindings, void)
{
    OwnKeys own = own_keys_load(&player.host, player.game);
    Bindings all = bindings_in_game(player.game, &player.settings.bindings, &own, false);
    Writer *text = reply_begin();
    for (Verb verb = 0; verb < VERBS; verb++) {
        if (!is_of_use(verb))
            continue;
        const Key *keys = all.keys[verb];
        const char *own_label = verb < COMMON_VERBS ? "" : verb_label_in(player.game, verb);
        write_format(text, "%s%s\t%.*s", verb ? "\n" : "", verb_name_in(player.game, verb),
                     (int)strcspn(own_label, "\t\n"), own_label);
        for (int i = 0; i < KEYS_PER_VERB && keys[i]; i++) {
            char name[KEY_NAME_SIZE];
            key_name(keys[i], name);
            const char *label = key_label(NULL, keys[i]);
            write_format(text, "\t%d=%s", (int)keys[i], label ? label : name);
        }
    }
    return reply_end();
}

// ---- Playing it: all but `start` need the app that it makes ------------------------------------

EXPORT(const char *, start, bool in_lab, uint32_t seed, int sample_rate)
{
    RcProblems problems = {0};
    page_calls_stop();
    layers_forget();
    AppOptions options = app_options(in_lab, seed, &problems);
    options.sample_rate = sample_rate;
    if (!problems.errors && !(player.app = app_new(options)))
        report_error(&problems, in_file(NULL), "out of memory");
    return reply_errors(&problems);
}

EXPORT(void, input, InputKind kind, bool by_finger, Key key, float amount, float x, float y,
       const char *text)
{
    app_input(player.app, (Input){kind, key, amount, x, y, text, by_finger});
}

// The browser has the last word on this.
EXPORT(void, set_full_screen, bool is_on)
{
    player.settings.full_screen = is_on;
}

EXPORT(int, update, float seconds)
{
    Wishes wishes = app_update(player.app, seconds);
    player.wants_screenshot = wishes.screenshot;
    const Page *page = top_page(player.app);
    bool uses_tab = page->kind != &menu_page || page->takes_any_key;
    bool is_dead = is_playing(player.app) && player.app->session.world->outcome == RC_DIED;
    return wish_bits(wishes) | player.settings.full_screen * WISH_FULL_SCREEN |
           uses_tab * WISH_TAB | (page->kind == &play_page) * WISH_PLAY |
           (is_dead && app_offers(player.app, VERB_REWIND)) * WISH_REWIND;
}

EXPORT(const RcFrame *, draw, int width, int height, float density, int clear_x, int clear_y,
       int clear_width, int clear_height)
{
    Rect clear = {clear_x, clear_y, clear_width, clear_height};
    FrameShape shape = app_fit(player.app, (WindowShape){width, height, density, clear});
    RcFrame frame = frame_sized(shape.width, shape.height);
    Underlay *underlay = layers_begin(frame);
    player.view->underlay = player.wants_screenshot ? NULL : underlay;
    app_draw(player.app, frame, shape.pixel_height);
    player.view->underlay = NULL;
    return layers_finish();
}

EXPORT(void, pace, float interval, float drawing)
{
    app_pace(player.app, interval, drawing);
}

EXPORT(const int16_t *, mix, int frames)
{
    app_mix(player.app, player.sound, min_int(frames, MOST_SOUND_FRAMES));
    return player.sound;
}

// ---- Saves -------------------------------------------------------------------------------------

static bool read_save(Save *save, Bytes file, Arena *arena, RcProblems *problems)
{
    GameStore store = game_store_open(&player.host, player.game);
    Game game = game_store_game_for(&store, file);
    game_store_close(&store);
    return save_read(save, &game, file, NULL, arena, problems);
}

// NULL, or else why it is not one of this game's.
EXPORT(const char *, check_save, const uint8_t *file, size_t size)
{
    Arena scratch = {0};
    RcProblems problems = {0};
    read_save(&(Save){0}, (Bytes){file, size}, &scratch, &problems);
    arena_clear(&scratch);
    return reply_errors(&problems);
}

// Its date, place and name between tabs, or NULL if it is not one of this game's.
EXPORT(const char *, describe_save, const uint8_t *file, size_t size)
{
    Arena scratch = {0};
    RcProblems ignored = {0};
    Save save = {0};
    bool is_ours = read_save(&save, (Bytes){file, size}, &scratch, &ignored);
    write_format(reply_begin(), "%s\t%s\t%s", save.date, save.place, save.name);
    problems_clear(&ignored);
    arena_clear(&scratch);
    return is_ours ? reply_end() : NULL;
}

// For when the page may be about to go.
EXPORT(void, save_in_case, void)
{
    App *app = player.app;
    int saved_time = app->saved_time;
    if (is_playing(app) && app->session.world->outcome == RC_PLAYING)
        saves_store(app, "auto--left.save", "When you left");
    app->saved_time = saved_time; // the next one replaces it, so questions are still due
}

// Has the app keep it and play it, or returns why not.
EXPORT(const char *, import_save, const uint8_t *file, size_t size)
{
    RcProblems problems = {0};
    app_import_save(player.app, (Bytes){file, size}, &problems);
    return reply_errors(&problems);
}
