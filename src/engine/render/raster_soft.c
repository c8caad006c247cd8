/* Glows and shadows. Both fade with the squared distance, which needs no root for each pixel. */
#include "engine/render/blend.h"

/* Returns the squared distance of a pixel's centre, where the radius gives UINT16_MAX. */
static inline uint32_t remoteness(int32_t pixel, int32_t centre, int32_t radius, int64_t scale) {
    int64_t gap = int_abs(pixel * SUBPIXEL + SUBPIXEL / 2 - centre);
    return gap >= radius ? UINT16_MAX : (uint32_t)(gap * gap * scale >> 40);
}

/* The light is the cube of one less the squared distance. */
void raster_glow(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area) {
    Point centre = scene->points[shape->first_point];
    int32_t radius = shape->radius, origin = canvas->area.left;
    int64_t scale = ((int64_t)UINT16_MAX << 40) / ((int64_t)radius * radius);
    uint32_t *columns = canvas->workspace->source.pixels;
    for (int32_t x = area.left & -4; x < ((area.right + 3) & -4); x++)
        columns[x - origin] =
            0x10001 * (x < area.left || x >= area.right ? UINT16_MAX
                                                        : remoteness(x, centre.x, radius, scale));
    Lanes color = (Lanes)quad_of(pixel_mix(0, shape->pixel, (uint32_t)shape_opacity(shape)));
    Lanes blue_red = color & 0xff, green = color >> 8;
    for (int32_t y = area.top; y < area.bottom; y++) {
        uint32_t near = UINT16_MAX - remoteness(y, centre.y, radius, scale);
        int32_t half = (int32_t)((int64_t)radius * quick_root(canvas->workspace, near) >> 8);
        /* Whole quads from the start, so that the same pixels are lit in every patch. */
        int32_t left = int_max((centre.x - half) >> 8 & -4, area.left & -4) - origin;
        int32_t right = int_min((((centre.x + half) >> 8) + 4) & -4, area.right) - origin;
        if (left >= right)
            continue;
        PixelRow row = canvas_row(canvas, y);
        row_realise(row, left, right);
        Lanes dither = dither_of(y), nearness = lanes_of(near);
        for (int64_t x = left; x < right; x += 4) {
            Lanes far = *(const Lanes *)(columns + x);
            Lanes level = ((nearness - far) & (Lanes)(nearness > far)) >> 8;
            level = ((level * level >> 8) * level + dither) >> 8;
            Quad light = lanes_join(blue_red * level + dither, green * level + dither);
            *(Quad *)(row.pixels + x) = quad_lit(*(Quad *)(row.pixels + x), light);
        }
    }
}

static inline uint32_t shadow_at(const Falloff *falloff, int64_t across, int64_t down) {
    uint32_t level = (uint32_t)falloff_at(falloff, across * across + down * down);
    return (level * level * (3 * OPAQUE - 2 * level) * UINT8_MAX >> 24) * 0x10001;
}

void raster_shadow(const Canvas *stencil, const Scene *scene, const Shape *shape, PixelBox area) {
    const Point *corners = &scene->points[shape->first_point];
    Point low = {corners[0].x + shape->radius, corners[0].y + shape->radius};
    Point high = {corners[1].x - shape->radius, corners[1].y - shape->radius};
    int64_t inner = int_max(shape->radius - shape->width, 0), outer = shape->radius + shape->width;
    Falloff falloff = {inner * inner, outer * outer,
                       ((int64_t)OPAQUE << 32) / (outer * outer - inner * inner)};
    int32_t origin = stencil->area.left;
    int32_t flat_from = int_clamp((low.x + SUBPIXEL / 2 - 1) >> 8, area.left, area.right);
    int32_t flat_until = int_clamp((high.x + SUBPIXEL / 2) >> 8, flat_from, area.right);
    for (int32_t y = area.top, last_down = INT32_MIN; y < area.bottom; y++) {
        int32_t middle = y * SUBPIXEL + SUBPIXEL / 2;
        int32_t down = middle - int_clamp(middle, low.y, high.y);
        PixelRow row = canvas_row(stencil, y);
        if (flat_from < flat_until)
            row_fill(row, flat_from - origin, flat_until - origin, shadow_at(&falloff, 0, down));
        for (int side = 0; side < 2; side++) {
            int32_t left = side ? flat_until : area.left, right = side ? area.right : flat_from;
            uint32_t *out = row.pixels + (left - origin);
            row_realise(row, left - origin, right - origin);
            if (down == last_down)
                pixels_copy(out, out - stencil->stride, right - left);
            for (int32_t x = left; x < right && down != last_down; x++)
                *out++ = shadow_at(&falloff, x * SUBPIXEL + SUBPIXEL / 2 - (side ? high.x : low.x),
                                   down);
        }
        last_down = down;
    }
}
