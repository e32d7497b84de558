#include "app/shell/reflow.h"

#include "app/shell/state.h"

enum { MOST_PIECES = 256, TALL_PICTURE = 48, NEAR = 8 };

// In points.
#define GAP 4.0F
#define PADDING 8.0F

// A widget, where the screen has it, and where it goes.
typedef struct {
    const Widget *widget;
    Rect bounds;
    Box box;
} Piece;

typedef struct {
    Piece items[MOST_PIECES];
    int count;
    int left, right; // of them all, on the canvas
} Pieces;

static const Font *font_of(const Stencil *stencil, const Widget *widget)
{
    return widget_has_words(widget) ? widget_pen(widget, &stencil->scope).font : NULL;
}

bool reflow_is_small(const Stencil *stencil, const Font *font, const Canvas *canvas)
{
    return font && (float)font->height * canvas->scale_y < stencil->sheet.readable;
}

bool reflow_is_needed(const Stencil *stencil, const Canvas *canvas)
{
    FOR_EACH (const Widget, widget, stencil->page->def->widgets) {
        if (reflow_is_small(stencil, font_of(stencil, widget), canvas))
            return true;
    }
    return false;
}

// ---- What lies behind ---------------------------------------------------------------------------

static bool fills_canvas(const Stencil *stencil, const Widget *widget)
{
    Rect bounds = widget_bounds(widget, &stencil->scope);
    return !widget_has_words(widget) && widget_is_shown(widget, &stencil->scope) &&
           10 * bounds.width >= 9 * stencil->size[0] && 10 * bounds.height >= 9 * stencil->size[1];
}

const Image *reflow_backdrop(const Stencil *stencil)
{
    const Image *image = NULL;
    FOR_EACH (const Widget, widget, stencil->page->def->widgets) {
        if (widget->id.kind == WIDGET_PICTURE && fills_canvas(stencil, widget))
            image = widget_image(widget, &stencil->scope);
    }
    return image;
}

void reflow_draw_behind(const Stencil *stencil, Box picture)
{
    FOR_EACH (const Widget, widget, stencil->page->def->widgets) {
        const Image *image = widget_image(widget, &stencil->scope);
        if (widget->id.kind == WIDGET_PICTURE && image && fills_canvas(stencil, widget))
            sheet_cover(&stencil->sheet, picture, image);
        else if (widget->id.kind == WIDGET_BOX && fills_canvas(stencil, widget))
            sheet_fill(&stencil->sheet, stencil->sheet.clip, widget->color);
    }
}

// ---- Lines --------------------------------------------------------------------------------------

// Below a menu's rows, a picture is likely to be a legend of keys that do not apply.
static bool is_piece(const Stencil *stencil, const Widget *widget, Rect bounds)
{
    const ScreenDef *def = stencil->page->def;
    bool is_legend = def->kind == SCREEN_MENU && widget->id.kind == WIDGET_PICTURE &&
                     bounds.y >= def->area.y && bounds.width > TALL_PICTURE;
    return widget->id.kind != WIDGET_BOX && widget_is_shown(widget, &stencil->scope) &&
           bounds.width > 0 && !is_legend && !fills_canvas(stencil, widget);
}

static void sort_pieces(Piece *pieces, int count, bool by_x)
{
    for (int i = 1; i < count; i++) {
        Piece piece = pieces[i];
        int place = i;
        for (; place > 0 && (by_x ? piece.bounds.x < pieces[place - 1].bounds.x
                                  : piece.bounds.y < pieces[place - 1].bounds.y);
             place--)
            pieces[place] = pieces[place - 1];
        pieces[place] = piece;
    }
}

