/* Mixing and filling pixels, which are 0xRRGGBB: the order that Blt takes. Away from the screen
 * the top byte is transparency, and the colour is already multiplied by the opacity. */
#pragma once

#include <stdint.h>

enum { OPAQUE = 256, PIXEL_RGB = 0xffffff };
#define PIXEL_CLEAR 0xff000000U

typedef uint64_t __attribute__((aligned(4))) Pair;
/* Four pixels, at any alignment. The compiler moves them as one. */
typedef uint32_t Quad __attribute__((vector_size(16), aligned(4)));

/* Mixes `over` into `under`, by 0 to OPAQUE, transparency included. */
static inline uint32_t pixel_blend(uint32_t under, uint32_t over, uint32_t amount) {
    const uint64_t channels = 0xff00ff00ff00ff;
    uint64_t low = (under | (uint64_t)under << 24) & channels;
    uint64_t high = (over | (uint64_t)over << 24) & channels;
    uint64_t mixed = (low + ((high - low) * amount >> 8)) & channels;
    return (uint32_t)(mixed | mixed >> 24);
}
/* The same for the colour alone. */
static inline uint32_t pixel_mix(uint32_t under, uint32_t over, uint32_t amount) {
    return pixel_blend(under, over, amount) & PIXEL_RGB;
}

/* Adds a colour as light, by 0 to OPAQUE. Transparency stays. */
static inline uint32_t pixel_lit(uint32_t under, uint32_t light, uint32_t amount) {
    const uint64_t channels = 0xff00ff00ff00ff;
    uint64_t sum = ((under | (uint64_t)under << 24) & channels) +
                   (((light | (uint64_t)light << 24) & channels) * amount >> 8 & channels);
    sum = (sum | (sum >> 8 & channels) * 0xff) & channels;
    return (uint32_t)(sum | sum >> 24);
}

static inline void pixels_fill(uint32_t *pixels, int64_t count, uint32_t pixel) {
    if (count >= 4) {
        Quad quad = {pixel, pixel, pixel, pixel};
        Quad *last = (Quad *)(pixels + count - 4);
        for (Quad *at = (Quad *)pixels; at < last; at++)
            *at = quad;
        *last = quad;
    } else if (count > 0) {
        pixels[0] = pixels[count >> 1] = pixels[count - 1] = pixel;
    }
}

/* For runs too short to be worth a call. */
static inline void pixels_copy(uint32_t *to, const uint32_t *from, int64_t count) {
    if (count >= 4) {
        for (int64_t at = 0; at < count - 4; at += 4)
            *(Quad *)(to + at) = *(const Quad *)(from + at);
        *(Quad *)(to + count - 4) = *(const Quad *)(from + count - 4);
    } else if (count > 0) {
        to[0] = from[0];
        to[count >> 1] = from[count >> 1];
        to[count - 1] = from[count - 1];
    }
}
