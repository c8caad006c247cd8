/* The cup: how its cars drive, what they meet, and how a run goes. */
#include "tests/support/racing.h"

enum { SECOND = TICKS_PER_SECOND, CRUISE = FIXED(55) };
enum { BOWL, HILLS, MESA, HARBOUR, PASS, CINDER, WOODS };
/* On Sunset Bowl. */
enum { STRAIGHT = FIXED(1450), LEFT_BEND = FIXED(200) };

static Racer *game;
static Driver *me;

/* The rivals are parked half a lap away. */
static void alone_at(int32_t race, Place place, Fixed speed) {
    game = racing_start_race(race, DIFFICULTY_NORMAL);
    game->cup.ticks = 10 * SECOND;
    for (int32_t i = 1; i < DRIVERS; i++)
        racing_put_driver(game, i, (Place){place.along - FIXED(700) - i * FIXED(9), 0}, 0);
    me = racing_put_driver(game, 0, place, speed);
}

/* Puts the car a little before the first lane of a race that has a feature. */
static void before(int32_t race, Feature feature) {
    for (const Row *row = racer_courses[race].rows; row->span; row++) {
        for (int32_t lane = 0; lane < LANES; lane++) {
            if (row->lanes[lane] != (char)feature)
                continue;
            alone_at(race, (Place){0, 0}, 0);
            alone_at(race, (Place){row_middle(row) - FIXED(8), track_lane(&game->track, lane)},
                     CRUISE);
            return;
        }
    }
    fail();
}

TEST(the_cup_is_the_default_and_opens_on_the_first_track_at_the_back_of_eight) {
    game = play_start(&racer_game, game_default_setup(&racer_game, 1));
    assert_int_equal(game->mode, RACER_CUP);
    assert_int_equal(game->track.id, TRACK_BOWL);
    assert_int_equal(racer_game.options[RACER_OPTION_TRACK].preset, TRACK_BOWL);
    assert_int_equal(game->cup.drivers[0].position, DRIVERS - 1);
}

TEST(every_row_lies_on_its_track_in_order) {
    for (int32_t race = 0; race < RACES; race++) {
        game = racing_start_race(race, DIFFICULTY_NORMAL);
        const Row *rows = racer_courses[race].rows;
        for (int32_t i = 0; rows[i].span; i++) {
            assert_true(i < MAX_ROWS && (i == 0 || rows[i].span > rows[i - 1].span));
            assert_true(row_middle(&rows[i]) < game->track.length - FIXED(70));
        }
    }
}

TEST(the_car_accelerates_by_itself_and_brakes_to_rest) {
    alone_at(BOWL, (Place){STRAIGHT, FIXED(4)}, 0);
    play_idle(3 * SECOND);
    assert_between(me->car.speed, FIXED(40), CRUISE);
    play_hold(BUTTON_DOWN, 0, 2 * SECOND);
    assert_int_equal(me->car.speed, 0);
}

TEST(a_bend_pulls_a_car_that_does_not_steer_off_the_road_where_it_slows) {
    alone_at(BOWL, (Place){LEFT_BEND, 0}, CRUISE);
    play_idle(3 * SECOND);
    assert_true(me->car.place.offset > track_edge(&game->track));
    assert_near(me->car.speed, racer_handlings[MODEL_SWIFT].rough_speed, FIXED(3));
}

TEST(a_barrier_throws_the_car_back_and_costs_speed) {
    alone_at(BOWL, (Place){STRAIGHT, FIXED(12)}, FIXED(33));
    while (!cued(&RACER_SOUNDS.wall)->count)
        play_hold(BUTTON_RIGHT, 0, 1);
    assert_true(me->slide < 0 && me->car.speed < FIXED(29));
}

static void drift_along_the_middle(int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        me->car.place.offset = 0;
        play_hold(BUTTON_ALT | BUTTON_LEFT, 0, 1);
    }
    play_idle(1);
}

TEST(a_longer_drift_through_a_bend_gives_a_longer_kick) {
    int32_t kicks[3];
    const int32_t ticks[] = {DRIFT_BLUE_TICKS - 1, DRIFT_BLUE_TICKS, DRIFT_GOLD_TICKS};
    for (int i = 0; i < 3; i++) {
        alone_at(BOWL, (Place){LEFT_BEND, 0}, CRUISE);
        drift_along_the_middle(ticks[i]);
        kicks[i] = me->boost_ticks;
    }
    assert_true(kicks[0] == 0 && kicks[1] > 0 && kicks[2] > 2 * kicks[1]);
}

