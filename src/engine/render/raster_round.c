/* Rounded boxes, solid or hollow. Discs and rings are the roundest of them. */
#include "engine/render/raster.h"

/* Below this radius, testing each corner pixel is quicker than a square root. */
enum { SMALL_RADIUS = 6 * SUBPIXEL };
/* Below this width, testing every pixel is quicker than finding runs. */
enum { SMALL_WIDTH = 20 * SUBPIXEL };

/* All that lies within a radius of a box, which reaches `straight` each way from the centre. */
typedef struct Rounded {
    Point straight;
    int32_t radius;
    Falloff falloff;
} Rounded;

/* One row of it, by distance from the centre: `cover` up to `flat`, and nothing from `reach`. */
typedef struct Slice {
    int64_t rise_squared;
    int32_t flat, reach, cover;
} Slice;

static Rounded rounded_of(Point half, int32_t radius) {
    radius = int_max(radius, SUBPIXEL / 2);
    Point straight = {int_max(half.x - radius, 0), int_max(half.y - radius, 0)};
    return (Rounded){straight, radius, falloff_of(radius)};
}

static inline Slice slice_of(const Rounded *shape, int32_t from_centre) {
    int64_t rise = int_max(from_centre - shape->straight.y, 0);
    Slice slice = {rise * rise, shape->straight.x, shape->straight.x + shape->radius + SUBPIXEL / 2,
                   0};
    slice.cover = falloff_at(&shape->falloff, slice.rise_squared);
    if (slice.cover == 0) {
        slice.flat = slice.reach = -1;
    } else if (rise == 0) {
        slice.flat = slice.reach - SUBPIXEL;
    } else if (shape->radius > SMALL_RADIUS) {
        slice.reach = slice.flat +
                      (int32_t)int_sqrt((uint64_t)(shape->falloff.outer - slice.rise_squared)) + 1;
        if (slice.rise_squared < shape->falloff.inner)
            slice.flat += (int32_t)int_sqrt((uint64_t)(shape->falloff.inner - slice.rise_squared));
    }
    return slice;
}

/* Returns the coverage at an offset from the centre, and lowers `same_until` to the last offset
 * that is known to share it. */
static inline int32_t cover_at(const Rounded *shape, const Slice *slice, int32_t offset,
                               int32_t *same_until) {
    int32_t distance = int_abs(offset);
    if (distance <= slice->flat) {
        *same_until = int_min(*same_until, slice->flat);
        return slice->cover;
    }
    if (distance >= slice->reach) {
        if (offset < 0 && slice->reach > 0)
            *same_until = int_min(*same_until, -slice->reach);
        return 0;
    }
    *same_until = offset;
    int64_t run = distance - shape->straight.x;
    return falloff_at(&shape->falloff, run * run + slice->rise_squared);
}

static bool lies_in_hole(const Shape *shape, const Point *corners, PixelBox area) {
    int32_t rim = int_max(shape->width, shape->radius) + SUBPIXEL;
    return shape->width > 0 && area.left * SUBPIXEL > corners[0].x + rim &&
           area.right * SUBPIXEL < corners[1].x - rim && area.top * SUBPIXEL > corners[0].y + rim &&
           area.bottom * SUBPIXEL < corners[1].y - rim;
}

static void small_draw(const Canvas *canvas, const Shape *shape, const Rounded *body, Point centre,
                       PixelBox area) {
    const Falloff falloff = body->falloff;
    uint32_t pixel = shape->pixel & PIXEL_RGB;
    int32_t opacity = shape_opacity(shape), straight = body->straight.x;
    int32_t left = area.left - canvas->area.left, right = area.right - canvas->area.left;
    for (int32_t y = area.top; y < area.bottom; y++) {
        int64_t rise =
            int_max(int_abs(y * SUBPIXEL + SUBPIXEL / 2 - centre.y) - body->straight.y, 0);
        int32_t offset = area.left * SUBPIXEL + SUBPIXEL / 2 - centre.x;
        PixelRow row = canvas_row(canvas, y);
        row_realise(row, left, right);
        for (uint32_t *out = row.pixels + left; out < row.pixels + right;
             out++, offset += SUBPIXEL) {
            int64_t run = int_max(int_abs(offset) - straight, 0);
            int32_t amount = falloff_at(&falloff, run * run + rise * rise) * opacity >> 8;
            if (amount)
                *out = amount == OPAQUE ? pixel : pixel_blend(*out, pixel, (uint32_t)amount);
        }
    }
}

void raster_round(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area) {
    const Point *corners = &scene->points[shape->first_point];
    if (lies_in_hole(shape, corners, area))
        return;
    Point half = {(corners[1].x - corners[0].x) / 2, (corners[1].y - corners[0].y) / 2};
    Point centre = {corners[0].x + half.x, corners[0].y + half.y};
    Rounded body = rounded_of(half, shape->radius), hole = body;
    if (shape->width == 0 && 2 * half.x < SMALL_WIDTH) {
        small_draw(canvas, shape, &body, centre, area);
        return;
    }
    if (shape->width > 0)
        hole = rounded_of((Point){half.x - shape->width, half.y - shape->width},
                          shape->radius - shape->width);
    uint32_t pixel = shape->pixel & PIXEL_RGB;
    int32_t opacity = shape_opacity(shape);
    int32_t first = area.left * SUBPIXEL + SUBPIXEL / 2 - centre.x;
    int32_t last = area.right * SUBPIXEL - SUBPIXEL / 2 - centre.x;
    for (int32_t y = area.top; y < area.bottom; y++) {
        int32_t from_centre = int_abs(y * SUBPIXEL + SUBPIXEL / 2 - centre.y);
        Slice outside = slice_of(&body, from_centre), inside = {.flat = -1, .reach = -1};
        if (shape->width > 0)
            inside = slice_of(&hole, from_centre);
        PixelRow row = canvas_row(canvas, y);
        int32_t x = area.left - canvas->area.left;
        for (int32_t offset = first; offset <= last;) {
            int32_t until = last;
            int32_t cover = cover_at(&body, &outside, offset, &until);
            if (inside.cover)
                cover -= cover_at(&hole, &inside, offset, &until);
            int32_t count = ((until - offset) >> 8) + 1;
            row_paint(row, x, x + count, pixel, cover * opacity >> 8);
            x += count;
            offset += count * SUBPIXEL;
        }
    }
}
