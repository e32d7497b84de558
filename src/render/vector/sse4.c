// The kernel for x86 processors with 128-bit vectors.
#include "render/vector/kernel.h"

#if defined(__x86_64__)

#include <smmintrin.h>

#define NAME "sse4"
#define LANES 4
#define TARGET __attribute__((target("sse4.1")))
#include "render/vector/bands.h"
#include "render/vector/gather128.h"

INLINE Vec vec_choose(Vec test, Vec set, Vec clear)
{
    return (Vec)_mm_blendv_ps((__m128)clear, (__m128)set, (__m128)test);
}

INLINE bool vec_any(Vec test)
{
    return _mm_movemask_ps((__m128)test);
}

INLINE unsigned vec_bits(Vec test)
{
    return _mm_movemask_ps((__m128)test);
}

INLINE Ints vec_min(Ints a, Ints b)
{
    return (Ints)_mm_min_epi32((__m128i)a, (__m128i)b);
}

INLINE Ints vec_max(Ints a, Ints b)
{
    return (Ints)_mm_max_epi32((__m128i)a, (__m128i)b);
}

INLINE Floats floats_min(Floats a, Floats b)
{
    return (Floats)_mm_min_ps((__m128)a, (__m128)b);
}

INLINE Floats floats_max(Floats a, Floats b)
{
    return (Floats)_mm_max_ps((__m128)a, (__m128)b);
}

INLINE Vec vec_permute(Vec table, Vec index)
{
    return (Vec)_mm_shuffle_epi8((__m128i)table, (__m128i)lane_bytes(index));
}

INLINE Shorts vec_portion(Shorts value, Shorts share)
{
    return (Shorts)_mm_mulhrs_epi16((__m128i)value, (__m128i)share);
}

INLINE Channels vec_widen(Vec pixels)
{
    return (Channels){(Shorts)_mm_unpacklo_epi8((__m128i)pixels, _mm_setzero_si128()),
                      (Shorts)_mm_unpackhi_epi8((__m128i)pixels, _mm_setzero_si128())};
}

INLINE Channels vec_zip(Vec blue_red, Vec green_alpha)
{
    return (Channels){(Shorts)_mm_unpacklo_epi16((__m128i)blue_red, (__m128i)green_alpha),
                      (Shorts)_mm_unpackhi_epi16((__m128i)blue_red, (__m128i)green_alpha)};
}

INLINE Vec vec_narrow(Channels channels, Vec added)
{
    return (Vec)_mm_adds_epu8(_mm_packus_epi16((__m128i)channels.low, (__m128i)channels.high),
                              (__m128i)added);
}

const Kernel *kernel_sse4(void)
{
    return __builtin_cpu_supports("sse4.1") ? &KERNEL : NULL;
}

#else

const Kernel *kernel_sse4(void)
{
    return NULL;
}

#endif