TEST(a_drift_on_a_straight_only_slows_the_car) {
    alone_at(BOWL, (Place){FIXED(1500), 0}, CRUISE);
    drift_along_the_middle(DRIFT_GOLD_TICKS);
    assert_int_equal(me->kicks, 0);
    assert_true(me->car.speed < CRUISE - FIXED(8));
}

TEST(a_press_spends_one_can_and_holding_spends_no_more) {
    alone_at(BOWL, (Place){STRAIGHT, 0}, CRUISE);
    me->cans = FIXED(2);
    play_hold(BUTTON_FIRE, 0, SECOND);
    assert_int_equal(me->cans, FIXED_ONE);
    assert_true(me->car.speed > CRUISE + FIXED(10));
}

static bool launches(int32_t first_early, int32_t second_early) {
    game = play_start(&racer_game, game_default_setup(&racer_game, 1));
    for (int32_t left = GRID_TICKS - 1; left >= 0; left--)
        play_hold(left == first_early || left == second_early ? BUTTON_FIRE : 0, 0, 1);
    return game->cup.drivers[0].boost_ticks > 0;
}

TEST(only_a_first_press_just_before_the_green_light_gives_a_rocket_start) {
    assert_true(launches(10, -1));
    assert_true(launches(150, 10));
    assert_false(launches(40, 10));
}

/* Keeps a rival some way ahead, for a second and a half. */
static void follow(Place gap) {
    alone_at(BOWL, (Place){FIXED(1500), 0}, CRUISE);
    for (int32_t i = 0; i < 3 * SECOND / 2; i++) {
        racing_put_driver(game, 1, (Place){me->progress + gap.along, gap.offset}, CRUISE);
        play_idle(1);
    }
}

TEST(a_slipstream_adds_speed_and_boost_only_close_behind_a_car) {
    follow((Place){FIXED(15), FIXED(4)});
    Fixed alone = me->car.speed;
    assert_int_equal(me->cans, FIXED_ONE);
    follow((Place){FIXED(50), 0});
    assert_int_equal(me->cans, FIXED_ONE);
    follow((Place){FIXED(15), 0});
    assert_true(me->cans > FIXED_RATIO(4, 3) && me->car.speed > alone + FIXED_ONE);
}

TEST(running_into_a_car_costs_speed_unless_a_boost_barges_it_aside) {
    for (int32_t boost = 0; boost < 2; boost++) {
        alone_at(BOWL, (Place){FIXED(1500), 0}, CRUISE);
        me->boost_ticks = boost * SECOND;
        Driver *other = racing_put_driver(game, 1, (Place){FIXED(1506), FIXED_ONE / 2}, FIXED(30));
        other->boost_ticks = 0;
        while (!me->touches)
            play_idle(1);
        assert_int_equal(me->car.speed < FIXED(45), !boost);
        assert_int_equal(other->slide > FULL_SLIDE, boost);
    }
}

TEST(a_can_and_a_strip_pay_once) {
    before(BOWL, FEATURE_CAN);
    play_idle(SECOND / 2);
    assert_int_equal(me->cans, FIXED(2));
    before(BOWL, FEATURE_STRIP);
    play_idle(SECOND / 2);
    assert_true(me->boost_ticks > 0 && cued(&RACER_SOUNDS.strip)->count == 1);
}

TEST(a_crate_costs_a_third_of_the_speed_unless_boosting_and_is_gone_for_a_while) {
    for (int32_t boost = 0; boost < 2; boost++) {
        before(HILLS, FEATURE_CRATE);
        me->boost_ticks = boost * SECOND;
        play_idle(12);
        assert_int_equal(me->car.speed < CRUISE * 3 / 4, !boost);
        assert_int_equal(racer_cup_feature(&game->cup, 1, 1), FEATURE_NONE);
    }
    play_hold(BUTTON_DOWN, 0, 7 * SECOND);
    assert_int_equal(racer_cup_feature(&game->cup, 1, 1), FEATURE_CRATE);
}

