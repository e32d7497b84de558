// The full map, with the level's name and tallies under it, and then keys or a finger's buttons.
#include "app/shell/state.h"
#include "app/view/captions.h"
#include "app/view/chart.h"
#include "ui/theme.h"

#include <stdio.h>
#include <string.h>

#define GAP 4.0F
#define STICK_SIZE 96.0F
#define WIDEST_BUTTON 110.0F

// ---- Words --------------------------------------------------------------------------------------

static Captions level_captions(const World *world, int width)
{
    Captions captions = {0};
    char title[CAPTION_SIZE];
    map_title(world->map, title, sizeof title);
    if (chart_storey(world))
        snprintf(title + strlen(title), sizeof title - strlen(title), ", storey %d",
                 chart_storey(world));
    text_shorten(world->game->hud.font, title, width);
    captions_add(&captions, "", "%s", title);
    captions_add_tallies(&captions, world, (bool[]){true, true, true, true});
    return captions;
}

// Hints call all four ways of the d-pad by one name, but here each does something else.
static const char *way_of(const App *app, Verb verb)
{
    static const char *const ways[] = {" up", " down", " left", " right"};
    for (int i = 0; app->device == DEVICE_PAD && i < KEYS_PER_VERB; i++) {
        Key key = app->bindings.keys[verb][i];
        if (key_device(key) == DEVICE_PAD)
            return key >= KEY_PAD_UP && key <= KEY_PAD_RIGHT ? ways[key - KEY_PAD_UP] : "";
    }
    return "";
}

// `by_mouse` is what does the same with that, or NULL.
static void add_key(Captions *captions, const App *app, const char *action, Verb verb,
                    const char *by_mouse)
{
    Hints hints = app_hints(app);
    Hint hint = hint_for(&hints, verb_name(verb));
    if (by_mouse && app->device == DEVICE_KEYS)
        captions_add(captions, action, "%s%s%s", hint.text, *hint.text ? " or " : "", by_mouse);
    else if (*hint.text)
        captions_add(captions, action, "%s%s", hint.text, way_of(app, verb));
}

static Captions key_captions(const App *app)
{
    Captions captions = {0};
    if (app->device == DEVICE_TOUCH) {
        captions_add(&captions, "Drag to pan, and tap to mark.", "%s", "");
        return captions;
    }
    bool keys_pan = app->map_controls.keys_pan;
    add_key(&captions, app, "Zoom in", VERB_MAP_ZOOM_IN, "wheel");
    add_key(&captions, app, "Zoom out", VERB_MAP_ZOOM_OUT, NULL);
    add_key(&captions, app, keys_pan ? "Walk again" : "Pan", VERB_MAP_PAN,
            keys_pan ? NULL : "drag");
    add_key(&captions, app, "Mark", VERB_MAP_MARK, "click");
    add_key(&captions, app, app->settings->automap_turns ? "North up" : "Turn", VERB_MAP_TURN,
            NULL);
    add_key(&captions, app, app->game->hud.has_map ? "Close" : "Smaller", VERB_MAP, NULL);
    return captions;
}

// ---- For a finger -------------------------------------------------------------------------------

// Those with a sign are square, and the others share what is left.
static void place_buttons(MapControls *controls, Box row)
{
    enum { WORDS = MAP_STICK - MAP_TURN };
    float square = row.height;
    float word = fminf((row.width - 2 * square - (MAP_STICK - 1) * GAP) / WORDS, WIDEST_BUTTON);
    box_cut_left(&row, (row.width - 2 * square - (MAP_STICK - 1) * GAP - WORDS * word) / 2);
    for (MapTarget button = 0; button < MAP_STICK; button++) {
        controls->targets[button] = box_cut_left(&row, button < MAP_TURN ? square : word);
        box_cut_left(&row, GAP);
    }
}

static void draw_button(const App *app, const Ink *ink, Canvas print, MapTarget button)
{
    static const char *const labels[MAP_STICK] = {"", "", "Turn", "Fit", "Small", "Close"};
    const MapControls *controls = &app->map_controls;
    const Font *font = app->game->hud.font;
    Box box = controls->targets[button];
    Vec middle = box_centre(box);
    bool is_lit = (controls->is_pressed && controls->pressed == button) ||
                  (button == MAP_TURN && app->settings->automap_turns);
    Color color = is_lit ? BACKGROUND : BRIGHT;
    ink_rounded(ink, box, CORNER, is_lit ? ACCENT : RAISED);
    if (button <= MAP_ZOOM_IN)
        ink_fill(ink, (Box){middle.x - 8, middle.y - 1, 16, 2}, color);
    if (button == MAP_ZOOM_IN)
        ink_fill(ink, (Box){middle.x - 1, middle.y - 8, 2, 16}, color);
    print.left = roundf(middle.x * ink->scale);
    print.top = roundf(middle.y * ink->scale);
    canvas_text(&print, (Pen){font, color, ALIGN_CENTRE}, labels[button], 0,
                font ? -font->height / 2 : 0);
}

