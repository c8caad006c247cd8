/* The player's car in a trial or practice: engine, brakes, steering, flight and the barriers. */
#include "games/racer/racer.h"

/* Accelerations are in m/s^2. */
enum {
    ENGINE = FIXED(12),
    BRAKES = FIXED(25),
    COASTING = FIXED(3),
    HANDBRAKE = FIXED(15),
    BARRIER_DRAG = FIXED(20),
    REVERSE_SPEED = FIXED(10),
    LOCK_PER_TICK = FIXED_ONE / 12 + 1,
    CENTRING_PER_TICK = FIXED_ONE / 6 + 1,
    MAX_TURN_PER_TICK = DEGREES(70) / TICKS_PER_SECOND,
    TIGHTEST_RADIUS = FIXED(8),
    HANDBRAKE_TURN = FIXED_RATIO(14, 10),
    SKID_STEER = FIXED_RATIO(95, 100),
    HARD_LANDING = FIXED(4),
    GLANCE_PER_TICK = DEGREES(2),
    LEAN_TICKS = 10,
};

void racer_car_place(Car *car, const Track *track, Place place) {
    place.along = int_wrap(place.along, track->length);
    *car = (Car){.pose = racer_track_pose(track, place, racer_track_heading(track, place.along)),
                 .place = place};
}

void racer_car_shove(Car *car, const Track *track, Place place) {
    Fixed limit = car_offset_limit(track);
    car->place =
        (Place){int_wrap(place.along, track->length), int_clamp(place.offset, -limit, limit)};
    car->pose.at = vec3_raised(racer_track_point(track, car->place), car->lift);
}

static void turn_wheel(Car *car, Fixed wanted) {
    bool centring = car->steer > 0 ? wanted < car->steer : car->steer < 0 && wanted > car->steer;
    if (!centring)
        car->steer = int_approach(car->steer, wanted, LOCK_PER_TICK);
    else if (int_sign(wanted) == int_sign(car->steer))
        car->steer = int_approach(car->steer, wanted, CENTRING_PER_TICK);
    else
        car->steer = int_approach(car->steer, 0, CENTRING_PER_TICK);
}

static int32_t steering_limit(Fixed speed) {
    return int_min(MAX_TURN_PER_TICK,
                   int_scale(ANGLE_PER_RADIAN, speed, TIGHTEST_RADIUS) / TICKS_PER_SECOND);
}

int32_t racer_car_full_turn(const Car *car, const Track *track, int32_t side) {
    Fixed speed = int_max(int_abs(car->speed), FIXED_ONE / 64);
    Fixed grip = racer_track_grip(track, car->pose.roll * side);
    return int_min(steering_limit(speed),
                   int_scale(ANGLE_PER_RADIAN, grip, speed * TICKS_PER_SECOND));
}

/* Returns the angle turned. */
static int32_t steer(Car *car, const Track *track, bool handbrake) {
    int32_t full = racer_car_full_turn(car, track, int_sign(car->steer));
    bool at_limit = full < steering_limit(int_abs(car->speed)) && int_abs(car->steer) > SKID_STEER;
    car->skidding = at_limit || (handbrake && int_abs(car->speed) > FIXED(3));
    if (handbrake)
        full = fixed_mul(full, HANDBRAKE_TURN);
    int32_t turn = fixed_mul(full, car->steer) * int_sign(car->speed);
    car->pose.heading = (Angle)(car->pose.heading + turn);
    return turn;
}

static void use_pedals(Car *car, Driving controls) {
    Fixed speed = car->speed;
    car->braking = brake_lamps(car->braking, controls.handbrake || (controls.brake && speed > 0));
    if (controls.brake && speed > 0)
        speed = int_approach(speed, 0, per_tick(BRAKES));
    else if (controls.handbrake)
        speed = int_approach(speed, 0, per_tick(HANDBRAKE));
    else if (controls.brake)
        speed = int_approach(speed, -REVERSE_SPEED, per_tick(ENGINE / 2));
    else if (controls.throttle && speed < 0)
        speed += per_tick(BRAKES);
    else if (controls.throttle)
        speed += per_tick(int_scale(ENGINE, TOP_SPEED - speed, TOP_SPEED));
    else
        speed = int_approach(speed, 0, per_tick(COASTING));
    car->speed = speed;
}

