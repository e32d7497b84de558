// Rows that lead to other screens, start and end play, or act on it.
#include "app/pages/rows/kinds.h"
#include "app/shell/cheats.h"
#include "app/shell/flow.h"
#include "rules/inventory.h"

// ---- Plain items --------------------------------------------------------------------------------

static bool may_leave_play(App *app, MenuAction action, Press press)
{
    if (!flow_has_unsaved_play(app))
        return true;
    switch (action) {
    case DO_NEW_GAME:
        return row_is_agreed(app, press, "New game", "Start a new game? " UNSAVED_WARNING);
    case DO_END_GAME:
        return row_is_agreed(app, press, "End game", "End this game? " UNSAVED_WARNING);
    case DO_QUIT: return row_is_agreed(app, press, "Quit", "Quit? " UNSAVED_WARNING);
    default: return true;
    }
}

static bool press_plain(App *app, Page *page, const MenuRow *row, Press press)
{
    const MenuItem *item = row->item;
    if (press.nav != NAV_CHOOSE)
        return false;
    if (!may_leave_play(app, item->action, press))
        return true;
    app->chosen_map = item->map ? item->map : app->chosen_map;
    app->chosen_skill = item->skill >= 0 ? item->skill : app->chosen_skill;
    switch (item->action) {
    case DO_NEW_GAME: page_leave(page, flow_new_game); break;
    case DO_RESUME: page_leave(page, flow_resume); break;
    case DO_END_GAME: page_leave(page, flow_title); break;
    case DO_QUIT: page_leave(page, flow_quit); break;
    default:
        if (item->opens)
            page_open(page, item->opens);
    }
    return true;
}

static void describe_plain(const App *app, const Page *page, MenuRow *row)
{
    (void)page;
    if (app->options.is_trial && row->item->action == DO_QUIT)
        SET_TEXT(row->label, "Back to the editor");
}

const RowKind plain_rows = {press_plain, describe_plain};

// ---- Offers -------------------------------------------------------------------------------------

static OfferState state_of(const App *app, const Offer *offer)
{
    const World *world = app->session.world;
    return is_playing(app) ? shop_offer_state(world, world->players, offer) : OFFER_WITHHELD;
}

static bool offer_applies(const App *app, const MenuItem *item)
{
    return state_of(app, item->offer) != OFFER_WITHHELD;
}

static void describe_offer(const App *app, const Page *page, MenuRow *row)
{
    (void)page;
    const Offer *offer = row->item->offer;
    const World *world = app->session.world;
    Hints hints = app_hints(app);
    char buffer[HINTED_TEXT_SIZE];
    // An offer that sells goods uses them as its currency, so its row shows how many are owned.
    bool sells = offer->price && offer->condition.needs == offer->currency;
    row->is_usable &= state_of(app, offer) == OFFER_OPEN;
    row->trades = true;
    row->spends = offer->price && !sells;
    row->choosing = sells ? "Sell" : offer->price ? "Buy" : NULL;
    if (!*row->label)
        SET_TEXT(row->label, "%s", hints_expand(&hints, offer->label, buffer));
    if (!*row->note && offer->about)
        SET_TEXT(row->note, "%s", hints_expand(&hints, offer->about, buffer));
    if (sells)
        SET_TEXT(row->value, "x %d",
                 counter_value(world, world->players, offer->currency->id.index));
    else if (offer->price && offer_applies(app, row->item))
        SET_TEXT(row->value, "%d", offer->price);
    if (!row->image && offer->image.count)
        row->image = offer->image.items;
}

// It asks before one that ends the game, and before one whose goods the player lacks the room for,
// since the price is the same.
static bool may_take(App *app, const Offer *offer, Press press)
{
    const World *world = app->session.world;
    FOR_EACH (const Effect, effect, offer->effects) {
        if (effect->id.kind == EFFECT_END && effect->outcome == RC_VICTORIOUS)
            return row_is_agreed(app, press, "Go ahead", "This ends the game.");
        if (effect->id.kind != EFFECT_GIVE || effect->amount <= 1 || !offer->price)
            continue;
        int room = counter_room(world, world->players, effect->what->id.index);
        if (room < effect->amount)
            return row_is_agreed(
                app, press, "Go ahead",
                "You have room for only %d of the %d %s, and the price is the same.", room,
                effect->amount, effect->what->id.name);
    }
    return true;
}

// The row only asks. The play page makes the purchase with a command, so that replays have it.
static bool press_offer(App *app, Page *page, const MenuRow *row, Press press)
{
    (void)page;
    if (press.nav == NAV_CHOOSE && may_take(app, row->item->offer, press))
        app->input.buy = row->item->offer->id.index + 1;
    return press.nav == NAV_CHOOSE;
}

const RowKind offer_rows = {press_offer, describe_offer, .applies = offer_applies};

// ---- The inventory ------------------------------------------------------------------------------

// NULL beyond the last.
static const CounterDef *item_of_row(const App *app, int index)
{
    const World *world = app->session.world;
    FOR_EACH (const CounterDef, counter, app->game->counters) {
        if (world && counter->label &&
            counter_value(world, world->players, counter->id.index) > 0 && index-- == 0)
            return counter;
    }
    return NULL;
}

