// Help and story texts, leafed through page by page. Plain text flows from page to page. A text
// that starts with ^P is in the original's markup, which makes its own pages and has colours and
// pictures.
#include <stdio.h>

#include "app/shell/buttons.h"
#include "app/shell/reflow.h"
#include "app/shell/state.h"

// ---- Setting the text ---------------------------------------------------------------------------

enum { MOST_ROWS = 256, LONGEST_WORD = 160, MARKUP_SPACE = 7, GUTTER = 8, LARGEST_NUMBER = 9999 };

typedef struct {
    const Canvas *canvas;
    const ScreenDef *screen;
    Pen pen;
    Reader text;
    bool is_markup;
    int page, wanted;
    int x, row, rows;
    int lefts[MOST_ROWS], rights[MOST_ROWS];
} Typesetter;

static int peek(const Typesetter *setter)
{
    return reader_left(&setter->text) ? setter->text.bytes.data[setter->text.at] : 0;
}

static bool is_drawing(const Typesetter *setter)
{
    return setter->canvas && setter->page == setter->wanted;
}

static void start_page(Typesetter *setter)
{
    Rect area = setter->screen->area;
    setter->page++;
    setter->row = 0;
    setter->x = area.x;
    setter->pen.color = setter->screen->color;
    for (int row = 0; row < setter->rows; row++) {
        setter->lefts[row] = area.x;
        setter->rights[row] = area.x + area.width;
    }
}

// In markup, what is beyond the last row is dropped.
static void next_row(Typesetter *setter)
{
    setter->row = min_int(setter->row + 1, setter->rows);
    if (setter->row < setter->rows)
        setter->x = setter->lefts[setter->row];
}

static void skip_line(Typesetter *setter)
{
    while (reader_left(&setter->text) && read_u8(&setter->text) != '\n') {
    }
}

static bool is_digit(int letter)
{
    return letter >= '0' && letter <= '9';
}

// Reads the numbers of a command, and the rest of its line.
static void read_numbers(Typesetter *setter, int *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        while (peek(setter) && peek(setter) != '\n' && !is_digit(peek(setter)))
            read_u8(&setter->text);
        for (numbers[i] = 0; is_digit(peek(setter));)
            numbers[i] = min_int(numbers[i] * 10 + read_u8(&setter->text) - '0', LARGEST_NUMBER);
    }
    skip_line(setter);
}

static int row_at(const Typesetter *setter, int y)
{
    return clamp_int((y - setter->screen->area.y) / setter->screen->spacing, 0, setter->rows - 1);
}

static void place_picture(Typesetter *setter, bool text_flows_round)
{
    int numbers[3];
    read_numbers(setter, numbers, 3);
    int y = numbers[0], x = numbers[1];
    Images pictures = setter->screen->text->text.pictures;
    if (numbers[2] >= pictures.count)
        return;
    const Image *image = &pictures.items[numbers[2]];
    if (is_drawing(setter))
        canvas_image(setter->canvas, image, x / GUTTER * GUTTER, y);
    Rect area = setter->screen->area;
    for (int row = row_at(setter, y); text_flows_round && row <= row_at(setter, y + image->height);
         row++) {
        if (x + image->width / 2 > area.x + area.width / 2)
            setter->rights[row] = x - GUTTER;
        else
            setter->lefts[row] = x + image->width + GUTTER;
    }
    if (setter->row < setter->rows)
        setter->x = max_int(setter->x, setter->lefts[setter->row]);
}

static void set_color(Typesetter *setter)
{
    int index = 0;
    for (int i = 0; i < 2; i++) {
        int digit = (uint8_t)lower_case((char)read_u8(&setter->text));
        index = index * 16 + clamp_int(is_digit(digit) ? digit - '0' : digit - 'a' + 10, 0, 15);
    }
    Images palette = setter->screen->palette;
    if (palette.count && index < palette.items->width)
        setter->pen.color = image_pixel(palette.items, index, 0);
}

