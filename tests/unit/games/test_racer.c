/* The race: laps, ghosts, turns, medals, the bots and balance. */
#include <string.h>

#include "tests/support/racing.h"

enum { SECOND = TICKS_PER_SECOND, LONGEST_GAME = 15 * 60 * SECOND };

static Racer *start(int32_t mode, int32_t players, const void *record) {
    Setup setup = racing_setup(mode, TRACK_BOWL, DIFFICULTY_NORMAL);
    setup.players = players;
    setup.progress = record;
    return racing_start(setup);
}

static void play_to_the_end(void) {
    while (!played.status.over) {
        assert_true(played.ticks < LONGEST_GAME);
        play_idle(1);
    }
}

TEST(the_countdown_holds_the_car_and_the_clock_for_three_seconds) {
    Racer *game = play_start(&racer_game, racing_setup(RACER_TRIAL, TRACK_BOWL, DIFFICULTY_NORMAL));
    play_hold(BUTTON_UP, 0, 179);
    assert_true(played.status.ready);
    play_hold(BUTTON_UP, 0, 1);
    assert_false(played.status.ready);
    assert_int_equal(game->runs[0].car.speed, 0);
    assert_int_equal(played.status.score[0], 0);
    assert_int_equal(cued(&STOCK.countdown)->count, 3);
    assert_int_equal(cued(&STOCK.go)->count, 1);
}

TEST(the_time_counts_steps) {
    start(RACER_TRIAL, 1, NULL);
    play_idle(77);
    assert_int_equal(played.status.score[0], 77);
}

TEST(a_trial_is_three_laps_of_four_checkpoints) {
    Racer *game = start(RACER_TRIAL, 1, NULL);
    racing_finish_lap(game, 2400);
    racing_pass_checkpoint(game, 500);
    racing_pass_checkpoint(game, 1000);
    assert_int_equal(played.status.gauges[0].value, 2);
    assert_int_equal(played.status.gauges[1].value, 50);
    racing_finish_lap(game, 2000);
    assert_false(played.status.ranked[0]);
    racing_finish_lap(game, 2200);
    play_to_the_end();
    assert_true(played.status.won && played.status.ranked[0]);
    assert_int_equal(played.status.score[0], 6600);
    assert_int_equal(played.status.stats[0].value, 2000);
    assert_int_equal(cued(&STOCK.checkpoint)->count, 9);
}

TEST(practice_has_no_traffic_and_scores_the_best_of_five_laps) {
    Racer *game = start(RACER_PRACTICE, 1, NULL);
    assert_int_equal(game->traffic_count, 0);
    for (int32_t lap = 0; lap < 5; lap++) {
        assert_int_equal(played.status.ranked[0], lap > 0);
        racing_finish_lap(game, 2000 + 100 * int_abs(lap - 2));
    }
    play_to_the_end();
    assert_int_equal(played.status.score[0], 2000);
    assert_string_equal(played.status.result, "Finished");
}

TEST(reversing_over_the_line_gains_nothing) {
    Racer *game = start(RACER_PRACTICE, 1, NULL);
    racing_finish_lap(game, 2000);
    play_hold(BUTTON_DOWN, 0, 7 * SECOND);
    assert_true(game->runs[0].progress < 0);
    play_hold(BUTTON_UP, 0, 4 * SECOND);
    assert_true(game->runs[0].progress > 0);
    assert_int_equal(game->runs[0].laps_done, 1);
    assert_int_equal(game->runs[0].checkpoints_done, 0);
}

/* Follows the first hairpin of the pass at an offset, as fast as the car will go there. */
static int32_t ticks_round_the_hairpin(Fixed offset) {
    Racer *game = racing_start(racing_setup(RACER_PRACTICE, TRACK_PASS, DIFFICULTY_NORMAL));
    Car *car = racing_put(game, (Place){FIXED(450), offset}, FIXED(26));
    int32_t ticks = 0;
    for (; game->runs[0].progress < FIXED(566); ticks++) {
        car->pose.heading = racer_track_heading(&game->track, car->place.along);
        car->speed = int_min(car->speed, FIXED(26));
        play_hold(BUTTON_UP, 0, 1);
        if (cued(&STOCK.warp)->count)
            return INT32_MAX;
    }
    return ticks;
}

