/* Records the synthesiser on the host, at full volume, for the tools and the tests of themes. */
#pragma once

#include "engine/sound/synth.h"

enum { TAPE_STEPS = 300 * TICKS_PER_SECOND, STEP_FRAMES = BLOCKS_PER_TICK * BLOCK_FRAMES };

/* The loudness that every theme has at INTENSITY_MAX and the default music volume, to within 1. */
enum { THEME_LUFS = -23 };

typedef struct Tape {
    Synth synth;
    int32_t music_volume;
    int32_t length;     /* In frames. */
    int32_t looped_at;  /* The frame at which the theme first went back, or 0. */
    int32_t loop_start; /* The frame at which its intro ended. */
    int64_t notes_held; /* The theme's sounding notes, added up over every block. */
    Fixed deepest_cut;  /* By the limiter. */
    StereoFrame frames[TAPE_STEPS * STEP_FRAMES];
} Tape;

void tape_start(Tape *tape);
/* Records one step. Returns false if the tape is full. */
bool tape_step(Tape *tape, const Cues *cues);
/* These start the tape. A theme goes on for a second after it loops. */
void tape_theme(Tape *tape, const MusicTheme *theme, int32_t intensity);
void tape_sound(Tape *tape, const Sound *sound);
/* Returns the loudness by EBU R 128, in LUFS. */
double tape_loudness(const Tape *tape);
/* Returns the highest sample, in dB below full scale. */
double tape_peak(const Tape *tape);
double tape_mean_notes(const Tape *tape);
