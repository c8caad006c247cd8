/* Outlines of any size, with curves and holes. Each edge adds the exact area to its right to the
 * cells that it crosses, so a running sum along a row is the coverage. The sums are whole numbers,
 * and what lies left of the patch is gathered in its first cell, so a patch equals the whole. */
#include "engine/render/raster.h"

enum { WHOLE_CELL = SUBPIXEL * SUBPIXEL, MOST_CURVE_SHIFT = 7 };

/* The area to draw, in subpixels. */
typedef struct Cells {
    Workspace *workspace;
    int32_t left, top, right, bottom;
} Cells;

typedef struct CellRow {
    int32_t *sums;
    uint64_t *touched;
} CellRow;

static inline CellRow cell_row(Workspace *workspace, int32_t row) {
    return (CellRow){workspace->cells + row * workspace->cell_stride, workspace->touched[row]};
}

static inline void cell_add(CellRow row, uint32_t cell, int32_t area) {
    row.sums[cell] += area;
    row.touched[cell / 64] |= (uint64_t)1 << (cell % 64);
}

/* Adds an edge of some height that stays in one cell. `middle` counts from the area's left. */
static inline void cell_cross(CellRow row, int32_t middle, int32_t height) {
    int32_t spill = height * (middle & (SUBPIXEL - 1));
    cell_add(row, (uint32_t)middle >> 8, height * SUBPIXEL - spill);
    cell_add(row, ((uint32_t)middle >> 8) + 1, spill);
}

/* Adds the part of an edge in one row. `sign` is 1 if it goes down, and -1 if up. */
static inline void row_cross(CellRow row, int32_t width, int32_t low, int32_t high, int32_t height,
                             int32_t sign) {
    if (low >= width)
        return;
    if (high < 0) {
        cell_add(row, 0, sign * height * SUBPIXEL);
        return;
    }
    if (low >> 8 == high >> 8) {
        cell_cross(row, (low + high) >> 1, sign * height);
        return;
    }
    int64_t climb = (height << 22) / (high - low);
    int32_t x = int_max(low, 0), risen = (int32_t)((x - low) * climb >> 22);
    if (risen)
        cell_add(row, 0, sign * risen * SUBPIXEL);
    while (x <= high && x < width) {
        int32_t next = (x | (SUBPIXEL - 1)) + 1;
        int32_t reached = next > high ? height : (int32_t)((next - low) * climb >> 22);
        cell_cross(row, (x + int_min(next, high)) >> 1, sign * (reached - risen));
        risen = reached;
        x = next;
    }
}

/* Adds an edge that crosses the same place in every row, as all do that lie left of the area. */
static inline void upright_add(const Cells *cells, int32_t x, int32_t y, int32_t end,
                               int32_t sign) {
    Workspace *workspace = cells->workspace;
    for (int32_t row = (y - cells->top) >> 8; y < end; row++) {
        int32_t next_y = int_min((y | (SUBPIXEL - 1)) + 1, end);
        cell_cross(cell_row(workspace, row), x, sign * (next_y - y));
        y = next_y;
    }
}

static void edge_add(const Cells *cells, Point from, Point to) {
    int32_t sign = to.y > from.y ? 1 : -1;
    Point upper = sign > 0 ? from : to, lower = sign > 0 ? to : from;
    int32_t y = int_max(upper.y, cells->top), end = int_min(lower.y, cells->bottom);
    if (y >= end || int_min(from.x, to.x) >= cells->right)
        return;
    int32_t rightmost = int_max(from.x, to.x) - cells->left;
    if (from.x == to.x || rightmost < 0) {
        upright_add(cells, int_max(rightmost, 0), y, end, sign);
        return;
    }
    Workspace *workspace = cells->workspace;
    bool one_row = upper.y >> 8 == (lower.y - 1) >> 8;
    int64_t run = one_row ? 0 : (int64_t)(lower.x - upper.x) * FIXED_ONE / (lower.y - upper.y);
    int32_t start = upper.x - cells->left, x = start + (int32_t)((y - upper.y) * run >> 16);
    for (int32_t row = (y - cells->top) >> 8; y < end; row++) {
        int32_t next_y = int_min((y | (SUBPIXEL - 1)) + 1, end);
        int32_t next_x = next_y == lower.y ? lower.x - cells->left
                                           : start + (int32_t)((next_y - upper.y) * run >> 16);
        row_cross(cell_row(workspace, row), cells->right - cells->left, int_min(x, next_x),
                  int_max(x, next_x), next_y - y, sign);
        x = next_x;
        y = next_y;
    }
}

