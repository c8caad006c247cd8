/* The scenery, which moves on through the night with each wave. It is laid out in the field's
 * units, so that the shore lies under the cities on a screen of any shape. */
#include "art/missiles.h"
#include "games/missiles/draw.h"
#include "games/missiles/stand.h"

enum {
    QUAY_Y = FIXED(696),
    PAGE_WIDTH = FIXED(2400),
    SUN_RADIUS = FIXED(46),
    SUNRISE = NIGHT_WAVES, /* The hour after the last wave's. */
    CLASSIC_HOURS_A_WAVE = 2,
};
typedef enum Heavens { FAIR, STORM, GALAXY, AURORA } Heavens;

typedef struct Hour {
    uint32_t zenith, middle, horizon, light; /* RGB. The light falls on clouds, slopes and waves. */
    Heavens heavens;
    int16_t stars;        /* Percent. */
    int16_t sun_x, sun_y; /* From the middle of the horizon. It is not drawn at 0, 0. */
    int16_t moon_x, moon_y;
} Hour;

// clang-format off
static const Hour HOURS[SUNRISE + 1] = {
    {0x1c1850, 0x782c68, 0xff9848, 0xffc070, FAIR, 0, -40, -38},
    {0x161448, 0x642464, 0xf86848, 0xff9868, FAIR, 15, -20, 10},
    {0x101040, 0x482064, 0xd04868, 0xff7888, FAIR, 40, 0, 90},
    {0x0a0e38, 0x282468, 0x884890, 0xd880b8, FAIR, 65, 0, 200},
    {0x080e34, 0x18286c, 0x4860a8, 0xa8b8f0, FAIR, 80, .moon_x = 60, -50},
    {0x060e30, 0x102c64, 0x3070a8, 0x98d0f0, FAIR, 90, .moon_x = 130, -170},
    {0x060c28, 0x142450, 0x385888, 0x90b0d8, FAIR, 70, .moon_x = 210, -290},
    {0x0a1020, 0x182c40, 0x487078, 0x90c0c0, STORM},
    {0x0c0e1c, 0x202838, 0x607060, 0xb0c8a0, STORM},
    {0x120c20, 0x302444, 0x886060, 0xe0a888, STORM},
    {0x060820, 0x141848, 0x383c80, 0x8890d8, GALAXY, 90},
    {0x06041c, 0x181044, 0x482c80, 0xb088e0, GALAXY, 100},
    {0x0a0418, 0x280c38, 0x681c50, 0xe06890, GALAXY, 100, .moon_x = 330, -380},
    {0x04081c, 0x0c1c3c, 0x205068, 0x68b8c8, GALAXY, 100, .moon_x = -330, -400},
    {0x030a1c, 0x08203c, 0x185860, 0x68d8b8, AURORA, 90},
    {0x040c20, 0x082c40, 0x207868, 0x80f8c0, AURORA, 100},
    {0x080a28, 0x14204c, 0x305888, 0x88c0e8, AURORA, 80},
    {0x0c143c, 0x203868, 0x6888b0, 0xc0d8f0, FAIR, 55, 40, 240},
    {0x142050, 0x3c4480, 0xd09098, 0xffc0b8, FAIR, 25, 40, 120},
    {0x1c2860, 0x604c90, 0xffa878, 0xffd098, FAIR, 8, 40, 22},
    {0x203078, 0x9060a0, 0xffb060, 0xffe0a0, FAIR, 0, -305, -85},
};
// clang-format on

/* The next hour shows behind the shop, so that it is wiped in outside play. */
static int32_t hour_of(const Missiles *game) {
    if (game->party)
        return 2;
    if (game->mode == MODE_CLASSIC)
        return (game->wave - 1) * CLASSIC_HOURS_A_WAVE % NIGHT_WAVES;
    return game->wave - 1 + (game->phase == PHASE_RESPITE || game->phase == PHASE_SUNRISE);
}

const char *missiles_clock(const Missiles *game, char *chars, size_t capacity) {
    int32_t minutes = 18 * 60 + 30 + 30 * hour_of(game) + 15 * int_max(hour_of(game) - 11, 0);
    return text_format(chars, capacity, "%02d:%02d", minutes / 60 % 24, minutes % 60);
}

