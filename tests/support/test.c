#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { STATUS_SKIPPED = 77 };

void require_test_data(void)
{
    const char *folder = getenv("RAYCASTLE_TEST_DATA");
    struct stat status;
    if (!folder) {
        puts("skipped: RAYCASTLE_TEST_DATA is not set");
        exit(STATUS_SKIPPED);
    }
    if (stat(folder, &status) != 0 || !S_ISDIR(status.st_mode)) {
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
    struct stat status;
    FILE *file = stat(path, &status) == 0 ? fopen(path, "rb") : NULL;
    if (!file) {
        fail_msg("cannot read %s", path);
        return (Bytes){0};
    }
    uint8_t *data = arena_alloc(arena, status.st_size + 1, 1);
    size_t size = fread(data, 1, status.st_size, file);
    fclose(file);
    return (Bytes){data, size};
}
