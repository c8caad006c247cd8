/* Rivals, Quad and the party round. */
#include <string.h>

#include "engine/draw/scene_add.h"
#include "tests/support/pong.h"

static Pong *game;
static Arena *arena;

static void start_with(Setup setup) {
    game = first_rally(setup);
    arena = &game->arena;
}

static void start(PongMode mode, int32_t players) {
    start_with(arena_setup(mode, players, DIFFICULTY_NORMAL));
}

TEST(a_moving_bat_bends_the_ball_its_way_and_a_still_one_does_not) {
    for (int way = -1; way <= 1; way++) {
        start(PONG_RIVALS, 1);
        const Ball *ball = aim_at_bat(game, 0, 4);
        play_hold(way < 0 ? BUTTON_UP : way > 0 ? BUTTON_DOWN : 0, 0, 4);
        Fixed at_first = ball->velocity.y;
        play_idle(10);
        assert_true(ball->velocity.x > 0);
        assert_int_equal(int_sign(ball->velocity.y - at_first), way);
    }
}

TEST(a_swing_smashes_if_it_is_in_time_and_harder_if_it_is_perfect) {
    Fixed speeds[3];
    static const int32_t LEADS[] = {11, 10, PERFECT_TICKS};
    for (int i = 0; i < 3; i++) {
        start(PONG_RIVALS, 1);
        const Ball *ball = swing(game, LEADS[i]);
        assert_int_equal(ball->shot, i == 0 ? SHOT_PLAIN : SHOT_SMASH);
        speeds[i] = ball->velocity.x;
    }
    assert_true(0 < speeds[0] && speeds[0] < speeds[1] && speeds[1] < speeds[2]);
}

TEST(a_swing_that_misses_cannot_be_repeated_at_once) {
    start(PONG_RIVALS, 1);
    play_tap(BUTTON_FIRE);
    play_idle(12);
    assert_int_equal(swing(game, 2)->shot, SHOT_PLAIN);
}

TEST(six_smashes_fill_the_meter_and_only_a_smash_spends_it) {
    start(PONG_RIVALS, 1);
    for (int smash = 0; smash < 6; smash++)
        assert_int_equal(swing(game, 2)->shot, SHOT_SMASH);
    assert_int_equal(swing(game, 20)->shot, SHOT_PLAIN);
    assert_int_equal(swing(game, 2)->shot, SHOT_COMET);
    assert_int_equal(arena->goals[SIDE_LEFT].charge, 0);
}

/* The rival returns a ball with a full meter. */
static const Ball *trick(void) {
    arena->goals[SIDE_RIGHT].charge = arena->goals[SIDE_RIGHT].full_charge;
    const Ball *ball = aim_at_bat(game, 1, 1);
    play_idle(1);
    return ball;
}

TEST(each_rival_has_a_trick_of_its_own_and_the_champion_has_all) {
    uint32_t seen = 0, champions = 0;
    start(PONG_RIVALS, 1);
    for (int rival = 0; rival < RIVAL_COUNT - 1; rival++) {
        Shot shot = trick()->shot;
        assert_true(shot > SHOT_COMET && !(seen & 1U << shot));
        assert_int_equal(pong_ball_count(arena), shot == SHOT_TWIN ? 2 : 1);
        seen |= 1U << shot;
        beat_rival(game);
        next_rally(game);
    }
    for (int turn = 0; turn < RIVAL_COUNT - 1; turn++)
        champions |= 1U << trick()->shot;
    assert_int_equal(champions, seen);
}

TEST(frost_and_cannon_slow_a_bat_that_blocks_them_but_not_one_that_smashes) {
    for (Shot shot = SHOT_FROST; shot <= SHOT_CANNON; shot++) {
        for (int smashes = 0; smashes < 2; smashes++) {
            start(PONG_RIVALS, 1);
            aim_at_bat(game, 0, 2)->shot = shot;
            play_hold(smashes ? BUTTON_FIRE : 0, 0, 2);
            Fixed speed = pong_bat_rules(arena, &arena->bats[0]).top_speed;
            assert_int_equal(speed == arena->bats[0].top_speed, smashes);
        }
    }
}

