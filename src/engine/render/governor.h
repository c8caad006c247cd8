/* Finds how large a game's picture can be on a display that is too slow for all of it. It shrinks
 * when most frames are left unfinished, and grows again, ever more warily, when they are cheap. */
#pragma once

#include "engine/maths/fixed.h"

/* Zeros mean full size. */
typedef struct Governor {
    int32_t shrinks;
    int32_t frames, unfinished, roomy;
    int32_t settling_frames, roomy_windows, retreats;
} Governor;

/* Notes one frame of play. `load` is the share of a frame's time that it took. */
void governor_note(Governor *governor, bool finished, Fixed load);
/* Returns the picture's size, up to FIXED_ONE. */
Fixed governor_scale(const Governor *governor);
