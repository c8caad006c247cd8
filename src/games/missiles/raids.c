/* Turns the stand's wave plans into formations in the sky. */
#include "games/missiles/stand.h"

enum {
    ENTRY_Y = -FIXED(80),
    ENTRY_MARGIN = FIXED(120),
    SPACING = FIXED(42), /* Near enough for one fireball to set off the next. */
    MARGIN = FIXED(60),
    LARGEST_FORMATION = 20,
    MIDNIGHT_WAVE = 12,
    FIRST_SPEED = FIXED(58) / TICKS_PER_SECOND,
    LAST_SPEED = FIXED(112) / TICKS_PER_SECOND,
    ESCORT_RADIUS = FIXED(84),
};
static const int32_t SPEED_PERCENT[DIFFICULTY_COUNT] = {75, 100, 122};

/* Each wave after midnight is so much larger than its plan, so that upgrades do not settle it. */
static const int32_t CRESCENDO_PERCENT[DIFFICULTY_COUNT] = {0, 6, 13};

static Fixed speed_of(const Missiles *game, ThreatKind kind) {
    Fixed usual = FIRST_SPEED + (LAST_SPEED - FIRST_SPEED) * (game->wave - 1) / (NIGHT_WAVES - 1);
    return int_scale(usual, MISSILES_BREEDS[kind].speed_percent * SPEED_PERCENT[game->difficulty],
                     100 * 100);
}

/* Returns the site that a strike on the ground would hit. */
static int32_t site_under(const Missiles *game, Vec at) {
    for (int32_t site = 0; site < SITES && at.y >= MUZZLE_Y; site++)
        if (int_abs(site_place(game, site).x - at.x) < FIXED(site_is_base(site) ? 36 : 56))
            return site;
    return NO_SITE;
}

Threat *missiles_send(Missiles *game, ThreatKind kind, Vec from, Vec to) {
    int32_t site = site_under(game, to);
    if (site != NO_SITE)
        to.y = site_place(game, site).y;
    for (Threat *threat = game->threats; threat < game->threats + MAX_THREATS; threat++) {
        if (threat->kind == THREAT_NONE) {
            *threat = (Threat){kind, missiles_flight(from, to, speed_of(game, kind)), site};
            if (kind == THREAT_SPLITTER)
                threat->split_y =
                    int_max(from.y, FIXED(150)) + random_range(&game->rng, FIXED(90), FIXED(170));
            if (kind == THREAT_DART)
                threat->ticks = -SIGNAL_TICKS;
            return threat;
        }
    }
    return NULL;
}

/* Ruins draw less fire. */
static int32_t pick_site(Missiles *game) {
    int32_t site = random_range(&game->rng, 0, SITES - 1);
    return game->sites[site].standing ? site : random_range(&game->rng, 0, SITES - 1);
}

int32_t missiles_pick_city(Missiles *game) {
    int32_t site = random_range(&game->rng, 0, SITES - 1);
    for (int tries = 0; tries < SITES && (site_is_base(site) || !game->sites[site].standing);
         tries++)
        site = (site + 1) % SITES;
    return site;
}

Threat *missiles_send_at_site(Missiles *game, ThreatKind kind, Vec from) {
    return missiles_send(game, kind, from, site_place(game, pick_site(game)));
}

static Fixed somewhere(Missiles *game, Fixed margin) {
    return random_range(&game->rng, margin, game->field.x - margin);
}

/* Those that come in from a side, or that stop on the way. Returns false for any other kind. */
static bool send_aircraft(Missiles *game, ThreatKind kind, int32_t size, Fixed behind) {
    if (kind != THREAT_BOMBER && kind != THREAT_RELIEF && kind != THREAT_SKIMMER &&
        kind != THREAT_LANCER)
        return false;
    int32_t way = random_one_in(&game->rng, 2) ? 1 : -1;
    Fixed edge = game->field.x / 2 - way * (game->field.x / 2 + ENTRY_MARGIN);
    Fixed rise = random_range(&game->rng, 0, FIXED(110));
    int32_t site = missiles_pick_city(game);
    for (int32_t i = 0; i < size; i++) {
        Vec from = {edge - way * (i * FIXED(64) + 3 * behind),
                    FIXED(240) - rise + i % 2 * FIXED(26)};
        Vec to = {game->field.x - edge, from.y};
        if (kind == THREAT_RELIEF) {
            from.y = to.y = FIXED(400) - rise / 2;
        } else if (kind == THREAT_SKIMMER) {
            /* It makes for the far half of the coast, so that there is time to meet it. */
            site = (site < SITES / 2) == (way > 0) ? SITES - 1 - site : site;
            from = vec(edge - way * (i * SPACING + 3 * behind), FIXED(520) - rise);
            to = vec(site_place(game, site).x - way * FIXED(90), from.y);
        } else if (kind == THREAT_LANCER) {
            site = missiles_pick_city(game);
            to = vec(site_place(game, site).x + i * FIXED(20), from.y + i * FIXED(30));
            from = vec(to.x, ENTRY_Y);
        }
        Threat *threat = missiles_send(game, kind, from, to);
        if (threat && (kind == THREAT_SKIMMER || kind == THREAT_LANCER))
            threat->site = site;
    }
    return true;
}

