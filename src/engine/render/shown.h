/* The picture, and a brief note of what each band of it shows, which is quicker to compare with
 * than its pixels. The note is the words of the band's strips, or else, where a mesh has been
 * swept, a list of runs for each row. */
#pragma once

#include "engine/render/damage.h"

/* One run of a row, which starts where the one before it ends. From the top bit down it has a
 * colour, the kind of its soft start, the x at which that start ends, and its own end. */
typedef uint64_t ShownRun;
enum { RUN_X_BITS = 14, RUN_X_MASK = (1 << RUN_X_BITS) - 1, RUN_COLOR_SHIFT = 40 };
enum { START_UNKNOWN = 0xfff };

static inline ShownRun shown_run(uint32_t pixel, uint32_t start, int64_t body, int64_t end) {
    return (ShownRun)pixel << RUN_COLOR_SHIFT | (ShownRun)start << 2 * RUN_X_BITS |
           (ShownRun)body << RUN_X_BITS | (ShownRun)end;
}
/* A stretch that may show anything. */
static inline ShownRun shown_gap(int64_t end) {
    return shown_run(0, START_UNKNOWN, RUN_X_MASK, end);
}
/* A stretch where other shapes lie over some runs. Its digest is never a gap's. */
static inline ShownRun shown_overlaid(uint64_t digest, int64_t end) {
    return digest >> (2 * RUN_X_BITS + 1) << (2 * RUN_X_BITS + 1) |
           shown_run(0, 0, RUN_X_MASK, end);
}
static inline int64_t shown_body(ShownRun run) {
    return (int64_t)(run >> RUN_X_BITS & RUN_X_MASK);
}
static inline int64_t shown_end(ShownRun run) {
    return (int64_t)(run & RUN_X_MASK);
}

/* How far a sweep has come in one row. A list ends with a gap to RUN_X_MASK. */
typedef struct RowSweep {
    const ShownRun *old;
    ShownRun *next, *last; /* The new list. Whatever reaches `last` is left out. */
} RowSweep;

static inline void row_sweep_add(RowSweep *row, ShownRun run) {
    *row->next = run;
    row->next += row->next < row->last;
}
/* Goes on to a piece that starts at `left`. */
static inline void row_sweep_skip(RowSweep *row, int64_t left) {
    while (shown_end(*row->old) <= left)
        row->old++;
    row_sweep_add(row, shown_gap(left));
}

typedef struct Shown {
    Canvas picture; /* Its pixels are always real. Its strips serve the bands that keep runs. */
    int32_t row_runs;
    void *notes[MAX_BANDS], *spare_note;
    bool keeps_runs[MAX_BANDS];
    RowSweep rows[BAND_ROWS];
} Shown;

/* The memory that it needs besides the pixels. */
size_t shown_words(Resolution resolution);
/* A band's note means nothing until all of the band has been drawn. */
void shown_start(Shown *shown, uint32_t *words, Canvas picture, Resolution resolution);

/* Returns a canvas for drawing whole strips of one band straight into the picture. */
Canvas shown_canvas(const Shown *shown, PixelBox area);
/* The same, with strips that can be trusted. */
Canvas shown_canvas_to_compare(const Shown *shown, PixelBox area);
/* Call this for whatever is drawn outside a sweep. */
void shown_forget_runs(const Shown *shown, PixelBox area);
/* Call this where the layer has changed, for whole strips. */
void shown_forget_layer(const Shown *shown, PixelBox area);
void shown_keep_strips(Shown *shown, int32_t band);

/* Between these, add to each of `rows` from left to right. */
void shown_begin_sweep(Shown *shown, int32_t band);
void shown_end_sweep(Shown *shown, int32_t band);
