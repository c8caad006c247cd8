#include "engine/kit/hit_stop.h"

enum { REST_TICKS = TICKS_PER_SECOND / 3 };

void hit_stop_start(HitStop *stop, int32_t ticks) {
    if (stop->rest_ticks > 0 && stop->ticks == 0)
        return;
    stop->ticks = int_max(stop->ticks, ticks);
    stop->rest_ticks = REST_TICKS;
}

bool hit_stop_holds(HitStop *stop, const Pad given[SEATS], Pad pads[SEATS]) {
    bool holds = stop->ticks > 0;
    for (int seat = 0; seat < SEATS; seat++) {
        pads[seat] = given[seat];
        pads[seat].held |= stop->pressed[seat];
        pads[seat].pressed |= stop->pressed[seat];
        pads[seat].deliberate |= stop->deliberate[seat];
        stop->pressed[seat] = holds ? pads[seat].pressed : 0;
        stop->deliberate[seat] = holds ? pads[seat].deliberate : 0;
    }
    if (holds)
        stop->ticks--;
    else if (stop->rest_ticks > 0)
        stop->rest_ticks--;
    return holds;
}
