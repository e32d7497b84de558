// The program that an export for Windows is made of. It plays the pack inside it, and nothing else.
#include "author/open.h"
#include "cli/show.h"
#include "platform/windows/own_pack.h"

static RcGame *open_own_game(RcProblems *problems)
{
    Arena scratch = {0};
    Bytes pack = own_pack();
    RcFile file = {"the game in this program", pack.data, pack.size};
    MemoryFiles memory = memory_files(&scratch, &file, 1);
    RcGame *game = game_open_in(&memory.system, file.name, (RcOpenOptions){0}, problems);
    arena_clear(&scratch);
    return game;
}

static int run(int count, char **arguments)
{
    (void)count, (void)arguments;
    RcProblems problems = {0};
    Show show = {{.skill = -1}, .game = open_own_game(&problems)};
    int status = print_problems(&problems);
    if (show.game && (status = show_open(&show)) == STATUS_OK) {
        for (bool runs = show_start_game(&show, NULL); runs;)
            runs = show_turn(&show);
    }
    return max_int(status, show_close(&show));
}

int main(int count, char **arguments)
{
    return system_run(run, count, arguments);
}