static void gather(const Stencil *stencil, Pieces *pieces)
{
    pieces->count = pieces->right = 0;
    pieces->left = stencil->size[0];
    FOR_EACH (const Widget, widget, stencil->page->def->widgets) {
        Rect bounds = widget_bounds(widget, &stencil->scope);
        if (widget->id.kind == WIDGET_COLUMN)
            bounds.height += stencil->page->def->spacing * HIGH_SCORES;
        if (!is_piece(stencil, widget, bounds) || pieces->count == MOST_PIECES)
            continue;
        pieces->items[pieces->count++] = (Piece){widget, bounds};
        pieces->left = min_int(pieces->left, bounds.x);
        pieces->right = max_int(pieces->right, bounds.x + bounds.width);
    }
    sort_pieces(pieces->items, pieces->count, false);
}

// A line has those that start within half a line of text from its first.
static int line_length(const Piece *pieces, int count)
{
    int length = 1, least = pieces->bounds.height;
    for (; length < count; length++) {
        least = length == 1 ? min_int(least, pieces[1].bounds.height) : least;
        if (2 * (pieces[length].bounds.y - pieces->bounds.y) > min_int(least, TALL_PICTURE))
            break;
    }
    return length;
}

static Vec size_of(const Stencil *stencil, const Piece *piece, float width)
{
    const Font *font = font_of(stencil, piece->widget);
    char buffer[HINTED_TEXT_SIZE];
    const char *text = widget_text(piece->widget, &stencil->scope, buffer);
    if (text)
        return sheet_measure(&stencil->sheet, font, text, width);
    float scale = sheet_scale(&stencil->sheet, font);
    Vec size = {(float)piece->bounds.width * scale, (float)piece->bounds.height * scale};
    float tallest = stencil->sheet.room.height / (stencil->page->kind == &menu_page ? 4.0F : 2);
    float share = font ? 1 : fminf(fminf(width / size.x, tallest / fmaxf(size.y, 1)), 1);
    return (Vec){size.x * share, size.y * share};
}

// If they are too wide together, the widest gives way.
static void size_line(const Stencil *stencil, Piece *line, int count, float width)
{
    float spare = width - GAP * stencil->sheet.point * (float)(count - 1);
    Piece *widest = line;
    for (Piece *piece = line; piece < line + count; piece++) {
        Vec size = size_of(stencil, piece, width);
        piece->box = (Box){0, 0, size.x, size.y};
        spare -= size.x;
        widest = size.x > widest->box.width ? piece : widest;
    }
    if (spare < 0) {
        Vec size = size_of(stencil, widest, fmaxf(widest->box.width + spare, width / 4));
        widest->box = (Box){0, 0, size.x, size.y};
    }
}

// Each goes to the same share of the width, or straight after one that it was near. Then they make
// room for each other.
static void place_line(const Stencil *stencil, const Pieces *all, Piece *line, int count, Box box)
{
    float gap = GAP * stencil->sheet.point, span = (float)max_int(all->right - all->left, 1);
    float edge = box.x;
    for (Piece *piece = line; piece < line + count; piece++) {
        bool is_lone = count == 1 && (piece->widget->align == ALIGN_CENTRE ||
                                      piece->widget->id.kind == WIDGET_PICTURE);
        float part = is_lone ? 0.5F : (float)piece->widget->align / 2;
        float anchor = (float)(piece->bounds.x - all->left) + (float)piece->bounds.width * part;
        float share = is_lone ? 0.5F : anchor / span;
        bool follows = piece > line && piece->widget->align == ALIGN_LEFT &&
                       piece->bounds.x - piece[-1].bounds.x - piece[-1].bounds.width <= NEAR;
        piece->box.x =
            follows ? edge : fmaxf(box.x + box.width * share - piece->box.width * part, edge);
        edge = piece->box.x + piece->box.width + gap;
    }
    edge = box.x + box.width;
    for (Piece *piece = line + count - 1; piece >= line; piece--) {
        piece->box.x = fmaxf(fminf(piece->box.x, edge - piece->box.width), box.x);
        piece->box.y = box.y + (box.height - piece->box.height) / 2;
        edge = piece->box.x - gap;
    }
}

