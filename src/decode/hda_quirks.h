/* What some codecs need beyond the specification before their amplifiers come on. The facts are
 * those of Linux's drivers in sound/hda/codecs/. */
#pragma once

#include "engine/maths/fixed.h"

enum { ANY_REVISION = 0xFFFF, MAX_IDS = 22 };

/* A change to one of Realtek's coefficients, without which the EAPD verb has no effect. */
typedef struct CoefficientQuirk {
    uint8_t index;
    uint16_t clear, set;
    uint16_t revisions;      /* A bit for each value of bits 4 to 7 of coefficient 0. */
    uint16_t chips[MAX_IDS]; /* The low half of the codec's id. */
} CoefficientQuirk;

static const CoefficientQuirk COEFFICIENT_QUIRKS[] = {
    {0x04, 1 << 10, 0, 1 << 3, {0x662}},
    {0x04, 1 << 10, 0, ANY_REVISION, {0x867}},
    {0x04, 1 << 15, 0, 1 << 2, {0x269}},
    {0x04, 1 << 15, 0, ANY_REVISION, {0x280, 0x284, 0x290, 0x292}},
    {0x07, 0, 1 << 5, ANY_REVISION, {0x262}},
    {0x07, 0, 1 << 13, ANY_REVISION, {0x267, 0x268}},
    {0x07, 0, 0x2010, ANY_REVISION, {0x260}},
    {0x07, 0, 0x2030, ANY_REVISION, {0x880, 0x882, 0x883, 0x885}},
    {0x07, 0, 0x2030, 1 << 0 | 1 << 1, {0x888}},
    {0x07, 1 << 1, 0, ANY_REVISION, {0x899, 0x900, 0xB00, 0x1168, 0x1220}},
    {0x07, 1 << 5, 0, 1 << 2 | 1 << 3, {0x888}},
    {0x07, 1 << 5, 0, ANY_REVISION, {0x892, 0x897}},
    {0x07, 3 << 13, 0, ANY_REVISION, {0x668}},
    {0x0A, 1 << 13, 0, ANY_REVISION, {0x293}},
    {0x0D, 0, 1 << 14, 1 << 1, {0x269}},
    {0x0D, 0, 1 << 14, ANY_REVISION, {0x272, 0x273, 0x663, 0x665, 0x670, 0x671, 0x672}},
    {0x0E, 0, 1 << 0, ANY_REVISION, {0x275}},
    {0x19, 1 << 13, 0, ANY_REVISION, {0x222, 0x623}},
    {0x67, 0xF000, 0x3000, ANY_REVISION, {0x225, 0x295, 0x299}},
    {0x36,
     1 << 13,
     0,
     ANY_REVISION,
     {0x215, 0x225, 0x236, 0x245, 0x256, 0x257, 0x285, 0x289, 0x295, 0x299}},
    {0x6E, 0xFFFF, 0x0C25, ANY_REVISION, {0x234, 0x274}},
    {0x10, 1 << 9, 0, 1 << 3, {0x269}},
    {0x10, 1 << 9, 0, ANY_REVISION, {0x215, 0x225, 0x230, 0x233, 0x235, 0x236, 0x245, 0x255,
                                     0x256, 0x257, 0x282, 0x283, 0x285, 0x286, 0x287, 0x288,
                                     0x289, 0x295, 0x298, 0x299, 0x300, 0x8326}},
    {0x10, 1 << 15, 0, ANY_REVISION, {0x234, 0x274, 0x294, 0x700, 0x701, 0x703, 0x711}},
    {0x08, 0xFFFF, 0x4AB7, ANY_REVISION, {0x287}},
};

/* Returns the node that holds a Realtek codec's coefficients, and 0 for any other make. */
static inline uint32_t coefficient_node(uint32_t id) {
    enum { REALTEK = 0x10EC, ALC260 = 0x10EC0260, ALC256_UNDER_ANOTHER_NAME = 0x19E58326 };
    return id == ALC260 ? 0x1A : id >> 16 == REALTEK || id == ALC256_UNDER_ANOTHER_NAME ? 0x20 : 0;
}

/* GPIOs that switch an amplifier. On any other codec they may be wired to anything. */
typedef struct GpioQuirk {
    uint32_t first_id, last_id;
    uint32_t board, board_mask;   /* Of the codec's subsystem id. */
    uint8_t speakers, headphones; /* The GPIOs that are high while each plays. */
    bool inverted_jacks;          /* They read as plugged while they are empty. */
} GpioQuirk;

#define ANY_BOARD 0, 0
#define BOARD(id) (id), UINT32_MAX
#define BOARDS_OF(maker) (uint32_t)(maker) << 16, 0xFFFF0000
enum { MAKER_APPLE = 0x106B, MAKER_DELL = 0x1028 };

/* The first that fits holds. */
static const GpioQuirk GPIO_QUIRKS[] = {
    /* Cirrus CS4206 and CS4207; three iMacs come first. */
    {0x10134206, 0x10134207, BOARD(0x106B0600), 8, 4},
    {0x10134206, 0x10134207, BOARD(0x106B0900), 8, 4},
    {0x10134206, 0x10134207, BOARD(0x106B2000), 8, 4},
    {0x10134206, 0x10134207, BOARDS_OF(MAKER_APPLE), 8, 2},
    /* Cirrus CS4208; the Mac mini 7,1 and the Mac Pro 6,1 come first. */
    {0x10134208, 0x10134208, BOARD(0x106B6C00), 1, 0, true},
    {0x10134208, 0x10134208, BOARD(0x106B7800), 1, 0, true},
    {0x10134208, 0x10134208, BOARDS_OF(MAKER_APPLE), 1, 0},
    /* Older Macs: Realtek ALC885 and SigmaTel STAC9221. */
    {0x10EC0885, 0x10EC0885, BOARDS_OF(MAKER_APPLE), 1, 1},
    {0x83847680, 0x83847683, BOARDS_OF(MAKER_APPLE), 3, 3},
    /* IDT 92HD75, 92HD73, 92HD71 and 92HD89. */
    {0x111D7603, 0x111D7603, ANY_BOARD, 1, 1},
    {0x111D7608, 0x111D7608, ANY_BOARD, 1, 1},
    {0x111D7674, 0x111D7676, ANY_BOARD, 1, 1},
    {0x111D76B0, 0x111D76B7, ANY_BOARD, 1, 1},
    {0x111D76C0, 0x111D76CE, ANY_BOARD, 1, 1},
    /* Their forerunners, SigmaTel STAC927x and STAC9205. All Dells but one use GPIO 2. */
    {0x83847614, 0x83847629, BOARD(0x1028022F), 1, 1},
    {0x83847614, 0x83847629, BOARDS_OF(MAKER_DELL), 4, 4},
    {0x83847614, 0x83847629, ANY_BOARD, 1, 1},
    {0x83847638, 0x83847638, ANY_BOARD, 1, 1},
    {0x83847645, 0x83847646, ANY_BOARD, 1, 1},
    {0x83847698, 0x83847698, ANY_BOARD, 1, 1},
    {0x838476A0, 0x838476A7, ANY_BOARD, 1, 1},
};
