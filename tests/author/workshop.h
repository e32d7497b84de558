// A game's folder for each test, and what opening and checking it says.
#pragma once

#include <string.h>

#include "author/check/checker.h"
#include "author/files.h"
#include "support/games.h"

#define WORKSHOP_TEST(test) cmocka_unit_test_setup_teardown(test, open_workshop, close_workshop)
#define TEXT(...) arena_format(&folder.arena, __VA_ARGS__)

// For test_folder_draw.
#define BRICK_AND_GROUND                                                                           \
    "<tile name='brick' color='35,35,35' wall='#8b0000'/>"                                         \
    "<tile name='ground' color='46,46,46' floor='#555555' ceiling='#222222'/>"                     \
    "<actor name='hero' color='64,64,64' controller='player'/>"

static TestFolder folder;
static RcGame *game;     // NULL if it did not load
static const char *said; // all the problems
static int errors;

static inline int open_workshop(void **state)
{
    (void)state;
    test_folder_make(&folder);
    return 0;
}

static inline int close_workshop(void **state)
{
    (void)state;
    rc_game_close(game);
    game = NULL;
    test_folder_remove(&folder);
    return 0;
}

static inline void write_raw(const char *name, Bytes contents)
{
    assert_true(file_write(test_folder_write(&folder, name, ""), contents, &(RcProblems){0}));
}

static inline void check_folder(bool play)
{
    RcProblems problems = {0};
    rc_game_close(game);
    game = rc_game_open(folder.path, (RcOpenOptions){BUNDLED_FOLDER}, &problems);
    if (game)
        game_check(game, (CheckOptions){play}, &folder.arena, &problems);
    said = test_problem_text(&folder.arena, &problems);
    errors = problems.errors;
    problems_clear(&problems);
}

static inline void assert_clean(void)
{
    check_folder(false);
    assert_string_equal(said, "");
    assert_non_null(game);
}

static inline void assert_said(const char *words)
{
    if (!strstr(said, words))
        fail_msg("expected: %s\nbut it said: %s", words, said);
}

// It is the only problem, and an error.
static inline void assert_refused(const char *words)
{
    check_folder(false);
    assert_said(words);
    if (!errors || strchr(said, '\n')[1])
        fail_msg("expected one error, but it said: %s", said);
}

static inline const TileDef *tile_at(int x, int y)
{
    return &game->tiles.items[game->maps.items->tiles[y * game->maps.items->width + x]];
}

static inline const TileDef *ground_at(int x, int y)
{
    return &game->tiles.items[game->maps.items->grounds[y * game->maps.items->width + x]];
}
