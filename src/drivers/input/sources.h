/* The list of input devices. Each driver owns its Sources and enters them here, and src/input.c
 * merges whatever is listed. Pure. */
#pragma once

#include "decode/device_state.h"

enum { SOURCES_MAX = 48, NO_PLACE = -1 };

enum { PROOF_US = 800000 }; /* A takeover with no sign of life by then is undone. */
/* A change of method waits this long for keys to be released before it gives a keyboard back,
 * since the firmware would report them as new presses. */
enum { HAND_BACK_WAIT_STEPS = TICKS_PER_SECOND };

/* How a device is read. Up to ROUTE_PROVING, we read it ourselves. */
typedef enum InputRoute {
    ROUTE_DIRECT,
    ROUTE_UNPROVED,
    ROUTE_PROVING,
    ROUTE_FIRMWARE,
    ROUTE_REFUSED,
    ROUTE_SILENT,
    ROUTE_FAILING,
} InputRoute;

typedef struct Source {
    DeviceKind kind;
    const char *bus; /* "USB", "PS/2" or "Firmware". */
    uint32_t model;  /* USB vendor << 16 | product, or 0. */
    InputRoute route;
    bool traced;   /* On this route. */
    int32_t place; /* A gamepad's index in the Input, or NO_PLACE. */
    DeviceState controls;
} Source;

typedef struct Sources {
    Source *all[SOURCES_MAX];
    int32_t count;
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
    bool leaving; /* The program is about to end, so take nothing new. */
    /* Keys that may have been down for a while, for a keyboard that cannot be asked. */
    KeySet old_keys;
} Step;

static inline bool source_is_direct(const Source *source) {
    return source->route <= ROUTE_PROVING;
}

/* Starts a source on ROUTE_FIRMWARE and lists it. The drivers' own limits keep the list within
 * SOURCES_MAX. */
void sources_add(Sources *sources, Source *source, DeviceKind kind, const char *bus);
void sources_remove(Sources *sources, Source *source);
/* Changes the route. A device that we no longer read releases everything. */
void sources_route(Sources *sources, Source *source, InputRoute route);
/* Advances the proof of a keyboard that we read and have not yet heard from, which began at
 * `since_us`. Returns false once the proof has failed. */
bool sources_prove(Sources *sources, Source *source, uint64_t *since_us, const Step *step);
/* Tells whether the method asks for a device back, and its keys are up or have had their time.
 * Call it once a step with a counter of the device's own. */
bool source_is_wanted_back(const Source *source, int32_t *waited_steps, const Step *step);
/* Describes a source for people. */
void source_describe(const Source *source, Device *device);
