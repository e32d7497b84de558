// The gathers of every instruction set with four lanes, which compilers build well from plain C.
#pragma once

#include "render/vector/lanes.h"

INLINE Vec vec_gather(const Color *pixels, Vec index)
{
    return (Vec){pixels[index[0]], pixels[index[1]], pixels[index[2]], pixels[index[3]]};
}

INLINE Vec load_pairs(const Color *first, const Color *second)
{
    typedef uint64_t Pairs __attribute__((vector_size(16)));
    uint64_t low, high;
    memcpy(&low, first, sizeof low);
    memcpy(&high, second, sizeof high);
    return (Vec)(Pairs){low, high};
}

INLINE Pair vec_gather_pairs(const Color *pixels, Vec index)
{
    Vec low = load_pairs(pixels + index[0], pixels + index[1]);
    Vec high = load_pairs(pixels + index[2], pixels + index[3]);
    return (Pair){__builtin_shufflevector(low, high, 0, 2, 4, 6),
                  __builtin_shufflevector(low, high, 1, 3, 5, 7)};
}

// For a permute that moves bytes: the four of each lane that `index` names.
INLINE Vec lane_bytes(Vec index)
{
    Octets first = (Octets)(index << 2);
    first =
        __builtin_shufflevector(first, first, 0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12);
    return (Vec)first + 0x03020100;
}
