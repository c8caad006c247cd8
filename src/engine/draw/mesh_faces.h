/* What a SHAPE_MESH holds, in the room of the scene's points: its faces, from back to front, and
 * then an index of them. Only the renderer and its tests look inside. */
#pragma once

#include "engine/draw/shapes.h"

enum { MESH_BAND_SHIFT = 4, MESH_BAND_ROWS = 1 << MESH_BAND_SHIFT };

/* How the pixels just right of an edge blend with the colour to its left. A steep edge blends one,
 * by where it crosses that. A shallow one ramps in three steps, whose width is in the high byte. */
enum { EDGE_HARD, EDGE_STEEP = 1 << 15, EDGE_RAMP = 1 << 8, MESH_WIDEST_STEP = 8 };

/* It crosses the middle of row y at `x + y * run`, which has 16 fraction bits and may wrap round on
 * the way. It starts where the edge above it ends. */
typedef struct MeshEdge {
    uint32_t x, run;
    int16_t bottom;
    uint16_t softness;
} MeshEdge;

typedef struct MeshFace {
    uint32_t pixel;
    int16_t left, top, right, bottom;
    uint16_t left_count, edge_count;
    MeshEdge edges[]; /* Down the left side, and then down the right. */
} MeshFace;

static inline const MeshFace *mesh_face_after(const MeshFace *face) {
    return (const MeshFace *)(face->edges + face->edge_count);
}
/* Returns the face that begins at one of a mesh's words. The faces end at `shape->placed`. */
static inline const MeshFace *mesh_face_at(const Scene *scene, const Shape *shape, int32_t word) {
    return (const MeshFace *)((const uint32_t *)&scene->points[shape->first_point] + word);
}
/* The index begins with an entry for each band of the bounds, and one more. The entries from
 * index[band] to before index[band + 1] are the words of that band's faces, from front to back. */
static inline const uint16_t *mesh_index(const Scene *scene, const Shape *shape) {
    return (const uint16_t *)mesh_face_at(scene, shape, shape->placed);
}
static inline int32_t mesh_band_of(PixelBox bounds, int32_t y) {
    return (y >> MESH_BAND_SHIFT) - (bounds.top >> MESH_BAND_SHIFT);
}
