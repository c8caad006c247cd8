/* Flying classic's craft. */
#include "games/lander/lander.h"
#include "games/lander/sounds.h"

enum {
    THROTTLE_PER_TICK = FIXED_ONE / 8,
    FUEL_PER_TICK = FIXED(12) / TICKS_PER_SECOND,
    MAX_TILT = DEGREES(90),
    SPIN_GAIN = TILT_PER_TICK / 12,
    ABORT_TICKS = 90,
    ABORT_TILT_PER_TICK = 4 * TILT_PER_TICK,
    CEILING_Y = -WORLD_HEIGHT, /* Keeps a full tank's climb within reach of the ground. */
    DUST_REACH = FIXED(48),
    WARNING_TICKS = 90,
};

Vec lander_pull(const Lander *game) {
    return vec(game->terrain.wind, game->pilots[game->player].gravity);
}

Fixed lander_altitude(const Lander *game) {
    const Craft *craft = &game->craft;
    return int_max(lander_ground_y(&game->terrain, craft->at.x) - craft->at.y - CRAFT_LEGS, 0);
}

static void turn(Craft *craft, Fixed steer, bool momentum) {
    int32_t wanted = fixed_mul(steer, TILT_PER_TICK);
    craft->spin =
        momentum ? int_approach(craft->spin, wanted, steer ? SPIN_GAIN : SPIN_LOSS) : wanted;
    craft->tilt = int_clamp(craft->tilt + craft->spin, -MAX_TILT, MAX_TILT);
    if (int_abs(craft->tilt) == MAX_TILT)
        craft->spin = 0;
}

static void burn(Craft *craft, Pilot *pilot, Fixed wanted) {
    craft->throttle = int_approach(int_min(craft->throttle, FIXED_ONE), wanted, THROTTLE_PER_TICK);
    if (pilot->fuel == 0)
        craft->throttle = 0;
    pilot->fuel = int_max(pilot->fuel - fixed_mul(craft->throttle, FUEL_PER_TICK), 0);
}

/* Its fuel was paid at the start. */
static void continue_abort(Craft *craft) {
    craft->tilt = int_approach(craft->tilt, 0, ABORT_TILT_PER_TICK);
    craft->spin = 0;
    craft->throttle = 2 * FIXED_ONE;
    craft->velocity.x -= craft->velocity.x / int_max(craft->abort_ticks / 2, 1);
    craft->abort_ticks--;
}

static void ask_to_abort(Craft *craft, Pilot *pilot, Cues *cues) {
    if (pilot->fuel < ABORT_FUEL) {
        cues_add(cues, &LANDER_SOUNDS.empty);
        return;
    }
    pilot->fuel -= ABORT_FUEL;
    craft->abort_ticks = ABORT_TICKS;
    cues_add(cues, &LANDER_SOUNDS.abort);
}

static void raise_dust(Lander *game) {
    const Craft *craft = &game->craft;
    Fixed altitude = lander_altitude(game);
    Fixed strength =
        fixed_mul(int_min(craft->throttle, FIXED_ONE), FIXED_ONE - fixed_div(altitude, DUST_REACH));
    if (strength < FIXED_ONE / 8 || game->flight_ticks % 4 != 0)
        return;
    Fixed x = craft->at.x - fixed_mul(fixed_sin((Angle)craft->tilt), altitude);
    lander_raise_dust(&game->effects, vec(x, lander_ground_y(&game->terrain, x) - FIXED(2)),
                      strength, FIXED_ONE * 2 / 5, LANDER_WORLDS[lander_world(game)].dust);
}

void lander_fly(Lander *game, const Pad *pad, Cues *cues) {
    Craft *craft = &game->craft;
    Pilot *pilot = &game->pilots[game->player];
    Fixed fuel_before = pilot->fuel, wanted = lander_throttle_wanted(&craft->stroke_ticks, pad);
    if ((pad->pressed & BUTTON_ALT) && craft->abort_ticks == 0)
        ask_to_abort(craft, pilot, cues);
    if (craft->abort_ticks > 0) {
        continue_abort(craft);
    } else {
        turn(craft, pad_steer_x(pad), game->difficulty == DIFFICULTY_HARD);
        burn(craft, pilot, wanted);
    }
    Vec push = vec_polar((Angle)(craft->tilt - DEGREES(90)), fixed_mul(craft->throttle, THRUST));
    craft->velocity = vec_add(craft->velocity, vec_add(push, lander_pull(game)));
    if (craft->at.y <= CEILING_Y)
        craft->velocity.y = int_max(craft->velocity.y, 0);
    craft->at = vec(int_wrap(craft->at.x + craft->velocity.x, WORLD_WIDTH),
                    craft->at.y + craft->velocity.y);

    raise_dust(game);
    lander_engine_sound(cues, craft->at.x, craft->throttle);
    if (pilot->fuel == 0 && fuel_before > 0)
        cues_add(cues, &LANDER_SOUNDS.empty);
    else if (pilot->fuel > 0 && pilot->fuel < LOW_FUEL &&
             (fuel_before >= LOW_FUEL || game->flight_ticks % WARNING_TICKS == 0))
        cues_add(cues, &LANDER_SOUNDS.low_fuel);
}
