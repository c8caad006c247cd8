/* One step of any mode: everything moves, then collides, and then the mode moves on. */
#include "games/asteroids/voyage.h"

enum {
    ATTACK_TICKS = 180 * TICKS_PER_SECOND,
    WARNING_TICKS = 10 * TICKS_PER_SECOND,
    LAST_MINUTE_TICKS = 60 * TICKS_PER_SECOND,
    LIVES_FOR_EACH_FRIEND = 2,
    ROOM_FOR_EACH_FRIEND = FIXED_ONE / 7,
    DASH_RADIUS = FIXED(16),
    DASH_STOP_TICKS = 3,
    INTENSITY_FOR_A_PHASE = 20,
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
    if (setup->mode == MODE_VOYAGE)
        game->field.y -= DASHBOARD_HEIGHT;
    game->seats = setup->seats;
    if (game->mode == MODE_VOYAGE) /* More pilots get more room, and see it from further off. */
        game->field = vec_scale(game->field, FIXED_ONE + ROOM_FOR_EACH_FRIEND * (game->seats - 1));
    game->lives = LIVES_FOR_EACH_FRIEND * (game->seats - 1);
    game->party = setup->party_round > 0;
    for (int seat = 0; seat < game->seats; seat++)
        asteroids_dock_ship(game, seat, SHIP_FLYING);
    if (game->party)
        asteroids_start_party(game);
    else if (game->mode == MODE_VOYAGE)
        asteroids_start_voyage(game, setup->checkpoint);
    else
        asteroids_start_classic(game);
}

int32_t asteroids_ticks_left(const Asteroids *game) {
    return game->mode == MODE_SCORE_ATTACK ? ATTACK_TICKS - game->play_ticks : INT32_MAX;
}