static void draw_stick(const App *app, const Ink *ink)
{
    const float *amounts = app->input.amounts;
    Vec middle = box_centre(app->map_controls.targets[MAP_STICK]);
    Vec lean = {amounts[KEY_AIM_RIGHT] - amounts[KEY_AIM_LEFT],
                amounts[KEY_STICK_DOWN] - amounts[KEY_STICK_UP]};
    ink_disc(ink, middle, STICK_SIZE / 2, color_with_alpha(BRIGHT, 0.1F));
    ink_ring(ink, middle, STICK_SIZE / 2, 1.5F, color_with_alpha(BRIGHT, 0.35F));
    ink_disc(ink, vec_along(middle, lean, STICK_SIZE / 3), STICK_SIZE / 4.5F,
             color_with_alpha(BRIGHT, 0.4F));
}

static void draw_finger_controls(App *app, const Ink *ink, Canvas print, Box plan, Box row)
{
    MapControls *controls = &app->map_controls;
    place_buttons(controls, row);
    controls->targets[MAP_STICK] = (Box){
        plan.x + 3 * GAP, plan.y + plan.height - STICK_SIZE - 3 * GAP, STICK_SIZE, STICK_SIZE};
    for (MapTarget button = 0; button < MAP_STICK; button++)
        draw_button(app, ink, print, button);
    draw_stick(app, ink);
}

// ---- All of it ----------------------------------------------------------------------------------

static void draw_cross(const Ink *ink, Vec at)
{
    for (Side side = 0; side < SIDES; side++) {
        Vec way = vec_towards(90 * (float)side);
        ink_line(ink, vec_along(at, way, 9), vec_along(at, way, 17), 3.5F, BACKGROUND);
        ink_line(ink, vec_along(at, way, 9), vec_along(at, way, 17), 1.5F, BRIGHT);
    }
}

static Box in_points(const Ink *ink, Rect pixels)
{
    return (Box){(float)pixels.x / ink->scale, (float)pixels.y / ink->scale,
                 (float)pixels.width / ink->scale, (float)pixels.height / ink->scale};
}

int map_draw_full(App *app, MapSight sight)
{
    const Font *font = app->game->hud.font;
    Ink ink = automap_ink(sight.layout);
    Canvas print = hud_print_canvas(app->game, sight.layout);
    bool has_buttons = is_playing(app) && app->device == DEVICE_TOUCH;
    Captions level = level_captions(sight.world, print.width),
             keys = is_playing(app) ? key_captions(app) : (Captions){0};
    int lines = captions_height(&level, &print, font) + captions_height(&keys, &print, font);

    Box open = in_points(&ink, hud_open_view(sight.layout)), plan = open;
    Box row = box_cut_bottom(&plan, has_buttons ? FINGER_POINTS + 2 * GAP : GAP);
    Box words = box_cut_bottom(&plan, (float)lines * print.scale_y / ink.scale + GAP);
    Rect panel = {0, ink_pixels(&ink, words).y, ink.clip.width, ink.clip.height};
    app->map_controls.point = ink.scale;
    app->map_controls.targets[MAP_PLAN] = plan;

    view_tint(app->options.view, sight.layout->view, BACKGROUND, 0.9F);
    automap_draw_full(&app->automap, sight, plan);
    if (app->automap.is_panned && !has_buttons)
        draw_cross(&ink, box_centre(plan));
    frame_fill(frame_part(sight.layout->view, panel), CARD);
    print.top = roundf((words.y + GAP) * ink.scale);
    captions_draw_lines(&keys, &print, font, captions_draw_lines(&level, &print, font, 0));
    if (has_buttons)
        draw_finger_controls(app, &ink, print, plan, box_inset(row, GAP, GAP));
    return ink_pixels(&ink, open).height - ink_pixels(&ink, plan).height;
}
