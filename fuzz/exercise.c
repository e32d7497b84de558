#include "exercise.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/replay.h"
#include "app/shell/flow.h"
#include "rules/campaign.h"
#include "rules/free/autopilot.h"
#include "rules/free/survey.h"
#include "script/scripts.h"
#include "support/fidget.h"
#include "support/rig.h"
#include "world/snapshot.h"

enum { WIDTH = 56, HEIGHT = 32, LONG_STEPS = 40, PILOT_STEPS = 8, MOST_SCREENS = 12 };

static void show(Rig *rig)
{
    int16_t stereo[2 * 64];
    rig_draw(rig, WIDTH, HEIGHT);
    app_mix(rig->app, stereo, COUNT_OF(stereo) / 2);
}

static void tap_each(Rig *rig, const Key *keys)
{
    for (; *keys; keys++)
        rig_tap(rig, *keys);
    show(rig);
}

// A game whose actors breed without end is only slow, and would take all of the fuzzer's time.
static bool is_overrun(const World *world)
{
    return world->actors.order.count > 150;
}

static int request_at(const World *world, int step)
{
    if (step % 8 == 0)
        return step / 8;
    if (world->story.dialogs.count && step % 2)
        return RC_ANSWER + (world->story.dialogs.items->digits ? 142 : 1);
    return step == 10 ? RC_SKIP : step % 3 ? 0 : RC_ITEM + BUILT_IN_COUNTERS + step / 3 % 6;
}

static void hurry(World *world)
{
    for (int i = 0; i < LONG_STEPS && !is_overrun(world); i++) {
        RcCommand commands[MAX_PLAYERS] = {fidget(1, 5 * i)};
        commands->buttons |= (i % 4 ? RC_FIRE : RC_USE) | (i % 10 == 9 ? RC_NEXT_WEAPON : 0);
        commands->buttons |= i % 9 == 8 ? RC_RELOAD | RC_FIRST_ACTION << i / 18 : 0;
        commands->buy = request_at(world, i);
        world_step(world, commands, RC_MAX_TICS);
    }
}

// Whatever play leads to must load again.
static void check_that_it_can_be_saved(World *world)
{
    Writer snapshot = {0};
    RcProblems problems = {0};
    snapshot_write(world, &snapshot);
    World *copy = snapshot_read(world->game, writer_bytes(&snapshot), "its own save", &problems);
    if (!copy) {
        fputs(test_problem_text(&problems.arena, &problems), stderr);
        abort();
    }
    world_free(copy);
    writer_free(&snapshot);
    problems_clear(&problems);
}

static void let_the_autopilot_try(World *world)
{
    Autopilot *pilot = names_match(world->game->rules->name, "free") ? autopilot_new(world) : NULL;
    for (int i = 0; pilot && i < PILOT_STEPS; i++)
        world_step(world, (RcCommand[MAX_PLAYERS]){autopilot_command(pilot, world)}, 1);
    autopilot_free(pilot);
}

static void play(Rig *rig, World *world, bool is_new)
{
    flow_play(rig->app, world);
    rig->app->map_mode = MAP_CORNER;
    show(rig);
    hurry(world);
    if (is_new)
        check_that_it_can_be_saved(world);
    if (is_overrun(world)) {
        flow_title(rig->app);
        return;
    }
    let_the_autopilot_try(world);
    RcProblems ignored = {0};
    if (world->outcome != RC_PLAYING && campaign_next_map(world))
        world_free(campaign_continue(world, &ignored));
    problems_clear(&ignored);
    rig_hold(rig, KEY_MOUSE_LEFT, 3);
    tap_each(rig, (Key[]){KEY_LETTER('e'), KEY_TAB, KEY_LETTER('r'), KEY_NONE});
}

static void visit(Rig *rig, const ScreenDef *screen)
{
    if (!screen)
        return;
    pages_return_to_bottom(rig->app);
    pages_push(rig->app, screen, NULL);
    rig_wait(rig, 3);
    tap_each(rig, (Key[]){KEY_DOWN, KEY_RIGHT, KEY_NONE});
    rig_tap(rig, KEY_ENTER);
}

static void tour(Rig *rig, const Game *game)
{
    RcProblems ignored = {0};
    World *world = rc_world_new(game, 0, 2, 1, &ignored);
    if (world) {
        scripts_check(game, &ignored);
        survey_map(game, game->maps.items, &ignored);
        play(rig, world, true);
    }
    problems_clear(&ignored);
    int left = MOST_SCREENS;
    FOR_EACH (const ScreenDef, screen, game->screens) {
        if (!*screen->id.node->root && left-- > 0) // the standard ones are always the same
            visit(rig, screen);
    }
}

static void listen(const Sound *sound)
{
    int16_t stereo[2 * 512];
    Mixer *mixer = mixer_new(RIG_RATE);
    mixer_play_at(mixer, sound, 1, 1, 1);
    mixer_play_music(mixer, sound, 1);
    mixer_render(mixer, stereo, COUNT_OF(stereo) / 2);
    mixer_free(mixer);
}

static void listen_to_the_original(const Game *game)
{
    int left = 4;
    FOR_EACH (Asset *const, asset, game->pack.assets.list) {
        const Sound *sound = &(*asset)->sound;
        if ((*asset)->kind == ASSET_SOUND && (*asset)->group && left-- > 0)
            listen(sound);
    }
}

void exercise(Loaded *loaded)
{
    if (loaded->sound)
        listen(loaded->sound);
    if (!loaded->game)
        return;
    Rig rig = {.view = rc_view_new(NULL, NULL)};
    rig.settings = loaded->settings ? *loaded->settings : settings_default();
    rig_start(&rig, (AppOptions){loaded->game, .replay = loaded->replay});
    if (loaded->replay) {
        rig_wait(&rig, 8);
        tap_each(&rig, (Key[]){KEY_RIGHT, KEY_END, KEY_LEFT, KEY_COMMA, KEY_NONE});
    } else if (loaded->world) {
        play(&rig, loaded->world, false);
        loaded->world = NULL;
    } else if (loaded->scores) {
        pages_push(rig.app, screen_named(rig.app, "scores"), NULL);
        rig.app->scores = *loaded->scores;
        scores_add(&rig.app->scores, &(Score){"Next", 1, 1, 500});
        show(&rig);
    } else {
        tour(&rig, loaded->game);
        listen_to_the_original(loaded->game);
    }
    if (loaded->settings) {
        visit(&rig, screen_named(rig.app, "view"));
        visit(&rig, screen_named(rig.app, "bindings"));
    }
    rig_end(&rig);
}
