// Menus: a cursor on a list of rows, which scrolls if it is long.
#include <string.h>

#include "app/pages/rows.h"
#include "app/shell/flow.h"
#include "app/shell/state.h"

#define FAINT 0x50ffffffU

enum { BLINK_PERIOD = 78, BLINK_FROM = 70, PADDING = 4 };

static int rows_in_view(const ScreenDef *menu)
{
    return max_int(menu->area.height / menu->spacing, 1);
}

static void put_cursor(App *app, Page *page, int cursor)
{
    int count = rows_count(app, page->def), in_view = rows_in_view(page->def);
    cursor = max_int(min_int(cursor, count - 1), 0);
    page->menu.is_armed &= cursor == page->menu.cursor;
    page->menu.cursor = cursor;
    page->menu.scroll = clamp_int(page->menu.scroll, max_int(cursor - in_view + 1, 0),
                                  clamp_int(count - in_view, 0, cursor));
    app->wishes.redraw = true;
}

static void begin(App *app, Page *page)
{
    FOR_EACH (const MenuItem, item, page->def->items) {
        if (item->action == DO_LOAD || item->action == DO_SAVE)
            saves_list(app);
    }
    for (int i = 0; i < rows_count(app, page->def); i++) {
        MenuRow row = row_at(app, page, i);
        if (row.item->is_default && row.index == 0)
            put_cursor(app, page, i);
    }
}

static void move(App *app, Page *page, int cursor)
{
    if (cursor != page->menu.cursor)
        sound_play(&app->sound, &page->def->sounds.move);
    put_cursor(app, page, cursor);
}

// -1 if the pointer is on none.
static int row_under_pointer(const App *app, const Page *page)
{
    Rect area = page->def->area;
    int x = app->pointer.x - area.x, y = app->pointer.y - area.y + 1, line = y / page->def->spacing;
    bool is_inside =
        x >= -PADDING && x < area.width + PADDING && y >= 0 && line < rows_in_view(page->def);
    return is_inside && page->menu.scroll + line < rows_count(app, page->def)
               ? page->menu.scroll + line
               : -1;
}

static void point(App *app, Page *page)
{
    int row = row_under_pointer(app, page);
    if (row >= 0 && row != page->menu.cursor && !page->field.is_open && !page->takes_any_key)
        move(app, page, row);
}

// Rows may have come or gone, and the cursor must stay on one.
static void refresh(App *app, Page *page)
{
    put_cursor(app, page, page->menu.cursor);
}

// A row may end the page.
static void press_row(App *app, Page *page, Press press)
{
    const ScreenDef *def = page->def;
    MenuRow row = row_at(app, page, page->menu.cursor);
    if (row.is_usable && row_press(app, page, &row, press))
        sound_play(&app->sound, press.nav == NAV_CHOOSE ? &def->sounds.choose : &def->sounds.move);
    else if (!row.is_usable && press.nav == NAV_CHOOSE)
        sound_play(&app->sound, &def->sounds.refuse);
    if (page == top_page(app) && page->def == def)
        refresh(app, page);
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
    int count = rows_count(app, page->def), cursor = page->menu.cursor;
    int leap = (press.nav == NAV_PAGE_DOWN) - (press.nav == NAV_PAGE_UP);
    bool is_taken = page->takes_any_key || page->field.is_open;
    if (!is_taken && press.nav == NAV_BACK) {
        go_back(app, page);
    } else if (!count || (!is_taken && press.nav == NAV_OTHER)) {
        return;
    } else if (!is_taken && (press.nav == NAV_UP || press.nav == NAV_DOWN)) {
        move(app, page, wrap_int(cursor + (press.nav == NAV_UP ? -1 : 1), count));
    } else if (!is_taken && leap) {
        move(app, page, clamp_int(cursor + leap * rows_in_view(page->def), 0, count - 1));
    } else if (is_taken || press.key != KEY_MOUSE_LEFT || row_under_pointer(app, page) >= 0) {
        if (press.key == KEY_MOUSE_LEFT)
            point(app, page);
        press_row(app, page, press);
    }
}

