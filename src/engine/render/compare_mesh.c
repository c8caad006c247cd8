/* Brings the picture up to date from a mesh's runs. They are compared with the runs that it shows,
 * so no pixel is read, and few are written that do not change. */
#include "engine/render/compare.h"
#include "engine/render/runs.h"

enum { START_STEEP = 0x100 }; /* With where it crosses. A ramp's kind is the width of its steps. */

enum { COLUMN_SHIFT = 5 };
_Static_assert((WORKSPACE_WIDEST >> COLUMN_SHIFT) + 2 <= 64, "a piece's columns fit one word");

/* One row of the picture. */
typedef struct Pen {
    uint32_t *pixels;
    uint64_t changed; /* A bit for each column, which wraps round. */
} Pen;

static inline uint64_t turned_left(uint64_t bits, int64_t places) {
    return bits << (places & 63) | bits >> (-places & 63);
}

static inline void pen_mark(Pen *pen, int64_t left, int64_t right) {
    int64_t first = left >> COLUMN_SHIFT, more = ((right - 1) >> COLUMN_SHIFT) - first;
    pen->changed |= turned_left(((uint64_t)2 << more) - 1, first);
}

static inline __attribute__((always_inline)) void pen_fill(Pen *pen, int64_t left, int64_t right,
                                                           uint32_t pixel) {
    if (left >= right)
        return;
    pixels_fill(pen->pixels + left, right - left, pixel);
    pen_mark(pen, left, right);
}

static inline int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t most(int64_t a, int64_t b) {
    return a > b ? a : b;
}

/* Writes what lies from `left` to before `right` of a ramp that starts at `x`. */
static inline __attribute__((always_inline)) void ramp_write(Pen *pen, int64_t x, int64_t step,
                                                             int64_t left, int64_t right,
                                                             uint32_t before, uint32_t pixel) {
    uint32_t steps[RAMP_STEPS];
    ramp_colors(before, pixel, steps);
    pen_mark(pen, left, least(x + RAMP_STEPS * step, right));
#pragma GCC unroll 3
    for (int i = 0; i < RAMP_STEPS; i++, x += step)
        pixels_fill(pen->pixels + most(x, left), least(x + step, right) - most(x, left), steps[i]);
}

/* Tells whether the old run has this one's start, up to `end`. */
static inline bool start_is_shown(const ShownRun *old, ShownRun run, int64_t end, uint32_t before) {
    return (*old ^ run) >> RUN_X_BITS == 0 && shown_end(*old) >= end &&
           old[-1] >> RUN_COLOR_SHIFT == before;
}

/* Returns the columns that changed. The cells' x counts from the runs' origin, and all else from
 * the picture's left. */
static __attribute__((noinline)) uint64_t row_post(const Runs *runs, const Cell *cells,
                                                   uint32_t *pixels, RowSweep *sweep) {
    int64_t origin = runs->origin, left = origin + runs->left, x = origin + runs->first, end;
    Pen pen = {pixels};
    uint32_t before = 0;
    Cell run = cells[runs->first], next;
    for (; (end = origin + run_end(cells, run, &next)) <= left; x = end, run = next)
        before = cell_value(run);
    uint32_t pixel = cell_value(run), softness = cell_softness(run);
    int64_t body = left;
    if (softness >= EDGE_STEEP && x == left) {
        pen_fill(&pen, left, ++body, steep_color(before, pixel, softness));
    } else if (softness < EDGE_STEEP && x + softness / EDGE_RAMP * RAMP_STEPS > left) {
        body = x + softness / EDGE_RAMP * RAMP_STEPS;
        ramp_write(&pen, x, softness / EDGE_RAMP, left, end, before, pixel);
    }
    RowSweep row = *sweep;
    row_sweep_skip(&row, left);
    const ShownRun *old = row.old;
    ShownRun fresh = shown_run(pixel, START_UNKNOWN, body, end);
    for (ShownRun was = *old;;) {
        row_sweep_add(&row, fresh);
        for (;; was = *++old) {
            if ((was ^ fresh) >> RUN_COLOR_SHIFT == 0) {
                pen_fill(&pen, body, least(least(shown_body(was), shown_end(was)), end), pixel);
                body = most(body, shown_end(was));
            }
            if (shown_end(was) >= end)
                break;
        }
        pen_fill(&pen, body, end, pixel);
        if (cell_value(next) == NO_COLOR)
            break;

        was = *(old += shown_end(was) == end);
        before = pixel;
        body = x = end;
        run = next;
        end = origin + run_end(cells, run, &next);
        pixel = cell_value(run);
        softness = cell_softness(run);
        if (softness >= EDGE_STEEP) {
            fresh = shown_run(pixel, START_STEEP | (softness & 0xff), ++body, end);
            if (!start_is_shown(old, fresh, body, before)) {
                pen.pixels[x] = steep_color(before, pixel, softness);
                pen_mark(&pen, x, x + 1);
            }
        } else if (softness >= EDGE_RAMP) {
            body += softness / EDGE_RAMP * RAMP_STEPS;
            fresh = shown_run(pixel, softness / EDGE_RAMP, body, end);
            if (!start_is_shown(old, fresh, least(body, end), before))
                ramp_write(&pen, x, softness / EDGE_RAMP, x, end, before, pixel);
        } else {
            fresh = shown_run(pixel, 0, body, end);
        }
    }
    *sweep = (RowSweep){old, row.next, row.last};
    return pen.changed;
}

