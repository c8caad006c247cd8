/* Finds a key that was already down when we began to listen, such as the Enter that started the
 * program. Such a key shows only as auto-repeat, whose first stroke looks like a press. So the
 * first stroke of the first moments is held back until it is clear that no repeat follows. Pure. */
#pragma once

#include "decode/device_state.h"

/* Keyboards start to repeat after 250 to 750 ms, and then do so every 20 to 90 ms. */
enum { REPEAT_DELAY_MAX_US = 800000, REPEAT_GAP_MAX_US = 110000 };

typedef struct Leftover {
    uint64_t watch_until_us;
    uint64_t waiting_since_us, ghost_seen_us;
    uint8_t waiting; /* Held back. */
    uint8_t ghost;   /* Found out, and dropped for as long as it repeats. */
} Leftover;

static inline bool leftover_is_down(const Leftover *leftover) {
    return leftover->waiting || leftover->ghost;
}

/* Begins to watch. `repeating` is a key known to be repeating already, or KEY_NONE. */
void leftover_watch(Leftover *leftover, uint8_t repeating, uint64_t now_us);
/* Takes a stroke, and tells whether to leave it out. */
bool leftover_swallows(Leftover *leftover, uint8_t key, uint64_t now_us);
/* Returns the key held back, or KEY_NONE. Call it when some other key event clears the doubt. */
uint8_t leftover_flush(Leftover *leftover);
/* Takes the release of a key, on a keyboard that reports them. */
void leftover_released(Leftover *leftover, uint8_t key);
/* Stands in for that on a keyboard that does not. Call it after each step's strokes. */
void leftover_forget_silent(Leftover *leftover, uint64_t now_us);
/* Call after each step's strokes. Returns a key that has gone without a repeat for `patience_us`,
 * and so was a press; or KEY_NONE. */
uint8_t leftover_due(Leftover *leftover, uint64_t patience_us, uint64_t now_us);
