// A live picture of a screen or the HUD, in which its widgets can be chosen and dragged.
#include <string.h>

#include "app/view/widgets.h"
#include "editor/views/inspector/parts.h"

#define SKY 0xff39465cU // these two stand in for the view
#define GROUND 0xff2b2f38U

typedef struct {
    const Game *game;
    const ScreenDef *screen; // NULL for the HUD
    Widgets widgets;
    WidgetScope scope;
    const int *size;
} Picture;

// It has no game if the tag is in neither.
static Picture picture_for(Editor *editor, const Tag *tag)
{
    const Game *game = document_game(editor->document);
    const Tag *top = tag_top(tag);
    if (!game || !top)
        return (Picture){0};
    if (tag_is(top, "hud")) {
        bool is_minimal = tag_is(tag, "minimal") || tag_is(tag->parent, "minimal");
        return (Picture){game,
                         NULL,
                         is_minimal ? game->hud.minimal.widgets : game->hud.widgets,
                         {.pen = {game->hud.font, game->hud.color}, .is_unanchored = true},
                         game->canvas};
    }
    const char *name = tag_is(top, "screen") ? tag_get(top, "name") : NULL;
    const ScreenDef *screen = name ? GAME_FIND(game->screens, name) : NULL;
    if (!screen)
        return (Picture){0};
    const char *title = screen->title ? screen->title : game->title;
    return (Picture){game,
                     screen,
                     screen->widgets,
                     {.pen = screen_pen(game, screen),
                      title ? title : "",
                      .progress = 0.6F,
                      .is_unanchored = true},
                     screen->has_canvas ? screen->canvas : game->canvas};
}

static bool is_whole(const Widget *widget)
{
    return (widget->id.kind != WIDGET_TEXT || widget->text) &&
           (widget->id.kind != WIDGET_BAR || widget->max > 0);
}

static void draw_items(const Canvas *canvas, const Picture *picture)
{
    const ScreenDef *screen = picture->screen;
    Rect row = {screen->area.x, screen->area.y, screen->area.width, screen->spacing};
    FOR_EACH (const MenuItem, item, screen->items) {
        Pen pen = {picture->scope.pen.font, item->id.index ? screen->color : screen->selected_color,
                   screen->align};
        if (row.y + row.height > screen->area.y + screen->area.height)
            break;
        if (!item->id.index)
            canvas_fill(canvas, (Rect){row.x - 2, row.y - 2, row.width + 4, row.height},
                        screen->selected_background);
        const char *label = item->offer ? item->offer->label : item->label;
        canvas_text(canvas, pen, label && *label ? label : "...",
                    row.x + row.width * screen->align / 2, row.y);
        row.y += row.height;
    }
}

static void draw_screen(const Ink *outer, Box box, const Picture *picture)
{
    Ink ink = ink_within(outer, box);
    Rect all = ink_pixels(&ink, box);
    ink_fill(&ink, box, SKY);
    ink_fill(&ink, (Box){box.x, box_centre(box).y, box.width, box.height}, GROUND);
    Canvas canvas = {frame_part(ink.frame, ink.clip),
                     picture->size[0],
                     picture->size[1],
                     (float)all.width / (float)picture->size[0],
                     (float)all.height / (float)picture->size[1],
                     (float)(all.x - ink.clip.x),
                     (float)(all.y - ink.clip.y),
                     1};
    const Hud *hud = &picture->game->hud;
    if (picture->screen)
        ink_fill(&ink, box, picture->screen->background);
    else if (hud->has_view_height)
        canvas_fill(&canvas, (Rect){0, hud->view_height, canvas.width, canvas.height}, hud->border);
    FOR_EACH (const Widget, widget, picture->widgets) {
        Widget always = *widget; // whatever the player has
        always.shown_if = always.shown_unless = NULL;
        always.shown_when = NULL;
        if (is_whole(widget))
            widget_draw(&canvas, &always, &picture->scope);
    }
    if (picture->screen && picture->screen->kind == SCREEN_MENU)
        draw_items(&canvas, picture);
    ink_round_off(&ink, box, 5, CARD);
}

// The size that it was given stays as it was written.
static void move_widget(Editor *editor, Tag *tag, Vec to)
{
    const char *old = tag_get(tag, "at"), *comma = old ? strchr(old, ',') : NULL;
    const char *size = comma ? strchr(comma + 1, ',') : NULL;
    tag_set_format(tag, "at", "%d,%d%s", (int)lroundf(to.x), (int)lroundf(to.y), size ? size : "");
    document_settle(editor->document);
}

static void run_widget(Editor *editor, Box box, float scale, const Widget *widget, Tag *tag)
{
    Gui *gui = &editor->gui;
    Vec *from = &editor->inspector->dragged_from;
    Drag drag = gui_drag(gui, gui_id("widget %d", tag->id), box);
    if (drag.began)
        *from = (Vec){(float)widget->at.x, (float)widget->at.y};
    if (drag.moved && drag.has_strayed)
        move_widget(editor, tag,
                    vec_along(*from, vec_between(drag.from, gui->event.pointer), 1 / scale));
    if (drag.is_cancelled)
        document_cancel_step(editor->document);
    else if (drag.ended && drag.has_strayed)
        document_end_step(editor->document, words(editor, "Move %s", tag->name), false);
    else if (drag.ended)
        inspector_show(editor, tag);
    bool is_chosen = editor->inspected == tag->id || drag.is_held;
    if (is_chosen || gui_hovers(gui, box))
        ink_outline(&gui->ink, box, 2, 1, is_chosen ? ACCENT : MUTED);
    gui_tip(gui, box, plain_name(editor, tag->name), "Drag to move it, or click for its form.", 0);
}

void screen_picture_run(Editor *editor, Box *flow, const Tag *tag)
{
    Picture picture = picture_for(editor, tag);
    if (!picture.game || picture.size[0] <= 0 || picture.size[1] <= 0)
        return;
    float width = (float)picture.size[0], height = (float)picture.size[1];
    float scale = flow->width / fmaxf(width, height);
    Box box =
        box_inset(box_cut_top(flow, roundf(height * scale)), (flow->width - width * scale) / 2, 0);
    box_cut_top(flow, 10);
    gui_name(&editor->gui, box, "Screen picture");
    if (gui_is_drawing(&editor->gui) && gui_shows(&editor->gui, box))
        draw_screen(&editor->gui.ink, box, &picture);
    FOR_EACH (const Widget, widget, picture.widgets) {
        Tag *own = is_whole(widget) ? document_tag_of(editor->document, widget->id.node) : NULL;
        if (!own)
            continue;
        Rect at = widget_bounds(widget, &picture.scope);
        Box bounds = {box.x + (float)at.x * scale, box.y + (float)at.y * scale,
                      (float)at.width * scale, (float)at.height * scale};
        run_widget(editor, box_overlap(box_inset(bounds, -2, -2), box), scale, widget, own);
    }
}
