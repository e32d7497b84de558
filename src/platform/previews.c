#include "platform/previews.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "app/loading.h"
#include "app/view/view.h"

enum { PICTURE_WIDTH = 416, PICTURE_HEIGHT = 260 };

struct Previews {
    const Whereabouts *places;
    int count;
    const char *bundled;
    SDL_Thread *thread;
    Arena arena; // the thread's
    atomic_int ready;
    atomic_bool is_stopped;
    GamePreview items[];
};

Image game_picture(const Game *game, RcView *view, Arena *arena)
{
    if (game->picture.count && game->picture.items->width)
        return image_copy(game->picture.items, arena);
    RcProblems ignored = {0};
    World *world = rc_world_new(game, game_first_map(game), 0, 0, &ignored);
    Image picture =
        world ? view_thumbnail(view, world, PICTURE_WIDTH, PICTURE_HEIGHT, arena) : (Image){0};
    view_forget(view);
    world_free(world);
    problems_clear(&ignored);
    return picture;
}

static GamePreview preview_of(Whereabouts place, const char *bundled, RcView *view, Arena *arena)
{
    RcProblems problems = {0};
    GamePreview preview = {0};
    Game *game = rc_game_open(
        place.path, (RcOpenOptions){bundled, place.edition, &place.mod, place.mod != NULL},
        &problems);
    if (game)
        preview = (GamePreview){game_picture(game, view, arena),
                                game->edition ? NULL : arena_format(arena, "%s", game->title)};
    FOR_EACH (const RcProblem, problem, problems.list) {
        if (problem->is_error && !preview.fault)
            preview.fault = arena_format(arena, "%s", problem->message);
    }
    rc_game_close(game);
    problems_clear(&problems);
    return preview;
}

static int make_all(void *context)
{
    Previews *previews = context;
    RcView *view = rc_view_new(NULL, NULL);
    for (int i = 0; i < previews->count && !previews->is_stopped; i++) {
        if (view && previews->places[i].path)
            previews->items[i] =
                preview_of(previews->places[i], previews->bundled, view, &previews->arena);
        previews->ready = i + 1;
    }
    rc_view_free(view);
    return 0;
}

Previews *previews_start(const Whereabouts *places, int count, const char *bundled)
{
    Previews *previews = calloc(1, sizeof *previews + count * sizeof(GamePreview));
    if (!previews)
        return NULL;
    previews->places = places;
    previews->count = count;
    previews->bundled = bundled;
    previews->thread = SDL_CreateThread(make_all, "previews", previews);
    if (previews->thread)
        return previews;
    free(previews);
    return NULL;
}

const GamePreview *previews_get(Previews *previews, int index)
{
    return previews && index < previews->ready ? &previews->items[index] : NULL;
}

void previews_free(Previews *previews)
{
    if (!previews)
        return;
    previews->is_stopped = true;
    SDL_WaitThread(previews->thread, NULL);
    arena_clear(&previews->arena);
    free(previews);
}
