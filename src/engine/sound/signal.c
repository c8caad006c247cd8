#include "engine/sound/signal.h"

enum { LOWEST_NOTE = 12, HIGHEST_NOTE = 124, TOP_OCTAVE = 10 };

/* The phase steps of notes 120 to 132: 2^32 times 440 * 2^((note - 69) / 12) / SAMPLE_RATE. */
static const uint32_t TOP_STEPS[13] = {749115498,  793660223,  840853716,  890853480,  943826385,
                                       999949222,  1059409297, 1122405052, 1189146729, 1259857073,
                                       1334772074, 1414141751, 1498230996};

uint32_t phase_step_of(int32_t pitch) {
    uint32_t fine =
        (uint32_t)int_clamp(pitch, LOWEST_NOTE * FINE_SEMITONE, HIGHEST_NOTE * FINE_SEMITONE);
    uint32_t note = fine / FINE_SEMITONE;
    uint32_t low = TOP_STEPS[note % 12], high = TOP_STEPS[note % 12 + 1];
    return (low + (high - low) / FINE_SEMITONE * (fine % FINE_SEMITONE)) >>
           (TOP_OCTAVE - note / 12);
}
