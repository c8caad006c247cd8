/* One step of any mode: everything moves, then collides, and then the mode moves on. */
#include "games/asteroids/asteroids.h"

enum {
    ATTACK_TICKS = 180 * TICKS_PER_SECOND,
    WARNING_TICKS = 10 * TICKS_PER_SECOND,
    LAST_MINUTE_TICKS = 60 * TICKS_PER_SECOND,
    LIVES_FOR_EACH_FRIEND = 2,
    INTENSITY_FOR_A_ROCK = 4,
    INTENSITY_FOR_PERIL = 30,
};

void asteroids_start(void *state, const Setup *setup) {
    Asteroids *game = state;
    random_seed(&game->rng, setup->seed);
    game->mode = (AsteroidsMode)setup->mode;
    game->difficulty = setup->difficulty;
    game->hull = (Hull)setup->choices[OPTION_HULL];
    game->field = game_field(&asteroids_game, setup->mode);
    game->seats = setup->seats;
    game->lives = LIVES_FOR_EACH_FRIEND * (game->seats - 1);
    game->ready_ticks = OPENING_TICKS;
    for (int seat = 0; seat < game->seats; seat++)
        asteroids_dock_ship(game, seat, SHIP_FLYING);
    asteroids_start_classic(game);
}

int32_t asteroids_ticks_left(const Asteroids *game) {
    return game->mode == MODE_SCORE_ATTACK ? ATTACK_TICKS - game->play_ticks : INT32_MAX;
}

/* Lets a blow strike one thing. */
static bool strike(Asteroids *game, const Blow *blow, Cues *cues) {
    return asteroids_strike_rock(game, blow, cues) || asteroids_strike_saucer(game, blow, cues);
}

static bool hit_by(const Asteroids *game, const Ship *ship, Shot *shots, int count) {
    for (Shot *shot = shots; shot < shots + count; shot++) {
        if (shot->ticks_left > 0 && asteroids_touched(game, &shot->body, &ship->body)) {
            shot->ticks_left = 0;
            return true;
        }
    }
    return false;
}

static void collide_ship(Asteroids *game, int32_t seat, Cues *cues) {
    Ship *ship = &game->ships[seat];
    for (Shot *shot = ship->shots; shot < ship->shots + SHIP_SHOTS; shot++) {
        if (shot->ticks_left > 0 && strike(game, &(Blow){shot->body, seat}, cues)) {
            shot->ticks_left = 0;
            game->aim.hit++;
        }
    }
    if (ship->phase == SHIP_FLYING && ship->shield_ticks == 0 &&
        (strike(game, &(Blow){ship->body, seat}, cues) ||
         hit_by(game, ship, game->saucer.shots, SAUCER_SHOTS)))
        asteroids_lose_ship(game, seat, cues);
}

static void collide_saucer(Asteroids *game, Cues *cues) {
    Saucer *saucer = &game->saucer;
    for (Shot *shot = saucer->shots; shot < saucer->shots + SAUCER_SHOTS; shot++)
        if (shot->ticks_left > 0 && asteroids_strike_rock(game, &(Blow){shot->body, NOBODY}, cues))
            shot->ticks_left = 0;
    bool in_sight = saucer->body.at.x >= 0 && saucer->body.at.x < game->field.x;
    if (saucer->kind != SAUCER_NONE && in_sight &&
        asteroids_strike_rock(game, &(Blow){saucer->body, NOBODY}, cues))
        asteroids_lose_saucer(game, cues);
}

static void step_clock(Asteroids *game, Cues *cues) {
    game->play_ticks++;
    int32_t left = asteroids_ticks_left(game);
    if (left <= WARNING_TICKS && left % TICKS_PER_SECOND == 0)
        cues_add(cues, left > 0 ? &STOCK.warning : &STOCK.alarm);
}

static void play_music(const Asteroids *game, Cues *cues) {
    if (game->ending_ticks > 0)
        return;
    int32_t danger =
        INTENSITY_FOR_A_ROCK * asteroids_rock_count(game) +
        INTENSITY_FOR_PERIL * ((game->saucer.kind != SAUCER_NONE) + (game->lives == 1));
    bool climax = asteroids_ticks_left(game) <= LAST_MINUTE_TICKS;
    cues_music(cues, climax ? &ASTEROIDS_DANGER_THEME : &ASTEROIDS_MAIN_THEME,
               int_min(danger, INTENSITY_MAX));
}

static void step_opening(Asteroids *game, const Pad pads[SEATS], Cues *cues) {
    if (game->ready_ticks-- == OPENING_TICKS)
        cues_add(cues, &ASTEROIDS_SOUNDS.wave_start);
    for (int seat = 0; seat < game->seats; seat++)
        asteroids_turn_ship(&game->ships[seat], &pads[seat]);
}

static void step_play(Asteroids *game, const Pad pads[SEATS], Cues *cues) {
    asteroids_move_rocks(game);
    asteroids_step_saucer(game, cues);
    for (int seat = 0; seat < game->seats; seat++)
        asteroids_step_ship(game, seat, &pads[seat], cues);
    for (int seat = 0; seat < game->seats; seat++)
        collide_ship(game, seat, cues);
    collide_saucer(game, cues);
    /* A shot still in flight can earn a ship after the last one is lost. */
    game->ending_ticks = game->lives == 0 ? game->ending_ticks + 1 : 0;
    if (game->lives > 0)
        asteroids_step_classic(game, cues);
    step_clock(game, cues);
}

void asteroids_step(void *state, const Pad given[SEATS], Cues *cues) {
    Asteroids *game = state;
    play_music(game, cues);
    effects_step(&game->effects);
    if (game->ready_ticks > 0)
        step_opening(game, given, cues);
    else if (asteroids_ticks_left(game) == 0)
        game->ending_ticks++;
    else
        step_play(game, given, cues);
}