// It paints over the area in the colour of the screen's first box, which is the paper.
static void erase(Typesetter *setter)
{
    int at[4];
    read_numbers(setter, at, 4);
    const Widgets *widgets = &setter->screen->widgets;
    bool has_paper = widgets->count && widgets->items->id.kind == WIDGET_BOX;
    if (is_drawing(setter))
        canvas_fill(setter->canvas, (Rect){at[1], at[0], at[2], at[3]},
                    has_paper ? widgets->items->color : setter->screen->background);
}

static void obey(Typesetter *setter, char command)
{
    int at[2];
    switch (command) {
    case 'p': start_page(setter), skip_line(setter); break;
    case 'e': read_bytes(&setter->text, reader_left(&setter->text)); break;
    case 'c': set_color(setter); break;
    case 'g': place_picture(setter, true); break;
    case 't': place_picture(setter, false); break;
    case 'b': erase(setter); break;
    case '>': setter->x = setter->screen->area.x + setter->screen->area.width / 2; break;
    case ';': skip_line(setter); break;
    case 'l':
        read_numbers(setter, at, 2);
        setter->row = row_at(setter, at[0]);
        setter->x = at[1];
        break;
    default: break;
    }
}

// Plain text that is not UTF-8 is read as Latin-1, but in markup such bytes are passed over.
static bool is_at_letter(const Typesetter *setter)
{
    Reader ahead = setter->text;
    uint32_t code = utf8_read(&ahead);
    return code > ' ' && (code < 128 || !setter->is_markup || ahead.at > setter->text.at + 1);
}

// Takes the letters up to where a line may end, but in plain text no more than fill one.
static void read_word(Typesetter *setter, char word[LONGEST_WORD + 1])
{
    Reader start = setter->text;
    char *end = word;
    while (end + LONGEST_UTF8 <= word + LONGEST_WORD && is_at_letter(setter))
        end += utf8_put(end, utf8_read(&setter->text));
    *end = '\0';
    if (!setter->pen.font)
        return;
    int widest = setter->is_markup ? INT32_MAX : setter->screen->area.width;
    word[text_word_end(setter->pen.font, word, widest) - word] = '\0';
    setter->text = start;
    for (const char *taken = word; utf8_next(&taken);)
        utf8_read(&setter->text);
}

static void set_word(Typesetter *setter)
{
    char word[LONGEST_WORD + 1];
    read_word(setter, word);
    int width = text_width(setter->pen.font, word);
    while (setter->row < setter->rows && setter->x + width > setter->rights[setter->row] &&
           (setter->is_markup || setter->x > setter->lefts[setter->row]))
        next_row(setter);
    if (setter->row == setter->rows && !setter->is_markup)
        start_page(setter);
    if (is_drawing(setter) && setter->row < setter->rows)
        canvas_text(setter->canvas, setter->pen, word, setter->x,
                    setter->screen->area.y + setter->row * setter->screen->spacing);
    for (setter->x += width; peek(setter) == ' '; read_u8(&setter->text))
        setter->x = min_int(
            setter->x + (setter->is_markup ? MARKUP_SPACE : text_width(setter->pen.font, " ")),
            LARGEST_NUMBER);
}

// Draws one page, counted from 0, and returns how many there are. The canvas may be NULL.
static int typeset(const Canvas *canvas, const ScreenDef *screen, Pen pen, int page)
{
    Bytes text = screen->text ? screen->text->text.markup : (Bytes){0};
    Typesetter setter = {canvas,
                         screen,
                         pen,
                         text_reader(text),
                         .page = -1,
                         .wanted = page,
                         .rows = clamp_int(screen->area.height / screen->spacing, 1, MOST_ROWS)};
    setter.is_markup = peek(&setter) == '^';
    start_page(&setter);
    setter.page -= setter.is_markup;
    while (reader_left(&setter.text)) {
        int letter = peek(&setter);
        if (is_at_letter(&setter) && (letter != '^' || !setter.is_markup)) {
            set_word(&setter);
            continue;
        }
        read_u8(&setter.text);
        if (letter == '^')
            obey(&setter, lower_case((char)read_u8(&setter.text)));
        else if (letter == '\n')
            next_row(&setter);
        else if (letter == '\t')
            setter.x = min_int((setter.x + GUTTER) / GUTTER * GUTTER, LARGEST_NUMBER);
    }
    return max_int(setter.page + 1, 1);
}

// ---- The page -----------------------------------------------------------------------------------

