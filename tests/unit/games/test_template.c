#include "tests/support/play.h"

extern const Game template_game;

TEST(three_misses_end_the_game) {
    play_start(&template_game, game_default_setup(&template_game, 1));
    play_hold(BUTTON_LEFT, 0, 60 * TICKS_PER_SECOND);
    assert_true(played.status.over);
    assert_int_equal(cued(&STOCK.death)->count, 3);
}

TEST(each_catch_scores_ten) {
    play_with_bots(&template_game, game_default_setup(&template_game, 1), BOT_HARD, 1000);
    assert_true(cued(&STOCK.pickup)->count > 3);
    assert_int_equal(played.status.score[0], 10 * cued(&STOCK.pickup)->count);
}
