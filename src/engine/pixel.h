/* Mixing and filling pixels, which are 0xRRGGBB: the order that Blt takes. */
#pragma once

#include <stdint.h>

enum { OPAQUE = 256, PIXEL_RGB = 0xffffff };

/* Four pixels, at any alignment. The compiler moves them with SSE2. */
typedef uint32_t Quad __attribute__((vector_size(16), aligned(4)));

/* Mixes `over` into `under`, by 0 to OPAQUE. */
static inline uint32_t pixel_mix(uint32_t under, uint32_t over, uint32_t amount) {
    const uint64_t channels = 0xff00ff00ff;
    uint64_t low = (under | (uint64_t)under << 24) & channels;
    uint64_t high = (over | (uint64_t)over << 24) & channels;
    uint64_t mixed = (low + ((high - low) * amount >> 8)) & channels;
    return (uint32_t)(mixed | mixed >> 24) & PIXEL_RGB;
}

static inline void pixels_fill(uint32_t *pixels, int32_t count, uint32_t pixel) {
    uint32_t *end = pixels + count;
    if (count < 4) {
        while (pixels < end)
            *pixels++ = pixel;
        return;
    }
    Quad quad = {pixel, pixel, pixel, pixel};
    if (count >= 32) {
        for (const uint32_t *last = end - 32; pixels <= last; pixels += 32) {
#pragma GCC unroll 8
            for (int i = 0; i < 8; i++)
                ((Quad *)pixels)[i] = quad;
        }
    }
    for (const uint32_t *last = end - 4; pixels < last; pixels += 4)
        *(Quad *)pixels = quad;
    *(Quad *)(end - 4) = quad;
}

static inline void pixels_paint(uint32_t *pixels, int32_t count, uint32_t pixel, int32_t amount) {
    if (amount >= OPAQUE) {
        pixels_fill(pixels, count, pixel);
    } else if (amount > 0) {
        for (int32_t i = 0; i < count; i++)
            pixels[i] = pixel_mix(pixels[i], pixel, (uint32_t)amount);
    }
}
