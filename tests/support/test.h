// What every test program includes: cmocka, and the way to outside data.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/arena.h"
#include "base/bytes.h"

// Call first in the main function of a program that needs outside data. It ends the program as
// skipped if RAYCASTLE_TEST_DATA is unset, and as failed if that names no folder.
void require_test_data(void);

// The path of a file or folder in the outside data.
const char *test_data_path(Arena *arena, const char *format, ...) PRINTF_LIKE(2);

// A whole file, followed by a zero that is not counted. Fails the test if it cannot be read.
Bytes test_read_file(Arena *arena, const char *path);
