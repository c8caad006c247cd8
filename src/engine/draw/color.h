/* Colours are named inks, so that the player's palette applies to every screen and game. Shade
 * an ink with color_dim or color_bright; keep color_rgb for lit 3D surfaces. */
#pragma once

#include "engine/maths/fixed.h"

/* From the top: 1 bit for "plain RGB", 7 of transparency, then either RGB or, in the low two
 * bytes, a signed shade and an ink. */
typedef uint32_t Color;

enum {
    INK_BACKGROUND, /* Near black. Every screen starts as this, at no cost. */
    INK_PANEL,      /* Just above the background: cards and wells. */
    INK_LINE,       /* Quiet rules, nets and grids. */
    INK_MUTED,      /* Secondary text. */
    INK_WHITE,
    INK_RED,
    INK_ORANGE,
    INK_YELLOW,
    INK_GREEN,
    INK_CYAN,
    INK_BLUE,
    INK_VIOLET,
    INK_PINK,
    INK_LIME,
    INK_COUNT
};

typedef enum Palette { PALETTE_STANDARD, PALETTE_HIGH_CONTRAST, PALETTE_COUNT } Palette;

#define COLOR_IS_RGB 0x80000000U

static inline Color color_rgb(uint32_t red, uint32_t green, uint32_t blue) {
    return COLOR_IS_RGB | red << 16 | green << 8 | blue;
}
/* Mixes an ink towards white, by 0 to FIXED_ONE. It replaces any earlier shade. */
static inline Color color_bright(Color ink, Fixed amount) {
    return (ink & ~0xff00U) | (uint32_t)(uint8_t)int_clamp(amount / 512, -127, 127) << 8;
}
/* Mixes an ink towards the background. It stays opaque, which is quicker than color_clear. */
static inline Color color_dim(Color ink, Fixed amount) {
    return color_bright(ink, -amount);
}
/* Lets what lies beneath show through, by 0 to FIXED_ONE. */
static inline Color color_clear(Color color, Fixed amount) {
    return (color & ~0x7f000000U) | (uint32_t)int_clamp(amount / 512, 0, 127) << 24;
}

/* Returns each ink as 0xRRGGBB. */
const uint32_t *palette_inks(Palette palette);
