
#include "tests/support/lander.h"

/* In thousandths of the world's width a second. */
static int per_mille(Fixed speed) {
    return fixed_round(speed * 75);
}

static Lander *at_rest_high_up(Difficulty difficulty) {
    Lander *game = in_flight(difficulty, 1);
    game->craft = (Craft){.at = {FIXED(400), FIXED(20)}};
    return game;
}

TEST(the_craft_starts_high_and_drifting_and_falls_with_no_drag) {
    Craft *craft = &in_flight(DIFFICULTY_NORMAL, 1)->craft;
    assert_int_equal(WORLD_HEIGHT - craft->at.y, FIXED(520));
    Fixed drift = craft->velocity.x;
    assert_int_equal(per_mille(int_abs(drift)), 50);
    play_idle(120);
    assert_int_equal(craft->velocity.x, drift);
    assert_int_equal(per_mille(craft->velocity.y), 24);
}

TEST(the_world_wraps_sideways) {
    Craft *craft = &at_rest_high_up(DIFFICULTY_NORMAL)->craft;
    craft->velocity.x = -FIXED(5);
    play_idle(81);
    assert_int_equal(craft->at.x, FIXED(795));
}

TEST(thrust_builds_over_8_ticks_and_burns_12_fuel_a_second) {
    for (int key = 0; key < 2; key++) {
        Lander *game = at_rest_high_up(DIFFICULTY_NORMAL);
        Buttons burn = key ? BUTTON_FIRE : BUTTON_UP;
        play_hold(burn, 0, 7);
        assert_true(game->craft.throttle < FIXED_ONE);
        play_hold(burn, 0, 1);
        assert_int_equal(game->craft.throttle, FIXED_ONE);
        Fixed speed = game->craft.velocity.y, fuel = game->pilots[0].fuel;
        play_hold(burn, 0, 60);
        assert_int_equal(per_mille(speed - game->craft.velocity.y), 32 - 12);
        assert_int_equal(fixed_round(fuel - game->pilots[0].fuel), 12);
        assert_int_equal(cued(&LANDER_SOUNDS.engine)->count, 68);
    }
}

TEST(a_stick_sets_part_throttle_which_is_quieter) {
    Lander *game = at_rest_high_up(DIFFICULTY_NORMAL);
    for (int tick = 0; tick < 20; tick++)
        play_pads((Pad){.held = BUTTON_UP, .axis.y = -FIXED_ONE * 5 / 8}, (Pad){0});
    assert_int_equal(game->craft.throttle, FIXED_ONE * 5 / 8);
    assert_int_equal(cued(&LANDER_SOUNDS.engine)->last.softer, FIXED_ONE * 3 / 8);
}

TEST(without_releases_one_stroke_reaches_full_thrust_and_then_stops) {
    Lander *game = at_rest_high_up(DIFFICULTY_NORMAL);
    play_pads((Pad){.held = BUTTON_UP, .pressed = BUTTON_UP, .releases_unknown = true}, (Pad){0});
    play_idle(12);
    assert_int_equal(game->craft.throttle, FIXED_ONE);
    play_idle(12);
    assert_int_equal(game->craft.throttle, 0);
}

TEST(a_burn_raises_dust_only_near_the_ground) {
    Lander *game = at_rest_high_up(DIFFICULTY_NORMAL);
    play_hold(BUTTON_UP, 0, 20);
    assert_int_equal(game->effects.particle_count, 0);
    hover(game, 2, FIXED(10));
    play_hold(BUTTON_UP, 0, 20);
    assert_true(game->effects.particle_count > 5);
}

TEST(the_craft_tilts_90_degrees_a_second_up_to_90_and_thrusts_that_way) {
    Craft *craft = &at_rest_high_up(DIFFICULTY_NORMAL)->craft;
    play_hold(BUTTON_RIGHT, 0, 30);
    play_idle(10);
    assert_near(craft->tilt, DEGREES(45), 4);
    play_hold(BUTTON_LEFT, 0, 120);
    assert_int_equal(craft->tilt, -DEGREES(90));
    play_hold(BUTTON_UP, 0, 63);
    assert_int_equal(per_mille(craft->velocity.x), -32);
}

TEST(on_hard_rotation_has_momentum_and_a_wind_blows) {
    Lander *game = at_rest_high_up(DIFFICULTY_HARD);
    play_hold(BUTTON_RIGHT, 0, 20);
    int32_t released = game->craft.tilt;
    play_idle(60);
    assert_true(game->craft.tilt > released + DEGREES(10));
    assert_int_not_equal(game->terrain.wind, 0);
    assert_int_equal(game->craft.velocity.x, 80 * game->terrain.wind);
}

TEST(the_tank_holds_1000_750_or_600) {
    static const int fuel[] = {1000, 750, 600};
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        assert_int_equal(in_flight(difficulty, 1)->pilots[0].fuel, FIXED(fuel[difficulty]));
}

