/* Hit-stop that holds the rules as well as the picture: 2 to 5 ticks on a big hit. It is part of
 * the rules, so it is no decoration. For a mode whose outcome and clock must not change, use
 * effects_stop_picture instead.
 *
 *     static void step(void *state, const Pad given[SEATS], Cues *cues) {
 *         cues_music(cues, ...);
 *         Pad pads[SEATS];
 *         if (hit_stop_holds(&game->stop, given, pads))
 *             return;
 */
#pragma once

#include "engine/pad.h"

typedef struct HitStop {
    int32_t ticks, rest_ticks;
    Buttons pressed[SEATS], deliberate[SEATS];
} HitStop;

/* Holds the next steps. One that follows another within a third of a second is left out, so that a
 * run of hits does not stutter. Of those in one step, the longest counts. */
void hit_stop_start(HitStop *stop, int32_t ticks);
/* Tells whether to skip this step. If not, `pads` is `given` with whatever was pressed during the
 * stop, so that no press is lost. */
bool hit_stop_holds(HitStop *stop, const Pad given[SEATS], Pad pads[SEATS]);
