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

/* Gives quad_over's result for full cover, in fewer steps. */
static inline Quad quad_wholly_over(Quad beneath, Quad source, Lanes dither) {
    Lanes left = clearness_of(source), under = (Lanes)beneath;
    left += left >> 7;
    return quad_lit(lanes_join((under & 0xff) * left + dither, (under >> 8) * left + dither),
                    source & PIXEL_RGB);
}

/* Takes a stencil's coverage to an amount up to OPAQUE. Half the opacity keeps it in 16 bits. */
static inline Lanes amount_of(Lanes cover, Lanes half_opacity) {
    return (cover + (cover >> 7)) * half_opacity >> 7;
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
                out[i] = quad_wholly_over(out[i], in[i], dither);
            continue;
        }
        strip_realise(stencil, strip);
        const Lanes *covers = (Lanes *)stencil.pixels + strip * STRIP_QUADS;
#pragma GCC unroll 4
        for (int i = 0; i < STRIP_QUADS; i++) {
            Lanes amount = amount_of(covers[i], half_opacity);
            out[i] = quad_over(out[i], in[i], amount, dither);
        }
    }
}

void blend_color(const Canvas *canvas, const Canvas *stencil, uint32_t color, int32_t opacity,
                 bool light) {
    Lanes over = (Lanes)quad_of(color & PIXEL_RGB), blue_red = over & 0xff, green = over >> 8;
    Lanes half_opacity = lanes_of((uint32_t)opacity / 2), hiding = lanes_of(light ? 0 : UINT16_MAX);
    int64_t strips = stencil->stride >> STRIP_SHIFT;
    for (int32_t y = stencil->area.top; y < stencil->area.bottom; y++) {
        PixelRow to = row_under(canvas, stencil, y), from = canvas_row(stencil, y);
        Lanes dither = dither_of(y);
        for (int64_t strip = 0; strip < strips; strip++) {
            if (from.strips[strip] == 0)
                continue;
            strip_realise(to, strip);
            strip_realise(from, strip);
            Lanes *out = (Lanes *)to.pixels + strip * STRIP_QUADS;
            const Lanes *covers = (Lanes *)from.pixels + strip * STRIP_QUADS;
#pragma GCC unroll 4
            for (int i = 0; i < STRIP_QUADS; i++) {
                Lanes amount = amount_of(covers[i], half_opacity),
                      left = OPAQUE - (amount & hiding);
                out[i] =
                    (Lanes)lanes_join(lanes_sum((out[i] & 0xff) * left + dither, blue_red * amount),
                                      lanes_sum((out[i] >> 8) * left + dither, green * amount));
            }
        }
    }
}
