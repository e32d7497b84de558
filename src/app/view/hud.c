#include "app/view/hud.h"

#include <math.h>

#include "app/view/widgets.h"
#include "ui/box.h"

#define USUAL_LINE_POINTS 14.0F

// ---- Where the widgets are ----------------------------------------------------------------------

static WidgetScope scope_of(const Game *game, const HudLayout *layout)
{
    return (WidgetScope){.pen = {game->hud.font, game->hud.color, .shadow = !layout->has_bar},
                         .hints = layout->hints.bindings ? &layout->hints : NULL};
}

static const Font *font_of(const Game *game, const Widget *widget)
{
    return !widget_has_words(widget) ? NULL : widget->font ? widget->font : game->hud.font;
}

// It does not depend on the value, so that the HUD keeps its size during play.
static int number_width(const Font *font, const Widget *number)
{
    enum { USUAL_MOST_DIGITS = 5 };
    if (number->format == FORMAT_CLOCK)
        return text_width(font, "00:00");
    int digits = 1;
    for (int most = number->counter->max; most >= 10 && digits < USUAL_MOST_DIGITS; most /= 10)
        digits++;
    return (number->digits ? number->digits : digits) * text_width(font, "0");
}

// What a widget covers of the canvas.
static Box extent_of(const Game *game, const HudLayout *layout, const Widget *widget)
{
    WidgetScope scope = scope_of(game, layout);
    const Font *font = font_of(game, widget);
    Rect at = widget_bounds(widget, &scope);
    if (font && widget->id.kind == WIDGET_NUMBER) {
        at.width = number_width(font, widget);
        at.x = widget->at.x - at.width * widget->align / 2;
    }
    int left = max_int(at.x, 0), right = min_int(at.x + at.width, game->canvas[0]);
    int top = max_int(at.y, 0), bottom = min_int(at.y + at.height, game->canvas[1]);
    return (Box){(float)left, (float)top, (float)(right - left), (float)(bottom - top)};
}

// The share of the room beyond the canvas that lies to its left, and above it.
static Vec anchor_of(const Canvas *canvas, const Widget *widget)
{
    float across = widget->anchor == ANCHOR_LEFT ? 0 : widget->anchor == ANCHOR_RIGHT ? 1 : 0.5F;
    return (Vec){across, widget->at.y < canvas->height / 2 ? 0 : 1};
}

// ---- Enlarging it to be read --------------------------------------------------------------------

typedef struct {
    Box extent;
    Vec anchor;
} Piece;

// `spare` is the room beyond the canvas, in its pixels. It is negative once the HUD is enlarged.
static Box piece_box(Piece piece, Vec spare)
{
    piece.extent.x += spare.x * piece.anchor.x;
    piece.extent.y += spare.y * piece.anchor.y;
    return piece.extent;
}

