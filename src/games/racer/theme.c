#include "games/racer/theme.h"

enum { LIGHT_STEPS = 16, LIGHT_HEIGHT = DEGREES(38) };

const Theme racer_themes[TRACK_COUNT] = {
    /* An atoll at sunset. */
    [TRACK_BOWL] =
        {
            .sun_heading = DEGREES(348),
            .sun_height = 85,
            .sun_size = 105,
            .has_glints = true,
            .sun = 0xfff1b8,
            .sunlight = 0xffe0b4,
            .shade = 0x7c6aa8,
            .sky = {0xffc070, 0xfa7c6c, 0xa8488e, 0x3a2a72},
            .haze = 0xf4987c,
            .cloud = 0xf08890,
            .cloud_base = 0xffc490,
            .clouds = 14,
            .cloud_height = 24,
            .skylines = {{22, -50, 75, 0xdc7c84, 0xc86e84}, {16, -90, 60, 0xa85680, 0x884878}},
            .plain = 0x3c4c94,
            .fields = {0x4fa070, 0x62ac6c},
            .cliff = 0x9a7a68,
            .shore = 0xf0cc94,
            .tarmac = 0x3a3050,
            .paint = 0xffe6cc,
            .shoulder = {0xf04a62, 0xffe6d4},
            .verge = {0xd8a078, 0xd09872},
            .barrier = {0x2cc4cc, 0xffe6d4},
            .dust = 0xf4cca0,
            .relief = {1, 4, 0},
            .plantings = {{PROP_PALM, 0, 2}, {PROP_PALM, 0, 3}, {PROP_TOWER, 1, 7}},
            .roadside = PROP_LAMP,
        },
    /* Farmland on a clear morning. */
    [TRACK_HILLS] =
        {
            .sun_heading = DEGREES(130),
            .sun_height = 320,
            .sun_size = 42,
            .sun = 0xfffdf0,
            .sunlight = 0xfffbe6,
            .shade = 0x7890b4,
            .sky = {0xdcf0f4, 0xa4d8f4, 0x62b0f0, 0x2f7cdc},
            .haze = 0xc0e0e4,
            .cloud = 0xffffff,
            .cloud_base = 0xd4e6f8,
            .clouds = 16,
            .cloud_height = 44,
            .skylines = {{20, 70, 165, 0xa8c8e8, 0x8cb0dc, 0xf4faff},
                         {26, 25, 75, 0x94c4c4, 0x80b4bc}},
            .plain = 0x4c9cd0,
            .fields = {0x6cbc48, 0xa4cc4c},
            .cliff = 0x5a9a4c,
            .shore = 0xd8d090,
            .tarmac = 0x464c5c,
            .paint = 0xf4f4ec,
            .shoulder = {0xe4403c, 0xf8f6f0},
            .verge = {0x64b444, 0x5cac40},
            .barrier = {0xe8ecf0, 0xc4ccd8},
            .dust = 0xc4b078,
            .relief = {5, 24, 30},
            .plantings = {{PROP_OAK, 0, 2},
                          {PROP_PINE, 0, 4},
                          {PROP_PINE, 1, 2},
                          {PROP_HOUSE, 0, 12},
                          {PROP_TURBINE, 1, 16}},
            .roadside = PROP_POPLAR,
        },
    /* High snow under a full moon. */
    [TRACK_PASS] =
        {
            .sun_heading = DEGREES(20),
            .sun_height = 320,
            .sun_size = 48,
            .sun = 0xf4f8ff,
            .sunlight = 0xd4e4ff,
            .shade = 0x505ca0,
            .sky = {0x58a0b8, 0x34609c, 0x1c2c68, 0x0c1236},
            .haze = 0x4878a8,
            .stars = 150,
            .skylines = {{18, 110, 240, 0x4a70a8, 0x345490, 0xb4d0f0},
                         {24, 30, 120, 0x3c6498, 0x305488}},
            .plain = 0x30508c,
            .fields = {0xffffff, 0xe4eeff},
            .cliff = 0x70749c,
            .shore = 0xb8d0f0,
            .tarmac = 0x1e2440,
            .paint = 0xffd468,
            .shoulder = {0xff8c3c, 0x5c6898},
            .verge = {0xa4b8e4, 0x9cb0e0},
            .barrier = {0x5868a0, 0x48568c},
            .dust = 0xf0f6ff,
            .relief = {9, 44, 60},
            .plantings = {{PROP_SNOW_PINE, 0, 2},
                          {PROP_SNOW_PINE, 1, 3},
                          {PROP_ROCK, 0, 7},
                          {PROP_HOUSE, 0, 24}},
            .roadside = PROP_LAMP,
        },
};

/* The light stands higher than the disc, which has to be low enough to be seen. */
Vec3 racer_theme_light(const Theme *theme) {
    return racer_axes(theme->sun_heading, LIGHT_HEIGHT, 0).forward;
}

uint32_t racer_theme_lit(const Theme *theme, uint32_t surface, Fixed facing) {
    /* Light wraps a little way round, so that the dark side of a shape keeps its form. */
    int32_t step =
        int_clamp((facing + FIXED_ONE / 2) * LIGHT_STEPS / FIXED_RATIO(4, 3), 0, LIGHT_STEPS);
    uint32_t light = pixel_mix(theme->shade, theme->sunlight, (uint32_t)step * 256 / LIGHT_STEPS);
    uint32_t lit = 0;
    for (int shift = 0; shift < 24; shift += 8)
        lit |= (surface >> shift & 0xff) * ((light >> shift & 0xff) + 1) >> 8 << shift;
    return lit;
}
