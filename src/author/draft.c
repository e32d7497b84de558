#include "author/draft.h"

#include <stdlib.h>

#include "author/open.h"

// A game that is open.
typedef struct Draft {
    struct Draft *next;
    Game *game;
    Loan loan;
} Draft;

struct Drafter {
    Path bundled;
    AssetCache cache;
    Draft *drafts;
};

Drafter *drafter_new(Path bundled)
{
    Drafter *drafter = calloc(1, sizeof *drafter);
    if (drafter)
        *drafter = (Drafter){bundled, {.unchanging = bundled.system}};
    return drafter;
}

void drafter_free(Drafter *drafter)
{
    if (drafter)
        asset_cache_clear(&drafter->cache);
    free(drafter);
}

static Game *open_draft(Drafter *drafter, Path folder, const char *sketched, RcProblems *problems)
{
    Draft *draft = calloc(1, sizeof *draft);
    if (!draft) {
        report_error(problems, in_file(NULL), "out of memory");
        return NULL;
    }
    *draft = (Draft){drafter->drafts, .loan = {&drafter->cache}};
    draft->game = game_open_on_loan(folder, drafter->bundled, &draft->loan, sketched, problems);
    loan_expire_others(&draft->loan, folder.system);
    if (draft->game)
        return (drafter->drafts = draft)->game;
    loan_return(&draft->loan);
    free(draft);
    return NULL;
}

// A chequer of purple and black.
static const Color missing_pixels[] = {0xffb040c0, 0xff201828, 0xff201828, 0xffb040c0};
static const Image missing_picture = {missing_pixels, 2, 2, 2};

static void stand_in_for_walls(Game *game)
{
    FOR_EACH (TileDef, tile, game->tiles) {
        for (Side side = 0; side < SIDES && tile->shape != SHAPE_OPEN; side++) {
            if (!tile->faces[side].count)
                tile->faces[side] = (Images){&missing_picture, 1};
        }
    }
}

Game *drafter_sketch(Drafter *drafter, Path folder, const char *map, RcProblems *problems)
{
    Game *game = open_draft(drafter, folder, map ? map : "", problems);
    if (game)
        stand_in_for_walls(game);
    return game;
}

Game *drafter_open(Drafter *drafter, Path folder, RcProblems *problems)
{
    return open_draft(drafter, folder, NULL, problems);
}

void drafter_close(Drafter *drafter, Game *game)
{
    Draft **link = &drafter->drafts;
    while (*link && (*link)->game != game)
        link = &(*link)->next;
    Draft *draft = *link;
    if (!draft)
        return;
    *link = draft->next;
    rc_game_close(game);
    loan_return(&draft->loan);
    free(draft);
}
