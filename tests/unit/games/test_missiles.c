#include <string.h>

#include "games/missiles/classic.h"
#include "tests/support/endurance.h"

enum { LEFT_BASE = 0, CENTRE_BASE = 4, RIGHT_BASE = 8 };

static Vec place(int x, int y) {
    return vec(FIXED(x), FIXED(y));
}

static Missiles *start_wave(Setup setup, int wave) {
    Missiles *game = play_start(&missiles_game, setup);
    game->wave = wave;
    missiles_plan_wave(game);
    play_past_ready();
    return game;
}

static Missiles *normal_wave(int wave, uint64_t seed) {
    return start_wave((Setup){seed, 1, MODE_CLASSIC, DIFFICULTY_NORMAL}, wave);
}

/* Nothing more comes, and one warhead that hardly moves keeps the wave open. */
static Missiles *quiet(Missiles *game) {
    game->warheads_left = game->smart_bombs_left = 0;
    missiles_add_threat(game, THREAT_WARHEAD, place(5, 0), LEFT_BASE)->flight.speed = 1;
    return game;
}

static Missiles *quiet_sky(void) {
    return quiet(normal_wave(1, 1));
}

static void end_wave(Missiles *game) {
    game->warheads_left = game->smart_bombs_left = 0;
    memset(game->threats, 0, sizeof game->threats);
    for (int tick = 0; !played.status.ready && !played.status.over; tick++) {
        assert_true(tick < 2000);
        play_idle(1);
    }
}

static void add_blast(Missiles *game, Vec at) {
    missiles_ignite(game, missiles_classic_blast(game, at, BLAST_FIRED));
}

static void click(Vec at, Buttons buttons) {
    play_pads((Pad){.pressed = buttons, .pointer = at, .pointing = true}, (Pad){0});
}

TEST(directions_move_the_crosshair_from_4_to_12_units_a_tick_over_15_ticks) {
    Vec *at = &quiet_sky()->crosshairs[0].at;
    for (int tick = 0; tick < 20; tick++) {
        Vec before = *at;
        play_hold(BUTTON_LEFT | BUTTON_UP, 0, 1);
        assert_int_equal(before.x - at->x, FIXED(4) + FIXED(8) * int_min(tick, 15) / 15);
        assert_int_equal(before.y - at->y, before.x - at->x);
    }
    Fixed before = at->x;
    play_hold(BUTTON_RIGHT, 0, 1);
    assert_int_equal(at->x - before, FIXED(4));
}

TEST(a_stick_moves_the_crosshair_finely_or_at_full_speed) {
    Vec *at = &quiet_sky()->crosshairs[0].at;
    play_pads((Pad){.held = BUTTON_RIGHT, .axis.x = FIXED_ONE / 2}, (Pad){0});
    assert_int_equal(at->x, FIXED(403));
    play_pads((Pad){.held = BUTTON_RIGHT, .axis.x = FIXED_ONE}, (Pad){0});
    assert_int_equal(at->x, FIXED(415));
}

TEST(the_crosshair_matches_the_pointer_and_stays_above_the_ground) {
    Vec *at = &quiet_sky()->crosshairs[0].at;
    click(vec(1234567, 7654321), 0);
    assert_true(at->x == 1234567 && at->y == 7654321);
    click(place(-50, 900), 0);
    assert_true(at->x == 0 && at->y == MUZZLE_Y);
    play_hold(BUTTON_DOWN | BUTTON_RIGHT, 0, 200);
    assert_true(at->x == CLASSIC_WIDTH && at->y == MUZZLE_Y);
}

TEST(fire_launches_from_the_armed_base_that_would_arrive_first) {
    Missiles *game = quiet_sky();
    click(place(40, 560), BUTTON_FIRE);
    click(place(760, 560), BUTTON_FIRE);
    click(place(56, 100), BUTTON_FIRE); /* The left base is nearer, but slower. */
    for (int base = 0; base < SITES; base += SITES_PER_BASE)
        assert_int_equal(game->sites[base].missiles, 9);
    game->sites[CENTRE_BASE].missiles = 0;
    click(place(410, 300), BUTTON_FIRE);
    assert_int_equal(game->sites[RIGHT_BASE].missiles, 8);
}

