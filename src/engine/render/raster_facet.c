/* Convex, opaque faces. A face fills every pixel whose centre it holds, so neighbours
 * leave no seam. Its sides are then softened outwards only, over half a pixel. */
#include "engine/render/raster.h"

/* The part of the face to draw. Every x counts from the canvas's left. */
typedef struct Face {
    const Canvas *canvas;
    int32_t left, top, right, bottom;
    uint32_t pixel;
    int32_t starts[BAND_ROWS], ends[BAND_ROWS]; /* Of each row's solid span. */
} Face;

/* Returns the first pixel whose centre is at or past a position. */
static inline int32_t pixel_from(int32_t subpixels) {
    return (subpixels + SUBPIXEL / 2 - 1) >> 8;
}

/* Follows a side through the rows whose middle it crosses. `outwards` is -1 or 1, along x. */
static inline __attribute__((always_inline)) void side_draw(Face *face, Point upper, Point lower,
                                                            int32_t outwards) {
    int32_t first = int_max(pixel_from(upper.y), face->top);
    int64_t rows = int_min(pixel_from(lower.y), face->bottom) - first;
    if (rows <= 0)
        return;
    int32_t origin = face->canvas->area.left * SUBPIXEL;
    int32_t from = upper.x - origin, to = lower.x - origin, dy = lower.y - upper.y;
    /* `run`, `x` and `fade` have 16 more fraction bits. */
    int64_t run = (int64_t)(to - from) * FIXED_ONE / dy;
    int64_t x = (int64_t)from * FIXED_ONE + (first * SUBPIXEL + SUBPIXEL / 2 - upper.y) * run;
    int32_t *bounds = (outwards < 0 ? face->starts : face->ends) + (first - face->top);
    for (int64_t at = 0; at < rows; at++) {
        int32_t edge = pixel_from((int32_t)((x + at * run * SUBPIXEL) >> 16));
        /* A face that perspective has bent a little concave is filled across. */
        bounds[at] = outwards < 0 ? int_min(bounds[at], edge) : int_max(bounds[at], edge);
    }

    /* Softness fades over half a pixel, or over half of a shallow side's run in one row. */
    int64_t fade =
        int_abs(to - from) > dy ? (int64_t)2 * FIXED_ONE * dy / int_abs(to - from) : 2 * FIXED_ONE;
    int32_t left = int_max(int_min(from, to) >> 8, face->left);
    int32_t right = int_min(int_max(from, to) >> 8, face->right - 1);
    int64_t stride = face->canvas->stride;
    uint32_t pixel = face->pixel;
    for (PixelRow row = canvas_row(face->canvas, first); rows > 0;
         rows--, x += run * SUBPIXEL, row = row_below(row, stride)) {
        int32_t crossing = (int32_t)(x >> 16), edge = pixel_from(crossing);
        int64_t column = outwards < 0 ? int_min(edge - 1, right) : int_max(edge, left);
        int64_t amount =
            FIXED(OPAQUE) - (column * SUBPIXEL + SUBPIXEL / 2 - crossing) * outwards * fade;
        for (; amount > 0 && (outwards < 0 ? column >= left : column <= right);
             column += outwards, amount -= fade * SUBPIXEL)
            if (strip_takes(row, column >> STRIP_SHIFT, pixel))
                row.pixels[column] =
                    pixel_blend(row.pixels[column], pixel, (uint32_t)(amount >> 16));
    }
}

void raster_facet(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area) {
    const Point *points = &scene->points[shape->first_point];
    uint32_t pixel = shape->pixel & PIXEL_RGB;
    int32_t left = area.left - canvas->area.left, right = area.right - canvas->area.left;
    Face face = {canvas, left, area.top, right, area.bottom, pixel};
#pragma GCC unroll 16
    for (int row = 0; row < BAND_ROWS; row++)
        face.starts[row] = right;
    /* The corners run clockwise, so a side that goes down has the outside on its right. */
    int32_t top = area.top * SUBPIXEL, bottom = area.bottom * SUBPIXEL;
    for (const Point *ends = points; ends < points + shape->point_count - 1; ends++) {
        if (ends[0].y < ends[1].y && ends[1].y > top && ends[0].y < bottom)
            side_draw(&face, ends[0], ends[1], 1);
        else if (ends[0].y > ends[1].y && ends[0].y > top && ends[1].y < bottom)
            side_draw(&face, ends[1], ends[0], -1);
    }
    int64_t stride = canvas->stride;
    PixelRow row = canvas_row(canvas, area.top);
    for (int at = 0; at < area.bottom - area.top; at++, row = row_below(row, stride)) {
        int32_t start = int_max(face.starts[at], left), end = int_min(face.ends[at], right);
        if (start < end)
            row_fill(row, start, end, pixel);
    }
}
