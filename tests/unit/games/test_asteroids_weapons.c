/* The voyage's ship, its guns, and what they meet. */
#include "tests/support/asteroids.h"

static Asteroids *game;
static Ship *ship;

static void start(void) {
    game = empty_voyage(voyage_setup(DIFFICULTY_NORMAL, 1));
    ship = &game->ships[0];
}

static void give(int32_t kind) {
    drops_add(&game->drops, kind, ship->body.at, vec(0, 0), 100);
    play_idle(1);
}

static void fire_once(void) {
    play_tap(BUTTON_FIRE);
    play_idle(50);
}

static Enemy *enemy_at(Foe kind, int x, int y) {
    return asteroids_add_enemy(game, kind, vec(FIXED(x), FIXED(y)), DEGREES(90));
}

static int shots_in_two_seconds(void) {
    int before = game->aim.fired;
    play_hold(BUTTON_FIRE, 0, 2 * TICKS_PER_SECOND);
    return game->aim.fired - before;
}

TEST(a_turn_starts_finely_and_speeds_up) {
    start();
    play_hold(BUTTON_RIGHT, 0, 5);
    assert_int_equal(ship->heading, 10);
    play_hold(BUTTON_RIGHT, 0, 5);
    assert_int_equal(ship->heading, 35);
    play_hold(BUTTON_LEFT, 0, 1);
    assert_int_equal(ship->heading, 33);
}

TEST(a_right_stick_points_the_ship) {
    start();
    for (int tick = 0; tick < 20; tick++)
        play_pads((Pad){.aim = {0, FIXED_ONE}}, (Pad){0});
    assert_near(ship->heading, HEADINGS / 4, 1);
}

TEST(a_tap_is_one_shot_but_a_stroke_without_releases_is_a_burst) {
    start();
    fire_once();
    assert_int_equal(game->aim.fired, 1);
    play_pads((Pad){BUTTON_FIRE, BUTTON_FIRE, .releases_unknown = true}, (Pad){0});
    for (int tick = 0; tick < 100; tick++)
        play_pads((Pad){.releases_unknown = true}, (Pad){0});
    assert_int_equal(game->aim.fired, 1 + 6);
}

TEST(a_dash_breaks_armour_unharmed_and_then_recharges) {
    start();
    still_rock_of(game, ROCK_ARMOURED, 280, 300);
    play_tap(BUTTON_ALT);
    play_idle(2 * DASH_TICKS);
    assert_int_equal(rocks_of(game, ROCK_LARGE), 0);
    assert_int_equal(ship->phase, SHIP_FLYING);
    assert_true(ship->body.at.x > FIXED(320));
    play_tap(BUTTON_ALT);
    assert_int_equal(cued(&ASTEROIDS_SOUNDS.dash)->count, 1);
    memset(game->rocks, 0, sizeof game->rocks);
    play_idle(asteroids_recharge_ticks(ship));
    play_tap(BUTTON_ALT);
    assert_int_equal(cued(&ASTEROIDS_SOUNDS.dash)->count, 2);
}

TEST(a_shield_takes_one_hit_and_a_lost_ship_loses_its_weapon) {
    start();
    int32_t lives = game->lives;
    give(GIFT_SHIELD);
    give(WEAPON_RAPID);
    for (int hits = 0; hits < 2; hits++) {
        assert_int_equal(ship->weapon.kind, WEAPON_RAPID);
        asteroids_fire_bullet(game, ship->body.at, vec(0, FIXED(1)));
        play_idle(100);
        assert_int_equal(game->lives, lives - hits);
    }
    assert_int_equal(ship->weapon.kind, WEAPON_BLASTER);
}

