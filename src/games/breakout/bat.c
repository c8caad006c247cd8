/* The bats: their size, their movement and their wounds. */
#include "engine/kit/seats.h"
#include "games/breakout/breakout.h"

enum { RAMP_TICKS = 5, GRACE_TICKS = 60 };
static const int32_t CLASSIC_WIDTH_PERCENT[DIFFICULTY_COUNT] = {18, 14, 11};
static const Fixed WIDTHS[DIFFICULTY_COUNT] = {FIXED(190), FIXED(156), FIXED(136)};
static const int32_t TEAM_PERCENT[SEATS] = {100, 90, 78, 68};

Fixed breakout_bat_width(const Breakout *game, const Pit *pit, int32_t index) {
    const BreakoutBat *bat = &pit->bats[index];
    if (breakout_is_classic(game))
        return BREAKOUT_WIDTH / 100 * CLASSIC_WIDTH_PERCENT[game->difficulty] /
               (pit->rally.broke_through ? 2 : 1);
    Fixed width = game->mode == BREAKOUT_VERSUS
                      ? FIXED(112)
                      : WIDTHS[game->difficulty] / 100 * TEAM_PERCENT[pit->bat_count - 1];
    if (bat->power_ticks[POWER_WIDE])
        width = width * 3 / 2;
    return bat->power_ticks[POWER_NARROW] || bat->cracked_ticks ? width * 7 / 10 : width;
}

Box breakout_bat_box(const Breakout *game, const Pit *pit, int32_t bat) {
    Fixed width = breakout_bat_width(game, pit, bat);
    return box(pit->bats[bat].paddle.at - width / 2, BREAKOUT_BAT_TOP, width, BREAKOUT_BAT_HEIGHT);
}

/* Except in Classic, a bat slides under the walls, so that its middle reaches a corner. */
PaddleRules breakout_bat_rules(const Breakout *game, const Pit *pit, int32_t bat) {
    Fixed width = breakout_bat_width(game, pit, bat);
    Fixed margin = breakout_is_classic(game) ? width / 2 : pit->shape.radius;
    Fixed speed = game->mode == BREAKOUT_CAMPAIGN ? BREAKOUT_SPEED(136) : BREAKOUT_SPEED(120);
    return (PaddleRules){.low = pit->shape.left + margin,
                         .high = pit->shape.right - margin,
                         .top_speed = speed,
                         .pointer_speed = speed * 5 / 2,
                         .ramp_ticks = RAMP_TICKS,
                         .stroke = width / 2};
}

void breakout_bats_settle(const Breakout *game, Pit *pit) {
    for (int i = 0; i < pit->bat_count; i++) {
        PaddleRules rules = breakout_bat_rules(game, pit, i);
        pit->bats[i].paddle.at = int_clamp(pit->bats[i].paddle.at, rules.low, rules.high);
    }
    for (int i = 0; i < pit->rally.ball_count; i++) {
        BreakoutBall *ball = &pit->rally.balls[i];
        if (ball->held_ticks == 0)
            continue;
        Fixed reach = breakout_bat_width(game, pit, ball->bat) / 2;
        Fixed x = pit->bats[ball->bat].paddle.at + int_clamp(ball->held_offset, -reach, reach);
        ball->at.x =
            int_clamp(x, pit->shape.left + pit->shape.radius, pit->shape.right - pit->shape.radius);
    }
}

void breakout_bats_move(const Breakout *game, Pit *pit, const Pad pads[SEATS]) {
    for (int i = 0; i < pit->bat_count; i++) {
        BreakoutBat *bat = &pit->bats[i];
        const Pad *pad = &pads[pit->first_seat + i];
        PaddleRules rules = breakout_bat_rules(game, pit, i);
        if (pad->held & BUTTON_ALT) {
            rules.top_speed /= 2;
            rules.pointer_speed /= 2;
            rules.stroke /= 2;
        }
        Fixed before = bat->paddle.at;
        paddle_move(&bat->paddle, &rules, pad);
        if (bat->paddle.at != before)
            bat->last_direction = int_sign(bat->paddle.at - before);
        bat->struck_ticks -= bat->struck_ticks > 0;
        bat->swing_ticks -= bat->swing_ticks > 0;
        bat->cracked_ticks -= bat->cracked_ticks > 0;
        bat->shattered_ticks -= bat->shattered_ticks > 0;
    }
}

void breakout_bat_hurt(Breakout *game, Pit *pit, int32_t index, Cues *cues) {
    BreakoutBat *bat = &pit->bats[index];
    if (bat->shattered_ticks || bat->cracked_ticks > CRACKED_TICKS - GRACE_TICKS)
        return;
    bool shatters = bat->cracked_ticks && game->difficulty != DIFFICULTY_EASY;
    Vec at = {bat->paddle.at, BREAKOUT_BAT_TOP};
    bat->shattered_ticks = shatters ? SHATTERED_TICKS : 0;
    bat->cracked_ticks = shatters ? 0 : CRACKED_TICKS;
    bat->gems /= 2;
    effects_explode(&game->effects, at, shatters ? FIXED(52) : FIXED(26),
                    seat_ink(pit->first_seat + index));
    effects_word(&game->effects, vec(at.x, at.y - FIXED(40)), shatters ? "SHATTERED" : "CRACKED",
                 FIXED(16), INK_RED);
    cues_add_at(cues, &BREAKOUT_SOUNDS.hurt, at.x, shatters ? -5 : 0);
    breakout_hit_stop(game, 5);
}
