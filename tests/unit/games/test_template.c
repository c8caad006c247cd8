#include "games/template/catch.h"
#include "tests/support/play.h"

extern const Game template_game;

static Setup setup_on(Difficulty difficulty) {
    Setup setup = game_default_setup(&template_game, 1);
    setup.difficulty = difficulty;
    return setup;
}

static void catch_stars(Catch *game, int count) {
    for (count += cued(&TEMPLATE_SOUNDS.star)->count; cued(&TEMPLATE_SOUNDS.star)->count < count;) {
        assert_false(played.status.over);
        game->baskets[0] = game->star.x;
        play_idle(1);
    }
}

TEST(three_misses_end_the_game) {
    play_start(&template_game, setup_on(DIFFICULTY_NORMAL));
    play_hold(BUTTON_LEFT, 0, 60 * TICKS_PER_SECOND);
    assert_true(played.status.over && !played.status.won);
    assert_int_equal(cued(&STOCK.death)->count, 3);
}

TEST(the_hard_bot_wins_and_each_catch_scores_ten) {
    play_with_bots(&template_game, setup_on(DIFFICULTY_NORMAL), BOT_HARD, 20000);
    assert_true(played.status.over && played.status.won);
    assert_int_equal(played.status.score[0], 10 * NIGHTS * STARS_A_NIGHT);
}

TEST(each_challenge_is_won_by_its_last_star_and_not_before) {
    static const int STARS[] = {5, NIGHTS * STARS_A_NIGHT};
    Setup setup = setup_on(DIFFICULTY_HARD);
    for (int i = 0; i < COUNT_OF(STARS); i++) {
        Catch *game = play_start(&template_game, setup);
        catch_stars(game, STARS[i] - 1);
        assert_false(challenge_is_met(&template_game.challenges[i], &setup, &played.status));
        catch_stars(game, 1);
        assert_true(challenge_is_met(&template_game.challenges[i], &setup, &played.status));
    }
}

TEST(in_a_party_the_nearest_basket_scores) {
    Catch *game = play_start(&template_game, game_party_setup(&template_game, 0, 2, 2, 1));
    game->baskets[1] = game->star.x + FIXED(1);
    catch_stars(game, 1);
    assert_int_equal(played.status.score[0], 10);
    assert_int_equal(played.status.score[1], 0);
}
