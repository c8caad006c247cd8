/* Turns cues into 48 kHz stereo, or into one tone for a beeper. Give it each step's cues, and
 * take blocks from it as fast as they play. A Synth starts as zeros.
 *
 * A cue replaces the sound of the same cue from an earlier step. Nothing starts, stops or changes
 * loudness at a jump, and a mix that could clip is turned down as a whole. */
#pragma once

#include "engine/sound/limiter.h"
#include "engine/sound/music.h"
#include "engine/sound/voice.h"

/* Sounds that play at once, and room for those that are fading to make way. */
enum { SYNTH_MAX_SOUNDS = 10, SYNTH_CHANNELS = 16 };

typedef enum ChannelState { CHANNEL_FREE, CHANNEL_PLAYING, CHANNEL_FADING } ChannelState;

/* One sound being played. */
typedef struct Channel {
    ChannelState state;
    const Sound *sound;
    uint32_t cued_step;
    int32_t pitch, wanted_pitch;
    Fixed sides[2], wanted_sides[2]; /* Its loudness on the left and on the right. */
    Voice voices[SOUND_MAX_PARTS];
} Channel;

typedef struct Synth {
    uint32_t step;
    int32_t gain, wanted_gain;
    Channel channels[SYNTH_CHANNELS];
    Music music;
    Limiter limiter;
    Stage stage;
} Synth;

/* Takes one step's cues, and two volumes from 0 to VOLUME_MAX: of everything, in steps of 3 dB,
 * and of the music within that. A beeper plays no music, so give it a music volume of 0. */
void synth_step(Synth *synth, const Cues *cues, int32_t volume, int32_t music_volume);
/* Tells whether every block will be zeros until the next cue. */
bool synth_is_silent(const Synth *synth);
void synth_render(Synth *synth, StereoFrame block[BLOCK_FRAMES]);
/* In place of rendering: lets a step's time pass, and returns the frequency of the most important
 * sound in it, or 0. */
int32_t synth_beep(Synth *synth);
