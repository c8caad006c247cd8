/* The tracks, the car and the traffic. */
#include "tests/support/racing.h"

enum { SECOND = TICKS_PER_SECOND, TENTH = FIXED_ONE / 10, BOWL_BEND = FIXED(320) };

static Racer *game;

/* An empty track whose road is level, so that a rule shows by itself. */
static Car *on_level_road(Difficulty difficulty, Fixed speed) {
    game = racing_start(racing_setup(RACER_PRACTICE, TRACK_PASS, difficulty));
    for (Slice *slice = game->track.slices; slice < game->track.slices + MAX_SLICES; slice++)
        slice->at.z = slice->bank = slice->tilt = 0;
    return racing_put(game, (Place){FIXED(1620), 0}, speed);
}

static const Track *built(TrackId id) {
    static Track track;
    racer_track_build(&track, id, FIXED_ONE);
    return &track;
}

typedef struct Extremes {
    int32_t radius, bank_degrees, grade_percent;
} Extremes;

static Extremes extremes_of(const Track *track) {
    int32_t turn = 1, bank = 0, rise = 0;
    for (int32_t i = 0; i < track->slice_count; i++) {
        const Slice *slice = &track->slices[i];
        turn = int_max(turn, int_abs(slice->turn));
        bank = int_max(bank, int_abs(slice->bank));
        rise = int_max(rise, int_abs(track_slice(track, i + 1)->at.z - slice->at.z));
    }
    return (Extremes){4 * ANGLE_PER_RADIAN / turn, fixed_round(bank * 360), fixed_round(rise * 25)};
}

TEST(the_bowl_is_banked_and_has_no_tight_bend) {
    const Track *track = built(TRACK_BOWL);
    assert_near(track->length, FIXED(1600), FIXED(10));
    assert_int_equal(track->half_width, FIXED(6));
    assert_int_equal(extremes_of(track).bank_degrees, 20);
    assert_true(extremes_of(track).radius >= 120);
}

TEST(the_hill_road_has_grades_of_twelve_percent) {
    const Track *track = built(TRACK_HILLS);
    assert_int_equal(track->length, FIXED(2400));
    assert_int_equal(extremes_of(track).grade_percent, 12);
}

TEST(the_pass_is_narrow_and_has_hairpins) {
    const Track *track = built(TRACK_PASS);
    assert_near(track->length, FIXED(3200), FIXED(10));
    assert_int_equal(track->half_width, FIXED(5));
    assert_near(extremes_of(track).radius, 40, 1);
}

TEST(the_last_slice_meets_the_first_like_any_other) {
    for (TrackId id = 0; id < TRACK_COUNT; id++) {
        const Track *track = built(id);
        assert_int_equal(track->slice_count % TILE_SLICES, 0);
        for (int32_t i = 0; i < track->slice_count; i++) {
            const Slice *slice = &track->slices[i], *next = track_slice(track, i + 1);
            assert_near(vec_length(vec3_flat(vec3_sub(next->at, slice->at))), FIXED(4), TENTH / 4);
            assert_near(next->bank, slice->bank, DEGREES(2));
        }
        const Slice *last = track_slice(track, -1);
        assert_near(last->at.z, track->slices[0].at.z, TENTH);
        assert_near(last->turn, 0, DEGREES(1) / 10);
    }
}

TEST(road_coordinates_convert_both_ways_everywhere) {
    for (TrackId id = 0; id < TRACK_COUNT; id++) {
        const Track *track = built(id);
        for (Fixed along = 0; along < track->length; along += FIXED(7)) {
            Place place = {along, along % FIXED(24) - FIXED(12)};
            Vec at = vec3_flat(racer_track_point(track, place));
            Place found = racer_track_locate(track, at, along + FIXED(9));
            assert_near(track_gap(track, along, found.along), 0, TENTH);
            assert_near(found.offset, place.offset, TENTH);
        }
    }
}

static Fixed gain_in_a_step(Fixed speed, Buttons held) {
    Car *car = on_level_road(DIFFICULTY_NORMAL, speed);
    play_hold(held, 0, 1);
    return (car->speed - speed) * SECOND;
}

