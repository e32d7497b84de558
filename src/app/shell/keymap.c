#include "app/shell/keymap.h"

#include <string.h>

#include "app/shell/state.h"
#include "app/store/game_store.h"

#define FILE_NAME "keys.txt"

static OwnKeys read_own_keys(GameStore *store)
{
    RcProblems ignored = {0}; // the usual keys do for a file that cannot be read
    Bytes text = {0};
    game_store_read(store, FILE_NAME, &store->arena, &text, &ignored);
    problems_clear(&ignored);
    return own_keys_read(store->game, text);
}

OwnKeys own_keys_load(const Host *host, const Game *game)
{
    if (!game_has_own_verbs(game))
        return (OwnKeys){0};
    GameStore store = game_store_open(host, game);
    OwnKeys own = read_own_keys(&store);
    game_store_close(&store);
    return own;
}

static void write_own_keys(App *app, GameStore *store, const OwnKeys *own)
{
    RcProblems problems = {0};
    Writer text = {0};
    own_keys_write(app->game, own, &text);
    if (!text.failed)
        game_store_write(store, FILE_NAME, writer_bytes(&text), &problems);
    writer_free(&text);
    app_complain(app, "The keys were not saved", &problems);
}

void keymap_refresh(App *app)
{
    bool map_first = app->depth && top_page(app)->kind == &play_page && map_shown(app) == MAP_FULL;
    app->bindings =
        bindings_in_game(app->game, &app->settings->bindings, &app->own_keys, map_first);
}

static void change(Bindings *bindings, Verb verb, Key key)
{
    if (key)
        bindings_add(bindings, verb, key);
    else
        bindings_clear(bindings, verb);
}

// Only what has changed is stored, over what another window may have stored meanwhile.
void keymap_change(App *app, Verb verb, Key key)
{
    Bindings before = app->bindings, now = before;
    change(&now, verb, key);
    own_keys_take_changes(&app->own_keys, &before, &now);
    if (game_has_own_verbs(app->game)) {
        GameStore store = game_store_open(&app->options.host, app->game);
        OwnKeys stored = read_own_keys(&store);
        own_keys_take_changes(&stored, &before, &now);
        write_own_keys(app, &store, &stored);
        game_store_close(&store);
    }
    if (verb < COMMON_VERBS)
        change(&app->settings->bindings, verb, key);
    app_change_settings(app);
}

void keymap_use_preset(App *app, Preset preset)
{
    app->own_keys = (OwnKeys){0};
    if (game_has_own_verbs(app->game)) {
        GameStore store = game_store_open(&app->options.host, app->game);
        write_own_keys(app, &store, &app->own_keys);
        game_store_close(&store);
    }
    settings_use_preset(app->settings, preset);
    app_change_settings(app);
}
