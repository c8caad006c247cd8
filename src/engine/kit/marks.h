/* Small figures that several games draw. */
#pragma once

#include "engine/draw/scene.h"

enum { STAR_MAX_SPIKES = 12 };

/* A filled star with one spike up. `reach` is its half width and half height, and `waist` the
 * share of that at which the spikes begin. */
void star_draw(Scene *scene, Vec centre, int32_t spikes, Vec reach, Fixed waist, Color color);
/* A five-pointed prize: faceted gold if it is won, and otherwise a hollow. */
void prize_star_draw(Scene *scene, Vec centre, Fixed radius, bool won);
/* A bar that is filled from the left by a share, 0 to FIXED_ONE. */
void meter_draw(Scene *scene, Box area, Fixed share, Color color);
/* The same with a pale part that runs on to `before`: what has just been lost. */
void meter_draw_falling(Scene *scene, Box area, Fixed share, Fixed before, Color color);
/* An arc that runs clockwise from the top for a share of a turn: a timer. It is a sprite. */
void dial_draw(Scene *scene, Vec at, Fixed radius, Fixed share, Fixed width, Color color);
/* Rounds a share up to the steps that a dial shows. */
Fixed dial_share(Fixed share);
