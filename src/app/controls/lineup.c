#include "app/controls/lineup.h"

#include "engine/base/memory.h"

enum { SHARED_CLUSTERS = 2 }; /* Someone with a keyboard to themselves may use either of these. */

static const Controller POINTER = {CONTROLLER_POINTER};

bool controllers_match(Controller a, Controller b) {
    return a.kind == b.kind && a.index == b.index &&
           (a.keyboard == b.keyboard || a.keyboard == ANY_KEYBOARD || b.keyboard == ANY_KEYBOARD);
}

static bool is_dealt_to(const Seat *seat) {
    return seat->joined.kind == CONTROLLER_NONE;
}

static bool needs_keys(const Seat *seat) {
    return seat->cluster == NO_CLUSTER && (seat->joined.kind != CONTROLLER_GAMEPAD || seat->waits);
}

/* Each seat gets the cluster of its own number if it can, and otherwise the first that is free. */
static void deal_clusters(Lineup *lineup) {
    uint32_t spare = lineup->equipment.clusters;
    for (int32_t seat = 0; seat < lineup->people; seat++)
        if (lineup->seats[seat].cluster != NO_CLUSTER)
            spare &= ~(1U << lineup->seats[seat].cluster);
    for (int pass = 0; pass < 2; pass++)
        for (int32_t seat = 0; seat < lineup->people; seat++) {
            uint32_t offered = pass == 0 ? spare & 1U << seat : spare;
            if (!offered || !needs_keys(&lineup->seats[seat]))
                continue;
            lineup->seats[seat].cluster = __builtin_ctz(offered);
            spare &= ~(1U << lineup->seats[seat].cluster);
        }
}

static void deal_gamepads(Lineup *lineup, uint32_t spare) {
    int32_t open[SEATS], count = 0;
    for (int32_t seat = 0; seat < lineup->people; seat++)
        if (is_dealt_to(&lineup->seats[seat]))
            open[count++] = seat;
    int32_t next = int_max(count - __builtin_popcount(spare), 0);
    for (; spare && count > 0; spare &= spare - 1)
        lineup->seats[open[next++ % count]].gamepads |= 1U << __builtin_ctz(spare);
}

void lineup_deal(Lineup *lineup, int32_t people) {
    Lineup before = *lineup;
    uint32_t spare = lineup->equipment.gamepads;
    lineup->people = people;
    for (int32_t index = 0; index < SEATS; index++) {
        Seat *seat = &lineup->seats[index];
        Controller joined = seat->joined;
        seat->waits &= !is_dealt_to(seat);
        seat->cluster = joined.kind == CONTROLLER_KEYS ? joined.index : NO_CLUSTER;
        seat->gamepads = joined.kind == CONTROLLER_GAMEPAD && !seat->waits ? 1U << joined.index : 0;
        spare &= index < people ? ~seat->gamepads : ~0U;
    }
    deal_clusters(lineup);
    deal_gamepads(lineup, spare);
    lineup->revision += memcmp(&before, lineup, sizeof before) != 0;
}

static void lose_gamepad(Lineup *lineup, int32_t place) {
    for (Seat *seat = lineup->seats; seat < lineup->seats + SEATS; seat++) {
        if (!(seat->gamepads >> place & 1))
            continue;
        seat->gamepads &= ~(1U << place);
        seat->waits = seat->gamepads == 0;
        seat->awaited_model = lineup->equipment.models[place];
        seat->awaited_place = place;
    }
}

/* The higher, the better its right to a gamepad that arrives. */
static int32_t claim_of(const Seat *seat, int32_t place, uint32_t model) {
    if (!seat->waits)
        return is_dealt_to(seat) ? 1 + (seat->gamepads == 0) : 0;
    if (seat->awaited_model != model)
        return 3;
    return 4 + (seat->awaited_place == place);
}

static void gain_gamepad(Lineup *lineup, int32_t place, uint32_t model) {
    Seat *best = NULL;
    int32_t strongest = 1;
    for (int32_t index = 0; index < lineup->people; index++) {
        Seat *seat = &lineup->seats[index];
        int32_t claim = claim_of(seat, place, model);
        /* Places are given out from the first, so of two seats that wait the first is served. */
        if (claim > strongest || (claim == strongest && !seat->waits)) {
            best = seat;
            strongest = claim;
        }
    }
    if (!best)
        return;
    best->gamepads |= 1U << place;
    best->waits = false;
    if (best->joined.kind == CONTROLLER_GAMEPAD) {
        best->joined.index = place;
        best->cluster = NO_CLUSTER;
    }
}