// One row says that there are none.
static int count_items(const App *app)
{
    int count = 1;
    while (item_of_row(app, count))
        count++;
    return count;
}

static void describe_item(const App *app, const Page *page, MenuRow *row)
{
    (void)page;
    const CounterDef *item = item_of_row(app, row->index);
    const World *world = app->session.world;
    Hints hints = app_hints(app);
    char buffer[HINTED_TEXT_SIZE];
    row->is_usable &= item && is_playing(app);
    SET_TEXT(row->label, "%s",
             item ? hints_expand(&hints, item->label, buffer) : "You carry nothing.");
    if (!item)
        return;
    int amount = counter_value(world, world->players, item->id.index);
    SET_TEXT(row->note, "%s", item->about ? hints_expand(&hints, item->about, buffer) : "");
    if (world->players->item == item)
        SET_TEXT(row->value, "in hand");
    else if (amount > 1)
        SET_TEXT(row->value, "x %d", amount);
    row->image = item->image.count ? item->image.items : NULL;
    row->choosing = item->use.id.node              ? "Use"
                    : world->players->item == item ? "Put away"
                                                   : "Take in hand";
}

static bool press_item(App *app, Page *page, const MenuRow *row, Press press)
{
    if (press.nav != NAV_CHOOSE)
        return false;
    app->input.buy = RC_ITEM + item_of_row(app, row->index)->id.index;
    page_leave(page, flow_resume);
    return true;
}

const RowKind item_rows = {press_item, describe_item, count_items};

// ---- Cheats -------------------------------------------------------------------------------------

static const struct {
    Cheat cheat;
    const char *label;
    bool is_switch;
} cheats[] = {{CHEAT_NO_HARM, "No harm", true},
              {CHEAT_NO_WALLS, "No walls", true},
              {CHEAT_GIVE_ALL, "Give all"}};

static bool cheats_apply(const App *app, const MenuItem *item)
{
    (void)item;
    return cheats_are_usable(app);
}

static int count_cheats(const App *app)
{
    (void)app;
    return COUNT_OF(cheats);
}

static void describe_cheat(const App *app, const Page *page, MenuRow *row)
{
    (void)page;
    SET_TEXT(row->label, "%s", cheats[row->index].label);
    if (cheats[row->index].is_switch)
        SET_TEXT(row->value, cheat_is_on(app, cheats[row->index].cheat) ? "on" : "off");
}

// The first cheat of a run marks its score for good.
static bool press_cheat(App *app, Page *page, const MenuRow *row, Press press)
{
    (void)page;
    if (press.nav == NAV_CHOOSE &&
        (app->session.world->players->cheats.were_used ||
         row_is_agreed(app, press, "Cheat", "This game's score will be marked as cheated.")))
        cheat_use(app, cheats[row->index].cheat);
    return press.nav == NAV_CHOOSE;
}

const RowKind cheat_rows = {press_cheat, describe_cheat, count_cheats, cheats_apply};

// Those that the player's files lack have no width.
static const MapDef *map_of_row(const App *app, int index)
{
    FOR_EACH (const MapDef, map, app->game->maps) {
        if (map->width && index-- == 0)
            return map;
    }
    return NULL;
}

static int count_maps(const App *app)
{
    int count = 0;
    FOR_EACH (const MapDef, map, app->game->maps)
        count += map->width > 0;
    return count;
}

static bool maps_apply(const App *app, const MenuItem *item)
{
    (void)item;
    return game_allows_cheats(app->game) && count_maps(app) > 1;
}

static void describe_map(const App *app, const Page *page, MenuRow *row)
{
    (void)page;
    map_title(map_of_row(app, row->index), row->label, sizeof row->label);
    row->choosing = "Go there";
}

static void go_to_map_under_cursor(App *app)
{
    Page *page = top_page(app);
    cheat_go_to_map(app, map_of_row(app, row_at(app, page, page->menu.cursor).index));
}

static bool press_map(App *app, Page *page, const MenuRow *row, Press press)
{
    if (press.nav == NAV_CHOOSE &&
        (!flow_has_unsaved_play(app) ||
         row_is_agreed(app, press, "Go there", "Leave this level for %s, as a cheat?", row->label)))
        page_leave(page, go_to_map_under_cursor);
    return press.nav == NAV_CHOOSE;
}

const RowKind map_rows = {press_map, describe_map, count_maps, maps_apply};

// ---- The launcher's games -----------------------------------------------------------------------

static int count_games(const App *app)
{
    return app->options.game_count;
}

static void describe_game(const App *app, const Page *page, MenuRow *row)
{
    (void)page;
    const Launchable *game = &app->options.games[row->index];
    SET_TEXT(row->label, "%s", game->title);
    SET_TEXT(row->note, "%s", game->note);
    row->image = &game->picture;
    row->is_usable = !game->is_missing;
}

static bool press_game(App *app, Page *page, const MenuRow *row, Press press)
{
    (void)page;
    if (press.nav == NAV_CHOOSE)
        app->wishes.launch = &app->options.games[row->index];
    return press.nav == NAV_CHOOSE;
}

const RowKind game_rows = {press_game, describe_game, count_games};
