#include "app/shell/buttons.h"

#include <string.h>

#include "app/shell/state.h"

#define KEY_COLOR 0xffffc870U
#define FAINT 0x70ffffffU
// In points.
#define HEIGHT 24.0F
#define PADDING 8.0F
#define GAP 6.0F

Look look_of(const Game *game)
{
    const ScreenDef *list = GAME_FIND(game->screens, "controls");
    if (!list)
        return (Look){game->hud.font, WHITE, WHITE, 0xff505050, OPAQUE};
    Color box = screen_paper(list, list->area);
    return (Look){screen_pen(game, list).font, list->color, list->selected_color,
                  list->selected_background, box ? box : list->background};
}

// ---- One button ---------------------------------------------------------------------------------

float button_height(const App *app, const Sheet *sheet)
{
    float line = sheet_measure(sheet, look_of(app->game).font, "M", INFINITY).y;
    float least = app->device == DEVICE_TOUCH ? sheet->finger : HEIGHT * sheet->point;
    return ceilf(fmaxf(least, line + 2 * sheet->point));
}

static Hint key_of(const App *app, Button button)
{
    Hints hints = app_hints(app);
    Hint hint = {0};
    if (app->device == DEVICE_TOUCH)
        return hint;
    if (button.press.verb < VERBS || button.press.key == KEY_PAD_START)
        return hint_for(&hints, button.press.key ? "menu" : verb_name(button.press.verb));
    strncat(hint.text, hint_for_nav(app->device, button.press.nav), HINT_SIZE - 1);
    return hint;
}

// Of its key with the gap after it, and of its label.
static void measure(const App *app, const Sheet *sheet, Button button, float widths[2])
{
    const Font *font = look_of(app->game).font;
    widths[0] = sheet_measure(sheet, font, key_of(app, button).text, INFINITY).x;
    widths[0] += widths[0] > 0 ? GAP * sheet->point : 0;
    widths[1] = sheet_measure(sheet, font, button.label, INFINITY).x;
}

void button_draw(App *app, const Sheet *sheet, Box box, Button button, bool is_selected)
{
    Look look = look_of(app->game);
    float widths[2];
    measure(app, sheet, button, widths);
    sheet_fill(sheet, box, look.paper | 0xe0000000);
    if (is_selected)
        sheet_fill(sheet, box, look.selected_background);
    sheet_outline(sheet, box, is_selected ? look.selected_color : look.color & FAINT);
    bool has_room = widths[0] + widths[1] <= box.width; // or else the key goes unnamed
    Box words = box_inset(box, fmaxf((box.width - widths[1] - has_room * widths[0]) / 2, 0), 0);
    words.width += sheet->point;
    if (has_room)
        sheet_write(sheet, box_cut_left(&words, widths[0]), (Pen){look.font, KEY_COLOR},
                    key_of(app, button).text);
    sheet_write(sheet, words, (Pen){look.font, look.selected_color}, button.label);
    pointer_offer(app, (Spot){SPOT_BUTTON, box, button.press});
}

// ---- A screen's buttons -------------------------------------------------------------------------

Buttons buttons_of(App *app, Page *page)
{
    Buttons buttons = {0};
    if (page->kind->buttons)
        return page->kind->buttons(app, page);
    if (page->field.is_open) {
        buttons_add(&buttons, nav_button("Done", NAV_CHOOSE));
        return buttons;
    }
    if (app_is_mourning(app))
        buttons_add(&buttons, nav_button("Menu", NAV_BACK));
    if (app_is_mourning(app) && app_offers(app, VERB_REWIND))
        buttons_add(&buttons, (Button){"Rewind", {KEY_NONE, NAV_OTHER, VERB_REWIND}});
    if (!page->def->time && page->time >= page_prompt_time(page))
        buttons_add(
            &buttons,
            nav_button(page->def == screen_named(app, "title") ? "Start" : "Continue", NAV_CHOOSE));
    return buttons;
}

// They shrink together if the box is too narrow.
static void lay_out(const App *app, const Sheet *sheet, Box box, const Buttons *buttons, Box *boxes)
{
    float gap = GAP * sheet->point, widths[MOST_BUTTONS], total = 0;
    Box row = box_cut_bottom(&box, button_height(app, sheet));
    int count = clamp_int(buttons->count, 0, MOST_BUTTONS);
    for (int i = 0; i < count; i++) {
        float parts[2];
        measure(app, sheet, buttons->items[i], parts);
        widths[i] = fmaxf(parts[0] + parts[1] + 2 * PADDING * sheet->point, 1.6F * row.height);
        total += widths[i];
    }
    float share = fminf((row.width - gap * (float)(count - 1)) / fmaxf(total, 1), 1);
    for (int i = count - 1; i >= 0; i--) {
        bool is_back = buttons->items[i].press.nav == NAV_BACK;
        boxes[i] = (is_back ? box_cut_left : box_cut_right)(&row, widths[i] * share);
        box_cut_right(&row, is_back ? 0 : gap);
    }
}

void buttons_draw(App *app, const Sheet *sheet, Box box, const Buttons *buttons)
{
    Box boxes[MOST_BUTTONS];
    lay_out(app, sheet, box, buttons, boxes);
    for (int i = 0; i < buttons->count; i++)
        button_draw(app, sheet, boxes[i], buttons->items[i], false);
}

static float overlap(Box a, Box b)
{
    Box both = box_overlap(a, b);
    return both.width * both.height;
}

// How much of the screen's words and status bar they would hide.
static float hidden_by(App *app, const Canvas *canvas, const WidgetScope *scope, Box box)
{
    const ScreenDef *def = top_page(app)->def;
    float hidden = overlap(box, canvas_box(canvas, def->note));
    FOR_EACH (const Widget, widget, def->widgets) {
        if (widget_has_words(widget) && widget_is_shown(widget, scope))
            hidden += overlap(box, canvas_box(canvas, widget_bounds(widget, scope)));
    }
    if (def->shows_hud && app->game->hud.has_view_height)
        hidden += overlap(box, canvas_box(canvas, (Rect){0, app->game->hud.view_height,
                                                         canvas->width, canvas->height}));
    return hidden;
}

// The choice of edge must not depend on which buttons there are, or they would jump about.
void buttons_draw_over(App *app, const Sheet *sheet, const Canvas *canvas, const WidgetScope *scope,
                       const Buttons *buttons)
{
    float height = button_height(app, sheet), hidden[2];
    Box room = sheet->room, edges[] = {box_cut_bottom(&room, height), box_cut_top(&room, height)};
    for (int i = 0; i < 2; i++) {
        Box ends = edges[i];
        hidden[i] = hidden_by(app, canvas, scope, box_cut_left(&ends, 4 * height)) +
                    hidden_by(app, canvas, scope, box_cut_right(&ends, 5 * height));
    }
    buttons_draw(app, sheet, edges[hidden[1] < hidden[0]], buttons);
}