static void draw_piece(App *app, const Stencil *stencil, const Piece *piece)
{
    char buffer[HINTED_TEXT_SIZE];
    const char *text = widget_text(piece->widget, &stencil->scope, buffer);
    if (text) {
        sheet_write(&stencil->sheet, piece->box, widget_pen(piece->widget, &stencil->scope), text);
        return;
    }
    float scale = piece->box.width / (float)piece->bounds.width;
    Vec origin = {piece->box.x - (float)piece->bounds.x * scale,
                  piece->box.y - (float)piece->bounds.y * scale};
    Canvas canvas = sheet_canvas(&stencil->sheet, scale, origin);
    canvas.width = stencil->size[0], canvas.height = stencil->size[1];
    WidgetScope scope = stencil->scope;
    scope.is_unanchored = true;
    page_draw_widget(app, stencil->page, &canvas, piece->widget, &scope);
}

// A share of the width. A lone text that starts a little way in keeps that as it wraps.
static float indent_of(const Pieces *all, const Piece *line, int count)
{
    float share = (float)(line->bounds.x - all->left) / (float)max_int(all->right - all->left, 1);
    return count == 1 && line->widget->align == ALIGN_LEFT && share < 0.25F ? share : 0;
}

// Lays them out from the top of the box, which does not clip them, and returns their height.
static float set_lines(App *app, const Stencil *stencil, Box box, bool draws)
{
    Pieces pieces;
    gather(stencil, &pieces);
    float top = box.y, padding = PADDING * stencil->sheet.point;
    for (int first = 0, count = 0; first < pieces.count; first += count) {
        Piece *line = &pieces.items[first];
        count = line_length(line, pieces.count - first);
        sort_pieces(line, count, true);
        size_line(stencil, line, count,
                  (box.width - 2 * padding) * (1 - indent_of(&pieces, line, count)));
        float height = 0;
        for (int i = 0; i < count; i++)
            height = fmaxf(height, line[i].box.height);
        Box paper = box_cut_top(&box, ceilf(height + padding));
        box.y = paper.y + paper.height;
        box.height = INFINITY;
        if (!draws)
            continue;
        place_line(stencil, &pieces, line, count, box_inset(paper, padding, 0));
        sheet_fill(&stencil->sheet, paper, screen_paper(stencil->page->def, line->bounds));
        for (int i = 0; i < count; i++)
            draw_piece(app, stencil, &line[i]);
    }
    return box.y - top;
}

void reflow_draw_heading(App *app, const Stencil *stencil, Box *box, float most)
{
    Box top = box_cut_top(box, fminf(set_lines(app, stencil, *box, false), most));
    Stencil inner = *stencil;
    inner.sheet = sheet_within(&stencil->sheet, top);
    set_lines(app, &inner, top, true);
}

// ---- A whole screen -----------------------------------------------------------------------------

// A few lines are a caption: under the picture in an upright window, and else over its bottom.
void reflow_draw_screen(App *app, const Stencil *stencil, Box box)
{
    const Image *backdrop = reflow_backdrop(stencil);
    Box picture = stencil->sheet.clip, lines = {box.x, box.y, box.width, INFINITY};
    float height = set_lines(app, stencil, lines, false), spare = box.height - height;
    float upright = backdrop ? picture.width * (float)backdrop->height / (float)backdrop->width : 0;
    if (backdrop && upright <= spare) {
        picture = (Box){picture.x, box.y + (spare - upright) / 2, picture.width, upright};
        lines.y = picture.y + upright;
    } else {
        lines.y += backdrop && spare > height ? spare : fmaxf(spare / 2, 0);
    }
    reflow_draw_behind(stencil, picture);
    Scroll *scroll = &stencil->page->scroll;
    scroll_fit(scroll, height, box.height, 1);
    lines.y -= scroll->at;
    Stencil inner = *stencil;
    inner.sheet = sheet_within(&stencil->sheet, box);
    set_lines(app, &inner, lines, true);
    scrollbar_draw(app, &stencil->sheet, box_cut_right(&box, 3 * stencil->sheet.point),
                   stencil->page->def->color);
}
