/* A piece of music that loops. The build makes one from each score: src/games/coil/duel.abc
 * becomes `const MusicTheme COIL_DUEL_THEME`, which its game declares.
 * See docs/developers/music.md. */
#pragma once

#include "engine/sound/instruments.h"

enum { INTENSITY_MAX = 100, PULSES_PER_QUARTER = 48, THEME_MAX_PARTS = 32 };

typedef struct ThemePart {
    const char *name;
    const Instrument *instrument;
    uint8_t level;       /* Percent. */
    int8_t pan;          /* From -100, the left, to 100. */
    uint8_t spread;      /* Its notes go this far to either side of that, in turn. */
    uint8_t from, until; /* It plays at these intensities and those between. */
} ThemePart;

/* A theme strikes few different notes, so each is written once. */
typedef struct ThemeStroke {
    uint16_t length; /* In pulses. */
    uint8_t part, key, velocity;
} ThemeStroke;

typedef struct ThemeNote {
    uint16_t start; /* In pulses. */
    uint16_t stroke;
} ThemeNote;

typedef struct MusicTheme {
    const char *name;
    int32_t quarters_per_minute;
    int32_t rush;                          /* Percent faster at INTENSITY_MAX. */
    int32_t bar, echo, loop_start, length; /* In pulses. */
    Fixed gain;
    int32_t part_count, note_count;
    const ThemePart *parts;
    const ThemeNote *notes; /* In the order in which they start. */
    const ThemeStroke *strokes;
} MusicTheme;

/* Every theme in the tree, and then NULL: for the tests and tools. */
extern const MusicTheme *const ALL_THEMES[];
