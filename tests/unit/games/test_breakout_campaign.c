/* Levels, stars, the map, saves, guardians, teams and balance. */
#include <string.h>

#include "engine/draw/shapes.h"
#include "tests/support/breakout.h"
#include "tests/support/endurance.h"

static Setup campaign(void) {
    return chisel_setup(BREAKOUT_CAMPAIGN, DIFFICULTY_NORMAL, 1);
}

TEST(stars_are_for_clearing_for_par_and_for_keeping_every_ball) {
    for (int i = 0; i < 4; i++) {
        bool late = i % 2, lost = i / 2;
        chisel_start_level(1);
        if (lost) {
            chisel_lose_balls();
            chisel_wait_for(BREAKOUT_SERVING);
        }
        pit->ticks = breakout_par_ticks(game, pit) - 1 + late;
        chisel_clear_level();
        const BreakoutRecord *record = played.status.progress;
        assert_int_equal(stars_of(&record->stars, 0), 3 - late - lost);
        assert_int_equal(pit->score, 10 + 1000 * (3 - late - lost));
    }
}

TEST(a_level_that_is_played_again_gives_stars_and_no_points) {
    chisel_start_level(1);
    pit->lost_here = 1;
    chisel_clear_level();
    uint32_t score = pit->score;
    play_idle(100);
    play_tap(BUTTON_ALT);
    assert_int_equal(game->screen, SCREEN_MAP);
    play_idle(30);
    play_tap(BUTTON_LEFT);
    play_tap(BUTTON_FIRE);
    assert_int_equal(pit->level, 0);
    chisel_clear_level();
    assert_int_equal(pit->score, score);
    assert_int_equal(stars_of(&game->record.stars, 0), 3);
    assert_int_equal(played.status.checkpoint->stage, 2);
}

TEST(a_first_game_skips_the_map_and_a_later_one_opens_it_at_the_furthest_level) {
    Setup setup = campaign();
    chisel_open(setup);
    assert_int_equal(game->screen, SCREEN_PIT);
    setup.progress = &(BreakoutRecord){.stars.levels = {3, 1, 2}};
    chisel_open(setup);
    assert_int_equal(game->screen, SCREEN_MAP);
    assert_int_equal(game->map.cursor, 3);
}

TEST(every_level_reached_in_the_first_release_is_still_open) {
    int32_t old = 0;
    for (int32_t level = 0; level < BREAKOUT_LEVELS; level++) {
        if (BREAKOUT_CAMPAIGN_LEVELS[level].old_number == 0)
            continue;
        assert_int_equal(BREAKOUT_CAMPAIGN_LEVELS[level].old_number, ++old);
        assert_int_equal(breakout_levels_open(&(BreakoutRecord){old}), level + 1);
        assert_true(breakout_starts_unlocked(&(BreakoutRecord){old}) >= 1 + old / 5);
    }
    assert_int_equal(old, 24);
    assert_int_equal(breakout_levels_open(&(BreakoutRecord){25}), 1);
    assert_int_equal(breakout_levels_open(&(BreakoutRecord){INT32_MIN}), 1);
    Setup setup = campaign();
    setup.progress = &(BreakoutRecord){20};
    setup.choices[BREAKOUT_OPTION_START] = 4;
    chisel_open(setup);
    assert_int_equal(played.status.gauges[1].value, 20);
}

TEST(a_checkpoint_keeps_the_level_the_balls_and_the_score) {
    chisel_start_level(11);
    pit->balls = 2;
    chisel_clear_level();
    Checkpoint saved = *played.status.checkpoint;
    Setup setup = campaign();
    setup.checkpoint = &saved;
    assert_true(breakout_accepts(&saved, &setup));
    chisel_open(setup);
    assert_int_equal(pit->level, 11);
    assert_int_equal(pit->balls, 2);
    assert_true(pit->score > 1000);
}