static void feel_ground(Car *car, const Track *track, Fixed speed_before) {
    if (car->speed != 0) /* A car at rest stays there. */
        car->speed -= per_tick(fixed_mul(GRAVITY, fixed_sin((Angle)car->pose.pitch)));
    if (car_is_off_road(car, track))
        car->speed =
            int_min(car->speed, int_max(speed_before - per_tick(speed_before), OFF_ROAD_SPEED));
    car->speed = int_clamp(car->speed, -OFF_ROAD_SPEED, TOP_SPEED);
}

/* Slides along a barrier, which turns the car parallel to it. */
static void meet_barrier(Car *car, const Track *track) {
    Place wanted = car->place;
    car->scraping = int_abs(wanted.offset) > car_offset_limit(track);
    if (!car->scraping)
        return;
    Fixed height = car->pose.at.z;
    racer_car_shove(car, track, wanted);
    car->pose.at.z = height;
    int32_t askew = car_askew(car, track);
    int32_t parallel = car_faces_backwards(car, track) ? int_sign(askew) * 2 * QUARTER_TURN : 0;
    car->pose.heading =
        (Angle)(car->pose.heading + int_approach(askew, parallel, GLANCE_PER_TICK) - askew);
    if (int_abs(car->speed) > OFF_ROAD_SPEED / 2)
        car->speed = int_approach(car->speed, 0, per_tick(BARRIER_DRAG));
}

void racer_car_fall(Car *car, Fixed ground) {
    Fixed ground_climb = (ground - (car->pose.at.z - car->lift)) * TICKS_PER_SECOND;
    car->climb -= per_tick(AIR_GRAVITY);
    car->pose.at.z += per_tick(car->climb);
    bool was_up = car->lift > 0;
    car->lift = int_max(car->pose.at.z - ground, 0);
    car->landed = was_up && car->lift == 0 && ground_climb - car->climb > HARD_LANDING;
    if (car->lift == 0) {
        car->pose.at.z = ground;
        car->climb = ground_climb;
    }
}

static void fall(Car *car, const Track *track) {
    Pose ground = racer_track_pose(track, car->place, (Angle)car->pose.heading);
    racer_car_fall(car, ground.at.z);
    if (car_is_flying(car)) {
        int32_t path = (int16_t)angle_of(int_abs(car->speed) + FIXED(10), car->climb);
        car->pose.pitch += (path - car->pose.pitch) / LEAN_TICKS;
    } else {
        car->pose.pitch = ground.pitch;
        car->pose.roll = ground.roll;
    }
}

void racer_car_drive(Car *car, const Track *track, Driving controls) {
    Fixed speed_before = car->speed;
    int32_t turn = 0;
    turn_wheel(car, controls.steer);
    car->skidding = false;
    if (!car_is_flying(car)) {
        turn = steer(car, track, controls.handbrake);
        use_pedals(car, controls);
        feel_ground(car, track, speed_before);
    }
    Fixed sideways = int_scale(car->speed, turn * TICKS_PER_SECOND, ANGLE_PER_RADIAN);
    car->sway += (sideways - car->sway) / LEAN_TICKS;
    car->surge += ((car->speed - speed_before) * TICKS_PER_SECOND - car->surge) / LEAN_TICKS;

    Vec motion = vec_polar((Angle)car->pose.heading, per_tick(car->speed));
    car->pose.at = vec3_add(car->pose.at, vec3_at(motion, 0));
    car->place = racer_track_locate(track, vec3_flat(car->pose.at), car->place.along);
    meet_barrier(car, track);
    fall(car, track);
}
