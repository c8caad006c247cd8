/* Fireworks, for a win. They keep no state: the picture follows from the ticks since they began. */
#pragma once

#include "engine/draw/scene.h"
#include "engine/sound/cues.h"

/* Rockets rise from the bottom of a box and burst in its upper half, some of them in `ink`.
 * Reduced effects leaves them out. */
void fireworks_draw(Scene *scene, Box sky, int32_t ticks, Color ink);
/* The same, but they keep out of a column of some width down the middle. */
void fireworks_draw_beside(Scene *scene, Box sky, Fixed column, int32_t ticks, Color ink);
/* Call it in each step, with the same ticks. */
void fireworks_sound(Cues *cues, int32_t ticks);
