/* A car of the cup: its engine, steering, drifts and boost, and the barriers. */
#include "games/racer/cup.h"

/* Accelerations are in m/s^2. */
enum {
    ENGINE = FIXED(17),
    BOOSTER = FIXED(30),
    BRAKES = FIXED(32),
    AIR_DRAG = FIXED(7), /* Above the top speed. */
    ROUGH_DRAG = FIXED(30),
    IDLE_DRIFT_DRAG = FIXED(9),
    BOOST_SPEED = FIXED(12),
    TOW_SPEED = FIXED(3),
    DRIFT_SPEED_LOSS = FIXED(2),
    SPIN_SPEED = FIXED(30),
    STEERING_SPEED = FIXED(24), /* Below it, the wheel does less. */
    LEAST_DRIFT_SPEED = FIXED(22),

    LOCK_PER_TICK = FIXED_ONE / 7 + 1,
    SLIDE_TICKS = 6,
    ICE_SLIDE_TICKS = 50,
    LEAN_TICKS = 8,
    /* A drift turns by itself, leaves the wheel half its say, and beats most of a bend's pull. */
    DRIFT_TURN = FULL_SLIDE * 7 / 20,
    DRIFT_PULL = FIXED_RATIO(45, 100),
    CHARGING_PULL = FULL_SLIDE / 10,
    BLUE_KICK_TICKS = 24,
    GOLD_KICK_TICKS = 50,
    KICKS_TOLD = 2, /* In a race. After those, the flames say enough. */
    BIG_AIR_TICKS = 30,
    AIR_KICK_TICKS = 40,
    HARD_WALL_SLIDE = FIXED(2),
    WALL_BOUNCE = FIXED(6),
};

Fixed racer_cup_pull(const Cup *cup, const Driver *driver, const Slice *slice) {
    /* A rival who is pressing on corners as much faster. */
    Fixed speed = fixed_div(driver->car.speed, int_max(driver->pace, FIXED_ONE));
    Fixed grip = driver->handling.grip;
    grip += int_max(slice->bank * int_sign(slice->turn), 0) * 90; /* A quarter for each degree. */
    if (cup->difficulty == DIFFICULTY_EASY)
        grip += grip / 4;
    Fixed need = int_scale(fixed_mul(speed, speed), int_abs(slice->turn),
                           fixed_floor(SLICE_LENGTH) * ANGLE_PER_RADIAN);
    Fixed share = fixed_div(need, grip);
    /* Gentle bends hardly pull at all. */
    return fixed_mul(fixed_mul(FULL_SLIDE, share), int_min(share, FIXED_ONE)) *
           int_sign(slice->turn);
}

static Fixed wheel_reach(const Driver *driver) {
    Fixed reach = int_scale(FULL_SLIDE, int_min(driver->car.speed, STEERING_SPEED), STEERING_SPEED);
    return driver->drift ? reach * 3 / 5 : reach;
}

static Fixed slide_without_wheel(const Driver *driver, Fixed pull) {
    return driver->drift ? driver->drift * DRIFT_TURN - fixed_mul(pull, DRIFT_PULL) : -pull;
}

Fixed racer_cup_wheel_for(const Driver *driver, Fixed pull, Fixed slide) {
    return fixed_div(slide - slide_without_wheel(driver, pull),
                     int_max(wheel_reach(driver), FIXED_ONE));
}

static void drift_end(Driver *driver) {
    if (driver->drift_ticks >= DRIFT_BLUE_TICKS) {
        bool gold = driver->drift_ticks >= DRIFT_GOLD_TICKS;
        driver->boost_ticks +=
            (gold ? GOLD_KICK_TICKS : BLUE_KICK_TICKS) * (100 + driver->handling.kick_bonus) / 100;
        driver->kicks++;
        driver->events |= EVENT_KICK;
        if (driver->kicks <= KICKS_TOLD)
            driver_tell(driver, gold ? NEWS_SUPER_KICK : NEWS_DRIFT_KICK);
    }
    driver->drift = driver->drift_ticks = 0;
}

/* Only a drift that is fighting a bend charges, so weaving down a straight earns nothing. */
static void drift(Driver *driver, Intent intent, Fixed pull, bool rough) {
    int32_t side = int_abs(intent.steer) > FIXED_ONE / 4 ? int_sign(intent.steer) : 0;
    if (rough || driver->spin_ticks || driver->car.speed < LEAST_DRIFT_SPEED)
        driver->drift = driver->drift_ticks = 0;
    else if (!intent.drift)
        drift_end(driver);
    else if (side && (!driver->drift || pull * side > CHARGING_PULL))
        driver->drift = side;
    driver->drift_ticks += pull * driver->drift > CHARGING_PULL;
}

static Fixed top_speed(const Driver *driver, bool rough) {
    const Handling *handling = &driver->handling;
    if (driver->spin_ticks)
        return SPIN_SPEED;
    Fixed top = (rough ? handling->rough_speed : handling->top_speed) -
                (driver->drift ? DRIFT_SPEED_LOSS : 0) + (driver->boost_ticks ? BOOST_SPEED : 0) +
                (driver_is_towed(driver) ? TOW_SPEED : 0);
    return fixed_mul(top, driver->pace);
}

