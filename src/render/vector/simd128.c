// The kernel for WebAssembly, when it is built with SIMD.
#include "render/vector/kernel.h"

#if defined(__wasm_simd128__)

#include <wasm_simd128.h>

#define NAME "simd128"
#define LANES 4
#define TARGET
#include "render/vector/bands.h"
#include "render/vector/gather128.h"

INLINE Vec vec_choose(Vec test, Vec set, Vec clear)
{
    return (Vec)wasm_v128_bitselect((v128_t)set, (v128_t)clear, wasm_i32x4_shr((v128_t)test, 31));
}

INLINE bool vec_any(Vec test)
{
    return wasm_i32x4_bitmask((v128_t)test);
}

INLINE unsigned vec_bits(Vec test)
{
    return wasm_i32x4_bitmask((v128_t)test);
}

INLINE Ints vec_min(Ints a, Ints b)
{
    return (Ints)wasm_i32x4_min((v128_t)a, (v128_t)b);
}

INLINE Ints vec_max(Ints a, Ints b)
{
    return (Ints)wasm_i32x4_max((v128_t)a, (v128_t)b);
}

INLINE Floats floats_min(Floats a, Floats b)
{
    return (Floats)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
}

INLINE Floats floats_max(Floats a, Floats b)
{
    return (Floats)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
}

INLINE Vec vec_permute(Vec table, Vec index)
{
    return (Vec)wasm_i8x16_swizzle((v128_t)table, (v128_t)(index * 0x04040404 + 0x03020100));
}

INLINE Shorts vec_portion(Shorts value, Shorts share)
{
    return (Shorts)wasm_i16x8_q15mulr_sat((v128_t)value, (v128_t)share);
}

INLINE Channels vec_widen(Vec pixels)
{
    return (Channels){(Shorts)wasm_u16x8_extend_low_u8x16((v128_t)pixels),
                      (Shorts)wasm_u16x8_extend_high_u8x16((v128_t)pixels)};
}

INLINE Channels vec_zip(Vec blue_red, Vec green_alpha)
{
    Shorts even = (Shorts)blue_red, odd = (Shorts)green_alpha;
    return (Channels){__builtin_shufflevector(even, odd, 0, 8, 1, 9, 2, 10, 3, 11),
                      __builtin_shufflevector(even, odd, 4, 12, 5, 13, 6, 14, 7, 15)};
}

INLINE Vec vec_narrow(Channels channels, Vec added)
{
    v128_t bytes = wasm_u8x16_narrow_i16x8((v128_t)channels.low, (v128_t)channels.high);
    return (Vec)wasm_u8x16_add_sat(bytes, (v128_t)added);
}

const Kernel *kernel_simd128(void)
{
    return &KERNEL;
}

#else

const Kernel *kernel_simd128(void)
{
    return NULL;
}

#endif
