#include "engine/render/stamp.h"

#include "engine/render/blend.h"

/* A narrower gap is quicker blended than skipped. */
enum { LEAST_GAP_PIXELS = 12 };
enum { INK_ROWS = 4 };

/* Pixels of one row, in fours. Those from `solid` to before `solid_end` are opaque. */
typedef struct Run {
    int16_t left, solid, solid_end, right;
    uint32_t pixels[];
} Run;

typedef struct Span {
    int16_t left, right;
} Span;

typedef struct Slice {
    Span inks[BAND_ROWS / INK_ROWS]; /* Each holds the runs of a few rows. */
    uint32_t starts[BAND_ROWS + 1];  /* Where each row's runs are, among the words. */
    uint32_t words[];
} Slice;

static uint64_t slice_key(const Stamp *stamp, int32_t slice) {
    return digest_add(stamp->key, (uint32_t)slice, 1);
}

bool stamp_has_slice(Workspace *workspace, const Stamp *stamp, int32_t slice) {
    return cache_find(&workspace->stamps, slice_key(stamp, slice));
}

Canvas stamp_slice_begin(Workspace *workspace, const Stamp *stamp, int32_t slice) {
    int32_t top = slice * BAND_ROWS;
    return canvas_over(workspace->slice,
                       pixels_at(0, top, stamp->size.x, int_min(top + BAND_ROWS, stamp->size.y)),
                       PIXEL_CLEAR);
}

static const uint64_t BOTH_CLEAR = (uint64_t)PIXEL_CLEAR << 32 | PIXEL_CLEAR;

static inline bool quad_is_clear(const uint32_t *pixels) {
    return ((((const Pair *)pixels)[0] ^ BOTH_CLEAR) | (((const Pair *)pixels)[1] ^ BOTH_CLEAR)) ==
           0;
}

static inline bool quad_is_solid(const uint32_t *pixels) {
    return ((((const Pair *)pixels)[0] | ((const Pair *)pixels)[1]) & BOTH_CLEAR) == 0;
}

static inline void quads_copy(uint32_t *out, const uint32_t *in, int64_t from, int64_t to) {
    if (from == to)
        return;
    /* In pairs of quads, after the first if their number is odd. */
    *(Quad *)(out + from) = *(const Quad *)(in + from);
#pragma GCC unroll 1
    for (int64_t x = from + ((to - from) & 4); x < to; x += 8) {
        *(Quad *)(out + x) = *(const Quad *)(in + x);
        *(Quad *)(out + x + 4) = *(const Quad *)(in + x + 4);
    }
}

/* Packs the run that starts at `left`. */
static void run_pack(Run *run, const uint32_t *pixels, int32_t left, int32_t end) {
    int64_t right = left, solid = left, solid_end = left;
    for (int64_t x = left; x < end && x - right < LEAST_GAP_PIXELS; x += 4) {
        int64_t from = x;
        while (x < end && quad_is_solid(pixels + x))
            x += 4;
        if (x - from > solid_end - solid) {
            solid = from;
            solid_end = x;
        }
        if (x < end && !quad_is_clear(pixels + x))
            right = x + 4;
        else if (x > from)
            right = x;
    }
    *run = (Run){(int16_t)left, (int16_t)solid, (int16_t)solid_end, (int16_t)right};
    quads_copy(run->pixels, pixels + left, 0, right - left);
}

static const Span NO_INK = {LARGEST_STAMP_PIXELS, 0};

static inline Span spans_joined(Span a, Span b) {
    return (Span){(int16_t)int_min(a.left, b.left), (int16_t)int_max(a.right, b.right)};
}

static inline Span ink_of(const Slice *slice, int32_t first_row, int32_t end_row) {
    Span ink = slice->inks[first_row / INK_ROWS];
#pragma GCC unroll 1
    for (int32_t i = first_row / INK_ROWS + 1; i * INK_ROWS < end_row; i++)
        ink = spans_joined(ink, slice->inks[i]);
    return ink;
}

