/* The course of the night: a wave, its report, the shop, and at last the sunrise. */
#include "games/missiles/stand.h"

enum {
    OPENING_TICKS = 170,
    REPORT_TICKS = REPORT_DELAY_TICKS + 110,
    DEFEAT_TICKS = 200,
    PARTY_WAVE = 14, /* Sets the party round's speed. */
};

void missiles_earn(Missiles *game, int32_t seat, int32_t points) {
    score_add(game->party ? &game->party_scores[seat] : &game->score, points);
    game->stand.funds = int_min(game->stand.funds + points, SCORE_MAX);
}

int32_t missiles_crowd_percent(const Missiles *game) {
    static const int32_t PERCENT[DIFFICULTY_COUNT] = {100, 100, 130};
    return game->party ? 100 : PERCENT[game->difficulty] * (100 + 35 * (game->seats - 1)) / 100;
}

static void open_wave(Missiles *game, int32_t wave) {
    Stand *stand = &game->stand;
    game->wave = wave;
    stand->run = (WaveRun){0};
    stand->flagship = (Flagship){0};
    stand->city_hits = stand->wave_chain = stand->owed_percent = 0;
    stand->launched_before = game->launched;
    stand->shot_down_before = game->feats[FEAT_SHOT_DOWN];
    for (int32_t seat = 0; seat < game->seats; seat++)
        stand->gunners[seat] =
            (Gunner){missiles_magazine(game), .charge = stand->gunners[seat].charge};
    missiles_save_checkpoint(game);
    missiles_enter(game, PHASE_READY, OPENING_TICKS);
}

void missiles_start_stand(Missiles *game, const Setup *setup) {
    game->wave = game->party ? PARTY_WAVE : 1;
    for (int32_t seat = 0; seat < game->seats && !game->party; seat++)
        game->stand.gunners[seat].charge = SUNBURST_CHARGE;
    if (setup->checkpoint)
        missiles_load_checkpoint(game, setup->checkpoint);
    open_wave(game, game->wave);
    if (game->party) {
        round_start(&game->round, ROUND_SECONDS, game->seats);
        missiles_enter(game, PHASE_ATTACK, 0);
    }
}

static void close_wave(Missiles *game, Cues *cues) {
    Stand *stand = &game->stand;
    int32_t kills = game->feats[FEAT_SHOT_DOWN] - stand->shot_down_before;
    stand->clean_waves = stand->city_hits ? 0 : stand->clean_waves + 1;
    feat_raise(game, FEAT_CLEAN_WAVES, stand->clean_waves);
    feat_raise(game, FEAT_WAVES_HELD, game->wave);
    feat_raise(game, FEAT_THRIFT, kills / int_max(game->launched - stand->launched_before, 1));
    missiles_earn(game, 0, missiles_wave_bonus(game));
    for (int32_t base = 0; base < SITES; base += SITES_PER_BASE)
        game->sites[base] = (Site){.standing = true};
    missiles_enter(game, PHASE_TALLY, REPORT_TICKS);
    if (!missiles_has_flagship(game))
        cues_add(cues, &MISSILES_SOUNDS.wave_clear);
}

int32_t missiles_wave_bonus(const Missiles *game) {
    return missiles_city_count(game) * STAND_CITY_POINTS +
           (game->stand.city_hits ? 0 : CLEAN_WAVE_POINTS);
}

static void sound_threats(const Missiles *game, Cues *cues) {
    uint32_t heard = 0;
    for (const Threat *threat = game->threats; threat < game->threats + MAX_THREATS; threat++) {
        bool smart = threat->kind == THREAT_SMART_BOMB;
        if ((smart || threat->kind == THREAT_BOMBER) && !(heard >> smart & 1)) {
            heard |= 1U << smart;
            cues_add_at(cues, smart ? &MISSILES_SOUNDS.smart_bomb : &MISSILES_SOUNDS.engines,
                        threat->flight.at.x, 0);
        }
    }
}

static void step_battle(Missiles *game, const Pad pads[SEATS], Cues *cues) {
    missiles_step_guns(game, pads, cues);
    missiles_step_threats(game, cues);
    missiles_step_flagship(game, cues);
    missiles_step_raids(game, cues);
    sound_threats(game, cues);
}

static void judge_battle(Missiles *game, Cues *cues) {
    const Boss *boss = &game->stand.flagship.boss;
    bool boss_is_due = missiles_has_flagship(game) && boss->percent == 0;
    if (missiles_city_count(game) == 0) {
        missiles_enter(game, PHASE_DEFEAT, DEFEAT_TICKS);
    } else if (wave_is_spent(&game->stand.run, &wave_of(game)->plan) &&
               boss->stage == BOSS_ABSENT && missiles_threat_count(game) == 0) {
        if (boss_is_due)
            missiles_start_flagship(game);
        else
            close_wave(game, cues);
    }
}

static void leave_report(Missiles *game) {
    game->interceptor_count = game->blast_count = 0;
    if (game->wave < NIGHT_WAVES) {
        missiles_open_shop(game);
        missiles_enter(game, PHASE_RESPITE, 0);
        return;
    }
    game->feats[FEAT_CITIES_AT_DAWN] = missiles_city_count(game);
    missiles_earn(game, 0, missiles_city_count(game) * DAWN_CITY_POINTS);
    missiles_enter(game, PHASE_SUNRISE, 1);
}

Ending missiles_ending(const Missiles *game) {
    int32_t cities = missiles_city_count(game);
    return (Ending){.headline = "SUNRISE",
                    .lines = {"The last of the mothership sinks into the bay.",
                              cities == CITIES
                                  ? "In all six cities, people climb out into the light."
                                  : "People climb out into the light, and start to rebuild.",
                              "The sirens are still. Go and get some sleep."},
                    .tally = {{"Cities standing", cities},
                              {"Their bonus", cities * DAWN_CITY_POINTS},
                              {"Longest chain", game->feats[FEAT_CHAIN]},
                              {"Score", (int32_t)game->score}},
                    .ink = RGB(0xffd070)};
}

void missiles_step_stand(Missiles *game, const Pad pads[SEATS], Cues *cues) {
    if (game->party) {
        if (round_step(&game->round, cues))
            step_battle(game, pads, cues);
        return;
    }
    if (game->phase == PHASE_SUNRISE) {
        game->wait_ticks =
            !ending_step(missiles_ending(game), &game->stand.sunrise_ticks, pads, cues);
        return;
    }
    game->wait_ticks -= game->wait_ticks > 0;
    if (game->phase == PHASE_ATTACK) {
        step_battle(game, pads, cues);
        judge_battle(game, cues);
    } else if (game->phase == PHASE_RESPITE) {
        if (missiles_step_shop(game, pads, cues))
            open_wave(game, game->wave + 1);
    } else if (game->phase == PHASE_READY) {
        if (game->wait_ticks == 0)
            missiles_enter(game, PHASE_ATTACK, 0);
    } else { /* The last fireballs burn out. */
        missiles_step_guns(game, pads, cues);
        if (game->phase == PHASE_DEFEAT)
            missiles_step_threats(game, cues);
        else if (game->wait_ticks == 0)
            leave_report(game);
    }
}
