#include "base/fixed.h"

Fixed fixed_div(Fixed a, Fixed b)
{
    int64_t quotient = (int64_t)a * FIXED_ONE / b;
    return (Fixed)(quotient > INT32_MAX    ? INT32_MAX
                   : quotient < -INT32_MAX ? -INT32_MAX
                                           : quotient);
}

// Floating point only makes the first guess, so the answer is the same everywhere.
Fixed fixed_root(int64_t square)
{
    if ((uint64_t)square >= (uint64_t)INT32_MAX * INT32_MAX)
        return INT32_MAX;
    int64_t root = (int64_t)__builtin_sqrt((double)square);
    return (Fixed)(root - (root * root > square) + ((root + 1) * (root + 1) <= square));
}

Fixed fixed_length(Fixed x, Fixed y)
{
    return fixed_root((int64_t)x * x + (int64_t)y * y);
}

// The Taylor series, in 2.30 fixed point, for an angle of up to a quarter turn.
static Fixed quarter_sine(Angle angle)
{
    const int64_t one = 1 << 30, degree = 18740330; // pi / 180
    int64_t x = angle * degree >> 16, square = x * x >> 30, sum = one;
#pragma GCC unroll 5 // so that it divides by constants
    for (int n = 11; n > 1; n -= 2)
        sum = one - (square * sum >> 30) / (n * (n - 1));
    return (Fixed)(((x * sum >> 30) + (1 << 13)) >> 14);
}

Fixed fixed_sin(Angle angle)
{
    angle = angle_wrap(angle);
    Angle in_half = angle % FIXED(180);
    Fixed size = quarter_sine(min_int(in_half, FIXED(180) - in_half));
    return angle < FIXED(180) ? size : -size;
}

Fixed fixed_cos(Angle angle)
{
    return fixed_sin(angle_wrap(angle) + FIXED(90));
}

// The Taylor series, in 2.30 fixed point, for a ratio of up to tan(22.5 degrees) either way.
static Angle small_arc_tangent(int64_t x)
{
    const int64_t one = 1 << 30, radian = 3754936; // in degrees
    int64_t square = x * x >> 30, sum = 0;
    for (int n = 11; n > 0; n -= 2)
        sum = one / n - (square * sum >> 30);
    return (Angle)(((x * sum >> 30) * radian + one / 2) >> 30);
}

Angle fixed_atan2(Fixed y, Fixed x)
{
    const int64_t one = 1 << 30;
    int64_t across = x < 0 ? -(int64_t)x : x, up = y < 0 ? -(int64_t)y : y;
    int64_t less = up < across ? up : across, more = up + across - less;
    if (!more)
        return 0;
    Angle angle = 12 * less <= 5 * more
                      ? small_arc_tangent(less * one / more)
                      : FIXED(45) + small_arc_tangent((less - more) * one / (less + more));
    angle = up > across ? FIXED(90) - angle : angle;
    angle = x < 0 ? FIXED(180) - angle : angle;
    return y < 0 ? -angle : angle;
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

const char *fixed_parse(const char *text, Fixed *value)
{
    bool negative = *text == '-';
    text += *text == '-' || *text == '+';
    if (!is_digit(*text) && !(*text == '.' && is_digit(text[1])))
        return NULL;
    int64_t whole = 0, fraction = 0, scale = 1;
    for (; is_digit(*text) && whole < FIXED_HALF; text++)
        whole = whole * 10 + *text - '0';
    for (text += *text == '.'; is_digit(*text); text++) {
        if (scale < INT64_C(1000000000000)) {
            fraction = fraction * 10 + *text - '0';
            scale *= 10;
        }
    }
    int64_t size = whole * FIXED_ONE + (fraction * FIXED_ONE + scale / 2) / scale;
    if (size > INT32_MAX)
        return NULL;
    *value = (Fixed)(negative ? -size : size);
    return text + (*text == 'f' || *text == 'F');
}
