/* Capsules, the powers that they give, and laser bolts. */
#include "games/breakout/breakout.h"

enum {
    CAPSULE_POINTS = 100,
    BOLT_SPEED = BREAKOUT_SPEED(150), /* Less than a brick's height, so no brick is skipped. */
    RELOAD_TICKS = 20,
    FAN_DEGREES = 20,
    RESCUE_BRICKS = 3,
    RESCUE_TICKS = 900,
    TOTAL_WEIGHT = 20,
};
static const int32_t BRICKS_A_CAPSULE[DIFFICULTY_COUNT] = {7, 7, 10};
static const int32_t WEIGHTS[POWER_COUNT] = {
    [POWER_WIDE] = 4,  [POWER_SLOW] = 3,   [POWER_CATCH] = 3,  [POWER_TRIPLE] = 3,
    [POWER_LASER] = 2, [POWER_PIERCE] = 2, [POWER_NARROW] = 2, [POWER_EXTRA_BALL] = 1,
};

static bool capsule_drop(Breakout *game, Vec at, BreakoutPower power) {
    BreakoutRally *rally = &game->rally;
    if (game->phase != BREAKOUT_PLAYING || rally->capsule_count == BREAKOUT_MAX_CAPSULES)
        return false;
    rally->capsules[rally->capsule_count++] = (BreakoutCapsule){at, power};
    return true;
}

static BreakoutPower power_choose(Random *rng) {
    BreakoutPower power = POWER_NONE;
    for (int32_t lot = random_range(rng, 1, TOTAL_WEIGHT); lot > 0; lot -= WEIGHTS[power])
        power++;
    return power;
}

void breakout_capsule_maybe_drop(Breakout *game, Vec at) {
    if (!random_one_in(&game->rng, BRICKS_A_CAPSULE[game->difficulty]))
        return;
    BreakoutPower power = power_choose(&game->rng);
    while (power == POWER_NARROW && game->difficulty == DIFFICULTY_EASY)
        power = power_choose(&game->rng);
    capsule_drop(game, at, power);
}

static void ball_fork(BreakoutRally *rally, const BreakoutBall *parent, int32_t turn) {
    if (rally->ball_count == BREAKOUT_MAX_BALLS)
        return;
    /* Where the fan would be too flat, it opens the other way. */
    int32_t slant = parent->slant + turn;
    if (slant > BREAKOUT_MOST_SLANT)
        slant = parent->slant - 2 * turn;
    rally->balls[rally->ball_count++] = (BreakoutBall){
        .at = parent->at,
        .slant = int_max(int_abs(slant), BREAKOUT_LEAST_SLANT),
        .dx = slant < 0 ? -parent->dx : parent->dx,
        .dy = parent->dy,
    };
}

static void power_apply(Breakout *game, BreakoutBat *bat, BreakoutPower power) {
    BreakoutRally *rally = &game->rally;
    switch (power) {
    case POWER_SLOW:
        rally->gear = rally->bat_hits = rally->broken = 0;
        break;
    case POWER_TRIPLE:
        for (int i = 0, parents = rally->ball_count; i < parents; i++) {
            ball_fork(rally, &rally->balls[i], FAN_DEGREES);
            ball_fork(rally, &rally->balls[i], -FAN_DEGREES);
        }
        break;
    case POWER_PIERCE:
        rally->pierce_ticks = BREAKOUT_PIERCE_TICKS;
        break;
    case POWER_EXTRA_BALL:
        game->boards[game->turn].balls++;
        break;
    default:
        bat->power = power;
        bat->power_ticks = BREAKOUT_POWER_TICKS;
    }
}

