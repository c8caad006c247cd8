/* A colour is a named ink, which follows the player's palette; or plain RGB, for art; or a
 * gradient from engine/draw/paint.h. Every call that takes a Color takes all three. */
#pragma once

#include "engine/draw/pixel.h"
#include "engine/maths/fixed.h"

/* From the top: 1 bit for "plain RGB", 6 of transparency, 1 for light, then RGB; or a bit for
 * "gradient" and its number; or, in the low two bytes, a signed shade and an ink. */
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
enum { COLOR_CLEARNESS = 0x7e000000, COLOR_IS_LIGHT = 1 << 24, COLOR_IS_GRADIENT = 1 << 16 };

/* A constant colour, as in RGB(0xff9a3c). */
#define RGB(hex) (COLOR_IS_RGB | (hex))

static inline Color color_rgb(uint32_t red, uint32_t green, uint32_t blue) {
    return COLOR_IS_RGB | red << 16 | green << 8 | blue;
}
static inline bool color_is_gradient(Color color) {
    return (color & (COLOR_IS_RGB | COLOR_IS_GRADIENT)) == COLOR_IS_GRADIENT;
}
/* Mixes two RGB colours, by 0 to FIXED_ONE. The first one's transparency and light stay. */
static inline Color color_mix(Color from, Color to, Fixed amount) {
    return (from & ~(Color)PIXEL_RGB) |
           pixel_mix(from, to, (uint32_t)int_clamp(amount / 256, 0, OPAQUE));
}
/* Mixes towards white, by 0 to FIXED_ONE. It replaces an ink's earlier shade, and leaves a
 * gradient as it is. */
static inline Color color_bright(Color color, Fixed amount) {
    if (color & COLOR_IS_RGB)
        return color_mix(color, amount > 0 ? PIXEL_RGB : 0, int_abs(amount));
    if (color_is_gradient(color))
        return color;
    return (color & ~0xff00U) | (uint32_t)(uint8_t)int_clamp(amount / 512, -127, 127) << 8;
}
/* Mixes an ink towards the background and RGB towards black. It stays opaque, which is quicker
 * than color_clear. */
static inline Color color_dim(Color color, Fixed amount) {
    return color_bright(color, -amount);
}
/* Lets what lies beneath show through, by 0 to FIXED_ONE. */
static inline Color color_clear(Color color, Fixed amount) {
    return (color & ~(Color)COLOR_CLEARNESS) | (uint32_t)int_clamp(amount / 1024, 0, 63) << 25;
}
/* Adds the colour to what lies beneath, as light does. color_clear weakens it. */
static inline Color color_light(Color color) {
    return color | COLOR_IS_LIGHT;
}

/* Returns each ink as 0xRRGGBB. */
const uint32_t *palette_inks(Palette palette);
