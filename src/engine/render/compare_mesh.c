/* Brings the picture up to date from a mesh's runs. A strip inside a run is compared as one word,
 * and only a strip that holds an edge is compared as pixels. */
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

static inline void mixed_strips_post(Target target, const uint32_t *line, int64_t strip,
                                     int64_t end) {
    typedef uint64_t Halves __attribute__((vector_size(16)));
    for (; strip < end; strip++) {
        const Quad *from = (const Quad *)(line + strip * STRIP_PIXELS);
        Quad *to = (Quad *)(target.pixels + strip * STRIP_PIXELS);
        Quad a = from[0], b = from[1], c = from[2], d = from[3];
        Halves change = (Halves)((a ^ to[0]) | (b ^ to[1]) | (c ^ to[2]) | (d ^ to[3]));
        if (!(change[0] | change[1]))
            continue;
        to[0] = a;
        to[1] = b;
        to[2] = c;
        to[3] = d;
        target.strips[strip] = STRIP_REAL;
        target.changed[strip] |= (uint16_t)target.bit;
    }
}

static inline void plain_strips_post(Target target, uint32_t pixel, int64_t strip, int64_t end) {
    uint64_t two = pixel | (uint64_t)pixel << 32;
    do {
        if (target.strips[strip] != pixel) {
            target.strips[strip] = pixel;
            strip_fill(target.pixels + strip * STRIP_PIXELS, pixel);
            target.changed[strip] |= (uint16_t)target.bit;
        }
        for (strip++; strip + 4 <= end; strip += 4) {
            const Pair *words = (const Pair *)(target.strips + strip);
            if ((words[0] ^ two) | (words[1] ^ two))
                break;
        }
    } while (strip < end);
}

/* Writes a run's soft start, and returns where its own colour begins. */
static inline int64_t edge_write(uint32_t *line, int64_t x, uint32_t softness, uint32_t before,
                                 uint32_t pixel) {
    if (softness >= EDGE_STEEP) {
        line[x] = steep_color(before, pixel, softness);
        return x + 1;
    }
    uint32_t steps[RAMP_STEPS];
    ramp_colors(before, pixel, steps);
#pragma GCC unroll 3
    for (int i = 0; i < RAMP_STEPS; i++, x += softness / EDGE_RAMP) {
        Quad *quads = (Quad *)(line + x);
        quads[0] = quads[1] = (Quad){steps[i], steps[i], steps[i], steps[i]};
    }
    return x;
}

/* Only the pixels near a run's ends are written, and freely past its end, since the next run
 * writes over them. */
static __attribute__((noinline)) void row_post(const Runs *runs, const Cell *cells, Target target) {
    uint32_t *line = runs->line, before = 0;
    int64_t strip = whole_strips(runs->left) >> STRIP_SHIFT, right = runs->right;
    for (int64_t x = runs->first, end; x < right; x = end) {
        uint32_t pixel = cells[x].value, softness = cells[x].softness;
        end = run_end(cells, &cells[x]);
        if (softness >= EDGE_RAMP)
            x = edge_write(line, x, softness, before, pixel);
        before = pixel;
        strip_fill(line + x, pixel);
        if (end - x < STRIP_PIXELS)
            continue;
        int64_t plain = (x + STRIP_PIXELS - 1) >> STRIP_SHIFT, last = end >> STRIP_SHIFT;
        strip_fill(line + last * STRIP_PIXELS, pixel);
        if (plain < strip) { /* It began well before the area. */
            strip_fill(line + (strip - 1) * STRIP_PIXELS, pixel);
            plain = strip;
        }
        if (last <= plain)
            continue;
        mixed_strips_post(target, line, strip, plain);
        plain_strips_post(target, pixel, plain, last);
        strip = last;
    }
    /* The area may begin and end within a strip, whose other pixels stay. */
    int64_t head = runs->left & -STRIP_PIXELS;
    pixels_copy(line + head, target.pixels + head, runs->left - head);
    pixels_copy(line + right, target.pixels + right, -right & (STRIP_PIXELS - 1));
    mixed_strips_post(target, line, head >> STRIP_SHIFT, whole_strips(runs->left) >> STRIP_SHIFT);
    mixed_strips_post(target, line, strip, whole_strips(runs->right) >> STRIP_SHIFT);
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
    memset(changed, 0, sizeof *changed * (size_t)(whole_strips(runs.right) >> STRIP_SHIFT));
    for (int32_t y = 0; y < area.bottom - area.top; y++) {
        PixelRow row = row_from(canvas_row(picture, area.top + y), runs.origin);
        row_post(&runs, runs.row + y * runs.stride,
                 (Target){row.pixels, row.strips, changed, 1U << y});
    }
    changes_post(changed, &runs, area, outbox);
}