static void curve_add(const Cells *cells, Point from, Point control, Point to) {
    if (int_min(int_min(from.x, to.x), control.x) >= cells->right)
        return;
    int64_t bend_x = from.x - 2 * control.x + to.x, bend_y = from.y - 2 * control.y + to.y;
    /* Halving the pieces quarters their distance from the curve, until it is 1/12 of a pixel. */
    int32_t bend = int_max(int_abs((int32_t)bend_x), int_abs((int32_t)bend_y)), shift = 0;
    if (int_max(int_max(from.x, to.x), control.x) >= cells->left)
        while (shift < MOST_CURVE_SHIFT && bend >> 2 * shift > SUBPIXEL / 3)
            shift++;
    int64_t pieces = 1 << shift;
    int64_t pull_x = 2 * pieces * (control.x - from.x), pull_y = 2 * pieces * (control.y - from.y);
    Point last = from;
    for (int64_t i = 1; i <= pieces; i++) {
        Point next = {from.x + (int32_t)((pull_x + bend_x * i) * i >> 2 * shift),
                      from.y + (int32_t)((pull_y + bend_y * i) * i >> 2 * shift)};
        if (int_max(last.y, next.y) > cells->top && int_min(last.y, next.y) < cells->bottom)
            edge_add(cells, last, next);
        last = next;
    }
}

static inline void piece_add(void *context, Point from, const Point *control, Point to) {
    const Cells *cells = context;
    int32_t between = control ? control->y : to.y;
    if (int_max(int_max(from.y, to.y), between) <= cells->top ||
        int_min(int_min(from.y, to.y), between) >= cells->bottom)
        return;
    if (control)
        curve_add(cells, from, *control, to);
    else
        edge_add(cells, from, to);
}

static inline int32_t amount_of(int32_t sum, bool even_odd, int32_t opacity) {
    int32_t cover = int_abs(sum);
    if (even_odd)
        cover = WHOLE_CELL - int_abs(cover % (2 * WHOLE_CELL) - WHOLE_CELL);
    return (int_min(cover, WHOLE_CELL) * opacity + WHOLE_CELL / 2) >> 16;
}

void raster_outline(const Canvas *canvas, Outline outline, const Matrix *matrix, PixelBox area,
                    uint32_t pixel, int32_t opacity) {
    Workspace *workspace = canvas->workspace;
    Cells cells = {workspace, area.left * SUBPIXEL, area.top * SUBPIXEL, area.right * SUBPIXEL,
                   area.bottom * SUBPIXEL};
    outline_visit(outline, matrix, piece_add, &cells);

    int32_t width = area.right - area.left, origin = area.left - canvas->area.left;
    for (int32_t y = 0; y < area.bottom - area.top; y++) {
        PixelRow row = canvas_row(canvas, area.top + y);
        int32_t *sums = workspace->cells + y * workspace->cell_stride;
        int32_t sum = 0, amount = 0, start = 0;
        for (int32_t word = 0; word * 64 <= width; word++) {
            uint64_t bits = workspace->touched[y][word];
            workspace->touched[y][word] = 0;
            for (; bits; bits &= bits - 1) {
                int32_t x = word * 64 + __builtin_ctzll(bits);
                sum += sums[x];
                sums[x] = 0;
                int32_t next = amount_of(sum, outline.even_odd, opacity);
                if (next == amount)
                    continue;
                if (amount && x == start + 1) { /* As most are, along a curve. */
                    strip_realise(row, (origin + start) >> STRIP_SHIFT);
                    uint32_t *out = row.pixels + origin + start;
                    *out = pixel_blend(*out, pixel, (uint32_t)amount);
                } else if (amount) {
                    row_paint(row, origin + start, origin + x, pixel, amount);
                }
                amount = next;
                start = x;
            }
        }
        if (amount && start < width)
            row_paint(row, origin + start, origin + width, pixel, amount);
    }
}
