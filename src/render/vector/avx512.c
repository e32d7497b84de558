// The kernel for x86 processors with 512-bit vectors.
#include "render/vector/kernel.h"

#if defined(__x86_64__)

#include <immintrin.h>

#define NAME "avx512"
#define LANES 16
#define TARGET __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl,bmi2")))
#include "render/vector/bands.h"

INLINE unsigned vec_bits(Vec test)
{
    return _mm512_movepi32_mask((__m512i)test);
}

INLINE bool vec_any(Vec test)
{
    return vec_bits(test);
}

INLINE Vec vec_choose(Vec test, Vec set, Vec clear)
{
    return (Vec)_mm512_mask_blend_epi32(_mm512_movepi32_mask((__m512i)test), (__m512i)clear,
                                        (__m512i)set);
}

INLINE Ints vec_min(Ints a, Ints b)
{
    return (Ints)_mm512_min_epi32((__m512i)a, (__m512i)b);
}

INLINE Ints vec_max(Ints a, Ints b)
{
    return (Ints)_mm512_max_epi32((__m512i)a, (__m512i)b);
}

INLINE Floats floats_min(Floats a, Floats b)
{
    return (Floats)_mm512_min_ps((__m512)a, (__m512)b);
}

INLINE Floats floats_max(Floats a, Floats b)
{
    return (Floats)_mm512_max_ps((__m512)a, (__m512)b);
}

INLINE Vec vec_permute(Vec table, Vec index)
{
    return (Vec)_mm512_permutexvar_epi32((__m512i)index, (__m512i)table);
}

// Two pixels for each of the four lanes from `first` on, in the same places of either half.
INLINE __m512i load_pairs(const Color *pixels, Vec index, int first)
{
    __m512i pairs = _mm512_broadcastq_epi64(_mm_loadu_si64(pixels + lane_of(index, first)));
    UNROLLED
    for (int i = 1; i < 4; i++)
        pairs = _mm512_mask_broadcastq_epi64(pairs, (__mmask8)(0x11 << i),
                                             _mm_loadu_si64(pixels + lane_of(index, first + i)));
    return pairs;
}

INLINE Pair vec_gather_pairs(const Color *pixels, Vec index)
{
    __m512i low =
        _mm512_mask_blend_epi64(0xf0, load_pairs(pixels, index, 0), load_pairs(pixels, index, 4));
    __m512i high =
        _mm512_mask_blend_epi64(0xf0, load_pairs(pixels, index, 8), load_pairs(pixels, index, 12));
    return (Pair){(Vec)_mm512_permutex2var_epi32(low, (__m512i)vec_ramp(0, 2), high),
                  (Vec)_mm512_permutex2var_epi32(low, (__m512i)vec_ramp(1, 2), high)};
}

// A pixel for each of the four lanes from `first` on, in the same places of every quarter.
INLINE __m512i load_four(const Color *pixels, Vec index, int first)
{
    __m512i four = (__m512i)vec_of(pixels[lane_of(index, first)]);
    UNROLLED
    for (int i = 1; i < 4; i++)
        four = _mm512_mask_set1_epi32(four, (__mmask16)(0x1111 << i),
                                      (int)pixels[lane_of(index, first + i)]);
    return four;
}

INLINE Vec vec_gather(const Color *pixels, Vec index)
{
    return (Vec)_mm512_mask_blend_epi64(
        0xf0,
        _mm512_mask_blend_epi64(0xcc, load_four(pixels, index, 0), load_four(pixels, index, 4)),
        _mm512_mask_blend_epi64(0xcc, load_four(pixels, index, 8), load_four(pixels, index, 12)));
}

INLINE Shorts vec_portion(Shorts value, Shorts share)
{
    return (Shorts)_mm512_mulhrs_epi16((__m512i)value, (__m512i)share);
}

INLINE Channels vec_widen(Vec pixels)
{
    return (Channels){(Shorts)_mm512_unpacklo_epi8((__m512i)pixels, _mm512_setzero_si512()),
                      (Shorts)_mm512_unpackhi_epi8((__m512i)pixels, _mm512_setzero_si512())};
}

INLINE Channels vec_zip(Vec blue_red, Vec green_alpha)
{
    return (Channels){(Shorts)_mm512_unpacklo_epi16((__m512i)blue_red, (__m512i)green_alpha),
                      (Shorts)_mm512_unpackhi_epi16((__m512i)blue_red, (__m512i)green_alpha)};
}

INLINE Vec vec_narrow(Channels channels, Vec added)
{
    return (Vec)_mm512_adds_epu8(_mm512_packus_epi16((__m512i)channels.low, (__m512i)channels.high),
                                 (__m512i)added);
}

// The first processors with these vectors slow their clock to use them. Those that also have
// VBMI2 hardly do.
const Kernel *kernel_avx512(void)
{
    return __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vl") &&
                   __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                   kernel_avx2()
               ? &KERNEL
               : NULL;
}

#else

const Kernel *kernel_avx512(void)
{
    return NULL;
}

#endif
