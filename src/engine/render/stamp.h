/* Stamps: pictures and sprites that are kept rasterised, in slices as high as a band. A slice holds
 * only the runs of pixels that are not clear, and knows the solid middle of each, so drawing it is
 * mostly copying. */
#pragma once

#include "engine/render/damage.h"

typedef struct Stamp Stamp;
struct Stamp {
    uint64_t key;
    Point corner, size; /* On the display, in pixels. */
    /* Calls stamp_slice_begin and stamp_slice_keep for a slice that is missing, and last of all. */
    void (*make)(Workspace *workspace, const Stamp *stamp, int32_t slice);
    const Scene *scene;
    const Shape *shape;
    bool passing; /* It is soon of no more use, so it must not oust those that are. */
};

/* Returns a clear canvas for a slice. The stamp's corner is at 0, 0. */
Canvas stamp_slice_begin(Workspace *workspace, const Stamp *stamp, int32_t slice);
bool stamp_has_slice(Workspace *workspace, const Stamp *stamp, int32_t slice);
void stamp_slice_keep(const Stamp *stamp, const Canvas *canvas);
/* Adds to the damage what a stamp inks of an area, or all of it where no slice is kept. */
void stamp_trace(Cache *cache, const Stamp *stamp, PixelBox area, Damage *damage);
Stamp stamp_of_sprite(const Scene *scene, const Shape *shape);
Stamp stamp_of_picture(const Scene *scene, const Shape *shape);
static inline bool is_stamp(const Scene *scene, const Shape *shape) {
    return shape->kind == SHAPE_SPRITE ||
           (shape->kind == SHAPE_PICTURE && scene->pictures[shape->placed].stamp);
}
/* Lays a stamp over an area of an opaque canvas, by 0 to OPAQUE. */
void stamp_draw(const Canvas *canvas, const Stamp *stamp, PixelBox area, int32_t opacity);