TEST(no_shot_crosses_the_court_in_under_half_a_second_or_passes_through_a_bat) {
    start_with(arena_setup(PONG_RIVALS, 1, DIFFICULTY_HARD));
    game->court = RIVAL_COUNT - 1;
    arena->rally = 100;
    arena->goals[SIDE_LEFT].charge = arena->goals[SIDE_LEFT].full_charge;
    Ball comet = *swing(game, 1);
    assert_true(pong_ticks_to_bat(&comet, &arena->bats[1]) >= TICKS_PER_SECOND / 2);
    for (Fixed gap = 0; gap < comet.velocity.x; gap += FIXED_ONE / 2) {
        const Ball *ball = put_ball(game, vec(-FIXED(300) + gap, 0), vec(-comet.velocity.x, 0));
        play_idle(5);
        assert_int_equal(ball->hitter, 0);
    }
}

/* Sends a ball from the left at a fixture in the middle. */
static Ball *send_at(const char *row, Fixed y, Shot shot) {
    char layout[LAYOUT_COLUMNS * LAYOUT_ROWS + 1];
    start(PONG_RIVALS, 1);
    pong_lay_out(game, text_format(layout, sizeof layout, "...........................%s", row));
    Ball *ball = put_ball(game, vec(-FIXED(60), y), vec(FIXED(6), 0));
    ball->shot = shot;
    play_idle(12);
    return ball;
}

TEST(a_bumper_turns_a_ball_and_takes_its_sting) {
    const Ball *ball = send_at("....o", 0, SHOT_SMASH);
    assert_int_equal(ball->velocity.x, -pong_pace(game));
    assert_int_equal(ball->shot, SHOT_PLAIN);
}

TEST(a_crate_breaks_and_turns_any_ball_but_a_smash) {
    for (Shot shot = SHOT_PLAIN; shot <= SHOT_SMASH; shot++) {
        assert_int_equal(send_at("....#", 0, shot)->velocity.x > 0, shot == SHOT_SMASH);
        assert_int_equal(arena->fixtures[0].kind, FIXTURE_NONE);
    }
}

TEST(a_ball_leaves_by_the_other_portal_of_the_pair_as_it_came) {
    const Ball *ball = send_at("....A............B....A", 0, SHOT_PLAIN);
    assert_int_equal(ball->at.y, FIXED(100));
    assert_int_equal(ball->velocity.x, FIXED(6));
    assert_int_equal(cued(&PONG_SOUNDS.portal)->count, 1);
}

TEST(belts_and_wells_bend_a_ball) {
    assert_true(send_at("....^", FIXED(60), SHOT_PLAIN)->velocity.y < 0);
    assert_true(send_at("....v", FIXED(60), SHOT_PLAIN)->velocity.y > 0);
    assert_true(send_at("....@", FIXED(60), SHOT_PLAIN)->velocity.y < 0);
    assert_true(send_at("....@", -FIXED(60), SHOT_PLAIN)->velocity.y > 0);
}

TEST(a_ball_that_is_caught_between_bumpers_jumps_clear) {
    const Ball *ball = send_at("..o...o", 0, SHOT_PLAIN);
    for (int step = 0; step < 8 * TICKS_PER_SECOND && int_abs(ball->at.x) < FIXED(200); step++)
        play_idle(1);
    assert_true(int_abs(ball->at.x) >= FIXED(200) && cued(&PONG_SOUNDS.bumper)->count > 5);
}

TEST(a_rivals_full_meter_is_no_more_than_full_when_a_new_act_shortens_it) {
    start(PONG_RIVALS, 1);
    Goal *theirs = &arena->goals[SIDE_RIGHT];
    int32_t at_first = theirs->charge = theirs->full_charge;
    while (arena->act == 0) {
        concede(game, SIDE_LEFT, 1);
        next_rally(game);
    }
    assert_true(theirs->full_charge < at_first);
    assert_int_equal(theirs->charge, theirs->full_charge);
}

