/* The course of the night: waves, districts, lives and the ending; and the party round. */
#include "games/invaders/siege.h"

#include "engine/base/memory.h"

enum {
    CLEARED_TICKS = 100,
    LOST_TICKS = 120,
    LIT_BLOCK_POINTS = 50, /* Times the district's number. */
    SPARE_CANNON_POINTS = 5000,
    EXTRA_LIFE_SCORE = 75000,
};

static void enter(Siege *game, SiegePhase phase) {
    game->phase = phase;
    game->phase_ticks = 0;
}

static void begin_wave(Siege *game) {
    if (game->wave % DISTRICT_WAVES == 0) {
        game->city = (City){0};
        game->city_hits = 0;
        siege_checkpoint_save(game);
    }
    if (game->wave % DISTRICT_WAVES == 0 || siege_has_boss(game))
        invaders_shields_start(game->shields);
    bool helped = game->difficulty == DIFFICULTY_EASY && !game->party;
    for (Gun *gun = game->guns; gun < game->guns + game->seats; gun++)
        gun->guarded |=
            helped || game->wave % DISTRICT_WAVES < SANDBAG_WAVES * gun->refits[REFIT_SANDBAGS];
    game->formation = 0;
    game->ship_ticks = 0;
    enter(game, SIEGE_READY);
}

void siege_start(Siege *game, const Setup *setup) {
    random_seed(&game->rng, setup->seed);
    game->difficulty = setup->difficulty;
    game->seats = setup->seats;
    game->model = setup->choices[INVADERS_OPTION_CANNON];
    game->party = setup->party_round != 0;
    game->lives = 5 - (int32_t)setup->difficulty + 2 * (game->seats - 1);
    if (setup->checkpoint && !game->party)
        siege_checkpoint_load(game, setup->checkpoint);
    for (int32_t seat = 0; seat < game->seats; seat++) {
        game->guns[seat].x = SIEGE_WIDTH / (game->seats + 1) * (seat + 1);
        game->guns[seat].alive = seat < game->lives;
    }
    if (game->party)
        game->wave = DISTRICT_WAVES * random_range(&game->rng, 0, 2);
    begin_wave(game);
    if (game->party) {
        round_start(&game->round, ROUND_SECONDS, game->seats);
        enter(game, SIEGE_FIGHTING);
    }
}

void siege_score(Siege *game, int32_t seat, int32_t points, Cues *cues) {
    if (game->party) {
        score_add(&game->party_scores[seat], points);
    } else if (score_earn(&game->score, points, EXTRA_LIFE_SCORE * (uint32_t)game->seats) &&
               game->lives > 0 && game->lives < SIEGE_MOST_LIVES) {
        game->lives++;
        effects_word(&game->effects, vec(game->guns[seat].x, GUN_Y - FIXED(50)), "EXTRA CANNON",
                     FIXED(13), INK_GREEN);
        cues_add(cues, &STOCK.extra_life);
    }
}

void siege_strike_city(Siege *game, Fixed x, Cues *cues) {
    game->city_hits++;
    invaders_city_strike(&game->city, SIEGE_CITY, x, &game->effects, cues);
}

void siege_repair(Siege *game) {
    int32_t *worst = game->city.damage;
    for (int32_t i = 0; i < CITY_MAX_BLOCKS; i++)
        if (game->city.damage[i] > *worst)
            worst = &game->city.damage[i];
    *worst = BLOCK_LIT;
}

static int32_t lit_blocks(const Siege *game) {
    return invaders_city_lit(&game->city, SIEGE_CITY);
}

static void clear_wave(Siege *game, Cues *cues) {
    game->bonus = lit_blocks(game) * LIT_BLOCK_POINTS * (siege_district(game) + 1);
    siege_score(game, 0, game->bonus, cues);
    if (siege_has_boss(game)) {
        game->feats[FEAT_DISTRICTS] = siege_district(game) + 1;
        game->feats[FEAT_UNTOUCHED_DISTRICTS] += game->city_hits == 0;
    }
    siege_hazards_clear(game);
    cues_add(cues, &INVADERS_SOUNDS.wave_clear);
    enter(game, SIEGE_CLEARED);
}

static void leave_wave(Siege *game, Cues *cues) {
    if (game->wave == SIEGE_WAVES - 1) {
        score_add(&game->score, SPARE_CANNON_POINTS * game->lives);
        game->won = true;
        enter(game, SIEGE_DAWN);
    } else if (siege_has_boss(game)) {
        siege_refit_open(game);
        enter(game, SIEGE_REFIT);
        cues_add(cues, &STOCK.checkpoint);
    } else {
        siege_repair(game);
        game->wave++;
        begin_wave(game);
    }
}

/* More guns meet more formations. A party draws on the district's waves without end. */
static void reinforce(Siege *game, Cues *cues) {
    int32_t wave = game->wave + (game->party ? game->formation / 2 % (DISTRICT_WAVES - 1) : 0);
    if (siege_has_boss(game) && game->formation == 0)
        siege_monarch_start(game);
    else if (game->party || (!siege_has_boss(game) && game->formation < 2 + game->seats / 2))
        siege_muster(game, &SIEGE_WAVE_PLANS[wave].formations[game->formation % 2]);
    else
        clear_wave(game, cues);
    game->formation++;
}