static void use_engine(Driver *driver, Intent intent, Fixed pull, bool rough) {
    Car *car = &driver->car;
    Fixed top = top_speed(driver, rough), gain = driver->boost_ticks ? BOOSTER : ENGINE;
    if (intent.brake)
        gain = -BRAKES;
    else if (car->speed > top)
        gain = rough || driver->spin_ticks ? -ROUGH_DRAG : -AIR_DRAG;
    else if (!driver->boost_ticks)
        gain = int_min(gain, FIXED_ONE + (top - car->speed) * 3 / 4);
    /* Tyres that are past their grip scrub off speed. */
    Fixed excess = int_abs(pull) - FULL_SLIDE;
    car->skidding = driver->drift || driver->spin_ticks || excess > 0;
    if (!driver->drift && excess > 0)
        gain = int_min(gain, FIXED(2)) - 3 * excess;
    else if (driver->drift && pull * driver->drift <= CHARGING_PULL)
        gain = int_min(gain, FIXED(2)) - IDLE_DRIFT_DRAG;
    Fixed limit = gain > 0 ? int_min(top, FASTEST) : FASTEST;
    car->speed = int_clamp(car->speed + per_tick(gain), 0, limit);
}

static void meet_barrier(Driver *driver, const Track *track) {
    Car *car = &driver->car;
    int32_t side = int_sign(car->place.offset);
    car->scraping = int_abs(car->place.offset) > car_offset_limit(track);
    if (!car->scraping)
        return;
    car->place.offset = side * car_offset_limit(track);
    if (driver->slide * side > HARD_WALL_SLIDE && driver->contact_ticks == 0) {
        car->speed -= car->speed / 6;
        driver->slide = -side * WALL_BOUNCE;
        driver->contact_ticks = CONTACT_TICKS;
        driver_touch(driver, EVENT_WALL);
    } else if (driver->slide * side > 0) {
        driver->slide = 0;
    }
}

static void move(Driver *driver, const Track *track, const Slice *slice) {
    Car *car = &driver->car;
    /* The inside of a bend is shorter. */
    Fixed shortening =
        int_scale(car->place.offset, slice->turn, fixed_floor(SLICE_LENGTH) * ANGLE_PER_RADIAN);
    Fixed advance = fixed_div(per_tick(car->speed), FIXED_ONE - shortening);
    driver->progress += advance;
    car->place = (Place){int_wrap(driver->progress, track->length),
                         car->place.offset + per_tick(driver->slide)};
    meet_barrier(driver, track);
    /* By the height of the middle, so that crossing a banked road throws no car into the air. */
    racer_car_fall(car, racer_track_height(track, (Place){car->place.along, 0}));
    if (car->lift == 0 && driver->air_ticks >= BIG_AIR_TICKS) {
        driver_boost(driver, AIR_KICK_TICKS);
        driver->events |= EVENT_KICK;
        driver_tell(driver, NEWS_BIG_AIR);
    }
    driver->air_ticks = car->lift > 0 ? driver->air_ticks + 1 : 0;
}

static void lean(Driver *driver, Fixed speed_before) {
    Car *car = &driver->car;
    int32_t yaw = fixed_mul(DEGREES(7), car->steer) + driver->drift * DEGREES(21) +
                  int_scale(DEGREES(5), driver->slide, FULL_SLIDE);
    yaw = int_scale(yaw, int_min(car->speed, STEERING_SPEED), STEERING_SPEED);
    driver->yaw += (yaw - driver->yaw) / SLIDE_TICKS;
    car->sway += (int_scale(GRAVITY, yaw, DEGREES(14)) - car->sway) / LEAN_TICKS;
    car->surge += ((car->speed - speed_before) * TICKS_PER_SECOND / 2 - car->surge) / LEAN_TICKS;
}

static void count_down(int32_t *ticks) {
    *ticks -= *ticks > 0;
}

void racer_cup_drive(const Cup *cup, Driver *driver, const Track *track, Intent intent) {
    Car *car = &driver->car;
    const Slice *slice = &track->slices[car->place.along / SLICE_LENGTH];
    Fixed pull = racer_cup_pull(cup, driver, slice), speed_before = car->speed;
    if (intent.boost && driver->cans >= FIXED_ONE && !driver->spin_ticks) {
        driver->cans -= FIXED_ONE;
        driver->boost_ticks += driver->handling.can_ticks;
        driver->events |= EVENT_BOOST;
    }
    car->steer = int_approach(car->steer, driver->spin_ticks ? 0 : intent.steer, LOCK_PER_TICK);
    car->braking = brake_lamps(car->braking, intent.brake);
    Fixed slide = fixed_mul(wheel_reach(driver), car->steer);
    if (car_is_flying(car)) {
        car->skidding = false;
        slide /= 2;
    } else {
        bool rough = car_is_off_road(car, track) || driver->in_sand;
        drift(driver, intent, pull, rough);
        use_engine(driver, intent, pull, rough);
        slide += slide_without_wheel(driver, driver->spin_ticks ? pull / 2 : pull);
    }
    if (driver->ice_ticks) /* It goes on as it was, and a little towards the nearer edge. */
        driver->slide +=
            (int_sign(car->place.offset) * FULL_SLIDE / 2 - pull - driver->slide) / ICE_SLIDE_TICKS;
    else
        driver->slide += (slide - driver->slide) / SLIDE_TICKS;
    move(driver, track, slice);
    lean(driver, speed_before);
    count_down(&driver->boost_ticks);
    count_down(&driver->spin_ticks);
    count_down(&driver->contact_ticks);
    count_down(&driver->ice_ticks);
    count_down(&driver->news_ticks);
    count_down(&driver->moved_ticks);
}

Pose racer_cup_pose(const Driver *driver, const Track *track, int32_t yaw) {
    const Car *car = &driver->car;
    Pose pose = racer_track_stance(track, car->place, yaw);
    pose.at.z += car->lift;
    /* In the air, the nose follows the flight. */
    int32_t path = int_scale(ANGLE_PER_RADIAN, car->climb, car->speed + FIXED(10));
    pose.pitch = fixed_lerp(pose.pitch, path, int_min(car->lift, FIXED_ONE));
    return pose;
}
