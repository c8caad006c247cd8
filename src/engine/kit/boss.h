/* A boss's health, phases and timing. Its patterns are data; the game moves it, draws its body and
 * makes its shots. Each phase loops through its moves, and each move warns, acts, then rests.
 *
 *     static const BossPlan FOREMAN = {"THE FOREMAN", INK_RED, {
 *         {.health = 60, .moves = {
 *             {ACT_SHOOT, .beats = 3, .beat_ticks = 20, .rest_ticks = 60,
 *              .fan = {5, DEGREES(15), FIXED(3), .aimed = true}},
 *             {ACT_CHARGE, .beats = 1, .beat_ticks = 50, .rest_ticks = 120, .opens = true}}},
 *         {.health = 90, .armoured = true, .moves = {...}}}};
 *
 *     BossEvent event = boss_step(&game->boss, &FOREMAN);
 *     const BossMove *move = boss_move(&game->boss, &FOREMAN);
 *     if (event == BOSS_WARNS)
 *         game->aim = angle_to_player(game);      (so that the warning shows where it will strike)
 *     for (int32_t i = 0; event == BOSS_STRIKES && i < move->fan.count; i++)
 *         shot_add(game, fan_velocity(move->fan, i, game->boss.beat, game->aim));
 *
 * boss_draw.h has its meter, its warnings and its death. */
#pragma once

#include "engine/draw/color.h"
#include "engine/maths/geometry.h"

enum {
    BOSS_MAX_PHASES = 4,
    BOSS_MAX_MOVES = 8,
    BOSS_LEAST_WARNING_TICKS = TICKS_PER_SECOND / 2,
    BOSS_ARRIVAL_TICKS = 150,
    BOSS_CHANGE_TICKS = 75,
    BOSS_DEATH_TICKS = 150,
    BOSS_WEAK_FACTOR = 3,
};

/* Shots that leave together, side by side. */
typedef struct Fan {
    int32_t count;
    Angle apart; /* 0 spaces them all the way round. */
    Fixed speed;
    bool aimed;    /* Its middle is the aim, plus the heading. */
    Angle heading; /* DEGREES(90) is down. */
    int32_t turn;  /* Added with each beat, for a sweep or a spiral: DEGREES(7) or -DEGREES(7). */
} Fan;

typedef struct BossMove {
    int32_t action;            /* The game's own number for what it does. */
    int32_t warning_ticks;     /* Raised to BOSS_LEAST_WARNING_TICKS. */
    int32_t beats, beat_ticks; /* It strikes so many times, so far apart. 0 beats end the list. */
    int32_t rest_ticks;
    bool opens; /* The weak point is open during its rest. */
    Fan fan;
} BossMove;

typedef struct BossPhase {
    int32_t health;   /* 0 ends the list. */
    bool armoured;    /* Only the open weak point takes damage. */
    bool always_open; /* The weak point never closes. */
    BossMove moves[BOSS_MAX_MOVES];
} BossPhase;

typedef struct BossPlan {
    const char *name;
    Color ink;
    BossPhase phases[BOSS_MAX_PHASES];
} BossPlan;

typedef enum BossStage {
    BOSS_ABSENT, /* As a zeroed one is, and one that has died. */
    BOSS_ARRIVING,
    BOSS_WARNING,
    BOSS_ACTING,
    BOSS_RESTING,
    BOSS_CHANGING, /* Between two phases. */
    BOSS_DYING,
} BossStage;

typedef struct Boss {
    BossStage stage;
    int32_t ticks, stage_ticks; /* How long it has been in the stage, and will be in all. */
    int32_t phase, move, beat;  /* Each counts from 0. */
    int32_t health;             /* What is left of this phase. */
    int32_t percent;
    int32_t glint_ticks;
    Fixed meter_before; /* Trails behind boss_health_share. */
} Boss;

typedef enum BossEvent { BOSS_WAITS, BOSS_WARNS, BOSS_STRIKES, BOSS_GONE } BossEvent;
typedef enum BossHurt {
    BOSS_UNHURT, /* Armour, or it is arriving, changing or dying. */
    BOSS_HURT,
    BOSS_HURT_BADLY, /* At the open weak point. */
    BOSS_PHASE_BROKEN,
    BOSS_KILLED, /* BOSS_GONE follows when its death has played. */
} BossHurt;

/* `percent` scales its health, for the difficulty and the number of players. */
void boss_start(Boss *boss, const BossPlan *plan, int32_t percent);
BossEvent boss_step(Boss *boss, const BossPlan *plan);
/* A hit on the open weak point counts BOSS_WEAK_FACTOR times. No hit carries into the next phase.
 */
BossHurt boss_hit(Boss *boss, const BossPlan *plan, int32_t damage, bool on_weak_point);

const BossMove *boss_move(const Boss *boss, const BossPlan *plan);
/* Tells whether it can hurt and be hurt. */
bool boss_fights(const Boss *boss);
bool boss_is_open(const Boss *boss, const BossPlan *plan);
/* Returns how far through its stage it is, 0 to FIXED_ONE: to fly in, wind up or charge by. */
Fixed boss_progress(const Boss *boss);
/* Return a share of the health of all phases: what is left, and what follows some phase. */
Fixed boss_health_share(const Boss *boss, const BossPlan *plan);
Fixed boss_share_after(const BossPlan *plan, int32_t phase);

/* Returns the velocity of one of a fan's shots. Any enemy can fire one. */
Vec fan_velocity(Fan fan, int32_t index, int32_t beat, Angle aim);
