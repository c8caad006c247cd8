/* A challenge is data: a goal for one of the numbers that a game reports as its feats. The console
 * watches them in every step that people play, and gives the medal. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { GAME_MAX_FEATS = 16, GAME_MAX_CHALLENGES = 32 };

typedef struct Challenge {
    const char *name; /* As saves know it; it never changes. NULL ends the list. */
    const char *title;
    const char *task; /* One line: "Break 5 rocks in 2 seconds." */
    int32_t feat;     /* An index into Status.feats. */
    int32_t goal;
    bool at_most;        /* Less is better, as with a time. A feat of 0 is then not yet made. */
    uint32_t only_modes; /* A bit for each mode in which it can be won; 0 for all. */
    int32_t least_difficulty; /* A Difficulty. */
} Challenge;
