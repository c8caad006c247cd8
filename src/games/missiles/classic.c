#include "games/missiles/classic.h"

enum {
    SIREN_TICKS = 130,
    DEFEAT_TICKS = 90,
    HURRY_FACTOR = 4,
    MAX_MULTIPLIER = 6,
    SPARE_CITY_SCORE = 10000,
    SPARE_NOTICE_TICKS = 120,
    TALLY_OPENING_TICKS = 30,
    TALLY_MISSILE_TICKS = 4,
    TALLY_CITY_TICKS = 16,
    TALLY_REBUILD_TICKS = 45,
    TALLY_CLOSING_TICKS = 80,
};
static const int32_t FIRST_WAVE[DIFFICULTY_COUNT] = {1, 1, 4};

int32_t missiles_multiplier(const Missiles *game) {
    return int_min((game->wave + 1) / 2, MAX_MULTIPLIER);
}

int32_t missiles_score(Missiles *game, int32_t points, Cues *cues) {
    int32_t product = points * missiles_multiplier(game);
    if (score_earn(&game->score, product, SPARE_CITY_SCORE) > 0 &&
        game->difficulty != DIFFICULTY_HARD) {
        game->spare_cities++;
        game->spare_notice_ticks = SPARE_NOTICE_TICKS;
        cues_add(cues, &STOCK.extra_life);
    }
    return product;
}

static void open_wave(Missiles *game, int32_t wave) {
    game->wave = wave;
    game->tally = (Tally){0};
    for (int32_t base = 0; base < SITES; base += SITES_PER_BASE)
        game->sites[base] = (Site){.standing = true, .missiles = BASE_MISSILES};
    missiles_plan_wave(game);
    missiles_enter(game, PHASE_READY, SIREN_TICKS);
}

void missiles_start_classic(Missiles *game) {
    open_wave(game, FIRST_WAVE[game->difficulty]);
}

static void sound_fliers(const Missiles *game, Cues *cues) {
    if (game->flier.kind != FLIER_NONE)
        cues_add_at(cues, &MISSILES_SOUNDS.engines, game->flier.at.x,
                    game->flier.kind == FLIER_BOMBER ? 0 : 7);
    for (const Threat *threat = game->threats; threat < game->threats + CLASSIC_THREATS; threat++) {
        if (threat->kind == THREAT_SMART_BOMB) {
            cues_add_at(cues, &MISSILES_SOUNDS.smart_bomb, threat->flight.at.x, 0);
            return;
        }
    }
}

static bool wave_is_over(const Missiles *game) {
    return game->warheads_left + game->smart_bombs_left + missiles_threat_count(game) == 0 &&
           game->interceptor_count + game->blast_count == 0 && game->flier.kind == FLIER_NONE;
}

static void step_battle(Missiles *game, const Pad pads[SEATS], Cues *cues) {
    for (int player = 0; player < game->seats; player++)
        missiles_launch(game, player, &pads[player], cues);
    bool helpless = missiles_in_stock(game) + game->interceptor_count == 0;
    for (int i = 0; i < (helpless ? HURRY_FACTOR : 1); i++) {
        missiles_step_defence(game, cues);
        missiles_step_attack(game, cues);
    }
    sound_fliers(game, cues);
    if (wave_is_over(game)) {
        missiles_enter(game, PHASE_TALLY, TALLY_OPENING_TICKS);
        if (missiles_city_count(game) > 0)
            cues_add(cues, &MISSILES_SOUNDS.wave_clear);
    }
}

static void rebuild_a_city(Missiles *game, Cues *cues) {
    int32_t site = random_range(&game->rng, 0, SITES - 1);
    while (site_is_base(site) || game->sites[site].standing)
        site = (site + 1) % SITES;
    game->sites[site] = (Site){.standing = true, .flash_ticks = TALLY_REBUILD_TICKS};
    game->spare_cities--;
    game->tally.rebuilt++;
    cues_add_at(cues, &MISSILES_SOUNDS.rebuilt, site_place(game, site).x, 0);
}

/* Counts one thing and returns the ticks until the next, or 0 if nothing is left to count. */
static int32_t count_one(Missiles *game, Cues *cues) {
    Tally *tally = &game->tally;
    for (int32_t base = 0; base < SITES; base += SITES_PER_BASE) {
        if (game->sites[base].missiles > 0) {
            game->sites[base].missiles--;
            missiles_score(game, MISSILE_POINTS, cues);
            cues_add_at(cues, &MISSILES_SOUNDS.tally, site_place(game, base).x,
                        tally->missiles++ / 3);
            return TALLY_MISSILE_TICKS;
        }
    }
    int32_t cities = missiles_city_count(game);
    if (tally->cities + tally->rebuilt < cities) {
        missiles_score(game, CITY_POINTS, cues);
        cues_add_at(cues, &MISSILES_SOUNDS.tally_city, CUE_CENTRED, 2 * tally->cities++);
        return TALLY_CITY_TICKS;
    }
    if (game->spare_cities > 0 && cities < CITIES) {
        rebuild_a_city(game, cues);
        return TALLY_REBUILD_TICKS;
    }
    return 0;
}

static void step_tally(Missiles *game, Cues *cues) {
    game->wait_ticks = count_one(game, cues);
    if (game->wait_ticks > 0)
        return;
    if (missiles_city_count(game) == 0)
        missiles_enter(game, PHASE_DEFEAT, DEFEAT_TICKS);
    else
        missiles_enter(game, PHASE_RESPITE, TALLY_CLOSING_TICKS);
    if (game->phase == PHASE_RESPITE)
        game->feats[FEAT_WAVES_HELD] = game->wave;
}

void missiles_step_classic(Missiles *game, const Pad pads[SEATS], Cues *cues) {
    game->spare_notice_ticks = int_max(game->spare_notice_ticks - 1, 0);
    if (game->wait_ticks > 0 && --game->wait_ticks > 0)
        return;
    if (game->phase == PHASE_READY)
        missiles_enter(game, PHASE_ATTACK, 0);
    else if (game->phase == PHASE_ATTACK)
        step_battle(game, pads, cues);
    else if (game->phase == PHASE_TALLY)
        step_tally(game, cues);
    else if (game->phase == PHASE_RESPITE)
        open_wave(game, game->wave + 1);
}
