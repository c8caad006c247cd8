/* The list of input devices. Each driver owns its Sources and enters them here, and src/input.c
 * merges whatever is listed. Pure. */
#pragma once

#include "decode/device_state.h"
#include "decode/pad_mappings.h"

enum { SOURCES_MAX = 256, NO_PLACE = -1 };

enum { PROOF_US = 800000 }; /* A takeover with no sign of life by then is undone. */
/* A change of method waits this long for keys to be released before it gives a keyboard back,
 * since the firmware would report them as new presses. */
enum { HAND_BACK_WAIT_STEPS = TICKS_PER_SECOND };
enum { HAND_BACK_RETRY_US = 2000000 }; /* After the firmware has refused a keyboard. */
/* Starting what Fast Boot left out can take seconds, so a picture comes first. */
enum { WAKE_STEP = 10 };

/* How a device is read. Up to ROUTE_PROVING, we read it ourselves. */
typedef enum InputRoute {
    ROUTE_DIRECT,
    ROUTE_UNPROVED,
    ROUTE_KEPT, /* The firmware would not take it back. */
    ROUTE_PROVING,
    ROUTE_FIRMWARE,
    ROUTE_AWAITING_KEY,
    ROUTE_REFUSED,
    ROUTE_SILENT,
    ROUTE_FAILING,
    ROUTE_LOST, /* Neither the firmware nor we can read it. */
} InputRoute;

typedef struct Source {
    DeviceKind kind;
    const char *bus; /* "USB", "PS/2" or "Firmware". */
    uint32_t model;  /* USB vendor << 16 | product, or 0. */
    InputRoute route;
    bool traced;           /* On this route. */
    bool is_main_keyboard; /* One that the firmware would otherwise read. */
    uint32_t socket;       /* The same for every interface of one USB device, and otherwise 0. */
    int32_t place;         /* A gamepad's index in the Input, or NO_PLACE. */
    bool guessed;          /* These two as in a Gamepad. */
    Wiring wiring;
    KeySet held_back; /* Keys that are down and not yet in `controls`. */
    DeviceState controls;
} Source;

/* What the firmware's console gave in this step. It has no releases, so it fits no DeviceState. */
typedef struct ConsoleNews {
    const Source *source; /* Stands for it in the list. */
    Keys keys;
    uint8_t struck;     /* The key of the last stroke, or KEY_NONE. */
    bool struck_waits;  /* That stroke is held back, and has not acted yet. */
    KeySet may_be_down; /* Keys that may have been down for a while. */
    bool is_in_use;     /* Some key may still be down. */
} ConsoleNews;

typedef struct Sources {
    Source *all[SOURCES_MAX];
    int32_t count;
    ConsoleNews console;
    bool searching; /* Some device has not been looked at yet. */
    bool stranded;  /* A keyboard was left without the firmware's driver. */
    bool busy;      /* Some device may have more than one thing to say before the next step. */
    /* News of this step, which merge_step clears. */
    bool changed;        /* The list, or a route. */
    bool unplugged;      /* A device went away. */
    bool keyboard_moved; /* A keyboard passed between the firmware and us. */
} Sources;

/* What the drivers need to know of the step. */
typedef struct Step {
    uint32_t number;
    /* Leaves out stalls, so that a frozen machine is not mistaken for a silent device. */
    uint64_t now_us;
    InputMethod method;
    bool safe;
    bool leaving;         /* The program is about to end, so take nothing new. */
    bool keyboard_moved;  /* In the last step. */
    KeySet direct_down;   /* On the keyboards that we read ourselves, as of the last step. */
    KeySet typed_ahead;   /* What was in the console before the drivers started. */
    MappingText mappings; /* The player's own. */
} Step;

static inline bool route_is_direct(InputRoute route) {
    return route <= ROUTE_PROVING;
}
static inline bool source_is_direct(const Source *source) {
    return route_is_direct(source->route);
}

/* Starts a source on ROUTE_FIRMWARE and lists it. The drivers' own limits keep the list within
 * SOURCES_MAX. */
void sources_add(Sources *sources, Source *source, DeviceKind kind, const char *bus);
/* Lists a pointer once it is used, since its protocol or port exists on PCs that have none. */
void sources_add_if_used(Sources *sources, Source *source, const char *bus, InputRoute route);
/* Takes one that is not listed, too. */
void sources_remove(Sources *sources, Source *source);
/* Changes the route. A device that we no longer read releases everything. */
void sources_route(Sources *sources, Source *source, InputRoute route);
/* Advances the proof of a keyboard that we read and have not heard from since `since_us`. Returns
 * its route, which is ROUTE_SILENT once `patience_us` have passed. */
InputRoute route_of_proof(uint64_t *since_us, uint64_t patience_us, const Step *step);
/* Tells whether the method asks for a device back, and its keys are up or have had their time.
 * Call it once a step with a counter of the device's own. */
bool source_is_wanted_back(const Source *source, int32_t *waited_steps, const Step *step);
/* Describes a source for people. */
void source_describe(const Source *source, Device *device);
