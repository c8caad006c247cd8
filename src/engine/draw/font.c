#include "engine/draw/font.h"

#include "engine/draw/shapes.h"
#include "font_data.h"

/* Reads one character. A byte that starts none is read alone, and gives 0. */
static uint32_t code_read(const char **text) {
    const uint8_t *bytes = (const uint8_t *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    int length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if (bytes[0] < 0xc2 || (bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    *text += length - 1;
    return code;
}

static int glyph_number(uint32_t code) {
    if (code < COUNT_OF(LATIN_GLYPHS))
        return LATIN_GLYPHS[code];
    for (int i = 0; i < COUNT_OF(LATER_CODES); i++)
        if (LATER_CODES[i] == code)
            return FIRST_LATER_GLYPH + i;
    return LATIN_GLYPHS['?'];
}

Letters letters_of(FaceName face, const char *text) {
    return (Letters){&FACES[face], text};
}

bool letters_next(Letters *letters) {
    const Typeface *face = letters->face;
    const Glyph *last = letters->glyph;
    letters->glyph = *letters->rest ? &face->glyphs[glyph_number(code_read(&letters->rest))] : NULL;
    if (last)
        letters->x += last->advance;
    if (!letters->glyph)
        return false;
    if (last)
        letters->x += FONT_KERNING_UNIT * face->kerning[last->kerning_row * face->kerning_columns +
                                                        letters->glyph->kerning_column];
    letters->count++;
    return true;
}

Matrix letters_matrix(const Letters *letters, const Point *layout) {
    Point along = layout[TEXT_ALONG], origin = layout[TEXT_ORIGIN];
    int32_t step = layout[TEXT_HEIGHTS].x * (FIXED_ONE / FONT_CAPITAL);
    int32_t drop = layout[TEXT_HEIGHTS].y * (FIXED_ONE / FONT_CAPITAL);
    int32_t x = (int32_t)(letters->x * step >> 16) + (letters->count - 1) * layout[TEXT_MANNER].x;
    return (Matrix){{origin.x + x * along.x, origin.y + x * along.y},
                    {step * along.x, step * along.y},
                    {-drop * along.y, drop * along.x}};
}
