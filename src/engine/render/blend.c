#include "engine/render/blend.h"

enum { STRIP_QUADS = STRIP_PIXELS / 4 };

void strips_blend(PixelRow row, int64_t first, int64_t end, uint32_t pixel, uint32_t amount) {
    Lanes left = lanes_of(OPAQUE - amount), over = (Lanes)quad_of(pixel);
    Lanes low = (over & 0xff) * lanes_of(amount), high = (over >> 8) * lanes_of(amount);
    for (int64_t strip = first; strip < end; strip++) {
        uint32_t word = row.strips[strip];
        if (word != STRIP_REAL && !strip_is_kept(word)) {
            row.strips[strip] = pixel_blend(word, pixel, amount);
            continue;
        }
        strip_realise(row, strip);
        Quad *quads = (Quad *)row.pixels + strip * STRIP_QUADS;
#pragma GCC unroll 4
        for (int i = 0; i < STRIP_QUADS; i++) {
            Lanes under = (Lanes)quads[i];
            quads[i] = lanes_join((under & 0xff) * left + low, (under >> 8) * left + high);
        }
    }
}

/* `cover` runs to OPAQUE. */
static inline Quad quad_over(Quad beneath, Quad source, Lanes cover, Lanes dither) {
    Quad opacity = ~source >> 24;
    /* Divides by 255, halving first to stay within 16 bits. */
    Lanes hidden = (Lanes)(opacity | opacity << 16) * cover >> 1;
    Lanes left = OPAQUE - ((hidden + (hidden >> 8) + 64) >> 7), under = (Lanes)beneath;
    Lanes blue_red = (Lanes)source & 0xff, green = (Lanes)(source >> 8 & 0xff);
    return lanes_join(lanes_sum((under & 0xff) * left + dither, blue_red * cover),
                      lanes_sum((under >> 8) * left + dither, green * cover));
}

void blend_row(PixelRow to, PixelRow source, PixelRow stencil, int32_t strips, int32_t y,
               int32_t opacity) {
    Lanes dither = dither_of(y), half_opacity = lanes_of((uint32_t)opacity / 2);
    for (int64_t strip = 0; strip < strips; strip++) {
        uint32_t cover = stencil.strips[strip], flat = source.strips[strip];
        if (cover == 0 || flat == PIXEL_CLEAR)
            continue;
        bool whole = cover == COVERED && opacity == OPAQUE;
        if (whole && flat <= PIXEL_RGB) {
            to.strips[strip] = flat;
            continue;
        }
        strip_realise(to, strip);
        strip_realise(source, strip);
        Quad *out = (Quad *)to.pixels + strip * STRIP_QUADS;
        const Quad *in = (Quad *)source.pixels + strip * STRIP_QUADS;
        if (whole) {
#pragma GCC unroll 4
            for (int i = 0; i < STRIP_QUADS; i++)
                out[i] = quad_over(out[i], in[i], lanes_of(OPAQUE), dither);
            continue;
        }
        strip_realise(stencil, strip);
        const Lanes *covers = (Lanes *)stencil.pixels + strip * STRIP_QUADS;
#pragma GCC unroll 4
        for (int i = 0; i < STRIP_QUADS; i++) {
            Lanes amount = (covers[i] + (covers[i] >> 7)) * half_opacity >> 7;
            out[i] = quad_over(out[i], in[i], amount, dither);
        }
    }
}

void blend_pixels(PixelRow to, int32_t left, int32_t right, const uint32_t *source, int32_t y,
                  int32_t opacity) {
    Lanes dither = dither_of(y), cover = lanes_of((uint32_t)opacity);
    row_realise(to, left, right);
    for (int32_t x = left & -4; x < right; x += 4) {
        uint32_t partial[4] = {PIXEL_CLEAR, PIXEL_CLEAR, PIXEL_CLEAR, PIXEL_CLEAR};
        const uint32_t *in = partial;
        if (x >= left && x + 4 <= right)
            in = source + (x - left);
        else
            for (int32_t at = int_max(x, left); at < int_min(x + 4, right); at++)
                partial[at - x] = source[at - left];
        Quad *out = (Quad *)(to.pixels + x);
        *out = quad_over(*out, *(const Quad *)in, cover, dither);
    }
}

void blend_color(const Canvas *canvas, const Canvas *stencil, uint32_t pixel) {
    const Canvas *memory = &canvas->workspace->source;
    PixelRow source = {memory->pixels, memory->strips};
    int32_t strips = (int32_t)(stencil->stride >> STRIP_SHIFT);
    pixels_fill(source.strips, strips, pixel);
    for (int32_t y = stencil->area.top; y < stencil->area.bottom; y++)
        blend_row(row_under(canvas, stencil, y), source, canvas_row(stencil, y), strips, y, OPAQUE);
}