TEST(levels_are_well_formed_and_every_brick_can_be_reached_past_the_steel) {
    Grid grid = {BREAKOUT_COLUMNS, BREAKOUT_ROWS, false};
    chisel_open(campaign());
    for (int level = 0; level < BREAKOUT_LEVELS; level++) {
        const char *rows = BREAKOUT_CAMPAIGN_LEVELS[level].rows;
        size_t length = strlen(rows);
        assert_true(length % 16 == 0 && length / 16 < BREAKOUT_ROWS);
        for (size_t i = 0; i < length; i++) {
            const char *allowed = i % 16 == 1 ? " <>" : ".roygcbvpwROYGCBVPW3#*?k=&~!@^%:";
            assert_non_null(strchr(i % 16 == 0 ? "1357" : allowed, rows[i]));
        }
        assert_int_equal(!strchr(rows, 'k'), !strchr(rows, '='));
        breakout_level_enter(game, pit, level);
        assert_true(!pit->guarded || BREAKOUT_CAMPAIGN_LEVELS[level].advice);
        uint8_t steel[BREAKOUT_COLUMNS * BREAKOUT_ROWS];
        uint16_t distances[COUNT_OF(steel)];
        int32_t open = 0;
        for (int i = 0; i < COUNT_OF(steel); i++) {
            steel[i] = pit->rows[i / grid.width].bricks[i % grid.width].kind == BRICK_STEEL;
            open += !steel[i];
        }
        assert_int_equal(grid_distances(grid, steel, cell_at(0, grid.height - 1), distances), open);
    }
}

static int32_t damage_from(int32_t side) {
    const GuardianPart *head = pit->guardian.parts;
    int32_t before = pit->guardian.boss.health;
    chisel_put_ball(vec(head->at.x, head->at.y + side * head->radius), 10, -side);
    chisel_step(0);
    assert_int_equal(ball->dy, side);
    return before - pit->guardian.boss.health;
}

TEST(a_guardian_takes_triple_while_it_is_open_and_old_tusk_nothing_in_the_face) {
    for (int level = 8; level <= 24; level += 16) {
        chisel_start_level(level);
        assert_int_equal(damage_from(1), level == 24 ? 0 : DAMAGE_BALL);
        assert_int_equal(damage_from(-1), DAMAGE_BALL);
        while (!boss_is_open(&pit->guardian.boss, &BREAKOUT_GUARDIANS[pit->stratum]))
            chisel_hover(0, 1);
        assert_int_equal(damage_from(1), 3 * DAMAGE_BALL);
    }
}

TEST(every_guardian_hurts_a_bat_that_stands_still_but_not_without_warning) {
    for (int level = STRATUM_LEVELS; level <= BREAKOUT_LEVELS; level += STRATUM_LEVELS) {
        chisel_start_level(level);
        while (!bat->cracked_ticks) {
            chisel_hover(0, 1);
            assert_true(pit->ticks < 10 * TICKS_PER_SECOND);
        }
        assert_true(pit->ticks > TICKS_PER_SECOND);
    }
}

TEST(a_guardian_opens_the_next_stratum_and_the_last_ends_the_game) {
    chisel_start_level(STRATUM_LEVELS);
    chisel_beat_guardian();
    assert_int_equal(pit->standing, 0);
    play_idle(260);
    assert_int_equal(game->screen, SCREEN_MAP);
    assert_int_equal(game->map.cursor, STRATUM_LEVELS);
    chisel_start_level(BREAKOUT_LEVELS);
    chisel_beat_guardian();
    play_idle(25 * TICKS_PER_SECOND);
    assert_true(played.status.over && played.status.won);
}

TEST(friends_play_at_once_with_a_ball_each_and_one_who_loses_theirs_gets_another) {
    Setup setup = campaign();
    setup.players = 2;
    chisel_start(setup, FULL_ROW FULL_ROW);
    assert_false(played.status.takes_turns);
    assert_int_equal(pit->standing, 2 * BREAKOUT_MAX_COLUMNS);
    assert_int_equal(pit->rally.ball_count, 2);
    pit->rally.balls[1] =
        (BreakoutBall){{pit_middle(pit), BREAKOUT_BAT_TOP - 1}, 10, 1, 1, .bat = 1};
    chisel_hover(0, 6 * TICKS_PER_SECOND);
    assert_int_equal(pit->rally.ball_count, 1);
    chisel_hover(0, TICKS_PER_SECOND + 1);
    assert_int_equal(pit->rally.ball_count, 2);
    assert_int_equal(pit->balls, 4);
}

