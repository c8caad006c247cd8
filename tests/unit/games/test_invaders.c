#include <string.h>

#include "games/invaders/invaders.h"
#include "tests/support/endurance.h"
#include "tests/support/play.h"

static Invaders *game;
static Front *front;
static Fleet *fleet;
static Cannon *cannon;

static Setup setup_for(Difficulty difficulty, int32_t players, int32_t team, uint64_t seed) {
    return (Setup){seed, players, .difficulty = difficulty, .choices = {team}};
}

static void start_with(Difficulty difficulty, int32_t players, int32_t team) {
    game = play_start(&invaders_game, setup_for(difficulty, players, team, 1));
    front = &game->fronts[0];
    fleet = &front->fleet;
    cannon = &game->cannons[0];
    play_past_ready();
}

static void start(void) {
    start_with(DIFFICULTY_NORMAL, 1, 0);
}

/* Plays with no new bombs. */
static void play_in_peace(Buttons buttons, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        game->bomb_ticks = 0;
        play_hold(buttons, 0, 1);
    }
}

static void keep_first(int count) {
    for (int i = count; i < FLEET_SIZE; i++)
        fleet->invaders[i].alive = false;
    fleet->living = count;
}

static void shoot_at(Vec at) {
    cannon->shots[0] = (CannonShot){.flying = true, .at = vec(at.x, at.y + FIXED(3))};
    play_in_peace(0, 1);
}

static void bomb_cannon(int player) {
    game->bombs[0] = (Bomb){.falling = true, .at = vec(game->cannons[player].x, CANNON_TOP_Y)};
    play_idle(1);
}

static void finish_pauses(void) {
    while (game->phase != INVADERS_PLAYING && !played.status.over)
        play_idle(1);
}

static int shield_cells(void) {
    int cells = 0;
    for (int i = 0; i < SHIELD_COUNT * SHIELD_ROWS; i++)
        cells += __builtin_popcount(front->shields[i / SHIELD_ROWS].rows[i % SHIELD_ROWS]);
    return cells;
}

TEST(five_rows_of_eleven_are_worth_10_10_20_20_and_30) {
    static const uint32_t TOTALS[FLEET_ROWS] = {10, 20, 40, 60, 90};
    start();
    assert_int_equal(fleet->living, 55);
    assert_int_equal(fleet->invaders[54].at.x - fleet->invaders[0].at.x, FIXED(160));
    assert_int_equal(fleet->invaders[0].at.y - fleet->invaders[54].at.y, FIXED(64));
    for (int row = 0; row < FLEET_ROWS; row++) {
        shoot_at(fleet->invaders[row * FLEET_COLUMNS + 10].at);
        assert_int_equal(played.status.score[0], TOTALS[row]);
    }
    assert_int_equal(cued(&INVADERS_SOUNDS.pop)->count, 5);
    assert_true(game->effects.particle_count > 0);
}

TEST(one_invader_moves_2_each_tick_from_the_bottom_left_and_changes_pose) {
    start();
    for (int tick = 0; tick < 2 * FLEET_SIZE; tick++) {
        Fleet expected = *fleet;
        expected.invaders[tick % FLEET_SIZE].at.x += FIXED(2);
        expected.invaders[tick % FLEET_SIZE].pose ^= 1;
        play_in_peace(0, 1);
        assert_memory_equal(fleet->invaders, expected.invaders, sizeof expected.invaders);
    }
}

TEST(the_fleet_reaches_the_wall_and_drops_once_whatever_columns_are_dead) {
    for (int columns = FLEET_COLUMNS; columns > 1; columns -= 3) {
        start();
        keep_first(columns);
        const Invader *outer = &fleet->invaders[columns - 1];
        Fixed y = outer->at.y;
        while (outer->at.y == y)
            play_in_peace(0, 1);
        assert_int_equal(outer->at.x, INVADERS_WIDTH - FLEET_MARGIN);
        play_in_peace(0, 3 * columns);
        assert_int_equal(outer->at.x, INVADERS_WIDTH - FLEET_MARGIN - FIXED(6));
        assert_int_equal(outer->at.y, y + FIXED(8));
        assert_int_equal(fleet->invaders[0].at.y, outer->at.y);
    }
}

TEST(the_last_invader_moves_3_rightwards_and_2_leftwards) {
    start();
    keep_first(1);
    play_in_peace(0, 10);
    assert_int_equal(fleet->invaders[0].at.x, FIXED(32 + 30));
    fleet->direction = -1;
    play_in_peace(0, 10);
    assert_int_equal(fleet->invaders[0].at.x, FIXED(32 + 10));
}

