/* Arranges Six Cities' sky for the tests of the stand. */
#pragma once

#include <string.h>

#include "games/missiles/stand.h"
#include "tests/support/play.h"

enum { FAR_OFF_TICKS = -1000000 };

static inline Vec place(int x, int y) {
    return vec(FIXED(x), FIXED(y));
}

static inline Setup stand_setup(Difficulty difficulty, int32_t players) {
    return (Setup){.seed = 1, .players = players, .mode = MODE_STAND, .difficulty = difficulty};
}

/* Opens a wave whose first formation is a long way off. */
static inline Missiles *quiet_wave(Setup setup, int32_t wave) {
    Missiles *game = play_start(&missiles_game, setup);
    game->wave = wave;
    game->stand.gunners[0].charge = 0;
    play_past_ready();
    game->stand.run.ticks = FAR_OFF_TICKS;
    return game;
}

static inline Missiles *quiet_night(void) {
    return quiet_wave(stand_setup(DIFFICULTY_NORMAL, 1), 1);
}

/* Adds a threat that hardly moves. */
static inline Threat *hang(Missiles *game, ThreatKind kind, int x, int y) {
    Threat *threat = missiles_send(game, kind, place(x, y), vec(FIXED(x), GROUND_Y));
    threat->flight.speed = 1;
    threat->split_y = 0;
    return threat;
}

static inline void click(Vec at, Buttons buttons) {
    play_pads((Pad){.pressed = buttons, .pointer = at, .pointing = true}, (Pad){0});
}

/* Fires, and waits until every fireball has burnt out. */
static inline void shoot(Missiles *game, Vec at) {
    click(at, BUTTON_FIRE);
    while (game->interceptor_count + game->blast_count > 0 && game->phase == PHASE_ATTACK)
        play_idle(1);
}

/* Hangs a row of warheads, and shoots the first. */
static inline void make_chain(Missiles *game, int links) {
    for (int i = 0; i < links; i++)
        hang(game, THREAT_WARHEAD, 100 + 40 * i, 300);
    shoot(game, place(60, 300));
    play_idle(2);
}

static inline void drop_on(Missiles *game, ThreatKind kind, int32_t site) {
    Vec target = site_place(game, site);
    missiles_send(game, kind, vec(target.x, target.y - FIXED(2)), target);
    play_idle(100);
}

/* Sends the rest of the wave away. Its boss, if it has one, then comes. */
static inline void spend_wave(Missiles *game) {
    for (int group = 0; group < WAVE_MAX_GROUPS; group++)
        game->stand.run.sent[group] = 1000;
    memset(game->threats, 0, sizeof game->threats);
    play_idle(1);
}

/* Steps with the sky kept empty. */
static inline void idle_in_peace(Missiles *game) {
    memset(game->threats, 0, sizeof game->threats);
    play_idle(1);
}

static inline void hit_weak_point(Missiles *game) {
    while (!boss_is_open(&game->stand.flagship.boss, missiles_flagship_plan(game)))
        idle_in_peace(game);
    missiles_ignite(game, missiles_stand_blast(game, missiles_weak_point(game)));
    idle_in_peace(game);
}

/* Ends the wave, beating any boss, and goes on to the shop or the sunrise. */
static inline void hold_wave(Missiles *game) {
    spend_wave(game);
    while (game->phase == PHASE_ATTACK && game->stand.flagship.boss.stage != BOSS_DYING)
        hit_weak_point(game);
    while (game->phase == PHASE_ATTACK || game->phase == PHASE_TALLY)
        play_idle(1);
}

static inline void leave_shop(Missiles *game) {
    game->stand.offers.choosing = 0;
    play_past_ready();
    game->stand.run.ticks = FAR_OFF_TICKS;
}
