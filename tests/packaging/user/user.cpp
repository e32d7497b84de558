#include <raycastle.h>

#include <cstdio>

// The engine has functions of these names too, which it must keep to itself.
extern "C" int world_step, arena_alloc;
int world_step, arena_alloc;

int main()
{
    RcOpenOptions options{};
    options.bundled = GAMES;
    RcProblems *problems = rc_problems_new();
    RcGame *game = rc_game_open("starter", options, problems);
    std::printf("%s %d\n", game ? rc_game_title(game) : "", RC_DEMO_DEFAULTS.skill);
    rc_game_close(game);
    rc_problems_free(problems);
}
