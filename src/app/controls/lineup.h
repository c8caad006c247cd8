/* Who sits where. People hold the first seats, and each has some controllers: a cluster of keys,
 * a gamepad, the pointer. Those who joined by pressing a button keep the controller that they
 * pressed it on. The other seats are dealt what is left:
 *
 *   - a lone player has the first two clusters, every gamepad and the pointer;
 *   - otherwise each seat has its own cluster, gamepads go to the last seats, whose keys are the
 *     least handy, and the pointer goes to the first.
 *
 * A seat whose gamepad is unplugged waits for one, and has keys meanwhile if any are free. */
#pragma once

#include "app/controls/bindings.h"

enum { NO_SEAT = -1, NO_CLUSTER = -1, ANY_KEYBOARD = -1 };

typedef enum ControllerKind {
    CONTROLLER_NONE,
    CONTROLLER_KEYS,
    CONTROLLER_GAMEPAD,
    CONTROLLER_POINTER
} ControllerKind;

typedef struct Controller {
    ControllerKind kind;
    int32_t index;    /* A cluster, or a gamepad's place in the Input. */
    int32_t keyboard; /* For keys: the keyboard's place, or ANY_KEYBOARD where that is unknown. */
} Controller;

static inline Controller controller_keys(int32_t cluster) {
    return (Controller){CONTROLLER_KEYS, cluster, ANY_KEYBOARD};
}
static inline Controller controller_gamepad(int32_t place) {
    return (Controller){CONTROLLER_GAMEPAD, place};
}

/* What there is to play with. */
typedef struct Equipment {
    uint32_t clusters; /* A bit for each that has keys for the directions and fire. */
    uint32_t gamepads; /* A bit for each place. */
    uint32_t models[INPUT_MAX_GAMEPADS];
} Equipment;

typedef struct Seat {
    Controller joined; /* CONTROLLER_NONE where the seat is dealt to. */
    int32_t cluster;   /* Or NO_CLUSTER. */
    uint32_t gamepads; /* A bit for each place. */
    uint32_t waits;    /* 1 once its gamepad was unplugged. A bool would leave padding. */
    uint32_t awaited_model;
    int32_t awaited_place;
} Seat;

typedef struct Lineup {
    int32_t people;
    Seat seats[SEATS]; /* Those past `people` remember who joined, for a mode with more seats. */
    Equipment equipment;
    uint32_t revision; /* It differs after any change that shows. */
} Lineup;

/* Seats that many people, and deals afresh. */
void lineup_deal(Lineup *lineup, int32_t people);
/* Shows every cluster at work, with the gamepads dealt as they are for two players, or for more. */
void lineup_seat_everyone(Lineup *lineup);
/* Follows plugging and unplugging, and moves nobody. A gamepad that arrives goes to a seat that
 * waits for its model, or else to any that waits, or else to one that was dealt none. */
void lineup_equip(Lineup *lineup, const Equipment *equipment);
/* Gives the next seat to a controller. A lone player, who had them all, keeps `host`. */
void lineup_join(Lineup *lineup, Controller newcomer, Controller host);
/* Frees a seat. Those after it move up. */
void lineup_leave(Lineup *lineup, int32_t seat);

/* Returns the seat that a controller works, or NO_SEAT. */
int32_t lineup_seat_of(const Lineup *lineup, Controller controller);
/* Returns the seat of which it is the very own, or NO_SEAT for a spare that could join. */
int32_t lineup_owner_of(const Lineup *lineup, Controller controller);
/* Returns what to show as a seat's controller. It is CONTROLLER_NONE for a seat with nothing. */
Controller lineup_controller(const Lineup *lineup, int32_t seat);
/* Returns the first seat that waits for its gamepad, or NO_SEAT. */
int32_t lineup_waiting(const Lineup *lineup);
/* Tells whether two may be the same: keys on an unknown keyboard match those on any. */
bool controllers_match(Controller a, Controller b);
