/* Arranges Rubble's field for the tests of its rules. */
#pragma once

#include <string.h>

#include "games/asteroids/asteroids.h"
#include "tests/support/play.h"

static inline Setup setup_at(Difficulty difficulty, uint64_t seed) {
    return (Setup){.seed = seed, .players = 1, .difficulty = difficulty};
}

static inline Rock *still_rock(Asteroids *game, RockSize size, int x, int y) {
    return asteroids_add_rock(game, size, vec(FIXED(x), FIXED(y)), vec(0, 0));
}

/* Starts a game with no shields, no saucer due and one far rock, which keeps the wave open. */
static inline Asteroids *empty_field(Setup setup) {
    Asteroids *game = play_start(&asteroids_game, setup);
    play_past_ready();
    memset(game->rocks, 0, sizeof game->rocks);
    still_rock(game, ROCK_SMALL, 100, 90);
    game->ships[0].shield_ticks = game->ships[1].shield_ticks = 0;
    game->saucer.wait_ticks = -1000000;
    return game;
}

static inline Asteroids *normal_field(void) {
    return empty_field(setup_at(DIFFICULTY_NORMAL, 1));
}

static inline void shoot_at(Asteroids *game, Vec at) {
    assert_true(asteroids_shoot(game->ships[0].shots, SHIP_SHOTS, at, vec(0, 0)));
}

static inline int rocks_of(const Asteroids *game, RockSize size) {
    int count = 0;
    for (int i = 0; i < MAX_ROCKS; i++)
        count += game->rocks[i].size == size;
    return count;
}

/* Returns a speed in thousandths of the field's width a second. */
static inline int32_t per_mille(Fixed speed) {
    return fixed_round(speed * TICKS_PER_SECOND * 5 / 4);
}

/* Puts a small rock far from the ship and shoots it. */
static inline void break_a_rock(Asteroids *game) {
    shoot_at(game, still_rock(game, ROCK_SMALL, 700, 500)->body.at);
    play_idle(1);
}
