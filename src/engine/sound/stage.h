/* Where instruments are mixed. They play at half the sample rate, which halves their cost; the
 * stage adds the echo and doubles the rate. A Stage starts as zeros. */
#pragma once

#include "engine/sound/signal.h"

enum {
    STAGE_RATE = SAMPLE_RATE / 2,
    STAGE_FRAMES = BLOCK_FRAMES / 2,
    STAGE_PAST_FRAMES = 5,
    ECHO_FRAMES = 1 << 15,
};

/* It answers on the left, and as long after that on the right. */
typedef struct Echo {
    int32_t ms;    /* Set it, up to 680. With 0 the echo is a short one that suits effects. */
    int32_t delay; /* In frames. */
    Fixed level;
    int32_t ringing_blocks; /* Until the line is known to be silent. */
    int32_t dulled;
    uint32_t at;
    int16_t line[ECHO_FRAMES];
} Echo;

typedef struct Stage {
    bool used; /* A tone has been mixed into this block. */
    bool sounding;
    int32_t gain;
    /* Left and right. `dry` starts with the end of the last block. */
    int32_t dry[2][STAGE_PAST_FRAMES + STAGE_FRAMES], wet[2][STAGE_FRAMES];
    Echo echo;
} Stage;

/* Returns this block's samples of one side, to add to. */
static inline int32_t *stage_side(Stage *stage, int side, bool echoes) {
    stage->used = true;
    return echoes ? stage->wet[side] : stage->dry[side] + STAGE_PAST_FRAMES;
}
/* Adds the block to an output at a gain of up to FIXED_ONE, and starts the next block. */
void stage_finish(Stage *stage, Fixed gain, int32_t output[BLOCK_FRAMES][2]);
