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
                *out = pixel_blend(*out, coat->pixel,
                                   (uint32_t)amount_of(coat, (int32_t)(cover >> 16)));
        }
        x = end;
    }
}

/* An edge that crosses whole rows, as crossing_of would give it in each. */
typedef struct Side {
    int64_t from, step; /* Where its ramp starts, from the canvas's left, with 17 more bits. */
    int32_t width, climb;
} Side;

static inline Side side_of(const Edge *edge, int32_t y, int32_t origin) {
    int32_t half = int_max((int32_t)((edge->run < 0 ? -edge->run : edge->run) >> 9), SUBPIXEL / 2);
    int64_t start = edge->x - half + SUBPIXEL / 2 - origin * SUBPIXEL;
    return (Side){start * (1 << 17) + ((2 * y + 1) * SUBPIXEL - 2 * edge->top) * edge->run,
                  2 * SUBPIXEL * edge->run, 2 * half, half > SUBPIXEL / 2 ? edge->climb : 1 << 24};
}

/* `rounding` is what crossings_paint adds before it drops the coverage's sign. */
static inline __attribute__((always_inline)) void
side_paint(PixelRow row, const Side *side, int32_t from, bool rising, int32_t rounding, Coat coat) {
    int32_t x = from >> 8, cover = SUBPIXEL - (from & (SUBPIXEL - 1));
    if (side->width == SUBPIXEL) {
        strip_realise(row, x >> STRIP_SHIFT);
        row.pixels[x] =
            pixel_blend(row.pixels[x], coat.pixel,
                        (uint32_t)((rising ? cover : OPAQUE - cover) * coat.opacity >> 8));
        return;
    }
    int32_t end = (from + side->width) >> 8, climb = rising ? side->climb : -side->climb;
    cover = (int32_t)((int64_t)cover * side->climb >> 8);
    cover = (rising ? cover : FIXED(OPAQUE) - cover) + rounding;
    row_realise(row, x, end);
    for (; x < end; x++, cover += climb)
        row.pixels[x] =
            pixel_blend(row.pixels[x], coat.pixel, (uint32_t)amount_of(&coat, cover >> 16));
}

/* Paints the usual rows, which enter by one edge and leave by another, as crossings_paint would.
 * Returns the first row that it did not paint: there the ramps meet, or leave the area. */
static __attribute__((noinline)) int32_t spans_paint(const Canvas *canvas, PixelBox area,
                                                     const Edge *const *pair, Coat coat) {
    int32_t origin = canvas->area.left, left = area.left - origin, right = area.right - origin;
    int32_t rounding = FIXED_ONE / 2 - (pair[0]->direction < 0), y = area.top;
    Side in = side_of(pair[0], y, origin), out = side_of(pair[1], y, origin);
    PixelRow row = canvas_row(canvas, y);
    for (; y < area.bottom; y++, in.from += in.step, out.from += out.step) {
        int32_t enters = (int32_t)(in.from >> 17), leaves = (int32_t)(out.from >> 17);
        int32_t first = (enters + in.width) >> 8, end = leaves >> 8;
        if (first > end || enters >> 8 < left || (leaves + out.width) >> 8 > right)
            break;
        side_paint(row, &in, enters, true, rounding, coat);
        side_paint(row, &out, leaves, false, rounding, coat);
        if (first < end && coat.opacity == OPAQUE)
            row_fill(row, first, end, coat.pixel);
        else if (first < end)
            row_paint(row, first, end, coat.pixel, coat.opacity);
        row = row_below(row, canvas->stride);
    }
    return y;
}

/* Finds the only two edges in a row, from left to right, and returns the row at which that ends. */
static inline int32_t pair_find(const Edge *edges, int count, int32_t y, const Edge **pair) {
    int32_t found = 0, until = INT32_MAX;
    for (const Edge *edge = edges; edge < edges + count; edge++) {
        if (edge->bottom <= y * SUBPIXEL)
            continue;
        if (edge->top <= y * SUBPIXEL)
            pair[found++ & 1] = edge;
        if (found > 2)
            return y;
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
    const Edge *pair[2] = {workspace->edges, workspace->edges};
    for (int32_t y = area.top; y < area.bottom && edge_count; y++) {
        int32_t until = int_min(pair_find(workspace->edges, edge_count, y, pair), area.bottom);
        if (y < until)
            y = spans_paint(canvas, pixels_at(area.left, y, area.right, until), pair, coat);
        int count = y < area.bottom
                        ? crossings_in(workspace->edges, edge_count, y, workspace->crossings)
                        : 0;
        if (count)
            crossings_paint(canvas_row(canvas, y), canvas->area.left, area, workspace->crossings,
                            count, &coat);
    }
}
