#include "engine/render/shade.h"

enum {
    VALUE_BITS = 20,
    VALUE_ONE = 1 << VALUE_BITS,
    STEEPEST_SLOPE = 1 << 26,
    GENTLE_STEP = VALUE_ONE / 256, /* Below this, two pixels can share a value. */
    LEAST_RAMP_BITS = 5,
    MOST_RAMP_BITS = 9,
    /* From these radii on, a radial gradient is nearly straight over a strip, and over 4 pixels. */
    BROAD_PIXELS = 160,
    SMALL_PIXELS = 16,
};

static inline int64_t held_to(int64_t value, int64_t limit) {
    return value > limit ? limit : value < -limit ? -limit : value;
}

static Slope slope_of(Point origin, int64_t across, int64_t down, int64_t area) {
    if (area == 0)
        return (Slope){1 << 24};
    across = held_to(across * ((int64_t)1 << 32) / area, STEEPEST_SLOPE);
    down = held_to(down * ((int64_t)1 << 32) / area, STEEPEST_SLOPE);
    return (Slope){((SUBPIXEL / 2 - origin.x) * across + (SUBPIXEL / 2 - origin.y) * down) >> 8,
                   across, down};
}

void axes_slopes(Basis axes, Slope *x, Slope *y) {
    int64_t area = (int64_t)axes.across.x * axes.down.y - (int64_t)axes.across.y * axes.down.x;
    *x = slope_of(axes.origin, axes.down.y, -axes.down.x, area);
    *y = slope_of(axes.origin, -axes.across.y, axes.across.x, area);
}

/* For even rows and then odd ones, each colour for an even and an odd column. */
typedef struct Ramp {
    uint32_t before, after; /* Undithered, for beyond its ends. */
    uint32_t opaque;
    uint32_t pixels[];
} Ramp;

static uint32_t stop_color(const Shading *shading, int32_t index) {
    const GradientStop *stop = &shading->stops[index];
    return shading->recolor ? recolored(shading->recolor, stop->pixel, stop->takes_ink)
                            : stop->pixel;
}

/* Returns the premultiplied channels between two colours, with 8 fraction bits each. */
static inline uint64_t channels_between(const Shading *shading, uint32_t from, uint32_t to,
                                        uint32_t amount) {
    uint32_t opacity = (~from >> 24) * (OPAQUE - amount) + (~to >> 24) * amount;
    opacity = (opacity + (opacity >> 8) + (opacity >> 15)) * (uint32_t)shading->opacity >> 8;
    uint64_t channels = (uint64_t)(shading->light ? 0xff00 : (FIXED_ONE - opacity) * 0xff >> 8)
                        << 48;
#pragma GCC unroll 3
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t level = (from >> shift & 0xff) * (OPAQUE - amount) + (to >> shift & 0xff) * amount;
        channels |= (uint64_t)(level * opacity >> 16) << 2 * shift;
    }
    return channels;
}

static inline uint32_t channels_rounded(uint64_t channels, uint64_t dither) {
    channels = (channels + dither * 0x0001000100010001U) >> 8 & 0x00ff00ff00ff00ffU;
    channels |= channels >> 8;
    return (uint32_t)(channels & 0xffff) | (uint32_t)(channels >> 32) << 16;
}

static uint32_t end_pixel(const Shading *shading, int32_t index) {
    uint32_t color = stop_color(shading, index);
    uint32_t pixel = channels_rounded(channels_between(shading, color, color, 0), 128);
    return pixel - (pixel == STRIP_REAL);
}

static void ramp_fill(Ramp *ramp, const Shading *shading, int32_t size) {
    const GradientStop *stops = shading->stops;
    int32_t last = shading->gradient.stop_count - 1, index = 0;
    ramp->before = end_pixel(shading, 0);
    ramp->after = end_pixel(shading, last);
    uint32_t any = ramp->before | ramp->after, *even = ramp->pixels, *odd = even + 2 * size;
    for (int32_t next = 0; next <= last + 1; next++) {
        int32_t low = int_max(next - 1, 0), high = int_min(next, last);
        uint32_t from = stop_color(shading, low), to = stop_color(shading, high);
        int32_t start = stops[low].at * (size - 1), length = stops[high].at * (size - 1) - start;
        for (; index < size && (next > last || index * STOP_END < start + length); index++) {
            uint32_t amount =
                length ? (uint32_t)(index * STOP_END - start) * 255 / (uint32_t)length : 0;
            uint64_t channels = channels_between(shading, from, to, amount + (amount >> 7));
            *even++ = channels_rounded(channels, 32);
            *even++ = channels_rounded(channels, 160);
            any |= *odd++ = channels_rounded(channels, 224);
            *odd++ = channels_rounded(channels, 96);
        }
    }
    ramp->opaque = any <= PIXEL_RGB;
}

