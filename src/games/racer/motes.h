/* Smoke, dust, sparks and splinters, in the world. They never touch play. */
#pragma once

#include "games/racer/track.h"

enum { MAX_MOTES = 56 };

typedef enum MoteKind { MOTE_PUFF, MOTE_SPARK, MOTE_CHIP } MoteKind;

PLAIN_STATE_BEGIN
typedef struct Mote {
    Vec3 at, velocity; /* Metres, and metres a tick. */
    uint32_t rgb;
    uint8_t kind, ticks_left, ticks, centimetres;
} Mote;

typedef struct Motes {
    Random rng;
    int32_t next; /* The oldest, which makes way for a new one. */
    Mote list[MAX_MOTES];
} Motes;
PLAIN_STATE_END

typedef struct Spray {
    MoteKind kind;
    uint32_t rgb;
    int32_t count, centimetres, ticks;
    Fixed speed; /* The most at which they scatter. */
} Spray;

/* `velocity` is in metres a second. */
void racer_motes_add(Motes *motes, Vec3 at, Vec3 velocity, Spray spray);
void racer_motes_step(Motes *motes);
