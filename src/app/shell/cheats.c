#include "app/shell/cheats.h"

#include "app/shell/flow.h"
#include "app/shell/state.h"
#include "rules/campaign.h"

bool cheats_are_usable(const App *app)
{
    return game_allows_cheats(app->game) && is_playing(app) && cheats_can_apply(app->session.world);
}

bool cheat_is_on(const App *app, Cheat cheat)
{
    Cheats cheats = is_playing(app) ? app->session.world->players->cheats : (Cheats){0};
    return (cheat == CHEAT_NO_HARM && cheats.no_harm) ||
           (cheat == CHEAT_NO_WALLS && cheats.no_walls);
}

static const char *news_of(const App *app, Cheat cheat)
{
    bool is_on = cheat_is_on(app, cheat);
    switch (cheat) {
    case CHEAT_NO_HARM: return is_on ? "Nothing can harm you." : "You can be harmed again.";
    case CHEAT_NO_WALLS: return is_on ? "You walk through walls." : "Walls stop you again.";
    case CHEAT_GIVE_ALL: return "You are healed and fully equipped.";
    default:
        return "You have full health, every weapon and the keys. That costs your whole score, and "
               "adds ten minutes to your time.";
    }
}

void cheat_use(App *app, Cheat cheat)
{
    if (!cheats_are_usable(app))
        return;
    session_cheat(&app->session, cheat);
    app_tell_events(app, app->session.world);
    app_tell(app, news_of(app, cheat));
}

// It makes no automatic save, which would replace one from honest play.
void cheat_go_to_map(App *app, const MapDef *map)
{
    if (!game_allows_cheats(app->game))
        return;
    RcProblems problems = {0};
    World *world =
        is_playing(app)
            ? campaign_jump(app->session.world, map, &problems)
            : campaign_start(app->game, (NewGame){map, app->chosen_skill, app->options.seed++},
                             &problems);
    app_complain(app, "The level cannot start", &problems);
    if (!world)
        return;
    if (!is_playing(app))
        session_end(&app->session);
    world->players->cheats.were_used = true;
    flow_play(app, world);
}

static bool completes_chord(const App *app, Key key)
{
    static const Key chord[] = {KEY_LETTER('m'), KEY_LETTER('l'), KEY_LETTER('i')};
    bool is_part = false, all_are_down = true;
    for (int i = 0; i < COUNT_OF(chord); i++) {
        is_part |= key == chord[i];
        all_are_down &= app->input.down[chord[i]];
    }
    return is_part && all_are_down;
}

// The first two keys do what they are bound to, so L may have opened a tool by now.
bool cheats_take_key(App *app, Key key)
{
    bool is_in_tool = app->depth == 2 && top_page(app)->kind->is_tool;
    if (!completes_chord(app, key) || !cheats_are_usable(app) || (app->depth > 1 && !is_in_tool))
        return false;
    if (is_in_tool)
        pages_return_to_bottom(app);
    cheat_use(app, CHEAT_MLI);
    return true;
}
