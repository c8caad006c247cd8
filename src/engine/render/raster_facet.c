/* Convex, opaque faces of a mesh. A face fills every pixel whose centre it holds, so neighbours
 * leave no seam. Its edges are then softened outwards only, over half a pixel. */
#include "engine/render/raster.h"

/* The first and last x of each row's solid span, in subpixels. */
typedef struct Spans {
    int64_t left[BAND_ROWS], right[BAND_ROWS];
} Spans;

/* Returns the first pixel whose centre is at or past a position. */
static inline int64_t pixel_from(int64_t subpixels) {
    return (subpixels + SUBPIXEL / 2 - 1) >> 8;
}

static inline int64_t lesser(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t greater(int64_t a, int64_t b) {
    return a > b ? a : b;
}

/* Returns where an edge's line meets the middle of a row, with 16 more fraction bits. */
static inline int64_t crossing_at(Point upper, int64_t run, int64_t y) {
    return (int64_t)upper.x * FIXED_ONE + (y * SUBPIXEL + SUBPIXEL / 2 - upper.y) * run;
}

static inline void edge_bound(Spans *spans, PixelBox area, Point upper, Point lower, int64_t run) {
    int64_t first = greater(pixel_from(upper.y), area.top),
            end = lesser(pixel_from(lower.y), area.bottom);
    int64_t x = crossing_at(upper, run, first);
    for (int64_t row = first - area.top; row < end - area.top; row++, x += run * SUBPIXEL) {
        spans->left[row] = lesser(spans->left[row], x >> 16);
        spans->right[row] = greater(spans->right[row], x >> 16);
    }
}

/* A steep edge has at most one soft pixel in a row. `outwards` is -1 or 1. */
static inline void soften_steep(const Canvas *canvas, PixelBox area, Point upper, Point lower,
                                int64_t run, int64_t outwards, uint32_t pixel) {
    int64_t first = greater(pixel_from(upper.y), area.top),
            end = lesser(pixel_from(lower.y), area.bottom);
    int64_t x = crossing_at(upper, run, first), stride = canvas->stride;
    uint32_t *row = canvas_at(canvas, area.left, (int32_t)first);
    for (int64_t rows = end - first; rows > 0; rows--, x += run * SUBPIXEL, row += stride) {
        int64_t column = (x >> 24) - area.left;
        int64_t outside = (SUBPIXEL / 2 - (x >> 16 & (SUBPIXEL - 1))) * outwards;
        if (outside >= 0 && (uint64_t)column < (uint64_t)(area.right - area.left))
            row[column] = pixel_mix(row[column], pixel, (uint32_t)(OPAQUE - 2 * outside));
    }
}

/* A shallow edge has a run of soft pixels in each row, from its crossing outwards. */
static inline void soften_shallow(const Canvas *canvas, PixelBox area, Point upper, Point lower,
                                  int64_t run, int64_t outwards, uint32_t pixel) {
    int64_t left = greater(pixel_from(int_min(upper.x, lower.x)), area.left);
    int64_t right = lesser(pixel_from(int_max(upper.x, lower.x)), area.right);
    int64_t last = lesser(lower.y >> 8, area.bottom - 1);
    int64_t reach = (run < 0 ? -run : run) >> 9;    /* Half a row's run, in subpixels. */
    int64_t fade = ((int64_t)OPAQUE << 24) / reach; /* For each subpixel, with 24 fraction bits. */
    for (int64_t y = greater(upper.y >> 8, area.top); y <= last; y++) {
        int64_t x = crossing_at(upper, run, y) >> 16;
        int64_t from = greater(pixel_from(outwards < 0 ? x - reach : x), left);
        int64_t count = lesser(pixel_from(outwards < 0 ? x : x + reach), right) - from;
        if (count <= 0)
            continue;
        int64_t amount =
            ((int64_t)OPAQUE << 24) - (from * SUBPIXEL + SUBPIXEL / 2 - x) * outwards * fade;
        int64_t step = -outwards * fade * SUBPIXEL;
        uint32_t *out = canvas_at(canvas, (int32_t)from, (int32_t)y);
        for (uint32_t *end = out + count; out < end; out++, amount += step)
            if (*out != pixel)
                *out = pixel_mix(*out, pixel, (uint32_t)(amount >> 24));
    }
}

static __attribute__((noinline)) void edge_draw(const Canvas *canvas, PixelBox area, Spans *spans,
                                                const Point *ends, uint32_t pixel) {
    /* The corners run clockwise, so an edge that goes down has the outside on its right. */
    bool downwards = ends[1].y > ends[0].y;
    Point upper = ends[!downwards], lower = ends[downwards];
    int64_t dx = lower.x - upper.x, dy = int_max(lower.y - upper.y, 1), run = dx * FIXED_ONE / dy;
    edge_bound(spans, area, upper, lower, run);
    if (dx <= dy && -dx <= dy)
        soften_steep(canvas, area, upper, lower, run, downwards ? 1 : -1, pixel);
    else
        soften_shallow(canvas, area, upper, lower, run, downwards ? 1 : -1, pixel);
}

void raster_facet(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area) {
    const Point *points = &scene->points[shape->first_point];
    uint32_t pixel = shape->pixel & PIXEL_RGB;
    int32_t rows = area.bottom - area.top;
    Spans spans;
    for (int32_t row = 0; row < rows; row++) {
        spans.left[row] = FARTHEST_SUBPIXEL;
        spans.right[row] = -FARTHEST_SUBPIXEL;
    }
    for (const Point *ends = points; ends < points + shape->point_count - 1; ends++)
        if (int_max(ends[0].y, ends[1].y) >= area.top * SUBPIXEL &&
            int_min(ends[0].y, ends[1].y) < area.bottom * SUBPIXEL)
            edge_draw(canvas, area, &spans, ends, pixel);
    uint32_t *out = canvas_at(canvas, area.left, area.top);
    int64_t stride = canvas->stride;
    for (int32_t row = 0; row < rows; row++, out += stride) {
        int64_t left = greater(pixel_from(spans.left[row]), area.left);
        int64_t count = lesser(pixel_from(spans.right[row]), area.right) - left;
        if (count > 0)
            pixels_fill(out + (left - area.left), (int32_t)count, pixel);
    }
}
