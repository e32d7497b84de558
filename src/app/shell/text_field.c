#include "app/shell/text_field.h"

#include <stdio.h>
#include <string.h>

enum { BLINK_TICS = 25 };

static const char wheel[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ abcdefghijklmnopqrstuvwxyz0123456789.-";

static void erase(TextField *field)
{
    size_t length = strlen(field->text);
    while (length > 0 && is_continuation(field->text[--length])) {
    }
    field->text[length] = '\0';
}

static void append(TextField *field, const char *text)
{
    while (*text) {
        size_t size = 1, length = strlen(field->text);
        while (is_continuation(text[size]))
            size++;
        if (length + size >= sizeof field->text)
            return;
        if ((uint8_t)*text >= ' ')
            strncat(field->text, text, size);
        text += size;
    }
}

void text_field_open(TextField *field, const char *suggestion)
{
    *field = (TextField){true, true};
    append(field, suggestion);
}

void text_field_type(TextField *field, const char *text)
{
    if (field->is_suggested)
        *field = (TextField){true};
    append(field, text);
}

static void turn_wheel(TextField *field, int direction)
{
    size_t length = strlen(field->text);
    const char *last = length ? strchr(wheel, field->text[length - 1]) : NULL;
    int place = last ? wrap_int((int)(last - wheel) + direction, (int)strlen(wheel)) : 0;
    erase(field);
    append(field, (char[]){wheel[place], '\0'});
}

void text_field_edit(TextField *field, Nav nav)
{
    if (nav == NAV_ERASE || nav == NAV_LEFT)
        erase(field);
    else if (nav == NAV_RIGHT)
        append(field, "A");
    else if (nav == NAV_UP || nav == NAV_DOWN)
        turn_wheel(field, nav == NAV_UP ? 1 : -1);
    field->is_suggested &= nav == NAV_OTHER;
}

bool text_field_blinks(int time)
{
    return time % BLINK_TICS == 0;
}

void text_field_draw(const TextField *field, const Canvas *canvas, Pen pen, Rect at, int time)
{
    const char *shown = field->text;
    while (*shown && (is_continuation(*shown) || text_width(pen.font, shown) > at.width - 3))
        shown++;
    pen.align = ALIGN_LEFT;
    canvas_text(canvas, pen, shown, at.x, at.y);
    if (pen.font && time / BLINK_TICS % 2 == 0)
        canvas_fill(canvas,
                    (Rect){at.x + text_width(pen.font, shown) + 1, at.y, 1, pen.font->height - 1},
                    pen.color);
}