static void tick(App *app, Page *page)
{
    int beat = page->time % BLINK_PERIOD;
    app->wishes.redraw |= page->def->cursor.count > 1 && (beat == 0 || beat == BLINK_FROM);
}

static Color color_of(const ScreenDef *def, const MenuRow *row, bool is_selected)
{
    if (!row->is_usable)
        return def->disabled_color;
    const MenuItem *item = row->item;
    if (is_selected)
        return item->has_selected_color ? item->selected_color : def->selected_color;
    return item->has_color ? item->color : def->color;
}

static void draw_selection(const Page *page, const Canvas *canvas, const MenuRow *row, Pen pen,
                           int y)
{
    const ScreenDef *def = page->def;
    Rect area = def->area;
    if (def->cursor.count) {
        bool blinks = def->cursor.count > 1 && page->time % BLINK_PERIOD >= BLINK_FROM;
        canvas_image(canvas, &def->cursor.items[blinks], def->cursor_x, y - 2);
    } else {
        canvas_fill(canvas, (Rect){area.x - PADDING, y - 1, area.width + 2 * PADDING, def->spacing},
                    row->is_usable ? def->selected_background : def->selected_background & FAINT);
    }
    if (row->image && def->preview.width)
        canvas_contain(canvas, row->image, def->preview);
    else if (row->image && def->has_preview)
        canvas_image(canvas, row->image, def->preview.x, def->preview.y);
    Rect note = def->note;
    if (def->preview.width && (!row->image || !row->image->width) && note.x == def->preview.x &&
        note.y > def->preview.y)
        note = (Rect){note.x, def->preview.y, note.width, note.y + note.height - def->preview.y};
    pen.font = def->note_font ? def->note_font : pen.font;
    canvas_paragraph(canvas, pen, row->note, note);
}

static void draw_row(const Page *page, const Canvas *canvas, MenuRow *row, Pen pen, int y,
                     bool is_selected)
{
    const ScreenDef *def = page->def;
    Rect area = def->area;
    pen.color = color_of(def, row, is_selected);
    if (row->image && def->has_icon)
        canvas_image(canvas, row->image, def->icon.x, y + def->icon.y);
    if (is_selected && page->field.is_open) {
        text_field_draw(&page->field, canvas, pen, (Rect){area.x, y, area.width}, page->time);
        return;
    }
    if (!strchr(row->label, '\n'))
        text_shorten(pen.font, row->label, area.width);
    pen.align = def->align;
    canvas_text(canvas, pen, row->label, area.x + area.width * def->align / 2, y);
    text_shorten(pen.font, row->value, area.width - text_width(pen.font, row->label) - 2 * PADDING);
    pen.align = ALIGN_RIGHT;
    canvas_text(canvas, pen, row->value, area.x + area.width, y);
}

static void draw(App *app, Page *page, const Canvas *canvas)
{
    const ScreenDef *def = page->def;
    Rect area = def->area;
    Pen pen = screen_pen(app->game, def);
    int count = rows_count(app, def), in_view = rows_in_view(def), first = page->menu.scroll;
    for (int i = first; i < min_int(first + in_view, count); i++) {
        MenuRow row = row_at(app, page, i);
        int y = area.y + (i - first) * def->spacing;
        if (i == page->menu.cursor)
            draw_selection(page, canvas, &row, pen, y);
        draw_row(page, canvas, &row, pen, y, i == page->menu.cursor);
    }
    if (count > in_view)
        canvas_fill(canvas,
                    (Rect){area.x + area.width + PADDING + 1,
                           area.y + first * area.height / count - 1, 2,
                           max_int(in_view * area.height / count, 2)},
                    def->color);
}

const PageKind menu_page = {
    .begin = begin, .press = press, .point = point, .tick = tick, .refresh = refresh, .draw = draw};
