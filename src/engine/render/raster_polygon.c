/* Filled outlines. In each row, an edge adds its height to the coverage of all that lies to its
 * right, over a ramp as wide as its own run and at least a pixel. Between ramps, coverage is
 * constant and is filled in one go. */
#include "engine/render/raster.h"

typedef struct Coat {
    uint32_t pixel;
    int32_t opacity;
} Coat;

static inline int32_t amount_of(const Coat *coat, int32_t cover) {
    return int_min(int_abs(cover), OPAQUE) * coat->opacity >> 8;
}

static int edges_in(const Point *points, int count, PixelBox area, Edge *edges) {
    int found = 0;
    for (int i = 1; i < count; i++) {
        bool downwards = points[i].y > points[i - 1].y;
        Point upper = points[i - downwards], lower = points[i - !downwards];
        if (upper.y == lower.y || lower.y <= area.top * SUBPIXEL ||
            upper.y >= area.bottom * SUBPIXEL ||
            int_min(upper.x, lower.x) > (area.right + 1) * SUBPIXEL)
            continue;
        int64_t dx = lower.x - upper.x, dy = lower.y - upper.y, across = dx < 0 ? -dx : dx;
        edges[found++] = (Edge){upper.y,
                                lower.y,
                                upper.x,
                                downwards ? 1 : -1,
                                dx * FIXED_ONE / dy,
                                across > dy ? (int32_t)((dy << 24) / across) : 1 << 24};
    }
    return found;
}

/* Lists the edges' crossings of a row, from left to right. */
static inline int crossings_in(const Edge *edges, int count, int32_t y, Crossing *crossings) {
    int found = 0;
    for (const Edge *edge = edges; edge < edges + count; edge++) {
        int32_t top = int_max(edge->top, y * SUBPIXEL),
                bottom = int_min(edge->bottom, (y + 1) * SUBPIXEL);
        int32_t height = bottom - top;
        if (height <= 0)
            continue;
        int32_t middle = edge->x + (int32_t)((top + bottom - 2 * edge->top) * edge->run >> 17);
        int32_t half = (int32_t)(height * (edge->run < 0 ? -edge->run : edge->run) >> 17);
        int32_t climb = half > SUBPIXEL / 2 ? edge->climb : height << 16;
        half = int_max(half, SUBPIXEL / 2);
        int32_t first = (middle - half + SUBPIXEL / 2) >> 8;
        int32_t start =
            (int32_t)((int64_t)(first * SUBPIXEL + SUBPIXEL / 2 - (middle - half)) * climb >> 8);
        int at = found++;
        for (; at > 0 && crossings[at - 1].first > first; at--)
            crossings[at] = crossings[at - 1];
        crossings[at] = (Crossing){
            first, (middle + half + SUBPIXEL / 2) >> 8, height, edge->direction, climb, start};
    }
    return found;
}

/* Coats a row in stretches over which the same ramps apply, so coverage is linear in each. */
static inline void crossings_paint(PixelRow row, int32_t origin, PixelBox area,
                                   const Crossing *crossings, int count, const Coat *coat) {
    int32_t settled = 0, x = int_max(area.left, crossings[0].first);
    for (int done = 0; x < area.right;) {
        for (; done < count && crossings[done].end <= x; done++)
            settled += crossings[done].cover * crossings[done].direction;
        if (done == count && settled == 0)
            return;
        int32_t end = area.right;
        int64_t cover = (int64_t)settled * FIXED_ONE, climb = 0;
        for (const Crossing *ramp = crossings + done; ramp < crossings + count; ramp++) {
            if (ramp->first > x) {
                end = int_min(end, ramp->first);
                break;
            }
            if (ramp->end <= x) {
                cover += FIXED(ramp->cover) * ramp->direction;
            } else {
                end = int_min(end, ramp->end);
                cover += (ramp->start + (int64_t)ramp->climb * (x - ramp->first)) * ramp->direction;
                climb += ramp->climb * ramp->direction;
            }
        }
        cover += FIXED_ONE / 2;
        if (climb == 0) {
            row_paint(row, x - origin, end - origin, coat->pixel,
                      amount_of(coat, (int32_t)(cover >> 16)));
        } else {
            row_realise(row, x - origin, end - origin);
            for (uint32_t *out = row.pixels + (x - origin); x < end; x++, out++, cover += climb)
                *out =
                    pixel_mix(*out, coat->pixel, (uint32_t)amount_of(coat, (int32_t)(cover >> 16)));
        }
        x = end;
    }
}

void raster_polygon(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area) {
    Workspace *workspace = canvas->workspace;
    Coat coat = {shape->pixel & PIXEL_RGB, shape_opacity(shape)};
    int edge_count =
        edges_in(&scene->points[shape->first_point], shape->point_count, area, workspace->edges);
    for (int32_t y = area.top; y < area.bottom && edge_count; y++) {
        int count = crossings_in(workspace->edges, edge_count, y, workspace->crossings);
        if (count)
            crossings_paint(canvas_row(canvas, y), canvas->area.left, area, workspace->crossings,
                            count, &coat);
    }
}
