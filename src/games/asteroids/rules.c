#include "games/asteroids/asteroids.h"

enum {
    OPENING_TICKS = 90,
    WAVE_GAP_TICKS = 127,
    ENDING_TICKS = 120,
    EXTRA_SHIP_SCORE = 10000,
    EXTRA_SHIP_NOTICE_TICKS = 120,
    ATTACK_TICKS = 180 * TICKS_PER_SECOND,
    ATTACK_WARNING_SECONDS = 10,
    BEAT_NOTE_TICKS = 4,
    BEAT_SLOWEST_GAP_TICKS = 48,
    BEAT_FASTEST_GAP_TICKS = 8,
    BEAT_QUICKENING_TICKS = 64,
    CO_OP_EXTRA_LIVES = 2,
};
static const int32_t LIVES[DIFFICULTY_COUNT] = {5, 3, 3};

static void asteroids_start(void *state, const Setup *setup) {
    Asteroids *game = state;
    random_seed(&game->rng, setup->seed);
    game->mode = (AsteroidsMode)setup->mode;
    game->difficulty = setup->difficulty;
    game->players = setup->players;
    game->lives = LIVES[game->difficulty] + CO_OP_EXTRA_LIVES * (game->players - 1);
    game->ready_ticks = OPENING_TICKS;
    for (int player = 0; player < game->players; player++)
        asteroids_dock_ship(game, player, SHIP_FLYING);
    asteroids_start_wave(game);
}

bool asteroids_wave_is_due(const Asteroids *game) {
    return game->ready_ticks > 0 ||
           (game->clear_ticks > 0 && game->lives > 0 && game->saucer.kind == SAUCER_NONE);
}

bool asteroids_time_is_up(const Asteroids *game) {
    return game->mode == MODE_SCORE_ATTACK && game->play_ticks == ATTACK_TICKS;
}

/* Lets a ship or its shot break one thing, and scores it. */
static bool player_strikes(Asteroids *game, const Body *body, Cues *cues) {
    int32_t points = asteroids_strike_rock(game, body, cues);
    if (points > 0)
        game->rocks_broken++;
    else
        points = asteroids_strike_saucer(game, body, cues);
    if (score_earn(&game->score, points, EXTRA_SHIP_SCORE) > 0 && game->mode == MODE_CLASSIC) {
        game->lives++;
        game->extra_ship_ticks = EXTRA_SHIP_NOTICE_TICKS;
        cues_add(cues, &STOCK.extra_life);
    }
    return points > 0;
}

static bool shot_down(Asteroids *game, const Ship *ship) {
    for (Shot *shot = game->saucer.shots; shot < game->saucer.shots + SAUCER_SHOTS; shot++) {
        if (shot->ticks_left > 0 && asteroids_touched(&shot->body, &ship->body)) {
            shot->ticks_left = 0;
            return true;
        }
    }
    return false;
}

static void collide_player(Asteroids *game, int32_t player, Cues *cues) {
    Ship *ship = &game->ships[player];
    for (Shot *shot = ship->shots; shot < ship->shots + SHIP_SHOTS; shot++) {
        if (shot->ticks_left > 0 && player_strikes(game, &shot->body, cues)) {
            shot->ticks_left = 0;
            game->shots_hit++;
        }
    }
    if (ship->phase == SHIP_FLYING && ship->shield_ticks == 0 &&
        (player_strikes(game, &ship->body, cues) || shot_down(game, ship)))
        asteroids_lose_ship(game, player, cues);
}

static void collide_saucer(Asteroids *game, Cues *cues) {
    Saucer *saucer = &game->saucer;
    for (Shot *shot = saucer->shots; shot < saucer->shots + SAUCER_SHOTS; shot++)
        if (shot->ticks_left > 0 && asteroids_strike_rock(game, &shot->body, cues) > 0)
            shot->ticks_left = 0;
    bool in_sight = saucer->body.at.x >= 0 && saucer->body.at.x < FIELD_WIDTH;
    if (saucer->kind != SAUCER_NONE && in_sight &&
        asteroids_strike_rock(game, &saucer->body, cues) > 0)
        asteroids_lose_saucer(game, cues);
}

static void beat(Asteroids *game, Cues *cues) {
    if (asteroids_ships_in(game, SHIP_FLYING) + asteroids_ships_in(game, SHIP_JUMPING) == 0)
        return;
    int32_t gap = int_max(BEAT_SLOWEST_GAP_TICKS - game->wave_ticks / BEAT_QUICKENING_TICKS,
                          BEAT_FASTEST_GAP_TICKS);
    if (++game->beat_ticks >= BEAT_NOTE_TICKS + gap) {
        game->beat_ticks = 0;
        cues_add_at(cues, &STOCK.beat, CUE_CENTRED, game->beats++ % 2 ? -2 : 0);
    }
}

