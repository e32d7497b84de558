// What light and fog do to a colour: each channel is multiplied by a gain, and a haze is added.
//
// The arithmetic is that of one 16-bit multiply which SSSE3, NEON and WebAssembly all have, so the
// vector kernels give the very same pixels.
#pragma once

#include "render/view.h"

enum {
    GAIN_ONE = 1 << 14, // leaves a channel as it is; a gain stays below twice this
    WHOLE = INT16_MAX,  // the greatest share that `portion` takes
};

typedef struct {
    int red, green, blue;
} Gain;

typedef struct {
    Gain gain;
    Color haze; // its alpha is 0
} Shade;

#define FULL_LIGHT ((Gain){GAIN_ONE, GAIN_ONE, GAIN_ONE})

// value * share / 32768, rounded.
static inline int portion(int value, int share)
{
    return (value * share + (1 << 14)) >> 15;
}

static inline int share_of(float fraction)
{
    return (int)(clamp_float(fraction, 0, 1) * WHOLE);
}

static inline Gain gain_dim(Gain gain, int share)
{
    return (Gain){portion(gain.red, share), portion(gain.green, share), portion(gain.blue, share)};
}

// Under `light`, seen through a veil of `color` that lets a `clear` share of it pass.
static inline Shade shade_veiled(Gain light, Color color, int clear)
{
    uint32_t part = (uint32_t)(WHOLE - clear + 64) >> 7;
    return (Shade){gain_dim(light, clear), ((color & 0xff00ff) * part >> 8 & 0xff00ff) |
                                               ((color & 0xff00) * part >> 8 & 0xff00)};
}

// The share of a thing's own colour that comes through the fog.
static inline int fog_clear(const Scene *scene, float depth)
{
    return share_of(1 - depth * scene->fog_density);
}

static inline Shade shade_fogged(const Scene *scene, Gain light, float depth)
{
    return shade_veiled(light, scene->fog, fog_clear(scene, depth));
}

static inline Color shade_channel(Color color, int gain, Color haze, int shift)
{
    int value = max_int(portion(2 * (int)(color >> shift & 255), gain), 0);
    return (Color)min_int(value + (int)(haze >> shift & 255), 255) << shift;
}

static inline Color shade_color(Shade shade, Color color)
{
    return OPAQUE | shade_channel(color, shade.gain.red, shade.haze, 16) |
           shade_channel(color, shade.gain.green, shade.haze, 8) |
           shade_channel(color, shade.gain.blue, shade.haze, 0);
}
