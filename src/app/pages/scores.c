// The high scores, where a new one gets its name.
#include <stdio.h>
#include <string.h>

#include "app/shell/state.h"

enum { NAME_WIDTH = 120 };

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

static void draw_cell(const Canvas *canvas, const Widget *column, Pen pen, const Score *score,
                      int y)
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
    if (column->shows == COLUMN_SCORE && score->rewound) {
        int end = column->at.x + text_width(pen.font, text) * (ALIGN_RIGHT - column->align) / 2;
        canvas_text(canvas, (Pen){pen.font, pen.color}, "<<", end + 3, y);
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
            draw_cell(canvas, widget, pen, &app->scores.entries[i], at.y);
    }
    return true;
}

const PageKind scores_page = {
    .begin = begin, .end = keep_name, .press = press, .draw_widget = draw_widget};
