#include "games/missiles/bot.h"

enum { ON_MARK = FIXED(3) };

bool missiles_meets_blast(const Missiles *game, const Flight *course, bool smart,
                          const Blast *blast) {
    Vec velocity = missiles_flight_velocity(course), gap = vec_sub(blast->at, course->at);
    int32_t ticks =
        int_max((int32_t)(vec_dot(gap, velocity) / (vec_dot(velocity, velocity) + 1)), 0);
    if (ticks > missiles_flight_ticks_left(course) ||
        (smart && blast->age + ticks > 2 * SMART_BOMB_EARLY_TICKS))
        return false;
    Vec miss = vec_sub(gap, vec(velocity.x * ticks, velocity.y * ticks));
    return vec_within(miss, missiles_blast_radius(game, blast, blast->age + ticks));
}

int32_t missiles_ticks_to_aim(const Missiles *game, int32_t seat, Vec mark) {
    Vec gap = vec_sub(mark, game->crosshairs[seat].at);
    return int_max(int_abs(gap.x), int_abs(gap.y)) / aim_speed(game, AIM_RAMP_TICKS) +
           AIM_RAMP_TICKS / 2;
}

/* Letting go for a tick drops the crosshair to its slowest speed, so it cannot overshoot. */
static Buttons steer(const Missiles *game, Fixed gap, int32_t held_ticks, Buttons negative,
                     Buttons positive) {
    if (int_abs(gap) <= int_max(ON_MARK, aim_speed(game, int_abs(held_ticks)) - ON_MARK))
        return 0;
    return gap < 0 ? negative : positive;
}

bool missiles_steer_bot(const Missiles *game, const Bot *bot, Buttons *held) {
    const Mind *mind = (const Mind *)bot->memory;
    const Crosshair *crosshair = &game->crosshairs[bot->player];
    Vec gap = vec_sub(mind->mark, crosshair->at);
    *held = steer(game, gap.x, crosshair->held_ticks[0], BUTTON_LEFT, BUTTON_RIGHT) |
            steer(game, gap.y, crosshair->held_ticks[1], BUTTON_UP, BUTTON_DOWN);
    return !*held && vec_within(gap, 2 * ON_MARK) && game->ticks >= mind->launch_tick;
}
