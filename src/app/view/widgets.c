#include "app/view/widgets.h"

#include <stdio.h>
#include <string.h>

#include "rules/inventory.h"

enum { LONGEST_CLOCK = 99 * 60 + 59, NUMBER_SIZE = 32 };

static int value_of(const WidgetScope *scope, const CounterDef *counter)
{
    return scope->world ? counter_value(scope->world, scope->world->players, counter->id.index) : 0;
}

Pen widget_pen(const Widget *widget, const WidgetScope *scope)
{
    return (Pen){widget->font ? widget->font : scope->pen.font,
                 widget->has_color ? widget->color : scope->pen.color, widget->align,
                 scope->pen.shadow};
}

static Rect place(const Canvas *canvas, const Widget *widget, const WidgetScope *scope)
{
    Rect rect = widget->at;
    int margin = scope->is_unanchored ? 0 : canvas_margin(canvas);
    if (widget->anchor == ANCHOR_BOTH)
        return (Rect){rect.x - margin - 1, rect.y, rect.width + 2 * margin + 2, rect.height};
    rect.x += widget->anchor == ANCHOR_LEFT ? -margin : widget->anchor == ANCHOR_RIGHT ? margin : 0;
    return rect;
}

static void draw_box(const Canvas *canvas, const Widget *box, Rect at)
{
    canvas_fill(canvas, at, box->color);
    canvas_fill(canvas, (Rect){at.x, at.y, at.width, 1}, box->light);
    canvas_fill(canvas, (Rect){at.x, at.y, 1, at.height}, box->light);
    canvas_fill(canvas, (Rect){at.x, at.y + at.height - 1, at.width, 1}, box->dark);
    canvas_fill(canvas, (Rect){at.x + at.width - 1, at.y, 1, at.height}, box->dark);
}

const Image *widget_image(const Widget *widget, const WidgetScope *scope)
{
    int count = widget->image.count;
    if (!count)
        return NULL;
    int index = widget->counter ? clamp_int(value_of(scope, widget->counter), 0, count - 1)
                                : scope->time / max_int(widget->frame_time, 1) % count;
    return widget->image.items[index].width ? &widget->image.items[index] : NULL;
}

static void draw_picture(const Canvas *canvas, const Widget *picture, const WidgetScope *scope,
                         Rect at)
{
    const Image *image = widget_image(picture, scope);
    if (!image)
        return;
    if (at.width && at.height)
        canvas_cover(canvas, image, at);
    else
        canvas_image(canvas, image, at.x - image->width * picture->align / 2, at.y);
}

static void draw_words(const Canvas *canvas, const Widget *widget, const WidgetScope *scope,
                       const char *text)
{
    Rect box = place(canvas, widget, scope);
    box.width = widget->at.width ? box.width : 0;
    canvas_text_in(canvas, widget_pen(widget, scope), text, box);
}

static void draw_bar(const Canvas *canvas, const Widget *bar, const WidgetScope *scope, Rect at)
{
    canvas_fill(canvas, at, bar->dark);
    int value = bar->counter ? clamp_int(value_of(scope, bar->counter), 0, bar->max) : 0;
    at.width =
        (int)((float)at.width * (bar->counter ? (float)value / (float)bar->max : scope->progress));
    canvas_fill(canvas, at, widget_pen(bar, scope).color);
    canvas_fill(canvas, (Rect){at.x, at.y, at.width - 1, 1}, bar->light);
}

static const char *number_text(const Widget *widget, int value, char text[NUMBER_SIZE])
{
    int seconds = clamp_int(value, 0, LONGEST_CLOCK);
    if (widget->format == FORMAT_CLOCK)
        snprintf(text, NUMBER_SIZE, "%02d:%02d", seconds / 60, seconds % 60);
    else
        snprintf(text, NUMBER_SIZE, "%*d", clamp_int(widget->digits, 0, 10), value);
    return text + (widget->digits ? strlen(text) - min_int(widget->digits, (int)strlen(text)) : 0);
}

void widget_draw_number(const Canvas *canvas, const Widget *widget, const WidgetScope *scope,
                        int value)
{
    char text[NUMBER_SIZE];
    Rect at = place(canvas, widget, scope);
    canvas_text(canvas, widget_pen(widget, scope), number_text(widget, value, text), at.x, at.y);
}

