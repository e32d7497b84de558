#include "app/pages/rows.h"

#include <stdio.h>
#include <string.h>

#include "app/shell/flow.h"
#include "app/shell/state.h"
#include "rules/inventory.h"

#define SET_TEXT(field, ...) snprintf(field, ROW_TEXT_SIZE, __VA_ARGS__)

// What cannot be undone has to be asked for twice.
static bool is_confirmed(App *app, Page *page, const char *warning)
{
    page->menu.is_armed = !page->menu.is_armed;
    if (page->menu.is_armed)
        app_say(app, "%s", warning);
    return !page->menu.is_armed;
}

// ---- Plain items -------------------------------------------------------------------------------

static void use_preset(App *app, Preset preset)
{
    settings_use_preset(app->settings, preset);
    app_change_settings(app);
    app_say(app, preset == PRESET_MODERN ? "WASD walks and the mouse turns."
                                         : "Arrows and the mouse walk, Alt strafes, Ctrl fires.");
}

static bool press_plain(App *app, Page *page, const MenuRow *row, Press press)
{
    const MenuItem *item = row->item;
    if (press.nav != NAV_CHOOSE)
        return false;
    app->chosen_map = item->map ? item->map : app->chosen_map;
    app->chosen_skill = item->skill >= 0 ? item->skill : app->chosen_skill;
    switch (item->action) {
    case DO_NEW_GAME: page_leave(page, flow_new_game); break;
    case DO_RESUME: page_leave(page, flow_resume); break;
    case DO_MODERN_CONTROLS: use_preset(app, PRESET_MODERN); break;
    case DO_ORIGINAL_CONTROLS: use_preset(app, PRESET_1992); break;
    case DO_END_GAME:
        if (is_confirmed(app, page, "Choose it again to give up this game."))
            page_leave(page, flow_title);
        break;
    case DO_QUIT:
        if (!is_playing(app) || is_confirmed(app, page, "Choose it again to leave this game."))
            page_leave(page, flow_quit);
        break;
    default:
        if (item->opens)
            page_open(page, item->opens);
    }
    return true;
}

// ---- Settings ----------------------------------------------------------------------------------

static void describe_setting(const App *app, const Page *page, MenuRow *row)
{
    (void)page;
    setting_text(app->settings, row->item->setting - 1, row->value);
}

static bool press_setting(App *app, Page *page, const MenuRow *row, Press press)
{
    (void)page;
    if (press.nav == NAV_ERASE)
        return false;
    setting_step(app->settings, row->item->setting - 1, press.nav == NAV_LEFT ? -1 : 1,
                 press.nav == NAV_CHOOSE);
    app_change_settings(app);
    return true;
}

// ---- Keys --------------------------------------------------------------------------------------

static int count_verbs(const App *app)
{
    (void)app;
    return VERBS;
}

static void describe_verb(const App *app, const Page *page, MenuRow *row)
{
    const Host *host = &app->options.host;
    const Key *keys = app->settings->bindings.keys[row->index];
    const Tool *tool = row->index == VERB_TOOL ? app->options.tool : NULL;
    SET_TEXT(row->label, "%s", tool ? tool->title : verb_label(row->index));
    SET_TEXT(row->note, "Choose to add a key; Delete clears them.");
    for (int i = 0; i < KEYS_PER_VERB && keys[i]; i++) {
        char name[KEY_NAME_SIZE];
        const char *label = host->key_label ? host->key_label(host->context, keys[i]) : NULL;
        size_t length = strlen(row->value);
        key_name(keys[i], name);
        snprintf(row->value + length, ROW_TEXT_SIZE - length, "%s%.30s", i ? ", " : "",
                 label ? label : name);
    }
    if (page->takes_any_key && row->index == page->menu.verb)
        SET_TEXT(row->value, "press one, or Escape");
}

static bool press_verb(App *app, Page *page, const MenuRow *row, Press press)
{
    if (page->takes_any_key) {
        page->takes_any_key = false;
        if (press.key != KEY_ESCAPE && press.key != KEY_PAD_START)
            bindings_add(&app->settings->bindings, row->index, press.key);
    } else if (press.nav == NAV_ERASE) {
        bindings_clear(&app->settings->bindings, row->index);
    } else {
        page->menu.verb = row->index;
        return page->takes_any_key = press.nav == NAV_CHOOSE;
    }
    app_change_settings(app);
    return true;
}

// ---- Saves -------------------------------------------------------------------------------------

// An empty list has a row that says so.
static int count_loads(const App *app)
{
    return max_int(app->save_list.saves.count, 1);
}

// The first row makes a new save.
static int count_saves(const App *app)
{
    return app->save_list.saves.count + 1;
}

static const ListedSave *save_at(const App *app, const MenuRow *row)
{
    int index = row->index - (row->item->action == DO_SAVE);
    return index >= 0 && index < app->save_list.saves.count ? &app->save_list.saves.items[index]
                                                            : NULL;
}

static void describe_save(const App *app, const Page *page, MenuRow *row)
{
    (void)page;
    const ListedSave *listed = save_at(app, row);
    bool saves = row->item->action == DO_SAVE;
    row->is_usable &=
        saves ? is_playing(app) && app->session.world->outcome == RC_PLAYING : listed != NULL;
    SET_TEXT(row->label, "%s", listed ? listed->save.name : saves ? "New save..." : "No saves yet");
    if (listed && listed->fault)
        SET_TEXT(row->note, "%s", listed->fault);
    else if (listed)
        SET_TEXT(row->note, "%s\n%.16s", listed->save.place, listed->save.date);
    row->image = listed ? &listed->save.thumbnail : NULL;
}