TEST(the_engine_fades_from_twelve_to_nothing_at_the_top_speed) {
    assert_near(gain_in_a_step(0, BUTTON_UP), FIXED(12), TENTH);
    assert_near(gain_in_a_step(FIXED(30), BUTTON_FIRE), FIXED(6), TENTH);
    assert_int_equal(gain_in_a_step(FIXED(60), BUTTON_UP), 0);
}

TEST(brakes_coasting_and_the_handbrake_slow_the_car) {
    assert_near(gain_in_a_step(FIXED(30), BUTTON_DOWN), -FIXED(25), TENTH);
    assert_near(gain_in_a_step(FIXED(30), 0), -FIXED(3), TENTH);
    assert_near(gain_in_a_step(FIXED(30), BUTTON_ALT), -FIXED(15), TENTH);
}

TEST(down_brakes_and_then_reverses) {
    Car *car = on_level_road(DIFFICULTY_NORMAL, FIXED(10));
    play_hold(BUTTON_DOWN, 0, 3 * SECOND);
    assert_int_equal(car->speed, -FIXED(10));
    assert_true(car->place.along < FIXED(1615));
}

TEST(without_key_releases_the_throttle_stays_on_until_the_brake) {
    Car *car = on_level_road(DIFFICULTY_NORMAL, FIXED(20));
    play_pads((Pad){.releases_unknown = true}, (Pad){0});
    assert_true(car->speed > FIXED(20));
    play_pads((Pad){.held = BUTTON_DOWN, .releases_unknown = true}, (Pad){0});
    assert_true(car->speed < FIXED(20));
}

TEST(gravity_acts_along_a_slope) {
    game = racing_start(racing_setup(RACER_PRACTICE, TRACK_HILLS, DIFFICULTY_NORMAL));
    Car *car = racing_put(game, (Place){FIXED(980), 0}, FIXED(30));
    play_idle(1);
    assert_near((car->speed - FIXED(30)) * SECOND, -FIXED(3) - GRAVITY * 12 / 100, TENTH);
}

static int32_t ticks_in_the_air(Fixed speed) {
    game = racing_start(racing_setup(RACER_PRACTICE, TRACK_PASS, DIFFICULTY_NORMAL));
    Fixed lip = racer_layouts[TRACK_PASS].jump_slice * SLICE_LENGTH;
    Car *car = racing_put(game, (Place){lip - FIXED(60), 0}, speed);
    int32_t ticks = 0;
    while (car->place.along < lip + FIXED(120)) {
        car->speed = speed;
        play_idle(1);
        ticks += car_is_flying(car);
    }
    return ticks;
}

TEST(a_fast_car_flies_over_the_jump_and_lands_with_a_thud) {
    assert_between(ticks_in_the_air(FIXED(55)), SECOND / 2, 2 * SECOND);
    assert_int_equal(cued(&STOCK.thud)->count, 1);
    assert_int_equal(ticks_in_the_air(FIXED(8)), 0);
}

TEST(the_engine_note_rises_with_speed) {
    gain_in_a_step(FIXED(3), BUTTON_UP);
    int32_t slow = cued(&RACER_SOUNDS.engine)->last.pitch;
    gain_in_a_step(FIXED(55), BUTTON_UP);
    assert_true(cued(&RACER_SOUNDS.engine)->last.pitch > slow + 12 * SEMITONE);
}

TEST(the_wheel_reaches_full_lock_in_twelve_steps_and_centres_in_six) {
    Car *car = on_level_road(DIFFICULTY_NORMAL, 0);
    play_hold(BUTTON_LEFT, 0, 11);
    assert_true(car->steer > -FIXED_ONE);
    play_hold(BUTTON_LEFT, 0, 1);
    assert_int_equal(car->steer, -FIXED_ONE);
    play_idle(5);
    assert_true(car->steer < 0);
    play_idle(1);
    assert_int_equal(car->steer, 0);
}