TEST(the_beat_quickens_from_52_ticks_to_5) {
    start();
    play_in_peace(0, 520);
    assert_int_equal(cued(&INVADERS_SOUNDS.march)->count, 10);
    keep_first(1);
    play_in_peace(0, 50);
    assert_int_equal(cued(&INVADERS_SOUNDS.march)->count, 20);
}

TEST(each_wave_starts_at_its_height_with_whole_shields) {
    static const int HEIGHTS[] = {120, 96, 80, 72, 72, 72, 64, 64, 64, 96, 80};
    start();
    int whole = shield_cells();
    for (int i = 0; i < COUNT_OF(HEIGHTS); i++) {
        Box body = invaders_body(fleet, 0);
        assert_int_equal(body.y + body.h, INVADERS_Y_AT_HEIGHT(HEIGHTS[i]));
        assert_int_equal(shield_cells(), whole);
        front->shields[1].rows[3] = 0;
        keep_first(1);
        shoot_at(fleet->invaders[0].at);
        finish_pauses();
    }
    assert_int_equal(cued(&INVADERS_SOUNDS.wave_clear)->count, COUNT_OF(HEIGHTS));
}

TEST(invaders_erase_shields_and_end_the_game_on_the_cannons_row) {
    start();
    keep_first(2);
    while (game->phase == INVADERS_PLAYING)
        play_in_peace(0, 1);
    assert_int_equal(fleet->invaders[0].at.y, INVADERS_Y_AT_HEIGHT(36));
    assert_int_equal(shield_cells(), 0);
    assert_int_equal(cued(&INVADERS_SOUNDS.siren)->count, 1);
    finish_pauses();
    assert_true(played.status.over);
}

TEST(the_cannon_moves_a_third_of_the_field_a_second_and_stops_at_the_walls) {
    start();
    play_in_peace(BUTTON_LEFT, 60);
    assert_near(INVADERS_WIDTH / 2 - cannon->x, FIXED(74), FIXED_ONE);
    play_in_peace(BUTTON_LEFT, 60);
    assert_int_equal(cannon->x, CANNON_MARGIN);
    play_pads((Pad){.axis = {FIXED_ONE / 2, 0}}, (Pad){0});
    assert_int_equal(cannon->x, CANNON_MARGIN + CANNON_SPEED / 2);
}

TEST(held_fire_repeats_with_one_shot_in_the_air_or_two_on_easy) {
    for (Difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_NORMAL; difficulty++) {
        start_with(difficulty, 1, 0);
        cannon->x = CANNON_MARGIN;
        play_in_peace(BUTTON_FIRE, 45);
        assert_int_equal(cued(&INVADERS_SOUNDS.fire)->count, 2 - difficulty);
        assert_near(CANNON_TOP_Y - cannon->shots[0].at.y, FIXED(180), FIXED_ONE);
        play_in_peace(BUTTON_FIRE, 15);
        assert_int_equal(cued(&INVADERS_SOUNDS.fire)->count, 3 - difficulty);
    }
}

TEST(shots_find_each_invader_where_it_is_in_mid_ripple) {
    start();
    play_in_peace(0, 3);
    Fixed reach = FIXED(5);
    shoot_at(vec_add(fleet->invaders[1].at, vec(-reach - FIXED(2), 0)));
    shoot_at(vec_add(fleet->invaders[9].at, vec(reach + FIXED(2), 0)));
    shoot_at(vec_add(fleet->invaders[0].at, vec(-FLEET_PITCH, 0)));
    shoot_at(vec_add(fleet->invaders[10].at, vec(FLEET_PITCH, 0)));
    assert_int_equal(fleet->living, FLEET_SIZE);
    shoot_at(vec_add(fleet->invaders[1].at, vec(reach, 0)));
    shoot_at(vec_add(fleet->invaders[20].at, vec(-reach, 0)));
    assert_false(fleet->invaders[1].alive || fleet->invaders[20].alive);
    assert_int_equal(fleet->living, FLEET_SIZE - 2);
}

TEST(one_extra_life_comes_at_1500) {
    start();
    front->score = 1490;
    shoot_at(fleet->invaders[5].at);
    front->score = 2990;
    shoot_at(fleet->invaders[6].at);
    assert_int_equal(front->lives, 4);
    assert_int_equal(cued(&STOCK.extra_life)->count, 1);
}