TEST(a_weapon_lasts_20_seconds_and_is_quicker_when_taken_again) {
    start();
    assert_int_equal(shots_in_two_seconds(), 11);
    give(WEAPON_RAPID);
    assert_near(shots_in_two_seconds(), 24, 1);
    give(WEAPON_RAPID);
    assert_near(shots_in_two_seconds(), 30, 1);
    play_idle(18 * TICKS_PER_SECOND - 1);
    assert_int_equal(ship->weapon.kind, WEAPON_RAPID);
    play_idle(1);
    assert_int_equal(ship->weapon.kind, WEAPON_BLASTER);
}

/* Returns how many of three small rocks, side by side or in a line, one shot breaks. */
static int broken_by(Weapon weapon, int x, int y, int step_x, int step_y) {
    start();
    if (weapon != WEAPON_BLASTER)
        give(weapon);
    for (int i = -1; i <= 1; i++)
        still_rock(game, ROCK_SMALL, x + i * step_x, y + i * step_y);
    fire_once();
    return game->feats[FEAT_ROCKS];
}

TEST(each_weapon_reaches_what_the_blaster_cannot) {
    assert_int_equal(broken_by(WEAPON_BLASTER, 420, 300, 0, 40), 1);
    assert_int_equal(broken_by(WEAPON_SPREAD, 420, 300, 0, 40), 3);
    assert_int_equal(broken_by(WEAPON_NOVA, 420, 300, 0, 40), 3);
    assert_int_equal(broken_by(WEAPON_BLASTER, 420, 300, 100, 0), 1);
    assert_int_equal(broken_by(WEAPON_LANCE, 420, 300, 100, 0), 3);
    assert_int_equal(game->aim.hit, 1);
    assert_int_equal(broken_by(WEAPON_BLASTER, 370, 400, 30, 0), 0);
    assert_between(broken_by(WEAPON_SEEKER, 370, 400, 30, 0), 1, 2);
}

TEST(armour_and_ore_take_three_hits_and_ore_leaves_a_drop) {
    for (RockKind kind = ROCK_ORE; kind <= ROCK_ARMOURED; kind++) {
        start();
        still_rock_of(game, kind, 400, 300);
        for (int hits = 0; hits < 3; hits++) {
            assert_int_equal(rocks_of(game, ROCK_LARGE), 1);
            fire_once();
        }
        assert_int_equal(game->score, kind == ROCK_ORE ? 300 : 40);
        assert_int_equal(asteroids_rock_count(game), kind == ROCK_ORE ? 0 : 2);
        assert_int_equal(drops_nearest(&game->drops, ship->body.at) != NULL, kind == ROCK_ORE);
    }
}

TEST(an_explosive_rock_waits_for_its_fuse_and_harms_only_what_is_in_its_circle) {
    for (int x = 310; x <= 320; x += 10) {
        start();
        shoot_at(game, still_rock_of(game, ROCK_EXPLOSIVE, x, 300)->body.at);
        play_idle(TICKS_PER_SECOND / 2);
        assert_int_equal(ship->phase, SHIP_FLYING);
        play_idle(FUSE_TICKS);
        assert_int_equal(ship->phase == SHIP_FLYING, x == 320);
    }
}

TEST(ice_bursts_away_from_the_shot_and_melts) {
    start();
    still_rock_of(game, ROCK_ICE, 400, 300);
    fire_once();
    assert_int_equal(rocks_of(game, ROCK_SMALL), 5);
    for (int i = 0; i < 5; i++)
        assert_true(game->rocks[i].body.velocity.x > 0);
    play_idle(3 * TICKS_PER_SECOND);
    assert_int_equal(asteroids_rock_count(game), 0);
}

TEST(magnetic_rocks_and_hunters_find_a_ship_that_a_stone_passes_by) {
    for (int trial = 0; trial < 3; trial++) {
        start();
        if (trial < 2)
            still_rock_of(game, trial ? ROCK_MAGNETIC : ROCK_STONE, 500, 300)->body.velocity.y =
                FIXED(1);
        else
            enemy_at(FOE_HUNTER, 500, 300);
        play_idle(8 * TICKS_PER_SECOND);
        assert_int_equal(cued(&ASTEROIDS_SOUNDS.ship_down)->count, trial > 0);
    }
}

