/* Each challenge is just missed, and then won. */
#include <string.h>

#include "tests/support/pong.h"

static Setup setup;

static Pong *start(PongMode mode, Difficulty difficulty) {
    setup = arena_setup(mode, 1, difficulty);
    return first_rally(setup);
}

static bool won(const char *name) {
    const Challenge *challenge = PONG_CHALLENGES;
    while (challenge->name && strcmp(challenge->name, name) != 0)
        challenge++;
    assert_non_null(challenge->name);
    return challenge_is_met(challenge, &setup, &played.status);
}

TEST(warm_up_takes_three_smashes) {
    Pong *game = start(PONG_RIVALS, DIFFICULTY_EASY);
    for (int smash = 0; smash < 3; smash++) {
        assert_false(won("warm-up"));
        swing(game, 8);
    }
    assert_true(won("warm-up"));
}

TEST(top_of_the_block_takes_the_first_match) {
    Pong *game = start(PONG_RIVALS, DIFFICULTY_EASY);
    concede(game, SIDE_RIGHT, 4);
    assert_false(won("top-of-the-block"));
    concede(game, SIDE_RIGHT, 1);
    assert_true(won("top-of-the-block"));
}

TEST(round_the_bend_takes_a_goal_with_ones_own_spin) {
    Pong *game = start(PONG_RIVALS, DIFFICULTY_EASY);
    for (int attempt = 0; attempt < 3; attempt++) {
        assert_false(won("round-the-bend"));
        Ball *ball = aim_at_goal(game, SIDE_RIGHT, false);
        ball->hitter = attempt == 1;
        ball->curve.y = attempt > 0;
        play_idle(1);
    }
    assert_true(won("round-the-bend"));
}

TEST(long_talk_takes_twenty_hits) {
    Pong *game = start(PONG_RIVALS, DIFFICULTY_EASY);
    for (int hit = 0; hit < 20; hit++) {
        assert_false(won("long-talk"));
        aim_at_bat(game, 0, 1);
        play_idle(1);
    }
    assert_true(won("long-talk"));
}

TEST(gold_digger_takes_eight_goals_in_the_rivals_gold) {
    Pong *game = start(PONG_RIVALS, DIFFICULTY_EASY);
    aim_at_goal(game, SIDE_LEFT, true);
    play_idle(1);
    for (int goal = 0; goal < 8; goal++) {
        assert_false(won("gold-digger"));
        aim_at_goal(game, SIDE_RIGHT, true);
        play_idle(1);
    }
    assert_true(won("gold-digger"));
}

TEST(last_bat_standing_takes_a_win_in_quad) {
    for (Side last_out = SIDE_LEFT; last_out <= SIDE_RIGHT; last_out++) {
        Pong *game = start(PONG_QUAD, DIFFICULTY_NORMAL);
        concede(game, SIDE_TOP, 9);
        concede(game, SIDE_BOTTOM, 9);
        concede(game, last_out, 9);
        assert_int_equal(won("last-bat"), last_out == SIDE_RIGHT);
    }
}

TEST(metronome_takes_five_perfect_smashes_with_nothing_between) {
    Pong *game = start(PONG_RIVALS, DIFFICULTY_NORMAL);
    for (int smash = 0; smash < 10; smash++) {
        assert_false(won("metronome"));
        swing(game, PERFECT_TICKS + (smash == 4));
    }
    assert_true(won("metronome"));
}

TEST(clean_sheet_takes_a_win_with_no_point_lost) {
    Pong *game = start(PONG_RIVALS, DIFFICULTY_NORMAL);
    concede(game, SIDE_LEFT, 1);
    beat_rival(game);
    assert_false(won("clean-sheet"));
    beat_rival(game);
    assert_true(won("clean-sheet"));
}

TEST(champion_takes_all_eight_and_above_zenith_takes_them_on_hard) {
    for (Difficulty level = DIFFICULTY_NORMAL; level <= DIFFICULTY_HARD; level++) {
        Pong *game = start(PONG_RIVALS, level);
        for (int rival = 0; rival < RIVAL_COUNT; rival++) {
            assert_false(won("champion") || won("above-zenith"));
            beat_rival(game);
        }
        assert_true(won("champion"));
        assert_int_equal(won("above-zenith"), level == DIFFICULTY_HARD);
    }
}