void lineup_equip(Lineup *lineup, const Equipment *equipment) {
    const Equipment *old = &lineup->equipment;
    if (memcmp(old, equipment, sizeof *old) == 0)
        return;
    uint32_t stayed = old->gamepads & equipment->gamepads;
    for (int32_t place = 0; place < INPUT_MAX_GAMEPADS; place++) {
        if (old->models[place] != equipment->models[place])
            stayed &= ~(1U << place);
        if ((old->gamepads & ~stayed) >> place & 1)
            lose_gamepad(lineup, place);
    }
    for (int32_t place = 0; place < INPUT_MAX_GAMEPADS; place++)
        if ((equipment->gamepads & ~stayed) >> place & 1)
            gain_gamepad(lineup, place, equipment->models[place]);
    lineup->equipment = *equipment;
    deal_clusters(lineup);
    lineup->revision++;
}

static void take_seat(Lineup *lineup, int32_t index, Controller controller) {
    for (int32_t later = index + 1; later < SEATS; later++)
        if (controllers_match(lineup->seats[later].joined, controller))
            lineup->seats[later] = (Seat){0};
    lineup->seats[index] = (Seat){controller};
}

void lineup_join(Lineup *lineup, Controller newcomer, Controller host) {
    if (lineup->people == 1)
        take_seat(lineup, 0, host);
    take_seat(lineup, lineup->people, newcomer);
    lineup_deal(lineup, lineup->people + 1);
}

void lineup_leave(Lineup *lineup, int32_t seat) {
    for (; seat < SEATS - 1; seat++)
        lineup->seats[seat] = lineup->seats[seat + 1];
    lineup->seats[SEATS - 1] = (Seat){0};
    if (lineup->people == 2)
        memset(lineup->seats, 0, sizeof lineup->seats);
    lineup_deal(lineup, lineup->people - 1);
}

static bool owns(const Seat *seat, Controller controller) {
    if (controller.kind == CONTROLLER_GAMEPAD)
        return seat->gamepads && __builtin_ctz(seat->gamepads) == controller.index;
    if (controller.kind == CONTROLLER_KEYS && seat->joined.kind != CONTROLLER_KEYS)
        return seat->cluster == controller.index;
    return controllers_match(seat->joined, controller);
}

int32_t lineup_owner_of(const Lineup *lineup, Controller controller) {
    for (int32_t seat = 0; seat < lineup->people; seat++)
        if (owns(&lineup->seats[seat], controller))
            return seat;
    return NO_SEAT;
}

/* Returns the only seat that joined on a keyboard, or NO_SEAT. */
static int32_t sole_user_of(const Lineup *lineup, int32_t keyboard) {
    int32_t user = NO_SEAT, users = 0;
    for (int32_t seat = 0; seat < lineup->people; seat++) {
        Controller joined = lineup->seats[seat].joined;
        if (controllers_match(joined, (Controller){CONTROLLER_KEYS, joined.index, keyboard})) {
            user = seat;
            users++;
        }
    }
    return users == 1 ? user : NO_SEAT;
}

/* A keyboard that is plugged in again may have another place, so any keyboard will do at last. */
static int32_t seat_of_spare_keys(const Lineup *lineup, Controller keys) {
    int32_t seat = keys.index < SHARED_CLUSTERS ? sole_user_of(lineup, keys.keyboard) : NO_SEAT;
    return seat != NO_SEAT ? seat : lineup_owner_of(lineup, controller_keys(keys.index));
}

int32_t lineup_seat_of(const Lineup *lineup, Controller controller) {
    if (lineup->people == 1) {
        bool far_keys = controller.kind == CONTROLLER_KEYS && controller.index >= SHARED_CLUSTERS;
        return far_keys ? NO_SEAT : 0;
    }
    int32_t owner = lineup_owner_of(lineup, controller);
    if (owner != NO_SEAT)
        return owner;
    if (controller.kind == CONTROLLER_KEYS)
        return seat_of_spare_keys(lineup, controller);
    if (controllers_match(controller, POINTER))
        return 0;
    for (int32_t seat = 0; seat < lineup->people; seat++)
        if (lineup->seats[seat].gamepads >> controller.index & 1)
            return seat;
    return NO_SEAT;
}

Controller lineup_controller(const Lineup *lineup, int32_t seat) {
    const Seat *held = &lineup->seats[seat];
    if (held->gamepads)
        return controller_gamepad(__builtin_ctz(held->gamepads));
    if (!is_dealt_to(held) && !held->waits)
        return held->joined;
    return held->cluster == NO_CLUSTER ? (Controller){CONTROLLER_NONE}
                                       : controller_keys(held->cluster);
}

int32_t lineup_waiting(const Lineup *lineup) {
    for (int32_t seat = 0; seat < lineup->people; seat++)
        if (lineup->seats[seat].waits)
            return seat;
    return NO_SEAT;
}

void lineup_seat_everyone(Lineup *lineup) {
    lineup_deal(lineup, int_max(__builtin_popcount(lineup->equipment.gamepads), 2));
    lineup->people = SEATS;
    for (int32_t seat = 0; seat < SEATS; seat++)
        lineup->seats[seat].cluster = seat;
}
