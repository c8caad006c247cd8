#include "tests/support/endurance.h"
#include "tests/support/lander.h"

/* Speeds are in thousandths of the world's width a second, as the craft meets the ground. */
static void touch_pad(Lander *game, int multiplier, int descent, int drift, int degrees) {
    hover(game, multiplier, 0);
    game->craft.velocity = vec_sub(vec(PER_SECOND(drift), PER_SECOND(descent)), lander_pull(game));
    game->craft.tilt = degrees * 65536 / 360;
    play_idle(1);
    assert_int_equal(game->phase, PHASE_VERDICT);
}

static void next_descent(void) {
    play_idle(200);
    play_past_ready();
}

TEST(every_terrain_joins_up_and_has_four_pads_the_narrow_ones_deepest) {
    static const int tenths[] = {[2] = 40, 28, 20, 15};
    for (int seed = 0; seed < 500; seed++) {
        Lander *game = play_start(&lander_game, (Setup){seed, 1});
        const Vec *points = game->terrain.points, *last = &points[TERRAIN_POINTS - 1];
        assert_true(points[0].x == 0 && last->x == WORLD_WIDTH && last->y == points[0].y);
        int flats = 0;
        for (const Vec *point = points; point < last; point++) {
            assert_true(point[1].x > point[0].x);
            assert_between(point->y, FIXED(200), FIXED(570));
            assert_true(point[1].y == point[0].y || int_abs(point[1].y - point[0].y) >= FIXED(3));
            flats += point[1].y == point[0].y;
        }
        assert_int_equal(flats, PADS + 2);
        for (int multiplier = 2; multiplier <= 5; multiplier++) {
            const Vec *ends = pad_worth(game, multiplier);
            assert_int_equal(ends[1].x - ends[0].x, CRAFT_WIDTH * tenths[multiplier] / 10);
            assert_true(ends[-1].y < ends[0].y && ends[2].y < ends[0].y);
            assert_true(multiplier == 2 || ends->y >= pad_worth(game, multiplier - 1)->y);
        }
    }
}

TEST(the_verdict_follows_the_limits_and_names_the_one_broken) {
    static const struct {
        int descent, drift, degrees;
        Outcome outcome;
        Fault fault;
    } cases[] = {
        {12, -6, 6, OUTCOME_GOOD, FAULT_NONE},     {13, 0, 0, OUTCOME_HARD, FAULT_DESCENT},
        {5, -7, 0, OUTCOME_HARD, FAULT_DRIFT},     {5, 0, -7, OUTCOME_HARD, FAULT_TILT},
        {23, 11, 11, OUTCOME_HARD, FAULT_DESCENT}, {25, 0, 0, OUTCOME_CRASH, FAULT_DESCENT},
        {13, 13, 0, OUTCOME_CRASH, FAULT_DRIFT},   {13, 7, 13, OUTCOME_CRASH, FAULT_TILT},
    };
    static const int points[] = {50, 15, 5}, fuel[] = {800, 750, 650};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (int multiplier = 2; multiplier <= 5; multiplier++) {
            Lander *game = in_flight(DIFFICULTY_NORMAL, i);
            touch_pad(game, multiplier, cases[i].descent, cases[i].drift, cases[i].degrees);
            assert_int_equal(game->verdict.outcome, cases[i].outcome);
            assert_int_equal(game->verdict.fault, cases[i].fault);
            assert_int_equal(played.status.score[0], points[cases[i].outcome] * multiplier);
            assert_int_equal(game->pilots[0].fuel, FIXED(fuel[cases[i].outcome]));
        }
    }
}

TEST(easy_allows_half_as_much_again) {
    Lander *game = in_flight(DIFFICULTY_EASY, 1);
    touch_pad(game, 2, 17, 8, 8);
    assert_int_equal(game->verdict.outcome, OUTCOME_GOOD);
    next_descent();
    touch_pad(game, 2, 19, 0, 0);
    assert_int_equal(game->verdict.outcome, OUTCOME_HARD);
}

TEST(a_hard_landing_bounces_and_comes_to_rest) {
    Lander *game = in_flight(DIFFICULTY_EASY, 1);
    touch_pad(game, 2, 35, 0, 10);
    play_idle(20);
    assert_true(lander_altitude(game) > FIXED(2));
    play_idle(140);
    assert_true(lander_altitude(game) == 0 && game->craft.velocity.y == 0 && game->craft.tilt == 0);
    assert_int_equal(game->verdict.craft.velocity.y, PER_SECOND(35));
}

TEST(other_flat_ground_counts_once) {
    Lander *game = in_flight(DIFFICULTY_NORMAL, 1);
    const Vec *ledge = game->terrain.points;
    while (ledge[0].y != ledge[1].y || ledge[1].x - ledge[0].x != FIXED(22))
        ledge++;
    game->craft = (Craft){.at = {ledge->x + FIXED(11), ledge->y - CRAFT_LEGS - FIXED(1)}};
    play_to_verdict(game);
    assert_int_equal(played.status.score[0], 50);
}

TEST(a_foot_over_either_edge_of_a_pad_crashes) {
    for (int i = 0; i < 40; i++) {
        Lander *game = in_flight(DIFFICULTY_NORMAL, i);
        bool over = i % 2, right = i / 2 % 2;
        Fixed inset = CRAFT_WIDTH / 2 + (over ? -FIXED_ONE / 4 : FIXED_ONE / 4);
        hover(game, 3, FIXED(2));
        game->craft.at.x = pad_worth(game, 3)[right].x + (right ? -inset : inset);
        play_to_verdict(game);
        assert_int_equal(game->verdict.fault, over ? FAULT_GROUND : FAULT_NONE);
    }
}

