// The kernel for x86 processors with 256-bit vectors.
#include "render/vector/kernel.h"

#if defined(__x86_64__)

#include <immintrin.h>

#define NAME "avx2"
#define LANES 8
#define TARGET __attribute__((target("avx2,bmi2")))
#include "render/vector/bands.h"

INLINE Vec vec_choose(Vec test, Vec set, Vec clear)
{
    return (Vec)_mm256_blendv_ps((__m256)clear, (__m256)set, (__m256)test);
}

INLINE bool vec_any(Vec test)
{
    return _mm256_movemask_ps((__m256)test);
}

INLINE unsigned vec_bits(Vec test)
{
    return _mm256_movemask_ps((__m256)test);
}

INLINE Ints vec_min(Ints a, Ints b)
{
    return (Ints)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

INLINE Ints vec_max(Ints a, Ints b)
{
    return (Ints)_mm256_max_epi32((__m256i)a, (__m256i)b);
}

INLINE Floats floats_min(Floats a, Floats b)
{
    return (Floats)_mm256_min_ps((__m256)a, (__m256)b);
}

INLINE Floats floats_max(Floats a, Floats b)
{
    return (Floats)_mm256_max_ps((__m256)a, (__m256)b);
}

INLINE Vec vec_permute(Vec table, Vec index)
{
    return (Vec)_mm256_permutevar8x32_epi32((__m256i)table, (__m256i)index);
}

// A quarter from each of four vectors.
INLINE __m256i join_quarters(const __m256i *four)
{
    return _mm256_blend_epi32(_mm256_blend_epi32(four[0], four[1], 0x0c),
                              _mm256_blend_epi32(four[2], four[3], 0xc0), 0xf0);
}

// Two pixels for each of the lanes `first` plus 0, 1, 4 and 5.
INLINE __m256 load_pairs(const Color *pixels, Vec index, int first)
{
    __m256i pairs[4];
    UNROLLED
    for (int i = 0; i < 4; i++)
        pairs[i] = _mm256_broadcastq_epi64(
            _mm_loadu_si64(pixels + lane_of(index, first + i % 2 + i / 2 * 4)));
    return (__m256)join_quarters(pairs);
}

INLINE Pair vec_gather_pairs(const Color *pixels, Vec index)
{
    __m256 low = load_pairs(pixels, index, 0), high = load_pairs(pixels, index, 2);
    return (Pair){(Vec)_mm256_shuffle_ps(low, high, 0x88), (Vec)_mm256_shuffle_ps(low, high, 0xdd)};
}

INLINE Vec vec_gather(const Color *pixels, Vec index)
{
    __m256i two[4];
    UNROLLED
    for (int i = 0; i < 4; i++)
        two[i] = _mm256_blend_epi32((__m256i)vec_of(pixels[lane_of(index, 2 * i)]),
                                    (__m256i)vec_of(pixels[lane_of(index, 2 * i + 1)]), 0xaa);
    return (Vec)join_quarters(two);
}

INLINE Shorts vec_portion(Shorts value, Shorts share)
{
    return (Shorts)_mm256_mulhrs_epi16((__m256i)value, (__m256i)share);
}

INLINE Channels vec_widen(Vec pixels)
{
    return (Channels){(Shorts)_mm256_unpacklo_epi8((__m256i)pixels, _mm256_setzero_si256()),
                      (Shorts)_mm256_unpackhi_epi8((__m256i)pixels, _mm256_setzero_si256())};
}

INLINE Channels vec_zip(Vec blue_red, Vec green_alpha)
{
    return (Channels){(Shorts)_mm256_unpacklo_epi16((__m256i)blue_red, (__m256i)green_alpha),
                      (Shorts)_mm256_unpackhi_epi16((__m256i)blue_red, (__m256i)green_alpha)};
}

INLINE Vec vec_narrow(Channels channels, Vec added)
{
    return (Vec)_mm256_adds_epu8(_mm256_packus_epi16((__m256i)channels.low, (__m256i)channels.high),
                                 (__m256i)added);
}

const Kernel *kernel_avx2(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? &KERNEL : NULL;
}

#else

const Kernel *kernel_avx2(void)
{
    return NULL;
}

#endif