TEST(a_ramp_clears_the_sand_and_lands_with_a_kick) {
    before(MESA, FEATURE_RAMP);
    for (int32_t ticks = 0; me->news != NEWS_BIG_AIR; ticks++) {
        play_idle(1);
        assert_true(ticks < 2 * SECOND && !me->in_sand);
    }
    assert_true(me->boost_ticks > 0);
    before(MESA, FEATURE_SAND);
    play_idle(15);
    assert_true(me->car.speed < CRUISE - FIXED(5));
}

TEST(oil_spins_the_car_and_ice_ignores_the_wheel) {
    before(HARBOUR, FEATURE_OIL);
    play_idle(SECOND / 2);
    assert_true(me->spin_ticks > 0 && me->car.speed < FIXED(48));
    before(PASS, FEATURE_ICE);
    play_idle(4);
    play_hold(BUTTON_RIGHT, 0, 15);
    assert_true(me->slide <= 0);
}

TEST(a_vent_harms_only_while_it_burns) {
    for (int32_t burning = 0; burning < 2; burning++) {
        before(CINDER, FEATURE_VENT);
        while (vent_ticks(game->cup.ticks, 1, 0) !=
               burning * (VENT_CYCLE_TICKS - VENT_BURNING_TICKS))
            game->cup.ticks++;
        play_idle(SECOND / 2);
        assert_int_equal(me->spin_ticks > 0, burning);
    }
}

TEST(a_needle_pays_a_burst_and_a_can_and_its_posts_cost_a_third_even_in_a_boost) {
    before(WOODS, FEATURE_NEEDLE);
    play_idle(12);
    assert_true(me->boost_ticks > SECOND && me->cans == FIXED(2) && me->touches == 0);
    before(WOODS, FEATURE_NEEDLE);
    me->car.place.offset += FIXED_ONE;
    me->boost_ticks = SECOND;
    play_idle(12);
    assert_true(me->car.speed < CRUISE * 3 / 4 && me->boost_ticks == 0 && me->cans == FIXED_ONE);
}

TEST(a_race_scores_its_points_and_the_time_under_bronze) {
    game = racing_start_race(BOWL, DIFFICULTY_NORMAL);
    racing_finish_race(game, 2,
                       racer_medal_ticks(racer_courses[BOWL].gold_ticks, MEDAL_BRONZE) - 100);
    assert_int_equal(played.status.score[0], 6200);
    assert_memory_equal(game->cup.points, ((int32_t[]){6, 10, 8, 5, 4, 3, 2, 1}),
                        sizeof game->cup.points);
}

static void finish_cup(int32_t position) {
    for (int32_t race = 0; race < RACES_A_CUP; race++) {
        racing_finish_race(game, position, 200 * SECOND);
        racing_go_on(game);
    }
}

TEST(third_in_the_sun_cup_goes_on_to_the_moon_cup_and_fourth_ends_the_run) {
    game = racing_start_race(BOWL, DIFFICULTY_NORMAL);
    finish_cup(2);
    assert_int_equal(game->track.id, TRACK_HARBOUR);
    assert_int_equal(game->cup.points[0], 0);
    finish_cup(2);
    assert_true(played.status.over && played.status.won);
    game = racing_start_race(BOWL, DIFFICULTY_NORMAL);
    finish_cup(3);
    assert_true(played.status.over && !played.status.won);
    assert_string_equal(played.status.result, "Out of the Sun Cup");
}

TEST(only_the_winner_of_both_cups_goes_on_to_the_star_cup_and_cannot_then_lose_the_run) {
    for (int32_t place = 1; place >= 0; place--) {
        game = racing_start_race(BOWL, DIFFICULTY_NORMAL);
        finish_cup(place);
        finish_cup(0);
        assert_int_equal(played.status.over, place > 0);
    }
    assert_int_equal(game->track.id, TRACK_WOODS);
    finish_cup(DRIVERS - 1);
    assert_true(played.status.over && played.status.won);
    assert_string_equal(played.status.result, "Champion of two cups");
}

TEST(a_race_closes_on_a_car_that_stands_still) {
    game = racing_start_race(BOWL, DIFFICULTY_NORMAL);
    play_hold(BUTTON_DOWN, 0, 135 * SECOND);
    assert_int_equal(played.status.score[0], SCORE_PER_POINT);
}

