#include "engine/draw/font.h"

#include "font_data.h"

Glyph font_glyph(char character, bool smooth) {
    unsigned index = (unsigned char)character - (unsigned)FIRST_CODE;
    return GLYPHS[smooth * CODES + (index < CODES ? index : '?' - FIRST_CODE)];
}

const FontPoint *font_points(Glyph glyph) {
    return &POINTS[glyph.first];
}

int32_t font_measure(const char *text, int32_t *length) {
    int32_t advance = 0, count = 0;
    for (; text[count]; count++)
        advance += font_glyph(text[count], false).advance;
    *length = count;
    return advance;
}
