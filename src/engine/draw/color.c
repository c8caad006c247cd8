#include "engine/draw/color.h"

static const uint32_t INKS[PALETTE_COUNT][INK_COUNT] = {
    [PALETTE_STANDARD] = {0x080a14, 0x141a2e, 0x34406a, 0x8f9cc4, 0xf2f5ff, 0xff5264, 0xff9a3c,
                          0xffdc4a, 0x4be38a, 0x3fdcf2, 0x4f86ff, 0xa878ff, 0xff74c8, 0xb4f03c},
    /* Hues after Okabe and Ito's colour-blind-safe set, lifted to stand out on black. */
    [PALETTE_HIGH_CONTRAST] = {0x000000, 0x161616, 0x808080, 0xd0d0d0, 0xffffff, 0xff6a1a, 0xffb000,
                               0xfff45c, 0x00c896, 0x8fdcff, 0x2f8fff, 0xb9a0ff, 0xf08cc0,
                               0xb8f078},
};

const uint32_t *palette_inks(Palette palette) {
    return INKS[palette];
}
