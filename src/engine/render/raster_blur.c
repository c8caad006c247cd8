/* Blurred items. One is rasterised coarsely in its artwork's own space, smoothed and kept. Drawing
 * it at any size and angle then only stretches that. */
#include "engine/render/shade.h"

enum { FULL_LEVEL = UINT8_MAX << 8, FAINTEST_LEVEL = 64, BROAD_CELL_PIXELS = 3 };

typedef struct Blur {
    int32_t width, height;
    uint16_t levels[];
} Blur;

/* Mixes each level of a line with its two neighbours. */
static void line_smooth(uint16_t *level, int32_t count, int32_t stride) {
    uint32_t before = 0;
    for (int32_t i = 0; i < count; i++, level += stride) {
        uint32_t here = *level, after = i + 1 < count ? level[stride] : 0;
        *level = (uint16_t)((before + 2 * here + after) / 4);
        before = here;
    }
}

static const Blur *blur_of(Workspace *workspace, const Artwork *artwork, const ArtItem *item) {
    uint64_t key = digest_add(artwork->digest, (uint32_t)(item - artwork->items), 0);
    Blur *blur = cache_find(&workspace->blurs, key);
    if (blur)
        return blur;
    NodeBox box = item->bounds;
    int32_t cell = item->blur_cell, step = SUBPIXEL * FIXED_ONE / cell;
    int32_t width = (box.right - box.left) / cell + 2, height = (box.bottom - box.top) / cell + 2;
    blur = cache_add(&workspace->blurs, key,
                     sizeof *blur + sizeof(uint16_t) * (size_t)(width * height));
    *blur = (Blur){width, height};
    /* The first level lies on the box's corner. */
    Matrix matrix = {
        {SUBPIXEL / 2 - fixed_mul(box.left, step), SUBPIXEL / 2 - fixed_mul(box.top, step)},
        {step, 0},
        {0, step}};
    for (int32_t top = 0; top < height; top += BAND_ROWS) {
        PixelBox area = pixels_at(0, top, width, int_min(top + BAND_ROWS, height));
        Canvas canvas = canvas_over(workspace->stencil, area, 0);
        raster_outline(&canvas, item_outline(artwork, item), &matrix, area, UINT8_MAX, OPAQUE);
        for (int32_t y = area.top; y < area.bottom; y++) {
            PixelRow row = canvas_row(&canvas, y);
            row_realise(row, 0, width);
            for (int32_t x = 0; x < width; x++)
                blur->levels[y * width + x] = (uint16_t)(row.pixels[x] << 8);
        }
    }
    for (int pass = 0; pass < item->blur_passes; pass++) {
        for (int32_t y = 0; y < height; y++)
            line_smooth(&blur->levels[y * width], width, 1);
        for (int32_t x = 0; x < width; x++)
            line_smooth(&blur->levels[x], height, width);
    }
    return blur;
}

/* x and y count cells, with 24 fraction bits. */
static inline uint32_t level_at(const Blur *blur, int64_t x, int64_t y) {
    if ((uint64_t)(x >> 24) >= (uint64_t)blur->width - 1 ||
        (uint64_t)(y >> 24) >= (uint64_t)blur->height - 1)
        return 0;
    const uint16_t *above = &blur->levels[(y >> 24) * blur->width + (x >> 24)],
                   *below = above + blur->width;
    uint32_t right = x >> 16 & 0xff, left = 256 - right, down = y >> 16 & 0xff;
    return ((above[0] * left + above[1] * right) * (256 - down) +
            (below[0] * left + below[1] * right) * down) >>
           16;
}

/* Samples a strip every `run` pixels. `carried` is the level at its left, and then at its right.
 * Returns its word. */
static inline __attribute__((always_inline)) uint32_t strip_sample(const Blur *blur, uint32_t *out,
                                                                   int run, const Slope *across,
                                                                   const Slope *down, int32_t left,
                                                                   int32_t row, uint32_t *carried) {
    int64_t x = slope_at(across, left, row), y = slope_at(down, left, row);
    const int runs = STRIP_PIXELS / run;
    uint32_t levels[STRIP_PIXELS + 1], most = *carried, least = most;
    levels[0] = *carried;
#pragma GCC unroll 4
    for (int i = 1; i <= runs; i++) {
        levels[i] = level_at(blur, x += run * across->across, y += run * down->across);
        most |= levels[i];
        least &= levels[i];
    }
    *carried = levels[runs];
    if (most < FAINTEST_LEVEL || least == FULL_LEVEL)
        return least == FULL_LEVEL ? COVERED : 0;
#pragma GCC unroll 4
    for (int i = 0; i < runs; i++) {
        /* Both halves of a pixel, and both pixels of a pair, step in one sum. */
        int64_t step = ((int32_t)levels[i + 1] - (int32_t)levels[i]) / run * (int64_t)0x10001;
        uint64_t pair = levels[i] * 0x0001000100010001U + ((uint64_t)step << 32);
        if (run == 1)
            out[i] = (uint32_t)pair;
#pragma GCC unroll 8
        for (int at = 0; at < run / 2; at++, pair += (uint64_t)step * 0x200000002U)
            ((Pair *)(out + i * run))[at] = pair;
    }
    Lanes dither = dither_of(row + 2);
    for (Lanes *lanes = (Lanes *)out; lanes < (Lanes *)(out + STRIP_PIXELS); lanes++)
        *lanes = (*lanes + dither) >> 8;
    return STRIP_REAL;
}

Canvas raster_blur(Workspace *workspace, const Placed *placed, const ArtItem *item, PixelBox area) {
    const Blur *blur = blur_of(workspace, placed->artwork, item);
    /* Axes as long as the whole box lose less to rounding than those of one cell. */
    Basis axes = {{item->bounds.left, item->bounds.top},
                  {item->blur_cell * blur->width, 0},
                  {0, item->blur_cell * blur->height}};
    Slope across, down;
    axes_slopes(axes_placed(axes, &placed->matrix), &across, &down);
    across = (Slope){across.at_zero * blur->width, across.across * blur->width,
                     across.down * blur->width};
    down =
        (Slope){down.at_zero * blur->height, down.across * blur->height, down.down * blur->height};
    Point cell = matrix_step(&placed->matrix, item->blur_cell, 0);
    int32_t pixels = int_max(int_abs(cell.x), int_abs(cell.y)) / SUBPIXEL;

    Canvas stencil = canvas_over(workspace->stencil, area, 0);
    int32_t origin = stencil.area.left, width = (int32_t)stencil.stride;
    for (int32_t y = area.top; y < area.bottom; y++) {
        PixelRow row = canvas_row(&stencil, y);
        uint32_t level = level_at(blur, slope_at(&across, origin, y), slope_at(&down, origin, y));
        for (int32_t x = 0; x < width; x += STRIP_PIXELS) {
            uint32_t *out = row.pixels + x;
            row.strips[x >> STRIP_SHIFT] =
                pixels >= STRIP_PIXELS
                    ? strip_sample(blur, out, STRIP_PIXELS, &across, &down, origin + x, y, &level)
                : pixels >= BROAD_CELL_PIXELS
                    ? strip_sample(blur, out, 4, &across, &down, origin + x, y, &level)
                    : strip_sample(blur, out, 1, &across, &down, origin + x, y, &level);
        }
        if (area.left > origin)
            row_fill(row, 0, area.left - origin, 0);
        if (area.right - origin < width)
            row_fill(row, area.right - origin, width, 0);
    }
    return stencil;
}