TEST(a_checkpoint_keeps_the_standings_and_every_seats_score) {
    Setup setup = racing_cup_setup(CUPS_MOON, 2, DIFFICULTY_NORMAL);
    game = racing_start(setup);
    assert_null(played.status.checkpoint);
    racing_finish_race(game, 1, 200 * SECOND);
    racing_go_on(game);
    Checkpoint checkpoint = *played.status.checkpoint;
    setup.checkpoint = &checkpoint;
    assert_true(racer_accepts(&checkpoint, &setup));
    game = play_start(&racer_game, setup);
    assert_int_equal(game->track.id, TRACK_PASS);
    assert_true(played.status.score[0] == 8000 && played.status.score[1] == 10000);
    assert_int_equal(game->cup.points[2], 6);
    checkpoint.stage = RACES_A_CUP + 1;
    assert_false(racer_accepts(&checkpoint, &setup));
}

TEST(a_tuning_lasts_for_the_run_and_through_a_checkpoint) {
    Setup setup = racing_cup_setup(CUPS_ALL, 1, DIFFICULTY_NORMAL);
    game = racing_start(setup);
    for (int32_t race = 0; race < 2; race++) {
        racing_finish_race(game, 0, 200 * SECOND);
        while (game->cup.phase != CUP_TUNING)
            play_idle(1);
        game->cup.cards[0] = race ? TUNING_CANS : TUNING_ENGINE;
        racing_go_on(game);
    }
    Checkpoint checkpoint = *played.status.checkpoint;
    setup.checkpoint = &checkpoint;
    game = play_start(&racer_game, setup);
    Handling tuned = game->cup.drivers[0].handling, plain = racer_handlings[MODEL_SWIFT];
    assert_int_equal(speed_in_kmh(tuned.top_speed), speed_in_kmh(plain.top_speed) + 4);
    assert_int_equal(tuned.can_ticks, plain.can_ticks + SECOND / 2);
    assert_int_equal(tuned.grip, plain.grip);
}

TEST(a_tuning_at_its_top_level_is_refused_to_that_player_alone) {
    game = racing_start(racing_cup_setup(CUPS_ALL, 2, DIFFICULTY_NORMAL));
    Cup *cup = &game->cup;
    racing_finish_race(game, 0, 200 * SECOND);
    while (cup->phase != CUP_TUNING)
        play_idle(1);
    cup->tunings[1][cup->cards[0]] = MOST_TUNING_LEVEL;
    play_idle(SECOND);
    play_hold(BUTTON_FIRE, BUTTON_FIRE, 1);
    assert_int_equal(cup->tunings[0][cup->cards[0]], 1);
    assert_int_equal(cup->offers.choosing, 1 << 1);
    play_idle(OFFERS_IDLE_TICKS + 1);
    assert_int_equal(cup->tunings[1][cup->cards[1]], 1);
}

TEST(a_bull_bar_goes_through_a_crate) {
    before(HILLS, FEATURE_CRATE);
    me->handling = racer_tuned(MODEL_STILETTO, (int32_t[TUNING_COUNT]){[TUNING_BAR] = 1});
    play_idle(12);
    assert_true(me->touches == 1 && me->car.speed > CRUISE - FIXED(2));
}

TEST(a_good_driver_is_still_passing_cars_in_the_second_half_of_a_race) {
    game = racing_start_race(HILLS, DIFFICULTY_NORMAL);
    match_set_bot(&played, 0, BOT_NORMAL, 1);
    me = game->cup.drivers;
    while (me->progress < game->track.length)
        play_idle(1);
    assert_true(me->position >= 3);
    while (!me->finish_ticks)
        play_idle(1);
    assert_true(me->position < 3);
}

TEST(each_seat_steers_its_own_car) {
    game = racing_start(racing_cup_setup(CUPS_ALL, 2, DIFFICULTY_NORMAL));
    play_hold(BUTTON_LEFT, BUTTON_RIGHT, SECOND / 3);
    assert_true(game->cup.drivers[0].slide < 0 && game->cup.drivers[1].slide > 0);
}

TEST(a_party_round_scores_the_metres_driven) {
    game = racing_start(game_party_setup(&racer_game, 0, 2, 2, 1));
    play_hold(0, BUTTON_DOWN, 5 * SECOND);
    assert_between(played.status.score[0], 50, 200);
    assert_int_equal(played.status.score[1], 0);
}

