// The thin vector layer under the kernels: the compiler's vector types, and the few operations that
// C's operators lack. An instruction set defines LANES and TARGET before including this, and the
// functions declared here after.
#pragma once

#include <string.h>

#include "render/vector/kernel.h"

#define INLINE static inline __attribute__((always_inline)) TARGET
#define OUTLINE static __attribute__((noinline, flatten)) TARGET
#if defined(__clang__) // which would unroll by a count before it knows how long a loop is
#pragma clang diagnostic ignored "-Wpass-failed"
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 16")
#endif
#define TOP_BIT 0x80000000U

typedef uint32_t Vec __attribute__((vector_size(4 * LANES)));
typedef int32_t Ints __attribute__((vector_size(4 * LANES)));
typedef uint8_t Octets __attribute__((vector_size(4 * LANES)));
typedef uint16_t Shorts __attribute__((vector_size(4 * LANES)));
typedef int16_t SignedShorts __attribute__((vector_size(4 * LANES)));
typedef float Floats __attribute__((vector_size(4 * LANES)));

typedef struct {
    Vec first, second;
} Pair;

// The first half of a vector's pixels and the second, as 16-bit channels. Which pixels those are is
// the instruction set's choice.
typedef struct {
    Shorts low, high;
} Channels;

// `set` where the top bit of `test` is set, and `clear` elsewhere.
INLINE Vec vec_choose(Vec test, Vec set, Vec clear);
// Whether the top bit is set in any lane.
INLINE bool vec_any(Vec test);
// The top bit of each lane, with the first lane's lowest.
INLINE unsigned vec_bits(Vec test);
INLINE Ints vec_min(Ints a, Ints b);
INLINE Ints vec_max(Ints a, Ints b);
// `a` if it is the lesser, or the greater, and otherwise `b`.
INLINE Floats floats_min(Floats a, Floats b);
INLINE Floats floats_max(Floats a, Floats b);
// table[index], where every index is below LANES.
INLINE Vec vec_permute(Vec table, Vec index);
// pixels[index]; and that with pixels[index + 1].
INLINE Vec vec_gather(const Color *pixels, Vec index);
INLINE Pair vec_gather_pairs(const Color *pixels, Vec index);
// `portion` in each 16 bits, taken as signed.
INLINE Shorts vec_portion(Shorts value, Shorts share);
INLINE Channels vec_widen(Vec pixels);
// Takes 16 bits from each in turn, in the order of vec_widen.
INLINE Channels vec_zip(Vec blue_red, Vec green_alpha);
// The reverse of vec_widen, with `added` added; both saturate.
INLINE Vec vec_narrow(Channels channels, Vec added);

// For shifting a vector by what is not a constant. Once clang 14 has moved such a count out of a
// loop, it shifts WebAssembly's lanes one by one, so this keeps the count where it is used.
INLINE int by(int bits)
{
#if defined(__wasm__)
    __asm__ volatile("" : "+r"(bits));
#endif
    return bits;
}

INLINE Vec vec_of(uint32_t value)
{
    return (Vec){0} + value;
}

INLINE Ints vec_clamp(Ints value, int low, int high)
{
    return vec_min(vec_max(value, (Ints)vec_of(low)), (Ints)vec_of(high));
}

INLINE Vec vec_load(const void *from)
{
    Vec vector;
    memcpy(&vector, from, sizeof vector);
    return vector;
}

INLINE void vec_store(void *to, Vec vector)
{
    memcpy(to, &vector, sizeof vector);
}

// For x86's wide gathers. An index leaves the vector two lanes at a time. Through memory it would
// wait for the frame's stores, and the gather instructions are far slower than plain loads on many
// processors.
INLINE uint32_t lane_of(Vec index, int lane)
{
    typedef uint64_t Twos __attribute__((vector_size(4 * LANES)));
    return (uint32_t)(((Twos)index)[lane / 2] >> lane % 2 * 32);
}

// origin, origin + step, origin + 2 * step...
INLINE Vec vec_ramp(uint32_t origin, uint32_t step)
{
    static const uint32_t counting[MAX_LANES] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                 8, 9, 10, 11, 12, 13, 14, 15};
    return origin + vec_load(counting) * step;
}

// All bits set in the lanes that lie from `first` to before `end`, when lane 0 is at `start`.
INLINE Vec lanes_between(int start, int first, int end)
{
    Ints at = (Ints)vec_ramp(start, 1);
    return (Vec)((at >= first) & (at < end));
}

INLINE int vec_greatest(Ints values)
{
    UNROLLED
    for (int half = LANES / 2; half; half /= 2) {
        Vec others = vec_permute((Vec)values, vec_ramp(0, 1) ^ (uint32_t)half);
        values = vec_max(values, (Ints)others);
    }
    return values[0];
}

INLINE int vec_least(Ints values)
{
    return ~vec_greatest(~values);
}

// These give `set` where all bits of `mask` are set, and `clear` where none is.
INLINE Ints ints_choose(Ints mask, Ints set, Ints clear)
{
    return LANES == 8 ? (Ints)vec_choose((Vec)mask, (Vec)set, (Vec)clear)
                      : (set & mask) | (clear & ~mask);
}

INLINE Floats floats_choose(Ints mask, Floats set, Floats clear)
{
    return (Floats)ints_choose(mask, (Ints)set, (Ints)clear);
}

INLINE Floats floats_of(float value)
{
    return value - (Floats){0};
}

// As clamp_float.
INLINE Floats floats_clamp(Floats value, float low, float high)
{
    return floats_min(floats_max(value, floats_of(low)), floats_of(high));
}

// Clamped, and then cut to whole numbers.
INLINE Ints floats_to_ints(Floats value, float low, float high)
{
    return __builtin_convertvector(floats_clamp(value, low, high), Ints);
}

INLINE Floats floats_from(Ints value)
{
    return __builtin_convertvector(value, Floats);
}
