#include "decode/leftover.h"

/* Longer than any gap between repeats, since a ghost that is let go becomes a false press. */
enum { GHOST_SILENCE_US = 2 * REPEAT_GAP_MAX_US };

void leftover_watch(Leftover *leftover, uint8_t repeating, uint64_t now_us) {
    leftover->watch_until_us = now_us + REPEAT_DELAY_MAX_US;
    if (repeating) {
        leftover->ghost = repeating;
        leftover->ghost_seen_us = now_us;
    }
}

bool leftover_swallows(Leftover *leftover, uint8_t key, uint64_t now_us) {
    if (key == leftover->waiting)
        leftover->ghost = leftover_flush(leftover);
    if (key == leftover->ghost) {
        leftover->ghost_seen_us = now_us;
        return true;
    }
    if (now_us >= leftover->watch_until_us || leftover->waiting)
        return false;
    leftover->watch_until_us = 0; /* Only the newest key repeats. */
    leftover->waiting = key;
    leftover->waiting_since_us = now_us;
    return true;
}

uint8_t leftover_flush(Leftover *leftover) {
    uint8_t key = leftover->waiting;
    leftover->waiting = KEY_NONE;
    return key;
}

void leftover_released(Leftover *leftover, uint8_t key) {
    if (key == leftover->ghost)
        leftover->ghost = KEY_NONE;
}

void leftover_forget_silent(Leftover *leftover, uint64_t now_us) {
    if (now_us - leftover->ghost_seen_us > GHOST_SILENCE_US)
        leftover->ghost = KEY_NONE;
}

uint8_t leftover_due(Leftover *leftover, uint64_t patience_us, uint64_t now_us) {
    return now_us - leftover->waiting_since_us > patience_us ? leftover_flush(leftover) : KEY_NONE;
}
