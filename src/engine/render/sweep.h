/* When a mesh's faces change, its bands are swept in pieces, by what can be seen of it in each. */
#pragma once

#include "engine/render/chosen.h"

typedef struct Piece {
    PixelBox area;
    const Shape *mesh; /* The one that shows there, or NULL if none does. */
    bool bare;         /* Nothing lies over it. */
} Piece;

typedef struct SweptShape {
    uint16_t index; /* In the scene. */
    bool cuts;      /* It hides what lies beneath, and is large enough to cut a piece out. */
} SweptShape;

/* The shapes that decide a band's pieces. */
typedef struct Sweep {
    const Scene *scene;
    int32_t count;
    SweptShape shapes[SCENE_MAX_SHAPES];
} Sweep;

/* Takes the shapes that touch the band. */
void sweep_start(Sweep *sweep, Chosen chosen, PixelBox band);
/* Returns the first row below an area's top at which a mesh or a solid box begins or ends, or else
 * the area's bottom. */
int32_t sweep_row_end(const Sweep *sweep, PixelBox area);
/* Returns the leftmost piece of an area in which no such row lies. */
Piece sweep_piece(const Sweep *sweep, PixelBox area);
/* Tells whether all of an area lies in pieces that show a mesh. */
bool sweep_covers(const Sweep *sweep, PixelBox area);
