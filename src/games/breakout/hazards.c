/* What can hurt a bat, and the creatures that wander through a pit. */
#include "games/breakout/breakout.h"

enum {
    POOL_TICKS = 170,
    BEAM_TICKS = 26,
    PARRY_POINTS = 200,
    CRITTER_TICKS = 9 * TICKS_PER_SECOND,
    CRITTER_SPEED = FIXED(2),
    CRITTER_RADIUS = FIXED(32),
    CRITTER_POINTS = 300,
    CRITTER_GEMS = 4,
};

void breakout_hazard_add(Pit *pit, Hazard hazard) {
    for (Hazard *slot = pit->rally.hazards; slot < pit->rally.hazards + BREAKOUT_MAX_HAZARDS;
         slot++) {
        if (slot->kind == HAZARD_NONE && pit->phase == BREAKOUT_PLAYING) {
            *slot = hazard;
            return;
        }
    }
}

Box breakout_hazard_box(const Hazard *hazard) {
    if (hazard->kind == HAZARD_BEAM)
        return box(hazard->at.x - FIXED(18), hazard->at.y, FIXED(36),
                   BREAKOUT_BAT_TOP + BREAKOUT_BAT_HEIGHT - hazard->at.y);
    return box_around(hazard->at, hazard->kind == HAZARD_POOL ? FIXED(70) : FIXED(16), FIXED(20));
}

/* Returns whether a bat has put an end to it. */
static bool hazard_meet_bats(Breakout *game, Pit *pit, const Hazard *hazard, Cues *cues) {
    bool flies = hazard->kind != HAZARD_POOL && hazard->kind != HAZARD_BEAM;
    for (int i = 0; i < pit->bat_count; i++) {
        if (pit->bats[i].shattered_ticks ||
            !box_overlaps(breakout_hazard_box(hazard), breakout_bat_box(game, pit, i)))
            continue;
        if (flies && bat_strikes(&pit->bats[i])) {
            pit->scorer = i;
            breakout_score(game, pit, pit->guarded ? 0 : PARRY_POINTS, cues);
            breakout_gem_drop(game, pit, vec(hazard->at.x, hazard->at.y - FIXED(30)));
            effects_strike(&game->effects, hazard->at, DEGREES(270), FIXED(24), INK_WHITE);
            effects_word(&game->effects, hazard->at, "PARRY", FIXED(15), INK_WHITE);
            cues_add_at(cues, &BREAKOUT_SOUNDS.steel, hazard->at.x, 12);
        } else {
            breakout_bat_hurt(game, pit, i, cues);
        }
        if (hazard->kind != HAZARD_BEAM)
            return true;
    }
    return false;
}

/* Returns whether it lasts. */
static bool hazard_move(Breakout *game, Pit *pit, Hazard *hazard, Cues *cues) {
    Cell cell;
    hazard->ticks++;
    if (hazard->kind == HAZARD_BEAM && hazard->ticks == 1)
        cues_add_at(cues, &BREAKOUT_SOUNDS.beam, hazard->at.x, 0);
    if (hazard->kind == HAZARD_BEAM || hazard->kind == HAZARD_POOL)
        return hazard->ticks < (hazard->kind == HAZARD_BEAM ? BEAM_TICKS : POOL_TICKS);
    if (hazard->kind != HAZARD_ORB)
        hazard->velocity.y += HAZARD_GRAVITY;
    hazard->at = vec_add(hazard->at, hazard->velocity);
    if (hazard->kind == HAZARD_ICICLE && pit_brick_at(pit, hazard->at, &cell) &&
        brick_is_breakable(pit_brick(pit, cell)))
        breakout_brick_strike(game, pit, cell, true, cues);
    if (hazard->at.y < BREAKOUT_BAT_TOP + BREAKOUT_BAT_HEIGHT / 2)
        return hazard->at.x > pit->shape.left && hazard->at.x < pit->shape.right;
    effects_strike(&game->effects, hazard->at, DEGREES(270), FIXED(18),
                   BREAKOUT_MAP.worlds[pit->stratum].ink);
    if (hazard->kind != HAZARD_LAVA)
        return false;
    *hazard = (Hazard){HAZARD_POOL, {hazard->at.x, BREAKOUT_BAT_TOP + BREAKOUT_BAT_HEIGHT / 2}};
    return true;
}

void breakout_hazards_step(Breakout *game, Pit *pit, Cues *cues) {
    for (int i = 0; i < BREAKOUT_MAX_HAZARDS; i++) {
        Hazard *hazard = &pit->rally.hazards[i];
        if (hazard->warning_ticks > 0)
            hazard->warning_ticks--;
        else if (hazard->kind != HAZARD_NONE && (!hazard_move(game, pit, hazard, cues) ||
                                                 hazard_meet_bats(game, pit, hazard, cues)))
            *hazard = (Hazard){0};
    }
}

/* Returns the bat whose ball or bolt has met it, or -1. */
static int32_t critter_hunter(const Pit *pit, const Critter *critter) {
    const BreakoutRally *rally = &pit->rally;
    for (int i = 0; i < rally->ball_count; i++)
        if (vec_within(vec_sub(rally->balls[i].at, critter->at), CRITTER_RADIUS))
            return rally->balls[i].bat;
    for (int i = 0; i < rally->bolt_count; i++)
        if (vec_within(vec_sub(rally->bolts[i].at, critter->at), CRITTER_RADIUS))
            return rally->bolts[i].bat;
    return -1;
}

static void critter_fly(Breakout *game, Pit *pit, Critter *critter, Cues *cues) {
    critter->at.x += critter->way * CRITTER_SPEED;
    critter->at.y += fixed_sin((Angle)(pit->ticks % 120 * DEGREES(3)));
    int32_t hunter = critter_hunter(pit, critter);
    if (hunter >= 0) {
        int32_t points = CRITTER_POINTS * breakout_multiplier(game, pit);
        pit->scorer = hunter;
        breakout_score(game, pit, points, cues);
        for (int gem = 0; gem < CRITTER_GEMS; gem++)
            breakout_gem_drop(game, pit, critter->at);
        effects_explode(&game->effects, critter->at, FIXED(22), INK_YELLOW);
        if (pit->level >= game->furthest)
            effects_award(&game->effects, critter->at, points, FIXED(17), INK_YELLOW);
        cues_add_at(cues, &BREAKOUT_SOUNDS.critter, critter->at.x, 0);
    }
    if (hunter >= 0 || critter->at.x < pit->shape.left || critter->at.x > pit->shape.right)
        *critter = (Critter){0};
}

void breakout_critters_step(Breakout *game, Pit *pit, Cues *cues) {
    if (game->mode != BREAKOUT_CAMPAIGN || pit->guarded)
        return;
    for (int i = 0; i < BREAKOUT_MAX_CRITTERS; i++) {
        Critter *critter = &pit->rally.critters[i];
        if (critter->way) {
            critter_fly(game, pit, critter, cues);
        } else if (pit->ticks % (2 * CRITTER_TICKS) == CRITTER_TICKS * i + CRITTER_TICKS / 3) {
            critter->way = i ? -1 : 1;
            critter->at = vec(i ? pit->shape.right : pit->shape.left,
                              random_range(&game->rng, FIXED(500), FIXED(570)));
        }
    }
}
