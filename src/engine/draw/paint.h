/* Gradients, glows and shadows.
 *
 * A gradient is a Color for any shape or text, until the scene is begun again. It lies where it
 * was made, in the units of that moment. color_clear and color_light work on it.
 *
 *     Color dusk = scene_linear(scene, top, horizon,
 *                               STOPS({0, RGB(0x101840)}, {FIXED_ONE, RGB(0xff9a5c)}));
 *     scene_rect(scene, sky, dusk);
 */
#pragma once

#include "engine/draw/scene.h"

enum { GRADIENT_MAX_STOPS = 8 };

typedef struct ColorStop {
    Fixed at;    /* 0 to FIXED_ONE, in rising order. */
    Color color; /* An ink or RGB, which may be clear. */
} ColorStop;

/* Gives an array of stops and their count. */
#define STOPS(...) (const ColorStop[]){__VA_ARGS__}, COUNT_OF(((const ColorStop[]){__VA_ARGS__}))

Color scene_linear(Scene *scene, Vec from, Vec to, const ColorStop *stops, int count);
Color scene_radial(Scene *scene, Vec centre, Fixed radius, const ColorStop *stops, int count);
/* From a box's top to its bottom: the quickest gradient. */
Color scene_vertical(Scene *scene, Box area, Color top, Color bottom);

/* High contrast leaves out the next three. */

/* Light that fades from a centre to nothing at the radius. It takes no gradient. */
void scene_glow(Scene *scene, Vec centre, Fixed radius, Color color);
/* The same along a path: a laser, a trail or a neon tube. */
void scene_glow_path(Scene *scene, const Vec *points, int count, Fixed radius, Color color);
/* A round rectangle whose edge fades over `blur` each way. With color_light it is a halo. */
void scene_shadow(Scene *scene, Box area, Fixed radius, Fixed blur, Color color);