static const Ramp *ramp_of(Cache *cache, const Shading *shading, int32_t size) {
    uint64_t key = digest_point(shading->light, (Point){size, shading->opacity});
    for (int32_t i = 0; i < shading->gradient.stop_count; i++)
        key = digest_add(key, stop_color(shading, i), shading->stops[i].at);
    Ramp *ramp = cache_find(cache, key);
    if (!ramp) {
        ramp = cache_add(cache, key, sizeof *ramp + 4 * sizeof(uint32_t) * (size_t)size);
        ramp_fill(ramp, shading, size);
    }
    return ramp;
}

typedef struct Shader {
    const Workspace *workspace;
    const Ramp *ramp;
    Slope x, y;
    Fixed lean;
    int32_t shift; /* From a value to its place in the ramp. */
    int32_t slack; /* How far a value can dip between the ends of a strip. */
    GradientSpread spread;
} Shader;

typedef enum Manner { LEVEL, LINEAR, BROAD, NARROW, TINY } Manner;

static inline int32_t value_at(const Shader *shader, Manner manner, int64_t x, int64_t y) {
    if (manner <= LINEAR)
        return (int32_t)held_to(x >> (24 - VALUE_BITS), 1 << 29);
    x = held_to(x >> 8, 1 << 22);
    y = held_to(y >> 8, 1 << 22);
    int32_t distance = (int32_t)quick_root(shader->workspace, (uint64_t)(x * x + y * y));
    return (distance + (int32_t)(x * shader->lean >> 16)) * (VALUE_ONE / FIXED_ONE);
}

static inline int32_t spread_value(GradientSpread spread, int32_t value) {
    if (spread == SPREAD_PAD)
        return int_clamp(value, 0, VALUE_ONE - 1);
    return (spread == SPREAD_REFLECT && (value & VALUE_ONE) ? ~value : value) & (VALUE_ONE - 1);
}

/* Shades pixels from `first` on, along which the value runs straight. */
static inline __attribute__((always_inline)) void run_shade(const Shader *shader,
                                                            const uint32_t *colors, uint32_t *out,
                                                            int first, int count, int32_t value,
                                                            int32_t end) {
    int32_t step = (end - value) / count, shift = shader->shift;
    bool inside = (uint32_t)(value | end) < VALUE_ONE;
    if (inside && count > 1 && int_abs(step) < GENTLE_STEP) {
#pragma GCC unroll 8
        for (int i = first; i < first + count; i += 2, value += 2 * step)
            *(Pair *)(out + i) = ((const Pair *)colors)[(uint32_t)value >> shift];
    } else if (inside) {
#pragma GCC unroll 16
        for (int i = first; i < first + count; i++, value += step)
            out[i] = colors[2 * (size_t)((uint32_t)value >> shift) + (i & 1)];
    } else {
        for (int i = first; i < first + count; i++, value += step)
            out[i] = colors[2 * (spread_value(shader->spread, value) >> shift) + (i & 1)];
    }
}

/* Shades the strips that a stencil touches: straight onto the canvas where they hide it, and
 * otherwise into `source`. Returns whether any of the latter is left to blend. */
