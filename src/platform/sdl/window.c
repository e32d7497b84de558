#include "platform/sdl/window.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720 };

// Without a display SDL falls back on a driver that shows nothing, which only a test asks for.
static bool has_display(void)
{
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    return getenv("SDL_VIDEODRIVER") ||
           (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0);
}

static SDL_Point usual_size(void)
{
    SDL_Rect room = {0};
    bool is_cramped = SDL_GetDisplayUsableBounds(0, &room) == 0 &&
                      (room.w < USUAL_WIDTH || room.h < USUAL_HEIGHT);
    return is_cramped ? (SDL_Point){min_int(room.w, USUAL_WIDTH), min_int(room.h, USUAL_HEIGHT)}
                      : (SDL_Point){USUAL_WIDTH, USUAL_HEIGHT};
}

// Windows would let a window that fills the screen push its own title bar off the top.
static void keep_title_in_sight(SDL_Window *window)
{
    SDL_Rect room = {0}, place = {0};
    int bar = 0;
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &room);
    SDL_GetWindowPosition(window, &place.x, &place.y);
    SDL_GetWindowBordersSize(window, &bar, NULL, NULL, NULL);
    if (bar && place.y - bar < room.y)
        SDL_MaximizeWindow(window);
}

static int longest_texture_side(SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    int side = min_int(info.max_texture_width, info.max_texture_height);
    return side > 0 ? side : INT32_MAX;
}

bool window_open(Window *window, int width, int height, const Settings *settings,
                 RcProblems *problems)
{
    *window = (Window){.has_vsync = settings->vsync};
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0"); // or the whole desktop flickers
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING,
                "1"); // sizes in points and frames in pixels, as on Linux
    if (!has_display())
        return report_error(problems, in_file(NULL), "there is no display to open a window on");
    SDL_Point size = width ? (SDL_Point){width, height} : usual_size();
    window->window =
        SDL_CreateWindow("raycastle", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                         size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window)
        window->renderer =
            SDL_CreateRenderer(window->window, -1, settings->vsync ? SDL_RENDERER_PRESENTVSYNC : 0);
    if (!window->renderer)
        return report_error(problems, in_file(NULL), "the window cannot be opened: %s",
                            SDL_GetError());
    window->longest_side = longest_texture_side(window->renderer);
    keep_title_in_sight(window->window);
    SDL_StopTextInput();
    return true;
}

void window_make_roomy(Window *window)
{
    int display = max_int(SDL_GetWindowDisplayIndex(window->window), 0);
    SDL_Rect room = {0};
    SDL_Point size = {0};
    SDL_GetWindowSize(window->window, &size.x, &size.y);
    if (SDL_GetDisplayUsableBounds(display, &room) != 0)
        return;
    size = (SDL_Point){max_int(size.x, room.w * 9 / 10), max_int(size.y, room.h * 9 / 10)};
    SDL_SetWindowSize(window->window, size.x, size.y);
    SDL_SetWindowPosition(window->window, room.x + (room.w - size.x) / 2,
                          room.y + (room.h - size.y) / 2);
    keep_title_in_sight(window->window);
}

void window_drop_frame(Window *window)
{
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    arena_clear(&window->frame_memory);
    window->texture = NULL;
    window->frame = (RcFrame){0};
}

void window_close(Window *window)
{
    window_drop_frame(window);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->window)
        SDL_DestroyWindow(window->window);
    *window = (Window){0};
}

void window_follow(Window *window, const Settings *settings, Wishes wishes)
{
    if (window->is_full_screen != settings->full_screen) {
        window->is_full_screen = settings->full_screen;
        SDL_SetWindowFullscreen(window->window,
                                settings->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (window->has_vsync != settings->vsync) {
        window->has_vsync = settings->vsync;
        SDL_RenderSetVSync(window->renderer, settings->vsync);
    }
    if (window->has_mouse != wishes.mouse) {
        window->has_mouse = wishes.mouse;
        SDL_SetRelativeMouseMode(wishes.mouse);
    }
    if (wishes.text != SDL_IsTextInputActive())
        (wishes.text ? SDL_StartTextInput : SDL_StopTextInput)();
}

// The frame is our own memory and not the texture's, which may be slow to read back for blending.
static bool fit_frame(Window *window, FrameShape shape)
{
    if (window->texture && window->frame.width == shape.width &&
        window->frame.height == shape.height)
        return true;
    window_drop_frame(window);
    size_t row = (shape.width * sizeof(Color) + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    window->frame = (RcFrame){arena_alloc_aligned(&window->frame_memory, row * shape.height),
                              shape.width, shape.height, (int)(row / sizeof(Color))};
    if (window->frame.pixels)
        window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_STREAMING, shape.width, shape.height);
    return window->texture;
}

// In pixels; or a whole fraction of that, where a texture cannot be as large as the window.
static SDL_Point drawable_size(const Window *window)
{
    SDL_Point size = {0};
    SDL_GetRendererOutputSize(window->renderer, &size.x, &size.y);
    int parts = max_int(max_int(size.x, size.y) - 1, 0) / window->longest_side + 1;
    return (SDL_Point){size.x / parts, size.y / parts};
}

bool window_draw(Window *window, const Runnable *runnable)
{
    SDL_Point size = drawable_size(window), points = {0};
    SDL_GetWindowSize(window->window, &points.x, &points.y);
    float density = (float)size.x / (float)max_int(points.x, 1);
    FrameShape shape = runnable->fit(runnable->self, (WindowShape){size.x, size.y, density});
    if (!fit_frame(window, shape))
        return false;
    runnable->draw(runnable->self, window->frame, shape.pixel_height);
    if (SDL_UpdateTexture(window->texture, NULL, window->frame.pixels,
                          window->frame.stride * (int)sizeof(Color)) != 0 ||
        SDL_RenderClear(window->renderer) != 0 ||
        SDL_RenderCopy(window->renderer, window->texture, NULL, NULL) != 0) {
        window_drop_frame(window);
        return false;
    }
    SDL_RenderPresent(window->renderer);
    return true;
}

int window_refresh_rate(const Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(max_int(SDL_GetWindowDisplayIndex(window->window), 0), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}
