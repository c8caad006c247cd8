/* The Hershey Roman Simplex stroke font. y is 0 on the baseline and negative above it. */
#pragma once

#include "engine/maths/fixed.h"

enum {
    FONT_CAPITAL = 21,
    FONT_FRACTION = 16, /* A FontPoint counts in parts of a unit. */
    /* No stroke goes higher, lower or further past its glyph's sides than these. */
    FONT_ASCENT = 25,
    FONT_DESCENT = 7,
    FONT_OVERHANG = 2,
};

typedef struct FontPoint {
    int16_t x;
    int16_t y : 15;
    uint16_t joined : 1; /* A line comes here from the point before. */
} FontPoint;

typedef struct Glyph {
    uint16_t first;
    uint8_t count, advance;
} Glyph;

/* A character that the font lacks gives a question mark. A smooth glyph has rounder curves, in
 * about three times the points. */
Glyph font_glyph(char character, bool smooth);
const FontPoint *font_points(Glyph glyph);
/* Sums the advances of a text, and gives its length. */
int32_t font_measure(const char *text, int32_t *length);
