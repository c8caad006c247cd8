/* What makes a hit felt: sparks, debris, smoke, flashes, shock rings, floating scores and trails.
 *
 * Keep an Effects in the game's state, zeroed at the start and listed in `decorations`. It has its
 * own random numbers, so it never changes play. Call effects_step once a step, effects_draw last.
 *
 *     effects_explode(&game->effects, rock->at, rock->radius, RGB(0xb08868));
 *     effects_award(&game->effects, rock->at, 100, FIXED(14), INK_YELLOW);
 *     effects_stop_picture(&game->effects, 3);
 *
 * Sizes are in the field's units; the advice here is for a field 600 high. Reduced effects leaves
 * only rings and floating text. See also scars.h, for marks that stay, and hit_stop.h. */
#pragma once

#include "engine/draw/scene.h"
#include "engine/maths/random.h"

enum {
    EFFECTS_MAX_PARTICLES = 256,
    EFFECTS_MAX_FLASHES = 10,
    EFFECTS_MAX_RINGS = 10,
    EFFECTS_MAX_AWARDS = 10,
    AWARD_MAX_CHARS = 20,
    TRAIL_TICKS = 6
};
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

typedef enum ParticleKind {
    PARTICLE_MIXED,  /* Sparks and debris, and a small flash if there are 8 or more. */
    PARTICLE_SPARK,  /* A streak that cools from white. Size 2 to 3. */
    PARTICLE_DEBRIS, /* A chip that tumbles, with a light and a dark face. Size 4 to 10. */
    PARTICLE_SMOKE,  /* A puff that swells and thins: dust and spray too. Size 10 to 30. */
    PARTICLE_EMBER,  /* A mote with a glow: pollen, magic, exhaust. Size 2 to 4. */
} ParticleKind;

typedef struct Particle {
    Vec at, velocity;
    Fixed size, gravity;
    Color color;
    int16_t ticks_left, ticks;
    uint16_t kind;
    Angle turn; /* Sets where its tumbling starts, and how fast that is. */
} Particle;

/* A flash or a ring. */
typedef struct Pulse {
    Vec at;
    Fixed radius;
    Color color;
    int32_t ticks_left;
} Pulse;

typedef struct Award {
    Vec at;
    Fixed size;
    Color color;
    int32_t points, ticks_left;
    char text[AWARD_MAX_CHARS];
} Award;

typedef struct Effects {
    Random rng;
    int32_t particle_count;
    int32_t stop_ticks, stop_rest_ticks;
    int32_t slowness; /* Of the latest step. */
    Particle particles[EFFECTS_MAX_PARTICLES];
    Pulse flashes[EFFECTS_MAX_FLASHES], rings[EFFECTS_MAX_RINGS];
    Award awards[EFFECTS_MAX_AWARDS];
} Effects;

typedef struct Burst {
    Vec at;
    Vec drift;     /* Added to every particle's velocity, in units a tick. */
    Fixed speed;   /* The fastest particle's own. It travels about 20 times this. */
    Fixed size;    /* How wide a particle is. */
    Fixed gravity; /* Units a tick, each tick. Below 0, it rises. */
    Color color;
    int32_t count; /* 6 to 24 for something that breaks. */
    ParticleKind kind;
    Angle heading, spread; /* Within `spread` each side of a heading; 0 for all round. */
    int32_t ticks;         /* The longest life; 0 for 40. The shortest is half of it. */
} Burst;

/* A whole explosion for a thing of some radius and colour: flash, ring, sparks, debris, smoke. */
void effects_explode(Effects *effects, Vec at, Fixed radius, Color color);
/* A blow that breaks nothing: a small flash, and sparks along a heading. Radius 8 to 16. */
void effects_strike(Effects *effects, Vec at, Angle heading, Fixed radius, Color color);
/* Something good is taken: a ring and rising motes. */
void effects_sparkle(Effects *effects, Vec at, Fixed radius, Color color);

/* The parts of those. When there is no room, new particles are left out. */
void effects_burst(Effects *effects, Burst burst);
/* Light for a sixth of a second, which costs its area: keep the radius under 60. It is left out if
 * that place has flashed within FLASH_GAP_TICKS, so call it as often as you like. */
void effects_flash(Effects *effects, Vec at, Fixed radius, Color color);
/* A shock ring that spreads to a radius in a third of a second. It costs only its track. */
void effects_ring(Effects *effects, Vec at, Fixed radius, Color color);

/* Float a number or a word upwards for 45 ticks. They stay on the field and step aside from each
 * other; points of one colour that come close together in place and time are added up. */
void effects_award(Effects *effects, Vec at, int32_t points, Fixed size, Color color);
void effects_word(Effects *effects, Vec at, const char *word, Fixed size, Color color);
/* For a narrow place: an award that takes in every number that is still floating. */
void effects_total(Effects *effects, Vec at, int32_t points, Fixed size, Color color);
/* Removes a word that is no longer true. */
void effects_withdraw(Effects *effects, const char *word);

/* Hit-stop that changes no outcome and no clock: the picture stands still for 2 to 5 ticks while
 * the rules run on. A second one within FLASH_GAP_TICKS is left out. It needs this in `status`:
 *     status->picture_stopped = effects_picture_stopped(&game->effects); */
void effects_stop_picture(Effects *effects, int32_t ticks);
static inline bool effects_picture_stopped(const Effects *effects) {
    return effects->stop_ticks > 0;
}

void effects_step(Effects *effects);
/* In its place, for slow motion: `slowness` calls, on ticks that count up, make one step. */
void effects_step_slowly(Effects *effects, int32_t slowness, int32_t tick);
/* Removes everything, for a change of scene. */
void effects_clear(Effects *effects);
void effects_draw(const Effects *effects, Scene *scene);

/* Where a fast thing has just been, newest first. Zero it when the thing jumps. */
typedef struct Trail {
    Vec points[TRAIL_TICKS];
    int32_t count;
} Trail;

void trail_add(Trail *trail, Vec at);
/* Draws a tail that narrows from `size` and fades. */
void trail_draw(const Trail *trail, Scene *scene, Fixed size, Color ink);
