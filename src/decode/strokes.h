/* Makes held keys out of the firmware's console, which reports presses and repeats alike and never
 * a release. A press holds its key for TAP_TICKS, and repeats hold it until they fall silent. Pure.
 *
 * In each step, pass strokes to strokes_add until it asks for no more or the console is empty, in
 * which case call strokes_idle. Then call strokes_take. */
#pragma once

#include "decode/leftover.h"

/* EFI_KEY_DATA without its lock keys. */
typedef struct Stroke {
    uint16_t scan_code, character;
    uint32_t shift_state;
} Stroke;

typedef enum StrokeKind {
    STROKE_NONE,
    STROKE_PRESS,
    STROKE_DOUBTFUL, /* The same key again: a second press, or the first repeat. */
    STROKE_REPEAT
} StrokeKind;

/* Starts as zeros. */
typedef struct Strokes {
    Leftover leftover;
    DeviceState modifiers;
    bool modifiers_live; /* The firmware tells their state between strokes too. */
    KeySet tapped, pressed, deliberate;
    uint8_t tap_steps[KEY_COUNT]; /* What is left of each tapped key's hold. */
    uint8_t deferred;             /* A press that waits for the next step. */

    /* The newest key, which alone can repeat. */
    uint8_t key;
    StrokeKind kind;
    uint64_t struck_us;
    bool fresh;     /* It was struck within REPEAT_GAP_MAX_US, as of the last step. */
    int32_t gap_us; /* Between a doubtful stroke and the one before. */

    /* Learned from the repeats; 0 until then. */
    int32_t delay_us, period_us;
} Strokes;

/* Returns the position of a stroke's key on a US keyboard, or KEY_NONE for junk. */
uint8_t stroke_key(Stroke stroke);
/* Bit 31 says that the state is valid. Uninitialised data shows in the reserved bits, 10 to 30. */
static inline bool stroke_has_shift_state(uint32_t shift_state) {
    return shift_state >> 10 == 1U << 21;
}

/* Call at the start, and when a keyboard has passed to or from the firmware. Keys that are down
 * now will not act. `shift_state` is that of the last empty read. */
void strokes_restart(Strokes *strokes, uint32_t shift_state, uint64_t now_us);
/* Returns whether the step has room for more strokes. It takes one press, which keeps their order.
 */
bool strokes_add(Strokes *strokes, Stroke stroke, uint64_t now_us);
/* Takes the shift state of a read that found no stroke. */
void strokes_idle(Strokes *strokes, uint32_t shift_state);
/* Ends a step, and sets all of `keys` but releases_unknown. */
void strokes_take(Strokes *strokes, uint64_t now_us, Keys *keys);
/* Tells whether a key may be down, including one that has not yet begun to repeat. */
bool strokes_may_be_down(const Strokes *strokes, uint64_t now_us);
/* Tells whether no key is down, not even one from before the last restart. */
bool strokes_are_quiet(const Strokes *strokes, uint64_t now_us);