static Color blend(uint32_t from, uint32_t to, int32_t percent) {
    return color_mix(RGB(from), RGB(to), FIXED_RATIO(percent, 100));
}

/* The pictures of the sky and the coast have wide pages, which stretch on a wider screen. */
static Placing page(const Missiles *game, Box screen, int32_t top, int32_t height) {
    return (Placing){
        {game->field.x / 2, FIXED(top + height / 2)}, int_max(PAGE_WIDTH, screen.w), FIXED(height)};
}

static void draw_heavens(const Missiles *game, Scene *scene, Box screen, const Hour *hour) {
    Placing sky = page(game, screen, -140, 720);
    Vec sun = {game->field.x / 2 + FIXED(hour->sun_x), HORIZON_Y + FIXED(hour->sun_y)};
    scene_rect(scene, box(screen.x, screen.y, screen.w, HORIZON_Y - screen.y),
               scene_linear(scene, ORIGIN, vec(0, HORIZON_Y),
                            STOPS({0, RGB(hour->zenith)}, {FIXED_RATIO(3, 5), RGB(hour->middle)},
                                  {FIXED_RATIO(17, 20), blend(hour->middle, hour->horizon, 50)},
                                  {FIXED_ONE, RGB(hour->horizon)})));
    if (hour->heavens == GALAXY)
        scene_picture(scene, &missiles_sky_galaxy, sky, UNTINTED);
    if (hour->stars)
        scene_picture(scene, &missiles_sky_stars, sky,
                      (Tint){.faded = FIXED_RATIO(100 - hour->stars, 100)});
    if (screen.y < -FIXED(200)) /* An upright screen has a great deal more sky. */
        scene_picture(scene, &missiles_sky_stars, page(game, screen, -760, 720), UNTINTED);
    if (hour->heavens == AURORA)
        scene_picture(scene, &missiles_sky_aurora, sky, UNTINTED);
    if (hour->sun_y) {
        scene_glow(scene, sun, FIXED(340), color_clear(RGB(hour->horizon), FIXED_RATIO(2, 3)));
        scene_disc(scene, sun, SUN_RADIUS, RGB(0xfffad8));
    }
    if (hour->moon_y)
        scene_picture(
            scene, &missiles_moon,
            (Placing){{game->field.x / 2 + FIXED(hour->moon_x), HORIZON_Y + FIXED(hour->moon_y)},
                      FIXED(240)},
            (Tint){.color = RGB(hour->horizon), .amount = FIXED_ONE / 4});
    if (hour->heavens == STORM) {
        scene_picture(scene, &missiles_sky_storm, sky,
                      (Tint){.ink = blend(hour->middle, hour->light, 17)});
    } else if (hour->heavens == FAIR) {
        scene_picture(scene, &missiles_sky_clouds, sky,
                      (Tint){.ink = blend(hour->middle, hour->horizon, 34)});
        scene_picture(scene, &missiles_sky_linings, sky,
                      (Tint){.ink = blend(hour->horizon, hour->light, 45)});
    }
}

/* A flagship that has been brought down lies in the bay for the rest of the night. */
static void draw_wrecks(const Missiles *game, Scene *scene, const Hour *hour) {
    Tint distant = {.color = blend(hour->zenith, 0, 55), .amount = FIXED_RATIO(2, 3)};
    int32_t held = game->mode == MODE_STAND ? game->feats[FEAT_WAVES_HELD] : 0;
    Box sky = box(0, 0, game->field.x, HORIZON_Y);
    scene_push(scene, sky, sky);
    if (held >= AIRSHIP_WAVE)
        scene_picture(scene, &missiles_airship, missiles_wreck_placing(AIRSHIP_WAVE), distant);
    if (held == NIGHT_WAVES)
        scene_picture(scene, &missiles_mothership, missiles_wreck_placing(NIGHT_WAVES), distant);
    scene_pop(scene);
}

