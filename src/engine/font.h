/* The Hershey Roman Simplex stroke font. y is 0 on the baseline and negative above it. */
#pragma once

#include "engine/fixed.h"

enum {
    FONT_CAPITAL = 21,
    /* No stroke goes higher, lower or further past its glyph's sides than these. */
    FONT_ASCENT = 25,
    FONT_DESCENT = 7,
    FONT_OVERHANG = 2,
};

typedef struct FontPoint {
    int8_t x, y;
    bool joined; /* A line comes here from the point before. */
} FontPoint;

typedef struct Glyph {
    uint16_t first;
    uint8_t count, advance;
} Glyph;

/* A character that the font lacks gives a question mark. */
Glyph font_glyph(char character);
const FontPoint *font_points(Glyph glyph);
/* Sums the advances of a text, and gives its length. */
int32_t font_measure(const char *text, int32_t *length);
