#include "games/asteroids/voyage.h"

enum {
    THRUST = FIXED(176) / (TICKS_PER_SECOND * TICKS_PER_SECOND),
    TOP_SPEED = FIXED(376) / TICKS_PER_SECOND,
    STOPPING_SPEED = FIXED_RATIO(32, 10) / TICKS_PER_SECOND,
    DRAG_DIVISOR = 256,
    STROKE_BURN_TICKS = 15, /* Without releases, a stroke must move the ship by a useful amount. */
    REPEAT_FIRE_TICKS = 12,
    JUMP_MARGIN = FIXED(80),
    RESPAWN_MIN_TICKS = 129,
    RESPAWN_MAX_TICKS = 300,
    RESPAWN_CLEARANCE = FIXED(100),
    CO_OP_GAP = FIXED(160),
    DEATH_PENALTY = 1000,
    VOYAGE_RESPAWN_TICKS = 80,
    BARRIER_GRACE_TICKS = 90,
};
static const int32_t FATAL_JUMP_ONE_IN[DIFFICULTY_COUNT] = {0, 8, 4};

int32_t asteroids_ships_in(const Asteroids *game, ShipPhase phase) {
    int32_t count = 0;
    for (int seat = 0; seat < game->seats; seat++)
        count += game->ships[seat].phase == phase;
    return count;
}

static void enter(Ship *ship, ShipPhase phase) {
    ship->phase = phase;
    ship->phase_ticks = ship->burn_ticks = ship->dash_ticks = ship->recharge_ticks = 0;
}

void asteroids_dock_ship(Asteroids *game, int32_t seat, ShipPhase phase) {
    Ship *ship = &game->ships[seat];
    Fixed x = game->field.x / 2 + CO_OP_GAP * seat - CO_OP_GAP / 2 * (game->seats - 1);
    /* The middle of the voyage's field belongs to its bosses. */
    Fixed y = game->mode == MODE_VOYAGE && !game->party ? game->field.y * 3 / 4 : game->field.y / 2;
    ship->body = (Body){.at = vec(x, y), .radius = SHIP_RADIUS};
    ship->heading = HEADINGS * 3 / 4;
    ship->shield_ticks = SHIELD_TICKS;
    enter(ship, phase);
}

void asteroids_lose_ship(Asteroids *game, int32_t seat, Cues *cues) {
    Ship *ship = &game->ships[seat];
    asteroids_show_lost_ship(game, seat, cues);
    chain_break(&ship->chain);
    ship->weapon = (Power){0};
    game->losses_in_wave++;
    if (game->mode == MODE_SCORE_ATTACK) {
        score_add(&game->score, -DEATH_PENALTY);
        effects_award(&game->effects, ship->body.at, -DEATH_PENALTY, FIXED(13), INK_RED);
    } else if (!game->party) {
        game->lives--;
    }
    asteroids_dock_ship(game, seat, SHIP_OUT);
}

void asteroids_hurt_ship(Asteroids *game, int32_t seat, Cues *cues) {
    Ship *ship = &game->ships[seat];
    if (ship->phase != SHIP_FLYING || ship->shield_ticks > 0)
        return;
    if (ship->barrier) {
        ship->barrier = false;
        ship->shield_ticks = BARRIER_GRACE_TICKS;
        asteroids_show_lost_barrier(game, ship, cues);
    } else {
        asteroids_lose_ship(game, seat, cues);
    }
}

void asteroids_turn_ship(Ship *ship, const Pad *pad) {
    Fixed steer = pad_steer_x(pad);
    int32_t headings = fixed_round(int_abs(steer) * TURN_HEADINGS_PER_TICK);
    ship->heading = int_wrap(ship->heading + int_sign(steer) * headings, HEADINGS);
}

void asteroids_propel(Asteroids *game, Ship *ship, const Pad *pad, const Handling *handling,
                      Cues *cues) {
    ship->burn_ticks = int_max(ship->burn_ticks - 1, (pad->held & BUTTON_UP) != 0);
    if (pad->releases_unknown && (pad->pressed & BUTTON_UP))
        ship->burn_ticks = STROKE_BURN_TICKS;
    Vec velocity = ship->body.velocity;
    if (ship->burn_ticks > 0) {
        velocity = vec_add(velocity, vec_polar(heading_angle(ship->heading), handling->thrust));
        if (!vec_within(velocity, handling->top_speed))
            velocity = vec_with_length(velocity, handling->top_speed);
        asteroids_show_thrust(game, ship, cues);
    } else if (vec_within(velocity, handling->stopping_speed)) {
        velocity = vec(0, 0);
    } else {
        velocity = vec_sub(velocity, vec_scale(velocity, FIXED_ONE / handling->drag_divisor));
    }
    ship->body.velocity = velocity;
}