static void fight(Siege *game, const Pad pads[SEATS], Cues *cues) {
    siege_guns_step(game, pads, true, cues);
    siege_shots_step(game, cues);
    siege_swarm_step(game, cues);
    siege_monarch_step(game, cues);
    siege_hazards_step(game, cues);
    if (!game->party && (game->lives == 0 || lit_blocks(game) == 0))
        enter(game, SIEGE_LOST);
    else if (game->swarm.living == 0 && game->monarch.boss.stage == BOSS_ABSENT)
        reinforce(game, cues);
}

static void play_music(const Siege *game, Cues *cues) {
    int32_t intensity = 12 * siege_district(game) + 12 * (game->wave % DISTRICT_WAVES) +
                        20 * game->formation + fixed_floor(game->swarm.descent) / 3;
    if (game->party)
        cues_music(cues, &INVADERS_DANGER_THEME, round_intensity(&game->round));
    else if (game->monarch.boss.stage != BOSS_ABSENT)
        cues_music(cues, &INVADERS_DANGER_THEME, 40 + 20 * game->monarch.boss.phase);
    else if (game->phase != SIEGE_LOST)
        cues_music(cues, &INVADERS_MAIN_THEME,
                   game->phase == SIEGE_REFIT ? 0 : int_min(intensity, INTENSITY_MAX));
}

static void pause_step(Siege *game, const Pad pads[SEATS], Cues *cues) {
    siege_guns_step(game, pads, false, cues);
    siege_shots_step(game, cues);
    siege_hazards_step(game, cues);
    if (game->phase == SIEGE_READY && game->phase_ticks == 1)
        cues_add(cues, &INVADERS_SOUNDS.wave_start);
    /* A boss brings a banner of its own. */
    if (game->phase == SIEGE_READY &&
        game->phase_ticks >= (siege_has_boss(game) ? READY_TICKS : SIEGE_READY_TICKS))
        enter(game, SIEGE_FIGHTING);
    else if (game->phase == SIEGE_CLEARED &&
             game->phase_ticks >= CLEARED_TICKS + siege_afterglow_ticks(game))
        leave_wave(game, cues);
}

void siege_step(Siege *game, const Pad given[SEATS], Cues *cues) {
    Pad pads[SEATS];
    play_music(game, cues);
    if (game->phase == SIEGE_DAWN) {
        if (ending_step(siege_ending(game), &game->phase_ticks, given, cues))
            game->phase = SIEGE_OVER;
        return;
    }
    if (hit_stop_holds(&game->stop, given, pads))
        return;
    game->phase_ticks++;
    effects_step(&game->effects);
    for (Foe *foe = game->swarm.foes; foe < game->swarm.foes + SIEGE_MAX_FOES; foe++)
        foe->glint_ticks -= foe->glint_ticks > 0;
    invaders_city_smoulder(&game->city, SIEGE_CITY, game->ticks++, &game->effects);
    if (game->party && !round_step(&game->round, cues))
        return;
    if (game->phase == SIEGE_FIGHTING) {
        fight(game, pads, cues);
    } else if (game->phase == SIEGE_LOST) {
        if (game->phase_ticks >= LOST_TICKS)
            game->phase = SIEGE_OVER;
    } else if (game->phase != SIEGE_REFIT) {
        pause_step(game, pads, cues);
    } else if (siege_refit_step(game, pads, cues)) {
        game->wave++;
        begin_wave(game);
    }
}

Ending siege_ending(const Siege *game) {
    return (Ending){
        .headline = "DAWN",
        .lines = {"The Moon Mother falls, and her swarm scatters.", "One by one the shutters open.",
                  "The city has never been so glad of a morning."},
        .tally = {{"Creatures shot", game->feats[FEAT_KILLS], STAT_NUMBER},
                  {"Longest chain", game->feats[FEAT_CHAIN], STAT_NUMBER},
                  {"Bonus for cannons", SPARE_CANNON_POINTS * game->lives, STAT_NUMBER}},
        .ink = AMBER_INK};
}

void siege_status(const Siege *game, Status *status) {
    if (game->party) {
        round_status(&game->round, game->party_scores, status);
        return;
    }
    status->over = game->phase == SIEGE_OVER;
    status->ready = game->phase == SIEGE_READY || game->phase == SIEGE_REFIT;
    status->hints = game->phase == SIEGE_REFIT ? OFFERS_HINTS : NULL;
    status->unneeded = game->guns[0].flare == FLARE_FULL ? 0 : BUTTON_ALT | BUTTON_UP;
    status->won = game->won;
    status->score[0] = game->score;
    status->ranked[0] = true;
    status->gauges[0] = (Stat){"Lives", game->lives, STAT_NUMBER};
    status->gauges[1] = (Stat){"Wave", game->wave + 1, STAT_NUMBER};
    status->result = game->won     ? "The city sees the dawn"
                     : game->lives ? "The last light is out"
                                   : "The last cannon is lost";
    status->stats[0] = (Stat){"Wave reached", game->wave + 1, STAT_NUMBER};
    status->stats[1] = (Stat){"Creatures shot", game->feats[FEAT_KILLS], STAT_NUMBER};
    status->stats[2] = (Stat){"Longest chain", game->feats[FEAT_CHAIN], STAT_NUMBER};
    status->checkpoint = siege_district(game) > 0 ? &game->checkpoint : NULL;
    memcpy(status->feats, game->feats, sizeof game->feats);
}
