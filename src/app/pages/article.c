// Help and story texts, leafed through page by page.
#include <stdio.h>

#include "app/shell/state.h"
#include "app/view/typeset.h"

static void begin(App *app, Page *page)
{
    page->article.count = typeset(NULL, page->def, screen_pen(app->game, page->def), 0);
    if (!page->def->text || !page->def->text->text.markup.size) { // the player's files lack it
        page_go(page, page->def->next);
        page->exit_time = page->def->fade_out;
    }
}

static void press(App *app, Page *page, Press press)
{
    (void)app;
    int *number = &page->article.number, last = page->article.count - 1;
    if (press.nav == NAV_BACK || (press.nav == NAV_CHOOSE && *number == last))
        page_go(page, page->def->next);
    else if (press.nav == NAV_LEFT || press.nav == NAV_UP || press.nav == NAV_PAGE_UP)
        *number = max_int(*number - 1, 0);
    else if (press.nav != NAV_OTHER)
        *number = min_int(*number + 1, last);
}

static bool draw_widget(App *app, Page *page, const Canvas *canvas, const Widget *widget,
                        const WidgetScope *scope)
{
    (void)app;
    if (widget->id.kind != WIDGET_PAGES)
        return false;
    char text[40];
    snprintf(text, sizeof text, "pg %d of %d", page->article.number + 1, page->article.count);
    canvas_text(canvas, widget_pen(widget, scope), text, widget->at.x, widget->at.y);
    return true;
}

static void draw(App *app, Page *page, const Canvas *canvas)
{
    typeset(canvas, page->def, screen_pen(app->game, page->def), page->article.number);
}

const PageKind article_page = {
    .begin = begin, .press = press, .draw = draw, .draw_widget = draw_widget};