/* Turns each row's columns into each column's rows, as four squares of 16 by 16 bits. */
static void transpose(uint64_t bits[BAND_ROWS]) {
    uint64_t mask = 0x00ff00ff00ff00ff;
#pragma GCC unroll 4
    for (int half = BAND_ROWS / 2; half > 0; half /= 2, mask ^= mask << half) {
#pragma GCC unroll 8
        for (int row = 0; row < BAND_ROWS; row = (row + half + 1) & ~half) {
            uint64_t swapped = (bits[row] >> half ^ bits[row + half]) & mask;
            bits[row] ^= swapped << half;
            bits[row + half] ^= swapped;
        }
    }
}

static inline uint32_t rows_of(const uint64_t transposed[BAND_ROWS], int32_t column) {
    return (uint16_t)(transposed[column % BAND_ROWS] >> (column & -BAND_ROWS));
}

static inline int32_t height_of(uint32_t rows) {
    return 32 - __builtin_clz(rows) - __builtin_ctz(rows);
}

/* Joins neighbouring columns into boxes while that is cheap, to spare the outbox. */
static void changes_post(uint64_t changed[BAND_ROWS], uint64_t columns, PixelBox area,
                         Outbox *outbox) {
    int32_t spare = outbox->presenter.spare_pixels >> COLUMN_SHIFT,
            left = area.left & -(1 << COLUMN_SHIFT);
    transpose(changed);
    while (columns) {
        int32_t first = __builtin_ctzll(columns), last = first;
        uint32_t rows = rows_of(changed, first);
        for (int32_t used = height_of(rows); (columns &= columns - 1);) {
            int32_t column = __builtin_ctzll(columns);
            uint32_t more = rows_of(changed, column);
            used += height_of(more);
            if (height_of(rows | more) * (column + 1 - first) - used > spare)
                break;
            rows |= more;
            last = column;
        }
        outbox_add(outbox, pixels_within(area, left + (first << COLUMN_SHIFT),
                                         area.top + __builtin_ctz(rows),
                                         left + ((last + 1) << COLUMN_SHIFT),
                                         area.top + 32 - __builtin_clz(rows)));
    }
}

void mesh_post(Shown *shown, const Scene *scene, const Shape *mesh, PixelBox area, Outbox *outbox) {
    const Canvas *picture = &shown->picture;
    Runs runs = runs_find(picture->workspace, scene, mesh, area);
    uint64_t changed[BAND_ROWS] = {0}, columns = 0;
    for (int32_t y = area.top; y < area.bottom; y++) {
        uint64_t wrapped =
            row_post(&runs, runs.row + (y - area.top) * runs.stride,
                     picture->pixels + y * picture->stride, &shown->rows[y % BAND_ROWS]);
        columns |= changed[y - area.top] = turned_left(wrapped, -(area.left >> COLUMN_SHIFT));
    }
    changes_post(changed, columns, area, outbox);
}

static uint64_t row_digest(const Runs *runs, const Cell *cells) {
    uint64_t digest = (uint64_t)runs->origin + (uint64_t)runs->left;
    uint32_t before = 0;
    Cell run = cells[runs->first], next;
    for (int64_t x = runs->first, end; x < runs->right; x = end, run = next) {
        end = run_end(cells, run, &next);
        if (end > runs->left && cell_softness(run) >= EDGE_RAMP)
            digest = digest_add(digest, before, (uint32_t)x << 16 | cell_softness(run));
        before = cell_value(run);
        if (end > runs->left)
            digest = digest_add(digest, before, (uint32_t)end);
    }
    return digest;
}

bool mesh_changed_beneath(Shown *shown, const Scene *scene, const Shape *mesh, PixelBox area) {
    Runs runs = runs_find(shown->picture.workspace, scene, mesh, area);
    bool changed = false;
    for (int32_t y = area.top; y < area.bottom; y++) {
        RowSweep *row = &shown->rows[y % BAND_ROWS];
        ShownRun fresh =
            shown_overlaid(row_digest(&runs, runs.row + (y - area.top) * runs.stride), area.right);
        row_sweep_skip(row, area.left);
        changed |= *row->old != fresh;
        row_sweep_add(row, fresh);
    }
    return changed;
}
