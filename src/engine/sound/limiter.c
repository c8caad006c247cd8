#include "engine/sound/limiter.h"

enum { RECOVERY_PER_BLOCK = FIXED_ONE / BLOCKS_PER_SECOND };

static int32_t louder_side(const int32_t frame[2]) {
    return int_max(int_abs(frame[0]), int_abs(frame[1]));
}

/* The gain moves in the gentlest straight line that keeps every frame under the ceiling. */
static void turn_down(Limiter *limiter, int32_t mix[BLOCK_FRAMES][2]) {
    Fixed gain = FIXED_ONE - limiter->cut, last = int_min(gain + RECOVERY_PER_BLOCK, FIXED_ONE);
    Fixed step = RECOVERY_PER_BLOCK / BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        Fixed most = LIMITER_CEILING * FIXED_ONE / int_max(louder_side(mix[i]), LIMITER_CEILING);
        last = int_min(last, most);
        if (most < gain)
            step = int_max(step, (gain - most) / (i + 1) + 1);
    }
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        gain = int_approach(gain, last, step);
        mix[i][0] = fixed_mul(mix[i][0], gain);
        mix[i][1] = fixed_mul(mix[i][1], gain);
    }
    limiter->cut = FIXED_ONE - gain;
}

void limiter_apply(Limiter *limiter, int32_t mix[BLOCK_FRAMES][2],
                   StereoFrame block[BLOCK_FRAMES]) {
    bool over = false;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        over |= louder_side(mix[i]) > LIMITER_CEILING;
    if (over || limiter->cut)
        turn_down(limiter, mix);
    for (int i = 0; i < BLOCK_FRAMES; i++)
        block[i] = (StereoFrame){(int16_t)mix[i][0], (int16_t)mix[i][1]};
}
