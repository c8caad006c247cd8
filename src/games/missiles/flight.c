#include "games/missiles/missiles.h"

Flight missiles_flight(Vec from, Vec to, Fixed speed) {
    Fixed length = int_max(vec_length(vec_sub(to, from)), 1);
    return (Flight){.from = from, .to = to, .at = from, .length = length, .speed = speed};
}

Vec missiles_flight_place(const Flight *flight, Fixed covered) {
    Vec way = vec_sub(flight->to, flight->from);
    return vec_add(flight->from, vec(int_scale(way.x, covered, flight->length),
                                     int_scale(way.y, covered, flight->length)));
}

Vec missiles_flight_velocity(const Flight *flight) {
    return vec_sub(missiles_flight_place(flight, flight->speed), flight->from);
}

int32_t missiles_flight_ticks_left(const Flight *flight) {
    return (flight->length - flight->covered + flight->speed - 1) / flight->speed;
}

bool missiles_fly(Flight *flight) {
    flight->covered = int_min(flight->covered + flight->speed, flight->length);
    flight->at = missiles_flight_place(flight, flight->covered);
    return flight->covered == flight->length;
}