TEST(a_mine_that_is_neared_is_deadly_and_one_that_is_shot_is_not) {
    start();
    enemy_at(FOE_MINE, 275, 300);
    still_rock(game, ROCK_SMALL, 275, 360);
    fire_once();
    assert_int_equal(game->score, 150 + 100);
    assert_int_equal(ship->phase, SHIP_FLYING);
    enemy_at(FOE_MINE, 255, 300);
    play_idle(FUSE_TICKS - 1);
    assert_int_equal(ship->phase, SHIP_FLYING);
    play_idle(1);
    assert_int_not_equal(ship->phase, SHIP_FLYING);
}

TEST(a_sentry_aims_and_its_bullets_stop_at_the_edge) {
    start();
    enemy_at(FOE_SENTRY, 200, 150);
    play_idle(SENTRY_FIRE_TICKS + 60);
    assert_int_equal(cued(&ASTEROIDS_SOUNDS.ship_down)->count, 1);
    start();
    asteroids_fire_bullet(game, vec(FIXED(1000), FIXED(300)), vec(FIXED(3), 0));
    play_idle(200);
    assert_int_equal(cued(&ASTEROIDS_SOUNDS.ship_down)->count, 0);
}

TEST(each_step_of_the_multiplier_takes_more_links_and_leaves_less_time) {
    static const int STEPS[] = {10, 25, 50, 85, 130, 190, 270, 1000};
    start();
    for (int links = 1, multiplier = 1; links <= 280; links++) {
        uint32_t before = game->score;
        break_a_rock(game);
        multiplier += links == STEPS[multiplier - 1];
        assert_int_equal(game->score - before, 100 * multiplier);
    }
    play_idle(300); /* With nothing to hit, it waits. */
    still_rock(game, ROCK_SMALL, 700, 100);
    play_idle(79);
    assert_int_equal(asteroids_multiplier(game, ship), 8);
    play_idle(1);
    assert_int_equal(asteroids_multiplier(game, ship), 1);
}

TEST(what_a_dash_breaks_is_worth_three_links) {
    start();
    still_rock(game, ROCK_SMALL, 280, 300);
    play_tap(BUTTON_ALT);
    play_idle(2 * DASH_TICKS);
    assert_int_equal(ship->chain.count, 3);
}

TEST(halves_are_clear_of_each_other_within_a_tenth_of_a_second) {
    start();
    shoot_at(game, still_rock(game, ROCK_LARGE, 600, 300)->body.at);
    play_idle(1 + TICKS_PER_SECOND / 10);
    assert_int_equal(rocks_of(game, ROCK_MEDIUM), 2);
    assert_false(asteroids_touched(game, &game->rocks[0].body, &game->rocks[1].body));
}

TEST(a_rear_gun_a_dash_bomb_and_a_drone_reach_what_the_bare_ship_cannot) {
    static const struct {
        Refit refit;
        Buttons button;
        int x, y;
    } TRIALS[] = {{REFIT_REAR_GUN, BUTTON_FIRE, 60, 300},
                  {REFIT_DASH_BOMB, BUTTON_ALT, 330, 380},
                  {REFIT_DRONE, 0, 200, 130}};
    for (int trial = 0; trial < COUNT_OF(TRIALS); trial++) {
        for (int level = 0; level < 2; level++) {
            start();
            ship->refits[TRIALS[trial].refit] = level;
            still_rock(game, ROCK_SMALL, TRIALS[trial].x, TRIALS[trial].y);
            play_tap(TRIALS[trial].button);
            play_idle(90);
            assert_int_equal(game->feats[FEAT_ROCKS], level);
            assert_int_equal(ship->phase, SHIP_FLYING);
        }
    }
}
