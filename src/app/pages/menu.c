// Menus: a cursor on a list of rows, worked by keys, pad, mouse or finger.
#include <stdlib.h>

#include "app/pages/menu_view.h"
#include "app/pages/rows.h"
#include "app/shell/flow.h"
#include "app/shell/state.h"

// The key that opened a shop also buys in it, and may be pressed twice.
enum { SHOP_DEAF_TICS = TICS_PER_SECOND / 2 };

// Rows may have come or gone, and the cursor must stay on one. Returns how many there are.
static int settle_cursor(const App *app, Page *page)
{
    int count = rows_count(app, page);
    page->menu.cursor = max_int(min_int(page->menu.cursor, count - 1), 0);
    return count;
}

static void refresh(App *app, Page *page)
{
    int before = rows_count(app, page);
    rows_list(app, page);
    if (settle_cursor(app, page) != before)
        pointer_unsettle(app);
}

static void begin(App *app, Page *page)
{
    FOR_EACH (const MenuItem, item, page->def->items) {
        if (item->action == DO_LOAD || item->action == DO_SAVE)
            saves_list(app);
    }
    page->menu.is_listed = calloc(page->def->items.count + 1, sizeof(bool));
    page->menu.shows_cursor = true;
    rows_list(app, page);
    int usual = rows_default(app, page);
    page->menu.cursor = usual < 0 ? page->menu.cursor : usual;
}

static void end(App *app, Page *page)
{
    (void)app;
    free(page->menu.is_listed);
}

static void move(App *app, Page *page, int cursor)
{
    if (cursor != page->menu.cursor)
        sound_play(&app->sound, &page->def->sounds.move);
    app->wishes.redraw |= cursor != page->menu.cursor || !page->menu.is_picked;
    page->menu.cursor = cursor;
    page->menu.is_picked = true;
}

static bool is_taken(const Page *page)
{
    return page->takes_any_key || page->field.is_open;
}

// A row may end the page.
static void press_row(App *app, Page *page, Press press)
{
    const ScreenDef *def = page->def;
    MenuRow row = row_at(app, page, page->menu.cursor);
    bool was_taken = is_taken(page);
    if (row.trades && !page->menu.is_picked && page->time < SHOP_DEAF_TICS)
        return;
    if (row.is_usable && row_press(app, page, &row, press))
        sound_play(&app->sound, press.nav == NAV_CHOOSE ? &def->sounds.choose : &def->sounds.move);
    else if (!row.is_usable && press.nav == NAV_CHOOSE)
        sound_play(&app->sound, &def->sounds.refuse);
    if (page != top_page(app) || page->def != def)
        return;
    settle_cursor(app, page);
    if (is_taken(page) != was_taken)
        pointer_unsettle(app);
    else if (row.spends) // a double click buys once
        pointer_wait(app);
}

// The launcher, and a title that is a menu, have nothing behind them.
static bool has_way_back(const App *app, const Page *page)
{
    return app->depth > 1 || (app->game->maps.count && screen_named(app, "title") &&
                              page->def != screen_named(app, "title"));
}

static void go_back(App *app, Page *page)
{
    sound_play(&app->sound, &page->def->sounds.back);
    if (app->depth == 1 && app->game->maps.count)
        page_leave(page, flow_resume);
    else
        page_go(page, NULL);
}

static void press(App *app, Page *page, Press press)
{
    int count = settle_cursor(app, page), cursor = page->menu.cursor;
    int step = (press.nav == NAV_DOWN) - (press.nav == NAV_UP);
    int leap = (press.nav == NAV_PAGE_DOWN) - (press.nav == NAV_PAGE_UP);
    bool rolls = press.key == KEY_WHEEL_UP || press.key == KEY_WHEEL_DOWN;
    bool is_for_row =
        is_taken(page) || app->question.is_agreed || (!step && !leap && press.nav != NAV_OTHER);
    page->menu.shows_cursor = true;
    if (!is_taken(page) && press.nav == NAV_BACK)
        go_back(app, page);
    else if (count && is_for_row)
        press_row(app, page, press);
    else if (count && step && !rolls)
        move(app, page, wrap_int(cursor + step, count));
    else if (count && (step || leap))
        move(app, page,
             clamp_int(cursor + step + leap * max_int((int)page->scroll.in_view, 1), 0, count - 1));
}

// A finger cannot hover, so its first tap on a row that has more to show only selects it.
static void click(App *app, Page *page, Pointing pointing, bool was_selected)
{
    MenuRow row = row_at(app, page, pointing.row);
    bool only_selects = app->device == DEVICE_TOUCH && !was_selected && (*row.note || row.choosing);
    if (only_selects)
        pointer_wait(app);
    else if (!row.is_slider)
        press_row(
            app, page,
            (Press){KEY_MOUSE_LEFT, pointing.kind == SPOT_ERASER ? NAV_ERASE : NAV_CHOOSE, VERBS});
}

static void touch(App *app, Page *page, Pointing pointing)
{
    if (is_taken(page) || pointing.row >= settle_cursor(app, page))
        return;
    // A ware or a save that is selected only because it comes first is not taken by one tap.
    bool was_selected = page->menu.cursor == pointing.row &&
                        (page->menu.is_picked || !row_at(app, page, pointing.row).choosing);
    move(app, page, pointing.row);
    MenuRow row = row_at(app, page, pointing.row);
    if (pointing.gesture == GESTURE_CLICK) {
        click(app, page, pointing, was_selected);
    } else if (pointing.gesture == GESTURE_SLIDE && row.is_usable && row.is_slider &&
               row_slide(app, &row, pointing.share)) {
        sound_play(&app->sound, &page->def->sounds.move);
        app->wishes.redraw = true;
    }
}

static Buttons buttons(App *app, Page *page)
{
    Buttons buttons = {0};
    if (page->takes_any_key) // a pad's B can be bound
        buttons_add(&buttons, (Button){"Cancel", {KEY_PAD_START, NAV_BACK, VERBS}});
    else if (page->field.is_open || has_way_back(app, page))
        buttons_add(&buttons, nav_button(is_taken(page) ? "Cancel" : "Back", NAV_BACK));
    if (page->field.is_open)
        buttons_add(&buttons, nav_button("Save", NAV_CHOOSE));
    if (is_taken(page) || !settle_cursor(app, page))
        return buttons;
    MenuRow row = row_at(app, page, page->menu.cursor);
    if (row.is_usable && row.is_slider) {
        buttons_add(&buttons, nav_button("Less", NAV_LEFT));
        buttons_add(&buttons, nav_button("More", NAV_RIGHT));
    }
    if (row.is_usable && row.erasing)
        buttons_add(&buttons, nav_button(row.erasing, NAV_ERASE));
    if (row.is_usable && row.choosing)
        buttons_add(&buttons, nav_button(row.choosing, NAV_CHOOSE));
    return buttons;
}

static void tick(App *app, Page *page)
{
    app->wishes.redraw |= menu_cursor_blinks(page);
}

const PageKind menu_page = {.begin = begin,
                            .uncover = refresh,
                            .end = end,
                            .press = press,
                            .touch = touch,
                            .tick = tick,
                            .refresh = refresh,
                            .draw = menu_draw,
                            .needs_fitting = menu_needs_fitting,
                            .draw_fitted = menu_draw_fitted,
                            .buttons = buttons,
                            .has_cursor = true};
