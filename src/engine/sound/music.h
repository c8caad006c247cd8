/* The music channel: it plays one theme round and round, and fades between themes. A Music starts
 * as zeros. */
#pragma once

#include "engine/sound/cues.h"
#include "engine/sound/tone.h"

enum { MUSIC_MAX_NOTES = 28 };

typedef struct MusicNote {
    Tone tone;
    int32_t pitch;
    Fixed pulses_left; /* Until it is released. */
    Fixed sides[2];
} MusicNote;

typedef struct Music {
    MusicCue wanted;
    const MusicTheme *theme; /* The one that is playing, or fading out. */
    int32_t intensity;       /* As it was at the last bar line. */
    int32_t pulse, next_note;
    Fixed until_pulse, pulses_per_block;
    Fixed presence; /* It falls to 0 before a change of theme. */
    Fixed loudness, wanted_loudness;
    uint32_t notes_started;
    uint32_t swung_parts;  /* A bit for each part whose next note goes to the right. */
    int32_t notes_dropped; /* For want of room. */
    MusicNote notes[MUSIC_MAX_NOTES];
} Music;

/* Takes one step's wish, and a volume from 0 to VOLUME_MAX in steps of 2 dB. */
void music_step(Music *music, MusicCue cue, int32_t volume);
/* Tells whether it adds nothing to the stage until the next step. */
bool music_is_silent(const Music *music);
/* Adds a block to the stage. `room` is FIXED_ONE, or less to duck under another sound. */
void music_mix(Music *music, Fixed room, Stage *stage);
