#include "engine/base/memory.h"
#include "engine/render/raster.h"

enum {
    GLYPH_BYTES = 384 << 10,
    RAMP_BYTES = 384 << 10,
    BLUR_BYTES = 768 << 10,
    /* The cells, the stencil and the groups. */
    BAND_BUFFERS = 2 + ARTWORK_MAX_DEPTH + 1,
    HUGE_DISPLAY_PIXELS = 2200,
};

typedef struct Shares {
    int32_t widest;
    uint32_t stamp_bytes;
} Shares;

/* On a huge display the picture's strips take up to 2 MiB, which the workspace must spare. Stamps
 * and blurs are drawn in its buffers too, and may be wider than a small display. */
static Shares shares_for(int32_t width) {
    if (width >= HUGE_DISPLAY_PIXELS)
        return (Shares){1024, 2048 << 10};
    return (Shares){whole_strips(int_clamp(width, LARGEST_STAMP_PIXELS + 4, WORKSPACE_WIDEST)),
                    3456 << 10};
}

static int32_t stride_for(int32_t width) {
    return whole_strips(int_max(width, LARGEST_STAMP_PIXELS)) + STRIP_PIXELS;
}

static size_t row_words(int32_t width) {
    return (size_t)stride_for(width) + (size_t)((stride_for(width) / STRIP_PIXELS + 3) & -4);
}

size_t workspace_words(int32_t width) {
    Shares shares = shares_for(width);
    return BAND_ROWS * (BAND_BUFFERS * row_words(shares.widest) + row_words(LARGEST_STAMP_PIXELS)) +
           4 * row_words(width) +
           (shares.stamp_bytes + GLYPH_BYTES + RAMP_BYTES + BLUR_BYTES) / sizeof(uint32_t);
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
    Shares shares = shares_for(width);
    workspace->widest = shares.widest;
    workspace->cells = memset(words, 0, sizeof(uint32_t) * BAND_ROWS * row_words(shares.widest));
    workspace->cell_stride = stride_for(shares.widest);
    words += BAND_ROWS * row_words(shares.widest);
    workspace->stencil = canvas_take(workspace, &words, shares.widest, BAND_ROWS);
    workspace->slice = canvas_take(workspace, &words, LARGEST_STAMP_PIXELS, BAND_ROWS);
    workspace->source = canvas_take(workspace, &words, width, 1);
    for (int i = 0; i < COUNT_OF(workspace->groups); i++)
        workspace->groups[i] = canvas_take(workspace, &words, shares.widest, BAND_ROWS);
    cache_take(&workspace->stamps, &words, shares.stamp_bytes);
    cache_take(&workspace->glyphs, &words, GLYPH_BYTES);
    cache_take(&workspace->ramps, &words, RAMP_BYTES);
    cache_take(&workspace->blurs, &words, BLUR_BYTES);
    for (uint32_t i = 0; i < ROOT_TABLE_SIZE; i++)
        workspace->roots[i] = (uint16_t)int_sqrt((uint64_t)(2 * i + 1) << 19);
}
