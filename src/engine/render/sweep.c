#include "engine/render/sweep.h"

/* Returns the first shape from `*index` on, and moves past it, or returns NULL. */
static inline const Shape *chosen_next(Chosen chosen, int32_t *index) {
    for (int32_t at = *index; at < chosen.scene->shape_count; at = (at | 63) + 1) {
        uint64_t bits = chosen.bits[at / 64] >> (at % 64);
        if (bits) {
            *index = at + __builtin_ctzll(bits) + 1;
            return &chosen.scene->shapes[*index - 1];
        }
    }
    return NULL;
}

static inline bool is_solid(const Shape *shape) {
    return shape->kind == SHAPE_MESH || (shape->kind == SHAPE_RECT && !shape->graded &&
                                         !shape->light && shape_opacity(shape) == OPAQUE);
}

static inline bool is_worth_a_cut(const Shape *shape) {
    enum { LEAST_WIDTH = 64, LEAST_HEIGHT = 16 };
    return is_solid(shape) && (shape->kind == SHAPE_MESH ||
                               (shape->bounds.right - shape->bounds.left >= LEAST_WIDTH &&
                                shape->bounds.bottom - shape->bounds.top >= LEAST_HEIGHT));
}

int32_t sweep_row_end(Chosen chosen, PixelBox area) {
    int32_t end = area.bottom, index = 0;
    for (const Shape *shape; (shape = chosen_next(chosen, &index));) {
        int32_t row = shape->bounds.top > area.top ? shape->bounds.top : shape->bounds.bottom;
        if (row > area.top && row < end && is_worth_a_cut(shape))
            end = row;
    }
    return end;
}

Piece sweep_piece(Chosen chosen, PixelBox area) {
    Piece piece = {area};
    int32_t index = 0;
    for (const Shape *shape; (shape = chosen_next(chosen, &index));) {
        PixelBox bounds = shape->bounds;
        if (!pixels_overlap(bounds, area))
            continue;
        bool is_mesh = shape->kind == SHAPE_MESH;
        if (bounds.left > area.left) {
            if (piece.bare || is_worth_a_cut(shape))
                piece.area.right = (int16_t)int_min(piece.area.right, bounds.left);
        } else if (is_worth_a_cut(shape)) {
            piece = (Piece){pixels_shared(area, bounds), is_mesh ? shape : NULL, is_mesh};
        } else if (piece.bare) {
            piece.area.right = (int16_t)int_min(piece.area.right, bounds.right);
            piece.bare = false;
        }
    }
    return piece;
}

bool sweep_covers(Chosen chosen, PixelBox area) {
    while (area.left < area.right && sweep_row_end(chosen, area) == area.bottom) {
        Piece piece = sweep_piece(chosen, area);
        if (!piece.mesh)
            break;
        area.left = piece.area.right;
    }
    return area.left == area.right;
}