static uint32_t *row_pack(uint32_t *out, PixelRow row, int32_t width, Span *ink) {
    int32_t x = 0, end = width;
    while (x < end && row.strips[x >> STRIP_SHIFT] == PIXEL_CLEAR)
        x += STRIP_PIXELS;
    while (x < end && row.strips[(end - 1) >> STRIP_SHIFT] == PIXEL_CLEAR)
        end -= STRIP_PIXELS;
    row_realise(row, x, end);
    for (; x < end; x += 4) {
        if (quad_is_clear(row.pixels + x))
            continue;
        Run *run = (Run *)out;
        run_pack(run, row.pixels, x, end);
        *ink = spans_joined(*ink, (Span){run->left, run->right});
        out = run->pixels + (run->right - x);
        x = run->right;
    }
    return out;
}

void stamp_slice_keep(const Stamp *stamp, const Canvas *canvas) {
    Cache *cache = &canvas->workspace->stamps;
    /* The gap after a run is longer than its head. */
    Slice *slice = cache_add(cache, slice_key(stamp, canvas->area.top / BAND_ROWS),
                             sizeof *slice + BAND_ROWS * sizeof(Run) +
                                 sizeof(uint32_t) * (size_t)pixels_count(canvas->area));
    uint32_t *out = slice->words, *start = slice->starts;
    *start++ = 0;
    for (int32_t i = 0; i < BAND_ROWS / INK_ROWS; i++)
        slice->inks[i] = NO_INK;
    for (int32_t y = canvas->area.top; y < canvas->area.bottom; y++) {
        out = row_pack(out, canvas_row(canvas, y), canvas->area.right,
                       &slice->inks[y % BAND_ROWS / INK_ROWS]);
        *start++ = (uint32_t)(out - slice->words);
    }
    cache_trim(cache, out, stamp->passing);
}

/* Returns what a slice, with its top left at `corner`, inks of an area within its rows. */
static inline PixelBox inked_part(const Slice *slice, Point corner, PixelBox area) {
    int32_t first = area.top - corner.y, end = area.bottom - corner.y;
    if (slice->starts[first] == slice->starts[end])
        return (PixelBox){0};
    while (slice->starts[first] == slice->starts[first + 1])
        first++;
    while (slice->starts[end - 1] == slice->starts[end])
        end--;
    Span ink = ink_of(slice, first, end);
    return pixels_within(area, corner.x + ink.left, corner.y + first, corner.x + ink.right,
                         corner.y + end);
}

void stamp_trace(Cache *cache, const Stamp *stamp, PixelBox area, Damage *damage) {
    Point corner = stamp->corner;
    PixelBox patch = {0}; /* What has been found in the latest band. */
    const Slice *slice = NULL;
    for (int32_t top = area.top, bottom; top < area.bottom; top = bottom) {
        int32_t row = (top - corner.y) & (BAND_ROWS - 1);
        bottom = int_min(int_min(top - row + BAND_ROWS, (top | (BAND_ROWS - 1)) + 1), area.bottom);
        if (row == 0 || top == area.top)
            slice = cache_find(cache, slice_key(stamp, (top - corner.y) / BAND_ROWS));
        PixelBox piece = pixels_at(area.left, top, area.right, bottom);
        if (slice)
            piece = inked_part(slice, (Point){corner.x, top - row}, piece);
        if (!pixels_empty(piece))
            patch = patch.right ? pixels_union(patch, piece) : piece;
        if (bottom % BAND_ROWS == 0 || bottom == area.bottom) {
            damage_add(damage, patch);
            patch = (PixelBox){0};
        }
    }
}

static inline Quad quad_stamped(Quad beneath, Quad source) {
    Lanes left = clearness_of(source) + 1, under = (Lanes)beneath;
    return quad_lit(lanes_join((under & 0xff) * left, (under >> 8) * left), source & PIXEL_RGB);
}

static inline void quads_blend(uint32_t *out, const uint32_t *in, int64_t from, int64_t to) {
#pragma GCC unroll 1
    for (int64_t x = from; x < to; x += 4)
        *(Quad *)(out + x) = quad_stamped(*(Quad *)(out + x), *(const Quad *)(in + x));
}

