/* Sprites: the cheap way to move something that is drawn by code.
 *
 * A sprite is a function that draws a thing around the origin, and a `look`: a small struct of all
 * that the function needs. The renderer calls it once for each look, and keeps the pixels. However
 * many shapes, glows and letters it has, it then costs one copy, at the nearest pixel.
 *
 *     typedef struct BoltLook { Color ink; int32_t angle; } BoltLook;
 *     static void bolt_draw(Scene *scene, const void *look) { ... }
 *
 *     BoltLook look = {ink, sprite_angle(scene, angle, LENGTH)};
 *     scene_sprite(scene, at, vec(LENGTH, LENGTH), bolt_draw, &look, sizeof look);
 *
 * Round whatever changes smoothly, so that looks last some frames or come round again. */
#pragma once

#include "engine/draw/scene.h"

enum { SPRITE_MAX_LOOK_BYTES = 256 };

/* It is called later, with a copy of the look, so a look may point only to constants. */
typedef void SpriteDraw(Scene *scene, const void *look);

/* The sprite is cut off beyond `reach` from its origin, each way. Room to spare costs nothing.
 * Padding in a look makes equal looks differ, so give it 32-bit members. */
void scene_sprite(Scene *scene, Vec at, Vec reach, SpriteDraw *draw, const void *look, size_t size);
/* The same for looks that last some frames and never come round again, as a turning rock's.
 * In the layer it is not kept at all: it is called for each band, and should leave out what lies
 * beyond scene_visible. */
void scene_passing_sprite(Scene *scene, Vec at, Vec reach, SpriteDraw *draw, const void *look,
                          size_t size);

/* For both of these, a pixel is no finer than at 1080p. */
/* Rounds an angle to steps that move a point at some radius by about a pixel and a half. */
Angle sprite_angle(const Scene *scene, Angle angle, Fixed radius);
/* Rounds a length to whole pixels. */
Fixed sprite_length(const Scene *scene, Fixed length);
