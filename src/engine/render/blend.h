/* Lays paint over a canvas through a stencil, four pixels at a time.
 *
 * A stencil is a canvas on which a shape was drawn in COVERED over 0, so each pixel holds its
 * coverage twice, where the two halves of the arithmetic need it. Only shifts, sums and products
 * of whole vectors are used, since an emulator is slow at the instructions that reorder lanes. */
#pragma once

#include "engine/render/raster.h"

enum { COVERED = 0xff00ff };

/* Four pixels as eight numbers: their blue and red, or their green and transparency. */
typedef uint16_t Lanes __attribute__((vector_size(16), aligned(4)));

static inline Quad quad_of(uint32_t pixel) {
    return (Quad){pixel, pixel, pixel, pixel};
}
static inline Lanes lanes_of(uint32_t value) {
    return (Lanes)quad_of(value * 0x10001);
}
static inline Lanes lanes_sum(Lanes a, Lanes b) {
    Lanes sum = a + b;
    return sum | (Lanes)(sum < a); /* Held to the largest number. */
}
/* Takes the high bytes of both halves. */
static inline Quad lanes_join(Lanes blue_red, Lanes green_clear) {
    return (Quad)(blue_red >> 8 | (green_clear & 0xff00));
}
/* Adds each channel, up to its largest value. */
static inline Quad quad_lit(Quad under, Quad light) {
    typedef uint8_t Bytes __attribute__((vector_size(16)));
    Bytes sum = (Bytes)under + (Bytes)light;
    return (Quad)(sum | (Bytes)(sum < (Bytes)light));
}
static inline Lanes clearness_of(Quad source) {
    Quad clearness = source >> 24;
    return (Lanes)(clearness | clearness << 16);
}
/* What to add before dropping 8 bits in a row, so that a slow change shows no bands. */
static inline Lanes dither_of(int32_t y) {
    static const Lanes BAYER[4] = {{8, 8, 136, 136, 40, 40, 168, 168},
                                   {200, 200, 72, 72, 232, 232, 104, 104},
                                   {56, 56, 184, 184, 24, 24, 152, 152},
                                   {248, 248, 120, 120, 216, 216, 88, 88}};
    return BAYER[y & 3];
}

/* The three rows start at the same x. `opacity` runs to OPAQUE. */
void blend_row(PixelRow to, PixelRow source, PixelRow stencil, int32_t strips, int32_t y,
               int32_t opacity);
/* Returns the row of a canvas that lies under a row of a stencil. */
static inline PixelRow row_under(const Canvas *canvas, const Canvas *stencil, int32_t y) {
    return row_from(canvas_row(canvas, y), stencil->area.left - canvas->area.left);
}
/* Lays a colour through a stencil. Light hides nothing. */
void blend_color(const Canvas *canvas, const Canvas *stencil, uint32_t color, int32_t opacity,
                 bool light);
