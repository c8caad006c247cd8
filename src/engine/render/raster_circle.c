/* Discs and thin rings. Only the pixels of each row's two rims are worked out one by one. */
#include "engine/render/blend.h"

typedef struct Circle {
    Falloff body, hole;
    int32_t centre; /* Its x, from the middle of the canvas's first pixel. */
    uint32_t pixel;
    int32_t opacity;
} Circle;

typedef enum Rim { RIM_DISC, RIM_RING, RIM_LIGHT_RING } Rim;

static inline __attribute__((always_inline)) void
rim_draw(PixelRow row, const Circle *circle, int64_t rise, int32_t left, int32_t right, Rim rim) {
    if (left >= right)
        return;
    row_realise(row, left, right);
    int64_t run = left * SUBPIXEL - circle->centre;
    for (uint32_t *out = row.pixels + left; out < row.pixels + right; out++, run += SUBPIXEL) {
        int64_t squared = run * run + rise;
        int32_t cover = falloff_at(&circle->body, squared);
        if (rim != RIM_DISC)
            cover -= falloff_at(&circle->hole, squared);
        uint32_t amount = (uint32_t)(cover * circle->opacity >> 8);
        *out = rim == RIM_LIGHT_RING ? pixel_lit(*out, circle->pixel, amount)
                                     : pixel_blend(*out, circle->pixel, amount);
    }
}

static inline __attribute__((always_inline)) void
rows_draw(const Canvas *canvas, const Circle *circle, int32_t centre_y, PixelBox area, Rim rim) {
    int32_t left = area.left - canvas->area.left, right = area.right - canvas->area.left;
    int64_t plain = rim == RIM_DISC ? circle->body.inner : circle->hole.inner;
    PixelRow row = canvas_row(canvas, area.top);
    for (int32_t y = area.top; y < area.bottom; y++, row = row_below(row, canvas->stride)) {
        int64_t down = y * SUBPIXEL + SUBPIXEL / 2 - centre_y, rise = down * down;
        if (rise >= circle->body.outer)
            continue;
        /* The roots are rough, so the rims are taken a little wide. */
        int32_t outer =
            (int32_t)quick_root(canvas->workspace, (uint64_t)(circle->body.outer - rise));
        outer += (outer >> 10) + 2;
        int32_t first = int_max((circle->centre - outer + SUBPIXEL - 1) >> 8, left);
        int32_t end = int_min(((circle->centre + outer) >> 8) + 1, right);
        int32_t middle = end, middle_end = end;
        if (rise < plain && first < end) {
            int32_t inner = (int32_t)quick_root(canvas->workspace, (uint64_t)(plain - rise));
            inner -= (inner >> 10) + 2;
            middle = int_clamp((circle->centre - inner + SUBPIXEL - 1) >> 8, first, end);
            middle_end = int_clamp(((circle->centre + inner) >> 8) + 1, middle, end);
        }
        rim_draw(row, circle, rise, first, middle, rim);
        if (rim == RIM_DISC && middle < middle_end)
            row_paint(row, middle, middle_end, circle->pixel, circle->opacity);
        rim_draw(row, circle, rise, middle_end, end, rim);
    }
}

void raster_circle(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area) {
    Point corner = scene->points[shape->first_point];
    int32_t radius = shape->radius;
    Circle circle = {falloff_of(radius), falloff_of(radius - shape->width),
                     corner.x + radius - canvas->area.left * SUBPIXEL - SUBPIXEL / 2,
                     shape->pixel & PIXEL_RGB, shape_opacity(shape)};
    if (shape->width == 0)
        rows_draw(canvas, &circle, corner.y + radius, area, RIM_DISC);
    else if (shape->light)
        rows_draw(canvas, &circle, corner.y + radius, area, RIM_LIGHT_RING);
    else
        rows_draw(canvas, &circle, corner.y + radius, area, RIM_RING);
}
