// The editor of a colour: a swatch that opens a picker, and the colour as text.
#include <string.h>

#include "content/link/link.h"
#include "editor/views/inspector/parts.h"

#define STRIP 14.0F // the height of the hues, and of the opacities

static uint32_t channel(float hue, float turn, float saturation, float brightness)
{
    float at = fmodf(turn + hue * 6, 6);
    return (uint32_t)lroundf(255 * brightness *
                             (1 - saturation * clamp_float(fminf(at, 4 - at), 0, 1)));
}

// Each is from 0 to 1.
static Color color_from(float hue, float saturation, float brightness)
{
    return OPAQUE | channel(hue, 5, saturation, brightness) << 16 |
           channel(hue, 3, saturation, brightness) << 8 | channel(hue, 1, saturation, brightness);
}

static void picker_take(Picker *picker, Color color)
{
    float red = (float)(color >> 16 & 255), green = (float)(color >> 8 & 255),
          blue = (float)(color & 255);
    float most = fmaxf(red, fmaxf(green, blue)), span = most - fminf(red, fminf(green, blue));
    float sixths = span == 0       ? 0
                   : most == red   ? (green - blue) / span
                   : most == green ? (blue - red) / span + 2
                                   : (red - green) / span + 4;
    picker->hue = fmodf(sixths + 6, 6) / 6;
    picker->saturation = most > 0 ? span / most : 0;
    picker->brightness = most / 255;
    picker->alpha = (float)(color >> 24) / 255;
}

void color_popup_open(Row *row, GuiId key, const char *text)
{
    Color color = 0;
    picker_take(&row->editor->inspector->picker,
                text && parse_color(text, &color) ? color : 0xff808080);
    gui_open(&row->editor->gui, key);
}

static void draw_shades(const Ink *outer, Box box, float hue)
{
    Ink ink = ink_within(outer, box);
    Rect all = ink_pixels(&ink, box);
    Color pure = color_from(hue, 1, 1);
    for (int y = ink.clip.y; y < ink.clip.y + ink.clip.height; y++) {
        Color *row = ink.frame.pixels + (size_t)y * ink.frame.stride;
        uint32_t light = (uint32_t)(FULL - (y - all.y) * FULL / all.height);
        for (int x = ink.clip.x; x < ink.clip.x + ink.clip.width; x++)
            row[x] = color_dim(
                color_blend(0xffffffff, pure, (uint32_t)((x - all.x) * FULL / all.width)), light);
    }
}

static void draw_knob(const Ink *ink, Vec at)
{
    ink_ring(ink, at, 6, 3.5F, 0x90000000);
    ink_ring(ink, at, 6, 2, BRIGHT);
}

// Sets the shares across and down while it is dragged, and then gives the drag too.
static void run_area(Gui *gui, GuiId key, Box box, float *across, float *up, Drag *drag)
{
    Drag own = gui_drag(gui, key, box);
    if (own.is_held || own.ended || own.is_cancelled)
        *drag = own;
    if (own.began || own.moved) {
        *across = clamp_float((gui->event.pointer.x - box.x) / box.width, 0, 1);
        if (up)
            *up = 1 - clamp_float((gui->event.pointer.y - box.y) / box.height, 0, 1);
    }
    draw_knob(&gui->ink,
              (Vec){box.x + *across * box.width, box.y + (up ? 1 - *up : 0.5F) * box.height});
}

// With no colour, it shows the hues.
static void draw_strip(Gui *gui, Box box, Color color)
{
    for (int x = 0; gui_is_drawing(gui) && x < (int)box.width; x++) {
        float share = (float)x / box.width;
        ink_fill(&gui->ink, (Box){box.x + (float)x, box.y, 1, box.height},
                 color ? color_with_alpha(color, share) : color_from(share, 1, 1));
    }
}

const char *color_popup_run(Row *row, GuiId key, Box anchor, Drag *drag)
{
    Gui *gui = &row->editor->gui;
    Picker *picker = &row->editor->inspector->picker;
    bool has_alpha = picker->alpha < 1 || strstr(row->field->about, "alpha");
    Box inside;
    *drag = (Drag){0};
    if (!gui_popup_begin(gui, key, anchor, (Vec){212, 148 + (STRIP + 10) * (has_alpha ? 2.0F : 1)},
                         &inside))
        return NULL;
    inside = box_inset(inside, 4, 4);
    Box shades = box_cut_top(&inside, 140);
    gui_name(gui, shades, "Shades");
    draw_shades(&gui->ink, shades, picker->hue);
    run_area(gui, key_within(key, 1), shades, &picker->saturation, &picker->brightness, drag);
    box_cut_top(&inside, 10);
    Box hues = box_cut_top(&inside, STRIP), opacities = box_cut_bottom(&inside, STRIP);
    draw_strip(gui, hues, 0);
    run_area(gui, key_within(key, 2), hues, &picker->hue, NULL, drag);
    Color color = color_from(picker->hue, picker->saturation, picker->brightness);
    if (has_alpha) {
        draw_strip(gui, opacities, color);
        run_area(gui, key_within(key, 3), opacities, &picker->alpha, NULL, drag);
    }
    if (gui_shortcut(gui, GUI_ENTER))
        gui_close(gui);
    gui_cover_end(gui);
    if (!drag->is_held && !drag->ended && !drag->is_cancelled)
        return NULL;
    const char *text = words(row->editor, "#%06x", (unsigned)(color & ~OPAQUE));
    return picker->alpha < 1
               ? words(row->editor, "%s%02x", text, (unsigned)lroundf(picker->alpha * 255))
               : text;
}

void color_run(Row *row, Box box)
{
    Gui *gui = &row->editor->gui;
    GuiId key = key_within(row->key, 1);
    Box whole = box, swatch = box_cut_left(&box, 38);
    Color color = 0;
    box_cut_left(&box, ROW_GAP);
    gui_name(gui, swatch, words(row->editor, "%s swatch", row->label));
    if (gui_click(gui, key, swatch))
        color_popup_open(row, key, row->shown);
    if (row->shown && parse_color(row->shown, &color))
        ink_rounded(&gui->ink, swatch, 5, color);
    else
        ink_icon(&gui->ink, ICON_PICKER, box_centre(swatch), 14, FAINT);
    ink_outline(&gui->ink, swatch, 5, 1,
                color_with_alpha(BRIGHT, gui_hovers(gui, swatch) ? 0.6F : 0.16F));
    row_text_run(row, box);
    Drag drag;
    const char *dragged = color_popup_run(row, key, whole, &drag);
    if (dragged)
        row_drag(row, drag, dragged);
}