TEST(an_option_gives_each_base_its_own_button) {
    static const Buttons buttons[] = {BUTTON_ALT, BUTTON_FIRE, BUTTON_EXTRA};
    Missiles *game = quiet(start_wave((Setup){.players = 1, .choices = {LAUNCH_BY_BUTTON}}, 1));
    for (int i = 0; i < 3; i++) {
        click(place(700, 100), buttons[i]);
        assert_int_equal(game->sites[4 * i].missiles, 9);
        assert_int_equal(missiles_in_stock(game), 29 - i);
    }
    game->sites[LEFT_BASE].missiles = 0;
    click(place(700, 100), BUTTON_ALT);
    assert_int_equal(game->interceptor_count, 3);
}

TEST(a_base_holds_ten_and_warns_at_three) {
    quiet_sky();
    for (int shot = 1; shot <= 7; shot++) {
        click(place(400, 600), BUTTON_FIRE);
        assert_int_equal(cued(&MISSILES_SOUNDS.low)->count, shot == 7);
    }
}

TEST(at_most_eight_interceptors_fly_and_holding_fire_launches_one) {
    Missiles *game = quiet_sky();
    for (int shot = 0; shot < 12; shot++)
        click(place(400, 0), BUTTON_FIRE);
    assert_int_equal(missiles_in_stock(game), 22);
    play_idle(60);
    play_hold(BUTTON_FIRE, 0, 60);
    assert_int_equal(missiles_in_stock(game), 21);
}

TEST(every_interceptor_bursts_on_its_mark_at_its_bases_speed) {
    for (int base = 0; base < SITES; base += SITES_PER_BASE) {
        for (int i = 0; i < 40; i++) {
            Missiles *game =
                quiet(start_wave((Setup){.players = 1, .choices = {LAUNCH_BY_BUTTON}}, 1));
            Vec from = site_place(game, base);
            Vec mark = i == 0 ? from : i == 1 ? vec(from.x, 0) : place(i * 137 % 800, i * 61 % 640);
            click(mark, missiles_base_button(game, base));
            int ticks = 1;
            for (; game->blast_count == 0 && ticks < 200; ticks++)
                play_hold(BUTTON_LEFT, 0, 1);
            assert_memory_equal(&game->blasts[0].at, &mark, sizeof mark);
            int units_per_second = base == CENTRE_BASE ? 1312 : 560;
            assert_near(ticks, fixed_round(vec_length(vec_sub(mark, from))) * 60 / units_per_second,
                        1);
        }
    }
}

TEST(a_blast_grows_to_40_units_or_50_on_easy_and_lasts_135_ticks) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Missiles *game = quiet(start_wave((Setup){.players = 1, .difficulty = difficulty}, 1));
        add_blast(game, place(400, 300));
        Fixed widest = 0;
        int ticks = 0;
        for (; game->blast_count > 0; ticks++) {
            widest = int_max(widest, game->blasts[0].radius);
            play_idle(1);
        }
        assert_int_equal(ticks, 135);
        assert_int_equal(fixed_round(widest), difficulty == DIFFICULTY_EASY ? 50 : 40);
    }
}

TEST(warheads_in_a_blast_burst_too_so_blasts_chain) {
    Missiles *game = quiet_sky();
    static const int columns[] = {330, 365, 400, 450};
    for (int i = 0; i < COUNT_OF(columns); i++)
        missiles_add_threat(game, THREAT_WARHEAD, place(columns[i], 300), 3)->flight.speed = 1;
    add_blast(game, place(300, 300));
    play_idle(400);
    assert_int_equal(game->score, 3 * 25);
}

TEST(a_warhead_in_two_blasts_scores_once) {
    Missiles *game = quiet_sky();
    missiles_add_threat(game, THREAT_WARHEAD, place(400, 300), CENTRE_BASE);
    add_blast(game, place(399, 305));
    add_blast(game, place(401, 305));
    play_idle(200);
    assert_int_equal(game->score, 25);
}

TEST(each_wave_has_its_number_of_warheads_and_smart_bombs_and_its_speed) {
    static const int warheads[] = {12, 15, 18, 12, 16, 14, 17, 10, 13, 16,
                                   19, 12, 14, 16, 18, 14, 16, 18, 20, 20};
    static const int smart[] = {0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 7, 7, 7};
    static const int speeds[] = {40, 60, 85, 115, 145, 170, 190, 210};
    for (int wave = 1; wave <= 20; wave++) {
        Missiles *game = normal_wave(wave, wave);
        assert_int_equal(game->smart_bombs_left, smart[wave - 1]);
        play_idle(1);
        int per_mille = fixed_round(game->threats[0].flight.speed * 75);
        assert_between(per_mille, wave < 15 ? speeds[int_min(wave, 8) - 1] : 234,
                       wave <= 8 ? speeds[wave - 1] : 234);
        int impacts = 0;
        for (int tick = 0; game->phase == PHASE_ATTACK; tick++) {
            assert_true(tick < 2 * 3600);
            game->sites[LEFT_BASE].missiles = 1; /* Keeps the pace ordinary. */
            play_idle(1);
            for (int i = 0; i < game->blast_count; i++)
                impacts += game->blasts[i].age == 0;
        }
        assert_int_equal(impacts, warheads[wave - 1] + smart[wave - 1]);
    }
}

