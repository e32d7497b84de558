// The kernel for 64-bit ARM processors.
#include "render/vector/kernel.h"

#if defined(__aarch64__)

#include <arm_neon.h>

#define NAME "neon"
#define LANES 4
#define TARGET
#include "render/vector/bands.h"
#include "render/vector/gather128.h"

INLINE Vec vec_choose(Vec test, Vec set, Vec clear)
{
    return (Vec)vbslq_u32(vcltzq_s32((int32x4_t)test), (uint32x4_t)set, (uint32x4_t)clear);
}

INLINE bool vec_any(Vec test)
{
    return vmaxvq_u32((uint32x4_t)test) >> 31;
}

INLINE unsigned vec_bits(Vec test)
{
    return vaddvq_u32((uint32x4_t)((test >> 31) << (Vec){0, 1, 2, 3}));
}

INLINE Ints vec_min(Ints a, Ints b)
{
    return (Ints)vminq_s32((int32x4_t)a, (int32x4_t)b);
}

INLINE Ints vec_max(Ints a, Ints b)
{
    return (Ints)vmaxq_s32((int32x4_t)a, (int32x4_t)b);
}

INLINE Floats floats_min(Floats a, Floats b)
{
    return floats_choose(a < b, a, b);
}

INLINE Floats floats_max(Floats a, Floats b)
{
    return floats_choose(a > b, a, b);
}

INLINE Vec vec_permute(Vec table, Vec index)
{
    return (Vec)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)lane_bytes(index));
}

INLINE Shorts vec_portion(Shorts value, Shorts share)
{
    return (Shorts)vqrdmulhq_s16((int16x8_t)value, (int16x8_t)share);
}

INLINE Channels vec_widen(Vec pixels)
{
    return (Channels){(Shorts)vmovl_u8(vget_low_u8((uint8x16_t)pixels)),
                      (Shorts)vmovl_high_u8((uint8x16_t)pixels)};
}

INLINE Channels vec_zip(Vec blue_red, Vec green_alpha)
{
    return (Channels){(Shorts)vzip1q_u16((uint16x8_t)blue_red, (uint16x8_t)green_alpha),
                      (Shorts)vzip2q_u16((uint16x8_t)blue_red, (uint16x8_t)green_alpha)};
}

INLINE Vec vec_narrow(Channels channels, Vec added)
{
    uint8x16_t bytes =
        vqmovun_high_s16(vqmovun_s16((int16x8_t)channels.low), (int16x8_t)channels.high);
    return (Vec)vqaddq_u8(bytes, (uint8x16_t)added);
}

const Kernel *kernel_neon(void)
{
    return &KERNEL;
}

#else

const Kernel *kernel_neon(void)
{
    return NULL;
}

#endif
