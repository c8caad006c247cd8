#include "games/breakout/breakout.h"

enum { BAT_SPEED = BREAKOUT_SPEED(120), POINTER_SPEED = BREAKOUT_SPEED(300), RAMP_TICKS = 5 };
static const int32_t WIDTH_PERCENT[DIFFICULTY_COUNT] = {18, 14, 11};

Fixed breakout_bat_width(const Breakout *game, int32_t bat) {
    Fixed width = BREAKOUT_WIDTH / 100 * WIDTH_PERCENT[game->difficulty];
    if (game->rally.broke_through)
        return width / 2;
    if (game->bats[bat].power == POWER_WIDE)
        return width * 3 / 2;
    return game->bats[bat].power == POWER_NARROW ? width * 7 / 10 : width;
}

Box breakout_bat_box(const Breakout *game, int32_t bat) {
    Fixed width = breakout_bat_width(game, bat);
    return box(game->bats[bat].paddle.at - width / 2, BREAKOUT_BAT_TOP, width, BREAKOUT_BAT_HEIGHT);
}

PaddleRules breakout_bat_rules(const Breakout *game, int32_t bat) {
    Fixed width = breakout_bat_width(game, bat);
    return (PaddleRules){.low = BREAKOUT_LEFT + width / 2,
                         .high = BREAKOUT_RIGHT - width / 2,
                         .top_speed = BAT_SPEED,
                         .pointer_speed = POINTER_SPEED,
                         .ramp_ticks = RAMP_TICKS,
                         .stroke = width / 2};
}

void breakout_bats_settle(Breakout *game) {
    for (int i = 0; i < game->bat_count; i++) {
        PaddleRules rules = breakout_bat_rules(game, i);
        game->bats[i].paddle.at = int_clamp(game->bats[i].paddle.at, rules.low, rules.high);
    }
    for (int i = 0; i < game->rally.ball_count; i++) {
        BreakoutBall *ball = &game->rally.balls[i];
        if (ball->held_ticks == 0)
            continue;
        Fixed reach = breakout_bat_width(game, ball->holder) / 2;
        Fixed x = game->bats[ball->holder].paddle.at + int_clamp(ball->held_offset, -reach, reach);
        ball->at.x =
            int_clamp(x, BREAKOUT_LEFT + BREAKOUT_RADIUS, BREAKOUT_RIGHT - BREAKOUT_RADIUS);
    }
}

void breakout_bats_move(Breakout *game, const Pad pads[SEATS]) {
    for (int i = 0; i < game->bat_count; i++) {
        BreakoutBat *bat = &game->bats[i];
        const Pad *pad = &pads[breakout_player_of(game, i)];
        PaddleRules rules = breakout_bat_rules(game, i);
        if (pad->held & BUTTON_ALT) {
            rules.top_speed /= 2;
            rules.pointer_speed /= 2;
            rules.stroke /= 2;
        }
        Fixed before = bat->paddle.at;
        paddle_move(&bat->paddle, &rules, pad);
        if (bat->paddle.at != before)
            bat->last_direction = int_sign(bat->paddle.at - before);
        bat->struck_ticks = int_max(bat->struck_ticks - 1, 0);
    }
}
