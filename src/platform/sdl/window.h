// The window, and the frame that is drawn for it. It owns both.
#pragma once

#include <SDL.h>

#include "platform/runnable.h"

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    RcFrame frame;
    Arena frame_memory;
    bool is_full_screen, has_vsync;
    bool has_mouse;   // it turns the player, even if the driver cannot capture it
    int longest_side; // of a texture
} Window;

// With a width of 0 it suits the display. False, with an error, if there is no display.
bool window_open(Window *window, int width, int height, const Settings *settings,
                 RcProblems *problems);
void window_close(Window *window);
// Grows it to most of its display.
void window_make_roomy(Window *window);

// Follows the settings, and captures the mouse and takes text as wished.
void window_follow(Window *window, const Settings *settings, Wishes wishes);
// Has it draw its frame, and shows that. False if memory ran out or the driver failed.
bool window_draw(Window *window, const Runnable *runnable);
// The next frame is made anew, with its texture.
void window_drop_frame(Window *window);
// Of the display, in hertz.
int window_refresh_rate(const Window *window);
