// Which rows a menu has, and which kind each is.
#include <stdarg.h>

#include "app/pages/rows/kinds.h"

static const RowKind *kind_of(const MenuItem *item)
{
    switch (item->action) {
    case DO_LOAD: return &load_rows;
    case DO_SAVE: return &save_rows;
    case DO_BIND: return &verb_rows;
    case DO_LAUNCH: return &game_rows;
    case DO_HELP: return &help_rows;
    case DO_CHEATS: return &cheat_rows;
    case DO_MAPS: return &map_rows;
    case DO_ITEMS: return &item_rows;
    default: break;
    }
    if (item->offer || item->setting)
        return item->offer ? &offer_rows : &setting_rows;
    bool is_preset = item->action == DO_MODERN_CONTROLS || item->action == DO_ORIGINAL_CONTROLS;
    return is_preset ? &preset_rows : &plain_rows;
}

static bool holds(const App *app, When when)
{
    return when == WHEN_ALWAYS || (when == WHEN_PLAYING) == is_playing(app);
}

static bool applies(const App *app, const MenuItem *item)
{
    const RowKind *kind = kind_of(item);
    const World *world = app->session.world;
    return holds(app, item->shown) &&
           (world ? code_holds_for(world, item->when, world->players) : !item->when) &&
           (!kind->applies || kind->applies(app, item));
}

// Menus may open each other in a circle, so this looks only a few ahead.
static bool leads_somewhere(const App *app, const MenuItem *item, int ahead)
{
    const ScreenDef *menu = item->action == DO_OPEN && !item->offer ? item->opens : NULL;
    if (!menu || menu->kind != SCREEN_MENU || !menu->items.count || !ahead)
        return true;
    FOR_EACH (const MenuItem, inner, menu->items) {
        if (applies(app, inner) && leads_somewhere(app, inner, ahead - 1))
            return true;
    }
    return false;
}

static int rows_of(const App *app, const Page *page, const MenuItem *item)
{
    const bool *is_listed = page->menu.is_listed;
    if (is_listed ? !is_listed[item - page->def->items.items] : !applies(app, item))
        return 0;
    return kind_of(item)->count ? kind_of(item)->count(app) : 1;
}

void rows_list(const App *app, Page *page)
{
    int number = 0;
    bool had_rows = rows_count(app, page);
    for (int i = 0; page->menu.is_listed && i < page->def->items.count; i++) {
        const MenuItem *item = &page->def->items.items[i];
        bool is_new =
            !page->menu.is_listed[i] && applies(app, item) && leads_somewhere(app, item, 2);
        page->menu.is_listed[i] |= is_new;
        int rows = rows_of(app, page, item);
        if (is_new && had_rows && number <= page->menu.cursor) {
            page->menu.cursor += rows;
            page->scroll.at += (float)rows;
        }
        number += rows;
    }
}

int rows_count(const App *app, const Page *page)
{
    int count = 0;
    FOR_EACH (const MenuItem, item, page->def->items)
        count += rows_of(app, page, item);
    return count;
}

int rows_default(const App *app, const Page *page)
{
    int found = -1, number = 0;
    FOR_EACH (const MenuItem, item, page->def->items) {
        int rows = rows_of(app, page, item);
        found = item->is_default && rows ? number : found;
        number += rows;
    }
    return found;
}

MenuRow row_at(const App *app, const Page *page, int number)
{
    const MenuItem *item = page->def->items.items;
    while (number >= rows_of(app, page, item))
        number -= rows_of(app, page, item++);
    MenuRow row = {item, number, .image = item->image.count ? item->image.items : NULL,
                   .is_usable = holds(app, item->usable) && item->action != DO_NOTHING &&
                                (!item->map || item->map->width)};
    Hints hints = app_hints(app);
    char buffer[HINTED_TEXT_SIZE];
    SET_TEXT(row.label, "%s", hints_expand(&hints, item->label, buffer));
    SET_TEXT(row.note, "%s", hints_expand(&hints, item->note, buffer));
    if (kind_of(item)->describe)
        kind_of(item)->describe(app, page, &row);
    return row;
}

bool row_press(App *app, Page *page, const MenuRow *row, Press press)
{
    return kind_of(row->item)->press && kind_of(row->item)->press(app, page, row, press);
}

static void press_again(App *app)
{
    pages_press(app, top_page(app)->menu.asked);
}

bool row_is_agreed(App *app, Press press, const char *yes, const char *format, ...)
{
    if (app->question.is_agreed)
        return true;
    char text[QUESTION_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    top_page(app)->menu.asked = press;
    question_ask(app, press_again, yes, text);
    return false;
}
