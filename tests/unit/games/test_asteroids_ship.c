#include "tests/support/asteroids.h"

static void ram_a_rock(Asteroids *game, int player) {
    game->ships[player].shield_ticks = 0;
    asteroids_add_rock(game, ROCK_SMALL, game->ships[player].body.at, vec(0, 0));
    play_idle(1);
}

static int ticks_until_flying(const Ship *ship) {
    int ticks = 0;
    for (; ship->phase != SHIP_FLYING && ticks < 1000; ticks++)
        play_idle(1);
    return ticks;
}

TEST(the_ship_turns_thrusts_and_fires_at_once) {
    Ship *ship = normal_field()->ships;
    play_hold(BUTTON_RIGHT | BUTTON_UP | BUTTON_FIRE, 0, 10);
    assert_int_equal(ship->heading, 192 + 30);
    assert_true(ship->body.velocity.x > 0 && ship->body.velocity.y < 0);
    assert_int_equal(cued(&ASTEROIDS_SOUNDS.thrust)->count, 10);
    assert_int_equal(cued(&ASTEROIDS_SOUNDS.fire)->count, 1);
}

TEST(a_stick_turns_finely_and_never_jumps_by_accident) {
    Ship *ship = normal_field()->ships;
    play_pads((Pad){.axis.x = -FIXED_ONE / 3}, (Pad){0});
    assert_int_equal(ship->heading, 191);
    play_pads((Pad){.pressed = BUTTON_DOWN, .axis = {FIXED_ONE * 3 / 4, FIXED_ONE / 2}}, (Pad){0});
    assert_int_equal(ship->phase, SHIP_FLYING);
    play_pads((Pad){.pressed = BUTTON_DOWN, .axis = {0, FIXED_ONE / 2}}, (Pad){0});
    assert_int_equal(ship->phase, SHIP_JUMPING);
}

TEST(without_releases_one_stroke_gives_a_useful_burn) {
    normal_field();
    play_pads((Pad){.held = BUTTON_UP, .pressed = BUTTON_UP, .releases_unknown = true}, (Pad){0});
    play_idle(60);
    assert_int_equal(cued(&ASTEROIDS_SOUNDS.thrust)->count, 15);
}

TEST(thrust_builds_to_a_top_speed_on_the_vector) {
    Ship *ship = normal_field()->ships;
    ship->heading = 32;
    ship->shield_ticks = 1000;
    play_hold(BUTTON_UP, 0, 60);
    assert_int_equal(per_mille(vec_length(ship->body.velocity)), 220);
    play_hold(BUTTON_UP, 0, 200);
    assert_int_equal(per_mille(vec_length(ship->body.velocity)), 470);
}

TEST(coasting_loses_one_part_in_256_a_tick) {
    Ship *ship = normal_field()->ships;
    ship->body.velocity = vec(FIXED(4), 0);
    play_idle(1);
    assert_int_equal(ship->body.velocity.x, FIXED(4) - FIXED(4) / 256);
}

static Vec coast_from(int heading) {
    Asteroids *game = normal_field();
    Ship *ship = game->ships;
    ship->heading = heading;
    Vec travelled = {0};
    for (int tick = 0; tick < 1000; tick++) {
        asteroids_step_ship(game, 0, &(Pad){.held = tick < 20 ? BUTTON_UP : 0}, &(Cues){0});
        travelled = vec_add(travelled, ship->body.velocity);
    }
    assert_true(ship->body.velocity.x == 0 && ship->body.velocity.y == 0);
    return travelled;
}

TEST(every_heading_coasts_to_a_stop_as_far_as_its_opposite) {
    for (int heading = 0; heading < HEADINGS / 2; heading++) {
        Vec out = coast_from(heading), back = coast_from(heading + HEADINGS / 2);
        assert_true(vec_length(out) > FIXED(200));
        assert_true(out.x == -back.x && out.y == -back.y);
    }
}

