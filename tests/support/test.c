#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#include "author/files.h"

enum { STATUS_SKIPPED = 77 };

void require_test_data(void)
{
    const char *folder = getenv("RAYCASTLE_TEST_DATA");
    if (!folder) {
        puts("skipped: RAYCASTLE_TEST_DATA is not set");
        exit(STATUS_SKIPPED);
    }
    if (!is_folder(folder)) {
        printf("RAYCASTLE_TEST_DATA names no folder: %s\n", folder);
        exit(EXIT_FAILURE);
    }
}

const char *test_data_path(Arena *arena, const char *format, ...)
{
    char name[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    return arena_format(arena, "%s/%s", getenv("RAYCASTLE_TEST_DATA"), name);
}

Bytes test_read_file(Arena *arena, const char *path)
{
    Bytes contents = {0};
    if (!file_read(arena, path, path, &contents, &(RcProblems){0}))
        fail_msg("cannot read %s", path);
    return contents;
}