TEST(the_cars_make_no_sound_or_smoke_once_a_party_round_is_over) {
    game = racing_start(game_party_setup(&racer_game, 0, 2, 2, 1));
    while (round_ticks_left(&game->cup.round) > 0)
        play_idle(1);
    me = game->cup.drivers;
    me->car.landed = me->car.skidding = true;
    me->tow_ticks = TOW_TAKES_TICKS;
    const Sound *const sounds[] = {&RACER_SOUNDS.engine, &RACER_SOUNDS.skid, &RACER_SOUNDS.rumble,
                                   &RACER_SOUNDS.wind, &STOCK.thud};
    for (int i = 0; i < COUNT_OF(sounds); i++)
        cued(sounds[i])->count = 0;
    play_idle(2 * SECOND);
    for (int i = 0; i < COUNT_OF(sounds); i++)
        assert_int_equal(cued(sounds[i])->count, 0);
    for (int i = 0; i < MAX_MOTES; i++)
        assert_int_equal(game->motes.list[i].ticks_left, 0);
}

static uint32_t score_of(BotSkill skill, Difficulty difficulty, int32_t cups) {
    play_with_bots(&racer_game, racing_cup_setup(cups, 1, difficulty), skill, 20 * 60 * SECOND);
    assert_true(played.status.over);
    return played.status.score[0];
}

TEST(the_hard_bot_finishes_both_cups_on_hard_and_beats_the_gold_score_on_normal) {
    score_of(BOT_HARD, DIFFICULTY_HARD, CUPS_ALL);
    assert_true(played.status.won);
    assert_true(score_of(BOT_HARD, DIFFICULTY_NORMAL, CUPS_ALL) >=
                racer_game.modes[RACER_CUP].targets[TARGET_GOLD]);
}

TEST(the_hard_bot_wins_the_star_cup_in_three_gold_times) {
    score_of(BOT_HARD, DIFFICULTY_NORMAL, CUPS_STAR);
    assert_string_equal(played.status.result, "Cup champion");
    assert_int_equal(played.status.feats[FEAT_GOLD_TIMES], RACES_A_CUP);
}

TEST(a_newcomer_who_never_drifts_reaches_the_podium_on_easy_but_not_on_hard) {
    score_of(BOT_CLUMSY, DIFFICULTY_EASY, CUPS_SUN);
    assert_true(played.status.won);
    score_of(BOT_CLUMSY, DIFFICULTY_HARD, CUPS_SUN);
    assert_false(played.status.won);
}

TEST(a_newcomer_who_never_drifts_gets_through_the_sun_cup_on_normal_but_not_the_moon_cup) {
    score_of(BOT_CLUMSY, DIFFICULTY_NORMAL, CUPS_ALL);
    assert_string_equal(played.status.result, "Out of the Moon Cup");
}

static Buttons prompted(void) {
    Status status = {0};
    racer_game.status(game, &status);
    return (BUTTON_ALT | BUTTON_DOWN | BUTTON_FIRE) & ~status.unneeded;
}

TEST(the_drift_is_prompted_as_a_bend_comes_and_the_boost_on_a_straight) {
    game = racing_start_race(BOWL, DIFFICULTY_NORMAL);
    assert_int_equal(prompted(), 0);
    alone_at(BOWL, (Place){FIXED(20), 0}, CRUISE);
    assert_int_equal(prompted(), BUTTON_FIRE);
    alone_at(BOWL, (Place){FIXED(130), 0}, CRUISE);
    assert_int_equal(prompted(), BUTTON_ALT);
}

TEST(the_brake_is_prompted_only_when_too_fast_for_a_hairpin_and_never_in_a_drift) {
    const Place hairpin = {200 * SLICE_LENGTH, 0};
    alone_at(PASS, hairpin, CRUISE / 2);
    assert_int_equal(prompted(), BUTTON_ALT);
    alone_at(PASS, hairpin, CRUISE);
    assert_int_equal(prompted(), BUTTON_ALT | BUTTON_DOWN);
    me->drift = 1;
    assert_int_equal(prompted(), BUTTON_ALT);
}

TEST(a_party_round_of_bots_alone_is_raced_and_has_a_view) {
    Setup setup = game_party_setup(&racer_game, 0, 0, SEATS, 1);
    const Cup *cup = &((Racer *)play_start(&racer_game, setup))->cup;
    play_idle(20 * SECOND);
    assert_int_equal(cup->phase, CUP_RACING);
    assert_int_equal(cup->people, 1);
    assert_true(cup->scores[0] > 500);
}
