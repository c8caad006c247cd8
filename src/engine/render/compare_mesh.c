/* Brings the picture up to date from a mesh's runs. A strip inside a run is compared as one word.
 * One that holds an edge is compared as pixels, unless its band has just changed there: then it
 * nearly always has too, and is written straight into the picture. */
#include "engine/base/memory.h"
#include "engine/render/compare.h"
#include "engine/render/runs.h"

enum { MOST_STRIPS = WORKSPACE_WIDEST / STRIP_PIXELS + 4 };

/* One row of the picture, from the runs' origin. */
typedef struct Target {
    uint32_t *pixels, *strips;
    uint16_t *changed; /* For each strip, a bit for each row. */
    uint32_t bit;
} Target;

static inline void strip_fill(uint32_t *pixels, uint32_t pixel) {
    Quad *quads = (Quad *)pixels;
    quads[0] = quads[1] = quads[2] = quads[3] = (Quad){pixel, pixel, pixel, pixel};
}

typedef struct Strip {
    Quad a, b, c, d;
} Strip;

static inline void strip_mark(Target target, int64_t strip, uint32_t word) {
    target.strips[strip] = word;
    target.changed[strip] |= (uint16_t)target.bit;
}

/* The strips have been written to `line`, which may be the picture's own row. */
static inline __attribute__((always_inline)) void
mixed_strips_post(Target target, const uint32_t *line, int64_t strip, int64_t end) {
    typedef uint64_t Halves __attribute__((vector_size(16)));
#pragma GCC unroll 1
    for (; strip < end; strip++) {
        if (line != target.pixels) {
            const Strip *from = (const Strip *)line + strip;
            Strip *to = (Strip *)target.pixels + strip;
            Quad a = from->a, b = from->b, c = from->c, d = from->d;
            Halves change = (Halves)((a ^ to->a) | (b ^ to->b) | (c ^ to->c) | (d ^ to->d));
            if (!(change[0] | change[1]))
                continue;
            *to = (Strip){a, b, c, d};
        }
        strip_mark(target, strip, STRIP_REAL);
    }
}

static inline void plain_strips_post(Target target, uint32_t pixel, int64_t strip, int64_t end) {
    uint64_t two = pixel | (uint64_t)pixel << 32;
    do {
        if (target.strips[strip] != pixel) {
            strip_fill(target.pixels + strip * STRIP_PIXELS, pixel);
            strip_mark(target, strip, pixel);
        }
        for (strip++; strip + 4 <= end; strip += 4) {
            const Pair *words = (const Pair *)(target.strips + strip);
            if ((words[0] ^ two) | (words[1] ^ two))
                break;
        }
    } while (strip < end);
}

/* Writes a run's soft start, but not before `left`, and returns where its own colour begins. */
static inline __attribute__((always_inline)) int64_t
edge_write(uint32_t *line, int64_t x, int64_t left, int64_t end, uint32_t before, Cell run) {
    uint32_t pixel = cell_value(run), softness = cell_softness(run);
    if (softness >= EDGE_STEEP) {
        line[x > left ? x : left] = steep_color(before, pixel, softness);
        x++;
    } else if (softness >= EDGE_RAMP) {
        uint32_t steps[RAMP_STEPS];
        ramp_colors(before, pixel, steps);
#pragma GCC unroll 3
        for (int i = 0; i < RAMP_STEPS; i++) {
            Quad *quads = (Quad *)(line + (x > left ? x : left));
            quads[0] = quads[1] = (Quad){steps[i], steps[i], steps[i], steps[i]};
            x += softness / EDGE_RAMP;
            if (x >= end)
                return end;
        }
    }
    return x > left ? x : left;
}

/* Only the pixels near a run's ends are written, and up to a strip past its end, since the runs
 * that follow write over them. */
static __attribute__((noinline)) void row_post(const Runs *runs, const Cell *cells,
                                               const Target *row) {
    Target target = *row;
    uint32_t *line = runs->line, before = 0;
    int64_t x = runs->first, strip = runs->left >> STRIP_SHIFT, end;
    /* The area may begin and end within a strip, whose other pixels stay. */
    ((Strip *)line)[strip] = ((const Strip *)target.pixels)[strip];
    Strip beyond = *(const Strip *)(target.pixels + runs->right);
    Cell run = cells[x], next;
    for (; (end = run_end(cells, run, &next)) <= runs->left; x = end, run = next)
        before = cell_value(run);
    for (x = edge_write(line, x, runs->left, end, before, run);;) {
        uint32_t pixel = cell_value(run);
        strip_fill(line + x, pixel);
        if (end - x >= STRIP_PIXELS) {
            int64_t plain = (x + STRIP_PIXELS - 1) >> STRIP_SHIFT, last = end >> STRIP_SHIFT;
            if (plain < last) {
                mixed_strips_post(target, line, strip, plain);
                plain_strips_post(target, pixel, plain, last);
                strip = last;
                line = target.changed[last - 1] | target.changed[last] ? target.pixels : runs->line;
            }
            strip_fill(line + last * STRIP_PIXELS, pixel);
        }
        if (cell_value(next) == NO_COLOR)
            break;
        x = end;
        run = next;
        end = run_end(cells, run, &next);
        x = edge_write(line, x, INT64_MIN, end, pixel, run);
    }
    *(Strip *)(line + end) = beyond;
    mixed_strips_post(target, line, strip, (end + STRIP_PIXELS - 1) >> STRIP_SHIFT);
}

/* Joins neighbouring strips into boxes while that is cheap, to spare the outbox. */
static void changes_post(const uint16_t *changed, const Runs *runs, PixelBox area, Outbox *outbox) {
    int32_t end = whole_strips(runs->right) >> STRIP_SHIFT;
    int32_t spare = outbox->presenter.spare_pixels / STRIP_PIXELS / 2;
    for (int32_t strip = 0; strip < end;) {
        uint32_t rows = changed[strip];
        int32_t first = strip++,
                used = 32 - __builtin_clz(rows | 1) - __builtin_ctz(rows | 1U << 15);
        if (!rows)
            continue;
        for (; strip < end && changed[strip]; strip++) {
            uint32_t more = changed[strip], all = rows | more;
            used += 32 - __builtin_clz(more) - __builtin_ctz(more);
            if ((32 - __builtin_clz(all) - __builtin_ctz(all)) * (strip + 1 - first) - used > spare)
                break;
            rows = all;
        }
        outbox_add(outbox, pixels_within(area, runs->origin + first * STRIP_PIXELS,
                                         area.top + __builtin_ctz(rows),
                                         runs->origin + strip * STRIP_PIXELS,
                                         area.top + 32 - __builtin_clz(rows)));
    }
}

void mesh_post(const Canvas *picture, const Scene *scene, const Shape *mesh, PixelBox area,
               Outbox *outbox) {
    Runs runs = runs_find(picture->workspace, scene, mesh, area);
    uint16_t changed[MOST_STRIPS];
    memset(changed, 0, sizeof *changed * (size_t)((runs.right >> STRIP_SHIFT) + 1));
    for (int32_t y = 0; y < area.bottom - area.top; y++) {
        PixelRow row = row_from(canvas_row(picture, area.top + y), runs.origin);
        row_post(&runs, runs.row + y * runs.stride,
                 &(Target){row.pixels, row.strips, changed, 1U << y});
    }
    changes_post(changed, &runs, area, outbox);
}
