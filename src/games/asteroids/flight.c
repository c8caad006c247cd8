/* How a ship flies on the voyage: it is nimbler than in the classic modes, and dashes. */
#include "games/asteroids/voyage.h"

enum {
    /* A turn starts slowly, for fine aim, and then speeds up. */
    FINE_TURN_TICKS = 5,
    FINE_TURN_HEADINGS = 2,
    TOP_SPEED = FIXED(5),
    STOPPING_SPEED = FIXED_ONE / 100, /* Under any pull, so that a ship at rest feels one. */
    DASH_SPEED = FIXED(11),
    DASH_EXIT_SPEED = FIXED(2),
    DASH_GRACE_TICKS = 16,
    DASH_RECHARGE_TICKS = 170,
    DASH_COIL_PERCENT = 45,
    BOMB_RADIUS = FIXED(60),
    BOMB_RADIUS_FOR_A_LEVEL = FIXED(30),
    AIM_DEAD_ZONE = FIXED_ONE / 3,
};

int32_t asteroids_recharge_ticks(const Ship *ship) {
    return DASH_RECHARGE_TICKS * 100 / (100 + DASH_COIL_PERCENT * ship->refits[REFIT_DASH_COIL]);
}

/* A right stick points the ship directly. */
void asteroids_turn_voyager(Ship *ship, const Pad *pad) {
    Fixed steer = pad_steer_x(pad);
    if (int_sign(steer) != int_sign(ship->turn_ticks))
        ship->turn_ticks = 0;
    ship->turn_ticks += int_sign(steer);
    bool fine = int_abs(ship->turn_ticks) <= FINE_TURN_TICKS;
    int32_t headings = int_sign(steer) * fixed_round(int_abs(steer) * (fine ? FINE_TURN_HEADINGS
                                                                            : FAST_TURN_HEADINGS));
    if (!vec_within(pad->aim, AIM_DEAD_ZONE)) {
        int32_t off = angle_between(heading_angle(ship->heading), angle_of(pad->aim.x, pad->aim.y));
        headings = int_clamp(off / heading_angle(1), -FAST_TURN_HEADINGS, FAST_TURN_HEADINGS);
    }
    ship->heading = int_wrap(ship->heading + headings, HEADINGS);
}

static void start_dash(Ship *ship, Cues *cues) {
    ship->dash_ticks = DASH_TICKS;
    ship->recharge_ticks = asteroids_recharge_ticks(ship);
    ship->shield_ticks = int_max(ship->shield_ticks, DASH_TICKS + DASH_GRACE_TICKS);
    ship->body.velocity = vec_polar(heading_angle(ship->heading), DASH_SPEED);
    cues_add_at(cues, &ASTEROIDS_SOUNDS.dash, ship->body.at.x, 0);
}

static void end_dash(Asteroids *game, int32_t seat) {
    Ship *ship = &game->ships[seat];
    int32_t bomb = ship->refits[REFIT_DASH_BOMB];
    ship->body.velocity = vec_with_length(ship->body.velocity, DASH_EXIT_SPEED);
    if (bomb > 0)
        asteroids_add_blast(game,
                            (Blast){ship->body.at, BOMB_RADIUS + BOMB_RADIUS_FOR_A_LEVEL * bomb,
                                    .ticks_left = 1, .seat = seat});
}

void asteroids_fly_voyager(Asteroids *game, int32_t seat, const Pad *pad, Cues *cues) {
    static const Handling HANDLING = {VOYAGE_THRUST, TOP_SPEED, STOPPING_SPEED,
                                      VOYAGE_DRAG_DIVISOR};
    Ship *ship = &game->ships[seat];
    if (ship->recharge_ticks > 0 && --ship->recharge_ticks == 0)
        cues_add_at(cues, &ASTEROIDS_SOUNDS.dash_ready, ship->body.at.x, 0);
    if (ship->recharge_ticks == 0 && asteroids_wants_escape(pad))
        start_dash(ship, cues);
    asteroids_turn_voyager(ship, pad);
    if (ship->dash_ticks == 0)
        asteroids_propel(game, ship, pad, &HANDLING, cues);
    else if (--ship->dash_ticks == 0)
        end_dash(game, seat);
    asteroids_use_weapon(game, ship, pad, cues);
    asteroids_drift(game, &ship->body);
}

void asteroids_pull_ships(Asteroids *game, Vec towards, Fixed strength) {
    for (Ship *ship = game->ships; ship < game->ships + game->seats; ship++)
        if (ship->phase == SHIP_FLYING)
            ship->body.velocity = vec_add(
                ship->body.velocity, vec_with_length(vec_sub(towards, ship->body.at), strength));
}
