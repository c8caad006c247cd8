/* What the cars of the cup meet: each other, each other's wakes, and the things in the lanes. */
#include "games/racer/cup.h"

enum {
    STRIP_TICKS = 45,
    RAMP_CLIMB = FIXED(9),
    CRATE_HALF_WIDTH = FIXED_RATIO(19, 10), /* With a car's. */
    CRATE_MENDS_TICKS = 6 * TICKS_PER_SECOND,
    NEEDLE_PLAY = FIXED_RATIO(7, 10), /* To each side, between a car and the posts. */
    NEEDLE_TICKS = 75,
    ICE_TICKS = 16,
    VENT_CLIMB = FIXED(5),
    CLEARING_HEIGHT = FIXED_RATIO(12, 10),

    TOW_HALF_WIDTH = FIXED_RATIO(17, 10),
    LEAST_TOW_SPEED = FIXED(30),
    TOW_LINGER_TICKS = 30, /* The pull lasts through the move to pass. */
    TOW_TICKS_A_CAN = 180,
    SHOVE = FIXED(9),
    BARGE_SLIDE = FIXED(15),
    PARTING_PER_TICK = FIXED_ONE / 8,
};

Feature racer_cup_feature(const Cup *cup, int32_t row, int32_t lane) {
    return cup->ticks < cup->mended_at[row][lane] ? FEATURE_NONE
                                                  : (Feature)cup_course(cup)->rows[row].lanes[lane];
}

static void cans_add(Driver *driver, Fixed cans) {
    Fixed before = driver->cans;
    driver->cans = int_min(before + cans, FIXED(MAX_CANS));
    if (fixed_floor(driver->cans) > fixed_floor(before) || cans >= FIXED_ONE)
        driver->events |= EVENT_CAN;
}

static void launch(Driver *driver, Fixed climb) {
    driver->car.climb += climb;
    driver->drift = driver->drift_ticks = 0;
}

static void spin(Driver *driver, uint32_t event) {
    if (driver->spin_ticks)
        return;
    driver->spin_ticks = SPIN_TICKS;
    driver->boost_ticks = 0;
    driver_touch(driver, event);
}

static void smash(Cup *cup, Driver *driver, int32_t row, int32_t lane) {
    cup->mended_at[row][lane] = cup->ticks + CRATE_MENDS_TICKS;
    driver_touch(driver, EVENT_SMASH);
    if (driver->boost_ticks || driver->handling.weight >= CRATE_PROOF_WEIGHT)
        return;
    driver->car.speed -= driver->car.speed / 3;
    driver->contact_ticks = CONTACT_TICKS;
}

/* Neither a boost nor a bull bar saves a car that clips a post. */
static void meet_needle(Driver *driver, Fixed aside) {
    if (aside <= NEEDLE_PLAY) {
        driver_boost(driver, NEEDLE_TICKS);
        cans_add(driver, FIXED_ONE);
        driver->events |= EVENT_KICK;
        driver_tell(driver, NEWS_THREADED);
        return;
    }
    driver->car.speed -= driver->car.speed / 3;
    driver->boost_ticks = 0;
    driver->contact_ticks = CONTACT_TICKS;
    driver_touch(driver, EVENT_WALL);
}

/* These act once, in the middle of their span. */
static void meet_once(Cup *cup, Driver *driver, int32_t row, int32_t lane, Fixed aside) {
    Feature feature = racer_cup_feature(cup, row, lane);
    driver->row_met = row + 1;
    driver->took_can = feature == FEATURE_CAN;
    if (feature == FEATURE_CAN) {
        cans_add(driver, FIXED_ONE);
    } else if (feature == FEATURE_STRIP) {
        driver_boost(driver, STRIP_TICKS);
        driver->events |= EVENT_STRIP;
    } else if (feature == FEATURE_RAMP) {
        launch(driver, RAMP_CLIMB);
        driver->events |= EVENT_RAMP;
    } else if (feature == FEATURE_CRATE && aside < CRATE_HALF_WIDTH) {
        smash(cup, driver, row, lane);
    } else if (feature == FEATURE_NEEDLE) {
        meet_needle(driver, aside);
    } else if (feature == FEATURE_OIL && !car_is_flying(&driver->car)) {
        spin(driver, EVENT_SPIN);
    } else if (feature == FEATURE_VENT && vent_burns(vent_ticks(cup->ticks, row, lane))) {
        launch(driver, VENT_CLIMB);
        spin(driver, EVENT_SCORCH);
    }
}

