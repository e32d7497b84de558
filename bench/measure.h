// What the benchmarks share. Each is a program that prints rows of one Markdown table.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "cli/bench_times.h"
#include "support/games.h"

// Processor time, which other programs disturb less than they do the clock on the wall.
static inline double now_ms(void)
{
    return clock_ms(PROCESS_TIME);
}

static inline int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Sorts the values.
static inline double median(double *values, int count)
{
    qsort(values, count, sizeof *values, compare_doubles);
    return values[count / 2];
}

static inline void report(const char *what, double value, const char *unit, const char *target)
{
    printf("| %s | %.*f %s | %s |\n", what, value < 100 ? 2 : 0, value, unit, target);
}
