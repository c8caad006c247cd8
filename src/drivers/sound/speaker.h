/* The PC speaker: one square wave, with no volume. A Speaker starts as zeros. */
#pragma once

#include "engine/maths/fixed.h"

typedef struct Speaker {
    int32_t hz; /* 0 while it is off. */
} Speaker;

/* Tells whether the chipset has the port. Whether a speaker is wired to it cannot be known. */
bool speaker_is_present(void);
/* Sounds a frequency until the next call, or with 0 stops. It touches no port without a change. */
void speaker_play(Speaker *speaker, int32_t hz);