bool widget_has_words(const Widget *widget)
{
    int kind = widget->id.kind;
    return kind != WIDGET_BOX && kind != WIDGET_PICTURE && kind != WIDGET_BAR;
}

const char *widget_text(const Widget *widget, const WidgetScope *scope,
                        char buffer[HINTED_TEXT_SIZE])
{
    if (widget->id.kind != WIDGET_TEXT)
        return widget->id.kind == WIDGET_HEADING ? scope->title : NULL;
    if (!scope->hints)
        return scope->world ? fill_blanks(scope->world, scope->world->players, widget->text, buffer)
                            : widget->text;
    Hints hints = *scope->hints;
    hints.world = scope->world ? scope->world : hints.world;
    return hints_expand(&hints, widget->text, buffer);
}

// What a number says now, or something as wide as what the other widgets with words may say.
static const char *words_of(const Widget *widget, const WidgetScope *scope,
                            char buffer[HINTED_TEXT_SIZE])
{
    static const char *const columns[] = {"Anonymous Player", "00", "E0/L00", "000000 <<"};
    switch (widget->id.kind) {
    case WIDGET_NUMBER: return number_text(widget, value_of(scope, widget->counter), buffer);
    case WIDGET_COLUMN: return columns[widget->shows];
    case WIDGET_PAGES: return "pg 00 of 00";
    default: return widget_text(widget, scope, buffer);
    }
}

Rect widget_bounds(const Widget *widget, const WidgetScope *scope)
{
    Rect at = widget->at, size;
    const Image *image = widget_image(widget, scope);
    char buffer[HINTED_TEXT_SIZE];
    bool wraps = at.width && widget_text(widget, scope, buffer);
    if (widget_has_words(widget))
        size = paragraph_size(widget_pen(widget, scope).font, words_of(widget, scope, buffer),
                              wraps ? at.width : MAX_IMAGE_SIDE);
    else if (widget->id.kind != WIDGET_PICTURE || (image && at.width && at.height))
        return at;
    else
        size = image ? (Rect){0, 0, image->width, image->height} : (Rect){0};
    return (Rect){at.x + (wraps * at.width - size.width) * widget->align / 2, at.y, size.width,
                  size.height};
}

Color screen_paper(const ScreenDef *screen, Rect rect)
{
    Color paper = 0;
    FOR_EACH (const Widget, box, screen->widgets) {
        if (box->id.kind == WIDGET_BOX && (box->at.x > 0 || box->at.y > 0) && !box->shown_if &&
            2 * box->at.height > rect.height &&
            area_contains(box->at, rect.x + rect.width / 2, rect.y + rect.height / 2))
            paper = box->color;
    }
    return paper;
}

bool widget_is_shown(const Widget *widget, const WidgetScope *scope)
{
    return (!widget->shown_if || value_of(scope, widget->shown_if)) &&
           (!widget->shown_unless || !value_of(scope, widget->shown_unless)) &&
           (scope->world ? code_holds_for(scope->world, widget->shown_when, scope->world->players)
                         : !widget->shown_when);
}

bool widget_changes(const Widget *widget, int time)
{
    bool is_animated = widget->image.count > 1 && time % max_int(widget->frame_time, 1) == 0;
    return !widget->counter && (widget->id.kind == WIDGET_BAR || is_animated);
}

void widget_draw(const Canvas *canvas, const Widget *widget, const WidgetScope *scope)
{
    if (!widget_is_shown(widget, scope))
        return;
    Rect at = place(canvas, widget, scope);
    char buffer[HINTED_TEXT_SIZE];
    switch (widget->id.kind) {
    case WIDGET_BOX: draw_box(canvas, widget, at); break;
    case WIDGET_PICTURE: draw_picture(canvas, widget, scope, at); break;
    case WIDGET_TEXT:
    case WIDGET_HEADING:
        draw_words(canvas, widget, scope, widget_text(widget, scope, buffer));
        break;
    case WIDGET_NUMBER:
        widget_draw_number(canvas, widget, scope, value_of(scope, widget->counter));
        break;
    case WIDGET_BAR: draw_bar(canvas, widget, scope, at); break;
    default: break;
    }
}
