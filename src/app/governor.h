/* Finds the least relief with which a game keeps up. It gives up one more thing when most frames
 * are left unfinished, and takes back at once all that the time to spare should pay for. */
#pragma once

#include "contract/relief.h"

enum { GOVERNOR_MAX_RUNGS = 7 };

/* Rung 0 gives up nothing. */
typedef struct Ladder {
    int32_t count;
    Relief rungs[GOVERNOR_MAX_RUNGS];
} Ladder;

/* `short_side` is the display's, in pixels: no rung makes a game too small to read. */
Ladder governor_ladder(ReliefPolicy policy, int32_t short_side);

/* It starts as zeros. */
typedef struct Governor {
    int32_t rung;
    int32_t frames, unfinished;
    int32_t would_fit[GOVERNOR_MAX_RUNGS]; /* Of those frames, on each lower rung. */
    int32_t settling_frames, roomy_windows;
    int32_t windows_on_probation, failed_returns;
} Governor;

/* Notes one frame of play. `load` is the share of its time that it took. */
void governor_note(Governor *governor, const Ladder *ladder, bool finished, Fixed load);
/* Forgets the returns that failed, each of which makes the next wait twice as long. */
void governor_forgive(Governor *governor);
