/* The display: finds it, times it, and keeps it showing the newest scene through Blt. */
#pragma once

#include "contract/machine.h"
#include "engine/draw/scene.h"

/* Opens the console's display in its current mode. On failure, appends one line that says why. */
bool gop_start(Text *message);
/* Sets a machine's resolution, modes and speeds. */
void gop_report(Machine *machine);
/* Changes mode; zeros ask for the firmware's own. If that cannot be done, the mode stays as it
 * was and `message` gets a line. */
void gop_set_resolution(Resolution wanted, Text *message);
/* The wish holds for later modes too. gop_report tells what came of it. */
void gop_set_combining(CombiningWish wish);

/* Returns the scene to describe next. */
Scene *gop_scene(void);
/* Draws and sends that scene until clock_ns reaches a deadline. */
void gop_present(uint64_t deadline_ns);
/* Tells whether the display shows all of the last scene. If not, the next present goes on. */
bool gop_is_complete(void);
/* The same, but for a backdrop that is still being wiped in. */
bool gop_keeps_up(void);
uint64_t gop_pixels_sent(void);
/* Sends the whole picture in one Blt: the benchmark's baseline. */
void gop_send_all(void);
/* Tells whether the display has stopped working, and if so appends a line. No other call but
 * gop_stop may follow. */
bool gop_failed(Text *message);

void gop_describe(Text *text);
/* Restores the firmware's mode and leaves the screen black. Safe after a failed start. */
void gop_stop(void);