/* Draws all of a run, whose left is at `x`. */
static inline void run_draw(PixelRow row, const Run *run, int64_t x) {
    int64_t solid = run->solid - run->left, solid_end = run->solid_end - run->left;
    int64_t count = run->right - run->left;
    for (int64_t at = x & -STRIP_PIXELS; at < x + count; at += STRIP_PIXELS) {
        if (at >= x + solid && at + STRIP_PIXELS <= x + solid_end)
            row.strips[at >> STRIP_SHIFT] = STRIP_REAL;
        else
            strip_realise(row, at >> STRIP_SHIFT);
    }
    uint32_t *out = row.pixels + x;
    quads_blend(out, run->pixels, 0, solid);
    quads_copy(out, run->pixels, solid, solid_end);
    quads_blend(out, run->pixels, solid_end, count);
}

/* Fades premultiplied pixels towards clear. */
static inline Quad quad_faded(Quad source, Lanes opacity) {
    Lanes lanes = (Lanes)(source ^ PIXEL_CLEAR);
    return lanes_join((lanes & 0xff) * opacity, (lanes >> 8) * opacity) ^ PIXEL_CLEAR;
}

/* Draws `left` to before `right` of a run that is faded, or is cut on a canvas of strips. */
static __attribute__((noinline)) void part_draw(PixelRow row, const Run *run, int32_t x,
                                                int32_t left, int32_t right, int32_t opacity) {
    Lanes amount = lanes_of((uint32_t)opacity);
    const uint32_t *in = run->pixels + (left - x);
    uint32_t *out = row.pixels + left, *end = row.pixels + right;
    row_realise(row, left, right);
    for (; end - out >= 4; in += 4, out += 4)
        *(Quad *)out = quad_stamped(*(Quad *)out, quad_faded(*(const Quad *)in, amount));
    for (; out < end; in++, out++)
        *out = quad_stamped((Quad){*out}, quad_faded((Quad){*in}, amount))[0];
}

/* quads_blend for any number of pixels. The last quad overlaps the one before it, so it is mixed
 * from what lay there first. */
static inline void pixels_blend(uint32_t *out, const uint32_t *in, int64_t from, int64_t to) {
    if (to - from >= 4) {
        Quad last = quad_stamped(*(Quad *)(out + to - 4), *(const Quad *)(in + to - 4));
        quads_blend(out, in, from, to - 4);
        *(Quad *)(out + to - 4) = last;
    } else if (to > from) {
        int64_t middle = (from + to) >> 1;
        Quad mixed = quad_stamped((Quad){out[from], out[middle], out[to - 1]},
                                  (Quad){in[from], in[middle], in[to - 1]});
        out[from] = mixed[0];
        out[middle] = mixed[1];
        out[to - 1] = mixed[2];
    }
}

/* Draws `left` to before `right` of a run, on real pixels. `row` is at the stamp's left. */
static inline void cut_draw(uint32_t *row, const Run *run, int32_t left, int32_t right) {
    const uint32_t *in = run->pixels - run->left;
    int64_t solid = int_clamp(run->solid, left, right);
    int64_t solid_end = int_clamp(run->solid_end, left, right);
    pixels_blend(row, in, left, solid);
    pixels_copy(row + solid, in + solid, solid_end - solid);
    pixels_blend(row, in, solid_end, right);
}

static const Slice *slice_of(Workspace *workspace, const Stamp *stamp, int32_t index) {
    Cache *cache = &workspace->stamps;
    const Slice *slice = cache_find(cache, slice_key(stamp, index));
    if (slice)
        return slice;
    stamp->make(workspace, stamp, index);
    return cache_find(cache, slice_key(stamp, index));
}

