/* For scenarios that drive src/audio.c alone, in place of the whole program. */
#pragma once

#include "audio.h"
#include "tests/firmware/fake/sound.h"
#include "tests/firmware/scenario.h"
#include "tests/support/plain_sounds.h"

enum { STEP_US = 1000000 / TICKS_PER_SECOND, FRAMES_PER_MS = SAMPLE_RATE / 1000 };

extern DeviceSettings rig_settings;
extern MusicCue rig_music;

FakeHda *add_card(FakeCodec codec, FakeHdaFault fault);
/* Runs a function as the program, at full volume and with a recording. It then stops the sound,
 * and the firmware checks that everything was given back. */
void run_as_program(void (*body)(void));

/* One call of audio_write, which must be quick. The sound may be NULL. Returns the us it took. */
uint64_t write_cue(const Sound *sound);
void idle(uint64_t us);
void run_steps(const Sound *sound, int steps);
/* Steps until the search has ended, and empties the recording. */
void settle(void);
/* Stops the sound, and expects each device to be as it was found. */
void expect_all_given_back(void);
bool info_says(const char *part);
/* Returns the first recorded frame from here on that is not silence, or -1. */
int32_t first_sound(int32_t from);

/* Defines a scenario whose body runs as the program, after `setup` has added the devices. */
#define AUDIO_SCENARIOS(name, count, setup)                                                        \
    static int32_t name##_variant;                                                                 \
    static void name##_body(int32_t variant);                                                      \
    static void name##_program(void) {                                                             \
        name##_body(name##_variant);                                                               \
    }                                                                                              \
    SCENARIOS(name, count) {                                                                       \
        name##_variant = variant;                                                                  \
        (setup);                                                                                   \
        run_as_program(name##_program);                                                            \
    }                                                                                              \
    static void name##_body(int32_t variant __attribute__((unused)))
