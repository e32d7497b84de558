#include "base/fixed.h"

Fixed fixed_div(Fixed a, Fixed b)
{
    int64_t quotient = (int64_t)a * FIXED_ONE / b;
    return (Fixed)(quotient > INT32_MAX    ? INT32_MAX
                   : quotient < -INT32_MAX ? -INT32_MAX
                                           : quotient);
}

Fixed fixed_root(int64_t square)
{
    uint64_t rest = square, root = 0;
    for (uint64_t bit = UINT64_C(1) << 62; bit; bit >>= 2) {
        bool fits = rest >= root + bit;
        rest -= fits ? root + bit : 0;
        root = (root >> 1) + (fits ? bit : 0);
    }
    return root > INT32_MAX ? INT32_MAX : (Fixed)root;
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
