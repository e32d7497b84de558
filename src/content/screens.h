// Definitions of all that is flat: the HUD, menus and other screens, laid out on the game's canvas.
#pragma once

#include "content/maps.h"

typedef enum {
    WIDGET_BOX,
    WIDGET_PICTURE,
    WIDGET_TEXT,
    WIDGET_NUMBER,
    WIDGET_BAR,
    WIDGET_HEADING,
    WIDGET_COLUMN,
    WIDGET_PAGES,
} WidgetKind;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;
typedef enum { ANCHOR_CENTRE, ANCHOR_LEFT, ANCHOR_RIGHT, ANCHOR_BOTH } Anchor;
typedef enum { FORMAT_PLAIN, FORMAT_CLOCK } NumberFormat;
typedef enum { COLUMN_NAME, COLUMN_LEVEL, COLUMN_EPISODE_LEVEL, COLUMN_SCORE } ScoreColumn;

typedef struct {
    Id id;
    Rect at;
    int align;  // an Align
    int anchor; // an Anchor
    const CounterDef *counter, *shown_if, *shown_unless;
    const Code *shown_when;
    Images image;
    int frame_time;
    const char *text;
    const Font *font;
    Color color, light, dark;
    bool has_color;
    int digits, max, step;
    int format; // a NumberFormat
    int shows;  // a ScoreColumn
} Widget;

typedef LIST(Widget) Widgets;

// What choosing a menu item does. Those from DO_LOAD on stand for a list of items each.
typedef enum {
    DO_OPEN,
    DO_NEW_GAME,
    DO_RESUME,
    DO_END_GAME,
    DO_QUIT,
    DO_MODERN_CONTROLS,
    DO_ORIGINAL_CONTROLS,
    DO_NOTHING,
    DO_LOAD,
    DO_SAVE,
    DO_BIND,
    DO_LAUNCH,
    DO_HELP,
    DO_CHEATS,
    DO_MAPS,
    DO_ITEMS,
} MenuAction;

typedef enum { WHEN_ALWAYS, WHEN_PLAYING, WHEN_IDLE } When;

typedef struct {
    Id id;
    const char *label, *note;
    int setting;       // from 1, or 0
    int action;        // a MenuAction
    int shown, usable; // each a When
    const struct ScreenDef *opens;
    const MapDef *map;
    const Offer *offer;
    const Code *when;
    int skill;
    Images image;
    Color color, selected_color;
    bool is_default, has_color, has_selected_color;
} MenuItem;

typedef enum {
    SCREEN_PICTURE,
    SCREEN_MENU,
    SCREEN_TALLY,
    SCREEN_SCORES,
    SCREEN_ARTICLE,
    SCREEN_DEMO,
} ScreenKind;

typedef struct {
    Id id;
    Sounds open, move, choose, back, refuse, count, counted, perfect, none;
} ScreenSounds;

typedef LIST(const Asset *) Demos;

typedef struct ScreenDef {
    Id id;
    int kind; // a ScreenKind
    const char *title;
    int canvas[2];
    bool has_canvas, has_icon, has_preview;
    Color background, fade_color;
    int fade_in, fade_out, fizzle, time;
    bool shows_hud;
    Sounds music;
    const struct ScreenDef *next, *on_key;
    const Font *font, *note_font;
    Color color, selected_color, disabled_color, selected_background;
    Rect area, preview, note, icon;
    int align; // an Align
    int spacing, cursor_x;
    Images cursor, palette;
    const Asset *text;
    Demos demos;
    ScreenSounds sounds;
    Widgets widgets;
    LIST(MenuItem) items;
} ScreenDef;

typedef struct {
    Id id;
    Widgets widgets;
} MinimalHud;

typedef struct {
    Id id;
    int view_height; // canvas rows that the 3D view gets
    Color border, hurt_color;
    bool has_crosshair, has_map, has_view_height;
    const Font *font;
    Color color;
    Images demo_label, replay_label;
    Widgets widgets;
    MinimalHud minimal;
} Hud;