TEST(one_warhead_in_four_splits_between_72_and_58_percent_of_the_height) {
    int splitters = 0, most_children = 0;
    for (int seed = 0; seed < 100; seed++) {
        Missiles *game = normal_wave(1, seed);
        play_idle(1);
        for (int i = 0; i < 4; i++) {
            Fixed y = game->threats[i].split_y;
            splitters += y > 0;
            assert_true(y == 0 || (y >= FIXED(201) && y <= FIXED(303)));
        }
        game = quiet(normal_wave(1, seed));
        game->warheads_left = 10;
        missiles_add_threat(game, THREAT_WARHEAD, place(400, 249), 4)->split_y = FIXED(250);
        play_idle(30);
        assert_between(missiles_threat_count(game), 3, 5);
        most_children = int_max(most_children, 10 - game->warheads_left);
    }
    assert_near(splitters, 100, 25);
    assert_int_equal(most_children, 3);
}

TEST(fliers_come_from_wave_2_drop_warheads_and_are_worth_100) {
    normal_wave(1, 1);
    play_idle(1500);
    assert_int_equal(cued(&MISSILES_SOUNDS.engines)->count, 0);
    Missiles *game = quiet(normal_wave(2, 1));
    game->warheads_left = 10;
    play_idle(200);
    Fixed before = game->flier.at.x;
    play_idle(60);
    assert_int_equal(fixed_round(int_abs(game->flier.at.x - before)), 80);
    assert_between(game->warheads_left, 8, 9);
    add_blast(game, game->flier.at);
    play_idle(2);
    assert_int_equal(game->flier.kind, FLIER_NONE);
    assert_int_equal(game->score, 100);
}

TEST(a_smart_bomb_steers_round_a_blast_that_stops_a_warhead) {
    for (int i = 0; i < 10; i++) {
        ThreatKind kind = i % 2 ? THREAT_SMART_BOMB : THREAT_WARHEAD;
        Missiles *game = quiet(normal_wave(6, 1));
        missiles_add_threat(game, kind, place(400, 200), CENTRE_BASE);
        add_blast(game, place(380 + i / 2 * 10, 350));
        play_idle(300);
        assert_int_equal(game->sites[CENTRE_BASE].standing, kind == THREAT_WARHEAD);
    }
}

TEST(a_close_burst_kills_a_smart_bomb_and_points_multiply_up_to_six) {
    static const int multipliers[] = {1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 6};
    for (int wave = 1; wave <= COUNT_OF(multipliers); wave++) {
        Missiles *game = quiet(normal_wave(wave, 1));
        missiles_add_threat(game, THREAT_SMART_BOMB, place(400, 200), CENTRE_BASE);
        add_blast(game, place(408, 225));
        play_idle(60);
        assert_int_equal(game->score, 125 * multipliers[wave - 1]);
    }
}

TEST(a_hit_base_is_out_until_the_next_wave_and_a_hit_city_stays_a_ruin) {
    Missiles *game = quiet_sky();
    missiles_add_threat(game, THREAT_WARHEAD, place(400, 630), CENTRE_BASE);
    missiles_add_threat(game, THREAT_WARHEAD, place(140, 660), 1);
    play_idle(60);
    assert_int_equal(missiles_in_stock(game), 20);
    end_wave(game);
    assert_int_equal(missiles_in_stock(game), 30);
    assert_true(game->sites[CENTRE_BASE].standing);
    assert_false(game->sites[1].standing);
}

TEST(the_tally_counts_5_a_missile_and_100_a_city_one_by_one) {
    Missiles *game = normal_wave(3, 1);
    game->sites[LEFT_BASE].missiles = 2;
    game->sites[2].standing = false;
    end_wave(game);
    assert_int_equal(game->score, 2 * (22 * 5 + 5 * 100));
    assert_int_equal(cued(&MISSILES_SOUNDS.tally)->count, 22);
    assert_int_equal(cued(&MISSILES_SOUNDS.tally_city)->count, 5);
    assert_int_equal(game->wave, 4);
    cued(&MISSILES_SOUNDS.siren)->count = 0;
    play_past_ready();
    assert_int_equal(cued(&MISSILES_SOUNDS.siren)->count, 1);
}

