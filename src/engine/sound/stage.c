#include "engine/sound/stage.h"

#include "engine/base/memory.h"

enum {
    SHORT_ECHO_MS = 110,
    ECHO_LEVEL = FIXED_RATIO(42, 100), /* Of each answer, against the one before. */
    ECHO_FADE_PER_BLOCK = FIXED_ONE / 64,
    ECHO_SILENCE = 8,
    GAIN_BITS = 12,
    GAIN_PER_BLOCK = 1 << (GAIN_BITS - 4),
};

static void echo_clear(Echo *echo) {
    memset(echo->line, 0, sizeof echo->line);
    echo->ringing_blocks = echo->dulled = 0;
}

/* A jump to another delay would click, so the echo fades out for it. */
static void echo_follow_delay(Echo *echo) {
    int32_t wanted =
        int_min((echo->ms ? echo->ms : SHORT_ECHO_MS) * (STAGE_RATE / 1000), ECHO_FRAMES / 2 - 1);
    if (!echo->level || !echo->ringing_blocks)
        echo->delay = wanted;
    echo->level =
        int_approach(echo->level, echo->delay == wanted ? ECHO_LEVEL : 0, ECHO_FADE_PER_BLOCK);
}

static void add_echo(Stage *stage) {
    Echo *echo = &stage->echo;
    echo_follow_delay(echo);
    int32_t *left = stage->dry[0] + STAGE_PAST_FRAMES, *right = stage->dry[1] + STAGE_PAST_FRAMES;
    int32_t first_level = echo->level, second_level = fixed_mul(first_level, FIXED_RATIO(2, 3));
    int32_t dulled = echo->dulled;
    uint32_t at = echo->at, delay = (uint32_t)echo->delay, heard = 0;
    for (int i = 0; i < STAGE_FRAMES; i++, at++) {
        int32_t first = echo->line[(at - delay) % ECHO_FRAMES] * first_level >> 15;
        int32_t second = echo->line[(at - 2 * delay) % ECHO_FRAMES] * second_level >> 15;
        left[i] += stage->wet[0][i] + first;
        right[i] += stage->wet[1][i] + second;
        /* The line holds half the level, and each trip round it loses some treble. */
        dulled += (((stage->wet[0][i] + stage->wet[1][i]) >> 2) + (second >> 2) - dulled) >> 1;
        echo->line[at % ECHO_FRAMES] = (int16_t)int_clamp(dulled, -FULL_SCALE, FULL_SCALE);
        heard |= (uint32_t)(dulled + ECHO_SILENCE);
    }
    echo->at = at;
    echo->dulled = dulled;
    if (heard >= 2 * ECHO_SILENCE || (echo->ringing_blocks && echo->level < ECHO_LEVEL))
        echo->ringing_blocks = 2 * echo->delay / STAGE_FRAMES + 2;
    else if (echo->ringing_blocks && !--echo->ringing_blocks)
        echo_clear(echo);
}

/* Every other frame lies between two of the stage's, on the curve through the six nearest. */
static void add_doubled(const int32_t *in, int32_t gain, int32_t wanted_gain,
                        int32_t output[BLOCK_FRAMES][2], int side) {
    int32_t fine_gain = gain * 256, step = (wanted_gain - gain) * 256 / STAGE_FRAMES;
    for (int i = 0; i < STAGE_FRAMES; i++, in++, fine_gain += step) {
        int32_t between = (150 * (in[2] + in[3]) - 25 * (in[1] + in[4]) + 3 * (in[0] + in[5])) >> 8;
        output[2 * i][side] += (int32_t)((int64_t)in[2] * fine_gain >> (GAIN_BITS + 8));
        output[2 * i + 1][side] += (int32_t)((int64_t)between * fine_gain >> (GAIN_BITS + 8));
    }
}

void stage_finish(Stage *stage, Fixed gain, int32_t output[BLOCK_FRAMES][2]) {
    gain >>= 16 - GAIN_BITS;
    if (!stage->sounding)
        stage->gain = gain;
    if (!stage->sounding && !stage->used)
        return;
    add_echo(stage);
    gain = int_approach(stage->gain, gain, GAIN_PER_BLOCK);
    if (!gain && !stage->gain && !stage->used && stage->echo.ringing_blocks)
        echo_clear(&stage->echo);
    stage->sounding = stage->used || stage->echo.ringing_blocks;
    for (int side = 0; side < 2; side++) {
        int32_t *dry = stage->dry[side];
        add_doubled(dry, stage->gain, gain, output, side);
        memcpy(dry, dry + STAGE_FRAMES, STAGE_PAST_FRAMES * sizeof *dry);
        memset(dry + STAGE_PAST_FRAMES, 0, STAGE_FRAMES * sizeof *dry);
    }
    if (!stage->sounding)
        memset(stage->dry, 0, sizeof stage->dry);
    memset(stage->wet, 0, sizeof stage->wet);
    stage->gain = gain;
    stage->used = false;
}