TEST(a_warning_sounds_under_100_fuel) {
    at_rest_high_up(DIFFICULTY_NORMAL)->pilots[0].fuel = FIXED(110);
    play_hold(BUTTON_UP, 0, 50);
    assert_int_equal(cued(&LANDER_SOUNDS.low_fuel)->count, 0);
    play_hold(BUTTON_UP, 0, 10);
    assert_int_equal(cued(&LANDER_SOUNDS.low_fuel)->count, 1);
}

TEST(an_empty_tank_gives_no_thrust_and_no_abort) {
    Lander *game = at_rest_high_up(DIFFICULTY_NORMAL);
    game->pilots[0].fuel = 0;
    play_hold(BUTTON_UP | BUTTON_ALT, 0, 60);
    assert_int_equal(per_mille(game->craft.velocity.y), 12);
    assert_int_equal(cued(&LANDER_SOUNDS.engine)->count, 0);
    assert_false(played.status.over);
}

TEST(an_abort_rights_the_craft_cancels_drift_and_burns_double_for_60_fuel) {
    Lander *game = at_rest_high_up(DIFFICULTY_NORMAL);
    game->craft.tilt = DEGREES(80);
    game->craft.velocity.x = FIXED(2);
    play_tap(BUTTON_ALT);
    play_hold(BUTTON_ALT | BUTTON_LEFT, 0, 28);
    Fixed speed = game->craft.velocity.y;
    play_idle(60);
    assert_int_equal(per_mille(speed - game->craft.velocity.y), 2 * 32 - 12);
    assert_true(game->craft.tilt == 0 && game->craft.velocity.x == 0);
    assert_int_equal(game->pilots[0].fuel, FIXED(750 - 60));
    assert_int_equal(game->craft.abort_ticks, 0);
}

TEST(burning_a_whole_tank_upwards_still_ends_on_the_ground) {
    Lander *game = in_flight(DIFFICULTY_EASY, 1);
    play_hold(BUTTON_UP, 0, 85 * 60);
    play_to_verdict(game);
    play_idle(200);
    assert_true(played.status.over);
}

static Fixed view_width_after(Lander *game, int altitude, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        hover(game, 2, FIXED(altitude));
        play_idle(1);
    }
    return game->camera.view.w;
}

TEST(the_view_cuts_to_3x_below_70_units_and_back_above_112) {
    Lander *game = in_flight(DIFFICULTY_NORMAL, 1);
    assert_int_equal(view_width_after(game, 71, 30), FIELD_WIDTH);
    assert_int_equal(view_width_after(game, 69, 1), FIELD_WIDTH / 3);
    assert_int_equal(view_width_after(game, 111, 60), FIELD_WIDTH / 3);
    assert_int_equal(view_width_after(game, 113, 50), FIELD_WIDTH);
}

TEST(jagged_ground_cannot_make_the_view_flash) {
    Camera camera;
    Blinker close = {0};
    in_flight(DIFFICULTY_NORMAL, 1);
    lander_reset_camera(&camera);
    for (int tick = 0; tick < 200; tick++) {
        lander_follow(&camera, vec(FIXED(400), FIXED(300)), FIXED(tick % 6 < 3 ? 20 : 200));
        play_idle(1);
        blinker_watch(&close, camera.zoomed);
    }
    assert_between(close.blinks, 2, 3);
}

TEST(the_zoomed_view_holds_still_until_the_craft_nears_its_edge_even_across_the_seam) {
    Camera camera;
    lander_reset_camera(&camera);
    for (int x = 760; x < 760 + 140; x++)
        lander_follow(&camera, vec(FIXED(x % 800), FIXED(300)), FIXED(50));
    assert_int_equal(camera.ticks, 139);
    assert_true(box_contains(camera.view, vec(FIXED(99), FIXED(300))));
    lander_follow(&camera, vec(FIXED(110), FIXED(300)), FIXED(50));
    assert_int_equal(box_centre(camera.view).x, FIXED(110));
}

TEST(zoom_never_changes_the_physics) {
    Craft flown[2];
    for (int zoomed = 0; zoomed < 2; zoomed++) {
        Lander *game = in_flight(DIFFICULTY_NORMAL, 1);
        view_width_after(game, zoomed ? 65 : 100, 30);
        hover(game, 2, FIXED(100));
        play_hold(BUTTON_UP | BUTTON_LEFT, 0, 20);
        assert_int_equal(game->camera.zoomed, zoomed);
        flown[zoomed] = game->craft;
    }
    assert_memory_equal(&flown[0], &flown[1], sizeof(Craft));
}

TEST(no_rhythm_of_taps_makes_the_flame_flash) {
    for (int gap = 1; gap < 40; gap += 3) {
        Lander *game = at_rest_high_up(DIFFICULTY_NORMAL);
        Blinker flame = {0};
        for (int tick = 0; tick < 150; tick++) {
            play_hold(tick % (gap + 2) < 2 ? BUTTON_UP : 0, 0, 1);
            blinker_watch(&flame, game->flame.size > 0);
        }
        assert_true(flame.blinks >= (gap > 30 ? 3 : 1));
    }
}
