// Rows that change the settings and the keys, and those that tell how to play.
#include <string.h>

#include "app/input/uses.h"
#include "app/pages/rows/kinds.h"
#include "rules/inventory.h"

// ---- What applies to this game and device -------------------------------------------------------

static bool verb_applies(const App *app, Verb verb)
{
    return game_has_use_for(app->game, verb) && app_offers(app, verb);
}

static bool triggers_give(const Triggers *triggers, int counter)
{
    FOR_EACH (const Trigger, trigger, *triggers) {
        if (effects_give(&trigger->effects, counter))
            return true;
    }
    return false;
}

// Whether any level can have secrets, or treasure.
static bool can_find(const Game *game, int counter)
{
    bool can = game->is_original;
    FOR_EACH (const ActorDef, actor, game->actors)
        can |= pickup_amount(actor, counter) > 0;
    FOR_EACH (const TileDef, tile, game->tiles)
        can |=
            (tile->push && counter == COUNTER_SECRETS) || triggers_give(&tile->triggers, counter);
    FOR_EACH (const MapDef, map, game->maps)
        can |= triggers_give(&map->triggers, counter);
    return can;
}

#define AT(member) offsetof(Settings, member)
static bool setting_applies(const App *app, const MenuItem *item)
{
    switch (setting_table[item->setting - 1].offset) {
    case AT(effects): return app->game->is_original;
    case AT(vsync):
    case AT(frame_cap): return !app->options.is_in_browser;
    case AT(auto_resolution): return app->options.is_in_browser && !app->options.is_trial;
    case AT(invert): return game_has_use_for(app->game, VERB_LOOK_UP);
    case AT(automap):
    case AT(automap_turns): return app_offers(app, VERB_MAP);
    case AT(show_secrets): return can_find(app->game, COUNTER_SECRETS);
    case AT(show_treasure): return can_find(app->game, COUNTER_TREASURE);
    case AT(minimal_hud): return has_minimal_hud(app->game);
    case AT(mouse_walks):
    case AT(pad_sensitivity):
    case AT(pad_dead_zone): return app->device != DEVICE_TOUCH;
    default: return true;
    }
}
#undef AT

static bool has_keys(const App *app, const MenuItem *item)
{
    (void)item;
    return app->device != DEVICE_TOUCH;
}

// ---- Settings -----------------------------------------------------------------------------------

static void describe_setting(const App *app, const Page *page, MenuRow *row)
{
    (void)page;
    int setting = row->item->setting - 1, stops[MOST_STOPS], place = 0;
    int count = setting_stops(&setting_table[setting], stops);
    while (place < count - 1 && stops[place] < *setting_slot(app->settings, setting))
        place++;
    setting_text(app->settings, setting, row->value);
    row->is_slider = setting_table[setting].stops[0];
    row->share = (float)place / (float)(count - 1);
}

// A slider never wraps round, since its two ends are as unlike as can be.
static bool press_setting(App *app, Page *page, const MenuRow *row, Press press)
{
    (void)page;
    if (press.nav == NAV_ERASE)
        return false;
    setting_step(app->settings, row->item->setting - 1, press.nav == NAV_LEFT ? -1 : 1,
                 !row->is_slider && press.nav == NAV_CHOOSE);
    app_change_settings(app);
    return true;
}

bool row_slide(App *app, const MenuRow *row, float share)
{
    int setting = row->item->setting - 1, stops[MOST_STOPS];
    int count = setting_stops(&setting_table[setting], stops);
    int *value = setting_slot(app->settings, setting), before = *value;
    *value = stops[lroundf(share * (float)(count - 1))];
    if (*value != before)
        app_change_settings(app);
    return *value != before;
}

const RowKind setting_rows = {press_setting, describe_setting, .applies = setting_applies};

// ---- Keys ---------------------------------------------------------------------------------------

static bool has_changed_keys(const App *app)
{
    if (memchr(app->own_keys.is_chosen, true, VERBS))
        return true;
    for (Preset preset = 0; preset < PRESETS; preset++) {
        Bindings usual = bindings_preset(preset);
        if (memcmp(&usual, &app->settings->bindings, sizeof usual) == 0)
            return false;
    }
    return true;
}

static bool press_preset(App *app, Page *page, const MenuRow *row, Press press)
{
    (void)page;
    Preset preset = row->item->action == DO_MODERN_CONTROLS ? PRESET_MODERN : PRESET_1992;
    if (press.nav != NAV_CHOOSE)
        return false;
    if (has_changed_keys(app) &&
        !row_is_agreed(app, press, "Replace", "Replace the keys and buttons that you have set?"))
        return true;
    keymap_use_preset(app, preset);
    app_say(app, preset == PRESET_MODERN ? "The mouse turns and looks."
                                         : "Arrows and the mouse walk, Alt strafes, Ctrl fires.");
    return true;
}

const RowKind preset_rows = {press_preset, .applies = has_keys};

// The game's own come after those that work the player.
static Verb verb_at(int place)
{
    enum { OWN = VERBS - COMMON_VERBS };
    return place < VERB_NEXT_WEAPON         ? place
           : place < VERB_NEXT_WEAPON + OWN ? place - VERB_NEXT_WEAPON + COMMON_VERBS
                                            : place - OWN;
}

static Verb verb_of_row(const App *app, int index)
{
    int place = 0;
    while (place < VERBS - 1 && (!verb_applies(app, verb_at(place)) || index--))
        place++;
    return verb_at(place);
}

static int count_verbs(const App *app)
{
    int count = 0;
    for (Verb verb = 0; verb < VERBS; verb++)
        count += verb_applies(app, verb);
    return count;
}

static const char *title_of(const App *app, Verb verb)
{
    return verb == VERB_TOOL && app->options.tool ? app->options.tool->title
                                                  : verb_label_in(app->game, verb);
}