TEST(the_ship_and_its_shots_wrap_on_both_axes) {
    Ship *ship = normal_field()->ships;
    ship->body = (Body){{FIXED(1), FIXED(599)}, {-FIXED(3), FIXED(3)}, SHIP_RADIUS};
    asteroids_shoot(ship->shots, SHIP_SHOTS, vec(FIXED(799), FIXED(1)), vec(FIXED(3), -FIXED(3)));
    play_idle(1);
    assert_int_equal(fixed_round(ship->body.at.x), 798);
    assert_int_equal(fixed_round(ship->body.at.y), 2);
    assert_true(ship->shots[0].body.at.x == FIXED(2) && ship->shots[0].body.at.y == FIXED(598));
}

TEST(a_shot_adds_the_ships_velocity_and_lasts_72_ticks) {
    Ship *ship = normal_field()->ships;
    ship->body.velocity.x = FIXED(2);
    play_hold(BUTTON_FIRE, 0, 1);
    assert_int_equal(ship->shots[0].body.velocity.x, ship->body.velocity.x);
    assert_int_equal(per_mille(-ship->shots[0].body.velocity.y), 460);
    play_idle(70);
    assert_true(ship->shots[0].ticks_left > 0);
    play_idle(1);
    assert_int_equal(ship->shots[0].ticks_left, 0);
}

TEST(each_press_fires_up_to_four_and_holding_repeats_every_12_ticks) {
    normal_field();
    for (int press = 1; press <= 6; press++) {
        play_tap(BUTTON_FIRE);
        assert_int_equal(cued(&ASTEROIDS_SOUNDS.fire)->count, int_min(press, 4));
    }
    normal_field();
    play_hold(BUTTON_FIRE, 0, 24);
    assert_int_equal(cued(&ASTEROIDS_SOUNDS.fire)->count, 2);
    play_hold(BUTTON_FIRE, 0, 1);
    assert_int_equal(cued(&ASTEROIDS_SOUNDS.fire)->count, 3);
}

TEST(ramming_costs_a_life_and_breaks_and_scores_the_rock) {
    Asteroids *game = normal_field();
    Rock *rock = still_rock(game, ROCK_LARGE, 432, 300);
    play_idle(1);
    assert_int_equal(game->lives, 3);
    rock->body.at.x -= FIXED(1);
    play_idle(1);
    assert_int_equal(game->lives, 2);
    assert_int_equal(game->score, 20);
    assert_int_equal(rocks_of(game, ROCK_MEDIUM), 2);
    assert_int_equal(cued(&ASTEROIDS_SOUNDS.ship_down)->count, 1);
}

TEST(hyperspace_takes_48_ticks_and_ends_at_rest_away_from_the_edges) {
    for (int seed = 0; seed < 40; seed++) {
        Ship *ship = empty_field(setup_at(DIFFICULTY_EASY, seed))->ships;
        play_hold(BUTTON_UP, 0, 10);
        play_hold(seed % 2 ? BUTTON_ALT : BUTTON_DOWN, 0, 1);
        assert_int_equal(ticks_until_flying(ship), 48);
        assert_int_equal(vec_length(ship->body.velocity), 0);
        assert_between(ship->body.at.x, FIXED(80), FIXED(720));
        assert_between(ship->body.at.y, FIXED(80), FIXED(520));
    }
}

TEST(jumps_are_fatal_never_on_easy_one_in_8_on_normal_and_one_in_4_on_hard) {
    static const int expected[] = {0, 50, 100};
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        int deaths = 0;
        for (int seed = 0; seed < 400; seed++) {
            empty_field(setup_at(difficulty, seed));
            play_hold(BUTTON_ALT, 0, 50);
            deaths += cued(&ASTEROIDS_SOUNDS.ship_down)->count;
        }
        assert_near(deaths, expected[difficulty], expected[difficulty] * 3 / 10);
    }
}

