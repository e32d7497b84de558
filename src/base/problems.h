// Errors as values: loaders add what is wrong with their data to a list, and go on where they can.
//
// A zeroed RcProblems is empty. It owns copies of its texts until problems_clear.
#pragma once

#include "base/arena.h"
#include "raycastle.h"

enum { MAX_PROBLEMS = 500 }; // more are counted, but not kept

struct RcProblems {
    Arena arena;
    LIST(RcProblem) list;
    int errors;
};

// Where a problem is: an RcProblem that has no message yet.
typedef RcProblem Place;

Place in_file(const char *file);
Place at_line(const char *file, int line, int column);
Place at_pixel(const char *file, int x, int y);
Place at_offset(const char *file, size_t offset);

// Returns false, so that `return report_error(...)` ends a function that has failed.
bool report_error(RcProblems *problems, Place place, const char *format, ...) PRINTF_LIKE(3);
void report_warning(RcProblems *problems, Place place, const char *format, ...) PRINTF_LIKE(3);
void problems_add_all(RcProblems *problems, const RcProblems *more);
// Whether they say the same of the same place.
bool problems_match(const RcProblem *a, const RcProblem *b);
void problems_clear(RcProblems *problems);