static void fire(Asteroids *game, int32_t seat, const Pad *pad, Cues *cues) {
    Ship *ship = &game->ships[seat];
    ship->reload_ticks = int_max(ship->reload_ticks - 1, 0);
    if (!((ship->reload_ticks == 0 ? pad->held : pad->pressed) & BUTTON_FIRE))
        return;
    Angle angle = heading_angle(ship->heading);
    if (asteroids_shoot(ship->shots, SHIP_SHOTS,
                        vec_add(ship->body.at, vec_polar(angle, SHIP_NOSE)),
                        vec_add(ship->body.velocity, vec_polar(angle, SHOT_SPEED)))) {
        ship->reload_ticks = REPEAT_FIRE_TICKS;
        game->aim.fired++;
        cues_add_at(cues, &ASTEROIDS_SOUNDS.fire, ship->body.at.x, -7 * seat);
    }
}

/* A stick that sags while it turns the ship is no request to jump. */
bool asteroids_wants_escape(const Pad *pad) {
    bool turning = 2 * int_abs(pad->axis.x) > int_abs(pad->axis.y);
    return pad->pressed & (turning ? BUTTON_ALT : BUTTON_ALT | BUTTON_DOWN);
}

static void jump(Asteroids *game, int32_t seat, Cues *cues) {
    Ship *ship = &game->ships[seat];
    asteroids_show_jump(game, seat, 0, cues);
    ship->body.at.x = random_range(&game->rng, JUMP_MARGIN, game->field.x - JUMP_MARGIN);
    ship->body.at.y = random_range(&game->rng, JUMP_MARGIN, game->field.y - JUMP_MARGIN);
    ship->body.velocity = vec(0, 0);
    ship->shield_ticks = 0;
    enter(ship, SHIP_JUMPING);
}

static void end_jump(Asteroids *game, int32_t seat, Cues *cues) {
    Ship *ship = &game->ships[seat];
    int32_t odds = FATAL_JUMP_ONE_IN[game->difficulty];
    if (odds > 0 && random_one_in(&game->rng, odds)) {
        asteroids_lose_ship(game, seat, cues);
        return;
    }
    if (odds == 0) /* A safe jump must not end on a rock either. */
        ship->shield_ticks = SHIELD_TICKS / 2;
    asteroids_show_jump(game, seat, 7, cues);
    enter(ship, SHIP_FLYING);
}

static bool safe_to_return(const Asteroids *game, Vec at) {
    for (const Rock *rock = game->rocks; rock < game->rocks + MAX_ROCKS; rock++) {
        Vec gap = asteroids_offset(game, at, rock->body.at);
        if (rock->size != ROCK_NONE && int_max(int_abs(gap.x), int_abs(gap.y)) < RESPAWN_CLEARANCE)
            return false;
    }
    return game->saucer.kind == SAUCER_NONE;
}

static bool may_return(const Asteroids *game, const Ship *ship) {
    if (game->mode == MODE_VOYAGE)
        return ship->phase_ticks >= VOYAGE_RESPAWN_TICKS;
    return ship->phase_ticks >= RESPAWN_MIN_TICKS &&
           (ship->phase_ticks == RESPAWN_MAX_TICKS || safe_to_return(game, ship->body.at));
}

static void fly_classic(Asteroids *game, int32_t seat, const Pad *pad, Cues *cues) {
    static const Handling HANDLING = {THRUST, TOP_SPEED, STOPPING_SPEED, DRAG_DIVISOR};
    Ship *ship = &game->ships[seat];
    asteroids_turn_ship(ship, pad);
    asteroids_propel(game, ship, pad, &HANDLING, cues);
    fire(game, seat, pad, cues);
    asteroids_drift(game, &ship->body);
    if (asteroids_wants_escape(pad))
        jump(game, seat, cues);
}

void asteroids_step_ship(Asteroids *game, int32_t seat, const Pad *pad, Cues *cues) {
    Ship *ship = &game->ships[seat];
    if (ship->phase == SHIP_OUT && game->lives > game->seats - asteroids_ships_in(game, SHIP_OUT))
        enter(ship, SHIP_WAITING);
    ship->phase_ticks++;
    if (ship->phase == SHIP_FLYING) {
        ship->shield_ticks = int_max(ship->shield_ticks - 1, 0);
        if (game->mode == MODE_VOYAGE)
            asteroids_fly_voyager(game, seat, pad, cues);
        else
            fly_classic(game, seat, pad, cues);
    } else if (ship->phase == SHIP_JUMPING && ship->phase_ticks == JUMP_TICKS) {
        end_jump(game, seat, cues);
    } else if (ship->phase == SHIP_WAITING && may_return(game, ship)) {
        ship->barrier = game->mode == MODE_VOYAGE && game->difficulty == DIFFICULTY_EASY;
        asteroids_show_jump(game, seat, 12, cues);
        enter(ship, SHIP_FLYING);
    }
    asteroids_move_shots(game, ship->shots, MAX_SHIP_SHOTS);
}
