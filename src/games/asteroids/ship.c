#include "games/asteroids/asteroids.h"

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
    RESPAWN_CLEARANCE = FIELD_WIDTH / 8,
    CO_OP_GAP = FIELD_WIDTH / 5,
    DEATH_PENALTY = 1000,
};
static const int32_t FATAL_JUMP_ONE_IN[DIFFICULTY_COUNT] = {0, 8, 4};

int32_t asteroids_ships_in(const Asteroids *game, ShipPhase phase) {
    int32_t count = 0;
    for (int player = 0; player < game->players; player++)
        count += game->ships[player].phase == phase;
    return count;
}

static void enter(Ship *ship, ShipPhase phase) {
    ship->phase = phase;
    ship->phase_ticks = ship->burn_ticks = 0;
}

void asteroids_dock_ship(Asteroids *game, int32_t player, ShipPhase phase) {
    Ship *ship = &game->ships[player];
    Fixed x = FIELD_WIDTH / 2 + CO_OP_GAP * player - CO_OP_GAP / 2 * (game->players - 1);
    ship->body = (Body){.at = vec(x, FIELD_HEIGHT / 2), .radius = SHIP_RADIUS};
    ship->heading = HEADINGS * 3 / 4;
    ship->shield_ticks = SHIELD_TICKS;
    enter(ship, phase);
}

void asteroids_lose_ship(Asteroids *game, int32_t player, Cues *cues) {
    Ship *ship = &game->ships[player];
    ship->wreck = (Wreck){ship->body, ship->heading, WRECK_TICKS};
    ship->wreck.body.velocity = vec_scale(ship->body.velocity, FIXED_ONE / 4);
    asteroids_shatter(game, &ship->body, ship_ink(player), 24);
    cues_add_at(cues, &STOCK.death, ship->body.at.x, 0);
    if (game->mode == MODE_SCORE_ATTACK) {
        score_add(&game->score, -DEATH_PENALTY);
        effects_award(&game->effects, ship->body.at, -DEATH_PENALTY, FIXED(13), INK_RED);
    } else {
        game->lives--;
    }
    asteroids_dock_ship(game, player, SHIP_OUT);
}

void asteroids_turn_ship(Ship *ship, const Pad *pad) {
    Fixed steer = pad_steer_x(pad);
    int32_t headings = fixed_round(int_abs(steer) * TURN_HEADINGS_PER_TICK);
    ship->heading = int_wrap(ship->heading + int_sign(steer) * headings, HEADINGS);
}

static void propel(Ship *ship, const Pad *pad, Cues *cues) {
    ship->burn_ticks = int_max(ship->burn_ticks - 1, (pad->held & BUTTON_UP) != 0);
    if (pad->releases_unknown && (pad->pressed & BUTTON_UP))
        ship->burn_ticks = STROKE_BURN_TICKS;
    Vec velocity = ship->body.velocity;
    if (ship->burn_ticks > 0) {
        velocity = vec_add(velocity, vec_polar(heading_angle(ship->heading), THRUST));
        if (!vec_within(velocity, TOP_SPEED))
            velocity = vec_with_length(velocity, TOP_SPEED);
        cues_add_at(cues, &STOCK.thrust, ship->body.at.x, 0);
    } else if (vec_within(velocity, STOPPING_SPEED)) {
        velocity = vec(0, 0);
    } else {
        velocity = vec_sub(velocity, vec_scale(velocity, FIXED_ONE / DRAG_DIVISOR));
    }
    ship->body.velocity = velocity;
}

static void fire(Asteroids *game, int32_t player, const Pad *pad, Cues *cues) {
    Ship *ship = &game->ships[player];
    ship->reload_ticks = int_max(ship->reload_ticks - 1, 0);
    if (!((ship->reload_ticks == 0 ? pad->held : pad->pressed) & BUTTON_FIRE))
        return;
    Angle angle = heading_angle(ship->heading);
    if (asteroids_shoot(ship->shots, SHIP_SHOTS,
                        vec_add(ship->body.at, vec_polar(angle, SHIP_NOSE)),
                        vec_add(ship->body.velocity, vec_polar(angle, SHOT_SPEED)))) {
        ship->reload_ticks = REPEAT_FIRE_TICKS;
        game->shots_fired++;
        cues_add_at(cues, &STOCK.fire, ship->body.at.x, -3 * player);
    }
}

