#include "app/view/captions.h"

#include <stdarg.h>
#include <stdio.h>

#include "rules/inventory.h"
#include "ui/theme.h"

#define PAPER 0x60000000U

void captions_add(Captions *captions, const char *name, const char *format, ...)
{
    if (captions->count == MOST_CAPTIONS)
        return;
    Caption *caption = &captions->items[captions->count++];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(caption->value, sizeof caption->value, format, arguments);
    va_end(arguments);
    snprintf(caption->name, sizeof caption->name, "%s%s", name,
             *name && *caption->value ? " " : "");
}

void captions_add_tallies(Captions *captions, const World *world, const bool wanted[TALLIES + 1])
{
    static const char *const names[TALLIES] = {"Kills", "Secrets", "Treasure"};
    for (int i = 0; i < TALLIES; i++) {
        int count = counter_value(world, world->players, COUNTER_KILLS + i),
            total = counter_value(world, world->players, COUNTER_KILLS_TOTAL + i);
        if (wanted[i] && total)
            captions_add(captions, names[i], "%d/%d", count, total);
    }
    int seconds = world->time / TICS_PER_SECOND;
    if (wanted[TALLIES])
        captions_add(captions, "Time", "%d:%02d", seconds / 60, seconds % 60);
}

static int width_of(const Caption *caption, const Font *font)
{
    return text_width(font, caption->name) + text_width(font, caption->value);
}

// Returns where it ends.
static int draw_caption(const Caption *caption, const Canvas *canvas, const Font *font, int x,
                        int y)
{
    canvas_text(canvas, (Pen){font, BRIGHT, .shadow = true}, caption->name, x, y);
    canvas_text(canvas, (Pen){font, AMBER, .shadow = true}, caption->value,
                x + text_width(font, caption->name), y);
    return x + width_of(caption, font);
}

typedef struct {
    int end;   // the caption after its last
    int width; // with a gap as wide as the font is high between each two
} Line;

static Line line_from(const Captions *captions, int first, const Canvas *canvas, const Font *font)
{
    Line line = {first + 1, width_of(&captions->items[first], font)};
    for (; line.end < captions->count; line.end++) {
        int wider = line.width + font->height + width_of(&captions->items[line.end], font);
        if (wider > canvas->width - font->height)
            break;
        line.width = wider;
    }
    return line;
}

int captions_height(const Captions *captions, const Canvas *canvas, const Font *font)
{
    int height = 0;
    for (int i = 0; font && i < captions->count; i = line_from(captions, i, canvas, font).end)
        height += font->height + 1;
    return height;
}

int captions_draw_lines(const Captions *captions, const Canvas *canvas, const Font *font, int y)
{
    int height = 0;
    for (int i = 0; font && i < captions->count; height += font->height + 1) {
        Line line = line_from(captions, i, canvas, font);
        for (int x = max_int((canvas->width - line.width) / 2, 0); i < line.end; i++)
            x = draw_caption(&captions->items[i], canvas, font, x, y + height) + font->height;
    }
    return height;
}

void captions_draw_column(const Captions *captions, const Canvas *canvas, const Font *font, int y)
{
    for (int i = 0; font && i < captions->count; i++, y += font->height + 1) {
        int width = width_of(&captions->items[i], font),
            x = canvas->width - font->height / 3 - width;
        canvas_fill(canvas, (Rect){x - 2, y - 1, width + 4, font->height + 1}, PAPER);
        draw_caption(&captions->items[i], canvas, font, x, y);
    }
}

void captions_draw_prompt(const Canvas *canvas, const Font *font, const char *key,
                          const char *action, int y)
{
    Caption caption;
    if (!font)
        return;
    snprintf(caption.name, sizeof caption.name, "%s%s", key, *key ? ": " : "");
    snprintf(caption.value, sizeof caption.value, "%s", action);
    text_shorten(font, caption.value,
                 canvas->width - text_width(font, caption.name) - font->height);
    int width = width_of(&caption, font), x = (canvas->width - width) / 2;
    canvas_fill(canvas, (Rect){x - 4, y - 2, width + 8, font->height + 3}, PAPER | 0x90000000);
    draw_caption(&caption, canvas, font, x, y);
}
