#include "platform/linux/programs.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "author/files.h"

static bool can_run(const char *path)
{
    return is_file(path) && access(path, X_OK) == 0;
}

bool program_is_installed(const char *program)
{
    if (strchr(program, '/'))
        return can_run(program);
    Arena scratch = {0};
    FileNames folders = file_names_split(&scratch, getenv("PATH"), ":");
    bool is_found = false;
    FOR_EACH (const char *, folder, folders)
        is_found = is_found || can_run(path_join(&scratch, *folder, program));
    arena_clear(&scratch);
    return is_found;
}
