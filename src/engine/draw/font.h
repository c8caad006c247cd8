/* The typefaces, as tools/build/make_font.py stores them. y is 0 on the baseline and negative
 * above it. */
#pragma once

#include "engine/draw/outline.h"

enum { FONT_CAPITAL = 2048, FONT_KERNING_UNIT = 8, LONGEST_GLYPH_NODES = 256 };

typedef enum FaceName { FACE_REGULAR, FACE_BOLD, FACE_HEAVY, FACE_COUNT } FaceName;

typedef struct Glyph {
    uint16_t first_node, node_count, advance;
    uint8_t kerning_row, kerning_column; /* As the first and as the second of a pair. */
    NodeBox bounds;
} Glyph;

typedef struct Typeface {
    const Glyph *glyphs;
    const OutlineNode *nodes;
    const int8_t *kerning;
    int32_t kerning_columns, x_height;
} Typeface;

/* Goes through the letters of a UTF-8 text. What the face lacks gives a question mark. */
typedef struct Letters {
    const Typeface *face;
    const char *rest;
    const Glyph *glyph;
    int32_t count; /* So far, this glyph included. */
    int64_t x;     /* Where this glyph starts. After the last, the text's width. */
} Letters;

Letters letters_of(FaceName face, const char *text);
/* Moves to the next glyph, and returns false if there is none. */
bool letters_next(Letters *letters);

static inline Outline glyph_outline(const Typeface *face, const Glyph *glyph) {
    return (Outline){face->nodes + glyph->first_node, glyph->node_count};
}
/* Returns the matrix of the current glyph, for a text's points. */
Matrix letters_matrix(const Letters *letters, const Point *layout);
