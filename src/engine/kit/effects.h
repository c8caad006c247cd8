/* Decoration that every game shares: particles, floating numbers and trails. Effects have their
 * own random numbers, so they never change play. Keep them in the game's state, zeroed at the
 * start; call effects_step once a step and effects_draw last. */
#pragma once

#include "engine/draw/scene.h"
#include "engine/maths/random.h"

enum { EFFECTS_MAX_PARTICLES = 192, EFFECTS_MAX_AWARDS = 8, TRAIL_TICKS = 6 };
/* How long a struck object stays bright. */
enum { STRUCK_TICKS = 4 };
/* Nothing may light up more often than once in this time, which is three times a second. */
enum { FLASH_GAP_TICKS = TICKS_PER_SECOND / 3 };

/* For an object that can be struck again and again. It keeps some ticks, and counts them down to
 * 0. A blow that comes too soon after the last does not show. */
static inline int32_t glint_strike(int32_t ticks) {
    return ticks > 0 ? ticks : FLASH_GAP_TICKS;
}
static inline bool glint_shows(int32_t ticks) {
    return ticks > FLASH_GAP_TICKS - STRUCK_TICKS;
}

typedef struct Particle {
    Vec at, velocity;
    Fixed size, gravity;
    Color color;
    int16_t ticks_left, ticks;
} Particle;

typedef struct Award {
    Vec at;
    Fixed size;
    Color color;
    int32_t points, ticks_left;
} Award;

typedef struct Effects {
    Random rng;
    int32_t particle_count;
    Particle particles[EFFECTS_MAX_PARTICLES];
    Award awards[EFFECTS_MAX_AWARDS];
} Effects;

typedef struct Burst {
    Vec at;
    Vec drift;     /* Added to every particle's velocity, in units a tick. */
    Fixed speed;   /* The fastest particle's own, in any direction. */
    Fixed size;    /* The side of a particle. */
    Fixed gravity; /* Units a tick, each tick. */
    Color color;
    int32_t count; /* 6 to 24 for something that breaks. */
} Burst;

/* Throws particles that fade in 20 to 40 ticks. */
void effects_burst(Effects *effects, Burst burst);
/* Floats a number upwards for 45 ticks. */
void effects_award(Effects *effects, Vec at, int32_t points, Fixed size, Color color);
void effects_step(Effects *effects);
/* In its place, for slow motion: `slowness` calls, on ticks that count up, make one step. */
void effects_step_slowly(Effects *effects, int32_t slowness, int32_t tick);
void effects_draw(const Effects *effects, Scene *scene);

/* Where a fast thing has just been, newest first. Zero it when the thing jumps. */
typedef struct Trail {
    Vec points[TRAIL_TICKS];
    int32_t count;
} Trail;

void trail_add(Trail *trail, Vec at);
/* Draws squares that shrink from `size` and fade. */
void trail_draw(const Trail *trail, Scene *scene, Fixed size, Color ink);
