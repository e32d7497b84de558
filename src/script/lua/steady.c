#include "script/lua/steady.h"

#include <math.h>

#include "base/util.h"

#define PI 3.14159265358979323846
#define LN_10 2.30258509299404568402
#define ROOT_OF_HALF 0.70710678118654752440
// Each of these is split in two. The first part has so few bits that its multiples are exact.
#define LN_2_HIGH 0x1.62e42feep-1
#define LN_2_LOW 0x1.a39ef35793c76p-33
#define HALF_PI_HIGH 0x1.921fb544p+0
#define HALF_PI_LOW 0x1.0b4611a626331p-34

// ---- Powers -------------------------------------------------------------------------------------

double steady_exp(double x)
{
    if (!(fabs(x) < 800))
        return x > 0 ? INFINITY : x < 0 ? 0 : x;
    double doublings = floor(x / LN_2_HIGH + 0.5);
    double rest = x - doublings * LN_2_HIGH - doublings * LN_2_LOW, sum = 1;
    for (int term = 14; term > 0; term--)
        sum = 1 + sum * rest / term;
    return ldexp(sum, (int)doublings);
}

// x + x^3/3 + x^5/5 and so on, given x squared; or with the square negated, by alternate signs.
static double odd_series(double x, double square, int terms)
{
    double sum = 0;
    for (int term = terms; term > 0; term--)
        sum = (sum + 1.0 / (2 * term + 1)) * square;
    return x + x * sum;
}

// The logarithm of what is left of x after that many halvings, which is near 1.
static double log_of_rest(double x, int *halvings)
{
    *halvings = 0;
    if (!(x > 0) || isinf(x))
        return x == 0 ? -INFINITY : x < 0 ? NAN : x;
    double rest = frexp(x, halvings);
    if (rest < ROOT_OF_HALF)
        rest *= 2, --*halvings;
    double ratio = (rest - 1) / (rest + 1);
    return 2 * odd_series(ratio, ratio * ratio, 11);
}

double steady_log(double x)
{
    int halvings = 0;
    double rest = log_of_rest(x, &halvings);
    return halvings * LN_2_HIGH + (rest + halvings * LN_2_LOW);
}

double steady_log2(double x)
{
    int halvings = 0;
    double rest = log_of_rest(x, &halvings);
    return halvings + rest / (LN_2_HIGH + LN_2_LOW);
}

// Exact for powers of ten, which is what counting digits needs.
double steady_log10(double x)
{
    double power = steady_log(x) / LN_10, whole = floor(power + 0.5);
    return steady_pow(10, whole) == x ? whole : power;
}

double steady_pow(double x, double y)
{
    if (y == 0.5 || x == 1)
        return sqrt(x);
    if (y != floor(y) || fabs(y) > 1024) {
        double size = steady_exp(y * steady_log(fabs(x)));
        return !(x < 0) ? size : y != floor(y) ? NAN : fmod(y, 2) != 0 ? -size : size;
    }
    double power = 1;
    for (int bits = (int)fabs(y); bits; bits /= 2, x *= x)
        power *= bits % 2 ? x : 1;
    return y < 0 ? 1 / power : power;
}

// ---- Angles -------------------------------------------------------------------------------------

// The sine of x and so many quarter turns more.
static double sine(double x, int quarters)
{
    if (!isfinite(x))
        return NAN;
    x = fabs(x) < 1e6 ? x : fmod(x, 2 * PI);
    double turns = floor(x / HALF_PI_HIGH + 0.5), sum = 1;
    double rest = x - turns * HALF_PI_HIGH - turns * HALF_PI_LOW;
    quarters = wrap_int((int)turns + quarters, 4);
    for (int power = quarters % 2 ? 18 : 19; power > 1; power -= 2)
        sum = 1 - sum * rest * rest / (power * (power - 1));
    sum *= quarters % 2 ? 1 : rest;
    return quarters < 2 ? sum : -sum;
}

double steady_sin(double x)
{
    return sine(x, 0);
}

double steady_cos(double x)
{
    return sine(x, 1);
}

double steady_tan(double x)
{
    return sine(x, 0) / sine(x, 1);
}

// From 0 to 1.
static double arc_tangent(double x)
{
    double near = x > 0.42 ? (x - 1) / (x + 1) : x;
    return (x > 0.42 ? PI / 4 : 0) + odd_series(near, -near * near, 22);
}

double steady_atan2(double y, double x)
{
    double rise = fabs(y), run = fabs(x);
    double angle = rise == run  ? (rise == 0 ? 0 : PI / 4)
                   : rise < run ? arc_tangent(rise / run)
                                : PI / 2 - arc_tangent(run / rise);
    angle = x < 0 ? PI - angle : angle;
    return y < 0 ? -angle : angle;
}

double steady_asin(double x)
{
    return steady_atan2(x, sqrt((1 - x) * (1 + x)));
}

double steady_acos(double x)
{
    return steady_atan2(sqrt((1 - x) * (1 + x)), x);
}
