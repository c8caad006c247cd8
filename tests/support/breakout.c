#include "tests/support/breakout.h"

static Breakout *current(void) {
    return (Breakout *)played.state;
}

Setup chisel_setup(BreakoutMode mode, Difficulty difficulty, uint64_t seed) {
    static const BreakoutRecord ALL_OPEN = {BREAKOUT_LEVELS};
    return (Setup){seed, .players = 1, .mode = mode, .difficulty = difficulty,
                   .progress = &ALL_OPEN};
}

Breakout *chisel_start(Setup setup, const char *rows) {
    Breakout *game = play_start(&breakout_game, setup);
    if (rows)
        breakout_level_load(&game->boards[0], &(BreakoutLevel){"Test", rows});
    play_hold(BUTTON_FIRE, 0, READY_TICKS);
    assert_int_equal(game->phase, BREAKOUT_PLAYING);
    play_idle(1);
    return game;
}

void chisel_put_ball(Vec at, int32_t slant, int32_t dy) {
    current()->phase = BREAKOUT_PLAYING;
    current()->rally.balls[0] =
        (BreakoutBall){.at = at, .slant = int_abs(slant), .dx = int_sign(slant), .dy = dy};
}

void chisel_hit_bat(Fixed offset) {
    chisel_put_ball(vec(current()->bats[0].paddle.at + offset, BREAKOUT_REST_Y), -30, 1);
    play_idle(1);
}

void chisel_hit_brick(int32_t x, int32_t y) {
    Box area = breakout_brick_box(cell_at(x, y));
    chisel_put_ball(vec(box_centre(area).x, area.y + area.h + BREAKOUT_RADIUS + 1), 10, -1);
    play_idle(1);
}

void chisel_lose_balls(void) {
    current()->rally.ball_count = 1;
    chisel_put_ball(vec(FIXED(20), BREAKOUT_BAT_TOP - 1), 10, 1);
    play_idle(1);
}

void chisel_wait_for(BreakoutPhase phase) {
    for (int step = 0; current()->phase != phase; step++) {
        assert_true(step < 10 * TICKS_PER_SECOND);
        play_idle(1);
    }
}
