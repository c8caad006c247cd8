/* Versus, the party round and the challenges. */
#include <string.h>

#include "tests/support/breakout.h"

static Setup setup;

static void start_versus(int32_t people, Difficulty difficulty) {
    setup = chisel_setup(BREAKOUT_VERSUS, difficulty, 1);
    setup.players = people;
    chisel_start(setup, NULL);
}

static void chain_make(int32_t links) {
    breakout_wall_load(pit,
                       FULL_ROW FULL_ROW FULL_ROW FULL_ROW FULL_ROW FULL_ROW FULL_ROW FULL_ROW);
    for (int32_t i = 0; i < links; i++)
        breakout_brick_strike(game, pit, cell_at(i % pit->shape.columns, i / pit->shape.columns),
                              true, &(Cues){0});
    chisel_hover(0, 1);
}

static void bury(int32_t side) {
    game->pits[side].rows[BREAKOUT_ROWS - 1].bricks[0] = (Brick){BRICK_STEEL};
    game->versus.owed[side] = 1;
    chisel_wait_for(BREAKOUT_CLEARED);
    play_idle(170);
}

TEST(both_sides_are_dealt_the_same_wall) {
    start_versus(2, DIFFICULTY_NORMAL);
    assert_int_equal(breakout_wall_depth(pit), 7);
    assert_memory_equal(pit->rows, game->pits[1].rows, sizeof pit->rows);
}

TEST(twelve_links_send_a_row_which_comes_after_a_warning) {
    for (int links = VERSUS_LINKS_A_ROW - 1; links <= VERSUS_LINKS_A_ROW; links++) {
        start_versus(2, DIFFICULTY_NORMAL);
        game->pits[1].rally.balls[0].held_ticks = 1000;
        chain_make(links);
        chisel_hover(0, VERSUS_WARNING_TICKS - 2);
        assert_int_equal(breakout_wall_depth(&game->pits[1]), 7);
        chisel_hover(0, 1);
        assert_int_equal(breakout_wall_depth(&game->pits[1]), 7 + links / VERSUS_LINKS_A_ROW);
    }
}

TEST(a_lost_ball_sinks_its_own_wall_and_a_clean_sweep_the_other) {
    start_versus(2, DIFFICULTY_NORMAL);
    chisel_lose_balls();
    chisel_wait_for(BREAKOUT_SERVING);
    assert_int_equal(game->versus.owed[0], 1);
    breakout_wall_load(pit, ONE_BRICK);
    chisel_hover(0, 1);
    assert_int_equal(game->versus.sent[0], 1);
    assert_true(pit->standing > 20);
}

TEST(three_bouts_win_the_match_each_in_a_deeper_stratum) {
    start_versus(2, DIFFICULTY_NORMAL);
    for (int bout = 0; bout < 5; bout++) {
        assert_false(played.status.over);
        assert_int_equal(pit->stratum, bout);
        bury(bout % 2);
    }
    assert_true(played.status.over);
    assert_string_equal(played.status.result, "Sun wins");
}

TEST(a_match_between_the_best_bots_ends) {
    play_with_bots(&breakout_game, chisel_setup(BREAKOUT_VERSUS, DIFFICULTY_HARD, 1), BOT_HARD,
                   10 * 60 * TICKS_PER_SECOND);
    assert_true(played.status.over);
}

TEST(in_the_party_a_brick_pays_whoever_last_hit_the_ball_and_grows_back) {
    chisel_open(game_party_setup(&breakout_game, 0, SEATS, SEATS, 1));
    play_past_ready();
    play_idle(1);
    int32_t standing = pit->standing;
    Box brick = pit_brick_box(pit, cell_at(6, 6));
    chisel_put_ball(vec(pit->bats[2].paddle.at, pit_rest_y(pit)), 10, 1);
    play_idle(1);
    ball->at = vec(box_centre(brick).x, brick.y + brick.h + pit->shape.radius + 1);
    pit->rows[6].bricks[6].hits = 1;
    play_idle(1);
    assert_int_equal(played.status.score[2], 10);
    assert_int_equal(played.status.score[0], 0);
    assert_int_equal(pit->standing, standing - 1);
    breakout_wall_mend(game, pit, NO_ROW NO_ROW NO_ROW NO_ROW NO_ROW NO_ROW "1 ....c.........", 9);
    assert_int_equal(pit->standing, standing);
}