static void begin(App *app, Page *page)
{
    page->article.count = typeset(NULL, page->def, screen_pen(app->game, page->def), 0);
    if (!page->def->text || !page->def->text->text.markup.size) { // the player's files lack it
        page_go(page, page->def->next);
        page->exit_time = page->def->fade_out;
    }
}

static void press(App *app, Page *page, Press press)
{
    int *number = &page->article.number, last = page->article.count - 1;
    if (press.nav == NAV_BACK || (press.nav == NAV_CHOOSE && *number == last))
        page_go(page, page->def->next);
    else if (press.nav == NAV_LEFT || press.nav == NAV_UP || press.nav == NAV_PAGE_UP)
        *number = max_int(*number - 1, 0);
    else if (press.nav != NAV_OTHER)
        *number = min_int(*number + 1, last);
    if (*number == last) // Next has become Done
        pointer_wait(app);
}

static bool draw_widget(App *app, Page *page, const Canvas *canvas, const Widget *widget,
                        const WidgetScope *scope)
{
    (void)app;
    if (widget->id.kind != WIDGET_PAGES)
        return false;
    char text[40];
    snprintf(text, sizeof text, "pg %d of %d", page->article.number + 1, page->article.count);
    canvas_text(canvas, widget_pen(widget, scope), text, widget->at.x, widget->at.y);
    return true;
}

// A window of another size may make another number of pages, and the reader keeps their place.
static void draw_text(App *app, Page *page, const Canvas *canvas, const ScreenDef *screen)
{
    Pen pen = screen_pen(app->game, screen);
    int count = typeset(NULL, screen, pen, 0);
    app->wishes.redraw |= count != page->article.count;
    page->article.number = (int)((int64_t)page->article.number * count / page->article.count);
    page->article.count = count;
    typeset(canvas, screen, pen, page->article.number);
}

static void draw(App *app, Page *page, const Canvas *canvas)
{
    draw_text(app, page, canvas, page->def);
}

// Markup places its words and pictures itself.
static bool needs_fitting(App *app, const Stencil *stencil, const Canvas *canvas)
{
    (void)app;
    const Asset *text = stencil->page->def->text;
    Reader reader = text_reader(text ? text->text.markup : (Bytes){0});
    return read_u8(&reader) != '^' && reflow_is_small(stencil, stencil->scope.pen.font, canvas);
}

static void draw_fitted(App *app, const Stencil *stencil, const Buttons *buttons)
{
    const Sheet *sheet = &stencil->sheet;
    ScreenDef screen = *stencil->page->def;
    const Font *font = stencil->scope.pen.font;
    float scale = sheet_scale(sheet, font), margin = GUTTER * sheet->point;
    Box room = sheet->room, footer = box_cut_bottom(&room, button_height(app, sheet) + margin);
    reflow_draw_behind(stencil, sheet->clip);
    reflow_draw_heading(app, stencil, &room, room.height / 3);
    sheet_fill(sheet, room, screen_paper(&screen, screen.area));
    room = box_inset(room, margin, margin / 2);
    screen.area = (Rect){0, 0, max_int((int)(room.width / scale), 1), (int)(room.height / scale)};
    screen.spacing = max_int(font->height, 1);
    Canvas canvas = sheet_canvas(sheet, scale, (Vec){room.x, room.y});
    draw_text(app, stencil->page, &canvas, &screen);
    buttons_draw(app, sheet, footer, buttons);
}

static Buttons buttons(App *app, Page *page)
{
    (void)app;
    Buttons buttons = {0};
    bool is_last = page->article.number == page->article.count - 1;
    if (!is_last)
        buttons_add(&buttons, nav_button("Close", NAV_BACK));
    if (page->article.number > 0)
        buttons_add(&buttons, nav_button("Before", NAV_LEFT));
    buttons_add(&buttons, nav_button(is_last ? "Done" : "Next", NAV_CHOOSE));
    return buttons;
}

const PageKind article_page = {.begin = begin,
                               .press = press,
                               .draw = draw,
                               .draw_widget = draw_widget,
                               .needs_fitting = needs_fitting,
                               .draw_fitted = draw_fitted,
                               .buttons = buttons};