// Unlike a hint, it tells a pad's A from a keyboard's.
static Hint label_of(const App *app, Key key)
{
    const Host *host = &app->options.host;
    const char *label = host->key_label ? host->key_label(host->context, key) : NULL;
    Hint hint = {0};
    key_name(key, hint.text);
    if (label)
        snprintf(hint.text, sizeof hint.text, "%s", label);
    return hint;
}

static void describe_verb(const App *app, const Page *page, MenuRow *row)
{
    Verb verb = verb_of_row(app, row->index);
    const Key *keys = app->bindings.keys[verb];
    SET_TEXT(row->label, "%s", title_of(app, verb));
    for (int i = 0; i < KEYS_PER_VERB && keys[i]; i++) {
        size_t length = strlen(row->value);
        snprintf(row->value + length, ROW_TEXT_SIZE - length, "%s%.30s", i ? ", " : "",
                 label_of(app, keys[i]).text);
    }
    if (page->takes_any_key && (int)verb == page->menu.verb)
        SET_TEXT(row->value, "press a key or a button");
    row->choosing = "Add a key";
    row->erasing = *keys ? "Clear" : NULL;
}

// It asks first if the key has another use, or if the verb has no room for it.
static void bind(App *app, Verb verb, Press press)
{
    const Bindings *bindings = &app->bindings;
    Verb holder = bindings_find(bindings, press.key);
    const Key *keys = bindings->keys[verb];
    if (holder == verb)
        return;
    if (holder < VERBS &&
        !row_is_agreed(app, press, "Change", "%s is for %s. Use it for %s instead?",
                       label_of(app, press.key).text, title_of(app, holder), title_of(app, verb)))
        return;
    if (keys[KEYS_PER_VERB - 1] &&
        !row_is_agreed(app, press, "Replace", "%s has no room for more keys. Replace %s?",
                       title_of(app, verb), label_of(app, *keys).text))
        return;
    keymap_change(app, verb, press.key);
}

static bool press_verb(App *app, Page *page, const MenuRow *row, Press press)
{
    Verb verb = verb_of_row(app, row->index);
    if (page->takes_any_key) {
        // The key that chose the row may be pressed twice by accident.
        if (press.key == page->menu.asked.key && !app->question.is_agreed &&
            !pointer_is_settled(app))
            return false;
        page->takes_any_key = false;
        if (press.key != KEY_ESCAPE && press.key != KEY_PAD_START)
            bind(app, verb, (Press){press.key, NAV_OTHER, VERBS});
    } else if (press.nav == NAV_OTHER) { // the answer to one of bind's questions
        bind(app, verb, press);
    } else if (press.nav == NAV_CHOOSE) {
        page->menu.verb = verb;
        page->menu.asked = press;
        page->takes_any_key = true;
    } else if (press.nav != NAV_ERASE || !row->erasing) {
        return false;
    } else if (row_is_agreed(app, press, "Clear", "Take all keys from %s?", row->label)) {
        keymap_change(app, verb, KEY_NONE);
    }
    return true;
}

const RowKind verb_rows = {press_verb, describe_verb, count_verbs, has_keys};

// ---- Help ---------------------------------------------------------------------------------------

static const struct {
    Verb verb;
    const char *hint, *label; // if not the verb's own
} topics[] = {
    {VERB_FORWARD, "walk", "Walk"},
    {VERB_TURN_LEFT, "look", "Look around"},
    {VERB_RUN},
    {VERB_USE, .label = "Open or use"},
    {VERB_JUMP},
    {VERB_CROUCH, .label = "Crouch (hold)"},
    {VERB_FIRE},
    {VERB_AIM, .label = "Aim (hold)"},
    {VERB_RELOAD},
    {VERB_NEXT_WEAPON},
    {VERB_INVENTORY},
    {VERB_ACTION},
    {VERB_ACTION + 1},
    {VERB_ACTION + 2},
    {VERB_ACTION + 3},
    {VERB_ACTION + 4},
    {VERB_ACTION + 5},
    {VERB_ACTION + 6},
    {VERB_ACTION + 7},
    {VERB_MAP},
    {VERB_REWIND, .label = "Rewind (hold)"},
    {VERB_FORWARD, "menu", "Menu"},
    {VERB_QUICK_SAVE},
    {VERB_QUICK_LOAD},
    {VERB_PAUSE},
    {VERB_TOOL},
    {VERB_FULL_SCREEN},
    {VERB_SCREENSHOT},
};

// Empty if the topic does not apply.
static Hint hint_of_topic(const App *app, int topic)
{
    Hints hints = app_hints(app);
    Verb verb = topics[topic].verb;
    if (verb == VERB_RUN && app->device == DEVICE_TOUCH)
        return (Hint){"push the stick far"};
    return verb_applies(app, verb)
               ? hint_for(&hints,
                          topics[topic].hint ? topics[topic].hint : verb_name_in(app->game, verb))
               : (Hint){0};
}

static int count_topics(const App *app)
{
    int count = 0;
    for (int topic = 0; topic < COUNT_OF(topics); topic++)
        count += *hint_of_topic(app, topic).text != '\0';
    return count;
}

static void describe_topic(const App *app, const Page *page, MenuRow *row)
{
    (void)page;
    int topic = 0;
    for (int skipped = 0; !*hint_of_topic(app, topic).text || skipped++ < row->index;)
        topic++;
    const char *label = topics[topic].label;
    SET_TEXT(row->label, "%s", label ? label : title_of(app, topics[topic].verb));
    SET_TEXT(row->value, "%s", hint_of_topic(app, topic).text);
}

const RowKind help_rows = {NULL, describe_topic, count_topics};
