/* A patch that is being drawn, at most BAND_ROWS high.
 *
 * Each row is cut into strips. While a strip is all one colour, only that colour is kept, so
 * filling it, filling it again and comparing it each cost one word. Its pixels are written when
 * something needs them, so realise a strip before touching its pixels. A strip that shows the
 * backdrop layer is likewise one word, which says where in the layer its pixels are. */
#pragma once

#include "engine/draw/pixel.h"
#include "engine/draw/shapes.h"

enum { BAND_ROWS = 16, STRIP_PIXELS = 16, STRIP_SHIFT = 4 };
/* In place of a colour: the strip's pixels are real. No pixel has this value. */
#define STRIP_REAL UINT32_MAX
/* With the number of a strip of the layer. No pixel is this bright and this transparent. */
enum { STRIP_KEPT = 0x7fc00000, KEPT_STRIPS = 1 << 22 };

typedef struct Workspace Workspace;

/* `pixels` and `strips` start at the area's top left, which is the start of a strip. Every row
 * has room for whole strips. */
typedef struct Canvas {
    uint32_t *pixels, *strips;
    int64_t stride; /* In pixels; a multiple of STRIP_PIXELS. */
    PixelBox area;
    Workspace *workspace;
    const uint32_t *kept; /* The backdrop layer's pixels. */
    bool real;            /* Every strip is, so a stamp need not look at them. */
} Canvas;

/* One row of a canvas. Its x counts from the canvas's left. */
typedef struct PixelRow {
    uint32_t *pixels, *strips;
    const uint32_t *kept;
} PixelRow;

static inline int32_t whole_strips(int32_t pixels) {
    return (pixels + STRIP_PIXELS - 1) & -STRIP_PIXELS;
}
static inline int32_t bands_in(Resolution resolution) {
    return (resolution.height + BAND_ROWS - 1) / BAND_ROWS;
}
static inline PixelRow canvas_row(const Canvas *canvas, int64_t y) {
    int64_t offset = (y - canvas->area.top) * canvas->stride;
    return (PixelRow){canvas->pixels + offset, canvas->strips + (offset >> STRIP_SHIFT),
                      canvas->kept};
}
static inline PixelRow row_below(PixelRow row, int64_t stride) {
    return (PixelRow){row.pixels + stride, row.strips + (stride >> STRIP_SHIFT), row.kept};
}
static inline PixelRow row_from(PixelRow row, int64_t x) {
    return row_below(row, x);
}
/* Returns the whole strips that hold an area. */
static inline PixelBox strips_around(PixelBox area) {
    return pixels_at(area.left & -STRIP_PIXELS, area.top, whole_strips(area.right), area.bottom);
}
/* Returns a canvas for some of the strips of another. */
static inline Canvas canvas_part(const Canvas *whole, PixelBox area) {
    PixelRow top = row_from(canvas_row(whole, area.top), area.left - whole->area.left);
    return (Canvas){top.pixels, top.strips, whole->stride, area, whole->workspace, whole->kept};
}
/* Lays a canvas over some memory, for an area's strips, and fills it with one pixel. */
static inline Canvas canvas_over(Canvas memory, PixelBox area, uint32_t pixel) {
    memory.area = strips_around(area);
    memory.stride = memory.area.right - memory.area.left;
    pixels_fill(memory.strips, pixels_count(memory.area) >> STRIP_SHIFT, pixel);
    return memory;
}

static inline bool strip_is_kept(uint32_t strip) {
    return strip - STRIP_KEPT < KEPT_STRIPS;
}
static inline const uint32_t *kept_pixels(PixelRow row, uint32_t strip) {
    return row.kept + (size_t)(strip - STRIP_KEPT) * STRIP_PIXELS;
}

/* Writes the pixels that a strip's word stands for. */
static inline void strip_expand(Quad *quads, PixelRow row, uint32_t pixel) {
    if (strip_is_kept(pixel)) {
        const Quad *kept = (const Quad *)kept_pixels(row, pixel);
        quads[0] = kept[0];
        quads[1] = kept[1];
        quads[2] = kept[2];
        quads[3] = kept[3];
    } else {
        quads[0] = quads[1] = quads[2] = quads[3] = (Quad){pixel, pixel, pixel, pixel};
    }
}
/* Copies a strip's pixels, whether it is real or not. */
static inline void strip_read(Quad *to, PixelRow row, int64_t strip) {
    if (row.strips[strip] != STRIP_REAL) {
        strip_expand(to, row, row.strips[strip]);
        return;
    }
    const Quad *from = (const Quad *)(row.pixels + strip * STRIP_PIXELS);
    to[0] = from[0];
    to[1] = from[1];
    to[2] = from[2];
    to[3] = from[3];
}
static inline void strip_realise(PixelRow row, int64_t strip) {
    if (row.strips[strip] == STRIP_REAL)
        return;
    strip_expand((Quad *)(row.pixels + strip * STRIP_PIXELS), row, row.strips[strip]);
    row.strips[strip] = STRIP_REAL;
}
/* Tells whether painting a colour into a strip would change it, and if so makes it real. */
static inline bool strip_takes(PixelRow row, int64_t strip, uint32_t pixel) {
    if (row.strips[strip] == pixel)
        return false;
    strip_realise(row, strip);
    return true;
}

/* Fills x from `left` to before `right`, which must lie further on. */
static inline __attribute__((always_inline)) void row_fill(PixelRow row, int64_t left,
                                                           int64_t right, uint32_t pixel) {
    int64_t first = (left + STRIP_PIXELS - 1) >> STRIP_SHIFT, end = right >> STRIP_SHIFT;
    int64_t head = (first > end ? right : first * STRIP_PIXELS) - left;
    if (head && strip_takes(row, first - 1, pixel))
        pixels_fill(row.pixels + left, head, pixel);
    if (first > end)
        return;
    pixels_fill(row.strips + first, end - first, pixel);
    int64_t tail = right - end * STRIP_PIXELS;
    if (tail && strip_takes(row, end, pixel))
        pixels_fill(row.pixels + end * STRIP_PIXELS, tail, pixel);
}

static inline void row_realise(PixelRow row, int64_t left, int64_t right) {
    for (int64_t strip = left >> STRIP_SHIFT; strip * STRIP_PIXELS < right; strip++)
        strip_realise(row, strip);
}

/* Mixes a colour into whole strips, with pixel_blend's result. */
void strips_blend(PixelRow row, int64_t first, int64_t end, uint32_t pixel, uint32_t amount);

static inline void row_blend(PixelRow row, int64_t left, int64_t right, uint32_t pixel,
                             uint32_t amount) {
    row_realise(row, left, right);
    for (int64_t x = left; x < right; x++)
        row.pixels[x] = pixel_blend(row.pixels[x], pixel, amount);
}

/* Mixes a colour into the same stretch, by 0 to OPAQUE. */
static inline void row_paint(PixelRow row, int64_t left, int64_t right, uint32_t pixel,
                             int32_t amount) {
    if (amount >= OPAQUE) {
        row_fill(row, left, right, pixel);
    } else if (amount > 0 && right - left < 2 * STRIP_PIXELS) {
        row_blend(row, left, right, pixel, (uint32_t)amount);
    } else if (amount > 0) {
        int64_t first = (left + STRIP_PIXELS - 1) >> STRIP_SHIFT, end = right >> STRIP_SHIFT;
        row_blend(row, left, first * STRIP_PIXELS, pixel, (uint32_t)amount);
        strips_blend(row, first, end, pixel, (uint32_t)amount);
        row_blend(row, end * STRIP_PIXELS, right, pixel, (uint32_t)amount);
    }
}
