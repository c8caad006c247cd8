/* What driving sounds like, and the dust, smoke and sparks that it throws. */
#include "games/racer/racer.h"
#include "games/racer/theme.h"

enum {
    GEARS = 5,
    SMOKE = 0xc8ccd8,
    GEAR_SPEED = TOP_SPEED / GEARS + 1,
    /* Where the rear wheels are on the field, in the chase view. */
    WHEEL_Y = FIXED(478),
    WHEEL_SPREAD = FIXED(84),
};

int32_t racer_gear(Fixed speed, Fixed *revs) {
    *revs = fixed_div(int_abs(speed) % GEAR_SPEED, GEAR_SPEED);
    return int_abs(speed) / GEAR_SPEED + 1;
}

/* The pitch climbs through each gear, and each gear starts higher than the last. */
static int32_t engine_pitch(Fixed speed) {
    Fixed revs;
    int32_t gear = racer_gear(speed, &revs);
    return (gear - 1) * 3 * SEMITONE + fixed_mul(10 * SEMITONE, revs);
}

static void kick_up(Racer *game, int32_t side, uint32_t rgb, int32_t count) {
    effects_burst(&game->effects, (Burst){.at = vec(RACER_WIDTH / 2 + side * WHEEL_SPREAD, WHEEL_Y),
                                          .drift = vec(side * FIXED(2), FIXED(1)),
                                          .speed = FIXED(3),
                                          .size = FIXED(7),
                                          .color = COLOR_IS_RGB | rgb,
                                          .count = count});
}

static void throw_sparks(Racer *game, Vec at, Color color, int32_t count) {
    effects_burst(&game->effects, (Burst){.at = at,
                                          .speed = FIXED(9),
                                          .size = FIXED(4),
                                          .gravity = FIXED_ONE / 4,
                                          .color = color,
                                          .count = count});
}

static void touch_ground(Racer *game, const Car *car, Cues *cues) {
    int32_t side = side_sign(game->tick % 2), barrier_side = int_sign(car->place.offset);
    uint32_t dust = racer_themes[game->track.id].dust;
    if (car->landed) {
        cues_add(cues, &STOCK.thud);
        kick_up(game, -1, dust, 8);
        kick_up(game, 1, dust, 8);
    }
    if (int_abs(car->speed) < FIXED(3) || car_is_flying(car))
        return;
    if (car_is_off_road(car, &game->track)) {
        cues_add(cues, &RACER_SOUNDS.rumble);
        kick_up(game, side, dust, 1);
    } else if (car->skidding) {
        cues_add(cues, &RACER_SOUNDS.skid);
        kick_up(game, side, SMOKE, game->tick % 3 == 0);
    }
    if (car->scraping && game->tick % 8 == 0) {
        Vec at = vec(RACER_WIDTH / 2 + barrier_side * WHEEL_SPREAD, WHEEL_Y - FIXED(50));
        cues_add_at(cues, &STOCK.metal, at.x, -5);
        throw_sparks(game, at, INK_YELLOW, 6);
    }
}

void racer_feedback_drive(Racer *game, bool throttle, Cues *cues) {
    const Car *car = &game->runs[game->turn].car;
    bool on_grid = game->phase == PHASE_COUNTDOWN;
    bool spinning_free = throttle && (on_grid || car_is_flying(car));
    cues_put(cues, (Cue){.sound = &RACER_SOUNDS.engine,
                         .x = CUE_CENTRED,
                         .pitch = engine_pitch(car->speed) + (spinning_free ? 4 * SEMITONE : 0),
                         .softer = throttle ? 0 : FIXED_ONE / 3});
    if (!on_grid)
        touch_ground(game, car, cues);
}

void racer_feedback_hit(Racer *game, bool fatal, Cues *cues) {
    Vec at = vec(RACER_WIDTH / 2, WHEEL_Y - FIXED(110));
    cues_add(cues, fatal ? &STOCK.big_explosion : &STOCK.hit);
    throw_sparks(game, at, INK_YELLOW, 16);
    if (fatal) {
        throw_sparks(game, at, INK_ORANGE, 24);
        throw_sparks(game, at, INK_RED, 24);
    }
}