/* Draws runs of real pixels, none of which is cut or faded. `row` is at the stamp's left. */
static __attribute__((noinline)) void rows_draw(uint32_t *row, int64_t stride, const Slice *slice,
                                                int64_t first, int64_t end) {
    const uint32_t *in = slice->words + slice->starts[first];
    for (int64_t y = first; y < end; y++, row += stride) {
        for (const uint32_t *row_end = slice->words + slice->starts[y + 1]; in < row_end;) {
            const Run *run = (const Run *)in;
            int64_t left = run->left, solid = run->solid, solid_end = run->solid_end;
            int64_t right = run->right;
            in = run->pixels - left;
            quads_blend(row, in, left, solid);
            quads_copy(row, in, solid, solid_end);
            quads_blend(row, in, solid_end, right);
            in += right;
        }
    }
}

/* The same, from `left` to before `right` of the stamp. */
static __attribute__((noinline)) void cut_rows_draw(uint32_t *row, int64_t stride,
                                                    const Slice *slice, int64_t first, int64_t end,
                                                    int32_t left, int32_t right) {
    const uint32_t *in = slice->words + slice->starts[first];
    for (int64_t y = first; y < end; y++, row += stride) {
        for (const uint32_t *row_end = slice->words + slice->starts[y + 1]; in < row_end;) {
            const Run *run = (const Run *)in;
            if (run->left < right && run->right > left)
                cut_draw(row, run, int_max(run->left, left), int_min(run->right, right));
            in = run->pixels + (run->right - run->left);
        }
    }
}

static void real_draw(const Canvas *canvas, const Stamp *stamp, PixelBox area) {
    Point corner = stamp->corner;
    /* A run may end in clear pixels beyond the stamp, which need only lie on the canvas. */
    int32_t left = area.left - corner.x, right = area.right - corner.x;
    int32_t reach = right >= stamp->size.x ? canvas->area.right - corner.x : right;
    int32_t bottom = area.bottom - corner.y;
    for (int32_t y = area.top - corner.y; y < bottom; y = (y | (BAND_ROWS - 1)) + 1) {
        uint32_t *row = canvas_row(canvas, corner.y + y).pixels + (corner.x - canvas->area.left);
        const Slice *slice = slice_of(canvas->workspace, stamp, y / BAND_ROWS);
        int32_t end = int_min(bottom - (y & -BAND_ROWS), BAND_ROWS);
        Span ink = ink_of(slice, y % BAND_ROWS, end);
        if (ink.left >= right || ink.right <= left)
            continue;
        if (ink.left >= left && ink.right <= reach)
            rows_draw(row, canvas->stride, slice, y % BAND_ROWS, end);
        else
            cut_rows_draw(row, canvas->stride, slice, y % BAND_ROWS, end, left, right);
    }
}

void stamp_draw(const Canvas *canvas, const Stamp *stamp, PixelBox area, int32_t opacity) {
    if (canvas->real && opacity == OPAQUE) {
        real_draw(canvas, stamp, area);
        return;
    }
    int32_t origin = stamp->corner.x - canvas->area.left;
    int32_t left = area.left - canvas->area.left, right = area.right - canvas->area.left;
    int32_t y = area.top - stamp->corner.y, bottom = area.bottom - stamp->corner.y;
    int64_t stride = canvas->stride;
    PixelRow row = canvas_row(canvas, area.top);
    while (y < bottom) {
        const Slice *slice = slice_of(canvas->workspace, stamp, y / BAND_ROWS);
        const uint32_t *start = slice->starts + y % BAND_ROWS, *at = slice->words + *start;
        for (int32_t until = int_min(bottom, (y | (BAND_ROWS - 1)) + 1); y < until; y++) {
            for (const uint32_t *end = slice->words + *++start; at < end;) {
                const Run *run = (const Run *)at;
                int32_t from = origin + run->left, to = origin + run->right;
                at = run->pixels + (to - from);
                if (from >= left && to <= right && opacity == OPAQUE)
                    run_draw(row, run, from);
                else if (from < right && to > left)
                    part_draw(row, run, from, int_max(from, left), int_min(to, right), opacity);
            }
            row = row_below(row, stride);
        }
    }
}
