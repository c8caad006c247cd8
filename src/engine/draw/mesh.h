/* Meshes: the cheap way to draw a 3D picture, in which hundreds of flat faces all move.
 *
 *     Mesh mesh;
 *     mesh_begin(&mesh, scene);
 *     for (each face, from back to front)
 *         mesh_face(&mesh, corners, count, rgb, smooth);
 *     mesh_end(&mesh);
 *
 * A mesh is one opaque shape that fills the current clip. Add nothing else to the scene until it
 * has ended. It costs by the rows of its faces, and not by their area or by how they overlap. */
#pragma once

#include "engine/draw/scene.h"

enum { MESH_MAX_CORNERS = 32 };

typedef struct Mesh {
    Scene *scene;
    uint32_t *first, *next, *end; /* The room in the scene. */
    uint64_t digest;
} Mesh;

void mesh_begin(Mesh *mesh, Scene *scene);
/* Adds a convex face in 0xRRGGBB. Faces that share an edge leave no seam. One need not be `smooth`
 * if others will cover its sides, or if they meet a like colour. */
void mesh_face(Mesh *mesh, const Vec *corners, int count, uint32_t rgb, bool smooth);
void mesh_end(Mesh *mesh);
