/* Arranges Rubble's field for the tests of its rules. */
#pragma once

#include <string.h>

#include "games/asteroids/voyage.h"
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

static inline Setup voyage_setup(Difficulty difficulty, int32_t players) {
    return (Setup){.seed = 1, .players = players, .mode = MODE_VOYAGE, .difficulty = difficulty};
}

/* Starts the voyage with an empty field and a wave that is a long way off. The first ship is at
 * (200, 300), points right, and has neither shield nor barrier. */
static inline Asteroids *empty_voyage(Setup setup) {
    Asteroids *game = play_start(&asteroids_game, setup);
    play_past_ready();
    game->voyage.run.ticks = -1000000;
    Ship *ship = &game->ships[0];
    ship->body.at = vec(FIXED(200), FIXED(300));
    ship->heading = ship->shield_ticks = ship->barrier = 0;
    return game;
}

static inline Rock *still_rock_of(Asteroids *game, RockKind kind, int x, int y) {
    Rock *rock = still_rock(game, ROCK_LARGE, x, y);
    rock->kind = kind;
    return rock;
}

/* Sends the rest of a sector's waves away, and waits until its boss fights. */
static inline Boss *reach_boss(Asteroids *game) {
    game->wave = SECTOR_WAVES;
    for (int group = 0; group < WAVE_MAX_GROUPS; group++)
        game->voyage.run.sent[group] = 1000;
    play_idle(BOSS_ARRIVAL_TICKS + 1);
    assert_true(boss_fights(&game->guardian.boss));
    return &game->guardian.boss;
}

/* Leaves the boss with one point of health in its last phase, and its core open. */
static inline void wear_down_boss(Asteroids *game) {
    Boss *boss = &game->guardian.boss;
    const BossPlan *plan = &guardian_plan(game)->boss;
    while (boss->phase + 1 < BOSS_MAX_PHASES && plan->phases[boss->phase + 1].health > 0)
        boss->phase++;
    game->ships[0].shield_ticks = 100000;
    while (!boss_is_open(boss, plan))
        play_idle(1);
    boss->health = 1;
}

static inline void hit_boss(Asteroids *game, Vec at, int32_t damage) {
    assert_true(asteroids_strike_guardian(game, &(Blow){{at}, 0, damage}, &(Cues){0}));
}

static inline void finish_boss(Asteroids *game) {
    hit_boss(game, asteroids_guardian_target(game).at, 1);
    play_idle(THROES_TICKS + WRECK_TICKS + 15);
}