static bool collide(Piece first, Piece second, Vec spare)
{
    Box a = piece_box(first, spare), b = piece_box(second, spare);
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

// Whether all are within the room, and none on another unless its maker put it there.
static bool pieces_fit(const Piece *pieces, int count, const Canvas *canvas, Vec room)
{
    Vec spare = {room.x - (float)canvas->width, room.y - (float)canvas->height};
    for (int i = 0; i < count; i++) {
        Box box = piece_box(pieces[i], spare);
        if (box.x < 0 || box.y < 0 || box.x + box.width > room.x || box.y + box.height > room.y)
            return false;
        for (int k = 0; k < i; k++) {
            if (collide(pieces[i], pieces[k], spare) && !collide(pieces[i], pieces[k], (Vec){0}))
                return false;
        }
    }
    return true;
}

// By how much its smallest text falls short of being readable.
static float wanted_growth(const Game *game, const HudLayout *layout)
{
    float growth = 1;
    FOR_EACH (const Widget, widget, layout->widgets) {
        const Font *font = font_of(game, widget);
        if (font && font->height)
            growth = fmaxf(growth, LEAST_LINE_POINTS * layout->density /
                                       ((float)font->height * layout->canvas.scale_y));
    }
    return growth;
}

// As much of that as there is room for.
static float growth_of(const Game *game, const HudLayout *layout)
{
    enum { MOST_PIECES = 200, STEPS = 16 };
    const Canvas *canvas = &layout->canvas;
    float wanted = wanted_growth(game, layout);
    if (wanted <= 1 || layout->widgets.count > MOST_PIECES)
        return 1;
    Piece pieces[MOST_PIECES];
    int count = 0;
    FOR_EACH (const Widget, widget, layout->widgets) {
        Box extent = extent_of(game, layout, widget);
        if (widget->anchor != ANCHOR_BOTH && extent.width > 0 && extent.height > 0)
            pieces[count++] = (Piece){extent, anchor_of(canvas, widget)};
    }
    for (int step = STEPS; step > 0; step--) {
        float growth = 1 + (wanted - 1) * (float)step / STEPS;
        Vec room = {(float)layout->area.width / (canvas->scale_x * growth),
                    (float)layout->area.height / (canvas->scale_y * growth)};
        if (pieces_fit(pieces, count, canvas, room))
            return growth;
    }
    return 1;
}

// ---- The layout ---------------------------------------------------------------------------------

static Canvas canvas_at(const HudLayout *layout, Vec anchor)
{
    Canvas canvas = layout->canvas;
    Rect area = layout->area;
    Vec spare = {(float)area.width - (float)canvas.width * canvas.scale_x,
                 (float)area.height - (float)canvas.height * canvas.scale_y};
    canvas.left = (float)area.x + floorf(spare.x * anchor.x + 0.25F);
    canvas.top = (float)area.y + spare.y * anchor.y;
    return canvas;
}

HudLayout hud_layout(const Game *game, RcFrame frame, float pixel_height, HudStyle style)
{
    const Hud *hud = &game->hud;
    bool is_minimal = style.is_minimal && has_minimal_hud(game);
    Rect area = style.display.clear;
    RcFrame room = {NULL, area.width, area.height};
    HudLayout layout = {canvas_fit(game, game->canvas, room, pixel_height),
                        area,
                        frame,
                        is_minimal ? hud->minimal.widgets : hud->widgets,
                        hud->has_view_height && !is_minimal && style.size > 0,
                        style.display.density,
                        style.hints};
    float size = style.size * growth_of(game, &layout);
    layout.canvas.frame = frame;
    layout.canvas.scale_x *= size;
    layout.canvas.scale_y *= size;
    if (layout.has_bar) {
        float bar_top =
            canvas_at(&layout, (Vec){0, 1}).top + (float)hud->view_height * layout.canvas.scale_y;
        layout.view.height = clamp_int((int)floorf(bar_top + 0.5F), 1, frame.height);
    }
    return layout;
}

HudLayout hud_layout_plain(const Game *game, RcFrame frame, float pixel_height)
{
    HudStyle style = {{.clear = {0, 0, frame.width, frame.height}}, 1};
    return hud_layout(game, frame, pixel_height, style);
}

Rect hud_open_view(const HudLayout *layout)
{
    Rect open = layout->area;
    open.height = clamp_int(layout->view.height - open.y, 0, open.height);
    return open;
}

Canvas hud_print_canvas(const Game *game, const HudLayout *layout)
{
    enum { LINES = 32 };
    Rect open = hud_open_view(layout);
    float line = game->hud.font ? (float)max_int(game->hud.font->height, 1) : LEAST_LINE_POINTS;
    float side = (float)min_int(layout->area.height, layout->area.width * 3 / 4);
    float wanted =
        fmaxf(side / LINES, USUAL_LINE_POINTS * layout->density) / fmaxf(line, LEAST_LINE_POINTS);
    float least = fmaxf(LEAST_LINE_POINTS * layout->density / line, 1);
    float scale =
        fmaxf(wanted < 3 ? roundf(2 * wanted) / 2 : roundf(wanted), ceilf(2 * least - 0.01F) / 2);
    return (Canvas){layout->canvas.frame,
                    (int)((float)open.width / scale),
                    (int)((float)open.height / scale),
                    scale,
                    scale,
                    (float)open.x,
                    (float)open.y,
                    layout->canvas.pixel_height};
}

int hud_upper_right_end(const Game *game, const HudLayout *layout)
{
    float end = 0;
    FOR_EACH (const Widget, widget, layout->widgets) {
        Box extent = extent_of(game, layout, widget);
        if (anchor_of(&layout->canvas, widget).y == 0 &&
            extent.x + extent.width > (float)layout->canvas.width * 0.75F)
            end = fmaxf(end, extent.y + extent.height);
    }
    return layout->area.y +
           (int)(fminf(end, (float)layout->canvas.height / 2) * layout->canvas.scale_y);
}

// ---- Drawing ------------------------------------------------------------------------------------

static void draw_widget(const HudLayout *layout, Widget widget, const WidgetScope *scope)
{
    Canvas canvas = canvas_at(layout, anchor_of(&layout->canvas, &widget));
    if (widget.anchor == ANCHOR_BOTH) {
        // A box is only a backdrop, so it goes on beneath whatever covers the frame's sides.
        Rect span =
            widget.id.kind == WIDGET_BOX ? (Rect){.width = canvas.frame.width} : layout->area;
        canvas.left = (float)span.x;
        widget.at.width += (int)ceilf((float)span.width / canvas.scale_x) - canvas.width;
    }
    widget.anchor = ANCHOR_CENTRE;
    widget_draw(&canvas, &widget, scope);
}

void hud_draw(const World *world, const HudLayout *layout)
{
    const Hud *hud = &world->game->hud;
    RcFrame frame = layout->canvas.frame;
    if (layout->canvas.scale_x <= 0)
        return;
    frame_fill(frame_part(frame, (Rect){0, layout->view.height, frame.width, frame.height}),
               hud->border | OPAQUE);
    WidgetScope scope = scope_of(world->game, layout);
    scope.world = world;
    scope.time = world->time;
    FOR_EACH (const Widget, widget, layout->widgets)
        draw_widget(layout, *widget, &scope);
}
