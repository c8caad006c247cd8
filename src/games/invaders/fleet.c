/* The fleet moves one invader a tick, so it ripples, and speeds up as it thins. */
#include "games/invaders/invaders.h"

void invaders_fleet_start(Fleet *fleet, int32_t wave) {
    static const int32_t LATER_HEIGHTS[] = {96, 80, 72, 72, 72, 64, 64, 64};
    int32_t height = wave == 1 ? 120 : LATER_HEIGHTS[(wave - 2) % COUNT_OF(LATER_HEIGHTS)];
    Vec first = vec((INVADERS_WIDTH - (FLEET_COLUMNS - 1) * FLEET_PITCH) / 2,
                    INVADERS_Y_AT_HEIGHT(height) - INVADER_HEIGHT / 2);
    fleet->living = FLEET_SIZE;
    fleet->next = 0;
    fleet->direction = 1;
    fleet->dropping = false;
    for (int i = 0; i < FLEET_SIZE; i++) {
        Vec offset = vec(i % FLEET_COLUMNS * FLEET_PITCH, -(i / FLEET_COLUMNS) * FLEET_PITCH);
        fleet->invaders[i] = (Invader){.at = vec_add(first, offset), .alive = true};
    }
}

InvaderKind invaders_kind(int32_t index) {
    return (InvaderKind)(index / FLEET_COLUMNS / 2);
}

Box invaders_body(const Fleet *fleet, int32_t index) {
    static const Fixed WIDTHS[] = {FIXED(12), FIXED(11), FIXED(9)};
    return box_around(fleet->invaders[index].at, WIDTHS[invaders_kind(index)], INVADER_HEIGHT);
}

Fixed invaders_stride(const Fleet *fleet, int32_t direction) {
    return fleet->living == 1 && direction > 0 ? FIXED(3) : FIXED(2);
}

Fixed invaders_room(const Fleet *fleet, int32_t direction) {
    Fixed room = INVADERS_WIDTH;
    for (const Invader *each = fleet->invaders; each < fleet->invaders + FLEET_SIZE; each++)
        if (each->alive)
            room = int_min(room, direction > 0 ? INVADERS_WIDTH - each->at.x : each->at.x);
    return room - FLEET_MARGIN;
}

static void ripple_start(Fleet *fleet) {
    fleet->next = 0;
    fleet->dropping =
        invaders_room(fleet, fleet->direction) < invaders_stride(fleet, fleet->direction);
    if (fleet->dropping)
        fleet->direction = -fleet->direction;
}

int32_t invaders_march(Fleet *fleet) {
    while (fleet->next == FLEET_SIZE || !fleet->invaders[fleet->next].alive) {
        if (fleet->next == FLEET_SIZE)
            ripple_start(fleet);
        else
            fleet->next++;
    }
    Invader *invader = &fleet->invaders[fleet->next];
    if (fleet->dropping)
        invader->at.y += FLEET_DROP;
    else
        invader->at.x += fleet->direction * invaders_stride(fleet, fleet->direction);
    return fleet->next++;
}

int32_t invaders_lowest(const Fleet *fleet, int32_t column) {
    for (int32_t index = column; index < FLEET_SIZE; index += FLEET_COLUMNS)
        if (fleet->invaders[index].alive)
            return index;
    return -1;
}
