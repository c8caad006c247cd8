/* What should be heard in one step. Games and menus add cues; the synthesiser plays them. */
#pragma once

#include "engine/maths/fixed.h"

typedef enum CueId {
    /* Menus and the frame around a game. */
    CUE_MENU_MOVE,
    CUE_MENU_CHANGE,
    CUE_MENU_ACCEPT,
    CUE_MENU_BACK,
    CUE_MENU_REFUSE,
    CUE_PAUSE,
    CUE_COUNTDOWN,
    CUE_GO,
    /* Tunes. A new one replaces the one that is playing. */
    CUE_TITLE_TUNE,
    CUE_LEVEL_START,
    CUE_LEVEL_CLEAR,
    CUE_EXTRA_LIFE,
    CUE_RECORD,
    CUE_WIN,
    CUE_GAME_OVER,
    /* Things that happen in play. */
    CUE_FIRE,
    CUE_ENEMY_FIRE,
    CUE_LAUNCH,
    CUE_HIT,
    CUE_BOUNCE,
    CUE_WALL,
    CUE_METAL,
    CUE_BREAK,
    CUE_EXPLOSION,
    CUE_BIG_EXPLOSION,
    CUE_PICKUP,
    CUE_POWER_UP,
    CUE_POWER_DOWN,
    CUE_BONUS,
    CUE_POINT,
    CUE_WARNING,
    CUE_ALARM,
    CUE_DEATH,
    CUE_WARP,
    CUE_BEAT,
    CUE_DOT,
    CUE_TALLY,
    CUE_SHIFT,
    CUE_TURN,
    CUE_SWAP,
    CUE_THUD,
    CUE_LINES,
    CUE_CHECKPOINT,
    /* Held sounds last for as long as every step adds them. */
    CUE_THRUST,
    CUE_SIREN,
    CUE_WARBLE,
    CUE_DRONE,
    CUE_ENGINE,
    CUE_SKID,
    CUE_RUMBLE,
    CUE_COUNT,
    CUE_FIRST_HELD = CUE_THRUST
} CueId;

enum { VOLUME_MAX = 10, VOLUME_DEFAULT = 5 };
enum { CUES_MAX = 24, SEMITONE = 16, CUE_CENTRED = INT32_MIN };

typedef struct Cue {
    CueId id;
    Fixed x;       /* Where on the field it happened, or CUE_CENTRED. */
    int32_t pitch; /* Above the sound's own, in 1/SEMITONE of a semitone. */
    Fixed softer;  /* 0 is the sound's own level and FIXED_ONE is silence. */
} Cue;

typedef struct Cues {
    Fixed field_width; /* Turns a cue's x into a stereo position. */
    bool hush;         /* Ends every sound of earlier steps, tunes included. */
    int32_t count;
    Cue list[CUES_MAX];
} Cues;

static inline void cues_put(Cues *cues, Cue cue) {
    if (cues->count < CUES_MAX)
        cues->list[cues->count++] = cue;
}
static inline void cues_add(Cues *cues, CueId id) {
    cues_put(cues, (Cue){.id = id, .x = CUE_CENTRED});
}
static inline void cues_add_at(Cues *cues, CueId id, Fixed x, int32_t semitones) {
    cues_put(cues, (Cue){.id = id, .x = x, .pitch = semitones * SEMITONE});
}