TEST(a_stick_holds_part_of_the_lock) {
    Car *car = on_level_road(DIFFICULTY_NORMAL, 0);
    for (int step = 0; step < 20; step++)
        play_pads((Pad){.axis = {FIXED_ONE / 3, 0}}, (Pad){0});
    assert_int_equal(car->steer, FIXED_ONE / 3);
}

/* In degrees a second. */
static int32_t turn_rate(Car *car, Buttons held) {
    Angle before = (Angle)car->pose.heading;
    car->steer = held & BUTTON_LEFT ? -FIXED_ONE : FIXED_ONE;
    play_hold(held, 0, 1);
    return fixed_round(int_abs(angle_between(before, (Angle)car->pose.heading)) * 360 * SECOND);
}

TEST(the_turn_rate_is_the_least_of_three_limits) {
    assert_near(turn_rate(on_level_road(DIFFICULTY_NORMAL, FIXED(4)), BUTTON_RIGHT), 29, 1);
    assert_near(turn_rate(on_level_road(DIFFICULTY_NORMAL, FIXED(12)), BUTTON_RIGHT), 70, 1);
    assert_int_equal(cued(&RACER_SOUNDS.skid)->count, 0);
    assert_near(turn_rate(on_level_road(DIFFICULTY_NORMAL, FIXED(30)), BUTTON_RIGHT), 34, 1);
    assert_int_equal(cued(&RACER_SOUNDS.skid)->count, 1);
}

TEST(the_handbrake_and_easy_grip_turn_faster_and_hard_grip_slower) {
    Buttons sliding = BUTTON_RIGHT | BUTTON_ALT;
    assert_near(turn_rate(on_level_road(DIFFICULTY_NORMAL, FIXED(30)), sliding), 48, 1);
    assert_near(turn_rate(on_level_road(DIFFICULTY_EASY, FIXED(30)), BUTTON_RIGHT), 41, 1);
    assert_near(turn_rate(on_level_road(DIFFICULTY_HARD, FIXED(30)), BUTTON_RIGHT), 30, 1);
}

TEST(a_bank_adds_grip_only_into_the_bend) {
    game = racing_start(racing_setup(RACER_PRACTICE, TRACK_BOWL, DIFFICULTY_NORMAL));
    assert_near(turn_rate(racing_put(game, (Place){BOWL_BEND, 0}, FIXED(30)), BUTTON_LEFT), 46, 1);
    assert_near(turn_rate(racing_put(game, (Place){BOWL_BEND, 0}, FIXED(30)), BUTTON_RIGHT), 34, 1);
}

TEST(off_the_road_speed_decays_by_a_sixtieth_to_fifteen_with_dust) {
    on_level_road(DIFFICULTY_NORMAL, 0);
    Car *car = racing_put(game, (Place){FIXED(1620), FIXED(9)}, FIXED(60));
    play_hold(BUTTON_UP, 0, 1);
    assert_int_equal(car->speed, FIXED(59));
    play_hold(BUTTON_UP, 0, 2 * SECOND);
    assert_int_equal(car->speed, FIXED(15));
    assert_true(game->motes.list[0].ticks > 0 && cued(&RACER_SOUNDS.rumble)->count > 0);
}

TEST(the_barrier_holds_the_car_in) {
    Car *car = on_level_road(DIFFICULTY_NORMAL, FIXED(60));
    car->pose.heading += DEGREES(80);
    for (int step = 0; step < 2 * SECOND; step++) {
        play_hold(BUTTON_UP, 0, 1);
        assert_true(car->place.offset < track_barrier(&game->track));
    }
    assert_true(cued(&STOCK.metal)->count > 0);
}

static void assert_set_back_after_three_seconds(Car *car) {
    play_hold(BUTTON_UP, 0, ASTRAY_TICKS - 1);
    assert_int_equal(cued(&STOCK.warp)->count, 0);
    play_hold(BUTTON_UP, 0, 1);
    assert_int_equal(cued(&STOCK.warp)->count, 1);
    assert_int_equal(car->speed, 0);
    assert_int_equal(car->place.along, FIXED(1700));
    assert_int_equal(car->place.offset, 0);
    assert_int_equal(car_askew(car, &game->track), 0);
}