TEST(a_death_clears_the_bombs_and_holds_the_fleet_for_120_ticks) {
    start();
    game->bombs[1] = (Bomb){.falling = true, .at = vec(FIXED(12), FIXED(100))};
    bomb_cannon(0);
    assert_int_equal(front->lives, 2);
    assert_false(game->bombs[1].falling);
    Fleet held = *fleet;
    play_idle(120);
    assert_memory_equal(fleet, &held, sizeof held);
    play_idle(1);
    assert_memory_not_equal(fleet, &held, sizeof held);
    assert_true(cannon->alive);
}

TEST(bombs_come_closer_together_as_the_score_rises) {
    static const int GAPS[][2] = {{200, 144}, {210, 48}, {1010, 33}, {2010, 24}, {3010, 21}};
    for (int i = 0; i < 2 * COUNT_OF(GAPS); i++) {
        start_with(i % 2 ? DIFFICULTY_EASY : DIFFICULTY_NORMAL, 1, 0);
        front->score = (uint32_t)GAPS[i / 2][0];
        int ticks = 0;
        for (; cued(&INVADERS_SOUNDS.bomb)->count == 0; ticks++)
            play_idle(1);
        assert_int_equal(ticks, GAPS[i / 2][1] * (2 + i % 2) / 2);
    }
}

TEST(bombs_leave_the_lowest_of_a_column_and_the_dart_is_aimed) {
    start();
    cannon->x = fleet->invaders[7].at.x;
    fleet->invaders[7].alive = false;
    fleet->living--;
    for (int i = 0; i < 4; i++) {
        game->bomb_ticks = 1000;
        play_idle(1);
    }
    assert_int_equal(cued(&INVADERS_SOUNDS.bomb)->count, 3);
    assert_int_equal(game->bombs[BOMB_DART].at.x, cannon->x);
    assert_between(game->bombs[BOMB_DART].at.y - fleet->invaders[18].at.y, FIXED(4), FIXED(12));
}

TEST(bombs_fall_faster_from_a_thin_fleet_and_on_hard) {
    static const int UNITS_IN_A_SECOND[] = {81, 101, 101, 126};
    for (int i = 0; i < 4; i++) {
        start_with(i < 2 ? DIFFICULTY_NORMAL : DIFFICULTY_HARD, 1, 0);
        assert_int_equal(front->wave, i < 2 ? 1 : 3);
        keep_first(i % 2 ? 8 : 9);
        game->bombs[0] = (Bomb){.falling = true, .at = vec(FIXED(12), 0)};
        play_in_peace(0, 60);
        assert_int_equal(fixed_round(game->bombs[0].at.y), UNITS_IN_A_SECOND[i]);
    }
}

TEST(a_shot_and_a_bomb_that_meet_cancel) {
    for (int offset = 0; offset < 12; offset++) {
        start();
        game->bombs[0] =
            (Bomb){.falling = true, .at = vec(cannon->x, FIXED(150) + FIXED(offset) / 2)};
        play_in_peace(BUTTON_FIRE, 1);
        play_in_peace(0, 20);
        assert_false(game->bombs[0].falling || cannon->shots[0].flying);
        assert_int_equal(cued(&INVADERS_SOUNDS.armour)->count, 1);
    }
}

TEST(neither_a_shot_nor_a_bomb_skips_a_standing_cell) {
    for (int i = 0; i < 2 * SHIELD_ROWS * 8; i++) {
        start_with(DIFFICULTY_HARD, 1, 0);
        keep_first(8);
        int row = i / 2 % SHIELD_ROWS;
        memset(front->shields, 0, sizeof front->shields);
        front->shields[2].rows[row] = 1 << 5;
        Fixed x = box_centre(invaders_shield_cell(2, 5, row)).x, phase = FIXED(i / 16) / 2;
        if (i % 2)
            cannon->shots[0] = (CannonShot){.flying = true, .at = vec(x, CANNON_TOP_Y - phase)};
        else
            game->bombs[0] = (Bomb){.falling = true, .at = vec(x, SHIELD_TOP_Y - phase)};
        play_in_peace(0, 12);
        assert_int_equal(shield_cells(), 0);
        assert_false(game->bombs[0].falling || cannon->shots[0].flying);
    }
}

TEST(repeated_shots_bore_a_hole_that_later_ones_pass_through) {
    start();
    cannon->x = box_centre(invaders_shield_cell(1, 5, 0)).x;
    int whole = shield_cells();
    play_in_peace(BUTTON_FIRE, CANNON_RELOAD_TICKS);
    assert_between(whole - shield_cells(), 3, 13);
    play_in_peace(BUTTON_FIRE, 3 * TICKS_PER_SECOND);
    assert_true(fleet->living < FLEET_SIZE);
    assert_true(shield_cells() > whole - 30);
}

