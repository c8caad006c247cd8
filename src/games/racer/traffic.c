/* The other cars. They keep to their lanes in road coordinates, and never run into anything that
 * they can see ahead. */
#include "games/racer/racer.h"

enum {
    SLOWEST_CRUISE = FIXED(25),
    CRUISE_PER_LANE = FIXED(5), /* One speed to a lane keeps its cars apart. */
    BEND_CAUTION = FIXED_RATIO(7, 10),
    GAIN_PER_TICK = FIXED(6) / TICKS_PER_SECOND,
    BRAKING_PER_TICK = FIXED(24) / TICKS_PER_SECOND,
    FOLLOWING_GAP = FIXED(10),
    RETURN_PER_TICK = FIXED(1) / TICKS_PER_SECOND, /* To its lane, after a push. */
    CONTACT_HEIGHT = FIXED_RATIO(13, 10),
    PARTING = FIXED_RATIO(3, 10),
};

void racer_traffic_start(Run *run, int32_t count, const Track *track) {
    for (int32_t i = 0; i < count; i++) {
        int32_t lane = i * 2 % LANES;
        Fixed along = track->length / count * i + FIXED(60);
        Fixed cruise = SLOWEST_CRUISE + lane * CRUISE_PER_LANE;
        Fixed bend = fixed_mul(track_slice_at(track, along)->safe_speed, BEND_CAUTION);
        run->traffic[i] = (TrafficCar){.place = {along, track_lane(track, lane)},
                                       .speed = int_min(cruise, bend),
                                       .cruise = cruise,
                                       .lane = lane};
    }
}

/* The speed at which a car may follow something. */
static Fixed speed_behind(const Track *track, const TrafficCar *car, Place other, Fixed speed) {
    Fixed gap = track_gap(track, car->place.along, other.along);
    if (gap <= 0 || int_abs(other.offset - car->place.offset) > CAR_WIDTH + PARTING)
        return TOP_SPEED;
    return int_max(speed + (gap - FOLLOWING_GAP) * 2 / 3, 0);
}

void racer_traffic_drive(Run *run, int32_t count, const Track *track) {
    Fixed player_speed = fixed_mul(run->car.speed, fixed_cos((Angle)car_askew(&run->car, track)));
    for (TrafficCar *car = run->traffic; car < run->traffic + count; car++) {
        Fixed bend = fixed_mul(track_slice_at(track, car->place.along)->safe_speed, BEND_CAUTION);
        Fixed wanted = int_min(car->cruise, bend);
        wanted = int_min(wanted, speed_behind(track, car, run->car.place, player_speed));
        for (const TrafficCar *other = run->traffic; other < run->traffic + count; other++)
            if (other->lane == car->lane)
                wanted = int_min(wanted, speed_behind(track, car, other->place, other->speed));
        car->braking = brake_lamps(car->braking, wanted < car->speed - GAIN_PER_TICK);
        car->speed += int_clamp(wanted - car->speed, -BRAKING_PER_TICK, GAIN_PER_TICK);
        car->place.along =
            int_wrap(car->place.along + car->speed / TICKS_PER_SECOND, track->length);
        car->place.offset =
            int_approach(car->place.offset, track_lane(track, car->lane), RETURN_PER_TICK);
        car->struck_ticks = int_max(car->struck_ticks - 1, 0);
    }
}

/* Each car gives way by half, in the direction in which they overlap less. */
static void part(Car *player, TrafficCar *car, const Track *track, Place gap) {
    Fixed lengthways = CAR_LENGTH - int_abs(gap.along), sideways = CAR_WIDTH - int_abs(gap.offset);
    Place push = {0};
    if (lengthways < sideways)
        push.along = (gap.along < 0 ? -1 : 1) * (lengthways + PARTING) / 2;
    else
        push.offset = (gap.offset < 0 ? -1 : 1) * (sideways + PARTING) / 2;
    car->place.along = int_wrap(car->place.along + push.along, track->length);
    car->place.offset =
        int_clamp(car->place.offset + push.offset, -track_edge(track), track_edge(track));
    racer_car_shove(player, track,
                    (Place){player->place.along - push.along, player->place.offset - push.offset});
}

Fixed racer_traffic_collide(Run *run, int32_t count, const Track *track) {
    Car *player = &run->car;
    Fixed closing = 0;
    for (TrafficCar *car = run->traffic; car < run->traffic + count; car++) {
        Place gap = {track_gap(track, player->place.along, car->place.along),
                     car->place.offset - player->place.offset};
        if (int_abs(gap.along) >= CAR_LENGTH || int_abs(gap.offset) >= CAR_WIDTH ||
            player->lift > CONTACT_HEIGHT)
            continue;
        if (car->struck_ticks == 0) {
            Vec velocity = vec_polar((Angle)car_askew(player, track), player->speed);
            closing = int_max(closing, vec_length(vec_sub(velocity, vec(car->speed, 0))) + 1);
            player->speed /= 2;
            car->struck_ticks = CONTACT_TICKS;
        }
        part(player, car, track, gap);
    }
    return closing;
}
