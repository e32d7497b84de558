// For the build: `dress_program BARE TITLE ICON.png PROGRAM` gives one of raycastle's own Windows
// programs its name, icon and version.
#include <stdio.h>

#include "author/files.h"
#include "author/png.h"
#include "author/windows/program.h"

int main(int count, char **arguments)
{
    if (count != 5) {
        fputs("usage: dress_program BARE TITLE ICON.png PROGRAM\n", stderr);
        return 2;
    }
    const char *icon = arguments[3];
    Arena arena = {0};
    RcProblems problems = {0};
    WindowsProgram program = {arguments[2]};
    Bytes png = {0};
    Writer file = {0};
    bool is_done = file_read(&arena, icon, icon, &png, &problems) &&
                   png_read(png, icon, &arena, &program.picture, &problems) &&
                   windows_program_write(program, arguments[1], &file, &problems) &&
                   file_write_all(arguments[4], &file, &problems);
    FOR_EACH (const RcProblem, problem, problems.list)
        fprintf(stderr, "%s: %s\n", problem->file, problem->message);
    writer_free(&file);
    problems_clear(&problems);
    arena_clear(&arena);
    return !is_done;
}
