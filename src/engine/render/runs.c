#include "engine/render/runs.h"

_Static_assert((int)MESH_BAND_ROWS == BAND_ROWS, "a mesh's index has the renderer's bands");

enum { NO_END = UINT16_MAX, HEAD = -1 };
#define NO_COLOR UINT32_MAX

static inline uint16_t softness_at(const MeshEdge *edge, uint32_t x) {
    return (uint16_t)(edge->softness | (x >> 8 & 0xff));
}

/* Gives a face all the gaps of some rows that lie between two of its edges. */
static inline __attribute__((always_inline)) void
rows_claim(const Runs *runs, Cell *row, int32_t rows, int32_t y, const MeshEdge *left_edge,
           const MeshEdge *right_edge, uint32_t pixel) {
    uint32_t origin = (uint32_t)runs->origin << 16;
    uint32_t from = left_edge->x + (uint32_t)y * left_edge->run - origin;
    uint32_t to = right_edge->x + (uint32_t)y * right_edge->run - origin;
    for (const Cell *stop = row + rows * runs->stride; row < stop;
         row += runs->stride, from += left_edge->run, to += right_edge->run) {
        int64_t left = (int32_t)from >> 16, right = int_min((int32_t)to >> 16, runs->right);
        if (left >= right)
            continue;
        Cell *before = row + HEAD;
        int64_t x = before->value;
        while (row[x].end <= left) {
            before = row + x;
            x = before->value;
        }
        while (x < right) {
            int64_t end = row[x].end, next = row[x].value;
            if (x < left) {
                before = row + x;
                before->end = (uint16_t)left;
                x = left;
                row[x].softness = softness_at(left_edge, from);
            }
            row[x].value = pixel;
            if (end > right) {
                row[x].end = (uint16_t)right;
                row[right] = (Cell){(uint16_t)end, softness_at(right_edge, to), (uint32_t)next};
                before->value = (uint32_t)right;
                break;
            }
            row[x].end = (uint16_t)end;
            before->value = (uint32_t)next;
            x = next;
        }
    }
}

static __attribute__((noinline)) void face_claim(const Runs *runs, const MeshFace *face,
                                                 int32_t top, int32_t bottom) {
    const MeshEdge *left = face->edges, *right = left + face->left_count;
    int32_t y = int_max(face->top, top);
    for (bottom = int_min(face->bottom, bottom); y < bottom;) {
        while (left->bottom <= y)
            left++;
        while (right->bottom <= y)
            right++;
        int32_t stop = int_min(int_min(left->bottom, right->bottom), bottom);
        rows_claim(runs, runs->row + (y - top) * runs->stride, stop - y, y, left, right,
                   face->pixel);
        y = stop;
    }
}

static bool is_open(const Runs *runs, int32_t row) {
    return runs->row[row * runs->stride + HEAD].value != (uint32_t)runs->right;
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
    runs.line = workspace->groups[ARTWORK_MAX_DEPTH].pixels;
    for (Cell *row = runs.row; row < end; row += runs.stride) {
        row[HEAD].value = (uint32_t)runs.first;
        row[runs.first] = (Cell){(uint16_t)runs.right, EDGE_HARD, (uint32_t)runs.right};
        row[runs.right] = (Cell){NO_END, EDGE_HARD, NO_COLOR};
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
        for (uint32_t x = row[HEAD].value, next; x < (uint32_t)runs.right; x = next) {
            next = row[x].value;
            row[x].value = mesh->pixel;
        }
    }
    return runs;
}
