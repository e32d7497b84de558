// The few words that C lacks and every layer needs.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof(array)[0]))

// Lets the compiler check a function's printf-style arguments.
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

// NaN gives `low`.
static inline float clamp_float(float value, float low, float high)
{
    float above = value > low ? value : low;
    return above < high ? above : high;
}

// The remainder from 0 to divisor - 1, also of a negative value.
static inline int wrap_int(int value, int divisor)
{
    int remainder = value % divisor;
    return remainder < 0 ? remainder + divisor : remainder;
}