TEST(a_wave_takes_three_cities_at_most) {
    int worst = 0;
    for (int seed = 0; seed < 40; seed++) {
        Missiles *game = normal_wave(19, seed);
        while (game->phase == PHASE_ATTACK)
            play_idle(1);
        worst = int_max(worst, 6 - missiles_city_count(game));
    }
    assert_int_equal(worst, 3);
}

TEST(each_10000_banks_a_spare_that_replaces_a_ruin_between_waves_except_on_hard) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Missiles *game = start_wave((Setup){.players = 1, .difficulty = difficulty}, 1);
        game->score = 9900;
        for (int site = 0; site < SITES; site++)
            game->sites[site].standing = site_is_base(site);
        end_wave(game);
        assert_int_equal(game->score, 10050);
        assert_int_equal(missiles_city_count(game), difficulty != DIFFICULTY_HARD);
        assert_int_equal(played.status.over, difficulty == DIFFICULTY_HARD);
    }
    Missiles *game = normal_wave(1, 1);
    game->score = 9900;
    end_wave(game);
    assert_int_equal(game->spare_cities, 1);
}

TEST(with_no_missiles_left_the_wave_runs_four_times_as_fast_and_ends) {
    Missiles *game = normal_wave(1, 1);
    play_idle(1);
    for (int base = 0; base < SITES; base += SITES_PER_BASE)
        game->sites[base].missiles = 0;
    play_idle(10);
    assert_int_equal(game->threats[0].flight.covered, 40 * game->threats[0].flight.speed);
    play_idle(1200);
    assert_int_equal(game->wave, 2);
}

TEST(two_crosshairs_share_the_bases) {
    Missiles *game = quiet(start_wave((Setup){.players = 2}, 1));
    play_hold(BUTTON_UP, BUTTON_DOWN, 5);
    play_hold(BUTTON_FIRE, BUTTON_FIRE, 1);
    assert_int_equal(game->sites[CENTRE_BASE].missiles, 8);
    assert_true(game->interceptors[0].flight.to.y < game->interceptors[1].flight.to.y);
}

TEST(easy_slows_the_warheads_and_hard_starts_at_wave_4) {
    Missiles *game = start_wave((Setup){.players = 1, .difficulty = DIFFICULTY_EASY}, 1);
    play_idle(1);
    assert_int_equal(fixed_round(game->threats[0].flight.speed * 75), 28);
    game = play_start(&missiles_game, (Setup){.players = 1, .difficulty = DIFFICULTY_HARD});
    assert_int_equal(game->wave, 4);
}

TEST(the_bot_can_finish_every_wave_with_all_its_cities) {
    for (int wave = 1; wave <= 19; wave++) {
        int best = 0;
        for (int seed = 0; seed < 10 && best < 6; seed++) {
            Missiles *game = start_wave((Setup){seed, 1, 0, DIFFICULTY_NORMAL, {wave % 2}}, wave);
            match_set_bot(&played, 0, BOT_HARD, seed);
            while (game->phase == PHASE_ATTACK)
                play_idle(1);
            best = missiles_city_count(game);
        }
        assert_int_equal(best, 6);
    }
}

static Game classic_by_default(void) {
    Game classic = missiles_game;
    classic.default_mode = MODE_CLASSIC;
    return classic;
}

TEST(a_newcomer_lasts_two_minutes_on_easy_and_less_on_each_harder_level) {
    Game classic = classic_by_default();
    assert_difficulties_in_order(&classic, 6, 6 * 3600);
}

TEST(an_untouched_game_ends) {
    Game classic = classic_by_default();
    assert_idle_games_end(&classic, 10 * 3600);
}

/* Classic's rules must not drift, or saved scores would be unfair. */
TEST(the_bot_scores_what_it_always_has) {
    static const uint32_t SCORES[DIFFICULTY_COUNT] = {104270, 121645, 155965};
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        play_with_bots(&missiles_game, (Setup){1, 1, MODE_CLASSIC, difficulty}, BOT_HARD, 20000);
        assert_int_equal(played.status.score[0], SCORES[difficulty]);
    }
}