static bool is_met(const char *name) {
    const Challenge *challenge = BREAKOUT_CHALLENGES;
    while (strcmp(challenge->name, name) != 0)
        challenge++;
    return challenge_is_met(challenge, &setup, &played.status);
}

static void start(BreakoutMode mode, Difficulty difficulty) {
    setup = chisel_setup(mode, difficulty, 1);
    chisel_start(setup, NULL);
}

/* Each of these first falls short by one, and then wins. */
#define SHORT_THEN_ENOUGH for (int enough = 0; enough <= 1; enough++)

TEST(first_chips_and_landslide) {
    SHORT_THEN_ENOUGH {
        start(BREAKOUT_CAMPAIGN, DIFFICULTY_EASY);
        chain_make(99 + enough);
        assert_int_equal(is_met("first-chips"), enough);
        start(BREAKOUT_CAMPAIGN, DIFFICULTY_EASY);
        chain_make(79 + enough);
        assert_int_equal(is_met("landslide"), enough);
    }
}

TEST(sweet_spot) {
    start(BREAKOUT_CAMPAIGN, DIFFICULTY_EASY);
    for (int strike = 0; strike < 15; strike++) {
        assert_false(is_met("sweet-spot"));
        chisel_hover(0, SWING_TICKS);
        chisel_hover(BUTTON_FIRE, 1);
        chisel_hit_bat(0);
    }
    assert_true(is_met("sweet-spot"));
}

TEST(clean_cut) {
    SHORT_THEN_ENOUGH {
        start(BREAKOUT_CAMPAIGN, DIFFICULTY_EASY);
        breakout_wall_load(pit, FULL_ROW FULL_ROW FULL_ROW FULL_ROW FULL_ROW FULL_ROW);
        if (!enough)
            breakout_brick_crush(game, pit, cell_at(7, 0));
        bat->gems = CHISEL_GEMS;
        chisel_hover(BUTTON_EXTRA, 40);
        assert_int_equal(is_met("clean-cut"), enough);
    }
}

TEST(undermined) {
    SHORT_THEN_ENOUGH {
        start_versus(1, enough ? DIFFICULTY_NORMAL : DIFFICULTY_EASY);
        for (int bout = 0; bout < VERSUS_WINS; bout++) {
            assert_false(is_met("undermined"));
            bury(1);
        }
        assert_int_equal(is_met("undermined"), enough);
    }
}

TEST(stonemason) {
    start(BREAKOUT_CLASSIC, DIFFICULTY_NORMAL);
    for (int brick = 8 * BREAKOUT_COLUMNS - 1; brick >= 0; brick--) {
        assert_false(is_met("stonemason"));
        chisel_hit_brick(brick % BREAKOUT_COLUMNS, brick / BREAKOUT_COLUMNS);
    }
    assert_true(is_met("stonemason"));
}

TEST(kingbreaker_star_cutter_bedrock_and_master_mason) {
    for (int first = 0; first <= 1; first++) {
        start(BREAKOUT_CAMPAIGN, DIFFICULTY_HARD);
        for (int level = first; level < BREAKOUT_LEVELS; level++) {
            assert_int_equal(is_met("kingbreaker"), level >= STRATUM_LEVELS);
            assert_int_equal(is_met("star-cutter"), 3 * (level - first) >= 100);
            assert_false(is_met("bedrock") || is_met("master-mason"));
            breakout_level_enter(game, pit, level);
            if (pit->guarded)
                chisel_beat_guardian();
            else
                chisel_clear_level();
        }
        assert_true(is_met("bedrock"));
        assert_int_equal(is_met("master-mason"), first == 0);
    }
}
