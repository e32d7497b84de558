#include "app/view/widgets.h"

#include <stdio.h>
#include <string.h>

#include "rules/inventory.h"

enum { LONGEST_CLOCK = 99 * 60 + 59 };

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

static Rect place(const Canvas *canvas, const Widget *widget)
{
    Rect rect = widget->at;
    int margin = canvas_margin(canvas);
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

static void draw_picture(const Canvas *canvas, const Widget *picture, const WidgetScope *scope,
                         Rect at)
{
    int count = picture->image.count;
    if (!count)
        return;
    int index = picture->counter ? clamp_int(value_of(scope, picture->counter), 0, count - 1)
                                 : scope->time / max_int(picture->frame_time, 1) % count;
    const Image *image = &picture->image.items[index];
    if (at.width && at.height)
        canvas_cover(canvas, image, at);
    else
        canvas_image(canvas, image, at.x - image->width * picture->align / 2, at.y);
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

void widget_draw_number(const Canvas *canvas, const Widget *widget, const WidgetScope *scope,
                        int value)
{
    char text[32];
    int seconds = clamp_int(value, 0, LONGEST_CLOCK);
    if (widget->format == FORMAT_CLOCK)
        snprintf(text, sizeof text, "%02d:%02d", seconds / 60, seconds % 60);
    else
        snprintf(text, sizeof text, "%*d", clamp_int(widget->digits, 0, 10), value);
    size_t extra = widget->digits ? strlen(text) - min_int(widget->digits, (int)strlen(text)) : 0;
    Rect at = place(canvas, widget);
    canvas_text(canvas, widget_pen(widget, scope), text + extra, at.x, at.y);
}

bool widget_is_shown(const Widget *widget, const WidgetScope *scope)
{
    return (!widget->shown_if || value_of(scope, widget->shown_if)) &&
           (!widget->shown_unless || !value_of(scope, widget->shown_unless));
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
    Rect at = place(canvas, widget);
    switch (widget->id.kind) {
    case WIDGET_BOX: draw_box(canvas, widget, at); break;
    case WIDGET_PICTURE: draw_picture(canvas, widget, scope, at); break;
    case WIDGET_TEXT:
        canvas_text(canvas, widget_pen(widget, scope), widget->text, at.x, at.y);
        break;
    case WIDGET_HEADING:
        canvas_text(canvas, widget_pen(widget, scope), scope->title, at.x, at.y);
        break;
    case WIDGET_NUMBER:
        widget_draw_number(canvas, widget, scope, value_of(scope, widget->counter));
        break;
    case WIDGET_BAR: draw_bar(canvas, widget, scope, at); break;
    default: break;
    }
}
