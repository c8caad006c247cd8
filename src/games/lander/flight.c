#include "games/lander/lander.h"

enum {
    THROTTLE_PER_TICK = FIXED_ONE / 8,
    FUEL_PER_TICK = FIXED(12) / TICKS_PER_SECOND,
    MAX_TILT = DEGREES(90),
    SPIN_GAIN = TILT_PER_TICK / 12,
    STROKE_BURN_TICKS = 14, /* Without releases, a stroke must outlast the engine's build-up. */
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

static Fixed throttle_wanted(Craft *craft, const Pad *pad) {
    craft->stroke_ticks = int_max(craft->stroke_ticks - 1, 0);
    if (pad->releases_unknown && (pad->pressed & (BUTTON_UP | BUTTON_FIRE)))
        craft->stroke_ticks = STROKE_BURN_TICKS;
    if ((pad->held & BUTTON_FIRE) || craft->stroke_ticks > 0)
        return FIXED_ONE;
    return pad->axis.y < 0 ? -pad->axis.y : FIXED((pad->held & BUTTON_UP) != 0);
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
        cues_add(cues, &STOCK.power_down);
        return;
    }
    pilot->fuel -= ABORT_FUEL;
    craft->abort_ticks = ABORT_TICKS;
    cues_add(cues, &STOCK.alarm);
}

static void raise_dust(Lander *game) {
    const Craft *craft = &game->craft;
    Fixed altitude = lander_altitude(game);
    Fixed strength =
        fixed_mul(int_min(craft->throttle, FIXED_ONE), FIXED_ONE - fixed_div(altitude, DUST_REACH));
    if (strength < FIXED_ONE / 8 || game->flight_ticks % 3 != 0)
        return;
    Fixed x = craft->at.x - fixed_mul(fixed_sin((Angle)craft->tilt), altitude);
    effects_burst(
        &game->effects,
        (Burst){.at = {x, lander_ground_y(&game->terrain, x) - FIXED(1)},
                .drift = {game->flight_ticks % 2 ? strength / 2 : -strength / 2, -strength / 3},
                .speed = strength / 3,
                .size = FIXED_RATIO(4, 5),
                .gravity = FIXED_ONE / 200,
                .color = INK_MUTED,
                .count = 1 + fixed_round(2 * strength)});
}

void lander_fly(Lander *game, const Pad *pad, Cues *cues) {
    Craft *craft = &game->craft;
    Pilot *pilot = &game->pilots[game->player];
    Fixed fuel_before = pilot->fuel, wanted = throttle_wanted(craft, pad);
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
    if (craft->throttle > 0)
        cues_put(cues, (Cue){.sound = &STOCK.thrust,
                             .x = craft->at.x,
                             .pitch = fixed_round(3 * SEMITONE * (craft->throttle - FIXED_ONE)),
                             .softer = int_max(FIXED_ONE - craft->throttle, 0)});
    if (pilot->fuel == 0 && fuel_before > 0)
        cues_add(cues, &STOCK.power_down);
    else if (pilot->fuel > 0 && pilot->fuel < LOW_FUEL &&
             (fuel_before >= LOW_FUEL || game->flight_ticks % WARNING_TICKS == 0))
        cues_add(cues, &STOCK.warning);
}
