#include "engine/render/runs.h"

_Static_assert((int)MESH_BAND_ROWS == BAND_ROWS, "a mesh's index has the renderer's bands");

enum { NO_END = UINT16_MAX, HEAD = -1 };

static inline Cell with_value(Cell cell, uint32_t value) {
    return (Cell)value << 32 | (uint32_t)cell;
}

/* Where a side of a face crosses a row, with 16 fraction bits. */
typedef struct Side {
    uint32_t x, run, softness;
} Side;

static inline Side side_at(const MeshEdge *edge, int32_t y, int32_t origin) {
    return (Side){edge->x + (uint32_t)y * edge->run - ((uint32_t)origin << 16), edge->run,
                  edge->softness};
}

/* Returns the part of a gap that starts at a side. */
static inline Cell cell_from(Side side, Cell gap) {
    return (gap & ~(Cell)UINT16_MAX) | side.softness | (side.x >> 8 & 0xff);
}

/* Gives a face all the gaps of a row that lie between its sides. */
static inline void row_claim(Cell *row, Side from, Side to, int32_t limit, uint32_t pixel) {
    int64_t left = (int32_t)from.x >> 16, right = int_min((int32_t)to.x >> 16, limit);
    if (left >= right)
        return;
    Cell *link = row + HEAD, before = *link, gap;
    while (cell_end(gap = row[cell_value(before)]) <= left) {
        link = row + cell_value(before);
        before = gap;
    }
    int64_t x = cell_value(before);
    if (x >= right)
        return;
    if (x < left) {
        link = row + x;
        before = cell_of(left, cell_softness(gap), 0);
        gap = cell_from(from, gap);
        x = left;
    }
    while (cell_end(gap) <= right) {
        row[x] = with_value(gap, pixel);
        x = cell_value(gap);
        if (x >= right) {
            *link = with_value(before, (uint32_t)x);
            return;
        }
        gap = row[x];
    }
    row[x] = cell_of(right, cell_softness(gap), pixel);
    row[right] = cell_from(to, gap);
    *link = with_value(before, (uint32_t)right);
}

static __attribute__((noinline)) void face_claim(const Runs *runs, const MeshFace *face,
                                                 int32_t top, int32_t bottom) {
    const MeshEdge *left = face->edges, *right = left + face->left_count;
    int32_t y = int_max(face->top, top), limit = runs->right;
    int64_t stride = runs->stride;
    uint32_t pixel = face->pixel;
    Cell *row = runs->row + (y - top) * stride;
    for (bottom = int_min(face->bottom, bottom); y < bottom;) {
        while (left->bottom <= y)
            left++;
        while (right->bottom <= y)
            right++;
        int32_t stop = int_min(int_min(left->bottom, right->bottom), bottom);
        Side from = side_at(left, y, runs->origin), to = side_at(right, y, runs->origin);
        for (const Cell *end = row + (stop - y) * stride; row < end;
             row += stride, from.x += from.run, to.x += to.run)
            row_claim(row, from, to, limit, pixel);
        y = stop;
    }
}

static bool is_open(const Runs *runs, int32_t row) {
    return cell_value(runs->row[row * runs->stride + HEAD]) != (uint32_t)runs->right;
}

Runs runs_find(Workspace *workspace, const Scene *scene, const Shape *mesh, PixelBox area) {
    int32_t first = int_max(area.left - WIDEST_RAMP, mesh->bounds.left);
    int32_t origin = first & -STRIP_PIXELS, rows = area.bottom - area.top;
    Runs runs = {(Cell *)workspace->groups[0].pixels + 1,
                 area.right - origin + 2,
                 origin,
                 first - origin,
                 area.left - origin,
                 area.right - origin};
    Cell *end = runs.row + rows * runs.stride;
    for (Cell *row = runs.row; row < end; row += runs.stride) {
        row[HEAD] = cell_of(0, EDGE_HARD, (uint32_t)runs.first);
        row[runs.first] = cell_of(runs.right, EDGE_HARD, (uint32_t)runs.right);
        row[runs.right] = cell_of(NO_END, EDGE_HARD, NO_COLOR);
    }
    const uint16_t *index = mesh_index(scene, mesh),
                   *band = index + mesh_band_of(mesh->bounds, area.top);
    int32_t full_rows = 0;
    for (const uint16_t *entry = index + band[0]; entry < index + band[1] && full_rows < rows;
         entry++) {
        const MeshFace *face = mesh_face_at(scene, mesh, *entry);
        if (face->right <= first || face->left >= area.right)
            continue;
        face_claim(&runs, face, area.top, area.bottom);
        while (full_rows < rows && !is_open(&runs, full_rows))
            full_rows++;
    }
    for (Cell *row = runs.row; row < end; row += runs.stride) {
        for (uint32_t x = cell_value(row[HEAD]), next; x < (uint32_t)runs.right; x = next) {
            next = cell_value(row[x]);
            row[x] = with_value(row[x], mesh->pixel);
        }
    }
    return runs;
}
