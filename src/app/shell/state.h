// What an app is made of. Private to the shell, its pages and their tests.
#pragma once

#include "app/app.h"
#include "app/input/player_input.h"
#include "app/session.h"
#include "app/shell/keymap.h"
#include "app/shell/map_controls.h"
#include "app/shell/notices.h"
#include "app/shell/pace.h"
#include "app/shell/page.h"
#include "app/shell/pointer.h"
#include "app/shell/question.h"
#include "app/shell/saves.h"
#include "app/shell/sound.h"
#include "app/store/scores.h"

struct App {
    AppOptions options;
    const Game *game;
    Settings *settings;
    OwnKeys own_keys;
    Bindings bindings; // see keymap.h
    PlayerInput input;
    Session session;
    SoundOutput sound;
    Notices notices;
    RcProblems faults; // that have been printed
    Question question;
    SaveList save_list;
    Scores scores;
    int new_score; // the entry that waits for a name, or -1

    Page pages[MAX_PAGES]; // each was opened from the one before
    int depth;
    Playback demo; // behind the pages, while there is no play
    int demos_shown;
    const MapDef *chosen_map; // by the menus so far, for a new game
    int chosen_skill;
    int saved_time; // the world's, when it was last saved or loaded
    MapMode map_mode;
    Automap automap;
    MapControls map_controls;

    float phase; // how much of the next tic has passed
    bool is_unfocused;
    Key held_key; // it repeats in menus
    int held_time;
    CanvasPixel pointer; // on the canvas of the top page
    Pointer touch;       // the same on screens
    bool has_pointer;    // a position has arrived since the mouse was freed
    WindowShape window;
    Display display;    // of the frame that is being drawn, or was last
    Device device;      // that the player used last
    Canvas last_canvas; // its frame is not kept
    float frame_seconds;
    Pacer pace;
    bool has_drawn_view; // since the pace was last told of a frame
    Wishes wishes;
};

static inline Page *top_page(App *app)
{
    return &app->pages[app->depth - 1];
}

static inline bool is_playing(const App *app)
{
    return app->pages[0].kind == &play_page;
}

// An article counts, since a notice would cover its text as it would a menu's.
static inline bool app_is_in_menu(App *app)
{
    return top_page(app)->kind == &menu_page || top_page(app)->kind == &article_page;
}

// Whether the screens of a death are showing.
static inline bool app_is_mourning(App *app)
{
    return is_playing(app) && app->session.world->outcome == RC_DIED && top_page(app)->then;
}

// Sends a press to a question, to the verbs that work everywhere, or to the page on top.
void app_press(App *app, Press press);
void app_repeat_held_key(App *app);

Hints app_hints(const App *app);
// Whether the verb does anything in this game, as its maker has it.
bool app_offers(const App *app, Verb verb);
// Unless it `is_sized` by the settings, the HUD is as large as the canvas.
HudLayout app_hud_layout(const App *app, const Canvas *canvas, bool is_sized);
// Fills the canvas's frame with a world as the player has chosen to see it. The viewpoint gives the
// moment and the turn, and the settings give the rest.
void app_draw_world(App *app, const World *world, Viewpoint viewpoint, const Canvas *canvas,
                    bool with_hud);
// News of play, which waits under menus. One that a menu causes, as a purchase does, shows there.
void app_tell(App *app, const char *text);
// Plays the sounds of the world's last step, and shows its messages.
void app_tell_events(App *app, const World *world);
// Shows errors that play goes on in spite of, such as those of scripts.
void app_tell_faults(App *app, const RcProblems *faults);
// Goes to the next of the full map, the corner map and no map.
void app_change_map(App *app);
// Applies the settings, and has them kept.
void app_change_settings(App *app);
// Says the first error among the problems, after `what`, and clears them.
void app_complain(App *app, const char *what, RcProblems *problems);
