#include "cli/bench_fill.h"

#include <string.h>

enum { GREY = 0x55 };

static void fill_by_memset(uint32_t *pixels, size_t count)
{
    memset(pixels, GREY, count * sizeof *pixels);
}

#if defined(__x86_64__)

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

enum { PREFETCH_AHEAD = 512 };

// The compiler must not see that all bytes are equal, or it would call memset.
static volatile char grey = GREY;

static inline AVX2 void fill_lines(uint32_t *pixels, size_t count, size_t ahead)
{
    __m256i color = _mm256_set1_epi8(grey);
    for (size_t i = 0; i < count; i += FILL_BLOCK) {
        if (ahead)
            __builtin_prefetch(pixels + i + ahead, 1);
        _mm256_store_si256((__m256i *)(pixels + i), color);
        _mm256_store_si256((__m256i *)(pixels + i) + 1, color);
    }
}

static AVX2 void fill_by_stores(uint32_t *pixels, size_t count)
{
    fill_lines(pixels, count, 0);
}

static AVX2 void fill_with_prefetch(uint32_t *pixels, size_t count)
{
    size_t most = count > PREFETCH_AHEAD ? count - PREFETCH_AHEAD : 0;
    fill_lines(pixels, most, PREFETCH_AHEAD);
    fill_lines(pixels + most, count - most, 0);
}

static AVX2 void fill_by_streaming(uint32_t *pixels, size_t count)
{
    __m256i color = _mm256_set1_epi8(grey);
    for (size_t i = 0; i < count; i += FILL_BLOCK / 2)
        _mm256_stream_si256((__m256i *)(pixels + i), color);
    _mm_sfence();
}

#endif

const Fill *fill_at(int index)
{
    static const Fill fills[] = {
        {"memset", fill_by_memset},
#if defined(__x86_64__)
        {"AVX2 stores", fill_by_stores},
        {"AVX2 stores with prefetch", fill_with_prefetch},
        {"AVX2 streaming stores", fill_by_streaming},
#endif
    };
#if defined(__x86_64__)
    if (index > 0 && !__builtin_cpu_supports("avx2"))
        return NULL;
#endif
    return index < COUNT_OF(fills) ? &fills[index] : NULL;
}
