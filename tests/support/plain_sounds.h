/* Sounds that are easy to measure, for the tests of the synthesiser and the drivers. */
#pragma once

#include "engine/sound/sound.h"

static const Sound PLAIN_BEEP = {"beep", SOUND_ONCE, 88, {{"A4", 150, WAVE_SQUARE, 60}}};
static const Sound PLAIN_TICK = {"tick", SOUND_ONCE, 24, {{"E4", 50, WAVE_SQUARE, 60, 55}}};
static const Sound PLAIN_JINGLE = {"jingle", SOUND_JINGLE, 72, {{"G4 D5", 350, WAVE_PULSE, 60}}};
/* A smooth wave, in which a click or a lost block shows as a jump. */
static const Sound PLAIN_DRONE = {
    "drone",
    SOUND_HELD,
    1,
    {{"A3", 1000, WAVE_TRIANGLE, 26, .vibrato_depth = 28, .vibrato_hz = 2}}};
