// The high scores, where a new one gets its name.
#include <stdio.h>
#include <string.h>

#include "app/shell/state.h"

#define REWIND_MARK "<<"
#define CHEAT_MARK "*"

enum { NAME_WIDTH = 120, GAP = 3 };

static void keep_name(App *app, Page *page)
{
    if (!page->field.is_open)
        return;
    Score score = app->scores.entries[app->new_score];
    snprintf(score.name, sizeof score.name, "%s",
             *page->field.text ? page->field.text : "Anonymous");
    page->field.is_open = false;
    app->new_score = -1;
    high_scores_add(app, score);
}

static void begin(App *app, Page *page)
{
    if (app->new_score >= 0)
        text_field_open(&page->field, "");
    else
        high_scores_read(app);
}

static void press(App *app, Page *page, Press press)
{
    if (!page->field.is_open)
        page_dismiss(app, page, press);
    else if (press.nav != NAV_CHOOSE && press.nav != NAV_BACK)
        text_field_edit(&page->field, press.nav);
    else if (page->time > page->def->fade_in)
        keep_name(app, page);
}

// The marks and their key are in small print, for which every table has room.
static Pen small_print(const App *app, Pen pen, Align align)
{
    return (Pen){app->game->hud.font, pen.color, align, pen.shadow};
}

static void draw_marks(const App *app, const Canvas *canvas, Pen pen, const Score *score, int x,
                       int y)
{
    char marks[16];
    snprintf(marks, sizeof marks, "%s%s", score->rewound ? REWIND_MARK : "",
             score->cheated ? CHEAT_MARK : "");
    canvas_text(canvas, small_print(app, pen, ALIGN_LEFT), marks, x, y);
}

// It explains only the marks that are on the table.
static void draw_key(const App *app, const Canvas *canvas, Pen pen, int x, int y)
{
    bool rewound = false, cheated = false;
    for (int i = 0; i < app->scores.count; i++) {
        rewound |= app->scores.entries[i].rewound;
        cheated |= app->scores.entries[i].cheated;
    }
    char key[64];
    snprintf(key, sizeof key, "%s%s%s", rewound ? REWIND_MARK " rewound" : "",
             rewound && cheated ? "     " : "", cheated ? CHEAT_MARK " used cheats" : "");
    pen = small_print(app, pen, pen.align);
    canvas_text(canvas, pen, key, x,
                min_int(y, canvas->height - (pen.font ? pen.font->height : 0)));
}

static void draw_cell(const App *app, const Canvas *canvas, const Widget *column, Pen pen,
                      const Score *score, int y)
{
    char text[LONGEST_NAME + 1];
    switch (column->shows) {
    case COLUMN_NAME:
        snprintf(text, sizeof text, "%s", score->name);
        text_shorten(pen.font, text, column->at.width ? column->at.width : NAME_WIDTH);
        break;
    case COLUMN_LEVEL: snprintf(text, sizeof text, "%d", score->level); break;
    case COLUMN_EPISODE_LEVEL:
        snprintf(text, sizeof text, "E%d/L%d", score->episode, score->level);
        break;
    default: snprintf(text, sizeof text, "%d", score->score); break;
    }
    const Image *mark = score->won && column->image.count ? column->image.items : NULL;
    if (mark && mark->width)
        canvas_image(canvas, mark, column->at.x - mark->width * column->align / 2, y - 1);
    else
        canvas_text(canvas, pen, text, column->at.x, y);
    if (column->shows == COLUMN_SCORE) {
        int end = column->at.x + text_width(pen.font, text) * (ALIGN_RIGHT - column->align) / 2;
        draw_marks(app, canvas, pen, score, end + GAP, y);
    }
}

static bool draw_widget(App *app, Page *page, const Canvas *canvas, const Widget *widget,
                        const WidgetScope *scope)
{
    if (widget->id.kind != WIDGET_COLUMN)
        return false;
    Pen pen = widget_pen(widget, scope);
    for (int i = 0; i < app->scores.count; i++) {
        Rect at = {widget->at.x, widget->at.y + i * page->def->spacing,
                   widget->at.width ? widget->at.width : NAME_WIDTH};
        if (i == app->new_score && widget->shows == COLUMN_NAME)
            text_field_draw(&page->field, canvas, pen, at, page->time);
        else
            draw_cell(app, canvas, widget, pen, &app->scores.entries[i], at.y);
    }
    if (widget->shows == COLUMN_SCORE)
        draw_key(app, canvas, pen, widget->at.x, widget->at.y + HIGH_SCORES * page->def->spacing);
    return true;
}

const PageKind scores_page = {
    .begin = begin, .end = keep_name, .press = press, .draw_widget = draw_widget};
