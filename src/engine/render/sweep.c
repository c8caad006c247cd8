#include "engine/render/sweep.h"

static inline bool is_worth_a_cut(const Shape *shape) {
    enum { LEAST_WIDTH = 64, LEAST_HEIGHT = 16 };
    return shape->kind == SHAPE_MESH ||
           (shape_is_solid(shape) && shape->bounds.right - shape->bounds.left >= LEAST_WIDTH &&
            shape->bounds.bottom - shape->bounds.top >= LEAST_HEIGHT);
}

void sweep_start(Sweep *sweep, Chosen chosen, PixelBox band) {
    SweptShape *next = sweep->shapes;
    PixelBox panel = {0}; /* The latest solid box. What lies on it changes no piece. */
    for (const Shape *shape; (shape = chosen_next(&chosen));) {
        bool is_mesh = shape->kind == SHAPE_MESH, cuts = is_worth_a_cut(shape);
        if (!is_mesh && pixels_hold(panel, pixels_shared(shape->bounds, band)))
            continue;
        *next++ = (SweptShape){(uint16_t)(shape - chosen.scene->shapes), cuts};
        if (cuts)
            panel = is_mesh ? (PixelBox){0} : shape->bounds;
    }
    sweep->scene = chosen.scene;
    sweep->count = (int32_t)(next - sweep->shapes);
}

int32_t sweep_row_end(const Sweep *sweep, PixelBox area) {
    int32_t end = area.bottom;
    for (const SweptShape *shape = sweep->shapes; shape < sweep->shapes + sweep->count; shape++) {
        PixelBox bounds = sweep->scene->shapes[shape->index].bounds;
        int32_t row = bounds.top > area.top ? bounds.top : bounds.bottom;
        if (shape->cuts && row > area.top && row < end)
            end = row;
    }
    return end;
}

Piece sweep_piece(const Sweep *sweep, PixelBox area) {
    Piece piece = {area};
    for (const SweptShape *shape = sweep->shapes; shape < sweep->shapes + sweep->count; shape++) {
        PixelBox bounds = sweep->scene->shapes[shape->index].bounds;
        if (!pixels_overlap(bounds, area))
            continue;
        if (bounds.left > area.left) {
            if (piece.bare || shape->cuts)
                piece.area.right = (int16_t)int_min(piece.area.right, bounds.left);
        } else if (shape->cuts) {
            const Shape *cover = &sweep->scene->shapes[shape->index];
            bool is_mesh = cover->kind == SHAPE_MESH;
            piece = (Piece){pixels_shared(area, bounds), is_mesh ? cover : NULL, is_mesh};
        } else if (piece.bare) {
            piece.area.right = (int16_t)int_min(piece.area.right, bounds.right);
            piece.bare = false;
        }
    }
    return piece;
}

bool sweep_covers(const Sweep *sweep, PixelBox area) {
    while (area.left < area.right && sweep_row_end(sweep, area) == area.bottom) {
        Piece piece = sweep_piece(sweep, area);
        if (!piece.mesh)
            break;
        area.left = piece.area.right;
    }
    return area.left == area.right;
}