TEST(the_mystery_ship_comes_every_1536_ticks_while_8_live_from_the_side_that_the_shots_pick) {
    for (int shots = 0; shots < 2; shots++) {
        start();
        front->wave_shots = shots;
        play_in_peace(0, 1535);
        assert_int_equal(cued(&INVADERS_SOUNDS.ship)->count, 0);
        play_in_peace(0, 60);
        assert_near(game->mystery_x, shots ? FIXED(232 - 40) : FIXED(40 - 8), FIXED_ONE);
        play_in_peace(0, 310);
        assert_int_equal(game->mystery_direction, 0);
    }
    keep_first(7);
    front->mystery_ticks = MYSTERY_TICKS - 1;
    play_in_peace(0, 2);
    assert_int_equal(game->mystery_direction, 0);
}

TEST(the_count_of_shots_sets_the_mystery_ships_value) {
    static const int VALUES[][2] = {{1, 50}, {4, 150}, {8, 300}, {15, 100}, {23, 300}};
    for (int i = 0; i < COUNT_OF(VALUES); i++) {
        start();
        front->wave_shots = VALUES[i][0];
        game->mystery_direction = 1;
        game->mystery_x = FIXED(100);
        shoot_at(vec(FIXED(100), MYSTERY_Y));
        assert_int_equal(front->score, VALUES[i][1]);
        assert_int_equal(game->effects.awards[0].points, VALUES[i][1]);
    }
}

TEST(players_who_take_turns_keep_their_own_field_and_pad) {
    start_with(DIFFICULTY_NORMAL, 2, INVADERS_TAKE_TURNS);
    shoot_at(fleet->invaders[5].at);
    bomb_cannon(0);
    finish_pauses();
    assert_int_equal(played.status.turn, 1);
    assert_int_equal(game->fronts[1].fleet.living, FLEET_SIZE);
    play_hold(BUTTON_FIRE, BUTTON_LEFT, 5);
    assert_int_equal(cued(&INVADERS_SOUNDS.fire)->count, 0);
    assert_true(game->cannons[1].x < INVADERS_WIDTH / 2);
    for (int death = 1; death < 6; death++) {
        assert_int_equal(played.status.turn, death % 2);
        bomb_cannon(death % 2);
        finish_pauses();
    }
    assert_int_equal(fleet->living, FLEET_SIZE - 1);
    assert_true(played.status.over);
    assert_string_equal(played.status.result, "Bolt wins");
}

TEST(partners_have_a_shot_each_and_share_five_lives) {
    start_with(DIFFICULTY_NORMAL, 2, INVADERS_TOGETHER);
    play_hold(BUTTON_FIRE, BUTTON_FIRE, 2);
    assert_int_equal(cued(&INVADERS_SOUNDS.fire)->count, 2);
    for (int death = 0; death < 4; death++) {
        assert_true(game->cannons[0].alive && game->cannons[1].alive);
        bomb_cannon(0);
        finish_pauses();
    }
    assert_false(game->cannons[0].alive || played.status.over);
    bomb_cannon(1);
    finish_pauses();
    assert_true(played.status.over);
}

TEST(a_game_ends_even_if_nothing_is_pressed) {
    for (int team = INVADERS_TAKE_TURNS; team <= INVADERS_TOGETHER; team++) {
        start_with(DIFFICULTY_EASY, 2, team);
        play_idle(10 * 60 * TICKS_PER_SECOND);
        assert_true(played.status.over);
    }
}

TEST(the_bot_clears_a_wave_from_every_height) {
    play_with_bots(&invaders_game, setup_for(DIFFICULTY_NORMAL, 1, 0, 1), BOT_HARD, 40000);
    assert_true(played.status.gauges[1].value > 9);
}

TEST(a_newcomer_lasts_two_minutes_on_easy_and_less_at_each_harder_setting) {
    assert_difficulties_in_order(&invaders_game, 8, 100000);
}

TEST(the_first_wave_opens_with_the_tune_and_a_new_life_does_not) {
    start();
    assert_int_equal(cued(&INVADERS_SOUNDS.wave_start)->count, 1);
    bomb_cannon(0);
    finish_pauses();
    assert_int_equal(cued(&INVADERS_SOUNDS.wave_start)->count, 1);
}
