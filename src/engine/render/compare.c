#include "engine/render/compare.h"

enum { STRIP_PAIRS = STRIP_PIXELS / 2, UNCHANGED = -1 };

static inline bool is_doubtful(PixelRow fresh, PixelRow shown, int64_t strip) {
    return fresh.strips[strip] == STRIP_REAL || fresh.strips[strip] != shown.strips[strip];
}

/* Returns the first strip from `strip` on that may differ between two rows, or `end`. */
static inline int64_t next_doubtful(const uint32_t *fresh, const uint32_t *shown, int64_t strip,
                                    int64_t end) {
    const uint64_t real_bits = 0x8000000080000000U;
    for (; strip < end; strip += 2) {
        uint64_t two = *(const Pair *)(fresh + strip);
        uint64_t doubt = (two ^ *(const Pair *)(shown + strip)) | (two & real_bits);
        if (doubt)
            return strip + ((uint32_t)doubt == 0);
    }
    return end;
}

static inline const Pair *strip_pairs(PixelRow row, int64_t strip) {
    uint32_t word = row.strips[strip], *pixels = row.pixels + strip * STRIP_PIXELS;
    if (strip_is_kept(word))
        return (const Pair *)kept_pixels(row, word);
    if (word != STRIP_REAL)
        strip_expand((Quad *)pixels, row, word);
    return (const Pair *)pixels;
}

/* Returns the x of a strip's first or last pixel that differs, or UNCHANGED. */
static inline __attribute__((always_inline)) int64_t strip_change(PixelRow fresh, PixelRow shown,
                                                                  int64_t strip, bool last) {
    const Pair *from = strip_pairs(fresh, strip),
               *to = (Pair *)(shown.pixels + strip * STRIP_PIXELS);
#pragma GCC unroll 8
    for (int step = 0; step < STRIP_PAIRS; step++) {
        int at = last ? STRIP_PAIRS - 1 - step : step;
        uint64_t change = from[at] ^ to[at];
        if (change)
            return strip * STRIP_PIXELS + 2 * at +
                   (last ? change >> 32 != 0 : (uint32_t)change == 0);
    }
    shown.strips[strip] = fresh.strips[strip];
    return UNCHANGED;
}

static inline void strips_copy(PixelRow fresh, PixelRow shown, int64_t first, int64_t last) {
    for (int64_t strip = first; strip <= last; strip++) {
        if (!is_doubtful(fresh, shown, strip))
            continue;
        shown.strips[strip] = fresh.strips[strip];
        strip_read((Quad *)(shown.pixels + strip * STRIP_PIXELS), fresh, strip);
    }
}

/* Returns the last changed pixel of a run that starts in a strip, and sets the first strip after
 * it that is still in doubt. A gap of up to `leap` strips is sent anyway, so it is not compared. */
static inline int64_t run_end(PixelRow fresh, PixelRow shown, int64_t *strip, int64_t strips,
                              int64_t leap) {
    int64_t changed = *strip, seen = changed, end = UNCHANGED;
    while (seen < strips - 1 && seen < changed + leap) {
        int64_t farthest = changed + leap < strips ? changed + leap : strips - 1;
        for (int64_t probe = farthest; probe > seen; probe--) {
            int64_t x = is_doubtful(fresh, shown, probe) ? strip_change(fresh, shown, probe, true)
                                                         : UNCHANGED;
            if (x != UNCHANGED) {
                changed = probe;
                end = x;
                break;
            }
        }
        seen = farthest;
    }
    *strip = seen + 1;
    return end == UNCHANGED ? strip_change(fresh, shown, changed, true) : end;
}

static inline void span_post(Outbox *outbox, int64_t left, int64_t right, int32_t y,
                             int32_t width) {
    outbox_add(outbox, pixels_at((int32_t)left, y, int_min((int32_t)right, width), y + 1));
}

void patch_post(const Canvas *picture, const Canvas *patch, int32_t width, Outbox *outbox) {
    int64_t left = patch->area.left, strips = patch->stride >> STRIP_SHIFT,
            reach = outbox_reach(outbox);
    PixelRow fresh = canvas_row(patch, patch->area.top);
    PixelRow shown = canvas_row(picture, patch->area.top);
    for (int32_t y = patch->area.top; y < patch->area.bottom; y++) {
        int64_t start = 0, end = 0;
        for (int64_t strip = 0;
             (strip = next_doubtful(fresh.strips, shown.strips, strip, strips)) < strips;) {
            int64_t first = strip_change(fresh, shown, strip, false);
            if (first == UNCHANGED) {
                strip++;
                continue;
            }
            if (end && first - end > reach)
                span_post(outbox, left + start, left + end, y, width);
            if (!end || first - end > reach)
                start = first;
            end = run_end(fresh, shown, &strip, strips, reach >> STRIP_SHIFT) + 1;
            strips_copy(fresh, shown, first >> STRIP_SHIFT, (end - 1) >> STRIP_SHIFT);
        }
        if (end)
            span_post(outbox, left + start, left + end, y, width);
        fresh = row_below(fresh, patch->stride);
        shown = row_below(shown, picture->stride);
    }
}
