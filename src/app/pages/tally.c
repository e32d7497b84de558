// The tally after a level: its numbers that have a `step` count up, one after another.
#include "app/shell/state.h"
#include "rules/inventory.h"

enum { LONGEST_COUNT = 2 * TICS_PER_SECOND, TICK_EVERY = 8, PAUSE = 30 };

static bool counts_up(const Widget *widget)
{
    return widget->id.kind == WIDGET_NUMBER && widget->step > 0;
}

static bool is_ratio(const Widget *widget)
{
    int counter = widget->counter->id.index;
    return counter >= COUNTER_KILL_RATIO && counter <= COUNTER_TREASURE_RATIO;
}

static int value_of(const App *app, const Widget *widget)
{
    const World *world = app->session.world;
    return world ? counter_value(world, world->players, widget->counter->id.index) : 0;
}

// The bonus for a perfect ratio shows only once that has been counted.
static int goal_of(const App *app, const Page *page, const Widget *widget)
{
    const Widgets *widgets = &page->def->widgets;
    int goal = value_of(app, widget);
    if (widget->counter->id.index != COUNTER_BONUS || !goal || app->session.world->map->bonus)
        return goal;
    for (const Widget *later = widgets->items + page->tally.widget;
         later < widgets->items + widgets->count; later++) {
        if (counts_up(later) && is_ratio(later) && value_of(app, later) == 100)
            goal -= app->game->scoring.perfect;
    }
    return max_int(goal, 0);
}

static void count_from(Page *page, int first)
{
    const Widgets *widgets = &page->def->widgets;
    while (first < widgets->count && !counts_up(&widgets->items[first]))
        first++;
    page->tally.widget = first;
    page->tally.shown = 0;
}

static void begin(App *app, Page *page)
{
    (void)app;
    count_from(page, 0);
    page->tally.pause = page->def->fade_in;
}

static const Sounds *closing_sound(const ScreenSounds *sounds, const Widget *widget, int goal)
{
    const Sounds *own = goal == 100 ? &sounds->perfect : &sounds->none;
    return is_ratio(widget) && goal % 100 == 0 && own->count ? own : &sounds->counted;
}

static void tick(App *app, Page *page)
{
    const ScreenDef *def = page->def;
    if (page->tally.widget == def->widgets.count || page->tally.pause-- > 0)
        return;
    const Widget *widget = &def->widgets.items[page->tally.widget];
    int goal = goal_of(app, page, widget);
    app->wishes.redraw = true;
    if (page->tally.shown < goal) {
        int steps = goal / widget->step / LONGEST_COUNT + 1;
        page->tally.shown += min_int(steps * widget->step, goal - page->tally.shown);
        if (page->time % TICK_EVERY == 0)
            sound_play(&app->sound, &def->sounds.count);
        return;
    }
    if (goal || is_ratio(widget)) {
        sound_play(&app->sound, closing_sound(&def->sounds, widget, goal));
        page->tally.pause = PAUSE;
    }
    count_from(page, page->tally.widget + 1);
}

static void press(App *app, Page *page, Press press)
{
    if (page->tally.widget == page->def->widgets.count)
        page_dismiss(app, page, press);
    else
        count_from(page, page->def->widgets.count);
}

static bool draw_widget(App *app, Page *page, const Canvas *canvas, const Widget *widget,
                        const WidgetScope *scope)
{
    int place = (int)(widget - page->def->widgets.items), counting = page->tally.widget;
    if (!counts_up(widget) || !widget_is_shown(widget, scope))
        return false;
    if (place < counting)
        widget_draw_number(canvas, widget, scope, goal_of(app, page, widget));
    else if (place == counting && (page->tally.pause <= 0 || !is_ratio(widget)))
        widget_draw_number(canvas, widget, scope, page->tally.shown);
    return true;
}

const PageKind tally_page = {
    .begin = begin, .press = press, .tick = tick, .draw_widget = draw_widget};