/* A stick that sags while it turns the ship is no request to jump. */
static bool wants_to_jump(const Pad *pad) {
    bool turning = 2 * int_abs(pad->axis.x) > int_abs(pad->axis.y);
    return pad->pressed & (turning ? BUTTON_ALT : BUTTON_ALT | BUTTON_DOWN);
}

static void jump(Asteroids *game, int32_t player, Cues *cues) {
    Ship *ship = &game->ships[player];
    asteroids_shatter(game, &ship->body, INK_WHITE, 8);
    cues_add_at(cues, &STOCK.warp, ship->body.at.x, 0);
    ship->body.at.x = random_range(&game->rng, JUMP_MARGIN, FIELD_WIDTH - JUMP_MARGIN);
    ship->body.at.y = random_range(&game->rng, JUMP_MARGIN, FIELD_HEIGHT - JUMP_MARGIN);
    ship->body.velocity = vec(0, 0);
    ship->shield_ticks = 0;
    enter(ship, SHIP_JUMPING);
}

static void end_jump(Asteroids *game, int32_t player, Cues *cues) {
    Ship *ship = &game->ships[player];
    int32_t odds = FATAL_JUMP_ONE_IN[game->difficulty];
    if (odds > 0 && random_one_in(&game->rng, odds)) {
        asteroids_lose_ship(game, player, cues);
        return;
    }
    if (odds == 0) /* A safe jump must not end on a rock either. */
        ship->shield_ticks = SHIELD_TICKS / 2;
    cues_add_at(cues, &STOCK.warp, ship->body.at.x, 7);
    enter(ship, SHIP_FLYING);
}

static bool safe_to_return(const Asteroids *game, Vec at) {
    for (const Rock *rock = game->rocks; rock < game->rocks + MAX_ROCKS; rock++) {
        Vec gap = asteroids_offset(at, rock->body.at);
        if (rock->size != ROCK_NONE && int_max(int_abs(gap.x), int_abs(gap.y)) < RESPAWN_CLEARANCE)
            return false;
    }
    return game->saucer.kind == SAUCER_NONE;
}

static void fly(Asteroids *game, int32_t player, const Pad *pad, Cues *cues) {
    Ship *ship = &game->ships[player];
    ship->shield_ticks = int_max(ship->shield_ticks - 1, 0);
    asteroids_turn_ship(ship, pad);
    propel(ship, pad, cues);
    fire(game, player, pad, cues);
    asteroids_drift(&ship->body);
    if (wants_to_jump(pad))
        jump(game, player, cues);
}

void asteroids_step_ship(Asteroids *game, int32_t player, const Pad *pad, Cues *cues) {
    Ship *ship = &game->ships[player];
    if (ship->phase == SHIP_OUT && game->lives > game->players - asteroids_ships_in(game, SHIP_OUT))
        enter(ship, SHIP_WAITING);
    ship->phase_ticks++;
    if (ship->phase == SHIP_FLYING) {
        fly(game, player, pad, cues);
    } else if (ship->phase == SHIP_JUMPING && ship->phase_ticks == JUMP_TICKS) {
        end_jump(game, player, cues);
    } else if (ship->phase == SHIP_WAITING && ship->phase_ticks >= RESPAWN_MIN_TICKS &&
               (ship->phase_ticks == RESPAWN_MAX_TICKS || safe_to_return(game, ship->body.at))) {
        cues_add_at(cues, &STOCK.power_up, ship->body.at.x, 0);
        enter(ship, SHIP_FLYING);
    }
    asteroids_move_shots(ship->shots, SHIP_SHOTS);
    if (ship->wreck.ticks_left > 0) {
        ship->wreck.ticks_left--;
        asteroids_drift(&ship->wreck.body);
    }
}
