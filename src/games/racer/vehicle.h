/* What a car is in every mode: its body on the road, and the camera that follows it. */
#pragma once

#include "engine/kit/effects.h"
#include "games/racer/track.h"

enum { CAR_LENGTH = FIXED_RATIO(43, 10), CAR_WIDTH = FIXED_RATIO(19, 10) };
enum { CONTACT_TICKS = 30 }; /* Touches this close together count as one. */

/* The first four race in the cup, and the last two are only traffic. */
typedef enum ModelId {
    MODEL_SWIFT,
    MODEL_TERRIER,
    MODEL_BISON,
    MODEL_STILETTO,
    RACING_MODELS,
    MODEL_SALOON = RACING_MODELS,
    MODEL_VAN,
} ModelId;

PLAIN_STATE_BEGIN
typedef struct Car {
    Pose pose;
    Place place;
    Fixed speed;       /* Negative in reverse. */
    Fixed climb;       /* Upwards. */
    Fixed lift;        /* Above the ground. */
    Fixed steer;       /* -FIXED_ONE to FIXED_ONE. */
    Fixed sway, surge; /* Smoothed sideways and forward acceleration, for the body's lean. */
    int32_t braking;   /* See brake_lamps. */
    int32_t skidding, scraping, landed; /* In the last step. */
} Car;

typedef struct Camera {
    Pose pose;
    int32_t on_bonnet;
    Fixed rush; /* 0 to FIXED_ONE: how far a boost has widened the view. */
} Camera;
PLAIN_STATE_END

static inline int32_t speed_in_kmh(Fixed speed) {
    return fixed_round(int_abs(speed) * 18 / 5);
}
static inline Fixed per_tick(Fixed per_second) {
    return per_second / TICKS_PER_SECOND;
}
/* Returns the ticks for which brake lamps are still to shine, so that dabs cannot flash them. */
static inline int32_t brake_lamps(int32_t ticks, bool braking) {
    return braking ? FLASH_GAP_TICKS : int_max(ticks - 1, 0);
}
static inline bool car_is_off_road(const Car *car, const Track *track) {
    return int_abs(car->place.offset) > track_edge(track);
}
/* Hops of less than the suspension's travel do not count. */
static inline bool car_is_flying(const Car *car) {
    return car->lift > FIXED_ONE / 5;
}
/* The farthest that a car's middle gets from the road's, against a barrier. */
static inline Fixed car_offset_limit(const Track *track) {
    return track_barrier(track) - CAR_LENGTH / 3;
}
/* Returns a bot's button for some share of full lock, or none for a share within `slack`. Letting
 * go centres the wheel, so it taps to hold part of the lock. */
static inline Buttons car_tap_to_steer(const Car *car, Fixed steer, Fixed slack) {
    Fixed wanted = int_abs(steer), reached = car->steer * int_sign(steer);
    if (wanted <= slack || reached > wanted)
        return 0;
    return steer < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

/* Lets a car fall for a step, or follow the ground, which now lies at some height. */
void racer_car_fall(Car *car, Fixed ground);
/* Moves a camera a share of the way (0 to FIXED_ONE) to where a car's pose wants it. */
void racer_camera_follow(Camera *camera, Pose car, Fixed along, const Track *track, Fixed share);