static void step_wave(Asteroids *game, Cues *cues) {
    game->wave_ticks++;
    game->quiet_ticks++;
    if (asteroids_rock_count(game) > 0)
        beat(game, cues);
    else if (game->clear_ticks++ == 0)
        cues_add(cues, &STOCK.level_clear);
    else if (game->clear_ticks > WAVE_GAP_TICKS && game->saucer.kind == SAUCER_NONE)
        asteroids_start_wave(game);
}

static void step_clock(Asteroids *game, Cues *cues) {
    int32_t left = ATTACK_TICKS - ++game->play_ticks;
    if (game->mode == MODE_SCORE_ATTACK && left % TICKS_PER_SECOND == 0 &&
        left <= ATTACK_WARNING_SECONDS * TICKS_PER_SECOND)
        cues_add(cues, left > 0 ? &STOCK.warning : &STOCK.alarm);
}

static void asteroids_step(void *state, const Pad pads[SEATS], Cues *cues) {
    Asteroids *game = state;
    effects_step(&game->effects);
    game->extra_ship_ticks = int_max(game->extra_ship_ticks - 1, 0);
    if (game->ready_ticks > 0) {
        if (game->ready_ticks-- == OPENING_TICKS)
            cues_add(cues, &STOCK.level_start);
        for (int player = 0; player < game->players; player++)
            asteroids_turn_ship(&game->ships[player], &pads[player]);
        return;
    }
    if (asteroids_time_is_up(game)) {
        game->ending_ticks++;
        return;
    }
    asteroids_move_rocks(game);
    asteroids_step_saucer(game, cues);
    for (int player = 0; player < game->players; player++)
        asteroids_step_ship(game, player, &pads[player], cues);
    for (int player = 0; player < game->players; player++)
        collide_player(game, player, cues);
    collide_saucer(game, cues);
    /* A shot still in flight can earn a ship after the last one is lost. */
    game->ending_ticks = game->lives == 0 ? game->ending_ticks + 1 : 0;
    if (game->lives > 0)
        step_wave(game, cues);
    step_clock(game, cues);
}

static void asteroids_status(const void *state, Status *status) {
    const Asteroids *game = state;
    bool attack = game->mode == MODE_SCORE_ATTACK;
    int32_t grounded = asteroids_ships_in(game, SHIP_WAITING) + asteroids_ships_in(game, SHIP_OUT);
    int32_t seconds = (ATTACK_TICKS - game->play_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    status->over = game->ending_ticks >= ENDING_TICKS;
    status->ready =
        game->ending_ticks == 0 && (asteroids_wave_is_due(game) || grounded == game->players);
    status->score[0] = game->score;
    status->ranked[0] = true;
    status->gauges[0] = attack ? (Stat){"Seconds", seconds, STAT_NUMBER}
                               : (Stat){"Ships", game->lives, STAT_NUMBER};
    status->gauges[1] = (Stat){"Wave", game->wave, STAT_NUMBER};
    status->result = attack ? "Time is up" : "Game over";
    status->stats[0] = (Stat){"Wave reached", game->wave, STAT_NUMBER};
    status->stats[1] = (Stat){"Rocks broken", game->rocks_broken, STAT_NUMBER};
    status->stats[2] = (Stat){
        "Accuracy", int_scale(game->shots_hit, 100, int_max(game->shots_fired, 1)), STAT_PERCENT};
}

const Game asteroids_game = {
    .id = "asteroids",
    .title = "Rubble",
    .goal = "Shoot the rocks to dust before one finds you.",
    .ink = INK_WHITE,
    .field = {FIELD_WIDTH, FIELD_HEIGHT},
    .modes = {[MODE_CLASSIC] = {.name = "classic",
                                .title = "Classic",
                                .about = "Wave after wave, until the last ship is lost.",
                                .max_players = 2,
                                .team = true},
              [MODE_SCORE_ATTACK] = {.name = "score-attack",
                                     .title = "Score attack",
                                     .about = "Three minutes. Each lost ship costs 1,000.",
                                     .max_players = 2,
                                     .team = true}},
    .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Turn"},
                 {BUTTON_UP, "Thrust"},
                 {BUTTON_FIRE, "Shoot"},
                 {BUTTON_ALT | BUTTON_DOWN, "Hyperspace"}},
    .held_keys = {.shift = BUTTON_LEFT,
                  .ctrl = BUTTON_RIGHT,
                  .solo_shift = BUTTON_UP,
                  .solo_ctrl = BUTTON_FIRE},
    .state_size = sizeof(Asteroids),
    .decorations = {DECORATION(Asteroids, effects),
                    DECORATION_OF_EACH(Asteroids, ships[0].shots, trail),
                    DECORATION_OF_EACH(Asteroids, ships[1].shots, trail),
                    DECORATION_OF_EACH(Asteroids, saucer.shots, trail)},
    .start = asteroids_start,
    .step = asteroids_step,
    .draw = asteroids_draw,
    .status = asteroids_status,
    .autoplay = asteroids_autoplay,
};
