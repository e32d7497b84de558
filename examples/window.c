// window GAMES GAME: plays a game, with its sound, in a window of the program's own. The arrows
// walk and turn, Space uses, Ctrl fires and Escape quits.
#include <SDL.h>
#include <raycastle.h>

enum { WIDTH = 640, HEIGHT = 400, RATE = 44100, FRAMES_A_TIC = RATE / RC_TICS_PER_SECOND };

static RcCommand read_keys(void)
{
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    return (RcCommand){
        .turn = 2000 * (keys[SDL_SCANCODE_LEFT] - keys[SDL_SCANCODE_RIGHT]),
        .advance = (int16_t)(RC_WALK * (keys[SDL_SCANCODE_UP] - keys[SDL_SCANCODE_DOWN])),
        .buttons = RC_USE * keys[SDL_SCANCODE_SPACE] | RC_FIRE * keys[SDL_SCANCODE_LCTRL]};
}

static bool wants_more(void)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT ||
            (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
            return false;
    }
    return true;
}

// Each tic of play makes a tic of sound.
static void step(RcWorld *world, RcMixer *mixer, SDL_AudioDeviceID speakers)
{
    int16_t sound[2 * FRAMES_A_TIC];
    RcCommand command = read_keys();
    rc_world_step(world, &command, 1);
    rc_mixer_hear(mixer, world);
    rc_mixer_mix(mixer, sound, FRAMES_A_TIC);
    if (SDL_GetQueuedAudioSize(speakers) < RC_MAX_TICS * sizeof sound)
        SDL_QueueAudio(speakers, sound, sizeof sound);
    if (rc_world_message(world))
        SDL_Log("%s", rc_world_message(world));
}

static bool show(RcView *view, const RcWorld *world, SDL_Surface *picture, SDL_Window *window)
{
    RcFrame frame = {picture->pixels, WIDTH, HEIGHT, picture->pitch / 4};
    return rc_view_draw(view, world, (RcLook){.hud = true}, frame) &&
           SDL_BlitScaled(picture, NULL, SDL_GetWindowSurface(window), NULL) == 0 &&
           SDL_UpdateWindowSurface(window) == 0;
}

// Level after level, until the game is over. False if SDL fails.
static bool play(RcWorld **world, SDL_Window *window, RcProblems *problems)
{
    SDL_AudioSpec format = {.freq = RATE, .format = AUDIO_S16SYS, .channels = 2, .samples = 512};
    SDL_AudioDeviceID speakers = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    RcView *view = rc_view_new(NULL, NULL);
    RcMixer *mixer = rc_mixer_new(RATE);
    bool works = picture && view && mixer;
    SDL_PauseAudioDevice(speakers, 0);
    for (Uint64 tics = 0; works && *world && wants_more(); SDL_Delay(5)) {
        Uint64 now = SDL_GetTicks64() * RC_TICS_PER_SECOND / 1000;
        for (tics = SDL_max(tics + RC_MAX_TICS, now) - RC_MAX_TICS; tics < now; tics++)
            step(*world, mixer, speakers);
        works = show(view, *world, picture, window);
        if (rc_world_outcome(*world) != RC_PLAYING) {
            RcWorld *ended = *world;
            *world = rc_world_next(ended, problems);
            rc_world_free(ended);
        }
    }
    rc_mixer_free(mixer);
    rc_view_free(view);
    SDL_FreeSurface(picture);
    return works;
}

int main(int count, char **arguments)
{
    RcProblems *problems = count == 3 ? rc_problems_new() : NULL;
    if (!problems)
        return SDL_Log("call it as: window GAMES GAME"), 2;
    RcGame *game = rc_game_open(arguments[2], (RcOpenOptions){.bundled = arguments[1]}, problems);
    RcWorld *world = game ? rc_world_new(game, 0, RC_DEFAULT_SKILL, 1, problems) : NULL;
    SDL_InitSubSystem(SDL_INIT_AUDIO); // or silence
    bool has_video = world && SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    SDL_Window *window = has_video ? SDL_CreateWindow(rc_game_title(game), SDL_WINDOWPOS_CENTERED,
                                                      SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT, 0)
                                   : NULL;
    bool played = window && play(&world, window, problems);
    if (world && !played)
        SDL_Log("%s", SDL_GetError());
    for (int i = 0; i < rc_problems_count(problems); i++)
        SDL_Log("%s", rc_problems_get(problems, i)->message);
    SDL_Quit();
    rc_world_free(world);
    rc_game_close(game);
    rc_problems_free(problems);
    return !played;
}