TEST(a_new_ship_comes_to_the_centre_after_129_ticks_with_a_shield) {
    Asteroids *game = normal_field();
    Ship *ship = game->ships;
    play_hold(BUTTON_UP, 0, 30);
    ram_a_rock(game, 0);
    assert_true(played.status.ready);
    assert_int_equal(ticks_until_flying(ship), 129);
    assert_true(ship->body.at.x == FIXED(400) && ship->body.at.y == FIXED(300));
    still_rock(game, ROCK_SMALL, 400, 300);
    play_idle(119);
    assert_int_equal(game->lives, 2);
    play_idle(1);
    assert_int_equal(game->lives, 1);
}

TEST(a_near_rock_or_a_saucer_holds_the_new_ship_back_for_300_ticks_at_most) {
    for (int by_saucer = 0; by_saucer < 2; by_saucer++) {
        Asteroids *game = normal_field();
        ram_a_rock(game, 0);
        if (by_saucer)
            game->saucer = (Saucer){.kind = SAUCER_LARGE, .body.at = {FIXED(700), 0}};
        else
            still_rock(game, ROCK_SMALL, 499, 399);
        assert_int_equal(ticks_until_flying(game->ships), 300);
    }
}

TEST(the_last_ship_ends_the_game) {
    Asteroids *game = normal_field();
    for (int life = 0; life < 3; life++) {
        assert_false(played.status.over);
        ram_a_rock(game, 0);
        play_idle(130);
    }
    assert_true(played.status.over);
}

TEST(a_last_shot_that_earns_a_ship_revives_the_game) {
    Asteroids *game = normal_field();
    game->lives = 1;
    game->score = 9800;
    ram_a_rock(game, 0);
    play_idle(20);
    shoot_at(game, still_rock(game, ROCK_SMALL, 700, 500)->body.at);
    play_idle(200);
    assert_false(played.status.over);
    assert_int_equal(game->ships[0].phase, SHIP_FLYING);
}

TEST(score_attack_lasts_three_minutes_and_a_death_costs_1000) {
    Asteroids *game = empty_field((Setup){.players = 1, .mode = MODE_SCORE_ATTACK});
    game->score = 9950;
    for (int death = 1; death <= 8; death++) {
        ram_a_rock(game, 0);
        assert_int_equal(game->score, 9950 + death * (100 - 1000));
        assert_int_equal(ticks_until_flying(game->ships), 129);
    }
    assert_int_equal(cued(&STOCK.extra_life)->count, 0);
    play_idle(180 * 60 - 8 * 130 - 1);
    assert_int_equal(played.status.gauges[0].value, 1);
    assert_int_equal(cued(&STOCK.warning)->count, 10);
    play_idle(1);
    shoot_at(game, game->rocks[0].body.at);
    play_idle(120);
    assert_true(played.status.over);
    assert_int_equal(game->score, 2750);
}

static Asteroids *co_op_field(void) {
    return empty_field((Setup){.players = 2, .difficulty = DIFFICULTY_NORMAL});
}

TEST(co_op_ships_have_four_shots_each_and_cannot_harm_each_other) {
    Asteroids *game = co_op_field();
    assert_int_equal(game->ships[1].body.at.x - game->ships[0].body.at.x, FIXED(160));
    game->ships[0].heading = 0;
    game->ships[1].heading = 128;
    play_hold(BUTTON_FIRE, BUTTON_FIRE, 60);
    assert_int_equal(cued(&ASTEROIDS_SOUNDS.fire)->count, 8);
    play_hold(BUTTON_UP, BUTTON_UP, 90);
    assert_int_equal(game->lives, 5);
}

TEST(co_op_shares_the_score_and_five_lives_and_ends_when_both_ships_are_gone) {
    Asteroids *game = co_op_field();
    for (int death = 1; death <= 4; death++) {
        ram_a_rock(game, 1);
        play_idle(400);
        assert_int_equal(game->ships[1].phase, death < 4 ? SHIP_FLYING : SHIP_OUT);
    }
    assert_false(played.status.over);
    ram_a_rock(game, 0);
    play_idle(130);
    assert_true(played.status.over);
    assert_int_equal(played.status.score[0], 500);
}
