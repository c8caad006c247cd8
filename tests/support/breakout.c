#include "tests/support/breakout.h"

Setup chisel_setup(BreakoutMode mode, Difficulty difficulty, uint64_t seed) {
    Setup setup = game_default_setup(&breakout_game, seed);
    setup.mode = mode;
    setup.difficulty = difficulty;
    return setup;
}

void chisel_open(Setup setup) {
    play_start(&breakout_game, setup);
}

void chisel_start(Setup setup, const char *rows) {
    chisel_open(setup);
    if (rows)
        breakout_wall_load(pit, rows);
    play_hold(BUTTON_FIRE, BUTTON_FIRE, READY_TICKS);
    assert_int_equal(pit->phase, BREAKOUT_PLAYING);
    if (breakout_is_dig(game)) {
        pit->rally.nets = 0;
        pit->rally.bat_hits = 3;
    }
    play_idle(1);
}

void chisel_start_level(int32_t level) {
    chisel_open(chisel_setup(BREAKOUT_CAMPAIGN, DIFFICULTY_NORMAL, 1));
    breakout_level_enter(game, pit, level - 1);
    chisel_wait_for(BREAKOUT_PLAYING);
}

void chisel_step(Buttons buttons) {
    play_idle(game->stop.ticks);
    play_hold(buttons, 0, 1);
}

void chisel_hover(Buttons buttons, int steps) {
    for (int step = 0; step < steps; step++) {
        chisel_put_ball(vec(pit->shape.left + FIXED(30), FIXED(660)), 42, -1);
        chisel_step(buttons);
    }
}

void chisel_put_ball(Vec at, int32_t slant, int32_t dy) {
    if (pit->phase == BREAKOUT_SERVING)
        pit->phase = BREAKOUT_PLAYING;
    *ball = (BreakoutBall){.at = at, .slant = int_abs(slant), .dx = int_sign(slant), .dy = dy};
}

void chisel_hit_bat(Fixed offset) {
    chisel_put_ball(vec(bat->paddle.at + offset, pit_rest_y(pit)), -30, 1);
    chisel_step(0);
}

void chisel_hit_brick(int32_t x, int32_t y) {
    Box area = pit_brick_box(pit, cell_at(x, y));
    chisel_put_ball(vec(box_centre(area).x, area.y + area.h + pit->shape.radius + 1), 10, -1);
    chisel_step(0);
}

void chisel_lose_balls(void) {
    Pit *playing = &game->pits[game->turn];
    playing->phase = BREAKOUT_PLAYING;
    playing->rally.ball_count = 1;
    playing->rally.nets = 0;
    playing->rally.balls[0] =
        (BreakoutBall){{pit->shape.left + FIXED(12), BREAKOUT_BAT_TOP - 1}, 10, 1, 1};
    chisel_step(0);
}

void chisel_wait_for(BreakoutPhase phase) {
    for (int step = 0; game->pits[game->turn].phase != phase; step++) {
        assert_true(step < 30 * TICKS_PER_SECOND);
        play_idle(1);
    }
}

void chisel_clear_level(void) {
    int32_t ticks = pit->ticks, lost = pit->lost_here;
    breakout_wall_load(pit, ONE_BRICK);
    pit->ticks = ticks;
    pit->lost_here = lost;
    chisel_hit_brick(0, 0);
    chisel_wait_for(BREAKOUT_CLEARED);
}

void chisel_beat_guardian(void) {
    while (pit->phase != BREAKOUT_LAST_BRICK) {
        breakout_guardian_hit(game, pit, 0, pit->guardian.parts[0].at, 100, &(Cues){0});
        chisel_hover(0, 1);
    }
    chisel_wait_for(BREAKOUT_CLEARED);
}