static bool capsule_catch(Breakout *game, BreakoutCapsule capsule, Cues *cues) {
    Box area = box_around(capsule.at, BREAKOUT_CAPSULE_WIDTH, BREAKOUT_CAPSULE_HEIGHT);
    for (int i = 0; i < game->bat_count; i++) {
        if (!box_overlaps(area, breakout_bat_box(game, i)))
            continue;
        power_apply(game, &game->bats[i], capsule.power);
        game->bats[i].struck_ticks = glint_strike(game->bats[i].struck_ticks);
        breakout_score(game, CAPSULE_POINTS, cues);
        effects_award(&game->effects, vec(capsule.at.x, BREAKOUT_BAT_TOP - FIXED(24)),
                      CAPSULE_POINTS, FIXED(15), INK_WHITE);
        const Sound *cue = capsule.power == POWER_NARROW ? &STOCK.power_down : &STOCK.pickup;
        cues_add_at(cues, capsule.power == POWER_EXTRA_BALL ? &STOCK.extra_life : cue, capsule.at.x,
                    0);
        return true;
    }
    return false;
}

static void capsules_fall(Breakout *game, Cues *cues) {
    BreakoutRally *rally = &game->rally;
    int32_t kept = 0;
    for (int i = 0; i < rally->capsule_count; i++) {
        BreakoutCapsule capsule = rally->capsules[i];
        capsule.at.y += BREAKOUT_CAPSULE_SPEED;
        if (!capsule_catch(game, capsule, cues) &&
            capsule.at.y < BREAKOUT_FIELD + BREAKOUT_CAPSULE_HEIGHT)
            rally->capsules[kept++] = capsule;
    }
    rally->capsule_count = kept;
}

static void bolts_fly(Breakout *game, Cues *cues) {
    BreakoutRally *rally = &game->rally;
    int32_t kept = 0;
    for (int i = 0; i < rally->bolt_count; i++) {
        Vec tip = vec(rally->bolts[i].x, rally->bolts[i].y - BOLT_SPEED);
        Cell cell = breakout_cell_near(tip);
        if (box_contains(breakout_brick_box(cell), tip) &&
            brick_is_solid(game->boards[game->turn].bricks[cell.y][cell.x]))
            breakout_brick_strike(game, cell, false, cues);
        else if (tip.y > BREAKOUT_TOP)
            rally->bolts[kept++] = tip;
    }
    rally->bolt_count = kept;
}

static void bat_power_step(Breakout *game, int32_t index, const Pad *pad, Cues *cues) {
    BreakoutRally *rally = &game->rally;
    BreakoutBat *bat = &game->bats[index];
    if (bat->power_ticks > 0 && --bat->power_ticks == 0) {
        bat->power = POWER_NONE;
        cues_add_at(cues, &STOCK.swap, bat->paddle.at, 0);
    }
    bat->reload_ticks = int_max(bat->reload_ticks - 1, 0);
    if (bat->power != POWER_LASER || bat->reload_ticks > 0 || !(pad->held & BUTTON_FIRE))
        return;
    bat->reload_ticks = RELOAD_TICKS;
    Fixed reach = breakout_bat_width(game, index) / 2 - BREAKOUT_GUN_INSET;
    for (int side = -1; side <= 1 && rally->bolt_count < BREAKOUT_MAX_BOLTS; side += 2)
        rally->bolts[rally->bolt_count++] = vec(bat->paddle.at + side * reach, BREAKOUT_BAT_TOP);
    cues_add_at(cues, &STOCK.fire, bat->paddle.at, 0);
}

/* The last few bricks can take minutes to hit with the ball. */
static void rescue_offer(Breakout *game) {
    game->rally.drought_ticks++;
    if (game->mode == BREAKOUT_CAMPAIGN && game->boards[game->turn].standing <= RESCUE_BRICKS &&
        game->rally.drought_ticks >= RESCUE_TICKS &&
        capsule_drop(game, vec(BREAKOUT_FIELD / 2, BREAKOUT_GRID_TOP), POWER_LASER))
        game->rally.drought_ticks = 0;
}

void breakout_powers_step(Breakout *game, const Pad pads[SEATS], Cues *cues) {
    game->rally.pierce_ticks = int_max(game->rally.pierce_ticks - 1, 0);
    for (int i = 0; i < game->bat_count; i++)
        bat_power_step(game, i, &pads[breakout_player_of(game, i)], cues);
    bolts_fly(game, cues);
    capsules_fall(game, cues);
    rescue_offer(game);
}
