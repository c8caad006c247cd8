/* Strokes and beams. Each straight piece raises a coverage mask, which is then painted once, so
 * that joints are no heavier than the rest. */
#include "engine/render/raster.h"

typedef uint64_t __attribute__((aligned(1))) MaskWord;

typedef struct Brush {
    Workspace *workspace;
    PixelBox area;
    int32_t radius;
    Falloff falloff;
    uint32_t rows;                             /* A bit for each row that was touched, */
    int32_t left[BAND_ROWS], right[BAND_ROWS]; /* and where. */
} Brush;

static inline void brush_note(Brush *brush, int32_t row, int32_t left, int32_t right) {
    bool touched = brush->rows >> row & 1;
    brush->left[row] = touched ? int_min(brush->left[row], left) : left;
    brush->right[row] = touched ? int_max(brush->right[row], right) : right;
    brush->rows |= 1U << row;
}

static void brush_segment(void *context, Point from, Point to) {
    Brush *brush = context;
    const Falloff falloff = brush->falloff;
    PixelBox area = pixels_around(brush->area, from, to, brush->radius);
    int64_t dx = to.x - from.x, dy = to.y - from.y;
    int64_t length = int_sqrt((uint64_t)(dx * dx + dy * dy));
    /* The direction, with 22 fraction bits. */
    int64_t ux = length ? dx * (1 << 22) / length : 1 << 22,
            uy = length ? dy * (1 << 22) / length : 0;
    /* Unless the piece is nearly level, each row meets it within `spread` of one point. */
    bool slanted = dy > SUBPIXEL || dy < -SUBPIXEL;
    int64_t run = slanted ? dx * FIXED_ONE / dy : 0;
    int64_t spread = (brush->radius + SUBPIXEL / 2) * ((run < 0 ? -run : run) + FIXED_ONE) >> 16;

    for (int32_t y = area.top; y < area.bottom; y++) {
        int64_t down = y * SUBPIXEL + SUBPIXEL / 2 - from.y, left = area.left, right = area.right;
        if (slanted) {
            int64_t middle = from.x + (down * run >> 16) + SUBPIXEL / 2;
            left = (middle - spread) >> 8 > left ? (middle - spread) >> 8 : left;
            right = (middle + spread) >> 8 < right ? (middle + spread) >> 8 : right;
        }
        if (left >= right)
            continue;
        int32_t row = y - brush->area.top;
        brush_note(brush, row, (int32_t)left, (int32_t)right);
        int64_t across = left * SUBPIXEL + SUBPIXEL / 2 - from.x;
        int64_t along = across * ux + down * uy, aside = across * uy - down * ux;
        uint8_t *mask = brush->workspace->mask[row];
        for (int64_t x = left; x < right; x++, along += ux * SUBPIXEL, aside += uy * SUBPIXEL) {
            int64_t at = along >> 22, side = aside >> 22;
            int64_t beyond = at < 0 ? at : (at > length ? at - length : 0);
            int32_t cover = int_min(falloff_at(&falloff, side * side + beyond * beyond), UINT8_MAX);
            mask[x] = (uint8_t)int_max(mask[x], cover);
        }
    }
}

void raster_stroke(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area) {
    Brush brush;
    brush.workspace = canvas->workspace;
    brush.area = area;
    brush.radius = shape->radius;
    bool soft = shape->kind == SHAPE_BEAM;
    int64_t squared = (int64_t)shape->radius * shape->radius;
    brush.falloff =
        soft ? (Falloff){0, squared, ((int64_t)OPAQUE << 32) / squared} : falloff_of(shape->radius);
    brush.rows = 0;
    shape_segments(scene, shape, area, brush_segment, &brush);

    uint32_t pixel = shape->pixel & PIXEL_RGB, opacity = (uint32_t)shape_opacity(shape);
    for (uint32_t rows = brush.rows; rows; rows &= rows - 1) {
        int32_t row = __builtin_ctz(rows), left = brush.left[row], count = brush.right[row] - left;
        uint8_t *mask = &canvas->workspace->mask[row][left];
        PixelRow line = canvas_row(canvas, area.top + row);
        int32_t start = left - canvas->area.left;
        for (int32_t x = 0; x < count; x += (int32_t)sizeof(MaskWord)) {
            uint64_t covers = *(MaskWord *)(mask + x);
            if (covers == 0)
                continue;
            *(MaskWord *)(mask + x) = 0;
            row_realise(line, start + x, start + int_min(x + (int32_t)sizeof(MaskWord), count));
            for (uint32_t *at = line.pixels + start + x; covers; covers >>= 8, at++) {
                uint32_t cover = covers & UINT8_MAX;
                if (soft)
                    cover = cover * cover * cover >> 16;
                if (cover)
                    *at = pixel_blend(*at, pixel, (cover + (cover >> 7)) * opacity >> 8);
            }
        }
    }
}
