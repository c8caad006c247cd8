/* What the controls page and the page that waits for a key share: which layout is being changed. */
#pragma once

#include "app/pages/all.h"

/* The devices are the keyboard's clusters, then the gamepads' places. */
enum { FIRST_GAMEPAD = CLUSTERS, DEVICE_COUNT = FIRST_GAMEPAD + INPUT_MAX_GAMEPADS };

typedef struct Binding {
    int32_t device;
    int32_t game; /* An index, or NO_GAME for the usual controls. */
} Binding;

/* The topic of the page that waits for a key. */
static inline Topic binding_topic(Binding binding, int32_t button) {
    return (Topic){(binding.game - NO_GAME) * DEVICE_COUNT + binding.device, button};
}
static inline Binding binding_of(Topic topic) {
    return (Binding){topic.subject % DEVICE_COUNT, topic.subject / DEVICE_COUNT + NO_GAME};
}

bool binding_is_present(Binding binding, const Mapper *mapper);
/* Returns the row of a Layout's sources. */
int32_t binding_cluster(Binding binding);
Layout binding_layout(Binding binding, const PageView *view);
/* Binds a button and saves that. Returns NULL, or the reason for refusing. */
const char *binding_change(Binding binding, PageStep *step, int32_t button, uint8_t source);
/* Gives the usual controls their defaults, or a game the usual controls. */
void binding_restore(Binding binding, PageStep *step);
/* Returns what a button's key does in the game, or NULL. */
const char *binding_action(Binding binding, const PageView *view, int32_t button);
