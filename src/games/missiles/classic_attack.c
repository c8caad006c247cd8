/* The enemy's side in classic: salvos, warheads that split, fliers and smart bombs. */
#include "games/missiles/classic.h"

enum {
    SALVO = 4,
    NEXT_SALVO_Y = FIXED(190), /* Everything in the air has passed this height. */
    SPLIT_HIGHEST_Y = CLASSIC_HEIGHT / 100 * (100 - 72),
    SPLIT_LOWEST_Y = CLASSIC_HEIGHT / 100 * (100 - 58),
    SPLIT_ONE_IN = 4,
    MAX_SPLIT = 3,
    CITIES_PER_WAVE = 3,
    WARHEAD_RADIUS = FIXED(2),
    WARHEAD_POINTS = 25,

    FIRST_FLIER_WAVE = 2,
    FLIER_SPEED = FIXED(80) / TICKS_PER_SECOND,
    FLIER_HIGHEST_Y = FIXED(150),
    FLIER_LOWEST_Y = FIXED(290),
    FLIER_GAP_TICKS = 150,
    FLIER_DROP_TICKS = 130,
    FLIER_POINTS = 100,

    FIRST_SMART_WAVE = 6,
    SMART_BOMB_POINTS = 125,
};

/* The last entry of each table holds for all later waves. */
static const uint8_t WARHEADS[] = {12, 15, 18, 12, 16, 14, 17, 10, 13, 16,
                                   19, 12, 14, 16, 18, 14, 16, 18, 20};
static const uint8_t SMART_BOMBS[] = {1, 1, 2, 3, 4, 4, 5, 5, 6, 6, 7};
/* In thousandths of the field's width a second. */
static const uint8_t SPEEDS[] = {40,  60,  85,  115, 145, 170, 190, 210,
                                 215, 219, 223, 226, 229, 232, 234};
static const int32_t SPEED_PERCENT[DIFFICULTY_COUNT] = {70, 100, 100};

#define ENTRY(table, index) ((table)[int_min(index, COUNT_OF(table) - 1)])

void missiles_plan_wave(Missiles *game) {
    game->warheads_left = ENTRY(WARHEADS, game->wave - 1);
    game->smart_bombs_left =
        game->wave < FIRST_SMART_WAVE ? 0 : ENTRY(SMART_BOMBS, game->wave - FIRST_SMART_WAVE);
    game->cities_lost = 0;
    game->flier = (Flier){.wait_ticks = FLIER_GAP_TICKS};
}

Threat *missiles_add_threat(Missiles *game, ThreatKind kind, Vec from, int32_t site) {
    Fixed speed =
        int_scale(CLASSIC_WIDTH, ENTRY(SPEEDS, game->wave - 1) * SPEED_PERCENT[game->difficulty],
                  1000 * 100 * TICKS_PER_SECOND);
    for (Threat *threat = game->threats; threat < game->threats + CLASSIC_THREATS; threat++) {
        if (threat->kind == THREAT_NONE) {
            *threat = (Threat){kind, missiles_flight(from, site_place(game, site), speed), site};
            return threat;
        }
    }
    return NULL;
}

/* The limit on a wave's toll is kept by aiming, so that no hit is ever seen to do nothing. */
static bool may_aim_at(const Missiles *game, int32_t site) {
    uint32_t doomed = 1U << site;
    for (const Threat *threat = game->threats; threat < game->threats + CLASSIC_THREATS; threat++)
        if (threat->kind != THREAT_NONE)
            doomed |= 1U << threat->site;
    int32_t toll = game->cities_lost;
    for (int32_t city = 0; city < SITES; city++)
        toll += !site_is_base(city) && game->sites[city].standing && (doomed >> city & 1);
    return toll <= CITIES_PER_WAVE;
}

static int32_t pick_site(Missiles *game) {
    int32_t site = random_range(&game->rng, 0, SITES - 1);
    if (!game->sites[site].standing) /* Ruins draw less fire. */
        site = random_range(&game->rng, 0, SITES - 1);
    while (!site_is_base(site) && !may_aim_at(game, site))
        site = random_range(&game->rng, 0, SITES - 1);
    return site;
}

/* Spends one of the wave's warheads. Returns NULL if there is none, or no room for it. */
static Threat *release_warhead(Missiles *game, Vec from) {
    if (game->warheads_left == 0 || missiles_threat_count(game) == CLASSIC_THREATS)
        return NULL;
    game->warheads_left--;
    return missiles_add_threat(game, THREAT_WARHEAD, from, pick_site(game));
}

static void scatter_warheads(Missiles *game, Vec from, int32_t most, Cues *cues) {
    int32_t before = game->warheads_left;
    for (int32_t count = random_range(&game->rng, 1, most); count > 0; count--)
        release_warhead(game, from);
    if (game->warheads_left < before)
        cues_add_at(cues, &MISSILES_SOUNDS.split, from.x, 0);
}

static bool salvo_is_due(const Missiles *game) {
    for (const Threat *threat = game->threats; threat < game->threats + CLASSIC_THREATS; threat++)
        if (threat->kind != THREAT_NONE && threat->flight.at.y < NEXT_SALVO_Y)
            return false;
    return missiles_threat_count(game) <= CLASSIC_THREATS - SALVO;
}

