/* Finds the pixels that a redrawn patch changes. */
#pragma once

#include "engine/render/outbox.h"
#include "engine/render/shown.h"

/* Copies a patch into the same area of the picture, and posts the spans that changed, up to the
 * display's width. */
void patch_post(const Canvas *picture, const Canvas *patch, int32_t width, Outbox *outbox);
/* The same for a piece of a sweep that shows only a mesh, straight from its runs and to the nearest
 * column. The area is no wider than the workspace. */
void mesh_post(Shown *shown, const Scene *scene, const Shape *mesh, PixelBox area, Outbox *outbox);
/* Notes the runs beneath an overlaid piece of a sweep, and tells whether it must be redrawn. */
bool mesh_changed_beneath(Shown *shown, const Scene *scene, const Shape *mesh, PixelBox area);
