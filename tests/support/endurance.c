#include "tests/support/endurance.h"

void assert_difficulties_in_order(const Game *game, int seeds, uint32_t most_steps) {
    uint32_t ticks[DIFFICULTY_COUNT] = {0};
    for (int seed = 0; seed < seeds; seed++) {
        Setup setup = game_default_setup(game, seed);
        for (setup.difficulty = 0; setup.difficulty < DIFFICULTY_COUNT; setup.difficulty++) {
            play_with_bots(game, setup, BOT_CLUMSY, most_steps);
            ticks[setup.difficulty] += played.ticks;
            if (setup.difficulty == DIFFICULTY_EASY)
                assert_between(played.ticks, 120 * TICKS_PER_SECOND, most_steps);
        }
    }
    assert_between(ticks[DIFFICULTY_NORMAL], ticks[DIFFICULTY_HARD] + 1,
                   ticks[DIFFICULTY_EASY] - 1);
}

void assert_idle_games_end(const Game *game, int most_steps) {
    Setup setup = game_default_setup(game, 5);
    for (setup.difficulty = 0; setup.difficulty < DIFFICULTY_COUNT; setup.difficulty++) {
        play_start(game, setup);
        play_idle(most_steps);
        assert_true(played.status.over);
    }
}