TEST(a_hull_that_touches_a_slope_or_a_spike_between_the_feet_crashes) {
    for (int spike = 0; spike < 2; spike++) {
        Lander *game = in_flight(DIFFICULTY_NORMAL, 1);
        for (int i = 0; i < TERRAIN_POINTS; i++)
            game->terrain.points[i].y = FIXED(500);
        Vec *peak = &game->terrain.points[19];
        peak->y = FIXED(300);
        game->craft = spike ? (Craft){.at = {peak->x, FIXED(293)}}
                            : (Craft){.at = {peak->x - FIXED(8), FIXED(305)},
                                      .velocity.x = PER_SECOND(5),
                                      .tilt = DEGREES(90)};
        play_to_verdict(game);
        assert_int_equal(game->verdict.outcome, OUTCOME_CRASH);
        assert_true(game->craft.at.y < FIXED(310) && lander_altitude(game) >= FIXED(!spike));
        assert_true(!spike || game->craft.at.y < FIXED(295));
    }
}

TEST(each_landing_brings_new_ground_and_5_percent_more_gravity_up_to_half_as_much_again) {
    Lander *game = in_flight(DIFFICULTY_NORMAL, 1);
    Fixed first = game->pilots[0].gravity;
    touch_pad(game, 2, 50, 0, 0);
    for (int landing = 0, thousandths = 1000; landing < 12; landing++) {
        Terrain before = game->terrain;
        next_descent();
        assert_memory_not_equal(&before, &game->terrain, sizeof before);
        assert_near(game->pilots[0].gravity * 1000 / first, thousandths, 12);
        touch_pad(game, 2, 5, 0, 0);
        thousandths = int_min(thousandths * 105 / 100, 1500);
    }
}

TEST(the_game_ends_on_the_ground_with_no_fuel_but_a_good_landing_saves_it) {
    Lander *game = in_flight(DIFFICULTY_NORMAL, 1);
    game->pilots[0].fuel = 0;
    touch_pad(game, 2, 5, 0, 0);
    next_descent();
    assert_false(played.status.over);
    touch_pad(game, 2, 50, 0, 0);
    next_descent();
    assert_true(played.status.over);
    assert_int_equal(game->pilots[0].fuel, 0);
}

TEST(two_take_turns_on_the_same_terrains_with_their_own_pads_fuel_and_scores) {
    Lander *game = play_start(&lander_game, (Setup){7, 2, 0, DIFFICULTY_HARD});
    play_past_ready();
    Terrain first = game->terrain;
    play_hold(0, BUTTON_UP, 10);
    assert_int_equal(game->craft.throttle, 0);
    touch_pad(game, 5, 5, 0, 0);
    next_descent();
    assert_int_equal(played.status.turn, 1);
    assert_memory_equal(&first, &game->terrain, sizeof first);
    play_hold(0, BUTTON_UP, 10);
    assert_int_equal(game->craft.throttle, FIXED_ONE);
    game->pilots[1].fuel = FIXED(30);
    touch_pad(game, 2, 50, 0, 0);
    for (int descent = 0; descent < 7; descent++) {
        next_descent();
        assert_int_equal(played.status.turn, 0);
        touch_pad(game, 2, 50, 0, 0);
    }
    next_descent();
    assert_true(played.status.over);
    assert_int_equal(played.status.score[0], 250 + 7 * 10);
    assert_int_equal(played.status.score[1], 10);
    assert_string_equal(played.status.result, "Bolt wins");
}

TEST(the_bot_lands_on_every_pad_of_100_terrains) {
    for (int seed = 0; seed < 100; seed++) {
        for (int pad = 0; pad < PADS; pad++) {
            Lander *game = in_flight(seed % DIFFICULTY_COUNT, seed);
            if (seed % 2)
                game->pilots[0].gravity = PER_SECOND_SQUARED(18);
            game->terrain.pads[pad].multiplier = 100; /* Which the bot cannot resist. */
            match_set_bot(&played, 0, BOT_HARD, seed);
            play_to_verdict(game);
            if (played.status.score[0] != 100 * 50)
                fail_msg("seed %d, pad %d: fault %d", seed, pad, game->verdict.fault);
        }
    }
}

static const Game *classic_game(void) {
    static Game classic;
    classic = lander_game;
    classic.default_mode = MODE_CLASSIC;
    return &classic;
}

TEST(a_newcomer_lasts_two_minutes_on_easy_and_less_on_each_harder_level) {
    assert_difficulties_in_order(classic_game(), 10, 10 * 3600);
}

TEST(an_untouched_game_ends) {
    assert_idle_games_end(classic_game(), 5 * 3600);
}

TEST(the_bot_holds_its_tilt_without_trembling) {
    play_with_bots(&lander_game, (Setup){1, 1, MODE_CLASSIC, DIFFICULTY_NORMAL}, BOT_HARD, 0);
    int reversals = 0;
    for (int tick = 0; tick < 3600; tick++) {
        int32_t before = pad_direction(played.pads, BUTTON_LEFT, BUTTON_RIGHT);
        play_idle(1);
        reversals += before * pad_direction(played.pads, BUTTON_LEFT, BUTTON_RIGHT) < 0;
    }
    assert_true(played.status.score[0] > 0);
    assert_between(reversals, 0, 5);
}
