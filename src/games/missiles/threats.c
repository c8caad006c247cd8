/* What each of the stand's enemies does, and what becomes of it. */
#include "games/missiles/stand.h"

enum {
    SPLIT_COUNT = 3,
    BOMB_GAP_TICKS = 110,
    PHANTOM_CYCLE_TICKS = 160,
    PHANTOM_SOLID_TICKS = 90,
    PHANTOM_LOWEST_Y = FIXED(480), /* Below this, it cannot fade. */
    IMPACT_RADIUS = FIXED(46),
    IMPACT_TICKS = 90,
    RELIEF_POINTS = 1000,
};

const Breed MISSILES_BREEDS[THREAT_KINDS] = {
    [THREAT_WARHEAD] = {25, 1, FIXED(8), 100, RGB(0xff5068)},
    [THREAT_SPLITTER] = {75, 1, FIXED(12), 90, RGB(0xe070ff)},
    [THREAT_BOMBER] = {150, 1, FIXED(26), 150, RGB(0xb8a8d8)},
    [THREAT_SMART_BOMB] = {125, 1, FIXED(10), 105, RGB(0xffd840)},
    [THREAT_IRONCLAD] = {100, 2, FIXED(14), 75, RGB(0xc0d0e8)},
    [THREAT_SKIMMER] = {75, 1, FIXED(12), 190, RGB(0xff7850)},
    [THREAT_PHANTOM] = {100, 1, FIXED(11), 85, RGB(0xd0c0ff)},
    [THREAT_METEOR] = {300, 3, FIXED(32), 48, RGB(0xd88858)},
    [THREAT_SHARD] = {25, 1, FIXED(10), 80, RGB(0xd88858)},
    [THREAT_LANCER] = {250, 2, FIXED(22), 150, RGB(0xff5068)},
    [THREAT_DART] = {100, 1, FIXED(10), 300, RGB(0xfff0f0)},
    [THREAT_TANKER] = {50, 1, FIXED(20), 75, RGB(0xffb030)},
    [THREAT_SUPPLY] = {0, 1, FIXED(22), 70, RGB(0x60e890)},
    [THREAT_STAR] = {40, 1, FIXED(11), 170, RGB(0xffe070)},
    [THREAT_RELIEF] = {0, 1, FIXED(18), 110, RGB(0xf0f8ff)},
};

bool missiles_is_exposed(const Threat *threat) {
    Vec at = threat->flight.at;
    if (threat->kind == THREAT_PHANTOM && at.y < PHANTOM_LOWEST_Y &&
        threat->ticks % PHANTOM_CYCLE_TICKS >= PHANTOM_SOLID_TICKS)
        return false;
    return threat->ticks >= 0 && at.y >= 0 && at.x >= 0 && at.x <= STAND_WIDTH;
}

void missiles_strike_site(Missiles *game, Vec at, int32_t index, bool crushing, Cues *cues) {
    missiles_ignite(game,
                    (Blast){at, BLAST_IMPACT, .widest = IMPACT_RADIUS, .ticks = IMPACT_TICKS});
    missiles_show_strike(game, at, game->party ? NO_SITE : index, cues);
    if (game->party || index == NO_SITE || !game->sites[index].standing)
        return;
    Site *site = &game->sites[index];
    if (site_is_base(index)) {
        *site = (Site){.out_ticks = BASE_OUT_TICKS};
    } else if (site->domed) {
        site->domed = false;
    } else {
        game->stand.city_hits++;
        site->standing = !site->burning && !crushing;
        site->burning = site->standing;
    }
    site->flash_ticks = STRUCK_TICKS;
}

static void shed(Missiles *game, const Threat *parent, ThreatKind kind, int32_t count) {
    Vec at = parent->flight.at;
    for (int32_t i = 0; i < count; i++) {
        Fixed x = parent->flight.to.x + (2 * i + 1 - count) * (site_pitch(game) / 2);
        Threat *piece = missiles_send(
            game, kind, at, vec(int_clamp(x, FIXED(20), game->field.x - FIXED(20)), GROUND_Y));
        if (piece && kind == THREAT_SHARD)
            piece->spent_blast = game->blasts_made;
    }
}

static void lose_relief(Missiles *game, Vec at, Cues *cues) {
    missiles_show_kill(game, at, MISSILES_BREEDS[THREAT_RELIEF].ink, true, cues);
    effects_explode(&game->effects, at, FIXED(30), INK_WHITE);
    effects_word(&game->effects, at, "RELIEF LOST", FIXED(18), INK_RED);
    cues_add(cues, &MISSILES_SOUNDS.relief_lost);
}

void missiles_hurt_threat(Missiles *game, Threat *threat, const Blast *blast, Cues *cues) {
    const Breed *breed = &MISSILES_BREEDS[threat->kind];
    Vec at = threat->flight.at;
    if (++threat->wounds < breed->health) {
        threat->spent_blast = game->blasts_made;
        threat->glint_ticks = glint_strike(threat->glint_ticks);
        if (threat->kind == THREAT_METEOR)
            shed(game, threat, THREAT_SHARD, 2);
        effects_burst(&game->effects,
                      (Burst){at, .speed = FIXED(5), .size = FIXED(4), .gravity = FIXED_ONE / 8,
                              .color = breed->ink, .count = 9});
        cues_add_at(cues, &MISSILES_SOUNDS.clang, at.x, 0);
        return;
    }
    if (threat->kind == THREAT_SUPPLY) {
        missiles_take_supply(game, blast->seat, at, cues);
    } else if (threat->kind == THREAT_RELIEF) {
        lose_relief(game, at, cues);
    } else {
        game->feats[FEAT_SHOT_DOWN]++;
        missiles_show_kill(game, at, breed->ink, breed->radius >= FIXED(20), cues);
        missiles_add_link(game, blast, threat, cues);
    }
    threat->kind = THREAT_NONE;
}