static inline __attribute__((always_inline)) bool row_shade(const Shader *shader, Manner manner,
                                                            PixelRow to, PixelRow source,
                                                            const Canvas *stencil, int32_t row) {
    const Ramp *ramp = shader->ramp;
    const uint32_t *covers = canvas_row(stencil, row).strips;
    const uint32_t *colors = ramp->pixels + (row & 1) * (2 * VALUE_ONE >> shader->shift);
    const int run = manner == TINY ? 1 : manner == NARROW ? 4 : STRIP_PIXELS;
    int64_t x = slope_at(&shader->x, stencil->area.left, row), step_x = shader->x.across;
    int64_t y = slope_at(&shader->y, stencil->area.left, row), step_y = shader->y.across;
    int64_t strips = stencil->stride >> STRIP_SHIFT, known_at = 0;
    int32_t known = value_at(shader, manner, x, y);
    const uint32_t *pair = colors + 2 * (spread_value(shader->spread, known) >> shader->shift);
    Quad level = {pair[0], pair[1], pair[0], pair[1]};
    bool left = false;
    for (int64_t strip = 0; strip < strips;
         strip++, x += STRIP_PIXELS * step_x, y += STRIP_PIXELS * step_y) {
        if (covers[strip] == 0)
            continue;
        int32_t value = known, end = known;
        if (manner != LEVEL) {
            value = known_at == strip ? known : value_at(shader, manner, x, y);
            end = known =
                value_at(shader, manner, x + STRIP_PIXELS * step_x, y + STRIP_PIXELS * step_y);
            known_at = strip + 1;
        }
        bool past = int_min(value, end) >= VALUE_ONE + shader->slack;
        if (shader->spread == SPREAD_PAD && (past || (value & end) < 0)) {
            source.strips[strip] = past ? ramp->after : ramp->before;
            left = true;
            continue;
        }
        bool hides = ramp->opaque && covers[strip] == COVERED;
        source.strips[strip] = PIXEL_CLEAR;
        (hides ? to : source).strips[strip] = STRIP_REAL;
        left |= !hides;
        uint32_t *out = (hides ? to : source).pixels + strip * STRIP_PIXELS;
        if (manner == LEVEL)
            ((Quad *)out)[0] = ((Quad *)out)[1] = ((Quad *)out)[2] = ((Quad *)out)[3] = level;
        for (int i = run; manner != LEVEL && i <= STRIP_PIXELS; i += run) {
            int32_t next =
                i == STRIP_PIXELS ? end : value_at(shader, manner, x + i * step_x, y + i * step_y);
            run_shade(shader, colors, out, i - run, run, value, next);
            value = next;
        }
    }
    return left;
}

static inline int32_t steepness_of(const Slope *slope) {
    return int_max(int_abs((int32_t)slope->across), int_abs((int32_t)slope->down));
}

void blend_gradient(const Canvas *canvas, const Canvas *stencil, const Shading *shading) {
    const Gradient *gradient = &shading->gradient;
    Workspace *workspace = canvas->workspace;
    Shader shader = {workspace, .lean = gradient->lean, .spread = (GradientSpread)gradient->spread};
    axes_slopes(gradient->axes, &shader.x, &shader.y);
    int32_t steepest = steepness_of(&shader.x), gentlest = steepest;
    Manner manner = shader.x.across ? LINEAR : LEVEL;
    if (gradient->radial) {
        gentlest = int_min(gentlest, steepness_of(&shader.y));
        steepest = int_abs((int32_t)shader.x.across) + int_abs((int32_t)shader.y.across);
        manner = steepest < (1 << 24) / BROAD_PIXELS   ? BROAD
                 : steepest < (1 << 24) / SMALL_PIXELS ? NARROW
                                                       : TINY;
        shader.slack = manner == BROAD ? 0 : steepest;
    }
    int32_t bits = LEAST_RAMP_BITS;
    while (bits < MOST_RAMP_BITS && gentlest < 1 << (24 - bits))
        bits++;
    shader.shift = VALUE_BITS - bits;
    shader.ramp = ramp_of(&workspace->ramps, shading, 1 << bits);

    PixelRow source = {workspace->source.pixels, workspace->source.strips};
    for (int32_t y = stencil->area.top; y < stencil->area.bottom; y++) {
        PixelRow to = row_under(canvas, stencil, y);
        /* A constant manner gives each its own loop. */
        bool left = manner == LEVEL    ? row_shade(&shader, LEVEL, to, source, stencil, y)
                    : manner == LINEAR ? row_shade(&shader, LINEAR, to, source, stencil, y)
                    : manner == BROAD  ? row_shade(&shader, BROAD, to, source, stencil, y)
                    : manner == NARROW ? row_shade(&shader, NARROW, to, source, stencil, y)
                                       : row_shade(&shader, TINY, to, source, stencil, y);
        if (left)
            blend_row(to, source, canvas_row(stencil, y), (int32_t)(stencil->stride >> STRIP_SHIFT),
                      y, OPAQUE);
    }
}