bool asteroids_strike(Asteroids *game, const Blow *blow, Cues *cues) {
    return asteroids_strike_rock(game, blow, cues) || asteroids_strike_saucer(game, blow, cues) ||
           asteroids_strike_enemy(game, blow, cues);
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

static void collide_shots(Asteroids *game, int32_t seat, Cues *cues) {
    Shot *shots = game->ships[seat].shots;
    for (Shot *shot = shots; shot < shots + MAX_SHIP_SHOTS; shot++) {
        if (shot->ticks_left == 0 || shot->rest_ticks > 0)
            continue;
        Blow blow = asteroids_shot_blow(shot, seat);
        if (asteroids_strike(game, &blow, cues))
            asteroids_spend_shot(game, seat, shot, true);
        else if (asteroids_strike_guardian(game, &blow, cues) ||
                 asteroids_shove_rival(game, &blow, cues))
            asteroids_spend_shot(game, seat, shot, false);
    }
}

static void collide_ship(Asteroids *game, int32_t seat, Cues *cues) {
    Ship *ship = &game->ships[seat];
    Blow ram = {ship->body, seat, HEAVY_DAMAGE};
    if (ship->phase != SHIP_FLYING)
        return;
    if (ship->dash_ticks > 0) {
        ram.body.radius = DASH_RADIUS;
        if (asteroids_strike(game, &ram, cues))
            hit_stop_start(&game->stop, DASH_STOP_TICKS);
    } else if (ship->shield_ticks == 0 && (asteroids_strike(game, &ram, cues) ||
                                           hit_by(game, ship, game->saucer.shots, SAUCER_SHOTS) ||
                                           hit_by(game, ship, game->bullets, MAX_BULLETS))) {
        asteroids_hurt_ship(game, seat, cues);
    }
}

static void collide_saucer(Asteroids *game, Cues *cues) {
    Saucer *saucer = &game->saucer;
    for (Shot *shot = saucer->shots; shot < saucer->shots + SAUCER_SHOTS; shot++)
        if (shot->ticks_left > 0 &&
            asteroids_strike_rock(game, &(Blow){shot->body, NOBODY, 1}, cues))
            shot->ticks_left = 0;
    bool in_sight = saucer->body.at.x >= 0 && saucer->body.at.x < game->field.x;
    if (saucer->kind != SAUCER_NONE && in_sight &&
        asteroids_strike_rock(game, &(Blow){saucer->body, NOBODY, 1}, cues))
        asteroids_lose_saucer(game, cues);
}

static void step_clock(Asteroids *game, Cues *cues) {
    game->play_ticks++;
    int32_t left = asteroids_ticks_left(game);
    if (left <= WARNING_TICKS && left % TICKS_PER_SECOND == 0)
        cues_add(cues, left > 0 ? &STOCK.warning : &STOCK.alarm);
}

static void play_music(const Asteroids *game, Cues *cues) {
    const Boss *boss = &game->guardian.boss;
    if (game->ending_ticks > 0 || boss->stage == BOSS_DYING ||
        (game->voyage.leg == LEG_BOSS && game->guardian.wreck_ticks > 0))
        return;
    int32_t perils = (game->saucer.kind != SAUCER_NONE) + (game->lives == 1) + boss_fights(boss);
    int32_t danger = INTENSITY_FOR_A_ROCK * asteroids_rock_count(game) +
                     INTENSITY_FOR_PERIL * perils +
                     INTENSITY_FOR_A_PHASE * boss->phase * boss_fights(boss);
    bool climax = game->party || game->voyage.leg == LEG_BOSS ||
                  asteroids_ticks_left(game) <= LAST_MINUTE_TICKS;
    cues_music(cues, climax ? &ASTEROIDS_DANGER_THEME : &ASTEROIDS_MAIN_THEME,
               game->party ? round_intensity(&game->round) : int_min(danger, INTENSITY_MAX));
}

static void step_opening(Asteroids *game, const Pad pads[SEATS], Cues *cues) {
    if (game->ready_ticks-- == game->opening_ticks)
        cues_add(cues, &ASTEROIDS_SOUNDS.wave_start);
    for (int seat = 0; seat < game->seats; seat++)
        if (game->mode == MODE_VOYAGE)
            asteroids_turn_voyager(&game->ships[seat], &pads[seat]);
        else
            asteroids_turn_ship(&game->ships[seat], &pads[seat]);
}

static void move_and_collide(Asteroids *game, const Pad pads[SEATS], Cues *cues) {
    asteroids_move_rocks(game);
    asteroids_step_saucer(game, cues);
    asteroids_step_enemies(game, cues);
    for (int seat = 0; seat < game->seats; seat++) {
        asteroids_step_ship(game, seat, &pads[seat], cues);
        asteroids_guide_shots(game, seat);
        asteroids_show_trail(game, seat);
    }
    asteroids_step_chains(game);
    for (int seat = 0; seat < game->seats; seat++) {
        collide_shots(game, seat, cues);
        collide_ship(game, seat, cues);
    }
    collide_saucer(game, cues);
    asteroids_step_blasts(game, cues);
    asteroids_step_gifts(game, cues);
}

static void step_play(Asteroids *game, const Pad pads[SEATS], Cues *cues) {
    move_and_collide(game, pads, cues);
    /* A shot still in flight can earn a ship after the last one is lost. */
    game->ending_ticks = game->lives == 0 ? game->ending_ticks + 1 : 0;
    if (game->party)
        asteroids_step_party(game, cues);
    else if (game->lives > 0 && game->mode == MODE_VOYAGE)
        asteroids_step_voyage(game, cues);
    else if (game->lives > 0)
        asteroids_step_classic(game, cues);
    step_clock(game, cues);
}

void asteroids_step(void *state, const Pad given[SEATS], Cues *cues) {
    Asteroids *game = state;
    Pad pads[SEATS];
    play_music(game, cues);
    if (hit_stop_holds(&game->stop, given, pads))
        return;
    effects_step(&game->effects);
    if (game->voyage.leg >= LEG_REFIT)
        asteroids_step_interlude(game, pads, cues);
    else if (game->ready_ticks > 0)
        step_opening(game, pads, cues);
    else if (asteroids_ticks_left(game) == 0)
        game->ending_ticks++;
    else if (!game->party || round_step(&game->round, cues))
        step_play(game, pads, cues);
}