static void draw_glitter(Scene *scene, Fixed x, Fixed width, Color ink, Fixed faded) {
    scene_picture(scene, &missiles_glitter,
                  (Placing){{x, HORIZON_Y + FIXED(55)}, width, FIXED(110)},
                  (Tint){.ink = ink, .faded = faded});
}

static void draw_sea(const Missiles *game, Scene *scene, Box screen, const Hour *hour) {
    Box bay = box(screen.x, HORIZON_Y, screen.w, GROUND_Y - HORIZON_Y);
    Box harbour = box(screen.x, GROUND_Y, screen.w, screen.y + screen.h - GROUND_Y);
    scene_rect(scene, bay,
               scene_vertical(scene, bay, blend(hour->middle, hour->horizon, 55),
                              blend(hour->zenith, hour->middle, 45)));
    scene_rect(scene, harbour,
               scene_vertical(scene, box(0, QUAY_Y, FIXED(1), FIXED(130)),
                              blend(hour->zenith, hour->middle, 70), blend(hour->zenith, 0, 45)));
    scene_picture(scene, &missiles_coast_swell, page(game, screen, 380, 320),
                  (Tint){.ink = RGB(hour->light)});
    if (hour->sun_y && FIXED(hour->sun_y) < SUN_RADIUS)
        draw_glitter(scene, game->field.x / 2 + FIXED(hour->sun_x), FIXED(260), RGB(0xffe8a8), 0);
    if (hour->moon_y)
        draw_glitter(scene, game->field.x / 2 + FIXED(hour->moon_x), FIXED(180), RGB(hour->light),
                     FIXED_ONE / 3);
}

/* Each light is laid into the kept layer, dimmed once and taken out, and is free in between. */
static void draw_lights(const Missiles *game, Scene *scene) {
    const Light *lights = game->spectacle.lights;
    for (const Light *light = lights; light < lights + MAX_LIGHTS; light++) {
        if (light->ticks_left == 0)
            continue;
        Fixed faded = light->ticks_left > LIGHT_TICKS / 3 ? FIXED_ONE / 8 : FIXED_RATIO(3, 5);
        scene_glow(scene, light->at, light->radius, color_clear(missiles_fire_light(game), faded));
        draw_glitter(scene, light->at.x, FIXED(130), missiles_fire_light(game), faded);
    }
}

static void draw_land(const Missiles *game, Scene *scene, Box screen, const Hour *hour) {
    Placing coast = page(game, screen, 380, 320);
    scene_picture(scene, &missiles_coast_mountains, coast,
                  (Tint){.ink = blend(hour->zenith, hour->middle, 62)});
    scene_picture(scene, &missiles_coast_headlands, coast,
                  (Tint){.ink = blend(hour->zenith, 0x080410, 25)});
    scene_picture(scene, &missiles_coast_rims, coast, (Tint){.ink = RGB(hour->light)});
    draw_wrecks(game, scene, hour);
    scene_picture(scene, &missiles_coast_lamps, coast, UNTINTED);
    scene_picture(scene, &missiles_coast_shore, coast,
                  (Tint){.ink = blend(hour->zenith, 0x080410, 60)});
}

/* Classic's field is narrow, so the sky beside it is in shade. */
static void shade_sides(const Missiles *game, Scene *scene, Box screen) {
    Color shade = color_clear(RGB(0x04020c), FIXED_RATIO(3, 5));
    scene_rect(scene, box(screen.x, screen.y, -screen.x, screen.h), shade);
    scene_rect(scene, box(game->field.x, screen.y, screen.x + screen.w - game->field.x, screen.h),
               shade);
}

void missiles_draw_coast(const Missiles *game, Scene *scene) {
    const Hour *hour = &HOURS[hour_of(game)];
    Box screen = scene_push_backdrop(scene);
    draw_heavens(game, scene, screen, hour);
    draw_sea(game, scene, screen, hour);
    if (!scene_reduced_effects(scene))
        draw_lights(game, scene);
    draw_land(game, scene, screen, hour);
    if (game->mode == MODE_CLASSIC)
        shade_sides(game, scene, screen);
    scene_pop(scene);
}