void missiles_send_formation(Missiles *game, const WaveGroup *group, Fixed behind) {
    ThreatKind kind = (ThreatKind)group->kind;
    Pattern pattern = (Pattern)(group->place % PATTERN_COUNT);
    int32_t size = group->place / PATTERN_COUNT;
    if (send_aircraft(game, kind, size, behind))
        return;
    Vec start = {somewhere(game, MARGIN + size * SPACING / 2), ENTRY_Y - behind};
    Vec goal = site_place(game, pick_site(game));
    Vec back = vec_with_length(vec_sub(start, goal), SPACING);
    for (int32_t i = 0; i < size; i++) {
        Fixed aside = (2 * i + 1 - size) * (SPACING / 2);
        Vec from = {start.x + aside, start.y}, to = {from.x, GROUND_Y};
        ThreatKind member = kind;
        if (pattern == RAIN) {
            from = vec(somewhere(game, MARGIN), start.y - (kind == THREAT_DART ? 0 : i * SPACING));
            to = kind == THREAT_SUPPLY ? vec(from.x, MUZZLE_Y) : site_place(game, pick_site(game));
        } else if (pattern == ROW) {
            to = goal;
        } else if (pattern == COLUMN) {
            from = vec_add(start, vec_scale(back, FIXED(i)));
            to = goal;
        } else if (pattern == VEE) {
            from = vec(start.x + aside * 3 / 4, start.y - int_abs(aside) * 3 / 5);
            to.x = from.x;
        } else if (pattern == FAN) {
            from = start;
            to.x = int_clamp(start.x + aside * 3, MARGIN, game->field.x - MARGIN);
        } else if (pattern == CROSS) { /* Two columns, which meet half way down. */
            Fixed reach = (i % 2 ? 1 : -1) * FIXED(280);
            Fixed middle = int_clamp(start.x, FIXED(340), game->field.x - FIXED(340));
            to.x = middle - reach;
            from = vec(middle + reach + reach / 11 * (i / 2), start.y - FIXED(32) * (i / 2));
        } else if (pattern == ESCORT) { /* A ring of warheads round the first. */
            Vec offset =
                vec_polar((Angle)(65536 * i / int_max(size - 1, 1)), i ? ESCORT_RADIUS : 0);
            from = vec(start.x + offset.x, start.y - ESCORT_RADIUS + offset.y);
            to.x = from.x;
            member = i ? THREAT_WARHEAD : kind;
        }
        Threat *threat = missiles_send(game, member, from, to);
        if (threat && pattern == ESCORT)
            threat->flight.speed = speed_of(game, kind);
    }
}

void missiles_step_raids(Missiles *game, Cues *cues) {
    Stand *stand = &game->stand;
    const WavePlan *plan = &wave_of(game)->plan;
    int32_t alive = missiles_threat_count(game);
    /* An empty sky hurries the next formation. */
    for (int i = 0; i < (alive == 0 && !game->party ? 4 : 1); i++)
        wave_step(&stand->run, plan, alive);
    Arrival next;
    if (alive > MAX_THREATS - 2 * LARGEST_FORMATION || !wave_take(&stand->run, plan, &next))
        return;
    ThreatKind kind = (ThreatKind)next.group->kind;
    int32_t late_waves = game->party ? 0 : int_max(game->wave - MIDNIGHT_WAVE, 0);
    int32_t crescendo = CRESCENDO_PERCENT[game->difficulty] * late_waves;
    stand->owed_percent += kind == THREAT_RELIEF ? 100 : missiles_crowd_percent(game) + crescendo;
    for (Fixed behind = 0; stand->owed_percent >= 100; behind += SPACING * 3 / 2) {
        stand->owed_percent -= 100;
        missiles_send_formation(game, next.group, kind == THREAT_DART ? 0 : behind);
    }
    if (kind == THREAT_DART || kind == THREAT_SKIMMER)
        cues_add(cues, &MISSILES_SOUNDS.signal);
}
