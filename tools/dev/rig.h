/* The app on the host, with a machine that does as it is asked and hands that press its keys.
 * Change `input` to play the part of other devices. */
#pragma once

#include "app/app.h"

typedef struct Rig {
    App *app;
    Input input;
    Machine machine;
    /* As of the last step. */
    Cues cues;
    Requests requests;
    AppView view;

    uint32_t other_display, other_keyboard; /* Set these to start on another PC. */
    bool has_no_clock;
    StorageState after_retry;
    Resolution firmware_mode;
    Exit exit;
    int32_t save_count;
    size_t save_size;
    uint8_t save[SAVE_MAX_BYTES]; /* It outlasts a start, as a stick's would. */
} Rig;

/* Starts the app afresh with a command line, such as "pong --play". A Rig begins as zeros. */
void rig_start(Rig *rig, Resolution resolution, const char *command_line);
void rig_stop(Rig *rig);
/* Presses, motions and notices last for the first of the steps. */
void rig_step(Rig *rig, int32_t steps);

void rig_key_down(Rig *rig, uint8_t key);
void rig_key_up(Rig *rig, uint8_t key);
/* Each of these takes two steps: down and up. */
void rig_tap(Rig *rig, uint8_t key);
void rig_tap_on(Rig *rig, int32_t keyboard, uint8_t key);
void rig_tap_gamepad(Rig *rig, int32_t slot, GamepadControl control);
void rig_click(Rig *rig, uint32_t button);

/* Moves a tablet to a point of the panel, for one step. */
void rig_point(Rig *rig, Vec on_panel);
void rig_plug_gamepad(Rig *rig, int32_t slot, uint32_t model);
