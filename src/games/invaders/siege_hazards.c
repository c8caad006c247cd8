/* Bombs, beams and the mystery ship. */
#include "engine/base/memory.h"
#include "games/invaders/siege.h"

enum {
    BOMB_RADIUS = FIXED(4),
    SHIP_DUE_TICKS = 11 * TICKS_PER_SECOND,
    SHIP_SPEED = FIXED_RATIO(9, 4),
    SHIP_REACH = SIEGE_WIDTH / 2 + FIXED(30),
};

void siege_bomb(Siege *game, Ordnance kind, Vec at, Vec velocity) {
    for (SiegeBomb *bomb = game->bombs; bomb < game->bombs + SIEGE_MAX_BOMBS; bomb++) {
        if (bomb->kind == ORDNANCE_NONE) {
            *bomb = (SiegeBomb){kind, at, velocity};
            return;
        }
    }
}

void siege_beam(Siege *game, Vec from, int32_t owner, Cues *cues) {
    for (Beam *beam = game->beams; beam < game->beams + SIEGE_MAX_BEAMS; beam++) {
        if (beam->ticks_left == 0) {
            *beam = (Beam){BEAM_WARNING_TICKS + BEAM_TICKS, owner, from};
            cues_add_at(cues, &INVADERS_SOUNDS.charge, from.x, 0);
            return;
        }
    }
}

void siege_hazards_clear(Siege *game) {
    memset(game->bombs, 0, sizeof game->bombs);
    memset(game->beams, 0, sizeof game->beams);
}

bool siege_bite_shields(Siege *game, Vec at, Cues *cues) {
    Vec scale = SIEGE_SHIELD_SCALE;
    if (at.y < SIEGE_SHIELD_Y ||
        !invaders_shields_bite(
            game->shields,
            vec(fixed_div(at.x, scale.x), SHIELD_TOP_Y + fixed_div(at.y - SIEGE_SHIELD_Y, scale.y)),
            &game->rng))
        return false;
    effects_burst(&game->effects,
                  (Burst){at, vec(0, -FIXED_ONE), FIXED(2), FIXED(6), FIXED_ONE / 8, SHIELD_INK,
                          .count = 4, .kind = PARTICLE_DEBRIS, .ticks = 28});
    cues_add_at(cues, &INVADERS_SOUNDS.chip, at.x, 0);
    return true;
}

/* A shell goes through the shields, and on into the city. */
static bool bomb_ends(Siege *game, const SiegeBomb *bomb, Cues *cues) {
    if (siege_hurt_guns(game, bomb->at, BOMB_RADIUS, cues))
        return true;
    if (bomb->kind == ORDNANCE_SHELL) {
        bool lands = bomb->at.y > RAIL_Y + FIXED(24);
        if (lands)
            siege_strike_city(game, bomb->at.x, cues);
        return lands;
    }
    if (bomb->at.y >= RAIL_Y)
        effects_burst(&game->effects,
                      (Burst){bomb->at, .speed = FIXED(2), .size = FIXED(2), .color = INK_ORANGE,
                              .count = 3, .kind = PARTICLE_SPARK, .heading = DEGREES(270),
                              .spread = DEGREES(60), .ticks = 14});
    return !box_contains(box(0, 0, SIEGE_WIDTH, RAIL_Y), bomb->at) ||
           siege_bite_shields(game, bomb->at, cues);
}

static void beam_step(Siege *game, Beam *beam, Cues *cues) {
    if (--beam->ticks_left > BEAM_TICKS)
        return;
    siege_hurt_guns(game, vec(beam->from.x, GUN_Y), BEAM_WIDTH / 2, cues);
    cues_add_at(cues, &INVADERS_SOUNDS.beam, beam->from.x, 0);
    if (beam->ticks_left % 9 == 0)
        effects_strike(&game->effects, vec(beam->from.x, RAIL_Y), DEGREES(270), FIXED(14),
                       PINK_INK);
}

/* It crosses once in a wave, and again and again in a party. */
static void ship_step(Siege *game, Cues *cues) {
    if (++game->ship_ticks == SHIP_DUE_TICKS && !siege_has_boss(game)) {
        game->ship_direction = random_one_in(&game->rng, 2) ? -1 : 1;
        game->ship_x = SIEGE_WIDTH / 2 - game->ship_direction * SHIP_REACH;
        game->ship_ticks = game->party ? 0 : game->ship_ticks;
    }
    if (!game->ship_direction)
        return;
    game->ship_x += game->ship_direction * SHIP_SPEED;
    cues_add_at(cues, &INVADERS_SOUNDS.ship, int_clamp(game->ship_x, 0, SIEGE_WIDTH), 0);
    if (int_abs(game->ship_x - SIEGE_WIDTH / 2) > SHIP_REACH)
        game->ship_direction = 0;
}

void siege_hazards_step(Siege *game, Cues *cues) {
    for (SiegeBomb *bomb = game->bombs; bomb < game->bombs + SIEGE_MAX_BOMBS; bomb++) {
        if (bomb->kind == ORDNANCE_NONE)
            continue;
        bomb->at = vec_add(bomb->at, bomb->velocity);
        if (bomb_ends(game, bomb, cues))
            bomb->kind = ORDNANCE_NONE;
    }
    for (Beam *beam = game->beams; beam < game->beams + SIEGE_MAX_BEAMS; beam++)
        if (beam->ticks_left > 0)
            beam_step(game, beam, cues);
    ship_step(game, cues);
}