TEST(cutting_across_the_grass_gains_nothing) {
    int32_t on_the_road = ticks_round_the_hairpin(FIXED(4));
    assert_between(on_the_road, 3 * SECOND, 5 * SECOND);
    assert_true(ticks_round_the_hairpin(FIXED(11)) > on_the_road);
}

TEST(medals_go_to_times_within_100_105_and_115_percent_of_the_bots) {
    int32_t gold = racer_layouts[TRACK_BOWL].gold_ticks[DIFFICULTY_NORMAL];
    const struct {
        int32_t ticks;
        const char *result;
    } cases[] = {{gold, "Gold medal"},
                 {gold + 1, "Silver medal"},
                 {gold * 105 / 100, "Silver medal"},
                 {gold * 105 / 100 + 1, "Bronze medal"},
                 {gold * 115 / 100, "Bronze medal"},
                 {gold * 115 / 100 + 1, "Finished"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Racer *game = start(RACER_TRIAL, 1, NULL);
        racing_finish_lap(game, 1700);
        racing_finish_lap(game, 1700);
        racing_finish_lap(game, cases[i].ticks - 3400);
        play_to_the_end();
        assert_string_equal(played.status.result, cases[i].result);
    }
}

TEST(each_checkpoint_shows_the_gap_to_the_best_lap) {
    Racer *game = start(RACER_TRIAL, 1, NULL);
    racing_finish_lap(game, 2000);
    assert_true(game->notice.is_record && !game->notice.has_gap);
    racing_pass_checkpoint(game, 530);
    assert_int_equal(game->notice.gap, 30);
    racing_pass_checkpoint(game, 990);
    assert_int_equal(game->notice.gap, -10);
}

TEST(only_a_faster_lap_replaces_the_ghost_and_only_on_its_own_track) {
    static RacerRecord saved;
    saved.best[TRACK_BOWL] = saved.best[TRACK_PASS] = (Lap){.splits = {500, 1000, 1500, 2000}};
    Racer *game = start(RACER_PRACTICE, 1, &saved);
    racing_finish_lap(game, 2000);
    assert_memory_equal(played.status.progress, &saved, sizeof saved);
    racing_finish_lap(game, 1999);
    assert_int_equal(lap_ticks(game->record.best[TRACK_BOWL].splits), 1999);
    assert_int_equal(lap_ticks(game->record.best[TRACK_PASS].splits), 2000);
}

TEST(a_saved_ghost_retraces_its_lap_between_poses_and_cannot_be_hit) {
    static RacerRecord saved;
    Racer *game = start(RACER_PRACTICE, 1, NULL);
    match_set_bot(&played, 0, BOT_HARD, 1);
    while (game->runs[0].laps_done == 0)
        play_idle(1);
    memcpy(&saved, played.status.progress, sizeof saved);
    game = start(RACER_PRACTICE, 1, &saved);
    match_set_bot(&played, 0, BOT_HARD, 1);
    Pose ghost;
    int32_t steps = 0;
    for (; racer_ghost_pose(game, &ghost); steps++) {
        Vec3 apart = vec3_sub(ghost.at, game->runs[0].car.pose.at);
        assert_true(vec3_dot(apart, apart) < FIXED_ONE / 16);
        play_idle(1);
    }
    assert_near(steps, lap_ticks(saved.best[TRACK_BOWL].splits), GHOST_POSE_TICKS);
    assert_int_equal(cued(&RACER_SOUNDS.smash)->count, 0);
}

TEST(a_later_track_keeps_a_ghost_too_after_the_laps_that_older_saves_hold) {
    static RacerRecord saved;
    Setup setup = racing_setup(RACER_PRACTICE, TRACK_CINDER, DIFFICULTY_NORMAL);
    assert_int_equal(offsetof(RacerRecord, sparse), 32448);
    for (int pass = 0; pass < 2; pass++) {
        Racer *game = racing_start(setup);
        match_set_bot(&played, 0, BOT_HARD, 1);
        int32_t seen = 0;
        for (Pose ghost; game->runs[0].laps_done == 0; play_idle(1)) {
            if (!racer_ghost_pose(game, &ghost))
                continue;
            assert_true(
                vec_within(vec3_flat(vec3_sub(ghost.at, game->runs[0].car.pose.at)), FIXED_ONE));
            seen++;
        }
        assert_near(seen, pass * game->runs[0].best_lap_ticks, SPARSE_STEP * GHOST_POSE_TICKS);
        memcpy(&saved, played.status.progress, sizeof saved);
        setup.progress = &saved;
    }
}

TEST(the_card_gets_the_medal_times_of_the_chosen_track) {
    uint32_t targets[TARGET_COUNT];
    Setup setup = racing_setup(RACER_TRIAL, TRACK_BOWL, DIFFICULTY_NORMAL);
    racer_game.adjust_targets(&setup, targets);
    assert_memory_equal(targets, ((uint32_t[]){6184, 5646, 5378}), sizeof targets);
}

TEST(gold_in_practice_is_the_bots_best_lap) {
    for (TrackId track = 0; track < TRIAL_TRACKS; track++) {
        Difficulty difficulty = (Difficulty)(track % DIFFICULTY_COUNT);
        play_with_bots(&racer_game, racing_setup(RACER_PRACTICE, track, difficulty), BOT_HARD,
                       LONGEST_GAME);
        assert_int_equal(played.status.score[0], racer_layouts[track].gold_lap_ticks[difficulty]);
    }
}

TEST(a_lap_with_impossible_times_is_not_loaded) {
    static RacerRecord saved;
    static const int32_t SPLITS[][CHECKPOINTS] = {{-1, 2, 3, 4}, {1, 3, 2, 4}, {1, 2, 3, 99999}};
    for (int i = 0; i < COUNT_OF(SPLITS); i++) {
        memcpy(saved.best[TRACK_BOWL].splits, SPLITS[i], sizeof SPLITS[i]);
        assert_null(racer_ghost_rival(start(RACER_TRIAL, 1, &saved)).splits);
    }
}

TEST(a_lap_too_long_to_hold_leaves_no_ghost) {
    Racer *game = start(RACER_PRACTICE, 1, NULL);
    racing_finish_lap(game, GHOST_MAX_POSES * GHOST_POSE_TICKS);
    assert_true(played.status.ranked[0]);
    assert_null(racer_ghost_rival(game).splits);
}

TEST(any_poses_in_a_record_stay_near_the_road) {
    static RacerRecord saved;
    Random rng;
    random_seed(&rng, 1);
    for (size_t i = 0; i < sizeof saved; i++)
        ((uint8_t *)&saved)[i] = (uint8_t)random_next(&rng);
    memcpy(saved.best[TRACK_BOWL].splits, (int32_t[]){1, 2, 3, 3000}, sizeof saved.best->splits);
    Racer *game = start(RACER_PRACTICE, 1, &saved);
    for (int step = 0; step < 2990; step++) {
        Pose ghost;
        assert_true(racer_ghost_pose(game, &ghost));
        assert_true(box_contains(box_inset(game->track.bounds, -FIXED(17)), vec3_flat(ghost.at)));
        play_idle(1);
    }
}

TEST(two_players_take_a_lap_each_and_race_the_others_ghost) {
    Racer *game = start(RACER_TRIAL, 2, NULL);
    racing_finish_lap(game, 2000);
    Run waiting = game->runs[0];
    assert_true(played.status.turn == 1 && played.status.ready);
    assert_int_equal(lap_ticks(racer_ghost_rival(game).splits), 2000);
    play_past_ready();
    play_hold(BUTTON_DOWN, BUTTON_UP, SECOND);
    assert_true(game->runs[1].car.speed > FIXED(5));
    racing_finish_lap(game, 2400);
    assert_int_equal(played.status.turn, 0);
    assert_memory_equal(&game->runs[0], &waiting, sizeof waiting);
    assert_int_equal(lap_ticks(racer_ghost_rival(game).splits), 2400);
    while (!played.status.over) {
        if (game->phase == PHASE_RACING)
            racing_finish_lap(game, game->turn ? 1700 : 2000);
        play_idle(1);
    }
    assert_int_equal(played.status.score[0], 6000);
    assert_int_equal(played.status.score[1], 5800);
    assert_string_equal(played.status.result, "Sun wins");
}

TEST(extra_swaps_the_chase_and_bonnet_views) {
    Run *run = &start(RACER_TRIAL, 1, NULL)->runs[0];
    Vec3 chase = vec3_sub(run->camera.pose.at, run->car.pose.at);
    assert_near(chase.x, -FIXED(7), FIXED_ONE / 10);
    assert_near(chase.z, FIXED_RATIO(5, 2), FIXED_ONE / 10);
    play_tap(BUTTON_EXTRA);
    assert_near(run->camera.pose.at.x, run->car.pose.at.x, FIXED_ONE / 10);
    play_tap(BUTTON_EXTRA);
    assert_int_equal(run->camera.pose.at.x - run->car.pose.at.x, chase.x);
}

TEST(an_idle_game_runs_out_of_time_after_a_warning) {
    start(RACER_PRACTICE, 2, NULL);
    play_to_the_end();
    assert_false(played.status.ranked[0] || played.status.ranked[1]);
    assert_int_equal(cued(&STOCK.warning)->count, 20);
    assert_string_equal(played.status.result, "Nobody finished");
    assert_int_equal(played.status.stats[1].format, STAT_PERCENT);
}

TEST(each_lap_allows_less_time_for_a_checkpoint) {
    Racer *game = start(RACER_TRIAL, 1, NULL);
    assert_int_equal(game->runs[0].ticks_to_checkpoint, 90 * SECOND);
    racing_finish_lap(game, 2000);
    assert_int_equal(game->runs[0].ticks_to_checkpoint, 80 * SECOND);
}

TEST(the_bot_sets_the_gold_time_on_every_track_without_leaving_the_road) {
    for (int32_t i = 0; i < TRIAL_TRACKS * DIFFICULTY_COUNT; i++) {
        TrackId track = (TrackId)(i / DIFFICULTY_COUNT);
        Difficulty difficulty = (Difficulty)(i % DIFFICULTY_COUNT);
        play_with_bots(&racer_game, racing_setup(RACER_TRIAL, track, difficulty), BOT_HARD, 1);
        const Run *run = &((Racer *)played.state)->runs[0];
        while (run->fate == FATE_RACING) {
            play_idle(1);
            assert_int_equal(run->astray_ticks, 0);
        }
        assert_int_equal(run->fate, FATE_FINISHED);
        assert_int_equal(run->hits, 0);
        assert_int_equal(run->ticks, racer_layouts[track].gold_ticks[difficulty]);
    }
}

enum { SEEDS = 8 };

typedef struct Tally {
    int32_t finished, total_ticks, shortest_ticks;
} Tally;

static Tally drive_clumsily(TrackId track, Difficulty difficulty) {
    Tally tally = {.shortest_ticks = INT32_MAX};
    Setup setup = racing_setup(RACER_TRIAL, track, difficulty);
    for (setup.seed = 0; setup.seed < SEEDS; setup.seed++) {
        play_with_bots(&racer_game, setup, BOT_CLUMSY, LONGEST_GAME);
        assert_true(played.status.over);
        tally.finished += played.status.won;
        tally.total_ticks += (int32_t)played.status.score[0];
        tally.shortest_ticks = int_min(tally.shortest_ticks, (int32_t)played.status.score[0]);
    }
    return tally;
}

TEST(a_clumsy_driver_is_fastest_on_easy_and_slowest_on_hard) {
    Tally easy = drive_clumsily(TRACK_HILLS, DIFFICULTY_EASY);
    Tally normal = drive_clumsily(TRACK_HILLS, DIFFICULTY_NORMAL);
    Tally hard = drive_clumsily(TRACK_HILLS, DIFFICULTY_HARD);
    assert_true(easy.finished == SEEDS && easy.shortest_ticks > 120 * SECOND);
    assert_true(normal.total_ticks - easy.total_ticks > SEEDS * 4 * SECOND);
    assert_int_equal(hard.finished, SEEDS);
    assert_true(hard.total_ticks - normal.total_ticks > SEEDS * 4 * SECOND);
}

TEST(a_clumsy_driver_crashes_out_of_the_bowl_only_on_hard) {
    assert_int_equal(drive_clumsily(TRACK_BOWL, DIFFICULTY_NORMAL).finished, SEEDS);
    assert_true(drive_clumsily(TRACK_BOWL, DIFFICULTY_HARD).finished < SEEDS);
}

TEST(no_brake_lamp_lights_more_than_three_times_a_second) {
    Run *run = racing_start(racing_setup(RACER_TRIAL, TRACK_PASS, DIFFICULTY_NORMAL))->runs;
    match_set_bot(&played, 0, BOT_HARD, 1);
    Blinker player = {0}, other = {0};
    while (run->laps_done == 0) {
        play_idle(1);
        blinker_watch(&player, run->car.braking);
        blinker_watch(&other, run->traffic[2].braking);
    }
    assert_true(player.blinks > 3 && other.blinks > 3);
}
