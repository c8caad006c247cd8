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

static inline int32_t edge_x(const Edge *edge, int32_t y) {
    return edge->x + (int32_t)((y - edge->top) * edge->run >> 16);
}

static inline Crossing crossing_of(const Edge *edge, int32_t top, int32_t bottom) {
    int32_t height = bottom - top,
            middle = edge->x + (int32_t)((top + bottom - 2 * edge->top) * edge->run >> 17);
    int32_t half = (int32_t)(height * (edge->run < 0 ? -edge->run : edge->run) >> 17);
    int32_t climb = half > SUBPIXEL / 2 ? edge->climb : height << 16;
    half = int_max(half, SUBPIXEL / 2);
    int32_t from = middle - half + SUBPIXEL / 2;
    return (Crossing){
        from >> 8, (from + 2 * half) >> 8,
        height,    edge->direction,
        climb,     (int32_t)((int64_t)(SUBPIXEL - (from & (SUBPIXEL - 1))) * climb >> 8)};
}

/* Lists the edges' crossings of a row, from left to right. */
static inline int crossings_in(const Edge *edges, int count, int32_t y, Crossing *crossings) {
    int found = 0;
    for (const Edge *edge = edges; edge < edges + count; edge++) {
        int32_t top = int_max(edge->top, y * SUBPIXEL),
                bottom = int_min(edge->bottom, (y + 1) * SUBPIXEL);
        if (bottom <= top)
            continue;
        Crossing crossing = crossing_of(edge, top, bottom);
        int at = found++;
        for (; at > 0 && crossings[at - 1].first > crossing.first; at--)
            crossings[at] = crossings[at - 1];
        crossings[at] = crossing;
    }
    return found;
}

/* Paints a row in stretches over which the same ramps apply, so coverage is linear in each. */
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

static inline void ramp_paint(PixelRow row, int32_t left, int32_t right, int32_t cover,
                              int32_t climb, const Coat *coat) {
    row_realise(row, left, right);
    for (uint32_t *out = row.pixels + left; out < row.pixels + right; out++, cover += climb)
        *out = pixel_blend(*out, coat->pixel, (uint32_t)amount_of(coat, cover >> 16));
}

/* The usual row, with the same result as crossings_paint: it enters by one edge and leaves by
 * another, and lies within the area. */
static inline bool span_paint(PixelRow row, int32_t origin, PixelBox area, const Edge *a,
                              const Edge *b, int32_t y, const Coat *coat) {
    Crossing in = crossing_of(a, y * SUBPIXEL, (y + 1) * SUBPIXEL),
             out = crossing_of(b, y * SUBPIXEL, (y + 1) * SUBPIXEL);
    if (in.end > out.first || in.first < area.left || out.end > area.right)
        return false;
    /* Coverage is rounded before its sign is dropped. */
    int32_t half = FIXED_ONE / 2 - (a->direction < 0);
    ramp_paint(row, in.first - origin, in.end - origin, in.start + half, in.climb, coat);
    if (in.end < out.first)
        row_paint(row, in.end - origin, out.first - origin, coat->pixel, coat->opacity);
    ramp_paint(row, out.first - origin, out.end - origin, FIXED(OPAQUE) - out.start + half,
               -out.climb, coat);
    return true;
}

/* Finds the only two edges in a row, from left to right, and returns the row at which that ends. */
static inline int32_t pair_find(const Edge *edges, int count, int32_t y, const Edge **pair) {
    int32_t found = 0, until = INT32_MAX;
    for (const Edge *edge = edges; edge < edges + count; edge++) {
        if (edge->bottom <= y * SUBPIXEL)
            continue;
        if (edge->top <= y * SUBPIXEL)
            pair[found++ % 2] = edge;
        until = int_min(until, edge->top > y * SUBPIXEL ? edge->top : edge->bottom);
    }
    if (found != 2 || pair[0]->direction == pair[1]->direction)
        return y;
    if (edge_x(pair[0], y * SUBPIXEL + SUBPIXEL / 2) >
        edge_x(pair[1], y * SUBPIXEL + SUBPIXEL / 2)) {
        const Edge *right = pair[0];
        pair[0] = pair[1];
        pair[1] = right;
    }
    return until >> 8;
}

void raster_polygon(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area) {
    Workspace *workspace = canvas->workspace;
    Coat coat = {shape->pixel & PIXEL_RGB, shape_opacity(shape)};
    int edge_count =
        edges_in(&scene->points[shape->first_point], shape->point_count, area, workspace->edges);
    const Edge *pair[2] = {0};
    PixelRow row = canvas_row(canvas, area.top);
    for (int32_t y = area.top, paired_until = y; y < area.bottom && edge_count;
         y++, row = row_below(row, canvas->stride)) {
        if (y >= paired_until)
            paired_until = pair_find(workspace->edges, edge_count, y, pair);
        if (y < paired_until &&
            span_paint(row, canvas->area.left, area, pair[0], pair[1], y, &coat))
            continue;
        int count = crossings_in(workspace->edges, edge_count, y, workspace->crossings);
        if (count)
            crossings_paint(row, canvas->area.left, area, workspace->crossings, count, &coat);
    }
}