TEST(a_car_off_the_road_is_set_back_where_it_left) {
    on_level_road(DIFFICULTY_NORMAL, 0);
    assert_set_back_after_three_seconds(racing_put(game, (Place){FIXED(1700), FIXED(9)}, FIXED(9)));
}

TEST(a_car_facing_the_wrong_way_is_set_back) {
    on_level_road(DIFFICULTY_NORMAL, 0);
    Car *car = racing_put(game, (Place){FIXED(1700), 0}, 0);
    car->pose.heading += DEGREES(180);
    assert_set_back_after_three_seconds(car);
}

TEST(traffic_starts_evenly_spread_and_the_same_for_every_seed) {
    static const int32_t COUNTS[] = {4, 7, 12};
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Setup setup = racing_setup(RACER_TRIAL, TRACK_HILLS, difficulty);
        game = racing_start(setup);
        Run first = game->runs[0];
        assert_int_equal(game->traffic_count, COUNTS[difficulty]);
        for (int32_t i = 1; i < game->traffic_count; i++)
            assert_near(first.traffic[i].place.along - first.traffic[i - 1].place.along,
                        game->track.length / game->traffic_count, 1);
        setup.seed = 99;
        assert_memory_equal(racing_start(setup)->runs[0].traffic, first.traffic,
                            sizeof first.traffic);
    }
}

TEST(traffic_keeps_its_lanes_slows_for_bends_and_stops_for_the_player) {
    game = racing_start(racing_setup(RACER_TRIAL, TRACK_PASS, DIFFICULTY_HARD));
    Fixed in_hairpins = 0, fastest = 0;
    for (int step = 0; step < 80 * SECOND; step++) {
        play_idle(1);
        for (TrafficCar *car = game->runs[0].traffic; car < game->runs[0].traffic + 12; car++) {
            assert_int_equal(car->place.offset, track_lane(&game->track, car->lane));
            assert_between(car->cruise, FIXED(25), FIXED(35));
            fastest = int_max(fastest, car->speed);
            if (int_abs(track_slice_at(&game->track, car->place.along)->turn) > DEGREES(5))
                in_hairpins = int_max(in_hairpins, car->speed);
        }
    }
    assert_int_equal(fastest, FIXED(35));
    assert_between(in_hairpins, FIXED(15), FIXED(24));
    assert_int_equal(game->runs[0].hits, 0);
    assert_near(game->runs[0].traffic[11].speed, 0, TENTH);
}

/* Runs into the back of a car that does 25 m/s. */
static Car *ram(Difficulty difficulty, Fixed speed) {
    game = racing_start(racing_setup(RACER_TRIAL, TRACK_BOWL, difficulty));
    Place other = game->runs[0].traffic[0].place;
    Car *car = racing_put(game, (Place){other.along - CAR_LENGTH, other.offset}, speed);
    play_idle(1);
    return car;
}

TEST(contact_halves_the_speed_and_parts_the_cars) {
    Car *car = ram(DIFFICULTY_NORMAL, FIXED(56));
    assert_near(car->speed, FIXED(28), TENTH);
    assert_true(game->runs[0].traffic[0].place.along - car->place.along >= CAR_LENGTH);
    play_idle(CONTACT_TICKS - 1);
    assert_int_equal(cued(&RACER_SOUNDS.smash)->count, 1);
    assert_int_equal(game->runs[0].fate, FATE_RACING);
}

TEST(on_hard_a_hit_at_over_twenty_ends_the_run) {
    ram(DIFFICULTY_HARD, FIXED(44));
    assert_int_equal(game->runs[0].hits, 1);
    assert_int_equal(game->runs[0].fate, FATE_RACING);
    ram(DIFFICULTY_HARD, FIXED(46));
    play_idle(5 * SECOND);
    assert_true(played.status.over && !played.status.ranked[0] && !played.status.won);
    assert_string_equal(played.status.result, "Crashed out");
}
