/* Finds the pixels that a redrawn patch changes. */
#pragma once

#include "engine/render/canvas.h"
#include "engine/render/outbox.h"

/* Copies a patch into the picture, and posts the spans that changed, up to the display's width. */
void patch_post(const Canvas *picture, const Canvas *patch, int32_t width, Outbox *outbox);
/* The same for an area of one band that shows only a mesh, straight from its runs and to the
 * nearest strip. The area is no wider than the workspace. */
void mesh_post(const Canvas *picture, const Scene *scene, const Shape *mesh, PixelBox area,
               Outbox *outbox);