TEST(the_bot_clears_every_level_and_never_waits_long_for_a_brick) {
    for (int players = 1; players <= SEATS; players += SEATS - 1) {
        Setup setup = chisel_setup(BREAKOUT_CAMPAIGN, DIFFICULTY_HARD, 2);
        setup.players = players;
        play_with_bots(&breakout_game, setup, BOT_HARD, 0);
        for (int32_t waited = 0, broken = 0; !played.status.over; broken = pit->broken_here) {
            pit->balls = 3;
            play_idle(1);
            bool waiting = pit->phase == BREAKOUT_PLAYING && !pit->guarded;
            waited = waiting && pit->broken_here == broken ? waited + 1 : 0;
            assert_true(waited < 20 * TICKS_PER_SECOND && pit->ticks < 180 * TICKS_PER_SECOND);
        }
        assert_true(played.status.won);
        assert_int_equal(played.status.feats[FEAT_LEVELS], BREAKOUT_LEVELS);
    }
}

TEST(every_level_draws_in_every_look_with_four_players_and_all_that_can_fly) {
    static Scene scene;
    Setup setup = campaign();
    setup.players = SEATS;
    for (int level = 0; level < BREAKOUT_LEVELS; level++) {
        play_with_bots(&breakout_game, setup, BOT_HARD, 0);
        breakout_level_enter(game, pit, level);
        play_idle(300);
        for (int i = 0; i < BREAKOUT_MAX_HAZARDS; i++) {
            breakout_ball_split(&pit->rally, ball);
            breakout_gem_drop(game, pit, ball->at);
            breakout_hazard_add(pit,
                                (Hazard){1 + i % HAZARD_BEAM, ball->at, .warning_ticks = i % 2});
            effects_explode(&game->effects, ball->at, FIXED(40), INK_RED);
        }
        scene_begin(&scene, (Display){{1920, 1080}, 0},
                    (Look){level % PALETTE_COUNT, level % 3 == 0});
        match_draw(&played, &scene, scene_screen(&scene));
        assert_false(scene.overflowed);
        assert_int_equal(scene.depth, 0);
    }
}

TEST(a_newcomer_lasts_two_minutes_on_easy_and_less_at_each_level) {
    assert_difficulties_in_order(&breakout_game, 1, 25 * 60 * TICKS_PER_SECOND);
}

TEST(a_game_ends_when_nothing_is_pressed) {
    assert_idle_games_end(&breakout_game, 10 * 60 * TICKS_PER_SECOND);
}

TEST(serves_of_the_first_three_levels_come_with_nets_except_on_hard) {
    static const int32_t NETS[] = {2, 1, 1, 0};
    for (int level = 0; level < COUNT_OF(NETS); level++) {
        chisel_start_level(level + 1);
        chisel_lose_balls();
        chisel_wait_for(BREAKOUT_SERVING);
        assert_int_equal(pit->rally.nets, NETS[level]);
    }
    chisel_open(chisel_setup(BREAKOUT_CAMPAIGN, DIFFICULTY_HARD, 1));
    assert_int_equal(pit->rally.nets, 0);
}

TEST(a_serve_is_slow_and_gains_speed_with_each_of_three_returns) {
    chisel_start_level(1);
    for (int hit = 0; hit < 3; hit++) {
        Fixed before = breakout_ball_speed(game, pit);
        chisel_hit_bat(0);
        assert_true(breakout_ball_speed(game, pit) > before);
    }
}

TEST(the_chisel_is_not_prompted_for_until_there_are_gems_for_it) {
    chisel_start_level(1);
    assert_int_equal(played.status.unneeded, BUTTON_UP | BUTTON_EXTRA);
    bat->gems = CHISEL_GEMS;
    play_idle(1);
    assert_int_equal(played.status.unneeded, 0);
}