TEST(every_layout_is_whole_and_fits) {
    for (const Rival *rival = PONG_ROSTER; rival < PONG_ROSTER + RIVAL_COUNT; rival++) {
        assert_non_null(rival->acts[1]);
        for (int act = 0; act < MOST_ACTS && rival->acts[act]; act++) {
            int count = 0, portals[2] = {0};
            assert_int_equal(strspn(rival->acts[act], ".oud#AB^v@"), LAYOUT_COLUMNS * LAYOUT_ROWS);
            for (const char *sign = rival->acts[act]; *sign; sign++) {
                count += *sign != '.';
                portals[0] += *sign == 'A';
                portals[1] += *sign == 'B';
            }
            assert_true(count <= MAX_FIXTURES && (portals[0] | portals[1] | 2) == 2);
        }
    }
}

static void take(Gift gift, int32_t hitter) {
    start(PONG_RIVALS, 1);
    drops_add(&arena->gifts, (int32_t)gift, vec(0, 0), vec(0, 0), 100);
    put_ball(game, vec(0, 0), vec(FIXED(4), 0))->hitter = hitter;
    play_idle(20);
}

TEST(a_pickup_goes_to_whoever_hit_the_ball_last) {
    for (int32_t bat = 0; bat < 2; bat++) {
        take(GIFT_GROW, bat);
        assert_true(arena->bats[bat].length > arena->bats[1 - bat].length);
        take(GIFT_SHRINK, bat);
        assert_true(arena->bats[bat].length > arena->bats[1 - bat].length);
        take(GIFT_CHARGE, bat);
        assert_true(goal_is_charged(&arena->goals[bat]) &&
                    !goal_is_charged(&arena->goals[1 - bat]));
    }
    take(GIFT_SPLIT, 0);
    assert_int_equal(pong_ball_count(arena), 2);
    take(GIFT_SPLIT, NO_ONE);
    assert_int_equal(pong_ball_count(arena), 1);
}

TEST(a_net_stops_one_goal) {
    take(GIFT_NET, 0);
    for (int points = 0; points < 2; points++) {
        aim_at_goal(game, SIDE_LEFT, false);
        play_idle(1);
        assert_int_equal(arena->goals[SIDE_RIGHT].tally, points);
    }
}

TEST(gold_counts_double_and_the_serve_goes_to_the_loser) {
    start(PONG_RIVALS, 1);
    aim_at_goal(game, SIDE_RIGHT, true);
    play_idle(60);
    assert_int_equal(arena->goals[SIDE_LEFT].tally, 2);
    assert_int_equal(played.status.score[0], 500);
    assert_true(played.status.ready && arena->balls[0].velocity.x > 0);
}

TEST(a_lost_match_costs_a_life_and_is_played_again) {
    start(PONG_RIVALS, 1);
    for (int lives = 3; lives > 0; lives--) {
        assert_int_equal(arena->lives, lives);
        assert_int_equal(game->court, 0);
        concede(game, SIDE_LEFT, 5);
        next_rally(game);
    }
    assert_true(played.status.over && !played.status.won);
}

TEST(a_checkpoint_keeps_the_rival_the_lives_and_the_perks) {
    start(PONG_RIVALS, 1);
    beat_rival(game);
    beat_rival(game);
    concede(game, SIDE_LEFT, 7);
    next_rally(game);
    Checkpoint saved = *played.status.checkpoint;
    int32_t perks[PERK_COUNT], levels = 0;
    memcpy(perks, arena->perks, sizeof perks);
    Setup setup = arena_setup(PONG_RIVALS, 1, DIFFICULTY_NORMAL);
    setup.checkpoint = &saved;
    start_with(setup);
    assert_true(game->court == 2 && arena->lives == 2);
    assert_memory_equal(arena->perks, perks, sizeof perks);
    for (int perk = 0; perk < PERK_COUNT; perk++)
        levels += perks[perk];
    assert_int_equal(levels, 2);
}

