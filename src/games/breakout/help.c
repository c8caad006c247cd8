/* Help with the last bricks of a level, and with any that hold out: a rising ball curves towards
 * them, and after a while they crumble by themselves. */
#include "games/breakout/breakout.h"

enum {
    DROUGHT_TICKS = 7 * TICKS_PER_SECOND,
    LAST_BRICKS_CRUMBLE_TICKS = 3 * TICKS_PER_SECOND,
    CRUMBLE_TICKS = 10 * TICKS_PER_SECOND,
    CURVE_DEGREES = 2,
    MOST_CURVED_SLANT = 66,
};

static bool few_are_left(const Pit *pit) {
    return !pit->guarded && pit->standing <= BREAKOUT_LAST_BRICKS;
}

bool breakout_is_helping(const Breakout *game, const Pit *pit) {
    return breakout_is_dig(game) &&
           (few_are_left(pit) || pit->rally.drought_ticks >= DROUGHT_TICKS);
}

static void ball_curve(BreakoutBall *ball, Vec target) {
    Vec gap = vec_sub(target, ball->at);
    if (ball->held_ticks || ball->dy > 0 || gap.y >= 0)
        return;
    int32_t wanted = angle_between(0, angle_of(-gap.y, gap.x)) * 360 / 65536;
    int32_t slant =
        int_approach(ball->slant * ball->dx,
                     int_clamp(wanted, -MOST_CURVED_SLANT, MOST_CURVED_SLANT), CURVE_DEGREES);
    /* No ball flies straight up, so it steps across that heading. */
    if (int_abs(slant) < BREAKOUT_LEAST_SLANT)
        slant = wanted < 0 ? -BREAKOUT_LEAST_SLANT : BREAKOUT_LEAST_SLANT;
    ball->slant = int_abs(slant);
    ball->dx = int_sign(slant);
}

static void crumble_step(Breakout *game, Pit *pit, Cues *cues) {
    BreakoutRally *rally = &pit->rally;
    if (rally->doom_ticks == 0) {
        /* The highest is the hardest to reach. */
        if (rally->drought_ticks >=
                (few_are_left(pit) ? LAST_BRICKS_CRUMBLE_TICKS : CRUMBLE_TICKS) &&
            breakout_nearest_brick(pit, vec(pit_middle(pit), -BREAKOUT_FIELD), &rally->doomed))
            rally->doom_ticks = CRUMBLE_WARNING_TICKS;
    } else if (!brick_is_breakable(pit_brick(pit, rally->doomed))) {
        rally->doom_ticks = 0;
    } else if (--rally->doom_ticks == 0) {
        int32_t drought = rally->drought_ticks;
        breakout_brick_strike(game, pit, rally->doomed, true, cues);
        rally->drought_ticks = drought; /* They go on falling until the player hits one. */
    }
}

void breakout_help_step(Breakout *game, Pit *pit, Cues *cues) {
    BreakoutRally *rally = &pit->rally;
    rally->drought_ticks++;
    if (!breakout_is_helping(game, pit) && rally->doom_ticks == 0)
        return;
    for (BreakoutBall *ball = rally->balls; ball < rally->balls + rally->ball_count; ball++) {
        Cell cell;
        if (pit->guarded)
            ball_curve(ball, pit->guardian.parts[0].at);
        else if (ball->dy < 0 && breakout_nearest_brick(pit, ball->at, &cell))
            ball_curve(ball, pit_brick_centre(pit, cell));
    }
    if (!pit->guarded)
        crumble_step(game, pit, cues);
}