static void fire_salvo(Missiles *game) {
    for (int i = 0; i < SALVO && game->warheads_left + game->smart_bombs_left > 0; i++) {
        Vec from = vec(random_range(&game->rng, FIXED(20), CLASSIC_WIDTH - FIXED(20)), 0);
        if (random_range(&game->rng, 1, game->warheads_left + game->smart_bombs_left) >
            game->warheads_left) {
            game->smart_bombs_left--;
            missiles_add_threat(game, THREAT_SMART_BOMB, from, pick_site(game));
            continue;
        }
        Threat *warhead = release_warhead(game, from);
        if (warhead && random_one_in(&game->rng, SPLIT_ONE_IN))
            warhead->split_y =
                random_range(&game->rng, SPLIT_HIGHEST_Y, SPLIT_LOWEST_Y - warhead->flight.speed);
    }
}

static bool inside_a_blast(const Missiles *game, Vec at, Fixed radius) {
    for (const Blast *blast = game->blasts; blast < game->blasts + game->blast_count; blast++)
        if (blast->kind != BLAST_IMPACT && blast->age > 0 &&
            vec_within(vec_sub(at, blast->at), blast->radius + radius))
            return true;
    return false;
}

static void shoot_down(Missiles *game, Vec at, int32_t points, Cues *cues) {
    int32_t scored = missiles_score(game, points, cues);
    bool large = points > WARHEAD_POINTS;
    if (large)
        effects_award(&game->effects, vec(at.x, at.y - FIXED(44)), scored, FIXED(15), INK_WHITE);
    missiles_show_kill(game, at, RGB(0xff5068), large, cues);
    missiles_ignite(game, missiles_classic_blast(game, at, BLAST_CHAINED));
    game->feats[FEAT_SHOT_DOWN]++;
}

static void strike(Missiles *game, int32_t target, Cues *cues) {
    Site *site = &game->sites[target];
    Vec at = site_place(game, target);
    missiles_ignite(game, missiles_classic_blast(game, at, BLAST_IMPACT));
    missiles_show_strike(game, at, target, cues);
    if (!site->standing)
        return;
    game->cities_lost += !site_is_base(target);
    *site = (Site){.flash_ticks = STRUCK_TICKS};
}

static void step_threat(Missiles *game, Threat *threat, Cues *cues) {
    Flight *flight = &threat->flight;
    bool smart = threat->kind == THREAT_SMART_BOMB;
    if (smart)
        trail_add(&threat->trail, flight->at);
    bool arrived = !(smart && missiles_dodge(game, flight)) && missiles_fly(flight);
    if (inside_a_blast(game, flight->at, smart ? SMART_BOMB_RADIUS : WARHEAD_RADIUS)) {
        threat->kind = THREAT_NONE;
        shoot_down(game, flight->at, smart ? SMART_BOMB_POINTS : WARHEAD_POINTS, cues);
    } else if (arrived) {
        threat->kind = THREAT_NONE;
        strike(game, threat->site, cues);
    } else if (threat->split_y > 0 && flight->at.y >= threat->split_y) {
        threat->split_y = 0;
        scatter_warheads(game, flight->at, MAX_SPLIT, cues);
    }
}

static void send_flier(Missiles *game) {
    Flier *flier = &game->flier;
    flier->kind = random_one_in(&game->rng, 2) ? FLIER_BOMBER : FLIER_SATELLITE;
    flier->speed = random_one_in(&game->rng, 2) ? FLIER_SPEED : -FLIER_SPEED;
    flier->at.x = flier->speed > 0 ? -FLIER_RADIUS : CLASSIC_WIDTH + FLIER_RADIUS;
    flier->at.y = random_range(&game->rng, FLIER_HIGHEST_Y, FLIER_LOWEST_Y);
    flier->wait_ticks = FLIER_DROP_TICKS / 2;
}

static void step_flier(Missiles *game, Cues *cues) {
    Flier *flier = &game->flier;
    flier->wait_ticks--;
    if (flier->kind == FLIER_NONE) {
        if (flier->wait_ticks <= 0 && game->wave >= FIRST_FLIER_WAVE && game->warheads_left > 0)
            send_flier(game);
        return;
    }
    flier->at.x += flier->speed;
    bool hit = inside_a_blast(game, flier->at, FLIER_RADIUS);
    if (hit)
        shoot_down(game, flier->at, FLIER_POINTS, cues);
    if (hit || flier->at.x < -2 * FLIER_RADIUS || flier->at.x > CLASSIC_WIDTH + 2 * FLIER_RADIUS) {
        *flier = (Flier){.wait_ticks = FLIER_GAP_TICKS};
        return;
    }
    if (flier->wait_ticks == 0) {
        flier->wait_ticks = FLIER_DROP_TICKS;
        scatter_warheads(game, flier->at, 2, cues);
    }
}

void missiles_step_attack(Missiles *game, Cues *cues) {
    for (Threat *threat = game->threats; threat < game->threats + CLASSIC_THREATS; threat++)
        if (threat->kind != THREAT_NONE)
            step_threat(game, threat, cues);
    step_flier(game, cues);
    if (salvo_is_due(game))
        fire_salvo(game);
}
