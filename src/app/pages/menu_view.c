#include "app/pages/menu_view.h"

#include <string.h>

#include "app/pages/rows.h"
#include "app/shell/buttons.h"
#include "app/shell/reflow.h"
#include "app/shell/state.h"

#define FAINT 0x50ffffffU
#define ERASER "×"

enum { BLINK_PERIOD = 78, BLINK_FROM = 70, PADDING = 4 };

// Where the rows go.
typedef struct {
    Page *page;
    Canvas canvas; // to draw on
    Canvas placed; // the same, unclipped, to tell where things are in the frame
    Box clip;
    Rect area;
    int spacing;
    int drop; // from the top of a row to its text
    Pen pen;
    bool is_fitted;
} List;

// ---- A row --------------------------------------------------------------------------------------

bool menu_cursor_blinks(const Page *page)
{
    int beat = page->time % BLINK_PERIOD;
    return page->def->cursor.count > 1 && (beat == 0 || beat == BLINK_FROM);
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

static void offer(App *app, const List *list, SpotKind kind, int number, Rect rect)
{
    Box box = box_overlap(canvas_box(&list->placed, rect), list->clip);
    pointer_offer(app, (Spot){kind, box, .row = number});
}

static void draw_cursor(const List *list, const MenuRow *row, Rect band)
{
    const ScreenDef *def = list->page->def;
    bool blinks = def->cursor.count > 1 && list->page->time % BLINK_PERIOD >= BLINK_FROM;
    Color color = def->selected_background;
    if (def->cursor.count && !list->is_fitted)
        canvas_image(&list->canvas, &def->cursor.items[blinks], def->cursor_x, band.y - 1);
    else
        canvas_fill(&list->canvas, band, row->is_usable ? color : color & FAINT);
    if (list->is_fitted) // the maker may have counted on the cursor's picture
        canvas_fill(&list->canvas, (Rect){band.x, band.y, 1, band.height}, def->selected_color);
}

// Each of the next three takes its part from the room that is left for the label.

static void draw_icon(const List *list, const Image *image, Rect *room)
{
    const ScreenDef *def = list->page->def;
    if (!list->is_fitted) {
        canvas_image(&list->canvas, image, def->icon.x, room->y + list->drop + def->icon.y);
        return;
    }
    int width = min_int(image->width, room->width / 5);
    canvas_contain(&list->canvas, image, (Rect){room->x, room->y + 1, width, room->height - 2});
    room->x += width + PADDING, room->width -= width + PADDING;
}

// The mouse cannot reach the button below without crossing other rows.
static void draw_eraser(App *app, const List *list, Pen pen, int number, Rect *room)
{
    int width = text_width(pen.font, ERASER) + 2 * PADDING;
    room->width -= width - PADDING;
    if (number != list->page->menu.cursor)
        return;
    Rect at = {room->x + room->width, room->y, width, room->height};
    canvas_text(&list->canvas, pen, ERASER, at.x + PADDING + 1, at.y + list->drop);
    offer(app, list, SPOT_ERASER, number, at);
}

static void draw_slider(App *app, const List *list, const MenuRow *row, Pen pen, int number,
                        Rect *room)
{
    int value = text_width(pen.font, "320x200") + PADDING, width = room->width * 3 / 10;
    if (text_width(pen.font, row->label) + width + value > room->width && !list->is_fitted)
        return;
    room->width -= value + width + PADDING;
    Rect track = {room->x + room->width + PADDING, room->y, width, room->height};
    int middle = track.y + track.height / 2, knob = (int)lroundf(row->share * (float)(width - 3));
    int height = min_int(track.height - 4, 14) | 1;
    canvas_fill(&list->canvas, (Rect){track.x, middle, width, 1}, pen.color & 0x80ffffff);
    canvas_fill(&list->canvas, (Rect){track.x, middle - 1, knob, 3}, pen.color);
    canvas_fill(&list->canvas, (Rect){track.x + knob, middle - height / 2, 3, height}, pen.color);
    offer(app, list, SPOT_SLIDER, number, track);
}

static void draw_label(const List *list, char *label, Pen pen, Rect room)
{
    int height = paragraph_size(pen.font, label, room.width).height;
    pen.align = list->page->def->align;
    if (list->is_fitted && height <= room.height) {
        room.y += (room.height - height + 1) / 2;
        canvas_paragraph(&list->canvas, pen, label, room);
        return;
    }
    if (!strchr(label, '\n'))
        text_shorten(pen.font, label, room.width);
    int drop = strchr(label, '\n') && list->is_fitted ? 0 : list->drop;
    canvas_text(&list->canvas, pen, label, room.x + room.width * (int)pen.align / 2, room.y + drop);
}

// A short value, such as a price, is never cut; a long one gives way to the label.
static void draw_value(const List *list, MenuRow *row, Pen pen, int right, Rect *room)
{
    int left = room->x + text_width(pen.font, row->label) + 2 * PADDING;
    text_shorten(pen.font, row->value, max_int(right - left, list->area.width / 3));
    pen.align = ALIGN_RIGHT;
    canvas_text(&list->canvas, pen, row->value, right, room->y + list->drop);
    room->width =
        min_int(room->width, right - text_width(pen.font, row->value) - PADDING - room->x);
}

static void draw_row(App *app, const List *list, int number, int top)
{
    const Page *page = list->page;
    MenuRow row = row_at(app, page, number);
    bool is_selected = number == page->menu.cursor;
    Rect room = {list->area.x, top, list->area.width, list->spacing};
    Rect band = {room.x - PADDING, top, room.width + 2 * PADDING, room.height};
    Pen pen = {list->pen.font, color_of(page->def, &row, is_selected)};
    if (is_selected)
        draw_cursor(list, &row, band);
    if (!page->takes_any_key)
        offer(app, list, SPOT_ROW, number, band);
    if (row.image && page->def->has_icon)
        draw_icon(list, row.image, &room);
    if (is_selected && page->field.is_open) {
        text_field_draw(&page->field, &list->canvas, pen,
                        (Rect){room.x, top + list->drop, room.width}, page->time);
        return;
    }
    if (row.erasing && app->device == DEVICE_KEYS && !page->takes_any_key)
        draw_eraser(app, list, pen, number, &room);
    int right = room.x + room.width;
    if (row.is_slider)
        draw_slider(app, list, &row, pen, number, &room);
    if (*row.value)
        draw_value(list, &row, pen, right, &room);
    draw_label(list, row.label, pen, room);
}

// ---- The list -----------------------------------------------------------------------------------

static void scroll_to_cursor(const App *app, const List *list, float in_view)
{
    Page *page = list->page;
    Scroll *scroll = &page->scroll;
    int count = rows_count(app, page);
    float cursor = (float)(page->menu.cursor = max_int(min_int(page->menu.cursor, count - 1), 0));
    if (page->menu.shows_cursor || in_view != scroll->in_view)
        scroll->at = clamp_float(scroll->at, fminf(cursor + 1 - in_view, cursor), cursor);
    page->menu.shows_cursor = false;
    scroll_fit(scroll, (float)count, in_view, (float)list->spacing * list->canvas.scale_y);
}

// A fitted list scrolls smoothly, and one on a canvas by whole rows.
static void draw_rows(App *app, const List *list, float in_view)
{
    scroll_to_cursor(app, list, in_view);
    float at = list->is_fitted ? list->page->scroll.at : roundf(list->page->scroll.at);
    int end = min_int((int)ceilf(at + in_view), rows_count(app, list->page));
    for (int i = (int)at; i < end; i++)
        draw_row(app, list, i, list->area.y + (int)lroundf(((float)i - at) * (float)list->spacing));
}

static const Font *note_font(const App *app, const ScreenDef *def)
{
    return def->note_font ? def->note_font : screen_pen(app->game, def).font;
}

// ---- As the maker laid it out -------------------------------------------------------------------

static void draw_details(const App *app, const Page *page, const Canvas *canvas)
{
    const ScreenDef *def = page->def;
    MenuRow row = row_at(app, page, page->menu.cursor);
    if (row.image && def->preview.width)
        canvas_contain(canvas, row.image, def->preview);
    else if (row.image && def->has_preview)
        canvas_image(canvas, row.image, def->preview.x, def->preview.y);
    Rect note = def->note;
    if (def->preview.width && (!row.image || !row.image->width) && note.x == def->preview.x &&
        note.y > def->preview.y)
        note = (Rect){note.x, def->preview.y, note.width, note.y + note.height - def->preview.y};
    canvas_paragraph(canvas, (Pen){note_font(app, def), def->color}, row.note, note);
}

void menu_draw(App *app, Page *page, const Canvas *canvas)
{
    const ScreenDef *def = page->def;
    Sheet sheet = sheet_on(canvas->frame, app->display);
    Rect area = {def->area.x, def->area.y - 1, def->area.width, def->area.height};
    List list = {page, *canvas,      *canvas, sheet.clip,
                 area, def->spacing, 1,       screen_pen(app->game, def)};
    int in_view = max_int(area.height / def->spacing, 1);
    draw_rows(app, &list, (float)in_view);
    if (rows_count(app, page))
        draw_details(app, page, canvas);
    Rect bar = {area.x + area.width + PADDING + 1, area.y, 2, in_view * def->spacing};
    scrollbar_draw(app, &sheet, canvas_box(canvas, bar), def->color);
}

// ---- Fitted to the window -----------------------------------------------------------------------

// In points.
#define LEAST_ROW 26.0F
#define DETAILS 96.0F
#define GAP 8.0F
#define WIDEST 420.0F

bool menu_needs_fitting(App *app, const Stencil *stencil, const Canvas *canvas)
{
    const ScreenDef *def = stencil->page->def;
    bool is_cramped = (float)def->spacing * canvas->scale_y < stencil->sheet.finger;
    return (app->device == DEVICE_TOUCH && is_cramped) || reflow_is_needed(stencil, canvas) ||
           reflow_is_small(stencil, stencil->scope.pen.font, canvas) ||
           (def->note.width && reflow_is_small(stencil, note_font(app, def), canvas));
}

static float row_height(const App *app, const Stencil *stencil, float width)
{
    const Sheet *sheet = &stencil->sheet;
    float height = app->device == DEVICE_TOUCH ? sheet->finger : LEAST_ROW * sheet->point;
    FOR_EACH (const MenuItem, item, stencil->page->def->items) {
        const char *label = *item->label ? item->label : "M";
        height = fmaxf(height, sheet_measure(sheet, stencil->scope.pen.font, label, width).y +
                                   4 * sheet->point);
    }
    return height;
}

// A picture needs something behind the words, if the maker gave them nothing.
static Color paper_at(const Stencil *stencil, Rect rect)
{
    Color paper = screen_paper(stencil->page->def, rect);
    return paper || !reflow_backdrop(stencil) ? paper : 0x80000000;
}

static void draw_fitted_list(App *app, const Stencil *stencil, Box box, float row)
{
    Page *page = stencil->page;
    float scale = sheet_scale(&stencil->sheet, stencil->scope.pen.font);
    int spacing = (int)ceilf(row / scale),
        line = paragraph_size(stencil->scope.pen.font, "M", 99).height;
    sheet_fill(&stencil->sheet, box, paper_at(stencil, page->def->area));
    bool scrolls = (float)(rows_count(app, page) * spacing) * scale > box.height + 1;
    Box bar = box_cut_right(&box, scrolls ? 4 * stencil->sheet.point : 0);
    Sheet inner = sheet_within(&stencil->sheet, box);
    List list = {page,
                 sheet_canvas(&inner, scale, (Vec){box.x, box.y}),
                 sheet_canvas(&stencil->sheet, scale, (Vec){box.x, box.y}),
                 box,
                 {PADDING, 0, (int)(box.width / scale) - 2 * PADDING},
                 spacing,
                 (spacing - line + 1) / 2,
                 stencil->scope.pen,
                 true};
    draw_rows(app, &list, fmaxf((box.height + 1) / ((float)spacing * scale), 0.1F));
    scrollbar_draw(app, &stencil->sheet, bar, page->def->color);
}

static void draw_fitted_details(const App *app, const Stencil *stencil, Box box)
{
    const ScreenDef *def = stencil->page->def;
    const Sheet *sheet = &stencil->sheet;
    MenuRow row = row_at(app, stencil->page, stencil->page->menu.cursor);
    float gap = GAP * sheet->point;
    sheet_fill(sheet, box, paper_at(stencil, def->note.width ? def->note : def->preview));
    box = box_inset(box, gap, gap / 2);
    if (row.image && row.image->width && def->has_preview) {
        bool is_above = box.height > 0.55F * box.width;
        sheet_contain(sheet,
                      !*row.note ? box
                      : is_above ? box_cut_top(&box, box.height / 2)
                                 : box_cut_left(&box, fminf(box.width * 0.3F, box.height * 4 / 3)),
                      row.image);
        box_cut_left(&box, is_above ? 0 : gap);
    }
    if (def->note.width)
        sheet_write(sheet, box, (Pen){note_font(app, def), def->color}, row.note);
}

static bool has_details(const App *app, const Page *page)
{
    if (!page->def->note.width && !page->def->has_preview)
        return false;
    for (int i = min_int(rows_count(app, page), 4) - 1; i >= 0; i--) {
        MenuRow row = row_at(app, page, i);
        if (*row.note || row.image)
            return true;
    }
    return false;
}

// Upright, the screen's words, its rows, the selected row's details and the buttons come one under
// another. Sideways, the rows have the right side to themselves.
void menu_draw_fitted(App *app, const Stencil *stencil, const Buttons *buttons)
{
    const Sheet *sheet = &stencil->sheet;
    float gap = GAP * sheet->point;
    Box side = sheet->room, rows = {0};
    bool is_sideways = side.width > 1.25F * side.height, details = has_details(app, stencil->page);
    if (is_sideways) {
        rows = box_cut_right(&side, side.width * 0.54F);
        side.width -= gap;
    } else {
        side = box_inset(side, fmaxf(side.width - WIDEST * sheet->point, 0) / 2, 0);
    }
    reflow_draw_behind(stencil, sheet->clip);
    Box footer = box_cut_bottom(&side, button_height(app, sheet) + gap);
    Box below = box_cut_bottom(&side, details ? DETAILS * sheet->point : 0);
    reflow_draw_heading(app, stencil, &side, is_sideways ? side.height : side.height / 2);
    if (is_sideways)
        below = (Box){side.x, side.y, side.width, side.height + below.height};
    else
        rows = box_inset(side, 0, gap / 2);
    float row =
        row_height(app, stencil, rows.width * (stencil->page->def->has_icon ? 0.75F : 1) - 2 * gap);
    float scale = sheet_scale(sheet, stencil->scope.pen.font);
    float needed = (float)rows_count(app, stencil->page) * ceilf(row / scale) * scale;
    if (is_sideways)
        rows.y += fmaxf(rows.height - needed, 0) / 2;
    rows.height = fminf(rows.height, needed);
    draw_fitted_list(app, stencil, rows, row);
    if (details)
        draw_fitted_details(app, stencil, below);
    buttons_draw(app, sheet, footer, buttons);
}