static bool press_to_erase(App *app, Page *page, const ListedSave *listed)
{
    if (listed && is_confirmed(app, page, "Press it again to delete this save.")) {
        saves_remove(app, listed->file);
        saves_list(app);
    }
    return listed;
}

static bool press_load(App *app, Page *page, const MenuRow *row, Press press)
{
    const ListedSave *listed = save_at(app, row);
    if (press.nav == NAV_CHOOSE)
        saves_load(app, listed->file);
    return press.nav == NAV_ERASE ? press_to_erase(app, page, listed) : press.nav == NAV_CHOOSE;
}

static bool press_save(App *app, Page *page, const MenuRow *row, Press press)
{
    const ListedSave *listed = save_at(app, row);
    TextField *field = &page->field;
    if (!field->is_open && press.nav != NAV_CHOOSE)
        return press.nav == NAV_ERASE && press_to_erase(app, page, listed);
    char place[LONGEST_NAME + 1];
    map_title(app->session.world->map, place, sizeof place);
    if (!field->is_open) {
        text_field_open(field, listed ? listed->save.name : place);
        return true;
    }
    text_field_edit(field, press.nav);
    field->is_open = press.nav != NAV_CHOOSE && press.nav != NAV_BACK;
    if (press.nav == NAV_CHOOSE &&
        saves_store(app, listed ? listed->file : NULL, *field->text ? field->text : place)) {
        app_say(app, "Saved.");
        page_leave(page, flow_resume);
    }
    return press.nav == NAV_CHOOSE;
}

// ---- Offers ------------------------------------------------------------------------------------

static OfferState state_of(const App *app, const Offer *offer)
{
    const World *world = app->session.world;
    return is_playing(app) ? shop_offer_state(world, world->players, offer) : OFFER_WITHHELD;
}

static void describe_offer(const App *app, const Page *page, MenuRow *row)
{
    (void)page;
    const Offer *offer = row->item->offer;
    row->is_usable &= state_of(app, offer) == OFFER_OPEN;
    if (!*row->label)
        SET_TEXT(row->label, "%s", offer->label);
    if (!*row->note && offer->about)
        SET_TEXT(row->note, "%s", offer->about);
    // An offer that sells goods uses them as its currency, so its row shows how many are owned.
    int funds = offer->currency ? counter_value(app->session.world, app->session.world->players,
                                                offer->currency->id.index)
                                : 0;
    if (offer->price)
        SET_TEXT(row->value, offer->condition.needs == offer->currency ? "x %d" : "%d",
                 offer->condition.needs == offer->currency ? funds : offer->price);
    if (!row->image && offer->image.count)
        row->image = offer->image.items;
}

// The row only asks. The play page makes the purchase with a command, so that replays have it.
static bool press_offer(App *app, Page *page, const MenuRow *row, Press press)
{
    (void)page;
    if (press.nav == NAV_CHOOSE)
        app->input.buy = row->item->offer->id.index + 1;
    return press.nav == NAV_CHOOSE;
}

// ---- Games -------------------------------------------------------------------------------------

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

// ---- All of them -------------------------------------------------------------------------------

typedef struct {
    bool (*press)(App *app, Page *page, const MenuRow *row, Press press);
    void (*describe)(const App *app, const Page *page, MenuRow *row);
    int (*count)(const App *app); // NULL for one
} RowKind;

static RowKind kind_of(const MenuItem *item)
{
    switch (item->action) {
    case DO_LOAD: return (RowKind){press_load, describe_save, count_loads};
    case DO_SAVE: return (RowKind){press_save, describe_save, count_saves};
    case DO_BIND: return (RowKind){press_verb, describe_verb, count_verbs};
    case DO_LAUNCH: return (RowKind){press_game, describe_game, count_games};
    default: break;
    }
    if (item->offer)
        return (RowKind){press_offer, describe_offer};
    return item->setting ? (RowKind){press_setting, describe_setting} : (RowKind){press_plain};
}

static bool holds(const App *app, When when)
{
    return when == WHEN_ALWAYS || (when == WHEN_PLAYING) == is_playing(app);
}

static int rows_of(const App *app, const MenuItem *item)
{
    RowKind kind = kind_of(item);
    bool is_withheld = item->offer && state_of(app, item->offer) == OFFER_WITHHELD;
    return is_withheld || !holds(app, item->shown) ? 0 : kind.count ? kind.count(app) : 1;
}

int rows_count(const App *app, const ScreenDef *menu)
{
    int count = 0;
    FOR_EACH (const MenuItem, item, menu->items)
        count += rows_of(app, item);
    return count;
}

MenuRow row_at(const App *app, const Page *page, int number)
{
    const MenuItem *item = page->def->items.items;
    while (number >= rows_of(app, item))
        number -= rows_of(app, item++);
    MenuRow row = {item, number, .image = item->image.count ? item->image.items : NULL,
                   .is_usable = holds(app, item->usable) && item->action != DO_NOTHING &&
                                (!item->map || item->map->width)};
    SET_TEXT(row.label, "%s", item->label);
    SET_TEXT(row.note, "%s", item->note);
    if (kind_of(item).describe)
        kind_of(item).describe(app, page, &row);
    return row;
}

bool row_press(App *app, Page *page, const MenuRow *row, Press press)
{
    return kind_of(row->item).press(app, page, row, press);
}
