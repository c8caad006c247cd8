/* What should be heard in one step. Games and menus add cues; the synthesiser plays them. */
#pragma once

#include "engine/sound/stock.h"
#include "engine/sound/theme.h"

enum { VOLUME_MAX = 10, VOLUME_DEFAULT = 5, MUSIC_VOLUME_DEFAULT = 7 };
enum { CUES_MAX = 24, SEMITONE = 16, CUE_CENTRED = INT32_MIN };

typedef struct Cue {
    const Sound *sound;
    Fixed x;       /* Where on the field it happened, or CUE_CENTRED. */
    int32_t pitch; /* Above the sound's own, in 1/SEMITONE of a semitone. */
    Fixed softer;  /* 0 is the sound's own level and FIXED_ONE is silence. */
} Cue;

/* The music goes on for as long as every step names it. */
typedef struct MusicCue {
    const MusicTheme *theme; /* NULL for none. */
    int32_t intensity;       /* From 0 to INTENSITY_MAX: more layers play, and perhaps faster. */
    bool paused;             /* Keeps whatever was playing at its place, in silence. */
} MusicCue;

typedef struct Cues {
    Fixed field_width; /* Turns a cue's x into a stereo position. */
    bool hush;         /* Ends every effect and jingle of earlier steps. */
    MusicCue music;
    int32_t count;
    Cue list[CUES_MAX];
} Cues;

static inline void cues_music(Cues *cues, const MusicTheme *theme, int32_t intensity) {
    cues->music = (MusicCue){theme, intensity};
}
static inline void cues_put(Cues *cues, Cue cue) {
    if (cues->count < CUES_MAX)
        cues->list[cues->count++] = cue;
}
static inline void cues_add(Cues *cues, const Sound *sound) {
    cues_put(cues, (Cue){.sound = sound, .x = CUE_CENTRED});
}
static inline void cues_add_at(Cues *cues, const Sound *sound, Fixed x, int32_t semitones) {
    cues_put(cues, (Cue){.sound = sound, .x = x, .pitch = semitones * SEMITONE});
}
