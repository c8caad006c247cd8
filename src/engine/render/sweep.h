/* When a mesh's faces change, its bands are swept in pieces, by what can be seen of it in each. */
#pragma once

#include "engine/draw/shapes.h"

typedef struct Piece {
    PixelBox area;
    const Shape *mesh; /* The one that shows there, or NULL if none does. */
    bool bare;         /* Nothing lies over it. */
} Piece;

/* The shapes that touch a band: a bit for each of a scene's. */
typedef struct Chosen {
    const Scene *scene;
    const uint64_t *bits;
} Chosen;

/* Returns the first row below an area's top at which a mesh or a solid box begins or ends, or else
 * the area's bottom. */
int32_t sweep_row_end(Chosen chosen, PixelBox area);
/* Returns the leftmost piece of an area in which no such row lies. */
Piece sweep_piece(Chosen chosen, PixelBox area);
/* Tells whether a sweep will redraw all of an area. */
bool sweep_covers(Chosen chosen, PixelBox area);
