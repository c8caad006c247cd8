/* Outlines of letters and pictures, as the converters store them, and their way to the display. */
#pragma once

#include "engine/maths/fixed.h"

/* On the display, in 1/SUBPIXEL of a pixel. */
typedef struct Point {
    int32_t x, y;
} Point;

/* An odd x marks the control point of a quadratic curve; between two of those lies a point on the
 * curve. An odd y starts a contour, on the curve. Each contour closes by itself. */
typedef struct OutlineNode {
    int16_t x, y;
} OutlineNode;

typedef struct NodeBox {
    int16_t left, top, right, bottom;
} NodeBox;

typedef struct Outline {
    const OutlineNode *nodes;
    int32_t count;
    bool even_odd; /* Otherwise all that the outline winds round is inside. */
} Outline;

enum { LARGEST_MATRIX_STEP = 1 << 25 };

/* Takes nodes to the display. The steps are for one unit, and have 16 more fraction bits. */
typedef struct Matrix {
    Point origin, across, down;
} Matrix;

static inline Point matrix_step(const Matrix *matrix, int64_t x, int64_t y) {
    return (Point){(int32_t)((x * matrix->across.x + y * matrix->down.x) >> 16),
                   (int32_t)((x * matrix->across.y + y * matrix->down.y) >> 16)};
}
static inline Point matrix_point(const Matrix *matrix, int64_t x, int64_t y) {
    Point step = matrix_step(matrix, x, y);
    return (Point){matrix->origin.x + step.x, matrix->origin.y + step.y};
}
static inline Point matrix_node(const Matrix *matrix, OutlineNode node) {
    return matrix_point(matrix, node.x & -2, node.y & -2);
}

/* Gives the least and the greatest x and y that a box of nodes reaches. */
static inline void matrix_box(const Matrix *matrix, NodeBox box, Point *low, Point *high) {
    bool left_x = matrix->across.x >= 0, top_x = matrix->down.x >= 0;
    bool left_y = matrix->across.y >= 0, top_y = matrix->down.y >= 0;
    low->x = matrix_point(matrix, left_x ? box.left : box.right, top_x ? box.top : box.bottom).x;
    high->x = matrix_point(matrix, left_x ? box.right : box.left, top_x ? box.bottom : box.top).x;
    low->y = matrix_point(matrix, left_y ? box.left : box.right, top_y ? box.top : box.bottom).y;
    high->y = matrix_point(matrix, left_y ? box.right : box.left, top_y ? box.bottom : box.top).y;
}

/* `control` is NULL for a straight piece. */
typedef void PieceVisitor(void *context, Point from, const Point *control, Point to);

static inline __attribute__((always_inline)) void
outline_visit(Outline outline, const Matrix *matrix, PieceVisitor *visit, void *context) {
    const OutlineNode *node = outline.nodes, *end = node + outline.count;
    while (node < end) {
        Point start = matrix_node(matrix, *node++), from = start, control = start;
        for (bool curving = false, closed = false; !closed;) {
            closed = node == end || (node->y & 1);
            bool is_control = !closed && (node->x & 1);
            Point next = closed ? start : matrix_node(matrix, *node++), to = next;
            if (curving && is_control)
                to = (Point){(control.x + next.x) >> 1, (control.y + next.y) >> 1};
            if (curving || !is_control) {
                visit(context, from, curving ? &control : NULL, to);
                from = to;
            }
            control = next;
            curving = is_control;
        }
    }
}