/* Returns the blast that touches it. Only a player's own shot can bring down the relief plane. */
static const Blast *blast_on(const Missiles *game, const Threat *threat) {
    if (!missiles_is_exposed(threat))
        return NULL;
    Fixed radius = MISSILES_BREEDS[threat->kind].radius;
    for (const Blast *blast = game->blasts; blast < game->blasts + game->blast_count; blast++)
        if ((blast->age > 0 || blast->kind == BLAST_IMPACT) &&
            blast->number > threat->spent_blast &&
            (threat->kind != THREAT_RELIEF || blast->kind == BLAST_FIRED) &&
            (blast->kind != BLAST_IMPACT || threat->kind != THREAT_METEOR) &&
            vec_within(vec_sub(threat->flight.at, blast->at),
                       (blast->kind == BLAST_IMPACT ? blast->widest : blast->radius) + radius))
            return blast;
    return NULL;
}

static void land_relief(Missiles *game, Vec at, Cues *cues) {
    game->feats[FEAT_RELIEFS]++;
    missiles_earn(game, 0, RELIEF_POINTS);
    if (!missiles_quench_city(game))
        missiles_raise_dome(game);
    effects_word(&game->effects, at, "RELIEF +1000", FIXED(18), INK_GREEN);
    cues_add(cues, &MISSILES_SOUNDS.relief);
}

/* It hangs over its city while it charges, and is spent by its one shot. */
static void charge_lance(Missiles *game, Threat *lancer, Cues *cues) {
    Vec at = lancer->flight.at, target = site_place(game, lancer->site);
    if (lancer->charge_ticks++ == 0)
        cues_add_at(cues, &MISSILES_SOUNDS.charge, at.x, 0);
    if (lancer->charge_ticks < LANCE_TICKS)
        return;
    lancer->kind = THREAT_NONE;
    missiles_show_bolt(game, at, target, true);
    effects_sparkle(&game->effects, at, FIXED(30), INK_RED);
    cues_add_at(cues, &MISSILES_SOUNDS.beam, at.x, 0);
    missiles_strike_site(game, target, lancer->site, false, cues);
}

static void arrive(Missiles *game, Threat *threat, Cues *cues) {
    ThreatKind kind = threat->kind;
    Flight *flight = &threat->flight;
    if (kind == THREAT_LANCER) {
        charge_lance(game, threat, cues);
        return;
    }
    if (kind == THREAT_SKIMMER && flight->at.y < MUZZLE_Y) {
        *flight = missiles_flight(flight->at, site_place(game, threat->site), flight->speed);
        return;
    }
    threat->kind = THREAT_NONE;
    if (kind == THREAT_RELIEF)
        land_relief(game, flight->at, cues);
    else if (!threat_is_harmful(kind))
        effects_sparkle(&game->effects, flight->at, FIXED(10), MISSILES_BREEDS[kind].ink);
    else if (kind != THREAT_BOMBER)
        missiles_strike_site(game, flight->at, threat->site, kind == THREAT_METEOR, cues);
}

static void step_threat(Missiles *game, Threat *threat, Cues *cues) {
    Flight *flight = &threat->flight;
    bool smart = threat->kind == THREAT_SMART_BOMB;
    threat->glint_ticks -= threat->glint_ticks > 0;
    if (++threat->ticks <= 0)
        return;
    if (smart && threat->ticks % 4 == 0)
        trail_add(&threat->trail, flight->at);
    bool arrived = !(smart && missiles_dodge(game, flight)) && missiles_fly(flight);
    const Blast *blast = blast_on(game, threat);
    if (blast && blast->kind == BLAST_IMPACT) { /* So one formation strikes one place once. */
        threat->kind = THREAT_NONE;
    } else if (blast) {
        missiles_hurt_threat(game, threat, blast, cues);
    } else if (arrived) {
        arrive(game, threat, cues);
    } else if (threat->split_y > 0 && flight->at.y >= threat->split_y) {
        shed(game, threat, THREAT_WARHEAD, SPLIT_COUNT);
        threat->kind = THREAT_NONE;
        effects_ring(&game->effects, flight->at, FIXED(36), MISSILES_BREEDS[THREAT_SPLITTER].ink);
        cues_add_at(cues, &MISSILES_SOUNDS.split, flight->at.x, 0);
    } else if (threat->kind == THREAT_BOMBER && threat->ticks % BOMB_GAP_TICKS == 0 &&
               missiles_is_exposed(threat)) {
        missiles_send_at_site(game, THREAT_WARHEAD, flight->at);
        cues_add_at(cues, &MISSILES_SOUNDS.split, flight->at.x, -5);
    }
}

void missiles_step_threats(Missiles *game, Cues *cues) {
    for (Threat *threat = game->threats; threat < game->threats + MAX_THREATS; threat++)
        if (threat->kind != THREAT_NONE)
            step_threat(game, threat, cues);
}