TEST(in_doubles_a_return_passes_the_partner_in_front) {
    start(PONG_RIVALS, 2);
    const Ball *ball = aim_at_bat(game, 0, 1);
    play_idle(30);
    assert_true(ball->hitter == 0 && ball->at.x > -arena->bats[2].depth);
    aim_at_bat(game, 2, 1);
    play_idle(1);
    assert_int_equal(played.status.score[0], 20);
}

TEST(two_people_duel_on_any_court_for_no_ranked_score) {
    Setup setup = arena_setup(PONG_RIVALS, 2, DIFFICULTY_NORMAL);
    for (int32_t court = 0; court < RIVAL_COUNT; court++) {
        setup.choices[PONG_OPTION_PAIR] = court + 1;
        start_with(setup);
        assert_int_equal(game->court, court);
        concede(game, SIDE_LEFT, 7);
        next_rally(game);
        assert_true(played.status.over && !played.status.ranked[0] && !played.status.checkpoint);
        assert_int_equal(played.status.winners, 2);
    }
}

TEST(in_quad_the_third_seat_moves_sideways) {
    start(PONG_QUAD, 4);
    const Pad pads[SEATS] = {[SIDE_TOP] = {.held = BUTTON_RIGHT}};
    match_step(&played, pads, &(Cues){0});
    assert_true(bat_face(&arena->bats[SIDE_TOP]).x > 0);
}

TEST(in_quad_a_side_with_no_lives_is_a_wall_and_the_last_wins) {
    start(PONG_QUAD, 4);
    concede(game, SIDE_LEFT, 9);
    const Ball *ball = aim_at_goal(game, SIDE_LEFT, false);
    play_idle(1);
    assert_true(ball->live && ball->velocity.x > 0 && arena->bats[SIDE_LEFT].present);
    concede(game, SIDE_RIGHT, 9);
    concede(game, SIDE_BOTTOM, 9);
    next_rally(game);
    assert_true(played.status.over);
    assert_int_equal(played.status.winners, 1 << SIDE_TOP);
    assert_string_equal(played.status.result, "Clover wins");
}

TEST(in_the_party_round_a_goal_scores_five_and_a_miss_costs_two) {
    game = play_start(&pong_game, game_party_setup(&pong_game, 0, 2, 2, 1));
    play_past_ready();
    game->arena.scores[SIDE_RIGHT] = 10;
    aim_at_goal(game, SIDE_RIGHT, false)->hitter = 0;
    play_idle(1);
    assert_true(played.status.score[0] == 5 && played.status.score[1] == 8);
    assert_false(game->arena.goals[SIDE_TOP].open);
}

TEST(both_modes_end_when_nothing_is_pressed) {
    for (PongMode mode = PONG_RIVALS; mode <= PONG_QUAD; mode++) {
        play_start(&pong_game, arena_setup(mode, 2, DIFFICULTY_EASY));
        play_idle(30 * 60 * TICKS_PER_SECOND);
        assert_true(played.status.over);
    }
}

TEST(the_hard_bot_beats_every_rival_on_hard_and_no_scene_overflows) {
    static Scene scene;
    play_with_bots(&pong_game, arena_setup(PONG_RIVALS, 1, DIFFICULTY_HARD), BOT_HARD, 0);
    while (!played.status.over && played.ticks < 25 * 60 * TICKS_PER_SECOND) {
        play_idle(61);
        scene_begin(&scene, (Display){{1920, 1080}, 0}, (Look){0});
        match_draw(&played, &scene, box(0, 0, FIELD_WIDTH, FIELD_HEIGHT));
        assert_false(scene.overflowed);
    }
    assert_true(played.status.over && played.status.won);
}

TEST(on_easy_a_newcomer_lasts_two_minutes) {
    for (PongMode mode = PONG_RIVALS; mode <= PONG_QUAD; mode++) {
        Setup setup = arena_setup(mode, 1, DIFFICULTY_EASY);
        for (setup.seed = 0; setup.seed < 4; setup.seed++) {
            play_with_bots(&pong_game, setup, BOT_CLUMSY, 120 * TICKS_PER_SECOND);
            assert_false(played.status.over);
        }
    }
}
