#include "engine/base/memory.h"
#include "engine/render/raster.h"

enum {
    STAMP_BYTES = 3 << 20,
    SMALL_STAMP_BYTES = 1536 << 10,
    GLYPH_BYTES = 512 << 10,
    RAMP_BYTES = 512 << 10,
    BLUR_BYTES = 768 << 10,
    /* From this width on, the strips of two screens take some of the stamps' memory. */
    HUGE_DISPLAY_PIXELS = 3000,
    /* The cells, the stencil, the slice and the groups. */
    BAND_BUFFERS = 3 + ARTWORK_MAX_DEPTH + 1,
};

/* Stamps and blurs are drawn here too, and may be wider than the display. */
static int32_t stride_for(int32_t width) {
    return whole_strips(int_max(width, LARGEST_STAMP_PIXELS)) + STRIP_PIXELS;
}

static size_t row_words(int32_t width) {
    return (size_t)stride_for(width) + (size_t)((stride_for(width) / STRIP_PIXELS + 3) & -4);
}

static uint32_t stamp_bytes(int32_t width) {
    return width < HUGE_DISPLAY_PIXELS ? STAMP_BYTES : STAMP_BYTES / 3 * 2;
}

static uint32_t small_stamp_bytes(int32_t width) {
    return width < HUGE_DISPLAY_PIXELS ? SMALL_STAMP_BYTES : SMALL_STAMP_BYTES / 4;
}

size_t workspace_words(int32_t width) {
    return (BAND_BUFFERS * BAND_ROWS + 4) * row_words(width) +
           (stamp_bytes(width) + small_stamp_bytes(width) + GLYPH_BYTES + RAMP_BYTES + BLUR_BYTES) /
               sizeof(uint32_t);
}

static Canvas canvas_take(Workspace *workspace, uint32_t **words, int32_t width, int32_t rows) {
    uint32_t *pixels = *words;
    *words += row_words(width) * (size_t)rows;
    return (Canvas){pixels, pixels + stride_for(width) * rows, .workspace = workspace};
}

static void cache_take(Cache *cache, uint32_t **words, uint32_t size) {
    cache->bytes = (uint8_t *)*words;
    cache->size = size;
    *words += size / sizeof(uint32_t);
}

void workspace_start(Workspace *workspace, uint32_t *words, int32_t width) {
    workspace->cells = memset(words, 0, sizeof(uint32_t) * BAND_ROWS * row_words(width));
    workspace->cell_stride = stride_for(width);
    words += BAND_ROWS * row_words(width);
    workspace->stencil = canvas_take(workspace, &words, width, BAND_ROWS);
    workspace->slice = canvas_take(workspace, &words, width, BAND_ROWS);
    workspace->source = canvas_take(workspace, &words, width, 1);
    for (int i = 0; i < COUNT_OF(workspace->groups); i++)
        workspace->groups[i] = canvas_take(workspace, &words, width, BAND_ROWS);
    cache_take(&workspace->stamps, &words, stamp_bytes(width));
    cache_take(&workspace->small_stamps, &words, small_stamp_bytes(width));
    cache_take(&workspace->glyphs, &words, GLYPH_BYTES);
    cache_take(&workspace->ramps, &words, RAMP_BYTES);
    cache_take(&workspace->blurs, &words, BLUR_BYTES);
    for (uint32_t i = 0; i < ROOT_TABLE_SIZE; i++)
        workspace->roots[i] = (uint16_t)int_sqrt((uint64_t)(2 * i + 1) << 19);
}
