#include "engine/render/shown.h"

enum { LEAST_ROW_RUNS = 72, WORDS_A_RUN = sizeof(ShownRun) / sizeof(uint32_t) };
_Static_assert(DISPLAY_MAX_PIXELS + 64 < RUN_X_MASK, "a run can name every x");

static int32_t row_runs_for(Resolution resolution) {
    return int_max(whole_strips(resolution.width) / STRIP_PIXELS / WORDS_A_RUN + 1, LEAST_ROW_RUNS);
}

size_t shown_words(Resolution resolution) {
    return (size_t)(bands_in(resolution) + 2) * BAND_ROWS * WORDS_A_RUN *
           (size_t)row_runs_for(resolution);
}

void shown_start(Shown *shown, uint32_t *words, Canvas picture, Resolution resolution) {
    shown->row_runs = row_runs_for(resolution);
    size_t note_words = (size_t)shown->row_runs * BAND_ROWS * WORDS_A_RUN;
    shown->picture = picture;
    shown->picture.strips = words;
    shown->spare_note = words + note_words;
    for (int32_t band = 0; band < bands_in(resolution); band++)
        shown->notes[band] = words + (size_t)(band + 2) * note_words;
}

Canvas shown_canvas(const Shown *shown, PixelBox area) {
    int32_t band = area.top / BAND_ROWS;
    Canvas whole = shown->picture;
    whole.area.top = (int16_t)(band * BAND_ROWS);
    whole.pixels += whole.area.top * whole.stride;
    if (!shown->keeps_runs[band])
        whole.strips = shown->notes[band];
    return canvas_part(&whole, area);
}

static void make_real(const Canvas *canvas) {
    for (int32_t y = canvas->area.top; y < canvas->area.bottom; y++)
        pixels_fill(canvas_row(canvas, y).strips,
                    (canvas->area.right - canvas->area.left) >> STRIP_SHIFT, STRIP_REAL);
}

Canvas shown_canvas_to_compare(const Shown *shown, PixelBox area) {
    Canvas canvas = shown_canvas(shown, area);
    if (shown->keeps_runs[area.top / BAND_ROWS])
        make_real(&canvas);
    return canvas;
}

static ShownRun *row_list(const Shown *shown, void *note, int32_t y) {
    return (ShownRun *)note + y % BAND_ROWS * shown->row_runs;
}

void shown_forget_runs(const Shown *shown, PixelBox area) {
    int32_t band = area.top / BAND_ROWS;
    for (int32_t y = area.top; shown->keeps_runs[band] && y < area.bottom; y++) {
        ShownRun *run = row_list(shown, shown->notes[band], y);
        while (shown_end(*run) <= area.left)
            run++;
        /* It keeps its colour, by which the next run's start is known. */
        do
            *run |= shown_gap(0);
        while (shown_end(*run++) < area.right);
    }
}

void shown_forget_layer(const Shown *shown, PixelBox area) {
    Canvas canvas = shown_canvas_to_compare(shown, area);
    for (int32_t y = area.top; y < area.bottom; y++) {
        uint32_t *strips = canvas_row(&canvas, y).strips;
        for (int32_t strip = 0; strip < (area.right - area.left) >> STRIP_SHIFT; strip++)
            if (strip_is_kept(strips[strip]))
                strips[strip] = STRIP_REAL;
    }
}

void shown_keep_strips(Shown *shown, int32_t band) {
    if (shown->keeps_runs[band])
        pixels_fill(shown->notes[band], (shown->picture.stride >> STRIP_SHIFT) * BAND_ROWS,
                    STRIP_REAL);
    shown->keeps_runs[band] = false;
}

void shown_begin_sweep(Shown *shown, int32_t band) {
    for (int32_t y = 0; y < BAND_ROWS; y++) {
        ShownRun *old = row_list(shown, shown->notes[band], y);
        ShownRun *list = row_list(shown, shown->spare_note, y);
        if (!shown->keeps_runs[band])
            *old = shown_gap(RUN_X_MASK);
        shown->rows[y] = (RowSweep){old, list, list + shown->row_runs - 1};
    }
    shown->keeps_runs[band] = true;
}

void shown_end_sweep(Shown *shown, int32_t band) {
    for (int32_t y = 0; y < BAND_ROWS; y++)
        *shown->rows[y].next = shown_gap(RUN_X_MASK);
    void *old = shown->notes[band];
    shown->notes[band] = shown->spare_note;
    shown->spare_note = old;
}