void racer_cup_meet_features(Cup *cup, Driver *driver, const Track *track) {
    const Car *car = &driver->car;
    int32_t row = cup->rows_by_span[car->place.along / SPAN_LENGTH] - 1;
    driver->in_sand = false;
    if (row < 0)
        return;
    bool past_middle = car->place.along >= row_middle(&cup_course(cup)->rows[row]);
    if (int_abs(car->place.offset) >= track->half_width || car->lift > CLEARING_HEIGHT) {
        if (past_middle && driver->row_met != row + 1) {
            driver->row_met = row + 1;
            driver->took_can = false;
        }
        return;
    }
    int32_t lane = track_lane_at(track, car->place.offset);
    Feature feature = racer_cup_feature(cup, row, lane);
    driver->in_sand = feature == FEATURE_SAND;
    if (feature == FEATURE_ICE && !car_is_flying(car))
        driver->ice_ticks = ICE_TICKS;
    if (past_middle && driver->row_met != row + 1)
        meet_once(cup, driver, row, lane, int_abs(car->place.offset - track_lane(track, lane)));
}

static void jolt(Driver *driver) {
    if (driver->contact_ticks)
        return;
    driver->contact_ticks = CONTACT_TICKS;
    driver_touch(driver, EVENT_BUMP);
}

/* `side` is the way from the car behind to the one ahead. The lighter car gives way more. */
static void bump(Driver *behind, Driver *ahead, Place gap, int32_t side) {
    int32_t weight = behind->handling.weight;
    Fixed share = FIXED_RATIO(weight, weight + ahead->handling.weight);
    Fixed closing = behind->car.speed - ahead->car.speed;
    bool nose_to_tail = gap.along > CAR_LENGTH - FIXED_ONE;
    if (behind->boost_ticks && !ahead->boost_ticks && closing > 0) {
        share = FIXED_ONE;
        ahead->slide = side * BARGE_SLIDE;
        if (!ahead->contact_ticks) {
            ahead->car.speed -= ahead->car.speed / 8;
            driver_tell(behind, NEWS_BARGE);
        }
    } else {
        if (nose_to_tail && closing > 0) {
            ahead->car.speed += fixed_mul(closing, share) / 2;
            behind->car.speed = int_max(ahead->car.speed - FIXED_ONE, 0);
        }
        ahead->slide = side * fixed_mul(SHOVE, share);
        behind->slide = -side * fixed_mul(SHOVE, FIXED_ONE - share);
    }
    ahead->car.place.offset += side * fixed_mul(PARTING_PER_TICK, share);
    behind->car.place.offset -= side * fixed_mul(PARTING_PER_TICK, FIXED_ONE - share);
    jolt(behind);
    jolt(ahead);
}

static void feel_wake(Driver *driver, bool in_wake, bool is_rival) {
    if (in_wake && driver->car.speed >= LEAST_TOW_SPEED)
        driver->tow_ticks = int_min(driver->tow_ticks + 1, TOW_TAKES_TICKS + TOW_LINGER_TICKS);
    else
        driver->tow_ticks = int_max(driver->tow_ticks - 1, 0);
    if (driver_is_towed(driver)) {
        driver->towed_ticks++;
        /* Rivals are always in each other's wakes, and would never part. */
        cans_add(driver,
                 is_rival
                     ? 0
                     : FIXED_RATIO(100 + driver->handling.tow_bonus, 100 * TOW_TICKS_A_CAN) + 1);
    }
}

void racer_cup_meet_cars(Cup *cup, const Track *track) {
    for (Driver *driver = cup->drivers; driver < cup->drivers + DRIVERS; driver++) {
        bool in_wake = false;
        for (Driver *ahead = cup->drivers; ahead < cup->drivers + DRIVERS; ahead++) {
            Place gap = driver_gap(driver, ahead, track);
            if (gap.along < (ahead <= driver) || gap.along > TOW_REACH ||
                int_abs(gap.offset) >= CAR_WIDTH)
                continue;
            /* Dead in line, the one ahead is pushed towards the middle. */
            int32_t side = gap.offset ? int_sign(gap.offset) : ahead->car.place.offset < 0 ? 1 : -1;
            if (gap.along >= CAR_LENGTH)
                in_wake |= int_abs(gap.offset) < TOW_HALF_WIDTH;
            else if (int_abs(ahead->car.lift - driver->car.lift) < CLEARING_HEIGHT)
                bump(driver, ahead, gap, side);
        }
        feel_wake(driver, in_wake, driver >= cup->drivers + cup->seats);
    }
}
